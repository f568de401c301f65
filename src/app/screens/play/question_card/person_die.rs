//! The die that gives a verb its person, with what each face means.

use super::Message;
use crate::scene::Rect;
use crate::ui::{View, font, gap, height, radius};
use crate::words::{face_of, name_of};

pub const WIDTH: f32 = 290.0;

/// `rolling` says how far the die's tumble has gone.
pub fn draw(canvas: &mut View<Message>, frame: Rect, person: usize, rolling: Option<f32>) {
    canvas.rect(frame, radius::BOX, "picture");
    let mut inside = frame.inset(gap::TIGHT, gap::TIGHT);

    if inside.h > 4.0 * height::LOW {
        let legend = inside.cut_bottom((inside.h / 2.0).min(3.0 * height::LOW), gap::TIGHT);
        // The singular is on the left, as in a verb's table.
        for (place, cell) in legend.grid(2, 3, gap::HAIR).enumerate() {
            let face = place % 2 * 3 + place / 2;
            let is_thrown = face == face_of(person) && rolling.is_none();
            draw_a_face(canvas, cell, if is_thrown { person } else { face }, is_thrown);
        }
    }
    let side = (inside.h - gap::USUAL).clamp(0.0, 2.0 * height::TALL);
    canvas.die(Rect::around(inside.center(), side, side), Some(face_of(person) as i64 + 1), rolling);
    canvas.scene.animated |= rolling.is_some();
}

fn draw_a_face(canvas: &mut View<Message>, mut cell: Rect, person: usize, is_thrown: bool) {
    if is_thrown {
        canvas.rect(cell, radius::SMALL, "accent");
    }
    let die = cell.cut_left(gap::MARGIN + gap::HAIR, 0.0);
    canvas.die(Rect::around(die.center(), gap::WIDE, gap::WIDE), Some(face_of(person) as i64 + 1), None);
    canvas.text(name_of(person), cell, font::BODY.bold().one_line(), if is_thrown { "on-accent" } else { "ink" });
}
