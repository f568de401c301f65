//! The workshop's header, over its table and its side.

use super::{Work, Workshop, work};
use crate::app::{Action, launcher};
use crate::scene::{Align, Button, ButtonStyle, Canvas, Field, TextStyle};

impl Workshop {
    pub fn draw(&mut self, canvas: &mut Canvas<Action>) {
        canvas.look.pictures = self.kit.as_ref().map(|kit| kit.pictures.clone()).unwrap_or_default();
        let mut area = canvas.stage().inset(24.0, 18.0);
        let mut header = area.cut_top(48.0, 16.0);
        launcher::home_button(canvas, header.cut_left(144.0, 16.0));
        let icon = |name| Button::new("", ButtonStyle::Quiet).icon(name);
        canvas.button(
            header.cut_right(48.0, 10.0),
            icon("redo"),
            work("redo", Work::Redo).enabled(!self.undone.is_empty()),
        );
        canvas.button(
            header.cut_right(48.0, 16.0),
            icon("undo"),
            work("undo", Work::Undo).key("ctrl-z").enabled(!self.done.is_empty()),
        );
        for (key, width, placeholder) in [("title", 380.0, canvas.tr("title")), ("level", 124.0, canvas.tr("level"))] {
            let text = self.draft.as_ref().and_then(|draft| draft.get(key)).unwrap_or_default();
            let field =
                Field { value: Some(&text), placeholder, style: Some(TextStyle::sized(24.0).bold()), sticky: false };
            canvas.field(
                header.cut_left(width, 10.0),
                field,
                work(key, Work::Type(key, String::new())).enabled(self.draft.is_some()),
            );
        }
        let (status, ink) = match &self.refusal {
            Some(refusal) => (refusal.get(canvas.look.lang), "wrong"),
            None if self.disk.file.on_disk().is_none() => (canvas.tr("workshop-will-copy"), "muted"),
            None => (canvas.tr("workshop-saved"), "right"),
        };
        canvas.text(status, header.inset(8.0, -14.0), TextStyle::sized(19.0).aligned(Align::End), ink);

        let side = area.cut_right(508.0, 24.0);
        self.draw_table(canvas, area);
        self.draw_side(canvas, side);
        self.draw_dialog(canvas);
    }
}
