//! Finding, loading, checking and watching games, boards and themes, whether bundled or on disk.

mod catalogue;
mod game_files;
mod kit;
mod lineup;
mod location;
mod pawns;
mod pictures;
mod reader;
mod saves;
mod settings;
mod simulation;
mod target;
mod themes;
mod trial;
mod watcher;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

pub use catalogue::{BoardEntry, Catalogue, GameEntry, boards, games};
pub use kit::{Kit, Loaded};
pub use lineup::Lineup;
pub use location::Location;
pub use pawns::{import_pawn, is_own_pawn};
pub use pictures::EXTENSIONS as PICTURE_EXTENSIONS;
pub use reader::Reader;
pub use saves::{Recorder, Saved, SavedTerms, Slot};
pub use settings::Settings;
pub use simulation::{Simulation, Tally};
pub use target::{BoardFile, Target};
pub use themes::{ThemeEntry, ThemeSources, base_theme};
pub use trial::try_out;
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

/// The one visible folder that holds the user's own files.
pub fn home() -> PathBuf {
    if cfg!(test) {
        // Unit tests must never touch the real one.
        return std::env::temp_dir().join(format!("marelle-tests-{}", std::process::id()));
    }
    std::env::var_os("MARELLE_HOME").filter(|path| !path.is_empty()).map(PathBuf::from).unwrap_or_else(|| {
        let user = directories::UserDirs::new();
        user.as_ref().map_or(Path::new("."), |user| user.document_dir().unwrap_or(user.home_dir())).join("Marelle")
    })
}

fn own(folder: &str) -> Location {
    Location::Disk(home().join(folder))
}

/// Writes a file at this path in the user's folder, which is made if need be.
fn write_at_home(name: &str, bytes: &[u8]) -> std::io::Result<()> {
    let path = home().join(name);
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    write_atomically(&path, bytes)
}

/// The file is either whole or as it was.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    let mut file = atomic_write_file::AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}
