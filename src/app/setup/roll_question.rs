//! Before a pasted list replaces a class's pupils: who would come, and who would go.

use super::roll::RollChange;
use super::{Dialog, Edit, Roll};
use crate::app::team_list::edit;
use crate::app::{Action, menu};
use crate::i18n::phrase;
use crate::scene::{Align, Button, ButtonStyle, Canvas, TextStyle};

pub fn draw(canvas: &mut Canvas<Action>, change: &RollChange) {
    let lang = canvas.look.lang;
    let mut inside = menu::card(canvas, 980.0, 600.0, lang.tr("roll-title"));
    let answers = [
        (
            Button::new(lang.tr("roll-replace"), ButtonStyle::Plain),
            edit("replace-pupils".into(), Edit::Roll(Roll::Replace(change.list.clone()))),
        ),
        (
            Button::new(lang.tr("roll-add"), ButtonStyle::Plain),
            edit("add-pupils".into(), Edit::Roll(Roll::Join(change.coming.clone()))).enabled(!change.coming.is_empty()),
        ),
        // A stray paste is often followed by a stray Enter.
        (
            Button::new(lang.tr("roll-keep"), ButtonStyle::Accent),
            edit("keep-pupils".into(), Edit::Dialog(Some(Dialog::Class))).main().key("escape"),
        ),
    ];
    for ((button, control), cell) in answers.into_iter().zip(inside.cut_bottom(68.0, 22.0).grid(3, 1, 16.0)) {
        canvas.button(cell, button.size(26.0), control);
    }
    let (going, coming) = (change.going.len(), change.coming.len());
    let sides = [
        (phrase!("roll-leaving", going), &change.going, "wrong"),
        (phrase!("roll-joining", coming), &change.coming, "right"),
    ];
    for ((heading, names, tone), cell) in sides.into_iter().zip(inside.grid(2, 1, 16.0)) {
        canvas.rect(cell, 16.0, &*format!("{tone}-tint"));
        let mut cell = cell.inset(20.0, 12.0);
        canvas.text(heading.get(lang), cell.cut_top(40.0, 6.0), TextStyle::sized(28.0).bold(), tone);
        canvas.text(&names.join(", "), cell, TextStyle { valign: Align::Start, ..TextStyle::sized(24.0) }, "ink");
    }
}
