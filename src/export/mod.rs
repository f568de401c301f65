//! Turns a scene into pixels, for a PNG file and for the window alike, or into PDF.

mod damage;
mod pdf;
mod raster;

use std::time::{Duration, Instant};

use resvg::tiny_skia::Pixmap;

pub use pdf::{Paper, pdf};

use crate::scene::{Item, Mark, Rect, Scene, stage_for};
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

pub const TOO_HEAVY: &str =
    "This view takes too long to paint, and was stopped. Draw fewer or smaller shapes and pictures.";
const LONGEST_PAINT: Duration = Duration::from_millis(1000);

/// Only such a scene is painted against the clock, so that a busy computer cannot fail an ordinary one.
pub fn is_heavy<A>(scene: &Scene<A>) -> bool {
    let stage = Rect::of_size(scene.size);
    let screens = |item: &Item| {
        let area = Some(item.bounds().intersection(stage)).filter(|area| !area.is_empty()).unwrap_or_default();
        let share = area.w * area.h / (stage.w * stage.h);
        match &item.mark {
            Mark::Picture(picture, ..) if picture.is_costly() => 100.0,
            Mark::Picture(..) => 0.1 + 8.0 * share,
            Mark::Fill(path, _) | Mark::Stroke(path, ..) => 0.01 + share + path.len() as f32 / 200.0 * area.h / stage.h,
            Mark::Text(layout, _) => 0.01 + share + layout.text.len() as f32 / 1000.0,
            Mark::Block(..) => 0.01 + share,
        }
    };
    scene.items.len() > 5000 || scene.items.iter().map(screens).sum::<f32>() > 60.0
}

impl Renderer {
    /// None when the scene takes too long. The next one is then drawn whole.
    pub fn render<A>(&mut self, scene: &Scene<A>, width: u32, height: u32) -> Option<Vec<Patch>> {
        let (_, scale) = stage_for(width, height);
        self.painter.deadline = is_heavy(scene).then(|| Instant::now() + LONGEST_PAINT);
        let bounds: Vec<Rect> = scene.items.iter().map(|item| raster::bounds(item, scale)).collect();
        let mut patch = |area: Rect| {
            let touched = scene.items.iter().zip(&bounds).filter(|(_, bounds)| !bounds.intersection(area).is_empty());
            let pixels = self.painter.paint(touched.map(|(item, _)| item), scene.background, scale, area)?;
            Some(Patch { x: area.x as u32, y: area.y as u32, pixels })
        };
        let patches: Option<Vec<Patch>> =
            self.damage.since_last(scene, &bounds, width, height).into_iter().map(&mut patch).collect();
        if patches.is_none() {
            self.damage = Damage::default();
        }
        patches
    }
}

/// The whole scene as a PNG file.
pub fn png<A>(scene: &Scene<A>, width: u32, height: u32) -> Option<Vec<u8>> {
    Renderer::default().render(scene, width, height)?.pop()?.pixels.encode_png().ok()
}
