//! A value between two buttons that step through it, and a pager made of one.

use super::Action;
use crate::scene::{Button, ButtonStyle, Canvas, Control, Rect, TextStyle};

/// Draws a button at each end, and returns the room between them.
pub fn stepper(canvas: &mut Canvas<Action>, mut area: Rect, icons: [&str; 2], controls: [Control<Action>; 2]) -> Rect {
    let width = area.h.max(if area.w > 300.0 { 50.0 } else { 40.0 });
    let ends = [area.cut_left(width, 6.0), area.cut_right(width, 6.0)];
    for ((end, icon), control) in ends.into_iter().zip(icons).zip(controls) {
        canvas.button(end, Button::new("", ButtonStyle::Quiet).icon(icon).size(22.0), control);
    }
    area
}

pub struct Pages<'a> {
    /// Its controls are `previous-NAME` and `next-NAME`.
    pub name: &'a str,
    pub wanted: usize,
    pub size: usize,
    pub ink: &'a str,
    /// The mouse's wheel turns them too.
    pub has_the_wheel: bool,
}

impl Pages<'_> {
    /// Returns the items of the page. If there are several, their pager takes `width` from the right of `heading`.
    pub fn draw<'i, T>(
        &self,
        canvas: &mut Canvas<Action>,
        heading: &mut Rect,
        width: f32,
        items: &'i [T],
        turn: impl Fn(usize) -> Action,
    ) -> &'i [T] {
        let pages: Vec<&[T]> = items.chunks(self.size.max(1)).collect();
        let page = self.wanted.min(pages.len().saturating_sub(1));
        if pages.len() > 1 {
            let control = |word: &str, key: &str, to: usize| Control {
                key: self.has_the_wheel.then(|| key.into()),
                ..Control::new(format!("{word}-{}", self.name), turn(to)).enabled(to < pages.len())
            };
            let controls =
                [control("previous", "wheel-up", page.wrapping_sub(1)), control("next", "wheel-down", page + 1)];
            let middle = stepper(canvas, heading.cut_right(width, 12.0), ["previous", "next"], controls);
            canvas.text(
                &format!("{}/{}", page + 1, pages.len()),
                middle,
                TextStyle::sized(22.0).centered().one_line(),
                self.ink,
            );
        }
        pages.get(page).copied().unwrap_or_default()
    }
}
