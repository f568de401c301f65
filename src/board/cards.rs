//! Reads one `[[cards]]` entry.

use super::quiz_options::{options_of_a_card, quiz_rules};
use super::setting::values_in;
use crate::document::{Document, Fields};
use crate::i18n::{Phrase, phrase};
use crate::words::{Card, MOST_GAPS, Tense, VerbPhrase, around_gaps};

const MOST_SUGGESTIONS: usize = 50;
pub const CARD_KEYS: [&str; 14] = [
    "prompt",
    "picture",
    "audio",
    "answer",
    "gaps",
    "verb",
    "choices",
    "note",
    "square",
    "tags",
    "instruction",
    "answering",
    "accents",
    "spelling",
];

pub fn read_card(fields: Fields) -> Card {
    let own = values_in(options_of_a_card(), fields);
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
        is_spelt_as_meant: fields.get("spelling", Document::boolean) == Some(false),
        ..Card::default()
    };
    if let Some((at, verb)) = fields.spanned("verb", Document::words) {
        return with_its_verb(card, verb, at, fields);
    } else if let Some((at, gaps)) = fields.spanned("gaps", Document::texts) {
        return with_its_gaps(card, gaps, at, fields);
    } else if card.prompt.is_none() && card.picture.is_none() && !fields.has_problems() {
        fields.document.report(fields.at, phrase!("board-card-empty"));
    }
    card
}

/// A suggestion takes a look at the whole lexicon, so a file with thousands of problems gets few.
pub fn unknown_verb(verb: &str, problems_so_far: usize) -> Phrase {
    VerbPhrase::complaint(verb, problems_so_far < MOST_SUGGESTIONS)
}

fn with_its_verb(card: Card, verb: String, at: usize, fields: Fields) -> Card {
    for key in ["answer", "gaps", "choices", "audio"] {
        if let Some(entry) = fields.entry(key) {
            fields.document.report(entry.at, phrase!("board-verb-and", key));
        }
    }
    let card = Card { meaning: card.prompt.clone(), ..card }.with_the_verb(&verb);
    if let Some(verb) = card.verb.as_ref().filter(|verb| VerbPhrase::find(verb).is_none()) {
        fields.document.report(at, unknown_verb(verb, fields.document.problem_count()));
    }
    card.in_tenses(&[Tense::Present])
}

fn with_its_gaps(card: Card, gaps: Vec<String>, at: usize, fields: Fields) -> Card {
    let blanks = card.prompt.as_ref().map_or(0, |prompt| around_gaps(prompt).len() - 1);
    let message = if !card.answers.is_empty() {
        phrase!("board-gaps-and-answer")
    } else if blanks > MOST_GAPS {
        phrase!("list-too-many-gaps", most_gaps = MOST_GAPS)
    } else if blanks != gaps.len() || gaps.is_empty() {
        phrase!("board-gaps-differ", blanks, answers = gaps.len())
    } else {
        return card.with_gaps(gaps);
    };
    fields.document.report(at, message);
    card
}
