//! Cuts a text into sentences. A quotation stays whole, and « M. » and « 1.5 » end nothing.

use std::ops::Range;

use super::small_words::is_small;
use crate::words::text::{WordSet, word_places};

const STOPS: [char; 4] = ['.', '?', '!', '…'];
const PAIRS: [(char, char); 4] = [('«', '»'), ('“', '”'), ('"', '"'), ('(', ')')];
const TITLES: WordSet = WordSet("mm mme mmes mlle mlles dr pr st ste cf");
/// These are followed by a number or a name, unless the sentence ends there.
const ABBREVIATIONS: WordSet = WordSet("p pp av apr bd boul ex env tél chap fig n");
const BEFORE_A_NUMBER: WordSet = WordSet("art vol no");

/// Returns where each sentence stands, without the spaces around it.
pub fn sentence_places(text: &str) -> Vec<Range<usize>> {
    let mut places = Vec::new();
    let mut start = 0;
    let mut awaited: Vec<char> = Vec::new();
    for (at, sign) in text.char_indices() {
        let end = at + sign.len_utf8();
        let rest = &text[end..];
        if awaited.last() == Some(&sign) {
            awaited.pop();
        } else if let Some((_, closer)) = PAIRS.iter().find(|(opener, _)| *opener == sign)
            && rest.lines().next().is_some_and(|line| line.contains(*closer))
        {
            awaited.push(*closer);
        }
        let ends = match sign {
            '\n' => !rest.trim_start_matches(' ').starts_with(char::is_lowercase),
            _ if sign.is_whitespace() || !rest.starts_with(char::is_whitespace) => false,
            _ => awaited.is_empty() && ends_before(&text[start..end], rest),
        };
        if ends {
            places.extend(trimmed(text, start..end));
            start = end;
            awaited.clear();
        }
    }
    places.extend(trimmed(text, start..text.len()));
    places
}

fn trimmed(text: &str, place: Range<usize>) -> Option<Range<usize>> {
    let part = &text[place.clone()];
    let start = place.end - part.trim_start().len();
    (!part.trim().is_empty()).then(|| start..start + part.trim().len())
}

fn ends_before(sentence: &str, rest: &str) -> bool {
    let closed = sentence.trim_end_matches(|sign: char| "»”\")*".contains(sign) || sign.is_whitespace());
    if !closed.ends_with(STOPS) || !closed.contains(char::is_alphabetic) {
        return false;
    }
    let next = rest.trim_start_matches(|sign: char| "«“\"(*–—-…".contains(sign) || sign.is_whitespace());
    if !next.starts_with(|letter: char| letter.is_uppercase() || letter.is_ascii_digit()) {
        return false;
    }
    let Some(before) = sentence.strip_suffix('.') else { return true };
    let word = before.rsplit(|sign: char| !sign.is_alphanumeric()).next().unwrap_or_default();
    let next = next.split_whitespace().next().unwrap_or_default();
    let opens_a_sentence = word_places(next).first().is_some_and(|place| is_small(&next[place.clone()]));
    let is_an_initial = word.chars().count() == 1 && word.starts_with(char::is_uppercase);
    match word {
        _ if word == "M" || TITLES.has(word) => false,
        _ if before.ends_with("J.-C") => true,
        _ if is_an_initial || ABBREVIATIONS.has(word) => opens_a_sentence && !next.ends_with('.'),
        _ => !(BEFORE_A_NUMBER.has(word) && next.starts_with(|digit: char| digit.is_ascii_digit())),
    }
}

/// Returns what is said in a line of a dialogue, without its dash or its speaker.
pub fn spoken_in(line: &str) -> &str {
    let is_a_speaker = |name: &str| name.split_whitespace().count() <= 2 && name.starts_with(char::is_uppercase);
    match line.split_once(':') {
        Some((name, said)) if is_a_speaker(name) && said.trim_start().starts_with(char::is_uppercase) => said.trim(),
        _ => line.trim_start_matches(['–', '—', '-']).trim(),
    }
}
