//! Who answered what, and the figures that follow from it.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{NaiveDate, Weekday};

use super::computer::WORDS;
use crate::platform::Platform;
use crate::store::{Class, Score};
use crate::words::Remark;

#[derive(Clone)]
pub struct Answer {
    /// This is a place in [`Model::pupils`].
    pub pupil: Option<usize>,
    pub word: usize,
    pub is_right: bool,
    /// The pupil typed the word with the other gender.
    pub has_the_wrong_gender: bool,
    pub date: NaiveDate,
    pub homework: Option<usize>,
    pub is_undone: bool,
}

pub struct Pupil {
    /// No two pupils have one name, and an erased one has none.
    pub name: Option<String>,
    pub has_left: bool,
}

#[derive(Default)]
pub struct Model {
    pub pupils: Vec<Pupil>,
    /// The oldest answer is first.
    pub answers: Vec<Answer>,
}

fn scores_by<'a, K: Ord>(answers: impl Iterator<Item = &'a Answer>, key: impl Fn(&Answer) -> K) -> BTreeMap<K, Score> {
    let mut scores: BTreeMap<K, Score> = BTreeMap::new();
    answers.for_each(|answer| scores.entry(key(answer)).or_default().add(answer.is_right));
    scores
}

impl Model {
    pub fn named(&self, name: &str) -> usize {
        self.pupils.iter().position(|pupil| pupil.name.as_deref() == Some(name)).unwrap_or_else(|| panic!("no {name}"))
    }

    pub fn present(&self) -> Vec<usize> {
        (0..self.pupils.len()).filter(|it| self.pupils[*it].name.is_some() && !self.pupils[*it].has_left).collect()
    }

    /// An erased pupil's homework goes with them.
    pub fn counted(&self) -> impl Iterator<Item = &Answer> {
        let is_erased = |answer: &Answer| answer.pupil.is_some_and(|pupil| self.pupils[pupil].name.is_none());
        self.answers.iter().filter(move |it| !(it.is_undone || (it.homework.is_some() && is_erased(it))))
    }

    pub fn assert_equals(&self, platform: &Platform) {
        let (classes, _) = Class::all(platform);
        let [class] = &classes[..] else { panic!("{} classes", classes.len()) };
        let history = class.history(platform);
        let listed: BTreeSet<_> = class.pupils.iter().map(|it| (it.name.whole(), !it.is_in_the_class())).collect();
        let expected: BTreeSet<_> = self.pupils.iter().filter_map(|it| Some((it.name.clone()?, it.has_left))).collect();
        assert_eq!((class.pupils.len(), listed), (expected.len(), expected));

        let lessons: BTreeMap<_, _> = history.lessons().iter().map(|it| (it.date, it.score)).collect();
        assert_eq!(lessons, scores_by(self.counted().filter(|it| it.homework.is_none()), |it| it.date));
        let words: BTreeMap<_, _> = history.words().into_iter().map(|it| (it.label, it.score)).collect();
        assert_eq!(words, scores_by(self.counted(), |it| WORDS[it.word].to_owned()));
        let genders = self.counted().filter(|it| it.has_the_wrong_gender && !it.is_right).count();
        assert_eq!(history.mistakes(), Vec::from_iter((genders > 0).then_some((Remark::Gender, genders))));
        let handed_in = history.assignments().iter().map(|it| it.handed_in.len()).sum::<usize>();
        let expected: BTreeSet<_> = self.counted().filter_map(|it| Some((it.homework?, it.pupil))).collect();
        assert_eq!(handed_in, expected.len());

        for pupil in &class.pupils {
            let place = self.named(&pupil.name.whole());
            let own = || self.counted().filter(move |answer| answer.pupil == Some(place));
            let name = pupil.name.whole();
            let report = history.report_on(pupil.id);
            assert_eq!(report.weeks, scores_by(own(), |it| it.date.week(Weekday::Mon).first_day()), "{name}");
            assert_eq!(report.lessons, scores_by(own().filter(|it| it.homework.is_none()), |it| it.date), "{name}");
            let homework: BTreeMap<_, _> =
                report.homework.iter().map(|(_, title, _, score)| (title.parse().ok(), *score)).collect();
            assert_eq!(homework, scores_by(own().filter(|it| it.homework.is_some()), |it| it.homework), "{name}");
            let last: BTreeMap<usize, bool> = own().map(|answer| (answer.word, answer.is_right)).collect();
            let expected: BTreeSet<&str> =
                last.iter().filter(|(_, is_right)| !**is_right).map(|(it, _)| WORDS[*it]).collect();
            let hard = history.hard_words_of(pupil.id, 9);
            assert_eq!(hard.iter().map(|word| &*word.label).collect::<BTreeSet<_>>(), expected, "{name}");
        }
    }
}
