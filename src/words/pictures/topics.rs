//! What a board is about. Every board is asked this as it loads, so it takes one pass over the tables and no index.

use std::collections::{BTreeMap, HashMap};

use super::library::senses;
use crate::words::Card;

/// Each topic has its count of cards.
pub type Topics = BTreeMap<String, usize>;

const MOST_CARDS: usize = 100;
const ARTICLES: [&str; 11] = ["le ", "la ", "les ", "l’", "un ", "une ", "des ", "du ", "mon ", "ma ", "mes "];

/// Some topics, such as `things`, would say nothing as a title.
const TITLES: [(&str, &str); 25] = [
    ("animals", "Les animaux"),
    ("body", "Le corps"),
    ("calendar", "Le calendrier"),
    ("clothes", "Les vêtements"),
    ("colours", "Les couleurs"),
    ("countries", "Les pays"),
    ("family", "La famille"),
    ("feelings", "Les émotions"),
    ("festivals", "Les fêtes"),
    ("food", "Boire et manger"),
    ("health", "La santé"),
    ("hobbies", "Les loisirs"),
    ("home", "La maison"),
    ("jobs", "Les métiers"),
    ("nature", "La nature"),
    ("numbers", "Les nombres"),
    ("routine", "Ma journée"),
    ("school", "L’école"),
    ("sea", "À la mer"),
    ("sport", "Le sport"),
    ("table", "À table"),
    ("town", "En ville"),
    ("transport", "Les transports"),
    ("travel", "En voyage"),
    ("weather", "La météo"),
];
const FEWEST_CARDS_FOR_A_TITLE: usize = 5;

/// Names a list that is mostly about one topic. Pictures do not count, since a list in any language has them.
pub fn title_of_the_topic(cards: &[Card]) -> Option<&'static str> {
    let words_alone = |card: &Card| Card { answers: card.answers.clone(), ..Card::default() };
    let cards: Vec<Card> = cards.iter().take(MOST_CARDS).map(words_alone).collect();
    let (topic, count) = topics_of("", &cards).into_iter().max_by_key(|(_, count)| *count)?;
    let (_, title) = TITLES.iter().find(|(name, _)| *name == topic)?;
    (count >= FEWEST_CARDS_FOR_A_TITLE && count * 2 > cards.len()).then_some(title)
}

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
