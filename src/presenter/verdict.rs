//! What is said of a response once the answer is out, and how that answer is given.

use super::view::{Answer, Face, TaskView, Verdict};
use super::{Audience, Presenter};
use crate::i18n::{Phrase, phrase};
use crate::words::{Mark, Remark, Response};

const MOST_OTHER_ANSWERS: usize = 6;

impl Presenter<'_> {
    pub(super) fn verdict(&self, task: &TaskView, marks: &[Mark]) -> Option<Verdict> {
        if self.is_open() || self.card.answers.is_empty() {
            return None;
        }
        let correct = self.response().and_then(|given| self.task.is_met_by(given, self.card, self.rules));
        let worst = marks.iter().filter(|mark| mark.remark.is_some()).min_by_key(|mark| mark.correct);
        let is_typed = matches!(task, TaskView::Type { .. });
        let (title, advice) = match (correct, worst.and_then(|mark| mark.remark)) {
            (Some(true), Some(slip)) if is_typed => (slip.message(), Some(phrase!("question-accepted"))),
            (Some(true), _) => (phrase!("question-well-done"), None),
            _ if self.response().is_none_or(Response::is_blank) => (phrase!("question-remember"), None),
            _ => self.what_is_wrong(task, worst.filter(|mark| !mark.correct)),
        };
        let is_on_its_pieces = self.task.has_several_words() || matches!(task, TaskView::Sentences(_));
        let answer = (!is_on_its_pieces).then(|| self.answer(if is_typed { marks.first() } else { None }));
        Some(Verdict { correct, title, advice, answer })
    }

    /// Returns a title, and the rule behind it.
    fn what_is_wrong(&self, task: &TaskView, worst: Option<&Mark>) -> (Phrase, Option<Phrase>) {
        let advice = worst.and_then(Mark::advice);
        match task {
            TaskView::Letters(_) | TaskView::Words(_) => (phrase!("question-wrong-order"), None),
            TaskView::Sentences(_) => (phrase!("question-here-is-the-order"), None),
            TaskView::Build { .. } => (phrase!("question-remember"), None),
            TaskView::Sort(pieces) | TaskView::Pairs(pieces) => {
                let right = pieces.tiles.iter().filter(|tile| tile.mark == Some(true)).count();
                (phrase!("question-right-out-of", right, count = pieces.tiles.len()), None)
            }
            // Each gap has a remark of its own, and these leave no space on the projector.
            TaskView::Fill { .. } if self.audience == Audience::Projector => (phrase!("question-remember"), None),
            TaskView::Fill { .. } => (phrase!("question-remember"), advice),
            TaskView::Say | TaskView::Type { .. } | TaskView::Choose { .. } => {
                (worst.and_then(|mark| mark.remark).unwrap_or(Remark::Different).message(), advice)
            }
        }
    }

    /// Gives the answer that is nearest to what was typed, or else the card's first.
    fn answer(&self, typed: Option<&Mark>) -> Answer {
        let card = self.card;
        let text = typed.map_or(&card.answers[0], |mark| &mark.expected);
        let all: Vec<&str> = card.answers.iter().chain(&card.circumstances.also_right).map(String::as_str).collect();
        let others: Vec<&str> = all.iter().copied().filter(|other| other != text).take(MOST_OTHER_ANSWERS).collect();
        Answer {
            face: Face::of_a_text(text),
            also: (all.len() > 1 && !others.is_empty()).then(|| phrase!("question-also", others = others.join(", "))),
            pointed_at: typed.map(|mark| mark.in_expected.clone()).unwrap_or_default(),
            is_french: !card.is_reversed,
        }
    }
}
