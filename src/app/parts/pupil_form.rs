//! The fields in which a pupil's name is corrected.

use crate::people::Name;
use crate::scene::Rect;
use crate::store::Pupil;
use crate::ui::{View, field, font, gap, height};

pub const HEIGHT: f32 = 3.0 * height::MEDIUM + 2.0 * gap::TIGHT;
pub const LABELS: f32 = 230.0;

#[derive(Clone)]
pub enum NameEdit {
    Given(String),
    Family(String),
    Called(String),
}

impl NameEdit {
    /// A pupil cannot be left with no given name.
    pub fn apply(&self, pupil: &mut Pupil) {
        match self {
            NameEdit::Given(given) if given.trim().is_empty() => {}
            NameEdit::Given(given) => pupil.rename(Name::new(given, &pupil.name.family)),
            NameEdit::Family(family) => pupil.rename(Name::new(&pupil.name.given, family)),
            NameEdit::Called(called) => pupil.called = Some(Name::new(called, "").given).filter(|it| !it.is_empty()),
        }
    }
}

pub fn draw<M>(canvas: &mut View<M>, area: Rect, pupil: &Pupil, edit: impl Fn(NameEdit) -> M + Copy + 'static) {
    let called = pupil.called.as_deref().unwrap_or_default();
    let rows: [(_, _, &str, fn(_) -> _); 3] = [
        ("given", canvas.tr("role-given"), &pupil.name.given, NameEdit::Given),
        ("family", canvas.tr("role-family"), &pupil.name.family, NameEdit::Family),
        ("called", canvas.tr("role-called"), called, NameEdit::Called),
    ];
    for ((id, label, value, change), mut row) in rows.into_iter().zip(area.grid(1, rows.len(), gap::TIGHT)) {
        canvas.text(label, row.cut_left(LABELS, gap::TIGHT), font::BODY.bold().one_line(), "muted");
        let placeholder = if id == "called" { &pupil.name.given } else { "" };
        canvas.field_in(row, value, placeholder, field(id, move |text| edit(change(text))));
    }
}
