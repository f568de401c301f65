//! Pupils' devices: the room that they join, and what each is shown. Only `server` knows of a network.

mod bulletin;
mod page;
mod roll;
mod room;
#[cfg(feature = "desktop")]
pub mod server;
mod sheet;
mod verdict;
mod visit;

pub use bulletin::{Bulletin, Throw};
pub use roll::{Roll, RollPupil, RollTeam};
pub use room::{Guest, Room, Ticket};
pub use sheet::Sheet;
pub use verdict::Verdict;
#[cfg(test)]
pub use visit::{Hello, Visit};
#[cfg(feature = "web")]
pub use {page::player_words, sheet::Locate};
