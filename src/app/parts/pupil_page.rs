//! The parts of a pupil's page, which the report and its printed sheet lay out each in their own way.

use chrono::{NaiveDate, TimeDelta};

use super::DOT;
use crate::i18n::{Lang, phrase};
use crate::people::PupilId;
use crate::scene::{Align, Canvas, Rect};
use crate::store::{Class, HardWord, History, PupilReport, Score};
use crate::ui::{font, gap, icon};

const MOST_WEEKS: i64 = 52;
/// A short record does not get bars as wide as the page.
const FEWEST_COLUMNS: usize = 6;
const MOST_HARD_WORDS: usize = 30;
const MOST_WRITTEN: usize = 2;
const WIDTH_OF_A_DATE: f32 = 64.0;
const WIDTH_OF_A_TALLY: f32 = 96.0;
pub const ROW: f32 = 36.0;

#[derive(Clone)]
pub struct PupilPage {
    pub id: PupilId,
    pub name: String,
    pub class: String,
    pub report: PupilReport,
    pub hard_words: Vec<HardWord>,
    /// The latest homework is first. One that the pupil has not handed in has no score.
    pub homework: Vec<(NaiveDate, String, Option<Score>)>,
}

pub fn tally(score: Score, lang: Lang) -> String {
    phrase!("end-tally", right = score.right, asked = score.asked).get(lang).into()
}

pub fn percent(score: Score, lang: Lang) -> String {
    format!("{}{}", score.percent(), lang.tr("report-percent-sign"))
}

pub fn short_date(date: NaiveDate, lang: Lang) -> String {
    date.format(lang.tr("report-short-date")).to_string()
}

impl PupilPage {
    pub fn of(id: PupilId, class: &Class, history: &History) -> PupilPage {
        let report = history.report_on(id);
        let done = report.homework.iter().map(|(_, title, date, score)| (*date, title.clone(), Some(*score)));
        let mut homework: Vec<_> = done.collect();
        if let Some(pupil) = class.pupil(id) {
            let is_missing = |wanted| report.homework.iter().all(|(own, ..)| *own != wanted);
            let mut missing = history.assignments();
            missing.retain(|assignment| pupil.owes_homework_of(assignment.date) && is_missing(assignment.id));
            let missing = missing.into_iter();
            homework.extend(missing.map(|assignment| (assignment.date, assignment.title, None)));
        }
        homework.sort_by_key(|(date, ..)| std::cmp::Reverse(*date));
        let hard_words = history.hard_words_of(id, MOST_HARD_WORDS);
        PupilPage { id, name: class.whole_name(id), class: class.name.clone(), report, hard_words, homework }
    }

    pub fn totals(&self, lang: Lang) -> String {
        let PupilReport { in_class, at_home, .. } = self.report;
        let figure = |score: Score| format!("{} ({})", tally(score, lang), percent(score, lang));
        let mut parts = Vec::new();
        if in_class.asked > 0 {
            parts.push(phrase!("pupil-in-class", score = figure(in_class)).get(lang).to_owned());
        }
        if at_home.asked > 0 {
            parts.push(phrase!("pupil-at-home", score = figure(at_home)).get(lang).to_owned());
        }
        if parts.is_empty() { lang.tr("report-not-yet").into() } else { parts.join(DOT) }
    }

    /// A bar is as tall as its week had questions, and its dark part is the right answers.
    pub fn draw_the_weeks<A>(&self, canvas: &mut Canvas<A>, mut area: Rect) {
        let lang = canvas.look.lang;
        let weeks = &self.report.weeks;
        let (Some((first, _)), Some((last, _))) = (weeks.first_key_value(), weeks.last_key_value()) else {
            return draw_nothing(canvas, area, lang.tr("report-not-yet"));
        };
        let count = ((*last - *first).num_weeks() + 1).min(MOST_WEEKS);
        let mondays: Vec<NaiveDate> = (0..count).rev().map(|back| *last - TimeDelta::weeks(back)).collect();
        let most = mondays.iter().filter_map(|monday| weeks.get(monday)).map(|it| it.asked).max().unwrap_or(1) as f32;
        let dates = area.cut_bottom(font::SMALL.line_height(), gap::HAIR);
        canvas.divider(area.cut_bottom(2.0, 0.0));
        let width = area.w / mondays.len().max(FEWEST_COLUMNS) as f32;
        let dates_apart = (WIDTH_OF_A_DATE / width).ceil() as usize;
        let small = font::for_a_name(font::SMALL).one_line();
        for (place, monday) in mondays.iter().enumerate() {
            let mut cell = Rect { x: area.x + place as f32 * width, w: width, ..area };
            let date = Rect { x: cell.x, w: width.max(WIDTH_OF_A_DATE), ..dates };
            if place % dates_apart == 0 && date.right() <= area.right() + 1.0 {
                let style = if dates_apart == 1 { small.centered() } else { small };
                canvas.text(&short_date(*monday, lang), date, style, "muted");
            }
            let Some(score) = weeks.get(monday) else { continue };
            let tallest = cell.h - font::SMALL.line_height() - gap::HAIR;
            let bar = cell.cut_bottom((tallest * score.asked as f32 / most).max(gap::HAIR), 0.0);
            let mut bar = bar.inset((width * 0.16).max(1.0), 0.0);
            canvas.rect(bar, 0.0, "wrong-tint");
            canvas.frame(bar, 0.0, "wrong", 1.0);
            canvas.rect(bar.cut_bottom(bar.h * score.share(), 0.0).inset(-0.5, 0.0), 0.0, "right");
            if dates_apart == 1 {
                canvas.line_bottom(&mut cell, &tally(*score, lang), small.bold().centered(), "ink");
            } else if score.asked as f32 == most && weeks.values().filter(|it| it.asked == score.asked).count() == 1 {
                let above =
                    Rect::around(cell.cut_bottom(font::SMALL.line_height(), 0.0).center(), WIDTH_OF_A_TALLY, dates.h);
                canvas.text(&tally(*score, lang), above, small.bold().centered(), "ink");
            }
        }
    }

    pub fn draw_the_hard_words<A>(&self, canvas: &mut Canvas<A>, mut area: Rect) {
        let lang = canvas.look.lang;
        if self.hard_words.is_empty() {
            return draw_nothing(canvas, area, lang.tr("pupil-no-hard-words"));
        }
        for word in self.hard_words.iter().take((area.h / ROW) as usize) {
            let mut row = area.cut_top(ROW, 0.0);
            let small = font::for_a_name(font::SMALL);
            let score = row.cut_right(WIDTH_OF_A_TALLY, gap::TIGHT);
            canvas.text(&tally(word.score, lang), score, small.one_line().aligned(Align::End), "muted");
            if !word.written.is_empty() {
                let mut written = row.cut_right(row.w * 0.5, gap::TIGHT);
                canvas.icon_left(&mut written, "cross", icon::SMALL, "wrong");
                let texts = &word.written[..word.written.len().min(MOST_WRITTEN)];
                canvas.text(&texts.join(DOT), written, small, "wrong");
            }
            canvas.text(&word.label, row, font::for_a_name(font::BODY.bold()), "ink");
        }
    }

    pub fn draw_the_homework<A>(&self, canvas: &mut Canvas<A>, mut area: Rect) {
        let lang = canvas.look.lang;
        if self.homework.is_empty() {
            return draw_nothing(canvas, area, lang.tr("pupil-no-homework"));
        }
        let small = font::for_a_name(font::SMALL);
        for (date, title, score) in self.homework.iter().take((area.h / ROW) as usize) {
            let mut row = area.cut_top(ROW, 0.0);
            canvas.text(&short_date(*date, lang), row.cut_left(WIDTH_OF_A_DATE, gap::TIGHT), small.one_line(), "muted");
            let (figure, ink) =
                score.map_or((lang.tr("pupil-not-handed-in").into(), "wrong"), |it| (tally(it, lang), "ink"));
            canvas.text(&figure, row.cut_right(140.0, gap::TIGHT), small.bold().one_line().aligned(Align::End), ink);
            canvas.text(title, row, small, "ink");
        }
    }
}

fn draw_nothing<A>(canvas: &mut Canvas<A>, mut area: Rect, words: &str) {
    canvas.text(words, area.cut_top(ROW, 0.0), font::SMALL, "muted");
}
