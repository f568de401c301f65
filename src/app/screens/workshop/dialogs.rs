//! What opens over the workshop: which dialog, then the options.

use super::{Dialog, Message, Workshop};
use crate::app::parts::options_form::{Form, shown_options};
use crate::board::{Draft, Setting, Values};
use crate::content::LoadedGame;
use crate::scene::Button;
use crate::ui::{Tone, View, control};

impl Workshop {
    pub(super) fn draw_dialog(&self, canvas: &mut View<Message>) {
        let (Some(dialog), Some(game), Some(draft)) = (&self.dialog, &self.board.game, &self.board.draft) else {
            return;
        };
        match dialog {
            Dialog::Options(page) => self.draw_options(canvas, game, draft, *page),
            Dialog::Pictures(picker) => self.draw_picker(canvas, picker),
            Dialog::BoardDetails => self.draw_board_details(canvas),
            Dialog::CardDetails => self.draw_card_details(canvas, draft),
            Dialog::Fields(open) => self.draw_fields(canvas, draft, open),
            Dialog::Spot(spot) => self.draw_entry(canvas, draft, spot),
            Dialog::Share(dialog) => {
                dialog.draw(canvas, |dialog| Message::Dialog(dialog.map(Dialog::Share)), Message::Share)
            }
            Dialog::Print(dialog) => dialog.draw(canvas, Message::Printing),
            Dialog::Builder(editor) => self.draw_the_builder(canvas, editor, &game.board),
            Dialog::Text(text, page) => self.draw_a_text(canvas, &game.board, *text, *page),
            Dialog::Map => self.draw_the_map(canvas, draft),
        }
    }

    fn draw_options(&self, canvas: &mut View<Message>, game: &LoadedGame, draft: &Draft, page: usize) {
        let written = |option: &Setting| {
            Some((option.name.clone(), option.parse(&draft.option(&option.name)?.to_string()).ok()?))
        };
        let values = game.manifest.resolve(&game.manifest.options.iter().filter_map(written).collect(), &Values::new());
        let form = Form {
            options: &shown_options(game),
            values: &values,
            tags: &game.board.tags(),
            pictures: None,
            change: Message::Set,
        };
        let mut footer = form.open(canvas, page, |page| Message::Dialog(page.map(Dialog::Options)));
        if self.takes_a_map() {
            let open = control("map", Message::Dialog(Some(Dialog::Map)));
            canvas.button_left(&mut footer, Button::quiet(canvas.tr("map-title")).icon("picture"), open);
        }
        self.offer_the_lists(canvas, &mut footer);
        if let Some(refusal) = &self.board.remark {
            canvas.notice(footer, Tone::Wrong, &refusal.on_screen(canvas.look.lang));
        }
    }
}
