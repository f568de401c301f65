//! The pictures that need no file: emoji, and Marelle's own, whose names start with `@`. The rest of this module finds
//! the picture of a word, from the tables in `assets/pictures`.

mod amounts;
mod art;
mod emoji_names;
mod english;
mod illustrating;
mod library;
mod meanings;
mod on_demand;
mod searching;
mod topics;
mod wording;

pub use art::{GIVEN_ART, built_in_art, is_built_in, is_emoji};
pub(super) use emoji_names::in_vocabularies;
pub use illustrating::{are_known_to_translate, pictures_for};
pub use library::drawing_names;
pub(super) use library::{Sense, senses};
pub use searching::{PICTURE_TOPICS, pictures_about, search_pictures, suggested_pictures};
pub use topics::{Topics, title_of_the_topic, topics_of};

#[cfg(all(test, feature = "desktop"))]
mod tests;
