//! Homework: a pupil's result, from the page that makes it to the class that takes it in.

mod handing_in;
mod naming;
mod progress;
mod result;

pub use handing_in::{HandedIn, give_a_result};
pub use naming::{Candidate, candidates_for};
pub use progress::{progress_of, take_up_the_progress};
pub use result::{RESULT_EXTENSION, result_file};
