//! A sentence with several gaps gives one card for each, the others being filled in.

use crate::i18n::{Phrase, phrase};
use crate::words::{Card, GAP};

/// Each card repeats the whole sentence.
const MOST_GAPS: usize = 30;

pub struct Gap {
    /// The text since the last gap.
    pub before: String,
    /// Shown in brackets after it, such as the verb to conjugate.
    pub cue: Option<String>,
    /// All but its prompt.
    pub card: Card,
}

pub fn one_card_a_gap(gaps: &[Gap], end: &str) -> Result<Vec<Card>, Phrase> {
    if gaps.len() > MOST_GAPS {
        return Err(phrase!("list-too-many-gaps", most_gaps = MOST_GAPS));
    }
    let card = |asked: usize| {
        let mut prompt = String::new();
        for (place, gap) in gaps.iter().enumerate() {
            prompt += &gap.before;
            match (gap.card.answers.first(), &gap.cue) {
                (Some(answer), _) if place != asked => prompt += answer,
                (_, Some(cue)) => prompt += &format!("{GAP} ({cue})"),
                (_, None) => prompt += GAP,
            }
        }
        Card { prompt: Some(prompt + end), ..gaps[asked].card.clone() }
    };
    Ok((0..gaps.len()).map(card).collect())
}
