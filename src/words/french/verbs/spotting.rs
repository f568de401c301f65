//! Finds the conjugated verbs of a sentence. A word counts only where a verb can stand, since « porte » is a noun too.

use std::ops::Range;

use super::classes::ASPIRATE;
use super::lexicon::{Column, Entry};
use super::{ALLER, AVOIR, ETRE, LONGEST_INFINITIVE, PERSONS, Tense, Verb};
use crate::words::french::small_words::{DETERMINERS, PREPOSITIONS, is_small};
use crate::words::text::{WordSet, add_missing};

const SUBJECTS: [WordSet; 6] = [
    WordSet("je j'"),
    WordSet("tu"),
    WordSet("il elle on c' ça cela"),
    WordSet("nous"),
    WordSet("vous"),
    WordSet("ils elles"),
];
const REFLEXIVES: [WordSet; 6] =
    [WordSet("me m'"), WordSet("te t'"), WordSet("se s'"), WordSet("nous"), WordSet("vous"), WordSet("se s'")];
/// With « que », these call for the subjunctive.
const BEFORE_A_SUBJUNCTIVE: WordSet = WordSet(
    "faut fallait faudra faudrait veux veut voulons voulez veulent voulais voulait voudrais voudrait aimerais aimerait \
    préfère souhaite demande exige pour afin avant bien sans peur important dommage possible content contente",
);
const BEFORE_A_VERB: WordSet = WordSet("ne n' me m' te t' se s' nous vous le la l' les lui leur y en");
const WITHIN_A_COMPOUND: WordSet = WordSet("pas jamais rien plus bien déjà beaucoup trop tout toujours souvent enfin");
const PLURALS: WordSet = WordSet("les des mes tes ses nos vos leurs ces");
/// Where a form is of two verbs, as « suis » is, it is taken for one of these.
const COMMON: WordSet = WordSet(
    "être avoir aller faire dire pouvoir vouloir savoir voir devoir venir prendre falloir lire vivre ouvrir croire \
    plaire peindre finir partir sortir dormir mettre boire couvrir découvrir rire fonder parler payer pleuvoir",
);
/// These adjectives stand before their noun, which is then no verb.
const BEFORE_A_NOUN: WordSet = WordSet(
    "petit petite grand grande beau bel belle bon bonne gros grosse jeune vieux vieil vieille nouveau nouvel nouvelle \
    joli jolie autre même premier première dernier dernière seul seule long longue mauvais mauvaise deuxième",
);

pub struct SpottedVerb {
    /// The verb takes up these of the words.
    pub words: Range<usize>,
    pub infinitive: &'static str,
    /// A participle that stands apart from its auxiliary has no tense of its own.
    pub tense: Option<Tense>,
    /// « paie » is as right as « paye ».
    pub spellings: Vec<String>,
    /// These are the same tense's forms for other persons.
    pub other_forms: Vec<String>,
}

fn readings(word: &str) -> Vec<(Entry, Column, usize)> {
    if word.len() > LONGEST_INFINITIVE { Vec::new() } else { Entry::with_the_form(&word.to_lowercase()) }
}

fn tense_of(column: Column) -> Option<Tense> {
    match column {
        Column::Present => Some(Tense::Present),
        Column::Imperfect => Some(Tense::Imperfect),
        Column::Future => Some(Tense::Future),
        Column::Conditional => Some(Tense::Conditional),
        Column::Subjunctive => Some(Tense::Subjunctive),
        Column::Imperative | Column::Participle => None,
    }
}

/// Returns None where the readings are of several verbs, and none is the likely one.
fn likeliest(mut readings: Vec<(Entry, Column, usize)>) -> Option<(Entry, Column)> {
    readings.sort_by_key(|(entry, column, _)| (!COMMON.has(entry.infinitive), *column as usize, entry.infinitive));
    let &(entry, column, _) = readings.first()?;
    let is_alone = readings.iter().all(|(other, its, _)| other.infinitive == entry.infinitive || *its != column);
    (is_alone || COMMON.has(entry.infinitive)).then_some((entry, column))
}

pub fn refuses_elision(word: &str) -> bool {
    let word = word.to_lowercase();
    ASPIRATE.contains(&*word) || readings(&word).iter().any(|(entry, ..)| ASPIRATE.contains(entry.infinitive))
}

/// Returns the persons that the first of these words can be a verb for, once past its pronouns.
pub fn persons_of_a_form(words: &[&str]) -> Vec<usize> {
    let Some(word) = words.iter().find(|word| !BEFORE_A_VERB.has(word)) else { return Vec::new() };
    let mut forms = readings(word);
    forms.retain(|(_, column, _)| tense_of(*column).is_some());
    let Some((verb, column)) = likeliest(forms.clone()).filter(|_| !is_small(word)) else { return Vec::new() };
    forms.retain(|(entry, its, _)| entry.infinitive == verb.infinitive && *its == column);
    let persons: Vec<usize> = forms.into_iter().map(|(.., person)| person).collect();
    // « me douche » is for « je » alone, and « se douche » never is.
    let pronouns = || words.iter().take_while(|word| BEFORE_A_VERB.has(word));
    let is_its_own = |person: &usize| pronouns().any(|word| REFLEXIVES[*person].has(word));
    let reflexive: Vec<usize> = persons.iter().copied().filter(is_its_own).collect();
    if reflexive.is_empty() { persons } else { reflexive }
}

/// Returns the persons of the subject that these words end with: a pronoun, a name, or a noun with its determiner.
pub fn persons_of_a_subject(words: &[&str]) -> Vec<usize> {
    let of_a_pronoun = |word: &str| (0..PERSONS.len()).find(|person| SUBJECTS[*person].has(word));
    let pronouns = words.iter().rev().take_while(|word| BEFORE_A_VERB.has(word)).count();
    let (before, pronouns) = words.split_at(words.len() - pronouns);
    let is_after_a_preposition = before.last().is_some_and(|word| PREPOSITIONS.has(word));
    let pronoun = before.last().into_iter().chain(pronouns).find_map(|word| of_a_pronoun(word));
    match before {
        _ if pronoun.is_some() && !is_after_a_preposition => Vec::from_iter(pronoun),
        // « le » and « en » may well open a noun's group here.
        _ if pronouns.first().is_some_and(|word| WordSet("le la l' les leur en").has(word)) => Vec::new(),
        [.., "et", "moi"] => vec![3],
        [.., "qui"] => vec![2, 5],
        [.., preposition, _, _] if PREPOSITIONS.has(preposition) => Vec::new(),
        [.., determiner, noun] if DETERMINERS.has(determiner) && !is_small(noun) => {
            let is_an_adjective = BEFORE_A_NOUN.has(noun.trim_end_matches('s'));
            if is_an_adjective { Vec::new() } else { vec![if PLURALS.has(determiner) { 5 } else { 2 }] }
        }
        [.., "et", name] if name.starts_with(char::is_uppercase) => vec![5],
        [.., name] if name.starts_with(char::is_uppercase) && !is_small(name) && !BEFORE_A_NOUN.has(name) => vec![2],
        _ => Vec::new(),
    }
}

pub fn verbs_in(words: &[&str]) -> Vec<SpottedVerb> {
    let mut verbs: Vec<SpottedVerb> = Vec::new();
    for (place, word) in words.iter().enumerate().filter(|(_, word)| word.starts_with(char::is_lowercase)) {
        if is_small(word) || verbs.last().is_some_and(|verb| verb.words.end > place) {
            continue;
        }
        let persons = persons_of_a_subject(&words[..place]);
        let mut forms = if persons.is_empty() { Vec::new() } else { readings(word) };
        forms.retain(|(_, column, person)| tense_of(*column).is_some() && persons.contains(person));
        if calls_for_the_subjunctive(&words[..place]) && forms.iter().any(|form| form.1 == Column::Subjunctive) {
            forms.retain(|(_, column, _)| *column == Column::Subjunctive);
        } else if matches!(words[place..], ["suis", "un" | "des" | "le" | "les" | "ce" | "ses" | "mes", "cours", ..]) {
            forms.retain(|(entry, ..)| entry.infinitive == "suivre");
        }
        let Some((entry, column)) = likeliest(forms) else { continue };
        verbs.push(compound_at(words, place, entry).unwrap_or_else(|| {
            let mut other_forms = Vec::new();
            let cells: Vec<Vec<String>> = (0..PERSONS.len()).map(|person| entry.forms(column, person)).collect();
            let spellings = cells.iter().find(|cell| cell.iter().any(|form| form == word)).cloned().unwrap_or_default();
            let usual = cells.iter().filter_map(|cell| cell.first().cloned());
            add_missing(&mut other_forms, usual.filter(|form| !spellings.contains(form)));
            SpottedVerb {
                words: place..place + 1,
                infinitive: entry.infinitive,
                tense: tense_of(column),
                spellings,
                other_forms,
            }
        }));
    }
    verbs
}

/// The words are those before a verb, and end with its subject.
fn calls_for_the_subjunctive(words: &[&str]) -> bool {
    let mut pairs = words.windows(2).rev().take(4);
    pairs.any(|pair| BEFORE_A_SUBJUNCTIVE.has(pair[0]) && WordSet("que qu'").has(pair[1]))
}

fn compound_at(words: &[&str], place: usize, auxiliary: Entry) -> Option<SpottedVerb> {
    let second = (place + 1..words.len()).find(|other| !WITHIN_A_COMPOUND.has(words[*other]))?;
    let spotted = |words, infinitive, tense| SpottedVerb {
        words,
        infinitive,
        tense,
        spellings: Vec::new(),
        other_forms: Vec::new(),
    };
    if ALLER.contains(&words[place]) && second == place + 1 {
        return Some(spotted(place..second + 1, Entry::find(words[second])?.infinitive, Some(Tense::NearFuture)));
    }
    let mut participles = readings(words[second]);
    participles.retain(|(_, column, _)| *column == Column::Participle);
    let (entry, _) = likeliest(participles)?;
    let is_pronominal = place > 0 && WordSet("me m' t' se s'").has(words[place - 1]);
    let is_pronominal = is_pronominal || (place > 1 && words[place - 1].eq_ignore_ascii_case(words[place - 2]));
    let goes_with_etre = is_pronominal || Verb::of(entry, super::Pronoun::None).auxiliaries()[0] == ETRE;
    if auxiliary.infinitive != "avoir" && !(auxiliary.infinitive == "être" && goes_with_etre) {
        return None;
    }
    let is_perfect = second == place + 1 && (AVOIR.contains(&words[place]) || ETRE.contains(&words[place]));
    Some(if is_perfect {
        spotted(place..second + 1, entry.infinitive, Some(Tense::Perfect))
    } else {
        spotted(second..second + 1, entry.infinitive, None)
    })
}
