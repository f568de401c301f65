//! Before a match: the cards one by one, with their answers.

use super::{Dialog, Edit};
use crate::app::Action;
use crate::app::question_card::{feedback, speaker};
use crate::app::team_list::edit;
use crate::scene::{Button, ButtonStyle, Canvas, Rect, TextStyle};
use crate::words::Card;

/// `shown` are the numbers of the cards in play, and `place` is among them.
pub fn draw(canvas: &mut Canvas<Action>, cards: &[Card], shown: &[usize], place: usize) {
    let place = place.min(shown.len().saturating_sub(1));
    let Some(card) = shown.get(place).and_then(|card| cards.get(*card)) else { return };
    canvas.dim();
    let (lang, panel) = (canvas.look.lang, Rect::around(canvas.stage().center(), 1100.0, 660.0));
    canvas.panel(panel, 28.0);
    let mut inside = panel.inset(34.0, 28.0);
    let mut footer = inside.cut_bottom(70.0, 20.0);
    let go = |id: &str, to: usize| edit(id.into(), Edit::Dialog((to < shown.len()).then_some(Dialog::Discovery(to))));
    let next = if place + 1 < shown.len() { lang.tr("next") } else { lang.tr("done") };
    canvas.button(
        footer.cut_right(240.0, 14.0),
        Button::new(next, ButtonStyle::Accent).icon("arrow-right"),
        go("next", place + 1).main().key("right"),
    );
    let previous = go("previous", place.wrapping_sub(1)).enabled(place > 0).key("pageup");
    canvas.scene.controls.push(go("back", place.wrapping_sub(1)).enabled(place > 0).key("left"));
    canvas.button(footer.cut_right(90.0, 14.0), Button::new("", ButtonStyle::Plain).icon("previous"), previous);
    speaker(canvas, footer.cut_right(190.0, 14.0), card);
    canvas.button(
        footer.cut_left(160.0, 14.0),
        Button::new(lang.tr("close"), ButtonStyle::Quiet),
        edit("close".into(), Edit::Dialog(None)).key("escape"),
    );
    canvas.text(&format!("{} / {}", place + 1, shown.len()), footer, TextStyle::sized(28.0).centered(), "muted");

    if let Some(picture) = &card.picture {
        let frame = inside.cut_left(420.0, 30.0);
        canvas.rect(frame, 20.0, "picture");
        canvas.picture(picture, frame.inset(24.0, 24.0));
    }
    card.note.iter().for_each(|note| {
        _ = canvas.text(note, inside.cut_bottom(90.0, 8.0), TextStyle::sized(30.0).centered(), "muted")
    });
    let (filled, style) = (card.filled_prompt(), TextStyle::sized(96.0).bold().centered());
    if let Some(prompt) = card.prompt.as_ref().filter(|_| filled.is_none() && !card.answers.is_empty()) {
        canvas.text(prompt, inside.cut_bottom(inside.h * 0.36, 0.0), TextStyle::sized(48.0).centered(), "muted");
    }
    let whole = card.answers.first().or(card.prompt.as_ref()).cloned().unwrap_or_default();
    let (french, answer) = filled.unwrap_or((whole, 0..0));
    feedback::highlighted(canvas, &french, &answer, inside, style);
}
