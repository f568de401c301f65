//! What a match has for the devices just now. Nothing else of it ever reaches the server's thread.

use std::collections::HashMap;
use std::sync::Arc;

use serde::Serialize;

use super::secret::Secret;
use crate::engine::{
    DeviceButton, DeviceResult, DeviceView, Match, MatchSettings, Question, Seat, TICKS_A_SECOND, Who,
};
use crate::i18n::Phrase;
use crate::presenter::QuestionView;
use crate::scene::{Picture, Pictures, built_in};
use crate::words::Response;

#[derive(Default)]
pub struct Broadcast {
    /// The whole class has this question.
    pub(super) common: Option<DeviceQuestion>,
    own: HashMap<Who, DeviceQuestion>,
    pub(super) shown: HashMap<Who, GameScreen>,
    pub(super) throw: Option<Throw>,
    /// Pupils' own questions end in this many seconds.
    pub(super) seconds_left: Option<u64>,
    /// Once the match is over, these seats have won.
    pub(super) winners: Option<Vec<Seat>>,
    pub(super) results: HashMap<Who, DeviceResult>,
    /// Only the teacher's phone is sent this. There is none outside a match, or while it is paused.
    pub remote: Option<RemoteView>,
    /// The pictures go by opaque ids.
    pub(super) pictures: HashMap<String, Arc<Picture>>,
}

#[derive(PartialEq)]
pub struct Throw {
    pub id: String,
    pub seat: Seat,
    pub label: Phrase,
}

/// A game's own screen for one device. Nothing in it names a move or a file.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameScreen {
    text: Option<Phrase>,
    picture: Option<String>,
    pub(super) buttons: Vec<ButtonOnOffer>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ButtonOnOffer {
    pub id: String,
    text: Phrase,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RemoteView {
    pub heading: Option<Phrase>,
    pub prompt: Option<String>,
    pub answer: Option<String>,
    pub buttons: Vec<RemoteButton>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RemoteButton {
    pub id: String,
    pub text: Phrase,
    pub is_main: bool,
}

/// The id changes with what the button does, and with the device, which that says too.
pub fn id_of_a_button(button: &DeviceButton, secret: Secret) -> String {
    secret.opaque_id((&button.id, serde_json::to_string(&button.action).unwrap_or_default()))
}

pub(super) struct DeviceQuestion {
    /// The id changes with the task.
    pub id: String,
    /// No device may learn the key, since the order of the choices follows from it.
    pub key: u64,
    /// Every pupil sees this view, but for those whose response has been marked.
    view: QuestionView,
    marked: HashMap<Who, Arc<QuestionView>>,
    pub responses: HashMap<Who, Response>,
}

impl DeviceQuestion {
    pub fn view_for(&self, who: Who) -> &QuestionView {
        self.marked.get(&who).map_or(&self.view, |view| view)
    }
}

impl Broadcast {
    /// Devices are shown nothing, but would still be told their results if the room closed.
    pub fn of_a_pause(played: &Match) -> Broadcast {
        Broadcast { results: played.world().devices.results.iter().copied().collect(), ..Broadcast::default() }
    }

    pub fn of(played: &Match, pictures: &Pictures, throw: Option<Throw>, secret: Secret) -> Broadcast {
        let mut broadcast = Broadcast { throw, ..Broadcast::of_a_pause(played) };
        let world = played.world();
        let ticks_left = world.devices.practice.as_ref().and_then(|own| world.timers.ticks_left(own.clock?));
        broadcast.seconds_left = ticks_left.map(|ticks| ticks.div_ceil(TICKS_A_SECOND));
        broadcast.winners = played.outcome().map(|outcome| outcome.winners.clone());
        let mut viewer = Viewer { settings: played.settings(), pictures, secret, served: &mut broadcast.pictures };
        broadcast.common = played.question().and_then(|question| viewer.for_the_class(question));
        for (who, question) in played.own_questions() {
            if let Some(mut own) = viewer.question(question, question.stage.response()) {
                own.responses.extend(question.stage.response().map(|response| (who, response.clone())));
                broadcast.own.insert(who, own);
            }
        }
        broadcast
    }

    pub fn show(&mut self, who: Who, view: DeviceView, pictures: &Pictures, secret: Secret) {
        let picture = view.picture.and_then(|name| pictures.get(&name).cloned().or_else(|| built_in(&name)));
        let picture = picture.map(|picture| {
            let id = secret.opaque_id((who, picture.identity));
            self.pictures.insert(id.clone(), picture);
            format!("/pictures/{id}")
        });
        let on_offer = |button: DeviceButton| ButtonOnOffer { id: id_of_a_button(&button, secret), text: button.text };
        self.shown.insert(
            who,
            GameScreen { text: view.text, picture, buttons: view.buttons.into_iter().map(on_offer).collect() },
        );
    }

    pub(super) fn question_of(&self, who: Who) -> Option<&DeviceQuestion> {
        self.common.as_ref().or(self.own.get(&who))
    }
}

/// Asks the presenter for views, and notes the pictures that the server will have to serve for them.
struct Viewer<'a> {
    settings: &'a MatchSettings,
    pictures: &'a Pictures,
    secret: Secret,
    served: &'a mut HashMap<String, Arc<Picture>>,
}

impl Viewer<'_> {
    fn for_the_class(&mut self, question: &Question) -> Option<DeviceQuestion> {
        let poll = question.stage.poll()?;
        let mut common = self.question(question, None)?;
        common.responses = poll.responses.iter().cloned().collect();
        for group in poll.groups.iter() {
            let view = Arc::new(self.question(question, Some(&group.response))?.view);
            common.marked.extend(group.members.iter().map(|who| (*who, view.clone())));
        }
        Some(common)
    }

    fn question(&mut self, question: &Question, given: Option<&Response>) -> Option<DeviceQuestion> {
        let key = question.key();
        let mut view = QuestionView::on_a_device(question, given, self.settings)?;
        let id = self.secret.opaque_id((key, std::mem::discriminant(&view.task), view.faces_mut()));
        view.locate_the_pictures(|name| {
            let picture = self.pictures.get(name).cloned().or_else(|| built_in(name))?;
            let id = self.secret.opaque_id((key, picture.identity));
            self.served.insert(id.clone(), picture);
            Some(format!("/pictures/{id}"))
        });
        Some(DeviceQuestion { id, key, view, marked: HashMap::new(), responses: HashMap::new() })
    }
}
