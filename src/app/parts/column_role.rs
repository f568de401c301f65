//! A column of a word list or of a class list, with its role. A press on it offers the other roles.

use crate::scene::{Control, Rect};
use crate::ui::{Action, View, font, gap, icon, radius};

pub struct ColumnFace<'a> {
    pub name: &'a str,
    pub role: &'a str,
    /// These are a theme's colours.
    pub ground: &'a str,
    pub ink: &'a str,
}

pub fn draw<M>(canvas: &mut View<M>, area: Rect, face: ColumnFace, open: Control<Action<M>>) {
    let is_pointed_at = canvas.area(area, open.text(face.role));
    canvas.rect(area, radius::SMALL, face.ground);
    canvas.frame(area, radius::SMALL, if is_pointed_at { "ink" } else { "outline" }, 2.0);
    let mut inside = area.inset(gap::TIGHT, gap::HAIR);
    canvas.text(face.name, inside.cut_top(inside.h * 0.45, 0.0), font::for_a_name(font::SMALL).one_line(), "muted");
    canvas.icon("arrow-down", inside.cut_right(icon::SMALL, 0.0).center(), icon::SMALL, "muted");
    canvas.text(face.role, inside, font::BODY.bold().one_line(), face.ink);
}
