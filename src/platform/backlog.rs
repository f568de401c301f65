//! Files that could not be written when they were made. They wait in memory until the disk has space, or is back.

use std::sync::Mutex;
use std::sync::atomic::{AtomicI64, Ordering};

use super::jobs::locked;
use super::location::Location;

#[derive(Default)]
pub struct Backlog {
    files: Mutex<Vec<WaitingFile>>,
    last_try_second: AtomicI64,
}

pub struct WaitingFile {
    /// The file is written only while this folder is there, so that a stick that is out is not made anew.
    pub within: Location,
    pub file: Location,
    pub bytes: Vec<u8>,
}

impl Backlog {
    pub fn add(&self, waiting: WaitingFile) {
        locked(&self.files).push(waiting);
    }

    /// Returns true once a second at most, and only while something waits.
    pub fn is_due_a_try(&self, second: i64) -> bool {
        self.files.try_lock().is_ok_and(|files| !files.is_empty())
            && self.last_try_second.swap(second, Ordering::Relaxed) != second
    }

    pub fn write(&self) {
        let is_written = |it: &WaitingFile| it.within.is_folder() && it.file.try_put(&it.bytes).is_ok();
        locked(&self.files).retain(|waiting| !is_written(waiting));
    }
}
