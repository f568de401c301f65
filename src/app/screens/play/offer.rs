//! The offer to resume a saved match, over that match's own view.

use super::{Play, Route};
use crate::app::context::Context;
use crate::app::parts::{home_button, standing};
use crate::app::screen::{Effect, Effects, Lifecycle, Screen};
use crate::app::screens::Plan;
use crate::content::LoadedGame;
use crate::i18n::{Phrase, phrase};
use crate::live::LiveMatch;
use crate::problem::Problem;
use crate::scene::Button;
use crate::store::{Saved, Slot};
use crate::ui::{Tone, View, control, font, gap, height};

#[derive(Clone)]
enum Message {
    Resume,
    NewMatch,
    Home,
}

struct Offer {
    game: LoadedGame,
    plan: Plan,
    saved: Option<Saved>,
    /// There is no live match when the save cannot be resumed.
    live: Option<LiveMatch>,
    remark: Option<Phrase>,
}

/// With no save, a new match begins. A save that the launcher asked for resumes at once, unless there is a remark.
pub fn offer(game: LoadedGame, mut plan: Plan, context: &Context) -> Effects {
    let asked_for = plan.to_resume.take().and_then(|file| Saved::read(&file, &context.platform));
    let is_asked_for = asked_for.is_some();
    let class = context.preferences.settings.class.as_deref();
    let is_offered = plan.players.is_none() && !plan.wants_a_lesson;
    let last = || if is_offered { Slot::of(&game, &context.platform).unfinished_for(class) } else { None };
    let Some(saved) = asked_for.or_else(last) else { return vec![Route::NewMatch(game, plan).go()] };
    let mut offer = Offer::new(saved, game, plan, context);
    if is_asked_for && offer.remark.is_none() {
        offer.update(Message::Resume, context)
    } else {
        vec![Effect::show(offer)]
    }
}

impl Offer {
    fn new(saved: Result<Saved, Problem>, game: LoadedGame, plan: Plan, context: &Context) -> Offer {
        let mut offer = Offer { game, plan, saved: None, live: None, remark: None };
        let saved = match saved {
            Ok(saved) => saved,
            Err(problem) => return Offer { remark: Some(problem.with_its_file()), ..offer },
        };
        let changes = saved.changes_in(&offer.game);
        let speed = context.preferences.settings.speed;
        let trial = context.blank(&offer.game);
        let remarks = match LiveMatch::restore(&offer.game, &saved, speed, trial, &context.platform) {
            Ok(live) => {
                offer.live = Some(live);
                [changes.map(|changes| changes + phrase!("resume-where-it-stood")), saved.loss.clone()]
            }
            Err(problem) => [changes, Some(phrase!("resume-remedy") + problem.message.clone())],
        };
        Offer { saved: Some(saved), remark: remarks.into_iter().flatten().reduce(std::ops::Add::add), ..offer }
    }
}

impl Lifecycle for Offer {
    fn reload(&mut self, game: LoadedGame, _: &Context) -> Effects {
        vec![Route::Offer(game, self.plan.clone()).go()]
    }
}

impl Screen for Offer {
    type Message = Message;

    fn update(&mut self, message: Message, context: &Context) -> Effects {
        match message {
            Message::Resume => {
                let (Some(mut live), Some(saved)) = (self.live.take(), &self.saved) else { return Vec::new() };
                let reopen = live.resume(saved, &context.class_look(&self.game)).map(Effect::Room);
                reopen.into_iter().chain([Effect::show(Play::new(live, self.plan.lesson.clone()))]).collect()
            }
            Message::NewMatch if self.plan.lesson.is_some() => {
                let Some(mut course) = self.plan.lesson.take() else { return Vec::new() };
                course.go_to(course.place);
                vec![Route::Lesson(course).go()]
            }
            Message::NewMatch => {
                // A save that could not be resumed is kept, since its files may come back.
                let declined =
                    if self.live.is_some() { self.saved.as_ref().map(|saved| saved.file.clone()) } else { None };
                vec![Route::NewMatch(self.game.clone(), Plan { declined, ..self.plan.clone() }).go()]
            }
            Message::Home => vec![Route::Home().go()],
        }
    }

    fn view(&mut self, canvas: &mut View<Message>, context: &Context) {
        canvas.look = context.class_look(&self.game);
        if let Some(view) = self.live.as_mut().and_then(|live| live.view(canvas)) {
            canvas.embed_still(view);
        }
        let lang = canvas.look.lang;
        let title = if self.live.is_some() { lang.tr("resume-title") } else { lang.tr("resume-impossible") };
        let parts = usize::from(self.saved.is_some()) + usize::from(self.remark.is_some());
        let mut inside = canvas.dialog(920.0, 200.0 + parts as f32 * 152.0, title);
        let mut buttons = inside.cut_bottom(height::TALL, gap::WIDE);
        if let Some(saved) = &self.saved {
            let line = inside.cut_top(height::MEDIUM, gap::TIGHT);
            canvas.text(&standing::summary(saved, lang), line, font::HEADING, "muted");
            standing::draw(canvas, inside.cut_top(height::TALL, gap::USUAL), saved, "ink");
        }
        if let Some(remark) = &self.remark {
            canvas.notice(inside, Tone::Warning, &remark.on_screen(lang));
        }
        if self.live.is_some() {
            let resume = control("host-resume", Message::Resume).main();
            canvas.button_right(&mut buttons, Button::accent(lang.tr("resume")).icon("play"), resume);
            let new = control("host-new", Message::NewMatch);
            canvas.button_right(&mut buttons, Button::plain(lang.tr("resume-new")), new);
        } else {
            let new = control("host-new", Message::NewMatch).main();
            canvas.button_right(&mut buttons, Button::accent(lang.tr("resume-new")), new);
        }
        canvas.button_left(&mut buttons, home_button(canvas), control("host-home", Message::Home));
    }
}
