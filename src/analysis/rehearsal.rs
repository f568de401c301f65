//! Has bots play a whole lesson against its clock, to learn when it would end.

use super::stepping::{lineup_for, target_of};
use crate::engine::{Bots, Input, Manner, Start, seconds};
use crate::platform::Platform;
use crate::store::Course;

/// A class takes this long to hear who has won a step, and how the next is played.
const SECONDS_BETWEEN_STEPS: f64 = 30.0;
const MOST_STEPS: usize = 20_000;

pub struct Rehearsal {
    /// The lesson ended this many minutes after its bell, or before it.
    pub minutes_late: f64,
    pub matches: usize,
    /// That many matches were stopped before their own end.
    pub stopped: usize,
}

impl Rehearsal {
    /// The course must have just begun. Nothing of its class's record changes.
    pub fn of(mut course: Course, accuracy: f64, seed: u64, platform: &Platform) -> Rehearsal {
        let mut now = course.noted();
        let bell = now + 60_000 * course.minutes_left(now);
        let (mut matches, mut stopped) = (0, 0);
        while let Some(step) = course.step().cloned() {
            let mut play =
                || {
                    let game = target_of(&step, &course, platform.lang, platform).ok()??.load(platform).game?;
                    let lineup =
                        lineup_for(&step, &course, &game, course.minutes_for_the_step(now), false, platform).ok()?;
                    let seed = seed.wrapping_mul(1000) + matches as u64;
                    let mut played = game.start(lineup.settings(&game), Start { seed, ..Start::default() }).ok()?;
                    course.begin_the_step(now);
                    let (pace, look) = (&game.manifest.pace, game.plain_look());
                    let bots = Bots { accuracy, pace, look, most_steps: MOST_STEPS, manner: Manner::Quick, pupils: 0 };
                    let elapsed = |tick| (1000.0 * seconds(tick)) as i64;
                    bots.play(&mut played, seed, |played| {
                        Ok(!course.must_stop(played, now + elapsed(played.world().tick)))
                    })
                    .ok()?;
                    let was_stopped = played.outcome().is_none();
                    played.feed(Input::Bell).ok()?;
                    Some((elapsed(played.world().tick), was_stopped))
                };
            let Some((length, was_stopped)) = play() else {
                course.go_to(course.place + 1);
                continue;
            };
            matches += 1;
            stopped += usize::from(was_stopped);
            now += length + (1000.0 * SECONDS_BETWEEN_STEPS) as i64;
            course.go_to(course.next_place(now));
        }
        Rehearsal { minutes_late: (now - bell) as f64 / 60_000.0, matches, stopped }
    }
}
