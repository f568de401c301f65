//! A class's name and teams.

use super::history::local_date;
use serde::{Deserialize, Serialize};

use super::records::{MOST_MB, ROLL, folder_of, read_record, write_record};
use crate::i18n::phrase;
use crate::platform::{Location, Platform, slug};
use crate::problem::Problem;
use crate::words::folded;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Class {
    /// Its folder's name.
    #[serde(skip)]
    pub id: String,
    pub name: String,
    /// The pupils, as they were last dealt.
    pub teams: Vec<Vec<String>>,
    /// On the day `absent_on`. A class that is read on another day has none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub absent: Vec<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub absent_on: String,
}

fn today(platform: &Platform) -> String {
    local_date(platform.clock.now()).to_string()
}

impl Class {
    pub fn ids(platform: &Platform) -> Vec<String> {
        let folders = platform.records.join("classes").children();
        folders.iter().filter(|folder| !folder.is_file()).map(Location::file_name).collect()
    }

    /// By name, with what was wrong in their files.
    pub fn all(platform: &Platform) -> (Vec<Class>, Vec<Problem>) {
        let mut classes = Vec::new();
        let mut problems = Vec::new();
        for id in Class::ids(platform) {
            let read = read_record(&folder_of(&id, platform).join(ROLL));
            let class: Class = read.map_err(|problem| problems.push(problem)).unwrap_or_default();
            let name = if class.name.is_empty() { id.clone() } else { class.name.clone() };
            classes.push(Class { name, id, ..class }.with_todays_absences(platform));
        }
        classes.sort_by_cached_key(|class| folded(&class.name));
        (classes, problems)
    }

    /// It leaves a damaged file for [`Class::all`] to report.
    pub fn find(id: &str, platform: &Platform) -> Option<Class> {
        let folder = Some(folder_of(id, platform)).filter(|folder| !id.is_empty() && folder.is_folder())?;
        let roll = folder.join(ROLL).read(MOST_MB).unwrap_or_default();
        Some(
            Class { id: id.into(), ..serde_json::from_slice(&roll).unwrap_or_default() }.with_todays_absences(platform),
        )
    }

    fn with_todays_absences(self, platform: &Platform) -> Class {
        if self.absent_on == today(platform) {
            self
        } else {
            Class { absent: Vec::new(), absent_on: String::new(), ..self }
        }
    }

    pub fn set_absent(&mut self, absent: Vec<String>, platform: &Platform) -> Result<(), Problem> {
        self.absent_on = if absent.is_empty() { String::new() } else { today(platform) };
        self.absent = absent;
        self.change_teams(self.teams.clone(), platform)
    }

    /// The class of this name, which is made if there is none.
    pub fn named(name: &str, platform: &Platform) -> Result<Class, Problem> {
        if let Some(known) = Class::all(platform).0.into_iter().find(|class| folded(&class.name) == folded(name)) {
            return Ok(known);
        }
        let folder = platform.records.join("classes").free_name(&slug(name), "");
        let class = Class { id: folder.file_name(), name: name.into(), ..Class::default() };
        write_record(&folder.join(ROLL), &class).map(|()| class)
    }

    /// Only over the teams that this window last saw.
    pub fn change_teams(&mut self, teams: Vec<Vec<String>>, platform: &Platform) -> Result<(), Problem> {
        let folder = folder_of(&self.id, platform);
        let file = folder.join(ROLL);
        let _turn = folder.wait_for_a_turn();
        if read_record::<Class>(&file)?.teams != self.teams {
            return Err(file.problem(phrase!("class-changed-elsewhere")));
        }
        let changed = Class { teams, ..self.clone() };
        write_record(&file, &changed).map(|()| *self = changed)
    }

    /// With its pupils' names and all its answers.
    pub fn delete(&self, platform: &Platform) -> Result<(), Problem> {
        _ = self.revisit_folder(platform).remove();
        let folder = folder_of(&self.id, platform);
        folder.remove().map_err(|error| folder.problem(phrase!("class-cannot-delete", error)))
    }
}
