//! When a class should see a word again, by FSRS with its published default weights.

use std::sync::LazyLock;

use chrono::{DateTime, Utc};
use rs_fsrs::{FSRS, Parameters, Rating};

/// In days rather than minutes: what comes back within a match is [`super::Review`]'s affair.
static SCHEDULER: LazyLock<FSRS> =
    LazyLock::new(|| FSRS::new(Parameters { enable_short_term: false, ..Parameters::default() }));

/// For a word's marks in one day. One team in six getting it wrong is no miss; a miss made good later still is.
pub fn is_a_miss(right: u32, wrong: u32) -> bool {
    wrong > 0 && u64::from(wrong) * 2 >= u64::from(right)
}

/// How well a class knows one word.
#[derive(Clone, Default)]
pub struct Recall {
    card: rs_fsrs::Card,
    was_missed: bool,
}

impl Recall {
    /// In order of time.
    pub fn review(&mut self, time: DateTime<Utc>, is_missed: bool) {
        let (rating, time) = (if is_missed { Rating::Again } else { Rating::Good }, time.max(self.card.last_review));
        (self.card, self.was_missed) = (SCHEDULER.next(self.card.clone(), time, rating).card, is_missed);
    }

    /// None until it is due. The lower, the sooner it should come; a word that was last missed is due at once.
    pub fn urgency(&self, now: DateTime<Utc>) -> Option<f64> {
        let chance = || self.card.get_retrievability(now.max(self.card.last_review));
        if self.was_missed { Some(chance() - 1.0) } else { (self.card.due <= now).then(chance) }
    }
}

/// The places of the words that are due, the most urgent first, and of those that are known and not due.
pub fn priorities(words: impl Iterator<Item = Option<Recall>>, now: DateTime<Utc>) -> (Vec<usize>, Vec<usize>) {
    let seen = words.enumerate().filter_map(|(place, recall)| Some((place, recall?.urgency(now))));
    let (mut due, resting): (Vec<_>, Vec<_>) = seen.partition(|(_, urgency)| urgency.is_some());
    due.sort_by(|a, b| a.1.unwrap_or(0.0).total_cmp(&b.1.unwrap_or(0.0)));
    let places = |words: Vec<(usize, Option<f64>)>| words.into_iter().map(|(place, _)| place).collect();
    (places(due), places(resting))
}
