//! One window at a time writes a save, and anyone may read it meanwhile.

use std::fs::{File, OpenOptions};
use std::io;
use std::path::Path;

/// Some network drives have no locks, which must not stop saving.
#[cfg(not(windows))]
pub fn open(options: &mut OpenOptions, path: &Path) -> io::Result<File> {
    let file = options.read(true).write(true).open(path)?;
    match file.try_lock() {
        Err(std::fs::TryLockError::WouldBlock) => Err(io::ErrorKind::WouldBlock.into()),
        _ => Ok(file),
    }
}

#[cfg(not(windows))]
pub fn is_held(path: &Path) -> bool {
    File::open(path).is_ok_and(|file| matches!(file.try_lock_shared(), Err(std::fs::TryLockError::WouldBlock)))
}

/// A lock would keep readers out too.
#[cfg(windows)]
pub fn open(options: &mut OpenOptions, path: &Path) -> io::Result<File> {
    const SHARE_READ_AND_DELETE: u32 = 1 | 4;
    std::os::windows::fs::OpenOptionsExt::share_mode(options.read(true).write(true), SHARE_READ_AND_DELETE).open(path)
}

#[cfg(windows)]
pub fn is_held(path: &Path) -> bool {
    const SHARING_VIOLATION: i32 = 32;
    File::options().write(true).open(path).is_err_and(|error| error.raw_os_error() == Some(SHARING_VIOLATION))
}
