//! What opens over the report.

use super::{Dialog, Export, Message, PupilChange, Report};
use crate::app::parts::pupil_form;
use crate::i18n::phrase;
use crate::people::Id;
use crate::scene::{Button, Rect};
use crate::store::{Class, Presence, Pupil};
use crate::ui::{Confirmation, Pages, View, control, font, gap, height};
use crate::words::folded;

const PUPILS_ACROSS: usize = 4;

fn ask_before_erasing(canvas: &mut View<Message>, name: &str, loss: &str, yes: Message) {
    let lang = canvas.look.lang;
    let question = phrase!("report-delete-title", name);
    let words = Confirmation {
        question: question.get(lang),
        details: Some(loss),
        no: lang.tr("report-keep"),
        yes: lang.tr("report-delete-yes"),
    };
    canvas.confirmation(words, control("keep", Message::Dialog(None)), control("confirm", yes));
}

fn draw_cancel(canvas: &mut View<Message>, row: &mut Rect) {
    let cancel = control("cancel", Message::Dialog(None)).key("escape");
    canvas.button_right(row, Button::quiet(canvas.tr("cancel")), cancel);
}

fn draw_the_exports(canvas: &mut View<Message>) {
    let lang = canvas.look.lang;
    let mut inside = canvas.dialog(980.0, 456.0, lang.tr("report-export"));
    draw_cancel(canvas, &mut inside.cut_bottom(height::MEDIUM, gap::USUAL));
    let ways = [
        ("export-markbook", Export::Markbook, lang.tr("export-markbook"), lang.tr("export-markbook-why")),
        ("export-csv", Export::Words, lang.tr("export-words"), lang.tr("export-words-why")),
        ("export-anki", Export::Anki, "Anki", lang.tr("export-anki-why")),
    ];
    for ((id, export, name, why), mut row) in ways.into_iter().zip(inside.grid(1, ways.len(), gap::USUAL)) {
        let place = row.cut_left(300.0, gap::WIDE).at_most(f32::MAX, height::TALL);
        canvas.button_in(place, Button::plain(name), control(id, Message::Export(export)).single());
        canvas.text(why, row, font::BODY, "ink");
    }
}

impl Report {
    pub(super) fn draw_the_dialog(&self, canvas: &mut View<Message>) {
        let pupil = self.pupil.as_ref().and_then(|page| Some((self.class.pupil(page.id)?, &page.name)));
        match (&self.dialog, pupil) {
            (Some(Dialog::DeleteTheClass), _) => {
                ask_before_erasing(canvas, &self.class.name, canvas.tr("report-delete-loss"), Message::DeleteTheClass)
            }
            (Some(Dialog::Export), _) => draw_the_exports(canvas),
            (Some(Dialog::EditThePupil(other)), Some((pupil, name))) => self.draw_the_form(canvas, pupil, name, *other),
            (Some(Dialog::EraseThePupil), Some((_, name))) => {
                let erase = Message::ChangeThePupil(PupilChange::Erase);
                ask_before_erasing(canvas, name, canvas.tr("report-erase-loss"), erase)
            }
            (Some(Dialog::WhoseResult { sender, class, page }), _) => {
                let class = self.classes.iter().find(|other| other.id == *class).unwrap_or(&self.class);
                self.draw_the_choice_of_a_pupil(canvas, *sender, class, *page)
            }
            _ => {}
        }
    }

    fn draw_the_form(&self, canvas: &mut View<Message>, pupil: &Pupil, name: &str, other: usize) {
        let lang = canvas.look.lang;
        let others: Vec<&Class> = self.classes.iter().filter(|class| class.id != self.class.id).collect();
        let moving = if others.is_empty() { 0.0 } else { height::MEDIUM + gap::WIDE };
        let mut inside = canvas.bare_dialog(920.0, 400.0 + moving);
        canvas.text(name, inside.cut_top(height::MEDIUM, gap::USUAL), font::for_a_name(font::TITLE.bold()), "ink");
        let mut footer = canvas.done_button(&mut inside, control("done", Message::Dialog(None)));
        let erase = control("erase", Message::Dialog(Some(Dialog::EraseThePupil)));
        canvas.button_left(&mut footer, Button::quiet(lang.tr("pupil-erase")).icon("bin"), erase);
        let presence = if pupil.is_in_the_class() { Presence::Left } else { Presence::InTheClass };
        let has_left = control("has-left", Message::ChangeThePupil(PupilChange::Presence(presence))).single();
        canvas.button_left(&mut footer, Button::toggle(lang.tr("pupil-has-left"), !pupil.is_in_the_class()), has_left);
        let edit = |edit| Message::ChangeThePupil(PupilChange::Name(edit));
        pupil_form::draw(canvas, inside.cut_top(pupil_form::HEIGHT, gap::WIDE), pupil, edit);

        let Some(chosen) = others.get(other).or(others.first()) else { return };
        let mut row = inside.cut_top(height::MEDIUM, 0.0);
        canvas.text(
            lang.tr("pupil-other-class"),
            row.cut_left(pupil_form::LABELS, gap::TIGHT),
            font::BODY.bold(),
            "muted",
        );
        let move_there = control("move", Message::ChangeThePupil(PupilChange::MoveTo(chosen.id.clone()))).single();
        canvas.button_right(&mut row, Button::quiet(lang.tr("pupil-move")).icon("arrow-right"), move_there);
        if others.len() > 1 {
            let places: Vec<usize> = (0..others.len()).collect();
            row = canvas.carousel(row, "other", &places, &other, |it| Message::Dialog(Some(Dialog::EditThePupil(it))));
        }
        canvas.chosen_value(row, &chosen.name);
    }

    fn draw_the_choice_of_a_pupil(&self, canvas: &mut View<Message>, sender: Id, class: &Class, page: usize) {
        let lang = canvas.look.lang;
        let Some(hand_in) = self.history.hand_ins.iter().find(|hand_in| hand_in.sender.id == sender) else { return };
        let mut inside = canvas.bare_dialog(1160.0, 672.0);
        let mut heading = inside.cut_top(height::MEDIUM, gap::USUAL);
        let showing = |class: String, page| Message::Dialog(Some(Dialog::WhoseResult { sender, class, page }));
        if self.classes.len() > 1 {
            let ids: Vec<String> = self.classes.iter().map(|class| class.id.clone()).collect();
            let place = canvas
                .carousel(heading.cut_right(420.0, gap::USUAL), "its-class", &ids, &class.id, |id| showing(id, 0));
            canvas.chosen_value(place, &class.name);
        }
        let question = phrase!("result-whose", name = hand_in.sender.name);
        canvas.text(question.get(lang), heading, font::for_a_name(font::TITLE.bold()), "ink");
        let mut footer = inside.cut_bottom(height::MEDIUM, gap::USUAL);
        draw_cancel(canvas, &mut footer);
        let nobody = control("nobody", Message::Give(sender, None)).single();
        canvas.button_left(&mut footer, Button::quiet(lang.tr("result-throw-away")).icon("bin"), nobody);
        let mut pupils = class.shown();
        pupils.retain(|(pupil, _)| pupil.is_in_the_class());
        pupils.sort_by_cached_key(|(_, name)| folded(&name.whole));
        let rows = (inside.h / (height::LOW + gap::TIGHT)) as usize;
        let pages = Pages::new("choices", page, PUPILS_ACROSS * rows);
        let shown = pages.draw(canvas, &mut footer, &pupils, |page| showing(class.id.clone(), page));
        canvas.text(&hand_in.sender.file, footer, font::for_a_name(font::SMALL), "muted");
        for ((pupil, name), cell) in shown.iter().zip(inside.grid(PUPILS_ACROSS, rows, gap::TIGHT)) {
            let give = control(format!("give-{}", pupil.id), Message::Give(sender, Some((class.id.clone(), pupil.id))));
            canvas.button_in(cell, Button::toggle(&name.whole, hand_in.pupil == Some(pupil.id)), give.single());
        }
    }
}
