//! The host bar: what every game has without asking. The rest is one tap further, in its menu.

use super::{Dialog, Message};
use crate::app::context::Context;
use crate::app::preferences::Preference;
use crate::engine::{Input, Match, Question, TICKS_A_SECOND};
use crate::i18n::phrase;
use crate::scene::Rect;
use crate::ui::{View, control, font, gap, icon, radius};

const WIDTH_IN_THE_MARGIN: f32 = 104.0;

fn draw_the_menu_alone(canvas: &mut View<Message>) {
    let corner = canvas.bar_area();
    let menu = control("host-pause", Message::Dialog(Some(Dialog::Pause))).key("escape");
    canvas.area(corner, menu.text(canvas.tr("menu")));
    canvas.rect(corner, radius::BOX, "bar");
    canvas.icon("menu", corner.center(), icon::MEDIUM, "soft");
}

pub fn draw(canvas: &mut View<Message>, played: &Match, lesson_minutes: Option<i64>, context: &Context) {
    if canvas.is_upright() {
        return draw_the_menu_alone(canvas);
    }
    let has_sound = context.preferences.settings.sound;
    let undo = control("host-undo", Message::Input(Input::Undo)).key("ctrl-z").enabled(played.can_undo()).single();
    let sound = control("host-sound", Message::Prefer(Preference::Sound(!has_sound))).single();
    // The menu's button tells the time left.
    let ticks_left = if played.outcome().is_none() { played.ticks_to_the_bell() } else { None };
    let minutes = lesson_minutes.or(ticks_left.map(|ticks| ticks.div_ceil(60 * TICKS_A_SECOND) as i64));
    let left = minutes.map(|minutes| phrase!("play-minutes-left", minutes));
    let menu = left.as_ref().map_or(canvas.tr("menu"), |left| left.get(canvas.look.lang));
    let mut buttons = vec![
        ("undo", canvas.tr("undo"), undo),
        ("help", canvas.tr("rules"), control("host-rules", Message::ShowRules).key("f1")),
        if has_sound { ("sound", canvas.tr("sound"), sound) } else { ("mute", canvas.tr("muted"), sound) },
        ("pause", menu, control("host-pause", Message::Dialog(Some(Dialog::Pause))).key("escape")),
    ];
    if !played.settings().board.prose.builders.is_empty() {
        let show = control("host-table", Message::Dialog(Some(Dialog::Table(0))));
        // The corner has space for four buttons, and the menu has the sound too.
        buttons[2] = ("table", canvas.tr("play-table"), show);
    }
    // Correcting a card shows its answer. A verb's forms and a builder's sentences are the host's, not the board's.
    let hides_nothing = |question: &Question| {
        let card = question.card(played.settings());
        card.verb.is_none() && card.made_of.is_none() && (question.stage.shows_the_answer() || card.answers.is_empty())
    };
    if context.abilities.correct_a_card.is_some() && played.question().is_some_and(hides_nothing) {
        let correct = control("host-correct", Message::Dialog(Some(Dialog::Correct(Vec::new()))));
        buttons.insert(0, ("pencil", canvas.tr("correct"), correct));
    }
    let mut corner = canvas.bar_area();
    // Beside a card the bar stands upright, in the margin.
    let is_beside_a_card = played.question().is_some() || played.outcome().is_some();
    let cells = if is_beside_a_card {
        let h = buttons.len() as f32 * (corner.h + gap::HAIR) - gap::HAIR;
        let column = Rect { y: corner.bottom() - h, h, ..corner.cut_right(WIDTH_IN_THE_MARGIN, 0.0) };
        column.grid(1, buttons.len(), gap::HAIR)
    } else {
        corner.grid(buttons.len(), 1, gap::HAIR)
    };
    for ((sign, text, control), mut cell) in buttons.into_iter().zip(cells) {
        let ink = canvas.color("soft").faded(if control.enabled { 1.0 } else { 0.45 });
        let hover = if canvas.area(cell, control.text(text)) { 0.2 } else { 0.0 };
        let lift = if is_beside_a_card { hover + 0.1 } else { hover };
        canvas.rect(cell, radius::SMALL, canvas.color("bar").mixed(canvas.color("soft"), lift));
        let caption = cell.cut_bottom(gap::MARGIN, -gap::TIGHT).inset(gap::HAIR, 0.0);
        canvas.text(text, caption, font::SMALL.centered().one_line(), ink);
        canvas.icon(sign, cell.center(), icon::SMALL, ink);
    }
}
