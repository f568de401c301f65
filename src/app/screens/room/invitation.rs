//! How to join, for the back row: a QR code, the address and the code.

use qrcodegen::{QrCode, QrCodeEcc};
use resvg::tiny_skia::{self, PathBuilder};

use super::Message;
use crate::i18n::phrase;
use crate::live::OpenRoom;
use crate::scene::{Button, Color, Rect};
use crate::ui::{View, control, font, gap, height, radius};

/// A camera needs this many blank squares on each side.
const QUIET_ZONE: i32 = 3;

pub fn draw(canvas: &mut View<Message>, panel: Rect, open: &OpenRoom) {
    let networks = &open.networks;
    canvas.panel(panel);
    let mut inside = panel.inset(gap::USUAL, gap::USUAL);
    let ip = open.address.ip();
    if networks.len() > 1
        && let Some(place) = networks.iter().position(|network| *network == ip)
    {
        let middle =
            canvas.carousel(inside.cut_bottom(height::LOW, gap::HAIR), "network", networks, &ip, Message::MoveTo);
        let which = phrase!("room-network", number = place + 1, count = networks.len());
        canvas.chosen_value(middle, which.get(canvas.look.lang));
    }
    let (first, second) = open.room.code.split_at_checked(3).unwrap_or_default();
    let code = phrase!("room-code", code = format!("{first}\u{a0}{second}"));
    let style = font::LARGE.centered().one_line();
    canvas.text(code.get(canvas.look.lang), inside.cut_bottom(height::TALL, 0.0), style.bold(), "ink");
    canvas.text(&open.address.to_string(), inside.cut_bottom(height::TOUCH, gap::HAIR), style, "ink");
    let side = inside.w.min(inside.h);
    draw_a_qr_code(canvas, inside.at_most(side, side), &open.link());
}

/// It leaves the wall as soon as a phone has used it.
pub fn draw_for_the_remote(canvas: &mut View<Message>, link: &str) {
    let mut inside = canvas.dialog(960.0, 520.0, canvas.tr("room-remote"));
    let side = inside.h;
    draw_a_qr_code(canvas, inside.cut_left(side, gap::WIDE), link);
    let cancel = control("cancel", Message::HideTheRemotesKey).main().key("escape");
    canvas.button_right(&mut inside.cut_bottom(height::TOUCH, gap::USUAL), Button::plain(canvas.tr("cancel")), cancel);
    canvas.text(canvas.tr("room-remote-how"), inside, font::HEADING, "ink");
}

/// The code is black on white in every theme, which is what cameras read best.
fn draw_a_qr_code(canvas: &mut View<Message>, area: Rect, text: &str) {
    let Ok(code) = QrCode::encode_text(text, QrCodeEcc::Medium) else { return };
    let step = area.w / (code.size() + 2 * QUIET_ZONE) as f32;
    let edge = |origin: f32, index: i32| origin + (index + QUIET_ZONE) as f32 * step;
    let mut squares = PathBuilder::new();
    for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
        let square =
            tiny_skia::Rect::from_ltrb(edge(area.x, x), edge(area.y, y), edge(area.x, x + 1), edge(area.y, y + 1));
        if code.get_module(x, y)
            && let Some(square) = square
        {
            squares.push_rect(square);
        }
    }
    canvas.rect(area, radius::SMALL, Color([255; 4]));
    canvas.fill(squares.finish(), Color([0, 0, 0, 255]));
}
