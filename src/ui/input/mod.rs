//! Turns events into presses of a scene's controls, and keeps that scene until something changes.

mod fields;
mod focus;
mod keys;
mod pointer;

use std::path::{Path, PathBuf};
use std::rc::Rc;

pub use fields::is_a_field;
pub use keys::is_the_hosts_key;

use super::action::{Action, Keystroke, View};
use super::keyboard::{self, Keyboard};
use crate::scene::{Attention, Control, ControlKind, Point, Scene};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Points are in the stage's coordinates.
    PointerMoved(Point),
    PointerPressed(Point),
    PointerReleased,
    /// The name is a game's key name, `tab`, `shift-tab`, `f11`, or one of the host's keys.
    KeyDown {
        name: String,
        repeat: bool,
    },
    KeyUp(String),
    /// A text comes before the key that typed it.
    Text(String),
    Paste(String),
    /// A file was dropped on the window, or chosen in a dialog.
    File(PathBuf),
    Files(Vec<PathBuf>),
    /// A copied image was put in this file. A screen that has no use for one ignores it.
    PastedPicture(PathBuf),
}

/// A signal is any input other than the press of a control.
pub enum Signal {
    Key {
        name: String,
        down: bool,
    },
    Pointer(Point),
    Button(bool),
    /// The piece with this id has its centre here.
    Carry(String, Point),
    LetGo,
    /// A field has gone with this text still in it.
    LostTyping(String),
}

#[derive(Default)]
pub struct InputMode {
    /// A half-typed text outlasts its field, as during a pause.
    pub keeps_typing: bool,
    /// The arrows are the game's, and do not move the focus.
    pub steers: bool,
    /// The screen will move on by itself, as while a pawn walks.
    pub is_waiting: bool,
    /// This piece has been picked up.
    pub held: Option<String>,
    /// A piece that a click has picked up follows the pointer, until the next click.
    pub is_put_down_anywhere: bool,
}

pub trait Host {
    type Message: Clone + 'static;

    fn view(&mut self, attention: Attention, keyboard: Option<Keyboard>) -> View<Self::Message>;
    fn send(&mut self, message: Self::Message);
    /// Returns whether the view has changed.
    fn signal(&mut self, signal: Signal) -> bool;
    /// Returns None to have the text typed. `field` is the one being edited.
    fn paste(&self, text: &str, field: Option<&str>) -> Option<Self::Message>;
    fn take_file(&mut self, path: PathBuf);
    fn take_files(&mut self, paths: Vec<PathBuf>);
    fn wants_file(&self, path: &Path) -> bool;
    fn input_mode(&self) -> InputMode;
    /// This number changes with the screen, whose focus and fields are then forgotten.
    fn page(&self) -> usize;
    fn shows_the_keyboard(&self) -> bool;
    fn show_the_keyboard(&mut self, is_shown: bool);
}

type HostControl<H> = Control<Action<<H as Host>::Message>>;
type HostScene<H> = Scene<Action<<H as Host>::Message>>;

pub struct Ui<H: Host> {
    host: H,
    attention: Attention,
    keyboard: Keyboard,
    pointer: pointer::Pointer,
    /// The last scene holds while the host is untouched, and the attention and the keyboard are the same.
    drawn: Option<(Rc<HostScene<H>>, Attention, Keyboard)>,
    /// The clock is in seconds.
    pub clock: f64,
}

impl<H: Host> Ui<H> {
    pub fn new(host: H) -> Ui<H> {
        Ui {
            host,
            attention: Attention::default(),
            keyboard: Keyboard::default(),
            pointer: pointer::Pointer::default(),
            drawn: None,
            clock: 0.0,
        }
    }

    pub fn host(&self) -> &H {
        &self.host
    }

    /// `change` returns whether the view has changed.
    pub fn maybe_change(&mut self, change: impl FnOnce(&mut H) -> bool) {
        let page = self.host.page();
        if change(&mut self.host) {
            self.drawn = None;
        }
        if self.host.page() != page {
            self.attention = Attention::default();
        }
    }

    pub fn change(&mut self, change: impl FnOnce(&mut H)) {
        self.maybe_change(|host| {
            change(host);
            true
        });
    }

    /// Makes a change that no view can show.
    pub fn unseen<R>(&mut self, change: impl FnOnce(&mut H) -> R) -> R {
        change(&mut self.host)
    }

    pub fn signal(&mut self, signal: Signal) {
        self.maybe_change(|host| host.signal(signal));
    }

    pub fn last_scene(&self) -> Option<&Rc<HostScene<H>>> {
        let (scene, attention, keyboard) = self.drawn.as_ref()?;
        (*attention == self.attention && *keyboard == self.keyboard).then_some(scene)
    }

    pub fn scene(&mut self) -> Rc<HostScene<H>> {
        if let Some(scene) = self.last_scene() {
            return scene.clone();
        }
        let first = self.draw_if_stale();
        self.let_go_unless_in(&first);
        self.follow_the_fields(&first);
        self.attention.hovered = self.under_the_pointer(&first).map(|control| control.id.clone());
        self.attention.focused.take_if(|id| first.enabled_controls().all(|control| control.id != *id));
        self.draw_if_stale()
    }

    fn draw_if_stale(&mut self) -> Rc<HostScene<H>> {
        if let Some(scene) = self.last_scene() {
            return scene.clone();
        }
        let shown = self.host.shows_the_keyboard().then_some(self.keyboard);
        let mut canvas = self.host.view(self.attention.clone(), shown);
        keyboard::offer(&mut canvas, shown);
        focus::draw_ring(&mut canvas);
        let scene = Rc::new(canvas.scene);
        self.drawn = Some((scene.clone(), self.attention.clone(), self.keyboard));
        scene
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::PointerMoved(point) => self.move_pointer(point),
            Event::PointerPressed(point) => self.tap(point),
            Event::PointerReleased => self.release_pointer(),
            Event::KeyDown { name, repeat } => self.key_down(&name, repeat),
            Event::KeyUp(name) => self.signal(Signal::Key { name, down: false }),
            // Space belongs to a button that has the focus.
            Event::Text(text) if text == " " && self.is_focused_elsewhere() => {}
            Event::Text(text) => self.type_text(&text),
            Event::Paste(text) => match self.host.paste(&text, self.attention.editing.as_deref()) {
                Some(message) => self.leave_field_and(|host| host.send(message)),
                None => self.type_text(&text),
            },
            Event::Files(paths) => self.leave_field_and(|host| host.take_files(paths)),
            Event::PastedPicture(path) if !self.host.wants_file(&path) => {}
            Event::File(path) | Event::PastedPicture(path) => self.leave_field_and(|host| host.take_file(path)),
        }
    }

    fn leave_field_and(&mut self, change: impl FnOnce(&mut H)) {
        self.leave_field();
        self.change(change);
    }

    /// Looks only among the enabled controls.
    pub fn find(&mut self, wanted: impl Fn(&HostControl<H>) -> bool) -> Option<HostControl<H>> {
        self.scene().enabled_controls().find(|control| wanted(control)).cloned()
    }

    fn find_id(&mut self, id: Option<String>) -> Option<HostControl<H>> {
        self.find(|control| Some(&control.id) == id.as_ref())
    }

    pub fn press(&mut self, control: HostControl<H>) {
        match control.kind {
            ControlKind::Field { value, .. } => self.edit(control.id, value),
            ControlKind::Drag => self.pick_up(&control),
            ControlKind::Press | ControlKind::Drop => self.act(control.action, ""),
        }
    }

    fn act(&mut self, action: Action<H::Message>, text: &str) {
        match action {
            Action::Send(message) => self.change(|host| host.send(message)),
            Action::SendAndClear(message) => {
                self.attention.fields.clear();
                self.change(|host| host.send(message));
            }
            Action::SendText { message, .. } => self.change(|host| host.send(message(text.into()))),
            Action::Keyboard(Keystroke::Text(text)) => {
                self.keyboard.is_shifted = false;
                self.type_text(&text);
            }
            Action::Keyboard(Keystroke::Key(name)) => self.key_down(name, false),
            Action::Keyboard(Keystroke::Shift) => self.keyboard.is_shifted ^= true,
            Action::Keyboard(Keystroke::Digits) => self.keyboard.has_digits ^= true,
            Action::Keyboard(Keystroke::Show(is_shown)) => self.change(|host| host.show_the_keyboard(is_shown)),
        }
    }
}
