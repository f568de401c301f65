//! All that a move can change besides the game's own state. A copy of it, with the state, is a step of undo.

use std::collections::{HashMap, VecDeque};
use std::rc::Rc;

use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::timers::{Speed, Timers};
use super::{Alone, Attempt, CardId, Data, Devices, GameRequest, Move, Question, Seat, SharedList};
use crate::board::MOST_SEATS;
use crate::scene::{Control, Point, Rect, STAGE};
use crate::sound::Cue;
use crate::words::{Card, Conjugation, Deck, Random, Review, is_a_miss};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Dice {
    pub random: Random,
    /// A test or the inspector has set the next rolls.
    pub scripted: VecDeque<i64>,
}

impl Dice {
    pub fn seeded(seed: u64) -> Dice {
        Dice { random: Random::seed_from_u64(seed), scripted: VecDeque::new() }
    }

    pub fn roll(&mut self, sides: i64) -> i64 {
        self.scripted.pop_front().unwrap_or_else(|| self.between(1, sides))
    }

    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        self.random.random_range(low..=high)
    }
}

/// When `quiz.ask` is called with no card, the game gets a right answer at once.
#[derive(Clone)]
pub struct Ask {
    pub card: Option<CardId>,
    pub seat: Seat,
    pub request: GameRequest,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub card: CardId,
    pub seat: Seat,
    pub correct: bool,
    /// The answer was given in the quick round after the match.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_revision: bool,
    /// The verb was asked in this form.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub conjugation: Option<Conjugation>,
}

/// The keyboard, the pointer, the chosen speed and the time of day are no part of the match, so undo leaves them alone.
#[derive(Clone, Debug)]
pub struct LocalInput {
    pub keys: Vec<String>,
    pub pointer: Point,
    pub is_pressing: bool,
    /// Only a view reads the held piece, so it is not in the journal.
    pub held: Option<Held>,
    pub speed: Speed,
    /// It is this many milliseconds after 1970. Only a match that has a class is told, and makes attempts.
    pub now: Option<i64>,
}

impl Default for LocalInput {
    fn default() -> LocalInput {
        let pointer = Rect::of_size(STAGE).center();
        LocalInput { keys: Vec::new(), pointer, is_pressing: false, held: None, speed: Speed::default(), now: None }
    }
}

#[derive(Clone, Debug)]
pub struct Held {
    /// The piece's control has this id.
    pub id: String,
    pub from: Data,
    /// The piece's centre has been carried here.
    pub at: Point,
}

impl Held {
    pub fn in_place(piece: &Control<Move>) -> Held {
        Held { id: piece.id.clone(), from: piece.action.arg.clone(), at: piece.area.unwrap_or_default().center() }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct World {
    pub tick: u64,
    pub dice: Dice,
    pub timers: Timers,
    pub deck: Deck,
    /// The question that a move asks opens, and its cues play, only when it commits.
    #[serde(skip)]
    pub ask: Option<Box<Ask>>,
    #[serde(skip)]
    pub cues: Vec<Cue>,
    /// The question is boxed, like `ask`, since the world is moved in and out of every call to the game.
    pub question: Option<Box<Question>>,
    /// The answers are the teams', as the game and the end screen count them.
    pub answers: SharedList<Answer>,
    /// The attempts are for the class's record.
    #[serde(default)]
    pub attempts: SharedList<Attempt>,
    #[serde(default)]
    pub review: Review,
    /// These verbs have yet to be asked in the form that the class missed in an earlier lesson.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub forms_to_revisit: Vec<(CardId, Conjugation)>,
    /// These cards are still to come in the quick round after a match.
    #[serde(default)]
    pub round: VecDeque<CardId>,
    /// Each seat counts the questions that the host has asked it, so that its members take turns.
    #[serde(default)]
    pub turns: [usize; MOST_SEATS],
    /// The last thing that a player did is undone together with the one before it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub joins_undo: bool,
    /// This many moves have barred undo, which goes back only to a moment with the same count.
    #[serde(default)]
    pub undo_bars: u32,
    #[serde(rename = "remotes", default, skip_serializing_if = "has_no_devices")]
    pub devices: Rc<Devices>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub alone: Option<Alone>,
    #[serde(skip)]
    pub local_input: LocalInput,
}

fn has_no_devices(devices: &Rc<Devices>) -> bool {
    devices.is_unused()
}

impl World {
    pub fn seeded(seed: u64) -> World {
        World {
            tick: 0,
            dice: Dice::seeded(seed),
            timers: Timers::default(),
            deck: Deck::new(Random::seed_from_u64(!seed)),
            ask: None,
            cues: Vec::new(),
            question: None,
            answers: SharedList::default(),
            attempts: SharedList::default(),
            review: Review::default(),
            forms_to_revisit: Vec::new(),
            round: VecDeque::new(),
            turns: Default::default(),
            joins_undo: false,
            undo_bars: 0,
            devices: Rc::default(),
            alone: None,
            local_input: LocalInput::default(),
        }
    }

    pub fn is_the_rival(&self, seat: Seat) -> bool {
        self.alone.is_some_and(|alone| alone.rival == Some(seat))
    }

    /// The rival's answers are left out, and so are those of the quick round, which have only just been shown.
    pub fn answers_that_count(&self) -> impl Iterator<Item = &Answer> {
        self.answers.iter().filter(|answer| !answer.is_revision && !self.is_the_rival(answer.seat))
    }

    /// Whether the quick round has asked this card until it was right.
    pub fn has_revised(&self, card: CardId) -> bool {
        !self.review.is_missed(card) && self.answers.iter().any(|answer| answer.is_revision && answer.card == card)
    }

    /// Returns each form in which this verb was missed, in order.
    pub fn missed_forms(&self, card: CardId) -> impl Iterator<Item = Conjugation> {
        let misses = self.answers_that_count().filter(move |answer| answer.card == card && !answer.correct);
        misses.filter_map(|answer| answer.conjugation)
    }

    /// Lists the cards that the match leaves missed, by the rule of a class's record, in the order of their misses.
    pub fn to_revisit(&self, cards: &[Card]) -> Vec<CardId> {
        let mut counts: HashMap<CardId, [u32; 2]> = HashMap::new();
        for answer in self.answers_that_count() {
            counts.entry(answer.card).or_default()[usize::from(!answer.correct)] += 1;
        }
        let mut missed = Vec::new();
        for Answer { card, .. } in self.answers_that_count().filter(|answer| !answer.correct) {
            let Some([right, wrong]) = counts.remove(card) else { continue };
            if !cards[*card].removed && !cards[*card].answers.is_empty() && is_a_miss(right, wrong) {
                missed.push(*card);
            }
        }
        missed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A new version of rand must not change the match that a seed gives.
    #[test]
    fn the_stream_of_a_seed_is_pinned() {
        let mut dice = Dice::seeded(1);
        assert_eq!([(); 12].map(|()| dice.roll(6)), [5, 5, 1, 5, 2, 4, 6, 4, 1, 1, 6, 3]);
    }
}
