//! Which teams are credited with an answer, and for which words.

use std::rc::Rc;

use crate::engine::question::Reaction;
use crate::engine::{Answer, CardId, MatchSettings, Origin, Question, Reply, Seat, Stage, Who, World};

/// The marks with which a question closes.
pub struct Credit {
    pub seats: Vec<(Seat, bool)>,
    /// A card that is not known will come back.
    pub is_known: bool,
}

impl Credit {
    /// The team that was asked gets a mark, and after it the team that tried its missed card.
    pub fn for_the_tries(question: &Question, correct: bool) -> Credit {
        let seats = match question.stage.steal() {
            Some(steal) => vec![(question.asked, false), (steal.thief, correct)],
            None => vec![(question.asked, correct)],
        };
        Credit { seats, is_known: correct }
    }

    /// Each team that answered gets a mark, by whether it is ticked. The card is known if most were right, and its own
    /// team was not wrong.
    pub fn for_the_ticks(question: &Question, settings: &MatchSettings) -> Credit {
        let stage = &question.stage;
        // Without slates, a team that sent nothing and is not ticked has not answered.
        let has_answered = |seat: &Seat| match stage.poll() {
            Some(poll) => settings.quiz.everyone || poll.has_a_response_from(*seat) || stage.is_ticked(*seat),
            None => true,
        };
        let seats = (0..settings.players.len()).filter(has_answered);
        let seats: Vec<_> = seats.map(|seat| (seat, stage.is_ticked(seat))).collect();
        let right = seats.iter().filter(|(_, correct)| *correct).count();
        Credit { is_known: !seats.contains(&(question.asked, false)) && 2 * right > seats.len(), seats }
    }

    /// A mark that the class has been shown counts even if the match stops before the question closes.
    pub fn so_far(question: &Question, settings: &MatchSettings) -> Option<Credit> {
        match (question.reaction_to(&Reply::Continue, settings), &question.stage) {
            (Some(Reaction::Closes { correct }), _) => Some(Credit::for_the_tries(question, correct)),
            (Some(_), _) => question.is_answered_on_devices().then(|| Credit::for_the_ticks(question, settings)),
            (None, Stage::Missed(_) | Stage::Stealing { .. } | Stage::Answered { steal: Some(_), .. }) => {
                Some(Credit { seats: vec![(question.asked, false)], is_known: false })
            }
            (None, _) => None,
        }
    }
}

impl World {
    /// Returns the world with the marks that its open question shows, if it shows any. The game is not told.
    pub(in crate::engine) fn with_its_marks_so_far(&self, settings: &MatchSettings) -> Option<World> {
        let question = self.question.as_ref()?;
        let credit = Credit::so_far(question, settings)?;
        let mut world = self.clone();
        world.credit(question, &credit, settings);
        Some(world)
    }

    /// Records an answer for each team and word, and the attempts behind them.
    pub(super) fn credit(&mut self, question: &Question, credit: &Credit, settings: &MatchSettings) {
        let own_card = question.subject.card;
        let is_revision = matches!(question.origin, Origin::Revision);
        for &(seat, correct) in &credit.seats {
            let marks = match question.stage.steal() {
                Some(steal) if seat == question.asked => steal.first_marks.clone(),
                _ => question.marks_by_card(correct, settings),
            };
            for &(card, correct) in &marks {
                let conjugation = if card == own_card { question.subject.conjugation } else { None };
                self.answers.push(Answer { card, seat, correct, is_revision, conjugation });
            }
            if !is_revision {
                self.add_a_teams_attempts(question, seat, correct, &marks, settings);
            }
        }
        // The teacher's word for one team takes no response away from the others' pupils.
        if let (Stage::Ticking { poll: Some(poll), .. }, false) = (&question.stage, is_revision) {
            let is_left_out = |seat: &Seat| credit.seats.iter().all(|(credited, _)| credited != seat);
            for seat in (0..settings.players.len()).filter(is_left_out).filter(|it| poll.has_a_response_from(*it)) {
                let correct = question.stage.is_ticked(seat);
                self.add_a_teams_attempts(
                    question,
                    seat,
                    correct,
                    &question.marks_by_card(correct, settings),
                    settings,
                );
            }
            for group in poll.groups.iter() {
                for &who in &group.members {
                    let is_ticked = question.stage.is_ticked(who.seat());
                    let correct = if poll.is_overruled(who.seat(), is_ticked) { is_ticked } else { group.correct };
                    Rc::make_mut(&mut self.devices).count_an_answer(who, correct);
                }
            }
        }
        if self.is_the_rival(question.asked) {
            return;
        }
        let marks = question.marks_by_card(credit.is_known || !question.has_an_answer(settings), settings);
        self.review.mark(own_card, question.asked, !marks.contains(&(own_card, false)));
        for (card, correct) in marks.into_iter().filter(|(card, _)| *card != own_card) {
            self.review.mark_within_a_question(card, question.asked, correct);
        }
    }

    /// A pupil's own question counts for that pupil, and for their team.
    pub(super) fn credit_a_pupil(
        &mut self,
        who: Who,
        question: &Question,
        marks: &[(CardId, bool)],
        settings: &MatchSettings,
    ) {
        self.add_a_pupils_own_attempts(who, question, marks, settings);
        Rc::make_mut(&mut self.devices).count_an_answer(who, marks.iter().all(|(_, correct)| *correct));
        for &(card, correct) in marks {
            self.credit_a_team(card, who.seat(), correct);
        }
    }

    /// Records an answer that a game has marked itself. It goes to the team, and to no pupil.
    pub fn record(&mut self, card: CardId, seat: Seat, correct: bool) {
        self.add_a_games_attempt(card, seat, correct);
        self.credit_a_team(card, seat, correct);
    }

    fn credit_a_team(&mut self, card: CardId, seat: Seat, correct: bool) {
        self.answers.push(Answer { card, seat, correct, is_revision: false, conjugation: None });
        if !self.is_the_rival(seat) {
            self.review.mark(card, seat, correct);
        }
    }
}
