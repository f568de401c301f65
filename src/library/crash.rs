//! What a panic leaves: a log file, and words that a teacher can read.

use std::backtrace::Backtrace;
use std::io::Write;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use super::{free_path, home, write_file};
use crate::i18n::{Lang, Phrase, phrase};

static LAST_LOG: Mutex<Option<PathBuf>> = Mutex::new(None);

pub fn log_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let (version, system) = (env!("CARGO_PKG_VERSION"), std::env::consts::OS);
        let report = format!("Marelle {version} on {system}\n{panic}\n\n{}\n", Backtrace::force_capture());
        let files = [home(), std::env::temp_dir()]
            .into_iter()
            .map(|folder| free_path(&folder.join("logs"), "marelle-crash", ".log"));
        let written = files.into_iter().find(|file| write_file(file, report.as_bytes()).is_ok());
        *LAST_LOG.lock().unwrap_or_else(PoisonError::into_inner) = written;
        _ = writeln!(std::io::stderr(), "{}\n{panic}", crash_notice().get(Lang::of_system()));
    }));
}

pub fn crash_notice() -> Phrase {
    let notice = phrase!("crash-notice");
    let log = LAST_LOG.lock().unwrap_or_else(PoisonError::into_inner).as_ref().map(|file| file.display().to_string());
    log.into_iter().fold(notice, |notice, log| notice + phrase!("crash-log", log))
}
