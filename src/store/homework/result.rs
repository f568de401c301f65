//! A result file: what one pupil answered on one page.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::code::{Code, DAYS_TOLD_APART, Found, Marks, has_a_code};
use crate::document::decode;
use crate::engine::Source;
use crate::i18n::{Phrase, phrase};
use crate::people::{Id, words_of};
use crate::platform::Location;
use crate::store::format_1::{Lesson, homework_id};
use crate::store::history::History;
use crate::store::ledger::line::{Activity, Answer, Homework, Line, StoredCard, Who};
use crate::store::ledger::merging::Row;
use crate::words::is_built_in;

pub const RESULT_EXTENSION: &str = "json";
/// Lines of this activity sum up a day. They are no answers that were given, and go in no result.
pub const SUMMARY: Id = Id::ZERO;
const FORMAT: i64 = 2;
pub const MOST_MB: u64 = 5;
pub const DAY_MS: i64 = 86_400_000;
/// A file holds only the latest answers. An earlier file had those before them.
const MOST_ANSWERS: usize = 10_000;
const EVENING_MS: i64 = 17 * 3_600_000;
const LONGEST_NAME: usize = 60;

#[derive(Serialize, Deserialize)]
struct ResultFile {
    /// This is the format's number, under a name that no other file has.
    marelle_result: i64,
    pupil: String,
    /// Format 1 has lessons, and format 2 has the lines of a ledger.
    #[serde(alias = "lessons")]
    lines: Value,
    /// The checksum shows up damage. It does not stop a forger.
    checksum: u32,
}

pub struct PupilsResult {
    pub name: String,
    /// The name before a code may have been changed or garbled on its way.
    pub is_the_name_sure: bool,
    /// Two pupils who type one name are two senders, since they did not begin at the same instant.
    pub sender: Id,
    pub homework: Id,
    pub lines: Vec<Line>,
}

fn checksum(lines: &Value) -> u32 {
    crc32fast::hash(lines.to_string().as_bytes())
}

/// The history must be one pupil's own, on one page. Returns None until they have answered something.
pub fn result_file(history: &History, pupil: &str, homework: Activity, has_a_goal: bool) -> Option<String> {
    let sender = Code::of_a_sender(history.rows_of_the_class().next()?.1.at);
    let mut rows: Vec<Row> = history.rows_of_the_class().map(|(_, row)| row.clone()).collect();
    rows.retain(|row| row.activity != SUMMARY);
    rows.drain(..rows.len().checked_sub(1)?.saturating_sub(MOST_ANSWERS - 1));
    let mut counts: HashMap<(usize, bool), u32> = HashMap::new();
    for row in &mut rows {
        row.activity = homework.id;
        if has_a_goal {
            let nth = counts.entry((row.item, row.right)).or_default();
            row.id = Code::id_of_an_answer(homework.id, sender, history.key_of(row.item), row.right, *nth);
            *nth += 1;
        }
    }
    let lines = [vec![Line::Activity(homework)], history.lines_for(&rows)].concat();
    let lines = serde_json::to_value(lines).ok()?;
    let file = ResultFile { marelle_result: FORMAT, pupil: pupil.trim().into(), checksum: checksum(&lines), lines };
    serde_json::to_string(&file).ok()
}

fn lines_in(file: &ResultFile) -> Option<(Id, Vec<Line>)> {
    if file.marelle_result == FORMAT {
        let lines: Vec<Line> = Vec::deserialize(&file.lines).ok()?;
        let Line::Activity(homework) = lines.first()? else { return None };
        return Some((homework.id, lines));
    }
    let lessons: Vec<Lesson> = Vec::deserialize(&file.lines).ok()?;
    if lessons.iter().map(Lesson::count_of_answers).sum::<u64>() > 10 * MOST_ANSWERS as u64 {
        return None;
    }
    let lines = lessons.iter().flat_map(|lesson| lesson.as_homework(Who::Class)).collect();
    Some((homework_id(&lessons.last()?.title), lines))
}

impl PupilsResult {
    /// `now` is in milliseconds after 1970. No answer is later, whatever the pupil's clock said.
    pub fn of_a_file(text: &str, now: i64) -> Result<PupilsResult, Phrase> {
        let damaged = || phrase!("result-damaged");
        let whole: Value = serde_json::from_str(text).map_err(|_| damaged())?;
        if whole["marelle_result"].as_i64() > Some(FORMAT) {
            return Err(phrase!("result-from-the-future"));
        }
        let read = ResultFile::deserialize(whole).map_err(|_| damaged())?;
        let (homework, lines) =
            lines_in(&read).filter(|_| read.checksum == checksum(&read.lines)).ok_or_else(damaged)?;
        let name: String = read.pupil.trim().replace(char::is_control, " ").chars().take(LONGEST_NAME).collect();
        let began = answers_in(&lines).map(|answer| answer.at).min().ok_or_else(|| phrase!("result-empty"))?;
        let sender = Id::of(&[&homework, &words_of(&name).join(" "), &began]);
        // A pupil's file adds answers, and changes nothing that the class has.
        let is_its_own = |activity: &Activity| activity.id == homework || read.marelle_result == 1;
        let taken = |line| match line {
            Line::Answer(answer) => Some(Line::Answer(Answer {
                at: answer.at.min(now),
                who: Who::Sender(sender),
                source: Source::Homework,
                activity: if read.marelle_result == 1 { answer.activity } else { homework },
                apart: false,
                revised: None,
                ..answer
            })),
            // A path would be one of another computer's, or a way to read this one's files.
            Line::Card(card) => {
                Some(Line::Card(StoredCard { at: 0, picture: card.picture.filter(|it| is_built_in(it)), ..card }))
            }
            Line::Activity(activity) if is_its_own(&activity) => Some(Line::Activity(activity)),
            _ => None,
        };
        let lines = lines.into_iter().filter_map(taken).collect();
        Ok(PupilsResult { name, is_the_name_sure: true, sender, homework, lines })
    }

    /// A code has no times, so all its answers are from its last evening, the wrong ones first.
    pub fn of_a_code(found: &Found, code: &Code, homework: &Homework, now: i64) -> PupilsResult {
        let tomorrow = now / DAY_MS + 1;
        let day = tomorrow - (tomorrow - i64::from(code.day)).rem_euclid(DAYS_TOLD_APART);
        let at = (day * DAY_MS + EVENING_MS).min(now).max(homework.at);
        let sender = Id::of(&[&homework.id, &code.name, &code.sender]);
        let mut lines = Vec::new();
        for (item, &Marks { right, wrong }) in homework.items.iter().zip(&code.marks) {
            let answers = (0..wrong).map(|nth| (false, nth)).chain((0..right).map(|nth| (true, nth)));
            lines.extend(answers.map(|(right, nth)| {
                let id = Code::id_of_an_answer(homework.id, code.sender, item, right, nth);
                let answer = Answer::bare(id, at, Who::Sender(sender), item, right, homework.id);
                Line::Answer(Answer { source: Source::Homework, ..answer })
            }));
        }
        let Found { name, is_the_name_sure, .. } = found;
        PupilsResult { name: name.clone(), is_the_name_sure: *is_the_name_sure, sender, homework: homework.id, lines }
    }
}

pub fn answers_in(lines: &[Line]) -> impl Iterator<Item = &Answer> {
    lines.iter().filter_map(|line| if let Line::Answer(answer) = line { Some(answer) } else { None })
}

/// A message that was saved as a file may have codes in it.
pub fn holds_results(file: &Location) -> bool {
    match &*file.extension() {
        "txt" | "eml" => file.read(MOST_MB).is_ok_and(|bytes| has_a_code(&decode(&bytes))),
        other => other == RESULT_EXTENSION,
    }
}
