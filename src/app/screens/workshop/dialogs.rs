//! What opens over the workshop: the options, the picture picker, and printing.

use super::{Dialog, Edit, Message, Workshop};
use crate::app::PrintOptions;
use crate::app::parts::card_field::CardField;
use crate::app::parts::options_form::{Form, shown_options};
use crate::app::parts::own_picture_button;
use crate::board::{Draft, Setting, Values};
use crate::content::Kit;
use crate::render::Paper;
use crate::scene::{Button, Field};
use crate::ui::{Tone, View, control, field, font, gap, height};
use crate::words::search_pictures;

const SEARCH: &str = "picture-search";

impl Workshop {
    pub(super) fn draw_dialog(&self, canvas: &mut View<Message>) {
        let (Some(dialog), Some(kit), Some(draft)) = (&self.dialog, &self.board.kit, &self.board.draft) else { return };
        match dialog {
            Dialog::Options(page) => self.draw_options(canvas, kit, draft, *page),
            Dialog::Pictures => self.draw_pictures(canvas),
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

    fn draw_pictures(&self, canvas: &mut View<Message>) {
        let mut inside = canvas.dialog(940.0, 620.0, canvas.tr("workshop-picture-title"));
        let search =
            Field { placeholder: canvas.tr("workshop-picture-search"), style: Some(font::BODY), ..Field::default() };
        canvas.field(
            inside.cut_top(height::MEDIUM, gap::USUAL),
            search,
            field(SEARCH, |_| Message::Dialog(Some(Dialog::Pictures))),
        );
        let mut footer = canvas.done_button(&mut inside, control("done", Message::Dialog(None)));
        let typed =
            canvas.attention.fields.get(SEARCH).map(|editor| &editor.text).filter(|text| !text.trim().is_empty());
        let own = self.board.card().and_then(|card| card.answers.first().or(card.prompt.as_ref()));
        let found = search_pictures(&[typed.or(own).map_or("", String::as_str)], 40);
        let choose = |picture: &str| Message::Edit(Edit::Card(CardField::Picture, picture.into()));
        for ((rank, picture), cell) in (1..).zip(found).zip(inside.grid(10, 4, gap::TIGHT)) {
            canvas.button(cell, Button::quiet(""), control(format!("found-{rank}"), choose(picture)));
            canvas.picture(picture, cell.inset(gap::TIGHT, gap::TIGHT));
        }
        own_picture_button(canvas, &mut footer, Message::Request);
        canvas.button_left(
            &mut footer,
            Button::quiet(canvas.tr("workshop-no-picture")),
            control("no-picture", choose("")),
        );
    }
}

fn draw_print(canvas: &mut View<Message>, options: PrintOptions) {
    let mut inside = canvas.dialog(660.0, 352.0, canvas.tr("print"));
    let with = |id: &str, options| control(id, Message::Dialog(Some(Dialog::Print(options))));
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
