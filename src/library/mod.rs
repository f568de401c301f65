//! Finding, loading, checking and watching games, boards and themes, whether bundled or on disk.

mod board_files;
mod catalogue;
mod classes;
mod crash;
mod forecast;
mod game_files;
mod home;
mod job;
mod kit;
mod lineup;
mod location;
mod named_files;
mod new_game;
pub mod pack;
mod pawns;
mod pictures;
mod reader;
mod recorded_test;
mod referee;
mod saves;
mod settings;
mod simulation;
mod target;
mod themes;
mod trial;
mod watcher;

use std::sync::LazyLock;

pub use board_files::{BoardOnDisk, read_list, read_sound, write_board};
pub use catalogue::{BoardEntry, Catalogue, GameEntry, boards, games};
pub use classes::{Class, Day, Export, History, LessonWriter, MOST_PUPILS, Word, names_in};
pub use crash::{crash_notice, log_panics};
pub use forecast::Forecast;
pub use home::{free_path, home, slug, write_file};
pub use job::Job;
pub use kit::{Kit, Loaded};
pub use lineup::Lineup;
pub use location::Location;
pub use new_game::{new_game, set_up_the_editor};
pub use pawns::{import_pawn, is_own_pawn};
pub use pictures::EXTENSIONS as PICTURE_EXTENSIONS;
pub use reader::Reader;
pub use recorded_test::save_as_test;
pub use saves::{Recorder, Saved, SavedTerms, Slot};
pub use settings::Settings;
pub use simulation::{Simulation, Tally};
pub use target::{BoardFile, Target};
pub use themes::{ThemeEntry, ThemeSources, base_theme};
pub use trial::Trial;
pub use watcher::Watcher;

use home::{numbered, own, write_at_home, write_folder};

#[derive(serde::Deserialize)]
pub struct Defaults {
    pub game: String,
    pub board: String,
    pub theme: String,
}

pub static DEFAULTS: LazyLock<Defaults> = LazyLock::new(|| {
    toml::from_str(include_str!("../../assets/defaults.toml")).expect("the embedded defaults are valid")
});
