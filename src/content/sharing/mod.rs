//! What leaves the teacher's computer, in a pack or in a page. It starts from nothing, and takes only what a board or a
//! game can use. No file goes as it is: each is written again from what plays.

mod inventory;
mod jpeg;
mod picture;
mod sound;

use std::collections::BTreeMap;
use std::sync::Arc;

use rayon::prelude::*;

pub use inventory::Inventory;

use super::game_files::{MOST_FILES, MOST_SOUND_MB};
use super::pictures::{EXTENSIONS as PICTURE_EXTENSIONS, MOST_PICTURE_MB};
use super::reader::MOST_TEXT_MB;
use super::{LoadedGame, Reader, Target};
use crate::board::{Board, without_comments};
use crate::document::decode;
use crate::i18n::{Phrase, phrase};
use crate::platform::{Location, Platform};
use crate::problem::Problem;
use crate::words::add_missing;

/// This limits a pack once it is unpacked.
pub const MOST_MB: u64 = 200;
/// A game's pictures and sounds may have to travel with their credit.
const LICENCES: [&str; 4] = ["license", "licence", "copying", "credits"];

#[derive(Clone)]
pub enum Kind {
    Board(Arc<Board>),
    /// The number is the longest side that the picture may keep, in pixels.
    Picture(u32),
    Sound,
    /// A source is Lua, a manifest or a licence, which is there to be read.
    Source,
    /// This is a manifest that only the player reads.
    Settings,
}

#[derive(Clone)]
pub struct Item {
    pub file: Location,
    pub kind: Kind,
}

#[derive(Clone, Default)]
pub struct Contents {
    pub items: BTreeMap<String, Item>,
    /// These files might have been expected to go, and do not.
    pub left_out: Vec<String>,
}

fn kind_by_extension(file: &Location, side: u32) -> Option<Kind> {
    match &*file.extension() {
        "lua" => Some(Kind::Source),
        extension if PICTURE_EXTENSIONS.contains(&extension) => Some(Kind::Picture(side)),
        extension if crate::sound::EXTENSIONS.contains(&extension) => Some(Kind::Sound),
        _ => None,
    }
}

fn is_a_licence(file: &Location) -> bool {
    LICENCES.contains(&&*file.stem().to_lowercase()) && ["", "txt", "md"].contains(&&*file.extension())
}

impl Contents {
    /// Gathers the game's board, and the files that it plays. Its pictures keep no side longer than this.
    pub fn of_the_board(game: &LoadedGame, side: u32) -> Contents {
        let mut contents = Contents::default();
        let Some((board, folder)) = game.board_file.as_ref().and_then(|board| Some((board, board.parent()?))) else {
            return contents;
        };
        contents.add(board.file_name(), board, Kind::Board(game.board.clone()));
        for file in &game.named_files {
            let Some(path) = file.path_from(&folder) else { continue };
            if game.word_list.as_ref() == Some(file) {
                contents.left_out.push(path);
            } else {
                // The picture of an option, such as a map, may fill the screen.
                let is_an_options = game.board.options.values().any(|value| value.as_text() == Some(&path));
                let side = if is_an_options { u32::MAX } else { side };
                // A picture is told by its content, whatever its name.
                contents.add(path, file, kind_by_extension(file, side).unwrap_or(Kind::Picture(side)));
            }
        }
        contents
    }

    /// Gathers the game with its tests, but without its boards.
    pub fn of_the_game(game: &LoadedGame, platform: &Platform) -> Result<Contents, Problem> {
        let mut contents = Contents::default();
        let files = Reader::new(platform).files_below(&game.folder, "");
        for (path, file) in files.ok_or_else(|| game.folder.problem(too_large()))? {
            let is_source = path == "game.toml" || is_a_licence(&file);
            let kind = if is_source { Some(Kind::Source) } else { kind_by_extension(&file, u32::MAX) };
            match kind {
                Some(kind) if !path.starts_with("boards/") => contents.add(path, &file, kind),
                _ => contents.left_out.push(path),
            }
        }
        Ok(contents)
    }

    /// Adds the game's boards, and those that its tests name.
    pub fn with_its_boards(mut self, game: &LoadedGame, platform: &Platform) -> Result<Contents, Problem> {
        let mut reader = Reader::new(platform);
        for path in self.left_out.clone() {
            let file = game.folder.join(&path);
            let is_named = || game.code.files.values().any(|source| source.text.contains(&file.file_name()));
            if !file.is_toml() || !(path.starts_with("boards/") || is_named()) {
                continue;
            }
            let loaded = reader.load(&Target::of_board(file).with_game(&game.folder));
            // A test may need a board that has a mistake in it.
            let board = match &loaded.unsound {
                Some(unsound) if !path.starts_with("boards/") => unsound.clone(),
                _ => loaded.into_game()?,
            };
            let folder = path.rsplit_once('/').map_or("", |(folder, _)| folder);
            self.add_in(folder, Contents::of_the_board(&board, u32::MAX));
        }
        self.left_out.retain(|path| !self.items.contains_key(path));
        Ok(self)
    }

    pub fn add(&mut self, path: String, file: &Location, kind: Kind) {
        self.items.insert(path, Item { file: file.clone(), kind });
    }

    pub fn add_in(&mut self, folder: &str, other: Contents) {
        let moved = |path: String| if folder.is_empty() { path } else { format!("{folder}/{path}") };
        self.items.extend(other.items.into_iter().map(|(path, item)| (moved(path), item)));
        add_missing(&mut self.left_out, other.left_out.into_iter().map(moved));
    }

    /// Returns the sizes that are known before anything is written: all but those of pictures, which may be shrunk.
    pub fn known_sizes(&self) -> impl Iterator<Item = (&String, usize)> {
        let unshrunk = self.items.iter().filter(|(_, item)| !matches!(item.kind, Kind::Picture(_)));
        unshrunk.map(|(path, item)| (path, item.file.size().unwrap_or(0) as usize))
    }

    pub fn written(&self, platform: &Platform) -> Result<BTreeMap<String, Vec<u8>>, Problem> {
        self.items.par_iter().map(|(path, item)| Ok((path.clone(), item.written(platform)?))).collect()
    }
}

pub fn too_large() -> Phrase {
    phrase!("pack-too-large", most_mb = MOST_MB, most_files = MOST_FILES)
}

impl Item {
    fn written(&self, platform: &Platform) -> Result<Vec<u8>, Problem> {
        let file = &self.file;
        let as_toml = |text: Option<String>| text.map(String::into_bytes).ok_or(phrase!("share-not-toml"));
        let bytes = match &self.kind {
            Kind::Board(board) => as_toml(board.as_shared()),
            Kind::Picture(side) => file.read(MOST_PICTURE_MB).and_then(|bytes| picture::cleaned(&bytes, *side)),
            Kind::Sound => file.read(MOST_SOUND_MB).map(|bytes| sound::cleaned(&bytes, platform)),
            Kind::Source => file.read(MOST_TEXT_MB),
            Kind::Settings => file.read(MOST_TEXT_MB).and_then(|bytes| as_toml(without_comments(&decode(&bytes)))),
        };
        bytes.map_err(|message| file.problem(message))
    }
}
