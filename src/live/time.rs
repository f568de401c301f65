//! Real time in a live match: letting it pass, and knowing when something will next change.

use super::{Event, LiveMatch};
use crate::engine::{TICKS_A_SECOND, ticks};

/// A game that cannot keep up runs slowly rather than freeze the window.
const LONGEST_CATCH_UP_MS: i64 = 250;
/// Time passes in no more steps than this, with a look at the clock after each.
const MOST_STRIDES: u64 = 30;
/// A test waits for no timer that is further off than this.
const LONGEST_SETTLING: u64 = 5 * TICKS_A_SECOND;

impl LiveMatch {
    pub fn advance(&mut self, mut ticks: u64) {
        let clock = self.platform.clock.clone();
        let began = clock.now();
        self.tell_the_time(0);
        let stride = ticks.div_ceil(MOST_STRIDES);
        let mut has_changed = false;
        while ticks > 0 && !self.stands_still() && (clock.now() - began).num_milliseconds() < LONGEST_CATCH_UP_MS {
            has_changed |= self.played.advance(stride.min(ticks));
            ticks = ticks.saturating_sub(stride);
        }
        if has_changed {
            self.moves_cost = (clock.now() - began).to_std().unwrap_or_default();
        }
        self.let_the_rival_play();
        let has_expired = self.last_answer.take_if(|last| last.until <= self.played.world().tick).is_some();
        if has_changed || has_expired {
            self.events.push(Event::Changed);
        }
    }

    /// A game may ask for its next match to start by itself. It does not once the teacher has begun the quick round.
    pub fn tick_of_the_restart(&self) -> Option<u64> {
        let outcome = self.played.outcome()?;
        if self.is_revisiting { None } else { Some(outcome.tick + ticks(outcome.restart_after?)) }
    }

    /// A front end may sleep this long. Returns None when only a press can change anything.
    pub fn ticks_to_the_next_change(&self) -> Option<u64> {
        if self.is_paused {
            return None;
        }
        let played = &self.played;
        let now = played.world().tick;
        let countdown = played.question().and_then(|question| question.countdown(played.settings(), now));
        let mut waits = vec![
            countdown.and(Some(TICKS_A_SECOND / 4)),
            self.tick_of_the_restart().and_then(|due| due.checked_sub(now)),
            self.last_answer.as_ref().map(|last| last.until.saturating_sub(now)),
            played.is_the_rivals_turn().then(|| self.rivals_next_tick.unwrap_or(now).saturating_sub(now)),
        ];
        if played.is_running() && self.fault().is_none() {
            let to_the_next_minute = played.ticks_to_the_bell().map(|left| left % (60 * TICKS_A_SECOND) + 1);
            waits.extend([
                played.is_real_time().then_some(0),
                played.world().timers.ticks_to_next(),
                to_the_next_minute,
            ]);
        }
        waits.into_iter().flatten().min()
    }

    /// Returns how long a test should wait for the match to move on by itself, or None once it is at rest.
    pub fn ticks_to_settle(&self) -> Option<u64> {
        let world = self.played.world();
        if self.is_paused {
            None
        } else if world.rolling().is_some() {
            Some(TICKS_A_SECOND / 10)
        } else {
            world.timers.ticks_to_next_one_shot().filter(|ticks| *ticks <= LONGEST_SETTLING && self.played.is_running())
        }
    }
}
