//! The rules of a game, a picture and a sentence a line.

use super::card_face::framed_picture;
use super::resume;
use crate::content::LoadedGame;
use crate::engine::{MatchSettings, Rule};
use crate::i18n::{Phrase, phrase};
use crate::problem::Problem;
use crate::scene::{Button, Canvas, Rect};
use crate::ui::{Pages, View, font, gap, height};

const ROW: f32 = height::TALL + gap::HAIR;
const UPRIGHT_ROW: f32 = 138.0;
/// The title, the button and the margins take this height.
const FRAME: f32 = 208.0;

#[derive(Clone)]
pub struct Rules {
    game: Phrase,
    rules: Vec<Rule>,
    page: usize,
}

impl Rules {
    pub fn of(game: &LoadedGame, settings: &MatchSettings) -> Result<Rules, Problem> {
        Ok(Rules { game: game.manifest.name.clone(), rules: game.script(settings)?.rules_page()?, page: 0 })
    }

    /// `show` is given another page, or none to close them.
    pub fn draw<M>(&self, canvas: &mut View<M>, show: impl Fn(Option<Rules>) -> M) {
        let row = if canvas.is_upright() { UPRIGHT_ROW } else { ROW };
        let size = ((canvas.stage().h - gap::MARGIN - FRAME) / row) as usize;
        let title = phrase!("rules-title") + self.game.clone();
        let mut inside =
            canvas.dialog(1120.0, FRAME + self.rules.len().min(size) as f32 * row, title.get(canvas.look.lang));
        let has_no_space = canvas.is_upright() && self.rules.len() > size;
        let done = Button::accent(if has_no_space { "" } else { canvas.tr("rules-done") }).icon("check");
        let mut footer = inside.cut_bottom(height::TALL, 0.0);
        canvas.button_right(&mut footer, done, resume(show(None)).text(canvas.tr("rules-done")));
        let pages = Pages::new("page", self.page, size);
        for rule in pages.draw(canvas, &mut footer, &self.rules, |page| show(Some(Rules { page, ..self.clone() }))) {
            draw_rule(canvas, inside.cut_top(row - gap::HAIR, gap::HAIR), rule);
        }
        if !canvas.is_upright() {
            canvas.text(canvas.tr("rules-keys"), footer, font::SMALL, "muted");
        }
    }
}

pub fn draw_rule<A>(canvas: &mut Canvas<A>, mut row: Rect, rule: &Rule) {
    let place = Rect::around(row.cut_left(height::TOUCH, gap::USUAL).center(), height::TOUCH, height::TOUCH);
    match &rule.picture {
        Some(picture) => framed_picture(canvas, place, picture),
        None => canvas.circle(place.center(), gap::TIGHT, "muted"),
    }
    let style = canvas.text_style(if canvas.is_upright() { font::BODY.size } else { font::HEADING.size });
    canvas.text(rule.text.get(canvas.look.lang), row, style, "ink");
}
