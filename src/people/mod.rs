//! Pupils as people: their ids, and their names as schools write them.

mod id;
mod name;
mod telling_apart;

pub use id::{Id, PupilId};
pub use name::{Name, NameOrder, is_a_common_given_name, words_of};
pub use telling_apart::{ShownName, tell_apart};

pub const MOST_PUPILS: usize = 200;
