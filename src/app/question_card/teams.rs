//! The question card when other teams answer too: on their slates, or after a miss.

use super::{Action, Asked, STRIP, continue_button, feedback, reply};
use crate::engine::{Reply, Stage};
use crate::i18n::phrase;
use crate::scene::{Button, ButtonStyle, Canvas, Rect, TextStyle};

impl Asked<'_> {
    /// A button for each of these seats, under a heading, cut from the bottom of `body`.
    fn team_buttons(
        &self,
        canvas: &mut Canvas<Action>,
        body: &mut Rect,
        heading: &str,
        seats: &[usize],
        press: fn(usize) -> Reply,
    ) {
        let rows = seats.len().div_ceil(4);
        let cells = body.cut_bottom(rows as f32 * 76.0 - 10.0, 4.0).grid(seats.len().div_ceil(rows), rows, 10.0);
        canvas.text(heading, body.cut_bottom(38.0, 6.0), TextStyle::sized(26.0).bold(), "ink");
        for (&seat, mut cell) in seats.iter().zip(cells) {
            let (player, is_ticked) = (&self.terms.players[seat], self.question.ticked.contains(&seat));
            let control = reply(&press(seat).control(), press(seat)).key(&(seat + 1).to_string()).single();
            canvas.button(
                cell,
                Button::new("", if is_ticked { ButtonStyle::Right } else { ButtonStyle::Plain }),
                control,
            );
            canvas.pawn(player, cell.cut_left(60.0, 0.0).center(), 48.0);
            let (mark, ink) = (cell.cut_right(44.0, 0.0).center(), if is_ticked { "on-right" } else { "ink" });
            if is_ticked {
                canvas.icon("check", mark, 30.0, ink);
            }
            canvas.text(&player.name, cell, TextStyle::sized(26.0).bold().one_line(), ink);
        }
    }

    pub(super) fn slates(&self, canvas: &mut Canvas<Action>, mut body: Rect, actions: &mut Rect) {
        let seats: Vec<usize> = (0..self.terms.players.len()).collect();
        self.team_buttons(canvas, &mut body, canvas.tr("question-who-is-right"), &seats, Reply::Tick);
        let mut strip = body.cut_bottom(STRIP, 12.0);
        if let Some(choices) = &self.question.choices {
            let number = strip.cut_left(STRIP, 12.0);
            canvas.rect(number, 20.0, "right");
            canvas.text(&(choices.right + 1).to_string(), number, TextStyle::sized(80.0).bold().centered(), "on-right");
        }
        feedback::answer(canvas, strip, self.card, None);
        let beside = self.picture(canvas, body);
        self.prompt(canvas, beside);
        if !self.question.ticked.is_empty() {
            return continue_button(canvas, actions);
        }
        // As on any oral card, the main button says "right".
        let all = Button::new(canvas.tr("question-all"), ButtonStyle::Right).icon("check");
        canvas.button(actions.cut_right(200.0, 14.0), all, reply("tick-all", Reply::TickAll).main());
        let none = Button::new(canvas.tr("speed-none"), ButtonStyle::Wrong).icon("cross");
        canvas.button(actions.cut_right(200.0, 16.0), none, reply("continue", Reply::Continue));
    }

    pub(super) fn offer_to_steal(&self, canvas: &mut Canvas<Action>, mut body: Rect, mut actions: Rect) {
        let heading = match &self.question.stage {
            Stage::Open(missed)
                if let Stage::Typed(text) = &**missed
                    && !text.is_empty() =>
            {
                phrase!("question-not-that", text = format!("{text:.40}"))
            }
            _ => phrase!("question-missed"),
        };
        let others: Vec<usize> = (0..self.terms.players.len()).filter(|seat| *seat != self.question.ask.seat).collect();
        if !others.is_empty() {
            self.team_buttons(canvas, &mut body, heading.get(canvas.look.lang), &others, |seat| {
                Reply::Steal(Some(seat))
            });
        }
        let beside = self.picture(canvas, body);
        self.prompt(canvas, beside);
        let nobody = Button::new(canvas.tr("question-no-steal"), ButtonStyle::Accent).icon("eye");
        canvas.button(actions.cut_right(460.0, 0.0), nobody, reply("no-steal", Reply::Steal(None)).main());
    }
}
