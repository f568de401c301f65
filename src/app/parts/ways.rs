//! The ways of answering, all at once and each with its picture, and the slates beside them.

use super::options_form::Change;
use crate::board::{Scalar, Values};
use crate::content::LoadedGame;
use crate::scene::{Button, Rect};
use crate::ui::{View, control, font, gap, height, icon};
use crate::words::Answering;

const COLUMNS: usize = 3;
pub const HEIGHT: f32 = 3.0 * height::MEDIUM + 2.0 * gap::TIGHT;

pub fn are_offered(game: &LoadedGame) -> bool {
    game.uses_cards() && game.honours("answering")
}

fn picture_of(way: Answering) -> &'static str {
    match way {
        Answering::Oral => "🗣️",
        Answering::Typed => "⌨️",
        Answering::Choice => "☑️",
        Answering::Order => "🧩",
        Answering::Sort => "🗂️",
        Answering::Pairs => "🔗",
        Answering::Dictation => "🎧",
        Answering::Build => "🧱",
        Answering::Mixed => "🪜",
    }
}

pub fn draw<M>(canvas: &mut View<M>, area: &mut Rect, game: &LoadedGame, values: &Values, change: fn(Change) -> M) {
    let lang = canvas.look.lang;
    let chosen = values.get("answering").and_then(Scalar::as_text);
    // Only a sentence builder's cards can be built, and they cannot be sorted.
    let left_out = if game.board.prose.builders.is_empty() { Answering::Build } else { Answering::Sort };
    let ways = Answering::NAMED.into_iter().filter(|(_, way)| *way != left_out);
    let mut cells = area.cut_top(HEIGHT, gap::USUAL).grid(COLUMNS, 3, gap::TIGHT);
    let mut tile = |canvas: &mut View<M>, id: String, picture: &str, words: &str, is_on: bool, change: M| {
        let Some(cell) = cells.next() else { return };
        canvas.button(
            cell,
            Button { icon: None, ..Button::toggle("", is_on) },
            control(id, change).text(words).single(),
        );
        let mut inside = cell.inset(gap::TIGHT, gap::HAIR);
        let badge = inside.cut_left(height::LOW, gap::TIGHT).center();
        canvas.circle(badge, height::LOW / 2.0, "selected");
        canvas.picture(picture, Rect::around(badge, icon::MEDIUM, icon::MEDIUM));
        canvas.text(words, inside, font::SMALL.bold(), if is_on { "surface" } else { "ink" });
    };
    for (name, way) in ways {
        let choose = change(Change::to("answering", Some(Scalar::Text(name.into()))));
        tile(canvas, format!("answering-{name}"), picture_of(way), way.label().get(lang), chosen == Some(name), choose);
    }
    if game.honours("everyone") && game.board.is_the_hosts("everyone") {
        let is_on = values.get("everyone") == Some(&Scalar::Boolean(true));
        let toggle = change(Change::to("everyone", Some(Scalar::Boolean(!is_on))));
        tile(canvas, "slates".into(), "✍️", lang.tr("option-everyone"), is_on, toggle);
    }
}
