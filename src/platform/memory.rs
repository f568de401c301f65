//! A platform that leaves nothing behind: files in memory, a clock that stands still, work done on the spot, no voice.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, UNIX_EPOCH};

use chrono::{DateTime, NaiveDate, Utc};

use super::jobs::locked;
use super::{Clock, Entry, Location, LogFile, Network, Platform, Storage, Workers};

impl Platform {
    /// The copy is for tests and pictures. It keeps the games, boards, themes and time zone, but no records.
    pub fn in_memory(&self) -> Platform {
        Platform {
            records: Location::in_memory("records"),
            clock: Arc::new(StoppedClock { now: self.clock.now(), zone: self.clock.clone() }),
            workers: on_the_spot(),
            cache: None,
            backlog: Arc::default(),
            new_notifier: None,
            network: self.network.and(Some(Network::FAKE)),
            microphone: None,
            speak: |_, _| Ok([].into()),
            ..self.clone()
        }
    }
}

impl Location {
    pub fn in_memory(path: &str) -> Location {
        Location::new(Arc::new(Memory::default()), path)
    }
}

pub fn on_the_spot() -> Arc<dyn Workers> {
    Arc::new(OnTheSpot)
}

struct StoppedClock {
    now: DateTime<Utc>,
    zone: Arc<dyn Clock>,
}

impl Clock for StoppedClock {
    fn now(&self) -> DateTime<Utc> {
        self.now
    }

    fn local_date(&self, time: DateTime<Utc>) -> NaiveDate {
        self.zone.local_date(time)
    }
}

struct OnTheSpot;

impl Workers for OnTheSpot {
    fn run(&self, work: Box<dyn FnOnce() + Send>) -> io::Result<()> {
        work();
        Ok(())
    }
}

/// A folder is there for as long as it holds a file.
#[derive(Default)]
struct Memory(Mutex<BTreeMap<PathBuf, File>>);

#[derive(Clone, Default)]
struct File {
    bytes: Arc<Mutex<Vec<u8>>>,
    /// The rank stands for a date: a later file has a higher one.
    rank: u64,
}

impl Storage for Memory {
    fn entry(&self, path: &Path) -> Option<Entry> {
        let files = locked(&self.0);
        let Some(file) = files.get(path) else {
            return files.keys().any(|file| file.starts_with(path)).then_some(Entry::Folder);
        };
        let size = locked(&file.bytes).len() as u64;
        Some(Entry::File { size, modified: Some(UNIX_EPOCH + Duration::from_secs(file.rank)) })
    }

    fn names_in(&self, folder: &Path) -> Vec<String> {
        let name = |file: &PathBuf| Some(file.strip_prefix(folder).ok()?.iter().next()?.to_str()?.to_owned());
        let mut names: Vec<String> = locked(&self.0).keys().filter_map(name).collect();
        names.dedup();
        names
    }

    fn read(&self, file: &Path, _: u64) -> io::Result<Vec<u8>> {
        Ok(locked(&locked(&self.0).get(file).ok_or(ErrorKind::NotFound)?.bytes).clone())
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut files = locked(&self.0);
        let rank = files.values().map(|file| file.rank + 1).max().unwrap_or(0);
        files.insert(file.into(), File { bytes: Arc::new(Mutex::new(bytes.into())), rank });
        Ok(())
    }

    fn make_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut files = locked(&self.0);
        let moved: Vec<_> = files.extract_if(.., |path, _| path.starts_with(from)).collect();
        for (path, file) in moved {
            files.insert(to.iter().chain(path.iter().skip(from.iter().count())).collect(), file);
        }
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        locked(&self.0).retain(|file, _| !file.starts_with(path));
        Ok(())
    }

    fn open_log(&self, file: &Path, is_new: bool) -> io::Result<Box<dyn LogFile>> {
        if is_new {
            self.write(file, &[])?;
        }
        Ok(Box::new(locked(&self.0).get(file).ok_or(ErrorKind::NotFound)?.clone()))
    }
}

impl LogFile for File {
    fn write_at(&mut self, offset: u64, bytes: &[u8]) -> io::Result<()> {
        let mut whole = locked(&self.bytes);
        whole.truncate(offset as usize);
        whole.extend_from_slice(bytes);
        Ok(())
    }

    fn sync(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn read_start(&mut self, length: u64) -> io::Result<Vec<u8>> {
        Ok(locked(&self.bytes).iter().copied().take(length as usize).collect())
    }
}

#[cfg(all(test, feature = "desktop"))]
mod tests {
    use super::*;

    struct TwelveHoursEast;

    impl Clock for TwelveHoursEast {
        fn now(&self) -> DateTime<Utc> {
            "2026-03-04T20:00:00Z".parse().unwrap()
        }

        fn local_date(&self, time: DateTime<Utc>) -> NaiveDate {
            (time + chrono::TimeDelta::hours(12)).date_naive()
        }
    }

    #[test]
    fn a_platform_in_memory_keeps_the_time_zone() {
        let platform = Platform { clock: Arc::new(TwelveHoursEast), ..crate::testing::platform_in_memory() };
        assert_eq!(platform.in_memory().clock.today().to_string(), "2026-03-05");
    }
}
