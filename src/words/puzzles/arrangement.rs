//! Where a team has put a puzzle's pieces so far, and what each press does to that.

use serde::{Deserialize, Serialize};

use super::{Piece, Puzzle, PuzzleKind};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PuzzlePick"))]
#[serde(rename_all = "snake_case")]
pub enum Pick {
    Piece(usize),
    Place(usize),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Arrangement {
    /// This list is indexed by piece.
    pub(super) placed: Vec<Option<usize>>,
    /// What is held waits for its group or its partner.
    #[cfg_attr(test, ts(skip))]
    pub held: Option<Pick>,
}

impl Arrangement {
    pub fn place_of(&self, piece: usize) -> Option<usize> {
        self.placed.get(piece).copied().flatten()
    }

    pub fn pieces_in(&self, place: usize) -> impl Iterator<Item = usize> {
        (0..self.placed.len()).filter(move |piece| self.placed[*piece] == Some(place))
    }

    pub fn count(&self) -> usize {
        self.placed.iter().flatten().count()
    }

    /// Checks an arrangement that comes from outside. Only a group holds several pieces.
    pub fn fits(&self, puzzle: &Puzzle) -> bool {
        let is_allowed = |place: &usize| {
            *place < puzzle.places.len() && (puzzle.kind == PuzzleKind::Sort || self.pieces_in(*place).count() == 1)
        };
        let is_in_its_column =
            |(index, piece): (usize, &Piece)| self.place_of(index).is_none_or(|it| it == piece.place);
        let keeps_the_columns =
            puzzle.kind != PuzzleKind::Columns || puzzle.pieces.iter().enumerate().all(is_in_its_column);
        keeps_the_columns && self.placed.len() <= puzzle.pieces.len() && self.placed.iter().flatten().all(is_allowed)
    }

    /// Returns the piece that the next group takes: the one in hand, or else the first that is left.
    pub fn next_to_sort(&self, puzzle: &Puzzle) -> Option<usize> {
        match self.held {
            Some(Pick::Piece(piece)) => Some(piece),
            _ => (0..puzzle.pieces.len()).find(|piece| self.place_of(*piece).is_none()),
        }
    }

    /// Returns None for a press that means nothing.
    pub fn after(&self, pick: Pick, puzzle: &Puzzle) -> Option<Arrangement> {
        let exists = |pick: Pick| match pick {
            Pick::Piece(piece) => piece < puzzle.pieces.len(),
            Pick::Place(place) => place < puzzle.places.len(),
        };
        if !exists(pick) || !self.held.is_none_or(exists) {
            return None;
        }
        let mut next = Arrangement { placed: self.placed.clone(), held: None };
        next.placed.resize(puzzle.pieces.len(), None);
        match (puzzle.kind, pick, self.held) {
            (PuzzleKind::Columns, Pick::Piece(piece), _) => {
                let column = puzzle.pieces[piece].place;
                next.empty(column);
                next.placed[piece] = Some(column);
            }
            (PuzzleKind::Letters | PuzzleKind::Words | PuzzleKind::Sentences, Pick::Piece(piece), _) => {
                let first_free = (0..puzzle.places.len()).find(|place| self.pieces_in(*place).next().is_none());
                next.placed[piece] = if self.place_of(piece).is_none() { first_free } else { None };
            }
            (
                PuzzleKind::Letters | PuzzleKind::Words | PuzzleKind::Sentences | PuzzleKind::Columns,
                Pick::Place(_),
                _,
            ) => return None,
            (PuzzleKind::Sort, Pick::Place(place), _) => next.placed[self.next_to_sort(puzzle)?] = Some(place),
            (PuzzleKind::Pairs, Pick::Piece(piece), Some(Pick::Place(place)))
            | (PuzzleKind::Pairs, Pick::Place(place), Some(Pick::Piece(piece))) => {
                next.empty(place);
                next.placed[piece] = Some(place);
            }
            (PuzzleKind::Pairs, Pick::Place(place), _) => {
                next.empty(place);
                next.held = Some(pick);
            }
            (PuzzleKind::Sort | PuzzleKind::Pairs, Pick::Piece(piece), _) => {
                next.placed[piece] = None;
                next.held = Some(pick);
            }
        }
        Some(next)
    }

    fn empty(&mut self, place: usize) {
        for placed in &mut self.placed {
            placed.take_if(|there| *there == place);
        }
    }
}
