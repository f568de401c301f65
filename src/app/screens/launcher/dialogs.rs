//! What opens over the launcher.

use super::{Dialog, Launcher, Message};
use crate::app::context::Context;
use crate::app::parts::{ask_before_losing, resume, settings};
use crate::app::screen::Loss;
use crate::scene::{Button, Control};
use crate::ui::{View, control, font, gap, height};

impl Launcher {
    pub(super) fn draw_dialog(&self, canvas: &mut View<Message>, context: &Context) {
        match self.dialog {
            None => {}
            Some(Dialog::Settings) => {
                let mut inside = canvas.dialog(800.0, 624.0, canvas.tr("settings"));
                canvas.done_button(&mut inside, resume(Message::Dialog(None)));
                settings::draw(canvas, inside, context, Message::Prefer, Message::Request);
            }
            Some(Dialog::NewGame) => self.draw_new_game(canvas),
            Some(Dialog::Forget) => ask_before_losing(canvas, Loss::Match, Message::Dialog(None), Message::Forget),
        }
    }

    fn draw_new_game(&self, canvas: &mut View<Message>) {
        let lang = canvas.look.lang;
        let mut inside = canvas.dialog(900.0, 600.0, lang.tr("new-game-title"));
        canvas.text(lang.tr("new-game-purpose"), inside.cut_top(gap::MARGIN, gap::USUAL), font::BODY, "muted");
        let small = Button::accent(lang.tr("new-game-small")).icon("plus");
        canvas.button_in(
            inside.cut_top(height::TALL, gap::WIDE),
            small,
            control("new-small", Message::NewGame(None)).main(),
        );
        let cancel = Control { main: false, ..resume(Message::Dialog(None)) };
        canvas.button_left(&mut inside.cut_bottom(height::MEDIUM, gap::WIDE), Button::quiet(lang.tr("cancel")), cancel);
        canvas.text(lang.tr("new-game-or-copy"), inside.cut_top(gap::MARGIN, gap::TIGHT), font::BODY.bold(), "ink");
        let models: Vec<_> = self.catalogue.games.iter().filter(|game| game.folder.is_bundled()).collect();
        for (game, cell) in models.iter().zip(inside.grid(4, models.len().div_ceil(4).max(2), gap::USUAL)) {
            let copy = control(format!("copy-{}", game.id), Message::NewGame(Some(game.folder.clone())));
            canvas.button(cell, Button::plain(game.manifest.name.get(lang)).size(font::BODY.size), copy);
        }
    }
}
