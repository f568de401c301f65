//! The screen of a live match: the game's view, with the host's cards and bar over it.

mod bar;
mod confetti;
mod correction;
mod end_card;
mod in_a_lesson;
mod inspector;
mod last_answer;
mod lifecycle;
mod offer;
mod pause;
mod question_card;
mod table;
mod upright;

use std::rc::Rc;

pub use correction::Correction;
pub use inspector::{DICE_FIELD, Inspect};
pub use offer::offer;

use super::{Plan, Route};
use crate::app::context::Context;
use crate::app::parts::card_field::CardField;
use crate::app::parts::options_form::Change;
use crate::app::parts::rules::Rules;
use crate::app::parts::{ask_before_losing, speech};
use crate::app::preferences::Preference;
use crate::app::screen::{Effect, Effects, Loss, Screen};
use crate::content::{Lineup, LoadedGame};
use crate::engine::{Data, Input, Move, Question, Start};
use crate::live::LiveMatch;
use crate::platform::{Pace, Request};
use crate::presenter::{Audience, QuestionView};
use crate::scene::{Canvas, Control, Point, Rect};
use crate::store::{Course, Saved};
use crate::ui::{Action, View, control, is_a_field};
use inspector::Inspector;
use question_card::QuestionCard;

#[derive(Clone)]
pub enum Message {
    Input(Input),
    Say(Pace),
    /// A numeric field that was left empty sends this.
    Nothing,
    Dialog(Option<Dialog>),
    ShowRules,
    OpenTheRoom,
    /// The projector shows what pupils have written for the open question, or hides it again.
    ShowTexts(bool),
    Correct(Correction),
    Inspect(Inspect),
    Prefer(Preference),
    Request(Request),
    /// The match is a step of a lesson, and is over.
    GoOn {
        ends_the_lesson: bool,
    },
    /// The way of answering changes from the next question on.
    Option(Change),
    Restart,
    BackToSetup,
    Home,
}

/// The match is paused under any dialog.
#[derive(Clone)]
pub enum Dialog {
    Pause,
    Answering,
    Rules(Rules),
    /// The board's sentence builder is open at this page.
    Table(usize),
    /// The teacher is asked before this message gives the match up.
    Confirm(Box<Message>),
    /// Undo would bring these texts back.
    Correct(Vec<(CardField, String)>),
}

impl Message {
    fn once_confirmed(self) -> Message {
        Message::Dialog(Some(Dialog::Confirm(Box::new(self))))
    }
}

pub struct Play {
    live: LiveMatch,
    dialog: Option<Dialog>,
    inspector: Inspector,
    lesson: Option<Box<Course>>,
    /// The last press in a game of skill came at this time.
    last_rush: Option<f64>,
    /// Pupils' texts show for the question with this key.
    texts_shown: Option<u64>,
    /// The game was last drawn on an upright stage of this size.
    upright_stage: Option<Point>,
}

pub fn open(game: LoadedGame, lineup: Lineup, plan: Plan, context: &Context) -> Effects {
    let mut effects = Vec::new();
    let play = start(game, lineup, plan, context, &mut effects);
    effects.extend(play.map(Effect::show));
    effects
}

/// Returns None when the match cannot start, and `effects` then show why.
fn start(game: LoadedGame, lineup: Lineup, plan: Plan, context: &Context, effects: &mut Effects) -> Option<Play> {
    if lineup.obstacle(&game).is_some() {
        effects.push(Route::Setup(game, lineup, plan).go());
        return None;
    }
    let start = Start { speed: context.preferences.settings.speed, ..plan.start.clone() };
    let mut unread = Vec::new();
    let started = LiveMatch::start(&game, lineup, start, &context.platform, &mut unread);
    effects.extend(unread.into_iter().map(Effect::from));
    let live = started.inspect_err(|problem| effects.push(Effect::Failure(Some(problem.clone())))).ok()?;
    effects.push(Effect::Started(live.played.began().seed));
    if let Some(file) = plan.match_given_up(&live.lineup) {
        Saved::give_up(file, &context.platform);
    }
    Some(Play::new(live, plan.lesson))
}

impl Screen for Play {
    type Message = Message;

    fn update(&mut self, message: Message, context: &Context) -> Effects {
        self.listen_to_the_devices(true, context);
        let mut effects = self.act_on(message, context);
        effects.splice(..0, self.pass_on(context));
        if self.live.played.outcome().is_some() {
            effects.extend(self.follow_the_lesson(context));
        }
        effects
    }

    fn view(&mut self, canvas: &mut View<Message>, context: &Context) {
        canvas.look = context.class_look(&self.live.game);
        self.upright_stage = self.upright_stage_for(canvas.scene.size);
        match self.upright_stage {
            Some(size) => {
                let mut narrow = Canvas::new(size, canvas.look.clone(), canvas.attention.clone());
                self.draw(&mut narrow, context);
                canvas.look = narrow.look;
                canvas.embed_in(canvas.stage(), narrow.scene);
            }
            None => self.draw(canvas, context),
        }
        let is_inspected = context.preferences.shows_the_inspector;
        let inspect = control("host-inspect", Message::Inspect(Inspect::Show(!is_inspected))).key("f12");
        canvas.scene.controls.push(inspect.enabled(context.abilities.inspect.is_some()));
    }

    fn side_panel(&self, canvas: &mut View<Message>, context: &Context) -> Option<Rect> {
        context.preferences.shows_the_inspector.then(|| self.draw_inspector(canvas, context))
    }
}

impl Play {
    fn new(live: LiveMatch, lesson: Option<Box<Course>>) -> Play {
        Play {
            live,
            dialog: None,
            inspector: Inspector::default(),
            lesson,
            last_rush: None,
            texts_shown: None,
            upright_stage: None,
        }
    }

    fn act_on(&mut self, message: Message, context: &Context) -> Effects {
        let live = &mut self.live;
        match message {
            Message::Input(input) => {
                match input {
                    Input::Undo => self.texts_shown = None,
                    Input::Bell => self.dialog = None,
                    _ => {}
                }
                live.feed(input);
            }
            Message::Say(pace) => return speech::say_the_asked_card(live, pace, context),
            Message::Nothing => {}
            Message::Dialog(dialog) => {
                self.dialog = dialog;
                return vec![Request::Hush.into()];
            }
            Message::ShowRules => {
                return match Rules::of(&live.game, live.played.settings()) {
                    Ok(rules) => self.act_on(Message::Dialog(Some(Dialog::Rules(rules))), context),
                    Err(problem) => vec![Effect::Failure(Some(problem))],
                };
            }
            Message::OpenTheRoom => return vec![Route::Room(context.seating(&live.lineup, &live.game)).go()],
            Message::ShowTexts(true) => self.texts_shown = live.played.question().map(Question::key),
            Message::ShowTexts(false) => self.texts_shown = None,
            Message::Correct(correction) => {
                let Some(correct) = context.abilities.correct_a_card else { return Vec::new() };
                return correct(self, correction, context);
            }
            Message::Inspect(what) => {
                return context.abilities.inspect.map_or(Vec::new(), |inspect| inspect(self, what));
            }
            Message::Prefer(preference) => {
                if let Preference::Speed(speed) = preference {
                    _ = live.played.feed(Input::Speed(speed));
                }
                return vec![Effect::Prefer(preference)];
            }
            Message::Request(request) => return vec![request.into()],
            Message::GoOn { ends_the_lesson } => return self.go_on(ends_the_lesson, context),
            Message::Option(change) => {
                let value = change.value_among(&live.game.manifest.options).ok().flatten();
                live.lineup.options.extend(value.map(|value| (change.name, value)));
                return vec![Effect::Problems(live.reload(live.game.clone(), context.blank(&live.game)))];
            }
            Message::Restart => return self.restart(context),
            Message::BackToSetup => {
                live.is_given_up = true;
                let plan = Plan { start: Start { is_restart: false, ..live.played.sequel() }, ..Plan::default() };
                return vec![Route::Setup(live.game.clone(), live.lineup.clone(), plan).go()];
            }
            Message::Home => {
                self.dialog = None;
                // The step's points are in, so the lesson resumes with the next.
                if let Some(mut course) = self.lesson.take_if(|_| live.played.outcome().is_some()) {
                    course.count(&live.played);
                    course.go_to(course.next_place(context.platform.clock.now().timestamp_millis()));
                    _ = course.keep(&context.platform);
                }
                return vec![Route::Home().leave()];
            }
        }
        Vec::new()
    }

    /// This match is given up only once the next has started.
    fn restart(&mut self, context: &Context) -> Effects {
        self.dialog = None;
        self.live.finish_the_lesson();
        let mut effects = Vec::new();
        let plan = Plan { start: self.live.played.sequel(), lesson: self.lesson.clone(), ..Plan::default() };
        if let Some(next) = start(self.live.game.clone(), self.live.lineup.clone(), plan, context, &mut effects) {
            self.live.is_given_up = true;
            if self.live.needs_a_new_match {
                effects.push(Effect::Problems(Vec::new()));
            }
            effects.push(Effect::show(Play { inspector: std::mem::take(&mut self.inspector), ..next }));
        }
        effects
    }

    fn draw(&mut self, canvas: &mut View<Message>, context: &Context) {
        self.draw_game(canvas);
        if context.preferences.shows_the_inspector {
            self.draw_outlines(canvas);
        }
        match &self.dialog {
            None => self.draw_cards(canvas, context),
            Some(Dialog::Pause) if canvas.is_upright() => pause::draw_upright(canvas, &self.live, context),
            Some(Dialog::Pause) => pause::draw(canvas, &self.live, self.lesson.is_some(), context),
            Some(Dialog::Answering) => pause::draw_the_ways(canvas, &self.live),
            Some(Dialog::Rules(rules)) => rules.draw(canvas, |rules| Message::Dialog(rules.map(Dialog::Rules))),
            Some(Dialog::Table(page)) => table::draw(canvas, &self.live.game.board.prose.builders, *page),
            Some(Dialog::Confirm(message)) => {
                ask_before_losing(canvas, Loss::Match, Message::Dialog(None), Message::clone(message))
            }
            Some(Dialog::Correct(earlier)) => self.draw_correction(canvas, !earlier.is_empty()),
        }
    }

    fn draw_game(&mut self, canvas: &mut View<Message>) {
        let Some(mut view) = self.live.view(canvas) else { return };
        canvas.scene.animated = view.animated;
        let controls = std::mem::take(&mut view.controls);
        if !self.live.played.is_the_rivals_turn() {
            canvas.scene.controls.extend(controls.into_iter().map(control_for));
        }
        canvas.embed_still(view);
    }

    fn draw_cards(&self, canvas: &mut View<Message>, context: &Context) {
        let played = &self.live.played;
        let settings = played.settings();
        let world = &self.live.shown().world;
        let is_the_present = self.live.visited_step().is_none();
        match (&world.question, played.outcome()) {
            // The page around the canvas asks the question, with real fields.
            (Some(_), _) if settings.is_unattended => {}
            (Some(question), _) => {
                let view = &QuestionView::of(question, Audience::Projector, settings);
                let shows_texts = self.texts_shown == Some(question.key());
                let keyboard = if is_the_present { context.keyboard } else { None };
                QuestionCard { view, question, settings, world, shows_texts, keyboard }.draw(canvas);
            }
            (None, Some(outcome)) if is_the_present => {
                end_card::draw(canvas, outcome, played, self.lesson.as_deref(), context);
                confetti::draw(canvas, outcome, played);
            }
            (None, _) => {}
        }
        if !is_the_present {
            return canvas.scene.controls.clear();
        }
        // A phone has no space for anything beside the end card.
        if canvas.is_upright() && played.outcome().is_some() && world.question.is_none() {
            return;
        }
        if let Some(last) = self.live.last_answer_to_show() {
            last_answer::draw(canvas, last);
        }
        bar::draw(canvas, played, self.minutes_to_the_bell(context), context);
    }
}

/// A field's text becomes its move's argument, and so does the key that a control for any key has caught.
fn control_for(control: Control<Move>) -> Control<Action<Message>> {
    if !is_a_field(&control) && control.key.as_deref() != Some("any") {
        return control.map(|played| Action::Send(Message::Input(Input::Move(played))));
    }
    let own = control.clone();
    let message = Rc::new(move |text: String| {
        let played = match &own.action {
            _ if is_a_field(&own) => own.typed_in(&text),
            played if text.is_empty() => Some(played.clone()),
            played => Some(Move { name: played.name.clone(), arg: Data::Text(text) }),
        };
        played.map_or(Message::Nothing, |played| Message::Input(Input::Move(played)))
    });
    control.map(|_| Action::SendText { message: message.clone(), is_eager: true })
}
