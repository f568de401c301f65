//! Which pupils are behind a team's mark, for the class's record.

use crate::engine::{Answerer, Attempt, CardId, Given, MatchSettings, Question, Seat, Source, Stage, Who, World};
use crate::people::Id;
use crate::words::Answering;

/// One response, which marks one card or several.
struct MarkedResponse<'a> {
    question: &'a Question,
    /// The response came from this device, if from any.
    device: Option<Who>,
    by: Answerer,
    source: Source,
    task: Answering,
    given: Given,
    marks: &'a [(CardId, bool)],
}

impl World {
    /// Returns None unless this seat's answers are being kept.
    fn time_of_an_attempt(&self, seat: Seat) -> Option<i64> {
        if self.is_the_rival(seat) { None } else { self.local_input.now }
    }

    /// On devices, each pupil has the marks of their own response, unless the teacher has overruled their team.
    /// Otherwise the answer is that of the pupil whose turn it was, or else the team's.
    pub(super) fn add_a_teams_attempts(
        &mut self,
        question: &Question,
        seat: Seat,
        correct: bool,
        marks: &[(CardId, bool)],
        settings: &MatchSettings,
    ) {
        let Some(now) = self.time_of_an_attempt(seat) else { return };
        if let Stage::Ticking { poll: Some(poll), .. } = &question.stage
            && poll.has_a_response_from(seat)
        {
            let task = question.task_on_devices(settings).unwrap_or(&question.task).kind();
            for group in poll.groups.iter() {
                let own_card = || vec![(question.subject.card, group.correct)];
                let own_marks = question.task.marks_by_card(&group.response).unwrap_or_else(own_card);
                let is_changed = poll.is_overruled(seat, correct) && group.correct != correct;
                let (marks, correct) = if is_changed { (marks, correct) } else { (&own_marks[..], group.correct) };
                for &who in group.members.iter().filter(|who| who.seat() == seat) {
                    let given = question.given(Some(&group.response), correct, now, settings);
                    let by = settings.answerer(who);
                    self.add(MarkedResponse {
                        question,
                        device: Some(who),
                        by,
                        source: Source::Device,
                        task,
                        given,
                        marks,
                    });
                }
            }
            return;
        }
        // The card calls nobody while the question is on devices.
        let is_called = question.stage.poll().is_none() && [question.asked, question.seat()].contains(&seat);
        let by = match question.speaker_for(seat, &self.turns, settings) {
            Some(member) if is_called => Answerer::Pupil(member.id),
            _ => Answerer::Team(seat),
        };
        let given = match (&question.first_try, question.stage.steal()) {
            (Some(first_try), Some(_)) if seat == question.asked => first_try.clone(),
            _ => question.given(question.stage.last_response(), correct, now, settings),
        };
        let is_on_slates = matches!(question.stage, Stage::Writing(_) | Stage::Ticking { .. });
        let source = if is_on_slates { Source::Slate } else { Source::Called };
        self.add(MarkedResponse { question, device: None, by, source, task: question.task.kind(), given, marks });
    }

    pub(super) fn add_a_pupils_own_attempts(
        &mut self,
        who: Who,
        question: &Question,
        marks: &[(CardId, bool)],
        settings: &MatchSettings,
    ) {
        let Some(now) = self.time_of_an_attempt(who.seat()) else { return };
        let correct = marks.iter().all(|(_, correct)| *correct);
        let given = question.given(question.stage.response(), correct, now, settings);
        let (by, task) = (settings.answerer(who), question.task.kind());
        self.add(MarkedResponse { question, device: Some(who), by, source: Source::Practice, task, given, marks });
    }

    pub(super) fn add_a_games_attempt(&mut self, card: CardId, seat: Seat, correct: bool) {
        let Some(at) = self.time_of_an_attempt(seat) else { return };
        self.attempts.push(Attempt {
            id: Id::of(&[&at, &self.attempts.len(), &seat, &card, &correct]),
            by: Answerer::Team(seat),
            card,
            correct,
            source: Source::Called,
            task: None,
            conjugation: None,
            given: Given { at, ..Given::default() },
        });
    }

    /// What was typed is about the question's own card.
    fn add(&mut self, MarkedResponse { question, device, by, source, task, given, marks }: MarkedResponse) {
        let who = match (by, device) {
            (Answerer::Pupil(pupil), _) => pupil.to_string(),
            (Answerer::Team(seat), Some(Who::Team(_, number) | Who::Pupil(_, number))) => format!("{seat} {number}"),
            (Answerer::Team(seat), None) => seat.to_string(),
        };
        for &(card, correct) in marks {
            let is_own = card == question.subject.card;
            self.attempts.push(Attempt {
                id: Id::of(&[&given.at, &question.key(), &who, &card, &correct]),
                by,
                card,
                correct,
                source,
                task: Some(task),
                conjugation: if is_own { question.subject.conjugation } else { None },
                given: if is_own { given.clone() } else { Given { at: given.at, ..Given::default() } },
            });
        }
    }
}
