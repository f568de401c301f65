//! A teacher's paragraph or dialogue, with stars around the words that are to be gaps.

mod cards;
mod gaps;

use std::ops::Range;

pub use cards::cards_of_texts;

use super::french::splitting::sentence_places;

pub const LONGEST_PROSE: usize = 20_000;
pub const MOST_TEXTS: usize = 50;
/// Two stars further apart than this many bytes are both text.
const LONGEST_GAP: usize = 60;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text {
    pub title: Option<String>,
    /// This is the text as the board has it, with its stars.
    pub written: String,
    pub meaning: Option<String>,
    pub audio: Option<String>,
}

impl Text {
    /// Returns the text without the stars of its gaps, and where those gaps stand in it. Any other star is text.
    pub fn unstarred(&self) -> (String, Vec<Range<usize>>) {
        let written = self.written.replace("\r\n", "\n");
        let mut plain = String::new();
        let mut gaps = Vec::new();
        let mut rest = written.as_str();
        while let Some((before, after)) = rest.split_once('*') {
            plain += before;
            // Markdown doubles its stars.
            let (stars, inside) = after.strip_prefix('*').map_or(("*", after), |inside| ("**", inside));
            match inside.split_once(stars).filter(|(gap, _)| is_a_gap(gap) && !plain.ends_with(char::is_numeric)) {
                Some((gap, after)) => {
                    gaps.push(plain.len()..plain.len() + gap.len());
                    plain += gap;
                    rest = after;
                }
                None => {
                    plain.push('*');
                    rest = after;
                }
            }
        }
        (plain + rest, gaps)
    }

    pub fn plain(&self) -> String {
        self.unstarred().0
    }

    pub fn sentence_count(&self) -> usize {
        sentence_places(&self.plain()).len()
    }

    /// A sentence keeps the line break that follows it.
    pub fn sentences(&self) -> Vec<String> {
        let plain = self.plain();
        let sentence = |place: Range<usize>| {
            let ends_a_line = plain[place.end..].trim_start_matches([' ', '\t']).starts_with('\n');
            plain[place].replace('\n', " ") + if ends_a_line { "\n" } else { "" }
        };
        sentence_places(&plain).into_iter().map(sentence).collect()
    }
}

fn is_a_gap(words: &str) -> bool {
    let is_within_a_sentence = !words.contains(['\n', '*']) && !words.contains(". ");
    words.len() <= LONGEST_GAP && words == words.trim() && words.contains(char::is_alphanumeric) && is_within_a_sentence
}

#[cfg(test)]
mod tests;
