//! What a match reports of itself as it goes, for its save. These types' fields are the save's format.

use serde::{Deserialize, Serialize};

use super::timers::LATEST_TICK;
use super::{Data, Input, Outcome, Standing, World};

/// A whole match at one instant.
#[derive(Clone, Serialize, Deserialize)]
pub struct Moment {
    pub world: World,
    pub state: Data,
    pub outcome: Option<Outcome>,
    pub standing: Standing,
}

impl Moment {
    /// Whether a moment read from a file can be played on with this many seats and cards.
    pub fn is_sound(&self, seats: usize, cards: usize) -> bool {
        let world = &self.world;
        let questions = world.question.iter().map(|question| (question.ask.seat, question.card));
        let mut asked = questions.chain(world.answers.iter().map(|answer| (answer.seat, answer.card)));
        let mut named = self.outcome.iter().flat_map(|outcome| &outcome.winners).chain(&self.standing.turn);
        asked.all(|(seat, card)| seat < seats && card < cards)
            && named.all(|&seat| seat < seats)
            && matches!(self.state, Data::Table(_))
            && self.outcome.as_ref().is_none_or(|outcome| outcome.tick <= world.tick)
            && world.tick < LATEST_TICK
            && world.timers.are_sound()
            && world.deck.is_sound()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Start,
    Resume,
    Reload,
    /// Timers or updates ran, or the clock merely went on.
    Time,
    Input(Input),
}

pub struct Entry {
    pub tick: u64,
    pub cause: Cause,
    /// The match just after. None for an input that changes only the hands.
    pub moment: Option<Moment>,
}
