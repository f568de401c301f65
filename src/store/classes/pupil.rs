//! A pupil, as their class's list holds them.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::people::{Id, Name, PupilId};
use crate::words::add_missing;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pupil {
    pub id: PupilId,
    #[serde(flatten)]
    pub name: Name,
    /// The pupil likes to be called this, rather than by their given name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub called: Option<String>,
    /// A school's list or a result may still use these.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub former_names: Vec<Name>,
    /// This is a hash of the pupil's address or number in the school's list, by which any new spelling is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub school_key: Option<Id>,
    pub presence: Presence,
    /// The pupil came on this day, later than the first list.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub joined: Option<String>,
    /// Namesakes are numbered in this order.
    pub rank: usize,
    /// Of two copies of a pupil, the one that was changed later stands.
    pub changed: i64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    #[default]
    InTheClass,
    Left,
    /// Only the id stays, so that no older copy of the class brings the pupil back.
    Erased,
}

impl Pupil {
    /// A first id follows from the name, so that two computers that are given one list have the same pupils. `count`
    /// tells namesakes apart.
    pub fn first_id(class: &str, name: &Name, count: usize) -> PupilId {
        PupilId(Id::of(&[&class, &name.whole().to_lowercase(), &count]))
    }

    pub fn erased(id: PupilId) -> Pupil {
        Pupil { id, presence: Presence::Erased, ..Pupil::default() }
    }

    pub fn is_in_the_class(&self) -> bool {
        self.presence == Presence::InTheClass
    }

    /// Homework from before a pupil came is not theirs to hand in.
    pub fn owes_homework_of(&self, day: NaiveDate) -> bool {
        self.is_in_the_class() && self.joined.as_ref().is_none_or(|joined| *joined <= day.to_string())
    }

    pub fn names(&self) -> impl Iterator<Item = &Name> {
        [&self.name].into_iter().chain(&self.former_names)
    }

    pub fn rename(&mut self, name: Name) {
        if !name.given.is_empty() && name != self.name {
            let former = std::mem::replace(&mut self.name, name);
            add_missing(&mut self.former_names, [former]);
            self.former_names.retain(|former| *former != self.name);
        }
    }
}
