//! Turns a scene into pixels, for a PNG file and for the window alike, or into PDF.

mod blend;
mod damage;
mod layers;
mod paper;
#[cfg(feature = "desktop")]
mod pdf;
mod raster;
mod underlay;

use std::time::{Duration, Instant};

use resvg::tiny_skia::{IntRect, IntSize, Pixmap};

pub use blend::Patch;
#[cfg(not(any(windows, target_os = "macos")))]
pub use layers::in_bands;
pub use paper::Paper;
#[cfg(feature = "desktop")]
pub use pdf::pdf;

use crate::scene::{Item, Mark, Rect, Scene, stage_for};
use blend::Pixel;
use damage::{Damage, identity_of};
use layers::{Ground, pixels_in};
use raster::{Painter, Placed, frame_of};
use underlay::Underlay;

/// Draws only what has changed since its last scene, so that a walking pawn costs a few hundred pixels a side.
#[derive(Default)]
pub struct Renderer {
    painter: Painter,
    damage: Damage,
    underlay: Underlay,
    window: Option<IntRect>,
    /// The last patches lie here. Fresh memory for each frame would cost more than painting it.
    pixels: Vec<Pixel>,
}

pub const TOO_HEAVY: &str =
    "This view takes too long to paint, and was stopped. Draw fewer or smaller shapes and pictures.";
const LONGEST_PAINT: Duration = Duration::from_millis(1000);
/// Layers are laid on once they cover this many pixels, which bounds their memory and the time between two looks at the clock.
const PIXELS_AT_ONCE: usize = 64 << 20;

/// Only a heavy scene is painted against the clock, so that a busy computer cannot fail an ordinary one.
pub fn is_heavy<A>(scene: &Scene<A>) -> bool {
    let stage = Rect::of_size(scene.size);
    let screens = |item: &Item| {
        let area = item.bounds().intersection(stage);
        let area = if area.is_empty() { Rect::default() } else { area };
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
    /// Returns None when the scene takes too long. The next one is then drawn whole.
    pub fn render<A>(&mut self, scene: &Scene<A>, width: u32, height: u32) -> Option<Vec<Patch<'_>>> {
        let window = IntRect::from_xywh(0, 0, width, height)?;
        if self.window.replace(window) != Some(window) {
            self.painter.forget_shapes();
            self.underlay = Underlay::default();
        }
        let (_, scale) = stage_for(width, height);
        let place = |item| {
            let frame = frame_of(item, scale, window)?;
            let transform = item.transform.post_scale(scale, scale);
            Some(Placed { item, transform, frame, identity: identity_of(item) })
        };
        let items: Vec<Placed> = scene.items.iter().filter_map(place).collect();
        let deadline = is_heavy(scene).then(|| Instant::now() + LONGEST_PAINT);
        // Until it has all been painted, nothing is known to be on screen.
        let mut damage = std::mem::take(&mut self.damage);
        let mut underlay = std::mem::take(&mut self.underlay);
        let areas = damage.since_last(&items, scene.background, window);
        let changed: usize = areas.iter().copied().map(pixels_in).sum();
        let mut ground = Ground::Plain(scene.background);
        // The screen may be drawn more often than a scene moves, which must not lose the underlay.
        if (1..pixels_in(window) / 3).contains(&changed) {
            underlay = Underlay::default();
        } else if changed > 0
            && let Some(count) = underlay.follow(scene.background, &items)
        {
            underlay.pixels.resize(pixels_in(window), [0; 4]);
            let mut whole = Patch { area: window, pixels: &mut underlay.pixels };
            paint(&mut self.painter, &items[..count], ground, &mut whole, deadline)?;
            underlay.items = count;
        }
        if underlay.items > 0 {
            ground = Ground::Kept(&underlay.pixels, window);
        }
        if self.pixels.len() < changed {
            self.pixels = vec![[0; 4]; changed];
        }
        let mut free = &mut self.pixels[..];
        let mut patches = Vec::new();
        for area in areas {
            let mut patch = Patch { area, pixels: free.split_off_mut(..pixels_in(area))? };
            paint(&mut self.painter, &items[underlay.items..], ground, &mut patch, deadline)?;
            patches.push(patch);
        }
        self.painter.end_scene(&items);
        self.damage = damage;
        self.underlay = underlay;
        Some(patches)
    }

    /// The next scene is painted there, even if it has not changed.
    pub fn forget(&mut self, area: IntRect) {
        if let Some(window) = self.window {
            self.damage.forget(area, window);
        }
    }
}

fn paint(
    painter: &mut Painter,
    items: &[Placed],
    mut ground: Ground,
    patch: &mut Patch,
    deadline: Option<Instant>,
) -> Option<()> {
    let mut waiting = Vec::new();
    let mut covered = 0;
    for placed in items {
        let Some(layer) = painter.layer_of(placed, patch.area) else { continue };
        waiting.push(layer);
        covered += pixels_in(placed.frame);
        let is_full = covered > PIXELS_AT_ONCE;
        if is_full {
            layers::paint(patch, std::mem::replace(&mut ground, Ground::AsItIs), &std::mem::take(&mut waiting));
            covered = 0;
        }
        let may_be_slow = is_full || !matches!(placed.item.mark, Mark::Block(..));
        if may_be_slow && deadline.is_some_and(|deadline| Instant::now() > deadline) {
            return None;
        }
    }
    layers::paint(patch, ground, &waiting);
    Some(())
}

/// A page prints nothing.
#[cfg(not(feature = "desktop"))]
pub fn pdf<A>(_: impl Iterator<Item = Scene<A>>, _: Paper, _: &str) -> Option<Vec<u8>> {
    None
}

/// This chunk says that Marelle made a PNG file.
pub const PNG_SIGNATURE: &[u8] = b"tEXtSoftware\0Marelle";

pub fn png<A>(scene: &Scene<A>, width: u32, height: u32) -> Option<Vec<u8>> {
    const HEADER_BYTES: usize = 33;
    let pixels = Renderer::default().render(scene, width, height)?.pop()?.pixels.as_flattened().to_vec();
    let file = Pixmap::from_vec(pixels, IntSize::from_wh(width, height)?)?.encode_png().ok()?;
    let (header, rest) = file.split_at_checked(HEADER_BYTES)?;
    let length = PNG_SIGNATURE.len() as u32 - 4;
    let checksum = crc32fast::hash(PNG_SIGNATURE);
    Some([header, &length.to_be_bytes(), PNG_SIGNATURE, &checksum.to_be_bytes(), rest].concat())
}

#[cfg(test)]
mod tests;
