//! A class's ledger: lines that are only added, in one file for each writer, and merged by id when they are read.

pub mod files;
mod lesson_file;
pub mod line;
pub mod merging;
mod writer;

pub use writer::{LessonWriter, activity_of};
