//! The host's screens: events in, a scene out, and no window needed.

mod banner;
mod bar;
mod driver;
mod end_card;
mod input;
mod lineup;
mod options_form;
mod pause_menu;
mod play;
mod question_card;
mod setup;
mod team_list;

use std::rc::Rc;
use std::sync::Arc;

pub use driver::{TestStage, parse_window};
pub use input::Event;
pub use lineup::Lineup;

use crate::engine::{Data, Input, Move, Reply, Start, TICKS_A_SECOND};
use crate::lang::Lang;
use crate::library::{Kit, Loaded, base_theme};
use crate::problem::Problem;
use crate::scene::{Attention, Canvas, Look, Point, STAGE, Scene};
use banner::Banner;
use play::{Menu, Play};
use setup::{Edit, Setup};

/// What a control on any of the host's screens does.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Game(Move),
    Reply(Reply),
    Undo,
    /// Types into the field being edited.
    Insert(&'static str),
    Menu(Option<Menu>),
    Restart,
    OpenSetup,
    Edit(Edit),
    Start,
    Window(WindowRequest),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WindowRequest {
    ToggleFullScreen,
}

/// How the first match begins.
#[derive(Clone)]
pub struct Launch {
    /// As `--players` takes them. With players there is no set-up screen.
    pub players: Option<String>,
    pub set: Vec<(String, String)>,
    pub start: Start,
    /// Of the play screens.
    pub lang: Lang,
    /// Of messages about files.
    pub teacher_lang: Lang,
}

enum Screen {
    /// The files have been broken from the start.
    Waiting,
    Setup(Box<Setup>),
    Play(Box<Play>),
}

pub struct App {
    launch: Launch,
    /// The last sound one. A match may still be playing with an older one.
    kit: Option<Kit>,
    screen: Screen,
    /// In the files as they now are.
    problems: Vec<Problem>,
    /// Of the last thing tried.
    failure: Option<Problem>,
    size: Point,
    attention: Attention,
    pointer: input::Pointer,
    /// None when it must be drawn again.
    scene: Option<Rc<Scene<Action>>>,
    /// Seconds since the app began.
    clock: f64,
    pub requests: Vec<WindowRequest>,
}

impl App {
    pub fn new(launch: Launch, loaded: Loaded) -> App {
        let mut app = App {
            launch,
            kit: None,
            screen: Screen::Waiting,
            problems: Vec::new(),
            failure: None,
            size: STAGE,
            attention: Attention::default(),
            pointer: input::Pointer::default(),
            scene: None,
            clock: 0.0,
            requests: Vec::new(),
        };
        app.take(loaded);
        app
    }

    pub fn title(&self) -> String {
        self.kit.as_ref().map_or("Marelle".into(), |kit| format!("{} – Marelle", kit.board.title))
    }

    /// Takes in the files as they now are. If they are broken, play goes on with the old ones.
    pub fn take(&mut self, loaded: Loaded) {
        self.scene = None;
        self.problems = loaded.problems.into_iter().filter(Problem::is_error).collect();
        let Some(kit) = loaded.kit else { return };
        (self.kit, self.failure) = (Some(kit.clone()), None);
        let trial = Canvas::new(self.size, self.look(), Attention::default());
        match &mut self.screen {
            Screen::Play(play) => self.problems = play.reload(&kit, trial),
            Screen::Setup(setup) => setup.refit(&kit, self.launch.lang),
            Screen::Waiting => {
                match Lineup::given(&kit, self.launch.players.as_deref(), &self.launch.set, self.launch.lang) {
                    Ok(lineup) if self.launch.players.is_some() => self.start(lineup, self.launch.start.clone()),
                    Ok(lineup) => self.open_setup(lineup),
                    Err(message) => self.failure = Some(Problem::in_file(kit.folder.name(), message)),
                }
            }
        }
    }

    pub fn resize(&mut self, size: Point) {
        if size != self.size {
            (self.size, self.scene) = (size, None);
        }
    }

    /// Lets real time pass.
    pub fn advance(&mut self, seconds: f64) {
        // The nudge keeps a sum of tenths from falling just short of a tick.
        let whole_ticks = |clock: f64| (clock * TICKS_A_SECOND as f64 + 1e-6) as u64;
        let mut ticks = whole_ticks(self.clock + seconds) - whole_ticks(self.clock);
        self.clock += seconds;
        while let (Screen::Play(play), 1..) = (&mut self.screen, ticks) {
            if play.advance(ticks) || self.scene.as_ref().is_some_and(|scene| scene.animated) {
                self.scene = None;
            }
            let Some(overdue) = play.ticks_past_restart().filter(|_| self.failure.is_none()) else { break };
            ticks = overdue.min(ticks - 1);
            self.act(Action::Restart);
        }
    }

    /// Whether something is about to change by itself, so that frames should come at full rate.
    pub fn is_busy(&self) -> bool {
        self.scene.as_ref().is_none_or(|scene| scene.animated)
            || matches!(&self.screen, Screen::Play(play) if play.is_busy())
    }

    /// The same `Rc` as last time when nothing has changed.
    pub fn scene(&mut self) -> Rc<Scene<Action>> {
        if let Some(scene) = &self.scene {
            return scene.clone();
        }
        let mut scene = self.draw();
        if self.follow(&scene) {
            scene = self.draw();
        }
        self.scene.insert(Rc::new(scene)).clone()
    }

    /// What the banner shows.
    pub fn errors(&self) -> Vec<&Problem> {
        let in_play = if let Screen::Play(play) = &self.screen { play.fault() } else { None };
        self.problems.iter().chain(&self.failure).chain(in_play).collect()
    }

    fn look(&self) -> Look {
        let lang = self.launch.lang;
        self.kit
            .as_ref()
            .map_or_else(|| Look { theme: base_theme(), pictures: Arc::default(), lang }, |kit| kit.look(lang))
    }

    fn draw(&mut self) -> Scene<Action> {
        let mut canvas = Canvas::new(self.size, self.look(), self.attention.clone());
        match (&mut self.screen, &self.kit) {
            (Screen::Play(play), _) => play.draw(&mut canvas),
            (Screen::Setup(setup), Some(kit)) => setup.draw(&mut canvas, kit),
            _ => {}
        }
        let offers_restart = matches!(&self.screen, Screen::Play(play) if play.is_outdated());
        let banner = Banner { problems: self.errors(), offers_restart, lang: self.launch.teacher_lang };
        let mut canvas =
            if matches!(self.screen, Screen::Waiting) { banner.fill(canvas) } else { banner.above(canvas) };
        input::draw_focus(&mut canvas);
        canvas.scene
    }

    fn act(&mut self, action: Action) {
        self.scene = None;
        match (action, &mut self.screen) {
            (Action::Window(request), _) => self.requests.push(request),
            (Action::Insert(text), _) => self.type_text(text),
            (Action::Game(played), Screen::Play(play)) => self.failure = play.played.feed(Input::Move(played)).err(),
            (Action::Undo, Screen::Play(play)) => self.failure = play.played.feed(Input::Undo).err(),
            (Action::Reply(reply), Screen::Play(play)) => {
                self.attention.fields.clear();
                self.failure = play.played.feed(Input::Reply(reply)).err();
            }
            (Action::Menu(menu), Screen::Play(play)) => play.menu = menu,
            (Action::Restart, Screen::Play(play)) => {
                let (lineup, start) = (play.lineup.clone(), play.played.sequel());
                self.start(lineup, start);
            }
            (Action::OpenSetup, Screen::Play(play)) => {
                self.launch.start = play.played.sequel();
                let lineup = play.lineup.clone();
                self.open_setup(lineup);
            }
            (Action::Edit(edit), Screen::Setup(setup)) => {
                self.kit.iter().for_each(|kit| setup.edit(&edit, kit, self.launch.lang))
            }
            (Action::Start, Screen::Setup(setup)) => {
                let lineup = setup.lineup.clone();
                self.start(lineup, self.launch.start.clone());
            }
            _ => {}
        }
    }

    fn open_setup(&mut self, lineup: Lineup) {
        if let Some(kit) = &self.kit {
            (self.screen, self.failure) = (Screen::Setup(Setup::new(lineup, kit, self.launch.lang).into()), None);
        }
    }

    fn start(&mut self, lineup: Lineup, start: Start) {
        let Some(kit) = &self.kit else { return };
        if lineup.obstacle(kit).is_some() {
            return self.open_setup(lineup);
        }
        match Play::start(kit, lineup, start) {
            Ok(play) => {
                if matches!(&self.screen, Screen::Play(old) if old.is_outdated()) {
                    self.problems.clear();
                }
                (self.screen, self.failure) = (Screen::Play(Box::new(play)), None);
            }
            Err(problem) => self.failure = Some(problem),
        }
    }
}

impl Action {
    /// The action of a field, given the text that it holds.
    fn with_text(self, text: String) -> Action {
        match self {
            Action::Game(played) => Action::Game(Move { arg: Data::Text(text), ..played }),
            Action::Reply(Reply::Submit(_)) => Action::Reply(Reply::Submit(text)),
            Action::Edit(Edit::Rename(seat, _)) => Action::Edit(Edit::Rename(seat, text)),
            Action::Edit(Edit::Type(option, _)) => Action::Edit(Edit::Type(option, text)),
            other => other,
        }
    }
}

#[cfg(test)]
mod tests;
