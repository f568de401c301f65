//! The tenses that a class practises, and the persons.

use serde::{Deserialize, Serialize};

use crate::words::{add_missing, folded};

/// Each face of a die stands for one person.
pub const PERSONS: [&str; 6] = ["je", "tu", "il/elle", "nous", "vous", "ils/elles"];

/// A board may ask for one of the subjects that share a face. As persons, these are numbered after the six.
pub const OWN_SUBJECTS: [(&str, usize); 5] = [("il", 2), ("elle", 2), ("on", 2), ("ils", 5), ("elles", 5)];
pub const SUBJECT_NAMES: [&str; 9] = ["je", "tu", "il", "elle", "on", "nous", "vous", "ils", "elles"];

/// Returns a person's place in [`PERSONS`].
pub fn face_of(person: usize) -> usize {
    person.checked_sub(PERSONS.len()).and_then(|own| OWN_SUBJECTS.get(own)).map_or(person, |(_, face)| *face)
}

pub fn name_of(person: usize) -> &'static str {
    PERSONS.into_iter().chain(OWN_SUBJECTS.map(|(name, _)| name)).nth(person).unwrap_or_default()
}

pub fn person_named(name: &str) -> Option<usize> {
    let name = folded(name);
    (0..PERSONS.len() + OWN_SUBJECTS.len()).find(|person| name_of(*person) == name)
}

/// Reads subjects between commas or spaces, and keeps each once. The error is the first unknown one.
pub fn persons_named(text: &str) -> Result<Vec<usize>, &str> {
    let mut persons = Vec::new();
    for name in text.split([',', ';', ' ']).filter(|name| !name.is_empty()) {
        add_missing(&mut persons, [person_named(name).ok_or(name)?]);
    }
    Ok(persons)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tense {
    Present,
    Perfect,
    Imperfect,
    Future,
    NearFuture,
    Conditional,
    Subjunctive,
    Imperative,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conjugation {
    pub tense: Tense,
    /// This is an index into [`PERSONS`], or past those into [`OWN_SUBJECTS`].
    pub person: usize,
}

impl Tense {
    pub const NAMED: [(&str, Tense); 8] = [
        ("présent", Tense::Present),
        ("passé composé", Tense::Perfect),
        ("imparfait", Tense::Imperfect),
        ("futur simple", Tense::Future),
        ("futur proche", Tense::NearFuture),
        ("conditionnel", Tense::Conditional),
        ("subjonctif", Tense::Subjunctive),
        ("impératif", Tense::Imperative),
    ];

    pub fn name(self) -> &'static str {
        Tense::NAMED[self as usize].0
    }

    /// Accents, capitals and hyphens do not count.
    pub fn named(name: &str) -> Option<Tense> {
        let plain = |name: &str| folded(name).replace(|letter: char| !letter.is_alphabetic(), "");
        let wanted = plain(name);
        let is_it = |known: &str| [plain(known), plain(known) + "present"].contains(&wanted);
        Tense::NAMED.into_iter().find(|(known, _)| is_it(known)).map(|(_, tense)| tense)
    }

    /// Reads names between commas, and keeps each once. The error is the first unknown name.
    pub fn list(text: &str) -> Result<Vec<Tense>, &str> {
        let mut tenses = Vec::new();
        for name in text.split([',', ';']).map(str::trim).filter(|name| !name.is_empty()) {
            add_missing(&mut tenses, [Tense::named(name).ok_or(name)?]);
        }
        Ok(if tenses.is_empty() { vec![Tense::Present] } else { tenses })
    }
}
