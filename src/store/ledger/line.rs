//! The lines of a ledger. These types' fields are its format. Times are in milliseconds after 1970.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::engine::Source;
use crate::people::{Id, PupilId};
use crate::words::{Answering, Card, Item, Remark, Tense};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Line {
    Answer(Answer),
    /// The answer with this id counts no more, unless it is revised later.
    Cancel {
        id: Id,
        at: i64,
    },
    Activity(Activity),
    Card(StoredCard),
    Homework(Homework),
    HandIn(Sender),
    /// The latest of these lines says whose a sender's answers are.
    Owner {
        sender: Id,
        is: Owner,
        at: i64,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub id: Id,
    pub at: i64,
    pub who: Who,
    /// This is the [`Item::key`]. An open task has none.
    pub item: String,
    pub right: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub typed: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mistake: Option<Remark>,
    pub source: Source,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub task: Option<Answering>,
    /// A verb was asked in this person: see [`crate::words::Conjugation`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub person: Option<u8>,
    #[serde(rename = "in")]
    pub activity: Id,
    /// The answer counts for its pupil, and not for the class: it was given in another, or other lines count it.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub apart: bool,
    /// The answer came back at this time after an undo, or its card was corrected.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub revised: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Who {
    Pupil(PupilId),
    /// Teams count from 1.
    Team(usize),
    Class,
    /// Homework is its sender's until a [`Line::Owner`] says which pupil that is.
    Sender(Id),
}

/// An activity is a match, or a homework.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Activity {
    pub id: Id,
    pub title: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
}

/// A homework that the teacher has set. Its title is its activity's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Homework {
    pub id: Id,
    pub at: i64,
    /// The day is written as 2027-01-31.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub due: Option<String>,
    pub target: usize,
    /// A pupil's line of text has its marks in the order of these items.
    pub items: Vec<String>,
}

/// A sender is whoever did one homework under one name, in one browser.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sender {
    pub id: Id,
    pub homework: Id,
    /// The pupil typed this name.
    pub name: String,
    pub file: String,
    pub at: i64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Owner {
    /// The teacher has yet to say.
    #[default]
    Unknown,
    Pupil(PupilId),
    /// The result is nobody's in this class.
    Nobody,
}

/// A stored card is enough to ask its item again. The latest one of an item stands.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredCard {
    pub item: String,
    pub at: i64,
    /// The answer of a verb to conjugate is its infinitive.
    pub answers: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prompt: Option<String>,
    /// The picture is an emoji, or a file's path.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub instruction: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub gaps: Vec<String>,
    #[serde(skip_serializing_if = "Not::not")]
    pub is_a_verb: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tense: Option<Tense>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub teaches: Option<String>,
}

impl Answer {
    /// Nothing is known of this answer but its mark.
    pub fn bare(id: Id, at: i64, who: Who, item: &str, right: bool, activity: Id) -> Answer {
        let (item, source) = (item.into(), Source::Called);
        Answer {
            id,
            at,
            who,
            item,
            right,
            typed: None,
            mistake: None,
            source,
            task: None,
            person: None,
            activity,
            apart: false,
            revised: None,
        }
    }
}

impl Line {
    /// When a pupil is erased, the class keeps the marks of their answers in its lessons, and nothing else.
    pub fn outlasts_its_pupil(source: Source, is_apart: bool) -> bool {
        source != Source::Homework && !is_apart
    }
}

impl StoredCard {
    /// This variant is that of answers in format 1 that may have been to either of two items.
    pub const EITHER: &str = "?";

    /// Returns None for an open task.
    pub fn of(card: &Card) -> Option<StoredCard> {
        let item = card.item()?.key();
        let card = card.forwards();
        Some(StoredCard {
            item,
            at: 0,
            is_a_verb: card.verb.is_some(),
            tense: card.conjugation.map(|conjugation| conjugation.tense),
            prompt: if card.verb.is_none() { card.prompt } else { card.meaning },
            answers: card.verb.map_or(card.answers, |verb| vec![verb]),
            gaps: card.gaps,
            teaches: card.teaches,
            picture: card.picture,
            instruction: card.instruction,
        })
    }

    /// The card has no picture, since that is a path of the user's folder.
    pub fn card(&self) -> Card {
        Card {
            prompt: self.prompt.clone(),
            meaning: self.prompt.clone().filter(|_| self.is_a_verb),
            answers: self.answers.clone(),
            instruction: self.instruction.clone(),
            gaps: self.gaps.clone(),
            verb: if self.is_a_verb { self.answers.first().cloned() } else { None },
            own_tense: self.tense,
            teaches: self.teaches.clone(),
            ..Card::default()
        }
    }

    /// An earlier Marelle may have read the same answer as another item.
    pub fn item_as_read_today(&self) -> Item {
        let stored = Item::from_key(&self.item);
        if stored.variant.as_deref() == Some(StoredCard::EITHER) {
            stored
        } else {
            self.card().item().unwrap_or(stored)
        }
    }

    /// Returns the French, as a report shows it.
    pub fn label(&self) -> String {
        let card = self.card();
        card.verb_as_written()
            .or(self.teaches.clone())
            .or_else(|| card.french())
            .unwrap_or_else(|| Item::from_key(&self.item).word().into())
    }
}
