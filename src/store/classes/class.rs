//! Finding a class, and changing it on top of whatever other windows and computers have done.

use super::list::{Absences, List, Teams};
use super::pupil::{Presence, Pupil};
use crate::i18n::phrase;
use crate::people::{Name, PupilId, ShownName, tell_apart};
use crate::platform::{Location, Platform, slug};
use crate::problem::Problem;
use crate::store::format_1::{CLASS_FILE, OldFiles};
use crate::store::ledger::line::Line;
use crate::store::{ledger, lines};
use crate::words::folded;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Class {
    /// The id is the name of the class's folder.
    pub id: String,
    pub name: String,
    /// The pupils include those who have left, in the order in which they came.
    pub pupils: Vec<Pupil>,
    pub erased: Vec<PupilId>,
    /// Each pupil who is in the class is in one team.
    pub teams: Vec<Vec<PupilId>>,
    /// These pupils are absent today.
    pub absent: Vec<PupilId>,
}

/// All that a class's folder holds, besides its ledger.
struct Folder {
    list: List,
    /// These lines come from files of format 1, and could not be written yet.
    unwritten: Vec<Line>,
    problems: Vec<Problem>,
}

impl Folder {
    /// Brings the folder up to date if it can. One that cannot be written opens all the same.
    fn open(place: &Location, holds_the_lock: bool) -> Result<Folder, Problem> {
        let old = OldFiles::in_folder(place)?;
        let mut folder = Folder { list: List::read(place)?, unwritten: Vec::new(), problems: old.problems.clone() };
        if old.is_marked && old.is_empty() && !folder.list.needs_tidying() {
            return Ok(folder);
        } else if !holds_the_lock {
            let _lock = place.lock_folder();
            return Folder::open(place, true);
        }
        let old_lines = folder.list.take_in(&old, &place.file_name());
        let mut write = || {
            if !old_lines.is_empty() {
                ledger::files::add(place, "format-1", &old_lines)?;
            }
            let mut warnings = folder.list.write(place)?;
            warnings.extend(old.retire());
            // An older Marelle reads this file, and leaves the class alone.
            place.join(CLASS_FILE).write(&lines::header())?;
            Ok::<_, Problem>(warnings)
        };
        match write() {
            Ok(warnings) => folder.problems.extend(warnings),
            Err(_) => folder.unwritten = old_lines,
        }
        Ok(folder)
    }
}

impl Class {
    pub fn folder_of(id: &str, platform: &Platform) -> Location {
        // An id from a save or the settings must not lead elsewhere.
        let name = if id.starts_with('.') { id.replace('.', "-") } else { id.into() };
        platform.records.join("classes").join(&name.replace(['/', '\\', ':'], "-"))
    }

    pub fn folder(&self, platform: &Platform) -> Location {
        Class::folder_of(&self.id, platform)
    }

    pub fn ids(platform: &Platform) -> Vec<String> {
        let folders = platform.records.join("classes").children();
        folders.iter().filter(|folder| !folder.is_file()).map(Location::file_name).collect()
    }

    /// A class that cannot be read, or is of a newer format, is among the problems only.
    pub fn all(platform: &Platform) -> (Vec<Class>, Vec<Problem>) {
        let mut classes = Vec::new();
        let mut problems = Vec::new();
        for id in Class::ids(platform) {
            match Folder::open(&Class::folder_of(&id, platform), false) {
                Ok(folder) => {
                    classes.push(Class::of(&id, &folder.list, platform));
                    problems.extend(folder.problems);
                }
                Err(problem) => problems.push(problem),
            }
        }
        classes.sort_by_cached_key(|class| folded(&class.name));
        (classes, problems)
    }

    /// Problems are left for [`Class::all`] to report.
    pub fn find(id: &str, platform: &Platform) -> Option<Class> {
        let place = Class::folder_of(id, platform);
        if id.is_empty() || !place.is_folder() {
            return None;
        }
        Some(Class::of(id, &Folder::open(&place, false).ok()?.list, platform))
    }

    /// Returns the class that has this name or this id, whatever their capitals and accents.
    pub fn called(name: &str, platform: &Platform) -> Result<Option<Class>, Problem> {
        let classes = Class::all(platform).0;
        // A class whose list has been lost goes by its folder.
        let is_nameless = |class: &Class| class.name == class.id && class.id == slug(name);
        let named = classes.iter().find(|class| folded(&class.name) == folded(name.trim()));
        if let Some(known) = named.or_else(|| classes.iter().find(|class| class.id == name || is_nameless(class))) {
            return Ok(Some(known.clone()));
        }
        let place = Class::folder_of(&slug(name), platform);
        if place.is_folder() { Folder::open(&place, false).map(|_| None) } else { Ok(None) }
    }

    /// Returns the class of this name, which is made if there is none.
    pub fn named(name: &str, platform: &Platform) -> Result<Class, Problem> {
        if let Some(known) = Class::called(name, platform)? {
            return Ok(known);
        }
        let place = platform.records.join("classes").free_name(&slug(name), "");
        let mut list = List::default();
        list.name = name.trim().into();
        list.write(&place)?;
        place.join(CLASS_FILE).write(&lines::header())?;
        Ok(Class::of(&place.file_name(), &list, platform))
    }

    /// Returns what files of format 1 say, for as long as it cannot be written to the ledger.
    pub fn unwritten_lines(&self, platform: &Platform) -> Vec<Line> {
        Folder::open(&self.folder(platform), false).map(|folder| folder.unwritten).unwrap_or_default()
    }

    fn of(id: &str, list: &List, platform: &Platform) -> Class {
        let is_today = list.absent.on == platform.clock.today().to_string();
        let mut class = Class {
            id: id.into(),
            name: if list.name.is_empty() { id.into() } else { list.name.clone() },
            pupils: list.pupils.values().cloned().collect(),
            erased: Vec::new(),
            teams: list.teams.members.clone(),
            absent: if is_today { list.absent.pupils.clone() } else { Vec::new() },
        };
        class.tidy();
        class
    }

    /// Takes those who have gone out of the teams, and puts whoever is in none into the smallest.
    pub fn tidy(&mut self) {
        self.erased.extend(self.pupils.extract_if(.., |it| it.presence == Presence::Erased).map(|pupil| pupil.id));
        self.pupils.sort_by_key(|pupil| (pupil.rank, pupil.id));
        let mut unseated: Vec<PupilId> = self.present().map(|pupil| pupil.id).collect();
        self.absent.retain(|id| unseated.contains(id));
        for team in &mut self.teams {
            team.retain(|id| unseated.extract_if(.., |other| other == id).count() > 0);
        }
        for id in unseated {
            match self.teams.iter_mut().min_by_key(|team| team.len()) {
                Some(smallest) => smallest.push(id),
                None => self.teams.push(vec![id]),
            }
        }
    }

    /// Makes a change to the class as it now is on disk. If that cannot be written, nothing changes.
    pub fn change(&mut self, platform: &Platform, edit: impl FnOnce(&mut Class)) -> Result<(), Problem> {
        let place = self.folder(platform);
        if !place.is_folder() {
            return Err(place.problem(phrase!("file-missing")));
        }
        let _lock = place.lock_folder();
        let mut list = Folder::open(&place, true)?.list;
        let before = Class::of(&self.id, &list, platform);
        let mut after = before.clone();
        edit(&mut after);
        after.tidy();
        for pupil in after.pupils.iter_mut().filter(|pupil| before.pupil(pupil.id).is_none()) {
            pupil.joined = before.present().next().map(|_| platform.clock.today().to_string());
        }
        if after != before {
            // A change comes after those that it was made on, even if another computer's clock is ahead.
            let changed = platform.clock.now().timestamp_millis().max(list.last_change().saturating_add(1));
            for pupil in after.pupils.iter().filter(|pupil| !before.pupils.contains(pupil)) {
                list.pupils.insert(pupil.id, Pupil { changed, ..pupil.clone() });
            }
            list.pupils.retain(|id, _| after.pupil(*id).is_some());
            list.pupils.extend(after.erased.iter().map(|&id| (id, Pupil::erased(id))));
            if after.teams != before.teams {
                list.teams = Teams { members: after.teams, changed };
            }
            if after.absent != before.absent {
                list.absent = Absences { pupils: after.absent, on: platform.clock.today().to_string(), changed };
            }
            list.write(&place)?;
        }
        *self = Class::of(&self.id, &list, platform);
        Ok(())
    }

    pub fn present(&self) -> impl Iterator<Item = &Pupil> {
        self.pupils.iter().filter(|pupil| pupil.is_in_the_class())
    }

    pub fn pupil(&self, id: PupilId) -> Option<&Pupil> {
        self.pupils.iter().find(|pupil| pupil.id == id)
    }

    pub fn pupil_mut(&mut self, id: PupilId) -> Option<&mut Pupil> {
        self.pupils.iter_mut().find(|pupil| pupil.id == id)
    }

    pub fn set_presence(&mut self, id: PupilId, presence: Presence) {
        if let Some(pupil) = self.pupil_mut(id) {
            pupil.presence = presence;
        }
    }

    /// Adds a pupil who is in no team yet.
    pub fn add(&mut self, name: Name) -> &mut Pupil {
        let is_free = |id: &PupilId| self.pupil(*id).is_none() && !self.erased.contains(id);
        let id = (0..).map(|count| Pupil::first_id(&self.id, &name, count)).find(is_free).unwrap_or_default();
        let place = self.pupils.len();
        self.pupils.push(Pupil { id, name, rank: self.next_rank(), ..Pupil::default() });
        &mut self.pupils[place]
    }

    pub fn next_rank(&self) -> usize {
        self.pupils.iter().map(|pupil| pupil.rank.saturating_add(1)).max().unwrap_or(0)
    }

    /// Returns each pupil with what they are called. Someone who has left changes nothing for those who stay.
    pub fn shown(&self) -> Vec<(&Pupil, ShownName)> {
        let mut all = Vec::new();
        for presence in [Presence::InTheClass, Presence::Left] {
            let pupils: Vec<&Pupil> = self.pupils.iter().filter(|pupil| pupil.presence == presence).collect();
            let names: Vec<_> = pupils.iter().map(|pupil| (&pupil.name, pupil.called.as_deref())).collect();
            all.extend(pupils.into_iter().zip(tell_apart(&names)));
        }
        all
    }

    pub fn whole_name(&self, id: PupilId) -> String {
        self.shown().into_iter().find(|(pupil, _)| pupil.id == id).map(|(_, name)| name.whole).unwrap_or_default()
    }
}
