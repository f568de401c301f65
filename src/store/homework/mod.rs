//! Homework: a pupil's result, from the page that makes it to the class that takes it in.

pub(super) mod code;
mod handing_in;
mod naming;
mod progress;
mod reaching;
mod result;
mod setting;

pub use code::has_a_code;
pub use handing_in::{HandedIn, give_a_result};
pub use naming::{Candidate, candidates_for};
pub use progress::{progress_of, take_up_the_progress};
pub use reaching::Reached;
pub use result::{RESULT_EXTENSION, holds_results, result_file};
pub use setting::HomeworkWords;
