//! Finds and decodes the picture files that a board names and that a game holds.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::named_files::FileKind;
use super::photo_cache::{self, CachedPhoto};
use super::reader::Reader;
use crate::board::Board;
use crate::document::Document;
use crate::i18n::{Phrase, phrase};
use crate::platform::Location;
use crate::problem::closest;
use crate::scene::{Art, Picture, Pictures};
use crate::words::{drawing_names, is_built_in};

pub const EXTENSIONS: [&str; 6] = ["png", "jpg", "jpeg", "jfif", "webp", "svg"];
/// These pictures cannot be read. One that is dropped on a card is told what to do, rather than taken for a list.
const OTHER_EXTENSIONS: [&str; 7] = ["heic", "heif", "avif", "gif", "bmp", "tif", "tiff"];
pub const MOST_PICTURE_MB: u64 = 60;
/// Photos arrive on screen about this often.
const TIME_FOR_PHOTOS: Duration = Duration::from_millis(500);

/// Goes by the file's name, whether or not it can be read.
pub fn is_a_picture(file: &Location) -> bool {
    let extension = file.extension();
    EXTENSIONS.contains(&&*extension) || OTHER_EXTENSIONS.contains(&&*extension)
}

fn decode_or_read_cached(file: &Location, count: usize, cache: Option<&Location>) -> Result<Picture, Phrase> {
    let cached = cache.and_then(|cache| CachedPhoto::of(file, count, cache));
    let decode = move |file: &Location| Picture::decode_among(&file.read(MOST_PICTURE_MB)?, count);
    let Some((cached, cache)) = cached.zip(cache) else { return decode(file) };
    let read = || {
        let file = file.clone();
        cached.read(move || decode(&file).ok())
    };
    if let Some(picture) = read() {
        return Ok(picture);
    }
    let picture = decode(file)?;
    cached.write(&picture);
    photo_cache::trim(cache);
    // The first opening shows the very pixels of the next, and holds as few.
    Ok(read().unwrap_or(picture))
}

fn not_in_the_library(name: &str) -> Phrase {
    let names: Vec<String> = drawing_names().map(|(name, _)| name).collect();
    let remedy = closest(name, &names)
        .map_or(phrase!("picture-look-in-the-workshop"), |likely| phrase!("suggest-likely", likely));
    phrase!("picture-not-in-the-library", name) + remedy
}

/// A grey rectangle stands in until the photo is there.
fn stand_in() -> Arc<Picture> {
    let grey = image::RgbaImage::from_pixel(4, 3, image::Rgba([24, 24, 24, 48]));
    Arc::new(Picture::known_as(0, Art::Raster(grey.into())))
}

impl Reader {
    /// Decodes on every core, and only what has changed since the last load.
    pub fn decode(&mut self, files: &[Location]) -> Vec<Result<Arc<Picture>, Phrase>> {
        self.decode_within(files, None)
    }

    fn decode_within(&mut self, files: &[Location], time: Option<Duration>) -> Vec<Result<Arc<Picture>, Phrase>> {
        let mut stamps: HashMap<Location, u64> = files.iter().map(|file| (file.clone(), self.watch(file))).collect();
        let count = stamps.len();
        stamps.retain(|file, stamp| self.pictures.get(file).is_none_or(|(decoded, _)| decoded != stamp));
        let cache = self.platform.cache.as_ref();
        let can_wait = |(file, _): &(Location, u64)| {
            let cached = time.and(cache).and_then(|cache| CachedPhoto::of(file, count, cache));
            cached.is_some_and(|cached| !cached.exists())
        };
        let (slow, quick): (Vec<_>, Vec<_>) = stamps.into_iter().partition(can_wait);
        let decode = |(file, stamp): &(Location, u64)| {
            (file.clone(), (*stamp, decode_or_read_cached(file, count, cache).map(Arc::new)))
        };
        self.pictures.par_extend(quick.par_iter().map(decode));
        let began = Instant::now();
        // One core is left to the window.
        for batch in slow.chunks(rayon::current_num_threads().max(2) - 1) {
            if time.is_some_and(|time| began.elapsed() >= time) {
                self.has_photos_to_come = true;
                break;
            }
            self.pictures.par_extend(batch.par_iter().map(decode));
        }
        let decoded = |file| self.pictures.get(file).map_or_else(|| Ok(stand_in()), |(_, decoded)| decoded.clone());
        files.iter().map(decoded).collect()
    }

    /// Also returns the pictures' files. Problems are reported to the board's document.
    pub fn board_pictures(
        &mut self,
        board: &Board,
        document: &Document,
        folder: &Location,
    ) -> (Pictures, Vec<Location>) {
        let mut named = Vec::new();
        let mut files = Vec::new();
        for (at, name) in board.pictures.iter().filter(|(_, name)| !is_built_in(name)) {
            match self.find_file(FileKind::Picture, name, folder) {
                Ok(file) => {
                    named.push((*at, name));
                    files.push(file);
                }
                Err(_) if name.starts_with('@') && !name.contains('.') => {
                    document.report(*at, not_in_the_library(name))
                }
                Err(message) => document.report(*at, message),
            }
        }
        let mut pictures = Pictures::new();
        let time = self.time_for_photos;
        self.time_for_photos = time.and(Some(TIME_FOR_PHOTOS));
        for ((at, name), decoded) in named.into_iter().zip(self.decode_within(&files, time)) {
            match decoded {
                Ok(picture) => _ = pictures.insert(name.clone(), picture),
                Err(cause) => document.report(at, phrase!("picture-unreadable", name) + cause),
            }
        }
        (pictures, files)
    }
}
