//! Takes files of format 1 into a class's list and ledger. It gives the same ids on any computer, and at any time.

use std::collections::HashMap;

use super::list::{Absences, List, ListLine, Teams};
use super::pupil::{Presence, Pupil};
use crate::people::{Name, NameOrder, PupilId};
use crate::store::format_1::OldFiles;
use crate::store::ledger::line::Line;

/// What format 1 says is older than any change, and newer than nothing.
const LONG_AGO: i64 = 1;

fn name_of(listed: &str) -> Name {
    Name::split(listed, NameOrder::GivenFirst)
}

impl List {
    fn add_an_old_pupil(&mut self, id: PupilId, listed: &str, presence: Presence) {
        if self.pupils.contains_key(&id) {
            return;
        }
        let rank = self.pupils.len();
        self.add(ListLine::Pupil(Pupil { id, name: name_of(listed), presence, rank, ..Pupil::default() }));
    }

    /// Returns the ledger's lines. A name that has answers, and is not on the list, is a pupil who has left. The answers
    /// of two pupils with one name go to the first.
    pub fn take_in(&mut self, old: &OldFiles, class_id: &str) -> Vec<Line> {
        let id_of = |listed: &str, count| Pupil::first_id(class_id, &name_of(listed), count);
        for (place, class) in old.classes.iter().enumerate() {
            let presence = if place == 0 { Presence::InTheClass } else { Presence::Left };
            let mut counts: HashMap<PupilId, usize> = HashMap::new();
            let mut members = vec![Vec::new(); class.teams.len()];
            for (team, names) in members.iter_mut().zip(&class.teams) {
                for listed in names {
                    let count = counts.entry(id_of(listed, 0)).or_default();
                    team.push(id_of(listed, *count));
                    self.add_an_old_pupil(id_of(listed, *count), listed, presence);
                    *count += 1;
                }
            }
            let pupils = class.absent.iter().map(|listed| id_of(listed, 0)).collect();
            self.add(ListLine::Name(class.name.clone()));
            self.add(ListLine::Teams(Teams { members, changed: LONG_AGO }));
            self.add(ListLine::Absent(Absences { pupils, on: class.absent_on.clone(), changed: LONG_AGO }));
        }
        let mut ids: HashMap<&str, PupilId> = HashMap::new();
        for listed in old.names_in_the_lessons() {
            if !ids.contains_key(&**listed) {
                ids.insert(listed, id_of(listed, 0));
                self.add_an_old_pupil(ids[&**listed], listed, Presence::Left);
            }
        }
        let pupil_named = |listed: &str| {
            let id = ids.get(listed).copied().unwrap_or_else(|| id_of(listed, 0));
            self.pupils.contains_key(&id).then_some(id)
        };
        old.lessons().flat_map(|lesson| lesson.lines(pupil_named)).collect()
    }
}
