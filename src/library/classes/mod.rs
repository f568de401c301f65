//! A class: a folder with its name and pupils, and a file of answers for each month.

mod export;
mod history;
mod lessons;
mod pupils;

use std::fs::File;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use export::Export;
pub use history::{Day, History, Word};
pub use lessons::LessonWriter;
pub use pupils::{MOST_PUPILS, names_in};

use super::home::{rename, write_readable};
use super::reader::read;
use super::{Location, free_path, home, slug};
use crate::i18n::phrase;
use crate::problem::Problem;
use crate::words::folded;

const FORMAT: i64 = 1;
const ROLL: &str = "class.json";
const MOST_MB: u64 = 50;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Class {
    /// Its folder's name.
    #[serde(skip)]
    pub id: String,
    pub name: String,
    /// The pupils, as they were last dealt.
    pub teams: Vec<Vec<String>>,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    format: i64,
    #[serde(flatten)]
    content: T,
}

/// One that is missing is empty. One that is damaged is set aside, so that it is reported once and never written over.
fn read_record<T: DeserializeOwned + Default>(file: &Path) -> Result<T, Problem> {
    #[derive(Deserialize)]
    struct Version {
        format: i64,
    }
    let refuse = |message| Problem::in_file(file.display().to_string(), message);
    if !file.exists() {
        return Ok(T::default());
    }
    let bytes = read(&Location::Disk(file.into()), MOST_MB).map_err(refuse)?;
    match serde_json::from_slice::<Version>(&bytes) {
        Ok(Version { format }) if format > FORMAT => Err(refuse(phrase!("class-from-the-future"))),
        version => version.and_then(|_| serde_json::from_slice(&bytes)).map_err(|_| {
            let aside = free_path(file.parent().unwrap_or(file), &Location::Disk(file.into()).stem(), ".damaged");
            _ = rename(file, &aside);
            Problem::in_file(aside.display().to_string(), phrase!("class-damaged"))
        }),
    }
}

fn write_record(file: &Path, content: impl Serialize) -> Result<(), Problem> {
    // If this fails, so will the write, with its reason.
    _ = file.parent().map(std::fs::create_dir_all);
    write_readable(file, &serde_json::to_vec(&Versioned { format: FORMAT, content }).unwrap_or_default(), MOST_MB)
}

/// Two windows take turns, for as long as the file is held. Where there are no locks, saving goes on without.
fn wait_for_a_turn(folder: &Path) -> Option<File> {
    File::create(folder.join(".lock")).inspect(|lock| _ = lock.lock()).ok()
}

fn folder_of(id: &str) -> PathBuf {
    // An id from a save or the settings must not lead elsewhere.
    home().join("classes").join(id.replace(['/', '\\', '.', ':'], "-"))
}

impl Class {
    /// By name, with what was wrong in their files.
    pub fn all() -> (Vec<Class>, Vec<Problem>) {
        let (mut classes, mut problems) = (Vec::new(), Vec::new());
        for id in Location::Disk(home().join("classes"))
            .children()
            .iter()
            .filter(|folder| !folder.is_file())
            .map(Location::file_name)
        {
            let class: Class =
                read_record(&folder_of(&id).join(ROLL)).map_err(|problem| problems.push(problem)).unwrap_or_default();
            classes.push(Class {
                name: if class.name.is_empty() { id.clone() } else { class.name },
                id,
                teams: class.teams,
            });
        }
        classes.sort_by_cached_key(|class| folded(&class.name));
        (classes, problems)
    }

    /// Whether there is any.
    pub fn exists() -> bool {
        Location::Disk(home().join("classes")).children().iter().any(|folder| !folder.is_file())
    }

    /// It leaves a damaged file for [`Class::all`] to report.
    pub fn find(id: &str) -> Option<Class> {
        let roll = Location::Disk(folder_of(id).join(ROLL)).read(MOST_MB << 20).ok();
        let class: Class = roll.and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default();
        (!id.is_empty() && folder_of(id).is_dir()).then(|| Class { id: id.into(), ..class })
    }

    /// The class of this name, which is made if there is none.
    pub fn named(name: &str) -> Result<Class, Problem> {
        if let Some(known) = Class::all().0.into_iter().find(|class| folded(&class.name) == folded(name)) {
            return Ok(known);
        }
        let id = Location::Disk(free_path(&home().join("classes"), &slug(name), "")).file_name();
        let class = Class { id, name: name.into(), teams: Vec::new() };
        write_record(&folder_of(&class.id).join(ROLL), &class).map(|()| class)
    }

    /// Only over the teams that this window last saw.
    pub fn change_teams(&mut self, teams: Vec<Vec<String>>) -> Result<(), Problem> {
        let file = folder_of(&self.id).join(ROLL);
        let _turn = wait_for_a_turn(&folder_of(&self.id));
        if read_record::<Class>(&file)?.teams != self.teams {
            let message = phrase!("class-changed-elsewhere");
            return Err(Problem::in_file(file.display().to_string(), message));
        }
        let changed = Class { teams, ..self.clone() };
        write_record(&file, &changed).map(|()| *self = changed)
    }

    /// With its pupils' names and all its answers.
    pub fn delete(&self) -> Result<(), Problem> {
        let folder = folder_of(&self.id);
        std::fs::remove_dir_all(&folder).map_err(|error| {
            let message = phrase!("class-cannot-delete", error);
            Problem::in_file(folder.display().to_string(), message)
        })
    }
}
