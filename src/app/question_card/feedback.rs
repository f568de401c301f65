//! How the question card shows a mark: always with an icon and words, never by colour alone.

use std::ops::Range;

use super::Action;
use crate::i18n::phrase;
use crate::scene::{Canvas, Point, Rect, TextStyle, path_through, typeset};
use crate::words::{Card, Mark, Remark, is_emoji};

fn role(correct: bool) -> &'static str {
    if correct { "right" } else { "wrong" }
}

fn badge(canvas: &mut Canvas<Action>, center: Point, correct: bool) {
    canvas.circle(center, 24.0, role(correct));
    canvas.icon(if correct { "check" } else { "cross" }, center, 30.0, &*format!("on-{}", role(correct)));
}

/// Text with some of its bytes on a green ground.
pub fn highlighted(canvas: &mut Canvas<Action>, text: &str, bytes: &Range<usize>, area: Rect, style: TextStyle) {
    let (layout, origin) = canvas.text(text, area, style, "ink");
    for part in layout.areas_of(bytes) {
        let ground = part.moved(origin.x, origin.y).inset(-2.0, 0.0);
        canvas.rect(ground, 8.0, "right");
        canvas.scoped(|canvas| {
            canvas.clip(ground);
            canvas.place_text(&layout, area, style, "on-right");
        });
    }
}

/// The right answer, with the card's other answers and its note.
pub fn answer(canvas: &mut Canvas<Action>, area: Rect, card: &Card, mark: Option<&Mark>) {
    canvas.rect(area, 20.0, "right-tint");
    let mut inside = area.inset(22.0, 6.0);
    badge(canvas, inside.cut_left(48.0, 20.0).center(), true);
    if is_emoji(&card.answers[0]) {
        return canvas.picture(&card.answers[0], inside.cut_left(inside.h, 0.0));
    }
    let (shown, pointed_at) = mark.map_or((&card.answers[0], &(0..0)), |mark| (&mark.expected, &mark.in_expected));
    let others = card.answers.iter().filter(|other| *other != shown).map(String::as_str).collect::<Vec<_>>().join(", ");
    let also = (card.answers.len() > 1).then(|| phrase!("question-also", others).get(canvas.look.lang).to_owned());
    let aside: Vec<String> = also.into_iter().chain(card.note.clone()).collect();
    if aside.is_empty() {
        canvas.text(
            canvas.tr("question-right-answer"),
            inside.cut_top(32.0, 0.0),
            TextStyle::sized(20.0).bold(),
            "right",
        );
    } else {
        canvas.text(&aside.join("  ·  "), inside.cut_bottom(42.0, 0.0), TextStyle::sized(24.0), "ink");
    }
    highlighted(canvas, shown, pointed_at, inside, TextStyle::sized(56.0).bold());
}

/// What was typed, with a wavy line under the fault.
pub fn typed(canvas: &mut Canvas<Action>, area: Rect, text: &str, mark: &Mark, style: TextStyle) {
    canvas.frame(area, 16.0, role(mark.correct), 4.0);
    let mut inside = area.inset(16.0, 2.0);
    badge(canvas, inside.cut_right(56.0, 8.0).center(), mark.correct);
    let (layout, origin) = canvas.text(text, inside, style, "ink");
    for part in layout.areas_of(&mark.in_typed) {
        let part = part.moved(origin.x, origin.y);
        let wave: Vec<Point> = (0..=(part.w / 5.0) as usize)
            .map(|step| Point { x: part.x + step as f32 * 5.0, y: part.bottom() - (step % 2 * 5) as f32 })
            .collect();
        canvas.stroke(path_through(&wave, &[], false), if mark.correct { "warning" } else { "wrong" }, 3.0);
    }
}

pub fn remark_and_answer(canvas: &mut Canvas<Action>, mut strip: Rect, card: &Card, typed: &str, mark: &Mark) {
    let title = match mark.remark {
        _ if typed.is_empty() => phrase!("question-remember"),
        remark => remark.map_or(phrase!("question-well-done"), Remark::message),
    };
    let (tone, advice) = match (mark.correct, mark.remark) {
        (true, None) => ("right", None),
        (true, Some(_)) => ("warning", Some(phrase!("question-accepted"))),
        (false, _) => ("wrong", mark.advice()),
    };
    let panel = strip.cut_left(if advice.is_some() || title.english().len() > 16 { 470.0 } else { 300.0 }, 14.0);
    canvas.rect(panel, 20.0, &*format!("{tone}-tint"));
    let mut inside = panel.inset(20.0, 8.0);
    let icon = inside.cut_left(52.0, 16.0).center();
    if tone == "right" {
        canvas.picture("🎉", Rect::around(icon, 52.0, 52.0))
    } else {
        canvas.icon("warning", icon, 50.0, tone)
    }
    if let Some(advice) = advice {
        canvas.text(advice.get(canvas.look.lang), inside.cut_bottom(52.0, 0.0), TextStyle::sized(25.0), "ink");
    }
    canvas.text(title.get(canvas.look.lang), inside, TextStyle::sized(36.0).bold().one_line(), tone);
    answer(canvas, strip, card, Some(mark));
}

/// Whether a choice of this size shows its text whole, and large enough for the back row.
pub fn is_legible_in(answer: &str, width: f32, height: f32) -> bool {
    typeset(answer, TextStyle::sized(24.0).bold(), Some(width - 96.0), None).height <= height - 8.0
}

/// One of the choices. Once answered, `verdict` says whether it is the right one, the wrong one chosen, or neither.
pub fn choice(canvas: &mut Canvas<Action>, cell: Rect, number: &str, answer: &str, verdict: Option<Option<bool>>) {
    let mut inside = cell.inset(16.0, 4.0);
    let corner = inside.cut_left(48.0, 16.0).center();
    match verdict {
        Some(Some(correct)) => {
            canvas.rect(cell, 16.0, &*format!("{}-tint", role(correct)));
            canvas.frame(cell, 16.0, role(correct), 4.0);
            badge(canvas, corner, correct);
        }
        _ => {
            if verdict.is_some() {
                canvas.rect(cell, 16.0, "disabled");
            }
            canvas.circle(corner, 22.0, "disabled");
            canvas.text(number, Rect::around(corner, 40.0, 40.0), TextStyle::sized(26.0).bold().centered(), "muted");
        }
    }
    if is_emoji(answer) {
        return canvas.picture(answer, cell.inset(8.0, 8.0));
    }
    canvas.text(answer, inside, TextStyle::sized(42.0).bold(), if verdict == Some(None) { "muted" } else { "ink" });
}

/// Takes the left of `area` to say how a choice went.
pub fn verdict(canvas: &mut Canvas<Action>, area: &mut Rect, correct: bool, note: Option<&str>) {
    let mut own = area.cut_left(if correct { area.w } else { area.w * 0.58 }, 12.0);
    if let Some(note) = note {
        canvas.text(note, own.cut_bottom(40.0, -6.0), TextStyle::sized(22.0), "ink");
    }
    let words = if correct { phrase!("question-well-done") } else { Remark::Different.message() };
    canvas.text(words.get(canvas.look.lang), own, TextStyle::sized(36.0).bold().one_line(), role(correct));
}
