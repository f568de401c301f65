//! What a screen is: its own state and messages, an `update` and a `view`. For anything beyond itself it returns effects.

use std::any::Any;
use std::rc::Rc;

use super::context::Context;
use super::preferences::Preference;
use crate::content::{LoadResult, LoadedGame, Target};
use crate::engine::Input;
use crate::i18n::Phrase;
use crate::live::{LiveMatch, RoomCommand};
use crate::platform::{Location, Request};
use crate::problem::Problem;
use crate::scene::Rect;
use crate::sound::Clip;
use crate::store::HandedIn;
use crate::ui::{InputMode, Signal, View};

/// Only `Message`, `update` and `view` have to be written.
pub trait Screen: Lifecycle {
    type Message: Clone + 'static;

    fn update(&mut self, message: Self::Message, context: &Context) -> Effects;

    fn view(&mut self, canvas: &mut View<Self::Message>, context: &Context);

    /// Draws a panel on a blank canvas, and returns the space that the view and the banner then shrink into.
    fn side_panel(&self, _canvas: &mut View<Self::Message>, _context: &Context) -> Option<Rect> {
        None
    }

    /// With no message, the text is typed. `field` is the one being edited.
    fn paste(&self, _text: &str, _field: Option<&str>) -> Option<Self::Message> {
        None
    }

    /// With no message, the shell opens the file.
    fn file(&self, _file: &Location) -> Option<Self::Message> {
        None
    }

    fn files(&self, _files: &[Location]) -> Option<Self::Message> {
        None
    }
}

/// A screen may also take any of these, besides its own messages.
pub trait Lifecycle: 'static {
    fn status(&self) -> Status<'_> {
        Status::default()
    }

    fn live_match(&self) -> Option<&LiveMatch> {
        None
    }

    /// The input is for the screen's live match.
    fn feed(&mut self, _input: Input, _context: &Context) -> Effects {
        Vec::new()
    }

    /// The last screen has gone, and its save is closed.
    fn enter(&mut self, _context: &Context) -> Effects {
        Vec::new()
    }

    fn leave(&mut self, _context: &Context) -> Effects {
        Vec::new()
    }

    fn poll(&mut self, _context: &Context) -> Effects {
        Vec::new()
    }

    /// The watched files have been loaded again.
    fn files_loaded(&mut self, loaded: LoadResult, context: &Context) -> Effects {
        let mut effects = vec![Effect::Problems(loaded.problems.into_iter().filter(Problem::is_error).collect())];
        if let Some(game) = loaded.game {
            effects.push(Effect::Failure(None));
            effects.extend(self.reload(game, context));
        }
        effects
    }

    /// The watched files have been loaded, and have no error.
    fn reload(&mut self, _game: LoadedGame, _context: &Context) -> Effects {
        Vec::new()
    }

    /// The screen leaves in `ticks` those that are for the next screen.
    fn advance(&mut self, ticks: &mut u64, _context: &Context) -> Effects {
        *ticks = 0;
        Vec::new()
    }

    fn signal(&mut self, _signal: Signal) -> Effects {
        Vec::new()
    }

    fn swallows_a_press(&mut self, _now_seconds: f64) -> bool {
        false
    }

    /// The view takes too long to paint. Returns whether the screen can go on without it.
    fn drop_the_heavy_view(&mut self) -> bool {
        false
    }
}

#[derive(Default)]
pub struct Status<'a> {
    pub fault: Option<&'a Problem>,
    /// That fault is in a game's view, and not in its rules.
    pub is_the_views_fault: bool,
    /// The screen lists the errors itself, and needs no banner.
    pub shows_the_errors: bool,
    /// The files have changed in a way that only this message, which restarts the match, takes in.
    pub restart: Option<AnyMessage>,
    /// Leaving would lose this.
    pub unsaved: Option<Loss>,
    /// The screen is waiting for work in the background.
    pub is_busy: bool,
    pub input_mode: InputMode,
}

#[derive(Clone, Copy)]
pub enum Loss {
    Match,
    Lesson,
    Pupils,
    /// A board has changes, and its file cannot be written.
    Changes,
}

pub type Effects = Vec<Effect>;
/// Makes the effects that lead to a screen.
pub type Opener = Box<dyn FnOnce(&Context) -> Effects>;

pub enum Effect {
    Go(Opener),
    /// The teacher is asked first if anything on this screen is not saved.
    Leave(Opener),
    Show(Box<dyn AnyScreen>),
    /// The screen waits underneath, and its time stands still.
    Cover(Box<dyn AnyScreen>),
    Uncover,
    /// The target's files come to [`Lifecycle::files_loaded`].
    Watch(Option<Target>),
    Problems(Vec<Problem>),
    Failure(Option<Problem>),
    /// A note stays on the banner until it is dismissed.
    Note(Phrase),
    /// A trouble that comes back at every move is noted only once.
    NoteOnce(Phrase),
    GoodNews(Phrase),
    FileReady(Location),
    /// A match has started with this seed.
    Started(u64),
    Prefer(Preference),
    Room(RoomCommand),
    Request(Request),
    Run(Box<dyn FnOnce() -> Result<Done, Problem> + Send>),
    /// Only what happens outside `update` needs this, since the view is always drawn again after it.
    Redraw,
}

pub enum Done {
    /// The teacher is shown either the file itself or its folder.
    Written {
        file: Location,
        shown: Location,
    },
    /// The file is written, and the teacher should know this before handing it on.
    Shared {
        file: Location,
        shown: Location,
        caution: Option<Phrase>,
    },
    Installed(Target, Option<Phrase>),
    Spoken(Clip),
    Advice(Phrase),
    HandedIn(HandedIn),
    /// A backup has been merged in, with this to tell.
    Merged(Phrase),
}

impl Effect {
    pub fn show(screen: impl Screen) -> Effect {
        Effect::Show(Box::new(screen))
    }

    pub fn run(job: impl FnOnce() -> Result<Done, Problem> + Send + 'static) -> Effect {
        Effect::Run(Box::new(job))
    }
}

impl From<Request> for Effect {
    fn from(request: Request) -> Effect {
        Effect::Request(request)
    }
}

impl From<Problem> for Effect {
    fn from(problem: Problem) -> Effect {
        Effect::Note(problem.with_its_file())
    }
}

/// A screen's message travels back to that screen with its type hidden.
pub type AnyMessage = Rc<dyn Any>;

pub fn any_message(message: impl Any) -> AnyMessage {
    Rc::new(message)
}

/// This trait hides the type of a screen's messages from the shell.
pub trait AnyScreen: Lifecycle {
    fn update_any(&mut self, message: AnyMessage, context: &Context) -> Effects;
    fn view_any(&mut self, canvas: &mut View<AnyMessage>, context: &Context);
    fn side_panel_any(&self, canvas: &mut View<AnyMessage>, context: &Context) -> Option<Rect>;
    fn paste_any(&self, text: &str, field: Option<&str>) -> Option<AnyMessage>;
    fn file_any(&self, file: &Location) -> Option<AnyMessage>;
    fn files_any(&self, files: &[Location]) -> Option<AnyMessage>;
}

impl<S: Screen> AnyScreen for S {
    /// A message meant for a screen that has since gone is dropped.
    fn update_any(&mut self, message: AnyMessage, context: &Context) -> Effects {
        message.downcast().map(|message| self.update(Rc::unwrap_or_clone(message), context)).unwrap_or_default()
    }

    fn view_any(&mut self, canvas: &mut View<AnyMessage>, context: &Context) {
        canvas.hand_to(any_message, |canvas| self.view(canvas, context));
    }

    fn side_panel_any(&self, canvas: &mut View<AnyMessage>, context: &Context) -> Option<Rect> {
        canvas.hand_to(any_message, |canvas| self.side_panel(canvas, context))
    }

    fn paste_any(&self, text: &str, field: Option<&str>) -> Option<AnyMessage> {
        self.paste(text, field).map(any_message)
    }

    fn file_any(&self, file: &Location) -> Option<AnyMessage> {
        self.file(file).map(any_message)
    }

    fn files_any(&self, files: &[Location]) -> Option<AnyMessage> {
        self.files(files).map(any_message)
    }
}
