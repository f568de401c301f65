//! What a homework asks for: which words, how many times right, and by when.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::engine::MatchSettings;
use crate::people::Id;
use crate::words::Card;

#[derive(Clone, Serialize, Deserialize)]
pub struct Goal {
    /// Each card is one item, as it is asked: a verb has one for each tense.
    pub words: Vec<Card>,
    /// Each word must be right this many times.
    pub target: usize,
    /// The day is written as 2027-01-31.
    pub due: Option<String>,
    /// The homework is listed in a class, which can then read its lines of text. The id names nobody.
    pub class: Option<Id>,
}

impl Goal {
    pub const MOST_WORDS: usize = 60;
    pub const USUAL_TARGET: usize = 2;
    pub const HIGHEST_TARGET: usize = 5;
    /// The cards are already as these options make them.
    pub const OPTIONS_APPLIED: [&str; 6] = ["direction", "tags", "tenses", "conjugate", "persons", "negative"];

    /// Returns a card for each item that a match can mark.
    pub fn words_in(settings: &MatchSettings) -> Vec<Card> {
        let in_each_tense = |card: &Card| match card.verb {
            Some(_) => {
                let tenses = card.tenses_among(&settings.quiz.tenses).into_iter();
                tenses.map(|tense| Card { own_tense: Some(tense), ..card.clone() }.in_tenses(&[])).collect()
            }
            None => vec![card.clone()],
        };
        let mut words: Vec<Card> = settings.board.cards.iter().flat_map(in_each_tense).collect();
        let mut known = HashSet::new();
        words.retain(|card| !card.removed && card.item().is_some_and(|item| known.insert(item.key())));
        words
    }

    /// Returns each word's key in a ledger.
    pub fn items(&self) -> Vec<String> {
        self.words.iter().map(|card| card.item().map(|item| item.key()).unwrap_or_default()).collect()
    }
}
