//! A lesson in format 1, and the lines that say as much.

use std::collections::{BTreeMap, HashMap};

use serde::Deserialize;

use crate::engine::Source;
use crate::people::{Id, PupilId};
use crate::store::ledger::line::{Activity, Answer, Line, StoredCard, Who};
use crate::words::{Item, is_a_miss};

#[derive(Deserialize)]
pub struct Lesson {
    pub began: i64,
    pub title: String,
    words: Vec<Marks>,
    #[serde(default)]
    calls: Vec<Call>,
    /// Pupils gave these answers on their own devices.
    #[serde(default)]
    alone: Vec<OwnMarks>,
    /// This pupil did the lesson as homework.
    #[serde(default)]
    pub by: Option<String>,
}

#[derive(Deserialize)]
struct Marks {
    #[serde(default)]
    word: String,
    #[serde(default)]
    right: u32,
    #[serde(default)]
    wrong: u32,
    #[serde(flatten)]
    card: StoredCard,
}

/// The name is empty once its pupil has been erased. The word is the French that the card showed, or an infinitive.
#[derive(Deserialize)]
struct Call {
    pupil: String,
    word: String,
    is_right: bool,
}

#[derive(Deserialize)]
struct OwnMarks {
    pupil: String,
    word: String,
    right: u32,
    wrong: u32,
    ended_right: bool,
}

/// Format 1 knew a homework only by its title.
pub fn homework_id(title: &str) -> Id {
    Id::of(&[&"homework", &title])
}

/// Makes a line of each answer, with an id that is the same in any copy or later version of the lesson.
struct Unfolding {
    began: i64,
    activity: Id,
    lines: Vec<Line>,
    counts: HashMap<String, usize>,
}

#[derive(Clone, Copy)]
struct Origin {
    who: Who,
    source: Source,
    apart: bool,
}

impl Unfolding {
    fn add_card(&mut self, card: &StoredCard) {
        self.lines.push(Line::Card(StoredCard { at: self.began, ..card.clone() }));
    }

    /// `word` is as the lesson has it, whichever item that turns out to be.
    fn add(&mut self, Origin { who, source, apart }: Origin, word: &str, item: &str, right: bool) {
        let pupil = if let (Who::Pupil(pupil), true) = (who, apart) { pupil.to_string() } else { String::new() };
        let kind = format!("{pupil} {} {word} {right}", source == Source::Device);
        let count = self.counts.entry(kind.clone()).or_default();
        *count += 1;
        let id = Id::of(&[&self.activity, &self.began, &kind, count]);
        let answer = Answer::bare(id, self.began, who, item, right, self.activity);
        self.lines.push(Line::Answer(Answer { source, apart, ..answer }));
    }

    /// The answers end on the mark `last`.
    fn add_several(&mut self, origin: Origin, word: &str, item: &str, [right, wrong]: [u32; 2], last: bool) {
        for mark in [!last, last] {
            for _ in 0..if mark { right } else { wrong } {
                self.add(origin, word, item, mark);
            }
        }
    }
}

impl Marks {
    fn stored_card(&self) -> StoredCard {
        let item = self.card.card().item().map_or_else(|| self.word.clone(), |item| item.key());
        StoredCard { item, ..self.card.clone() }
    }
}

impl Lesson {
    pub fn count_of_answers(&self) -> u64 {
        let counts = self.words.iter().map(|marks| [marks.right, marks.wrong]);
        let counts = counts.chain(self.alone.iter().map(|marks| [marks.right, marks.wrong]));
        counts.flatten().map(u64::from).sum::<u64>() + self.calls.len() as u64
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        let called = self.calls.iter().map(|call| &call.pupil);
        called.chain(self.alone.iter().map(|marks| &marks.pupil)).chain(&self.by).filter(|name| !name.is_empty())
    }

    fn unfolding(&self, activity: Id) -> Unfolding {
        let line = Line::Activity(Activity { id: activity, title: self.title.clone(), ..Activity::default() });
        Unfolding { began: self.began, activity, lines: vec![line], counts: HashMap::new() }
    }

    pub fn as_homework(&self, who: Who) -> Vec<Line> {
        let mut unfolding = self.unfolding(homework_id(&self.title));
        let origin = Origin { who, source: Source::Homework, apart: false };
        for marks in &self.words {
            let card = marks.stored_card();
            unfolding.add_card(&card);
            let counts = [marks.right, marks.wrong];
            unfolding.add_several(origin, &marks.word, &card.item, counts, !is_a_miss(marks.right, marks.wrong));
        }
        unfolding.lines
    }

    /// The class's marks counted teams, and the pupils' were kept beside them, so each gets lines of its own.
    pub fn lines(&self, pupil_named: impl Fn(&str) -> Option<PupilId>) -> Vec<Line> {
        if let Some(name) = &self.by {
            return self.as_homework(pupil_named(name).map_or(Who::Class, Who::Pupil));
        }
        let mut unfolding = self.unfolding(Id::of(&[&"lesson", &self.began]));
        let cards = self.cards_of_the_pupils_words();
        // A card that is known only by its French must not replace a whole one.
        unfolding.lines.extend(cards.values().map(|card| Line::Card(StoredCard { at: -1, ..card.clone() })));
        for marks in &self.words {
            self.add_the_classs_marks(marks, &cards, &mut unfolding);
        }
        let item_of = |word: &str| cards.get(word).map_or("", |card| &card.item);
        let origin = |name: &str, source| Some(Origin { who: Who::Pupil(pupil_named(name)?), source, apart: true });
        for call in &self.calls {
            if let Some(origin) = origin(&call.pupil, Source::Called) {
                unfolding.add(origin, &call.word, item_of(&call.word), call.is_right);
            }
        }
        for marks in &self.alone {
            if let Some(origin) = origin(&marks.pupil, Source::Device) {
                let counts = [marks.right, marks.wrong];
                unfolding.add_several(origin, &marks.word, item_of(&marks.word), counts, marks.ended_right);
            }
        }
        unfolding.lines
    }

    fn cards_of_the_pupils_words(&self) -> BTreeMap<&str, StoredCard> {
        let shown_as = |marks: &Marks| marks.card.card().verb.or_else(|| marks.card.card().french());
        let whole: HashMap<String, &Marks> = self.words.iter().filter_map(|it| Some((shown_as(it)?, it))).collect();
        let mut cards = BTreeMap::new();
        for word in self.calls.iter().map(|call| &call.word).chain(self.alone.iter().map(|marks| &marks.word)) {
            if !word.is_empty() && !cards.contains_key(&**word) {
                let card = StoredCard { answers: vec![word.clone()], ..StoredCard::default() };
                let bare = Marks { word: word.clone(), right: 0, wrong: 0, card };
                cards.insert(&**word, whole.get(word).copied().unwrap_or(&bare).stored_card());
            }
        }
        cards
    }

    /// Format 1 took « le tour » and « la tour » for one word. Calls tell their own answers apart, and the rest are
    /// kept under the bare word.
    fn add_the_classs_marks(&self, marks: &Marks, cards: &BTreeMap<&str, StoredCard>, unfolding: &mut Unfolding) {
        let origin = Origin { who: Who::Class, source: Source::Called, apart: false };
        let mut card = marks.stored_card();
        unfolding.add_card(&card);
        let own = Item::from_key(&card.item);
        let item_of = |word: &str| Some(Item::from_key(&cards.get(word)?.item)).filter(|item| item.stem == own.stem);
        let is_another = |item: Item| item.variant.is_some() && own.variant.is_some() && item != own;
        let mut left = [marks.right, marks.wrong];
        if cards.keys().filter_map(|word| item_of(word)).any(is_another) {
            let mut has_met_its_own = false;
            for call in &self.calls {
                let count = &mut left[usize::from(!call.is_right)];
                if let (Some(item), 1..) = (item_of(&call.word), *count) {
                    *count -= 1;
                    has_met_its_own |= item == own;
                    unfolding.add(origin, &marks.word, &item.key(), call.is_right);
                }
            }
            // The stored card was asked at least once.
            if has_met_its_own || left[0].saturating_add(left[1]) > 1 {
                let item = Item { variant: Some(StoredCard::EITHER.into()), ..own.clone() };
                card = StoredCard { item: item.key(), answers: vec![own.word().into()], ..StoredCard::default() };
                unfolding.add_card(&card);
            }
        }
        unfolding.add_several(origin, &marks.word, &card.item, left, true);
    }
}
