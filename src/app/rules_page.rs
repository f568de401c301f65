//! The rules of the game being played, a picture and a sentence a line.

use super::Action;
use super::menu::{self, Menu};
use super::stepper::Pages;
use crate::engine::Rule;
use crate::i18n::{Phrase, phrase};
use crate::scene::{Button, ButtonStyle, Canvas, Rect, TextStyle};

const ROW: f32 = 76.0;
/// The title, the button and the margins.
const FRAME: f32 = 214.0;

pub fn draw(canvas: &mut Canvas<Action>, title: &Phrase, rules: &[Rule], page: usize) {
    let size = ((canvas.stage().h - 40.0 - FRAME) / ROW) as usize;
    let heading = phrase!("rules-title") + title.clone();
    let mut inside =
        menu::card(canvas, 1120.0, FRAME + rules.len().min(size) as f32 * ROW, heading.get(canvas.look.lang));
    let mut footer = inside.cut_bottom(72.0, 0.0);
    let done = Button::new(canvas.tr("rules-done"), ButtonStyle::Accent).icon("check");
    canvas.button(footer.cut_right(230.0, 24.0), done, menu::close());
    let turn = |page| Action::Menu(Some(Menu::Rules { title: title.clone(), rules: rules.to_vec(), page }));
    let pages = Pages { name: "page", wanted: page, size, ink: "ink", has_the_wheel: true };
    for rule in pages.draw(canvas, &mut footer, 230.0, rules, turn) {
        draw_rule(canvas, inside.cut_top(ROW - 6.0, 6.0), rule);
    }
    let keys = canvas.tr("rules-keys");
    canvas.text(keys, footer, TextStyle::sized(19.0), "muted");
}

pub fn draw_rule<A>(canvas: &mut Canvas<A>, mut row: Rect, rule: &Rule) {
    let place = row.cut_left(64.0, 20.0);
    match &rule.picture {
        Some(picture) => {
            canvas.rect(Rect::around(place.center(), 64.0, 64.0), 14.0, "picture");
            canvas.picture(picture, place.inset(8.0, 8.0));
        }
        None => canvas.circle(place.center(), 6.0, "muted"),
    }
    canvas.text(rule.text.get(canvas.look.lang), row, TextStyle::sized(27.0), "ink");
}
