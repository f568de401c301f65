//! The top of the launcher: its name and buttons, and the match to resume.

use super::{Dialog, Launcher, Message};
use crate::app::context::Context;
use crate::app::parts::standing;
use crate::app::preferences::Preference;
use crate::content::pack;
use crate::i18n::{Phrase, phrase};
use crate::platform::Request;
use crate::scene::{Button, Control, Rect};
use crate::store::{Course, RESULT_EXTENSION, Saved, backup};
use crate::ui::{Action, View, control, font, gap, height, icon, radius};

const STRIP: f32 = 88.0;
/// More teams would leave no space for the title.
const MOST_TEAMS_SHOWN: usize = 2;

impl Launcher {
    pub(super) fn draw_header(&self, canvas: &mut View<Message>, area: &mut Rect) {
        let lang = canvas.look.lang;
        let mut row = area.cut_top(height::LOW, gap::USUAL);
        draw_logo(canvas, row.cut_left(height::MEDIUM, gap::USUAL));
        let other = lang.next();
        let settings = control("settings", Message::Dialog(Some(Dialog::Settings)));
        canvas.button_right(&mut row, Button::quiet(lang.tr("settings")).icon("settings"), settings);
        // Once there are classes, these two are only among the settings.
        if !self.has_classes {
            let language = control("language", Message::Prefer(Preference::Lang(other))).single();
            canvas.button_right(&mut row, Button::quiet(other.tr("language-name")), language);
            canvas.button_right(&mut row, Button::quiet(lang.tr("launcher-open")).icon("folder"), open_a_file());
        } else {
            let classes = control("classes", Message::Classes);
            canvas.button_right(&mut row, Button::quiet(lang.tr("launcher-classes")).icon("star"), classes);
        }
        canvas.text("Marelle", row.inset(0.0, -gap::HAIR), font::TITLE.bold(), "ink");
    }

    /// Returns whether there is a match that can be resumed.
    pub(super) fn draw_last_match(&self, canvas: &mut View<Message>, area: &mut Rect, context: &Context) -> bool {
        match &self.lesson {
            Some(Ok(course)) => {
                draw_the_lesson(canvas, area.cut_top(STRIP, gap::USUAL), course, context);
                return true;
            }
            Some(Err(problem)) => {
                let strip = area.cut_top(STRIP, gap::USUAL);
                draw_obstacle(canvas, strip, &problem.with_its_file(), canvas.tr("ok"), Message::Forget);
                return false;
            }
            None => {}
        }
        let Some(last) = &self.last_match else { return false };
        let strip = area.cut_top(STRIP, gap::USUAL);
        match last.as_ref().map(|saved| (saved, saved.target(&context.platform))) {
            Ok((saved, Ok(_))) => {
                self.draw_offer(canvas, strip, saved);
                return true;
            }
            Ok((_, Err(reason))) => {
                let ask = Message::Dialog(Some(Dialog::Forget));
                draw_obstacle(canvas, strip, &reason, canvas.tr("launcher-forget"), ask);
            }
            Err(problem) => draw_obstacle(canvas, strip, &problem.with_its_file(), canvas.tr("ok"), Message::Forget),
        }
        false
    }

    fn draw_offer(&self, canvas: &mut View<Message>, strip: Rect, saved: &Saved) {
        let lang = canvas.look.lang;
        canvas.rect(strip, radius::PANEL, "table");
        let mut row = strip.inset(gap::USUAL, gap::USUAL);
        let badge = row.cut_left(height::TOUCH, gap::USUAL).center();
        let game = self.catalogue.games.iter().find(|game| game.id == saved.game.file_name());
        canvas.circle(badge, height::TOUCH / 2.0, "boost");
        let picture = game.and_then(|game| game.icon.as_deref()).unwrap_or("🎲");
        canvas.picture(picture, Rect::around(badge, icon::LARGE, icon::LARGE));
        let resume = control("resume", Message::Resume).main();
        canvas.button_right(&mut row, Button::accent(lang.tr("resume")).icon("play"), resume);
        let teams = saved.settings.lineup.players.len();
        if teams <= MOST_TEAMS_SHOWN {
            standing::draw(canvas, row.cut_right(teams as f32 * 100.0, gap::USUAL), saved, "on-table");
        }
        let mut words = row.inset(0.0, -gap::USUAL + gap::HAIR);
        canvas.line_top(&mut words, lang.tr("launcher-resume"), font::HEADING.bold(), "on-table");
        canvas.text(&standing::summary(saved, lang), words, font::for_a_name(font::SMALL), "soft");
    }
}

pub(super) fn open_a_file() -> Control<Action<Message>> {
    let extensions = &["toml", pack::EXTENSION, RESULT_EXTENSION, backup::EXTENSION];
    control("open", Message::Request(Request::ChooseFile { kind: "Marelle", extensions })).single()
}

fn draw_the_lesson(canvas: &mut View<Message>, strip: Rect, course: &Course, context: &Context) {
    let lang = canvas.look.lang;
    canvas.rect(strip, radius::PANEL, "table");
    let mut row = strip.inset(gap::USUAL, gap::USUAL);
    canvas.icon_left(&mut row, "clock", icon::LARGE, "soft");
    canvas.button_right(
        &mut row,
        Button::accent(lang.tr("resume")).icon("play"),
        control("resume", Message::Resume).main(),
    );
    let forget = control("forget", Message::Dialog(Some(Dialog::Forget))).text(lang.tr("launcher-forget"));
    canvas.button_right(&mut row, Button::quiet("").icon("bin"), forget);
    let mut words = row.inset(0.0, -gap::USUAL + gap::HAIR);
    canvas.line_top(&mut words, lang.tr("lesson-resume"), font::HEADING.bold(), "on-table");
    let now = context.platform.clock.now().timestamp_millis();
    let minutes = course.clone().resumed(now).minutes_left(now);
    let place =
        phrase!("lesson-stands", title = course.title, step = course.place + 1, steps = course.steps.len(), minutes);
    canvas.text(place.get(lang), words, font::for_a_name(font::SMALL), "soft");
}

fn draw_obstacle(canvas: &mut View<Message>, strip: Rect, reason: &Phrase, label: &str, forget: Message) {
    canvas.rect(strip, radius::PANEL, "warning-tint");
    let mut row = strip.inset(gap::WIDE, gap::USUAL);
    canvas.icon_left(&mut row, "warning", icon::LARGE, "warning");
    canvas.button_right(&mut row, Button::quiet(label), control("forget", forget).single());
    let mut words = row.inset(0.0, -gap::USUAL + gap::HAIR);
    canvas.line_top(&mut words, canvas.tr("launcher-cannot-resume"), font::HEADING.bold(), "ink");
    canvas.text(&reason.on_screen(canvas.look.lang), words, font::for_a_name(font::SMALL), "ink");
}

/// The logo is the top of a hopscotch.
fn draw_logo(canvas: &mut View<Message>, place: Rect) {
    let side = place.w / 2.0;
    for (digit, x, y, fill) in [("2", -0.5, -0.5, "setback"), ("3", 0.5, -0.5, "boost"), ("1", 0.0, 0.5, "goal")] {
        let square = Rect::around(place.center(), side, side).moved(x * side, y * side);
        canvas.rect(square, gap::HAIR, fill);
        canvas.frame(square, gap::HAIR, "on-track", 2.5);
        canvas.text(digit, square, font::SMALL.bold().centered(), "on-track");
    }
}
