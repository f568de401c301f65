//! The room, from a device's side: being let in, what it may ask for, and the screen that it is sent.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::broadcast::{GameScreen, RemoteView};
use super::room::{Device, Room, State, Status};
use crate::engine::{DeviceInput, Seat, Who};
use crate::i18n::{Lang, Phrase, phrase};
use crate::presenter::QuestionView;
use crate::words::Response;

const MOST_DEVICES: usize = 400;
const TOKEN_LENGTH: usize = 32;

#[derive(Deserialize)]
pub struct Hello {
    pub token: String,
    pub code: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ClientMessage {
    Join {
        seat: Seat,
        member: Option<usize>,
    },
    Leave,
    /// With no response, the pupil asks for the next question.
    Answer {
        question: String,
        response: Option<Response>,
    },
    Throw {
        id: String,
    },
    Press {
        id: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    NeedsTheCode,
    WrongCode,
    TooManyTries,
    Locked,
    Full,
    Removed,
}

/// A screen is sent whole each time, so a device that has slept has missed nothing.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "stage", rename_all = "snake_case")]
pub enum DeviceScreen<'a> {
    Refused {
        reason: Refusal,
    },
    Choose {
        lang: Lang,
        teams: Vec<TeamOnOffer<'a>>,
    },
    Watch {
        lang: Lang,
        me: Option<Me<'a>>,
        throw: Option<ThrowOnOffer<'a>>,
    },
    /// The match is over, or the room has closed.
    End {
        lang: Lang,
        me: Option<Me<'a>>,
        title: Phrase,
        result: Option<Phrase>,
        is_closed: bool,
    },
    Remote {
        lang: Lang,
        view: Option<&'a RemoteView>,
        /// These pupils, or teams' devices, have not answered the open question.
        awaited: Vec<&'a str>,
    },
    Game {
        lang: Lang,
        me: Me<'a>,
        view: &'a GameScreen,
        throw: Option<ThrowOnOffer<'a>>,
    },
    Ask {
        lang: Lang,
        me: Me<'a>,
        id: &'a str,
        #[serde(flatten)]
        view: &'a QuestionView,
        /// The pupil has the question to themselves, and asks for the next.
        is_own: bool,
        seconds_left: Option<u64>,
        given: Option<&'a Response>,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TeamOnOffer<'a> {
    name: &'a str,
    colors: &'a [String; 2],
    pupils: Vec<NameOnOffer<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NameOnOffer<'a> {
    member: usize,
    name: &'a str,
    is_taken: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Me<'a> {
    name: Option<&'a str>,
    team: &'a str,
    colors: &'a [String; 2],
    can_leave: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ThrowOnOffer<'a> {
    id: &'a str,
    label: &'a Phrase,
}

impl Refusal {
    pub fn screen(self) -> String {
        serde_json::to_string(&DeviceScreen::Refused { reason: self }).unwrap_or_default()
    }
}

pub struct Connection {
    room: Arc<Room>,
    token: String,
}

impl Connection {
    /// A device that has joined needs no code, and so gets in even while `may_try_a_code` is false.
    pub fn begin(room: &Arc<Room>, Hello { token, code }: Hello, may_try_a_code: bool) -> Result<Connection, Refusal> {
        let mut state = room.state();
        if may_try_a_code && token.len() == TOKEN_LENGTH && code.is_some() && code == state.remote_key {
            state.remote_key = None;
            let device = state.devices.entry(token.clone()).or_default();
            *device = Device { status: Status::Teacher, place: None, who: None, ..*device };
            state.changed();
        } else if !state.devices.contains_key(&token) {
            match code {
                None => return Err(Refusal::NeedsTheCode),
                Some(_) if !may_try_a_code => return Err(Refusal::TooManyTries),
                Some(code) if code != room.code || token.len() != TOKEN_LENGTH => return Err(Refusal::WrongCode),
                Some(_) if state.devices.len() >= MOST_DEVICES => return Err(Refusal::Full),
                Some(_) => {}
            }
            let device = Device { number: state.numbers_given, ..Device::default() };
            state.numbers_given = state.numbers_given.saturating_add(1);
            state.devices.insert(token.clone(), device);
        }
        state.devices.entry(token.clone()).and_modify(|device| device.connections += 1);
        state.version += 1;
        Ok(Connection { room: room.clone(), token })
    }

    /// A message that makes no sense just now is dropped, so any may be sent twice.
    pub fn take(&self, message: ClientMessage) {
        let mut state = self.room.state();
        let Some(device) = state.devices.get(&self.token).filter(|device| state.refusal_of(device).is_none()) else {
            return;
        };
        match (message, device.who) {
            (ClientMessage::Press { id }, _) if device.status == Status::Teacher => state.remote_press = Some(id),
            _ if device.status == Status::Teacher => {}
            (ClientMessage::Join { seat, member }, None) => {
                let wanted = member.map_or(Who::Team(seat, device.number), |member| Who::Pupil(seat, member));
                let is_taken = state.devices.values().any(|device| device.who == Some(wanted));
                if let Some(place) = state.seating.place_of(wanted)
                    && !is_taken
                {
                    state.devices.entry(self.token.clone()).and_modify(|device| device.status = Status::Joined);
                    state.seat(&self.token, Some(place));
                }
            }
            (ClientMessage::Leave, Some(_)) if !state.is_locked => state.seat(&self.token, None),
            (ClientMessage::Answer { question, response }, Some(who)) => {
                let Some(asked) = state.broadcast.question_of(who).filter(|asked| asked.id == question) else { return };
                let input = DeviceInput { who, question: asked.key, response };
                state.inbox.insert(who, input);
            }
            (ClientMessage::Throw { id }, Some(who)) => {
                state.wants_to_throw |=
                    state.broadcast.throw.as_ref().is_some_and(|throw| throw.id == id && throw.seat == who.seat());
            }
            (ClientMessage::Press { id }, Some(who)) => {
                let is_shown =
                    state.broadcast.shown.get(&who).is_some_and(|it| it.buttons.iter().any(|own| own.id == id));
                if is_shown && state.presses.iter().all(|(other, _)| *other != who) {
                    state.presses.push((who, id));
                }
            }
            _ => {}
        }
    }

    /// Returns the device's screen as JSON.
    pub fn screen(&self) -> String {
        let state = self.room.state();
        let screen = state.devices.get(&self.token).map(|device| state.screen_of(device));
        screen.and_then(|screen| serde_json::to_string(&screen).ok()).unwrap_or_default()
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        let mut state = self.room.state();
        state.version += 1;
        let Some(device) = state.devices.get_mut(&self.token) else { return };
        device.connections -= 1;
        if device.connections == 0 && device.status == Status::Looking {
            state.devices.remove(&self.token);
        }
    }
}

impl State {
    fn refusal_of(&self, device: &Device) -> Option<Refusal> {
        match device.status {
            Status::Removed => Some(Refusal::Removed),
            Status::Looking if self.is_locked => Some(Refusal::Locked),
            _ => None,
        }
    }

    fn screen_of(&self, device: &Device) -> DeviceScreen<'_> {
        let lang = self.seating.lang;
        let result = device.who.and_then(|who| self.broadcast.results.get(&who));
        let result = result.map(|result| phrase!("page-result", right = result.right, asked = result.asked));
        if self.is_closed {
            return DeviceScreen::End { lang, me: None, title: phrase!("page-closed"), result, is_closed: true };
        } else if let Some(reason) = self.refusal_of(device) {
            return DeviceScreen::Refused { reason };
        } else if device.status == Status::Teacher {
            return DeviceScreen::Remote { lang, view: self.broadcast.remote.as_ref(), awaited: self.awaited() };
        }
        let Some((who, team)) = device.who.and_then(|who| Some((who, self.seating.teams.get(who.seat())?))) else {
            let can_wait = self.seating.teams.is_empty() || (device.place.is_some() && !self.seating.has_cards);
            if can_wait {
                return DeviceScreen::Watch { lang, me: None, throw: None };
            }
            return DeviceScreen::Choose { lang, teams: self.teams_on_offer() };
        };
        let name = self.seating.pupil(who).map(|pupil| &*pupil.name);
        let me = Me { name, team: &team.name, colors: &team.colors, can_leave: !self.is_locked };
        let Some(asked) = self.broadcast.question_of(who) else {
            let throw = self.broadcast.throw.as_ref().filter(|throw| throw.seat == who.seat());
            let throw = throw.map(|throw| ThrowOnOffer { id: &throw.id, label: &throw.label });
            return match (&self.broadcast.winners, self.broadcast.shown.get(&who)) {
                (_, Some(view)) => DeviceScreen::Game { lang, me, view, throw },
                (Some(winners), None) => {
                    let title = if winners.contains(&who.seat()) { phrase!("page-won") } else { phrase!("end-over") };
                    DeviceScreen::End { lang, me: Some(me), title, result, is_closed: false }
                }
                (None, None) => DeviceScreen::Watch { lang, me: Some(me), throw },
            };
        };
        let is_own = self.broadcast.common.is_none();
        let seconds_left = self.broadcast.seconds_left.filter(|_| is_own);
        let given = asked.responses.get(&who);
        DeviceScreen::Ask { lang, me, id: &asked.id, view: asked.view_for(who), is_own, seconds_left, given }
    }

    fn awaited(&self) -> Vec<&str> {
        let Some(asked) = &self.broadcast.common else { return Vec::new() };
        let silent =
            self.devices.values().filter_map(|device| device.who).filter(|who| !asked.responses.contains_key(who));
        let name_of =
            |who: Who| self.seating.pupil(who).map(|it| &*it.name).or(Some(&self.seating.teams.get(who.seat())?.name));
        let mut names: Vec<&str> = silent.filter_map(name_of).collect();
        names.sort_unstable();
        names
    }

    fn teams_on_offer(&self) -> Vec<TeamOnOffer<'_>> {
        let taken: std::collections::BTreeSet<Who> = self.devices.values().filter_map(|device| device.who).collect();
        let mut teams = Vec::new();
        for (seat, team) in self.seating.teams.iter().enumerate() {
            let present = team.pupils.iter().enumerate().filter(|(_, pupil)| !pupil.is_absent);
            let pupils = present.map(|(member, pupil)| NameOnOffer {
                member,
                name: &pupil.name,
                is_taken: taken.contains(&Who::Pupil(seat, member)),
            });
            teams.push(TeamOnOffer { name: &team.name, colors: &team.colors, pupils: pupils.collect() });
        }
        teams
    }
}
