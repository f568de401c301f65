//! Says what is wrong in the files, above a screen that goes on working.

use resvg::tiny_skia::Transform;

use super::Action;

use crate::i18n::{Lang, Phrase, phrase};
use crate::problem::Problem;
use crate::scene::{Button, ButtonStyle, Canvas, Control, Rect, TextStyle};

const ROW: f32 = 72.0;
const MOST_ROWS: usize = 3;

#[derive(PartialEq)]
pub struct Note {
    pub text: Phrase,
    pub is_good_news: bool,
}

pub struct Banner<'a> {
    pub problems: Vec<&'a Problem>,
    pub offers_restart: bool,
    pub note: Option<&'a Note>,
    pub lang: Lang,
}

impl Banner<'_> {
    /// The screen shrinks to fit below, so that the banner covers no control. Returns how, too.
    pub fn above(&self, screen: Canvas<Action>) -> (Canvas<Action>, Transform) {
        if self.problems.is_empty() && !self.offers_restart && self.note.is_none() {
            return (screen, Transform::identity());
        }
        let (mut canvas, stage) = (screen.blank(), screen.stage());
        let rows = self.problems.len().clamp(1, MOST_ROWS);
        let mut area = Rect { h: rows as f32 * ROW + if self.problems.len() > rows { 40.0 } else { 12.0 }, ..stage };
        let scale = 1.0 - area.h / stage.h;
        let fit = Transform::from_row(scale, 0.0, 0.0, scale, stage.w * (1.0 - scale) / 2.0, area.h);
        canvas.scoped(|canvas| {
            canvas.transform(fit);
            canvas.embed(screen.scene, |action| action);
        });
        let (tint, ink, icon) = match self.problems.is_empty() {
            true if self.note.is_some_and(|note| note.is_good_news) => ("right-tint", "right", "check"),
            true => ("warning-tint", "warning", "warning"),
            false => ("wrong-tint", "wrong", "warning"),
        };
        canvas.rect(area, 0.0, tint);
        canvas.rect(area.cut_bottom(4.0, 0.0), 0.0, ink);
        let mut area = area.inset(20.0, 4.0);
        let outdated = phrase!("banner-outdated");
        let note = self.note.filter(|_| self.problems.is_empty());
        let button = match note {
            Some(_) => Some(("OK", Control::new("host-dismiss", Action::DismissNote).single())),
            None => self
                .offers_restart
                .then(|| (self.lang.tr("restart"), Control::new("host-restart", Action::Restart.confirmed()))),
        };
        if let Some((text, control)) = button {
            canvas.button(
                area.cut_right(200.0, 16.0).cut_top(64.0, 0.0).moved(0.0, 2.0),
                Button::new(text, ButtonStyle::Plain).size(22.0),
                control,
            );
        }
        if self.problems.is_empty() {
            canvas.icon(icon, area.cut_left(40.0, 14.0).center(), 34.0, ink);
            canvas.text(note.map_or(&outdated, |note| &note.text).get(self.lang), area, TextStyle::sized(22.0), ink);
        }
        self.list(&mut canvas, area, rows);
        (canvas, fit)
    }

    /// The whole screen, while there is nothing to play yet.
    pub fn fill(&self, mut canvas: Canvas<Action>) -> Canvas<Action> {
        let mut area = canvas.stage().inset(48.0, 32.0);
        super::launcher::home_button(&mut canvas, area.cut_bottom(64.0, 12.0).cut_left(180.0, 0.0));
        if self.problems.is_empty() {
            canvas.scene.background = canvas.color("table");
            canvas.text(self.lang.tr("opening"), area, TextStyle::sized(36.0).centered(), "soft");
            return canvas;
        }
        let title = self.lang.tr("opening-broken");
        let advice = self.lang.tr("opening-mend");
        canvas.text(title, area.cut_top(56.0, 0.0), TextStyle::sized(40.0).bold(), "ink");
        canvas.text(advice, area.cut_top(40.0, 16.0), TextStyle::sized(24.0), "muted");
        let rows = (((area.h - 60.0) / ROW) as usize).min(self.problems.len());
        let panel = Rect { h: rows as f32 * ROW + if self.problems.len() > rows { 60.0 } else { 32.0 }, ..area };
        canvas.rect(panel, 20.0, "wrong-tint");
        self.list(&mut canvas, panel.inset(20.0, 16.0), rows);
        canvas
    }

    fn list(&self, canvas: &mut Canvas<Action>, mut area: Rect, rows: usize) {
        for problem in self.problems.iter().take(rows) {
            let mut row = area.cut_top(ROW, 0.0);
            canvas.icon("warning", row.cut_left(40.0, 14.0).center(), 34.0, "wrong");
            let mut heading = row.cut_top(30.0, 0.0);
            let (written, _) =
                canvas.text(problem.place().get(self.lang), heading, TextStyle::sized(21.0).bold().one_line(), "wrong");
            heading.cut_left(written.width, 20.0);
            canvas.text(problem.excerpt.trim(), heading, TextStyle::sized(19.0).one_line(), "muted");
            canvas.text(problem.message.get(self.lang), row, TextStyle::sized(21.0), "ink");
        }
        if let more @ 1.. = self.problems.len().saturating_sub(rows) {
            let rest = phrase!("banner-more", more);
            canvas.text(
                rest.get(self.lang),
                area.cut_top(28.0, 0.0).inset(54.0, 0.0),
                TextStyle::sized(19.0).bold(),
                "wrong",
            );
        }
    }
}
