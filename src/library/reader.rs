//! Reads files for one load, and remembers how each looked, so that a watcher can tell when to load again.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::ErrorKind;
use std::path::Path;
use std::sync::Arc;

use super::Location;
use super::named_files::Listing;
use crate::document::Document;
use crate::i18n::{Phrase, phrase};
use crate::problem::Problem;
use crate::scene::Picture;
use crate::sound::Clip;

pub const MOST_TEXT_MB: u64 = 20;
/// Up to this size a text file's content is compared, since some drives keep times to the nearest two seconds.
const COMPARED_BYTES: u64 = 256 << 10;

#[derive(Default)]
pub struct Reader {
    seen: HashMap<Location, u64>,
    pub(super) listings: HashMap<Location, Listing>,
    /// It has read all that it should, unless a file has changed since.
    pub(super) is_current: bool,
    /// Decoded pictures outlive a load, with the stamp of their file.
    pub(super) pictures: HashMap<Location, (u64, Result<Arc<Picture>, Phrase>)>,
    pub(super) sounds: HashMap<Location, (u64, Result<Clip, Phrase>)>,
}

impl Reader {
    /// Notes how a file or a folder looks now, even if it is missing. Called before reading, so that no edit slips by.
    pub fn watch(&mut self, location: &Location) -> u64 {
        self.is_current = true;
        *self.seen.entry(location.clone()).or_insert_with(|| stamp(location))
    }

    pub fn is_file(&mut self, location: &Location) -> bool {
        self.watch(location);
        location.is_file()
    }

    pub fn children(&mut self, folder: &Location) -> Vec<Location> {
        self.watch(folder);
        folder.children()
    }

    pub fn text_bytes(&mut self, location: &Location) -> Result<Vec<u8>, Problem> {
        self.watch(location);
        read(location, MOST_TEXT_MB).map_err(|message| Problem::in_file(location.name(), message))
    }

    pub fn document(&mut self, location: &Location) -> Result<Document, Problem> {
        Ok(Document::parse(&location.name(), &self.text_bytes(location)?))
    }

    pub fn has_changes(&self) -> bool {
        !self.is_current || self.seen.iter().any(|(location, seen)| stamp(location) != *seen)
    }

    pub fn folders(&self) -> impl Iterator<Item = &Path> {
        let paths = self.seen.keys().filter_map(Location::on_disk);
        paths.filter_map(Path::parent).map(|folder| if folder == Path::new("") { Path::new(".") } else { folder })
    }

    /// Starts a new load.
    pub fn forget(&mut self) {
        self.pictures.retain(|location, _| self.seen.contains_key(location));
        self.sounds.retain(|location, _| self.seen.contains_key(location));
        self.seen.clear();
        self.listings.clear();
    }
}

pub fn read(location: &Location, most_mb: u64) -> Result<Vec<u8>, Phrase> {
    location.read(most_mb << 20).map_err(|error| match error.kind() {
        ErrorKind::NotFound => phrase!("file-missing"),
        ErrorKind::FileTooLarge => {
            phrase!("file-too-large", most_mb)
        }
        _ => phrase!("file-cannot-open", error),
    })
}

fn stamp(location: &Location) -> u64 {
    let mut hasher = DefaultHasher::new();
    match location.on_disk().map(Path::metadata) {
        Some(Ok(metadata)) if metadata.is_dir() => location.children().hash(&mut hasher),
        Some(Ok(metadata)) if metadata.len() <= COMPARED_BYTES && ["toml", "lua"].contains(&&*location.extension()) => {
            location.read(COMPARED_BYTES).ok().hash(&mut hasher);
        }
        Some(Ok(metadata)) => (metadata.len(), metadata.modified().ok()).hash(&mut hasher),
        _ => {}
    }
    hasher.finish()
}
