//! The picture picker: a search that starts from the card's own words, and topics to browse.

use super::{Dialog, Edit, Message, Workshop};
use crate::app::parts::card_field::{CardField, as_scalar};
use crate::app::parts::options_form::Change;
use crate::app::parts::own_picture_button;
use crate::i18n::phrase;
use crate::platform::Location;
use crate::scene::{Button, Field, Rect, Sending};
use crate::ui::{Pages, View, control, field, font, gap, height};
use crate::words::{PICTURE_TOPICS, add_missing, pictures_about, search_pictures};

const SEARCH: &str = "picture-search";
const COLUMNS: usize = 10;
const ROWS: usize = 3;
const MOST_FOUND: usize = 4 * COLUMNS * ROWS;

#[derive(Clone, Default)]
pub struct Picker {
    purpose: Purpose,
    /// This text was in the search when the topic or the page was chosen. Typing on leaves both.
    typed: String,
    topic: Option<usize>,
    page: usize,
}

#[derive(Clone, Default)]
enum Purpose {
    #[default]
    Card,
    Icon,
    /// The picture is the value of this name, in a form that opens again afterwards.
    Value(String, Box<Dialog>),
}

impl Picker {
    pub fn for_the_icon() -> Picker {
        Picker { purpose: Purpose::Icon, ..Picker::default() }
    }

    pub fn for_a_value(name: &str, form: Dialog) -> Picker {
        Picker { purpose: Purpose::Value(name.into(), form.into()), ..Picker::default() }
    }

    fn choose(&self, picture: &str) -> Message {
        match &self.purpose {
            Purpose::Card => Message::Edit(Edit::Card(CardField::Picture, picture.into())),
            Purpose::Icon => Message::Edit(Edit::Heading("icon", picture.into())),
            Purpose::Value(name, _) => Message::Set(Change::to(name, as_scalar(picture))),
        }
    }

    fn form(&self) -> Option<Dialog> {
        if let Purpose::Value(_, form) = &self.purpose { Some(Dialog::clone(form)) } else { None }
    }
}

fn show(picker: Picker) -> Message {
    Message::Dialog(Some(Dialog::Pictures(picker)))
}

impl Workshop {
    pub(super) fn close_the_picker_of_a_value(&mut self) {
        if let Some(Dialog::Pictures(picker)) = &self.dialog {
            self.dialog = picker.form();
        }
    }

    /// A picture goes to whatever the open picker is for, and any other file to the selected card.
    pub(super) fn attach(&mut self, part: CardField, file: &Location) {
        let purpose = match self.dialog.take() {
            Some(Dialog::Pictures(picker)) if part == CardField::Picture => picker.purpose,
            _ => Purpose::Card,
        };
        match purpose {
            Purpose::Card => self.board.attach(Some(part), file),
            Purpose::Icon => self.board.attach(None, file),
            Purpose::Value(name, form) => {
                self.dialog = Some(*form);
                match self.board.saver.disk.take_file(file, self.board.game.as_ref()) {
                    Ok(taken) => self.set(&Change::to(&name, as_scalar(&taken))),
                    Err(problem) => self.board.remark = Some(problem.with_its_file()),
                }
            }
        }
    }

    pub(super) fn draw_picker(&self, canvas: &mut View<Message>, before: &Picker) {
        let lang = canvas.look.lang;
        let typed = canvas.attention.fields.get(SEARCH).map_or("", |editor| editor.text.trim()).to_owned();
        let afresh = Picker { purpose: before.purpose.clone(), typed, ..Picker::default() };
        let picker = if afresh.typed == before.typed { before } else { &afresh };
        let title = self.board.heading("title");
        let cards_word = self.board.card().and_then(|card| card.answers.first().or(card.prompt.as_ref()));
        let is_for_a_card = matches!(picker.purpose, Purpose::Card);
        let own_word = if is_for_a_card { cards_word } else { Some(&title) };
        let sought = if picker.typed.is_empty() { own_word } else { Some(&picker.typed) }.map(String::as_str);

        let mut inside = canvas.dialog(940.0, 668.0, lang.tr("workshop-picture-title"));
        let placeholder = sought.unwrap_or(lang.tr("workshop-picture-search"));
        let search = Field { placeholder, style: Some(font::BODY), sending: Sending::Sticky, ..Field::default() };
        let on_enter = show(afresh.clone());
        canvas.field(inside.cut_top(height::MEDIUM, gap::USUAL), search, field(SEARCH, move |_| on_enter.clone()));
        let mut footer = canvas.done_button(&mut inside, control("done", Message::Dialog(picker.form())));
        draw_topics(canvas, inside.cut_top(height::MEDIUM, gap::TIGHT), picker);

        let (found, heading) = match picker.topic {
            Some(topic) => (pictures_about(topic), (PICTURE_TOPICS[topic].name)()),
            None => {
                let words = sought.unwrap_or_default();
                let mut found = Vec::new();
                if picker.typed.is_empty() && is_for_a_card {
                    found.clone_from(&self.board.suggested_pictures);
                }
                add_missing(&mut found, search_pictures(words, MOST_FOUND));
                let heading = if found.is_empty() && !words.is_empty() {
                    phrase!("workshop-picture-none", words)
                } else {
                    phrase!("workshop-picture-paste")
                };
                (found, heading)
            }
        };
        let mut row = inside.cut_top(height::LOW, gap::TIGHT);
        let pages = Pages::new("pictures", picker.page, COLUMNS * ROWS);
        let shown = pages.draw(canvas, &mut row, &found, |page| show(Picker { page, ..picker.clone() }));
        canvas.text(heading.get(lang), row, font::SMALL, "ink");
        for ((rank, picture), cell) in (1..).zip(shown).zip(inside.grid(COLUMNS, ROWS, gap::TIGHT)) {
            let choose = control(format!("found-{rank}"), picker.choose(picture));
            canvas.button(cell, Button::quiet(""), choose);
            canvas.picture(picture, cell.inset(gap::TIGHT, gap::TIGHT));
        }
        own_picture_button(canvas, &mut footer, Message::Request);
        let none = control("no-picture", picker.choose(""));
        canvas.button_left(&mut footer, Button::quiet(lang.tr("workshop-no-picture")), none);
    }
}

fn draw_topics(canvas: &mut View<Message>, row: Rect, picker: &Picker) {
    for ((place, topic), cell) in PICTURE_TOPICS.iter().enumerate().zip(row.grid(PICTURE_TOPICS.len(), 1, gap::HAIR)) {
        let browse =
            control(format!("topic-{}", place + 1), show(Picker { topic: Some(place), page: 0, ..picker.clone() }));
        let is_lit =
            canvas.area(cell, browse.text((topic.name)().get(canvas.look.lang))) || picker.topic == Some(place);
        canvas.rect(cell, gap::TIGHT, if is_lit { "accent" } else { "selected" });
        canvas.picture(topic.sign, cell.inset(gap::TIGHT, gap::TIGHT));
    }
}
