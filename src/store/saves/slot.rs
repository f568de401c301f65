//! The folder for the matches of one board in one game, and the match to offer from it.

use super::files::{has_ended, newest_first};
use super::reading::Saved;
use crate::content::LoadedGame;
use crate::engine::Data;
use crate::platform::{Location, Platform};
use crate::problem::Problem;
use crate::store::classes::Class;

pub struct Slot<'a> {
    pub(super) folders: Vec<Location>,
    platform: &'a Platform,
}

impl Slot<'_> {
    pub fn of<'a>(game: &LoadedGame, platform: &'a Platform) -> Slot<'a> {
        Slot { folders: vec![Slot::folder(game, platform)], platform }
    }

    pub fn all(platform: &Platform) -> Slot<'_> {
        Slot { folders: platform.records.join("saves").all_children(), platform }
    }

    pub(super) fn folder(game: &LoadedGame, platform: &Platform) -> Location {
        let mut name = game.folder.file_name();
        if let Some(board) = &game.board_file {
            // Two boards may have the same name.
            let tag = crc32fast::hash(platform.portable(board).name().as_bytes());
            name += &format!("-{:.40}-{tag:08x}", board.stem());
        }
        platform.records.join("saves").join(&name)
    }

    /// Returns the match to offer. An unreadable file is never touched, and is reported until a later match has been
    /// played.
    pub fn unfinished(&self) -> Option<Result<Saved, Problem>> {
        self.unfinished_among(|_| true)
    }

    /// Another class's match is passed over. One that had no class, or whose class has gone, is anybody's.
    pub fn unfinished_for(&self, class: Option<&str>) -> Option<Result<Saved, Problem>> {
        let classes = Class::ids(self.platform);
        let is_anothers = |own: String| class.is_some_and(|class| class != own) && classes.contains(&own);
        self.unfinished_among(|file| !Saved::class_in(file).is_some_and(is_anothers))
    }

    /// Returns the ids of the classes that have left a match unfinished.
    pub fn paused_classes(&self) -> Vec<String> {
        newest_first(&self.folders).iter().filter(|file| !has_ended(file)).filter_map(Saved::class_in).collect()
    }

    fn unfinished_among(&self, counts: impl Fn(&Location) -> bool) -> Option<Result<Saved, Problem>> {
        let files = newest_first(&self.folders);
        for (age, file) in files.iter().enumerate().filter(|(_, file)| !has_ended(file) && counts(file)) {
            match Saved::read(file, self.platform) {
                Some(Ok(saved)) if saved.now.outcome.is_none() => return Some(Ok(saved)),
                Some(Err(problem)) if age == 0 => return Some(Err(problem)),
                _ => {}
            }
        }
        None
    }

    pub fn newest(&self) -> Option<Location> {
        newest_first(&self.folders).into_iter().next()
    }

    /// Returns the last match's `state.kept`, if there was a last match.
    pub fn kept(&self) -> Option<Data> {
        let last = newest_first(&self.folders).iter().find_map(|file| Saved::read(file, self.platform)?.ok());
        last.map(|saved| saved.now.state.field("kept"))
    }
}
