//! Four prompts to match to their answers.

use std::collections::HashSet;

use rand::seq::SliceRandom;

use super::{Piece, Puzzle, PuzzleKind, Puzzles};
use crate::words::choices::Kind;
use crate::words::french::nouns::headword;
use crate::words::shorthand::variants;
use crate::words::{Card, Conjugation, PERSONS, Random, face_of, folded, is_built_in};

const PAIRS: usize = 4;
/// A longer side cannot be read from the back row.
const MOST_LETTERS: usize = 70;
/// A long list is not searched to its end.
const MOST_TRIED: usize = 200;

/// A hand holds the pairs so far, none of which could take another's answer.
#[derive(Clone, Default)]
struct Hand {
    pieces: Vec<(Piece, String)>,
    answers: HashSet<String>,
    fronts: HashSet<String>,
}

impl Hand {
    fn offer(&mut self, piece: Piece, answer: String, accepted: &[String]) {
        let keys: Vec<String> = accepted.iter().flat_map(|all| variants(all)).map(|form| headword(&form)).collect();
        let text = folded(&piece.text);
        let front = if text.is_empty() { piece.picture.clone().unwrap_or_default() } else { text };
        let is_short = [&piece.text, &answer].iter().all(|side| side.chars().count() <= MOST_LETTERS);
        // A jumble would show its own answer.
        let is_short = is_short
            && !Card { prompt: Some(piece.text.clone()), answers: vec![answer.clone()], ..Card::default() }
                .is_jumbled();
        let is_new = !keys.iter().any(|key| self.answers.contains(key));
        if is_short && is_new && !self.is_full() && self.fronts.insert(front) {
            self.answers.extend(keys);
            self.pieces.push((piece, answer));
        }
    }

    fn is_full(&self) -> bool {
        self.pieces.len() == PAIRS
    }

    fn dealt(mut self, random: &mut Random) -> Puzzle {
        self.pieces.shuffle(random);
        let (pieces, places): (Vec<Piece>, Vec<String>) = self.pieces.into_iter().unzip();
        let mut pieces: Vec<Piece> = (0..).zip(pieces).map(|(place, piece)| Piece { place, ..piece }).collect();
        pieces.shuffle(random);
        if pieces.is_sorted_by_key(|piece| piece.place) {
            pieces.rotate_left(1);
        }
        Puzzle { kind: PuzzleKind::Pairs, pieces, places, accepted: Vec::new() }
    }
}

impl Puzzles<'_> {
    pub fn pairs(&self, number: usize, card: &Card, random: &mut Random) -> Option<Puzzle> {
        if card.verb.is_some() {
            return persons_and_forms(number, card, random);
        }
        let mut own = Hand::default();
        self.offer(&mut own, number, card);
        let kind = Kind::of(&own.pieces.first()?.1);
        let suits = |other: &usize| {
            let other = &self.cards[*other];
            let is_a_picture = other.answers.first().map(|answer| is_built_in(answer));
            let is_a_peer = !other.removed && other.verb.is_none() && other.is_reversed == card.is_reversed;
            is_a_peer && is_a_picture == Some(kind == Kind::Picture)
        };
        let nearby: Vec<usize> = (number..self.cards.len()).chain(0..number).take(MOST_TRIED).filter(suits).collect();
        let mut shuffled = nearby.clone();
        shuffled.shuffle(random);
        let shares_a_tag = |other: &usize| self.cards[*other].tags.iter().any(|tag| card.tags.contains(tag));
        let is_alike = |other: &usize| Kind::of(&self.cards[*other].answers[0]) == kind;
        let tagged = shuffled.iter().copied().filter(shares_a_tag).filter(is_alike);
        let alike = shuffled.iter().copied().filter(is_alike);
        let best = self.filled(own.clone(), tagged.chain(alike).chain(shuffled.iter().copied()));
        // An unlucky first pick can shut out all the others.
        Some(best.or_else(|| self.filled(own, nearby.into_iter()))?.dealt(random))
    }

    fn filled(&self, mut hand: Hand, mut others: impl Iterator<Item = usize>) -> Option<Hand> {
        while !hand.is_full() {
            let other = others.next()?;
            self.offer(&mut hand, other, &self.cards[other]);
        }
        Some(hand)
    }

    fn offer(&self, hand: &mut Hand, number: usize, card: &Card) {
        let Some(answer) = card.spelling() else { return };
        let text = card.prompt.clone().unwrap_or_default();
        let piece = Piece { text, picture: card.picture.clone(), card: number, ..Piece::default() };
        hand.offer(piece, answer, &self.every_answer(card));
    }
}

/// For a verb, its own persons are the cards most like it. « je » and « il » often share a form, so one of them goes.
fn persons_and_forms(number: usize, card: &Card, random: &mut Random) -> Option<Puzzle> {
    let verb = card.known_verb()?;
    let asked = card.conjugation?;
    let mut persons = if card.persons.is_empty() { (0..PERSONS.len()).collect() } else { card.persons.clone() };
    persons.shuffle(random);
    persons.retain(|person| face_of(*person) != face_of(asked.person));
    let mut hand = Hand::default();
    for person in [asked.person].into_iter().chain(persons) {
        let forms = verb.forms(Conjugation { person, ..asked });
        if let Some(form) = forms.first() {
            let piece = Piece { text: verb.person_name(person).into(), card: number, ..Piece::default() };
            hand.offer(piece, form.clone(), &forms);
        }
    }
    hand.is_full().then(|| hand.dealt(random))
}
