//! The report on the class as a whole: its lessons, its commonest mistakes and its hardest words.

use super::{Message, Report};
use crate::app::parts::pupil_page::{percent, tally};
use crate::app::parts::{mistakes, titled_panel};
use crate::i18n::phrase;
use crate::scene::{Align, Rect};
use crate::ui::{View, font, gap, height, icon, radius};

const MOST_DAYS: usize = 10;
const MOST_ROWS_OF_MISTAKES: usize = 3;

impl Report {
    pub(super) fn draw_the_words(&self, canvas: &mut View<Message>, mut area: Rect) {
        let lang = canvas.look.lang;
        let words = titled_panel(canvas, area.cut_right(470.0, gap::WIDE), lang.tr("report-hardest"));
        self.draw_hardest(canvas, words);
        let found = &self.figures.mistakes;
        if !found.is_empty() {
            let rows = found.len().div_ceil(2).min(MOST_ROWS_OF_MISTAKES) as f32;
            let panel = area.cut_bottom(rows * mistakes::ROW + height::LOW + 2.0 * gap::WIDE, gap::WIDE);
            let bars = titled_panel(canvas, panel, lang.tr("report-mistakes"));
            mistakes::draw(canvas, bars, found.len().min(2), found);
        }
        let mut chart = titled_panel(canvas, area, lang.tr("report-progress"));
        if !self.figures.lessons.is_empty() {
            let totals =
                phrase!("report-totals", lessons = self.figures.lessons.len(), words = self.figures.words.len());
            canvas.line_bottom(&mut chart, totals.get(lang), font::SMALL.aligned(Align::End), "muted");
        }
        self.draw_progress(canvas, chart);
    }

    fn draw_progress(&self, canvas: &mut View<Message>, area: Rect) {
        let lang = canvas.look.lang;
        let lessons = &self.figures.lessons[self.figures.lessons.len().saturating_sub(MOST_DAYS)..];
        if lessons.is_empty() {
            canvas.text(lang.tr("report-empty"), area, font::BODY.centered(), "muted");
        }
        let small = font::for_a_name(font::SMALL).centered();
        for (lesson, mut cell) in lessons.iter().zip(area.grid(lessons.len().max(MOST_DAYS / 2), 1, gap::TIGHT)) {
            let date = lesson.date.format(lang.tr("report-short-date")).to_string();
            canvas.line_bottom(&mut cell, &date, small.bold(), "ink");
            let bar = cell.cut_bottom(((cell.h - gap::MARGIN) * lesson.score.share()).max(gap::HAIR), 0.0);
            canvas.rect(bar.inset(gap::HAIR, 0.0), radius::SMALL, "right");
            if bar.h > height::LOW && bar.w > height::TALL {
                let place = bar.inset(gap::TIGHT, gap::TIGHT);
                canvas.text(&tally(lesson.score, lang), place, small.at_the_top(), "on-right");
            }
            canvas.line_bottom(&mut cell, &percent(lesson.score, lang), small.bold(), "ink");
        }
    }

    fn draw_hardest(&self, canvas: &mut View<Message>, mut area: Rect) {
        let missed = self.figures.words.iter().filter(|word| word.score.wrong() > 0);
        for word in missed.take((area.h / height::LOW) as usize) {
            let mut row = area.cut_top(height::LOW, 0.0);
            for (sign, ink, count) in [("check", "right", word.score.right), ("cross", "wrong", word.score.wrong())] {
                let mut tally = row.cut_right(height::TALL, gap::HAIR);
                canvas.icon_left(&mut tally, sign, icon::SMALL, ink);
                canvas.text(&count.to_string(), tally, font::for_a_name(font::BODY).one_line(), ink);
            }
            canvas.text(&word.label, row, font::for_a_name(font::BODY.bold()), "ink");
        }
    }
}
