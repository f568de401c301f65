//! The question that the host has open, from its prompt to its mark.

use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use super::{Data, Move, Terms, World};
use crate::lang::Phrase;
use crate::sound::Cue;
use crate::words::{Answering, Card, Choices, Mark, Random, choices, mark};

const CHOICES: usize = 4;

/// A game's request for a question.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ask {
    pub card: Option<usize>,
    pub seat: usize,
    /// The move that gets the result.
    pub then: String,
    pub label: Option<Phrase>,
    pub if_wrong: Option<Phrase>,
}

impl Ask {
    pub fn result(&self, card: Option<usize>, correct: bool) -> Move {
        let arg = Data::record([("correct", Data::Boolean(correct)), ("card", card.map(Data::ordinal).into())]);
        Move { name: self.then.clone(), arg }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Asking,
    Revealed,
    Typed(String),
    Chosen(usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    Reveal,
    /// The teacher's own mark, which may overrule the host's.
    Judge(bool),
    Submit(String),
    Choose(usize),
    Skip,
    Continue,
}

impl Reply {
    /// The id of the question card's control that gives it.
    pub fn control(&self) -> String {
        match self {
            Reply::Reveal => "reveal",
            Reply::Judge(true) => "right",
            Reply::Judge(false) => "wrong",
            Reply::Submit(text) if text.is_empty() => "pass",
            Reply::Submit(_) => "submit",
            Reply::Choose(index) => return format!("choice-{}", index.saturating_add(1)),
            Reply::Skip => "skip",
            Reply::Continue => "continue",
        }
        .into()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Question {
    pub ask: Ask,
    pub card: usize,
    pub stage: Stage,
    pub choices: Option<Choices>,
    /// Keeps the choices in their order when they are made again after a reload.
    shuffle: u64,
}

impl Question {
    pub fn open(ask: Ask, card: usize, world: &mut World) -> Question {
        Question { ask, card, stage: Stage::Asking, choices: None, shuffle: world.deck.random.next_u64() }
    }

    pub fn card<'a>(&self, terms: &'a Terms) -> &'a Card {
        &terms.board.cards[self.card]
    }

    /// Makes the choices from the cards as they now are.
    pub fn prepare(&mut self, terms: &Terms) {
        if self.stage == Stage::Asking {
            let rules = self.card(terms).rules(terms.quiz_rules());
            let make =
                || choices(&terms.board.cards, self.card, CHOICES, rules, &mut Random::seed_from_u64(self.shuffle));
            self.choices = (rules.answering == Answering::Choice).then(make).flatten();
        }
    }

    pub fn answering(&self, terms: &Terms) -> Answering {
        match self.stage {
            _ if self.choices.is_some() => Answering::Choice,
            Stage::Typed(_) => Answering::Typed,
            Stage::Asking if self.card(terms).rules(terms.quiz_rules()).answering == Answering::Typed => {
                Answering::Typed
            }
            _ => Answering::Oral,
        }
    }

    pub fn mark(&self, terms: &Terms) -> Option<Mark> {
        let Stage::Typed(text) = &self.stage else { return None };
        Some(mark(self.card(terms), text, self.card(terms).rules(terms.quiz_rules())))
    }

    /// The host's mark, once an answer is typed or chosen.
    pub fn is_correct(&self, terms: &Terms) -> Option<bool> {
        match (&self.stage, &self.choices) {
            (Stage::Chosen(index), Some(choices)) => Some(*index == choices.right),
            _ => self.mark(terms).map(|mark| mark.correct),
        }
    }

    /// Returns the move to play when the reply closes the question.
    pub fn reply(mut self, reply: Reply, world: &mut World, terms: &Terms) -> Option<Move> {
        let (mut verdict, is_an_answer) = (None, matches!(reply, Reply::Submit(_) | Reply::Choose(_)));
        match reply {
            Reply::Reveal => self.stage = Stage::Revealed,
            Reply::Submit(text) => self.stage = Stage::Typed(text),
            Reply::Choose(index) => self.stage = Stage::Chosen(index),
            Reply::Judge(correct) => {
                verdict = Some(correct);
                world.cues.push(Cue::mark(correct));
            }
            Reply::Continue => verdict = self.is_correct(terms),
            Reply::Skip => {
                let other = world.deck.draw_other_than(&terms.board.cards, |card| card == self.card);
                self = Question::open(self.ask, other.unwrap_or(self.card), world);
                self.prepare(terms);
            }
        }
        let Some(correct) = verdict else {
            world.cues.extend(self.is_correct(terms).filter(|_| is_an_answer).map(Cue::mark));
            world.question = Some(self);
            return None;
        };
        world.record(self.card, self.ask.seat, correct);
        Some(self.ask.result(Some(self.card), correct))
    }
}
