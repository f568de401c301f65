//! The file of a save, as its thread writes it.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::format::{FORMAT, Header, MOST_SAVE_MB, Record, TermsSoFar};
use super::{DAMAGED, Saved, SavedTerms, Slot, claim, end};
use crate::engine::Cause;
use crate::i18n::phrase;
use crate::library::Job;
use crate::library::home::rename;
use crate::problem::Problem;

/// How long the last sync waits for a further move, and a move for the last write.
pub const PATIENCE: Duration = Duration::from_millis(400);

pub enum Order {
    Terms(SavedTerms),
    Step { tick: u64, cause: Value, moment: Option<Value>, is_play: bool },
    Close { has_ended: bool },
}

/// Where the log stood, for a reload that the next one may replace.
struct Checkpoint {
    length: usize,
    terms: TermsSoFar,
    document: Value,
}

pub struct Log {
    slot: Slot,
    file: Option<(File, PathBuf)>,
    written: u64,
    /// Kept until it has been written, so that a disk that was full for a while loses nothing.
    pending: Vec<u8>,
    header: Vec<u8>,
    terms: TermsSoFar,
    tick: u64,
    document: Value,
    /// A longer file could not be read.
    most_bytes: u64,
    is_wanted: bool,
    /// If only a reload has come since.
    before_the_reload: Option<Checkpoint>,
    /// A damaged file, to set aside once this one holds its sound part.
    replaces: Option<PathBuf>,
    /// A file that is full or of an earlier format, to delete once this one holds the match.
    outgrown: Option<PathBuf>,
    syncing: Job<io::Result<()>>,
    /// Something was written while the last sync was under way.
    is_unsynced: bool,
}

impl Log {
    pub fn new(slot: Slot, header: &Header) -> Log {
        Log::after(slot, line_of(header))
    }

    fn after(slot: Slot, header: Vec<u8>) -> Log {
        Log {
            slot,
            file: None,
            written: 0,
            pending: header.clone(),
            header,
            terms: TermsSoFar::default(),
            tick: 0,
            document: Value::Null,
            most_bytes: MOST_SAVE_MB << 20,
            is_wanted: false,
            before_the_reload: None,
            replaces: None,
            outgrown: None,
            syncing: Job::default(),
            is_unsynced: false,
        }
    }

    /// Goes on in the same file if that is just as it was read and of today's format, and otherwise in a copy.
    pub fn resume(slot: Slot, saved: &Saved) -> Log {
        let sound = saved.sound_part.clone();
        let (header, records) =
            sound.bytes.split_at(sound.bytes.iter().position(|byte| *byte == b'\n').map_or(0, |end| end + 1));
        let mut header: Value = serde_json::from_slice(header).unwrap_or_default();
        header["format"] = FORMAT.into();
        let mut log =
            Log { terms: sound.terms, document: sound.moment, is_wanted: true, ..Log::after(slot, line_of(&header)) };
        let is_as_read = |file: &File| file.metadata().is_ok_and(|data| data.len() == sound.bytes.len() as u64);
        match claim::open(&mut File::options(), &saved.file).ok().filter(is_as_read) {
            Some(file) if saved.header.format == FORMAT => {
                log.pending.clear();
                (log.written, log.file) = (sound.bytes.len() as u64, Some((file, saved.file.clone())));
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

    pub fn serve(mut self, orders: &Receiver<Order>, report: &Sender<(Option<Problem>, u64)>) {
        let (mut closing, mut tried) = (None, 0);
        while closing.is_none()
            && let Some(first) = self.next_order(orders)
        {
            // The hands move at every frame, and wait for the next moment to be written.
            let mut is_due = false;
            for order in std::iter::once(first).chain(orders.try_iter()) {
                is_due |= !matches!(order, Order::Step { moment: None, .. });
                match order {
                    Order::Terms(terms) => self.terms(terms),
                    Order::Step { tick, cause, moment, is_play } => {
                        self.step(tick, cause, moment);
                        self.is_wanted |= is_play;
                        tried += u64::from(is_play);
                    }
                    Order::Close { has_ended } => closing = Some(has_ended),
                }
            }
            if !is_due {
                continue;
            }
            let failure = self.is_wanted.then(|| self.write()).and_then(Result::err).map(|error| {
                let message = phrase!("save-failing", error);
                Problem::in_file(self.slot.0.display().to_string(), message)
            });
            _ = report.send((failure, tried));
        }
        self.sync();
        if let Some(path) = self.file.take().map(|(_, path)| path).filter(|_| closing == Some(true)) {
            end(&path);
        }
    }

    fn next_order(&mut self, orders: &Receiver<Order>) -> Option<Order> {
        if self.is_unsynced {
            match orders.recv_timeout(PATIENCE) {
                Ok(order) => return Some(order),
                Err(_) => self.sync(),
            }
        }
        orders.recv().ok()
    }

    /// The syncing thread holds the file's lock too, so it must be over before the file is closed.
    fn sync(&mut self) {
        self.syncing.wait();
        if std::mem::take(&mut self.is_unsynced) {
            self.file.iter().for_each(|(file, _)| _ = file.sync_data());
        }
    }

    /// Until someone plays, nothing is written, and a reload replaces the one just before it.
    fn terms(&mut self, terms: SavedTerms) {
        if let Some(checkpoint) = self.before_the_reload.take() {
            self.pending.truncate(checkpoint.length);
            (self.terms, self.document) = (checkpoint.terms, checkpoint.document);
        }
        self.before_the_reload = (!self.is_wanted).then(|| Checkpoint {
            length: self.pending.len(),
            terms: self.terms.clone(),
            document: self.document.clone(),
        });
        let record = self.terms.record_of(terms);
        self.add(&record);
    }

    fn step(&mut self, tick: u64, cause: Value, moment: Option<Value>) {
        self.before_the_reload.take_if(|_| Cause::deserialize(&cause).ok() != Some(Cause::Reload));
        let changes = moment.as_ref().map(|moment| json_patch::diff(&self.document, moment)).unwrap_or_default();
        self.add(&Record::Step { tick, cause, changes });
        self.document = moment.unwrap_or(self.document.take());
        self.tick = tick;
    }

    /// A new file takes up the match as it stands. Only its steps of undo are lost.
    fn start_over(&mut self) {
        self.sync();
        self.outgrown = self.file.take().map(|(_, path)| path).or(self.outgrown.take());
        (self.pending, self.written) = (self.header.clone(), 0);
        if let Some(terms) = self.terms.get() {
            self.add(&Record::<Value>::Terms(terms));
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
        if let Some((mut gone, _)) = self.file.take_if(|(_, path)| !path.exists()) {
            let mut earlier = Vec::new();
            if let Err(error) = gone.rewind().and_then(|()| (&gone).take(self.written).read_to_end(&mut earlier)) {
                self.file = Some((gone, PathBuf::new()));
                return Err(error);
            }
            earlier.append(&mut self.pending);
            (self.pending, self.written) = (earlier, 0);
        }
        let (file, _) = match &mut self.file {
            Some(open) => open,
            None => {
                std::fs::create_dir_all(&self.slot.0)?;
                let path = self.slot.new_file();
                self.file.insert((claim::open(File::options().create_new(true), &path)?, path))
            }
        };
        // Over whatever a failed write has left.
        file.seek(SeekFrom::Start(self.written))?;
        file.write_all(&self.pending)?;
        // The next move does not wait for the disk to finish with this one.
        self.syncing.finished().transpose()?;
        if self.replaces.is_some() || self.outgrown.is_some() {
            file.sync_data()?;
        } else if !self.syncing.is_running() {
            let twin = file.try_clone()?;
            self.syncing = Job::start(move || twin.sync_data());
        } else {
            self.is_unsynced = true;
        }
        self.written += std::mem::take(&mut self.pending).len() as u64;
        if let Some(old) = self.outgrown.take() {
            _ = std::fs::remove_file(old);
        }
        self.replaces.take().map_or(Ok(()), |old| rename(&old, &old.with_extension(DAMAGED)))
    }
}

fn line_of(value: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(value).unwrap_or_default();
    line.push(b'\n');
    line
}

#[cfg(test)]
mod tests {
    use super::super::entries;
    use super::*;

    #[test]
    fn a_save_that_would_grow_past_what_can_be_read_starts_over_with_the_match_as_it_stands() {
        let folder = tempfile::tempdir().unwrap();
        let only_file = || <[PathBuf; 1]>::try_from(entries(folder.path()).collect::<Vec<_>>()).unwrap()[0].clone();
        std::fs::write(folder.path().join("old.jsonl"), include_str!("../../../tests/formats/save-1.jsonl")).unwrap();
        let before = Saved::read_even_in_play(&only_file()).unwrap();
        let mut log = Log::resume(Slot(folder.path().into()), &before);
        log.most_bytes = before.sound_part.bytes.len() as u64 + 2000;
        for count in 0..200 {
            let mut moment = log.document.clone();
            moment["state"]["count"] = count.into();
            log.step(before.now.world.tick, "time".into(), Some(moment));
            log.write().unwrap();
            assert!(only_file().metadata().unwrap().len() <= log.most_bytes);
        }
        let after = Saved::read_even_in_play(&only_file()).unwrap();
        assert!(after.loss.is_none() && after.header.format == FORMAT && after.terms.cards == before.terms.cards);
        assert_eq!(after.sound_part.moment["state"]["count"], 199);
    }
}
