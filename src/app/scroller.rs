//! A bar beside a long list. The wheel turns it, and a tap or a drag on it goes there.

use super::Action;
use crate::scene::{Canvas, Control, Rect};

const NOTCH: usize = 2;
const STOPS: usize = 24;

/// `shown` of `total` rows are on screen, from row `first`.
pub fn draw(
    canvas: &mut Canvas<Action>,
    track: Rect,
    (first, shown, total): (usize, usize, usize),
    scroll: impl Fn(usize) -> Action,
) {
    let Some(last) = total.checked_sub(shown).filter(|last| *last > 0) else { return };
    let keys = [
        ("wheel-up", first.saturating_sub(NOTCH)),
        ("wheel-down", first + NOTCH),
        ("pageup", first.saturating_sub(shown)),
        ("pagedown", first + shown),
    ];
    canvas
        .scene
        .controls
        .extend(keys.map(|(key, to)| Control::new(format!("scroll-{key}"), scroll(to.min(last))).key(key)));
    for (stop, cell) in track.grid(1, STOPS, 0.0).enumerate() {
        canvas.area(cell, Control::new(format!("scroll-{stop}"), scroll(stop * last / (STOPS - 1))));
    }
    let (bar, height) = (track.inset((track.w - 10.0) / 2.0, 0.0), (track.h * shown as f32 / total as f32).max(36.0));
    canvas.rect(bar, 5.0, "disabled");
    canvas.rect(Rect { y: bar.y + (bar.h - height) * first as f32 / last as f32, h: height, ..bar }, 5.0, "outline");
}

pub fn is_one_of_its_controls(control: &Control<Action>) -> bool {
    control.id.starts_with("scroll-")
}

/// Whether a pointer that went down on one control may slide to the other.
pub fn are_on_one_bar(id: &str, other: &str) -> bool {
    let bar = |id: &str| id.trim_end_matches(|letter: char| letter.is_ascii_digit()).to_owned();
    id.starts_with("scroll-") && bar(id) == bar(other)
}
