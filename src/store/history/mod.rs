//! What a class's ledger says: of each item, each pupil, each lesson and each homework.

mod figures;
mod items;
mod next_lesson;
mod pupils;
mod reading;
mod review;

pub use figures::{Assignment, Lesson, Score, Word};
pub use pupils::{HardWord, PupilReport};
pub use reading::{HandIn, History};
