//! Reads a save as far as it is valid.

use serde_json::Value;

use super::files::{DAMAGED, end};
use super::format::{FORMAT, Header, MOST_SAVE_MB, Record, SavedSettings, SettingsSoFar};
use super::upgrade::upgraded_moment;
use crate::board::MOST_SEATS;
use crate::content::{LoadedGame, Target, is_a_game};
use crate::engine::{Cause, Moment};
use crate::i18n::{Phrase, phrase};
use crate::platform::{Location, Platform};
use crate::problem::Problem;
use crate::store::classes::Class;

const MOST_STEPS_BACK: usize = 200;

pub struct Saved {
    pub file: Location,
    pub header: Header,
    pub game: Location,
    board: Option<Location>,
    pub settings: SavedSettings,
    /// There is no name if the match had no class, or the class has been deleted.
    pub class_name: Option<String>,
    pub now: Moment,
    /// These are the steps of undo, oldest first.
    pub earlier: Vec<Moment>,
    pub causes: Vec<(u64, Cause)>,
    pub loss: Option<Phrase>,
    pub(super) valid_part: ValidPart,
}

#[derive(Clone)]
pub(super) struct ValidPart {
    pub bytes: Vec<u8>,
    pub settings: SettingsSoFar,
    pub moment: Value,
}

pub struct SavedStep {
    pub line: usize,
    pub tick: u64,
    pub cause: Cause,
    /// These settings have come since the last step. The inner None means that they are unreadable.
    pub new_settings: Option<Option<SavedSettings>>,
    /// This is the match just after the step, unless it is unreadable.
    pub moment: Option<Moment>,
    pub has_changes: bool,
}

impl Saved {
    /// Returns None while another window is playing it.
    pub fn read(file: &Location, platform: &Platform) -> Option<Result<Saved, Problem>> {
        (!file.is_an_open_log()).then(|| Saved::read_even_in_play(file, platform))
    }

    /// Returns the id of the match's class, without playing its steps again.
    pub fn class_in(file: &Location) -> Option<String> {
        let bytes = file.read(MOST_SAVE_MB).ok()?;
        let first_record: Value = serde_json::from_slice(bytes.split(|byte| *byte == b'\n').nth(1)?).ok()?;
        first_record["terms"]["lineup"]["class"].as_str().map(String::from)
    }

    pub fn read_even_in_play(file: &Location, platform: &Platform) -> Result<Saved, Problem> {
        let saved = file.read(MOST_SAVE_MB).and_then(|bytes| Saved::parse(file, &bytes, platform));
        saved.map_err(|message| file.problem(message))
    }

    fn parse(file: &Location, bytes: &[u8], platform: &Platform) -> Result<Saved, Phrase> {
        let damaged = || phrase!("save-damaged");
        let lines: Vec<&[u8]> = bytes.split_inclusive(|byte| *byte == b'\n').collect();
        let whole = || lines.iter().map_while(|line| line.strip_suffix(b"\n"));
        let first: Value = whole().next().and_then(|line| serde_json::from_slice(line).ok()).ok_or_else(damaged)?;
        if first["format"].as_i64() > Some(FORMAT) {
            return Err(phrase!("save-from-the-future"));
        }
        let header: Header = serde_json::from_value(first).map_err(|_| damaged())?;
        let mut records: Vec<Record> = whole().skip(1).map_while(|line| serde_json::from_slice(line).ok()).collect();
        let (valid_part, earlier) = loop {
            match apply(&records, &lines, header.start.undo) {
                Ok(applied) => break applied,
                Err(valid) => records.truncate(valid),
            }
        };
        let valid_lines = records.len() + 1;
        let cause_of = |record| if let Record::Step { tick, cause, .. } = record { Some((tick, cause)) } else { None };
        let causes = records.into_iter().filter_map(cause_of).collect();
        let settings = valid_part.settings.get().ok_or_else(damaged)?;
        let seats = settings.lineup.players.len();
        if !(1..=MOST_SEATS).contains(&seats) {
            return Err(damaged());
        }
        let moment =
            |document: &Value| upgraded_moment(document).filter(|moment| moment.is_sound(seats, settings.cards.len()));
        let class = settings.lineup.class.as_deref().and_then(|id| Class::find(id, platform));
        Ok(Saved {
            file: file.clone(),
            game: header.game.location(platform),
            board: header.board.as_ref().map(|board| board.location(platform)),
            now: moment(&valid_part.moment).ok_or_else(damaged)?,
            earlier: earlier.iter().filter_map(moment).collect(),
            loss: loss(valid_lines, lines.len()),
            valid_part,
            class_name: class.map(|class| class.name),
            header,
            settings,
            causes,
        })
    }

    pub fn steps(&self) -> impl Iterator<Item = SavedStep> {
        let lines = (1..).zip(self.valid_part.bytes.split(|byte| *byte == b'\n')).skip(1);
        let records = lines.map_while(|(line, bytes)| Some((line, serde_json::from_slice::<Record>(bytes).ok()?)));
        let mut document = Value::Null;
        let mut settings = SettingsSoFar::default();
        let mut new_settings = None;
        records.filter_map(move |(line, record)| {
            settings.follow(&record);
            let Record::Step { tick, cause, changes } = record else {
                new_settings = Some(settings.get());
                return None;
            };
            _ = json_patch::patch(&mut document, &changes);
            let moment = upgraded_moment(&document);
            let has_changes = !changes.is_empty();
            Some(SavedStep { line, tick, cause, new_settings: new_settings.take(), moment, has_changes })
        })
    }

    /// Returns what to open, or which of its files has gone.
    pub fn target(&self, platform: &Platform) -> Result<Target, Phrase> {
        let gone = |file: &Location| phrase!("save-file-gone", name = file.name());
        let mut game = self.game.clone();
        if !is_a_game(&game) {
            // The game may have moved, or be bundled by now.
            game = Target::find_game(&game.file_name(), platform).map_err(|_| gone(&game))?;
        }
        match &self.board {
            None => Ok(Target::of_game(game)),
            Some(board) if board.is_file() => Ok(Target::of_board(board.clone()).with_game(&game)),
            Some(board) => Err(gone(board)),
        }
    }

    pub fn changes_in(&self, game: &LoadedGame) -> Option<Phrase> {
        if self.settings.game_fingerprint != game.code.fingerprint() {
            Some(phrase!("save-game-changed"))
        } else if self.settings.board_fingerprint != game.board.fingerprint() {
            Some(phrase!("save-board-changed"))
        } else {
            None
        }
    }

    /// Ends a match that is not to be resumed. A file that another window has taken up since is left alone.
    pub fn give_up(file: &Location, platform: &Platform) {
        match Saved::read(file, platform) {
            Some(Ok(saved)) if saved.loss.is_some() => _ = file.rename(&file.with_extension(DAMAGED)),
            Some(Ok(_)) => end(file),
            _ => {}
        }
    }
}

fn loss(valid_lines: usize, lines: usize) -> Option<Phrase> {
    let line = valid_lines + 1;
    match lines - valid_lines {
        0 => None,
        1 => Some(phrase!("save-last-move-lost")),
        _ => Some(phrase!("save-damaged-at", line, lines)),
    }
}

/// Returns the steps of undo too, or fails with how many records can be applied.
fn apply(records: &[Record], lines: &[&[u8]], has_undo: bool) -> Result<(ValidPart, Vec<Value>), usize> {
    let mut undoable = Vec::new();
    for (index, record) in records.iter().enumerate() {
        match record {
            Record::Step { cause, .. } if has_undo && cause.is_undoable() => undoable.push(index),
            Record::Step { cause, .. } => undoable.truncate(undoable.len().saturating_sub(cause.undoes().unwrap_or(0))),
            _ => {}
        }
    }
    let undoable = &undoable[undoable.len().saturating_sub(MOST_STEPS_BACK)..];
    let mut document = Value::Null;
    let mut earlier = Vec::new();
    let mut settings = SettingsSoFar::default();
    for (index, record) in records.iter().enumerate() {
        if !settings.follow(record) {
            return Err(index);
        }
        if let Record::Step { changes, .. } = record {
            if undoable.binary_search(&index).is_ok() {
                earlier.push(document.clone());
            }
            json_patch::patch(&mut document, changes).map_err(|_| index)?;
        }
    }
    Ok((ValidPart { bytes: lines[..=records.len()].concat(), settings, moment: document }, earlier))
}
