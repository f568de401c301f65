//! Blank and titled pages, the rules, and a sentence builder.

use crate::app::parts::builder_table;
use crate::app::parts::rules::draw_rule;
use crate::content::LoadedGame;
use crate::engine::{Move, Rule};
use crate::render::Paper;
use crate::scene::{Align, Attention, Canvas, Color, Look, Point, Purpose, Rect, Scene};
use crate::ui::{font, gap, height};
use crate::words::Band;

pub const RULES_A_PAGE: usize = 10;
pub const CHUNKS_A_PAGE: usize = 22;

pub struct Printer<'a> {
    pub game: &'a LoadedGame,
    pub look: Look,
    pub paper: Paper,
}

impl Printer<'_> {
    pub fn blank(&self, is_upright: bool) -> Canvas<Move> {
        let mut canvas = Canvas::new(self.paper.stage(is_upright), self.look.clone(), Attention::default());
        canvas.purpose = Purpose::Print;
        canvas.scene.background = Color([255; 4]);
        canvas
    }

    /// Returns an upright page under the board's title, and the space left on it.
    pub fn titled(&self, kind: &str) -> (Canvas<Move>, Rect) {
        let mut canvas = self.blank(true);
        let mut area = canvas.stage();
        let mut heading = area.cut_top(height::MEDIUM, gap::TIGHT);
        canvas.text(kind, heading.cut_right(200.0, gap::TIGHT), font::HEADING.aligned(Align::End), "muted");
        let LoadedGame { board, manifest, .. } = self.game;
        let title = if board.is_from_a_file() { &board.title } else { manifest.name.get(self.look.lang) };
        canvas.text(title, heading, font::TITLE.bold().one_line(), "ink");
        canvas.rect(area.cut_top(2.0, gap::USUAL), 0.0, "ink");
        (canvas, area)
    }

    pub fn rules(&self, rules: &[Rule]) -> Scene<Move> {
        let (mut canvas, area) = self.titled(self.look.lang.tr("rules"));
        for (rule, row) in rules.iter().zip(area.grid(1, RULES_A_PAGE, gap::TIGHT)) {
            draw_rule(&mut canvas, row, rule);
        }
        canvas.scene
    }

    pub fn table(&self, bands: &[Band]) -> Scene<Move> {
        let (mut canvas, area) = self.titled(self.look.lang.tr("play-table"));
        builder_table::draw(&mut canvas, area, bands, height::TOUCH, |_, _, _| {});
        canvas.scene
    }

    /// Returns one quarter of the page at twice its size, counted row by row from 0. A line shows where to cut.
    pub fn quarter_of(&self, page: &Scene<Move>, quarter: usize) -> Scene<Move> {
        let mut canvas = self.blank(page.size.x < page.size.y);
        let (sheet, white) = (canvas.stage(), canvas.scene.background);
        let corner = Point { x: -sheet.w * (quarter % 2) as f32, y: -sheet.h * (quarter / 2) as f32 };
        canvas.rect(sheet, 0.0, page.background);
        canvas.scoped(|canvas| {
            canvas.zoom(corner, 2.0);
            canvas.embed_still(page.clone());
        });
        canvas.scene.background = white;
        canvas.scene.items.retain(|item| !item.bounds().intersection(sheet).is_empty());
        for item in &mut canvas.scene.items {
            item.clip = Some(item.clip.map_or(sheet, |clip| clip.intersection(sheet)));
        }
        canvas.frame(sheet.inset(-0.5, -0.5), 0.0, "card-outline", 0.6);
        canvas.scene
    }
}
