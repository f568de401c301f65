//! A pupil's page on one sheet, for a parents' evening.

use std::sync::Arc;

use crate::app::parts::pupil_page::{PupilPage, ROW};
use crate::app::parts::{DOT, mistakes};
use crate::app::screen::Done;
use crate::i18n::Lang;
use crate::platform::Platform;
use crate::problem::Problem;
use crate::render::{Paper, pdf};
use crate::scene::{Attention, Canvas, Color, Look, Purpose, Rect, Theme};
use crate::store::pupils_sheet_file;
use crate::ui::{font, gap, height};

const CHART: f32 = 230.0;
const MOST_HOMEWORK: usize = 8;
const MISTAKE_ROWS: usize = 3;

/// Cuts a part with its heading from the top of `area`, and returns the space under the heading.
fn section(canvas: &mut Canvas<()>, area: &mut Rect, title: &str, height: f32) -> Rect {
    canvas.line_top(area, title, font::HEADING.bold(), "ink");
    area.cut_top(height, gap::WIDE)
}

pub fn print(page: &PupilPage, lang: Lang, platform: &Platform) -> Result<Done, Problem> {
    let look = Look { theme: Theme::base(), pictures: Arc::default(), lang };
    let mut canvas: Canvas<()> = Canvas::new(Paper::A4.stage(true), look, Attention::default());
    canvas.purpose = Purpose::Print;
    canvas.scene.background = Color([255; 4]);
    let mut area = canvas.stage().inset(gap::WIDE, gap::TIGHT);
    canvas.text(&page.name, area.cut_top(height::MEDIUM, 0.0), font::for_a_name(font::TITLE.bold()).one_line(), "ink");
    let today = platform.clock.today().format(lang.tr("report-full-date"));
    canvas.line_top(&mut area, &format!("{}{DOT}{today}", page.class), font::BODY, "muted");
    canvas.rect(area.cut_top(2.0, gap::USUAL), 0.0, "ink");
    canvas.text(&page.totals(lang), area.cut_top(height::LOW, gap::USUAL), font::BODY.one_line(), "ink");

    let chart = section(&mut canvas, &mut area, lang.tr("pupil-weeks"), CHART);
    page.draw_the_weeks(&mut canvas, chart);
    let rows = page.homework.len().clamp(1, MOST_HOMEWORK);
    let homework = section(&mut canvas, &mut area, lang.tr("report-homework"), rows as f32 * ROW + 1.0);
    page.draw_the_homework(&mut canvas, homework);
    if !page.report.mistakes.is_empty() {
        let rows = page.report.mistakes.len().div_ceil(2).min(MISTAKE_ROWS);
        let bars = section(&mut canvas, &mut area, lang.tr("report-mistakes"), rows as f32 * mistakes::ROW + 1.0);
        mistakes::draw(&mut canvas, bars, 2, &page.report.mistakes);
    }
    canvas.line_top(&mut area, lang.tr("pupil-hard-words"), font::HEADING.bold(), "ink");
    page.draw_the_hard_words(&mut canvas, area);

    let file = pupils_sheet_file(page.id, &page.name, platform);
    let bytes = pdf([canvas.scene].into_iter(), Paper::A4, &page.name);
    file.put(&bytes.ok_or_else(|| file.problem(lang.tr("print-nothing")))?)?;
    Ok(Done::Written { shown: file.clone(), file })
}
