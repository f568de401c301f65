//! One pupil's page.

use super::{Dialog, Message, Report};
use crate::app::parts::pupil_page::{PupilPage, ROW};
use crate::app::parts::{mistakes, titled_panel};
use crate::scene::{Button, Rect};
use crate::ui::{View, control, font, gap, height};

const MOST_HOMEWORK: usize = 4;
const MOST_ROWS_OF_MISTAKES: usize = 2;
/// A panel takes this much height besides its rows.
const FRAME: f32 = height::LOW + gap::TIGHT + 2.0 * gap::USUAL + 1.0;

impl Report {
    pub(super) fn draw_a_pupil(&self, canvas: &mut View<Message>, mut area: Rect, page: &PupilPage) {
        let lang = canvas.look.lang;
        let mut header = area.cut_top(height::MEDIUM, gap::HAIR);
        let back = control("back", Message::Pupil(None)).key("escape");
        canvas.button_right(&mut header, Button::quiet(lang.tr("report-pupils")).icon("previous"), back);
        let print = control("print", Message::PrintThePupil).single();
        canvas.button_right(&mut header, Button::quiet(lang.tr("print")).icon("printer"), print);
        let edit = control("edit", Message::Dialog(Some(Dialog::EditThePupil(0))));
        canvas.button_right(&mut header, Button::quiet(lang.tr("pupil-edit")).icon("pencil"), edit);
        canvas.text(&page.name, header, font::for_a_name(font::TITLE.bold()), "ink");
        canvas.text(&page.totals(lang), area.cut_top(height::LOW, gap::TIGHT), font::BODY.one_line(), "ink");

        let mut right = area.cut_right(area.w * 0.5, gap::WIDE);
        let found = &page.report.mistakes;
        if !found.is_empty() {
            let rows = found.len().div_ceil(2).min(MOST_ROWS_OF_MISTAKES) as f32;
            let panel = right.cut_bottom(rows * mistakes::ROW + FRAME, gap::WIDE);
            let bars = titled_panel(canvas, panel, lang.tr("report-mistakes"));
            mistakes::draw(canvas, bars, found.len().min(2), found);
        }
        let words = titled_panel(canvas, right, lang.tr("pupil-hard-words"));
        page.draw_the_hard_words(canvas, words);
        let rows = page.homework.len().clamp(1, MOST_HOMEWORK) as f32;
        let homework = titled_panel(canvas, area.cut_bottom(rows * ROW + FRAME, gap::WIDE), lang.tr("report-homework"));
        page.draw_the_homework(canvas, homework);
        let chart = titled_panel(canvas, area, lang.tr("pupil-weeks"));
        page.draw_the_weeks(canvas, chart);
    }
}
