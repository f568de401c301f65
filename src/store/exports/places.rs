//! Where a class's exports go.

use crate::people::PupilId;
use crate::platform::{Location, Platform, slug};
use crate::store::classes::Class;

pub fn reports_folder(platform: &Platform) -> Location {
    platform.home.join("reports")
}

/// The name ends with the pupil's id, by which the sheet is found when they are erased.
pub fn pupils_sheet_file(id: PupilId, name: &str, platform: &Platform) -> Location {
    reports_folder(platform).join("pupils").join(&format!("{}-{id}.pdf", slug(name)))
}

pub fn sheets_of(id: PupilId, platform: &Platform) -> Vec<Location> {
    let sheets = reports_folder(platform).join("pupils").children();
    sheets.into_iter().filter(|file| file.file_name().contains(&id.to_string())).collect()
}

/// The folder is hidden, so that it is not among the teacher's own boards.
pub fn revisit_folder(class: &Class, platform: &Platform) -> Location {
    platform.home.join(".revisit").join(&slug(&class.id))
}
