//! The settings, saves and answers in memory, and what the page has to keep of them from visit to visit.

use std::collections::BTreeMap;

use crate::platform::{Entry, Location};

#[derive(Default)]
pub struct Records {
    /// The page last had these files.
    kept: BTreeMap<String, Entry>,
}

impl Records {
    pub fn restore(&mut self, folder: &Location, files: BTreeMap<String, String>) {
        _ = folder.remove();
        for (path, text) in files {
            _ = folder.join(&path).put(text.as_bytes());
        }
        self.changes(folder);
    }

    /// Takes in the answers that another tab has given. A file of answers only grows, so the longer copy is the later.
    pub fn catch_up(&mut self, folder: &Location, files: BTreeMap<String, String>) {
        for (path, text) in files.into_iter().filter(|(path, _)| path.contains("/answers/")) {
            let file = folder.join(&path);
            if file.size() < Some(text.len() as u64) && file.put(text.as_bytes()).is_ok() {
                self.kept.extend(file.entry().map(|entry| (path, entry)));
            }
        }
    }

    /// Returns each changed file's text by its path, or None for a file that has gone. A browser has little space, so
    /// only a game's last two matches stay.
    pub fn changes(&mut self, folder: &Location) -> BTreeMap<String, Option<String>> {
        let mut now = BTreeMap::new();
        let mut folders = vec![folder.clone()];
        while let Some(next) = folders.pop() {
            let (mut files, below): (Vec<_>, Vec<_>) = next.children().into_iter().partition(Location::is_file);
            folders.extend(below);
            if next.parent().is_some_and(|above| above.file_name() == "saves") {
                for old in files.drain(..files.len().saturating_sub(2)) {
                    _ = old.remove();
                }
            }
            now.extend(files.iter().filter_map(|file| file.path_from(folder).zip(file.entry())));
        }
        let gone = self.kept.keys().filter(|path| !now.contains_key(*path)).map(|path| (path.clone(), None));
        let changed = now.iter().filter(|(path, entry)| self.kept.get(*path) != Some(entry));
        let text_of = |path: &str| String::from_utf8(folder.join(path).bytes(u64::MAX).ok()?).ok();
        let changes = gone.chain(changed.map(|(path, _)| (path.clone(), text_of(path)))).collect();
        self.kept = now;
        changes
    }
}
