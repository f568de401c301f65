//! Who answers a question, and when. Each stage holds what only it can have, and [`Stage::after`] every transition.
//!
//! ```text
//! one seat    Asking ---------------------------------------> Answered
//!               +--> Missed --(no team tries)---------------> Answered
//!                      +--> Stealing -----------------------> Answered
//! everyone    Writing --> Ticking
//! ```

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::poll::Poll;
use crate::engine::{CardId, Seat, Who};
use crate::words::{Arrangement, Response};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// One seat answers. The arrangement says where it has put a puzzle's pieces so far.
    Asking(Arrangement),
    /// The answer is still hidden, and another team may try.
    Missed(Response),
    /// The choice that was missed is not offered again.
    Stealing {
        steal: Steal,
        ruled_out: Option<usize>,
        so_far: Arrangement,
    },
    Answered {
        response: Response,
        steal: Option<Steal>,
    },
    /// Every team writes on its slate, and pupils who have a device answer the poll.
    Writing(Option<Poll>),
    /// The teams that are right are ticked.
    Ticking {
        right: BTreeSet<Seat>,
        poll: Option<Poll>,
    },
}

/// Another team's try at a missed card.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Steal {
    pub thief: Seat,
    /// The team that missed keeps these marks.
    pub first_marks: Vec<(CardId, bool)>,
}

pub enum Transition {
    Arrange(Arrangement),
    /// The answer comes out.
    Answer(Response),
    /// The response is wrong, and another team may try.
    Miss(Response),
    Steal(Steal),
    NoSteal,
    Tick(Seat),
    TickAll {
        seats: usize,
    },
}

impl Stage {
    /// Returns None for a transition that this stage lacks.
    pub fn after(&self, transition: Transition) -> Option<Stage> {
        Some(match (self.clone(), transition) {
            (Stage::Asking(_), Transition::Arrange(so_far)) => Stage::Asking(so_far),
            (Stage::Asking(_), Transition::Miss(response)) => Stage::Missed(response),
            (Stage::Asking(_), Transition::Answer(response)) | (Stage::Missed(response), Transition::NoSteal) => {
                Stage::Answered { response, steal: None }
            }
            (Stage::Missed(response), Transition::Steal(steal)) => {
                let ruled_out = if let Response::Chosen(choice) = response { choice } else { None };
                Stage::Stealing { steal, ruled_out, so_far: Arrangement::default() }
            }
            (Stage::Stealing { steal, ruled_out, .. }, Transition::Arrange(so_far)) => {
                Stage::Stealing { steal, ruled_out, so_far }
            }
            (Stage::Stealing { steal, ruled_out, .. }, Transition::Answer(response)) => {
                if ruled_out.is_some() && response == Response::Chosen(ruled_out) {
                    return None;
                }
                Stage::Answered { response, steal: Some(steal) }
            }
            (Stage::Writing(poll), Transition::Answer(Response::Said)) => {
                Stage::Ticking { right: BTreeSet::new(), poll }
            }
            (Stage::Ticking { right, poll }, Transition::Tick(seat)) => {
                Stage::Ticking { right: &right ^ &BTreeSet::from([seat]), poll }
            }
            (Stage::Ticking { poll, .. }, Transition::TickAll { seats }) => {
                Stage::Ticking { right: (0..seats).collect(), poll }
            }
            _ => return None,
        })
    }

    /// Devices come and go, and a board's options change, while a question is open. `devices` is None for a question
    /// that does not go to them.
    pub fn fit_the_class(&mut self, has_slates: bool, devices: Option<&BTreeSet<Who>>) {
        let present = devices.filter(|present| !present.is_empty());
        match (&mut *self, present) {
            (Stage::Writing(Some(poll)), Some(present)) => poll.keep_only_those_of(present),
            (Stage::Asking(_) | Stage::Writing(_), Some(_)) => *self = Stage::Writing(Some(Poll::default())),
            (Stage::Asking(_) | Stage::Writing(_), None) if has_slates => *self = Stage::Writing(None),
            (Stage::Writing(_), None) => *self = Stage::Asking(Arrangement::default()),
            (Stage::Answered { response: Response::Said, steal: None }, _) if has_slates => {
                *self = Stage::Ticking { right: BTreeSet::new(), poll: None };
            }
            (Stage::Ticking { poll, .. }, _) if !has_slates && (poll.is_none() || devices.is_none()) => {
                *self = Stage::Answered { response: Response::Said, steal: None };
            }
            _ => {}
        }
    }

    /// Choices and pieces go by their places, which mean nothing in another task.
    pub fn forget_the_task(&mut self) {
        match self {
            Stage::Asking(so_far) | Stage::Stealing { so_far, .. } => *so_far = Arrangement::default(),
            Stage::Writing(Some(poll)) | Stage::Ticking { poll: Some(poll), .. } => poll.keep_only_texts(),
            _ => {}
        }
    }

    pub fn has_just_opened(&self) -> bool {
        matches!(self, Stage::Asking(_) | Stage::Writing(_))
    }

    pub fn awaits_a_response(&self) -> bool {
        self.has_just_opened() || matches!(self, Stage::Stealing { .. })
    }

    pub fn is_writing(&self) -> bool {
        matches!(self, Stage::Writing(_))
    }

    pub fn shows_the_answer(&self) -> bool {
        matches!(self, Stage::Answered { .. } | Stage::Ticking { .. })
    }

    pub fn arrangement(&self) -> Option<&Arrangement> {
        if let Stage::Asking(so_far) | Stage::Stealing { so_far, .. } = self { Some(so_far) } else { None }
    }

    pub fn steal(&self) -> Option<&Steal> {
        if let Stage::Stealing { steal, .. } | Stage::Answered { steal: Some(steal), .. } = self {
            Some(steal)
        } else {
            None
        }
    }

    pub fn response(&self) -> Option<&Response> {
        if let Stage::Answered { response, .. } = self { Some(response) } else { None }
    }

    /// Unlike [`Stage::response`], this gives a missed response that is still hidden.
    pub fn last_response(&self) -> Option<&Response> {
        if let Stage::Missed(response) = self { Some(response) } else { self.response() }
    }

    pub fn poll(&self) -> Option<&Poll> {
        if let Stage::Writing(poll) | Stage::Ticking { poll, .. } = self { poll.as_ref() } else { None }
    }

    pub fn poll_mut(&mut self) -> Option<&mut Poll> {
        if let Stage::Writing(poll) | Stage::Ticking { poll, .. } = self { poll.as_mut() } else { None }
    }

    pub fn is_ticked(&self, seat: Seat) -> bool {
        matches!(self, Stage::Ticking { right, .. } if right.contains(&seat))
    }

    pub fn is_sound(&self, seats: usize, cards: usize) -> bool {
        let is_sound = |steal: &Steal| steal.thief < seats && steal.first_marks.iter().all(|(card, _)| *card < cards);
        let ticks_too_many = matches!(self, Stage::Ticking { right, .. } if right.iter().any(|seat| *seat >= seats));
        !ticks_too_many && self.steal().is_none_or(is_sound) && self.poll().is_none_or(|poll| poll.is_sound(seats))
    }
}
