//! A table of cards: picture, prompt and answer, in the import's preview and in the workshop.

use super::DOT;
use super::card_field::CardField;
use crate::scene::{Canvas, Rect};
use crate::ui::{font, gap, height, radius};
use crate::words::Card;

pub const ROW: f32 = 52.0;

pub fn columns(row: Rect) -> [Rect; 3] {
    let mut row = row.inset(gap::TIGHT, 0.0);
    [row.cut_left(height::MEDIUM, gap::USUAL), row.cut_left(row.w / 2.0, gap::TIGHT), row]
}

/// Draws the panel and its headings. Returns the space for rows, and the track for a scroller.
pub fn open<A>(canvas: &mut Canvas<A>, mut panel: Rect) -> (Rect, Rect) {
    canvas.panel(panel);
    canvas.frame(panel, radius::PANEL, "card-outline", 2.0);
    let headings = panel.cut_top(height::LOW, 0.0);
    canvas.divider(panel.cut_top(0.0, gap::TIGHT));
    let track = panel.cut_right(gap::MARGIN, 0.0).inset(0.0, gap::TIGHT);
    panel.cut_left(gap::TIGHT, 0.0);
    let words = [canvas.tr("picture"), canvas.tr("prompt"), canvas.tr("answer")];
    for (words, place) in words.into_iter().zip(columns(Rect { x: panel.x, w: panel.w, ..headings })) {
        canvas.text(words, Rect { w: place.w + gap::TIGHT, ..place }, font::SMALL.bold().one_line(), "muted");
    }
    (panel, track)
}

pub fn draw_row<A>(canvas: &mut Canvas<A>, row: Rect, card: &Card) {
    draw_in(canvas, row, columns(row), card);
}

/// A card's own wrong choices go under its answer, so that the teacher sees which was taken as right.
pub fn draw_row_with_choices<A>(canvas: &mut Canvas<A>, row: Rect, card: &Card) {
    let [picture, prompt, mut answer] = columns(row);
    if card.verb.is_none() && card.made_of.is_none() && !card.choices.is_empty() {
        let mut place = answer.cut_bottom(row.h * 0.42, 0.0).moved(0.0, -2.0);
        canvas.icon_left(&mut place, "cross", gap::USUAL, "muted");
        canvas.text(&card.choices.join(DOT), place, font::for_a_name(font::SMALL).one_line(), "muted");
    }
    draw_in(canvas, row, [picture, prompt, answer], card);
}

fn draw_in<A>(canvas: &mut Canvas<A>, row: Rect, [picture, prompt, answer]: [Rect; 3], card: &Card) {
    if let Some(source) = &card.picture {
        canvas.picture(source, picture.inset(gap::HAIR, gap::HAIR));
    }
    // What the host has made is whole sentences.
    let style = if card.made_of.is_some() { font::for_a_name(font::SMALL) } else { font::BODY };
    canvas.text(&CardField::Prompt.text_in(card), prompt, style, "ink");
    if card.verb.is_some() {
        canvas.text(canvas.tr("to-conjugate"), answer, font::SMALL, "muted");
    } else if card.answers.is_empty() && card.gaps.is_empty() {
        canvas.text(canvas.tr("open-task"), answer, font::SMALL, "muted");
    } else {
        canvas.text(&CardField::Answer.text_in(card), answer, style.bold(), "ink");
    }
    canvas.rect(row.inset(gap::TIGHT, 0.0).cut_bottom(1.0, 0.0), 0.0, "disabled");
}
