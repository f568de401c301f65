//! What can be learnt by playing a game without players: faults, odds, length, and whether a save still replays.

mod forecast;
mod planning;
mod recorded_test;
mod rehearsal;
mod replay;
mod screen_checker;
mod simulation;
mod stepping;
mod trial;

pub use forecast::Forecast;
pub use planning::{Brief, OnOffer, Proposal};
pub use recorded_test::save_as_test;
pub use rehearsal::Rehearsal;
pub use replay::replay;
pub use simulation::{Simulation, Tally};
pub use stepping::{lineup_for, target_of};
pub use trial::Trial;
