//! What a board is about. Every board is asked this as it loads, so it takes one pass over the tables and no index.

use std::collections::{BTreeMap, HashMap};

use super::library::senses;
use crate::words::Card;

/// Each topic has its count of cards.
pub type Topics = BTreeMap<String, usize>;

const MOST_CARDS: usize = 100;
const ARTICLES: [&str; 11] = ["le ", "la ", "les ", "l’", "un ", "une ", "des ", "du ", "mon ", "ma ", "mes "];

fn bare(text: &str) -> &str {
    ARTICLES.iter().find_map(|article| text.strip_prefix(article)).unwrap_or(text)
}

/// A card counts by its picture or its French, once for each topic that has either. The title counts like a card.
pub fn topics_of(title: &str, cards: &[Card]) -> Topics {
    let mut places: HashMap<String, usize> = HashMap::new();
    let plain = |text: &str| bare(&text.to_lowercase().replace('\'', "’")).trim_end_matches('\u{fe0f}').to_owned();
    for (place, card) in cards.iter().take(MOST_CARDS).enumerate() {
        places.extend(card.picture.iter().chain(card.answers.first()).map(|text| (plain(text), place)));
    }
    if places.is_empty() {
        return Topics::new();
    }
    places.insert(plain(title), MOST_CARDS);
    let mut found = Vec::new();
    for sense in senses().filter(|sense| sense.pictures().next().is_some()) {
        let names =
            sense.pictures().map(|picture| picture.trim_end_matches('\u{fe0f}')).chain(sense.french().map(bare));
        found.extend(names.filter_map(|name| Some((sense.topic, *places.get(name)?))));
    }
    found.sort_unstable();
    found.dedup();
    found.chunk_by(|a, b| a.0 == b.0).map(|same| (same[0].0.to_owned(), same.len())).collect()
}
