//! A class's list on disk. Each change writes a file under a new name and then removes those that it was made from,
//! so a sync tool has nothing to overwrite. Where two computers have each written one, they are merged, pupil by pupil.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::pupil::{Presence, Pupil};
use crate::people::{Id, PupilId};
use crate::platform::Location;
use crate::problem::Problem;
use crate::store::format_1::set_aside;
use crate::store::lines;

/// Another window may replace a file between its listing and its reading.
const MOST_TRIES: usize = 3;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ListLine {
    Name(String),
    Pupil(Pupil),
    Teams(Teams),
    Absent(Absences),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Teams {
    pub members: Vec<Vec<PupilId>>,
    pub changed: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Absences {
    pub pupils: Vec<PupilId>,
    pub on: String,
    pub changed: i64,
}

#[derive(Clone, Default)]
pub struct List {
    pub name: String,
    pub pupils: BTreeMap<PupilId, Pupil>,
    pub teams: Teams,
    pub absent: Absences,
    /// The list was read from these files, each of which is whole or not.
    files: Vec<(Location, bool)>,
}

impl List {
    pub fn read(folder: &Location) -> Result<List, Problem> {
        let once = || {
            let mut list = List::default();
            for file in lines::files_in(folder) {
                let damage = lines::read(&file, |line| list.add(line))?;
                let is_whole = damage.is_none() && file.size() != Some(0);
                list.files.push((file, is_whole));
            }
            Ok(list)
        };
        (1..MOST_TRIES).fold(once(), |result, _| result.or_else(|_| once()))
    }

    /// Two changes of one instant are settled in the same way, whichever is read first.
    pub fn add(&mut self, line: ListLine) {
        match line {
            ListLine::Name(name) if self.name.is_empty() => self.name = name,
            ListLine::Pupil(pupil) => {
                let weight = |pupil: &Pupil| (pupil.presence == Presence::Erased, pupil.changed, pupil.rank);
                if self.pupils.get(&pupil.id).is_none_or(|known| weight(known) < weight(&pupil)) {
                    self.pupils.insert(pupil.id, pupil);
                }
            }
            ListLine::Teams(teams) if (self.teams.changed, &self.teams.members) < (teams.changed, &teams.members) => {
                self.teams = teams
            }
            ListLine::Absent(absent) if self.absent.changed < absent.changed => self.absent = absent,
            _ => {}
        }
    }

    pub fn last_change(&self) -> i64 {
        self.pupils.values().map(|pupil| pupil.changed).fold(self.teams.changed.max(self.absent.changed), i64::max)
    }

    pub fn needs_tidying(&self) -> bool {
        !matches!(self.files[..], [] | [(_, true)])
    }

    /// Returns a warning for each file that was damaged.
    pub fn write(&mut self, folder: &Location) -> Result<Vec<Problem>, Problem> {
        let mut all = vec![ListLine::Name(self.name.clone())];
        all.extend(self.pupils.values().cloned().map(ListLine::Pupil));
        all.extend([ListLine::Teams(self.teams.clone()), ListLine::Absent(self.absent.clone())]);
        // A file is most often torn at its end, where this one has nothing to lose.
        all.push(ListLine::Name(self.name.clone()));
        let bytes = lines::file_of(&all);
        let file = folder.join(&format!("pupils-{}.{}", Id::of_bytes(&bytes), lines::EXTENSION));
        file.put(&bytes)?;
        let mut warnings = Vec::new();
        for (old, is_whole) in std::mem::replace(&mut self.files, vec![(file.clone(), true)]) {
            match (old == file, is_whole) {
                (true, _) => {}
                (false, true) => _ = old.remove(),
                (false, false) => warnings.push(set_aside(&old)),
            }
        }
        Ok(warnings)
    }
}
