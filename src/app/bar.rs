//! The host bar: what every game has without asking. The rest is one tap further, in its menu.

use super::Action;
use super::menu::Menu;
use super::preferences::Preference;
use crate::engine::{Match, Stage};
use crate::scene::{Canvas, Control, Rect, TextStyle, bar_area};

pub fn draw(canvas: &mut Canvas<Action>, played: &Match, has_sound: bool) {
    let undo = Control::new("host-undo", Action::Undo).key("ctrl-z").enabled(played.can_undo()).single();
    let sound = Control::new("host-sound", Action::Prefer(Preference::Sound(!has_sound))).single();
    let mut buttons = vec![
        ("undo", canvas.tr("undo"), undo),
        ("help", canvas.tr("rules"), Control::new("host-rules", Action::ShowRules).key("f1")),
        if has_sound { ("sound", canvas.tr("sound"), sound) } else { ("mute", canvas.tr("muted"), sound) },
        ("pause", "Menu", Control::new("host-pause", Action::Menu(Some(Menu::Main))).key("escape")),
    ];
    // Not before the answer is out, since correcting shows it.
    if played.question().is_some_and(|question| {
        !matches!(question.stage, Stage::Asking | Stage::Open(_)) || question.card(played.terms()).answers.is_empty()
    }) {
        buttons.insert(
            0,
            (
                "pencil",
                canvas.tr("correct"),
                Control::new("host-correct", Action::Menu(Some(Menu::Correct(Vec::new())))),
            ),
        );
    }
    let (corner, count) = (bar_area(canvas.scene.size), buttons.len());
    // Beside a card it stands upright, in the margin.
    let is_beside_a_card = played.question().is_some() || played.outcome().is_some();
    let height = count as f32 * (corner.h + 6.0) - 6.0;
    let cells = match is_beside_a_card {
        true => Rect::new(corner.right() - 104.0, corner.bottom() - height, 104.0, height).grid(1, count, 6.0),
        false => corner.grid(count, 1, 6.0),
    };
    for ((icon, text, control), mut cell) in buttons.into_iter().zip(cells) {
        let ink = canvas.color("soft").faded(if control.enabled { 1.0 } else { 0.45 });
        let lift = if canvas.area(cell, Control { text: text.into(), ..control }) { 0.2 } else { 0.0 }
            + if is_beside_a_card { 0.1 } else { 0.0 };
        canvas.rect(cell, 12.0, canvas.color("bar").mixed(canvas.color("soft"), lift));
        canvas.text(
            text,
            cell.cut_bottom(28.0, -6.0).inset(2.0, 0.0),
            TextStyle::sized(16.0).centered().one_line(),
            ink,
        );
        canvas.icon(icon, cell.center(), 24.0, ink);
    }
}
