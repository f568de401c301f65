//! Reads a board's `[[builders]]` and `[[texts]]`, and makes cards of them.

use super::{Board, MOST_CARDS};
use crate::document::{Document, Fields, Node, Value};
use crate::i18n::phrase;
use crate::words::{
    Band, Card, Chunk, LONGEST_CHUNK, LONGEST_PROSE, MOST_BANDS, MOST_CHUNKS_A_COLUMN, MOST_COLUMNS, MOST_TEXTS, Text,
    cards_of_builders, cards_of_texts,
};

pub const BUILDERS: &str = "builders";
pub const TEXTS: &str = "texts";

/// What a board has beside its cards, and makes more cards of.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prose {
    pub builders: Vec<Band>,
    pub texts: Vec<Text>,
}

impl Prose {
    pub fn is_empty(&self) -> bool {
        self.builders.is_empty() && self.texts.is_empty()
    }

    pub fn add(&mut self, other: Prose) {
        self.builders.extend(other.builders);
        self.texts.extend(other.texts);
    }

    /// `others` are the board's own cards.
    pub fn cards(&self, others: &[Card]) -> Vec<Card> {
        [cards_of_builders(&self.builders), cards_of_texts(&self.texts, others)].concat()
    }
}

fn within_the_limit<'a>(mut entries: Vec<Fields<'a>>, list: &str, most: usize) -> Vec<Fields<'a>> {
    if let Some(excess) = entries.get(most) {
        excess.document.report(excess.at, phrase!("board-too-many-entries", list, most));
        entries.clear();
    }
    entries
}

fn read_chunk(document: &Document, node: &Node) -> Option<Chunk> {
    let chunk = if matches!(node.value, Value::Table(_)) {
        let fields = Fields::unchecked(document, node).allow(&["text", "meaning", "picture"]);
        fields.require("text", "\"je\"");
        Chunk {
            text: fields.get("text", Document::text)?,
            meaning: fields.get("meaning", Document::words),
            picture: fields.get("picture", Document::words),
        }
    } else {
        Chunk { text: document.text("columns", node)?, ..Chunk::default() }
    };
    if chunk.text.is_empty() || chunk.meaning.iter().chain([&chunk.text]).any(|it| it.chars().count() > LONGEST_CHUNK) {
        document.report(node.at, phrase!("builder-chunk-length", most = LONGEST_CHUNK));
        return None;
    }
    Some(chunk)
}

fn read_band(fields: Fields) -> Option<Band> {
    let document = fields.allow(&["columns"]).document;
    fields.require("columns", "[[\"je\"], [\"lis\", \"chante\"]]");
    let items_of = |node: &'_ Node, most: usize| {
        let is_a_list = matches!(&node.value, Value::List(items) if (1..=most).contains(&items.len()));
        if !is_a_list && !matches!(node.value, Value::Unreadable) {
            let message = phrase!("builder-needs-columns", columns = MOST_COLUMNS, chunks = MOST_CHUNKS_A_COLUMN);
            document.report(node.at, message);
        }
        is_a_list
    };
    let node = &fields.entry("columns")?.node;
    let (true, Value::List(nodes)) = (items_of(node, MOST_COLUMNS), &node.value) else { return None };
    let mut columns = Vec::new();
    for node in nodes {
        let (true, Value::List(chunks)) = (items_of(node, MOST_CHUNKS_A_COLUMN), &node.value) else { continue };
        columns.push(chunks.iter().filter_map(|chunk| read_chunk(document, chunk)).collect::<Vec<_>>());
    }
    let is_sound = columns.len() == nodes.len() && columns.iter().all(|column| !column.is_empty());
    is_sound.then_some(Band { columns })
}

fn read_text(fields: Fields) -> Option<Text> {
    fields.allow(&["title", "text", "meaning", "audio"]).require("text", "\"Je me *lève* à sept heures.\"");
    let long = |document: &Document, key: &str, node: &Node| document.text_of_at_most(LONGEST_PROSE, key, node);
    let (at, written) = fields.spanned("text", long)?;
    if !written.contains(char::is_alphabetic) {
        fields.document.report(at, phrase!("text-empty"));
        return None;
    }
    Some(Text {
        title: fields.get("title", Document::words),
        written,
        meaning: fields.get("meaning", long).filter(|meaning| !meaning.is_empty()),
        audio: fields.get("audio", Document::words),
    })
}

impl Board {
    /// A game that has its own list of either name keeps it.
    pub(in crate::board) fn read_prose(&mut self, top: Fields, lists_of_the_game: &[&str]) {
        let entries = |list, most| {
            if lists_of_the_game.contains(&list) { Vec::new() } else { within_the_limit(top.tables(list), list, most) }
        };
        for fields in entries(BUILDERS, MOST_BANDS) {
            let Some(band) = read_band(fields) else { continue };
            self.pictures.extend(band.columns.iter().flatten().filter_map(|it| Some((fields.at, it.picture.clone()?))));
            self.prose.builders.push(band);
        }
        for fields in entries(TEXTS, MOST_TEXTS) {
            let Some(text) = read_text(fields) else { continue };
            self.sounds.extend(fields.entry("audio").map(|entry| entry.node.at).zip(text.audio.clone()));
            self.prose.texts.push(text);
        }
    }

    /// Call this once the board has the cards of its word list, which choose the gaps of a text.
    pub fn make_cards_of_the_prose(&mut self) {
        let made = self.prose.cards(&self.cards);
        let space = MOST_CARDS.saturating_sub(self.cards.len());
        self.cards.extend(made.into_iter().take(space));
    }

    /// Returns the cards that the teacher wrote, on the board or in its list.
    pub fn written_cards(&self) -> &[Card] {
        &self.cards[..self.cards.iter().position(|card| card.made_of.is_some()).unwrap_or(self.cards.len())]
    }
}
