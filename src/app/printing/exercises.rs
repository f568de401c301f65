//! What goes on a worksheet: which cards, in which tasks.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::seq::SliceRandom;

use crate::engine::{CardId, Terms};
use crate::i18n::{Phrase, phrase};
use crate::words::{Answering, Card, Conjugation, Maker, Puzzle, Puzzles, Random};

/// The cards of a sheet that has one task only.
const MOST_CARDS: usize = 40;
/// Of a long list, so that a task which few cards suit still finds some.
const MOST_TRIED: usize = 400;

pub struct Exercise {
    pub instruction: Phrase,
    pub items: Vec<Item>,
}

pub enum Item {
    Puzzle(Puzzle, Card),
    Written(Card),
    Dictated(Card),
}

struct Author<'a> {
    puzzles: Puzzles<'a>,
    /// Shuffled. A verb is there once for each of several forms.
    cards: Vec<(CardId, Card)>,
    /// Places in `cards`. These come last, since an earlier exercise shows their answer.
    used: HashSet<usize>,
    random: Random,
}

/// The board's own task if it has one, and otherwise a little of each, from the easiest to the hardest.
pub fn exercises(terms: &Terms, seed: u64) -> Vec<Exercise> {
    let mut author = Author::of(terms, seed);
    let own = match terms.quiz.rules.answering {
        way @ (Answering::Order | Answering::Sort | Answering::Pairs | Answering::Dictation) => {
            author.exercise(way, MOST_CARDS)
        }
        _ => None,
    };
    if let Some(own) = own {
        return vec![own];
    }
    let shares = [
        (Answering::Pairs, 8),
        (Answering::Sort, 4),
        (Answering::Order, 4),
        (Answering::Typed, 8),
        (Answering::Dictation, 4),
    ];
    shares.into_iter().filter_map(|(way, count)| author.exercise(way, count)).collect()
}

impl<'a> Author<'a> {
    fn of(terms: &'a Terms, seed: u64) -> Author<'a> {
        let mut random = Random::seed_from_u64(seed);
        let all = &terms.board.cards;
        let mut numbers: Vec<CardId> =
            (0..all.len()).filter(|card| !all[*card].removed && !all[*card].answers.is_empty()).collect();
        numbers.shuffle(&mut random);
        numbers.truncate(MOST_TRIED);
        let forms_a_verb = MOST_CARDS.div_ceil(numbers.len().max(1));
        let mut cards = Vec::new();

        for number in numbers {
            let card = &all[number];
            let cells_in =
                |&tense: &_| card.persons_in(tense).into_iter().map(move |person| Conjugation { tense, person });
            let mut cells: Vec<Conjugation> = terms.quiz.tenses.iter().flat_map(cells_in).collect();
            cells.shuffle(&mut random);

            let forms = cells.into_iter().take(forms_a_verb).filter_map(|cell| card.conjugated(cell));
            cards.extend(forms.chain(card.verb.is_none().then(|| card.clone())).map(|card| (number, card)));
        }
        cards.shuffle(&mut random);
        Author { puzzles: Puzzles::of(all), cards, used: HashSet::new(), random }
    }

    /// Of about `count` words. None where no card suits.
    fn exercise(&mut self, way: Answering, count: usize) -> Option<Exercise> {
        let mut places: Vec<usize> = (0..self.cards.len()).collect();
        places.sort_by_key(|place| self.used.contains(place));
        let mut items = Vec::new();
        let mut shown = HashSet::new();
        let mut words = 0;

        for place in places {
            if words >= count {
                break;
            }
            let (number, card) = self.cards[place].clone();
            // A verb's pairs are one tense of it, and a verb is sorted as a whole.
            let tense = card.conjugation.map(|cell| cell.tense).filter(|_| way == Answering::Pairs);
            if shown.contains(&(number, tense)) {
                continue;
            }
            let Some(item) = self.item(way, number, card) else { continue };
            self.used.insert(place);
            words += 1;

            if let Item::Puzzle(puzzle, _) = &item
                && !puzzle.is_an_order()
            {
                words += puzzle.pieces.len() - 1;
                shown.extend(puzzle.pieces.iter().map(|piece| (piece.card, tense)));
                let is_shown = |(number, card): &(CardId, Card)| {
                    shown.contains(&(*number, card.conjugation.map(|cell| cell.tense)))
                };
                self.used.extend((0..self.cards.len()).filter(|other| is_shown(&self.cards[*other])));
            }
            items.push(item);
        }
        let instruction = match way {
            Answering::Pairs => phrase!("worksheet-pairs"),
            Answering::Sort => phrase!("worksheet-sort"),
            Answering::Order => phrase!("worksheet-order"),
            Answering::Dictation => phrase!("worksheet-dictation"),
            _ => phrase!("worksheet-write"),
        };
        (!items.is_empty()).then_some(Exercise { instruction, items })
    }

    fn item(&mut self, way: Answering, number: CardId, card: Card) -> Option<Item> {
        let make: Maker<'a> = match way {
            Answering::Pairs => Puzzles::pairs,
            Answering::Sort => Puzzles::sort,
            Answering::Order => Puzzles::order,
            Answering::Dictation => return card.can_be_dictated().then_some(Item::Dictated(card)),
            _ => {
                return card.can_be_typed().then_some(Item::Written(card));
            }
        };
        Some(Item::Puzzle(make(&self.puzzles, number, &card, &mut self.random)?, card))
    }
}
