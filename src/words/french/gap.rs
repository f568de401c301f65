//! The words around a prompt's gap, which a pupil may type along with the answer.

use std::ops::Range;

use super::shorthand::variants;
use super::spelling::{folded, words};

pub const GAP: &str = "___";
/// More words than this on one side are the sentence copied out, which nobody does.
const MOST_TYPED: usize = 30;

#[derive(Default)]
pub struct Surroundings {
    /// Each way of reading what precedes the gap, since it may be « il/elle ».
    before: Vec<Vec<String>>,
    after: Vec<String>,
}

impl Surroundings {
    /// Empty for a prompt that has no gap.
    pub fn of(prompt: &str) -> Surroundings {
        let Some((before, after)) = prompt.split_once(GAP) else { return Surroundings::default() };
        let after = words(&without_cues(after.trim_start_matches(['_', '-'])));
        Surroundings { before: variants(before).iter().map(|text| words(text)).collect(), after }
    }

    pub fn before(&self) -> &[String] {
        self.before.first().map_or(&[], Vec::as_slice)
    }

    /// Each part of `typed` that could be the answer, the rest being the words around the gap. The whole comes first.
    pub fn answers_in(&self, typed: &str) -> Vec<Range<usize>> {
        let signs = typed.match_indices(|sign: char| sign.is_whitespace() || "'’-".contains(sign));
        let cuts: Vec<Range<usize>> = signs.map(|(at, sign)| at..at + sign.len()).collect();
        let is_what_precedes = |end: &usize| {
            let start = loosely(&words(&typed[..*end]));
            !start.is_empty() && self.before.iter().any(|before| loosely(before).ends_with(&start))
        };
        let is_what_follows = |start: &usize| {
            let end = loosely(&words(&typed[*start..]));
            !end.is_empty() && loosely(&self.after).starts_with(&end)
        };
        let starts = cuts.iter().take(MOST_TYPED).map(|cut| cut.end).filter(is_what_precedes);
        // An apostrophe belongs to the word before it, and a hyphen to neither.
        let ends = cuts.iter().rev().take(MOST_TYPED).filter(|cut| is_what_follows(&cut.end));
        let ends = ends.map(|cut| if typed[cut.start..].starts_with(['\'', '’']) { cut.end } else { cut.start });
        let ends: Vec<usize> = [typed.len()].into_iter().chain(ends).collect();
        let mut parts = Vec::new();
        for start in [0].into_iter().chain(starts) {
            parts.extend(ends.iter().filter(|&&end| start < end || typed.is_empty()).map(|&end| start..end));
        }
        parts
    }
}

/// These words are not what is being marked, so their accents and hyphens do not count.
fn loosely(words: &[String]) -> Vec<String> {
    words.iter().map(|word| folded(word.trim_end_matches('-'))).collect()
}

/// What stands in brackets in a sentence is a cue, such as « (aller) ».
pub fn without_cues(sentence: &str) -> String {
    sentence.split(['(', ')']).step_by(2).flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}
