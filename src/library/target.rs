//! What was asked for, and which files that means.

use std::path::Path;

use super::{DEFAULTS, Location, boards, games, pack};
use crate::board::named_game;
use crate::document::Document;
use crate::i18n::{Phrase, phrase};
use crate::problem::{Problem, closest, suggestion};

#[derive(Clone, Debug, PartialEq)]
pub struct BoardFile {
    pub location: Location,
    /// Stands in for the file's content, in a test.
    pub text: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Target {
    pub board: Option<BoardFile>,
    /// Without one, the board says which game it is for.
    pub game: Option<Location>,

    /// Options given as text, which win over the board's.
    pub set: Vec<(String, String)>,
}

impl Target {
    pub fn of_board(location: Location) -> Target {
        Target { board: Some(BoardFile { location, text: None }), ..Target::default() }
    }

    pub fn of_game(folder: Location) -> Target {
        Target { game: Some(folder), ..Target::default() }
    }

    /// A board file, a pack, a game's folder, a game's id, or the name of a board in the catalogue.
    pub fn find(name: &str) -> Result<Target, Problem> {
        let path = Location::Disk(name.into());
        if path.is_file() && path.extension() == pack::EXTENSION {
            return pack::open(Path::new(name));
        } else if path.is_file() && path.file_name() != "game.toml" && path.extension() != "lua" {
            return Ok(Target::of_board(path));
        }
        let game = if path.is_file() { enclosing_game(&path) } else { Target::find_game(name).ok() };
        let board = || boards().into_iter().find(|board| board.stem().eq_ignore_ascii_case(name)).map(Target::of_board);
        game.map(Target::of_game).or_else(board).ok_or_else(|| Problem::in_file(name, not_found(&path)))
    }

    /// A game's folder or its id.
    pub fn find_game(name: &str) -> Result<Location, Phrase> {
        Some(Location::Disk(name.into())).filter(Location::is_a_game).map_or_else(|| game_by_id(name), Ok)
    }
}

fn not_found(path: &Location) -> Phrase {
    if path.on_disk().is_some_and(Path::is_dir) {
        return phrase!("target-not-a-game");
    }
    let neighbours =
        path.parent().into_iter().flat_map(|folder| folder.children()).filter(|file| file.extension() == "toml");
    let known: Vec<String> =
        neighbours.chain(games()).map(|found| found.file_name()).chain(boards().iter().map(Location::stem)).collect();
    let name = path.file_name();
    phrase!("target-unknown")
        + match closest(&name, &known).filter(|likely| **likely != name) {
            Some(_) => suggestion(&name, &known),
            None => phrase!("target-check-the-path"),
        }
}

fn game_by_id(id: &str) -> Result<Location, Phrase> {
    let known = games();
    known.iter().find(|game| game.file_name().eq_ignore_ascii_case(id)).cloned().ok_or_else(|| {
        let ids: Vec<String> = known.iter().map(Location::file_name).collect();
        phrase!("target-unknown-game", id) + suggestion(id, &ids)
    })
}

/// The game in whose folder this file lies, up to two folders down.
fn enclosing_game(file: &Location) -> Option<Location> {
    std::iter::successors(file.parent(), Location::parent).take(3).find(|folder| folder.join("game.toml").is_file())
}

/// The game that a board is written for. A board in a game's folder plays with that copy of the game.
pub fn game_of(board: &Location, document: &Document) -> Result<Location, Problem> {
    let named = named_game(document);
    let (at, id) = named.clone().unwrap_or((0, DEFAULTS.game.clone()));
    // A copy of a game under another name still owns the boards that came with it.
    let is_among_its_boards = board.parent().is_some_and(|folder| folder.file_name() == "boards");
    let enclosing = enclosing_game(board)
        .filter(|game| named.is_none() || is_among_its_boards || game.file_name().eq_ignore_ascii_case(&id));
    let beside = || Some(board.parent()?.join(&id)).filter(|game| game.file_name() == id && game.is_a_game());
    enclosing
        .or_else(beside)
        .map_or_else(|| game_by_id(&id), Ok)
        .map_err(|message| document.source.problem(at, message))
}
