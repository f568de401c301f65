//! Reads all the files of a ledger into one list, in which each answer stands once.

use std::collections::hash_map::Entry;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::files;
use super::line::{Activity, Answer, Homework, Line, Owner, Sender, StoredCard, Who};
use crate::engine::Source;
use crate::people::Id;
use crate::platform::Location;
use crate::problem::Problem;
use crate::store::lines::{self, Damage};
use crate::words::{Answering, Remark};

/// The files are read this many at a time, so that a long record is never in memory twice.
const FILES_AT_ONCE: usize = 16;
/// A time stays within the years that the scheduler's sums are safe for, whatever a file says.
const LATEST_TIME: i64 = 1 << 46;

/// A row is an [`Answer`] in little memory.
#[derive(Clone)]
pub struct Row {
    pub id: Id,
    pub at: i64,
    pub who: Who,
    /// This is a place in [`Merged::cards`].
    pub item: usize,
    pub right: bool,
    /// What was typed is kept in memory only if something was wrong with it.
    pub typed: Option<Box<str>>,
    pub mistake: Option<Remark>,
    pub source: Source,
    pub task: Option<Answering>,
    pub person: Option<u8>,
    pub activity: Id,
    pub apart: bool,
    revised: i64,
}

#[derive(Default)]
pub struct Merged {
    /// The oldest answer is first. None is cancelled.
    pub rows: Vec<Row>,
    /// An item whose card was lost has one that holds only its key.
    pub cards: Vec<StoredCard>,
    pub activities: FxHashMap<Id, Activity>,
    pub homework: FxHashMap<Id, Homework>,
    pub senders: FxHashMap<Id, Sender>,
    owners: FxHashMap<Id, (i64, Owner)>,
    pub damage: Vec<Damage>,
    pub problems: Vec<Problem>,
    places: FxHashMap<String, usize>,
    cancelled: FxHashMap<Id, i64>,
}

impl Row {
    pub fn line(&self, item: &str) -> Answer {
        Answer {
            id: self.id,
            at: self.at,
            who: self.who,
            item: item.into(),
            right: self.right,
            typed: self.typed.as_deref().map(String::from),
            mistake: self.mistake,
            source: self.source,
            task: self.task,
            person: self.person,
            activity: self.activity,
            apart: self.apart,
            revised: None,
        }
    }
}

impl Merged {
    /// `unwritten` are lines that belong to the ledger, and are in none of its files.
    pub fn of(class_folder: &Location, unwritten: Vec<Line>) -> Merged {
        let mut merged = Merged::default();
        for files in files::all_in(class_folder).chunks(FILES_AT_ONCE) {
            let parts: Vec<Merged> = files.par_iter().map(Merged::of_one_file).collect();
            parts.into_iter().for_each(|part| merged.take_in(part));
        }
        unwritten.into_iter().for_each(|line| merged.add(line));
        merged.keep_each_answer_once();
        let cancelled = &merged.cancelled;
        merged.rows.retain(|row| cancelled.get(&row.id).is_none_or(|at| *at < row.revised));
        if !merged.rows.is_sorted_by_key(|row| row.at) {
            merged.rows.sort_by_cached_key(|row| row.at);
        }
        merged
    }

    fn of_one_file(file: &Location) -> Merged {
        let mut part = Merged::default();
        match lines::read(file, |line| part.add(line)) {
            Ok(damage) => Merged { damage: Vec::from_iter(damage), ..part },
            Err(problem) => Merged { problems: vec![problem], ..Merged::default() },
        }
    }

    pub fn owner_of(&self, sender: Id) -> Owner {
        self.owners.get(&sender).map(|(_, owner)| *owner).unwrap_or_default()
    }

    pub fn owners(&self) -> impl Iterator<Item = (Id, Owner)> {
        self.owners.iter().map(|(sender, (_, owner))| (*sender, *owner))
    }

    pub fn last_change_of_owner(&self) -> i64 {
        self.owners.values().map(|(at, _)| *at).max().unwrap_or(0)
    }

    fn place_of(&mut self, item: String) -> usize {
        *self.places.entry(item).or_insert_with_key(|item| {
            self.cards.push(StoredCard { item: item.clone(), at: i64::MIN, ..StoredCard::default() });
            self.cards.len() - 1
        })
    }

    fn add(&mut self, line: Line) {
        match line {
            Line::Answer(answer) => {
                let is_flawless = answer.right && answer.mistake.is_none();
                let row = Row {
                    id: answer.id,
                    at: answer.at.clamp(0, LATEST_TIME),
                    who: answer.who,
                    item: self.place_of(answer.item),
                    right: answer.right,
                    typed: if is_flawless { None } else { answer.typed.map(Box::from) },
                    mistake: answer.mistake,
                    source: answer.source,
                    task: answer.task,
                    person: answer.person,
                    activity: answer.activity,
                    apart: answer.apart,
                    revised: answer.revised.unwrap_or(i64::MIN),
                };
                self.rows.push(row);
            }
            Line::Cancel { id, at } => {
                let latest = self.cancelled.entry(id).or_insert(at);
                *latest = at.max(*latest);
            }
            Line::Activity(activity) => _ = self.activities.insert(activity.id, activity),
            Line::Card(card) => _ = self.add_card(card),
            // A page that is made again is the same homework, set when it was first.
            Line::Homework(homework) => {
                if self.homework.get(&homework.id).is_none_or(|known| homework.at < known.at) {
                    self.homework.insert(homework.id, homework);
                }
            }
            Line::HandIn(sender) => {
                if self.senders.get(&sender.id).is_none_or(|known| known.at <= sender.at) {
                    self.senders.insert(sender.id, sender);
                }
            }
            Line::Owner { sender, is, at } => {
                if self.owners.get(&sender).is_none_or(|(known_at, _)| *known_at <= at) {
                    self.owners.insert(sender, (at, is));
                }
            }
        }
    }

    fn add_card(&mut self, card: StoredCard) -> usize {
        let place = self.place_of(card.item.clone());
        if self.cards[place].at <= card.at {
            self.cards[place] = card;
        }
        place
    }

    fn take_in(&mut self, part: Merged) {
        let places: Vec<usize> = part.cards.into_iter().map(|card| self.add_card(card)).collect();
        self.rows.extend(part.rows.into_iter().map(|row| Row { item: places[row.item], ..row }));
        self.activities.extend(part.activities);
        self.damage.extend(part.damage);
        self.problems.extend(part.problems);
        let cancels = part.cancelled.into_iter().map(|(id, at)| Line::Cancel { id, at });
        let owners = part.owners.into_iter().map(|(sender, (at, is))| Line::Owner { sender, is, at });
        let homework = part.homework.into_values().map(Line::Homework);
        for line in cancels.chain(owners).chain(homework).chain(part.senders.into_values().map(Line::HandIn)) {
            self.add(line);
        }
    }

    /// Of two lines for one answer, the later revision stands, and then the one that counts for the class. Homework in
    /// format 1 has ids that are unique only for one sender.
    pub fn keep_each_answer_once(&mut self) {
        let key_of = |row: &Row| match row.source {
            Source::Homework => Id::of(&[&row.id, &format_args!("{:?}", row.who)]),
            _ => row.id,
        };
        let rank = |row: &Row| (row.revised, !row.apart);
        let mut places = FxHashMap::with_capacity_and_hasher(self.rows.len(), Default::default());
        let mut kept = 0;
        for place in 0..self.rows.len() {
            match places.entry(key_of(&self.rows[place])) {
                Entry::Vacant(free) => {
                    free.insert(kept);
                    self.rows.swap(kept, place);
                    kept += 1;
                }
                Entry::Occupied(first) if rank(&self.rows[place]) > rank(&self.rows[*first.get()]) => {
                    self.rows.swap(*first.get(), place);
                }
                Entry::Occupied(_) => {}
            }
        }
        self.rows.truncate(kept);
    }
}
