//! What a class's record says of its homework, and of where its next lesson should start.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::figures::Word;
use super::reading::History;
use crate::engine::{CardId, MatchSettings, Source};
use crate::people::{Id, PupilId};
use crate::store::ledger::line::Who;

/// The next lesson goes back over this many words of a homework, at most.
const MOST_FROM_HOME: usize = 8;
const RECENT_ANSWERS: usize = 300;
const FEWEST_TO_JUDGE_BY: usize = 20;

impl History {
    /// Returns the items that pupils missed in these rows, with how many pupils did, the commonest first.
    fn missed_at_home(&self, counts: impl Fn(usize) -> bool) -> Vec<(usize, usize)> {
        let mut pupils: BTreeMap<usize, HashSet<Who>> = BTreeMap::new();
        for (place, row) in self.rows.iter().enumerate() {
            if row.source == Source::Homework && !row.right && self.items.is_a_word(row.item) && counts(place) {
                pupils.entry(row.item).or_default().insert(row.who);
            }
        }
        let mut items: Vec<_> = pupils.into_iter().map(|(item, pupils)| (item, pupils.len())).collect();
        items.sort_by_key(|(_, pupils)| std::cmp::Reverse(*pupils));
        items
    }

    /// Each word comes with the number of pupils who missed it.
    pub fn hardest_of(&self, homework: Id) -> Vec<(String, usize)> {
        let items = self.missed_at_home(|place| self.rows[place].activity == homework);
        items.into_iter().map(|(item, pupils)| (self.items.card(item).label(), pupils)).collect()
    }

    /// Returns how many of the homework's words the pupil has had right often enough, and how many it has.
    pub fn words_done(&self, homework: Id, pupil: PupilId) -> Option<(usize, usize)> {
        let set = self.homework.get(&homework)?;
        let mut rights: HashMap<&str, usize> = HashMap::new();
        for (_, row) in self.rows_of(pupil).filter(|(_, row)| row.activity == homework && row.right) {
            *rights.entry(self.key_of(row.item)).or_default() += 1;
        }
        let is_done = |item: &&String| rights.get(item.as_str()).is_some_and(|rights| *rights >= set.target);
        Some((set.items.iter().filter(is_done).count(), set.items.len()))
    }

    /// As [`History::words`], but the hardest words of homework come first, until they have been asked in class.
    pub fn words_to_revisit(&self) -> Vec<Word> {
        let is_in_class = |place: &u32| self.rows[*place as usize].source != Source::Homework;
        let last_in_class = |item: usize| self.by_item[item].iter().copied().rfind(is_in_class);
        let is_news = |place: usize| last_in_class(self.rows[place].item).is_none_or(|last| (last as usize) < place);
        let mut words = self.words();
        for (item, pupils) in self.missed_at_home(is_news).into_iter().take(MOST_FROM_HOME) {
            if let Some(word) = words.iter_mut().find(|word| word.card.item == self.key_of(item)) {
                word.urgency = Some(-(pupils as f64));
            }
        }
        words
    }

    /// Returns the cards that the class has never been asked.
    pub fn new_among(&self, settings: &MatchSettings) -> Vec<CardId> {
        let cards = settings.board.cards.iter().enumerate();
        let is_asked = |item: &usize| !self.by_item[*item].is_empty();
        let new = cards.filter(|(_, card)| {
            !card.removed
                && card.item().is_some()
                && !self.items.of_the_card(card, &settings.quiz.tenses).iter().any(is_asked)
        });
        new.map(|(id, _)| id).collect()
    }

    /// Returns the ids of the games that the class played on its last day.
    pub fn last_games(&self) -> HashSet<&str> {
        let in_class = || self.days.iter().zip(&self.rows).rev().filter(|(_, row)| row.source != Source::Homework);
        let last_day = in_class().next().map(|(day, _)| day);
        let rows = in_class().take_while(|(day, _)| Some(*day) == last_day);
        rows.filter_map(|(_, row)| self.activities.get(&row.activity)?.game.as_deref()).collect()
    }

    /// Returns the share of the class's latest answers that were right, once there are enough.
    pub fn recent_accuracy(&self) -> Option<f64> {
        let in_class = self.rows.iter().rev().filter(|row| row.source != Source::Homework);
        let marks: Vec<bool> = in_class.take(RECENT_ANSWERS).map(|row| row.right).collect();
        let right = marks.iter().filter(|is_right| **is_right).count();
        (marks.len() >= FEWEST_TO_JUDGE_BY).then(|| right as f64 / marks.len() as f64)
    }
}
