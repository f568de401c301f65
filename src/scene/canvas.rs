//! Builds a scene, for the host's screens and games alike.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use resvg::tiny_skia::{Path, PathBuilder, Transform};

use super::{
    Color, Control, Editor, Item, Layout, Mark, Picture, Pictures, Point, Rect, Scene, TextStyle, Theme, built_in,
    icons, typeset,
};
use crate::i18n::Lang;

#[derive(Clone)]
pub struct Look {
    pub theme: Arc<Theme>,
    pub pictures: Arc<Pictures>,
    pub lang: Lang,
}

/// Each control here goes by its id.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attention {
    pub hovered: Option<String>,
    pub focused: Option<String>,
    pub editing: Option<String>,
    pub fields: HashMap<String, Editor>,
}

/// A paint is a colour, or the name of a theme's role.
pub trait Paint {
    fn in_theme(self, theme: &Theme) -> Color;
}

impl Paint for Color {
    fn in_theme(self, _: &Theme) -> Color {
        self
    }
}

impl Paint for &str {
    fn in_theme(self, theme: &Theme) -> Color {
        debug_assert!(theme.color(self).is_some(), "no role {self}");
        theme.color(self).unwrap_or_default()
    }
}

#[derive(Clone, Copy)]
pub struct Pen {
    pub transform: Transform,
    pub clip: Option<Rect>,
    pub opacity: f32,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Purpose {
    #[default]
    Play,
    Preview,
    Print,
}

pub struct Canvas<A> {
    pub purpose: Purpose,
    pub look: Look,
    pub attention: Attention,
    pub pen: Pen,
    pub scene: Scene<A>,
}

impl<A> Canvas<A> {
    pub fn new(size: Point, look: Look, attention: Attention) -> Canvas<A> {
        let background = "background".in_theme(&look.theme);
        let scene = Scene { size, background, items: Vec::new(), controls: Vec::new(), animated: false };
        let pen = Pen { transform: Transform::identity(), clip: None, opacity: 1.0 };
        Canvas { purpose: Purpose::Play, look, attention, scene, pen }
    }

    pub fn blank<B>(&self) -> Canvas<B> {
        Canvas::new(self.scene.size, self.look.clone(), self.attention.clone())
    }

    pub fn stage(&self) -> Rect {
        Rect::of_size(self.scene.size)
    }

    pub fn color(&self, paint: impl Paint) -> Color {
        paint.in_theme(&self.look.theme)
    }

    pub fn tr(&self, id: &'static str) -> &'static str {
        self.look.lang.tr(id)
    }

    /// Whatever `draw` does to the pen lasts only until it returns.
    pub fn scoped(&mut self, draw: impl FnOnce(&mut Canvas<A>)) {
        let pen = self.pen;
        draw(self);
        self.pen = pen;
    }

    pub fn transform(&mut self, transform: Transform) {
        self.pen.transform = self.pen.transform.pre_concat(transform);
    }

    /// What follows is drawn at this scale, from this origin.
    pub fn zoom(&mut self, origin: Point, scale: f32) {
        self.transform(Transform::from_row(scale, 0.0, 0.0, scale, origin.x, origin.y));
    }

    pub fn clip(&mut self, area: Rect) {
        self.pen.clip = Some(self.on_stage(area));
    }

    fn on_stage(&self, area: Rect) -> Rect {
        let area = area.transformed(self.pen.transform);
        self.pen.clip.map_or(area, |clip| clip.intersection(area))
    }

    fn add(&mut self, mark: Mark) {
        self.scene.items.push(Item { mark, transform: self.pen.transform, clip: self.pen.clip });
    }

    pub fn fill(&mut self, path: Option<Path>, paint: impl Paint) {
        if let Some(path) = path {
            self.add(Mark::Fill(path, self.color(paint).faded(self.pen.opacity)));
        }
    }

    pub fn stroke(&mut self, path: Option<Path>, paint: impl Paint, thickness: f32) {
        if thickness > 0.0
            && let Some(path) = path
        {
            self.add(Mark::Stroke(path, self.color(paint).faded(self.pen.opacity), thickness));
        }
    }

    pub fn rect(&mut self, area: Rect, radius: f32, paint: impl Paint) {
        if radius > 0.0 {
            self.fill(area.outline([radius; 4]), paint);
        } else if !area.is_empty() {
            self.add(Mark::Block(area, self.color(paint).faded(self.pen.opacity)));
        }
    }

    pub fn frame(&mut self, area: Rect, radius: f32, paint: impl Paint, thickness: f32) {
        self.stroke(area.outline([radius; 4]), paint, thickness);
    }

    pub fn circle(&mut self, center: Point, radius: f32, paint: impl Paint) {
        self.fill(PathBuilder::from_circle(center.x, center.y, radius), paint);
    }

    pub fn icon(&mut self, name: &str, center: Point, size: f32, paint: impl Paint) {
        self.scoped(|canvas| {
            canvas.zoom(Point { x: center.x - size / 2.0, y: center.y - size / 2.0 }, size / 24.0);
            canvas.stroke(icons::icon(name), paint, 2.8);
        });
    }

    /// `source` is a built-in picture, or one of the board's or the game's files.
    pub fn find_picture(&self, source: &str) -> Option<Arc<Picture>> {
        self.look.pictures.get(source).cloned().or_else(|| built_in(source))
    }

    pub fn picture(&mut self, source: &str, area: Rect) {
        if let Some(picture) = self.find_picture(source) {
            self.place_picture(picture, area);
        }
    }

    pub fn place_picture(&mut self, picture: Arc<Picture>, area: Rect) {
        if !area.is_empty() {
            self.add(Mark::Picture(picture, area, self.pen.opacity));
        }
    }

    /// Fits text in a box. Returns its layout and where that went.
    pub fn text(&mut self, text: &str, area: Rect, style: TextStyle, paint: impl Paint) -> (Rc<Layout>, Point) {
        let layout = typeset(text, style, Some(area.w), Some(area.h));
        let origin = self.place_text(&layout, area, style, paint);
        (layout, origin)
    }

    /// Aligns a layout in a box, or on a point when the box has no size.
    pub fn place_text(&mut self, layout: &Rc<Layout>, area: Rect, style: TextStyle, paint: impl Paint) -> Point {
        let x = area.x + (area.w - layout.width) * style.align.share();
        let y = area.y + (area.h - layout.height) * style.valign.share();
        self.scoped(|canvas| {
            canvas.transform(Transform::from_translate(x, y));
            canvas.add(Mark::Text(layout.clone(), canvas.color(paint).faded(canvas.pen.opacity)));
            for (picture, area) in &layout.emoji {
                canvas.add(Mark::Picture(picture.clone(), *area, canvas.pen.opacity));
            }
        });
        Point { x, y }
    }

    /// Offers a control over this area. Returns whether the pointer or the keyboard's focus is on it.
    pub fn area(&mut self, area: Rect, control: Control<A>) -> bool {
        let is_on_it = |id: &Option<String>| control.enabled && id.as_ref() == Some(&control.id);
        let is_pointed_at = is_on_it(&self.attention.hovered) || is_on_it(&self.attention.focused);
        self.scene.controls.push(Control { area: Some(self.on_stage(area)), ..control });
        is_pointed_at
    }

    /// Draws another scene under the pen's transform, and takes over its controls.
    pub fn embed(&mut self, mut scene: Scene<A>) {
        let outer = self.pen.transform;
        for control in &mut scene.controls {
            control.area = control.area.map(|area| area.transformed(outer));
        }
        self.scene.controls.append(&mut scene.controls);
        self.scene.animated |= scene.animated;
        self.embed_still(scene);
    }

    /// Draws another scene without its controls.
    pub fn embed_still<B>(&mut self, scene: Scene<B>) {
        let outer = self.pen.transform;
        self.scene.background = scene.background;
        for item in scene.items {
            let clip = item.clip.map(|clip| clip.transformed(outer));
            self.scene.items.push(Item { transform: outer.pre_concat(item.transform), clip, ..item });
        }
    }

    /// Dims all that is drawn so far, and withdraws its controls.
    pub fn dim(&mut self) {
        self.scene.controls.clear();
        // The rectangle reaches well past the stage, which shrinks under a banner.
        self.rect(self.stage().inset(-self.scene.size.x, 0.0), 0.0, self.color("veil").faded(0.87));
    }
}
