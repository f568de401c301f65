//! The option `tenses`, as a tick for each.

use super::options_form::Change;
use crate::board::Scalar;
use crate::scene::{Button, Rect};
use crate::ui::{View, control, gap, height};
use crate::words::Tense;

pub const HEIGHT: f32 = 2.0 * height::LOW + gap::TIGHT;

pub fn draw<M>(canvas: &mut View<M>, area: Rect, value: Option<&Scalar>, change: fn(Change) -> M) {
    let ticked = Tense::list(value.and_then(Scalar::as_text).unwrap_or_default()).unwrap_or_default();

    for (number, ((name, tense), cell)) in (1..).zip(Tense::NAMED.into_iter().zip(area.grid(4, 2, gap::TIGHT))) {
        // The present is ticked only for want of another, and gives way to the first that is chosen.
        let stays = |(_, other): &(&str, Tense)| (value.is_some() && ticked.contains(other)) != (*other == tense);
        let names: Vec<&str> = Tense::NAMED.into_iter().filter(stays).map(|(name, _)| name).collect();
        // With none ticked, the tense is the present.
        let text = if names.is_empty() { Tense::Present.name().into() } else { names.join(", ") };
        let toggle = control(format!("tense-{number}"), change(Change::to("tenses", Some(Scalar::Text(text)))));

        canvas.button_in(cell, Button::toggle(name, ticked.contains(&tense)), toggle.single());
    }
}
