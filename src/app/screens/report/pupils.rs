//! The report by pupil: who has been asked, who has not, and each one's hard words.

use super::{Message, Report};
use crate::app::parts::DOT;
use crate::app::parts::pupil_page::tally;
use crate::i18n::phrase;
use crate::people::PupilId;
use crate::scene::{Align, Button, Rect};
use crate::store::{Class, History, Score};
use crate::ui::{Pages, View, control, font, gap, height, icon, radius};
use crate::words::folded;

const COLUMNS: usize = 3;
const MOST_WORDS: usize = 3;

pub struct PupilCell {
    id: PupilId,
    name: String,
    has_left: bool,
    score: Score,
    hard_words: String,
}

impl PupilCell {
    /// Those who have not been asked come first, and those who have left come last.
    pub fn all(class: &Class, history: &History) -> Vec<PupilCell> {
        let mut cells = Vec::new();
        for (pupil, name) in class.shown() {
            let hard_words: Vec<String> =
                history.hard_words_of(pupil.id, MOST_WORDS).into_iter().map(|it| it.label).collect();
            cells.push(PupilCell {
                id: pupil.id,
                name: name.whole,
                has_left: !pupil.is_in_the_class(),
                score: history.score_of(pupil.id),
                hard_words: hard_words.join(DOT),
            });
        }
        cells.sort_by_cached_key(|cell| (cell.has_left, cell.score.asked > 0, folded(&cell.name)));
        cells
    }

    fn is_waiting(&self) -> bool {
        !self.has_left && self.score.asked == 0
    }
}

impl Report {
    pub(super) fn draw_pupils(&self, canvas: &mut View<Message>, panel: Rect) {
        let lang = canvas.look.lang;
        let pupils = &self.figures.pupils;
        canvas.panel(panel);
        let mut inside = panel.inset(gap::WIDE, gap::USUAL);
        if pupils.is_empty() {
            canvas.text(lang.tr("report-no-pupils"), inside, font::BODY.centered(), "muted");
            return;
        }
        let mut heading = inside.cut_top(height::LOW, gap::TIGHT);
        let hide = control("hide-names", Message::HideNames(!self.hides_names)).single();
        canvas.button_right(&mut heading, Button::toggle(lang.tr("report-hide-names"), self.hides_names), hide);
        let rows = (inside.h / height::TOUCH) as usize;
        let mut in_order: Vec<&PupilCell> = pupils.iter().collect();
        // In the order of the alphabet, a class would know who is who.
        if self.hides_names {
            in_order.sort_by_key(|pupil| (pupil.has_left, pupil.score.asked, pupil.id));
        }
        let numbered: Vec<_> = (1..).zip(in_order).collect();
        let pages = Pages::new("pupils", self.page, COLUMNS * rows);
        let shown = pages.draw(canvas, &mut heading, &numbered, Message::Page);
        let waiting = pupils.iter().filter(|pupil| pupil.is_waiting()).count();
        let summary = phrase!("report-not-asked", waiting, all = self.class.present().count());
        canvas.text(summary.get(lang), heading, font::HEADING.bold(), "ink");
        for (&(number, pupil), cell) in shown.iter().zip(inside.grid(COLUMNS, rows, gap::HAIR)) {
            self.draw_a_cell(canvas, cell, number, pupil);
        }
    }

    fn draw_a_cell(&self, canvas: &mut View<Message>, cell: Rect, number: usize, pupil: &PupilCell) {
        let lang = canvas.look.lang;
        let name = if self.hides_names { phrase!("report-pupil", number) } else { pupil.name.as_str().into() };
        let open = control(format!("pupil-{number}"), Message::Pupil(Some(pupil.id))).text(name.get(lang));
        let is_pointed_at = canvas.area(cell, open.enabled(!self.hides_names));
        canvas.rect(cell, radius::SMALL, if pupil.is_waiting() { "warning-tint" } else { "background" });
        if is_pointed_at {
            canvas.frame(cell, radius::SMALL, "ink", 2.0);
        }
        let mut row = cell.inset(gap::TIGHT, gap::HAIR);
        if !self.hides_names {
            canvas.icon("next", row.cut_right(icon::SMALL, gap::HAIR).center(), icon::SMALL, "muted");
        }
        let ink = if pupil.has_left { "muted" } else { "ink" };
        let mut top = row.cut_top(row.h / 2.0, 0.0);
        if pupil.score.asked > 0 {
            let style = font::for_a_name(font::SMALL).one_line().aligned(Align::End);
            canvas.text(&tally(pupil.score, lang), top.cut_right(96.0, gap::HAIR), style, ink);
        }
        canvas.text(name.get(lang), top, font::for_a_name(font::BODY.bold()), ink);
        let (details, ink) = match pupil {
            PupilCell { has_left: true, .. } => (lang.tr("pupil-has-left"), "muted"),
            _ if pupil.is_waiting() => (lang.tr("report-not-yet"), "ink"),
            _ => (&*pupil.hard_words, "wrong"),
        };
        canvas.text(details, row, font::for_a_name(font::SMALL), ink);
    }
}
