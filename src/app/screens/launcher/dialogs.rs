//! What opens over the launcher.

use super::header::open_a_file;
use super::{Dialog, Launcher, Message};
use crate::app::context::Context;
use crate::app::parts::{ask_before_losing, resume, settings};
use crate::app::screen::Loss;
use crate::content::{BoardChange, BoardEntry};
use crate::i18n::phrase;
use crate::platform::Request;
use crate::scene::Button;
use crate::store::backup;
use crate::ui::{View, control, field, font, gap, height, icon};

impl Launcher {
    pub(super) fn draw_dialog(&self, canvas: &mut View<Message>, context: &Context) {
        match &self.dialog {
            None => {}
            Some(Dialog::Settings) => {
                let mut inside = canvas.dialog(940.0, 690.0, canvas.tr("settings"));
                let mut footer = canvas.done_button(&mut inside, resume(Message::Dialog(None)));
                let back_up = control("back-up", Message::BackUp).single();
                canvas.button_left(&mut footer, Button::quiet(canvas.tr("backup-make")).icon("share"), back_up);
                let choose = Request::ChooseFile { kind: "Marelle", extensions: &[backup::EXTENSION] };
                let merge = control("merge", Message::Request(choose)).single();
                canvas.button_left(&mut footer, Button::quiet(canvas.tr("backup-merge")).icon("folder"), merge);
                let mut row = inside.cut_bottom(height::MEDIUM, 0.0);
                canvas.button_left(&mut row, Button::quiet(canvas.tr("launcher-open")).icon("folder"), open_a_file());
                settings::draw(canvas, inside, context, Message::Prefer, Message::Request);
            }
            Some(Dialog::Manage(file)) => {
                if let Some(board) = self.catalogue.boards.iter().find(|board| board.file == *file) {
                    draw_manage(canvas, board);
                }
            }
            Some(Dialog::Share(dialog)) => {
                dialog.draw(canvas, |dialog| Message::Dialog(dialog.map(Dialog::Share)), Message::Share)
            }
            Some(Dialog::NewGame) => self.draw_new_game(canvas),
            Some(Dialog::Forget) => ask_before_losing(
                canvas,
                if self.lesson.is_some() { Loss::Lesson } else { Loss::Match },
                Message::Dialog(None),
                Message::Forget,
            ),
        }
    }

    fn draw_new_game(&self, canvas: &mut View<Message>) {
        let lang = canvas.look.lang;
        let mut inside = canvas.dialog(900.0, 600.0, lang.tr("new-game-title"));
        canvas.text(lang.tr("new-game-purpose"), inside.cut_top(gap::MARGIN, gap::USUAL), font::BODY, "muted");
        let small = Button::accent(lang.tr("new-game-small")).icon("plus");
        let make = control("new-small", Message::NewGame(None)).main();
        canvas.button_in(inside.cut_top(height::TALL, gap::WIDE), small, make);
        let cancel = control("host-resume", Message::Dialog(None)).key("escape");
        canvas.button_left(&mut inside.cut_bottom(height::MEDIUM, gap::WIDE), Button::quiet(lang.tr("cancel")), cancel);
        canvas.text(lang.tr("new-game-or-copy"), inside.cut_top(gap::MARGIN, gap::TIGHT), font::BODY.bold(), "ink");
        let models: Vec<_> = self.catalogue.games.iter().filter(|game| game.folder.is_bundled()).collect();
        for (game, cell) in models.iter().zip(inside.grid(4, models.len().div_ceil(4).max(2), gap::USUAL)) {
            let copy = control(format!("copy-{}", game.id), Message::NewGame(Some(game.folder.clone())));
            canvas.button(cell, Button::plain(game.manifest.name.get(lang)).size(font::BODY.size), copy);
        }
    }
}

fn draw_manage(canvas: &mut View<Message>, entry: &BoardEntry) {
    let lang = canvas.look.lang;
    let board = entry.file.clone();
    let is_the_users = !board.is_bundled();
    let mut inside = canvas.dialog(1040.0, if is_the_users { 344.0 } else { 272.0 }, lang.tr("launcher-manage"));
    let mut footer = canvas.done_button(&mut inside, control("done", Message::Dialog(None)));
    let share = control("share", Message::AskHowToShare(board.clone())).enabled(entry.problem.is_none());
    canvas.button_left(&mut footer, Button::plain(lang.tr("share")).icon("share"), share);
    let title = phrase!("launcher-copy-title", title = entry.title.clone()).get(lang).to_owned();
    let duplicate = control("duplicate", Message::ChangeBoard(BoardChange::Duplicate { board: board.clone(), title }));
    canvas.button_left(&mut footer, Button::plain(lang.tr("launcher-duplicate")).icon("plus"), duplicate.single());
    let delete =
        control("delete", Message::ChangeBoard(BoardChange::Delete { board: board.clone() })).enabled(is_the_users);
    canvas.button_left(&mut footer, Button::quiet(lang.tr("launcher-delete")).icon("bin"), delete.single());
    let row = inside.cut_top(height::MEDIUM, gap::USUAL);
    if is_the_users {
        let mut place = inside.cut_top(height::MEDIUM, 0.0);
        canvas.icon_left(&mut place, "folder", icon::MEDIUM, "muted");
        let moved = board.clone();
        let put_away = field("folder", move |text| {
            let folder = Some(text.trim().to_owned()).filter(|name| !name.is_empty());
            Message::ChangeBoard(BoardChange::Move { board: moved.clone(), folder })
        });
        canvas.field_in(place, entry.folder.as_deref().unwrap_or_default(), lang.tr("launcher-folder-hint"), put_away);
        let rename = field("rename", move |text| {
            let title = Some(text.trim().to_owned()).filter(|title| !title.is_empty());
            Message::ChangeBoard(BoardChange::Rename { board: board.clone(), title })
        });
        canvas.field_in(row, &entry.title, lang.tr("title"), rename);
    } else {
        canvas.text(lang.tr("launcher-bundled"), row, font::BODY, "ink");
    }
}
