//! Where a ledger's files are, and the two ways to write one whole.

use super::line::Line;
use crate::people::Id;
use crate::platform::Location;
use crate::problem::Problem;
use crate::store::lines;

pub fn folder_in(class_folder: &Location) -> Location {
    class_folder.join("answers")
}

pub fn all_in(class_folder: &Location) -> Vec<Location> {
    lines::files_in(&folder_in(class_folder))
}

/// Adds a file, whose name starts with `label`. It is there only once, however often the same lines are added.
pub fn add(class_folder: &Location, label: &str, new_lines: &[Line]) -> Result<(), Problem> {
    let bytes = lines::file_of(new_lines);
    let name = format!("{label}-{}", Id::of_bytes(&bytes));
    let is_free = |file: &Location| !file.exists() || file.holds(&bytes);
    let file = folder_in(class_folder).first_name(&name, &format!(".{}", lines::EXTENSION), is_free);
    file.check_size(&bytes, lines::MOST_MB)?;
    file.put(&bytes)
}

/// Only erasing rewrites a ledger. A damaged line goes too, since it may hold a name. A newer file is left alone.
pub fn rewrite(class_folder: &Location, change: impl Fn(Line) -> Option<Line>) -> Result<(), Problem> {
    for file in all_in(class_folder) {
        let mut before: Vec<Line> = Vec::new();
        let damage = match lines::read(&file, |line| before.push(line)) {
            Ok(damage) => damage,
            Err(problem) if problem == lines::too_new(&file) => continue,
            Err(problem) => return Err(problem),
        };
        let after: Vec<Line> = before.iter().cloned().filter_map(&change).collect();
        if after != before || damage.is_some() {
            file.write(&lines::file_of(&after))?;
        }
    }
    Ok(())
}
