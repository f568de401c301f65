//! What is kept from one lesson to the next: settings, saved matches, classes with their ledgers, and backups.

pub mod backup;
mod classes;
mod erasing;
mod exports;
mod format_1;
mod history;
mod homework;
mod ledger;
mod lines;
mod moving;
mod saves;
mod settings;

pub use classes::{Class, Presence, Pupil, RosterChange};
pub use exports::places::pupils_sheet_file;
pub use history::{Assignment, HandIn, HardWord, History, Lesson, PupilReport, Score, Word};
pub use homework::{
    Candidate, HandedIn, RESULT_EXTENSION, candidates_for, give_a_result, progress_of, result_file,
    take_up_the_progress,
};
pub use ledger::LessonWriter;
pub use ledger::line::Activity;
pub use saves::{Recorder, Saved, SavedSettings, SavedStep, Slot};
pub use settings::Settings;
