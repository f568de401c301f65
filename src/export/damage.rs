//! Finds what differs between two scenes: each cell of a grid hashes the items that touch it.

use std::hash::{Hash, Hasher};

use resvg::tiny_skia::Path;
use rustc_hash::FxHasher;

use crate::scene::{Item, Mark, Rect, Scene};

const CELL: u32 = 64;

#[derive(Default)]
pub struct Damage {
    cells: Vec<u64>,
}

impl Damage {
    /// The areas to draw again, in whole pixels. `bounds` holds each item's.
    pub fn since_last<A>(&mut self, scene: &Scene<A>, bounds: &[Rect], width: u32, height: u32) -> Vec<Rect> {
        let (columns, rows) = (width.div_ceil(CELL) as usize, height.div_ceil(CELL) as usize);
        let window = Rect::new(0.0, 0.0, width as f32, height as f32);
        let mut blank = FxHasher::default();
        (width, height, scene.background).hash(&mut blank);
        let mut cells = vec![blank.finish(); columns * rows];
        for (item, bounds) in scene.items.iter().zip(bounds) {
            let (area, hash) = (bounds.intersection(window), hash_of(item));
            let span = |start: f32, end: f32| (start / CELL as f32) as usize..(end / CELL as f32).ceil() as usize;
            for row in span(area.y, area.bottom()).filter(|_| !area.is_empty()) {
                for cell in &mut cells[row * columns..][span(area.x, area.right())] {
                    *cell = cell.rotate_left(5).wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ hash;
                }
            }
        }

        let mut areas: Vec<Rect> = Vec::new();
        for index in (0..cells.len()).filter(|&index| self.cells.get(index) != Some(&cells[index])) {
            let side = CELL as f32;
            let mut area = Rect::new((index % columns) as f32 * side, (index / columns) as f32 * side, side, side)
                .intersection(window);
            while let Some(neighbour) =
                areas.iter().position(|other| !other.inset(-1.0, -1.0).intersection(area).is_empty())
            {
                area = area.union(areas.swap_remove(neighbour));
            }
            areas.push(area);
        }
        self.cells = cells;
        areas
    }
}

fn hash_of(item: &Item) -> u64 {
    let mut hasher = FxHasher::default();
    let numbers =
        |hasher: &mut FxHasher, numbers: &[f32]| numbers.iter().for_each(|number| hasher.write_u32(number.to_bits()));
    let path = |hasher: &mut FxHasher, path: &Path| {
        path.points().iter().for_each(|point| numbers(hasher, &[point.x, point.y]))
    };
    let (transform, clip) = (item.transform, item.clip.unwrap_or_default());
    numbers(&mut hasher, &[transform.sx, transform.kx, transform.ky, transform.sy, transform.tx, transform.ty]);
    numbers(&mut hasher, &[clip.x, clip.y, clip.w, clip.h]);
    match &item.mark {
        Mark::Block(area, color) => {
            numbers(&mut hasher, &[area.x, area.y, area.w, area.h]);
            color.hash(&mut hasher);
        }
        Mark::Fill(shape, color) => {
            path(&mut hasher, shape);
            color.hash(&mut hasher);
        }
        Mark::Stroke(shape, color, thickness) => {
            path(&mut hasher, shape);
            (color, thickness.to_bits(), shape.len()).hash(&mut hasher);
        }
        Mark::Text(layout, color) => (layout.identity, color).hash(&mut hasher),
        Mark::Picture(picture, area, opacity) => {
            numbers(&mut hasher, &[area.x, area.y, area.w, area.h, *opacity]);
            picture.identity.hash(&mut hasher);
        }
    }
    hasher.finish()
}
