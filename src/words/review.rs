//! The cards that come back within a match: those missed in it, and those that the class is due to see again.

use serde::{Deserialize, Serialize};

/// A missed card waits for this many other questions.
const GAP: usize = 2;
/// Past this many more it goes to any team, since in some games one team plays for long.
const PATIENCE: usize = 8;
/// More than this could never all come back.
const MOST_MISSED: usize = 200;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Review {
    /// Questions marked so far.
    asked: usize,
    missed: Vec<Missed>,
    /// From earlier lessons, the most urgent first.
    due: Vec<usize>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Missed {
    card: usize,
    seat: usize,
    /// It is due once this many questions have been marked.
    after: usize,
}

impl Review {
    pub fn with_due(due: &[usize]) -> Review {
        Review { due: due.iter().copied().take(MOST_MISSED).collect(), ..Review::default() }
    }

    pub fn mark(&mut self, card: usize, seat: usize, correct: bool) {
        self.asked = self.asked.saturating_add(1);
        self.due.retain(|due| *due != card);
        self.missed.retain(|missed| missed.card != card);
        if !correct && self.missed.len() < MOST_MISSED {
            self.missed.push(Missed { card, seat, after: self.asked.saturating_add(GAP) });
        }
    }

    pub fn is_missed(&self, card: usize) -> bool {
        self.missed.iter().any(|missed| missed.card == card)
    }

    /// A missed card whose time has come. `seat` is None where any team may have it.
    pub fn take_missed(&mut self, seat: Option<usize>, suits: impl Fn(usize) -> bool) -> Option<usize> {
        let is_due = |missed: &&mut Missed| {
            let wait = if seat == Some(missed.seat) { PATIENCE } else { 0 };
            self.asked >= missed.after.saturating_add(wait) && suits(missed.card)
        };
        let missed = self.missed.iter_mut().find(is_due)?;
        // In case it is skipped, or never marked.
        missed.after = self.asked.saturating_add(GAP + 1);
        Some(missed.card)
    }

    pub fn take_due(&mut self, suits: impl Fn(usize) -> bool) -> Option<usize> {
        self.due.iter().position(|card| suits(*card)).map(|index| self.due.remove(index))
    }
}
