//! A markbook: one row a pupil, and one column a lesson or a homework, with the percent of right answers.

use chrono::NaiveDate;

use super::places::reports_folder;
use super::spreadsheet::{self, kept_as_text};
use crate::document::decode;
use crate::i18n::{Lang, phrase};
use crate::people::{Id, Name};
use crate::platform::{Location, Platform, slug};
use crate::problem::Problem;
use crate::store::classes::{Class, Pupil};
use crate::store::history::{History, PupilReport, Score};
use crate::words::folded;

const MOST_MB: u64 = 20;

struct Column {
    date: NaiveDate,
    homework: Option<Id>,
    title: String,
}

impl Column {
    fn heading(&self, lang: Lang) -> String {
        let (date, title) = (self.date, &self.title);
        let heading = match self.homework {
            Some(_) => phrase!("markbook-homework", date, title),
            None => phrase!("markbook-lesson", date, title),
        };
        kept_as_text(heading.get(lang))
    }

    fn score_in(&self, report: &PupilReport) -> Option<Score> {
        let Some(wanted) = self.homework else { return report.lessons.get(&self.date).copied() };
        report.homework.iter().find(|(id, ..)| *id == wanted).map(|(.., score)| *score)
    }
}

fn stem_of(class: &Class) -> String {
    format!("{}-markbook", slug(&class.name))
}

impl Class {
    /// Pupils who have left come last. A cell is empty where its pupil gave no answer.
    pub fn export_the_markbook(&self, history: &History, lang: Lang, platform: &Platform) -> Result<Location, Problem> {
        // Marks from part of the record would be wrong.
        if let Some(unread) = history.problems.first() {
            return Err(unread.clone());
        }
        let lessons = history.lessons().into_iter().map(|it| Column { date: it.date, homework: None, title: it.title });
        let homework = history.assignments().into_iter();
        let homework = homework.map(|it| Column { date: it.date, homework: Some(it.id), title: it.title });
        let mut columns: Vec<Column> = lessons.chain(homework).collect();
        columns.sort_by_key(|column| column.date);
        let mut headings = vec![lang.tr("role-family").into(), lang.tr("role-given").into()];
        headings.extend(columns.iter().map(|column| column.heading(lang)));
        headings
            .extend([lang.tr("markbook-asked"), lang.tr("export-right"), lang.tr("markbook-left")].map(String::from));

        let mut pupils = self.shown();
        pupils.retain(|(pupil, _)| pupil.is_in_the_class() || history.score_of(pupil.id).asked > 0);
        pupils.sort_by_cached_key(|(it, _)| (!it.is_in_the_class(), folded(&it.name.family), folded(&it.name.given)));
        let mut rows = vec![headings];
        for (pupil, shown) in pupils {
            let number = shown.whole.strip_prefix(&pupil.name.whole()).unwrap_or_default();
            let mut row = vec![kept_as_text(&pupil.name.family), kept_as_text(&pupil.name.given) + number];
            let report = history.report_on(pupil.id);
            let percent = |column: &Column| column.score_in(&report).map(|score| score.percent().to_string());
            row.extend(columns.iter().map(|column| percent(column).unwrap_or_default()));
            let total = history.score_of(pupil.id);
            let has_left = if pupil.is_in_the_class() { "" } else { lang.tr("export-yes") };
            row.extend([total.asked.to_string(), total.right.to_string(), has_left.into()]);
            rows.push(row);
        }
        reports_folder(platform).put_new(&stem_of(self), ".csv", &spreadsheet::file_of(rows, lang))
    }
}

fn is_the_row_of(line: &str, name: &Name) -> bool {
    [b';', b','].into_iter().any(|separator| {
        let mut reader = csv::ReaderBuilder::new().delimiter(separator).has_headers(false).from_reader(line.as_bytes());
        let Some(Ok(row)) = reader.records().next() else { return false };
        let given = row.get(1).unwrap_or_default();
        let given = given.rsplit_once(" (").map_or(given, |(given, _number)| given);
        row.get(0) == Some(&kept_as_text(&name.family)) && given == kept_as_text(&name.given)
    })
}

/// Takes a pupil's row out of each markbook of their class. Whatever the teacher has added to the others stays.
pub fn erase_from_each(class: &Class, pupil: &Pupil, platform: &Platform) -> Result<(), Problem> {
    let is_a_markbook = |file: &Location| file.stem().starts_with(&stem_of(class)) && file.extension() == "csv";
    for file in reports_folder(platform).children().into_iter().filter(is_a_markbook) {
        let text = decode(&file.read(MOST_MB).map_err(|message| file.problem(message))?);
        let is_kept = |line: &&str| !pupil.names().any(|name| is_the_row_of(line, name));
        let kept: String = text.split_inclusive('\n').filter(is_kept).collect();
        if kept != text {
            file.write(format!("\u{feff}{kept}").as_bytes())?;
        }
    }
    Ok(())
}
