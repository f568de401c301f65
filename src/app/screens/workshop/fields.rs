//! Forms for what a manifest declares besides options: a card's own fields, and the lists that no preview shows.

use super::{Dialog, Message, Workshop};
use crate::app::parts::options_form::draw_value;
use crate::board::{Draft, Kind, Scalar, Setting, Values};
use crate::i18n::phrase;
use crate::problem::Problem;
use crate::scene::{Button, Rect};
use crate::ui::{Pages, Tone, View, control, font, gap, height};

const CARDS: &str = "cards";
const FIELDS_A_PAGE: usize = 5;

#[derive(Clone)]
pub struct OpenFields {
    pub list: String,
    pub index: usize,
    page: usize,
}

impl OpenFields {
    fn at(list: &str, index: usize) -> Message {
        Message::Dialog(Some(Dialog::Fields(OpenFields { list: list.into(), index, page: 0 })))
    }
}

/// Whether a field means anything beside these values.
pub fn applies(field: &Setting, values: &Values) -> bool {
    field.only_with.as_deref().is_none_or(|wanted| values.values().any(|value| value.as_text() == Some(wanted)))
}

/// A new entry starts with this, so that the board stays sound. `number` tells it from the others.
fn first_value(field: &Setting, number: usize) -> Scalar {
    let amount = (field.min.unwrap_or(1.0) + number as f64).min(field.max.unwrap_or(f64::MAX));
    field.default.clone().unwrap_or_else(|| match field.kind {
        Kind::Integer => Scalar::Integer(amount as i64),
        Kind::Number => Scalar::Number(amount),
        Kind::Boolean => Scalar::Boolean(false),
        Kind::Text => Scalar::Text((number + 1).to_string()),
        Kind::Choice => Scalar::Text(field.values.first().map(|(value, _)| value.clone()).unwrap_or_default()),
        Kind::Picture => Scalar::Text("⭐".into()),
    })
}

impl Workshop {
    pub(super) fn fields_of(&self, list: &str) -> &[Setting] {
        let Some(game) = &self.board.game else { return &[] };
        if list == CARDS {
            return &game.manifest.card_fields;
        }
        game.manifest.lists.iter().find(|known| known.name == list).map_or(&[], |known| &known.fields)
    }

    pub(super) fn offer_the_cards_fields(&self, canvas: &mut View<Message>, row: &mut Rect) {
        if let Some(index) = self.board.selected.filter(|_| self.board.card().is_some())
            && !self.fields_of(CARDS).is_empty()
        {
            let open = control("card-fields", OpenFields::at(CARDS, index));
            canvas.button_left(row, Button::quiet(canvas.tr("workshop-games-fields")).icon("settings"), open);
        }
    }

    /// A list whose entries are spots of the preview is edited there.
    pub(super) fn offer_the_lists(&self, canvas: &mut View<Message>, row: &mut Rect) {
        let is_in_the_preview =
            |name: &str| self.preview.iter().flat_map(|scene| &scene.controls).any(|spot| spot.action.name == name);
        for list in self.board.game.iter().flat_map(|game| &game.manifest.lists) {
            if !is_in_the_preview(&list.name) {
                let open = control(format!("list-{}", list.name), OpenFields::at(&list.name, 0));
                canvas.button_left(row, Button::quiet(list.label.get(canvas.look.lang)).icon("table"), open);
            }
        }
    }

    pub(super) fn add_an_entry(&mut self, list: &str) {
        let is_the_key = |field: &Setting| {
            let mut lists = self.board.game.iter().flat_map(|game| &game.manifest.lists);
            lists.any(|known| known.name == list && known.key.as_ref() == Some(&field.name))
        };
        let needed = |field: &&Setting| (field.required && field.only_with.is_none()) || is_the_key(field);
        let needed: Vec<Setting> = self.fields_of(list).iter().filter(needed).cloned().collect();
        let mut added = None;
        self.board.change(|draft, _| {
            added = draft.add_entry(list);
            for (field, index) in needed.iter().zip(added.into_iter().cycle()) {
                let mut unused = (0..=index).map(|number| first_value(field, number));
                let value = unused.find(|value| draft.find_entry(list, &field.name, value).is_none());
                draft.set_field(list, index, &field.name, Some(&value.unwrap_or(first_value(field, 0))));
            }
        });
        self.dialog = added.map(|index| Dialog::Fields(OpenFields { list: list.into(), index, page: 0 }));
    }

    pub(super) fn remove_the_entry(&mut self) {
        let Some(Dialog::Fields(open)) = &mut self.dialog else { return };
        self.board.change(|draft, _| draft.remove_entry(&open.list, open.index));
        open.index = open.index.saturating_sub(1);
    }

    pub(super) fn draw_fields(&self, canvas: &mut View<Message>, draft: &Draft, open: &OpenFields) {
        let lang = canvas.look.lang;
        let OpenFields { list, index, page } = open;
        let declared = self.board.game.iter().flat_map(|game| &game.manifest.lists).find(|known| known.name == *list);
        let title = declared.map_or(lang.tr("workshop-games-fields"), |known| known.label.get(lang));
        let earlier = if list == CARDS { Dialog::CardDetails } else { Dialog::Options(0) };
        let mut inside = canvas.dialog(940.0, 668.0, title);
        let mut footer = canvas.done_button(&mut inside, control("done", Message::Dialog(Some(earlier))));
        if list != CARDS {
            draw_the_entries_tools(canvas, &mut footer, open, draft.count(list));
        }
        if *index >= draft.count(list) {
            canvas.text(lang.tr("workshop-empty-list"), inside, font::BODY.centered(), "muted");
            return;
        }
        let value = |field: &Setting| {
            Some((field.name.clone(), draft.field(list, *index, &field.name).or(field.default.clone())?))
        };
        let values: Values = self.fields_of(list).iter().filter_map(value).collect();
        let fields: Vec<&Setting> = self.fields_of(list).iter().filter(|field| applies(field, &values)).collect();
        let mut last_row = inside.cut_bottom(height::TOUCH, gap::TIGHT);
        let turn = |page| Message::Dialog(Some(Dialog::Fields(OpenFields { page, ..open.clone() })));
        for field in Pages::new("fields", *page, FIELDS_A_PAGE).draw(canvas, &mut last_row, &fields, turn) {
            let mut row = inside.cut_top(height::MEDIUM, gap::USUAL);
            canvas.text(field.label.get(lang), row.cut_left(280.0, gap::TIGHT), font::BODY.bold(), "muted");
            draw_value(canvas, row, field, values.get(&field.name), Message::Set);
        }
        let own = self.problems.iter().find(|it: &&Problem| self.entry_of(it) == Some((list, *index)));
        if let Some(message) = self.board.remark.as_ref().or(own.map(|problem| &problem.message)) {
            canvas.notice(last_row, Tone::Wrong, &message.on_screen(lang));
        }
    }
}

fn draw_the_entries_tools(canvas: &mut View<Message>, row: &mut Rect, open: &OpenFields, count: usize) {
    let OpenFields { list, index, .. } = open;
    let places: Vec<usize> = (0..count.max(1)).collect();
    let middle =
        canvas.carousel(row.cut_left(260.0, gap::USUAL), "entry", &places, index, |to| OpenFields::at(list, to));
    let place = phrase!("end-tally", right = (index + 1).min(count), asked = count);
    canvas.chosen_value(middle, place.get(canvas.look.lang));
    let add = control("add-entry", Message::AddAnEntry(list.clone())).single();
    canvas.button_left(row, Button::quiet(canvas.tr("workshop-add-entry")).icon("plus"), add);
    let remove = control("remove-entry", Message::RemoveTheEntry).enabled(count > 0).single();
    canvas.button_left(row, Button::quiet(canvas.tr("workshop-remove-entry")).icon("bin"), remove);
}
