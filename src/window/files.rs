//! Files that come from outside: dropped on the window, or chosen in the system's dialog.

use std::path::PathBuf;

use std::time::{Duration, Instant};

use macroquad::miniquad::window;

use crate::app::{App, Event};
use crate::lang::phrase;
use crate::library::Job;

/// Where there is no dialog, it seems to be cancelled faster than anyone could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct Files {
    dialog: Job<(Option<PathBuf>, Duration)>,
    /// Windows sends no event for a drop, so a new one is told by its path.
    last_dropped: Option<PathBuf>,
}

impl Files {
    /// The dialog has its own thread, so that the window stays alive behind it.
    pub fn ask(&mut self, kind: &'static str, extensions: &'static [&'static str]) {
        let choose = move || {
            let (began, capitals) = (Instant::now(), extensions.iter().map(|extension| extension.to_uppercase()));
            let extensions: Vec<String> =
                extensions.iter().map(|extension| extension.to_string()).chain(capitals).collect();
            (rfd::FileDialog::new().add_filter(kind, &extensions).pick_file(), began.elapsed())
        };
        if !self.dialog.is_running() {
            self.dialog = Job::start(choose);
        }
    }

    pub fn deliver(&mut self, app: &mut App) {
        let (dropped, has_event) = (window::dropped_file_path(0), !macroquad::input::get_dropped_files().is_empty());
        if std::mem::replace(&mut self.last_dropped, dropped.clone()) != dropped || has_event {
            dropped.into_iter().for_each(|file| app.handle(Event::File(file)));
        }
        match self.dialog.finished() {
            Some((Some(file), _)) => app.handle(Event::File(file)),
            Some((None, waited)) if waited > QUICKEST_CANCEL => {}
            Some(_) => app.note(phrase!(
                "Cet ordinateur n’a pas de fenêtre pour choisir un fichier. Déposez le fichier ici, ou installez zenity.",
                "This computer has no dialog for choosing a file. Drop the file here, or install zenity."
            )),
            None => {}
        }
    }
}
