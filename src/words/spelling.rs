//! When two spellings are the same French: typography, the 1990 reform, and accents.

use unicode_normalization::UnicodeNormalization;

/// One kind of apostrophe, space and hyphen, whichever the keyboard or the word processor gave.
pub fn with_plain_typography(text: &str) -> String {
    let plain = |letter: char| match letter {
        '’' | '‘' | '´' | '`' | 'ʼ' | '′' => '\'',
        '\u{2010}'..='\u{2013}' => '-',
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    };
    text.nfc().map(plain).collect()
}

/// For searching and sorting: no capitals, accents or ligatures.
pub fn folded(text: &str) -> String {
    without_accents(&with_plain_typography(text).to_lowercase().replace('œ', "oe").replace('æ', "ae"))
}

/// The words of an answer, in lower case, without its punctuation. An apostrophe or a hyphen ends its word.
pub fn words(text: &str) -> Vec<String> {
    let letters: Vec<char> =
        with_plain_typography(text).to_lowercase().replace('œ', "oe").replace('æ', "ae").chars().collect();
    let is_digit = |index: usize| letters.get(index).is_some_and(char::is_ascii_digit);
    let mut spaced = String::new();
    for (index, &letter) in letters.iter().enumerate() {
        let within_a_number = is_digit(index.wrapping_sub(1)) && is_digit(index + 1);
        match letter {
            '\'' | '-' => spaced.extend([letter, ' ']),
            _ if "?!.,;:…«»\"“”".contains(letter) && !within_a_number => spaced.push(' '),
            _ => spaced.push(letter),
        }
    }
    let mut words: Vec<String> = spaced.split_whitespace().map(str::to_owned).collect();
    // Since 1990 a number may be hyphenated throughout: vingt-et-un.
    if words.iter().all(|word| NUMBER_WORDS.split(' ').any(|number| number == word.trim_end_matches('-'))) {
        words.iter_mut().for_each(|word| word.retain(|letter| letter != '-'));
    }
    // An answer may be nothing but punctuation.
    if words.is_empty() { text.split_whitespace().map(str::to_owned).collect() } else { words }
}

/// Written out in words.
pub fn is_a_number(text: &str) -> bool {
    words(text).iter().all(|word| word == "zéro" || NUMBER_WORDS.split(' ').any(|number| number == word))
}

const NUMBER_WORDS: &str = "et un une deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze \
    quinze seize vingt vingts trente quarante cinquante soixante cent cents mille million millions";

pub fn without_accents(text: &str) -> String {
    // Only Latin letters: the marks of й or of Arabic are not accents.
    let bare = |letter: char| letter.nfd().next().filter(char::is_ascii).unwrap_or(letter);
    text.chars().map(bare).filter(|&letter| !('\u{300}'..='\u{36f}').contains(&letter)).collect()
}

/// How far typed words are from the expected ones, the closest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Same,
    AccentsDiffer,
    /// Only accents differ, but they make another word.
    AccentsMatter,
    Different,
}

pub fn compare(expected: &[String], typed: &[String]) -> Likeness {
    if expected.len() != typed.len() {
        return Likeness::Different;
    }
    let pairs = expected.iter().zip(typed);
    pairs.map(|(expected, typed)| compare_word(expected, typed)).max().unwrap_or(Likeness::Same)
}

/// Words that an accent tells from another: à, où, là, dû, sûr, mûr, dès, jeûne, tâche, maïs, nôtre, vôtre, croît…
const HOMOGRAPHS: &str = "a ou la du sur mur des jeune tache mais notre votre croit crois cru fut eut";

/// Stems whose circumflex the 1990 reform made optional, for when the card has the new spelling and the pupil the old.
const OLD_STEMS: &str =
    "aîtr aîn aît aîch oîte oîtr île dîn abîm gîte huîtr août coût goût brûl flût croût mûr sûr bûch piqûr voût";

fn compare_word(expected: &str, typed: &str) -> Likeness {
    if expected == typed {
        return Likeness::Same;
    }
    let bare = without_accents(expected);
    if bare != without_accents(typed) {
        return Likeness::Different;
    }
    let reformed = |word: &str| word.replace('î', "i").replace('û', "u");
    let ends_in_acute = |word: &str| word.trim_end_matches('-').trim_end_matches('s').ends_with('é');
    let is_old_spelling = || OLD_STEMS.split(' ').any(|stem| typed.contains(stem));
    if HOMOGRAPHS.split(' ').any(|word| word == bare.trim_end_matches('-'))
        || ends_in_acute(expected) != ends_in_acute(typed)
    {
        Likeness::AccentsMatter
    } else if reformed(expected) == typed || (reformed(typed) == expected && is_old_spelling()) {
        Likeness::Same
    } else {
        Likeness::AccentsDiffer
    }
}
