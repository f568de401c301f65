//! With `brisk`, the teacher marks an answer that is still hidden. It then shows for a moment while the game goes on.

use super::question_card::feedback;
use super::{Message, Play};
use crate::engine::{Input, Reply, TICKS_A_SECOND};
use crate::scene::Rect;
use crate::ui::{Tone, View, font, gap, icon, radius};
use crate::words::Card;

const SHOWN_FOR: u64 = 4 * TICKS_A_SECOND;

pub struct LastAnswer {
    card: Card,
    correct: bool,
    pub until: u64,
}

impl Play {
    /// What this input is about to mark unseen, if anything.
    pub(super) fn marked_unseen(&self, input: &Input) -> Option<LastAnswer> {
        let played = &self.running.played;
        let (&Input::Reply(Reply::Judge(correct)), Some(question)) = (input, played.question()) else { return None };
        let is_hidden = !question.protocol.shows_the_answer() && !question.card(played.terms()).answers.is_empty();
        is_hidden.then_some(LastAnswer {
            card: question.card(played.terms()).clone(),
            correct,
            until: played.world().tick + SHOWN_FOR,
        })
    }

    pub(super) fn draw_last_answer(&self, canvas: &mut View<Message>) {
        let Some(LastAnswer { ref card, correct, .. }) = self.last_answer else { return };
        // Clear of the side panel, where games keep their buttons.
        let panel = Rect::new(gap::MARGIN, gap::MARGIN, canvas.stage().w - 400.0, 168.0);
        canvas.panel(panel, radius::PANEL);
        canvas.frame(panel, radius::PANEL, Tone::of_a_mark(correct).ink(), gap::TIGHT);
        let mut inside = panel.inset(gap::MARGIN, gap::USUAL);
        feedback::badge(canvas, inside.cut_left(icon::LARGE, gap::WIDE).center(), correct);
        if let Some(picture) = &card.picture {
            canvas.picture(picture, inside.cut_right(inside.h, gap::USUAL));
        }
        let filled = card.filled_prompt().map(|(sentence, _)| sentence);
        canvas.text(&filled.unwrap_or(card.answers.join(" / ")), inside, font::HUGE.bold(), "ink");
    }
}
