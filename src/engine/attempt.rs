//! An answer as a class's record takes it: who gave it, when, how, and with what mistake.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{CardId, Seat};
use crate::people::{Id, PupilId};
use crate::words::{Answering, Conjugation, Remark};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    /// The id is the same while the mark shows on an open question, once it has closed, and in a resumed match.
    pub id: Id,
    pub by: Answerer,
    pub card: CardId,
    pub correct: bool,
    pub source: Source,
    /// A game that marks an answer itself does not say what the task was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub task: Option<Answering>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub conjugation: Option<Conjugation>,
    #[serde(flatten)]
    pub given: Given,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answerer {
    Pupil(PupilId),
    Team(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// The answer was given aloud, or at the screen.
    Called,
    Slate,
    /// The whole class had the question, and answered on devices.
    Device,
    /// One pupil had the question to themselves, on a device.
    Practice,
    Homework,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Given {
    /// The answer was given this many milliseconds after 1970.
    pub at: i64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub typed: Option<Rc<str>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mistake: Option<Remark>,
    /// The sentence was wrong in this chunk alone, which the answer then counts for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chunk: Option<Rc<str>>,
}
