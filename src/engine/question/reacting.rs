//! What a reply does to a question. The teacher, a page, a pupil's own device and the countdown all come through here.

use super::stage::{Steal, Transition};
use super::{Help, Origin, Question, Reply, Skipping, Stage};
use crate::engine::{CardId, MatchSettings, Who};
use crate::words::{Response, Task};

pub enum Reaction {
    GoesOn(Stage),
    Helps(Help),
    Skips,
    Closes { correct: bool },
    ClosesOnTheTicks,
    EndsTheRound,
}

impl Question {
    pub fn takes(&self, reply: &Reply, settings: &MatchSettings) -> bool {
        self.reaction_to(reply, settings).is_some()
    }

    /// Returns None for a reply that means nothing just now.
    pub fn reaction_to(&self, reply: &Reply, settings: &MatchSettings) -> Option<Reaction> {
        let seats = settings.players.len();
        let is_said = self.task == Task::Say;
        let transition = match *reply {
            Reply::Reveal if is_said || self.stage.is_writing() => Transition::Answer(Response::Said),
            Reply::Submit(ref text) => self.respond(Response::Typed(text.clone()), settings)?,
            Reply::Choose(choice) => self.respond(Response::Chosen(Some(choice)), settings)?,
            Reply::Fill(ref texts) => self.respond(Response::Filled(texts.clone()), settings)?,
            Reply::Give(ref response) if !response.is_too_long() => self.respond(response.clone(), settings)?,
            Reply::HandIn => self.respond(Response::Arranged(self.stage.arrangement()?.clone()), settings)?,
            Reply::Pick(pick) => Transition::Arrange(self.task.after_a_pick(self.stage.arrangement()?, pick)?),
            Reply::Miss if is_said && self.can_be_stolen(settings) => Transition::Miss(Response::Said),
            Reply::Steal(None) => Transition::NoSteal,
            Reply::Steal(Some(thief)) if thief < seats && thief != self.asked => {
                Transition::Steal(Steal { thief, first_marks: self.marks_by_card(false, settings) })
            }
            Reply::Tick(seat) if seat < seats => Transition::Tick(seat),
            Reply::TickAll => Transition::TickAll { seats },
            Reply::Help => return self.next_help(settings).map(Reaction::Helps),
            Reply::Skip if self.can_be_skipped(settings) => return Some(Reaction::Skips),
            // The teacher's word ends a question at any stage. That is also how bots answer.
            Reply::Judge(correct) => return Some(Reaction::Closes { correct }),
            Reply::Continue if matches!(self.stage, Stage::Ticking { .. }) => return Some(Reaction::ClosesOnTheTicks),
            Reply::Continue => return Some(Reaction::Closes { correct: self.is_correct(settings)? }),
            Reply::Stop if matches!(self.origin, Origin::Revision) => return Some(Reaction::EndsTheRound),
            _ => return None,
        };
        self.stage.after(transition).map(Reaction::GoesOn)
    }

    /// A team that steals gets a countdown of its own.
    pub fn enter(&mut self, stage: Stage, tick: u64, settings: &MatchSettings) {
        if matches!((&self.stage, &stage), (Stage::Missed(_), Stage::Stealing { .. })) {
            self.since = tick;
            self.is_late = false;
        }
        self.stage = stage;
        self.mark_the_poll(settings);
    }

    /// A written or chosen answer is then missed. One given aloud is still for the teacher to mark.
    pub fn run_out_of_time(&mut self, tick: u64, settings: &MatchSettings) {
        let card = self.card(settings);
        let silence = self.stage.arrangement().map_or(Response::Said, |so_far| self.task.silence(card, so_far));
        // A puzzle may be solved, and only not handed in.
        let is_solved = self.task.is_met_by(&silence, card, settings.quiz.rules) == Some(true);
        if let Some(stage) = self.stage.after(self.transition_for(silence, !is_solved, settings)) {
            self.enter(stage, tick, settings);
            self.is_late = true;
        }
    }

    /// Adds a response to the poll, unless it is late or no page could have sent it.
    pub fn add_to_the_poll(&mut self, who: Who, response: &Response, settings: &MatchSettings) {
        let fits = self.task_on_devices(settings).is_some_and(|task| task.accepts(response)) && !response.is_too_long();
        if fits && let Stage::Writing(Some(poll)) = &mut self.stage {
            poll.add(who, response.clone());
        }
    }

    /// Returns each word's mark, for the seat that has responded. The teacher's `correct` outweighs the host's marks.
    /// Where it is only known that something was wrong, that is held against the question's own card.
    pub fn marks_by_card(&self, correct: bool, settings: &MatchSettings) -> Vec<(CardId, bool)> {
        let marks = match &self.stage {
            _ if correct => self.task.marks_by_card(&self.task.solution(self.card(settings))),
            Stage::Missed(response) | Stage::Answered { response, .. } => self.task.marks_by_card(response),
            _ => None,
        };
        match marks {
            Some(marks) if marks.iter().all(|(_, is_right)| *is_right) == correct => marks,
            _ => vec![(self.subject.card, correct)],
        }
    }

    fn respond(&self, response: Response, settings: &MatchSettings) -> Option<Transition> {
        if !self.task.accepts(&response) {
            return None;
        }
        let is_wrong = self.task.is_met_by(&response, self.card(settings), settings.quiz.rules) == Some(false);
        Some(self.transition_for(response, is_wrong, settings))
    }

    fn transition_for(&self, response: Response, is_wrong: bool, settings: &MatchSettings) -> Transition {
        let is_stolen = is_wrong && self.can_be_stolen(settings) && !self.task.is_given_away_by(&response);
        if is_stolen { Transition::Miss(response) } else { Transition::Answer(response) }
    }

    fn can_be_stolen(&self, settings: &MatchSettings) -> bool {
        settings.quiz.steal && matches!(self.stage, Stage::Asking(_)) && self.suits_other_teams(settings)
    }

    fn next_help(&self, settings: &MatchSettings) -> Option<Help> {
        let can_be_helped = self.stage.awaits_a_response() && self.task.takes_a_hint() && self.has_an_answer(settings);
        match self.help {
            _ if !settings.quiz.help || !can_be_helped => None,
            None => Some(Help::FirstLetter),
            Some(Help::FirstLetter) => Some(Help::Choices),
            Some(Help::Choices) => None,
        }
    }

    /// A card is not skipped once the host has marked it, or another team has had its chance.
    fn can_be_skipped(&self, settings: &MatchSettings) -> bool {
        self.origin.request().is_some_and(|request| request.skipping != Skipping::Never)
            && !matches!(self.stage, Stage::Missed(_))
            && self.stage.steal().is_none()
            && self.is_correct(settings).is_none()
    }
}
