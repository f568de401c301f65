//! Finds and decodes the picture files that a board names and that a game holds.

use std::collections::HashMap;
use std::sync::Arc;

use rayon::prelude::*;
use unicode_normalization::UnicodeNormalization;

use super::reader::read;
use super::{Location, Reader};
use crate::board::Board;
use crate::document::Document;
use crate::lang::{Phrase, phrase};
use crate::problem::{closest, suggestion};
use crate::scene::{Picture, Pictures, is_emoji};

pub const EXTENSIONS: [&str; 5] = ["png", "jpg", "jpeg", "webp", "svg"];
pub const MOST_PICTURE_MB: u64 = 60;

impl Reader {
    /// Decodes on every core, and only what has changed since the last load.
    pub fn decode(&mut self, files: &[Location]) -> Vec<Result<Arc<Picture>, Phrase>> {
        let mut stamps: HashMap<Location, u64> = files.iter().map(|file| (file.clone(), self.watch(file))).collect();
        stamps.retain(|file, stamp| self.pictures.get(file).is_none_or(|(decoded, _)| decoded != stamp));
        let decode = |file: &Location| Picture::decode(&read(file, MOST_PICTURE_MB)?).map(Arc::new);
        self.pictures.par_extend(stamps.into_par_iter().map(|(file, stamp)| (file.clone(), (stamp, decode(&file)))));
        files.iter().map(|file| self.pictures[file].1.clone()).collect()
    }

    /// Problems are reported to the board's document.
    pub fn board_pictures(&mut self, board: &Board, document: &Document, folder: &Location) -> Pictures {
        let (mut named, mut files) = (Vec::new(), Vec::new());
        let mut listings = HashMap::new();
        for (at, name) in board.pictures.iter().filter(|(_, name)| !is_emoji(name)) {
            match self.find_picture(name, folder, &mut listings) {
                Ok(file) => {
                    named.push((*at, name));
                    files.push(file);
                }
                Err(message) => document.report(*at, message),
            }
        }
        let mut pictures = Pictures::new();
        for ((at, name), decoded) in named.into_iter().zip(self.decode(&files)) {
            match decoded {
                Ok(picture) => _ = pictures.insert(name.clone(), picture),
                Err(cause) => document.report(
                    at,
                    phrase!("L’image « {name} » est illisible.", "The picture `{name}` cannot be read.") + cause,
                ),
            }
        }
        pictures
    }

    /// A board made on Windows or macOS may differ from its files in letter case, slashes and how accents are stored.
    pub(super) fn find_picture(
        &mut self,
        name: &str,
        folder: &Location,
        listings: &mut HashMap<Location, Vec<String>>,
    ) -> Result<Location, Phrase> {
        let outside = || {
            phrase!(
                "L’image « {name} » est hors du dossier du plateau. Copiez-la à côté du plateau, et n’écrivez que son nom.",
                "The picture `{name}` is outside the board's folder. Copy it beside the board, and write only its name."
            )
        };
        let parts: Vec<&str> = name.split(['/', '\\']).filter(|part| *part != ".").collect();
        if parts.first() == Some(&"") || parts.contains(&"..") || name.contains(':') {
            return Err(outside());
        }
        let folded = |name: &str| name.nfc().collect::<String>().to_lowercase();
        let mut file = folder.clone();
        for part in parts {
            if self.is_file(&file.join(part)) {
                file = file.join(part);
                continue;
            }
            self.watch(&file);
            let names = listings
                .entry(file.clone())
                .or_insert_with(|| file.children().iter().map(Location::file_name).collect());
            let found = names
                .iter()
                .find(|known| *known == part)
                .or_else(|| names.iter().find(|known| folded(known) == folded(part)));
            file = file.join(found.ok_or_else(|| missing(name, part, names))?);
        }
        if file.is_within(folder) { Ok(file) } else { Err(outside()) }
    }
}

fn missing(name: &str, part: &str, neighbours: &[String]) -> Phrase {
    let neighbours: Vec<&String> = neighbours.iter().filter(|name| !name.ends_with(".toml")).take(500).collect();
    phrase!("L’image « {name} » est introuvable.", "The picture `{name}` cannot be found.")
        + match closest(part, &neighbours) {
            Some(_) => suggestion(part, &neighbours),
            None => phrase!(
                "Écrivez un seul émoji, ou le nom d’un fichier PNG, JPEG, WebP ou SVG placé à côté du plateau.",
                "Write a single emoji, or the name of a PNG, JPEG, WebP or SVG file that lies beside the board."
            ),
        }
}
