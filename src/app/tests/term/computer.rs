//! A computer in memory, whose clock is set by hand and whose disk can be full.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicI64, Ordering::Relaxed};

use chrono::{DateTime, NaiveDate, Utc};

use crate::app::App;
use crate::app::tests::app_on;
use crate::content::Target;
use crate::platform::{Clock, Entry, Location, LogFile, Platform, Storage};

pub const WORDS: [&str; 5] = ["le tour", "la tour", "le chien", "la vache", "le cheval"];
const GAME: &str = "local game = { moves = {} }
function game.setup() return { closed = 0 } end
function game.moves.ask(_, arg) quiz.ask(arg // 10, arg % 10, 'marked') end
function game.moves.marked(state) state.closed = state.closed + 1 end
function game.view() end
return game";

pub struct HandClock(pub AtomicI64);

impl HandClock {
    pub fn pass_minutes(&self, minutes: i64) {
        self.0.fetch_add(minutes * 60_000, Relaxed);
    }
}

impl Clock for HandClock {
    fn now(&self) -> DateTime<Utc> {
        DateTime::from_timestamp_millis(self.0.load(Relaxed)).unwrap()
    }

    fn local_date(&self, time: DateTime<Utc>) -> NaiveDate {
        time.date_naive()
    }
}

struct SmallDisk {
    files: Location,
    is_full: Arc<AtomicBool>,
}

struct SmallLog(Box<dyn LogFile>, Arc<AtomicBool>);

impl Storage for SmallDisk {
    fn entry(&self, path: &Path) -> Option<Entry> {
        self.files.at(path).entry()
    }

    fn names_in(&self, folder: &Path) -> Vec<String> {
        self.files.at(folder).all_children().iter().map(Location::file_name).collect()
    }

    fn read(&self, file: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
        self.files.at(file).bytes(most_bytes)
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        if self.is_full.load(Relaxed) { Err(ErrorKind::StorageFull.into()) } else { self.files.at(file).try_put(bytes) }
    }

    fn make_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.files.at(from).rename(&self.files.at(to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.files.at(path).remove()
    }

    fn open_log(&self, file: &Path, is_new: bool) -> io::Result<Box<dyn LogFile>> {
        Ok(Box::new(SmallLog(self.files.at(file).open_log(is_new)?, self.is_full.clone())))
    }
}

impl LogFile for SmallLog {
    /// A full disk takes the start of a line.
    fn write_at(&mut self, offset: u64, bytes: &[u8]) -> io::Result<()> {
        if !self.1.load(Relaxed) {
            return self.0.write_at(offset, bytes);
        }
        self.0.write_at(offset, &bytes[..bytes.len().min(1)])?;
        Err(ErrorKind::StorageFull.into())
    }

    fn sync(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn read_start(&mut self, length: u64) -> io::Result<Vec<u8>> {
        self.0.read_start(length)
    }
}

pub struct Computer {
    pub platform: Platform,
    pub is_full: Arc<AtomicBool>,
}

impl Computer {
    /// It has the boards `lesson` and `other`.
    pub fn new(clock: Arc<HandClock>) -> Computer {
        let is_full = Arc::new(AtomicBool::new(false));
        let home =
            Location::new(Arc::new(SmallDisk { files: Location::in_memory("home"), is_full: is_full.clone() }), "home");
        let cards: String = WORDS
            .iter()
            .enumerate()
            .map(|(at, word)| format!("[[cards]]\nprompt = 'p{at}'\nanswer = '{word}'\n"))
            .collect();
        let board = format!("title = 'Mots'\ngame = 'asker'\n{cards}");
        for (path, text) in [
            ("games/asker/game.toml", "api = 1\nplayers = 2"),
            ("games/asker/main.lua", GAME),
            ("boards/lesson.toml", &board),
            ("boards/other.toml", &board),
        ] {
            home.join(path).put(text.as_bytes()).unwrap();
        }
        let platform = Platform { records: home.clone(), home, clock, ..crate::testing::platform_in_memory() };
        Computer { platform, is_full }
    }

    pub fn open(&self, board: &str) -> App {
        let mut app = app_on(self.platform.clone(), None);
        app.take(Target::find(board, &self.platform).unwrap().load(&self.platform));
        app
    }
}
