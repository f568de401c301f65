//! The host's own screens, with no window.

mod classes;
mod formats;
mod fuzz;
mod inspector;
mod kills;
mod launcher;
mod nothing_lost;
mod pointer;
mod properties;
mod question_card;
mod saving;
mod workshop;

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::*;
use crate::engine::Data;
use crate::library::{DEFAULTS, Reader, Target, home};
use crate::scene::{Canvas, Rect};

const BOARD: &str =
    "title = 'Mots'\n[[cards]]\nprompt = 'dog'\nanswer = 'le chien'\n[[cards]]\nprompt = 'cat'\nanswer = 'le chat'\n";

/// An empty user's folder, which one test has at a time.
struct Home {
    _turn: MutexGuard<'static, ()>,
}

impl Home {
    fn new() -> Home {
        static TURN: Mutex<()> = Mutex::new(());
        Home { _turn: TURN.lock().unwrap_or_else(PoisonError::into_inner) }
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = home().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, content).unwrap();
        path
    }

    /// As `marelle` does, or `marelle TARGET` with these `--players`.
    fn launch(&self, target: Option<&str>, players: Option<&str>) -> App {
        let mut app = App::new(Launch {
            players: players.map(Into::into),
            lang: Some(Lang::FR),
            is_live: true,
            ..Launch::default()
        });
        match target {
            Some(name) => app.take(Reader::default().load(&Target::find(name).unwrap())),
            None => {
                app.go_home();
                wait_for(&mut app, "Les animaux");
            }
        }
        app
    }
}

impl Drop for Home {
    fn drop(&mut self) {
        empty_the_home();
    }
}

/// Another thread may be writing there just then, or on Windows still have a folder open.
fn empty_the_home() {
    let began = Instant::now();
    while home().exists() && std::fs::remove_dir_all(home()).is_err() && began.elapsed().as_secs() < 5 {
        std::thread::sleep(Duration::from_millis(10));
    }
}

fn center_of(app: &mut App, id: &str) -> Point {
    app.find(|control| control.id == id).unwrap_or_else(|| panic!("no {id}")).area.unwrap().center()
}

#[track_caller]
fn press_all(app: &mut App, controls: &[&str]) {
    for control in controls {
        app.press_named(control).unwrap();
        app.settle();
    }
}

fn tap_all(app: &mut App, ids: &str) {
    for id in ids.split(' ') {
        let spot = center_of(app, id);
        app.handle(Event::PointerPressed(spot));
        app.settle();
        app.advance(0.5);
    }
}

fn strike(app: &mut App, key: &str) {
    app.handle(Event::KeyDown { name: key.into(), repeat: false });
}

fn fill(app: &mut App, field: &str, text: &str) {
    press_all(app, &[field]);
    app.handle(Event::Text(text.into()));
    strike(app, "enter");
}

fn shows(app: &mut App, text: &str) -> bool {
    app.scene().texts().any(|shown| shown.contains(text))
}

/// For what another thread brings.
#[track_caller]
fn wait_for(app: &mut App, text: &str) {
    let began = Instant::now();
    while !shows(app, text) {
        assert!(
            began.elapsed() < Duration::from_secs(30),
            "no `{text}` in {:?}",
            app.scene().texts().collect::<Vec<_>>()
        );
        std::thread::sleep(Duration::from_millis(10));
        app.poll();
        app.pass_on();
    }
}

fn state(app: &App) -> Data {
    let Screen::Play(play) = &app.screen else { panic!("not in a match") };
    play.played.state().clone()
}
