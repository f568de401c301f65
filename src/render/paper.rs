//! The sizes of paper.

use crate::scene::{Point, STAGE};

/// Most printers cannot reach the last centimetre.
pub(super) const MARGIN_POINTS: f32 = 28.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
    A3,
}

impl Paper {
    pub const NAMED: [(&str, Paper); 3] = [("A4", Paper::A4), ("Letter", Paper::Letter), ("A3", Paper::A3)];

    /// Returns the short side and the long one, in points.
    pub(super) fn sides(self) -> (f32, f32) {
        match self {
            Paper::A4 => (595.28, 841.89),
            Paper::Letter => (612.0, 792.0),
            Paper::A3 => (841.89, 1190.55),
        }
    }

    /// Returns the stage that fills a page, within its margins.
    pub fn stage(self, is_upright: bool) -> Point {
        let (short, long) = self.sides();
        let short = (STAGE.x * (short - 2.0 * MARGIN_POINTS) / (long - 2.0 * MARGIN_POINTS)).floor();
        if is_upright { Point { x: short, y: STAGE.x } } else { Point { x: STAGE.x, y: short } }
    }
}
