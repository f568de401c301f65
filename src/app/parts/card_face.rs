//! A card as the class sees it: its instruction, its picture, and its answer picked out in a sentence.

use std::ops::Range;

use crate::board::Board;
use crate::i18n::Lang;
use crate::scene::{Canvas, Rect, TextStyle};
use crate::ui::{gap, radius};
use crate::words::Card;

/// A picture alone needs some question, even where the board gives none.
pub fn instruction_for<'a>(card: &'a Card, board: &'a Board, lang: Lang) -> Option<&'a str> {
    let usual =
        if card.answers.is_empty() { lang.tr("question-what-do-you-see") } else { lang.tr("question-what-is-this") };
    card.instruction.as_deref().or(board.instruction.as_deref()).or(card.prompt.is_none().then_some(usual))
}

pub fn framed_picture<A>(canvas: &mut Canvas<A>, frame: Rect, picture: &str) {
    let margin = (frame.h / 8.0).min(gap::USUAL);
    canvas.rect(frame, radius::BOX, "picture");
    canvas.picture(picture, frame.inset(margin, margin));
}

/// Text with some of its bytes on a green ground.
pub fn highlighted<A>(canvas: &mut Canvas<A>, text: &str, parts: &[Range<usize>], area: Rect, style: TextStyle) {
    let (layout, origin) = canvas.text(text, area, style, "ink");
    for part in parts.iter().flat_map(|bytes| layout.areas_of(bytes)) {
        let ground = part.moved(origin.x, origin.y).inset(-2.0, 0.0);
        canvas.rect(ground, radius::SMALL, "right");
        canvas.scoped(|canvas| {
            canvas.clip(ground);
            canvas.place_text(&layout, area, style, "on-right");
        });
    }
}
