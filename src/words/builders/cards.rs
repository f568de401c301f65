//! A builder as ordinary cards. Each chunk has a sentence of its own, so the work grows with the table and never with
//! its combinations.

use std::cell::LazyCell;
use std::collections::HashSet;

use super::{Band, Chunk, sentence_along};
use crate::words::Card;
use crate::words::card::Material;
use crate::words::french::verbs::{persons_of_a_form, persons_of_a_subject};
use crate::words::text::{WordSet, add_missing, capitalised, folded, split_words, words_as_written};

const MOST_DECOYS: usize = 3;
const MOST_OTHER_ANSWERS: usize = 8;
/// A chunk whose sentences are all taken after this many tries is left to the cards that have it.
const MOST_TRIES: usize = 16;
/// Only so many other bands are looked at for decoys and for other right answers.
const MOST_NEIGHBOURS: usize = 20;
/// Joints change these words, so they do not tell whether a chunk was written.
const IN_JOINTS: WordSet = WordSet("a de d' le la les l' du des au aux");

pub fn cards_of_builders(bands: &[Band]) -> Vec<Card> {
    let mut taught = HashSet::new();
    let mut sentences = HashSet::new();
    let mut by_band: Vec<Vec<Card>> = vec![Vec::new(); bands.len()];
    // A band's longest column comes first, since its cards alone take in every chunk of the band.
    for is_the_first_round in [true, false] {
        for (band, cards) in bands.iter().zip(&mut by_band) {
            let longest = (0..band.columns.len()).max_by_key(|place| band.columns[*place].len());
            for (place, column) in band.columns.iter().enumerate() {
                if (Some(place) == longest) != is_the_first_round {
                    continue;
                }
                for (rank, chunk) in column.iter().enumerate() {
                    if !is_the_first_round && (column.len() == 1 || taught.contains(&chunk.text)) {
                        continue;
                    }
                    let first = if is_the_first_round { rank } else { cards.len() };
                    let mut paths = (first..first + MOST_TRIES).map(|round| {
                        let mut path = band.path(round);
                        path[place] = chunk;
                        path
                    });
                    if let Some(path) = paths.find(|path| sentences.insert(sentence_along(path))) {
                        taught.insert(&chunk.text);
                        let picture = chunk.picture.clone().or(path.iter().rev().find_map(|it| it.picture.clone()));
                        cards.push(Card {
                            teaches: Some(chunk.text.clone()),
                            picture,
                            ..card_along(&path, band, bands)
                        });
                    }
                }
            }
        }
    }
    let covering = |band: &Band| band.columns.iter().map(Vec::len).max().unwrap_or(0);
    let mut cards = Vec::new();
    for (band, own) in bands.iter().zip(&mut by_band) {
        cards.extend(own.drain(..covering(band).min(own.len())));
    }
    cards.extend(by_band.into_iter().flatten());
    cards
}

fn card_along(path: &[&Chunk], band: &Band, bands: &[Band]) -> Card {
    let sentence = sentence_along(path);
    let Some(prompt) = meaning_along(path, band) else {
        return Card { made_of: Some(Material::Chunks(Vec::new())), ..Card::jumble_of_words(&sentence) };
    };
    let is_alike = |other: &&Band| other.columns.len() == path.len() && !std::ptr::eq(*other, band);
    let alike: Vec<&Band> = [band].into_iter().chain(bands.iter().filter(is_alike).take(MOST_NEIGHBOURS)).collect();
    let mut answers = vec![sentence];
    add_missing(&mut answers, alike.iter().flat_map(|band| sentences_meaning(path, band)).take(MOST_OTHER_ANSWERS));
    let columns = (0..path.len()).map(|place| with_its_decoys(path[place], place, &alike)).collect();
    Card { prompt: Some(prompt), answers, made_of: Some(Material::Chunks(columns)), ..Card::default() }
}

/// A chunk with no meaning, such as a name, stands for itself, unless there was no other to take.
fn meaning_along(path: &[&Chunk], band: &Band) -> Option<String> {
    path.iter().find(|chunk| chunk.meaning.is_some())?;
    let mut parts = Vec::new();
    for (chunk, column) in path.iter().zip(&band.columns) {
        match &chunk.meaning {
            Some(meaning) => parts.push(meaning.trim_end_matches("...").trim_start_matches("...").trim_matches('…')),
            None if column.len() > 1 || chunk.text.starts_with(char::is_uppercase) => parts.push(&chunk.text),
            None => {}
        }
    }
    Some(capitalised(&parts.iter().map(|part| part.trim()).collect::<Vec<_>>().join(" ")))
}

/// « You play » is « Tu joues » in one band, and « Vous jouez » in another.
fn sentences_meaning(path: &[&Chunk], band: &Band) -> Vec<String> {
    let mut paths: Vec<Vec<&Chunk>> = vec![Vec::new()];
    for (wanted, column) in path.iter().zip(&band.columns) {
        let means_it = |chunk: &&Chunk| chunk == wanted || (chunk.meaning.is_some() && chunk.meaning == wanted.meaning);
        let chunks: Vec<&Chunk> = column.iter().filter(means_it).collect();
        let longer = paths.iter().flat_map(|start| chunks.iter().map(move |chunk| [start, &[*chunk][..]].concat()));
        paths = longer.take(MOST_OTHER_ANSWERS).collect();
    }
    paths.iter().map(|path| sentence_along(path)).collect()
}

/// The decoys are the chunks that follow it in its column, then, for a pronoun or a verb, those of other bands.
fn with_its_decoys(chunk: &Chunk, place: usize, bands: &[&Band]) -> Vec<String> {
    let own = &bands[0].columns[place];
    let (before, after) = own.split_at(own.iter().position(|other| other == chunk).unwrap_or(0));
    let mut texts = Vec::new();
    let kind_of = |chunk: &Chunk| {
        let words = words_as_written(&chunk.text);
        [words.len() == 1 && !persons_of_a_subject(&words).is_empty(), !persons_of_a_form(&words).is_empty()]
    };
    let kind = LazyCell::new(|| kind_of(chunk));
    let foreign = bands[1..].iter().flat_map(|band| band.columns[place].iter().take(MOST_DECOYS));
    for other in
        after.iter().chain(before).chain(foreign.filter(|other| kind.contains(&true) && kind_of(other) == *kind))
    {
        add_missing(&mut texts, [other.text.clone()]);
        if texts.len() > MOST_DECOYS {
            break;
        }
    }
    texts
}

impl Card {
    /// Each column has the right chunk first, and then its decoys.
    pub fn columns(&self) -> &[Vec<String>] {
        match &self.made_of {
            Some(Material::Chunks(columns)) if !self.is_reversed => columns,
            _ => &[],
        }
    }

    /// Returns the one chunk that a wrong response lacks, if it has all the others.
    pub fn chunk_missing_from(&self, response: &str) -> Option<&String> {
        let written: Vec<String> = split_words(&folded(response));
        let is_written = |word: &String| {
            let is_it = |other: &String| other.strip_suffix('\'').is_some_and(|start| *word == format!("{start}e"));
            IN_JOINTS.has(word) || word.ends_with('\'') || written.contains(word) || written.iter().any(is_it)
        };
        let chunks = self.columns().iter().filter_map(|column| column.first());
        let missing: Vec<&String> = chunks.filter(|it| !split_words(&folded(it)).iter().all(is_written)).collect();
        if let [only] = missing[..] { Some(only) } else { None }
    }
}
