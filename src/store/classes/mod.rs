//! A class: its name, its pupils and their teams.

mod class;
mod list;
mod pupil;
mod reconciling;
mod roster;
mod seating;
mod upgrade;

pub use class::Class;
pub use pupil::{Presence, Pupil};
pub use roster::RosterChange;
