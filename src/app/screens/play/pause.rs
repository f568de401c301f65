//! The menu of a match: the ways out of it, and the settings.

use super::Message;
use crate::app::context::Context;
use crate::app::parts::{resume, settings, words_for_the_room};
use crate::engine::Input;
use crate::live::LiveMatch;
use crate::scene::Button;
use crate::ui::{View, control, font, gap, height};

pub fn draw(canvas: &mut View<Message>, live: &LiveMatch, context: &Context) {
    let lang = canvas.look.lang;
    let mut inside = canvas.dialog(1200.0, 652.0, lang.tr("pause-title"));
    let mut side = inside.cut_left(370.0, gap::WIDE);
    let room_words = words_for_the_room(context);
    let mut add = |button, control| canvas.button_in(side.cut_top(height::TOUCH, gap::USUAL), button, control);
    add(Button::accent(lang.tr("resume")).icon("play"), resume(Message::Dialog(None)));
    let end = control("host-end", Message::Input(Input::Bell)).enabled(live.played.outcome().is_none());
    add(Button::plain(lang.tr("pause-end-now")).icon("check"), end);
    add(Button::plain(lang.tr("restart")).icon("again"), control("host-again", Message::Restart.once_confirmed()));
    if context.abilities.can_change_the_options {
        let setup = control("host-setup", Message::BackToSetup.once_confirmed());
        add(Button::plain(lang.tr("teams-and-options")).icon("settings"), setup);
    }
    if let Some(words) = &room_words
        && live.game.suits_devices()
    {
        add(Button::plain(words.get(lang)).icon("phone"), control("host-devices", Message::OpenTheRoom));
    }
    let home = Button::plain(lang.tr("home")).icon("home");
    canvas.button_in(side.cut_top(height::TOUCH, gap::TIGHT), home, control("host-home", Message::Home));
    canvas.text(lang.tr("pause-promise"), side, font::SMALL.centered(), "muted");
    canvas.divider(inside.cut_left(0.0, gap::WIDE));
    settings::draw(canvas, inside, context, Message::Prefer, Message::Request);
}
