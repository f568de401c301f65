//! Text in any language: its typography, its accents, its words, and how two texts differ.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// The words stand between spaces, in lower case and with a straight apostrophe.
#[derive(Clone, Copy)]
pub struct WordSet(pub &'static str);

impl WordSet {
    pub fn has(self, word: &str) -> bool {
        let word = word.to_lowercase().replace('’', "'");
        self.0.split(' ').any(|known| known == word)
    }
}

/// Reads a table that is written as `old>new old>new`.
pub fn replacements(table: &str) -> impl Iterator<Item = (&str, &str)> {
    table.split_whitespace().filter_map(|pair| pair.split_once('>'))
}

/// Web pages and word processors hide soft hyphens, zero-width spaces and marks of direction in a text.
pub fn without_invisibles(text: &str) -> String {
    let is_invisible = |letter: char| matches!(letter, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}');
    text.replace(is_invisible, "")
}

/// Leaves one kind of apostrophe, space and hyphen, whichever the keyboard or the word processor gave.
pub fn with_plain_typography(text: &str) -> String {
    let plain = |letter: char| match letter {
        '’' | '‘' | '´' | '`' | 'ʼ' | '′' => '\'',
        '\u{2010}'..='\u{2013}' => '-',
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    };
    without_invisibles(text).nfc().map(plain).collect()
}

fn lower_case(text: &str) -> String {
    with_plain_typography(text).to_lowercase().replace('œ', "oe").replace('æ', "ae")
}

/// Removes capitals, accents and ligatures, for searching and sorting.
pub fn folded(text: &str) -> String {
    without_accents(&lower_case(text))
}

/// Returns the words in lower case, without punctuation. An apostrophe or a hyphen ends its word.
pub fn split_words(text: &str) -> Vec<String> {
    let letters: Vec<char> = lower_case(text).chars().collect();
    let is_digit = |index: usize| letters.get(index).is_some_and(char::is_ascii_digit);
    let mut spaced = String::new();
    for (index, &letter) in letters.iter().enumerate() {
        let within_a_number = is_digit(index.wrapping_sub(1)) && is_digit(index + 1);
        match letter {
            // These join the pieces of an emoji, so only a word does without them.
            '\u{200c}' | '\u{200d}' if spaced.ends_with(char::is_alphabetic) => {}
            // After no word, this sign is the dash of a dialogue or a quotation mark. Before a digit, it is a minus.
            '\'' | '-' if !spaced.ends_with(|last: char| !last.is_whitespace()) && !is_digit(index + 1) => {}
            '\'' | '-' => spaced.extend([letter, ' ']),
            _ if "?!.,;:…«»\"“”„‹›¿¡—―".contains(letter) && !within_a_number => spaced.push(' '),
            _ => spaced.push(letter),
        }
    }
    // An answer may be nothing but punctuation.
    let kept = if spaced.trim().is_empty() { text } else { &spaced };
    kept.split_whitespace().map(str::to_owned).collect()
}

pub fn without_accents(text: &str) -> String {
    // Only Latin letters change: the marks of й or of Arabic are not accents.
    let bare = |letter: char| letter.nfd().next().filter(char::is_ascii).unwrap_or(letter);
    text.chars().map(bare).filter(|&letter| !('\u{300}'..='\u{36f}').contains(&letter)).collect()
}

pub fn is_a_digit(letter: char) -> bool {
    letter.is_ascii_digit()
}

pub fn add_missing<T: PartialEq>(list: &mut Vec<T>, items: impl IntoIterator<Item = T>) {
    for item in items {
        if !list.contains(&item) {
            list.push(item);
        }
    }
}

pub fn ends_a_sentence(text: &str) -> bool {
    text.trim_end().ends_with(['.', '?', '!'])
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Returns where each word stands. A word keeps its hyphens, and ends with its apostrophe, as « l’ » does.
pub fn word_places(text: &str) -> Vec<Range<usize>> {
    let mut places: Vec<Range<usize>> = Vec::new();
    let mut is_in_a_word = false;
    for (at, sign) in text.char_indices() {
        let end = at + sign.len_utf8();
        let is_an_apostrophe = "'’".contains(sign);
        let is_a_hyphen = sign == '-' && text[end..].starts_with(char::is_alphanumeric);
        let goes_on = is_in_a_word && (sign.is_alphanumeric() || is_an_apostrophe || is_a_hyphen);
        match places.last_mut() {
            Some(word) if goes_on => word.end = end,
            _ if sign.is_alphanumeric() => places.push(at..end),
            _ => {}
        }
        is_in_a_word = (goes_on || sign.is_alphanumeric()) && !is_an_apostrophe;
    }
    places
}

pub fn words_as_written(text: &str) -> Vec<&str> {
    word_places(text).into_iter().map(|place| &text[place]).collect()
}

pub fn edit_distance(expected: &[String], typed: &[String]) -> usize {
    strsim::osa_distance(&expected.join(" "), &typed.join(" "))
}

pub fn first_word(text: &str) -> Range<usize> {
    let start = text.len() - text.trim_start().len();
    let word = text[start..].split_inclusive(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
    start..start + word.trim_end().len()
}

/// Returns what is left of each text once their common start and end are taken off.
pub fn difference(expected: &str, typed: &str) -> (Range<usize>, Range<usize>) {
    let letters = |text: &str| -> Vec<(Range<usize>, String)> {
        let text = text.trim_end_matches(|letter: char| !letter.is_alphanumeric());
        let fold = |(at, letter): (usize, &str)| (at..at + letter.len(), with_plain_typography(letter).to_lowercase());
        text.grapheme_indices(true).map(fold).skip_while(|(_, letter)| letter == " ").collect()
    };
    let expected = letters(expected);
    let typed = letters(typed);
    let start = expected.iter().zip(&typed).take_while(|(a, b)| a.1 == b.1).count();
    let end = expected[start..].iter().rev().zip(typed[start..].iter().rev()).take_while(|(a, b)| a.1 == b.1).count();
    let middle = |letters: &[(Range<usize>, String)]| match &letters[start..letters.len() - end] {
        [] => 0..0,
        middle => middle[0].0.start..middle[middle.len() - 1].0.end,
    };
    (middle(&expected), middle(&typed))
}
