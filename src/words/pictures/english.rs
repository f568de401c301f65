//! An English meaning, without what changes from one list to the next.

use crate::words::text::{WordSet, folded, replacements, split_words};

const UNSAID: WordSet =
    WordSet("the a an some to my your his her our their oneself myself yourself i he she it we am is are be s m got");
/// Two meanings that share only these words are not one.
const WEAK: WordSet = WordSet("go do hav mak tak get play put in on at of by for with and up out off down there not");

const FRAMES: &str = "there this that have would d like love wear eat drink take buy go live in at by on";
const NOTES: WordSet = WordSet(
    "f pl mpl fpl es n v adj noun verb adjective masc fem masculine feminine singular plural male female boy girl man \
    woman pair of uk us informal formal",
);
const TOPIC_WORDS: &str = "fruit>food vegetable>food meat>food drink>food color>colours pet>animals bird>animals \
    computer>technology clothing>clothes subject>school room>home furniture>home shop>town building>town";

#[derive(Clone, PartialEq)]
pub struct Gloss(Vec<String>);

/// « swimming » and « swims » have one stem.
fn stem(word: &str) -> String {
    let without = |word: &str, ending: &str| word.strip_suffix(ending).filter(|it| it.len() > 1).map(str::to_owned);
    let plural = without(word, "ies").map(|stem| stem + "y").or_else(|| without(word, "s"));
    let word = plural.unwrap_or(word.into());
    let word = without(&word, "ing").filter(|stem| stem.contains(['a', 'e', 'i', 'o', 'u', 'y'])).unwrap_or(word);
    let mut letters: Vec<char> = without(&word, "e").unwrap_or(word).chars().collect();
    if let [_, .., before, last] = letters[..]
        && before == last
        && last.is_alphabetic()
    {
        letters.pop();
    }
    letters.into_iter().collect()
}

impl Gloss {
    pub fn of(text: &str) -> Gloss {
        let words = split_words(&folded(text).replace("one's", "").replace("'ve ", " have "));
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

    /// Returns the words in a prompt's brackets that may say which sense is meant: « mouse (computer) ».
    pub fn hint_in(prompt: &str) -> Option<Gloss> {
        let inside = prompt.split(['(', ')', '[', ']']).skip(1).step_by(2).flat_map(split_words);
        let words: Vec<String> = inside.filter(|word| !NOTES.has(word) && !UNSAID.has(word)).collect();
        (!words.is_empty()).then(|| Gloss::of(&words.join(" ")))
    }

    pub fn points_to(&self, topic: &str) -> bool {
        let others = replacements(TOPIC_WORDS).filter(|(_, own)| *own == topic).map(|(word, _)| word);
        others.chain([topic]).any(|word| self.0.contains(&stem(word)))
    }

    /// « book shop » and « bookshop » have one key.
    pub fn key(&self) -> String {
        self.0.concat()
    }

    pub fn is_within(&self, other: &Gloss) -> bool {
        self.0.iter().all(|word| other.0.contains(word))
    }

    /// « I wear a skirt » only frames « skirt », but « a piece of cake » is something else.
    pub fn frames(&self, thing: &Gloss) -> bool {
        let is_a_frame = |word: &String| FRAMES.split(' ').any(|frame| stem(frame) == *word);
        thing.is_within(self) && self.0.iter().all(|word| thing.0.contains(word) || is_a_frame(word))
    }

    /// A longer phrase may be an idiom.
    pub fn is_put_in_other_terms_by(&self, other: &Gloss) -> bool {
        other.0.len() <= 2 && self.0.iter().any(|word| !WEAK.has(word) && other.0.contains(word))
    }
}
