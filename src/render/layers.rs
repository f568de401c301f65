//! Lays items that are ready on a patch, band by band: a band stays in the processor's cache through all its layers,
//! and each core can take one.

use std::sync::{Arc, LazyLock, Mutex};

use resvg::tiny_skia::{IntRect, Mask, Pixmap};

use super::blend::{Patch, Pixel};
use crate::scene::{Color, Rect};

const PIXELS_A_BAND: usize = 64 << 10;
/// Less than this is painted sooner than a thread starts.
const PIXELS_WORTH_SHARING: usize = 400_000;

pub enum Ink {
    Block(Rect, Color),
    /// A mask or a picture comes with the part of the window that it covers.
    Mask(Arc<Mask>, IntRect, Color),
    Picture(Arc<Pixmap>, IntRect, f32),
}

pub struct Layer {
    pub shown: IntRect,
    pub ink: Ink,
}

/// What lies under the layers.
#[derive(Clone, Copy)]
pub enum Ground<'a> {
    Plain(Color),
    Kept(&'a [Pixel], IntRect),
    AsItIs,
}

pub fn pixels_in(area: IntRect) -> usize {
    area.width() as usize * area.height() as usize
}

pub fn paint(patch: &mut Patch, ground: Ground, layers: &[Layer]) {
    in_bands(patch, |mut band| {
        match ground {
            Ground::Plain(color) => band.fill(color),
            Ground::Kept(pixels, frame) => band.copy_from(pixels, frame),
            Ground::AsItIs => {}
        }
        let area = band.area;
        for Layer { shown, ink } in
            layers.iter().filter(|it| it.shown.top() < area.bottom() && area.top() < it.shown.bottom())
        {
            let Some(shown) = shown.intersect(&area) else { continue };
            match ink {
                Ink::Block(block, color) => band.block(shown, *block, *color),
                Ink::Mask(mask, frame, color) => band.mask(shown, mask, *frame, *color),
                Ink::Picture(picture, frame, opacity) => band.picture(shown, picture, *frame, *opacity),
            }
        }
    });
}

/// It starts threads of its own, since the shared ones may be busy with a forecast or with photos.
pub fn in_bands(patch: &mut Patch, work: impl Fn(Patch) + Sync) {
    static CORES: LazyLock<usize> = LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
    let threads = CORES.min(patch.pixels.len() / PIXELS_WORTH_SHARING);
    let rows = PIXELS_A_BAND.div_ceil(patch.area.width() as usize);
    let bands = Mutex::new(patch.bands(rows));
    let next = || bands.lock().ok()?.next();
    let take_bands = || std::iter::from_fn(next).for_each(&work);
    if threads < 2 {
        return take_bands();
    }
    std::thread::scope(|scope| {
        for _ in 1..threads {
            _ = std::thread::Builder::new().spawn_scoped(scope, take_bands);
        }
        take_bands();
    });
}
