//! What the teacher asks of a class and its pupils on the set-up screen.

use crate::app::parts::pupil_form::NameEdit;
use crate::board::import::ClassList;
use crate::i18n::Phrase;
use crate::people::PupilId;

#[derive(Clone)]
pub enum Roster {
    Pick(Option<String>),
    NewClass(String),
    /// The list is the whole class. The teacher sees it first, unless it only adds first names.
    List(Result<ClassList, Phrase>),
    /// The teacher takes the list that is being previewed. With true, whoever is not on it has left.
    TakeTheList(bool),
    AddTyped(String),
    /// Moves the pupil to the next team.
    Move(PupilId),
    Rename(PupilId, NameEdit),
    Remove(PupilId),
    /// Marks the pupil absent for the day, or present after all.
    Absent(PupilId),
    Shuffle,
}
