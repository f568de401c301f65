//! A verb with what a course prints around it: « faire ses devoirs », « ne pas aimer le lait ».

use super::complement::{Complement, joined};
use super::lexicon::Column;
use super::tense::{Conjugation, PERSONS, Tense, face_of, name_of};
use super::{IL, Verb};
use crate::i18n::Phrase;
use crate::words::text::{WordSet, add_missing, with_plain_typography};

const LONGEST_PHRASE: usize = 120;
const NEGATIONS: [&str; 4] = ["pas", "jamais", "plus", "rien"];
/// An infinitive has these before it: « bien dormir ».
const LEADING_ADVERBS: WordSet = WordSet("bien mal beaucoup trop");

#[derive(Clone)]
pub struct VerbPhrase {
    pub(super) verb: Verb,
    /// This is « pas », or the word that stands for it.
    pub(super) negation: Option<&'static str>,
    pub(super) as_written: Complement,
    pub(super) complement: Complement,
}

/// Returns the negation, the words of the verb with its pronoun, and the other words.
fn parts_of(text: &str) -> (Option<&'static str>, String, Vec<String>) {
    let spaced = with_plain_typography(text).replace('\'', "' ");
    let mut words: Vec<String> = spaced.split_whitespace().map(String::from).collect();
    let is = |word: Option<&String>, wanted: &str| word.is_some_and(|word| word.eq_ignore_ascii_case(wanted));
    let negation = NEGATIONS.into_iter().find(|negation| is(words.first(), "ne") && is(words.get(1), negation));
    words.drain(..if negation.is_some() { 2 } else { 0 });
    if Verb::is_an_infinitive(&words.join(" ")) {
        return (negation, words.join(" "), Vec::new());
    }
    let adverb = (words.len() > 1 && LEADING_ADVERBS.has(&words[0])).then(|| words.remove(0).to_lowercase());
    let pronouns = match () {
        () if is(words.first(), "s'") && is(words.get(1), "en") => 2,
        () if is(words.first(), "s'") || is(words.first(), "se") => 1,
        () => 0,
    };
    let rest = words.split_off(words.len().min(pronouns + 1));
    (negation, words.join(" "), adverb.into_iter().chain(rest).collect())
}

impl VerbPhrase {
    /// The error is None if there is no such verb, and otherwise says what the rules cannot be sure of.
    pub fn read(text: &str) -> Result<VerbPhrase, Option<Phrase>> {
        if text.len() > LONGEST_PHRASE {
            return Err(None);
        }
        let (negation, verb, rest) = parts_of(text);
        let verb = Verb::find(&verb).ok_or(None)?;
        let as_written = Complement::of(verb, &rest);
        if let Some(doubt) = as_written.doubt(verb, negation.is_some()) {
            return Err(Some(doubt));
        }
        let complement = if negation.is_some() { as_written.in_the_negative(verb) } else { as_written.clone() };
        Ok(VerbPhrase { verb: Verb { object: as_written.object_of(verb), ..verb }, negation, as_written, complement })
    }

    pub fn find(text: &str) -> Option<VerbPhrase> {
        VerbPhrase::read(text).ok()
    }

    /// Says why the text cannot be conjugated. Finding the likely verb takes a look at the whole lexicon.
    pub fn complaint(text: &str, finds_the_likely_verb: bool) -> Phrase {
        match VerbPhrase::read(text) {
            Err(Some(doubt)) => Verb::unknown(text) + doubt,
            _ if finds_the_likely_verb && text.len() <= LONGEST_PHRASE => Verb::complaint(&parts_of(text).1),
            _ => Verb::unknown(text),
        }
    }

    pub fn is_negative(&self) -> bool {
        self.negation.is_some()
    }

    fn infinitive_with(&self, negation: Option<&str>, complement: &Complement) -> String {
        let adverb = complement.adverb.as_deref().unwrap_or_default();
        let (before, after) = if LEADING_ADVERBS.has(adverb) { (adverb, "") } else { ("", adverb) };
        let [ne, pas] = negation.map_or(["", ""], |negation| ["ne", negation]);
        joined(&[ne, pas, before, &self.verb.infinitive(), after, &complement.as_written()])
    }

    pub fn infinitive(&self) -> String {
        self.infinitive_with(self.negation, &self.complement)
    }

    /// The cue leaves it to the pupil to turn « du » into « de ».
    pub fn cue(&self) -> String {
        match self.negation.filter(|_| self.complement.as_written() != self.as_written.as_written()) {
            Some(negation) => format!("{}, ne…\u{a0}{negation}", self.infinitive_with(None, &self.as_written)),
            None => self.infinitive(),
        }
    }

    /// Returns the verb as it agrees with this person's own subject.
    pub(super) fn verb_for(&self, person: usize) -> Verb {
        let agreements: &[usize] = match name_of(person) {
            "il" => &[0],
            "elle" => &[2],
            "on" => &[0, 1, 3, 2],
            "ils" => &[1],
            "elles" => &[3],
            _ => return self.verb,
        };
        Verb { own_agreements: Some((face_of(person), agreements)), ..self.verb }
    }

    /// Returns the forms of the verb alone, with its pronoun.
    pub(super) fn verb_forms(&self, Conjugation { tense, person }: Conjugation) -> Vec<String> {
        let (verb, face) = (self.verb_for(person), face_of(person));
        let has_no_such_subject = verb.is_impersonal() && !["il", PERSONS[IL]].contains(&name_of(person));
        if face >= PERSONS.len() || has_no_such_subject {
            return Vec::new();
        } else if tense == Tense::Imperative && self.is_negative() {
            let orders = verb.entry.forms(Column::Imperative, face);
            return orders.iter().map(|order| verb.after_its_pronoun(face, order)).collect();
        }
        verb.forms(Conjugation { tense, person: face })
    }

    /// The negative wraps the word that is conjugated, and a short adverb follows it.
    fn around(&self, form: &str, tense: Tense, complement: &str) -> Vec<String> {
        let (finite, rest) = match tense {
            Tense::Perfect => form.rsplit_once(' '),
            Tense::NearFuture => form.split_once(' '),
            _ => None,
        }
        .unwrap_or((form, ""));
        let ne = if self.verb.elides_before(finite) { "n’" } else { "ne" };
        let [ne, pas] = self.negation.map_or(["", ""], |negation| [ne, negation]);
        let adverb = self.complement.adverb.as_deref().unwrap_or_default();
        let mut ways = vec![joined(&[ne, finite, pas, adverb, rest, complement])];
        if tense == Tense::NearFuture {
            add_missing(&mut ways, [joined(&[ne, finite, pas, rest, adverb, complement])]);
        }
        ways
    }

    /// Returns the accepted forms without their subject, the usual one first. There may be none.
    pub fn forms(&self, cell: Conjugation) -> Vec<String> {
        let forms = self.verb_forms(cell);
        if forms.is_empty() || (self.complement.is_empty() && !self.is_negative()) {
            return forms;
        }
        let complements = self.complement.for_the(cell.person);
        let pairs = forms.iter().flat_map(|form| complements.iter().map(move |complement| (form, complement)));
        pairs.flat_map(|(form, complement)| self.around(form, cell.tense, complement)).collect()
    }

    pub fn person_name(&self, person: usize) -> &'static str {
        if person < PERSONS.len() { self.verb.person_name(person) } else { name_of(person) }
    }

    /// Returns what stands before this form, with its space: « j’ », « que nous », or nothing before an order.
    /// With no form, the subject does not tell which auxiliary comes.
    pub fn subject(&self, cell: Conjugation, form: Option<&str>) -> String {
        let own = match cell.person {
            _ if cell.tense == Tense::Imperative => return String::new(),
            0 if !self.is_negative() => return self.verb.subject(cell, form),
            person => format!("{} ", self.person_name(person)),
        };
        match cell.tense {
            Tense::Subjunctive if own.starts_with(['i', 'e', 'o']) => format!("qu’{own}"),
            Tense::Subjunctive => format!("que {own}"),
            _ => own,
        }
    }
}
