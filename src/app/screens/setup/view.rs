//! The set-up screen's frame, and its list of teams.

use super::teams::Edit;
use super::{Dialog, Message, Setup, pawn_picker};
use crate::app::context::Context;
use crate::app::parts::card_face::framed_picture;
use crate::app::parts::options_form::{Change, Form, pictures_on_offer, shown_options};
use crate::app::parts::{
    DOT, ask_before_losing, home_button, person_ticks, print_dialog, tense_ticks, ways, words_for_the_room,
};
use crate::app::screen::Loss;
use crate::board::{Scalar, Setting};
use crate::content::LoadedGame;
use crate::i18n::{Phrase, phrase};
use crate::scene::{Button, Rect};
use crate::ui::{Tone, View, control, field, font, gap, height};

impl Setup {
    pub(super) fn draw(&self, canvas: &mut View<Message>, context: &Context) {
        canvas.scene.background = canvas.color("table");
        let mut area = canvas.stage().inset(gap::WIDE, gap::USUAL).at_most(1500.0, 880.0);
        self.draw_header(canvas, area.cut_top(height::TALL, gap::USUAL), context);
        area.cut_bottom(gap::HAIR, 0.0);
        let mut footer = area.cut_bottom(height::TALL, gap::USUAL);
        let start_area = footer.cut_right(300.0, gap::USUAL);
        self.draw_footer(canvas, footer, context);

        let options = shown_options(&self.game);
        let tags = self.game.board.tags();
        let pictures = pictures_on_offer(&self.game);
        let form = Form {
            options: &options,
            values: &self.options,
            tags: &tags,
            pictures: Some(&pictures),
            change: Message::Option,
        };
        if let Some(planner) = &self.planner {
            self.draw_teams(canvas, area.cut_left(480.0, gap::USUAL));
            planner.draw(canvas, area);
        } else if options.is_empty() {
            self.draw_teams(canvas, area.at_most(640.0, f32::MAX));
        } else {
            self.draw_teams(canvas, area.cut_left(480.0, gap::USUAL));
            let warning = if self.obstacle.is_none() { self.warning.as_ref() } else { None };
            draw_main_options(canvas, area, &form, &self.game, warning);
        }
        let can_start = self.obstacle.is_none() && self.planner.as_ref().is_none_or(|planner| planner.is_ready());
        let start = control("start", Message::Start { is_sure: false }).main().enabled(can_start);
        canvas.button_in(start_area, Button::accent(canvas.tr("setup-start")).icon("play"), start);

        match &self.dialog {
            Some(Dialog::Pawn(seat)) => pawn_picker::draw(canvas, *seat, &self.lineup.players[*seat], &self.game),
            Some(Dialog::Class) => {
                self.draw_class_dialog(canvas);
                form.offer_unseen(canvas);
            }
            Some(Dialog::Options(page)) => {
                let footer = form.open(canvas, *page, |page| Message::Dialog(page.map(Dialog::Options)));
                if !self.draw_obstacle(canvas, footer) {
                    let rules = control("host-rules", Message::ShowRules).key("f1");
                    canvas.button_left(&mut { footer }, Button::quiet(canvas.tr("rules")).icon("help"), rules);
                }
            }
            Some(Dialog::GiveUp) => {
                let loss = if self.planner.is_some() { Loss::Lesson } else { Loss::Match };
                ask_before_losing(canvas, loss, Message::Dialog(None), Message::Start { is_sure: true })
            }
            Some(Dialog::List(preview)) => preview.draw(canvas, &self.pupils),
            Some(Dialog::Pupil(id)) => self.draw_the_pupil(canvas, *id),
            Some(Dialog::Discovery(place)) => self.draw_discovery(canvas, *place),
            Some(Dialog::Print(dialog)) => dialog.draw(canvas, Message::Printing),
            Some(Dialog::Share(dialog)) => {
                dialog.draw(canvas, |dialog| Message::Dialog(dialog.map(Dialog::Share)), Message::Share)
            }
            Some(Dialog::Rules(rules)) => rules.draw(canvas, |rules| Message::Dialog(rules.map(Dialog::Rules))),
            None => {}
        }
    }

    fn draw_header(&self, canvas: &mut View<Message>, mut header: Rect, context: &Context) {
        let lang = canvas.look.lang;
        let board = &self.game.board;
        canvas.button_right(&mut header, home_button(canvas), control("host-home", Message::Home));
        let rules = control("host-rules", Message::ShowRules).key("f1");
        if self.planner.is_some() || ways::are_offered(&self.game) {
            // The rules are then among all the options.
            canvas.scene.controls.push(rules);
        } else {
            canvas.button_right(&mut header, Button::quiet(lang.tr("rules")).icon("help"), rules);
        }
        let print = Message::Printing(print_dialog::Step::Preview(Default::default()));
        let ways_out = [
            context.abilities.print.and(Some(("print", "printer", lang.tr("print"), print))),
            context.abilities.share.and(Some(("share", "share", lang.tr("share"), Message::AskHowToShare))),
        ];
        for (id, icon, words, message) in ways_out.into_iter().flatten() {
            let open = control(id, message).text(words).enabled(self.obstacle.is_none());
            canvas.button_right(&mut header, Button::quiet("").icon(icon), open);
        }
        if !self.earlier_teams.is_empty() {
            self.draw_undo(canvas, &mut header);
        }
        if let Some(icon) = board.icon.as_ref().or(self.game.manifest.icon.as_ref()) {
            framed_picture(canvas, header.cut_left(header.h, gap::USUAL), icon);
        }
        let mut title =
            if self.planner.is_some() { lang.tr("lesson-title") } else { self.game.manifest.name.get(lang) };
        if board.is_from_a_file() {
            let count = phrase!("card-count", count = board.card_count());
            let details = [Some(title), board.level.as_deref(), self.game.uses_cards().then(|| count.get(lang))];
            let details = details.into_iter().flatten().collect::<Vec<_>>().join(DOT);
            canvas.text(&details, header.cut_bottom(font::SMALL.line_height(), 0.0), font::SMALL.one_line(), "soft");
            title = &board.title;
        }
        canvas.text(title, header, font::TITLE.bold().one_line(), "on-table");
    }

    fn draw_footer(&self, canvas: &mut View<Message>, mut footer: Rect, context: &Context) {
        let lang = canvas.look.lang;
        if self.game.uses_cards() {
            let name = self.class().map_or(phrase!("class-title"), |class| phrase!("setup-class", name = class.name));
            let mut space = Rect { w: footer.w * 0.42, ..footer };
            let open = control("class", Message::Dialog(Some(Dialog::Class)));
            canvas.button_left(&mut space, Button::quiet(name.get(lang)).icon("settings"), open);
            footer.cut_left(space.x - footer.x, 0.0);
        }
        if !self.draw_obstacle(canvas, footer) && self.game.suits_devices() {
            if self.game.uses_cards() && self.planner.is_none() {
                let discover = control("discover", Message::Dialog(Some(Dialog::Discovery(0))));
                canvas.button_left(&mut footer, Button::quiet(lang.tr("setup-discover")).icon("eye"), discover);
            }
            if let Some(words) = words_for_the_room(context) {
                let devices = control("devices", Message::OpenTheRoom);
                canvas.button_left(&mut footer, Button::quiet(words.get(lang)).icon("phone"), devices);
            }
        }
    }

    pub(super) fn draw_undo(&self, canvas: &mut View<Message>, row: &mut Rect) {
        let undo =
            control("undo-teams", Message::Edit(Edit::Undo)).key("ctrl-z").enabled(!self.earlier_teams.is_empty());
        canvas.button_right(row, Button::quiet("").icon("undo"), undo);
    }

    /// Returns whether it has drawn anything.
    pub(super) fn draw_obstacle(&self, canvas: &mut View<Message>, area: Rect) -> bool {
        let Some(message) = self.refusal.as_ref().or(self.obstacle.as_ref()) else { return false };
        canvas.notice(area, Tone::Wrong, &message.on_screen(canvas.look.lang));
        true
    }

    fn draw_teams(&self, canvas: &mut View<Message>, panel: Rect) {
        let seats = &self.game.manifest.seats;
        let count = self.lineup.players.len();
        canvas.panel(panel);
        let mut inside = panel.inset(gap::USUAL, gap::USUAL);
        let mut heading = inside.cut_top(height::LOW, gap::TIGHT);
        if seats.min < seats.max {
            let fewer = control("fewer", Message::Edit(Edit::Count(count - 1))).enabled(count > seats.min);
            let more = control("more", Message::Edit(Edit::Count(count + 1))).enabled(count < seats.max);
            let middle = canvas.stepper(heading.cut_right(160.0, 0.0), ["minus", "plus"], [fewer, more]);
            canvas.text(&count.to_string(), middle, font::HEADING.bold().centered(), "ink");
        }
        let title = if seats.max > 2 { canvas.tr("setup-teams") } else { canvas.tr("setup-who-plays") };
        canvas.text(title, heading, font::HEADING.bold(), "ink");

        let row_height = ((inside.h + gap::TIGHT) / count as f32 - gap::TIGHT).min(height::TOUCH);
        for (seat, player) in self.lineup.players.iter().enumerate() {
            let mut row = inside.cut_top(row_height, gap::TIGHT);
            let place = row.cut_left(height::TOUCH, gap::TIGHT);
            let pick = control(format!("pawn-{}", seat + 1), Message::Dialog(Some(Dialog::Pawn(seat))));
            canvas.button(place, Button::quiet(""), pick);
            pawn_picker::draw_token(canvas, player, place, &self.game);
            let rename = field(format!("name-{}", seat + 1), move |name| Message::Edit(Edit::Rename(seat, name)));
            canvas.field_in(row, &player.name, "", rename);
        }
        if inside.h > height::MEDIUM {
            canvas.text(canvas.tr("setup-teams-hint"), inside.cut_top(height::MEDIUM, 0.0), font::SMALL, "muted");
        }
    }
}

fn draw_main_options(
    canvas: &mut View<Message>,
    panel: Rect,
    all: &Form<Message>,
    game: &LoadedGame,
    warning: Option<&Phrase>,
) {
    let offers = |name: &str| all.options.iter().any(|option| option.is_the_hosts && option.name == name);
    let conjugates = offers("conjugate") && all.values.get("conjugate") == Some(&Scalar::Boolean(true));
    let has_tenses = offers("tenses") && (game.board.has_verbs() || conjugates);
    let own = all.options.iter().filter(|option| !option.is_the_hosts && option.name != "minutes");
    let first_own: Vec<_> = own.take(if has_tenses { 0 } else { 2 }).collect();
    let has_ways = ways::are_offered(game);
    let length = game.manifest.length_option.as_ref().filter(|_| !has_tenses);
    let is_main = |option: &&Setting| {
        if has_ways {
            return length.is_some_and(|length| length.name == option.name);
        }
        first_own.iter().any(|own| own.name == option.name) || option.name == "minutes"
    };
    let (main, folded): (Vec<&Setting>, Vec<&Setting>) = all.options.iter().copied().partition(is_main);

    canvas.panel(panel);
    let mut inside = panel.inset(gap::WIDE, gap::USUAL);
    let mut heading = inside.cut_top(height::LOW, gap::TIGHT);
    if !folded.is_empty() {
        let more = control("more-options", Message::Dialog(Some(Dialog::Options(0))));
        canvas.button_right(&mut heading, Button::quiet(canvas.tr("setup-all-options")).icon("settings"), more);
        Form { options: &folded, ..*all }.offer_unseen(canvas);
    }
    if offers("conjugate") {
        let toggle = control("conjugate", (all.change)(Change::to("conjugate", Some(Scalar::Boolean(!conjugates)))));
        canvas.button_right(&mut heading, Button::toggle(canvas.tr("conjugate"), conjugates), toggle.single());
    }
    canvas.text(canvas.tr("options"), heading, font::HEADING.bold(), "ink");
    if has_tenses {
        let place = inside.cut_top(tense_ticks::HEIGHT, gap::TIGHT);
        tense_ticks::draw(canvas, place, all.values.get("tenses"), all.change);
        if offers("persons") && offers("negative") {
            person_ticks::draw(canvas, inside.cut_top(height::LOW, gap::USUAL), all.values, all.change);
        }
    }
    if has_ways {
        ways::draw(canvas, &mut inside, game, all.values, all.change);
    }
    Form { options: &main, ..*all }.list(canvas, &mut inside);

    if let Some(warning) = warning {
        let place = inside.inset(0.0, -gap::TIGHT).cut_top((inside.h + gap::USUAL).min(2.0 * height::MEDIUM), 0.0);
        canvas.notice(place, Tone::Warning, &warning.on_screen(canvas.look.lang));
    }
}
