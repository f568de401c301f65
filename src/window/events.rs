//! Collects macroquad's input in order, and names keys the way games do.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, window};
use unicode_normalization::char::compose;

use crate::app::Event;
use crate::scene::Point;

const WHEEL_PAUSE: Duration = Duration::from_millis(150);
const CIRCUMFLEX: char = '\u{302}';
const DIAERESIS: char = '\u{308}';

/// A key code is a position on one system and a symbol on another, so letters and digits are named by their character.
#[derive(Default)]
pub struct Collector {
    /// Pixels to a unit of the stage.
    pub scale: f32,
    events: Vec<Event>,
    /// The name that each key went down under, for when it comes up.
    held: HashMap<KeyCode, String>,
    /// A press comes as a character and a code, in an order that depends on the system. This is the half seen so far.
    unpaired: Option<Half>,
    /// The accent of a dead key that the system has not composed for us.
    accent: Option<char>,
    last_wheel: Option<Instant>,
}

enum Half {
    Name(String),
    Code(KeyCode),
}

impl Collector {
    pub fn is_empty(&self) -> bool {
        self.events.is_empty()
    }

    pub fn drain(&mut self) -> Vec<Event> {
        self.unpaired = None;
        std::mem::take(&mut self.events)
    }

    fn on_stage(&self, x: f32, y: f32) -> Point {
        Point { x: x / self.scale, y: y / self.scale }
    }

    fn shortcut(&mut self, code: KeyCode, letter: Option<&str>) {
        let is = |name: &str, fallback: KeyCode| letter.map_or(code == fallback, |letter| letter == name);
        if is("v", KeyCode::V) {
            // Reading the clipboard can block, so it is read only now.
            self.events.extend(window::clipboard_get().map(Event::Paste));
        } else if let Some((name, _)) =
            [("z", KeyCode::Z), ("a", KeyCode::A)].into_iter().find(|&(name, fallback)| is(name, fallback))
        {
            self.events.push(Event::KeyDown { name: format!("ctrl-{name}"), repeat: false });
        }
    }
}

/// Windows reports AltGr as Ctrl and Alt together.
fn is_shortcut(modifiers: KeyMods) -> bool {
    (modifiers.ctrl && !modifiers.alt) || modifiers.logo
}

fn key_name(code: KeyCode, modifiers: KeyMods) -> Option<&'static str> {
    Some(match code {
        KeyCode::Enter | KeyCode::KpEnter => "enter",
        KeyCode::Backspace => "backspace",
        KeyCode::Delete => "delete",
        KeyCode::Left => "left",
        KeyCode::Right => "right",
        KeyCode::Up => "up",
        KeyCode::Down => "down",
        KeyCode::Home => "home",
        KeyCode::End => "end",
        KeyCode::Tab if modifiers.shift => "shift-tab",
        KeyCode::Tab => "tab",
        KeyCode::Escape => "escape",
        KeyCode::PageUp => "pageup",
        KeyCode::PageDown => "pagedown",
        KeyCode::F1 => "f1",
        KeyCode::F11 => "f11",
        KeyCode::F12 => "f12",
        _ => return None,
    })
}

impl EventHandler for Collector {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.events.pop_if(|last| matches!(last, Event::PointerMoved(_)));
        self.events.push(Event::PointerMoved(self.on_stage(x, y)));
    }

    /// A press counts at once: on a whiteboard a finger often slides before it lifts.
    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.events.push(Event::PointerPressed(self.on_stage(x, y)));
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.events.extend([Event::PointerMoved(self.on_stage(x, y)), Event::PointerReleased]);
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        if y != 0.0 {
            let repeat = self.last_wheel.replace(Instant::now()).is_some_and(|last| last.elapsed() < WHEEL_PAUSE);
            self.events.push(Event::KeyDown { name: if y > 0.0 { "wheel-up" } else { "wheel-down" }.into(), repeat });
        }
    }

    /// macroquad also sends each touch as a mouse event.
    fn touch_event(&mut self, _: macroquad::miniquad::TouchPhase, _: u64, _: f32, _: f32) {}

    fn char_event(&mut self, typed: char, modifiers: KeyMods, repeat: bool) {
        // Backspace and Enter come as characters too, and on macOS so do the arrows.
        if typed.is_control() || ('\u{e000}'..='\u{f8ff}').contains(&typed) {
            return;
        }
        let typed = self.accent.take().and_then(|accent| compose(typed, accent)).unwrap_or(typed);
        let name = if typed == ' ' { "space".to_owned() } else { typed.to_lowercase().to_string() };
        match self.unpaired.take() {
            Some(Half::Code(code)) => _ = self.held.insert(code, name.clone()),
            _ => self.unpaired = Some(Half::Name(name.clone())),
        }
        if !is_shortcut(modifiers) {
            self.events.extend([Event::Text(typed.into()), Event::KeyDown { name, repeat }]);
        }
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, repeat: bool) {
        let character = if let Some(Half::Name(name)) = self.unpaired.take() { Some(name) } else { None };
        if let Some(name) = key_name(code, modifiers).filter(|_| character.is_none()) {
            self.accent = None;
            self.held.insert(code, name.to_owned());
            self.events.push(Event::KeyDown { name: name.to_owned(), repeat });
        } else if is_shortcut(modifiers) {
            self.shortcut(code, character.as_deref());
        } else if let Some(name) = character {
            self.held.insert(code, name);
        } else if cfg!(windows) {
            self.unpaired = Some(Half::Code(code));
        } else if code == KeyCode::Unknown {
            // Outside Windows a dead key is an unknown one with no character. On French keyboards it is ^, or ¨ with Shift.
            self.accent = Some(if modifiers.shift { DIAERESIS } else { CIRCUMFLEX });
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.events.extend(self.held.remove(&code).map(Event::KeyUp));
    }
}
