//! The options `persons` and `negative`, as one row of ticks. With no person ticked, the die's six are asked.

use super::options_form::Change;
use crate::board::{Scalar, Values};
use crate::scene::{Button, Rect};
use crate::ui::{View, control, gap};
use crate::words::{SUBJECT_NAMES, name_of, persons_named};

const WIDTH_OF_THE_NEGATIVE: f32 = 120.0;

pub fn draw<M>(canvas: &mut View<M>, mut row: Rect, values: &Values, change: fn(Change) -> M) {
    let narrow = |text, is_on| Button { icon: None, ..Button::toggle(text, is_on) };
    let is_negative = values.get("negative") == Some(&Scalar::Boolean(true));
    let toggle = control("negative", change(Change::to("negative", Some(Scalar::Boolean(!is_negative)))));
    canvas.button_in(row.cut_right(WIDTH_OF_THE_NEGATIVE, gap::USUAL), narrow("ne… pas", is_negative), toggle.single());

    let ticked = persons_named(values.get("persons").and_then(Scalar::as_text).unwrap_or_default()).unwrap_or_default();
    let is_ticked = |name: &str| ticked.iter().any(|person| name_of(*person) == name);
    for (name, cell) in SUBJECT_NAMES.into_iter().zip(row.grid(SUBJECT_NAMES.len(), 1, gap::HAIR)) {
        let names: Vec<&str> = SUBJECT_NAMES.into_iter().filter(|other| is_ticked(other) != (*other == name)).collect();
        let toggle =
            control(format!("person-{name}"), change(Change::to("persons", Some(Scalar::Text(names.join(", "))))));
        canvas.button(cell, narrow(name, is_ticked(name)), toggle.single());
    }
}
