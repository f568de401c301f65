//! A card that has only a `verb`, filled in for one tense and person.

use super::{Conjugation, PERSONS, Tense, VerbPhrase};
use crate::words::text::{add_missing, ends_a_sentence};
use crate::words::{Card, GAP};

/// This many fill a question, with the mistakes that a class makes.
const WRONG_CHOICES: usize = 5;

impl Card {
    pub fn known_verb(&self) -> Option<VerbPhrase> {
        VerbPhrase::find(self.verb.as_ref()?)
    }

    /// Returns the answer, if it is an infinitive or starts with one.
    pub fn answer_as_a_verb(&self) -> Option<String> {
        let is_a_word = self.verb.is_none() && !self.prompt.as_ref().is_some_and(|prompt| prompt.contains(GAP));
        let spelling = self.spelling().filter(|spelling| is_a_word && !ends_a_sentence(spelling))?;
        (!matches!(VerbPhrase::read(&spelling), Err(None))).then_some(spelling)
    }

    /// A card whose answer can be conjugated becomes a verb card, with its prompt as the meaning.
    pub fn into_a_verb_card(self) -> Card {
        match self.answer_as_a_verb().filter(|verb| VerbPhrase::find(verb).is_some()) {
            Some(verb) => {
                Card { verb: Some(verb), meaning: self.prompt.clone(), audio: None, instruction: None, ..self }
            }
            None => self,
        }
    }

    pub fn in_the_negative(self) -> Card {
        let is_affirmative = self.known_verb().is_some_and(|verb| !verb.is_negative());
        let negative = self.verb.as_ref().filter(|_| is_affirmative).map(|verb| format!("ne pas {verb}"));
        Card { verb: negative.or(self.verb.clone()), ..self }
    }

    /// A board writes a verb with its own tense as « aller (passé composé) ».
    pub fn verb_as_written(&self) -> Option<String> {
        let verb = self.verb.as_ref()?;
        Some(self.own_tense.map_or_else(|| verb.clone(), |tense| format!("{verb} ({})", tense.name())))
    }

    /// Reverses [`Card::verb_as_written`].
    pub fn with_the_verb(self, written: &str) -> Card {
        let in_brackets = written.strip_suffix(')').and_then(|open| open.split_once('('));
        match in_brackets.and_then(|(verb, tense)| Some((verb, Tense::named(tense)?))) {
            Some((verb, tense)) => Card { verb: Some(verb.trim_end().into()), own_tense: Some(tense), ..self },
            None => Card { verb: Some(written.into()), ..self },
        }
    }

    pub fn tenses_among(&self, tenses: &[Tense]) -> Vec<Tense> {
        let tenses = if self.own_tense.is_some() { self.own_tense.as_slice() } else { tenses };
        tenses.iter().copied().filter(|tense| !self.persons_in(*tense).is_empty()).collect()
    }

    pub fn persons_in(&self, tense: Tense) -> Vec<usize> {
        let Some(verb) = self.known_verb() else { return Vec::new() };
        let mut persons = if self.persons.is_empty() { (0..PERSONS.len()).collect() } else { self.persons.clone() };
        persons.retain(|&person| !verb.verb_forms(Conjugation { tense, person }).is_empty());
        persons
    }

    pub fn conjugated(&self, conjugation: Conjugation) -> Option<Card> {
        let verb = self.known_verb()?;
        let Conjugation { tense, person } = conjugation;
        let answers = verb.forms(conjugation);
        if answers.is_empty() {
            return None;
        }
        let addressed =
            if tense == Tense::Imperative { format!(", {}", verb.person_name(person)) } else { String::new() };
        let subject = verb.subject(conjugation, None);
        let meaning =
            self.meaning.as_ref().map(|meaning| format!(" · {}", meaning.replace(['(', ')'], ""))).unwrap_or_default();
        let prompt = format!("{subject}{GAP} ({}, {}{addressed}{meaning})", verb.cue(), tense.name());
        let choices = wrong_forms(&verb, conjugation, &answers);
        Some(Card { prompt: Some(prompt), answers, choices, conjugation: Some(conjugation), ..self.clone() })
    }

    /// Fills the card in for a game that throws no die for it. A verb that has none of these tenses is `removed`.
    pub fn in_tenses(self, tenses: &[Tense]) -> Card {
        if self.verb.is_none() {
            return self;
        }
        self.conjugated_in_one_of(tenses).unwrap_or(Card { removed: true, ..self })
    }

    /// The choice is the same in every match, and differs from verb to verb.
    fn conjugated_in_one_of(&self, tenses: &[Tense]) -> Option<Card> {
        let hash = crc32fast::hash(self.verb.as_ref()?.as_bytes()) as usize;
        let tenses = self.tenses_among(tenses);
        let tense = *tenses.get((hash >> 8).checked_rem(tenses.len())?)?;
        let persons = self.persons_in(tense);
        self.conjugated(Conjugation { tense, person: persons[hash % persons.len()] })
    }

    pub fn verb_cue(&self) -> Option<String> {
        Some(format!("{}, {}", self.known_verb()?.infinitive(), self.conjugation?.tense.name()))
    }

    /// Returns the subject, with its space, and the usual form.
    pub(in crate::words) fn clause(&self) -> Option<(String, &String)> {
        let form = self.answers.first()?;
        Some((self.known_verb()?.subject(self.conjugation?, Some(form)), form))
    }
}

fn wrong_forms(verb: &VerbPhrase, wanted: Conjugation, right: &[String]) -> Vec<String> {
    let persons = (0..PERSONS.len()).map(|person| Conjugation { person, ..wanted });
    let tenses = Tense::NAMED.into_iter().map(|(_, tense)| Conjugation { tense, ..wanted });
    let usual_forms = persons.chain(tenses).filter_map(|other| verb.forms(other).into_iter().next());
    let mut wrong = Vec::new();
    add_missing(&mut wrong, usual_forms.filter(|form| !right.contains(form)));
    wrong.truncate(WRONG_CHOICES);
    wrong
}
