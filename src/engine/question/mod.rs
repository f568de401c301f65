//! The question that the host has open: a task, which is what is asked, and a protocol, which is who answers when.

mod ask;
mod closing;
mod protocol;
mod task;

use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

pub use ask::{Ask, Reply};
pub use protocol::Protocol;
pub use task::{Response, Task};

use super::{CardId, Seat, TICKS_A_SECOND, Terms, World, ticks};
use crate::words::{Answering, Card, Random, choices};
use protocol::Transition;

const CHOICES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Help {
    FirstLetter = 1,
    Choices = 2,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Question {
    pub ask: Ask,
    pub card: CardId,
    pub task: Task,
    pub protocol: Protocol,
    pub help: Option<Help>,
    pub is_late: bool,
    /// Keeps the choices in their order when they are made again after a reload.
    shuffle: u64,
    /// The tick at which its countdown began.
    since: u64,
}

/// What a reply does to a question.
pub enum Reaction {
    GoesOn { protocol: Protocol },
    Helps,
    Skips,
    Closes { correct: bool },
    ClosesOnTheSlates,
    EndsTheRound,
}

/// In whole seconds.
#[derive(Clone, Copy, PartialEq)]
pub struct Countdown {
    pub left: u64,
    pub length: u64,
}

impl Question {
    /// Until [`Question::prepare`], it is only fit for a bot.
    pub fn open(ask: Ask, card: CardId, world: &mut World) -> Question {
        Question {
            ask,
            card,
            task: Task::Say,
            protocol: Protocol::Asking,
            help: None,
            is_late: false,
            shuffle: world.deck.random.next_u64(),
            since: world.tick,
        }
    }

    /// Fits it to the cards and the options as they now are. A task that has been answered stays as it was.
    pub fn prepare(&mut self, terms: &Terms) {
        self.protocol = self.protocol.for_everyone(terms.quiz.everyone && self.suits_other_teams(terms));
        if self.protocol.response() == Some(&Response::Said) {
            self.task = Task::Say;
        }
        if !self.protocol.awaits_a_response() {
            return;
        }
        let rules = self.card(terms).rules(terms.quiz.rules);
        let wants_choices = rules.answering == Answering::Choice || self.help == Some(Help::Choices);
        let make = || choices(&terms.board.cards, self.card, CHOICES, rules, &mut Random::seed_from_u64(self.shuffle));
        self.task = match wants_choices.then(make).flatten() {
            Some(choices) => Task::Choose(choices),
            None if rules.answering == Answering::Typed && self.protocol != Protocol::Writing => Task::Type,
            None => Task::Say,
        };
    }

    /// False for one read from a damaged save.
    pub fn is_sound(&self, seats: usize) -> bool {
        let last_ticked = if let Protocol::Ticking { right } = &self.protocol { right.last() } else { None };
        self.seat() < seats
            && last_ticked.is_none_or(|seat| *seat < seats)
            && self.task.choices().is_none_or(|choices| choices.right < choices.answers.len())
    }

    /// The seat that is answering.
    pub fn seat(&self) -> Seat {
        self.protocol.thief().unwrap_or(self.ask.seat)
    }

    pub fn card<'a>(&self, terms: &'a Terms) -> &'a Card {
        &terms.board.cards[self.card]
    }

    /// The host's mark, once an answer is typed or chosen.
    pub fn is_correct(&self, terms: &Terms) -> Option<bool> {
        self.task.is_met_by(self.protocol.response()?, self.card(terms), terms.quiz.rules)
    }

    pub fn countdown(&self, terms: &Terms, tick: u64) -> Option<Countdown> {
        let length = ticks(terms.quiz.seconds.filter(|_| self.protocol.awaits_a_response())?);
        let left = length.saturating_sub(tick.saturating_sub(self.since)).div_ceil(TICKS_A_SECOND);
        Some(Countdown { left, length: length / TICKS_A_SECOND })
    }

    /// A typed or chosen answer is then missed. One given aloud is still for the teacher to mark.
    pub fn run_out_of_time(&mut self, terms: &Terms) {
        let silence = if self.protocol == Protocol::Writing { Response::Said } else { self.task.silence() };
        if let Some(next) = self.protocol.after(self.wrong_answer(silence, terms)) {
            self.protocol = next;
            self.is_late = true;
        }
    }

    pub fn takes(&self, reply: &Reply, terms: &Terms) -> bool {
        self.reaction_to(reply, terms).is_some()
    }

    /// None for a reply that means nothing just now.
    pub fn reaction_to(&self, reply: &Reply, terms: &Terms) -> Option<Reaction> {
        let seats = terms.players.len();
        let is_said = self.task == Task::Say;
        let transition = match *reply {
            Reply::Reveal if is_said || self.protocol == Protocol::Writing => Transition::Answer(Response::Said),
            Reply::Submit(ref text) => self.respond(Response::Typed(text.clone()), terms)?,
            Reply::Choose(choice) => self.respond(Response::Chosen(Some(choice)), terms)?,
            Reply::Miss if is_said && self.can_be_stolen(terms) => Transition::Miss(Response::Said),
            Reply::Steal(thief) if thief.is_none_or(|seat| seat < seats && seat != self.ask.seat) => {
                Transition::Steal(thief)
            }
            Reply::Tick(seat) if seat < seats => Transition::Tick(seat),
            Reply::TickAll => Transition::TickAll(seats),
            Reply::Help if self.can_be_helped(terms) => return Some(Reaction::Helps),
            Reply::Skip if self.can_be_skipped(terms) => return Some(Reaction::Skips),
            // The teacher's word ends it at any stage. That is also how bots answer.
            Reply::Judge(correct) => return Some(Reaction::Closes { correct }),
            Reply::Continue if matches!(self.protocol, Protocol::Ticking { .. }) => {
                return Some(Reaction::ClosesOnTheSlates);
            }
            Reply::Continue => return Some(Reaction::Closes { correct: self.is_correct(terms)? }),
            Reply::Stop if self.ask.is_revision() => return Some(Reaction::EndsTheRound),
            _ => return None,
        };
        Some(Reaction::GoesOn { protocol: self.protocol.after(transition)? })
    }

    fn respond(&self, response: Response, terms: &Terms) -> Option<Transition> {
        if !self.task.accepts(&response) {
            return None;
        }
        Some(match self.task.is_met_by(&response, self.card(terms), terms.quiz.rules) {
            Some(false) => self.wrong_answer(response, terms),
            _ => Transition::Answer(response),
        })
    }

    fn wrong_answer(&self, response: Response, terms: &Terms) -> Transition {
        if self.can_be_stolen(terms) { Transition::Miss(response) } else { Transition::Answer(response) }
    }

    /// An open task is for its own team alone.
    fn suits_other_teams(&self, terms: &Terms) -> bool {
        terms.players.len() > 1 && !self.card(terms).answers.is_empty()
    }

    fn can_be_stolen(&self, terms: &Terms) -> bool {
        terms.quiz.steal && self.protocol == Protocol::Asking && self.suits_other_teams(terms)
    }

    fn can_be_helped(&self, terms: &Terms) -> bool {
        terms.quiz.help
            && self.protocol.awaits_a_response()
            && self.task.choices().is_none()
            && self.help != Some(Help::Choices)
            && !self.card(terms).answers.is_empty()
    }

    /// Not once the host has marked it, or another team has had its chance.
    fn can_be_skipped(&self, terms: &Terms) -> bool {
        !self.ask.is_revision()
            && !matches!(self.protocol, Protocol::Missed(_))
            && self.protocol.thief().is_none()
            && self.is_correct(terms).is_none()
    }
}

#[cfg(test)]
mod tests;
