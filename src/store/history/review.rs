//! When each item is due, for the class and for each pupil, and what a match should therefore ask first.

use std::collections::{HashMap, HashSet};

use chrono::NaiveDate;
use rustc_hash::FxHashMap;

use super::reading::History;
use crate::engine::{self, MatchSettings, OwnWords, Source, Start};
use crate::people::PupilId;
use crate::scene::Pawn;
use crate::store::ledger::line::Who;
use crate::words::{Conjugation, Level, Recall, due_words, is_a_miss, priorities};

/// What pupils answer by themselves moves the class's review once one in this many has answered, and two at least.
const SHARE_OF_THE_CLASS: usize = 3;

/// Counts right answers, then wrong ones.
#[derive(Clone, Copy, Default, PartialEq)]
struct Marks(u32, u32);

impl Marks {
    fn add(&mut self, is_right: bool) {
        if is_right { self.0 += 1 } else { self.1 += 1 }
    }

    fn is_a_miss(self) -> bool {
        is_a_miss(self.0, self.1)
    }
}

impl History {
    fn by_day<'a>(&'a self, places: &'a [u32]) -> impl Iterator<Item = (NaiveDate, &'a [u32])> {
        let day_of = |place: &u32| self.days[*place as usize];
        places.chunk_by(move |a, b| day_of(a) == day_of(b)).map(move |day| (day_of(&day[0]), day))
    }

    /// An item gets one grade a day: one that was missed is not known for being got right minutes later. Homework and
    /// practice wait until enough pupils have answered, and each of them then counts once.
    pub(super) fn recall_of_the_class(&self, item: usize) -> Option<Recall> {
        if self.items.more_exact_than(item).any(|other| self.by_item[other].last() > self.by_item[item].last()) {
            return None;
        }
        let enough = self.class_size.div_ceil(SHARE_OF_THE_CLASS).max(2).min(self.class_size.max(1));
        let mut recall: Option<Recall> = None;
        let mut by_themselves: HashMap<Who, Marks> = HashMap::new();
        for (date, places) in self.by_day(&self.by_item[item]) {
            let mut marks = Marks::default();
            for (_, row) in self.at(places) {
                match row.source {
                    Source::Homework | Source::Practice => by_themselves.entry(row.who).or_default().add(row.right),
                    _ => marks.add(row.right),
                }
            }
            if by_themselves.len() >= enough {
                by_themselves.values().for_each(|own| marks.add(!own.is_a_miss()));
            }
            if marks != Marks::default() {
                by_themselves.clear();
                recall.get_or_insert_default().review(date, marks.is_a_miss());
            }
        }
        recall
    }

    /// Returns the recall of each wanted item that the pupil has met.
    pub(super) fn recalls_of(&self, pupil: PupilId, is_wanted: impl Fn(usize) -> bool) -> FxHashMap<usize, Recall> {
        let mut by_item: FxHashMap<usize, Vec<u32>> = FxHashMap::default();
        for &place in self.places_of(pupil) {
            by_item.entry(self.rows[place as usize].item).or_default().push(place);
        }
        let last_of = |item: usize| by_item.get(&item).and_then(|places| places.last());
        let mut recalls = FxHashMap::default();
        for (&item, places) in by_item.iter().filter(|(item, _)| self.items.is_a_word(**item) && is_wanted(**item)) {
            if self.items.more_exact_than(item).any(|other| last_of(other) > places.last()) {
                continue;
            }
            let recall: &mut Recall = recalls.entry(item).or_default();
            for (date, places) in self.by_day(places) {
                let mut marks = Marks::default();
                self.at(places).for_each(|(_, row)| marks.add(row.right));
                recall.review(date, marks.is_a_miss());
            }
        }
        recalls
    }

    /// Says what the match asks first and last, at which levels, and whom each team calls first.
    pub fn prepare(&self, start: &mut Start, settings: &MatchSettings, has_own_words: bool) {
        let today = self.clock.today();
        let cards = settings.board.cards.iter();
        let items: Vec<Vec<usize>> = cards.map(|card| self.items.of_the_card(card, &settings.quiz.tenses)).collect();
        let by_card = |recall_of: &dyn Fn(usize) -> Option<Recall>| -> Vec<Option<Recall>> {
            let urgency = |recall: &Recall| recall.urgency(today).unwrap_or(f64::MAX);
            let recalls = |items: &Vec<usize>| items.iter().filter_map(|item| recall_of(*item)).collect::<Vec<_>>();
            items.iter().map(|it| recalls(it).into_iter().min_by(|a, b| urgency(a).total_cmp(&urgency(b)))).collect()
        };
        let recalls = by_card(&|item| self.recall_of_the_class(item));
        start.levels = levels_in(&recalls).filter(|(_, level)| *level != Level::default()).collect();
        (start.due, start.resting) = priorities(recalls.into_iter(), today);
        let forms_of =
            |(card, items): (usize, &Vec<usize>)| Some((card, items.iter().find_map(|item| self.missed_form(*item))?));
        start.missed_forms = items.iter().enumerate().filter_map(forms_of).collect();
        start.first_called = settings.players.iter().map(|team| self.next_to_call(team)).collect();
        if !has_own_words {
            return;
        }
        let wanted: HashSet<usize> = items.concat().into_iter().collect();
        for (seat, team) in settings.players.iter().enumerate() {
            for (place, member) in team.members.iter().enumerate() {
                let own = self.recalls_of(member.id, |item| wanted.contains(&item));
                let recalls = by_card(&|item| own.get(&item).cloned());
                let levels: Vec<_> = levels_in(&recalls).collect();
                if !levels.is_empty() {
                    let due = due_words(recalls.into_iter(), today);
                    start.own_words.push(OwnWords { who: engine::Who::Pupil(seat, place), due, levels });
                }
            }
        }
    }

    /// Returns the form in which a verb was missed, on the last day that it was asked.
    fn missed_form(&self, item: usize) -> Option<Conjugation> {
        let tense = self.items.card(item).tense?;
        let (_, places) = self.by_day(&self.by_item[item]).last()?;
        let person = self.at(places).filter(|(_, row)| !row.right).find_map(|(_, row)| row.person)?;
        Some(Conjugation { tense, person: person.into() })
    }

    /// Returns the turn of the member who has been called least, looking on from the last one called. Returns None if
    /// nobody has been.
    fn next_to_call(&self, team: &Pawn) -> Option<usize> {
        let calls_of = |pupil: PupilId| {
            let is_a_call = |place: &&u32| matches!(self.rows[**place as usize].source, Source::Called | Source::Slate);
            let calls = self.places_of(pupil).iter().filter(is_a_call);
            (calls.clone().count(), calls.max())
        };
        let calls: Vec<_> = team.present_members().map(|member| calls_of(member.id)).collect();
        let last = (0..calls.len()).filter(|turn| calls[*turn].0 > 0).max_by_key(|turn| calls[*turn].1)?;
        (1..=calls.len()).map(|step| (last + step) % calls.len()).min_by_key(|turn| calls[*turn].0)
    }
}

fn levels_in(recalls: &[Option<Recall>]) -> impl Iterator<Item = (usize, Level)> {
    recalls.iter().enumerate().filter_map(|(card, recall)| Some((card, recall.as_ref()?.level)))
}
