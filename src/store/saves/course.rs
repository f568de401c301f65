//! A planned lesson under way: its steps, its bell and its running score. Each class has one at most, in a file of its own.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::format::SavedPath;
use crate::board::Step;
use crate::content::{Lineup, LoadedGame};
use crate::engine::{Match, Outcome};
use crate::i18n::phrase;
use crate::platform::{Location, Platform};
use crate::problem::Problem;
use crate::words::add_missing;

const FORMAT: i64 = 1;
const MINUTE: i64 = 60_000;
/// A step may run over its share by a quarter before it is stopped.
const LEEWAY: f64 = 1.25;
/// With less time than this left, no step begins.
const SHORTEST_STEP: i64 = 3 * MINUTE / 2;
/// A question that is open at the bell has this long to close.
const GRACE: i64 = MINUTE * 2 / 3;
/// After a longer break than this, it is another lesson, with the time that was left.
const LONGEST_BREAK: i64 = 20 * MINUTE;
const LEAST_AFTER_A_BREAK: i64 = 5 * MINUTE;

/// Times are in milliseconds after 1970.
#[derive(Clone, Serialize, Deserialize)]
pub struct Course {
    format: i64,
    board: SavedPath,
    pub title: String,
    pub lineup: Lineup,
    pub steps: Vec<Step>,
    /// The step at this place is being played. Past the last, the lesson is over.
    pub place: usize,
    /// That step's match began after this, once it has begun.
    pub step_began: Option<i64>,
    step_ends: i64,
    bell: i64,
    /// The lesson was last known to be under way at this time.
    noted: i64,
    pub points: Vec<usize>,
    pub missed: Vec<String>,
    /// This opens the room again after a crash.
    pub room: Value,
}

impl Course {
    pub fn begin(game: &LoadedGame, lineup: &Lineup, steps: Vec<Step>, platform: &Platform) -> Option<Course> {
        let now = platform.clock.now().timestamp_millis();
        let bell = now + MINUTE * steps.iter().map(|step| i64::from(step.minutes)).sum::<i64>();
        Some(Course {
            format: FORMAT,
            board: SavedPath::of(game.board_file.as_ref()?, platform),
            title: game.board.title.clone(),
            points: vec![0; lineup.players.len()],
            lineup: lineup.clone(),
            steps,
            place: 0,
            step_began: None,
            step_ends: bell,
            bell,
            noted: now,
            missed: Vec::new(),
            room: Value::Null,
        })
    }

    pub fn board(&self, platform: &Platform) -> Location {
        self.board.location(platform)
    }

    pub fn noted(&self) -> i64 {
        self.noted
    }

    pub fn step(&self) -> Option<&Step> {
        self.steps.get(self.place)
    }

    pub fn minutes_left(&self, now: i64) -> i64 {
        (self.bell.saturating_sub(now).max(0) + MINUTE - 1) / MINUTE
    }

    /// The steps that remain share the time that remains, as the plan shares it.
    pub fn minutes_for_the_step(&self, now: i64) -> f64 {
        let weight: u32 = self.steps.iter().skip(self.place).map(|step| step.minutes).sum();
        let own = self.step().map_or(0, |step| step.minutes);
        self.bell.saturating_sub(now).max(0) as f64 / MINUTE as f64 * f64::from(own) / f64::from(weight.max(1))
    }

    pub fn begin_the_step(&mut self, now: i64) {
        self.step_began = Some(now);
        self.step_ends = self.bell.min(now + (self.minutes_for_the_step(now) * LEEWAY * MINUTE as f64) as i64);
    }

    pub fn must_stop(&self, played: &Match, now: i64) -> bool {
        let grace = if played.question().is_some() { GRACE } else { 0 };
        played.outcome().is_none() && now >= self.step_ends.saturating_add(grace)
    }

    /// Each team gets a point, and one more for each that it has beaten. A step with no scores gives none.
    pub fn points_after(&self, outcome: &Outcome) -> Vec<usize> {
        let merit = |seat: usize| (outcome.winners.contains(&seat), outcome.scores.get(seat).copied().unwrap_or(0.0));
        let seats = 0..self.points.len();
        let is_scored = !outcome.scores.is_empty() || !outcome.winners.is_empty();
        let won = |seat: usize| usize::from(is_scored) + seats.clone().filter(|it| merit(*it) < merit(seat)).count();
        seats.clone().map(|seat| self.points[seat].saturating_add(won(seat))).collect()
    }

    /// Returns the place of the step that follows one that was played. The last is played again while there is time.
    pub fn next_place(&self, now: i64) -> usize {
        let is_a_game = self.step().is_some_and(|step| !step.is_the_hosts());
        match self.place + 1 {
            _ if self.bell.saturating_sub(now) < SHORTEST_STEP => self.steps.len(),
            next if next == self.steps.len() && is_a_game => self.place,
            next => next,
        }
    }

    pub fn count(&mut self, played: &Match) {
        if let Some(outcome) = played.outcome() {
            self.points = self.points_after(outcome);
        }
        let cards = &played.settings().board.cards;
        add_missing(
            &mut self.missed,
            played.world().to_revisit(cards).into_iter().filter_map(|card| cards[card].french()),
        );
    }

    pub fn go_to(&mut self, place: usize) {
        self.place = place;
        self.step_began = None;
    }

    /// After a crash the bell stays where it was. On another day, the lesson has the time that it had left.
    pub fn resumed(mut self, now: i64) -> Course {
        let pause = now.saturating_sub(self.noted);
        if !(0..LONGEST_BREAK).contains(&pause) || now >= self.bell {
            let extra = (LEAST_AFTER_A_BREAK - (self.bell - self.noted)).max(0);
            self.bell += pause + extra;
            self.step_ends += pause + extra;
        }
        self
    }

    fn file_of(class: Option<&str>, platform: &Platform) -> Location {
        let name = class.map_or("lesson.json".into(), |class| format!("lesson-{class}.json"));
        platform.records.join("saves").join("lessons").join(&name)
    }

    pub fn is_due_to_be_kept(&self, now: i64) -> bool {
        self.minutes_left(now) != self.minutes_left(self.noted)
    }

    /// A lesson that is over leaves no file. A class keeps its pupils' names itself.
    pub fn keep(&mut self, platform: &Platform) -> Result<(), Problem> {
        self.noted = platform.clock.now().timestamp_millis();
        let file = Course::file_of(self.lineup.class.as_deref(), platform);
        if self.step().is_none() {
            _ = file.remove();
            return Ok(());
        }
        let mut kept = self.clone();
        for member in kept.lineup.players.iter_mut().flat_map(|player| &mut player.members) {
            member.called = if self.lineup.class.is_some() { String::new() } else { member.called.clone() };
        }
        file.put(&serde_json::to_vec(&kept).unwrap_or_default())
    }

    pub fn forget(class: Option<&str>, platform: &Platform) {
        _ = Course::file_of(class, platform).remove();
    }

    pub fn paused(class: Option<&str>, platform: &Platform) -> Option<Result<Course, Problem>> {
        let file = Some(Course::file_of(class, platform)).filter(Location::is_file)?;
        let read = |bytes: Vec<u8>| {
            let whole: Value = serde_json::from_slice(&bytes).map_err(|_| phrase!("save-damaged"))?;
            if whole["format"].as_i64() > Some(FORMAT) {
                return Err(phrase!("save-from-the-future"));
            }
            Course::deserialize(whole).ok().filter(Course::is_sound).ok_or_else(|| phrase!("save-damaged"))
        };
        Some(file.read(1).and_then(read).map_err(|message| file.problem(message)))
    }

    fn is_sound(&self) -> bool {
        let is_a_time = |time: &i64| (0..1 << 46).contains(time);
        self.points.len() == self.lineup.players.len()
            && (1..=crate::board::MOST_SEATS).contains(&self.points.len())
            && self.steps.iter().all(|step| step.minutes <= Step::MOST_MINUTES)
            && [self.step_ends, self.bell, self.noted].iter().all(is_a_time)
            && self.step().is_some()
    }
}
