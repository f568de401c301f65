//! Turns events and keys into presses of a scene's controls, and keeps the field being edited.

use std::path::PathBuf;

use super::setup::{Edit, Roll};
use super::{Action, App, Request, Screen, notes, scroller};
use crate::engine::Input;
use crate::i18n::phrase;
use crate::scene::{Control, ControlKind, Editor, Point, Scene};

/// The end screen of a game of skill takes no press until the players have let go for this long.
const CALM_SECONDS: f64 = 0.7;

const HOST_KEYS: [&str; 9] =
    ["escape", "pageup", "pagedown", "f1", "f12", "ctrl-a", "ctrl-z", "wheel-up", "wheel-down"];
/// What the keys 1 to 9 of a French keyboard type without Shift.
const UNSHIFTED_DIGITS: [&str; 9] = ["&", "é", "\"", "'", "(", "-", "è", "_", "ç"];

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// On the stage.
    PointerMoved(Point),
    PointerPressed(Point),
    PointerReleased,
    /// A game's key name, `tab`, `shift-tab`, `f11`, or one of [`HOST_KEYS`].
    KeyDown {
        name: String,
        repeat: bool,
    },
    KeyUp(String),
    /// It comes before the key that typed it.
    Text(String),
    Paste(String),
    /// Dropped on the window, or chosen in a dialog.
    File(PathBuf),
}

fn is_sticky<A>(control: &Control<A>) -> bool {
    matches!(control.kind, ControlKind::Field { sticky: true, .. })
}

pub fn is_field<A>(control: &Control<A>) -> bool {
    matches!(control.kind, ControlKind::Field { .. })
}

impl App {
    pub fn handle(&mut self, event: Event) {
        if self.is_part_of_a_rush(&event) {
            return;
        }
        let attention = self.attention.clone();
        match event {
            Event::PointerMoved(point) => self.move_pointer(point),
            Event::PointerPressed(point) => self.tap(point),
            Event::PointerReleased => self.release_pointer(),
            Event::KeyDown { name, repeat } => self.key_down(&name, repeat),
            Event::KeyUp(name) => self.feed_hands(Input::Key { name, down: false }),
            // Space belongs to a button that has the focus.
            Event::Text(text)
                if text == " "
                    && self.attention.focused.is_some()
                    && self.attention.focused != self.attention.editing => {}
            Event::Text(text) => self.type_text(&text),
            Event::Paste(text) => self.paste(&text),
            Event::File(path) => self.take_file(&path),
        }
        if self.attention != attention {
            self.scene = None;
        }
    }

    /// Several lines are the pupils on the set-up screen, and a word list where boards are made.
    fn paste(&mut self, text: &str) {
        let is_a_class_list =
            text.trim().contains('\n') || (self.attention.editing.is_none() && !text.trim().is_empty());
        if matches!(self.screen, Screen::Setup(_)) && is_a_class_list && self.menu.is_none() && self.importer.is_none()
        {
            let is_adding =
                self.edited_field().is_some_and(|field| matches!(field.action, Action::Edit(Edit::Roll(Roll::Add(_)))));
            self.leave_field(|_| false);
            return self.act(Action::Edit(Edit::Roll(if is_adding {
                Roll::Add(text.into())
            } else {
                Roll::List(text.into())
            })));
        }
        let is_a_list =
            text.trim().contains(['\n', '\t']) || (self.importer.is_some() && self.attention.editing.is_none());
        if !(is_a_list && (self.importer.is_some() || matches!(self.screen, Screen::Launcher(_) | Screen::Workshop(_))))
        {
            return self.type_text(text);
        }
        self.leave_field(|_| false);
        self.import_text(text);
        self.scene = None;
    }

    fn is_part_of_a_rush(&mut self, event: &Event) -> bool {
        let is_a_press = match event {
            Event::PointerPressed(_) => true,
            Event::KeyDown { name, .. } => !HOST_KEYS.contains(&name.as_str()),
            _ => false,
        };
        let (Screen::Play(play), true, None) = (&self.screen, is_a_press, &self.menu) else { return false };
        let is_over = play.played.outcome().is_some();
        let goes_on = self.pointer.last_rush.is_some_and(|last| self.clock - last < CALM_SECONDS);
        self.pointer.last_rush = (!play.played.began().undo && (goes_on || !is_over)).then_some(self.clock);
        is_over && goes_on
    }

    /// Brings the attention in line with a new scene. Returns whether that changed it.
    pub(super) fn follow(&mut self, scene: &Scene<Action>) -> bool {
        let (before, has_let_go) = (self.attention.clone(), self.let_go_unless_in(scene));
        self.quote_typing_that_loses_its_field(scene);
        let hovered = self.under_the_pointer(scene).map(|control| control.id.clone());
        let attention = &mut self.attention;
        let is_offered = |id: &String| scene.enabled_controls().any(|control| control.id == *id);
        attention.hovered = hovered;
        attention.focused = attention.focused.take().filter(is_offered);
        attention.editing = attention.editing.take().filter(is_offered);
        // A half-typed answer outlasts a pause.
        if self.menu.is_none() {
            attention.fields.retain(|id, _| scene.controls.iter().any(|control| control.id == *id));
        }
        if let Some(field) = scene.enabled_controls().find(|control| is_sticky(control)) {
            attention.editing = Some(field.id.clone());
            attention.fields.entry(field.id.clone()).or_default();
        }
        self.attention != before || has_let_go
    }

    /// Another program can break the workshop's file, and so take the field away.
    fn quote_typing_that_loses_its_field(&mut self, scene: &Scene<Action>) {
        let is_gone = |id: &&String| scene.enabled_controls().all(|control| control.id != **id);
        let editor = self.attention.editing.as_ref().filter(is_gone).and_then(|id| self.attention.fields.get(id));
        let is_in_the_workshop = matches!(&self.screen, Screen::Workshop(workshop) if workshop.is_unreadable());
        if let Some(editor) = editor.filter(|editor| editor.is_changed && is_in_the_workshop) {
            let cause = phrase!("workshop-broken-elsewhere");
            self.note(cause + notes::what_was_typed(&editor.text));
        }
    }

    pub(super) fn find(&mut self, wanted: impl Fn(&Control<Action>) -> bool) -> Option<Control<Action>> {
        self.scene().enabled_controls().find(|control| wanted(control)).cloned()
    }

    pub(super) fn first_field(&mut self) -> Option<Control<Action>> {
        self.find(|control| is_field(control) && !matches!(control.action, Action::Inspect(_)))
    }

    pub(super) fn find_id(&mut self, id: Option<String>) -> Option<Control<Action>> {
        self.find(|control| Some(&control.id) == id.as_ref())
    }

    fn edited_field(&mut self) -> Option<Control<Action>> {
        self.scene();
        self.find_id(self.attention.editing.clone())
    }

    pub(super) fn press(&mut self, control: Control<Action>) {
        let value = match control.kind {
            ControlKind::Field { value, .. } => value,
            ControlKind::Drag => return self.pick_up(&control),
            ControlKind::Press | ControlKind::Drop => return self.act(control.action),
        };
        if self.attention.editing.as_ref() != Some(&control.id) {
            let held = self.attention.fields.get(&control.id).map(|editor| editor.text.clone());
            self.attention.fields.insert(control.id.clone(), Editor::holding(&value.or(held).unwrap_or_default()));
            (self.attention.editing, self.scene) = (Some(control.id), None);
        }
    }

    /// Fires the field being edited, unless it is `staying` or one that only Enter fires.
    pub(super) fn leave_field(&mut self, staying: impl Fn(&Control<Action>) -> bool) {
        if let Some(field) = self.edited_field().filter(|field| !is_sticky(field) && !staying(field)) {
            self.fire(field);
        }
    }

    fn fire(&mut self, field: Control<Action>) {
        let Editor { text, is_changed, .. } = self.attention.fields.get(&field.id).cloned().unwrap_or_default();
        if is_sticky(&field) && text.trim().is_empty() {
            return;
        }
        (self.attention.editing, self.scene) = (None, None);
        // A field that was only clicked must not put its old text over what another program has written since.
        if is_changed || !matches!(field.action, Action::Work(_) | Action::Correct(..)) {
            self.act(field.action.with_text(text));
        }
    }

    pub(super) fn type_text(&mut self, text: &str) {
        // In a match or the launcher, typing needs no click on the field first, unless the game has a use for that key.
        let key = text.to_lowercase();
        if self.edited_field().is_none()
            && text != " "
            && matches!(self.screen, Screen::Play(_) | Screen::Launcher(_))
            && self.importer.is_none()
            && self.bound_to(&key).is_none()
        {
            self.first_field().into_iter().for_each(|field| self.press(field));
        }
        if let Some(editor) = self.attention.editing.as_ref().and_then(|id| self.attention.fields.get_mut(id)) {
            editor.insert(text);
            self.attention.focused.take_if(|focused| Some(&*focused) != self.attention.editing.as_ref());
            self.scene = None;
        }
    }

    pub(super) fn feed_hands(&mut self, input: Input) {
        if let Screen::Play(play) = &mut self.screen {
            _ = play.played.feed(input);
        }
    }

    pub(super) fn key_down(&mut self, name: &str, repeat: bool) {
        let field = self.edited_field();
        let focus_is_elsewhere = self.attention.focused.is_some() && self.attention.focused != self.attention.editing;
        if let Some(editor) =
            field.as_ref().filter(|_| !focus_is_elsewhere).and_then(|field| self.attention.fields.get_mut(&field.id))
            && (editor.press(name) || name == "space" || name.chars().count() == 1)
        {
            return;
        }
        match name {
            "tab" | "shift-tab" => self.cycle_focus(name == "tab"),
            // One stroke on a touchpad scrolls a list far, but turns a single page.
            "wheel-up" | "wheel-down" => {
                let turned = self.bound_to(name).filter(|control| !repeat || scroller::is_one_of_its_controls(control));
                turned.into_iter().for_each(|control| {
                    self.leave_field(|_| false);
                    self.press(control);
                });
            }
            _ if repeat => {}
            "f11" => self.act(Action::Request(Request::ToggleFullScreen)),
            "enter" if field.is_some() && !focus_is_elsewhere => field.into_iter().for_each(|field| self.fire(field)),
            "escape" if self.held().is_some() => self.hold(None),
            "escape" if field.as_ref().is_some_and(|field| !is_sticky(field)) => self.attention.editing = None,

            _ => {
                self.leave_field(|_| false);
                if !HOST_KEYS.contains(&name) {
                    self.feed_hands(Input::Key { name: name.to_owned(), down: true });
                }
                self.press_key(name);
            }
        }
    }

    fn bound_to(&mut self, name: &str) -> Option<Control<Action>> {
        let mut with_key = |key: &str| self.find(|control| control.key.as_deref() == Some(key));
        let any = with_key("any").filter(|_| !HOST_KEYS.contains(&name));
        let digit = UNSHIFTED_DIGITS.iter().position(|typed| *typed == name).map(|index| (index + 1).to_string());
        with_key(name)
            .or(any.map(|any| Control { action: any.action.with_text(name.to_owned()), ..any }))
            .or_else(|| with_key(&digit?))
    }

    fn press_key(&mut self, name: &str) {
        let confirms = ["enter", "space", "pagedown"].contains(&name);
        let focused = self.find_id(self.attention.focused.clone()).filter(|_| confirms);
        let chosen = focused.or_else(|| self.bound_to(name));
        let direction = [("left", -1.0, 0.0), ("right", 1.0, 0.0), ("up", 0.0, -1.0), ("down", 0.0, 1.0)]
            .into_iter()
            .find(|(key, ..)| *key == name);
        let is_steering = matches!(&self.screen, Screen::Play(play) if play.played.is_real_time() && play.played.is_running() && self.menu.is_none());
        match (chosen.or_else(|| self.find(|control| control.main).filter(|_| confirms)), direction) {
            (Some(control), _) => {
                // The clicker's next press goes back to the main control.
                self.attention.focused.take_if(|_| name == "pagedown");
                self.press(control);
            }
            // So a clicker's two buttons reach every control.
            (None, _) if name == "pageup" => self.cycle_focus(true),
            (None, Some((_, x, y))) if !is_steering => self.shift_focus(Point { x, y }),
            _ => {}
        }
    }
}
