//! What opens over the workshop: which dialog, then the options and printing.

use super::{Dialog, Message, Workshop};
use crate::app::PrintOptions;
use crate::app::parts::options_form::{Form, shown_options};
use crate::board::{Draft, Setting, Values};
use crate::content::Kit;
use crate::render::Paper;
use crate::scene::Button;
use crate::ui::{Tone, View, control, gap, height};

impl Workshop {
    pub(super) fn draw_dialog(&self, canvas: &mut View<Message>) {
        let (Some(dialog), Some(kit), Some(draft)) = (&self.dialog, &self.board.kit, &self.board.draft) else { return };
        match dialog {
            Dialog::Options(page) => self.draw_options(canvas, kit, draft, *page),
            Dialog::Pictures(picker) => self.draw_picker(canvas, picker),
            Dialog::BoardDetails => self.draw_board_details(canvas),
            Dialog::CardDetails => self.draw_card_details(canvas, draft),
            Dialog::Spot(spot) => self.draw_entry(canvas, draft, spot),
            Dialog::Print(options) => draw_print(canvas, *options),
        }
    }

    fn draw_options(&self, canvas: &mut View<Message>, kit: &Kit, draft: &Draft, page: usize) {
        let written = |option: &Setting| {
            Some((option.name.clone(), option.parse(&draft.option(&option.name)?.to_string()).ok()?))
        };
        let values = kit.manifest.resolve(&kit.manifest.options.iter().filter_map(written).collect(), &Values::new());
        let form =
            Form { options: &shown_options(kit), values: &values, tags: &kit.board.tags(), change: Message::Set };
        let footer = form.open(canvas, page, |page| Message::Dialog(page.map(Dialog::Options)));
        if let Some(refusal) = &self.board.remark {
            canvas.notice(footer, Tone::Wrong, refusal.get(canvas.look.lang));
        }
    }
}

fn draw_print(canvas: &mut View<Message>, options: PrintOptions) {
    let mut inside = canvas.dialog(660.0, 424.0, canvas.tr("print"));
    let with = |id: &str, options| control(id, Message::Dialog(Some(Dialog::Print(options))));
    let kinds = [("the-game", canvas.tr("print-the-game"), false), ("worksheet", canvas.tr("print-a-worksheet"), true)];

    for ((id, words, is_a_worksheet), cell) in
        kinds.into_iter().zip(inside.cut_top(height::MEDIUM, gap::USUAL).grid(2, 1, gap::TIGHT))
    {
        canvas.button_in(
            cell,
            Button::toggle(words, is_a_worksheet == options.is_a_worksheet),
            with(id, PrintOptions { is_a_worksheet, ..options }),
        );
    }
    for ((name, paper), cell) in
        Paper::NAMED.into_iter().zip(inside.cut_top(height::MEDIUM, gap::USUAL).grid(Paper::NAMED.len(), 1, gap::TIGHT))
    {
        canvas.button_in(
            cell,
            Button::toggle(name, paper == options.paper),
            with(name, PrintOptions { paper, ..options }),
        );
    }
    let ink = with("ink-saving", PrintOptions { saves_ink: !options.saves_ink, ..options }).single();
    canvas.button_in(
        inside.cut_top(height::MEDIUM, 0.0),
        Button::toggle(canvas.tr("print-save-ink"), options.saves_ink),
        ink,
    );
    let mut footer = inside.cut_bottom(height::TOUCH, 0.0);
    canvas.button_right(
        &mut footer,
        Button::accent(canvas.tr("print-make")).icon("printer"),
        control("make-pdf", Message::Print(options)).main(),
    );
    canvas.button_left(
        &mut footer,
        Button::quiet(canvas.tr("cancel")),
        control("cancel", Message::Dialog(None)).key("escape"),
    );
}
