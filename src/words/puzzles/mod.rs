//! The tasks that are done by putting pieces in places: ordering, building, sorting and pairing.
//!
//! Each is made so that it has one solution, or else accepts all that it has.

mod arrangement;
mod columns;
mod order;
mod pairs;
mod sort;

use std::cell::OnceCell;
use std::collections::HashMap;

use serde::{Deserialize, Serialize};

pub use arrangement::{Arrangement, Pick};

use super::Card;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PuzzleKind {
    Letters,
    Words,
    Sentences,
    /// One piece is picked in each column.
    Columns,
    Sort,
    Pairs,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    pub kind: PuzzleKind,
    /// The pieces are shuffled.
    pub pieces: Vec<Piece>,
    /// Places are groups, partners, or in an order what follows each slot: a space, an apostrophe, a hyphen or nothing.
    pub places: Vec<String>,
    /// An order may spell any of these texts.
    accepted: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    pub text: String,
    pub picture: Option<String>,
    /// A meaning is given where the text alone could go in two places.
    pub meaning: Option<String>,
    /// The piece counts for this card, and belongs in this place.
    pub card: usize,
    pub place: usize,
    /// A decoy is offered in its column, and is no part of the solution.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_a_decoy: bool,
}

impl Puzzle {
    /// An order spells the answer of one card.
    pub fn is_an_order(&self) -> bool {
        !matches!(self.kind, PuzzleKind::Sort | PuzzleKind::Pairs)
    }

    pub fn solution(&self) -> Arrangement {
        Arrangement {
            placed: self.pieces.iter().map(|piece| (!piece.is_a_decoy).then_some(piece.place)).collect(),
            held: None,
        }
    }

    pub fn marks(&self, given: &Arrangement) -> Vec<bool> {
        if self.is_an_order() {
            return self.marks_of_an_order(given);
        }
        self.pieces.iter().enumerate().map(|(index, piece)| given.place_of(index) == Some(piece.place)).collect()
    }

    /// Returns each card once, and whether all its pieces are right.
    pub fn marks_by_card(&self, given: &Arrangement) -> Vec<(usize, bool)> {
        let mut cards: Vec<(usize, bool)> = Vec::new();
        for (piece, is_right) in self.pieces.iter().zip(self.marks(given)) {
            match cards.iter_mut().find(|(card, _)| *card == piece.card) {
                Some((_, are_right)) => *are_right &= is_right,
                None => cards.push((piece.card, is_right)),
            }
        }
        cards
    }

    /// Returns false for a puzzle read from a damaged save.
    pub fn is_sound(&self, cards: usize) -> bool {
        let fits = |piece: &Piece| piece.place < self.places.len() && piece.card < cards;
        !self.pieces.is_empty() && self.pieces.iter().all(fits)
    }
}

/// Makes puzzles from one list of cards. Its indexes are built once, and serve them all.
pub struct Puzzles<'a> {
    cards: &'a [Card],
    sorting: OnceCell<sort::Index>,
    /// Twins are cards that ask the same thing.
    twins: OnceCell<HashMap<Option<String>, Vec<&'a Card>>>,
}

fn front_of(card: &Card) -> Option<String> {
    card.prompt.as_ref().map(|prompt| prompt.to_ascii_lowercase()).or(card.picture.clone())
}

impl<'a> Puzzles<'a> {
    pub fn of(cards: &'a [Card]) -> Puzzles<'a> {
        Puzzles { cards, sorting: OnceCell::new(), twins: OnceCell::new() }
    }

    fn every_answer(&self, card: &Card) -> Vec<String> {
        let twins = self.twins.get_or_init(|| {
            let mut twins: HashMap<_, Vec<_>> = HashMap::new();
            for card in self.cards.iter().filter(|card| !card.removed) {
                twins.entry(front_of(card)).or_default().push(card);
            }
            twins
        });
        let alike = twins.get(&front_of(card)).into_iter().flatten().copied();
        [card.answers.clone(), card.answers_of(alike.filter(|twin| card.looks_like(twin)))].concat()
    }
}

#[cfg(test)]
mod tests;
