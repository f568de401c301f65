//! What more than one screen draws or does. Each part is given the messages that it is to send.

pub mod builder_editor;
pub mod builder_table;
pub mod card_face;
pub mod card_field;
pub mod card_table;
pub mod column_role;
pub mod mistakes;
pub mod options_form;
pub mod person_ticks;
pub mod print_dialog;
pub mod problem_list;
pub mod proofreading;
pub mod pupil_form;
pub mod pupil_page;
pub mod rules;
pub mod settings;
pub mod sharing;
pub mod speech;
pub mod standing;
pub mod tense_ticks;
pub mod ways;

use super::context::Context;
use super::screen::Loss;
use crate::content::PICTURE_EXTENSIONS;
use crate::i18n::{Phrase, phrase};
use crate::platform::Request;
use crate::scene::{Button, Control, Rect};
use crate::ui::{Action, Confirmation, View, control, font, gap, height};

pub const DOT: &str = "  ·  ";

pub fn home_button<M>(canvas: &View<M>) -> Button<'static> {
    Button::quiet(canvas.tr("home")).icon("home")
}

/// Returns the space under the title.
pub fn titled_panel<M>(canvas: &mut View<M>, panel: Rect, title: &str) -> Rect {
    canvas.panel(panel);
    let mut inside = panel.inset(gap::WIDE, gap::USUAL);
    canvas.text(title, inside.cut_top(height::LOW, gap::TIGHT), font::HEADING.bold(), "ink");
    inside
}

pub fn resume<M>(close: M) -> Control<Action<M>> {
    control("host-resume", close).main().key("escape")
}

pub fn ask_before_losing<M>(canvas: &mut View<M>, loss: Loss, no: M, yes: M) {
    let (question, agreement) = match loss {
        Loss::Match => (canvas.tr("confirm-give-up"), canvas.tr("confirm-give-up-yes")),
        Loss::Lesson => (canvas.tr("confirm-give-up-lesson"), canvas.tr("confirm-give-up-yes")),
        Loss::Changes => (canvas.tr("confirm-lose-changes"), canvas.tr("confirm-lose-changes-yes")),
        Loss::Pupils => (canvas.tr("confirm-forget-pupils"), canvas.tr("confirm-forget-pupils-yes")),
    };
    let words = Confirmation { question, details: None, no: canvas.tr("confirm-no"), yes: agreement };
    canvas.confirmation(words, resume(no), control("host-confirm", yes));
}

pub fn own_picture_button<M>(canvas: &mut View<M>, row: &mut Rect, ask: fn(Request) -> M) {
    let choose = ask(Request::ChooseFile { kind: canvas.tr("pictures"), extensions: &PICTURE_EXTENSIONS });
    let own_picture = control("own-picture", choose).single();
    canvas.button_left(row, Button::quiet(canvas.tr("own-picture")).icon("folder"), own_picture);
}

pub fn words_for_the_room(context: &Context) -> Option<Phrase> {
    context.platform.network?;
    let Some(open) = &context.room else { return Some(phrase!("room-open")) };
    Some(phrase!("room-button", count = open.room.joined_devices().len()))
}
