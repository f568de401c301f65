//! The figures of the whole class: its lessons, its words, its homework and its mistakes.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use chrono::{DateTime, NaiveDate};
use rayon::prelude::*;

use super::reading::{HandIn, History};
use crate::engine::Source;
use crate::people::{Id, PupilId};
use crate::store::ledger::line::{StoredCard, Who};
use crate::store::ledger::merging::Row;
use crate::words::{Remark, add_missing};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub asked: usize,
    pub right: usize,
}

impl Score {
    pub fn add(&mut self, is_right: bool) {
        self.asked += 1;
        self.right += usize::from(is_right);
    }

    pub(super) fn of<'a>(rows: impl Iterator<Item = (NaiveDate, &'a Row)>) -> Score {
        let mut score = Score::default();
        rows.for_each(|(_, row)| score.add(row.right));
        score
    }

    pub fn wrong(self) -> usize {
        self.asked - self.right
    }

    /// Returns the share of right answers, from 0 to 1.
    pub fn share(self) -> f32 {
        self.right as f32 / self.asked.max(1) as f32
    }

    pub fn percent(self) -> usize {
        (200 * self.right + self.asked) / (2 * self.asked).max(1)
    }
}

/// A day's matches make one lesson.
#[derive(Clone)]
pub struct Lesson {
    pub date: NaiveDate,
    pub title: String,
    pub score: Score,
}

#[derive(Clone)]
pub struct Word {
    /// The card is as it was last asked.
    pub card: StoredCard,
    pub label: String,
    pub score: Score,
    pub last_seen: NaiveDate,
    /// Only a word that is due has an urgency. The lowest comes first.
    pub urgency: Option<f64>,
}

#[derive(Clone)]
pub struct Assignment {
    pub id: Id,
    pub title: String,
    /// The homework was set on this day, or else first answered.
    pub date: NaiveDate,
    pub due: Option<NaiveDate>,
    pub handed_in: BTreeSet<PupilId>,
}

impl History {
    /// The oldest lesson is first.
    pub fn lessons(&self) -> Vec<Lesson> {
        let mut days: BTreeMap<NaiveDate, (Score, Vec<Id>)> = BTreeMap::new();
        for (date, row) in self.rows_of_the_class().filter(|(_, row)| row.source != Source::Homework) {
            let (score, activities) = days.entry(date).or_default();
            score.add(row.right);
            if activities.last() != Some(&row.activity) {
                activities.push(row.activity);
            }
        }
        let lesson = |(date, (score, activities)): (NaiveDate, (Score, Vec<Id>))| {
            let mut titles = Vec::new();
            add_missing(&mut titles, activities.into_iter().map(|id| self.title_of(id)).filter(|it| !it.is_empty()));
            Lesson { date, title: titles.join(", "), score }
        };
        days.into_iter().map(lesson).collect()
    }

    /// The hardest words come first: by misses, then by fewest right answers.
    pub fn words(&self) -> Vec<Word> {
        let today = self.clock.today();
        let word = |(item, places): (usize, &Vec<u32>)| {
            let (last_seen, _) = self.at(places).next_back()?;
            let card = self.items.card(item).clone();
            let urgency = self.recall_of_the_class(item).and_then(|recall| recall.urgency(today));
            Some(Word { label: card.label(), card, score: Score::of(self.at(places)), last_seen, urgency })
        };
        let mut words: Vec<Word> = self.by_item.par_iter().enumerate().filter_map(word).collect();
        words.sort_by(|a, b| {
            (b.score.wrong(), a.score.right, &a.card.item).cmp(&(a.score.wrong(), b.score.right, &b.card.item))
        });
        words
    }

    /// The oldest homework is first.
    pub fn assignments(&self) -> Vec<Assignment> {
        let mut all: HashMap<Id, Assignment> = HashMap::new();
        let new = |id: Id, date| {
            let due = self.homework.get(&id).and_then(|set| set.due.as_ref()?.parse().ok());
            Assignment { id, title: self.title_of(id).into(), date, due, handed_in: BTreeSet::new() }
        };
        for set in self.homework.values() {
            let time = DateTime::from_timestamp_millis(set.at).unwrap_or_default();
            all.insert(set.id, new(set.id, self.clock.local_date(time)));
        }
        for (date, row) in self.rows_of_the_class() {
            if let (Source::Homework, Who::Pupil(pupil)) = (row.source, row.who) {
                all.entry(row.activity).or_insert_with(|| new(row.activity, date)).handed_in.insert(pupil);
            }
        }
        for waiting in self.hand_ins.iter().filter(|hand_in| hand_in.pupil.is_none()) {
            let id = waiting.sender.homework;
            all.entry(id).or_insert_with(|| new(id, self.day_of(waiting)));
        }
        let mut all: Vec<Assignment> = all.into_values().collect();
        all.sort_by_key(|it| (it.date, self.homework.get(&it.id).map(|set| set.at), it.id));
        all
    }

    fn day_of(&self, hand_in: &HandIn) -> NaiveDate {
        let first = hand_in.rows.iter().filter_map(|row| DateTime::from_timestamp_millis(row.at)).min();
        first.map_or(self.clock.today(), |time| self.clock.local_date(time))
    }

    pub fn mistakes(&self) -> Vec<(Remark, usize)> {
        commonest_mistakes(self.rows_of_the_class())
    }
}

/// An answer that passes with a remark counts too. One that is simply another word is no kind of mistake.
pub(super) fn commonest_mistakes<'a>(rows: impl Iterator<Item = (NaiveDate, &'a Row)>) -> Vec<(Remark, usize)> {
    let mut counts: BTreeMap<Remark, usize> = BTreeMap::new();
    for mistake in rows.filter_map(|(_, row)| row.mistake).filter(|mistake| *mistake != Remark::Different) {
        *counts.entry(mistake).or_default() += 1;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    counts
}

impl Word {
    /// Returns the words that are due, the most urgent first.
    pub fn due_among(words: &[Word]) -> Vec<&Word> {
        let mut due: Vec<&Word> = words.iter().filter(|word| word.urgency.is_some()).collect();
        due.sort_by(|a, b| a.urgency.unwrap_or(0.0).total_cmp(&b.urgency.unwrap_or(0.0)));
        due
    }
}
