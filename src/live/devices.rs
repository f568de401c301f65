//! Between a match and the room: who is in, what they have sent, and what they are shown.

use std::net::SocketAddr;
use std::sync::Arc;

use super::{Event, LiveMatch, OpenRoom};
use crate::content::{Lineup, LoadedGame};
use crate::engine::{Attendance, DeviceEvent, Input, Move, Seat};
use crate::i18n::{Phrase, phrase};
use crate::people::PupilId;
use crate::problem::Problem;
use crate::remote::{Broadcast, SeatedPupil, SeatedTeam, Seating, Throw, id_of_a_button};
use crate::scene::{Look, Member};
use crate::store::Class;

/// Responses are taken together, so that a class typing at once costs the projector ten small changes a second.
const MILLISECONDS_BETWEEN_BATCHES: i64 = 100;

/// What the match and the room last knew of each other, so that neither is told the same thing twice.
#[derive(Default)]
pub(super) struct Link {
    /// The seating was given to the room at this address, in this look.
    seated: Option<(String, Look)>,
    /// The attendance was taken at this version of the room.
    attended: Option<(SocketAddr, u64)>,
    published: Option<Published>,
    last_batch: i64,
    throw: Option<Move>,
    /// The game's `device` failed when it was last called.
    pub(super) failure: Option<Problem>,
}

#[derive(Clone, Copy, PartialEq)]
struct Published {
    version: u64,
    may_throw: bool,
    is_held: bool,
}

pub fn seating(lineup: &Lineup, game: &LoadedGame, look: &Look) -> Seating {
    let pupil =
        |member: &Member| SeatedPupil { id: member.id, name: member.called.clone(), is_absent: member.is_absent };
    let teams = lineup.players.iter().map(|player| SeatedTeam {
        name: player.name.clone(),
        colors: [player.color(), player.text_color()].map(|role| look.theme.css(&role)),
        pupils: player.members.iter().map(pupil).collect(),
    });
    Seating { teams: teams.collect(), lang: look.lang, has_cards: game.uses_cards() }
}

impl LiveMatch {
    /// With `at_once` nothing waits for the next batch, as before the teacher's own press.
    pub fn listen_to_the_devices(&mut self, room: Option<&OpenRoom>, look: Look, at_once: bool) {
        let Some(open) = room else {
            self.link = Link::default();
            return self.take_the_attendance(Attendance::default());
        };
        let is_the_same = |(link, seated): &(String, Look)| {
            *link == open.link() && seated.lang == look.lang && Arc::ptr_eq(&seated.theme, &look.theme)
        };
        if !self.link.seated.as_ref().is_some_and(is_the_same) {
            open.room.set_seating(seating(&self.lineup, &self.game, &look));
            self.link = Link { seated: Some((open.link(), look)), ..Link::default() };
        }
        self.welcome(open.room.take_the_latecomers());
        let now = self.platform.clock.now().timestamp_millis();
        let countdown =
            self.played.question().and_then(|asked| asked.countdown(self.played.settings(), self.played.world().tick));
        let is_running_out = countdown.is_some_and(|countdown| countdown.seconds_left <= 1);
        if at_once || is_running_out || !(0..MILLISECONDS_BETWEEN_BATCHES).contains(&(now - self.link.last_batch)) {
            let version = self.played.version();
            self.take_a_batch(open);
            if self.played.version() != version {
                self.link.last_batch = now;
            }
        }
        if !at_once
            && open.room.take_the_throw()
            && let Some(throw) = self.link.throw.take()
        {
            self.take(Input::Move(throw));
        }
        self.take_the_presses(open);
        if !at_once
            && self.can_take_a_press()
            && let Some(id) = open.room.take_the_remotes_press()
        {
            let (_, inputs) = self.for_the_remote(&open.room);
            // What pupils have sent just before a reveal still counts.
            self.take_a_batch(open);
            if let Some((_, input)) = inputs.into_iter().find(|(own, _)| *own == id && !self.holds_the_devices()) {
                self.feed(input);
                self.events.push(Event::Changed);
            }
        }
    }

    /// These pupils were marked absent, and are called from now on.
    fn welcome(&mut self, latecomers: Vec<PupilId>) {
        if latecomers.is_empty() {
            return;
        }
        for member in self.lineup.players.iter_mut().flat_map(|player| &mut player.members) {
            member.is_absent &= !latecomers.contains(&member.id);
        }
        self.played.welcome(&latecomers);
        if let Some(mut class) = self.lineup.class.as_ref().and_then(|id| Class::find(id, &self.platform))
            && let Err(problem) = class.change(&self.platform, |it| it.absent.retain(|id| !latecomers.contains(id)))
        {
            self.events.push(Event::Unsaved(problem.with_its_file()));
        }
    }

    /// The game's buttons are known only once its view has been drawn, so a press waits for that.
    fn can_take_a_press(&self) -> bool {
        !self.played.is_running() || self.stands_still() || self.fresh_view().is_some()
    }

    /// Each press is held to its device's screen as it is by then, so the second to buzz finds no button.
    fn take_the_presses(&mut self, open: &OpenRoom) {
        for (who, id) in open.room.take_the_presses() {
            let Ok(Some(view)) = self.played.device_view(who) else { continue };
            let pressed = view.buttons.into_iter().find(|button| id_of_a_button(button, open.room.secret) == id);
            if let Some(button) = pressed.filter(|_| !self.holds_the_devices()) {
                self.take(Input::Move(button.action));
            }
        }
    }

    fn take_a_batch(&mut self, open: &OpenRoom) {
        let version = (open.address, open.room.version());
        if self.link.attended.replace(version) != Some(version) {
            self.take_the_attendance(open.attendance());
        }
        let sent = if self.holds_the_devices() { Vec::new() } else { open.room.take_device_inputs() };
        if !sent.is_empty() {
            self.take(Input::Device(DeviceEvent::Inputs(sent)));
        }
    }

    /// A test's pretended devices are in no room, and stay.
    fn take_the_attendance(&mut self, attendance: Attendance) {
        let known = &*self.played.world().devices.attendance;
        if attendance != *known && !(attendance.room.is_null() && known.room.is_null()) {
            self.take(Input::Device(DeviceEvent::Attendance(attendance)));
        }
    }

    /// What a device sends does not dismiss the failure that the banner shows.
    fn take(&mut self, input: Input) {
        let failure = self.play(input);
        self.events.push(if failure.is_some() { Event::Failure(failure) } else { Event::Changed });
    }

    /// Pupils' own questions wait during a pause. The class's question goes on.
    fn holds_the_devices(&self) -> bool {
        (self.is_paused || self.visited_step().is_some()) && self.played.question().is_none()
    }

    pub fn tell_the_devices(&mut self, open: &OpenRoom) {
        let is_held = self.holds_the_devices();
        let may_throw = self.played.is_running() && !is_held && self.fresh_view().is_some();
        let published = Published { version: self.played.version(), may_throw, is_held };
        if self.link.published.replace(published) == Some(published) {
            return;
        }
        let offer = if may_throw { self.throw_on_offer() } else { None };
        self.link.throw = offer.as_ref().map(|(.., throw)| throw.clone());
        // The id tells this throw from the next, which a second tap must not make.
        let id = open.room.secret.opaque_id((self.played.began().began, published.version));
        let throw = offer.map(|(seat, label, _)| Throw { id, seat, label });
        if is_held {
            return open.room.publish(Broadcast::of_a_pause(&self.played));
        }
        let mut broadcast = Broadcast::of(&self.played, &self.pictures, throw, open.room.secret);
        broadcast.remote = Some(self.for_the_remote(&open.room).0);
        let failure = self.add_the_games_screens(&mut broadcast, open).err();
        if failure != self.link.failure {
            self.link.failure = failure;
            self.events.push(Event::Changed);
        }
        open.room.publish(broadcast);
    }

    /// The first failure stops the rest, since each could take a whole budget.
    fn add_the_games_screens(&mut self, broadcast: &mut Broadcast, open: &OpenRoom) -> Result<(), Problem> {
        for &who in &self.played.world().devices.attendance.clone().present {
            if let Some(view) = self.played.device_view(who)? {
                broadcast.show(who, view, &self.pictures, open.room.secret);
            }
        }
        Ok(())
    }

    /// A device may press the game's main button if that throws dice, and it is its team's turn.
    fn throw_on_offer(&mut self) -> Option<(Seat, Phrase, Move)> {
        let seat = self.played.turn()?;
        if self.played.is_real_time() || self.played.world().devices.count_in(Some(seat)) == 0 {
            return None;
        }
        let main = self.fresh_view()?.enabled_controls().find(|control| control.main)?.clone();
        let label = if main.text.is_empty() { phrase!("page-throw") } else { main.text.into() };
        self.played.would_throw_dice(&main.action).then_some((seat, label, main.action))
    }
}
