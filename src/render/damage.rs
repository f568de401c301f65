//! Finds what differs between two scenes: each cell of a grid hashes the items that touch it.

use std::hash::{Hash, Hasher};

use resvg::tiny_skia::{IntRect, Path, Transform};
use rustc_hash::FxHasher;

use super::raster::Placed;
use crate::scene::{Color, Item, Mark};

const CELL: u32 = 64;

#[derive(Default)]
pub struct Damage {
    cells: Vec<u64>,
}

impl Damage {
    /// Returns the areas to paint again.
    pub fn since_last(&mut self, items: &[Placed], background: Color, window: IntRect) -> Vec<IntRect> {
        let columns = window.width().div_ceil(CELL);
        let mut blank = FxHasher::default();
        (window.width(), window.height(), background).hash(&mut blank);
        let mut cells = vec![blank.finish(); (columns * window.height().div_ceil(CELL)) as usize];
        for Placed { frame, identity, .. } in items {
            for row in span(frame.top(), frame.bottom()) {
                for cell in &mut cells[row * columns as usize..][span(frame.left(), frame.right())] {
                    *cell = cell.rotate_left(5).wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ identity;
                }
            }
        }

        let mut areas: Vec<IntRect> = Vec::new();
        for index in (0..cells.len()).filter(|&index| self.cells.get(index) != Some(&cells[index])) {
            let [x, y] = [index as u32 % columns, index as u32 / columns].map(|place| (place * CELL) as i32);
            let Some(mut area) = IntRect::from_xywh(x, y, CELL, CELL).and_then(|cell| cell.intersect(&window)) else {
                continue;
            };
            while let Some(neighbour) = areas.iter().position(|other| touch(*other, area)) {
                area = union(area, areas.swap_remove(neighbour));
            }
            areas.push(area);
        }
        self.cells = cells;
        areas
    }

    pub fn forget(&mut self, area: IntRect, window: IntRect) {
        let rows = self.cells.chunks_mut(window.width().div_ceil(CELL) as usize).enumerate();
        for (_, row) in rows.filter(|(row, _)| span(area.top(), area.bottom()).contains(row)) {
            row.get_mut(span(area.left(), area.right())).unwrap_or_default().fill(0);
        }
    }
}

/// Returns the cells from one edge to the other.
fn span(start: i32, end: i32) -> std::ops::Range<usize> {
    (start as u32 / CELL) as usize..(end as u32).div_ceil(CELL) as usize
}

fn touch(a: IntRect, b: IntRect) -> bool {
    a.left() <= b.right() && b.left() <= a.right() && a.top() <= b.bottom() && b.top() <= a.bottom()
}

fn union(a: IntRect, b: IntRect) -> IntRect {
    let left = a.left().min(b.left());
    let top = a.top().min(b.top());
    IntRect::from_ltrb(left, top, a.right().max(b.right()), a.bottom().max(b.bottom())).unwrap_or(a)
}

fn hash_numbers(hasher: &mut FxHasher, numbers: &[f32]) {
    for number in numbers {
        hasher.write_u32(number.to_bits());
    }
}

fn hash_path(hasher: &mut FxHasher, path: &Path) {
    path.len().hash(hasher);
    for point in path.points() {
        hash_numbers(hasher, &[point.x, point.y]);
    }
}

pub fn identity_of(item: &Item) -> u64 {
    let mut hasher = FxHasher::default();
    let Transform { sx, kx, ky, sy, tx, ty } = item.transform;
    let clip = item.clip.unwrap_or_default();
    hash_numbers(&mut hasher, &[sx, kx, ky, sy, tx, ty, clip.x, clip.y, clip.w, clip.h]);
    match &item.mark {
        Mark::Block(area, color) => {
            hash_numbers(&mut hasher, &[area.x, area.y, area.w, area.h]);
            color.hash(&mut hasher);
        }
        Mark::Fill(shape, color) => {
            hash_path(&mut hasher, shape);
            color.hash(&mut hasher);
        }
        Mark::Stroke(shape, color, thickness) => {
            hash_path(&mut hasher, shape);
            (color, thickness.to_bits()).hash(&mut hasher);
        }
        Mark::Text(layout, color) => (layout.identity, color).hash(&mut hasher),
        Mark::Picture(picture, area, opacity) => {
            hash_numbers(&mut hasher, &[area.x, area.y, area.w, area.h, *opacity]);
            picture.identity.hash(&mut hasher);
        }
    }
    hasher.finish()
}
