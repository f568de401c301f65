//! The files inside the program. Their paths start with one of the roots below.

use std::io;
use std::path::Path;

use include_dir::{DirEntry, include_dir};

use super::storage::{Entry, Storage};

static ROOTS: &[(&str, DirEntry)] = &[
    // A web page brings its own game.
    #[cfg(feature = "desktop")]
    ("games", DirEntry::Dir(include_dir!("$CARGO_MANIFEST_DIR/games"))),
    #[cfg(feature = "desktop")]
    ("new-game", DirEntry::Dir(include_dir!("$CARGO_MANIFEST_DIR/assets/new-game"))),
    #[cfg(feature = "desktop")]
    ("steps", DirEntry::Dir(include_dir!("$CARGO_MANIFEST_DIR/assets/steps"))),
    ("homework", DirEntry::Dir(include_dir!("$CARGO_MANIFEST_DIR/assets/homework"))),
    ("revision", DirEntry::Dir(include_dir!("$CARGO_MANIFEST_DIR/assets/revision"))),
    ("themes", DirEntry::Dir(include_dir!("$CARGO_MANIFEST_DIR/themes"))),
];

pub struct Bundled;

fn find(path: &Path) -> Option<&'static DirEntry<'static>> {
    let (rest, root) = ROOTS.iter().find_map(|(name, root)| Some((path.strip_prefix(name).ok()?, root)))?;
    // The crate's own `get_entry` goes through every folder.
    rest.iter()
        .try_fold(root, |folder, name| folder.children().iter().find(|entry| entry.path().file_name() == Some(name)))
}

impl Storage for Bundled {
    fn entry(&self, path: &Path) -> Option<Entry> {
        let file = find(path)?.as_file();
        Some(file.map_or(Entry::Folder, |file| Entry::File { size: file.contents().len() as u64, modified: None }))
    }

    fn names_in(&self, folder: &Path) -> Vec<String> {
        let entries = find(folder).map(DirEntry::children).unwrap_or_default();
        entries.iter().filter_map(|entry| Some(entry.path().file_name()?.to_str()?.to_owned())).collect()
    }

    fn read(&self, file: &Path, _: u64) -> io::Result<Vec<u8>> {
        Ok(find(file).and_then(DirEntry::as_file).ok_or(io::ErrorKind::NotFound)?.contents().to_vec())
    }

    fn is_bundled(&self) -> bool {
        true
    }
}
