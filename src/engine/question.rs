//! The question that the host has open, from its prompt to its mark.

use std::collections::BTreeSet;
use std::rc::Rc;

use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use super::world::Answer;
use super::{Data, Move, TICKS_A_SECOND, Terms, World, ticks};
use crate::i18n::{Phrase, phrase};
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
    /// In the quick round after a match, which the game knows nothing of.
    pub fn is_the_hosts_own(&self) -> bool {
        self.then.is_empty()
    }

    /// For when there was no card to ask.
    pub fn walkover(&self) -> Move {
        let arg = Data::record([("correct", Data::Boolean(true)), ("right", Data::list([Data::ordinal(self.seat)]))]);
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
    /// It was missed, and another team may try. If none does, the card goes on to this stage.
    Open(Box<Stage>),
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
    Help,
    /// The answer given aloud was wrong, and is not to be revealed yet.
    Miss,
    /// Which team tries a missed card, if any.
    Steal(Option<usize>),
    /// That seat's slate was right, or was not after all.
    Tick(usize),
    TickAll,
    /// Ends the quick round.
    Stop,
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
            Reply::Help => "help",
            Reply::Miss => "steal",
            Reply::Steal(None) => "no-steal",
            Reply::Steal(Some(seat)) => return format!("steal-{}", seat.saturating_add(1)),
            Reply::Tick(seat) => return format!("tick-{}", seat.saturating_add(1)),
            Reply::TickAll => "tick-all",
            Reply::Stop => "stop",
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
    /// 1 once the first letter shows, and 2 for the choices.
    #[serde(default)]
    pub help: u8,
    /// The tick at which its countdown began.
    #[serde(default)]
    since: u64,
    #[serde(default)]
    pub is_late: bool,
    /// The seat that is trying it after a miss, and the choice that has been ruled out.
    #[serde(default)]
    pub thief: Option<(usize, Option<usize>)>,
    #[serde(default)]
    pub ticked: BTreeSet<usize>,
}

impl Question {
    pub fn open(ask: Ask, card: usize, world: &mut World) -> Question {
        let (shuffle, since, ticked) = (world.deck.random.next_u64(), world.tick, BTreeSet::new());
        Question {
            ask,
            card,
            stage: Stage::Asking,
            choices: None,
            shuffle,
            help: 0,
            since,
            is_late: false,
            thief: None,
            ticked,
        }
    }

    pub fn is_sound(&self, seats: usize) -> bool {
        self.ticked.iter().copied().chain([self.seat()]).all(|seat| seat < seats)
    }

    /// The one that is answering.
    pub fn seat(&self) -> usize {
        self.thief.map_or(self.ask.seat, |(seat, _)| seat)
    }

    pub fn is_for_everyone(&self, terms: &Terms) -> bool {
        terms.is_on("everyone")
            && terms.players.len() > 1
            && !self.card(terms).answers.is_empty()
            && self.thief.is_none()
    }

    pub fn can_be_stolen(&self, terms: &Terms) -> bool {
        let has_an_answer = !self.card(terms).answers.is_empty();
        terms.is_on("steal")
            && terms.players.len() > 1
            && has_an_answer
            && self.thief.is_none()
            && !self.is_for_everyone(terms)
    }

    pub fn can_be_helped(&self, terms: &Terms) -> bool {
        terms.is_on("help")
            && self.stage == Stage::Asking
            && self.choices.is_none()
            && self.help < 2
            && !self.card(terms).answers.is_empty()
    }

    /// The whole seconds left and those in all, while a countdown runs.
    pub fn countdown(&self, terms: &Terms, tick: u64) -> Option<(u64, u64)> {
        let length = ticks(terms.board.host_option(&terms.options, "seconds")?.as_number()?);
        let left = length.saturating_sub(tick.saturating_sub(self.since)).div_ceil(TICKS_A_SECOND);
        (self.stage == Stage::Asking).then_some((left, length / TICKS_A_SECOND))
    }

    /// A typed or chosen answer is then missed. One given aloud is still for the teacher to mark.
    pub fn run_out_of_time(&mut self, terms: &Terms) {
        self.is_late = true;
        self.answer_with(
            terms,
            match self.answering(terms) {
                Answering::Oral if self.can_be_stolen(terms) => Stage::Open(Box::new(Stage::Revealed)),
                Answering::Oral => Stage::Revealed,
                Answering::Typed => Stage::Typed(String::new()),
                Answering::Choice => Stage::Chosen(CHOICES),
            },
        );
    }

    fn answer_with(&mut self, terms: &Terms, stage: Stage) {
        self.stage = stage;
        if self.is_correct(terms) == Some(false) && self.can_be_stolen(terms) {
            self.stage = Stage::Open(Box::new(self.stage.clone()));
        }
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
            let offers_choices = rules.answering == Answering::Choice || self.help > 1;
            self.choices = offers_choices.then(make).flatten();
        }
    }

    pub fn answering(&self, terms: &Terms) -> Answering {
        match self.stage {
            Stage::Asking | Stage::Revealed if self.is_for_everyone(terms) => Answering::Oral,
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
            Reply::Submit(text) => self.answer_with(terms, Stage::Typed(text)),
            Reply::Choose(index) => self.answer_with(terms, Stage::Chosen(index)),
            Reply::Judge(correct) => {
                verdict = Some(correct);
                world.cues.push(Cue::mark(correct));
            }
            Reply::Continue if self.is_for_everyone(terms) && self.stage == Stage::Revealed => {
                return self.close_for_everyone(world, terms);
            }
            Reply::Continue => verdict = self.is_correct(terms),
            Reply::Skip => {
                let other = world.deck.draw_other_than(&terms.board.cards, |card| card == self.card);
                self = Question::open(self.ask, other.unwrap_or(self.card), world);
            }
            Reply::Help => self.help = self.help.saturating_add(1),
            Reply::Miss => self.stage = Stage::Open(Box::new(Stage::Revealed)),
            Reply::Steal(thief) => self.hand_over(thief.filter(|seat| *seat < terms.players.len()), world.tick),
            Reply::Tick(seat) => {
                _ = self.ticked.remove(&seat) || (seat < terms.players.len() && self.ticked.insert(seat))
            }
            Reply::TickAll => self.ticked.extend(0..terms.players.len()),
            Reply::Stop => {
                world.round.clear();
                return None;
            }
        }
        let Some(correct) = verdict else {
            self.prepare(terms);
            world.cues.extend(is_an_answer.then(|| Cue::mark(self.is_correct(terms) == Some(true))));
            world.question = Some(Box::new(self));
            return None;
        };
        let first_try = self.thief.map(|_| (self.ask.seat, false));
        self.close(first_try.into_iter().chain([(self.seat(), correct)]).collect(), correct, world, terms)
    }

    fn hand_over(&mut self, thief: Option<usize>, tick: u64) {
        let Stage::Open(missed) = self.stage.clone() else { return };
        self.stage = *missed;
        if let Some(seat) = thief {
            let ruled_out = if let Stage::Chosen(index) = self.stage { Some(index) } else { None };
            (self.thief, self.stage, self.since, self.is_late) = (Some((seat, ruled_out)), Stage::Asking, tick, false);
        }
    }

    fn close_for_everyone(self, world: &mut World, terms: &Terms) -> Option<Move> {
        let marks = (0..terms.players.len()).map(|seat| (seat, self.ticked.contains(&seat))).collect();
        let correct = self.ticked.contains(&self.ask.seat);
        world.cues.push(Cue::mark(correct));
        self.close(marks, correct && 2 * self.ticked.len() > terms.players.len(), world, terms)
    }

    /// Unless it `is_known`, the card will come back.
    fn close(&self, marks: Vec<(usize, bool)>, is_known: bool, world: &mut World, terms: &Terms) -> Option<Move> {
        let (card, own, is_revision) = (self.card, self.ask.seat, self.ask.is_the_hosts_own());
        let answers = marks.iter().map(|&(seat, correct)| Answer { card, seat, correct, is_revision });
        Rc::make_mut(&mut world.answers).extend(answers);
        world.review.mark(card, own, is_known || self.card(terms).answers.is_empty());
        for seat in self.thief.iter().map(|(seat, _)| *seat).chain([own]) {
            world.turns[seat] = world.turns[seat].wrapping_add(1);
        }
        if is_revision {
            world.round.extend((!is_known).then_some(card));
            Question::go_on_with_the_round(world, (own + 1) % terms.players.len());
            return None;
        }
        let right: Vec<usize> = marks.iter().filter(|(_, correct)| *correct).map(|(seat, _)| *seat).collect();
        let arg = Data::record([
            ("correct", Data::Boolean(right.contains(&own))),
            ("card", Data::ordinal(card)),
            ("stolen_by", self.thief.filter(|_| is_known).map(|(seat, _)| Data::ordinal(seat)).into()),
            ("right", Data::list(right.into_iter().map(Data::ordinal))),
            ("help", (self.help > 0).then_some(Data::Integer(self.help.into())).into()),
            ("late", self.is_late.then_some(Data::Boolean(true)).into()),
        ]);
        Some(Move { name: self.ask.then.clone(), arg })
    }

    pub fn go_on_with_the_round(world: &mut World, seat: usize) {
        let left = world.round.len();
        let label = Some(phrase!("question-round-label", left));
        world.ask = world
            .round
            .pop_front()
            .map(|card| Box::new(Ask { card: Some(card), seat, then: String::new(), label, if_wrong: None }));
    }
}
