//! A second pair of eyes on a teacher's French answers. A false alarm costs more than a slip that is missed.

mod gender;
mod typos;

pub use typos::is_a_word;

use super::language::detection::are_french;
use super::shorthand::{self, Form};
use super::{Card, around_gaps, is_built_in};
use crate::i18n::Phrase;

const MOST_SLIPS: usize = 200;
const LONGEST_ANSWER: usize = 300;

#[derive(Clone, Debug, PartialEq)]
pub struct Slip {
    /// Cards count from 0.
    pub card: usize,
    /// This is one of the card's answers or gaps, as written.
    pub answer: String,
    pub mended: Option<String>,
    pub message: Phrase,
}

/// An answer comes with every form that its shorthand stands for.
struct Answer<'a> {
    written: &'a str,
    forms: Vec<Form>,
    prompt: &'a str,
}

/// A word keeps its hyphens and its apostrophes.
fn words_in(text: &str) -> impl Iterator<Item = &str> {
    let is_between_words = |sign: char| !sign.is_alphanumeric() && !"-'’".contains(sign);
    let words = text.split(is_between_words).map(|word| word.trim_matches(['-', '\'', '’']));
    words.filter(|word| !word.is_empty())
}

impl Answer<'_> {
    /// Returns None unless `old` is written out, as whole words.
    fn with(&self, old: &str, new: &str) -> Option<String> {
        let text = self.written;
        let is_whole = |at: &usize| {
            !text[..*at].ends_with(char::is_alphabetic) && !text[at + old.len()..].starts_with(char::is_alphabetic)
        };
        let at = text.match_indices(old).map(|(at, _)| at).find(is_whole)?;
        let mut letters = new.chars();
        let first = letters.next()?;
        let first: String =
            if old.starts_with(char::is_uppercase) { first.to_uppercase().collect() } else { first.into() };
        Some(format!("{}{first}{}{}", &text[..at], letters.as_str(), &text[at + old.len()..]))
    }
}

impl Card {
    /// « nous parl___ » asks for an ending, which is in no dictionary.
    fn asks_for_part_of_a_word(&self) -> bool {
        let parts = around_gaps(self.prompt.as_deref().unwrap_or_default());
        parts.windows(2).any(|pair| pair[0].ends_with(char::is_alphabetic) || pair[1].starts_with(char::is_alphabetic))
    }

    pub fn mend(&mut self, slip: &Slip) {
        let Some(mended) = slip.mended.as_ref().filter(|_| self.has(slip)) else { return };
        for text in self.answers.iter_mut().chain(&mut self.gaps).filter(|text| **text == slip.answer) {
            text.clone_from(mended);
        }
        if !self.gaps.is_empty() {
            *self = self.clone().with_gaps(self.gaps.clone());
        }
    }

    pub fn has(&self, slip: &Slip) -> bool {
        !self.is_spelt_as_meant && (self.answers.contains(&slip.answer) || self.gaps.contains(&slip.answer))
    }
}

/// A card has one slip at most. The dictionary is loaded by the first call that needs it.
pub fn slips_in(cards: &[Card]) -> Vec<Slip> {
    if !are_french(cards.iter().filter_map(|card| card.answers.first()), false) || typos::are_foreign(cards) {
        return Vec::new();
    }
    let slip_in = |(place, card): (usize, &Card)| {
        if card.is_spelt_as_meant || card.verb.is_some() || card.asks_for_part_of_a_word() {
            return None;
        }
        let written = if card.gaps.is_empty() { &card.answers } else { &card.gaps };
        let is_checked = |text: &&String| text.len() <= LONGEST_ANSWER && !text.starts_with('-') && !is_built_in(text);
        written.iter().filter(is_checked).find_map(|written| {
            let prompt = card.prompt.as_deref().unwrap_or_default();
            let answer = Answer { written, forms: shorthand::read(written).forms, prompt };
            let (message, mended) = typos::typo_in(&answer).or_else(|| gender::wrong_gender_in(&answer))?;
            Some(Slip { card: place, answer: written.clone(), mended, message })
        })
    };
    cards.iter().enumerate().filter_map(slip_in).take(MOST_SLIPS).collect()
}

#[cfg(all(test, feature = "desktop"))]
mod tests;
