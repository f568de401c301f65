//! Timers as data: moves due at a game time, counted in ticks.

use super::Move;

pub const TICKS_A_SECOND: u64 = 60;

pub fn ticks(seconds: f64) -> u64 {
    (seconds * TICKS_A_SECOND as f64).round() as u64
}

pub fn seconds(ticks: u64) -> f64 {
    ticks as f64 / TICKS_A_SECOND as f64
}

#[derive(Clone, Debug)]
struct Timer {
    id: i64,
    due: u64,
    length: u64,
    repeats: bool,
    fires: Option<Move>,
}

#[derive(Clone, Debug, Default)]
pub struct Timers {
    /// Stands still while a question is open, unlike the match's own clock.
    clock: u64,
    last_id: i64,
    pending: Vec<Timer>,
}

impl Timers {
    /// A timer lasts a tick at least, so that one that sets itself again cannot stop time.
    pub fn start(&mut self, seconds: f64, repeats: bool, fires: Option<Move>) -> i64 {
        let length = ticks(seconds).max(1);
        self.last_id += 1;
        self.pending.push(Timer { id: self.last_id, due: self.clock + length, length, repeats, fires });
        self.last_id
    }

    pub fn cancel(&mut self, id: i64) {
        self.pending.retain(|timer| timer.id != id);
    }

    pub fn cancel_all(&mut self) {
        self.pending.clear();
    }

    pub fn count(&self) -> usize {
        self.pending.len()
    }

    pub fn progress(&self, id: i64) -> Option<f64> {
        let timer = self.pending.iter().find(|timer| timer.id == id)?;
        Some(1.0 - (timer.due - self.clock) as f64 / timer.length as f64)
    }

    pub fn ticks_to_next(&self) -> Option<u64> {
        self.pending.iter().map(|timer| timer.due - self.clock).min()
    }

    pub fn ticks_to_next_one_shot(&self) -> Option<u64> {
        self.pending.iter().filter(|timer| !timer.repeats).map(|timer| timer.due - self.clock).min()
    }

    /// Never past [`Timers::ticks_to_next`].
    pub fn pass(&mut self, ticks: u64) {
        self.clock += ticks;
    }

    /// Ends or rewinds the oldest timer that is due, and gives its move if it has one.
    pub fn ring(&mut self) -> Option<Move> {
        let index = self.pending.iter().position(|timer| timer.due == self.clock)?;
        let timer = &mut self.pending[index];
        if !timer.repeats {
            return self.pending.remove(index).fires;
        }
        timer.due += timer.length;
        timer.fires.clone()
    }
}
