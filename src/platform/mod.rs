//! What differs from one place to another: storage, the clock, background work, sound and speech. A front end makes a
//! [`Platform`] and hands it in. Nothing before this module touches any of them, and nothing after it goes round it.

mod backlog;
mod bundled;
mod jobs;
mod location;
mod memory;
mod network;
mod storage;
mod writing;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use chrono::{DateTime, NaiveDate, Utc};

pub use backlog::{Backlog, WaitingFile};
pub use jobs::{Job, Queue, QueueHandler, Workers, locked};
pub use location::Location;
pub use memory::on_the_spot;
pub use network::{Listening, Network};
pub use storage::{Entry, LogFile, Storage};
pub use writing::slug;

use crate::board::Board;
use crate::i18n::{Lang, Phrase};
use crate::problem::Problem;
use crate::sound::{Clip, Cue, Take};

#[derive(Clone)]
pub struct Platform {
    /// This is the one visible folder that holds the user's own files.
    pub home: Location,
    /// Settings, saves and classes are kept here. On a desktop, it is the same folder as `home`.
    pub records: Location,
    /// The cache holds only what can be made again.
    pub cache: Option<Location>,
    pub backlog: Arc<Backlog>,
    pub clock: Arc<dyn Clock>,
    pub workers: Arc<dyn Workers>,
    /// Without a notifier, files are looked at only when the app is polled.
    pub new_notifier: Option<fn() -> Box<dyn Notifier>>,
    pub decode_sound: fn(&[u8]) -> Result<Clip, Phrase>,
    /// Speaks French. It takes a while, so call it in a job.
    pub speak: fn(&str, Pace) -> Result<Clip, Phrase>,
    pub microphone: Option<Microphone>,
    /// There is no network where no device could join.
    pub network: Option<Network>,
    pub player_folders: Vec<Location>,
    /// A web page has its cards in its board, and is megabytes smaller without the readers of word lists.
    pub read_word_list: Option<WordListReader>,
    pub lang: Lang,
}

/// Adds a list's cards to a board, and returns the list's problems. The callback takes those of the board itself.
type WordListReader = fn(&Location, &mut Board, &dyn Fn(Phrase)) -> Vec<Problem>;

#[derive(Clone, Copy)]
pub struct Microphone {
    /// Returns at once. The take then fills, or fails.
    pub listen: fn() -> Arc<Take>,
    /// Makes an MP3 file, which every browser plays.
    pub encode: fn(&[f32]) -> Result<Vec<u8>, Phrase>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    Usual,
    Slow,
}

pub trait Clock: Send + Sync {
    fn now(&self) -> DateTime<Utc>;
    /// Returns the date in the user's time zone. It decides what makes a day, in reports and in the review schedule.
    fn local_date(&self, time: DateTime<Utc>) -> NaiveDate;

    fn today(&self) -> NaiveDate {
        self.local_date(self.now())
    }
}

pub trait Notifier {
    fn watch(&mut self, folder: &Path);
    /// Returns once something in those folders has changed, or after this long.
    fn wait(&mut self, longest: Duration);
}

/// A request is for what only the front end can do. The clipboard's text and a chosen file come back as events.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    ToggleFullScreen,
    /// The clip comes along unless the cue is one of the host's effects.
    Sound(Cue, Option<Clip>),
    Hush,
    /// The room for devices is open at this link.
    Announce(String),
    /// A front end may have a home screen of its own.
    Leave,
    Paste,
    /// Opens a file or a folder in the system's own program.
    Show(Location),
    ChooseFile {
        kind: &'static str,
        extensions: &'static [&'static str],
    },
}

impl Platform {
    /// Returns the file at this path, which may be anywhere in the user's storage.
    pub fn file(&self, path: impl Into<PathBuf>) -> Location {
        self.home.at(path)
    }

    /// Records name a file from the user's folder if it is in there, since a USB stick changes its letter.
    pub fn portable(&self, location: &Location) -> Location {
        let absolute = location.absolute();
        absolute.path_from(&self.home.absolute()).map_or(absolute, |path| self.file(path))
    }

    /// Reverses [`Platform::portable`].
    pub fn recorded_file(&self, path: &Path) -> Location {
        self.file(self.home.path().join(path))
    }
}
