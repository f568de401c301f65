//! The host's screens: events in, a scene out, and no window needed.

mod action;
mod authoring;
mod banner;
mod bar;
mod card_table;
mod correction;
mod drawing;
mod driver;
mod end_card;
mod focus;
mod importer;
mod input;
mod inspector;
mod keyboard;
mod launcher;
mod menu;
mod navigation;
mod notes;
mod offer;
mod options_form;
mod pawn_picker;
mod play;
mod pointer;
mod preferences;
mod printing;
mod question_card;
mod report;
mod rules_page;
mod scroller;
mod setup;
mod stepper;
mod teaching;
mod team_list;
mod workshop;

use std::path::PathBuf;
use std::rc::Rc;

pub use action::Action;
pub use driver::{TestStage, parse_window};
pub use input::Event;
pub use printing::{PrintOptions, print};

use crate::engine::{Start, TICKS_A_SECOND};
use crate::i18n::{Lang, Phrase, phrase};
use crate::library::{Job, Kit, Loaded, Saved, Target, ThemeSources, Watcher};
use crate::problem::Problem;
use crate::scene::{Attention, Point, STAGE, Scene};
use crate::sound::{Clip, Cue, Source};
use banner::Note;
use keyboard::Keyboard;
use launcher::Launcher;
use menu::Menu;
use offer::Offer;
use play::Play;
use preferences::Preferences;
use setup::Setup;
use workshop::Workshop;

/// What only the window can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    ToggleFullScreen,
    /// With the clip, if it is a game's own file.
    Sound(Cue, Option<Clip>),
    Hush,
    /// The answer comes as [`Event::Paste`].
    Paste,
    /// A file or a folder, in the system's own program.
    Show(PathBuf),
    /// The answer comes as [`Event::File`].
    ChooseFile {
        kind: &'static str,
        extensions: &'static [&'static str],
    },
}

/// How the app begins.
#[derive(Clone, Default)]
pub struct Launch {
    /// As `--players` takes them. With players there is no set-up screen.
    pub players: Option<String>,
    pub set: Vec<(String, String)>,
    pub start: Start,
    /// Over the settings' own, like `theme`.
    pub lang: Option<Lang>,
    pub theme: Option<String>,
    pub themes: ThemeSources,
    /// It watches files, and uses the user's settings and saves. Tests and pictures do neither.
    pub is_live: bool,
}

enum Screen {
    Launcher(Box<Launcher>),
    /// The files are being read, or have been broken from the start.
    Waiting,
    Offer(Box<Offer>),
    Setup(Box<Setup>),
    Play(Box<Play>),
    Workshop(Box<Workshop>),
    Report(Box<report::Report>),
}

pub struct App {
    launch: Launch,
    preferences: Preferences,
    /// The last sound one. A match may still be playing with an older one.
    kit: Option<Kit>,
    kits: Option<Watcher<Loaded>>,
    /// What `kits` loads.
    target: Option<Target>,
    screen: Screen,
    /// It hides the screen while it is open.
    importer: Option<Box<importer::Importer>>,
    menu: Option<Menu>,
    /// It stays open from one match to the next.
    inspector: Option<inspector::Inspector>,
    jobs: Vec<Job<Result<authoring::Done, Problem>>>,
    /// As many as the workshop was reckoning with, for the set-up screen that follows it.
    teams: Option<usize>,
    /// The save that the launcher has asked for, while its files load.
    to_resume: Option<PathBuf>,
    /// A save that was not resumed. It is given up only once another match starts.
    declined: Option<Box<Saved>>,
    /// The card that is being asked by ear.
    last_said: Option<usize>,
    /// In the files as they now are.
    problems: Vec<Problem>,
    /// Of the last thing tried.
    failure: Option<Problem>,
    /// Each stays on the banner until it is dismissed.
    notes: Vec<Note>,
    notes_dismissed: usize,
    size: Point,
    attention: Attention,
    pointer: pointer::Pointer,
    keyboard: Keyboard,
    /// None when it must be drawn again.
    scene: Option<Rc<Scene<Action>>>,
    /// Seconds since the app began.
    clock: f64,
    pub requests: Vec<Request>,
}

impl App {
    /// It shows nothing until it is given a target or sent home.
    pub fn new(launch: Launch) -> App {
        let (preferences, problem) = Preferences::read(&launch);
        let mut app = App {
            launch,
            preferences,
            kit: None,
            kits: None,
            target: None,
            importer: None,
            jobs: Vec::new(),
            teams: None,
            screen: Screen::Waiting,
            menu: None,
            inspector: None,
            to_resume: None,
            declined: None,
            last_said: None,
            problems: Vec::new(),
            failure: None,
            notes: Vec::new(),
            notes_dismissed: 0,
            size: STAGE,
            attention: Attention::default(),
            pointer: pointer::Pointer::default(),
            keyboard: Keyboard::default(),
            scene: None,
            clock: 0.0,
            requests: Vec::new(),
        };
        problem.iter().for_each(|problem| app.note_problem(problem));
        app
    }

    pub fn resize(&mut self, size: Point) {
        if size != self.size {
            (self.size, self.scene) = (size, None);
        }
    }

    /// Takes in whatever has changed on disk.
    pub fn poll(&mut self) {
        if let Some(loaded) = self.kits.as_ref().and_then(Watcher::latest) {
            self.take(loaded);
        }
        self.poll_jobs();
        let has_news = match &mut self.screen {
            Screen::Launcher(launcher) => launcher.poll(),
            Screen::Workshop(workshop) => workshop.poll(),
            _ => false,
        };
        self.follow_the_workshop();
        if self.preferences.poll() || has_news {
            self.scene = None;
        }
    }

    /// The window is closing: a text still being typed is not lost, nor are the teams' names.
    pub fn close(&mut self) {
        self.leave_field(|_| false);
        self.remember_the_teams();
    }

    pub fn set_speaker_missing(&mut self, is_missing: bool) {
        if std::mem::replace(&mut self.preferences.is_speaker_missing, is_missing) != is_missing {
            self.scene = None;
        }
    }

    /// Lets real time pass.
    pub fn advance(&mut self, seconds: f64) {
        // The nudge keeps a sum of tenths from falling just short of a tick.
        let whole_ticks = |clock: f64| (clock * TICKS_A_SECOND as f64 + 1e-6) as u64;
        let mut ticks = whole_ticks(self.clock + seconds) - whole_ticks(self.clock);
        self.clock += seconds;
        while let (Screen::Play(play), None, None, 1..) = (&mut self.screen, &self.menu, &self.importer, ticks) {
            if play.advance(ticks, self.launch.is_live) || self.scene.as_ref().is_some_and(|scene| scene.animated) {
                self.scene = None;
            }
            let overdue = play.ticks_past_restart();
            self.pass_on();
            let Some(overdue) = overdue.filter(|_| self.failure.is_none()) else { break };
            ticks = overdue.min(ticks - 1);
            self.act(Action::Restart);
        }
    }

    /// After a panic, which may have left anything half done.
    pub fn start_afresh(&mut self, notice: Phrase) {
        *self = App::new(self.launch.clone());
        self.go_home();
        self.note(notice);
    }

    /// Sends what the match has just done to its save and to the loudspeaker.
    fn pass_on(&mut self) {
        self.say_a_new_card();
        let Screen::Play(play) = &mut self.screen else { return };
        let (failure, cues) = (play.save(), play.played.take_cues());
        failure.iter().for_each(|problem| self.note_once(problem.with_its_file()));
        for cue in if self.preferences.settings.sound { cues } else { Vec::new() } {
            let Source::File(name) = &cue.source else {
                self.requests.push(Request::Sound(cue, None));
                continue;
            };
            match self.kit.as_ref().and_then(|kit| kit.sounds.get(name)).cloned() {
                Some(clip) => self.requests.push(Request::Sound(cue, Some(clip))),
                None => self.note_once(phrase!("play-sound-missing", name)),
            }
        }
    }
}

#[cfg(test)]
mod tests;
