//! Tells a word list from a sentence builder and from a text. A file that could be two of them says so.

use super::sheet::Reading;
use super::{Picks, Shape, Sheet, builder, prose_text};

/// Returns every shape that the file could have, and its reading unless it is taken for a list.
pub fn choose(sheets: &[Sheet], picks: &Picks) -> (Vec<Shape>, Option<Reading>) {
    // A text that is cut at its commas reads as sentences too.
    let reading = prose_text::read(sheets).or_else(|| builder::read(sheets));
    let shapes = [Shape::List].into_iter().chain(reading.iter().map(|reading| reading.shape)).collect();
    let is_wanted = |reading: &Reading| match picks.shape {
        Some(shape) => reading.shape == shape,
        None => reading.is_likely && picks.roles.is_empty(),
    };
    (shapes, reading.filter(is_wanted))
}
