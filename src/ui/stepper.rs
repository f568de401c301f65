//! A value between two buttons that step through it, and a pager made of one.

use super::action::{View, control};
use super::scale::{font, gap, height, radius};
use crate::scene::{Button, Canvas, Control, Rect};

impl<A> Canvas<A> {
    /// Returns the space between the buttons.
    pub fn stepper(&mut self, mut area: Rect, icons: [&str; 2], controls: [Control<A>; 2]) -> Rect {
        let width = area.h.min(height::TOUCH);
        let ends = [area.cut_left(width, gap::HAIR), area.cut_right(width, gap::HAIR)];
        for ((end, icon), control) in ends.into_iter().zip(icons).zip(controls) {
            self.button_in(end, Button::quiet("").icon(icon), control);
        }
        area
    }

    pub fn arrows(&mut self, area: Rect, controls: [Control<A>; 2]) -> Rect {
        self.stepper(area, ["previous", "next"], controls)
    }

    pub fn chosen_value(&mut self, area: Rect, text: &str) {
        self.rect(area, radius::SMALL, "selected");
        self.text(text, area.inset(gap::HAIR, 0.0), font::for_a_name(font::BODY).centered(), "ink");
    }
}

impl<M> View<M> {
    /// Draws `NAME-previous` and `NAME-next`, which go round these values. Returns the space between them.
    pub fn carousel<T: Clone + PartialEq>(
        &mut self,
        area: Rect,
        name: &str,
        values: &[T],
        chosen: &T,
        choose: impl Fn(T) -> M,
    ) -> Rect {
        let place = values.iter().position(|value| value == chosen).unwrap_or(0);
        let step = |word: &str, by: usize| {
            control(format!("{name}-{word}"), choose(values[(place + by) % values.len()].clone()))
                .enabled(values.len() > 1)
        };
        self.arrows(area, [step("previous", values.len() - 1), step("next", 1)])
    }
}

pub struct Pages<'a> {
    /// The controls are `previous-NAME` and `next-NAME`.
    pub name: &'a str,
    pub wanted: usize,
    pub size: usize,
    pub ink: &'a str,
    pub has_the_wheel: bool,
}

impl Pages<'_> {
    pub fn new(name: &str, wanted: usize, size: usize) -> Pages<'_> {
        Pages { name, wanted, size, ink: "ink", has_the_wheel: true }
    }

    /// Returns the items of the page. If there are several pages, their pager is cut from the right of `row`.
    pub fn draw<'i, T, M>(
        &self,
        canvas: &mut View<M>,
        row: &mut Rect,
        items: &'i [T],
        turn: impl Fn(usize) -> M,
    ) -> &'i [T] {
        let pages: Vec<&[T]> = items.chunks(self.size.max(1)).collect();
        let page = self.wanted.min(pages.len().saturating_sub(1));
        if pages.len() > 1 {
            let step = |word: &str, key: &str, to: usize| Control {
                key: self.has_the_wheel.then(|| key.into()),
                ..control(format!("{word}-{}", self.name), turn(to)).enabled(to < pages.len())
            };
            let controls = [step("previous", "wheel-up", page.wrapping_sub(1)), step("next", "wheel-down", page + 1)];
            let number = format!("{}/{}", page + 1, pages.len());
            let width = 2.0 * row.h + gap::USUAL * number.len() as f32;
            let middle = canvas.arrows(row.cut_right(width, gap::TIGHT), controls);
            canvas.text(&number, middle, font::BODY.centered().one_line(), self.ink);
        }
        pages.get(page).copied().unwrap_or_default()
    }
}
