//! Time in a match: its timers, its updates and the countdown of its question.

use std::time::Duration;

use super::Match;
use crate::engine::timers::LATEST_TICK;
use crate::engine::{Cause, LocalInput, TICKS_A_SECOND};
use crate::problem::Problem;
use crate::sound::Cue;

/// A game that needs more than this for each tick falls behind.
const TICK_ALLOWANCE: Duration = Duration::from_millis(100);

/// An entry of the journal names no more timers than this.
const MOST_TIMER_MOVES: usize = 4;

impl Match {
    /// Does again what an entry of a journal did. Reloading and rewinding are left to the caller.
    pub fn follow(&mut self, tick: u64, cause: &Cause) -> Result<(), Problem> {
        let ticks = tick.saturating_sub(self.now.world.tick);
        if cause.undoes().is_none() && (ticks > 0 || *cause == Cause::Time) {
            // No sound journal is silent for longer, and a damaged one must not run for days.
            let longest = if self.is_real_time() { 60 } else { 24 * 3600 } * TICKS_A_SECOND;
            self.advance(if self.is_running() { ticks.min(longest) } else { ticks });
        }
        match cause {
            Cause::Input(input) => self.feed(input.clone())?,
            Cause::Resume => {
                self.now.world.local_input =
                    LocalInput { speed: self.now.world.local_input.speed, ..LocalInput::default() }
            }
            _ => {}
        }
        Ok(())
    }

    /// Lets time pass. Returns whether a timer or an update ran.
    pub fn advance(&mut self, mut ticks: u64) -> bool {
        let minutes_left = |played: &Match| Some(played.ticks_to_the_bell()?.div_ceil(60 * TICKS_A_SECOND));
        let minutes_before = minutes_left(self);
        let mut changed = false;
        while self.is_running() {
            let next = self.now.world.timers.ticks_to_next().unwrap_or(u64::MAX);
            if next == 0 {
                let mut due = None;
                let result = self.transact(|game, world, _| {
                    due = world.timers.ring();
                    due.as_ref().map_or(Ok(()), |due| game.apply(world, due))
                });
                self.fault = result.err();
                if !self.start.lean && self.timer_moves.len() < MOST_TIMER_MOVES {
                    self.timer_moves.extend(due.map(|due| due.name));
                }
                changed = true;
                continue;
            } else if self.ticks_to_the_bell() == Some(0) {
                self.fault = self.ring_the_bell().err();
                changed = true;
                continue;
            } else if ticks == 0 {
                break;
            }
            let step =
                if self.is_real_time() { 1 } else { next.min(ticks).min(self.ticks_to_the_bell().unwrap_or(u64::MAX)) };
            self.behind = self.behind.saturating_sub(TICK_ALLOWANCE * step.min(100) as u32);
            self.now.world.tick += step;
            self.now.world.timers.pass(step);
            ticks -= step;
            if self.is_real_time() {
                self.fault = self.transact(|game, world, _| game.update(world)).err();
                changed = true;
            }
        }
        let countdown = |played: &Match| played.question()?.countdown(&played.settings, played.now.world.tick);
        let before = countdown(self);
        if self.fault.is_none() {
            self.now.world.tick = self.now.world.tick.saturating_add(ticks).min(LATEST_TICK - 1);
        }
        let has_counted = countdown(self) != before || minutes_left(self) != minutes_before;
        if countdown(self).is_some_and(|countdown| countdown.seconds_left == 0)
            && let Some(question) = &mut self.now.world.question
        {
            question.run_out_of_time(self.now.world.tick, &self.settings);
            question.note_the_response(self.now.world.local_input.now, &self.now.world.turns, &self.settings);
            self.cues.push(Cue::mark(question.is_correct(&self.settings) == Some(true)));
            changed = true;
        }
        let is_due =
            !self.is_real_time() || !self.is_running() || self.now.world.tick >= self.noted_tick + TICKS_A_SECOND / 2;
        if changed && is_due {
            self.note(Cause::Time);
        }
        changed || has_counted
    }
}
