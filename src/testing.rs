//! What the tests of several rooms share.

use proptest::test_runner::{Config, RngSeed};
use resvg::tiny_skia::Pixmap;

use crate::render::{Patch, Renderer};
use crate::scene::Scene;

/// The same cases at every run. `MARELLE_ROUNDS=50` makes fifty times as many.
pub fn cases(count: u32) -> Config {
    let rounds = std::env::var("MARELLE_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    Config {
        cases: count * rounds,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_time: 60_000,
        ..Config::default()
    }
}

/// Keeps its pixels from one scene to the next, as the window does.
pub struct Glass {
    renderer: Renderer,
    pub pixels: Pixmap,
}

impl Glass {
    pub fn new((width, height): (u32, u32)) -> Glass {
        Glass { renderer: Renderer::default(), pixels: Pixmap::new(width, height).unwrap() }
    }

    pub fn show<A>(&mut self, scene: &Scene<A>) {
        let width = self.pixels.width();
        for Patch { area, pixels } in self.renderer.render(scene, width, self.pixels.height()).unwrap() {
            for (y, row) in (area.y()..).zip(pixels.chunks(area.width() as usize)) {
                let start = (y * width as i32 + area.x()) as usize;
                self.pixels.data_mut().as_chunks_mut().0[start..][..row.len()].copy_from_slice(row);
            }
        }
    }
}

/// Even the user's folder is in memory, and empty.
#[cfg(feature = "desktop")]
pub fn platform_in_memory() -> crate::platform::Platform {
    let mut platform = crate::frontends::desktop::platform_at("nowhere".into()).in_memory();
    platform.home = platform.records.clone();
    platform
}
