//! Files that come from outside: dropped on the window, or chosen in the system's dialog.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::system::{self, Native};
use crate::app::{App, Event};
use crate::lang::phrase;
use crate::library::Job;

/// Where there is no dialog, it seems to be cancelled faster than anyone could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct Files {
    dialog: Job<(Option<PathBuf>, Duration)>,
}

impl Files {
    /// The dialog has its own thread, so that the window stays alive behind it.
    pub fn ask(&mut self, kind: &'static str, extensions: &'static [&'static str]) {
        let choose = move || {
            let began = Instant::now();
            (system::choose_file(kind, extensions), began.elapsed())
        };
        if !self.dialog.is_running() {
            self.dialog = Job::start(choose);
        }
    }

    pub fn deliver(&mut self, native: &Native, app: &mut App) {
        if let Some(file) = native.dropped_file() {
            app.handle(Event::File(file));
        }
        match self.dialog.finished() {
            Some((Some(file), _)) => app.handle(Event::File(file)),
            Some((None, waited)) if waited > QUICKEST_CANCEL => {}
            Some(_) if cfg!(not(target_os = "linux")) => app.note(phrase!(
                "La fenêtre pour choisir un fichier ne s’ouvre pas. Déposez le fichier ici.",
                "The dialog for choosing a file does not open. Drop the file here."
            )),
            Some(_) => app.note(phrase!(
                "Cet ordinateur n’a pas de fenêtre pour choisir un fichier. Déposez le fichier ici, ou installez zenity.",
                "This computer has no dialog for choosing a file. Drop the file here, or install zenity."
            )),
            None => {}
        }
    }
}
