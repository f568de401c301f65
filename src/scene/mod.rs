//! A screen as data: what to draw, in order, and the controls on offer. Nothing here opens a file or a window.

mod borrowed_text;
mod built_in;
mod canvas;
mod drawing;
mod editor;
mod fonts;
mod geometry;
mod icons;
mod picture;
mod pieces;
mod pixels;
mod raster;
mod shapes;
mod text;
mod text_style;
mod theme;
pub mod upright;
mod widgets;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::rc::Rc;
use std::sync::Arc;

use resvg::tiny_skia::{Path, Transform};

pub use borrowed_text::TRACER;
pub use built_in::built_in;
pub use canvas::{Attention, Canvas, Look, Pen, Purpose};
pub use drawing::painted;
pub use editor::Editor;
pub use fonts::{FONT_FILES, Id as FontId, font_file};
pub use geometry::{Point, Rect, path_through};
pub use icons::icon_names;
pub use picture::{Art, Picture, Pictures};
pub use pieces::{Member, Pawn};
pub use pixels::Pixels;
pub use raster::Raster;
pub use shapes::only_shapes;
pub use text::{Layout, typeset};
pub use text_style::{Align, TextStyle};
pub use theme::{Color, Theme};
pub use widgets::{Button, ButtonStyle, Field, keyboard_button};

/// The stage is at least this large, and grows in one direction to take the window's shape.
pub const STAGE: Point = Point { x: 1280.0, y: 720.0 };

/// Returns the stage for a window, and how many pixels one of its units takes.
pub fn stage_for(width: u32, height: u32) -> (Point, f32) {
    let width = width.max(1) as f32;
    let height = height.max(1) as f32;
    let scale = (width / STAGE.x).min(height / STAGE.y);
    (Point { x: (width / scale).round(), y: (height / scale).round() }, scale)
}

fn hash_of(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

#[derive(Clone)]
pub enum Mark {
    Block(Rect, Color),
    Fill(Path, Color),
    Stroke(Path, Color, f32),
    Text(Rc<Layout>, Color),
    /// The picture is fitted and centred in the rectangle, at this opacity.
    Picture(Arc<Picture>, Rect, f32),
}

#[derive(Clone)]
pub struct Item {
    pub mark: Mark,
    pub transform: Transform,
    /// The clip is on the stage.
    pub clip: Option<Rect>,
}

impl Item {
    /// Returns the bounds on the stage, before any clipping.
    pub fn bounds(&self) -> Rect {
        let own = match &self.mark {
            Mark::Fill(path, _) => Rect::bounding(path),
            Mark::Stroke(path, _, thickness) => Rect::bounding(path).inset(-thickness / 2.0, -thickness / 2.0),
            Mark::Text(layout, _) => layout.outline.as_ref().map(Rect::bounding).unwrap_or_default(),
            Mark::Block(area, _) | Mark::Picture(_, area, _) => *area,
        };
        own.transformed(self.transform)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum ControlKind {
    #[default]
    Press,
    Drag,
    Drop,
    Field {
        /// The field holds this value when it is not being edited.
        value: Option<String>,
        sending: Sending,
        is_numeric: bool,
        /// A stop is a place for the caret: its byte, and its fraction of the way across the field.
        stops: Vec<(usize, f32)>,
    },
}

/// Every field sends its text on Enter.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Sending {
    /// The field also sends its text when it is left.
    #[default]
    OnLeaving,
    OnEnter,
    /// The field takes all typing without a click.
    Sticky,
}

#[derive(Clone, Debug)]
pub enum DoubleTap<A> {
    PressesAgain,
    Ignored,
    Plays(A),
}

/// A press on a control does an `A`: a game's move, or one of the host's actions.
#[derive(Clone, Debug)]
pub struct Control<A> {
    pub id: String,
    pub action: A,
    pub text: String,
    /// The area is on the stage. A control that is only a key has none.
    pub area: Option<Rect>,
    pub key: Option<String>,
    pub enabled: bool,
    /// A presenter's clicker presses the main control.
    pub main: bool,
    pub kind: ControlKind,
    pub double: DoubleTap<A>,
    pub repeats: bool,
    /// A finger that slides here from another control, and lifts, presses this one.
    pub ends_a_slide: bool,
}

impl<A> Control<A> {
    pub fn new(id: impl Into<String>, action: A) -> Control<A> {
        Control {
            id: id.into(),
            action,
            text: String::new(),
            area: None,
            key: None,
            enabled: true,
            main: false,
            kind: ControlKind::Press,
            double: DoubleTap::PressesAgain,
            repeats: false,
            ends_a_slide: false,
        }
    }

    pub fn key(self, key: &str) -> Control<A> {
        Control { key: Some(key.to_owned()), ..self }
    }

    pub fn main(self) -> Control<A> {
        Control { main: true, ..self }
    }

    /// Ignores a double tap, for an action that a second press would take back.
    pub fn single(self) -> Control<A> {
        Control { double: DoubleTap::Ignored, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Control<A> {
        Control { enabled, ..self }
    }

    /// Sets the text that a test presses, for a control whose label is not plain text.
    pub fn text(self, text: &str) -> Control<A> {
        Control { text: text.into(), ..self }
    }

    pub fn covers(&self, point: Point) -> bool {
        self.area.is_some_and(|area| area.contains(point))
    }

    pub fn map<B>(self, convert: impl Fn(A) -> B) -> Control<B> {
        let Control { id, action, text, area, key, enabled, main, kind, double, repeats, ends_a_slide } = self;
        let double = match double {
            DoubleTap::PressesAgain => DoubleTap::PressesAgain,
            DoubleTap::Ignored => DoubleTap::Ignored,
            DoubleTap::Plays(second) => DoubleTap::Plays(convert(second)),
        };
        Control { id, action: convert(action), text, area, key, enabled, main, kind, double, repeats, ends_a_slide }
    }
}

#[derive(Clone)]
pub struct Scene<A> {
    pub size: Point,
    pub background: Color,
    pub items: Vec<Item>,
    pub controls: Vec<Control<A>>,
    /// An animated scene looks different next frame, even if nothing happens.
    pub animated: bool,
}

impl<A> Scene<A> {
    pub fn map<B>(self, convert: impl Fn(A) -> B) -> Scene<B> {
        let controls = self.controls.into_iter().map(|control| control.map(&convert)).collect();
        Scene { controls, size: self.size, background: self.background, items: self.items, animated: self.animated }
    }

    pub fn layouts(&self) -> impl Iterator<Item = &Layout> {
        self.items.iter().filter_map(|item| if let Mark::Text(layout, _) = &item.mark { Some(&**layout) } else { None })
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.layouts().map(|layout| &*layout.text)
    }

    pub fn enabled_controls(&self) -> impl DoubleEndedIterator<Item = &Control<A>> {
        self.controls.iter().filter(|control| control.enabled)
    }

    /// Returns the topmost control there. A disabled one still covers those below it.
    pub fn control_at(&self, point: Point) -> Option<&Control<A>> {
        self.controls.iter().rfind(|control| control.covers(point)).filter(|control| control.enabled)
    }
}
