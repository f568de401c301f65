//! Starting a match, with what its class's record says to ask first.

use super::LiveMatch;
use crate::content::{Lineup, LoadedGame};
use crate::engine::Start;
use crate::platform::Platform;
use crate::problem::Problem;
use crate::store::{Class, Recorder};

impl LiveMatch {
    /// `start` may be an earlier match's. What cannot be read of the class's record is added to `unread`.
    pub fn start(
        game: &LoadedGame,
        lineup: Lineup,
        mut start: Start,
        platform: &Platform,
        unread: &mut Vec<Problem>,
    ) -> Result<LiveMatch, Problem> {
        let now = platform.clock.now();
        let settings = lineup.settings(game);
        start.began = now.timestamp_millis().max(start.began + 1);
        start.forget_the_class();
        if let Some(class) = lineup.class.as_ref().and_then(|id| Class::find(id, platform)) {
            let history = class.history(platform);
            history.prepare(&mut start, &settings, game.code.mentions("ask_each"));
            unread.extend(history.problems);
        }
        let mut live = LiveMatch::new(game.start(settings, start)?, game, lineup, platform);
        live.record_with(Recorder::begin(game, live.played.began().clone(), platform));
        Ok(live)
    }

    /// Waits until the class's record has every answer, which the next match will read.
    pub fn finish_the_lesson(&self) {
        if let Some(lesson) = &self.lesson {
            lesson.finish();
        }
    }
}
