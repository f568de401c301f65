//! A sentence to build: one chunk is picked from each column.

use rand::seq::SliceRandom;

use super::{Piece, Puzzle, PuzzleKind, Puzzles};
use crate::words::{Card, Random};

/// More columns cannot be read from the back row.
const MOST_COLUMNS: usize = 6;

impl Puzzles<'_> {
    pub fn columns(&self, number: usize, card: &Card, random: &mut Random) -> Option<Puzzle> {
        let columns = card.columns();
        if columns.len() > MOST_COLUMNS || columns.iter().all(|column| column.len() < 2) {
            return None;
        }
        let mut pieces = Vec::new();
        for (place, column) in columns.iter().enumerate() {
            let first = pieces.len();
            for (rank, text) in column.iter().enumerate() {
                pieces.push(Piece {
                    text: text.clone(),
                    card: number,
                    place,
                    is_a_decoy: rank > 0,
                    ..Piece::default()
                });
            }
            pieces[first..].shuffle(random);
        }
        let places = vec![" ".to_owned(); columns.len()];
        Some(Puzzle { kind: PuzzleKind::Columns, pieces, places, accepted: self.every_answer(card) })
    }
}
