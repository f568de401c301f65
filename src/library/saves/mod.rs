//! Saved matches. Each match has a file of its own, in the folder of its game and board, so none overwrites another.

mod claim;
mod format;
mod log;
mod reading;
mod recorder;
mod replay;

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

pub use format::SavedTerms;
pub use reading::Saved;
pub use recorder::Recorder;

use super::home::{portable, rename};
use super::{Kit, Location, home};
use crate::engine::Data;
use crate::problem::Problem;

const EXTENSION: &str = "jsonl";
/// Of a match that was finished or given up.
const ENDED: &str = "ended.jsonl";
/// Of a file whose sound part has been copied to another.
const DAMAGED: &str = "damaged";
const MOST_ENDED: usize = 10;

/// The folder for the matches of one board in one game.
pub struct Slot(PathBuf);

impl Slot {
    pub fn of(kit: &Kit) -> Slot {
        // Two boards may have the same name.
        let tag =
            |file: &Location| format!("-{:.40}-{:08x}", file.stem(), crc32fast::hash(portable(file).name().as_bytes()));
        Slot(home().join("saves").join(kit.folder.file_name() + &kit.board_file.as_ref().map(tag).unwrap_or_default()))
    }

    /// The match to offer, or why the last one cannot be read.
    pub fn unfinished(&self) -> Option<Result<Saved, Problem>> {
        first_unfinished(newest_first([self.0.clone()]))
    }

    /// The same, among all games and boards.
    pub fn any_unfinished() -> Option<Result<Saved, Problem>> {
        first_unfinished(newest_first(entries(&home().join("saves"))))
    }

    pub fn newest(&self) -> Option<PathBuf> {
        newest_first([self.0.clone()]).into_iter().next()
    }

    /// The last match's `state.kept`.
    pub fn kept(&self) -> Data {
        let last = newest_first([self.0.clone()]).iter().find_map(|file| Saved::read(file)?.ok());
        last.map(|saved| saved.now.state.field("kept")).unwrap_or_default()
    }

    fn new_file(&self) -> PathBuf {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        self.0.join(format!("{}-{}.{EXTENSION}", now.as_micros(), std::process::id()))
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}

fn newest_first(folders: impl IntoIterator<Item = PathBuf>) -> Vec<PathBuf> {
    let is_a_save = |file: &PathBuf| file.extension().is_some_and(|extension| extension == EXTENSION) && file.is_file();
    let mut files: Vec<PathBuf> = folders.into_iter().flat_map(|folder| entries(&folder)).filter(is_a_save).collect();
    files.sort_by_cached_key(|file| Reverse((file.metadata().and_then(|data| data.modified()).ok(), file.clone())));
    files
}

fn has_ended(file: &Path) -> bool {
    file.to_string_lossy().ends_with(ENDED)
}

/// An unreadable file is never touched, and is reported until a later match has been played.
fn first_unfinished(files: Vec<PathBuf>) -> Option<Result<Saved, Problem>> {
    files.iter().enumerate().filter(|(_, file)| !has_ended(file)).find_map(|(age, file)| {
        Saved::read(file).filter(|read| read.as_ref().map_or(age == 0, |saved| saved.now.outcome.is_none()))
    })
}

/// Marks a match as over. The last few of those are kept.
fn end(file: &Path) {
    _ = rename(file, &file.with_extension(ENDED));
    let ended = newest_first(file.parent().map(Path::to_path_buf)).into_iter().filter(|file| has_ended(file));
    ended.skip(MOST_ENDED).for_each(|old| _ = std::fs::remove_file(old));
}
