//! The stage of a phone that is held upright.

use super::{Canvas, Point, Purpose, Rect, STAGE, TextStyle};

/// The stage is at least this large, and grows in one direction to take the phone's shape.
pub const STAGE_SIZE: Point = Point { x: 456.0, y: 800.0 };
/// The narrowest phone has 320 CSS pixels across.
const UNITS_A_PIXEL: f32 = STAGE_SIZE.x / 320.0;
/// This is 14 CSS pixels there.
pub const SMALLEST_TEXT: f32 = 20.0;
pub const SMALLEST_TARGET: f32 = 44.0 * UNITS_A_PIXEL;

/// Returns the upright stage that has the shape of this usual one.
pub fn stage_like(usual: Point) -> Point {
    let scale = (usual.x / STAGE_SIZE.x).min(usual.y / STAGE_SIZE.y);
    Point { x: (usual.x / scale).round(), y: (usual.y / scale).round() }
}

impl<A> Canvas<A> {
    pub fn is_upright(&self) -> bool {
        let size = self.scene.size;
        self.purpose == Purpose::Play && size.x < STAGE.x && size.x <= size.y
    }

    /// The text shrinks no further than this stage can be read.
    pub fn text_style(&self, size: f32) -> TextStyle {
        let usual = TextStyle::sized(size);
        if self.is_upright() { TextStyle { min_size: SMALLEST_TEXT, ..usual } } else { usual }
    }

    /// Games leave this corner free for the host bar.
    pub fn bar_area(&self) -> Rect {
        let size = self.scene.size;
        if self.is_upright() {
            Rect::new(size.x - 72.0, 8.0, 64.0, 64.0)
        } else {
            Rect::new(size.x - 326.0, size.y - 78.0, 310.0, 64.0)
        }
    }
}
