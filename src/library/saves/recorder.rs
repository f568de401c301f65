//! Writes a match's save on a thread of its own, so that no frame waits for the disk.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::format::{Header, Record};
use super::{DAMAGED, Saved, SavedTerms, Slot, claim, end};
use crate::engine::{Cause, Entry, Start};
use crate::lang::phrase;
use crate::library::{Job, Kit};
use crate::problem::Problem;

/// How long the last sync waits for a further move, and a move for the last write.
const PATIENCE: Duration = Duration::from_millis(400);

enum Order {
    Terms(SavedTerms),
    Step { tick: u64, cause: Value, moment: Option<Value>, is_play: bool },
    Close { has_ended: bool },
}

pub struct Recorder {
    orders: Sender<Order>,
    /// How each write went, and how many steps of play have been through one.
    results: Receiver<(Option<Problem>, u64)>,
    sent: u64,
    tried: u64,
    failure: Option<Problem>,
    thread: Option<JoinHandle<()>>,
    /// Of the files that the last terms came from.
    fingerprints: Option<(u32, u32)>,
    /// The match is over or given up, and is not to be offered again.
    pub has_ended: bool,
}

impl Recorder {
    /// The file is made only once someone has played.
    pub fn begin(kit: &Kit, start: Start) -> Recorder {
        let mut log = Log::new(Slot::of(kit));
        log.add(&Header::new(kit, start));
        Recorder::run(log, None)
    }

    /// Goes on in the same file if that is just as it was read, and otherwise in a copy of its sound part.
    pub fn resume(kit: &Kit, saved: &Saved) -> Recorder {
        let (bytes, document) = saved.sound_part.clone();
        let mut log = Log { document, is_wanted: true, ..Log::new(Slot::of(kit)) };
        let file = claim::open(&mut File::options(), &saved.file).ok();
        match file.filter(|file| file.metadata().is_ok_and(|data| data.len() == bytes.len() as u64)) {
            Some(file) => (log.written, log.file) = (bytes.len() as u64, Some((file, saved.file.clone()))),
            None => (log.pending, log.replaces) = (bytes, saved.loss.is_some().then(|| saved.file.clone())),
        }
        Recorder::run(log, Some((saved.terms.game_fingerprint, saved.terms.board_fingerprint)))
    }

    fn run(log: Log, fingerprints: Option<(u32, u32)>) -> Recorder {
        let ((orders, taken), (report, results)) = (mpsc::channel(), mpsc::channel());
        let thread = std::thread::Builder::new().spawn(move || log.serve(&taken, &report)).ok();
        Recorder { orders, results, sent: 0, tried: 0, failure: None, thread, fingerprints, has_ended: false }
    }

    pub fn terms(&mut self, terms: SavedTerms) {
        let fingerprints = Some((terms.game_fingerprint, terms.board_fingerprint));
        if std::mem::replace(&mut self.fingerprints, fingerprints) != fingerprints {
            _ = self.orders.send(Order::Terms(terms));
        }
    }

    pub fn record(&mut self, entry: &Entry, is_real_time: bool) {
        let is_play = entry.cause.is_undoable() || (entry.cause == Cause::Time && is_real_time);
        let moment = entry.moment.as_ref().and_then(|moment| serde_json::to_value(moment).ok());
        let cause = serde_json::to_value(&entry.cause).unwrap_or_default();
        // The save is never two steps behind, unless the disk hangs. Players are too slow ever to wait here.
        while is_play
            && self.tried + 1 == self.sent
            && let Ok(result) = self.results.recv_timeout(PATIENCE)
        {
            (self.failure, self.tried) = result;
        }
        self.sent += u64::from(is_play);
        _ = self.orders.send(Order::Step { tick: entry.tick, cause, moment, is_play });
    }

    /// Why the last write failed, if it did.
    pub fn failure(&mut self) -> Option<&Problem> {
        (self.failure, self.tried) = self.results.try_iter().last().unwrap_or((self.failure.take(), self.tried));
        self.failure.as_ref()
    }

    pub fn is_failing(&self) -> bool {
        self.failure.is_some()
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        _ = self.orders.send(Order::Close { has_ended: self.has_ended });
        _ = self.thread.take().map(JoinHandle::join);
    }
}

struct Log {
    slot: Slot,
    file: Option<(File, PathBuf)>,
    written: u64,
    /// Kept until it has been written, so that a disk that was full for a while loses nothing.
    pending: Vec<u8>,
    document: Value,
    is_wanted: bool,
    /// The length of `pending` and the document, if only a reload has come since.
    before_the_reload: Option<(usize, Value)>,
    /// A damaged file, to set aside once this one holds its sound part.
    replaces: Option<PathBuf>,
    syncing: Job<io::Result<()>>,
    /// Something was written while the last sync was under way.
    is_unsynced: bool,
}

impl Log {
    fn new(slot: Slot) -> Log {
        Log {
            slot,
            file: None,
            written: 0,
            pending: Vec::new(),
            document: Value::Null,
            is_wanted: false,
            before_the_reload: None,
            replaces: None,
            syncing: Job::default(),
            is_unsynced: false,
        }
    }

    fn add(&mut self, line: &impl Serialize) {
        self.pending.extend(serde_json::to_vec(line).unwrap_or_default().into_iter().chain(*b"\n"));
    }

    fn serve(mut self, orders: &Receiver<Order>, report: &Sender<(Option<Problem>, u64)>) {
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
                let message = phrase!(
                    "La partie continue, mais n’est pas enregistrée ({error}). Faites de la place, ou vérifiez que vous pouvez écrire dans ce dossier.",
                    "The match goes on, but is not being saved ({error}). Make room, or check that you may write in this folder."
                );
                Problem::in_file(self.slot.0.display().to_string(), message) });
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
        if let Some((length, document)) = self.before_the_reload.take() {
            self.pending.truncate(length);
            self.document = document;
        }
        self.before_the_reload = (!self.is_wanted).then(|| (self.pending.len(), self.document.clone()));
        self.add(&Record::<Value>::Terms(terms));
    }

    fn step(&mut self, tick: u64, cause: Value, moment: Option<Value>) {
        self.before_the_reload.take_if(|_| Cause::deserialize(&cause).ok() != Some(Cause::Reload));
        let changes = moment.as_ref().map(|moment| json_patch::diff(&self.document, moment)).unwrap_or_default();
        self.add(&Record::Step { tick, cause, changes });
        self.document = moment.unwrap_or(self.document.take());
    }

    fn write(&mut self) -> io::Result<()> {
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
        if self.replaces.is_some() {
            file.sync_data()?;
        } else if !self.syncing.is_running() {
            let twin = file.try_clone()?;
            self.syncing = Job::start(move || twin.sync_data());
        } else {
            self.is_unsynced = true;
        }
        self.written += std::mem::take(&mut self.pending).len() as u64;
        self.replaces.take().map_or(Ok(()), |old| std::fs::rename(&old, old.with_extension(DAMAGED)))
    }
}
