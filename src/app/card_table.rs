//! A table of cards: picture, prompt and answer, in the import's preview and in the workshop.

use super::Action;
use crate::scene::{Canvas, Rect, TextStyle};
use crate::words::Card;

pub const ROW: f32 = 52.0;

/// The places of the picture, the prompt and the answer.
pub fn columns(row: Rect) -> [Rect; 3] {
    let mut row = row.inset(12.0, 0.0);
    [row.cut_left(60.0, 12.0), row.cut_left(row.w * 0.52, 10.0), row]
}

/// Draws the panel and its headings. Returns the room for rows, and the track for a scroller.
pub fn open(canvas: &mut Canvas<Action>, mut panel: Rect) -> (Rect, Rect) {
    canvas.panel(panel, 20.0);
    canvas.frame(panel, 20.0, "card-outline", 2.0);
    let mut headings = panel.cut_top(46.0, 0.0);
    canvas.rect(panel.cut_top(2.0, 4.0), 0.0, "card-outline");
    headings.cut_right(32.0, 0.0);
    for (words, place) in canvas
        .pick(["Image", "Question", "Réponse"], ["Picture", "Prompt", "Answer"])
        .into_iter()
        .zip(columns(headings.inset(6.0, 0.0)))
    {
        canvas.text(words, place, TextStyle::sized(18.0).bold().one_line(), "muted");
    }
    let track = panel.cut_right(38.0, 0.0).inset(0.0, 8.0);
    panel.cut_left(6.0, 0.0);
    (panel, track)
}

pub fn draw_row(canvas: &mut Canvas<Action>, row: Rect, card: &Card) {
    let ([picture, prompt, answer], style) = (columns(row), TextStyle::sized(22.0));
    card.picture.iter().for_each(|source| canvas.picture(source, picture.inset(4.0, 6.0)));
    canvas.text(card.prompt.as_deref().unwrap_or_default(), prompt, style, "ink");
    match card.answers.is_empty() {
        true => canvas.text(canvas.tr("open-task"), answer, TextStyle::sized(19.0), "muted"),
        false => canvas.text(&card.answers.join(" / "), answer, style.bold(), "ink"),
    };
    canvas.rect(Rect { y: row.bottom() - 1.0, h: 1.0, ..row.inset(12.0, 0.0) }, 0.0, "disabled");
}

pub fn draw_problem(canvas: &mut Canvas<Action>, area: Rect, message: &str, is_error: bool) {
    let tone = if is_error { "wrong" } else { "warning" };
    canvas.rect(area, 10.0, &*format!("{tone}-tint"));
    let mut inside = area.inset(12.0, 1.0);
    canvas.icon("warning", inside.cut_left(26.0, 10.0).center(), 24.0, tone);
    canvas.text(message, inside, TextStyle::sized(18.0), "ink");
}
