//! A class's pupils in a match's teams.

use std::collections::HashMap;

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::class::Class;
use crate::content::Lineup;
use crate::people::PupilId;
use crate::scene::Member;
use crate::words::Random;

impl Class {
    /// Returns the class's own teams, or as near to them as this number of seats allows.
    pub fn teams_for(&self, seats: usize) -> Vec<Vec<PupilId>> {
        if self.teams.len() == seats { self.teams.clone() } else { dealt(self.teams.concat(), seats) }
    }

    pub fn shuffle(&mut self, seats: usize, seed: u64) {
        let mut pupils = self.teams.concat();
        pupils.shuffle(&mut Random::seed_from_u64(seed));
        self.teams = dealt(pupils, seats);
    }

    /// Those who are in no team go, at random, to the smallest. The others keep theirs.
    pub fn seat_the_newcomers(&mut self, seats: usize, seed: u64) {
        let mut teams = self.teams_for(seats);
        for team in &mut teams {
            team.retain(|id| self.pupil(*id).is_some_and(|pupil| pupil.is_in_the_class()));
        }
        let seated = teams.concat();
        let mut newcomers: Vec<PupilId> = self.present().map(|it| it.id).filter(|id| !seated.contains(id)).collect();
        newcomers.shuffle(&mut Random::seed_from_u64(seed));
        for id in newcomers {
            if let Some(smallest) = teams.iter_mut().min_by_key(|team| team.len()) {
                smallest.push(id);
            }
        }
        self.teams = teams;
    }

    fn members(&self) -> HashMap<PupilId, Member> {
        let present = self.shown().into_iter().filter(|(pupil, _)| pupil.is_in_the_class());
        let member = |id, called| (id, Member { id, called, is_absent: self.absent.contains(&id) });
        present.map(|(pupil, name)| member(pupil.id, name.called)).collect()
    }
}

/// Deals the pupils in this order, so that team-mates mostly stay together. Sizes differ by one at most.
fn dealt(mut pupils: Vec<PupilId>, seats: usize) -> Vec<Vec<PupilId>> {
    (0..seats).map(|seat| pupils.drain(..pupils.len().div_ceil(seats - seat)).collect()).collect()
}

impl Lineup {
    pub fn teams(&self) -> Vec<Vec<PupilId>> {
        self.players.iter().map(|player| player.members.iter().map(|member| member.id).collect()).collect()
    }

    /// Seats the pupils, whether or not their answers are kept.
    pub fn seat(&mut self, class: &Class) {
        let mut members = class.members();
        let teams = class.teams_for(self.players.len());
        for (player, team) in self.players.iter_mut().zip(teams) {
            player.members = team.iter().filter_map(|id| members.remove(id)).collect();
        }
    }

    /// A match that is resumed keeps its teams, whatever has become of the class's. Whoever has left is absent from it,
    /// and a newcomer joins the smallest team.
    pub fn seat_again(&mut self, class: &Class) {
        if self.teams().concat().is_empty() {
            return self.seat(class);
        }
        let mut members = class.members();
        for member in self.players.iter_mut().flat_map(|player| &mut player.members) {
            let gone = Member { id: member.id, called: String::new(), is_absent: true };
            *member = members.remove(&member.id).unwrap_or(gone);
        }
        for newcomer in class.teams.concat().iter().filter_map(|id| members.remove(id)) {
            if let Some(smallest) = self.players.iter_mut().min_by_key(|player| player.present_members().count()) {
                smallest.members.push(newcomer);
            }
        }
    }
}
