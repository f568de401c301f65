//! Finding, loading and watching games, boards, themes and packs, whether bundled or the user's own.

mod board_change;
mod board_files;
mod catalogue;
mod edited_board;
mod finding;
mod game_files;
mod lineup;
mod listing;
mod loaded_game;
mod loading;
mod named_files;
mod new_game;
pub mod pack;
mod pawns;
mod photo_cache;
mod pictures;
mod reader;
mod replacing;
mod sharing;
mod steps;
mod target;
mod themes;
mod watcher;
pub mod web;

use std::sync::LazyLock;

pub use board_change::{BoardChange, write_the_steps};
pub use board_files::{read_list, read_word_list};
pub use catalogue::{BoardEntry, Catalogue, GameEntry};
pub use edited_board::{EditedBoard, write_board};
pub use game_files::read_sound;
pub use lineup::Lineup;
pub use listing::is_a_game;
pub use loaded_game::LoadedGame;
pub use loading::LoadResult;
pub use new_game::{new_game, set_up_the_editor};
pub use pawns::{import_pawn, is_own_pawn};
pub use pictures::{EXTENSIONS as PICTURE_EXTENSIONS, MOST_PICTURE_MB, is_a_picture};
pub use reader::Reader;
pub use replacing::check_replaceable;
pub use sharing::Inventory;
pub use target::{BoardFile, Target};
pub use themes::{ThemeEntry, ThemeSources};
pub use watcher::Watcher;

#[derive(serde::Deserialize)]
pub struct Defaults {
    pub game: String,
    pub board: String,
    pub theme: String,
}

pub static DEFAULTS: LazyLock<Defaults> = LazyLock::new(|| {
    toml::from_str(include_str!("../../assets/defaults.toml")).expect("the embedded defaults are valid")
});
