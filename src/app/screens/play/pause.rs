//! The menu of a match: the ways out of it, and the settings.

use super::{Dialog, Message};
use crate::app::context::Context;
use crate::app::parts::{resume, settings, ways, words_for_the_room};
use crate::app::preferences::Preference;
use crate::engine::Input;
use crate::live::LiveMatch;
use crate::scene::Button;
use crate::ui::{View, control, font, gap, height};

pub fn draw(canvas: &mut View<Message>, live: &LiveMatch, is_in_a_lesson: bool, context: &Context) {
    let lang = canvas.look.lang;
    let mut inside = canvas.dialog(1200.0, 652.0, lang.tr("pause-title"));
    let mut side = inside.cut_left(370.0, gap::WIDE);
    let room_words = words_for_the_room(context);
    let mut add = |button, control| canvas.button_in(side.cut_top(height::TOUCH, gap::USUAL), button, control);
    add(Button::accent(lang.tr("resume")).icon("play"), resume(Message::Dialog(None)));
    let end = control("host-end", Message::Input(Input::Bell)).enabled(live.played.outcome().is_none());
    add(Button::plain(lang.tr("pause-end-now")).icon("check"), end);
    add(Button::plain(lang.tr("restart")).icon("again"), control("host-again", Message::Restart.once_confirmed()));
    if context.abilities.can_change_the_options && !is_in_a_lesson {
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
    if context.abilities.can_change_the_options && ways::are_offered(&live.game) && live.played.outcome().is_none() {
        let open = control("host-answering", Message::Dialog(Some(Dialog::Answering)));
        let place = inside.cut_bottom(height::TOUCH, 0.0);
        canvas.button_in(place, Button::quiet(lang.tr("ways-change")).icon("swap"), open);
    }
    settings::draw(canvas, inside, context, Message::Prefer, Message::Request);
}

pub fn draw_the_ways(canvas: &mut View<Message>, live: &LiveMatch) {
    let mut inside = canvas.dialog(820.0, 240.0 + ways::HEIGHT, canvas.tr("ways-change"));
    canvas.done_button(&mut inside, resume(Message::Dialog(None)));
    ways::draw(canvas, &mut inside, &live.game, &live.played.settings().options, Message::Option);
}

/// On a phone the menu also has what the bar has no space for, and only the settings that a pupil may need.
pub fn draw_upright(canvas: &mut View<Message>, live: &LiveMatch, context: &Context) {
    const ROWS: usize = 7;
    let lang = canvas.look.lang;
    let has_sound = context.preferences.settings.sound;
    let sound = if has_sound {
        Button::plain(lang.tr("sound")).icon("sound")
    } else {
        Button::plain(lang.tr("muted")).icon("mute")
    };
    let undo = control("host-undo", Message::Input(Input::Undo)).enabled(live.played.can_undo());
    let again = control("host-again", Message::Restart.once_confirmed());
    let buttons = [
        (Button::accent(lang.tr("resume")).icon("play"), resume(Message::Dialog(None))),
        (Button::plain(lang.tr("rules")).icon("help"), control("host-rules", Message::ShowRules)),
        (Button::plain(lang.tr("undo")).icon("undo"), undo),
        (sound, control("host-sound", Message::Prefer(Preference::Sound(!has_sound)))),
        (Button::plain(lang.tr("restart")).icon("again"), again),
        (Button::plain(lang.tr("home")).icon("home"), control("host-home", Message::Home)),
    ];
    let row = height::TOUCH + gap::USUAL;
    let mut inside = canvas.dialog(440.0, ROWS as f32 * row + 104.0, lang.tr("pause-title"));
    for (button, control) in buttons {
        canvas.button_in(inside.cut_top(height::TOUCH, gap::USUAL), button, control.single());
    }
    settings::draw_the_themes(canvas, inside, context, Message::Prefer);
}
