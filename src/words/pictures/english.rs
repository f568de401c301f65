//! An English meaning, without what changes from one list to the next.

use crate::words::text::{WordSet, folded, split_words};

const UNSAID: WordSet =
    WordSet("the a an some to my your his her our their oneself myself yourself i he she it we am is are be s m got");
/// Two meanings that share only these words are not one.
const WEAK: WordSet = WordSet("go do hav mak tak get play put in on at of by for with and up out off down there not");

#[derive(Clone, PartialEq)]
pub struct Gloss(Vec<String>);

/// « swimming » and « swims » have one stem.
fn stem(word: &str) -> String {
    let without = |word: &str, ending: &str| word.strip_suffix(ending).filter(|it| it.len() > 1).map(str::to_owned);
    let plural = without(word, "ies").map(|stem| stem + "y").or_else(|| without(word, "s"));
    let word = plural.unwrap_or(word.into());
    let word = without(&word, "ing").filter(|stem| stem.contains(['a', 'e', 'i', 'o', 'u', 'y'])).unwrap_or(word);
    let mut letters: Vec<char> = without(&word, "e").unwrap_or(word).chars().collect();
    letters.dedup_by(|last, before| last == before && !"aeiou".contains(*last) && last.is_alphabetic());
    letters.into_iter().collect()
}

impl Gloss {
    pub fn of(text: &str) -> Gloss {
        let words = split_words(&folded(text).replace("one's", ""));
        let words: Vec<&str> = words.iter().map(|word| word.trim_end_matches(['-', '\''])).collect();
        let said: Vec<&str> = words.iter().copied().filter(|word| !UNSAID.has(word)).collect();
        Gloss(if said.is_empty() { words } else { said }.into_iter().map(stem).collect())
    }

    /// A prompt may give several meanings, and words in brackets that may be left out.
    pub fn all_in(prompt: &str) -> Vec<Gloss> {
        let outside: String = prompt.split(['(', ')', '[', ']']).step_by(2).collect();
        let whole = prompt.replace(['(', ')', '[', ']'], " ");
        let parts = [&outside, &whole].into_iter().flat_map(|text| text.split([',', ';', '/']));
        parts.flat_map(|part| part.split(" or ")).map(Gloss::of).filter(|gloss| !gloss.0.is_empty()).collect()
    }

    /// « book shop » and « bookshop » have one key.
    pub fn key(&self) -> String {
        self.0.concat()
    }

    pub fn is_within(&self, other: &Gloss) -> bool {
        self.0.iter().all(|word| other.0.contains(word))
    }

    pub fn shares_a_word_with(&self, other: &Gloss) -> bool {
        self.0.iter().any(|word| !WEAK.has(word) && other.0.contains(word))
    }
}
