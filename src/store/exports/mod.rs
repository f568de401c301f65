//! What is made from a class's record: spreadsheets, a file for Anki, and a board of the words that are due.

pub mod markbook;
pub mod places;
mod revisit;
mod spreadsheet;
mod words;
