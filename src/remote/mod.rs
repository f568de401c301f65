//! Pupils' devices: the room that they join, and what each is shown. Only `server` knows of a network.

mod broadcast;
mod connection;
mod page;
mod room;
mod seating;
mod secret;
#[cfg(feature = "desktop")]
pub mod server;

pub use broadcast::{Broadcast, RemoteButton, RemoteView, Throw, id_of_a_button};
#[cfg(test)]
pub use connection::{ClientMessage, Connection, DeviceScreen, Hello};
pub use page::player_words;
pub use room::{JoinedDevice, Room, RoomSnapshot};
pub use seating::{SeatedPupil, SeatedTeam, Seating};
