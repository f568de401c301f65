//! A save is a log that only grows, one JSON value to a line: a [`Header`], then [`Record`]s.

use std::path::PathBuf;

use json_patch::Patch;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::board::Values;
use crate::content::{Kit, Lineup};
use crate::engine::{Cause, Start, Terms};
use crate::i18n::Phrase;
use crate::platform::{Location, Platform};
use crate::words::Card;

/// Format 2 had another shape of question, and format 1 no [`Record::TermsChange`] either.
pub const FORMAT: i64 = 3;
pub const MOST_SAVE_MB: u64 = 200;

#[derive(Serialize, Deserialize)]
pub struct Header {
    pub format: i64,
    pub game: SavedPath,
    pub board: Option<SavedPath>,
    /// So that the match can be named even when its files have gone.
    pub game_name: Phrase,
    pub title: Option<String>,
    pub start: Start,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SavedPath {
    Bundled(String),
    Disk(PathBuf),
}

impl SavedPath {
    fn of(location: &Location, platform: &Platform) -> SavedPath {
        match location.is_bundled() {
            true => SavedPath::Bundled(location.path().to_string_lossy().replace('\\', "/")),
            false => SavedPath::Disk(platform.portable(location).path().into()),
        }
    }

    pub fn location(&self, platform: &Platform) -> Location {
        match self {
            SavedPath::Bundled(path) => Location::bundled(path),
            SavedPath::Disk(path) => platform.recorded_file(path),
        }
    }
}

impl Header {
    pub fn new(kit: &Kit, start: Start, platform: &Platform) -> Header {
        Header {
            format: FORMAT,
            game: SavedPath::of(&kit.folder, platform),
            board: kit.board_file.as_ref().map(|board| SavedPath::of(board, platform)),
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
    /// Before the first step.
    Terms(SavedTerms),
    /// Whenever the files have changed: what turns the last terms into the new.
    TermsChange(Patch),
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
    pub fn fingerprints(&self) -> (u32, u32) {
        (self.game_fingerprint, self.board_fingerprint)
    }

    pub fn new(kit: &Kit, lineup: &Lineup, terms: &Terms) -> SavedTerms {
        let mut lineup = lineup.clone();
        // A class keeps its pupils' names itself, so that deleting it leaves none behind.
        if lineup.class.is_some() {
            lineup.seat(Vec::new());
        }
        let (game_fingerprint, board_fingerprint) = kit.fingerprints();
        SavedTerms {
            lineup,
            options: terms.options.clone(),
            cards: terms.board.cards.clone(),
            game_fingerprint,
            board_fingerprint,
        }
    }
}

/// Follows a save's terms through its records. As JSON, since that is what their changes apply to.
#[derive(Clone, Default)]
pub struct TermsSoFar(pub Value);

impl TermsSoFar {
    /// False for a change that does not apply.
    pub fn follow<C>(&mut self, record: &Record<C>) -> bool {
        match record {
            Record::Terms(terms) => serde_json::to_value(terms).map(|whole| self.0 = whole).is_ok(),
            Record::TermsChange(changes) => json_patch::patch(&mut self.0, changes).is_ok(),
            Record::Step { .. } => true,
        }
    }

    pub fn get(&self) -> Option<SavedTerms> {
        SavedTerms::deserialize(&self.0).ok()
    }

    /// The record that leads to these new terms.
    pub fn record_of(&mut self, terms: SavedTerms) -> Record<Value> {
        let old = std::mem::replace(&mut self.0, serde_json::to_value(&terms).unwrap_or_default());
        if old.is_null() { Record::Terms(terms) } else { Record::TermsChange(json_patch::diff(&old, &self.0)) }
    }
}
