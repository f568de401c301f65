//! The pause menu, and its question before a match is given up.

use super::Action;
use super::play::Menu;
use crate::scene::{Button, ButtonStyle, Canvas, Control, Rect, TextStyle};

pub fn draw(canvas: &mut Canvas<Action>, menu: &Menu) {
    let resume = Control::new("host-resume", Action::Menu(None)).main().key("escape");
    let confirm = |id: &str, action: Action| Control::new(id, Action::Menu(Some(Menu::Confirm(Box::new(action)))));
    let plain = |french, english| Button::new(canvas.pick(french, english), ButtonStyle::Plain).size(26.0);
    let (title, buttons) = match menu {
        Menu::Paused => (
            "Pause",
            vec![
                (Button::new(canvas.pick("Reprendre", "Resume"), ButtonStyle::Accent).icon("play"), resume),
                (plain("Recommencer", "Restart"), confirm("host-again", Action::Restart)),
                (plain("Équipes et options", "Teams and options"), confirm("host-setup", Action::OpenSetup)),
            ],
        ),
        Menu::Confirm(action) => (
            canvas.pick("Abandonner cette partie ?", "Give up this match?"),
            vec![
                (Button::new(canvas.pick("Non, continuer", "No, go on"), ButtonStyle::Accent), resume),
                (plain("Oui, abandonner", "Yes, give it up"), Control::new("host-confirm", Action::clone(action))),
            ],
        ),
    };
    canvas.dim();
    let card = Rect::around(canvas.stage().center(), 560.0, 132.0 + buttons.len() as f32 * 88.0);
    canvas.panel(card, 28.0);
    let mut inside = card.inset(34.0, 28.0);
    canvas.text(title, inside.cut_top(64.0, 20.0), TextStyle::sized(40.0).bold().centered().one_line(), "ink");
    for (button, control) in buttons {
        canvas.button(inside.cut_top(72.0, 16.0), button, control);
    }
}
