//! An open question: a task, which is what is asked, and a stage, which is who answers when.

mod origin;
mod poll;
mod reacting;
mod reply;
mod stage;

use std::collections::BTreeSet;
use std::rc::Rc;

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

pub use origin::{GameRequest, Origin, Skipping};
pub use poll::{Group, Poll};
pub use reacting::Reaction;
pub use reply::Reply;
pub use stage::Stage;

use super::{CardId, Given, MatchSettings, Seat, Speed, TICKS_A_SECOND, Who, ticks};
use crate::people::PupilId;
use crate::scene::Member;
use crate::words::{Answering, Card, Conjugation, Level, Presentation, Random, Response, Task, TaskMaker};

const ROLL_SECONDS: f64 = 0.9;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Question {
    pub origin: Origin,
    /// This seat was asked, though another may be trying now.
    pub asked: Seat,
    pub subject: Subject,
    pub task: Task,
    pub stage: Stage,
    pub help: Option<Help>,
    /// The countdown began at this tick.
    since: u64,
    pub is_late: bool,
    /// The response came this many milliseconds after 1970, if the match is told the time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answered_at: Option<i64>,
    /// These pupils have answered for their seats. Who is absent on the day that the match resumes does not change them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    speakers: Vec<(Seat, PupilId)>,
    /// The seat that was asked gave this, before another tried its card.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_try: Option<Given>,
    /// [`Question::prepare`] conjugates the card, and adds what the board's other cards make right too.
    #[serde(skip)]
    as_asked: Option<Rc<Card>>,
}

/// What chance and the review gave a question when it opened.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Subject {
    pub card: CardId,
    pub conjugation: Option<Conjugation>,
    /// A word that is new to the pupils has no level.
    pub level: Option<Level>,
    /// The same seed gives the same choices and pieces when the task is made again, as after a reload.
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Help {
    FirstLetter = 1,
    Choices = 2,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Countdown {
    pub seconds_left: u64,
    pub seconds: u64,
}

impl Question {
    /// The question is oral, which is all that a bot needs, until it is prepared.
    pub fn new(origin: Origin, asked: Seat, subject: Subject, since: u64) -> Question {
        let stage = Stage::Asking(Default::default());
        Question {
            origin,
            asked,
            subject,
            task: Task::Say,
            stage,
            help: None,
            since,
            is_late: false,
            answered_at: None,
            speakers: Vec::new(),
            first_try: None,
            as_asked: None,
        }
    }

    /// Call this after each change of stage. `turns` are the world's.
    pub fn note_the_response(&mut self, now: Option<i64>, turns: &[usize], settings: &MatchSettings) {
        if self.stage.awaits_a_response() {
            self.answered_at = None;
        } else if now.is_some() && self.answered_at.is_none() {
            self.answered_at = now;
            let seat = self.seat();
            self.speakers.extend(self.speaker_for(seat, turns, settings).map(|member| (seat, member.id)));
        }
    }

    /// Returns the pupil whom the card calls in this team.
    pub fn speaker_for<'a>(&self, seat: Seat, turns: &[usize], settings: &'a MatchSettings) -> Option<&'a Member> {
        let player = &settings.players[seat];
        match self.speakers.iter().find(|(own_seat, _)| *own_seat == seat) {
            Some((_, id)) => player.members.iter().find(|member| member.id == *id),
            None => player.member_for(turns[seat]),
        }
    }

    /// Says what a class's record keeps of this response. An answer that the teacher lets pass has no mistake.
    pub fn given(&self, response: Option<&Response>, correct: bool, now: i64, settings: &MatchSettings) -> Given {
        let at = self.answered_at.unwrap_or(now);
        let Some((response, typed)) = response.and_then(|it| Some((it, self.task.text_of(it)?))) else {
            return Given { at, ..Given::default() };
        };
        let marks = self.task.marks_of(response, self.card(settings), settings.quiz.rules);
        let is_let_pass = correct && marks.iter().any(|mark| !mark.correct);
        let mistake = if is_let_pass { None } else { marks.iter().filter_map(|mark| mark.remark).max() };
        let has_a_card = |chunk: &&String| settings.board.cards.iter().any(|card| card.teaches.as_ref() == Some(chunk));
        let missing = if correct { None } else { self.card(settings).chunk_missing_from(&typed) };
        let chunk = missing.filter(has_a_card).map(|chunk| chunk.as_str().into());
        Given { at, typed: Some(typed.into()), mistake, chunk }
    }

    /// Fits the question to the cards, the options and the devices as they now are. A task that has been answered
    /// stays as it was.
    pub fn prepare(&mut self, settings: &MatchSettings, present: &BTreeSet<Who>) {
        self.look_at_the_board(settings);
        // A card that has lost its answer is left for the teacher to mark.
        if !self.has_an_answer(settings)
            && let Stage::Answered { response, .. } = &mut self.stage
        {
            *response = Response::Said;
        }
        let goes_to_devices = self.has_a_teacher(settings) && self.has_an_answer(settings);
        let has_slates = settings.quiz.everyone && self.suits_other_teams(settings);
        self.stage.fit_the_class(has_slates, goes_to_devices.then_some(present));
        if self.stage.response() == Some(&Response::Said) {
            self.task = Task::Say;
        } else if self.stage.awaits_a_response() {
            let task = self.make_the_task(settings);
            let before = std::mem::replace(&mut self.task, task);
            if before != self.task {
                self.stage.forget_the_task();
            }
            if before.is_dictated() != self.task.is_dictated() {
                self.look_at_the_board(settings);
            }
        }
        self.mark_the_poll(settings);
    }

    fn look_at_the_board(&mut self, settings: &MatchSettings) {
        let presentation = if self.is_by_ear(settings) {
            Presentation::Heard
        } else if self.task.is_dictated() {
            Presentation::Dictated
        } else {
            Presentation::Shown
        };
        let cards = &settings.board.cards;
        let card = &cards[self.subject.card];
        let conjugated = self.subject.conjugation.and_then(|thrown| card.conjugated(thrown));
        self.as_asked = Some(conjugated.as_ref().unwrap_or(card).asked_among(cards, presentation).into());
    }

    /// Returns the task that is wanted, or else the nearest that the card can make.
    fn make_the_task(&self, settings: &MatchSettings) -> Task {
        let card = self.card(settings);
        let mut wanted = card.rules(settings.quiz.rules).answering;
        if wanted == Answering::Oral && settings.is_unattended && self.has_an_answer(settings) {
            wanted = Answering::Mixed;
        }
        let mut ways = wanted.with_its_fallbacks(self.subject.level, self.subject.seed).to_vec();
        if wanted == Answering::Choice && card.is_jumbled() {
            ways.insert(1, Answering::Order);
        }
        if self.is_practice() {
            ways.retain(|way| *way != Answering::Dictation);
        }
        if self.help == Some(Help::Choices) || (self.is_practice() && !card.can_be_typed()) {
            ways.insert(0, Answering::Choice);
        }
        let maker = TaskMaker::new(&settings.board.cards, settings.quiz.rules);
        let make = |way| maker.make(way, self.subject.card, card, &mut Random::seed_from_u64(self.subject.seed));
        match ways.into_iter().find_map(make).unwrap_or(Task::Say) {
            Task::Say if !self.has_a_teacher(settings) && card.can_be_typed() => Task::TYPE,
            task => task,
        }
    }

    fn mark_the_poll(&mut self, settings: &MatchSettings) {
        let (Stage::Ticking { right, poll: Some(poll) }, Some(card)) = (&mut self.stage, &self.as_asked) else {
            return;
        };
        let is_right = |response: &Response| self.task.is_met_by(response, card, settings.quiz.rules) == Some(true);
        poll.mark(right, settings.players.len(), is_right);
    }

    /// The key tells this question from any other, and stays the same through an undo, a reload and a save.
    pub fn key(&self) -> u64 {
        self.subject.seed ^ self.subject.card as u64
    }

    /// Returns the seat that is answering.
    pub fn seat(&self) -> Seat {
        self.stage.steal().map_or(self.asked, |steal| steal.thief)
    }

    /// Returns the card as it is asked.
    pub fn card<'a>(&'a self, settings: &'a MatchSettings) -> &'a Card {
        self.as_asked.as_deref().unwrap_or(&settings.board.cards[self.subject.card])
    }

    /// An open task has no answer.
    pub fn has_an_answer(&self, settings: &MatchSettings) -> bool {
        !self.card(settings).answers.is_empty()
    }

    fn has_a_teacher(&self, settings: &MatchSettings) -> bool {
        !settings.is_unattended && !self.is_practice()
    }

    fn suits_other_teams(&self, settings: &MatchSettings) -> bool {
        settings.players.len() > 1 && self.has_a_teacher(settings) && self.has_an_answer(settings)
    }

    /// The loudspeaker cannot say each pupil's own word, so practice is never heard.
    fn is_practice(&self) -> bool {
        matches!(self.origin, Origin::Practice)
    }

    /// Whether the card's sound stands for its prompt and its picture.
    pub fn is_by_ear(&self, settings: &MatchSettings) -> bool {
        settings.quiz.listen && !self.is_practice() && self.has_an_answer(settings)
    }

    /// Whether the card is said as soon as the question opens.
    pub fn is_heard(&self, settings: &MatchSettings) -> bool {
        self.task.is_dictated() || (settings.quiz.listen && !self.is_practice() && !self.task.has_several_words())
    }

    /// Returns the host's mark, once it has a response that it can mark.
    pub fn is_correct(&self, settings: &MatchSettings) -> Option<bool> {
        self.task.is_met_by(self.stage.response()?, self.card(settings), settings.quiz.rules)
    }

    /// Returns the task that pupils have on their devices, if they have this question.
    pub fn task_on_devices(&self, settings: &MatchSettings) -> Option<&Task> {
        if self.stage.poll().is_none() && !self.is_practice() {
            return None;
        }
        self.task.on_a_device(self.card(settings))
    }

    pub fn is_answered_on_devices(&self) -> bool {
        self.stage.poll().is_some_and(|poll| !poll.responses.is_empty())
    }

    /// Undo takes no pupil's response away. `later` may be another question.
    pub fn keep_the_responses_of(&mut self, later: &Question) {
        let (Some(poll), Some(later_poll)) = (self.stage.poll_mut(), later.stage.poll()) else { return };
        if self.subject.seed == later.subject.seed {
            poll.responses = later_poll.responses.clone();
            if self.task != later.task {
                poll.keep_only_texts();
            }
        }
    }

    pub(super) fn rolling(&self, tick: u64, speed: Speed) -> Option<f32> {
        self.subject.conjugation?;
        let length = ticks(speed.stretch(ROLL_SECONDS));
        let spent = tick.saturating_sub(self.since);
        (spent < length && self.stage.has_just_opened()).then(|| spent as f32 / length as f32)
    }

    pub fn countdown(&self, settings: &MatchSettings, tick: u64) -> Option<Countdown> {
        let length = ticks(settings.quiz.seconds?);
        let seconds_left = length.saturating_sub(tick.saturating_sub(self.since)).div_ceil(TICKS_A_SECOND);
        self.stage.awaits_a_response().then_some(Countdown { seconds_left, seconds: length / TICKS_A_SECOND })
    }

    /// A question that was read from a damaged save may name a seat or a card that the match lacks.
    pub fn is_sound(&self, seats: usize, cards: usize) -> bool {
        self.asked < seats
            && self.subject.card < cards
            && self.task.is_sound(cards)
            && self.stage.is_sound(seats, cards)
    }
}

#[cfg(test)]
mod tests;
