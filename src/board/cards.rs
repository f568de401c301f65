//! Reads one `[[cards]]` entry.

use super::quiz_options::{QUIZ_OPTIONS, quiz_rules};
use super::setting::values_in;
use crate::document::{Document, Fields};
use crate::i18n::phrase;
use crate::words::Card;

pub const CARD_KEYS: [&str; 11] = [
    "prompt",
    "picture",
    "audio",
    "answer",
    "choices",
    "note",
    "square",
    "tags",
    "instruction",
    "answering",
    "accents",
];

pub fn read_card(fields: Fields) -> Card {
    let own = values_in(&QUIZ_OPTIONS[..2], fields);
    let card = Card {
        prompt: fields.get("prompt", Document::words),
        picture: fields.get("picture", Document::words),
        answers: fields.get("answer", Document::texts).unwrap_or_default(),
        choices: fields.get("choices", Document::texts).unwrap_or_default(),
        note: fields.get("note", Document::words),
        square: fields.get("square", Document::integer),
        tags: fields.get("tags", Document::texts).unwrap_or_default(),
        instruction: fields.get("instruction", Document::words),
        answering: own.contains_key("answering").then(|| quiz_rules(&own).answering),
        strict_accents: own.contains_key("accents").then(|| quiz_rules(&own).strict_accents),
        audio: fields.get("audio", Document::words),
        is_reversed: false,
        removed: false,
    };
    if card.prompt.is_none() && card.picture.is_none() && !fields.has_problems() {
        let message = phrase!("board-card-empty");
        fields.document.report(fields.at, message);
    }
    card
}
