//! A match as a web page: the files that it takes along, and the page around them and the player.

mod gathering;
mod parcel;
mod publishing;

pub use parcel::{Parcel, WebSettings};
pub use publishing::{WebFormat, publish};
