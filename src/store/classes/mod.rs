//! A class: a folder with its name and pupils, and a file of answers for each month.

mod calls;
mod class;
mod export;
mod history;
pub mod homework;
mod lessons;
mod own_words;
mod pupils;
mod records;

pub use calls::Pupil;
pub use class::Class;
pub use export::Export;
pub use history::{Day, History, Word};
pub use lessons::LessonWriter;
pub use pupils::{MOST_PUPILS, names_in, short_name};
