//! What comes into a match from outside: how it starts, and each thing that a player does.

use serde::{Deserialize, Serialize};

use super::{Alone, Data, DeviceEvent, Move, OwnWords, Reply, Speed};
use crate::scene::Point;
use crate::words::{Conjugation, Level};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    Move(Move),
    Reply(Reply),
    #[serde(rename = "remote")]
    Device(DeviceEvent),
    Undo,
    /// A quick round begins after the match, on the cards that were missed.
    Revisit,
    /// The teacher ends the match as it stands.
    Bell,
    Key {
        name: String,
        down: bool,
    },
    Pointer(Point),
    /// The pointer's button goes down or up.
    Button(bool),
    Speed(Speed),
    /// The next rolls are to give these numbers.
    Dice(Vec<i64>),
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Start {
    pub seed: u64,
    /// This is the last match's `state.kept`.
    pub kept: Data,
    /// This match follows the last, with no set-up screen between them.
    pub is_restart: bool,
    pub speed: Speed,
    /// The match began this many milliseconds after 1970.
    #[serde(default)]
    pub began: i64,
    /// The class should see the `due` cards first, while the `resting` ones can wait.
    #[serde(default)]
    pub due: Vec<usize>,
    #[serde(default)]
    pub resting: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub levels: Vec<(usize, Level)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub own_words: Vec<OwnWords>,
    /// Each of these verbs is first asked in the form that the class missed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub missed_forms: Vec<(usize, Conjugation)>,
    /// Each seat calls this member first. None leaves it to chance.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub first_called: Vec<Option<usize>>,
    #[serde(skip)]
    pub scripted_dice: Vec<i64>,
    /// A test puts these fields in the first state.
    #[serde(skip)]
    pub scripted_state: Data,
    pub undo: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub alone: Option<Alone>,
    /// A lean match, for bots, keeps no copies, so a move that fails leaves it unfit to go on.
    #[serde(skip)]
    pub lean: bool,
}

impl Start {
    pub fn forget_the_class(&mut self) {
        self.due.clear();
        self.resting.clear();
        self.levels.clear();
        self.missed_forms.clear();
        self.own_words.clear();
        self.first_called.clear();
    }
}
