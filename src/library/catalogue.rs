//! The games, boards and themes that can be named without a path: the user's own, then the bundled ones.

use super::target::game_of;
use super::{Location, Reader, base_theme, home};
use crate::board::{Board, Manifest, named_game};
use crate::document::Document;
use crate::lang::Phrase;
use crate::scene::Theme;

fn own(folder: &str) -> Location {
    Location::Disk(home().join(folder))
}

/// The user's, then those bundled ones that none of theirs replaces.
fn overlaid(folder: &str, wanted: impl Fn(&Location) -> bool) -> Vec<Location> {
    let mut found: Vec<Location> = Vec::new();
    for location in [own(folder), Location::Bundled(folder.into())].iter().flat_map(Location::children).filter(wanted) {
        if !found.iter().any(|earlier| earlier.file_name() == location.file_name()) {
            found.push(location);
        }
    }
    found
}

fn is_toml(location: &Location) -> bool {
    location.extension() == "toml" && location.is_file()
}

pub fn games() -> Vec<Location> {
    overlaid("games", Location::is_a_game)
}

pub fn themes() -> Vec<Location> {
    overlaid("themes", is_toml)
}

/// A board with pictures usually has a folder of its own, so those one level down count too.
pub fn boards() -> Vec<Location> {
    let folders = std::iter::once(own("boards")).chain(games().into_iter().map(|game| game.join("boards")));
    let entries = folders.flat_map(|folder| folder.children());
    entries.flat_map(|entry| if entry.is_file() { vec![entry] } else { entry.children() }).filter(is_toml).collect()
}

/// A file that cannot be read is listed all the same, under its name.
fn document(file: &Location) -> Document {
    Reader::default().document(file).unwrap_or_else(|_| Document::parse(&file.name(), b""))
}

pub struct GameEntry {
    pub folder: Location,
    pub id: String,
    pub manifest: Manifest,
}

impl GameEntry {
    pub fn read(folder: Location) -> GameEntry {
        let id = folder.file_name();
        GameEntry { manifest: Manifest::read(&document(&folder.join("game.toml")), &id), id, folder }
    }
}

pub struct BoardEntry {
    pub file: Location,
    pub title: String,
    pub level: Option<String>,
    /// The id of the game that it is written for.
    pub game: String,
    pub cards: usize,
}

impl BoardEntry {
    pub fn read(file: Location) -> BoardEntry {
        let document = document(&file);
        let board = Board::read(&document, &Manifest::default(), true);
        let game = game_of(&file, &document)
            .map(|game| game.file_name())
            .unwrap_or_else(|_| named_game(&document).unwrap_or_default().1);
        BoardEntry { cards: board.card_count(), title: board.title, level: board.level, game, file }
    }
}

pub struct ThemeEntry {
    pub file: Location,
    pub name: Phrase,
}

impl ThemeEntry {
    pub fn read(file: Location) -> ThemeEntry {
        ThemeEntry { name: Theme::read(&document(&file), &file.stem(), Some(&base_theme())).name, file }
    }
}
