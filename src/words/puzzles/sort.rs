//! Words to put in their groups: by gender where the answers show it, and otherwise by tag.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Piece, Puzzle, PuzzleKind, Puzzles};
use crate::words::french::article::Gender;
use crate::words::french::nouns::{Noun, changes_meaning_with_its_gender};
use crate::words::{Card, Random, folded, is_built_in};

const FEWEST: usize = 4;
const MOST: usize = 6;
/// A longer word cannot be read from the back row.
const MOST_LETTERS: usize = 36;
/// Only the commonest tags are tried, and only some of a large group's words.
const MOST_TAGS_TRIED: usize = 12;
const MOST_WORDS_TRIED: usize = 200;
const GENDERS: [&str; 2] = ["masculin", "féminin"];

struct Word {
    text: String,
    /// This is the first card that teaches the word.
    card: usize,
    /// Any card of the word may put it in a group.
    groups: BTreeSet<usize>,
}

#[derive(Default)]
struct Grouping {
    names: Vec<String>,
    words: Vec<Word>,
    words_by_group: Vec<Vec<usize>>,
    largest_first: Vec<usize>,
    word_of_card: HashMap<usize, usize>,
}

pub struct Index {
    genders: Grouping,
    tags: Grouping,
}

impl Grouping {
    /// Each entry is a card, its word as shown, what tells that word from others, and its groups.
    fn of(entries: Vec<(usize, String, String, Vec<String>)>, first_names: &[&str]) -> Grouping {
        let mut grouping = Grouping::default();
        grouping.names.extend(first_names.iter().map(|name| name.to_string()));
        let mut groups: HashMap<String, usize> = first_names.iter().map(|name| folded(name)).zip(0..).collect();
        let mut words: BTreeMap<String, usize> = BTreeMap::new();
        for (card, text, key, names) in entries.into_iter().filter(|(_, text, ..)| text.chars().count() <= MOST_LETTERS)
        {
            let word = *words.entry(key).or_insert_with(|| {
                grouping.words.push(Word { text, card, groups: BTreeSet::new() });
                grouping.words.len() - 1
            });
            grouping.word_of_card.insert(card, word);
            for name in names {
                let group = *groups.entry(folded(&name)).or_insert_with(|| {
                    grouping.names.push(name);
                    grouping.names.len() - 1
                });
                grouping.words[word].groups.insert(group);
            }
        }
        grouping.words_by_group = vec![Vec::new(); grouping.names.len()];
        for (index, word) in grouping.words.iter().enumerate() {
            for group in &word.groups {
                grouping.words_by_group[*group].push(index);
            }
        }
        grouping.largest_first = (0..grouping.names.len()).collect();
        grouping.largest_first.sort_by_key(|group| std::cmp::Reverse(grouping.words_by_group[*group].len()));
        grouping
    }

    fn only_in(&self, group: usize, shown: &[usize], random: &mut Random) -> Vec<usize> {
        let members = &self.words_by_group[group];
        let start = if members.len() > MOST_WORDS_TRIED { random.random_range(..members.len()) } else { 0 };
        let mut tried: Vec<usize> =
            members.iter().cycle().skip(start).take(members.len().min(MOST_WORDS_TRIED)).copied().collect();
        tried.shuffle(random);
        let is_clear =
            |word: &usize| shown.iter().all(|other| *other == group || !self.words[*word].groups.contains(other));
        tried.into_iter().filter(is_clear).take(MOST).collect()
    }

    /// Deals the asked word, whose group is the first, and others from each group. Each comes with its group.
    fn deal(&self, asked: usize, shown: &[usize], random: &mut Random) -> Option<Vec<(usize, usize)>> {
        let mut dealt = vec![(asked, shown[0])];
        let mut spare = Vec::new();
        for &group in shown {
            let mut words = self.only_in(group, shown, random);
            words.retain(|word| *word != asked);
            if group != shown[0] {
                dealt.push((words.pop()?, group));
            }
            spare.extend(words.into_iter().take(MOST - 2).map(|word| (word, group)));
        }
        // The groups are not even, or the last word would need no thought.
        spare.shuffle(random);
        dealt.extend(spare);
        dealt.truncate(MOST);
        (dealt.len() >= FEWEST).then_some(dealt)
    }

    fn puzzle(&self, number: usize, cards: &[Card], random: &mut Random) -> Option<Puzzle> {
        let asked = *self.word_of_card.get(&number)?;
        let own = &self.words[asked].groups;
        let mut others: Vec<usize> =
            self.largest_first.iter().copied().filter(|group| !own.contains(group)).take(MOST_TAGS_TRIED).collect();
        others.shuffle(random);
        // The rarest of its tags says most about it.
        let mut own: Vec<usize> = own.iter().copied().take(MOST_TAGS_TRIED).collect();
        own.sort_by_key(|group| self.words_by_group[*group].len());
        let twos = own.iter().flat_map(|own| others.iter().map(|other| vec![*own, *other]));
        let threes = own.iter().flat_map(|own| others.windows(2).map(|pair| vec![*own, pair[0], pair[1]]));
        let (mut shown, dealt) =
            twos.chain(threes).find_map(|shown| Some((shown.clone(), self.deal(asked, &shown, random)?)))?;
        shown.sort_unstable();
        let piece = |(word, group): (usize, usize)| {
            let card = if word == asked { number } else { self.words[word].card };
            let text = self.words[word].text.clone();
            let written = cards[card].forwards();
            let place = shown.iter().position(|other| *other == group).unwrap_or_default();
            Piece { text, picture: written.picture, meaning: written.prompt, card, place, is_a_decoy: false }
        };
        let mut pieces: Vec<Piece> = dealt.into_iter().map(piece).collect();
        pieces.shuffle(random);
        let places = shown.iter().map(|group| self.names[*group].clone()).collect();
        Some(Puzzle { kind: PuzzleKind::Sort, pieces, places, accepted: Vec::new() })
    }
}

impl Index {
    fn of(cards: &[Card]) -> Index {
        let mut genders = Vec::new();
        let mut tags = Vec::new();
        for (number, card) in cards.iter().enumerate().filter(|(_, card)| !card.removed && card.made_of.is_none()) {
            let card = card.forwards();
            let Some(french) = card.verb.clone().or_else(|| card.french()).filter(|french| !is_built_in(french)) else {
                continue;
            };
            let filled = card.filled_prompt().map(|(sentence, _)| vec![sentence]);
            if card.verb.is_none()
                && let Some(noun) = Noun::of(filled.as_ref().unwrap_or(&card.answers))
            {
                let names = noun.genders.iter().map(|gender| GENDERS[usize::from(*gender == Gender::Feminine)].into());
                genders.push((number, noun.bare.clone(), noun.bare.to_lowercase(), names.collect()));
            }
            if !card.tags.is_empty() {
                tags.push((number, french, card.word().unwrap_or_default(), card.tags));
            }
        }
        Index { genders: Grouping::of(genders, &GENDERS), tags: Grouping::of(tags, &[]) }
    }
}

impl Puzzles<'_> {
    pub fn sort(&self, number: usize, _: &Card, random: &mut Random) -> Option<Puzzle> {
        let index = self.sorting.get_or_init(|| Index::of(self.cards));
        let by_gender = index.genders.puzzle(number, self.cards, random);
        let is_by_gender = by_gender.is_some();
        let mut puzzle = by_gender.or_else(|| index.tags.puzzle(number, self.cards, random))?;
        for piece in &mut puzzle.pieces {
            // « livre » alone is a book or a pound.
            let is_in_doubt = is_by_gender && piece.picture.is_none() && changes_meaning_with_its_gender(&piece.text);
            if !is_in_doubt {
                piece.meaning = None;
            }
        }
        Some(puzzle)
    }
}
