//! How French, or how English, a few words look. One cell may mislead; a column of them seldom does.

use super::Language;
use crate::words::ends_like_an_infinitive;
use crate::words::french::French;
use crate::words::pictures::in_vocabularies;
use crate::words::text::WordSet;

const FRENCH_WORDS: WordSet = WordSet(
    "le les une des du au aux et est je nous vous elle elles ils ne pas qui \
    dans sur avec pour chez mon mes ses ce cette oui merci faire être avoir aller tout très bien sont suis où quel quelle",
);
/// These French words are Spanish or Italian too.
const SHARED_WORDS: WordSet = WordSet("la un de en se que tu il");
const ENGLISH_WORDS: WordSet =
    WordSet("the to an of is are am i you he she it we they my your at in for with and what where how this not be");
const OTHER_WORDS: WordSet =
    WordSet("der die das ein eine sich und ist ich zu el los las una uno lo gli per con por del het een um uma os");
const FRENCH_ENDINGS: &str = "eau aux eux oir oire ais aise ette elle eur euse ille eil ier ière ique oux ent ez ée";

fn is_a_foreign_letter(letter: char) -> bool {
    "ñáíóúäößãõìòåøąęłşğı¿¡".contains(letter) || (letter.is_alphabetic() && letter > 'ſ')
}

fn is_surely_foreign(word: &str) -> bool {
    word.contains(is_a_foreign_letter) || ENGLISH_WORDS.has(word) || OTHER_WORDS.has(word)
}

fn is_surely_french(word: &str) -> bool {
    let is_elided = word.strip_suffix('\'').is_some_and(|elided| WordSet("l d j c qu n s m t").has(elided));
    is_elided || FRENCH_WORDS.has(word) || word.contains(['è', 'ê', 'â', 'î', 'ô', 'û', 'ç'])
}

/// Evidence comes from letters and small words alone, since a web page has no vocabulary.
#[derive(PartialEq)]
enum Evidence {
    French,
    Foreign,
    /// The text has an é, as Spanish may.
    Acute,
    None,
}

fn evidence_in(text: &str) -> Evidence {
    let words = French.words(text);
    let has = |is_one: fn(&str) -> bool| words.iter().any(|word| is_one(word));
    if has(is_surely_french) {
        Evidence::French
    } else if text.contains(is_a_foreign_letter) {
        Evidence::Foreign
    } else if has(is_surely_foreign) {
        // « un an » and « un os » are French.
        if has(|word| SHARED_WORDS.has(word)) { Evidence::None } else { Evidence::Foreign }
    } else if text.contains('é') {
        Evidence::Acute
    } else {
        Evidence::None
    }
}

/// Answers are French unless they show otherwise. For cards that are turned round, it is the reverse.
pub fn are_french<'a>(answers: impl Iterator<Item = &'a String>, are_reversed: bool) -> bool {
    let sample: Vec<Evidence> = answers.map(|answer| evidence_in(answer)).collect();
    let count = |wanted: Evidence| sample.iter().filter(|evidence| **evidence == wanted).count();
    let foreign = count(Evidence::Foreign);
    let french = count(Evidence::French) + if are_reversed && foreign > 0 { 0 } else { count(Evidence::Acute) };
    let prevails = |count: usize, other: usize| count > other && 4 * count >= sample.len();
    if are_reversed { prevails(french, foreign) } else { !prevails(foreign, french) }
}

fn word_frenchness(word: &str) -> f32 {
    match in_vocabularies(word) {
        _ if is_surely_foreign(word) => -1.0,
        _ if is_surely_french(word) => 1.0,
        _ if SHARED_WORDS.has(word) => 0.4,
        [true, true] => 0.0,
        [true, false] => 0.6,
        [false, true] => -0.6,
        _ if ["k", "w", "th", "sh", "sch"].iter().any(|part| word.contains(part)) || word.ends_with("ing") => -0.6,
        _ if word.contains('é') || FRENCH_ENDINGS.split(' ').any(|ending| word.ends_with(ending)) => 0.5,
        _ if word.ends_with(['a', 'o', 'y']) => -0.6,
        _ if ends_like_an_infinitive(word) => 0.2,
        _ => 0.0,
    }
}

/// The score runs from -1, surely foreign, to 1, surely French.
pub fn frenchness(text: &str) -> f32 {
    let inverted_marks = if text.contains(['¿', '¡']) { -1.0 } else { 0.0 };
    let score: f32 = French.words(text).iter().take(30).map(|word| word_frenchness(word)).sum();
    (inverted_marks + score).clamp(-1.0, 1.0)
}

pub fn looks_english(text: &str) -> bool {
    French.words(text).iter().any(|word| ENGLISH_WORDS.has(word) || in_vocabularies(word) == [false, true])
}
