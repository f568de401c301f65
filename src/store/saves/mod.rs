//! Saved matches. Each match has a file of its own, in the folder of its game and board, so none overwrites another.

mod changes;
mod course;
mod files;
mod format;
mod log;
mod reading;
mod recorder;
mod slot;
mod upgrade;

pub use course::Course;
pub use format::SavedSettings;
pub use reading::{Saved, SavedStep};
pub use recorder::Recorder;
pub use slot::Slot;
