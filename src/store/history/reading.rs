//! A class's ledger, with each answer under its pupil, its item and its day.

use std::collections::BTreeSet;
use std::sync::Arc;

use chrono::{DateTime, NaiveDate};
use rustc_hash::FxHashMap;

use super::items::Items;
use crate::people::{Id, PupilId};
use crate::platform::{Clock, Platform};
use crate::problem::Problem;
use crate::store::classes::Class;
use crate::store::ledger::line::{Activity, Homework, Line, Owner, Sender, Who};
use crate::store::ledger::merging::{Merged, Row};
use crate::store::lines::Damage;

/// Every time zone begins its day on a quarter of an hour.
const QUARTER_MS: i64 = 15 * 60 * 1000;

pub struct History {
    /// The oldest answer is first. A result that waits for its pupil has none here.
    pub(super) rows: Vec<Row>,
    pub(super) days: Vec<NaiveDate>,
    pub(super) items: Items,
    /// Each item and each pupil has the places of its rows.
    pub(super) by_item: Vec<Vec<u32>>,
    by_pupil: FxHashMap<PupilId, Vec<u32>>,
    pub(super) activities: FxHashMap<Id, Activity>,
    pub(in crate::store) homework: FxHashMap<Id, Homework>,
    /// The latest result is first.
    pub hand_ins: Vec<HandIn>,
    /// These senders' results are an erased pupil's, or were thrown away.
    pub(in crate::store) gone_senders: Vec<(Id, Owner)>,
    /// A copy from before someone was erased has come back.
    pub(in crate::store) has_lines_to_erase: bool,
    last_change_of_owner: i64,
    pub damage: Vec<Damage>,
    /// These files cannot be read, or are of a newer format.
    pub problems: Vec<Problem>,
    pub(super) class_size: usize,
    pub(super) clock: Arc<dyn Clock>,
}

#[derive(Clone)]
pub struct HandIn {
    pub sender: Sender,
    /// There is no pupil until the teacher says whose result it is.
    pub pupil: Option<PupilId>,
    /// These are the result's own lines, by which it can go to another class.
    pub(in crate::store) rows: Vec<Row>,
}

impl HandIn {
    /// Returns how many answers were right, and how many there are.
    pub fn tally(&self) -> (usize, usize) {
        (self.rows.iter().filter(|row| row.right).count(), self.rows.len())
    }
}

impl History {
    /// Nothing is written: see [`Class::history`].
    pub(in crate::store) fn read(class: &Class, platform: &Platform) -> History {
        let mut merged = Merged::of(&class.folder(platform), class.unwritten_lines(platform));
        let (items, places) = Items::of(std::mem::take(&mut merged.cards));
        for row in &mut merged.rows {
            row.item = places[row.item];
        }
        let mut history = History {
            rows: Vec::new(),
            days: Vec::new(),
            by_item: vec![Vec::new(); items.all.len()],
            items,
            by_pupil: FxHashMap::default(),
            activities: std::mem::take(&mut merged.activities),
            homework: std::mem::take(&mut merged.homework),
            hand_ins: Vec::new(),
            gone_senders: Vec::new(),
            has_lines_to_erase: false,
            last_change_of_owner: merged.last_change_of_owner(),
            damage: std::mem::take(&mut merged.damage),
            problems: std::mem::take(&mut merged.problems),
            class_size: class.present().count(),
            clock: platform.clock.clone(),
        };
        history.give_out_the_homework(&mut merged, class);
        history.rows = merged.rows;
        history.leave_out_the_erased(class);
        history.index();
        history
    }

    fn give_out_the_homework(&mut self, merged: &mut Merged, class: &Class) {
        let mut sent: FxHashMap<Id, Vec<Row>> = FxHashMap::default();
        for row in &merged.rows {
            if let Who::Sender(sender) = row.who {
                sent.entry(sender).or_default().push(row.clone());
            }
        }
        let is_gone = |owner: &Owner| match owner {
            Owner::Pupil(pupil) => class.erased.contains(pupil),
            other => *other == Owner::Nobody,
        };
        self.gone_senders = merged.owners().filter(|(_, owner)| is_gone(owner)).collect();
        let is_left = |(id, _): &(Id, Owner)| sent.contains_key(id) || merged.senders.contains_key(id);
        self.has_lines_to_erase = self.gone_senders.iter().any(is_left);
        let mut pupils = FxHashMap::default();
        for (id, rows) in sent.into_iter().filter(|(id, _)| !is_gone(&merged.owner_of(*id))) {
            let pupil = if let Owner::Pupil(pupil) = merged.owner_of(id) { Some(pupil) } else { None };
            // The line that names a sender may be torn.
            let (homework, at) = (rows[0].activity, rows[0].at);
            let nameless = Sender { id, homework, name: String::new(), file: String::new(), at };
            self.hand_ins.push(HandIn { sender: merged.senders.get(&id).cloned().unwrap_or(nameless), pupil, rows });
            pupils.insert(id, pupil);
        }
        self.hand_ins.sort_by_key(|hand_in| (std::cmp::Reverse(hand_in.sender.at), hand_in.sender.id));
        merged.rows.retain_mut(|row| {
            let Who::Sender(sender) = row.who else { return true };
            let Some(&Some(pupil)) = pupils.get(&sender) else { return false };
            row.who = Who::Pupil(pupil);
            true
        });
        // One pupil may have sent the same answers under two names.
        if !pupils.is_empty() {
            merged.keep_each_answer_once();
        }
    }

    fn leave_out_the_erased(&mut self, class: &Class) {
        self.rows.retain_mut(|row| {
            if !matches!(row.who, Who::Pupil(pupil) if class.erased.contains(&pupil)) {
                return true;
            }
            self.has_lines_to_erase = true;
            row.who = Who::Class;
            row.typed = None;
            Line::outlasts_its_pupil(row.source, row.apart)
        });
    }

    fn index(&mut self) {
        let mut last_quarter = None;
        for (place, row) in (0..).zip(&self.rows) {
            let quarter = row.at / QUARTER_MS;
            let day = match self.days.last() {
                Some(day) if last_quarter == Some(quarter) => *day,
                _ => self.clock.local_date(DateTime::from_timestamp_millis(row.at).unwrap_or_default()),
            };
            last_quarter = Some(quarter);
            self.days.push(day);
            if !row.apart && self.items.is_a_word(row.item) {
                self.by_item[row.item].push(place);
            }
            if let Who::Pupil(pupil) = row.who {
                self.by_pupil.entry(pupil).or_default().push(place);
            }
        }
    }

    pub(super) fn at(&self, places: &[u32]) -> impl DoubleEndedIterator<Item = (NaiveDate, &Row)> {
        places.iter().map(|&place| (self.days[place as usize], &self.rows[place as usize]))
    }

    pub(super) fn places_of(&self, pupil: PupilId) -> &[u32] {
        self.by_pupil.get(&pupil).map_or(&[], Vec::as_slice)
    }

    pub(in crate::store) fn rows_of(&self, pupil: PupilId) -> impl DoubleEndedIterator<Item = (NaiveDate, &Row)> {
        self.at(self.places_of(pupil))
    }

    /// Returns the answers to words that count for the class, with their days.
    pub(in crate::store) fn rows_of_the_class(&self) -> impl Iterator<Item = (NaiveDate, &Row)> {
        let all = self.days.iter().copied().zip(&self.rows);
        all.filter(|(_, row)| !row.apart && self.items.is_a_word(row.item))
    }

    /// A new line on whose a result is must come after all the others, whatever the clocks say.
    pub(in crate::store) fn time_of_a_new_owner(&self) -> i64 {
        self.clock.now().timestamp_millis().max(self.last_change_of_owner.saturating_add(1))
    }

    pub(in crate::store) fn key_of(&self, item: usize) -> &str {
        &self.items.card(item).item
    }

    pub fn title_of(&self, activity: Id) -> &str {
        self.activities.get(&activity).map_or("", |activity| &activity.title)
    }

    pub fn damaged_lines(&self) -> usize {
        self.damage.iter().map(|damage| damage.lines).sum()
    }

    /// Returns all that another ledger needs to hold these rows.
    pub(in crate::store) fn lines_for(&self, rows: &[Row]) -> Vec<Line> {
        let activities: BTreeSet<Id> = rows.iter().map(|row| row.activity).collect();
        let items: BTreeSet<usize> = rows.iter().map(|row| row.item).collect();
        let activities = activities.iter().filter_map(|id| self.activities.get(id)).cloned().map(Line::Activity);
        let cards = items.into_iter().filter(|item| self.items.is_a_word(*item));
        let cards = cards.map(|item| Line::Card(self.items.card(item).clone()));
        let answers = rows.iter().map(|row| Line::Answer(row.line(&self.items.card(row.item).item)));
        activities.chain(cards).chain(answers).collect()
    }
}
