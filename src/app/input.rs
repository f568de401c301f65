//! Turns the pointer and the keys into presses of a scene's controls, and keeps the focus and the field being edited.

use super::{Action, App, Screen, WindowRequest};
use crate::engine::Input;
use crate::scene::{Canvas, Control, ControlKind, Editor, Point, STAGE, Scene};

/// A second tap this soon and this near is a stray one, if it would press a control that has just appeared.
const DOUBLE_TAP_SECONDS: f64 = 0.35;
const DOUBLE_TAP_DISTANCE: f32 = 30.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// On the stage.
    PointerMoved(Point),
    PointerPressed(Point),
    /// A game's key name, or `tab`, `shift-tab`, `escape`, `pageup`, `pagedown`, `f11`, `ctrl-a` or `ctrl-z`.
    KeyDown {
        name: String,
        repeat: bool,
    },
    KeyUp(String),
    /// Typed or pasted. It comes before the key that typed it.
    Text(String),
}

#[derive(Default)]
pub struct Pointer {
    at: Option<Point>,
    /// When, where, and on which control.
    last_tap: Option<(f64, Point, String)>,
}

fn is_sticky<A>(control: &Control<A>) -> bool {
    matches!(control.kind, ControlKind::Field { sticky: true, .. })
}

fn is_field<A>(control: &Control<A>) -> bool {
    control.kind != ControlKind::Press
}

impl App {
    pub fn handle(&mut self, event: Event) {
        let attention = self.attention.clone();
        match event {
            Event::PointerMoved(point) => self.move_pointer(point),
            Event::PointerPressed(point) => self.tap(point),
            Event::KeyDown { name, repeat } => self.key_down(&name, repeat),
            Event::KeyUp(name) => self.feed_hands(Input::Key { name, down: false }),
            // Space belongs to a button that has the focus.
            Event::Text(text)
                if text == " "
                    && self.attention.focused.is_some()
                    && self.attention.focused != self.attention.editing => {}
            Event::Text(text) => self.type_text(&text),
        }
        if self.attention != attention {
            self.scene = None;
        }
    }

    /// Brings the attention in line with a new scene. Returns whether that changed it.
    pub(super) fn follow(&mut self, scene: &Scene<Action>) -> bool {
        let before = self.attention.clone();
        let attention = &mut self.attention;
        let is_offered = |id: &String| scene.enabled_controls().any(|control| control.id == *id);
        attention.hovered = self.pointer.at.and_then(|at| scene.control_at(at)).map(|control| control.id.clone());
        attention.focused = attention.focused.take().filter(is_offered);
        attention.editing = attention.editing.take().filter(is_offered);
        // A half-typed answer outlasts a pause.
        if !matches!(&self.screen, Screen::Play(play) if play.menu.is_some()) {
            attention.fields.retain(|id, _| scene.controls.iter().any(|control| control.id == *id));
        }
        if let Some(field) = scene.enabled_controls().find(|control| is_sticky(control)) {
            attention.editing = Some(field.id.clone());
            attention.fields.entry(field.id.clone()).or_default();
        }
        self.attention != before
    }

    pub(super) fn find(&mut self, wanted: impl Fn(&Control<Action>) -> bool) -> Option<Control<Action>> {
        self.scene().enabled_controls().find(|control| wanted(control)).cloned()
    }

    pub(super) fn first_field(&mut self) -> Option<Control<Action>> {
        self.find(is_field)
    }

    fn find_id(&mut self, id: Option<String>) -> Option<Control<Action>> {
        self.find(|control| Some(&control.id) == id.as_ref())
    }

    fn edited_field(&mut self) -> Option<Control<Action>> {
        self.scene();
        self.find_id(self.attention.editing.clone())
    }

    pub(super) fn press(&mut self, control: Control<Action>) {
        let ControlKind::Field { value, .. } = control.kind else { return self.act(control.action) };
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
        let text = self.attention.fields.get(&field.id).map(|editor| editor.text.clone()).unwrap_or_default();
        if !(is_sticky(&field) && text.trim().is_empty()) {
            self.attention.editing = None;
            self.act(field.action.with_text(text));
        }
    }

    pub(super) fn type_text(&mut self, text: &str) {
        // In a match, typing needs no click on the field first, unless the game has a use for that key.
        let key = text.to_lowercase();
        if self.edited_field().is_none()
            && text != " "
            && matches!(self.screen, Screen::Play(_))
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

    fn feed_hands(&mut self, input: Input) {
        if let Screen::Play(play) = &mut self.screen {
            _ = play.played.feed(input);
        }
    }

    fn move_pointer(&mut self, point: Point) {
        self.pointer.at = Some(point);
        self.attention.hovered = self.scene().control_at(point).map(|control| control.id.clone());
        let centred = Point { x: point.x - (self.size.x - STAGE.x) / 2.0, y: point.y - (self.size.y - STAGE.y) / 2.0 };
        self.feed_hands(Input::Pointer(centred));
    }

    fn tap(&mut self, point: Point) {
        self.move_pointer(point);
        self.attention.focused = None;
        self.leave_field(|field| field.area.is_some_and(|area| area.contains(point)));
        let scene = self.scene();
        let Some(control) = scene.control_at(point).cloned() else { return };
        let is_stray = self.pointer.last_tap.as_ref().is_some_and(|(when, at, id)| {
            self.clock - when < DOUBLE_TAP_SECONDS
                && at.distance(point) < DOUBLE_TAP_DISTANCE
                && scene.control_at(*at).is_none_or(|there| there.id != *id)
        });
        if !is_stray {
            self.pointer.last_tap = Some((self.clock, point, control.id.clone()));
            self.press(control);
        }
    }

    fn key_down(&mut self, name: &str, repeat: bool) {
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
            _ if repeat => {}
            "f11" => self.act(Action::Window(WindowRequest::ToggleFullScreen)),
            "enter" if field.is_some() && !focus_is_elsewhere => field.into_iter().for_each(|field| self.fire(field)),
            "escape" if field.as_ref().is_some_and(|field| !is_sticky(field)) => self.attention.editing = None,
            _ => {
                self.leave_field(|_| false);
                self.feed_hands(Input::Key { name: name.to_owned(), down: true });
                self.press_key(name);
            }
        }
    }

    fn bound_to(&mut self, name: &str) -> Option<Control<Action>> {
        let is_the_hosts = ["escape", "pageup", "pagedown", "ctrl-a", "ctrl-z"].contains(&name);
        self.find(|control| control.key.as_deref() == Some(name)).or_else(|| {
            let any = self.find(|control| control.key.as_deref() == Some("any")).filter(|_| !is_the_hosts)?;
            Some(Control { action: any.action.with_text(name.to_owned()), ..any })
        })
    }

    fn press_key(&mut self, name: &str) {
        let confirms = ["enter", "space"].contains(&name);
        let focused = self.find_id(self.attention.focused.clone()).filter(|_| confirms);
        let chosen = focused.or_else(|| self.bound_to(name));
        let direction = [("left", -1.0, 0.0), ("right", 1.0, 0.0), ("up", 0.0, -1.0), ("down", 0.0, 1.0)]
            .into_iter()
            .find(|(key, ..)| *key == name);
        let is_steering = matches!(&self.screen, Screen::Play(play) if play.played.is_real_time() && play.played.is_running() && play.menu.is_none());
        match (
            chosen.or_else(|| self.find(|control| control.main).filter(|_| confirms || name == "pagedown")),
            direction,
        ) {
            (Some(control), _) => self.press(control),
            (None, Some((_, x, y))) if !is_steering => self.shift_focus(Point { x, y }),
            _ => {}
        }
    }

    fn focus(&mut self, id: Option<String>) {
        self.leave_field(|_| false);
        self.attention.focused = id.clone();
        self.find_id(id).filter(is_field).into_iter().for_each(|field| self.press(field));
    }

    fn focus_anchor(&self) -> Option<&String> {
        self.attention.focused.as_ref().or(self.attention.editing.as_ref())
    }

    fn cycle_focus(&mut self, forwards: bool) {
        let scene = self.scene();
        let mut ids: Vec<&String> =
            scene.enabled_controls().filter(|control| control.area.is_some()).map(|control| &control.id).collect();
        if !forwards {
            ids.reverse();
        }
        let next =
            ids.iter().position(|id| Some(*id) == self.focus_anchor()).map_or(0, |index| (index + 1) % ids.len());
        self.focus(ids.get(next).map(|id| id.to_string()));
    }

    /// To the nearest control that way, where straight ahead counts as nearer.
    fn shift_focus(&mut self, way: Point) {
        let Some(from) = self.find_id(self.focus_anchor().cloned()).and_then(|control| control.area) else {
            return self.cycle_focus(true);
        };
        let remoteness = |control: &Control<Action>| {
            let (x, y) = (control.area?.center().x - from.center().x, control.area?.center().y - from.center().y);
            let (ahead, aside) = (x * way.x + y * way.y, (x * way.y - y * way.x).abs());
            (ahead > 8.0).then(|| ((ahead + 2.5 * aside) as i64, control.id.clone()))
        };
        if let Some((_, id)) = self.scene().enabled_controls().filter_map(remoteness).min() {
            self.focus(Some(id));
        }
    }
}

/// In two tones, so that it shows on any colour.
pub fn draw_focus(canvas: &mut Canvas<Action>) {
    let focused =
        canvas.scene.enabled_controls().find(|control| Some(&control.id) == canvas.attention.focused.as_ref());
    if let Some(area) = focused.and_then(|control| control.area) {
        canvas.frame(area.inset(-5.0, -5.0), 18.0, "on-accent", 8.0);
        canvas.frame(area.inset(-5.0, -5.0), 18.0, "accent", 4.0);
    }
}
