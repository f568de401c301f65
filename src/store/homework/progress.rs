//! A pupil's progress in a few thousand characters, for a learning platform that keeps no more between visits.
//!
//! The text is the homework's id, then a day counted from 1970, then an entry for each card: its number, perhaps a
//! tense, and its last days as counts from that day, each after `+` if the card was known and `-` if it was missed.
//! Numbers are in base 36. `3f…;fzk;0+0+2;1.1-0+2` has two cards.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::result::{DAY_MS, SUMMARY};
use crate::people::Id;
use crate::platform::Platform;
use crate::problem::Problem;
use crate::store::classes::Class;
use crate::store::history::History;
use crate::store::ledger::files;
use crate::store::ledger::line::{Answer, Line, StoredCard, Who};
use crate::words::{Card, Tense, is_a_miss};

/// SCORM 1.2 keeps 4,096 characters, and a page adds one when it sends them again.
const MOST_CHARACTERS: usize = 4000;
const MOST_DAYS_A_CARD: usize = 6;

/// A card is named by its place on the board, and a verb by its tense too.
type CardNumber = (usize, Option<usize>);

struct Grade {
    /// The day's last answer came at this time.
    at: i64,
    is_missed: bool,
}

fn in_base_36(number: usize) -> String {
    let last = char::from_digit((number % 36) as u32, 36).unwrap_or('0');
    if number < 36 { last.into() } else { format!("{}{last}", in_base_36(number / 36)) }
}

fn stored_card((number, tense): CardNumber, cards: &[Card]) -> Option<StoredCard> {
    let card = cards.get(number)?.clone();
    match tense {
        Some(tense) => StoredCard::of(&Card { own_tense: Some(Tense::NAMED.get(tense)?.1), ..card }.in_tenses(&[])),
        None => StoredCard::of(&card),
    }
}

/// Returns each card's grades, one a day, the oldest first.
fn grades(history: &History, cards: &[Card]) -> BTreeMap<CardNumber, Vec<Grade>> {
    let mut numbers: HashMap<String, CardNumber> = HashMap::new();
    for (number, card) in cards.iter().enumerate() {
        let tenses = if card.verb.is_some() { (0..Tense::NAMED.len()).map(Some).collect() } else { vec![None] };
        for number in tenses.into_iter().map(|tense| (number, tense)) {
            if let Some(stored) = stored_card(number, cards) {
                numbers.entry(stored.item).or_insert(number);
            }
        }
    }
    let mut days: BTreeMap<_, (i64, [u32; 2])> = BTreeMap::new();
    for (date, row) in history.rows_of_the_class() {
        if let Some(number) = numbers.get(history.key_of(row.item)) {
            let (at, marks) = days.entry((*number, date)).or_default();
            *at = row.at;
            marks[usize::from(!row.right)] += 1;
        }
    }
    let mut grades: BTreeMap<CardNumber, Vec<Grade>> = BTreeMap::new();
    for ((number, _), (at, [right, wrong])) in days {
        grades.entry(number).or_default().push(Grade { at, is_missed: is_a_miss(right, wrong) });
    }
    grades
}

fn entry((number, tense): CardNumber, grades: &[Grade], first_day: i64) -> String {
    let mut entry = format!(";{}", in_base_36(number));
    entry.extend(tense.map(|tense| format!(".{tense}")));
    for grade in grades {
        entry.push(if grade.is_missed { '-' } else { '+' });
        entry += &in_base_36((grade.at / DAY_MS - first_day) as usize);
    }
    entry
}

/// What does not fit is left out: each card's oldest days first, and then cards that are known.
pub fn progress_of(history: &History, homework: Id, cards: &[Card]) -> String {
    let mut grades: Vec<_> = grades(history, cards).into_iter().collect();
    grades.sort_by_key(|(_, grades)| !grades.last().is_some_and(|last| last.is_missed));
    let first_day = grades.iter().flat_map(|(_, grades)| grades).map(|grade| grade.at / DAY_MS).min().unwrap_or(0);
    let mut text = String::new();
    for days in (1..=MOST_DAYS_A_CARD).rev() {
        text = format!("{homework};{}", in_base_36(first_day as usize));
        for (number, grades) in &grades {
            text += &entry(*number, &grades[grades.len().saturating_sub(days)..], first_day);
        }
        if text.len() <= MOST_CHARACTERS {
            return text;
        }
    }
    text.truncate(text[..=MOST_CHARACTERS].rfind(';').unwrap_or(0));
    text
}

/// Returns a card's number, and its days with whether it was known.
fn read_entry(entry: &str) -> Option<(CardNumber, Vec<(i64, bool)>)> {
    let number_in = |digits: &str| u16::from_str_radix(digits, 36).ok();
    let mut parts = entry.split(['+', '-']);
    let name = parts.next()?;
    let (number, tense) = name.split_once('.').map_or((name, None), |(number, tense)| (number, tense.parse().ok()));
    let days = parts.zip(entry.matches(['+', '-'])).map(|(day, sign)| Some((number_in(day)?.into(), sign == "+")));
    Some(((number_in(number)?.into(), tense), days.collect::<Option<_>>()?))
}

/// Adds to the pupil's own ledger each day that it lacks. The progress of another homework is passed over.
pub fn take_up_the_progress(
    text: &str,
    homework: Id,
    cards: &[Card],
    own: &Class,
    platform: &Platform,
) -> Result<(), Problem> {
    let Some(rest) = text.trim().strip_prefix(&format!("{homework};")) else { return Ok(()) };
    let mut entries = rest.split(';');
    let Some(first_day) = entries.next().and_then(|day| u16::from_str_radix(day, 36).ok()) else { return Ok(()) };
    let mut known = HashSet::new();
    for (number, grades) in grades(&own.history(platform), cards) {
        known.extend(grades.iter().map(|grade| (number, grade.at / DAY_MS)));
    }
    let now = platform.clock.now().timestamp_millis();
    let mut lines = Vec::new();
    for (number, days) in entries.filter_map(read_entry) {
        let Some(card) = stored_card(number, cards) else { continue };
        let days = days.into_iter().map(|(day, right)| (i64::from(first_day) + day, right));
        let answer = |(day, right): (i64, bool)| {
            let (id, at) = (Id::of(&[&homework, &card.item, &day]), (day * DAY_MS + DAY_MS / 2).min(now));
            Answer::bare(id, at, Who::Class, &card.item, right, SUMMARY)
        };
        let answers: Vec<Line> =
            days.filter(|(day, _)| !known.contains(&(number, *day))).map(answer).map(Line::Answer).collect();
        if !answers.is_empty() {
            lines.push(Line::Card(card));
            lines.extend(answers);
        }
    }
    if lines.is_empty() { Ok(()) } else { files::add(&own.folder(platform), "progress", &lines) }
}
