//! What every screen runs in: it passes messages on, carries out effects, and adds the banner.

mod banner;
mod effects;
mod notes;
mod view;

use std::path::{Path, PathBuf};

use resvg::tiny_skia::Transform;

use super::Abilities;
use super::context::Context;
use super::preferences::{Overrides, Preference, Preferences};
use super::screen::{AnyMessage, AnyScreen, Done, Effect, Loss, Opener};
use super::screens::importer::List;
use super::screens::{Plan, Route, opening};
use crate::content::{LoadResult, Watcher};
use crate::i18n::phrase;
use crate::platform::{Job, Location, Platform, Request};
use crate::problem::Problem;
use crate::render::TOO_HEAVY;
use crate::scene::{Attention, Point, Rect, STAGE};
use crate::store::{has_a_code, holds_results};
use crate::ui::{Host, InputMode, Keyboard, Signal, View};
use notes::Notes;

#[derive(Clone)]
pub enum Message {
    Screen(AnyMessage),
    DismissNote,
    Open(Location),
    /// This text was pasted, and has pupils' results in it.
    Results(String),
    /// The teacher answers the question that is asked before leaving.
    Leave(bool),
}

pub struct Shell {
    pub context: Context,
    pub requests: Vec<Request>,
    screen: Box<dyn AnyScreen>,
    cover: Option<Box<dyn AnyScreen>>,
    /// The page number counts the screens shown.
    page: usize,
    /// The teacher wants to go somewhere, and is being asked about what that would lose.
    leaving: Option<(Loss, Opener)>,
    files: Option<Watcher<LoadResult>>,
    /// Each job notes how many times silence had been asked for when it started.
    jobs: Vec<(Job<Result<Done, Problem>>, usize)>,
    hushes: usize,
    notes: Notes,
    /// Pupils' result files that come together are taken in together.
    homework_files: Vec<Location>,
    /// This maps the window's stage to the screen's, which shrinks under a banner and beside a panel.
    to_the_screen: Transform,
}

impl Shell {
    pub fn new(platform: Platform, abilities: &'static Abilities, overrides: &Overrides, plan: Plan) -> Shell {
        let (preferences, troubles) = Preferences::read(&platform, overrides);
        let context = Context {
            platform,
            abilities,
            preferences,
            size: STAGE,
            keyboard: None,
            is_speaker_missing: false,
            seed: plan.start.seed,
            target: None,
            problems: Vec::new(),
            failure: None,
            running_jobs: 0,
            room: None,
            room_address: None,
        };
        let mut shell = Shell {
            context,
            requests: Vec::new(),
            screen: Box::new(opening::Opening { plan }),
            cover: None,
            page: 0,
            leaving: None,
            files: None,
            jobs: Vec::new(),
            hushes: 0,
            notes: Notes::default(),
            homework_files: Vec::new(),
            to_the_screen: Transform::identity(),
        };
        shell.apply(troubles.into_iter().map(Effect::Note).collect());
        shell
    }

    pub fn top(&self) -> &dyn AnyScreen {
        &**self.cover.as_ref().unwrap_or(&self.screen)
    }

    /// Returns whether anything has changed.
    pub fn on_top(&mut self, act: impl FnOnce(&mut dyn AnyScreen, &Context) -> Vec<Effect>) -> bool {
        let effects = act(&mut **self.cover.as_mut().unwrap_or(&mut self.screen), &self.context);
        self.apply(effects)
    }

    pub fn errors(&self) -> Vec<&Problem> {
        self.context.errors(self.screen.status().fault)
    }

    pub fn take(&mut self, loaded: LoadResult) -> bool {
        self.on_top(|screen, context| screen.files_loaded(loaded, context))
    }

    pub fn poll(&mut self) -> bool {
        self.poll_the_backlog();
        self.context.preferences.poll()
            | self.poll_files()
            | self.poll_jobs()
            | self.poll_the_network()
            | self.on_top(|screen, context| screen.poll(context))
    }

    /// A covered screen gets its files once it shows again.
    fn poll_files(&mut self) -> bool {
        self.cover.is_none() && self.files.as_mut().and_then(Watcher::latest).is_some_and(|loaded| self.take(loaded))
    }

    pub fn advance(&mut self, mut ticks: u64) -> bool {
        let mut has_changed = false;
        while ticks > 0 && self.leaving.is_none() {
            has_changed |= self.on_top(|screen, context| screen.advance(&mut ticks, context));
        }
        has_changed
    }

    pub fn swallows_a_press(&mut self, now: f64) -> bool {
        self.cover.is_none() && self.leaving.is_none() && self.screen.swallows_a_press(now)
    }

    pub fn drop_the_heavy_view(&mut self) {
        if !self.screen.drop_the_heavy_view() {
            self.apply(vec![Route::Home().go(), Effect::Note(TOO_HEAVY.into())]);
        }
    }

    pub fn leave_the_screen(&mut self) {
        let effects = self.screen.leave(&self.context);
        self.apply(effects);
    }
}

impl Host for Shell {
    type Message = Message;

    fn view(&mut self, attention: Attention, keyboard: Option<Keyboard>) -> View<Message> {
        self.context.keyboard = keyboard;
        self.draw(attention)
    }

    fn send(&mut self, message: Message) {
        match message {
            Message::Screen(message) => _ = self.on_top(|screen, context| screen.update_any(message, context)),
            Message::DismissNote => self.notes.dismiss(),
            Message::Open(file) => self.requests.push(Request::Show(file)),
            Message::Results(text) => {
                let name = self.context.teacher_lang().tr("code-pasted");
                let file = Location::in_memory(name);
                _ = file.put(text.as_bytes());
                self.homework_files.push(file);
            }
            Message::Leave(is_sure) => {
                if let Some((_, opener)) = self.leaving.take()
                    && is_sure
                {
                    self.apply(vec![Effect::Go(opener)]);
                }
            }
        }
    }

    fn signal(&mut self, signal: Signal) -> bool {
        let on_the_screen = |point: Point| Rect::around(point, 0.0, 0.0).transformed(self.to_the_screen).center();
        let margins = Rect::of_size(self.context.size - STAGE).center();
        let signal = match signal {
            Signal::Pointer(at) => Signal::Pointer(on_the_screen(at) - margins),
            Signal::Carry(id, at) => Signal::Carry(id, on_the_screen(at)),
            other => other,
        };
        let effects = self.screen.signal(signal);
        self.apply(effects)
    }

    fn paste(&self, text: &str, field: Option<&str>) -> Option<Message> {
        if self.leaving.is_some() {
            None
        } else if self.context.abilities.take_in_homework.is_some() && has_a_code(text) {
            Some(Message::Results(text.into()))
        } else {
            self.top().paste_any(text, field).map(Message::Screen)
        }
    }

    fn take_file(&mut self, path: PathBuf) {
        let file = self.context.platform.file(path);
        self.leaving = None;
        if holds_results(&file) {
            self.homework_files.push(file);
        } else if let Some(message) = self.top().file_any(&file) {
            self.send(Message::Screen(message));
        } else {
            self.apply(vec![Route::File(file).go()]);
        }
    }

    fn take_files(&mut self, paths: Vec<PathBuf>) {
        let files: Vec<Location> = paths.iter().map(|path| self.context.platform.file(path)).collect();
        let [first, others @ ..] = &files[..] else { return };
        if others.is_empty() {
            return self.take_file(first.path().into());
        }
        self.leaving = None;
        if files.iter().any(holds_results) {
            self.homework_files.extend(files);
        } else if let Some(message) = self.top().files_any(&files) {
            self.send(Message::Screen(message));
        } else if let Some(lists) = List::in_files(&files)
            && self.top().file_any(first).is_none()
        {
            self.apply(vec![Route::Import(lists).leave()]);
        } else {
            self.take_file(first.path().into());
            let others = others.iter().map(Location::file_name).collect::<Vec<_>>().join(", ");
            self.apply(vec![Effect::Note(phrase!("file-one-at-a-time", first = first.file_name(), others))]);
        }
    }

    fn wants_file(&self, path: &Path) -> bool {
        self.top().file_any(&self.context.platform.file(path)).is_some()
    }

    fn input_mode(&self) -> InputMode {
        if self.leaving.is_some() {
            InputMode { keeps_typing: true, ..InputMode::default() }
        } else {
            self.top().status().input_mode
        }
    }

    fn page(&self) -> usize {
        self.page
    }

    fn shows_the_keyboard(&self) -> bool {
        self.context.preferences.settings.keyboard
    }

    fn show_the_keyboard(&mut self, is_shown: bool) {
        self.apply(vec![Effect::Prefer(Preference::Keyboard(is_shown))]);
    }
}
