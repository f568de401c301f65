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
#[cfg(test)]
pub use homework::code::{Code, Marks};
pub use homework::{
    Candidate, HandedIn, HomeworkWords, RESULT_EXTENSION, Reached, candidates_for, give_a_result, has_a_code,
    holds_results, progress_of, result_file, take_up_the_progress,
};
#[cfg(test)]
pub use ledger::line::Activity;
pub use ledger::{LessonWriter, activity_of};
pub use saves::{Course, Recorder, Saved, SavedSettings, SavedStep, Slot};
pub use settings::Settings;
