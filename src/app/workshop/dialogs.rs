//! What opens over the workshop: the options, the picture picker, a square, and printing.

use super::{Dialog, Work, Workshop, work};
use crate::app::card_table::draw_problem;
use crate::app::{Action, PrintOptions, Request, menu, options_form};
use crate::board::{Draft, Kind, List, Scalar, Setting, Values};
use crate::library::PICTURE_EXTENSIONS;
use crate::render::Paper;
use crate::scene::{Button, ButtonStyle, Canvas, Control, Field, Rect, TextStyle};
use crate::words::search_pictures;

const SEARCH: &str = "picture-search";

fn applies(field: &Setting, entry: &Values) -> bool {
    field.only_with.as_deref().is_none_or(|wanted| entry.values().any(|value| value.as_text() == Some(wanted)))
}

fn entry_values(draft: &Draft, list: &List, index: Option<usize>) -> Values {
    list.fields
        .iter()
        .filter_map(|field| Some((field.name.clone(), draft.field(&list.name, index?, &field.name)?)))
        .collect()
}

/// An entry is made with its first value, and goes with a required one.
pub fn set_in_entry(draft: &mut Draft, list: &List, (key, at): (&str, &Scalar), name: &str, value: Option<Scalar>) {
    let found = draft.find_entry(&list.name, key, at);
    let Some(index) = found.or_else(|| value.as_ref().and_then(|_| draft.add_entry(&list.name))) else { return };
    if value.is_none() && list.fields.iter().any(|field| field.name == name && field.required) {
        return draft.remove_entry(&list.name, index);
    }
    draft.set_field(&list.name, index, key, Some(at));
    draft.set_field(&list.name, index, name, value.as_ref());
    let entry = entry_values(draft, list, Some(index));
    list.fields
        .iter()
        .filter(|field| !applies(field, &entry))
        .for_each(|field| draft.set_field(&list.name, index, &field.name, None));
}

/// Returns the room left of the button.
fn done_button(canvas: &mut Canvas<Action>, mut footer: Rect) -> Rect {
    let done = Button::new(canvas.tr("done"), ButtonStyle::Accent).icon("check");
    canvas.button(footer.cut_right(210.0, 14.0), done, work("done", Work::Dialog(None)).main().key("escape"));
    footer
}

impl Workshop {
    pub(super) fn draw_dialog(&self, canvas: &mut Canvas<Action>) {
        let (Some(dialog), Some(kit), Some(draft)) = (&self.dialog, &self.kit, &self.draft) else { return };
        match dialog {
            Dialog::Options(page) => {
                canvas.dim();
                let mut panel = Rect::around(canvas.stage().center(), 900.0, 670.0);
                let footer = panel.cut_bottom(64.0, 16.0);
                let set = kit.manifest.options.iter().filter_map(|option| {
                    Some((option.name.clone(), option.parse(&draft.option(&option.name)?.to_string()).ok()?))
                });
                options_form::draw(
                    canvas,
                    panel,
                    &options_form::shown_options(kit),
                    &kit.manifest.resolve(&set.collect(), &Values::new()),
                    *page,
                );
                let room = done_button(canvas, footer);
                self.refusal.iter().for_each(|refusal| draw_problem(canvas, room, refusal.get(canvas.look.lang), true));
            }
            Dialog::Pictures => self.draw_pictures(canvas),
            Dialog::Spot { key, name, .. } => self.draw_spot(canvas, draft, *key, name),
            Dialog::Print(options) => draw_print(canvas, *options),
        }
    }

    fn draw_pictures(&self, canvas: &mut Canvas<Action>) {
        let (lang, mut inside) =
            (canvas.look.lang, menu::card(canvas, 940.0, 620.0, canvas.tr("workshop-picture-title")));
        let placeholder = lang.tr("workshop-picture-search");
        canvas.field(
            inside.cut_top(52.0, 14.0),
            Field { placeholder, ..Field::default() },
            work(SEARCH, Work::Dialog(Some(Dialog::Pictures))),
        );
        let footer = inside.cut_bottom(60.0, 18.0);
        let typed = canvas
            .attention
            .fields
            .get(SEARCH)
            .map(|editor| editor.text.clone())
            .filter(|text| !text.trim().is_empty());
        let sought = typed
            .or_else(|| self.card().and_then(|card| card.answers.first().or(card.prompt.as_ref()).cloned()))
            .unwrap_or_default();
        for ((rank, picture), cell) in (1..).zip(search_pictures(&[&sought], 40)).zip(inside.grid(10, 4, 8.0)) {
            canvas.button(
                cell,
                Button::new("", ButtonStyle::Quiet),
                work(format!("found-{rank}"), Work::Type("picture", picture.into())),
            );
            canvas.picture(picture, cell.inset(8.0, 8.0));
        }
        let (mut room, choose) =
            (done_button(canvas, footer), Request::ChooseFile { kind: "Images", extensions: &PICTURE_EXTENSIONS });
        canvas.button(
            room.cut_left(270.0, 12.0),
            Button::new(lang.tr("own-picture"), ButtonStyle::Quiet).icon("folder"),
            Control::new("own-picture", Action::Request(choose)).single(),
        );
        canvas.button(
            room.cut_left(190.0, 0.0),
            Button::new(lang.tr("workshop-no-picture"), ButtonStyle::Quiet),
            work("no-picture", Work::Type("picture", String::new())),
        );
    }

    fn draw_spot(&self, canvas: &mut Canvas<Action>, draft: &Draft, square: i64, name: &str) {
        let (lang, mut inside) = (canvas.look.lang, menu::card(canvas, 760.0, 540.0, name));
        let footer = inside.cut_bottom(60.0, 14.0);
        if let Some((list, key, at)) = self.spot() {
            let index = draft.find_entry(&list.name, &key, &at);
            let entry = entry_values(draft, &list, index);
            for field in list
                .fields
                .iter()
                .filter(|field| {
                    field.name != key
                        && field.kind != Kind::Picture
                        && applies(field, &entry)
                        && (index.is_some() || field.required || list.fields.iter().all(|field| !field.required))
                })
                .take(4)
            {
                let mut row = inside.cut_top(54.0, 10.0);
                canvas.text(field.label.get(lang), row.cut_left(200.0, 10.0), TextStyle::sized(22.0).bold(), "muted");
                options_form::draw_value(canvas, row, field, entry.get(&field.name));
            }
            let own = self
                .problems
                .iter()
                .find(|problem| index.is_some_and(|index| self.entry_of(problem) == Some((&list.name, index))));
            if let Some(message) = self.refusal.as_ref().or(own.map(|problem| &problem.message)) {
                draw_problem(canvas, inside.cut_bottom(64.0, 0.0), message.get(lang), true);
            }
        }
        let (room, can_pin) = (done_button(canvas, footer), self.card().is_some());
        let words = if can_pin { lang.tr("workshop-pin") } else { lang.tr("workshop-pin-nothing") };
        canvas.button(
            room,
            Button::new(words, ButtonStyle::Plain).icon("pin").size(22.0),
            work("pin", Work::Pin(Some(square))).enabled(can_pin),
        );
    }
}

fn draw_print(canvas: &mut Canvas<Action>, options: PrintOptions) {
    let (lang, mut inside) = (canvas.look.lang, menu::card(canvas, 660.0, 350.0, canvas.tr("print")));
    let with = |id: &str, options| work(id, Work::Dialog(Some(Dialog::Print(options))));
    for ((name, paper), cell) in Paper::NAMED.into_iter().zip(inside.cut_top(56.0, 14.0).grid(3, 1, 10.0)) {
        canvas.toggle(cell, name, paper == options.paper, with(name, PrintOptions { paper, ..options }));
    }
    canvas.toggle(
        inside.cut_top(56.0, 0.0),
        lang.tr("print-save-ink"),
        options.saves_ink,
        with("ink-saving", PrintOptions { saves_ink: !options.saves_ink, ..options }).single(),
    );
    let mut footer = inside.cut_bottom(64.0, 0.0);
    canvas.button(
        footer.cut_right(290.0, 0.0),
        Button::new(lang.tr("print-make"), ButtonStyle::Accent).icon("printer"),
        Control::new("make-pdf", Action::Print(options)).main(),
    );
    canvas.button(
        footer.cut_left(170.0, 0.0),
        Button::new(lang.tr("cancel"), ButtonStyle::Quiet),
        work("cancel", Work::Dialog(None)).key("escape"),
    );
}
