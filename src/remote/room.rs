//! The room, from the teacher's side. The window and the server's thread share it, and neither waits for the other.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};

use super::Broadcast;
use super::seating::{Place, Seating};
use super::secret::Secret;
use crate::engine::{DeviceInput, Who};
use crate::people::PupilId;
use crate::scene::Picture;

pub struct Room {
    pub code: String,
    pub secret: Secret,
    state: Mutex<State>,
}

#[derive(Default)]
pub(super) struct State {
    pub seating: Arc<Seating>,
    /// Each device goes by a token that it has made for itself.
    pub devices: BTreeMap<String, Device>,
    pub numbers_given: usize,
    pub is_locked: bool,
    pub is_closed: bool,
    /// These pupils were absent and have been let in, which the match or the set-up screen has yet to hear.
    latecomers: Vec<PupilId>,
    /// The first device to give this key becomes the teacher's remote.
    pub remote_key: Option<String>,
    pub remote_press: Option<String>,
    pub broadcast: Broadcast,
    /// The inbox keeps only each pupil's last input, so that it cannot grow.
    pub inbox: BTreeMap<Who, DeviceInput>,
    /// Presses of a game's buttons wait in the order that they came, one for each device.
    pub presses: Vec<(Who, String)>,
    pub wants_to_throw: bool,
    /// The version grows whenever what the teacher sees of the room changes.
    pub version: u64,
    wake_the_devices: Option<Box<dyn Fn() + Send>>,
}

#[derive(Default)]
pub(super) struct Device {
    pub number: usize,
    pub place: Option<Place>,
    /// The device's place stands for this pupil or team in today's game.
    pub who: Option<Who>,
    pub status: Status,
    pub connections: usize,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Status {
    /// The device has only given the code, and is forgotten when it hangs up.
    #[default]
    Looking,
    Joined,
    Removed,
    /// The device is the teacher's remote, and has no place.
    Teacher,
}

pub struct JoinedDevice {
    pub who: Who,
    pub is_connected: bool,
}

/// A snapshot opens the same room again. It holds seats, and no names.
#[derive(Serialize, Deserialize)]
pub struct RoomSnapshot {
    pub code: String,
    secret: Secret,
    is_locked: bool,
    devices: BTreeMap<String, Who>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    remote: Option<String>,
}

impl RoomSnapshot {
    pub fn forget_the_pupils(&mut self) {
        for who in self.devices.values_mut() {
            if let Who::Pupil(_, member) = who {
                *member = usize::MAX;
            }
        }
    }
}

impl State {
    pub fn changed(&mut self) {
        self.version += 1;
        self.wake();
    }

    fn wake(&self) {
        if let Some(wake) = &self.wake_the_devices {
            wake();
        }
    }

    fn token_of_the_remote(&self) -> Option<&String> {
        self.devices.iter().find(|(_, device)| device.status == Status::Teacher).map(|(token, _)| token)
    }

    pub fn seat(&mut self, token: &str, place: Option<Place>) {
        if let Some(device) = self.devices.get_mut(token) {
            device.who = place.as_ref().and_then(|place| self.seating.who_is(place, device.number));
            device.place = place;
            self.changed();
        }
    }
}

impl Room {
    pub fn with_a_new_code() -> Result<Room, getrandom::Error> {
        let code = format!("{:06}", getrandom::u64()? % 1_000_000);
        Ok(Room { code, secret: Secret(getrandom::u64()?), state: Mutex::default() })
    }

    pub fn reopened(snapshot: RoomSnapshot, seating: Seating) -> Room {
        let mut state = State { is_locked: snapshot.is_locked, seating: seating.into(), ..State::default() };
        for (token, who) in snapshot.devices {
            let number = if let Who::Team(_, number) = who { number } else { 0 };
            state.numbers_given = state.numbers_given.max(number.saturating_add(1));
            state.devices.insert(token.clone(), Device { number, status: Status::Joined, ..Device::default() });
            state.seat(&token, state.seating.place_of(who));
        }
        state
            .devices
            .extend(snapshot.remote.map(|token| (token, Device { status: Status::Teacher, ..Device::default() })));
        Room { code: snapshot.code, secret: snapshot.secret, state: state.into() }
    }

    pub(super) fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn on_change(&self, wake: impl Fn() + Send + 'static) {
        self.state().wake_the_devices = Some(Box::new(wake));
    }

    pub fn version(&self) -> u64 {
        self.state().version
    }

    pub fn seating(&self) -> Arc<Seating> {
        self.state().seating.clone()
    }

    pub fn set_seating(&self, seating: Seating) {
        let mut state = self.state();
        if *state.seating != seating {
            for device in state.devices.values_mut() {
                device.who = device.place.as_ref().and_then(|place| seating.who_is(place, device.number));
            }
            state.seating = seating.into();
            state.inbox.clear();
            state.presses.clear();
            state.changed();
        }
    }

    pub fn joined_devices(&self) -> Vec<JoinedDevice> {
        let joined = |device: &Device| Some(JoinedDevice { who: device.who?, is_connected: device.connections > 0 });
        let mut all: Vec<JoinedDevice> = self.state().devices.values().filter_map(joined).collect();
        all.sort_by_key(|joined| joined.who);
        all
    }

    pub fn attendance(&self) -> (BTreeSet<Who>, RoomSnapshot) {
        let state = self.state();
        let devices: BTreeMap<String, Who> =
            state.devices.iter().filter_map(|(token, device)| Some((token.clone(), device.who?))).collect();
        let present = devices.values().copied().collect();
        let remote = state.token_of_the_remote().cloned();
        (
            present,
            RoomSnapshot { code: self.code.clone(), secret: self.secret, is_locked: state.is_locked, devices, remote },
        )
    }

    pub fn is_locked(&self) -> bool {
        self.state().is_locked
    }

    pub fn lock(&self, is_locked: bool) {
        let mut state = self.state();
        state.is_locked = is_locked;
        state.changed();
    }

    /// Devices are told that the lesson is over, rather than left to look for the room.
    pub fn close(&self) {
        let mut state = self.state();
        state.is_closed = true;
        state.changed();
    }

    #[cfg(feature = "desktop")]
    pub(super) fn is_closed(&self) -> bool {
        self.state().is_closed
    }

    /// The pupil was marked absent. A locked room opens, or their device could not come in.
    pub fn let_in(&self, who: Who) {
        let mut state = self.state();
        let Who::Pupil(seat, member) = who else { return };
        let team = Arc::make_mut(&mut state.seating).teams.get_mut(seat);
        let Some(pupil) = team.and_then(|team| team.pupils.get_mut(member)) else { return };
        pupil.is_absent = false;
        let id = pupil.id;
        state.latecomers.push(id);
        state.is_locked = false;
        state.changed();
    }

    pub fn take_the_latecomers(&self) -> Vec<PupilId> {
        std::mem::take(&mut self.state().latecomers)
    }

    /// The pupil's device chooses a name again.
    pub fn free(&self, who: Who) {
        self.unseat(who, Status::Joined);
    }

    pub fn remove(&self, who: Who) {
        self.unseat(who, Status::Removed);
    }

    fn unseat(&self, who: Who, status: Status) {
        let mut state = self.state();
        for device in state.devices.values_mut().filter(|device| device.who == Some(who)) {
            *device = Device { place: None, who: None, status, ..*device };
        }
        state.changed();
    }

    pub fn count_of_the_removed(&self) -> usize {
        self.state().devices.values().filter(|device| device.status == Status::Removed).count()
    }

    pub fn let_the_removed_back(&self) {
        let mut state = self.state();
        for device in state.devices.values_mut().filter(|device| device.status == Status::Removed) {
            device.status = Status::Joined;
        }
        state.changed();
    }

    /// Any earlier remote loses its powers at once.
    pub fn invite_a_remote(&self) -> Result<(), getrandom::Error> {
        let key = format!("{:020}{:020}", getrandom::u64()?, getrandom::u64()?);
        let mut state = self.state();
        for device in state.devices.values_mut().filter(|device| device.status == Status::Teacher) {
            device.status = Status::Looking;
        }
        state.remote_key = Some(key);
        state.remote_press = None;
        state.changed();
        Ok(())
    }

    /// A key that is no longer on the wall must not work from a photograph.
    pub fn withdraw_the_remotes_key(&self) {
        self.state().remote_key = None;
    }

    pub fn remote_key(&self) -> Option<String> {
        self.state().remote_key.clone()
    }

    pub fn has_a_remote(&self) -> bool {
        self.state().token_of_the_remote().is_some()
    }

    pub fn take_the_remotes_press(&self) -> Option<String> {
        self.state().remote_press.take()
    }

    pub fn publish(&self, broadcast: Broadcast) {
        let mut state = self.state();
        state.wants_to_throw &= state.broadcast.throw == broadcast.throw;
        state.broadcast = broadcast;
        state.wake();
    }

    pub fn take_device_inputs(&self) -> Vec<DeviceInput> {
        std::mem::take(&mut self.state().inbox).into_values().collect()
    }

    pub fn take_the_presses(&self) -> Vec<(Who, String)> {
        std::mem::take(&mut self.state().presses)
    }

    /// Whether a device has asked for the throw that is on offer.
    pub fn take_the_throw(&self) -> bool {
        std::mem::take(&mut self.state().wants_to_throw)
    }

    /// Only the pictures that are on some device's screen are served.
    pub(super) fn picture(&self, name: &str) -> Option<Arc<Picture>> {
        self.state().broadcast.pictures.get(name).cloned()
    }
}
