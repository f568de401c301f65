//! The bot that a pupil plays against at home. It takes its time, so that its turn can be followed.

use super::{Event, LiveMatch};
use crate::engine::{Bots, Input, Manner, ticks};

/// The rival gets this share of its questions right, so that a pupil who knows the words wins.
const ACCURACY: f64 = 0.6;
const LONGEST_PAUSE: f64 = 0.9;

impl LiveMatch {
    pub(super) fn let_the_rival_play(&mut self) {
        let now = self.played.world().tick;
        if !self.played.is_the_rivals_turn() {
            self.rivals_next_tick = None;
            return;
        } else if *self.rivals_next_tick.get_or_insert(now + ticks(LONGEST_PAUSE)) > now {
            return;
        }
        let pace = &self.game.manifest.pace;
        let bots = Bots {
            accuracy: ACCURACY,
            pace,
            look: self.game.plain_look(),
            most_steps: 1,
            manner: Manner::Quick,
            pupils: 0,
        };
        let input = bots.rivals_input(&mut self.played);
        let own_pace = if let Ok(Some(Input::Move(chosen))) = &input { pace.get(&chosen.name).copied() } else { None };
        self.rivals_next_tick = Some(now + ticks(own_pace.unwrap_or(LONGEST_PAUSE).min(LONGEST_PAUSE)));
        match input {
            Ok(Some(input)) => self.feed(input),
            Ok(None) => {}
            Err(problem) => self.events.push(Event::Failure(Some(problem))),
        }
    }
}
