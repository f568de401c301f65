//! The host's screens: events in, a scene out, and no window needed.
//!
//! `screens` has a folder for each, `parts` what several of them draw, and `shell` what they all run in.

mod abilities;
mod context;
mod driver;
mod parts;
mod preferences;
mod printing;
mod screen;
mod screens;
mod shell;

use std::mem::replace;
use std::net::SocketAddr;
use std::rc::Rc;

pub use driver::{TestStage, parse_window};
pub use preferences::Overrides;
pub use printing::{PrintOptions, print};
pub use screens::Plan;

use crate::analysis::{Brief, Proposal};
use crate::board::Step;
use crate::board::import::ClassList;
use crate::content::{Lineup, LoadResult, LoadedGame, Reader, Target};
use crate::engine::{Input, TICKS_A_SECOND};
use crate::i18n::{Lang, Phrase};
use crate::live::{LiveMatch, RoomCommand};
use crate::platform::{Location, Pace, Platform, Request};
use crate::problem::Problem;
use crate::scene::{Control, Point, Scene};
use crate::store::HandedIn;
use crate::ui::{Action, Event, Ui, is_the_hosts_key};
use context::Context;
use parts::sharing::{ShareDialog, Sharing};
use printing::PartPreview;
use screen::{Done, Effect, Effects};
use screens::Route;
use screens::play::{Correction, Inspect, Play};
use shell::{Message, Shell};

/// A front end hands in what it can do besides playing a match. A screen offers only what it finds here.
#[expect(clippy::type_complexity)]
pub struct Abilities {
    /// Without the launcher, the workshop and the like, routes to them lead to the front end's own home.
    teachers_screens: Option<fn(Route, &Context) -> Effects>,
    print: Option<fn(&LoadedGame, &Lineup, u64, Lang, &PrintOptions, &Platform) -> Result<Done, Problem>>,
    preview_a_print: Option<fn(&LoadedGame, &Lineup, u64, Lang, &PrintOptions) -> Result<Vec<PartPreview>, Problem>>,
    open_the_share_dialog: Option<fn(Target, &Context) -> Box<ShareDialog>>,
    share: Option<fn(Target, Sharing, &Context) -> Effect>,
    correct_a_card: Option<fn(&mut Play, Correction, &Context) -> Effects>,
    inspect: Option<fn(&mut Play, Inspect) -> Effects>,
    take_in_homework: Option<fn(&[Location], Option<&str>, &Platform) -> HandedIn>,
    read_a_class_list: Option<fn(&[u8]) -> Result<ClassList, Phrase>>,
    propose_a_lesson: Option<fn(&Brief, &Platform) -> Proposal>,
    write_the_steps: Option<fn(&LoadedGame, &[Step], &Platform) -> Result<Location, Problem>>,
    can_change_the_options: bool,
}

pub type AppScene = Scene<Action<Message>>;

pub struct App {
    ui: Ui<Shell>,
    overrides: Overrides,
}

impl App {
    /// The app waits until it is given a target's files, for which `plan` is meant, or is sent home.
    pub fn new(platform: Platform, abilities: &'static Abilities, overrides: Overrides, plan: Plan) -> App {
        App { ui: Ui::new(Shell::new(platform, abilities, &overrides, plan)), overrides }
    }

    /// Returns the match that is on screen, if one is.
    pub fn live_match(&self) -> Option<&LiveMatch> {
        self.ui.host().top().live_match()
    }

    /// Gives that match an input which no control offers, as a page's own form and a test do.
    pub fn feed(&mut self, input: Input) {
        self.ui.change(|shell| _ = shell.on_top(|screen, context| screen.feed(input, context)));
    }

    /// Edits that field, which then holds this text.
    pub fn type_in(&mut self, field: &str, text: &str) {
        self.ui.type_in(field, text);
    }

    pub fn text_in(&self, field: &Control<Action<Message>>) -> String {
        self.ui.text_in(field)
    }

    pub fn say_the_asked_card(&mut self, pace: Pace) {
        let Some(live) = self.live_match() else { return };
        let effects = parts::speech::say_the_asked_card(live, pace, &self.ui.host().context);
        self.ui.maybe_change(|shell| shell.apply(effects));
    }

    pub fn class_lang(&self) -> Lang {
        self.ui.host().context.class_lang()
    }

    fn apply(&mut self, effect: Effect) {
        self.ui.maybe_change(|shell| shell.apply(vec![effect]));
    }

    pub fn go_home(&mut self) {
        self.apply(Route::Home().go());
    }

    /// Takes in the files as they now are. If they are broken, play goes on with the old ones.
    pub fn take(&mut self, loaded: LoadResult) {
        self.ui.change(|shell| _ = shell.take(loaded));
    }

    /// `reader` has just loaded the target.
    pub fn watch(&mut self, target: Target, reader: Reader) {
        self.ui.change(|shell| shell.watch(target, reader));
    }

    /// The address is kept for whenever the room is opened again.
    pub fn open_the_room(&mut self, address: Option<SocketAddr>) -> Result<(), Phrase> {
        self.ui.unseen(|shell| {
            shell.context.room_address = address;
            shell.command_the_room(RoomCommand::Open)
        })
    }

    pub fn note(&mut self, text: Phrase) {
        self.apply(Effect::Note(text));
    }

    pub fn errors(&self) -> Vec<&Problem> {
        self.ui.host().errors()
    }

    pub fn handle(&mut self, event: Event) {
        let is_a_press = match &event {
            Event::KeyDown { name, repeat: false } if name == "f11" => {
                return self.apply(Request::ToggleFullScreen.into());
            }
            Event::KeyDown { name, .. } => !is_the_hosts_key(name),
            other => matches!(other, Event::PointerPressed(_)),
        };
        let now = self.ui.clock;
        if !(is_a_press && self.ui.unseen(|shell| shell.swallows_a_press(now))) {
            self.ui.handle(event);
        }
    }

    pub fn resize(&mut self, size: Point) {
        self.ui.maybe_change(|shell| replace(&mut shell.context.size, size) != size);
    }

    pub fn set_speaker_missing(&mut self, is_missing: bool) {
        self.ui.maybe_change(|shell| replace(&mut shell.context.is_speaker_missing, is_missing) != is_missing);
    }

    /// Takes in whatever has changed on disk, or been done in the background.
    pub fn poll(&mut self) {
        self.ui.maybe_change(Shell::poll);
    }

    pub fn advance(&mut self, seconds: f64) {
        // The nudge keeps a sum of tenths from falling just short of a tick.
        let whole_ticks = |clock: f64| (clock * TICKS_A_SECOND as f64 + 1e-6) as u64;
        let ticks = whole_ticks(self.ui.clock + seconds) - whole_ticks(self.ui.clock);
        self.ui.clock += seconds;
        let is_moving = ticks > 0 && self.ui.last_scene().is_some_and(|scene| scene.animated);
        self.ui.maybe_change(|shell| shell.advance(ticks) || is_moving);
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        self.ui.unseen(|shell| std::mem::take(&mut shell.requests))
    }

    /// Returns the same `Rc` as last time when nothing has changed.
    pub fn scene(&mut self) -> Rc<AppScene> {
        self.ui.scene()
    }

    /// Whether that scene is still the one to show.
    pub fn is_still(&self, shown: Option<&Rc<AppScene>>) -> bool {
        self.ui.last_scene().zip(shown).is_some_and(|(own, shown)| Rc::ptr_eq(own, shown) && !own.animated)
    }

    /// The last scene took too long to paint.
    pub fn drop_the_heavy_view(&mut self) {
        self.ui.change(Shell::drop_the_heavy_view);
    }

    /// The window is closing: a text still being typed is not lost, nor are the teams' names.
    pub fn close(&mut self) {
        self.ui.leave_field();
        self.ui.change(Shell::leave_the_screen);
        self.ui.host().context.platform.backlog.write();
    }

    /// A panic may have left anything half done, so nothing of the app is kept.
    pub fn start_afresh(&mut self, notice: Phrase) {
        let context = &self.ui.host().context;
        let plan = Plan::seeded(context.seed);
        *self = App::new(context.platform.clone(), context.abilities, self.overrides.clone(), plan);
        self.go_home();
        self.note(notice);
    }
}

#[cfg(all(test, feature = "desktop"))]
mod tests;
