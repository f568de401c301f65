//! The host's screens: events in, a scene out, and no window needed.

mod action;
mod authoring;
mod banner;
mod bar;
mod card_table;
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
use std::sync::Arc;

use resvg::tiny_skia::Transform;

pub use action::Action;
pub use driver::{TestStage, parse_window};
pub use input::Event;
pub use printing::{PrintOptions, print};

use crate::engine::{Start, TICKS_A_SECOND};
use crate::export::TOO_HEAVY;
use crate::lang::{Lang, Phrase, phrase};
use crate::library::{Job, Kit, Loaded, Saved, Target, ThemeSources, Watcher};
use crate::problem::Problem;
use crate::scene::{Attention, Canvas, Look, Point, STAGE, Scene};
use crate::sound::{Clip, Cue, Source};
use banner::{Banner, Note};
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

    /// The window is closing: a text still being typed is not lost.
    pub fn close(&mut self) {
        self.leave_field(|_| false);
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

    /// Whether that scene is still the one to show.
    pub fn is_still(&self, shown: Option<&Rc<Scene<Action>>>) -> bool {
        self.scene.as_ref().zip(shown).is_some_and(|(own, shown)| Rc::ptr_eq(own, shown) && !own.animated)
    }

    /// After a panic, which may have left anything half done.
    pub fn start_afresh(&mut self, notice: Phrase) {
        *self = App::new(self.launch.clone());
        self.go_home();
        self.note(notice);
    }

    /// The same `Rc` as last time when nothing has changed.
    pub fn scene(&mut self) -> Rc<Scene<Action>> {
        if let Some(scene) = &self.scene {
            return scene.clone();
        }
        let mut scene = self.draw();
        // A view that fails only under the pointer loses its controls, and so would seem mended at once.
        if let (Screen::Play(play), Some(_)) =
            (&self.screen, self.attention.hovered.as_ref().or(self.attention.focused.as_ref()))
        {
            self.failure = self.failure.take().or(play.fault().filter(|_| play.played.fault().is_none()).cloned());
        }
        if self.follow(&scene) {
            scene = self.draw();
        }
        self.scene.insert(Rc::new(scene)).clone()
    }

    /// The last scene took too long to paint. Returns the problem, if that was a match's doing.
    pub fn drop_the_heavy_view(&mut self) -> Option<Problem> {
        self.scene = None;
        match &mut self.screen {
            Screen::Play(play) => Some(play.drop_the_view()),
            Screen::Offer(_) | Screen::Workshop(_) => {
                self.go_home();
                self.note(TOO_HEAVY.into());
                None
            }
            _ => None,
        }
    }

    /// What the banner shows.
    pub fn errors(&self) -> Vec<&Problem> {
        let in_play = if let Screen::Play(play) = &self.screen { play.fault() } else { None };
        let in_play = in_play.filter(|fault| self.failure.as_ref() != Some(fault));
        self.problems.iter().chain(&self.failure).chain(in_play).chain(self.preferences.theme_problems()).collect()
    }

    pub fn note(&mut self, text: Phrase) {
        self.add_note(Note { text, is_good_news: false }, self.notes_dismissed);
    }

    fn good_news(&mut self, text: Phrase) {
        self.add_note(Note { text, is_good_news: true }, self.notes_dismissed);
    }

    /// For a trouble that comes back at every move.
    fn note_once(&mut self, text: Phrase) {
        self.add_note(Note { text, is_good_news: false }, 0);
    }

    /// Unless it is already among the notes from that one on.
    fn add_note(&mut self, note: Note, since: usize) {
        if !self.notes[since..].contains(&note) && self.notes.len() < self.notes_dismissed + 100 {
            self.notes.push(note);
            self.scene = None;
        }
    }

    fn note_problem(&mut self, problem: &Problem) {
        self.note(problem.with_its_file());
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
                None => self.note_once(phrase!(
                    "Le son « {name} » est introuvable ou illisible : la partie continue sans lui.",
                    "The sound `{name}` is missing or cannot be read: the match goes on without it."
                )),
            }
        }
    }

    fn look(&self) -> Look {
        let (theme, lang) = (self.preferences.theme.clone(), self.preferences.lang());
        match (&self.screen, &self.kit) {
            (Screen::Launcher(launcher), _) => {
                Look { theme, pictures: launcher.pictures(), lang: self.preferences.teacher_lang() }
            }
            (Screen::Workshop(_) | Screen::Report(_), _) => {
                Look { theme, pictures: Arc::default(), lang: self.preferences.teacher_lang() }
            }
            (_, Some(kit)) => Look { theme, pictures: kit.pictures.clone(), lang },
            (_, None) => Look { theme, pictures: Arc::default(), lang: self.preferences.teacher_lang() },
        }
    }

    fn draw(&mut self) -> Scene<Action> {
        let mut canvas = Canvas::new(self.size, self.look(), self.attention.clone());
        let keyboard = self.preferences.settings.keyboard.then_some(self.keyboard);
        match (&mut self.screen, &self.kit) {
            (screen, _) if self.importer.is_some() => self
                .importer
                .iter()
                .for_each(|importer| importer.draw(&mut canvas, matches!(screen, Screen::Workshop(_)))),
            (Screen::Workshop(workshop), _) => workshop.draw(&mut canvas),
            (Screen::Launcher(launcher), _) => launcher.draw(&mut canvas),
            (Screen::Report(report), _) => report.draw(&mut canvas),
            (Screen::Offer(offer), _) => offer.draw(&mut canvas),
            (Screen::Setup(setup), Some(kit)) => setup.draw(&mut canvas, kit),
            (Screen::Play(play), _) => {
                play.draw_game(&mut canvas);
                if play.visited.is_some() {
                    play.draw_cards(&mut canvas, None);
                    canvas.scene.controls.clear();
                } else if self.menu.is_none() {
                    play.draw_cards(&mut canvas, keyboard);
                    bar::draw(&mut canvas, &play.played, self.preferences.settings.sound);
                } else if let (Some(Menu::Correct), Some(question)) = (&self.menu, play.played.question()) {
                    authoring::draw_correction(&mut canvas, question.card(play.played.terms()));
                }
            }
            _ => {}
        }
        if let Some(menu) = &self.menu {
            menu.draw(&mut canvas, &self.preferences, matches!(self.screen, Screen::Play(_)));
        }
        let banner = Banner {
            problems: self.errors(),
            offers_restart: matches!(&self.screen, Screen::Play(play) if play.is_outdated()),
            note: self.notes.get(self.notes_dismissed),
            lang: self.preferences.teacher_lang(),
        };
        let (mut canvas, mut fit) = if matches!(self.screen, Screen::Waiting) && self.importer.is_none() {
            (banner.fill(canvas), Transform::identity())
        } else {
            banner.above(canvas)
        };
        if let (Screen::Play(play), None) = (&self.screen, &self.importer) {
            if let Some(inspector) = &self.inspector {
                let shrunk;
                (canvas, shrunk) = inspector.beside(canvas, play, &banner);
                fit = shrunk.pre_concat(fit);
            }
            canvas.scene.controls.push(inspector::toggle("host-inspect").key("f12"));
        }
        self.pointer.to_the_game = fit.invert().unwrap_or_default();
        keyboard::offer(&mut canvas, keyboard);
        focus::draw(&mut canvas);
        canvas.scene
    }
}

#[cfg(test)]
mod tests;
