//! Pupils' devices, as a match knows them: by seat and number, never by name.

use std::collections::BTreeSet;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{CardId, Practice, Seat, Who};
use crate::words::add_missing;
use crate::words::{Level, Response};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DeviceEvent {
    Attendance(Attendance),
    #[serde(rename = "deeds")]
    Inputs(Vec<DeviceInput>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Attendance {
    /// These pupils have joined, whether or not their screens are on.
    pub present: BTreeSet<Who>,
    /// This value opens the same room again when the match is resumed. It is null while none is open.
    pub room: serde_json::Value,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeviceInput {
    pub who: Who,
    /// A question goes by its [`super::Question::key`].
    pub question: u64,
    /// With no response, the pupil asks for their next question.
    pub response: Option<Response>,
}

/// A pupil's own record gives these cards and levels.
#[derive(Clone, Serialize, Deserialize)]
pub struct OwnWords {
    pub who: Who,
    /// The most urgent card comes first.
    pub due: Vec<CardId>,
    pub levels: Vec<(CardId, Level)>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Devices {
    pub attendance: Rc<Attendance>,
    pub practice: Option<Practice>,
    /// A game knows a device by its place here, which it keeps for the whole match.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ids: Rc<Vec<Who>>,
    /// Each device is told its own at the end.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub results: Vec<(Who, DeviceResult)>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct DeviceResult {
    pub right: u32,
    pub asked: u32,
}

impl Attendance {
    /// That many devices are dealt round the teams, and are in no room.
    pub fn pretended(count: usize, seats: usize) -> Attendance {
        Attendance {
            present: (0..count).map(|number| Who::Team(number % seats, number)).collect(),
            ..Attendance::default()
        }
    }
}

impl Devices {
    /// In a save that has no ids, the game knows the pupils by their places in its practice.
    pub(super) fn give_out_ids(&mut self) {
        let known = self.practice.iter().flat_map(Practice::pupils).chain(self.attendance.present.iter().copied());
        add_missing(Rc::make_mut(&mut self.ids), known);
    }

    pub(super) fn count_an_answer(&mut self, who: Who, correct: bool) {
        let DeviceResult { right, asked } = self.result_of(who).unwrap_or_default();
        self.results.retain(|(other, _)| *other != who);
        self.results
            .push((who, DeviceResult { right: right.saturating_add(correct.into()), asked: asked.saturating_add(1) }));
    }

    pub fn result_of(&self, who: Who) -> Option<DeviceResult> {
        self.results.iter().find(|(other, _)| *other == who).map(|(_, result)| *result)
    }

    pub fn id_of(&self, who: Who) -> Option<usize> {
        self.ids.iter().position(|other| *other == who)
    }

    /// Returns the ids of those that are in the room.
    pub fn ids_in(&self, seat: Option<Seat>) -> impl Iterator<Item = usize> {
        let is_there =
            move |who: &Who| self.attendance.present.contains(who) && seat.is_none_or(|seat| who.seat() == seat);
        (0..self.ids.len()).filter(move |id| is_there(&self.ids[*id]))
    }

    pub fn is_unused(&self) -> bool {
        *self.attendance == Attendance::default() && self.practice.is_none() && self.ids.is_empty()
    }

    pub fn count_in(&self, seat: Option<Seat>) -> usize {
        self.attendance.present.iter().filter(|who| seat.is_none_or(|seat| who.seat() == seat)).count()
    }

    pub(super) fn is_sound(&self, seats: usize, cards: usize) -> bool {
        self.attendance.present.iter().all(|who| who.seat() < seats)
            && self.practice.iter().all(|practice| practice.is_sound(seats, cards))
    }
}
