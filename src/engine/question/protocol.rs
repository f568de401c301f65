//! Who answers a question, and when. [`Protocol::after`] holds every transition that there is.
//!
//! ```text
//! one seat    Asking ---------------------------------------> Answered
//!               +--> Missed --(no team tries)---------------> Answered
//!                      +--> Stealing -----------------------> Answered
//! everyone    Writing --> Ticking
//! ```

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::task::Response;
use crate::engine::Seat;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Protocol {
    Asking,
    /// The answer is still hidden, and another team may try.
    Missed(Response),
    Stealing {
        thief: Seat,
        /// The choice that has just been missed.
        ruled_out: Option<usize>,
    },
    Answered {
        response: Response,
        thief: Option<Seat>,
    },
    /// Every team writes on its slate.
    Writing,
    /// The teacher ticks the slates that are right.
    Ticking {
        right: BTreeSet<Seat>,
    },
}

pub enum Transition {
    /// The answer comes out.
    Answer(Response),
    /// A wrong answer, where another team may try.
    Miss(Response),
    /// None when no team does.
    Steal(Option<Seat>),
    Tick(Seat),
    /// Of this many seats.
    TickAll(usize),
}

impl Protocol {
    /// None for a transition that this stage lacks.
    pub fn after(&self, transition: Transition) -> Option<Protocol> {
        Some(match (self, transition) {
            (Protocol::Asking, Transition::Answer(response)) => Protocol::Answered { response, thief: None },
            (Protocol::Asking, Transition::Miss(response)) => Protocol::Missed(response),
            (Protocol::Missed(response), Transition::Steal(None)) => {
                Protocol::Answered { response: response.clone(), thief: None }
            }
            (Protocol::Missed(response), Transition::Steal(Some(thief))) => {
                let ruled_out = if let Response::Chosen(choice) = response { *choice } else { None };
                Protocol::Stealing { thief, ruled_out }
            }
            (
                Protocol::Stealing { ruled_out: Some(missed), .. },
                Transition::Answer(Response::Chosen(Some(choice))),
            ) if choice == *missed => {
                return None;
            }
            (Protocol::Stealing { thief, .. }, Transition::Answer(response)) => {
                Protocol::Answered { response, thief: Some(*thief) }
            }
            (Protocol::Writing, Transition::Answer(Response::Said)) => Protocol::Ticking { right: BTreeSet::new() },
            (Protocol::Ticking { right }, Transition::Tick(seat)) => {
                Protocol::Ticking { right: right ^ &BTreeSet::from([seat]) }
            }
            (Protocol::Ticking { .. }, Transition::TickAll(seats)) => Protocol::Ticking { right: (0..seats).collect() },
            _ => return None,
        })
    }

    /// The same stage with or without slates, since a board's options may change while its question is open.
    pub fn for_everyone(&self, is_for_everyone: bool) -> Protocol {
        match (self, is_for_everyone) {
            (Protocol::Asking, true) => Protocol::Writing,
            (Protocol::Writing, false) => Protocol::Asking,
            (Protocol::Answered { response: Response::Said, thief: None }, true) => {
                Protocol::Ticking { right: BTreeSet::new() }
            }
            (Protocol::Ticking { .. }, false) => Protocol::Answered { response: Response::Said, thief: None },
            _ => self.clone(),
        }
    }

    pub fn awaits_a_response(&self) -> bool {
        matches!(self, Protocol::Asking | Protocol::Stealing { .. } | Protocol::Writing)
    }

    pub fn shows_the_answer(&self) -> bool {
        matches!(self, Protocol::Answered { .. } | Protocol::Ticking { .. })
    }

    pub fn thief(&self) -> Option<Seat> {
        match self {
            Protocol::Stealing { thief, .. } => Some(*thief),
            Protocol::Answered { thief, .. } => *thief,
            _ => None,
        }
    }

    pub fn response(&self) -> Option<&Response> {
        if let Protocol::Answered { response, .. } = self { Some(response) } else { None }
    }
}
