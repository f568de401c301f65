//! Names the mistake in a conjugated phrase: in its verb, in its negative, or in a word that follows the subject.

use super::complement::joined;
use super::mistakes::{Mistake, Subject, is_among, loosely, mistake};
use super::phrase::VerbPhrase;
use super::tense::{Conjugation, PERSONS, face_of, person_named};
use crate::i18n::phrase;
use crate::words::Remark;
use crate::words::text::split_words;

/// « allons nous en aller » is the longest.
const MOST_WORDS_OF_A_VERB: usize = 4;

impl VerbPhrase {
    /// A pupil who writes « elle » where « il/elle » is asked is held to « elle ».
    pub fn cell_for(&self, wanted: Conjugation, subject: &Subject) -> Conjugation {
        let own = person_named(&subject.word).filter(|own| face_of(*own) == wanted.person);
        own.map(|person| Conjugation { person, ..wanted }).filter(|own| !self.forms(*own).is_empty()).unwrap_or(wanted)
    }

    /// `form` is right in itself.
    pub fn mistake_in_the_subject(&self, wanted: Conjugation, subject: &Subject, form: &str) -> Option<Mistake> {
        if wanted.person < PERSONS.len() {
            return self.verb.mistake_in_the_subject(wanted, subject, form);
        }
        let person = self.person_name(wanted.person);
        if subject.word == person { None } else { mistake(Remark::Person, phrase!("mark-person-wanted", person)) }
    }

    /// `typed` is a wrong form, without its subject. Returns None if nothing more exact can be said.
    pub fn mistake_in(&self, wanted: Conjugation, typed: &str) -> Option<Mistake> {
        let verb = self.verb_for(wanted.person);
        let on_its_face = Conjugation { person: face_of(wanted.person), ..wanted };
        if self.complement.is_empty() && !self.is_negative() {
            return verb.mistake_in(on_its_face, typed);
        }
        let mut words = split_words(typed);
        let is_around_the_verb = |word: &String| {
            ["ne", "n'"].contains(&&**word)
                || self.negation == Some(word)
                || self.complement.adverb.as_ref() == Some(word)
        };
        words.retain(|word| !is_around_the_verb(word));
        let lengths = (1..=words.len().min(MOST_WORDS_OF_A_VERB)).rev();
        let right = self.verb_forms(wanted);
        match lengths.clone().find(|length| is_among(&joined(&words[..*length]), &right)) {
            Some(length) => self.mistake_around_the_verb(wanted, typed, &joined(&words[length..])),
            None => lengths.into_iter().find_map(|length| verb.mistake_in(on_its_face, &joined(&words[..length]))),
        }
    }

    fn mistake_around_the_verb(&self, wanted: Conjugation, typed: &str, rest: &str) -> Option<Mistake> {
        let is_its_own = loosely(rest).is_empty() && self.complement.as_written().is_empty()
            || is_among(rest, &self.complement.for_the(wanted.person));
        if is_its_own {
            let negation = self.negation.filter(|_| !is_among(typed, &self.forms(wanted)))?;
            mistake(Remark::Negation, phrase!("mark-negative-wraps", negation))
        } else if is_among(rest, &self.as_written.for_the(wanted.person)) {
            mistake(Remark::Negation, phrase!("mark-de-after-a-negative"))
        } else if (0..PERSONS.len()).any(|person| is_among(rest, &self.complement.for_the(person))) {
            mistake(Remark::Person, phrase!("mark-follows-the-subject"))
        } else {
            None
        }
    }
}
