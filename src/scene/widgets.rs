//! Buttons and text fields.

use std::rc::Rc;

use unicode_segmentation::UnicodeSegmentation;

use super::{Align, Canvas, Color, Control, ControlKind, Layout, Point, Rect, Sending, TextStyle, typeset};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum ButtonStyle {
    #[default]
    Plain,
    Accent,
    Right,
    Wrong,
    /// A quiet button has no shadow and a thin outline, for what is seldom wanted.
    Quiet,
    /// A chosen button is a quiet one that is in force.
    Chosen,
}

impl ButtonStyle {
    pub fn is_raised(self) -> bool {
        !matches!(self, ButtonStyle::Quiet | ButtonStyle::Chosen)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Button<'a> {
    pub text: &'a str,
    pub icon: Option<&'a str>,
    pub style: ButtonStyle,
    pub size: Option<f32>,
    pub color: Option<Color>,
}

impl<'a> Button<'a> {
    /// An icon and the gap after it take this width, for a text of size 1.
    pub const ICON_SPACE: f32 = 1.33;

    pub fn new(text: &'a str, style: ButtonStyle) -> Button<'a> {
        Button { text, style, ..Button::default() }
    }

    pub fn icon(self, icon: &'a str) -> Button<'a> {
        Button { icon: Some(icon), ..self }
    }

    pub fn size(self, size: f32) -> Button<'a> {
        Button { size: Some(size), ..self }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Field<'a> {
    /// The field holds this value when it is not being edited. Without one it keeps what was typed.
    pub value: Option<&'a str>,
    pub placeholder: &'a str,
    pub style: Option<TextStyle>,
    pub sending: Sending,
    pub is_numeric: bool,
}

/// Returns the end of a field being edited, which is kept free for the on-screen keyboard's button.
pub fn keyboard_button(mut field: Rect) -> Rect {
    field.cut_right((field.h * 1.1).min(72.0), 0.0)
}

impl<A> Canvas<A> {
    /// Returns whether the pointer or the keyboard's focus is on the button.
    pub fn button(&mut self, area: Rect, button: Button, control: Control<A>) -> bool {
        let enabled = control.enabled;
        let text = if button.text.is_empty() { control.text } else { button.text.to_owned() };
        let is_pointed_at = self.area(area, Control { text, ..control });
        let (fill, ink) = match button.style {
            _ if !enabled => ("disabled", "muted"),
            ButtonStyle::Plain | ButtonStyle::Quiet => ("surface", "ink"),
            ButtonStyle::Chosen => ("ink", "surface"),
            ButtonStyle::Accent => ("accent", "on-accent"),
            ButtonStyle::Right => ("right", "on-right"),
            ButtonStyle::Wrong => ("wrong", "on-wrong"),
        };
        let (fill, ink) = match button.color {
            Some(color) if enabled => (color, color.most_readable([self.color("on-piece"), self.color("piece")])),
            _ => (self.color(fill), self.color(ink)),
        };
        let radius = 16.0_f32.min(area.h / 4.0);
        let is_raised = enabled && button.style.is_raised();
        let edge = if is_raised && button.style != ButtonStyle::Plain { "shadow" } else { "outline" };
        if is_raised {
            self.rect(area.inset(-1.5, -1.5).moved(0.0, 4.0), radius + 1.5, edge);
        }
        self.rect(area, radius, fill.mixed(ink, if is_pointed_at { 0.08 } else { 0.0 }));
        if enabled {
            self.frame(area, radius, edge, if is_raised { 3.0 } else { 2.0 });
        }

        let size = button.size.unwrap_or(if is_raised { 30.0_f32 } else { 24.0 }.min(area.h * 0.45));
        let style = TextStyle { bold: is_raised, ..self.text_style(size).centered() };
        let inside = area.inset(8.0_f32.min(area.w / 10.0), 2.0);
        let icon_width = match button.icon {
            None => 0.0,
            Some(_) if button.text.is_empty() => size,
            Some(_) => size * Button::ICON_SPACE,
        };
        let label = typeset(button.text, style, Some(inside.w - icon_width), Some(inside.h));
        let mut content = Rect::around(inside.center(), label.width + icon_width, inside.h);
        if let Some(icon) = button.icon {
            self.icon(icon, content.cut_left(size, icon_width - size).center(), size, ink);
        }
        self.place_text(&label, content, style, ink);
        is_pointed_at
    }

    pub fn field(&mut self, area: Rect, field: Field, control: Control<A>) {
        let is_editing = control.enabled && self.attention.editing.as_ref() == Some(&control.id);
        let shows_typing = is_editing || field.value.is_none();
        let editor = if shows_typing { self.attention.fields.get(&control.id).cloned() } else { None };
        let text = editor.as_ref().map(|editor| editor.text.as_str()).or(field.value).unwrap_or_default();
        let radius = 16.0_f32.min(area.h / 4.0);
        self.rect(area, radius, if control.enabled { "surface" } else { "disabled" });
        if control.enabled {
            self.frame(area, radius, if is_editing { "ink" } else { "outline" }, if is_editing { 4.0 } else { 2.0 });
        }

        let style = field.style.unwrap_or(TextStyle::sized(area.h * 0.5)).one_line();
        let mut inside = area.inset(radius.max(10.0), 2.0);
        if is_editing {
            inside.cut_right(keyboard_button(area).w - 6.0, 0.0);
        }
        if text.is_empty() {
            let style = TextStyle { size: style.size.min(28.0), bold: false, ..style };
            self.text(field.placeholder, inside, style, "muted");
        }
        let (layout, origin) = match &editor {
            Some(editor) if is_editing => self.text_at_its_caret(text, editor.caret, inside, style),
            _ => self.text(text, inside, style, "ink"),
        };
        let mut stops = Vec::new();
        if is_editing {
            let bytes = text.grapheme_indices(true).map(|(at, _)| at).take(2000).chain([text.len()]);
            stops.extend(bytes.map(|at| (at, (origin.x + layout.caret_x(at) - area.x) / area.w)));
        }
        let value = field.value.map(str::to_owned);
        let kind = ControlKind::Field { value, sending: field.sending, is_numeric: field.is_numeric, stops };
        self.area(area, Control { kind, ..control });
        if is_editing && let Some(editor) = &editor {
            let height = style.size * 1.15;
            let caret = Point { x: origin.x + layout.caret_x(editor.caret), y: inside.center().y };
            if editor.selected && !text.is_empty() {
                let selection = Rect::new(origin.x, caret.y - height / 2.0, layout.width, height);
                self.rect(selection.intersection(area), 4.0, self.color("accent").faded(0.35));
            }
            self.rect(Rect::around(caret, 3.0, height), 1.5, "ink");
        }
    }

    /// A text that is too long even when small slides, so that the caret shows.
    fn text_at_its_caret(&mut self, text: &str, caret: usize, area: Rect, style: TextStyle) -> (Rc<Layout>, Point) {
        let small = TextStyle { size: style.min_size, ..style.aligned(Align::Start) };
        let layout = typeset(text, small, None, None);
        if layout.width <= area.w {
            return self.text(text, area, style, "ink");
        }
        let slide = (layout.caret_x(caret) - area.w * 0.75).clamp(0.0, layout.width - area.w);
        let mut origin = Point::default();
        self.scoped(|canvas| {
            canvas.clip(area);
            origin = canvas.place_text(&layout, area.moved(-slide, 0.0), small, "ink");
        });
        (layout, origin)
    }
}
