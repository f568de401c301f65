//! A save is a log that only grows, one JSON value to a line: a [`Header`], then [`Record`]s.

use std::path::PathBuf;

use json_patch::Patch;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::board::Values;
use crate::content::{Lineup, LoadedGame};
use crate::engine::{Cause, MatchSettings, Start};
use crate::i18n::Phrase;
use crate::platform::{Location, Platform};
use crate::words::Card;

/// Earlier formats had other shapes of question, and format 1 had no [`Record::SettingsChange`].
pub const FORMAT: i64 = 4;
pub const MOST_SAVE_MB: u64 = 200;

#[derive(Serialize, Deserialize)]
pub struct Header {
    pub format: i64,
    pub game: SavedPath,
    pub board: Option<SavedPath>,
    /// The names are kept so that the match can be shown even when its files have gone.
    pub game_name: Phrase,
    pub title: Option<String>,
    pub start: Start,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SavedPath {
    Bundled(String),
    Disk(PathBuf),
}

impl SavedPath {
    pub(super) fn of(location: &Location, platform: &Platform) -> SavedPath {
        if location.is_bundled() {
            return SavedPath::Bundled(location.path().to_string_lossy().replace('\\', "/"));
        }
        SavedPath::Disk(platform.portable(location).path().into())
    }

    pub fn location(&self, platform: &Platform) -> Location {
        match self {
            SavedPath::Bundled(path) => Location::bundled(path),
            SavedPath::Disk(path) => platform.recorded_file(path),
        }
    }
}

impl Header {
    pub fn new(game: &LoadedGame, start: Start, platform: &Platform) -> Header {
        Header {
            format: FORMAT,
            game: SavedPath::of(&game.folder, platform),
            board: game.board_file.as_ref().map(|board| SavedPath::of(board, platform)),
            game_name: game.manifest.name.clone(),
            title: game.board_file.is_some().then(|| game.board.title.clone()),
            start,
        }
    }
}

/// The writing thread holds its causes as JSON, since a move's data cannot cross threads.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Record<C = Cause> {
    #[serde(rename = "terms")]
    Settings(SavedSettings),
    /// Whenever the files change, a patch turns the last settings into the new.
    #[serde(rename = "terms_change")]
    SettingsChange(Patch),
    /// `changes` turn the last step's moment into this one's, so resuming runs no Lua and outlives a change of rules.
    Step { tick: u64, cause: C, changes: Patch },
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedSettings {
    pub lineup: Lineup,
    pub options: Values,
    /// The cards are under their numbers in this match.
    pub cards: Vec<Card>,
    pub game_fingerprint: u32,
    pub board_fingerprint: u32,
}

impl SavedSettings {
    pub fn fingerprints(&self) -> (u32, u32) {
        (self.game_fingerprint, self.board_fingerprint)
    }

    pub fn new(game: &LoadedGame, lineup: &Lineup, settings: &MatchSettings) -> SavedSettings {
        let mut lineup = lineup.clone();
        // A class keeps its pupils' names itself, so that erasing a pupil leaves none behind.
        if lineup.class.is_some() {
            for member in lineup.players.iter_mut().flat_map(|player| &mut player.members) {
                member.called.clear();
            }
        }
        let (game_fingerprint, board_fingerprint) = game.fingerprints();
        let options = settings.options.clone();
        SavedSettings { lineup, options, cards: settings.board.cards.clone(), game_fingerprint, board_fingerprint }
    }
}

/// Follows a save's settings through its records. They are held as JSON, since their changes apply to that.
#[derive(Clone, Default)]
pub struct SettingsSoFar(pub Value);

impl SettingsSoFar {
    /// Returns false for a change that does not apply.
    pub fn follow<C>(&mut self, record: &Record<C>) -> bool {
        match record {
            Record::Settings(settings) => self.0 = serde_json::to_value(settings).unwrap_or_default(),
            Record::SettingsChange(changes) => return json_patch::patch(&mut self.0, changes).is_ok(),
            Record::Step { .. } => {}
        }
        true
    }

    pub fn get(&self) -> Option<SavedSettings> {
        SavedSettings::deserialize(&self.0).ok()
    }

    pub fn record_of(&mut self, settings: SavedSettings) -> Record<Value> {
        let old = std::mem::replace(&mut self.0, serde_json::to_value(&settings).unwrap_or_default());
        if old.is_null() { Record::Settings(settings) } else { Record::SettingsChange(json_patch::diff(&old, &self.0)) }
    }
}
