//! The picture picker: a search that starts from the card's own words, and topics to browse.

use super::{Dialog, Edit, Message, Workshop};
use crate::app::parts::card_field::CardField;
use crate::app::parts::own_picture_button;
use crate::i18n::phrase;
use crate::scene::{Button, Field, Rect, Sending};
use crate::ui::{Pages, View, control, field, font, gap, height};
use crate::words::{PICTURE_TOPICS, add_missing, pictures_about, search_pictures};

const SEARCH: &str = "picture-search";
const COLUMNS: usize = 10;
const ROWS: usize = 3;
const MOST_FOUND: usize = 4 * COLUMNS * ROWS;

#[derive(Clone, Default)]
pub struct Picker {
    pub is_for_the_icon: bool,
    /// This text was in the search when the topic or the page was chosen. Typing on leaves both.
    typed: String,
    topic: Option<usize>,
    page: usize,
}

impl Picker {
    pub fn for_the_icon() -> Picker {
        Picker { is_for_the_icon: true, ..Picker::default() }
    }

    pub fn edit(&self, picture: &str) -> Edit {
        if self.is_for_the_icon {
            Edit::Heading("icon", picture.into())
        } else {
            Edit::Card(CardField::Picture, picture.into())
        }
    }
}

fn show(picker: Picker) -> Message {
    Message::Dialog(Some(Dialog::Pictures(picker)))
}

impl Workshop {
    pub(super) fn draw_picker(&self, canvas: &mut View<Message>, before: &Picker) {
        let lang = canvas.look.lang;
        let typed = canvas.attention.fields.get(SEARCH).map_or("", |editor| editor.text.trim()).to_owned();
        let afresh = Picker { is_for_the_icon: before.is_for_the_icon, typed, ..Picker::default() };
        let picker = if afresh.typed == before.typed { before } else { &afresh };
        let title = self.board.heading("title");
        let cards_word = self.board.card().and_then(|card| card.answers.first().or(card.prompt.as_ref()));
        let own_word = if picker.is_for_the_icon { Some(&title) } else { cards_word };
        let sought = if picker.typed.is_empty() { own_word } else { Some(&picker.typed) }.map(String::as_str);

        let mut inside = canvas.dialog(940.0, 668.0, lang.tr("workshop-picture-title"));
        let placeholder = sought.unwrap_or(lang.tr("workshop-picture-search"));
        let search = Field { placeholder, style: Some(font::BODY), sending: Sending::Sticky, ..Field::default() };
        let on_enter = show(afresh.clone());
        canvas.field(inside.cut_top(height::MEDIUM, gap::USUAL), search, field(SEARCH, move |_| on_enter.clone()));
        let mut footer = canvas.done_button(&mut inside, control("done", Message::Dialog(None)));
        draw_topics(canvas, inside.cut_top(height::MEDIUM, gap::TIGHT), picker);

        let (found, heading) = match picker.topic {
            Some(topic) => (pictures_about(topic), (PICTURE_TOPICS[topic].name)()),
            None => {
                let words = sought.unwrap_or_default();
                let mut found = Vec::new();
                if picker.typed.is_empty() && !picker.is_for_the_icon {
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
            let choose = control(format!("found-{rank}"), Message::Edit(picker.edit(picture)));
            canvas.button(cell, Button::quiet(""), choose);
            canvas.picture(picture, cell.inset(gap::TIGHT, gap::TIGHT));
        }
        own_picture_button(canvas, &mut footer, Message::Request);
        let none = control("no-picture", Message::Edit(picker.edit("")));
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
