//! The figures of one pupil.

use std::collections::BTreeMap;

use chrono::{NaiveDate, Weekday};
use rayon::prelude::*;

use super::figures::{Score, commonest_mistakes};
use super::reading::History;
use crate::engine::Source;
use crate::people::{Id, PupilId};
use crate::store::ledger::merging::Row;
use crate::words::{Remark, add_missing};

#[derive(Clone)]
pub struct PupilReport {
    pub in_class: Score,
    pub at_home: Score,
    /// Each day on which the pupil answered in class has its score.
    pub lessons: BTreeMap<NaiveDate, Score>,
    /// Each week goes by its Monday, and counts homework too.
    pub weeks: BTreeMap<NaiveDate, Score>,
    /// Each homework has its id, its title, the day of its first answer and its score. The oldest is first.
    pub homework: Vec<(Id, String, NaiveDate, Score)>,
    pub mistakes: Vec<(Remark, usize)>,
}

/// The pupil missed this word the last time that it came up.
#[derive(Clone, Debug, PartialEq)]
pub struct HardWord {
    pub label: String,
    pub score: Score,
    /// The pupil wrote these wrong answers. The latest is first.
    pub written: Vec<String>,
}

impl History {
    pub fn score_of(&self, pupil: PupilId) -> Score {
        Score::of(self.rows_of(pupil))
    }

    pub fn report_on(&self, pupil: PupilId) -> PupilReport {
        let is_at_home = |(_, row): &(NaiveDate, &Row)| row.source == Source::Homework;
        let mut report = PupilReport {
            in_class: Score::of(self.rows_of(pupil).filter(|row| !is_at_home(row))),
            at_home: Score::of(self.rows_of(pupil).filter(is_at_home)),
            lessons: BTreeMap::new(),
            weeks: BTreeMap::new(),
            homework: Vec::new(),
            mistakes: commonest_mistakes(self.rows_of(pupil)),
        };
        for (date, row) in self.rows_of(pupil) {
            report.weeks.entry(date.week(Weekday::Mon).first_day()).or_default().add(row.right);
            if row.source != Source::Homework {
                report.lessons.entry(date).or_default().add(row.right);
                continue;
            }
            let place = report.homework.iter().position(|(id, ..)| *id == row.activity).unwrap_or_else(|| {
                report.homework.push((row.activity, self.title_of(row.activity).into(), date, Score::default()));
                report.homework.len() - 1
            });
            report.homework[place].3.add(row.right);
        }
        report
    }

    /// Returns no more than `most` words. Those that were missed most often come first, and then the latest.
    pub fn hard_words_of(&self, pupil: PupilId, most: usize) -> Vec<HardWord> {
        let mut scores = vec![Score::default(); self.items.all.len()];
        let mut hard = Vec::new();
        for (_, row) in self.rows_of(pupil).rev().filter(|(_, row)| self.items.is_a_word(row.item)) {
            let has_given_way = self.items.more_exact_than(row.item).any(|other| scores[other].asked > 0);
            if scores[row.item].asked == 0 && !row.right && !has_given_way {
                hard.push(row.item);
            }
            scores[row.item].add(row.right);
        }
        hard.sort_by_key(|item| std::cmp::Reverse(scores[*item].wrong()));
        let hard_word = |item: usize| {
            let misses = self.rows_of(pupil).rev().filter(|(_, row)| row.item == item && !row.right);
            let mut written = Vec::new();
            add_missing(&mut written, misses.filter_map(|(_, row)| row.typed.as_deref().map(String::from)));
            HardWord { label: self.items.card(item).label(), score: scores[item], written }
        };
        hard.into_iter().take(most).map(hard_word).collect()
    }

    /// Returns the words that are due for each of these pupils, the most urgent first.
    pub fn due_for(&self, pupils: &[PupilId]) -> Vec<Vec<String>> {
        let today = self.clock.today();
        let labels: Vec<String> = self.items.all.iter().map(|(_, card)| card.label()).collect();
        let due = |pupil: &PupilId| {
            let recalls = self.recalls_of(*pupil, |_| true);
            let urgent = recalls.iter().filter_map(|(item, recall)| Some((recall.urgency(today)?, &labels[*item])));
            let mut urgent: Vec<_> = urgent.collect();
            urgent.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(b.1)));
            urgent.into_iter().map(|(_, label)| label.clone()).collect()
        };
        pupils.par_iter().map(due).collect()
    }
}
