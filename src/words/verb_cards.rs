//! A card that has only a `verb`, filled in for one tense and person.

use super::french::verbs::{Conjugation, PERSONS, Tense, Verb};
use super::{Card, GAP};

/// Enough for a question, and its mistakes are then those that a class makes.
const WRONG_CHOICES: usize = 5;

impl Card {
    pub fn known_verb(&self) -> Option<Verb> {
        Verb::find(self.verb.as_ref()?)
    }

    /// Those of these tenses that its verb has.
    pub fn tenses_among(&self, tenses: &[Tense]) -> Vec<Tense> {
        tenses.iter().copied().filter(|tense| !self.persons_in(*tense).is_empty()).collect()
    }

    pub fn persons_in(&self, tense: Tense) -> Vec<usize> {
        let Some(verb) = self.known_verb() else { return Vec::new() };
        (0..PERSONS.len()).filter(|&person| !verb.forms(Conjugation { tense, person }).is_empty()).collect()
    }

    /// None where its verb has no such form.
    pub fn conjugated(&self, conjugation: Conjugation) -> Option<Card> {
        let verb = self.known_verb().filter(|_| conjugation.person < PERSONS.len())?;
        let answers = Some(verb.forms(conjugation)).filter(|forms| !forms.is_empty())?;
        let Conjugation { tense, person } = conjugation;
        let addressed = if tense == Tense::Imperative { format!(", {}", PERSONS[person]) } else { String::new() };
        let subject = verb.subject(conjugation, None);
        let prompt = format!("{subject}{GAP} ({}, {}{addressed})", verb.infinitive(), tense.name());
        let choices = wrong_forms(verb, conjugation, &answers);
        Some(Card { prompt: Some(prompt), answers, choices, conjugation: Some(conjugation), ..self.clone() })
    }

    /// Filled in for a game that throws no die for it. A verb that has none of these tenses is `removed`.
    pub fn in_tenses(self, tenses: &[Tense]) -> Card {
        if self.verb.is_none() {
            return self;
        }
        match self.conjugated_in_one_of(tenses) {
            Some(card) => card,
            None => Card { removed: true, ..self },
        }
    }

    /// The same for every match, and different from verb to verb.
    fn conjugated_in_one_of(&self, tenses: &[Tense]) -> Option<Card> {
        let lot = crc32fast::hash(self.verb.as_ref()?.as_bytes()) as usize;
        let tenses = self.tenses_among(tenses);
        let tense = *tenses.get((lot >> 8).checked_rem(tenses.len())?)?;
        let persons = self.persons_in(tense);
        self.conjugated(Conjugation { tense, person: persons[lot % persons.len()] })
    }

    /// Its verb and its tense, without the person.
    pub fn verb_cue(&self) -> Option<String> {
        Some(format!("{}, {}", self.known_verb()?.infinitive(), self.conjugation?.tense.name()))
    }

    /// The subject, with its space, and the usual form.
    pub(super) fn clause(&self) -> Option<(String, &String)> {
        let form = self.answers.first()?;
        Some((self.known_verb()?.subject(self.conjugation?, Some(form)), form))
    }
}

/// The other persons, then the same person in other tenses.
fn wrong_forms(verb: Verb, wanted: Conjugation, right: &[String]) -> Vec<String> {
    let persons = (0..PERSONS.len()).map(|person| Conjugation { person, ..wanted });
    let tenses = Tense::NAMED.into_iter().map(|(_, tense)| Conjugation { tense, ..wanted });
    let mut wrong: Vec<String> = Vec::new();
    for form in persons.chain(tenses).filter_map(|other| verb.forms(other).into_iter().next()) {
        if !right.contains(&form) && !wrong.contains(&form) {
            wrong.push(form);
        }
        if wrong.len() == WRONG_CHOICES {
            break;
        }
    }
    wrong
}
