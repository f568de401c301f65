//! A class list, as a school exports it or a teacher pastes it. As in a word list, each column has a role, which is
//! found from its heading or its cells, and which the teacher may change.

mod casting;
mod list;
mod role;
mod rows;

pub use casting::is_headed_as_a_class;
pub use list::{ClassList, ListedPupil};
pub use role::NameRole;

#[cfg(test)]
mod tests;
