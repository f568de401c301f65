//! The board's sentence builder, over the whole screen.

use super::{Dialog, Message};
use crate::app::parts::{builder_table, resume};
use crate::scene::Button;
use crate::ui::{Pages, View, gap, height};
use crate::words::Band;

/// A row of this height keeps a chunk's meaning readable from the back.
const LOWEST_ROW: f32 = 62.0;
const TALLEST_ROW: f32 = 104.0;

pub fn draw(canvas: &mut View<Message>, bands: &[Band], page: usize) {
    let stage = canvas.stage().inset(gap::TIGHT, gap::TIGHT);
    let mut inside = canvas.bare_dialog(stage.w, stage.h).inset(-gap::USUAL, -gap::TIGHT);
    let mut footer = inside.cut_bottom(height::MEDIUM, 0.0);
    canvas.button_right(&mut footer, Button::accent(canvas.tr("resume")).icon("play"), resume(Message::Dialog(None)));
    let pages = builder_table::pages_of(bands, (inside.h / LOWEST_ROW) as usize);
    let turn = |page| Message::Dialog(Some(Dialog::Table(page)));
    for shown in Pages::new("page", page, 1).draw(canvas, &mut footer, &pages, turn) {
        builder_table::draw(canvas, inside, shown, TALLEST_ROW, |_, _, _| {});
    }
}
