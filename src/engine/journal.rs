//! What a match reports of itself as it goes, for its save. These types' fields are the save's format.

use serde::{Deserialize, Serialize};

use super::timers::LATEST_TICK;
use super::{Data, Input, Move, Outcome, Standing, World};

/// A device's response, or its own question, takes roughly this many bytes.
const DEVICE_WEIGHT: usize = 500;

/// A moment is a whole match at one instant.
#[derive(Clone, Serialize, Deserialize)]
pub struct Moment {
    pub world: World,
    pub state: Data,
    pub outcome: Option<Outcome>,
    pub standing: Standing,
}

impl Moment {
    /// Estimates the bytes that the moment takes.
    pub fn weight(&self) -> usize {
        let devices = self.world.devices.attendance.present.len() * DEVICE_WEIGHT;
        let answers = self.world.answers.weight() + self.world.attempts.weight();
        self.state.weight() + self.world.timers.weight() + devices + answers + size_of::<Moment>()
    }

    /// Whether a moment read from a file can be played on with this many seats and cards.
    pub fn is_sound(&self, seats: usize, cards: usize) -> bool {
        let world = &self.world;
        let mut named = self.outcome.iter().flat_map(|outcome| &outcome.winners).chain(&self.standing.turn);
        world.answers.iter().all(|answer| answer.seat < seats && answer.card < cards)
            && world.attempts.iter().all(|attempt| attempt.card < cards)
            && world.round.iter().all(|card| *card < cards)
            && world.question.iter().all(|question| question.is_sound(seats, cards))
            && named.all(|&seat| seat < seats)
            && matches!(self.state, Data::Table(_))
            && self.outcome.as_ref().is_none_or(|outcome| outcome.tick <= world.tick)
            && world.tick < LATEST_TICK
            && world.timers.are_sound()
            && world.deck.is_sound()
            && world.devices.is_sound(seats, cards)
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
    /// The inspector went back to an earlier moment, past this many things that players did.
    Rewind(usize),
}

impl Cause {
    /// Undo takes back only what a player did.
    pub fn is_undoable(&self) -> bool {
        matches!(self, Cause::Input(Input::Move(_) | Input::Reply(_) | Input::Revisit | Input::Bell))
    }

    /// Names the cause as a modder would. Returns None where no move was played.
    pub fn name(&self, timer_moves: &[String]) -> Option<String> {
        Some(match self {
            Cause::Start => "setup".into(),
            Cause::Input(Input::Move(Move { name, arg: Data::Nil })) => name.clone(),
            Cause::Input(Input::Move(Move { name, arg })) => format!("{name}({arg})"),
            Cause::Input(Input::Reply(reply)) => format!("quiz: {}", reply.control()),
            Cause::Input(Input::Undo) => "undo".into(),
            Cause::Input(Input::Bell) => "bell".into(),
            Cause::Input(Input::Device(_)) => "devices".into(),
            Cause::Time if !timer_moves.is_empty() => format!("timer: {}", timer_moves.join(", ")),
            _ => return None,
        })
    }

    /// Returns how many undoable causes this one takes back, if it goes back in time.
    pub fn undoes(&self) -> Option<usize> {
        match self {
            Cause::Input(Input::Undo) => Some(1),
            Cause::Rewind(count) => Some(*count),
            _ => None,
        }
    }
}

pub struct Entry {
    pub tick: u64,
    pub cause: Cause,
    /// The moment follows the cause. A key, the pointer and the speed leave none.
    pub moment: Option<Moment>,
    /// Timers played these moves on the way. They are not saved.
    pub timer_moves: Vec<String>,
}
