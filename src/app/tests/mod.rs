//! The host's own screens, with no window.

mod backups;
mod class_lists;
mod classes;
mod conjugating;
mod declared;
mod devices;
mod formats;
mod fuzz;
mod game_screens;
mod homework;
mod in_class;
mod inspector;
mod kills;
mod launcher;
mod layout;
mod lesson;
mod looks;
mod meddling;
mod nothing_lost;
mod planned;
mod pointer;
mod presenting;
mod properties;
mod question_card;
mod record;
mod remote;
mod saving;
mod sentences;
mod shelving;
mod term;
mod upgrading;
mod upright;
mod workshop;

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::screens::play;
use super::*;
use crate::analysis::replay;
use crate::content::{DEFAULTS, LoadedGame};
use crate::engine::{Data, Input, Match};
use crate::frontends::desktop::platform_at;
use crate::i18n::Lang;
use crate::people::{Name, NameOrder, PupilId};
use crate::platform::Location;
use crate::scene::{Canvas, Rect, STAGE, stage_for};
use crate::store::{Class, History, Saved, Slot};
use crate::ui::Host;

const BOARD: &str =
    "title = 'Mots'\n[[cards]]\nprompt = 'dog'\nanswer = 'le chien'\n[[cards]]\nprompt = 'cat'\nanswer = 'le chat'\n";

thread_local!(static HOME: RefCell<PathBuf> = RefCell::new("nowhere".into()));

/// That of this test's [`Home`].
fn home() -> PathBuf {
    HOME.with_borrow(Clone::clone)
}

/// With no [`Home`], a folder that is not there.
fn platform() -> Platform {
    platform_at(home())
}

/// An empty user's folder on disk. Tests take turns, since a process that one starts holds the others' locks a moment.
struct Home {
    _folder: tempfile::TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Home {
    fn new() -> Home {
        static TURN: Mutex<()> = Mutex::new(());
        let folder = tempfile::tempdir().unwrap();
        HOME.set(folder.path().join("home"));
        Home { _folder: folder, _turn: TURN.lock().unwrap_or_else(PoisonError::into_inner) }
    }

    fn add_a_game_for_two(&self) {
        self.write("games/duel/game.toml", "api = 1\nname = 'Duel'\ncards = true\nplayers = 2");
        self.write(
            "games/duel/main.lua",
            "return { setup = function() return {} end, moves = {}, view = function() end }",
        );
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = home().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, content).unwrap();
        path
    }

    /// As `marelle` does, or `marelle TARGET` with these `--players`.
    fn launch(&self, target: Option<&str>, players: Option<&str>) -> App {
        let mut app = app_on(platform(), players);
        match target {
            Some(name) => app.take(load(name)),
            None => {
                app.go_home();
                wait_for(&mut app, "Les animaux");
            }
        }
        app
    }
}

fn app_on(platform: Platform, players: Option<&str>) -> App {
    App::new(
        platform,
        &Abilities::DESKTOP,
        Overrides { lang: Some(Lang::FR), ..Overrides::default() },
        Plan { players: players.map(Into::into), ..Plan::default() },
    )
}

fn load(target: &str) -> LoadResult {
    Target::find(target, &platform()).unwrap().load(&platform())
}

fn classes() -> Vec<Class> {
    Class::all(&platform()).0
}

/// Makes a class with these teams, and picks it.
fn a_class(name: &str, teams: &[&[&str]], platform: &Platform) -> Class {
    let mut class = Class::named(name, platform).unwrap();
    let fill = |class: &mut Class| {
        let mut add = |name: &&str| class.add(Name::split(name, NameOrder::GivenFirst)).id;
        class.teams = teams.iter().map(|team| team.iter().map(&mut add).collect()).collect();
    };
    class.change(platform, fill).unwrap();
    platform.home.join("settings.toml").put(format!("class = '{}'", class.id).as_bytes()).unwrap();
    class
}

/// The first class's teams, by whole names.
fn teams() -> Vec<Vec<String>> {
    let class = classes().remove(0);
    class.teams.iter().map(|team| team.iter().map(|id| class.whole_name(*id)).collect()).collect()
}

fn history() -> History {
    classes()[0].history(&platform())
}

#[track_caller]
fn id_of(class: &Class, name: &str) -> PupilId {
    class.shown().into_iter().find(|(_, shown)| shown.whole == name).unwrap_or_else(|| panic!("no {name}")).0.id
}

/// Each pupil of a class who has answered, as `name right/wrong`.
fn pupils_tallies(class: &Class) -> Vec<String> {
    let history = class.history(&platform());
    let scores = class.shown().into_iter().map(|(pupil, name)| (name.whole, history.score_of(pupil.id)));
    scores.filter(|(_, it)| it.asked > 0).map(|(name, it)| format!("{name} {}/{}", it.right, it.wrong())).collect()
}

fn hard_words(name: &str) -> Vec<String> {
    history().hard_words_of(id_of(&classes()[0], name), 99).into_iter().map(|word| word.label).collect()
}

fn files_below(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_below(&path) } else { vec![path] }).collect()
}

/// The files of the user's folder that hold this text, in their name or their bytes.
fn files_with(text: &str) -> Vec<PathBuf> {
    let holds = |file: &PathBuf| {
        let name = file.file_name().unwrap().to_string_lossy().into_owned();
        (name + &String::from_utf8_lossy(&std::fs::read(file).unwrap())).to_lowercase().contains(&text.to_lowercase())
    };
    files_below(&home()).into_iter().filter(holds).collect()
}

fn read_save(file: &Path) -> Saved {
    Saved::read_even_in_play(&platform().file(file), &platform()).unwrap()
}

fn played(app: &App) -> &Match {
    &app.live_match().expect("not in a match").played
}

fn game(app: &App) -> &LoadedGame {
    &app.live_match().expect("not in a match").game
}

/// Another thread may be writing there just then, or on Windows still have a folder open.
fn empty_the_home() {
    let began = Instant::now();
    while home().exists() && std::fs::remove_dir_all(home()).is_err() && began.elapsed().as_secs() < 5 {
        std::thread::sleep(Duration::from_millis(10));
    }
}

fn center_of(app: &mut App, id: &str) -> Point {
    app.ui.find(|control| control.id == id).unwrap_or_else(|| panic!("no {id}")).area.unwrap().center()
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
    }
}

fn state(app: &App) -> Data {
    played(app).state().clone()
}
