//! A save is a log that only grows, one JSON value to a line: a [`Header`], then [`Record`]s.

use json_patch::Patch;
use serde::{Deserialize, Serialize};

use crate::board::Values;
use crate::engine::{Cause, Start, Terms};
use crate::lang::Phrase;
use crate::library::home::portable;
use crate::library::{Kit, Lineup, Location};
use crate::words::Card;

pub const FORMAT: i64 = 1;

#[derive(Serialize, Deserialize)]
pub struct Header {
    pub format: i64,
    pub game: Location,
    pub board: Option<Location>,
    /// So that the match can be named even when its files have gone.
    pub game_name: Phrase,
    pub title: Option<String>,
    pub start: Start,
}

impl Header {
    pub fn new(kit: &Kit, start: Start) -> Header {
        Header {
            format: FORMAT,
            game: portable(&kit.folder),
            board: kit.board_file.as_ref().map(portable),
            game_name: kit.manifest.name.clone(),
            title: kit.board_file.is_some().then(|| kit.board.title.clone()),
            start,
        }
    }
}

/// The writing thread holds its causes as JSON, since a move's data cannot cross threads.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Record<C = Cause> {
    /// Before the first step, and whenever the files have changed.
    Terms(SavedTerms),
    /// `changes` turn the last step's moment into this one's, so resuming runs no Lua and outlives a change of rules.
    Step { tick: u64, cause: C, changes: Patch },
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedTerms {
    pub lineup: Lineup,
    /// Every option's value.
    pub options: Values,
    /// Under their numbers in this match.
    pub cards: Vec<Card>,
    pub game_fingerprint: u32,
    pub board_fingerprint: u32,
}

impl SavedTerms {
    pub fn new(kit: &Kit, lineup: &Lineup, terms: &Terms) -> SavedTerms {
        let mut lineup = lineup.clone();
        // A class keeps its pupils' names itself, so that deleting it leaves none behind.
        lineup.players.iter_mut().filter(|_| lineup.class.is_some()).for_each(|player| player.members.clear());
        SavedTerms {
            lineup,
            options: terms.options.clone(),
            cards: terms.board.cards.clone(),
            game_fingerprint: kit.code.fingerprint(),
            board_fingerprint: kit.board.fingerprint(),
        }
    }
}
