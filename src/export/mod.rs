//! Turns a scene into pixels, for a PNG file and for the window alike, or into PDF.

mod damage;
mod pdf;
mod raster;

use resvg::tiny_skia::Pixmap;

pub use pdf::{Paper, pdf};

use crate::scene::{Rect, Scene, stage_for};
use damage::Damage;
use raster::Painter;

/// Draws only what has changed since its last scene, so that a walking pawn costs a few hundred pixels a side.
#[derive(Default)]
pub struct Renderer {
    painter: Painter,
    damage: Damage,
}

pub struct Patch {
    pub x: u32,
    pub y: u32,
    pub pixels: Pixmap,
}

impl Renderer {
    pub fn render<A>(&mut self, scene: &Scene<A>, width: u32, height: u32) -> Vec<Patch> {
        let (_, scale) = stage_for(width, height);
        let bounds: Vec<Rect> = scene.items.iter().map(|item| raster::bounds(item, scale)).collect();
        let mut patch = |area: Rect| {
            let touched = scene.items.iter().zip(&bounds).filter(|(_, bounds)| !bounds.intersection(area).is_empty());
            let pixels = self.painter.paint(touched.map(|(item, _)| item), scene.background, scale, area)?;
            Some(Patch { x: area.x as u32, y: area.y as u32, pixels })
        };
        self.damage.since_last(scene, &bounds, width, height).into_iter().filter_map(&mut patch).collect()
    }
}

/// The whole scene as a PNG file.
pub fn png<A>(scene: &Scene<A>, width: u32, height: u32) -> Option<Vec<u8>> {
    Renderer::default().render(scene, width, height).pop()?.pixels.encode_png().ok()
}
