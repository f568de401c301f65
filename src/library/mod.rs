//! Finding, loading, checking and watching games, boards and themes, whether bundled or on disk.

mod catalogue;
mod kit;
mod location;
mod pictures;
mod reader;
mod simulation;
mod target;
mod trial;
mod watcher;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

pub use catalogue::{BoardEntry, GameEntry, ThemeEntry, boards, games, themes};
pub use kit::{Kit, Loaded, base_theme};
pub use location::Location;
pub use reader::Reader;
pub use simulation::{Simulation, Tally};
pub use target::{BoardFile, Target};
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
    std::env::var_os("MARELLE_HOME").filter(|path| !path.is_empty()).map(PathBuf::from).unwrap_or_else(|| {
        let user = directories::UserDirs::new();
        user.as_ref().map_or(Path::new("."), |user| user.document_dir().unwrap_or(user.home_dir())).join("Marelle")
    })
}

/// The file is either whole or as it was.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    let mut file = atomic_write_file::AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}
