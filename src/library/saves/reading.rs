//! Reads a save as far as it is sound.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::Value;

use super::format::{FORMAT, Header, MOST_SAVE_MB, Record, SavedTerms, TermsSoFar};
use crate::board::MOST_SEATS;
use crate::engine::{Cause, Moment};
use crate::i18n::{Phrase, phrase};
use crate::library::home::{from_portable, rename};
use crate::library::reader::read;
use crate::library::{BoardFile, Class, Kit, Location, Target};
use crate::problem::Problem;

/// A resumed match can be undone this many times.
const MOST_STEPS_BACK: usize = 200;

pub struct Saved {
    pub file: PathBuf,
    pub header: Header,
    pub terms: SavedTerms,
    /// None if it had no class, or the class has been deleted.
    pub class_name: Option<String>,
    pub now: Moment,
    /// The steps of undo, oldest first.
    pub earlier: Vec<Moment>,
    /// Each step's tick and cause.
    pub causes: Vec<(u64, Cause)>,
    /// What could not be read after that.
    pub loss: Option<Phrase>,
    pub(super) sound_part: SoundPart,
}

/// The part of a file that could be read, and where it leaves the match.
#[derive(Clone)]
pub(super) struct SoundPart {
    pub bytes: Vec<u8>,
    pub terms: TermsSoFar,
    pub moment: Value,
}

impl Saved {
    /// None while another window is playing it.
    pub fn read(file: &Path) -> Option<Result<Saved, Problem>> {
        (!super::claim::is_held(file)).then(|| Saved::read_even_in_play(file))
    }

    pub fn read_even_in_play(file: &Path) -> Result<Saved, Problem> {
        let saved = read(&Location::Disk(file.into()), MOST_SAVE_MB).and_then(|bytes| Saved::parse(file, &bytes));
        saved.map_err(|message| Problem::in_file(file.display().to_string(), message))
    }

    fn parse(file: &Path, bytes: &[u8]) -> Result<Saved, Phrase> {
        let damaged = || phrase!("save-damaged");
        let lines: Vec<&[u8]> = bytes.split_inclusive(|byte| *byte == b'\n').collect();
        let whole = || lines.iter().map_while(|line| line.strip_suffix(b"\n"));
        let first: Value = whole().next().and_then(|line| serde_json::from_slice(line).ok()).ok_or_else(damaged)?;
        if first["format"].as_i64() > Some(FORMAT) {
            return Err(phrase!("save-from-the-future"));
        }
        let header: Header = serde_json::from_value(first).map_err(|_| damaged())?;
        let header =
            Header { game: from_portable(&header.game), board: header.board.as_ref().map(from_portable), ..header };
        let mut records: Vec<Record> = whole().skip(1).map_while(|line| serde_json::from_slice(line).ok()).collect();
        let Applied { terms: terms_so_far, moment: document, earlier } = loop {
            match apply(&records, header.start.undo) {
                Ok(applied) => break applied,
                Err(sound) => records.truncate(sound),
            }
        };
        let sound_lines = records.len() + 1;
        let cause_of = |record| if let Record::Step { tick, cause, .. } = record { Some((tick, cause)) } else { None };
        let causes = records.into_iter().filter_map(cause_of).collect();
        let terms = terms_so_far
            .get()
            .filter(|terms| (1..=MOST_SEATS).contains(&terms.lineup.players.len()))
            .ok_or_else(damaged)?;
        let moment = |document: &Value| {
            Moment::deserialize(document)
                .ok()
                .filter(|moment| moment.is_sound(terms.lineup.players.len(), terms.cards.len()))
        };
        Ok(Saved {
            file: file.into(),
            now: moment(&document).ok_or_else(damaged)?,
            earlier: earlier.iter().filter_map(moment).collect(),
            loss: loss(sound_lines, lines.len()),
            sound_part: SoundPart { bytes: lines[..sound_lines].concat(), terms: terms_so_far, moment: document },
            class_name: terms.lineup.class.as_deref().and_then(Class::find).map(|class| class.name),
            header,
            terms,
            causes,
        })
    }

    /// What to open, or which of its files has gone.
    pub fn target(&self) -> Result<Target, Phrase> {
        let Header { game, board, .. } = &self.header;
        // The game may have moved, or be bundled by now.
        let game = Some(game.clone()).filter(Location::is_a_game).or_else(|| Target::find_game(&game.file_name()).ok());
        let gone =
            if game.is_none() { Some(&self.header.game) } else { board.as_ref().filter(|board| !board.is_file()) };
        match gone.map(Location::name) {
            Some(name) => Err(phrase!("save-file-gone", name)),
            None => Ok(Target {
                game,
                board: board.clone().map(|location| BoardFile { location, text: None }),
                set: Vec::new(),
            }),
        }
    }

    /// Which of its files are not as they were.
    pub fn changes_in(&self, kit: &Kit) -> Option<Phrase> {
        if self.terms.game_fingerprint != kit.code.fingerprint() {
            Some(phrase!("save-game-changed"))
        } else if self.terms.board_fingerprint != kit.board.fingerprint() {
            Some(phrase!("save-board-changed"))
        } else {
            None
        }
    }

    /// The teacher has chosen not to resume it. A file that another window has taken up since is left alone.
    pub fn give_up(&self) {
        match Saved::read(&self.file) {
            Some(Ok(saved)) if saved.loss.is_some() => {
                _ = rename(&self.file, &self.file.with_extension(super::DAMAGED))
            }
            Some(Ok(_)) => super::end(&self.file),
            _ => {}
        }
    }
}

fn loss(sound_lines: usize, lines: usize) -> Option<Phrase> {
    let line = sound_lines + 1;
    match lines - sound_lines {
        0 => None,
        1 => Some(phrase!("save-last-move-lost")),
        _ => Some(phrase!("save-damaged-at", line, lines)),
    }
}

struct Applied {
    terms: TermsSoFar,
    moment: Value,
    /// The steps of undo.
    earlier: Vec<Value>,
}

/// Fails with how many records can be applied.
fn apply(records: &[Record], has_undo: bool) -> Result<Applied, usize> {
    let mut undoable = Vec::new();
    for (index, record) in records.iter().enumerate().filter(|_| has_undo) {
        match record {
            Record::Step { cause, .. } if cause.is_undoable() => undoable.push(index),
            Record::Step { cause, .. } => undoable.truncate(undoable.len().saturating_sub(cause.undoes().unwrap_or(0))),
            _ => {}
        }
    }
    let undoable = &undoable[undoable.len().saturating_sub(MOST_STEPS_BACK)..];
    let (mut document, mut earlier) = (Value::Null, Vec::new());
    let mut terms = TermsSoFar::default();
    for (index, record) in records.iter().enumerate() {
        if !terms.follow(record) {
            return Err(index);
        }
        if let Record::Step { changes, .. } = record {
            earlier.extend(undoable.binary_search(&index).is_ok().then(|| document.clone()));
            json_patch::patch(&mut document, changes).map_err(|_| index)?;
        }
    }
    Ok(Applied { terms, moment: document, earlier })
}
