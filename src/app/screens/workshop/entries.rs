//! The entries of a game's own lists, such as its squares, which are edited by a click on the preview.

use super::fields::applies;
use super::{Dialog, Edit, Message, Picker, Workshop};
use crate::app::parts::options_form::{Change, draw_value};
use crate::board::{Draft, List, PLACE_KEYS, Scalar, Setting, Values};
use crate::problem::Problem;
use crate::scene::Button;
use crate::ui::{Tone, View, control, font, gap, height};

const MOST_FIELDS: usize = 6;

#[derive(Clone)]
pub struct Spot {
    pub list: String,
    /// The list's key has this value.
    pub at: i64,
    pub name: String,
}

/// An entry need not be in the file yet.
struct Entry {
    list: List,
    key: String,
    at: Scalar,
}

impl Entry {
    fn is_of_its_place(&self, field: &Setting) -> bool {
        self.list.map.is_some() && PLACE_KEYS.contains(&&*field.name)
    }

    fn place_in(&self, draft: &Draft) -> Option<usize> {
        draft.find_entry(&self.list.name, &self.key, &self.at)
    }

    fn values_in(&self, draft: &Draft) -> Values {
        let place = self.place_in(draft);
        let value = |field: &Setting| Some((field.name.clone(), draft.field(&self.list.name, place?, &field.name)?));
        self.list.fields.iter().filter_map(value).collect()
    }

    /// An entry is made with its first value, and goes with a required one.
    fn set(&self, draft: &mut Draft, name: &str, value: Option<Scalar>) {
        let List { name: list, fields, .. } = &self.list;
        let mut place = self.place_in(draft);
        if place.is_none() && value.is_some() {
            place = draft.add_entry(list);
        }
        let Some(index) = place else { return };
        if value.is_none() && fields.iter().any(|field| field.name == name && field.required) {
            let values = self.values_in(draft);
            if !fields.iter().any(|field| self.is_of_its_place(field) && values.contains_key(&field.name)) {
                return draft.remove_entry(list, index);
            }
            // Its place on the map stays.
            for field in fields.iter().filter(|field| !self.is_of_its_place(field)) {
                draft.set_field(list, index, &field.name, None);
            }
        }
        draft.set_field(list, index, &self.key, Some(&self.at));
        draft.set_field(list, index, name, value.as_ref());
        let values = self.values_in(draft);
        for field in fields.iter().filter(|field| !applies(field, &values)) {
            draft.set_field(list, index, &field.name, None);
        }
    }
}

impl Workshop {
    fn entry(&self) -> Option<Entry> {
        let Some(Dialog::Spot(spot)) = &self.dialog else { return None };
        let game = self.board.game.as_ref()?;
        let mut list = game.manifest.lists.iter().find(|known| known.name == spot.list)?.clone();
        // What a board's script adds is known only from the entries that use it.
        for field in list.fields.iter_mut().filter(|field| field.is_extensible) {
            let entries = game.board.lists.get(&list.name).into_iter().flatten();
            *field = field.with_values(entries.filter_map(|entry| entry.get(&field.name)?.as_text()));
        }
        Some(Entry { key: list.key.clone()?, at: Scalar::Integer(spot.at), list })
    }

    /// Sets a value in the open entry, or else among the board's options.
    pub(super) fn set(&mut self, change: &Change) {
        if change.asks_for_a_picture() {
            self.dialog = self.dialog.take().map(|form| Dialog::Pictures(Picker::for_a_value(&change.name, form)));
            return;
        }
        self.close_the_picker_of_a_value();
        if let Some(Dialog::Fields(open)) = self.dialog.clone() {
            return match change.value_among(self.fields_of(&open.list)) {
                Ok(it) => {
                    self.board.change(|draft, _| draft.set_field(&open.list, open.index, &change.name, it.as_ref()))
                }
                Err(refusal) => self.board.remark = Some(refusal),
            };
        }
        let entry = self.entry();
        let options = self.board.game.as_ref().map_or(&[][..], |game| &game.manifest.options);
        match (change.value_among(entry.as_ref().map_or(options, |entry| &entry.list.fields)), entry) {
            (Ok(value), Some(entry)) => self.board.change(|draft, _| entry.set(draft, &change.name, value)),
            (Ok(value), None) => self.board.change(|draft, _| draft.set_option(&change.name, value.as_ref())),
            (Err(refusal), _) => self.board.remark = Some(refusal),
        }
    }

    pub(super) fn draw_entry(&self, canvas: &mut View<Message>, draft: &Draft, spot: &Spot) {
        let lang = canvas.look.lang;
        let mut inside = canvas.dialog(800.0, 668.0, &spot.name);
        let mut footer = canvas.done_button(&mut inside, control("done", Message::Dialog(None)));
        let can_pin = self.board.card().is_some();
        let words = if can_pin { lang.tr("workshop-pin") } else { lang.tr("workshop-pin-nothing") };
        let pin = control("pin", Message::Edit(Edit::Pin(Some(spot.at)))).enabled(can_pin);
        canvas.button_left(&mut footer, Button::quiet(words).icon("pin"), pin);

        let Some(entry) = self.entry() else { return };
        let place = entry.place_in(draft);
        let values = entry.values_in(draft);
        let fields = &entry.list.fields;
        // A new entry starts with what it requires.
        let offers_all = fields.iter().all(|field| !field.required || values.contains_key(&field.name));
        let is_offered = |field: &&Setting| {
            field.name != entry.key
                && !entry.is_of_its_place(field)
                && applies(field, &values)
                && (offers_all || field.required)
        };
        for field in fields.iter().filter(is_offered).take(MOST_FIELDS) {
            let mut row = inside.cut_top(height::MEDIUM, gap::TIGHT);
            canvas.text(field.label.get(lang), row.cut_left(200.0, gap::TIGHT), font::BODY.bold(), "muted");
            draw_value(canvas, row, field, values.get(&field.name), Message::Set);
        }
        let is_its_own = |it: &&Problem| place.is_some_and(|at| self.entry_of(it) == Some((&entry.list.name, at)));
        let own = self.problems.iter().find(is_its_own);
        if let Some(message) = self.board.remark.as_ref().or(own.map(|problem| &problem.message)) {
            canvas.notice(inside.cut_bottom(height::TOUCH, 0.0), Tone::Wrong, &message.on_screen(lang));
        }
    }
}
