//! What few cards and boards need, kept out of the table: instructions, wrong choices, tags, and ways of answering.

use super::{Dialog, Edit, Message, Picker, Workshop};
use crate::app::parts::card_field::CardField;
use crate::board::{Draft, Scalar, options_of_a_card};
use crate::scene::{Button, Rect};
use crate::ui::{View, control, field, font, gap, height};

const LABEL_WIDTH: f32 = 250.0;

/// Returns the space beside the label.
fn labelled(canvas: &mut View<Message>, inside: &mut Rect, label: &str) -> Rect {
    let mut row = inside.cut_top(height::MEDIUM, gap::USUAL);
    canvas.text(label, row.cut_left(LABEL_WIDTH, gap::USUAL), font::BODY, "ink");
    row
}

impl Workshop {
    pub(super) fn draw_board_details(&self, canvas: &mut View<Message>) {
        let lang = canvas.look.lang;
        let mut inside = canvas.dialog(940.0, 340.0, lang.tr("workshop-board-details"));
        let mut footer = canvas.done_button(&mut inside, control("done", Message::Dialog(None)));
        let has_bare_cards = self.board.cards().iter().any(|card| card.picture.is_none());
        let illustrate = control("illustrate", Message::Edit(Edit::Illustrate)).enabled(has_bare_cards);
        canvas.button_left(&mut footer, Button::quiet(lang.tr("workshop-illustrate")).icon("picture"), illustrate);
        let row = labelled(canvas, &mut inside, lang.tr("workshop-instruction"));
        let edit = field("board-instruction", |text| Message::Edit(Edit::Heading("instruction", text)));
        canvas.field_in(row, &self.board.heading("instruction"), lang.tr("workshop-instruction-hint"), edit);
        let mut row = labelled(canvas, &mut inside, lang.tr("workshop-icon"));
        canvas.picture(&self.icon(), row.cut_left(row.h, gap::USUAL));
        let pick = control("icon", Message::Dialog(Some(Dialog::Pictures(Picker::for_the_icon()))));
        canvas.button_left(&mut row, Button::quiet(lang.tr("workshop-more-pictures")).icon("search"), pick);
    }

    pub(super) fn icon(&self) -> String {
        let first_picture = || self.board.cards().iter().find_map(|card| card.picture.clone());
        Some(self.board.heading("icon")).filter(|icon| !icon.is_empty()).or_else(first_picture).unwrap_or("💬".into())
    }

    pub(super) fn draw_card_details(&self, canvas: &mut View<Message>, draft: &Draft) {
        let lang = canvas.look.lang;
        let card = self.board.card().cloned().unwrap_or_default();
        let mut inside = canvas.dialog(940.0, 548.0, lang.tr("workshop-card-details"));
        let mut footer = canvas.done_button(&mut inside, control("done", Message::Dialog(None)));
        self.offer_the_cards_fields(canvas, &mut footer);
        for (part, label, hint) in [
            (CardField::Instruction, lang.tr("workshop-instruction"), lang.tr("workshop-instruction-hint")),
            (CardField::Choices, lang.tr("workshop-choices"), lang.tr("workshop-choices-hint")),
            (CardField::Tags, lang.tr("workshop-tags"), lang.tr("workshop-tags-hint")),
        ] {
            let row = labelled(canvas, &mut inside, label);
            let edit = field(part.key(), move |text| Message::Edit(Edit::Card(part, text)));
            canvas.field_in(row, &part.text_in(&card), hint, edit);
        }
        for option in options_of_a_card() {
            let row = labelled(canvas, &mut inside, option.label.get(lang));
            let own = self.board.selected.and_then(|index| draft.field("cards", index, &option.name));
            let mut values = vec![None];
            values.extend(option.values.iter().map(|(value, _)| Some(Scalar::Text(value.clone()))));
            let choose = |value| Message::Edit(Edit::CardRule(&option.name, value));
            let middle = canvas.carousel(row, &format!("card-{}", option.name), &values, &own, choose);
            let chosen = option.values.iter().find(|(value, _)| own.as_ref().and_then(Scalar::as_text) == Some(value));
            canvas.chosen_value(middle, chosen.map_or(lang.tr("workshop-as-the-board"), |(_, label)| label.get(lang)));
        }
    }
}
