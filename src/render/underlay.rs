//! Keeps the pixels of a scene's first items, while much of what lies over them changes at each frame.

use super::blend::Pixel;
use super::raster::Placed;
use crate::scene::Color;

/// Fewer items are painted again about as fast as their pixels are copied.
const FEWEST_ITEMS: usize = 16;

#[derive(Default)]
pub struct Underlay {
    /// The last scene had this background and these items, if much of it changed.
    last: Option<(Color, Vec<u64>)>,
    /// The pixels fill the window, and show this many of those items.
    pub items: usize,
    pub pixels: Vec<Pixel>,
}

impl Underlay {
    /// Forgets pixels that are no longer right. Returns how many items are worth keeping, if none are kept.
    pub fn follow(&mut self, background: Color, items: &[Placed]) -> Option<usize> {
        let now: Vec<u64> = items.iter().map(|placed| placed.identity).collect();
        let last = self.last.take().filter(|(last, _)| *last == background);
        let unchanged = last.map_or(0, |(_, last)| last.iter().zip(&now).take_while(|(old, new)| old == new).count());
        self.last = Some((background, now));
        if unchanged < self.items {
            self.items = 0;
        }
        (self.items == 0 && unchanged >= FEWEST_ITEMS).then_some(unchanged)
    }
}
