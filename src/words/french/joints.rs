//! Joins chunks into a French sentence: « je » and « écoute » give « j’écoute », « à » and « le parc » give « au parc ».

use super::article::elides;
use super::small_words::{SUBJECTS, is_small};
use super::verbs::{Verb, refuses_elision};
use crate::words::text::{WordSet, capitalised, folded, replacements, word_places};

const ELIDED: WordSet = WordSet("je me te se le la ne de que jusque lorsque puisque quoique");
const IN_FULL: &str = "j’>je m’>me t’>te s’>se n’>ne d’>de qu’>que c’>ce jusqu’>jusque lorsqu’>lorsque puisqu’>puisque";
const BEFORE_A_VOWEL: &str = "ma>mon ta>ton sa>son beau>bel nouveau>nouvel vieux>vieil";
const ETRE_AFTER_CE: WordSet = WordSet("est était étaient en");
/// These words open on a vowel, and are no noun for « cet » or « bel » to lean on.
const NO_NOUNS: WordSet = WordSet("à au aux avec en et ou où aujourd' ici aussi après avant alors ensuite hier");
/// After « le » or « les », these are nouns and not infinitives.
const NOUNS_LIKE_VERBS: WordSet = WordSet(
    "déjeuner dîner diner goûter gouter souper sourire devoir souvenir pouvoir boucher coucher lever conseiller",
);
const QUESTION_WORDS: [&str; 7] = ["est-ce", "qu'est-ce", "pourquoi ", "combien ", "comment ", "qui est-ce", "ou est"];

fn first_word(text: &str) -> &str {
    word_places(text).first().filter(|place| place.start == 0).map_or("", |place| &text[place.clone()])
}

fn opens_on_a_vowel(text: &str) -> bool {
    let word = first_word(text);
    WordSet("y yeux yves yvonne").has(word) || (elides(&folded(word)) && !refuses_elision(word))
}

/// Takes off what only says that a chunk goes on: its dots, and the second spelling in « je/j’ ».
fn bare(chunk: &str) -> String {
    let chunk = chunk.replace('\'', "’").replace("...", "…");
    let mut chunk = chunk.trim_matches(|sign: char| sign == '…' || sign.is_whitespace());
    if let Some((full, elided)) = chunk.trim_end_matches(')').rsplit_once(['/', '('])
        && elided.ends_with('’')
        && elided.trim().chars().count() <= 3
    {
        chunk = full.trim_end();
    }
    chunk.to_owned()
}

/// A small word loses the capital that a table gave it, unless it opens a name, as in « Le Havre ».
fn within_a_sentence(chunk: String) -> String {
    let word = first_word(&chunk);
    let opens_a_name = !SUBJECTS.has(word) && chunk[word.len()..].trim_start().starts_with(char::is_uppercase);
    if is_small(word) && !opens_a_name { word.to_lowercase() + &chunk[word.len()..] } else { chunk }
}

/// Returns the contraction of a preposition with the article that opens `right`, and what follows the article.
fn contraction<'a>(preposition: &str, right: &'a str) -> Option<(&'static str, &'a str)> {
    let (article, rest) = right.split_once(' ')?;
    let noun = first_word(rest);
    if ["le", "les"].contains(&article) && Verb::is_an_infinitive(noun) && !NOUNS_LIKE_VERBS.has(noun) {
        return None;
    }
    match (preposition, &*article.to_lowercase()) {
        ("à", "le") => Some(("au", rest)),
        ("à", "les") => Some(("aux", rest)),
        ("de", "le") => Some(("du", rest)),
        ("de", "les") => Some(("des", rest)),
        _ => None,
    }
}

/// « beaucoup de » takes the place of the partitive that follows it.
fn without_a_partitive(right: &str) -> &str {
    ["du ", "des ", "de la ", "de l’"].iter().find_map(|article| right.strip_prefix(article)).unwrap_or(right)
}

fn join(left: &str, right: &str) -> String {
    let last = word_places(left).pop().filter(|place| place.end == left.len()).unwrap_or(left.len()..left.len());
    let (start, written) = left.split_at(last.start);
    let lower = written.to_lowercase();
    let word = replacements(IN_FULL).find(|(elided, _)| *elided == lower).map_or(&*lower, |(_, full)| full);
    let right = if word == "de" { without_a_partitive(right) } else { right };
    let next = first_word(right);
    let is_before_a_vowel = opens_on_a_vowel(right);
    let is_before_a_noun = is_before_a_vowel && !NO_NOUNS.has(next);
    let joined = if let Some((contracted, rest)) = contraction(word, right) {
        format!("{contracted} {rest}")
    } else if (ELIDED.has(word) && is_before_a_vowel)
        || (word == "si" && WordSet("il ils").has(next))
        || (word == "ce" && ETRE_AFTER_CE.has(next))
    {
        format!("{}’{right}", &word[..word.len() - 1])
    } else if is_before_a_noun && let Some((_, other)) = replacements(BEFORE_A_VOWEL).find(|(own, _)| *own == word) {
        format!("{other} {right}")
    } else if is_before_a_noun && word == "ce" {
        format!("cet {right}")
    } else if is_before_a_noun && ["au", "du"].contains(&word) {
        format!("{} l’{right}", if word == "au" { "à" } else { "de" })
    } else if word == "l’" {
        format!("{}{right}", if is_before_a_vowel { "l’" } else { "le " })
    } else if word != lower {
        format!("{word} {right}")
    } else if right.starts_with([',', '.', '-']) {
        return format!("{left}{right}");
    } else {
        return format!("{left}{}{right}", if right.starts_with(['?', '!', ':', ';']) { '\u{a0}' } else { ' ' });
    };
    format!("{start}{}", if written.starts_with(char::is_uppercase) { capitalised(&joined) } else { joined })
}

/// The sentence gets its capital and its last stop.
pub fn sentence_of(chunks: &[impl AsRef<str>]) -> String {
    let chunks = chunks.iter().map(|chunk| bare(chunk.as_ref())).filter(|chunk| !chunk.is_empty());
    // From the end, so that « le » has met its noun before « à » meets it.
    let joined = chunks.rev().reduce(|right, left| {
        let ends_a_sentence = left.ends_with(['.', '?', '!']);
        join(&left, &if ends_a_sentence { capitalised(&right) } else { within_a_sentence(right) })
    });
    let sentence = capitalised(joined.unwrap_or_default().trim_end_matches(','));
    let plain = folded(&sentence);
    if sentence.ends_with(['.', '?', '!', '»']) {
        sentence
    } else if QUESTION_WORDS.iter().any(|start| plain.starts_with(start)) || plain.contains("est-ce qu") {
        sentence + "\u{a0}?"
    } else {
        sentence + "."
    }
}
