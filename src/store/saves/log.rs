//! The file of a save, as it is written.

use std::io;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::changes::Change;
use super::files::{DAMAGED, EXTENSION, end};
use super::format::{FORMAT, MOST_SAVE_MB, Record, SavedSettings, SettingsSoFar};
use super::reading::Saved;
use crate::engine::Cause;
use crate::i18n::{Phrase, phrase};
use crate::platform::{Clock, Location, LogFile, QueueHandler};

pub enum Command {
    Settings(SavedSettings),
    Step { tick: u64, cause: Value, change: Option<Change>, is_play: bool },
    Close { has_ended: bool },
}

/// A checkpoint is where the log stood before a reload, which the next reload may replace.
struct Checkpoint {
    length: usize,
    settings: SettingsSoFar,
    document: Value,
}

struct OpenFile {
    log: Box<dyn LogFile>,
    place: Location,
}

pub struct Log {
    folder: Location,
    clock: Arc<dyn Clock>,
    file: Option<OpenFile>,
    written: u64,
    /// Bytes stay here until they have been written, so that a disk that was full for a while loses nothing.
    pending: Vec<u8>,
    header: Vec<u8>,
    settings: SettingsSoFar,
    tick: u64,
    document: Value,
    /// A longer file could not be read.
    most_bytes: u64,
    is_wanted: bool,
    /// The checkpoint is kept for as long as only a reload has come since.
    before_the_reload: Option<Checkpoint>,
    /// This damaged file is set aside once the log holds its valid part.
    replaces: Option<Location>,
    /// This file, which is full or of an earlier format, is deleted once the log holds the match.
    outgrown: Option<Location>,
}

impl Log {
    pub fn new(folder: Location, header: &impl Serialize, clock: Arc<dyn Clock>) -> Log {
        let header = line_of(header);
        Log {
            folder,
            clock,
            file: None,
            written: 0,
            pending: header.clone(),
            header,
            settings: SettingsSoFar::default(),
            tick: 0,
            document: Value::Null,
            most_bytes: MOST_SAVE_MB << 20,
            is_wanted: false,
            before_the_reload: None,
            replaces: None,
            outgrown: None,
        }
    }

    /// Goes on in the same file if that is just as it was read and of today's format, and otherwise in a copy.
    pub fn resume(folder: Location, saved: &Saved, clock: Arc<dyn Clock>) -> Log {
        let valid = saved.valid_part.clone();
        let header_length = valid.bytes.iter().position(|byte| *byte == b'\n').map_or(0, |end| end + 1);
        let (header, records) = valid.bytes.split_at(header_length);
        let mut header: Value = serde_json::from_slice(header).unwrap_or_default();
        header["format"] = FORMAT.into();
        let mut log = Log {
            settings: valid.settings,
            document: valid.moment,
            is_wanted: true,
            ..Log::new(folder, &header, clock)
        };
        let length = valid.bytes.len() as u64;
        let mut file = saved.file.open_log(false).ok();
        if saved.file.size() != Some(length) {
            file = None;
        }
        match file {
            Some(file) if saved.header.format == FORMAT => {
                log.pending.clear();
                log.written = length;
                log.file = Some(OpenFile { log: file, place: saved.file.clone() });
            }
            file => {
                log.pending.extend(records);
                log.outgrown = file.map(|_| saved.file.clone());
                log.replaces = saved.loss.is_some().then(|| saved.file.clone());
            }
        }
        log
    }

    fn add(&mut self, line: &impl Serialize) {
        self.pending.extend(line_of(line));
    }

    /// Until someone plays, nothing is written, and a reload replaces the one just before it.
    fn settings(&mut self, settings: SavedSettings) {
        if let Some(checkpoint) = self.before_the_reload.take() {
            self.pending.truncate(checkpoint.length);
            self.settings = checkpoint.settings;
            self.document = checkpoint.document;
        }
        self.before_the_reload = (!self.is_wanted).then(|| Checkpoint {
            length: self.pending.len(),
            settings: self.settings.clone(),
            document: self.document.clone(),
        });
        let record = self.settings.record_of(settings);
        self.add(&record);
    }

    fn step(&mut self, tick: u64, cause: Value, change: Option<Change>) {
        if self.before_the_reload.is_some() && Cause::deserialize(&cause).ok() != Some(Cause::Reload) {
            self.before_the_reload = None;
        }
        let changes = match change {
            Some(Change::Whole(moment)) => {
                let old = std::mem::replace(&mut self.document, moment);
                json_patch::diff(&old, &self.document)
            }
            Some(Change::Patch(changes)) => {
                _ = json_patch::patch(&mut self.document, &changes);
                changes
            }
            None => Default::default(),
        };
        self.add(&Record::Step { tick, cause, changes });
        self.tick = tick;
    }

    /// A new file takes up the match as it stands. Only its steps of undo are lost.
    fn start_over(&mut self) {
        self.outgrown = self.close().or(self.outgrown.take());
        self.pending = self.header.clone();
        self.written = 0;
        if let Some(settings) = self.settings.get() {
            self.add(&Record::<Value>::Settings(settings));
        }
        let changes = json_patch::diff(&Value::Null, &self.document);
        self.add(&Record::Step { tick: self.tick, cause: Cause::Rewind(0), changes });
    }

    fn is_too_long(&self) -> bool {
        self.written + self.pending.len() as u64 > self.most_bytes
    }

    fn write(&mut self) -> io::Result<()> {
        if self.is_too_long() {
            self.start_over();
        }
        if self.is_too_long() {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        // A folder that has been deleted leaves the file open, and written to no avail.
        if let Some(gone) = self.file.as_mut().filter(|file| !file.place.exists()) {
            self.pending.splice(..0, gone.log.read_start(self.written)?);
            self.written = 0;
            self.file = None;
        }
        let file = match &mut self.file {
            Some(open) => open,
            None => {
                let name = self.clock.now().timestamp_micros().to_string();
                let place = self.folder.free_name(&name, &format!(".{EXTENSION}"));
                place.make_its_folder()?;
                self.file.insert(OpenFile { log: place.open_log(true)?, place })
            }
        };
        // This writes over whatever a failed write has left.
        if let Err(error) = file.log.write_at(self.written, &self.pending) {
            // The mere start of a file would be offered later as a damaged match.
            if self.written == 0
                && let Some(stub) = self.close()
            {
                _ = stub.remove();
            }
            return Err(error);
        }
        if self.replaces.is_some() || self.outgrown.is_some() {
            file.log.sync()?;
        }
        self.written += std::mem::take(&mut self.pending).len() as u64;
        if let Some(old) = self.outgrown.take() {
            _ = old.remove();
        }
        self.replaces.take().map_or(Ok(()), |old| old.rename(&old.with_extension(DAMAGED)))
    }

    fn close(&mut self) -> Option<Location> {
        self.file.take().map(|file| file.place)
    }
}

impl QueueHandler for Log {
    type Command = Command;

    fn handle(&mut self, commands: Vec<Command>) -> Result<(), Phrase> {
        let mut has_ended = false;
        for command in commands {
            match command {
                Command::Settings(settings) => self.settings(settings),
                Command::Step { tick, cause, change, is_play } => {
                    self.step(tick, cause, change);
                    self.is_wanted |= is_play;
                }
                Command::Close { has_ended: ended } => has_ended = ended,
            }
        }
        let result = if self.is_wanted { self.write() } else { Ok(()) };
        if has_ended && let Some(file) = self.close() {
            end(&file);
        }
        result.map_err(|error| self.folder.problem(phrase!("save-failing", error)).with_its_file())
    }
}

fn line_of(value: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(value).unwrap_or_default();
    line.push(b'\n');
    line
}

#[cfg(all(test, feature = "desktop"))]
mod tests {
    use super::*;

    #[test]
    fn a_save_that_would_grow_past_what_can_be_read_starts_over_with_the_match_as_it_stands() {
        let platform = crate::testing::platform_in_memory();
        let folder = platform.home.clone();
        let only_file = || <[Location; 1]>::try_from(folder.children()).unwrap()[0].clone();
        folder.join("old.jsonl").put(include_bytes!("../../../tests/formats/save-1.jsonl")).unwrap();
        let before = Saved::read_even_in_play(&only_file(), &platform).unwrap();
        let mut log = Log::resume(folder.clone(), &before, platform.clock.clone());
        log.most_bytes = before.valid_part.bytes.len() as u64 + 2000;
        for count in 0..200 {
            let mut moment = log.document.clone();
            moment["state"]["count"] = count.into();
            log.step(before.now.world.tick, "time".into(), Some(Change::Whole(moment)));
            log.write().unwrap();
            assert!(only_file().size().unwrap() <= log.most_bytes);
        }
        let after = Saved::read_even_in_play(&only_file(), &platform).unwrap();
        assert!(after.loss.is_none() && after.header.format == FORMAT && after.settings.cards == before.settings.cards);
        assert_eq!(after.valid_part.moment["state"]["count"], 199);
    }
}
