//! The settings, as the launcher and the pause show them.

use crate::app::context::Context;
use crate::app::preferences::Preference;
use crate::engine::Speed;
use crate::i18n::Lang;
use crate::platform::Request;
use crate::scene::{Button, Rect};
use crate::ui::{View, control, font, gap, height};

const LABELS: f32 = 150.0;

pub fn draw<M>(
    canvas: &mut View<M>,
    mut area: Rect,
    context: &Context,
    prefer: fn(Preference) -> M,
    ask: fn(Request) -> M,
) {
    let lang = canvas.look.lang;
    let preferences = &context.preferences;
    let mut row = |canvas: &mut View<M>, label: &str| {
        let mut row = area.cut_top(height::TOUCH, gap::WIDE);
        canvas.text(label, row.cut_left(LABELS, gap::TIGHT), font::BODY.bold().one_line(), "muted");
        row
    };
    let toggle = |canvas: &mut View<M>, cell: Rect, name: &str, words: &str, is_on: bool, preference: Preference| {
        canvas.button_in(cell, Button::toggle(words, is_on), control(format!("host-{name}"), prefer(preference)));
    };

    let place = row(canvas, lang.tr("settings-theme"));
    draw_the_themes(canvas, place, context, prefer);

    let place = row(canvas, lang.tr("language"));
    for (other, cell) in Lang::all().into_iter().zip(place.grid(Lang::all().len(), 1, gap::TIGHT)) {
        // Until one is picked, the teacher's screens and the class's may be in two languages.
        let is_in_use = other == context.teacher_lang() && other == context.class_lang();
        toggle(canvas, cell, other.code(), other.tr("language-name"), is_in_use, Preference::Lang(other));
    }

    let place = row(canvas, lang.tr("settings-speed"));
    let words = [lang.tr("speed-slow"), lang.tr("speed-normal"), lang.tr("speed-fast"), lang.tr("speed-none")];
    let cells = place.grid(words.len(), 1, gap::TIGHT);
    for (((name, speed), words), cell) in Speed::NAMED.into_iter().zip(words).zip(cells) {
        toggle(canvas, cell, name, words, speed == preferences.settings.speed, Preference::Speed(speed));
    }

    let mut place = row(canvas, lang.tr("sound"));
    if context.is_speaker_missing {
        canvas.text(lang.tr("settings-no-speaker"), place.cut_right(place.w / 2.0, gap::USUAL), font::SMALL, "warning");
    }
    let sounds = [("sound-on", lang.tr("on"), true), ("sound-off", lang.tr("off"), false)];
    for ((name, words, is_on), cell) in sounds.into_iter().zip(place.grid(2, 1, gap::TIGHT)) {
        toggle(canvas, cell, name, words, is_on == preferences.settings.sound, Preference::Sound(is_on));
    }

    let place = row(canvas, lang.tr("settings-screen"));
    let button = Button::quiet(lang.tr("settings-full-screen")).icon("full-screen");
    canvas.button_in(place, button, control("host-full-screen", ask(Request::ToggleFullScreen)).single());
}

pub fn draw_the_themes<M>(canvas: &mut View<M>, place: Rect, context: &Context, prefer: fn(Preference) -> M) {
    let themes = &context.preferences.themes;
    let chosen = context.preferences.chosen_theme();
    let step =
        |id: &str, by: usize| control(id, prefer(Preference::Theme(themes[(chosen + by) % themes.len()].id.clone())));
    let middle = canvas.arrows(place, [step("host-previous-theme", themes.len() - 1), step("host-next-theme", 1)]);
    canvas.chosen_value(middle, themes[chosen].theme.name.get(canvas.look.lang));
}
