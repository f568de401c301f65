//! What was asked for, and which files that means.

use super::DEFAULTS;
use super::listing::is_a_game;
use super::reader::Reader;
use crate::board::named_game;
use crate::document::Document;
use crate::i18n::{Phrase, phrase};
use crate::platform::{Location, Platform};
use crate::problem::{Problem, suggestion};

#[derive(Clone, Debug, PartialEq)]
pub struct BoardFile {
    pub location: Location,
    /// This text stands in for the file's content, in a test.
    pub text: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Target {
    pub board: Option<BoardFile>,
    /// Without a game, the board says which game it is for.
    pub game: Option<Location>,
    /// These options, given as text, win over the board's.
    pub set: Vec<(String, String)>,
}

impl Target {
    pub fn of_board(location: Location) -> Target {
        Target { board: Some(BoardFile { location, text: None }), ..Target::default() }
    }

    pub fn of_game(folder: Location) -> Target {
        Target { game: Some(folder), ..Target::default() }
    }

    pub fn with_game(self, folder: &Location) -> Target {
        Target { game: Some(folder.clone()), ..self }
    }

    /// `name` is a game's folder or its id.
    pub fn find_game(name: &str, platform: &Platform) -> Result<Location, Phrase> {
        let folder = platform.file(name);
        if is_a_game(&folder) { Ok(folder) } else { game_by_id(name, platform) }
    }
}

pub(super) fn game_by_id(id: &str, platform: &Platform) -> Result<Location, Phrase> {
    let known = Reader::new(platform).games();
    known.iter().find(|game| game.file_name().eq_ignore_ascii_case(id)).cloned().ok_or_else(|| {
        let ids: Vec<String> = known.iter().map(Location::file_name).collect();
        phrase!("target-unknown-game", id) + suggestion(id, &ids)
    })
}

/// Finds the game in whose folder this file lies, up to two folders down.
pub fn enclosing_game(file: &Location) -> Option<Location> {
    std::iter::successors(file.parent(), Location::parent).take(3).find(|folder| folder.join("game.toml").is_file())
}

/// Finds the game that a board is written for. A board in a game's folder plays with that copy of the game.
pub fn game_of(board: &Location, document: &Document, platform: &Platform) -> Result<Location, Problem> {
    let named = named_game(document);
    let (at, id) = named.clone().unwrap_or((0, DEFAULTS.game.clone()));
    // A copy of a game under another name still owns the boards that came with it.
    let is_among_its_boards = board.parent().is_some_and(|folder| folder.file_name() == "boards");
    let enclosing = enclosing_game(board)
        .filter(|game| named.is_none() || is_among_its_boards || game.file_name().eq_ignore_ascii_case(&id));
    let beside = || Some(board.parent()?.join(&id)).filter(|game| game.file_name() == id && is_a_game(game));
    match enclosing.or_else(beside) {
        Some(game) => Ok(game),
        None => game_by_id(&id, platform).map_err(|message| document.source.problem(at, message)),
    }
}
