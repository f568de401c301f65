//! The on-screen keyboard, for an interactive whiteboard. Any field being edited has a button that opens it.

use super::preferences::Preference;
use super::{Action, App};
use crate::scene::{Button, ButtonStyle, Canvas, Control, ControlKind, Rect, keyboard_button};

pub const HEIGHT: f32 = 4.0 * (64.0 + GAP) - GAP;
const GAP: f32 = 6.0;
const COLUMNS: usize = 13;
const ACCENTS: &str = "éèêëàâçîïôùûœ";
const DIGITS: &str = "1234567890+/:";

#[derive(Clone, Debug, PartialEq)]
pub enum Stroke {
    Text(String),
    Key(&'static str),
    Shift,
    Digits,
    Show(bool),
}

#[derive(Clone, Copy, Default)]
pub struct Keyboard {
    /// For the next letter only.
    is_shifted: bool,
    /// In place of the accented letters.
    has_digits: bool,
}

impl App {
    pub(super) fn strike(&mut self, stroke: Stroke) {
        match stroke {
            Stroke::Text(text) => {
                self.keyboard.is_shifted = false;
                self.type_text(&text);
            }
            Stroke::Key(name) => self.key_down(name, false),
            Stroke::Shift => self.keyboard.is_shifted ^= true,
            Stroke::Digits => self.keyboard.has_digits ^= true,
            Stroke::Show(is_shown) => self.prefer(&Preference::Keyboard(is_shown)),
        }
    }
}

fn control(name: &str, stroke: Stroke) -> Control<Action> {
    Control::new(format!("keyboard-{name}"), Action::Keyboard(stroke))
}

/// These are for a finger, so the focus passes them by.
pub fn is_for_touch(control: &Control<Action>) -> bool {
    matches!(control.action, Action::Keyboard(_)) && control.id.starts_with("keyboard-")
}

impl Keyboard {
    fn letters(self, canvas: &mut Canvas<Action>, letters: &str, cells: impl Iterator<Item = Rect>) {
        for (letter, cell) in letters.chars().zip(cells) {
            let text = if self.is_shifted { letter.to_uppercase().to_string() } else { letter.into() };
            let id = format!("{}-{letter}", if ACCENTS.contains(letter) { "accent" } else { "keyboard" });
            canvas.button(
                cell,
                Button::new(&text, ButtonStyle::Quiet).size(36.0),
                Control::new(id, Action::Keyboard(Stroke::Text(text.clone()))),
            );
        }
    }

    /// The row that a real keyboard may lack.
    pub fn draw_accents(canvas: &mut Canvas<Action>, area: Rect) {
        Keyboard::default().letters(canvas, ACCENTS, area.grid(COLUMNS, 1, GAP));
    }

    pub fn draw(self, canvas: &mut Canvas<Action>, area: Rect) {
        let cells: Vec<Rect> = area.grid(COLUMNS, 4, GAP).collect();
        let from = |row: usize, column: usize| cells[row * COLUMNS + column..].iter().copied();
        let span =
            |row: usize, first: usize, last: usize| cells[row * COLUMNS + first].union(cells[row * COLUMNS + last]);
        let (second, third, fourth) =
            canvas.pick(("azertyuiop-", "qsdfghjklm’", "wxcvbn"), ("qwertyuiop-", "asdfghjkl’m", "zxcvbn"));
        self.letters(canvas, if self.has_digits { DIGITS } else { ACCENTS }, from(0, 0));
        self.letters(canvas, second, from(1, 0));
        self.letters(canvas, third, from(2, 0));
        self.letters(canvas, fourth, from(3, 1));

        let style = |is_on: bool| if is_on { ButtonStyle::Chosen } else { ButtonStyle::Quiet };
        let icon = |name, is_on| Button::new("", style(is_on)).icon(name).size(30.0);
        canvas.button(span(1, 11, 12), icon("backspace", false), control("backspace", Stroke::Key("backspace")));
        canvas.button(span(2, 11, 12), icon("enter", false), control("enter", Stroke::Key("enter")));
        canvas.button(span(3, 0, 0), icon("shift", self.is_shifted), control("shift", Stroke::Shift).single());
        let space = Button::new(canvas.tr("keyboard-space"), ButtonStyle::Quiet);
        canvas.button(span(3, 7, 11), space, control("space", Stroke::Text(" ".into())));
        canvas.button(
            span(3, 12, 12),
            Button::new("123", style(self.has_digits)),
            control("digits", Stroke::Digits).single(),
        );
    }
}

/// Puts its button on the field being edited and, when it is `shown`, docks it clear of that field.
/// The question card, whose field is sticky, makes room for it instead.
pub fn offer(canvas: &mut Canvas<Action>, shown: Option<Keyboard>) {
    let edited = canvas.scene.enabled_controls().find(|control| Some(&control.id) == canvas.attention.editing.as_ref());
    let Some((Some(field), ControlKind::Field { sticky, .. })) = edited.map(|field| (field.area, field.kind.clone()))
    else {
        return;
    };
    let button = keyboard_button(field);
    let is_pointed_at = canvas.area(button, control("show", Stroke::Show(shown.is_none())).single());
    if is_pointed_at || shown.is_some() {
        canvas.rect(button.inset(6.0, (button.h - button.w).max(0.0) / 2.0 + 6.0), 10.0, "selected");
    }
    canvas.icon("keyboard", button.center(), button.w * 0.5, "muted");
    if let Some(keyboard) = shown.filter(|_| !sticky) {
        let (stage, height) = (canvas.stage(), HEIGHT + 28.0);
        let top = if field.bottom() < stage.h - height - 12.0 { stage.h - height - 8.0 } else { 8.0 };
        let dock = Rect::new(stage.center().x - 480.0, top, 960.0, height);
        canvas.rect(dock, 22.0, "bar");
        canvas.frame(dock, 22.0, "soft", 2.0);
        // A tap between two keys must neither reach the screen below nor leave the field.
        canvas.area(dock, control("dock", Stroke::Text(String::new())).enabled(false));
        keyboard.draw(canvas, dock.inset(14.0, 14.0));
    }
}
