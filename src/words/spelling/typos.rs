//! Words that are not in the French dictionary, and what they most likely stand for.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use spellbook::Dictionary;
use strsim::osa_distance;

use super::{Answer, words_in};
use crate::i18n::{Phrase, phrase};
use crate::words::Card;
use crate::words::pictures::{are_known_to_translate, senses};
use crate::words::text::{WordSet, folded};

/// A word list has these abbreviations in its notes.
const NOTES: WordSet = WordSet("qqn qqch qch qn adj adv fam inf masc fém fem sing plur pl mpl fpl nm nf inv subj");
const PLURAL_ARTICLES: WordSet = WordSet("les des mes tes ses ces aux");
const SHORTEST_WORD: usize = 3;
const LONGEST_WORD: usize = 30;
const CARDS_SAMPLED: usize = 40;

static DICTIONARY: LazyLock<Option<Dictionary>> = LazyLock::new(|| {
    let rules = include_str!("../../../assets/dictionary/fr.aff");
    Dictionary::new(rules, include_str!("../../../assets/dictionary/fr.dic")).ok()
});

/// A beginners' list is far likelier to mean one of these than a rare word that is as near.
static EVERYDAY_WORDS: LazyLock<BTreeSet<&str>> = LazyLock::new(|| {
    let words = senses().flat_map(|sense| sense.french()).flat_map(words_in);
    words.map(|word| word.rsplit('’').next().unwrap_or(word)).collect()
});

pub fn is_a_word(word: &str) -> bool {
    let Some(dictionary) = &*DICTIONARY else { return true };
    let word = word.replace('’', "'");
    // Few keyboards have « œ ».
    dictionary.check(&word) || dictionary.check(&word.replace("oe", "œ")) || EVERYDAY_WORDS.contains(&*word)
}

/// A list whose words are mostly unknown is in another language, or is made of names.
pub fn are_foreign(cards: &[Card]) -> bool {
    let answers = cards.iter().filter(|card| card.verb.is_none()).filter_map(|card| card.answers.first());
    let judged: Vec<&String> = answers.take(CARDS_SAMPLED).collect();
    let has_no_french = |answer: &&&String| !words_in(answer).filter(|word| word.len() <= LONGEST_WORD).any(is_a_word);
    judged.len() > 3 && 2 * judged.iter().filter(has_no_french).count() > judged.len()
}

/// Doubled letters and accents are the commonest slips, so they are left out of the first comparison.
fn by_ear(word: &str) -> String {
    let mut letters: Vec<char> = folded(word).chars().collect();
    letters.dedup();
    letters.into_iter().collect()
}

fn near_words(word: &str) -> Vec<String> {
    if let Some(plural) = word.strip_suffix("als").map(|stem| format!("{stem}aux")).filter(|it| is_a_word(it)) {
        return vec![plural];
    }
    let mut near = Vec::new();
    if let Some(dictionary) = &*DICTIONARY {
        dictionary.suggester().with_ngram_suggestions(false).suggest(word, &mut near);
    }
    near.retain(|other| !other.contains(char::is_uppercase) || folded(other) == folded(word));
    let most_slips = if word.len() > 6 { 2 } else { 1 };
    let everyday = EVERYDAY_WORDS.iter().filter(|other| other.len().abs_diff(word.len()) <= 3);
    let plain = folded(word);
    near.extend(everyday.filter(|it| osa_distance(&plain, &folded(it)) <= most_slips).map(|it| it.to_string()));
    near
}

fn likely_word(word: &str, answer: &Answer, gives_the_prompt: impl Fn(&str) -> bool) -> Option<String> {
    let typed = word.to_lowercase();
    let before = words_in(answer.written).take_while(|other| *other != word).last().unwrap_or_default();
    let is_a_plural = |other: &str| other.ends_with(['s', 'x']);
    let is_everyday =
        |other: &str| EVERYDAY_WORDS.contains(other) || EVERYDAY_WORDS.contains(other.trim_end_matches('s'));
    near_words(&typed).into_iter().min_by_key(|other| {
        let lacks_its_plural = PLURAL_ARTICLES.has(before) && !is_a_plural(other);
        let gains_a_plural = !PLURAL_ARTICLES.has(before) && is_a_plural(other) && !EVERYDAY_WORDS.contains(&**other);
        let loses_its_accent = !typed.is_ascii() && other.is_ascii();
        let slips = osa_distance(&by_ear(&typed), &by_ear(other));
        let oddities = (other.contains([' ', '-']), !is_everyday(other), gains_a_plural, loses_its_accent);
        (lacks_its_plural, !gives_the_prompt(other), slips, oddities)
    })
}

fn may_be_a_typo(word: &str, answer: &Answer) -> bool {
    (SHORTEST_WORD..=LONGEST_WORD).contains(&word.chars().count())
        && !word.contains(|letter: char| letter.is_numeric() || letter > 'ſ')
        && !word.chars().skip(1).any(char::is_uppercase)
        && !NOTES.has(word)
        && !is_a_word(word)
        // A name or a borrowed word is often the same in the prompt.
        && words_in(answer.prompt).all(|other| !other.eq_ignore_ascii_case(word))
}

/// Returns what to say, and the answer as it should most likely be.
pub fn typo_in(answer: &Answer) -> Option<(Phrase, Option<String>)> {
    let words = answer.forms.iter().flat_map(|form| words_in(&form.text));
    let unknown = words.filter(|word| word.len() <= 2 * LONGEST_WORD && !is_a_word(word));
    let mut parts = unknown.flat_map(|word| word.split(['-', '\'', '’'])).filter(|word| may_be_a_typo(word, answer));
    parts.find_map(|word| {
        // A form that the shorthand has made up is not the teacher's slip.
        answer.with(word, word)?;
        let gives_the_prompt =
            |other: &str| answer.with(word, other).is_some_and(|mended| are_known_to_translate(&mended, answer.prompt));
        let likely = likely_word(word, answer, gives_the_prompt).map(|likely| likely.replace('\'', "’"));
        let mended = likely.as_ref().and_then(|likely| answer.with(word, likely));
        if word.starts_with(char::is_uppercase) && !gives_the_prompt(likely.as_ref()?) {
            return None;
        }
        let unknown = phrase!("spelling-unknown", word);
        Some((likely.map_or(unknown.clone(), |likely| unknown + phrase!("suggest-likely", likely)), mended))
    })
}
