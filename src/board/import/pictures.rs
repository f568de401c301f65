//! Gives pictures to a list's cards once they are all known, since the list tells a word's sense and no picture may be
//! there twice.

use std::collections::{HashMap, HashSet};

use super::blanks::with_plain_gaps;
use crate::words::{Band, Card, Chunk, pictures_for};

/// A card that may get a picture has this one meanwhile.
pub const TO_BE_FOUND: &str = "@";

pub fn give_pictures(cards: &mut [(usize, Card)], in_use: &[String]) {
    let (mut waiting, others): (Vec<&mut Card>, Vec<&mut Card>) =
        cards.iter_mut().map(|(_, card)| card).partition(|card| card.picture.as_deref() == Some(TO_BE_FOUND));
    let words: Vec<_> = waiting.iter().map(|card| (card.answers[0].as_str(), card.prompt.as_deref())).collect();
    let found = pictures_for(&words, others.iter().filter_map(|card| card.picture.as_ref()).chain(in_use));
    for (card, picture) in waiting.iter_mut().zip(found) {
        card.picture = picture;
        if card.picture.is_none() && card.prompt.is_none() {
            // French alone, with no picture, is a word to talk about.
            card.prompt = Some(with_plain_gaps(&std::mem::take(&mut card.answers).join(" "), "", false));
        }
    }
}

/// A chunk that stands in several bands has the same picture in each.
pub fn give_pictures_to_chunks(bands: &mut [Band], in_use: &[String]) {
    let mut seen = HashSet::new();
    let all = bands.iter().flat_map(|band| band.columns.iter().filter(|column| column.len() > 1)).flatten();
    let chunks: Vec<Chunk> = all.filter(|chunk| seen.insert(*chunk)).cloned().collect();
    let words: Vec<_> =
        chunks.iter().map(|chunk| (chunk.text.trim_end_matches(','), chunk.meaning.as_deref())).collect();
    let found: HashMap<&Chunk, Option<String>> = chunks.iter().zip(pictures_for(&words, in_use.iter())).collect();
    for chunk in bands.iter_mut().flat_map(|band| &mut band.columns).flatten() {
        chunk.picture = found.get(chunk).cloned().flatten();
    }
}
