//! A result file: what one pupil answered on one page.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::document::decode;
use crate::engine::Source;
use crate::i18n::{Phrase, phrase};
use crate::people::{Id, words_of};
use crate::platform::Location;
use crate::store::format_1::{Lesson, homework_id};
use crate::store::history::History;
use crate::store::ledger::line::{Activity, Answer, Line, StoredCard, Who};
use crate::store::ledger::merging::Row;
use crate::words::is_built_in;

pub const RESULT_EXTENSION: &str = "json";
/// Lines of this activity sum up a day. They are no answers that were given, and go in no result.
pub const SUMMARY: Id = Id::ZERO;
const FORMAT: i64 = 2;
const MOST_MB: u64 = 5;
/// A file holds only the latest answers. An earlier file had those before them.
const MOST_ANSWERS: usize = 10_000;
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
    /// Two pupils who type one name are two senders, since they did not begin at the same instant.
    pub sender: Id,
    pub homework: Id,
    pub lines: Vec<Line>,
}

fn checksum(lines: &Value) -> u32 {
    crc32fast::hash(lines.to_string().as_bytes())
}

/// The history must be one pupil's own, on one page. Returns None until they have answered something.
pub fn result_file(history: &History, pupil: &str, homework: Activity) -> Option<String> {
    let mut rows: Vec<Row> = history.rows_of_the_class().map(|(_, row)| row.clone()).collect();
    rows.retain(|row| row.activity != SUMMARY);
    rows.drain(..rows.len().checked_sub(1)?.saturating_sub(MOST_ANSWERS - 1));
    for row in &mut rows {
        row.activity = homework.id;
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
    pub fn read(file: &Location, now: i64) -> Result<PupilsResult, Phrase> {
        let text = decode(&file.read(MOST_MB)?);
        if !text.contains("marelle_result") {
            return Err(phrase!("result-foreign"));
        }
        let damaged = || phrase!("result-damaged");
        let whole: Value = serde_json::from_str(&text).map_err(|_| damaged())?;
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
        Ok(PupilsResult { name, sender, homework, lines: lines.into_iter().filter_map(taken).collect() })
    }
}

pub fn answers_in(lines: &[Line]) -> impl Iterator<Item = &Answer> {
    lines.iter().filter_map(|line| if let Line::Answer(answer) = line { Some(answer) } else { None })
}
