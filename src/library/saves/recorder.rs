//! Writes a match's save on a thread of its own, so that no frame waits for the disk.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;

use super::format::Header;
use super::log::{Log, Order, PATIENCE};
use super::{Saved, SavedTerms, Slot};
use crate::engine::{Cause, Entry, Start};
use crate::library::Kit;
use crate::problem::Problem;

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
        Recorder::run(Log::new(Slot::of(kit), &Header::new(kit, start)), None)
    }

    pub fn resume(kit: &Kit, saved: &Saved) -> Recorder {
        let log = Log::resume(Slot::of(kit), saved);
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
