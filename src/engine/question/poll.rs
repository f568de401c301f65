//! A question on pupils' devices: their responses, and what these make of each team.

use std::collections::BTreeSet;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::engine::{Seat, Who};
use crate::words::Response;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Poll {
    pub responses: Rc<Vec<(Who, Response)>>,
    /// The host has ticked these teams. Any other change to the ticks is the teacher's.
    ticked: BTreeSet<Seat>,
    /// The responses are grouped once the answer is out, the commonest first.
    #[serde(skip)]
    pub groups: Rc<Vec<Group>>,
}

/// The pupils who gave one response.
#[derive(Debug)]
pub struct Group {
    pub response: Response,
    pub members: Vec<Who>,
    pub correct: bool,
}

impl Poll {
    /// A pupil's response replaces any earlier one of theirs.
    pub fn add(&mut self, who: Who, response: Response) {
        let responses = Rc::make_mut(&mut self.responses);
        match responses.iter_mut().find(|(other, _)| *other == who) {
            Some((_, earlier)) => *earlier = response,
            None => responses.push((who, response)),
        }
    }

    /// Returns how many of a team's pupils were right, and how many answered.
    pub fn score_of(&self, seat: Seat) -> (usize, usize) {
        let size = |group: &Group| group.members.iter().filter(|who| who.seat() == seat).count();
        (self.groups.iter().filter(|group| group.correct).map(size).sum(), self.groups.iter().map(size).sum())
    }

    pub fn has_a_response_from(&self, seat: Seat) -> bool {
        self.responses.iter().any(|(who, _)| who.seat() == seat)
    }

    /// Whether this mark for the team is the teacher's, against the host's.
    pub fn is_overruled(&self, seat: Seat, correct: bool) -> bool {
        self.ticked.contains(&seat) != correct
    }

    /// Ticks each team in which more than half of those who answered are right. A poll that is marked again, as after
    /// a correction of the card, keeps what the teacher has overruled.
    pub fn mark(&mut self, ticks: &mut BTreeSet<Seat>, seats: usize, is_right: impl Fn(&Response) -> bool) {
        let mut groups: Vec<Group> = Vec::new();
        for (who, response) in self.responses.iter() {
            match groups.iter_mut().find(|group| group.response == *response) {
                Some(group) => group.members.push(*who),
                None => {
                    groups.push(Group { response: response.clone(), members: vec![*who], correct: is_right(response) })
                }
            }
        }
        groups.sort_by_key(|group| std::cmp::Reverse(group.members.len()));
        self.groups = groups.into();
        let has_a_majority = |seat: &Seat| {
            let (right, answered) = self.score_of(*seat);
            2 * right > answered
        };
        let overruled = &*ticks ^ &self.ticked;
        self.ticked = (0..seats).filter(has_a_majority).collect();
        *ticks = &self.ticked ^ &overruled;
    }

    /// A response leaves with its pupil, so that changing places gives no second vote.
    pub fn keep_only_those_of(&mut self, present: &BTreeSet<Who>) {
        self.retain(|who, _| present.contains(&who));
    }

    pub fn keep_only_texts(&mut self) {
        self.retain(|_, response| response.texts().is_some());
    }

    fn retain(&mut self, is_kept: impl Fn(Who, &Response) -> bool) {
        // Steps of undo share the list, so it is copied only if it changes.
        if self.responses.iter().any(|(who, response)| !is_kept(*who, response)) {
            Rc::make_mut(&mut self.responses).retain(|(who, response)| is_kept(*who, response));
        }
    }

    pub fn is_sound(&self, seats: usize) -> bool {
        self.responses.iter().map(|(who, _)| who.seat()).chain(self.ticked.iter().copied()).all(|seat| seat < seats)
    }
}
