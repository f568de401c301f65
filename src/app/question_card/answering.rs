//! The body of the question card, for each way of answering.

use super::{Asked, FIELD, STRIP, continue_button, feedback, reply, reveal_button};
use crate::app::Action;
use crate::app::keyboard::{self, Keyboard};
use crate::engine::{Reply, Stage};
use crate::scene::{Button, ButtonStyle, Canvas, Control, Field, Rect, TextStyle};
use crate::words::{Choices, is_emoji};

/// The height that long choices leave to the prompt.
const LEAST_PROMPT: f32 = 104.0;

impl Asked<'_> {
    pub(super) fn oral(&self, canvas: &mut Canvas<Action>, mut body: Rect, actions: &mut Rect) {
        let is_open = self.card.answers.is_empty();
        if !is_open && self.question.stage == Stage::Asking {
            let strip = body.cut_bottom(STRIP, 18.0);
            canvas.frame(strip.inset(1.5, 1.5), 20.0, "card-outline", 3.0);
            let mut strip = strip.inset(20.0, 0.0);
            if self.question.can_be_stolen(self.terms) {
                let button = Button::new(canvas.tr("question-miss"), ButtonStyle::Plain).icon("swap").size(26.0);
                canvas.button(
                    strip.cut_right(320.0, 12.0).inset(0.0, 26.0),
                    button,
                    reply("steal", Reply::Miss).key("pageup"),
                );
            }
            let order = match self.question.is_for_everyone(self.terms) {
                true => canvas.tr("question-on-slates"),
                false => canvas.tr("question-aloud"),
            };
            canvas.text(order, strip, TextStyle::sized(30.0).centered(), "muted");
            reveal_button(canvas, actions);
        } else {
            if !is_open {
                feedback::answer(canvas, body.cut_bottom(STRIP, 18.0), self.card, None);
            } else if let Some(note) = &self.card.note {
                canvas.text(note, body.cut_bottom(70.0, 12.0), TextStyle::sized(26.0).centered(), "muted");
            }
            let (right, wrong) = if is_open {
                canvas.pick(("Réussi", "À retravailler"), ("Well done", "Needs work"))
            } else {
                canvas.pick(("Juste", "Faux"), ("Right", "Wrong"))
            };
            let (right_area, wrong_area) =
                (actions.cut_right(200.0, 14.0), actions.cut_right(if is_open { 260.0 } else { 200.0 }, 16.0));
            canvas.button(
                wrong_area,
                Button::new(wrong, ButtonStyle::Wrong).icon("cross"),
                reply("wrong", Reply::Judge(false)).key("pageup"),
            );
            canvas.button(
                right_area,
                Button::new(right, ButtonStyle::Right).icon("check"),
                reply("right", Reply::Judge(true)).main(),
            );
        }
        let beside = self.picture(canvas, body);
        self.prompt(canvas, beside);
    }

    pub(super) fn typed(
        &self,
        canvas: &mut Canvas<Action>,
        mut body: Rect,
        actions: &mut Rect,
        keyboard: Option<Keyboard>,
    ) {
        let keyboard = keyboard.filter(|_| self.question.stage == Stage::Asking);
        let strip = if keyboard.is_some() {
            body.cut_bottom(keyboard::HEIGHT, 10.0).moved(0.0, 6.0)
        } else {
            body.cut_bottom(STRIP, 18.0)
        };
        let mut beside = self.picture(canvas, body);
        let field = if keyboard.is_some() { beside.cut_bottom(72.0, 2.0) } else { beside.cut_bottom(96.0, 12.0) };
        self.prompt(canvas, beside);
        let style = TextStyle::sized(54.0).one_line();
        if let (Stage::Typed(text), Some(mark)) = (&self.question.stage, self.question.mark(self.terms)) {
            feedback::typed(canvas, field, text, &mark, style);
            feedback::remark_and_answer(canvas, strip, self.card, text, &mark);
            let (id, overrule) = if mark.correct {
                ("wrong", canvas.tr("question-refuse"))
            } else {
                ("right", canvas.tr("question-accept"))
            };
            let button = Button::new(overrule, ButtonStyle::Quiet).size(21.0);
            canvas.button(
                actions.cut_left(250.0, 16.0).inset(0.0, 3.0),
                button,
                reply(id, Reply::Judge(!mark.correct)),
            );
            return continue_button(canvas, actions);
        }
        let placeholder = canvas.tr("question-type");
        canvas.field(
            field,
            Field { value: None, placeholder, style: Some(style), sticky: true },
            reply(FIELD, Reply::Submit(String::new())),
        );
        match keyboard {
            Some(keyboard) => keyboard.draw(canvas, strip),
            None => Keyboard::draw_accents(canvas, strip.inset(0.0, 26.0)),
        }
        let text = canvas.attention.fields.get(FIELD).map(|editor| editor.text.clone()).unwrap_or_default();
        let submit = Control { enabled: !text.trim().is_empty(), ..reply("submit", Reply::Submit(text)).main() };
        canvas.button(
            actions.cut_right(230.0, 14.0),
            Button::new(canvas.tr("question-submit"), ButtonStyle::Accent).icon("check"),
            submit,
        );
        let pass = Button::new(canvas.tr("question-pass"), ButtonStyle::Quiet).size(22.0);
        canvas.button(
            actions.cut_right(190.0, 16.0).inset(0.0, 3.0),
            pass,
            reply("pass", Reply::Submit(String::new())).key("pageup"),
        );
    }

    /// Draws the prompt, and returns the place of each choice under it.
    fn over_choices(&self, canvas: &mut Canvas<Action>, mut body: Rect, choices: &Choices) -> Vec<Rect> {
        let (count, gap) = (choices.answers.len(), 14.0);
        let usual = if is_emoji(&choices.answers[0]) { 132.0 } else { 88.0 };
        // Long ones go one under another, and take room from the prompt.
        let is_long = |answer: &String| !feedback::is_legible_in(answer, (body.w - gap) / 2.0, usual);
        let cells = if choices.answers.iter().any(is_long) {
            let height = (count as f32 * 124.0).min(body.h - LEAST_PROMPT);
            body.cut_bottom(height, 10.0).moved(0.0, 6.0).grid(1, count, 10.0).collect()
        } else {
            let rows = count.div_ceil(2);
            body.cut_bottom(rows as f32 * (usual + gap) - gap, 22.0).grid(2, rows, gap).collect()
        };
        let beside = self.picture(canvas, body);
        self.prompt(canvas, beside);
        cells
    }

    pub(super) fn choice_on_slates(
        &self,
        canvas: &mut Canvas<Action>,
        mut body: Rect,
        actions: &mut Rect,
        choices: &Choices,
    ) {
        let order = canvas.tr("question-number-on-slates");
        canvas.text(order, body.cut_bottom(32.0, 8.0), TextStyle::sized(24.0).centered(), "muted");
        for ((number, answer), cell) in (1..).zip(&choices.answers).zip(self.over_choices(canvas, body, choices)) {
            canvas.frame(cell, 16.0, "card-outline", 3.0);
            feedback::choice(canvas, cell, &number.to_string(), answer, None);
        }
        reveal_button(canvas, actions);
    }

    pub(super) fn choice(&self, canvas: &mut Canvas<Action>, body: Rect, actions: &mut Rect, choices: &Choices) {
        let cells = self.over_choices(canvas, body, choices);
        let chosen = if let Stage::Chosen(index) = self.question.stage { Some(index) } else { None };
        for ((index, answer), cell) in choices.answers.iter().enumerate().zip(cells) {
            let number = (index + 1).to_string();
            if chosen.is_none() {
                let control = reply(&format!("choice-{number}"), Reply::Choose(index)).key(&number);
                let enabled = self.question.thief.is_none_or(|(_, ruled_out)| ruled_out != Some(index));
                canvas.button(cell, Button::default(), Control { text: answer.clone(), enabled, ..control });
            }
            let verdict =
                chosen.map(|chosen| (index == choices.right || index == chosen).then_some(index == choices.right));
            feedback::choice(canvas, cell, &number, answer, verdict);
        }
        if let Some(chosen) = chosen {
            continue_button(canvas, actions);
            feedback::verdict(canvas, actions, chosen == choices.right, self.card.note.as_deref());
        }
    }
}
