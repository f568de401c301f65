//! Tiles to put in order: an answer's words, its letters, or the parts of a jumble.

use rand::seq::SliceRandom;
use unicode_segmentation::UnicodeSegmentation;

use super::{Arrangement, Piece, Puzzle, PuzzleKind, Puzzles};
use crate::words::french::joints::sentence_of;
use crate::words::jumbles::{MOST_PARTS, words_with_their_signs};
use crate::words::{Card, QuizRules, Random, is_built_in, mark, rude_words_in};

const FEWEST_WORDS: usize = 3;
const MOST_LETTERS: usize = 24;
const LONGEST_WORD: usize = 24;
/// Letters are shuffled again while they spell something rude.
const MOST_SHUFFLES: usize = 20;

/// Each tile comes with what follows it.
type Tiles = Vec<(String, String)>;

fn letters_of(answer: &str) -> Tiles {
    let mut tiles = Tiles::new();
    for letter in answer.graphemes(true) {
        match tiles.last_mut() {
            _ if letter.contains(char::is_alphanumeric) => tiles.push((letter.into(), String::new())),
            Some((_, joint)) => joint.push_str(letter),
            None => {}
        }
    }
    tiles
}

fn tiles_of(card: &Card) -> Option<(PuzzleKind, Tiles)> {
    let spaced = |parts: Vec<String>| parts.into_iter().map(|part| (part, " ".to_owned())).collect::<Tiles>();
    if let Some(parts) = card.jumbled_parts() {
        let kind = if card.is_a_passage() { PuzzleKind::Sentences } else { PuzzleKind::Words };
        return Some((kind, spaced(parts.into_iter().map(String::from).collect())));
    }
    let answer = card.spelling().filter(|answer| card.gaps.len() < 2 && !is_built_in(answer))?;
    let words = words_with_their_signs(&answer);
    let (kind, tiles, most) = match words.len() {
        FEWEST_WORDS.. => (PuzzleKind::Words, spaced(words), MOST_PARTS),
        _ => (PuzzleKind::Letters, letters_of(&answer), MOST_LETTERS),
    };
    let fits = tiles.len() <= most && tiles.iter().all(|(text, _)| text.chars().count() <= LONGEST_WORD);
    fits.then_some((kind, tiles))
}

impl Puzzles<'_> {
    pub fn order(&self, number: usize, card: &Card, random: &mut Random) -> Option<Puzzle> {
        let (kind, tiles) = tiles_of(card)?;
        let (texts, places): (Vec<String>, Vec<String>) = tiles.into_iter().unzip();
        let piece = |(place, text)| Piece { text, card: number, place, ..Piece::default() };
        let pieces = texts.into_iter().enumerate().map(piece).collect();
        let mut puzzle = Puzzle { kind, pieces, places, accepted: self.every_answer(card) };
        // Left as they lie, the tiles must not be right already.
        let as_they_lie = Arrangement { placed: (0..puzzle.pieces.len()).map(Some).collect(), held: None };
        for _ in 0..MOST_SHUFFLES {
            puzzle.pieces.shuffle(random);
            let letters: String = puzzle.pieces.iter().map(|piece| piece.text.as_str()).collect();
            if kind != PuzzleKind::Letters || (rude_words_in(&letters).is_empty() && !puzzle.is_in_order(&as_they_lie))
            {
                break;
            }
        }
        for _ in 0..puzzle.pieces.len() {
            if !puzzle.is_in_order(&as_they_lie) {
                return Some(puzzle);
            }
            puzzle.pieces.rotate_left(1);
        }
        None
    }
}

impl Puzzle {
    pub fn spelt(&self, given: &Arrangement) -> String {
        let tile = |place| given.pieces_in(place).next().and_then(|piece| self.pieces.get(piece));
        if self.kind == PuzzleKind::Columns {
            let chunks: Vec<&str> =
                (0..self.places.len()).map(|place| tile(place).map_or("_", |tile| &tile.text)).collect();
            return sentence_of(&chunks);
        }
        let slot = |(place, joint): (usize, &String)| format!("{}{joint}", tile(place).map_or("_", |tile| &tile.text));
        self.places.iter().enumerate().map(slot).collect::<String>().trim_end().into()
    }

    fn is_in_order(&self, given: &Arrangement) -> bool {
        let spelt = self.spelt(given);
        let rules = QuizRules { strict_accents: true, exact_articles: true, ..QuizRules::default() };
        let answers = Card { answers: self.accepted.clone(), ..Card::default() };
        spelt == self.spelt(&self.solution()) || mark(&answers, &spelt, rules).correct
    }

    /// Tiles that read alike can stand for each other.
    pub(super) fn marks_of_an_order(&self, given: &Arrangement) -> Vec<bool> {
        let is_right = self.is_in_order(given);
        let reads_right = |(index, piece): (usize, &Piece)| {
            if piece.is_a_decoy {
                return given.place_of(index).is_none();
            }
            self.pieces.iter().any(|alike| {
                !alike.is_a_decoy && alike.text == piece.text && given.place_of(index) == Some(alike.place)
            })
        };
        self.pieces.iter().enumerate().map(|piece| is_right || reads_right(piece)).collect()
    }
}
