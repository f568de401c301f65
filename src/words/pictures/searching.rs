//! Pictures for a teacher to choose from: suggested for a card, found by a search, or listed by topic.

use std::sync::LazyLock;

use super::art::is_built_in;
use super::emoji_names::{all_emoji, emoji_named, search_emoji};
use super::english::Gloss;
use super::illustrating::Word;
use super::library::{Sense, senses};
use super::meanings::Likeness;
use super::wording::Wording;
use crate::i18n::{Phrase, phrase};
use crate::words::text::add_missing;

pub struct PictureTopic {
    pub name: fn() -> Phrase,
    pub sign: &'static str,
    /// Unicode lists emoji by topic, so a topic runs from this emoji to the next topic's.
    first: &'static str,
    /// The drawings of these tables come before the emoji.
    tables: &'static str,
}

const fn topic(name: fn() -> Phrase, sign: &'static str, first: &'static str, tables: &'static str) -> PictureTopic {
    PictureTopic { name, sign, first, tables }
}

pub const PICTURE_TOPICS: [PictureTopic; 13] = [
    topic(|| phrase!("topic-faces"), "😀", "😀", "feelings"),
    topic(|| phrase!("topic-people"), "🧑", "👋", "body family health jobs people routine verbs"),
    topic(|| phrase!("topic-animals"), "🐶", "🐵", "animals"),
    topic(|| phrase!("topic-plants"), "🌳", "💐", "nature"),
    topic(|| phrase!("topic-food"), "🍎", "🍇", "food table"),
    topic(|| phrase!("topic-places"), "🏠", "🌍", "countries sea town travel"),
    topic(|| phrase!("topic-transport"), "🚌", "🚂", "transport"),
    topic(|| phrase!("topic-weather"), "⛅", "⌛", "calendar weather winter"),
    topic(|| phrase!("topic-leisure"), "⚽", "🎃", "festivals hobbies sport"),
    topic(|| phrase!("topic-clothes"), "👕", "👓", "clothes"),
    topic(|| phrase!("topic-things"), "📚", "🔇", "school technology things"),
    topic(|| phrase!("topic-home"), "🛋️", "🚪", "home"),
    topic(|| phrase!("topic-signs"), "🚻", "🏧", "adjectives colours numbers prepositions"),
];

/// Each sense has the keys of its French, then of its English, each between bars.
static KEYS: LazyLock<Vec<(Sense, String, String)>> = LazyLock::new(|| {
    let barred = |keys: Vec<String>| format!("|{}|", keys.join("|"));
    let with_its_keys = |sense: Sense| {
        let french = barred(sense.french().map(|text| Wording::of(text).key()).collect());
        (sense, french, barred(sense.english().map(|text| Gloss::of(text).key()).collect()))
    };
    senses().map(with_its_keys).collect()
});

fn pictures_where(has_it: impl Fn(&str, &str) -> bool) -> impl Iterator<Item = String> {
    let found = KEYS.iter().filter(move |(_, french, english)| has_it(french, english));
    found.flat_map(|(sense, ..)| sense.pictures()).map(String::from)
}

pub fn pictures_about(topic: usize) -> Vec<String> {
    let PictureTopic { first, tables, .. } = PICTURE_TOPICS[topic];
    let own = senses().filter(|sense| tables.split(' ').any(|table| table == sense.topic)).flat_map(Sense::pictures);
    let next = PICTURE_TOPICS.get(topic + 1).map(|next| next.first);
    let emoji = all_emoji().skip_while(|picture| *picture != first).take_while(|picture| Some(*picture) != next);
    let mut pictures = Vec::new();
    add_missing(&mut pictures, own.filter(|picture| picture.starts_with('@')).chain(emoji));
    pictures.into_iter().map(String::from).collect()
}

/// Returns only pictures of this very word, and of the sense that its prompt gives, if it gives one.
pub fn suggested_pictures(french: &str, prompt: Option<&str>) -> Vec<String> {
    let word = Word::of(french, prompt);
    let mut meanings = word.agreeing.clone();
    if meanings.is_empty() {
        meanings.extend(word.meanings.iter().filter(|meaning| meaning.likeness != Likeness::Inflected));
    }
    let mut found = Vec::new();
    add_missing(&mut found, meanings.iter().flat_map(|meaning| meaning.entry.sense.pictures()).map(String::from));
    if meanings.is_empty() {
        add_missing(&mut found, word.amount());
        add_missing(&mut found, emoji_named(french, prompt).map(String::from));
        for said in prompt.map(Gloss::all_in).unwrap_or_default() {
            let key = format!("|{}|", said.key());
            add_missing(&mut found, pictures_where(|_, english| english.contains(&key)));
        }
    }
    found
}

/// Returns what may suit a text that is being typed, in French or English, the likeliest first.
pub fn search_pictures(text: &str, most: usize) -> Vec<String> {
    let (french, english) = (Wording::of(text).key(), Gloss::of(text).key());
    if french.is_empty() {
        return Vec::new();
    }
    // « 7h15 » finds its clock, and a picture's own name finds that picture.
    let name = if text.starts_with(char::is_numeric) { format!("@{}", text.replace('h', ":")) } else { text.into() };
    let mut found = Vec::from_iter(is_built_in(&name).then_some(name));
    add_missing(&mut found, suggested_pictures(text, None));
    for (start, end) in [("|", "|"), ("|", " "), (" ", "|"), ("|", "")] {
        let sought = [&french, &english].map(|key| format!("{start}{key}{end}"));
        let has_it = |french: &str, english: &str| french.contains(&sought[0]) || english.contains(&sought[1]);
        add_missing(&mut found, pictures_where(has_it).take(most));
    }
    let is_new = |emoji: &&str| found.iter().all(|known| known.trim_end_matches('\u{fe0f}') != *emoji);
    let emoji: Vec<String> = search_emoji(text).into_iter().filter(is_new).map(String::from).collect();
    found.into_iter().chain(emoji).take(most).collect()
}
