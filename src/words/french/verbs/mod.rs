//! A verb in any tense and person: the lexicon's forms, with their auxiliary, their pronoun and their agreement.

mod cards;
mod classes;
mod complement;
mod lexicon;
pub mod mistakes;
mod phrase;
mod phrase_mistakes;
mod spotting;
mod tense;

pub use lexicon::present_forms;
pub use phrase::VerbPhrase;
pub use spotting::{SpottedVerb, persons_of_a_form, persons_of_a_subject, refuses_elision, verbs_in};
pub use tense::{Conjugation, PERSONS, SUBJECT_NAMES, Tense, face_of, name_of, persons_named};

use crate::i18n::{Phrase, phrase};
use crate::words::text::{add_missing, with_plain_typography, without_accents};
use classes::*;
use lexicon::{Column, Entry};

const REFLEXIVES: [&str; 6] = ["me", "te", "se", "nous", "vous", "se"];
const AFTER_AN_ORDER: [&str; 6] = ["", "toi", "", "nous", "vous", ""];
const ETRE: [&str; 6] = ["suis", "es", "est", "sommes", "êtes", "sont"];
const AVOIR: [&str; 6] = ["ai", "as", "a", "avons", "avez", "ont"];
const ALLER: [&str; 6] = ["vais", "vas", "va", "allons", "allez", "vont"];
/// Each person may take these participles. « vous » may be one person.
const AGREEMENTS: [&[usize]; 6] = [&[0, 2], &[0, 2], &[0, 2], &[1, 3], &[1, 3, 0, 2], &[1, 3]];
const IL: usize = 2;
/// Nothing longer is looked for, nor given a suggestion.
const LONGEST_INFINITIVE: usize = 40;

#[derive(Clone, Copy, PartialEq)]
enum Pronoun {
    None,
    Se,
    SeEn,
}

/// What follows a verb settles its auxiliary and its agreement.
#[derive(Clone, Copy, PartialEq)]
enum Object {
    Unknown,
    Direct,
    None,
}

#[derive(Clone, Copy)]
pub struct Verb {
    entry: Entry,
    pronoun: Pronoun,
    object: Object,
    /// This face of the die stands for one subject, which takes only these participles.
    own_agreements: Option<(usize, &'static [usize])>,
}

fn split_pronoun(text: &str) -> (Pronoun, String) {
    let text = with_plain_typography(text).to_lowercase().replace('\'', "' ").replace(['(', ')'], " ");
    match text.split_whitespace().collect::<Vec<_>>().as_slice() {
        ["s'", "en", rest @ ..] => (Pronoun::SeEn, rest.join(" ")),
        ["se" | "s'", rest @ ..] => (Pronoun::Se, rest.join(" ")),
        [bare, "se" | "s'"] => (Pronoun::Se, bare.to_string()),
        words => (Pronoun::None, words.join(" ")),
    }
}

impl Verb {
    fn of(entry: Entry, pronoun: Pronoun) -> Verb {
        Verb { entry, pronoun, object: Object::Unknown, own_agreements: None }
    }

    /// Finds an infinitive, in any letter case: « aller », « se lever », « lever (se) », « s’en aller ».
    pub fn find(text: &str) -> Option<Verb> {
        if text.len() > LONGEST_INFINITIVE {
            return None;
        }
        let (pronoun, bare) = split_pronoun(text);
        let entry = Entry::find(&bare)?;
        let verb = entry.infinitive;
        let exists = match pronoun {
            Pronoun::None => !ALWAYS_PRONOMINAL.contains(verb),
            Pronoun::Se => !WITH_ETRE.has(verb) && !["être", "avoir", "falloir"].contains(&verb),
            Pronoun::SeEn => WITH_EN.has(verb),
        };
        exists.then_some(Verb::of(entry, pronoun))
    }

    /// An infinitive counts even without the « se » that it needs.
    pub fn is_an_infinitive(text: &str) -> bool {
        text.len() <= LONGEST_INFINITIVE && Entry::find(&split_pronoun(text).1).is_some()
    }

    pub fn complaint(text: &str) -> Phrase {
        let (pronoun, bare) = split_pronoun(&text.chars().take(LONGEST_INFINITIVE).collect::<String>());
        if let (Pronoun::None, Some(entry)) = (pronoun, Entry::find(&bare)) {
            let likely = Verb::of(entry, Pronoun::Se).infinitive();
            return phrase!("verb-needs-se", verb = bare) + phrase!("suggest-likely", likely);
        }
        let word = bare.split(' ').next().unwrap_or_default();
        let entry = Entry::find(word).or_else(|| Entry::find(lexicon::nearest(word)?));
        let existing = |pronoun| Verb::find(&Verb::of(entry?, pronoun).infinitive());
        let remedy = match [pronoun, Pronoun::None, Pronoun::Se].into_iter().find_map(existing) {
            Some(likely) => phrase!("suggest-likely", likely = likely.infinitive()),
            None => phrase!("verb-write-the-infinitive"),
        };
        Verb::unknown(text) + remedy
    }

    pub fn unknown(text: &str) -> Phrase {
        phrase!("verb-unknown", verb = format!("{text:.60}"))
    }

    pub fn infinitive(self) -> String {
        self.after_its_pronoun(IL, self.entry.infinitive)
    }

    /// Tells whether « je » and « me » lose their e before this word of the verb's.
    pub fn elides_before(self, word: &str) -> bool {
        let is_its_own_aspirate = ASPIRATE.contains(self.entry.infinitive) && word.starts_with(['h', 'i', 'u']);
        without_accents(word).starts_with(['a', 'e', 'i', 'o', 'u', 'œ', 'h']) && !is_its_own_aspirate
    }

    fn after_its_pronoun(self, person: usize, words: &str) -> String {
        let reflexive = REFLEXIVES[person];
        let words = match self.pronoun {
            Pronoun::None => return words.to_owned(),
            Pronoun::Se => words.to_owned(),
            Pronoun::SeEn => format!("en {words}"),
        };
        match reflexive.strip_suffix('e') {
            Some(elided) if self.elides_before(&words) => format!("{elided}’{words}"),
            _ => format!("{reflexive} {words}"),
        }
    }

    fn has_person(self, person: usize) -> bool {
        let is_impersonal = self.pronoun == Pronoun::Se && self.entry.infinitive == "agir";
        let has_a_form = |column| !self.entry.forms(column, person).is_empty();
        (person == IL || !is_impersonal) && (has_a_form(Column::Present) || has_a_form(Column::Future))
    }

    fn is_impersonal(self) -> bool {
        (0..PERSONS.len()).all(|person| person == IL || !self.has_person(person))
    }

    /// Tells whether this is one of its forms, in any tense and person, with or without its subject.
    pub fn has_the_form(self, text: &str) -> bool {
        let last_word = |text: &str| text.rsplit([' ', '\'', '’', '-']).next().unwrap_or_default().to_lowercase();
        let wanted = last_word(text);
        let cells_in = |(_, tense)| (0..PERSONS.len()).map(move |person| Conjugation { tense, person });
        let mut forms = Tense::NAMED.into_iter().flat_map(cells_in).flat_map(|cell| self.forms(cell));
        forms.any(|form| last_word(&form) == wanted)
    }

    /// Returns the accepted forms without their subject, the usual one first. There may be none.
    pub fn forms(self, Conjugation { tense, person }: Conjugation) -> Vec<String> {
        if !self.has_person(person) {
            return Vec::new();
        }
        let column = match tense {
            Tense::Present => Column::Present,
            Tense::Imperfect => Column::Imperfect,
            Tense::Future => Column::Future,
            Tense::Conditional => Column::Conditional,
            Tense::Subjunctive => Column::Subjunctive,
            Tense::Perfect => return self.perfect(person),
            Tense::NearFuture => return self.near_future(person),
            Tense::Imperative => return self.imperative(person),
        };
        self.entry.forms(column, person).iter().map(|form| self.after_its_pronoun(person, form)).collect()
    }

    fn near_future(self, person: usize) -> Vec<String> {
        let infinitive = self.entry.infinitive;
        let reformed = infinitive.replace('î', "i").replace('û', "u");
        let form = |spelling: &str| format!("{} {}", ALLER[person], self.after_its_pronoun(person, spelling));
        let has_one_spelling = reformed == infinitive || infinitive == "jeûner";
        if has_one_spelling { vec![form(infinitive)] } else { vec![form(infinitive), form(&reformed)] }
    }

    fn imperative(self, person: usize) -> Vec<String> {
        let pronoun = match (self.pronoun, AFTER_AN_ORDER[person]) {
            (Pronoun::None, _) => String::new(),
            (Pronoun::Se, pronoun) => format!("-{pronoun}"),
            (Pronoun::SeEn, "toi") => "-t’en".into(),
            (Pronoun::SeEn, pronoun) => format!("-{pronoun}-en"),
        };
        self.entry.forms(Column::Imperative, person).into_iter().map(|form| form + &pronoun).collect()
    }

    /// The usual auxiliary comes first.
    fn auxiliaries(self) -> &'static [[&'static str; 6]] {
        match self.entry.infinitive {
            verb if self.pronoun != Pronoun::None || WITH_ETRE.has(verb) => &[ETRE],
            _ if self.object == Object::Direct => &[AVOIR],
            verb if self.object == Object::None && OF_MOVEMENT.has(verb) => &[ETRE],
            verb if WITH_EITHER.has(verb) => &[ETRE, AVOIR],
            verb if SELDOM_WITH_ETRE.has(verb) => &[AVOIR, ETRE],
            _ => &[AVOIR],
        }
    }

    /// Returns the participles that go with « être ».
    fn agreements(self, person: usize) -> Vec<usize> {
        let verb = self.entry.infinitive;
        let is_indirect = match self.pronoun {
            Pronoun::None => false,
            Pronoun::Se => NEVER_AGREE.has(verb) || self.object == Object::Direct,
            Pronoun::SeEn => ["faire", "vouloir"].contains(&verb),
        };
        if is_indirect || self.is_impersonal() {
            return vec![0];
        }
        let may_stay = self.pronoun == Pronoun::Se && SELDOM_AGREE.has(verb);
        let own = self.own_agreements.filter(|(face, _)| *face == person).map_or(AGREEMENTS[person], |(_, own)| own);
        if may_stay { [&[0], own].concat() } else { own.to_vec() }
    }

    fn compounds(self, auxiliary: [&str; 6], person: usize, agreements: &[usize]) -> Vec<String> {
        let participles = agreements.iter().flat_map(|agreement| self.entry.forms(Column::Participle, *agreement));
        let auxiliary = auxiliary[person];
        participles.map(|participle| self.after_its_pronoun(person, &format!("{auxiliary} {participle}"))).collect()
    }

    fn perfect(self, person: usize) -> Vec<String> {
        let mut forms = Vec::new();
        for &auxiliary in self.auxiliaries() {
            let agreements = if auxiliary == ETRE { self.agreements(person) } else { vec![0] };
            add_missing(&mut forms, self.compounds(auxiliary, person, &agreements));
        }
        forms
    }

    /// Names the person as a table heads its row.
    pub fn person_name(self, person: usize) -> &'static str {
        if person == IL && self.is_impersonal() { "il" } else { PERSONS[person] }
    }

    /// Returns what stands before this form, with its space: « j’ », « que nous », or nothing before an order.
    /// With no form, the subject does not tell which auxiliary comes.
    pub fn subject(self, conjugation: Conjugation, form: Option<&str>) -> String {
        let Conjugation { tense, person } = conjugation;
        let usual = self.forms(conjugation).into_iter().next().unwrap_or_default();
        let subject = match person {
            _ if tense == Tense::Imperative => return String::new(),
            0 if form.is_none() && tense == Tense::Perfect && self.pronoun == Pronoun::None => "je/j’ ".into(),
            0 if self.elides_before(form.unwrap_or(&usual)) => "j’".into(),
            _ => format!("{} ", self.person_name(person)),
        };
        match tense {
            Tense::Subjunctive if subject.starts_with('i') => format!("qu’{subject}"),
            Tense::Subjunctive => format!("que {subject}"),
            _ => subject,
        }
    }
}

#[cfg(test)]
mod phrase_tests;
#[cfg(test)]
mod tests;
