//! What opens over a screen, which is dimmed and takes no press meanwhile.

use super::scale::{font, gap, height};
use crate::scene::{Button, Canvas, Control, Rect};

pub struct Confirmation<'a> {
    pub question: &'a str,
    pub details: Option<&'a str>,
    pub no: &'a str,
    pub yes: &'a str,
}

impl<A> Canvas<A> {
    /// Returns the space inside the dialog.
    pub fn bare_dialog(&mut self, width: f32, height: f32) -> Rect {
        self.dim();
        self.scene.animated = false;
        let panel = Rect::around(self.stage().center(), width.min(self.stage().w - gap::USUAL), height);
        self.panel(panel);
        panel.inset(if self.is_upright() { gap::USUAL } else { gap::MARGIN }, gap::WIDE)
    }

    /// Returns the space under the title.
    pub fn dialog(&mut self, width: f32, height: f32, title: &str) -> Rect {
        let mut inside = self.bare_dialog(width, height);
        self.text(title, inside.cut_top(height::MEDIUM, gap::USUAL), font::TITLE.bold().one_line(), "ink");
        inside
    }

    /// Cuts a footer with a button that closes the dialog. Returns the space beside that button.
    pub fn done_button(&mut self, inside: &mut Rect, close: Control<A>) -> Rect {
        let mut footer = inside.cut_bottom(height::TOUCH, gap::USUAL);
        self.button_right(&mut footer, Button::accent(self.tr("done")).icon("check"), close.main().key("escape"));
        footer
    }

    pub fn confirmation(&mut self, words: Confirmation, no: Control<A>, yes: Control<A>) {
        let mut inside = self.dialog(760.0, if words.details.is_some() { 376.0 } else { 288.0 }, words.question);
        if let Some(details) = words.details {
            self.text(details, inside.cut_top(height::TALL, gap::USUAL), font::BODY, "ink");
        }
        self.button_in(inside.cut_top(height::TALL, gap::USUAL), Button::accent(words.no), no.main().key("escape"));
        self.button_in(inside.cut_top(height::TALL, 0.0), Button::plain(words.yes), yes);
    }
}
