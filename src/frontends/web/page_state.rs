//! What a page puts around its canvas: the open question with real fields, and real buttons.

use serde::Serialize;

use crate::app::{App, AppScene};
use crate::engine::Reply;
use crate::i18n::Lang;
use crate::live::LiveMatch;
use crate::presenter::{Audience, QuestionView, label};
use crate::scene::{ControlKind, Rect, Sending};
use crate::ui::Action;
use crate::words::Response;

/// With more buttons than this the game is a grid, and only its main button is repeated.
const MOST_BUTTONS: usize = 8;
const HOSTS_BUTTONS: [&str; 6] = ["host-rules", "host-pause", "host-home", "host-resume", "host-again", "host-dismiss"];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PageState {
    pub question: Option<PageQuestion>,
    buttons: Vec<PageButton>,
    fields: Vec<PageField>,
    errors: Vec<String>,
    is_over: bool,
    /// The match is a round of a homework, which has no end screen of its own.
    pub is_a_round: bool,
    /// Once a graded match is over, the score counts the pupil's right answers, and then all of them. A task that they
    /// mark themselves is left out.
    score: Option<(usize, usize)>,
    is_unattended: bool,
    /// The game takes the whole of an upright screen.
    stands_upright: bool,
    lang: Lang,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PageQuestion {
    id: String,
    label: String,
    #[serde(flatten)]
    pub view: QuestionView,
    given: Option<Response>,
    can_be_helped: bool,
    seconds: Option<u64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PageButton {
    id: String,
    text: String,
    is_main: bool,
    place: Option<Place>,
}

/// The page lays a real field over each of the game's, so that a phone opens its own keyboard.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PageField {
    id: String,
    label: String,
    text: String,
    is_numeric: bool,
    needs_enter: bool,
    place: Place,
}

/// A place has a left, a top, a width and a height, as shares of the canvas.
type Place = [f32; 4];

pub fn place_of(area: Option<Rect>, scene: &AppScene) -> Option<Place> {
    let (Rect { x, y, w, h }, size) = (area?, scene.size);
    Some([x / size.x, y / size.y, w / size.x, h / size.y])
}

impl PageState {
    pub fn of(app: &mut App, is_graded: bool) -> PageState {
        let lang = app.class_lang();
        let is_unattended = app.live_match().is_some_and(|live| live.played.settings().is_unattended);
        let stands_upright = is_unattended && app.live_match().is_some_and(|live| live.game.manifest.is_upright);
        let buttons = buttons_of(app, stands_upright);
        let fields = if is_unattended { fields_of(app) } else { Vec::new() };
        let errors =
            app.errors().into_iter().map(|it| format!("{}:{}: {}", it.file, it.line, it.message.on_screen(lang)));
        let live = app.live_match();
        PageState {
            question: live.and_then(|live| question_of(live, lang)),
            buttons,
            fields,
            errors: errors.collect(),
            is_over: live.is_some_and(|live| live.played.outcome().is_some()),
            is_a_round: false,
            score: if is_graded { live.and_then(score_of) } else { None },
            is_unattended,
            stands_upright,
            lang,
        }
    }
}

fn fields_of(app: &mut App) -> Vec<PageField> {
    let scene = app.scene();
    let fields = scene.enabled_controls().filter_map(|control| {
        let ControlKind::Field { sending, is_numeric, .. } = control.kind else { return None };
        Some(PageField {
            id: control.id.clone(),
            label: control.text.clone(),
            text: app.text_in(control),
            is_numeric,
            needs_enter: sending != Sending::OnLeaving,
            place: place_of(control.area, &scene)?,
        })
    });
    fields.collect()
}

fn buttons_of(app: &mut App, stands_upright: bool) -> Vec<PageButton> {
    let scene = app.scene();
    let labelled =
        scene.enabled_controls().filter(|control| control.kind == ControlKind::Press && !control.text.is_empty());
    // The page's own fields bring their own keyboard.
    let labelled = labelled.filter(|control| !matches!(control.action, Action::Keyboard(_)));
    let mut buttons: Vec<PageButton> = labelled
        .map(|control| PageButton {
            id: control.id.clone(),
            text: control.text.clone(),
            is_main: control.main,
            place: place_of(control.area, &scene),
        })
        .collect();
    let is_the_hosts = |button: &PageButton| HOSTS_BUTTONS.contains(&&*button.id);
    // Upright, each button lies unseen over its control, and takes no space.
    let has_space_for_all = stands_upright && scene.size.y > scene.size.x;
    if !has_space_for_all && buttons.iter().filter(|button| !is_the_hosts(button)).count() > MOST_BUTTONS {
        buttons.retain(|button| button.is_main || is_the_hosts(button));
    }
    buttons.sort_by_key(|button| !button.is_main);
    buttons
}

fn score_of(live: &LiveMatch) -> Option<(usize, usize)> {
    live.played.outcome()?;
    let cards = &live.played.settings().board.cards;
    let answers = || live.played.world().answers_that_count().filter(|answer| !cards[answer.card].answers.is_empty());
    Some((answers().filter(|answer| answer.correct).count(), answers().count()))
}

fn question_of(LiveMatch { played, is_paused, .. }: &LiveMatch, lang: Lang) -> Option<PageQuestion> {
    let settings = played.settings();
    let question = played.question()?;
    let has_a_rival = played.world().alone?.rival.is_some();
    if *is_paused || played.is_the_rivals_turn() {
        return None;
    }
    let mut labels = Vec::new();
    if !has_a_rival && settings.players.len() > 1 {
        labels.push(settings.players[question.seat()].name.clone());
    }
    labels.extend(label(question, played.world()).map(|label| label.get(lang).to_owned()));
    Some(PageQuestion {
        id: question.key().to_string(),
        label: labels.join("  ·  "),
        view: QuestionView::of(question, Audience::Pupil, settings),
        given: question.stage.response().cloned(),
        can_be_helped: question.takes(&Reply::Help, settings),
        seconds: question.countdown(settings, played.world().tick).map(|countdown| countdown.seconds_left),
    })
}
