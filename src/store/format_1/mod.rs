//! Classes and results in format 1, which had a summary of each match, by names and bare words.

mod folder;
mod lesson;
mod torn;

pub use folder::{CLASS_FILE, OldFiles, set_aside};
pub use lesson::{Lesson, homework_id};
