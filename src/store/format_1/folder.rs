//! The files of format 1 in a class's folder: `class.json`, one for each month, and any copies of those.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::lesson::Lesson;
use super::torn::closed;
use crate::i18n::phrase;
use crate::platform::Location;
use crate::problem::Problem;
use crate::store::lines::{self, too_new};

pub const CLASS_FILE: &str = "class.json";
const MOST_MB: u64 = 50;
/// No class gave this many answers in one match.
const MOST_ANSWERS_A_LESSON: u64 = 200_000;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct OldClass {
    pub name: String,
    pub teams: Vec<Vec<String>>,
    pub absent: Vec<String>,
    pub absent_on: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Month {
    lessons: Vec<Lesson>,
}

#[derive(Deserialize)]
struct Version {
    format: i64,
}

#[derive(Default)]
pub struct OldFiles {
    /// The class's own file is first, and copies follow.
    pub classes: Vec<OldClass>,
    /// Each lesson is in its fullest version, by when it began and whose homework it is.
    lessons: BTreeMap<(i64, Option<String>), (Lesson, bool)>,
    whole_files: Vec<Location>,
    damaged_files: Vec<Location>,
    /// `class.json` says that the class is in today's format.
    pub is_marked: bool,
    /// These files cannot be read, or are of a newer format.
    pub problems: Vec<Problem>,
}

impl OldFiles {
    /// Fails if the class itself is of a newer format, or cannot be read.
    pub fn in_folder(folder: &Location) -> Result<OldFiles, Problem> {
        let mut old = OldFiles::default();
        let class_file = folder.join(CLASS_FILE);
        if class_file.exists() {
            old.read(&class_file)?;
        }
        for file in folder.children().iter().filter(|file| **file != class_file) {
            let was_set_aside = file.extension() == "damaged" && file.stem().starts_with(char::is_numeric);
            if file.extension() == "json" || (was_set_aside && !old.is_marked) {
                old.read(file).unwrap_or_else(|problem| old.problems.push(problem));
            }
        }
        Ok(old)
    }

    fn read(&mut self, file: &Location) -> Result<(), Problem> {
        let bytes = file.read(MOST_MB).map_err(|message| file.problem(message))?;
        let text = String::from_utf8_lossy(&bytes);
        let text = text.trim_start_matches('\u{feff}');
        let is_a_class = file.stem().starts_with("class");
        let newest = if is_a_class { lines::FORMAT } else { 1 };
        match serde_json::from_str(text) {
            Ok(Version { format }) if format > newest => return Err(too_new(file)),
            Ok(Version { format: lines::FORMAT }) => {
                self.is_marked |= file.file_name() == CLASS_FILE;
                return Ok(());
            }
            // The mark of today's format is torn, and is made again.
            Err(_) if is_a_class && lines::header().starts_with(text.as_bytes()) => return Ok(()),
            _ => {}
        }
        let was_set_aside = file.extension() == "damaged";
        let mut take = |text: &str| {
            if is_a_class {
                return serde_json::from_str(text).map(|class| self.classes.push(class)).is_ok();
            }
            serde_json::from_str(text).is_ok_and(|month| self.add_month(month, was_set_aside))
        };
        let is_whole = take(text);
        if !is_whole {
            take(&closed(text));
        }
        match (was_set_aside, is_whole) {
            (true, _) => {}
            (false, true) => self.whole_files.push(file.clone()),
            (false, false) => self.damaged_files.push(file.clone()),
        }
        Ok(())
    }

    /// Returns whether every lesson is sound. Of two equal versions, that of a file with no suffix stands.
    fn add_month(&mut self, month: Month, was_set_aside: bool) -> bool {
        let mut is_sound = true;
        for lesson in month.lessons {
            let key = (lesson.began, lesson.by.clone());
            let count = lesson.count_of_answers();
            if count > MOST_ANSWERS_A_LESSON {
                is_sound = false;
            } else if self.lessons.get(&key).is_none_or(|(known, _)| known.count_of_answers() <= count) {
                self.lessons.insert(key, (lesson, was_set_aside));
            }
        }
        is_sound
    }

    pub fn is_empty(&self) -> bool {
        self.whole_files.is_empty() && self.damaged_files.is_empty() && self.lessons.is_empty()
    }

    pub fn lessons(&self) -> impl Iterator<Item = &Lesson> {
        self.lessons.values().map(|(lesson, _)| lesson)
    }

    /// A file that was set aside may name pupils who have been erased since, and is left out.
    pub fn names_in_the_lessons(&self) -> impl Iterator<Item = &String> {
        self.lessons.values().filter(|(_, was_set_aside)| !was_set_aside).flat_map(|(lesson, _)| lesson.names())
    }

    /// Call this once all that the files hold is safely written anew. Returns a warning for each that was damaged.
    pub fn retire(&self) -> Vec<Problem> {
        for file in self.whole_files.iter().filter(|file| file.file_name() != CLASS_FILE) {
            _ = file.remove();
        }
        self.damaged_files.iter().map(set_aside).collect()
    }
}

/// Keeps a file whose readable part has been written anew, so that it is reported only once.
pub fn set_aside(file: &Location) -> Problem {
    let aside = file.parent().unwrap_or(file.clone()).free_name(&file.stem(), ".damaged");
    _ = file.rename(&aside);
    aside.problem(phrase!("class-damaged")).as_warning()
}
