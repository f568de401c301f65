//! Who there is to be: the teams and their pupils, and the place that a device has taken among them.

use crate::engine::{Seat, Who};
use crate::i18n::Lang;
use crate::people::PupilId;

#[derive(Clone, PartialEq)]
pub struct Seating {
    pub teams: Vec<SeatedTeam>,
    pub lang: Lang,
    /// A game with no cards has no class either, and sends no pupil back to choosing a name.
    pub has_cards: bool,
}

#[derive(Clone, PartialEq)]
pub struct SeatedTeam {
    pub name: String,
    /// These are the team's colour and its text's, as in CSS.
    pub colors: [String; 2],
    pub pupils: Vec<SeatedPupil>,
}

#[derive(Clone, PartialEq)]
pub struct SeatedPupil {
    pub id: PupilId,
    /// This is the projector's short name. No device is sent more.
    pub name: String,
    pub is_absent: bool,
}

/// A place outlasts a game, since the next may have other teams.
#[derive(Clone, PartialEq)]
pub(super) enum Place {
    Pupil(PupilId),
    Team(Seat),
}

impl Default for Seating {
    fn default() -> Seating {
        Seating { teams: Vec::new(), lang: Lang::FR, has_cards: false }
    }
}

impl Seating {
    pub fn pupils(&self) -> impl Iterator<Item = (Who, &SeatedPupil)> {
        self.teams.iter().enumerate().flat_map(|(seat, team)| {
            team.pupils.iter().enumerate().map(move |(member, pupil)| (Who::Pupil(seat, member), pupil))
        })
    }

    pub fn pupil(&self, who: Who) -> Option<&SeatedPupil> {
        let Who::Pupil(seat, member) = who else { return None };
        self.teams.get(seat)?.pupils.get(member)
    }

    pub(super) fn place_of(&self, who: Who) -> Option<Place> {
        if let Who::Team(seat, _) = who {
            return (seat < self.teams.len()).then_some(Place::Team(seat));
        }
        self.pupil(who).filter(|pupil| !pupil.is_absent).map(|pupil| Place::Pupil(pupil.id))
    }

    pub(super) fn who_is(&self, place: &Place, device_number: usize) -> Option<Who> {
        match place {
            Place::Team(seat) => (*seat < self.teams.len()).then_some(Who::Team(*seat, device_number)),
            Place::Pupil(id) => {
                let (who, pupil) = self.pupils().find(|(_, pupil)| pupil.id == *id)?;
                (!pupil.is_absent).then_some(who)
            }
        }
    }
}
