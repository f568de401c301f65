//! The games and boards that can be named without a path: the user's own, and the bundled ones.

use std::collections::BTreeSet;

use super::reader::Reader;
use crate::platform::Location;

pub fn is_a_game(folder: &Location) -> bool {
    folder.join("game.toml").is_file() || folder.join("main.lua").is_file()
}

impl Reader {
    /// The user's, then those bundled ones that none of theirs replaces.
    pub fn games(&mut self) -> Vec<Location> {
        let mut ids = BTreeSet::new();
        let places = [self.platform.home.join("games"), Location::bundled("games")];
        let mut folders = places.map(|place| self.children(&place)).concat();
        folders.retain(|folder| {
            self.watch(folder);
            is_a_game(folder) && ids.insert(folder.file_name())
        });
        folders
    }

    /// A board with pictures usually has a folder of its own, so those one level down count too.
    pub fn boards(&mut self) -> Vec<Location> {
        let mut folders = vec![self.platform.home.join("boards")];
        folders.extend(self.games().iter().map(|game| game.join("boards")));
        let mut files = Vec::new();
        for folder in folders {
            for entry in self.children(&folder) {
                files.extend(if entry.is_file() { vec![entry] } else { self.children(&entry) });
            }
        }
        files.retain(Location::is_toml);

        // A copy of a game comes with its model's boards, which count only once they are changed.
        let models: Vec<Location> = files.iter().filter(|file| file.is_bundled()).cloned().collect();
        let own_games = self.platform.home.join("games");
        files.retain(|file| {
            let is_its_model = |model: &Location| {
                model.file_name() == file.file_name() && model.bytes(u64::MAX).is_ok_and(|bytes| file.holds(&bytes))
            };
            let is_a_mere_copy = file.path_from(&own_games).is_some() && models.iter().any(is_its_model);
            if is_a_mere_copy {
                self.watch(file);
            }
            !is_a_mere_copy
        });
        files
    }
}
