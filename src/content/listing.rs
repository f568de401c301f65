//! The games and boards that can be named without a path: the user's own, and the bundled ones.

use std::collections::BTreeSet;

use super::DEFAULTS;
use super::reader::Reader;
use crate::board::{Manifest, Values};
use crate::platform::Location;

pub fn is_a_game(folder: &Location) -> bool {
    folder.join("game.toml").is_file() || folder.join("main.lua").is_file()
}

impl Reader {
    /// Returns the user's games, then the bundled ones that none of theirs replaces.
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

    pub fn boards_of(&mut self, game: &Location) -> Vec<Location> {
        self.children(&game.join("boards")).into_iter().filter(Location::is_toml).collect()
    }

    pub fn default_board(&self) -> Location {
        Location::bundled(&format!("games/{}/boards/{}.toml", DEFAULTS.game, DEFAULTS.board))
    }

    /// A board that names no game is for the default one, which says what suits a list of this length.
    pub fn options_for_a_new_board(&mut self, cards: usize) -> Values {
        let manifest = self.document(&Location::bundled(&format!("games/{}/game.toml", DEFAULTS.game)));
        manifest.map(|file| Manifest::read(&file, "").options_for_a_new_board(cards)).unwrap_or_default()
    }

    pub fn board_to_try(&mut self, game: &Location) -> Location {
        self.boards_of(game).into_iter().next().unwrap_or(self.default_board())
    }

    /// `name` is the file's name, or `GAME/NAME` where two games have a board of that name.
    pub fn board_named(&mut self, name: &str) -> Option<Location> {
        let Some((game, name)) = name.split_once(['/', '\\']) else {
            return self.boards().into_iter().find(|board| board.stem().eq_ignore_ascii_case(name));
        };
        let game = self.games().into_iter().find(|known| known.file_name().eq_ignore_ascii_case(game))?;
        self.boards_of(&game).into_iter().find(|board| board.stem().eq_ignore_ascii_case(name))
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
