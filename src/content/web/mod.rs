//! A match as a web page: the files that it takes along, and the page around them and the player.

mod bundle;
mod gathering;
mod goal;
mod grading;
mod introduction;
mod publishing;

pub use bundle::{PageBundle, WebSettings};
pub use goal::Goal;
pub use grading::caution_for;
pub use introduction::Introduction;
pub use publishing::{Published, WebFormat, publish};
