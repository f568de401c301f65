//! One texture as large as the window, into which only what changes is copied.

use std::rc::Rc;

use macroquad::miniquad::conf::Icon;
use macroquad::prelude::{
    DrawTextureParams, FilterMode, Texture2D, WHITE, draw_texture_ex, get_internal_gl, screen_height, screen_width,
    vec2,
};
use resvg::tiny_skia::{IntRect, Transform};
use resvg::usvg::{Options, Tree};

use crate::app::AppScene;
use crate::render::{Patch, Renderer};
use crate::scene::painted;

#[derive(Default)]
pub struct Surface {
    renderer: Renderer,
    texture: Option<(Texture2D, (u32, u32))>,
    /// The texture lacks what was last painted in these areas.
    behind: Vec<IntRect>,
    pub shown: Option<Rc<AppScene>>,
}

impl Surface {
    pub fn fits(&self, size: (u32, u32)) -> bool {
        self.texture.as_ref().is_some_and(|(_, made_for)| *made_for == size)
    }

    /// Paints what has changed into the texture, and returns it. With None the scene takes too long, and the last stays.
    pub fn paint(&mut self, scene: Rc<AppScene>, size: (u32, u32)) -> Option<Vec<Patch<'_>>> {
        if !self.fits(size) {
            let blank = vec![0; size.0 as usize * size.1 as usize * 4];
            let texture = Texture2D::from_rgba8(size.0 as u16, size.1 as u16, &blank);
            texture.set_filter(FilterMode::Nearest);
            self.texture = Some((texture, size));
        } else if self.behind.is_empty() && self.shown.as_ref().is_some_and(|shown| Rc::ptr_eq(shown, &scene)) {
            return Some(Vec::new());
        }
        for area in self.behind.drain(..) {
            self.renderer.forget(area);
        }
        let texture = self.texture.as_ref()?.0.raw_miniquad_id();
        let patches = self.renderer.render(&scene, size.0, size.1);
        self.shown = patches.is_some().then_some(scene);
        // SAFETY: the context is used on its own thread, and only for this call.
        let context = unsafe { get_internal_gl() }.quad_context;
        for Patch { area, pixels } in patches.iter().flatten() {
            let (width, height) = (area.width() as i32, area.height() as i32);
            context.texture_update_part(texture, area.x(), area.y(), width, height, pixels.as_flattened());
        }
        patches
    }

    /// As [`Surface::paint`], for pixels that reach the screen some other way. The texture catches up when it is next needed.
    pub fn paint_aside(&mut self, scene: Rc<AppScene>) -> Option<Vec<Patch<'_>>> {
        let (width, height) = self.texture.as_ref()?.1;
        let patches = self.renderer.render(&scene, width, height);
        self.shown = patches.is_some().then_some(scene);
        for patch in patches.iter().flatten() {
            if !self.behind.iter().any(|area| area.contains(&patch.area)) {
                self.behind.push(patch.area);
            }
        }
        patches
    }

    pub fn draw(&self) {
        let whole_window =
            DrawTextureParams { dest_size: Some(vec2(screen_width(), screen_height())), ..Default::default() };
        if let Some((texture, _)) = &self.texture {
            draw_texture_ex(texture, 0.0, 0.0, WHITE, whole_window);
        }
    }
}

pub fn icon() -> Option<Icon> {
    let tree = Tree::from_str(include_str!("../../../assets/icon.svg"), &Options::default()).ok()?;
    let pixels = |side: u32| {
        let scale = side as f32 / tree.size().width();
        Some(painted(&tree, side, side, Transform::from_scale(scale, scale))?.take())
    };
    Some(Icon {
        small: pixels(16)?.try_into().ok()?,
        medium: pixels(32)?.try_into().ok()?,
        big: pixels(64)?.try_into().ok()?,
    })
}
