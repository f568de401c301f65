//! Finds and decodes the picture files that a board names and that a game holds.

use std::collections::HashMap;
use std::sync::Arc;

use rayon::prelude::*;

use super::named_files::Wanted;
use super::reader::Reader;
use crate::board::Board;
use crate::document::Document;
use crate::i18n::{Phrase, phrase};
use crate::platform::Location;
use crate::scene::{Picture, Pictures};
use crate::words::is_emoji;

pub const EXTENSIONS: [&str; 5] = ["png", "jpg", "jpeg", "webp", "svg"];
pub const MOST_PICTURE_MB: u64 = 60;

/// A picture's file with no side longer than this, or as it was if that would gain nothing. A photo is always made
/// anew, which also rids it of the place where it was taken.
pub fn lightened(file: Vec<u8>, side: u32) -> Vec<u8> {
    let Ok(format) = image::guess_format(&file) else { return file };
    let Ok(picture) = Picture::decode(&file) else { return file };
    let is_a_photo = format == image::ImageFormat::Jpeg;
    // Only a large gain is worth the blur of a JPEG on a drawing.
    picture
        .as_a_file(side)
        .map(|(_, light)| light)
        .filter(|light| is_a_photo || (file.len() > 200_000 && light.len() * 2 < file.len()))
        .unwrap_or(file)
}

impl Reader {
    /// Decodes on every core, and only what has changed since the last load.
    pub fn decode(&mut self, files: &[Location]) -> Vec<Result<Arc<Picture>, Phrase>> {
        let mut stamps: HashMap<Location, u64> = files.iter().map(|file| (file.clone(), self.watch(file))).collect();
        let count = stamps.len();
        stamps.retain(|file, stamp| self.pictures.get(file).is_none_or(|(decoded, _)| decoded != stamp));
        let decode = |file: &Location| Picture::decode_among(&file.read(MOST_PICTURE_MB)?, count).map(Arc::new);
        self.pictures.par_extend(stamps.into_par_iter().map(|(file, stamp)| (file.clone(), (stamp, decode(&file)))));
        files.iter().map(|file| self.pictures[file].1.clone()).collect()
    }

    /// With their files. Problems are reported to the board's document.
    pub fn board_pictures(
        &mut self,
        board: &Board,
        document: &Document,
        folder: &Location,
    ) -> (Pictures, Vec<Location>) {
        let mut named = Vec::new();
        let mut files = Vec::new();
        for (at, name) in board.pictures.iter().filter(|(_, name)| !is_emoji(name)) {
            match self.find_file(Wanted::Picture, name, folder) {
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
                Err(cause) => document.report(at, phrase!("picture-unreadable", name) + cause),
            }
        }
        (pictures, files)
    }
}
