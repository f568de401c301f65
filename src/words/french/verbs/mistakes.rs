//! Names the mistake in a conjugated verb.

use super::{AVOIR, Column, Conjugation, ETRE, PERSONS, Pronoun, REFLEXIVES, Tense, Verb};
use crate::i18n::{Phrase, phrase};
use crate::words::Remark;
use crate::words::text::{folded, split_words};

const SUBJECTS: [&[&str]; 6] = [&["je", "j'"], &["tu"], &["il", "elle", "on"], &["nous"], &["vous"], &["ils", "elles"]];
const EVERY_AGREEMENT: [usize; 4] = [0, 1, 2, 3];

pub struct Mistake {
    pub remark: Remark,
    pub advice: Option<Phrase>,
}

pub(super) fn mistake(remark: Remark, advice: Phrase) -> Option<Mistake> {
    Some(Mistake { remark, advice: Some(advice) })
}

/// A pupil may type the subject before the verb, with or without « que ».
pub struct Subject {
    pub(super) word: String,
    person: usize,
    pub end_byte: usize,
}

impl Subject {
    pub fn opening(typed: &str) -> Option<Subject> {
        let mut end = 0;
        for piece in typed.split_inclusive(|sign: char| sign.is_whitespace() || "'’‘´`".contains(sign)) {
            end += piece.len();
            let word = folded(piece.trim());
            if !["", "que", "qu"].contains(&word.trim_end_matches('\'')) {
                let is_it = |person: &usize| SUBJECTS[*person].contains(&&*word) || PERSONS[*person] == word;
                return (0..PERSONS.len()).find(is_it).map(|person| Subject { word, person, end_byte: end });
            }
        }
        None
    }
}

/// Accents do not count here, nor whether a pronoun is elided.
pub(super) fn loosely(text: &str) -> Vec<String> {
    split_words(text).iter().map(|word| folded(word.trim_end_matches('-')).replace('\'', "e")).collect()
}

pub(super) fn is_among(typed: &str, forms: &[String]) -> bool {
    let typed = loosely(typed);
    forms.iter().any(|form| loosely(form) == typed)
}

impl Verb {
    /// `form` is right in itself.
    pub fn mistake_in_the_subject(self, wanted: Conjugation, subject: &Subject, form: &str) -> Option<Mistake> {
        let is_impersonal = self.is_impersonal() && subject.word != "il";
        if subject.person != wanted.person || is_impersonal {
            return mistake(Remark::Person, phrase!("mark-person-wanted", person = self.person_name(wanted.person)));
        } else if wanted.person == 0 && (subject.word == "j'") != self.elides_before(form) {
            return self.elision(form);
        }
        None
    }

    fn elision(self, word: &str) -> Option<Mistake> {
        let elides = self.elides_before(word);
        mistake(Remark::Elision, if elides { phrase!("mark-elide-the-pronoun") } else { phrase!("mark-no-elision") })
    }

    /// `typed` is a wrong form, without its subject. Returns None if it is no form of this verb.
    pub fn mistake_in(self, wanted: Conjugation, typed: &str) -> Option<Mistake> {
        let right = self.forms(wanted);
        let apostrophes = |text: &str| text.matches(['\'', '’']).count();
        let is_compound = wanted.tense == Tense::Perfect;
        if is_among(typed, &right) {
            let is_elided_otherwise = right.iter().all(|form| apostrophes(form) != apostrophes(typed));
            let follows = if is_compound { ETRE[wanted.person] } else { self.entry.infinitive };
            return if is_elided_otherwise { self.elision(follows) } else { None };
        }
        let found = if is_compound { self.mistake_in_a_compound(wanted.person, typed) } else { None };
        found.or_else(|| self.another_cell(wanted, typed)).or_else(|| self.mistake_in_the_pronoun(wanted, typed))
    }

    fn mistake_in_a_compound(self, person: usize, typed: &str) -> Option<Mistake> {
        let is_used = |auxiliary: &[&str; 6]| is_among(typed, &self.compounds(*auxiliary, person, &EVERY_AGREEMENT));
        let auxiliary = [ETRE, AVOIR].into_iter().find(is_used)?;
        if !self.auxiliaries().contains(&auxiliary) {
            let auxiliary = if auxiliary == ETRE { "avoir" } else { "être" };
            mistake(Remark::Auxiliary, phrase!("mark-auxiliary-wanted", auxiliary))
        } else if auxiliary == AVOIR || self.agreements(person) == [0] {
            mistake(Remark::Agreement, phrase!("mark-does-not-agree"))
        } else {
            mistake(Remark::Agreement, phrase!("mark-agrees"))
        }
    }

    fn another_cell(self, wanted: Conjugation, typed: &str) -> Option<Mistake> {
        let is_there = |tense, person| is_among(typed, &self.forms(Conjugation { tense, person }));
        if let Some(person) = (0..PERSONS.len()).find(|person| is_there(wanted.tense, *person)) {
            return mistake(Remark::Person, phrase!("mark-person-given", person = PERSONS[person]));
        }
        let tenses = Tense::NAMED.map(|(_, tense)| tense);
        let of_this_person = tenses.into_iter().find(|tense| is_there(*tense, wanted.person));
        let of_any = || tenses.into_iter().find(|tense| (0..PERSONS.len()).any(|person| is_there(*tense, person)));
        if let Some(tense) = of_this_person.or_else(of_any) {
            return mistake(Remark::Tense, phrase!("mark-tense-given", tense = tense.name()));
        }
        let unconjugated = [self.entry.forms(Column::Participle, 0), vec![self.infinitive()]].concat();
        is_among(typed, &unconjugated).then_some(Mistake { remark: Remark::Tense, advice: None })
    }

    fn mistake_in_the_pronoun(self, wanted: Conjugation, typed: &str) -> Option<Mistake> {
        let bare = |text: &str| {
            let mut words = loosely(text);
            words.retain(|word| !REFLEXIVES.contains(&&**word) && word != "toi");
            words
        };
        if self.pronoun == Pronoun::None || self.forms(wanted).iter().all(|form| bare(form) != bare(typed)) {
            return None;
        }
        mistake(Remark::Pronoun, phrase!("mark-pronoun-wanted", verb = self.infinitive()))
    }
}
