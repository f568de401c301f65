//! The screen of a match: the game's view, and the host's cards over it.

mod reloading;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::keyboard::Keyboard;
use super::{Action, end_card, question_card};
use crate::engine::{Input, Match, Moment, Move, Start, Timeline, ticks};
use crate::library::{Kit, LessonWriter, Lineup, Location, Recorder, SavedTerms};
use crate::problem::Problem;
use crate::render::TOO_HEAVY;
use crate::scene::{Canvas, Pictures, Scene};

const MOST_LOGGED: usize = 500;
const LONGEST_CATCH_UP: Duration = Duration::from_millis(250);

pub struct Play {
    pub played: Match,
    pub lineup: Lineup,
    pub timeline: Timeline,
    /// The step of it that the inspector is showing. Time then stands still.
    pub visited: Option<usize>,
    /// What the game has printed.
    pub log: VecDeque<String>,
    /// How long its last view took, and its last moves or updates.
    pub costs: [Duration; 2],
    folder: Location,
    /// Those of cards deleted during the match too.
    pictures: Arc<Pictures>,
    /// The files hold something that only a new match can take in.
    outdated: bool,
    /// Stays on screen while the view fails.
    last_view: Option<Scene<Move>>,
    view_failure: Option<Problem>,
    is_too_heavy: bool,
    is_revisiting: bool,
    recorder: Option<Recorder>,
    class: Option<LessonWriter>,
    is_given_up: bool,
}

impl Play {
    fn of(played: Match, kit: &Kit, lineup: Lineup) -> Play {
        let (folder, pictures) = (kit.folder.clone(), kit.pictures.clone());
        Play {
            played,
            lineup,
            timeline: Timeline::default(),
            visited: None,
            log: VecDeque::new(),
            costs: Default::default(),
            folder,
            pictures,
            outdated: false,
            last_view: None,
            view_failure: None,
            is_too_heavy: false,
            is_revisiting: false,
            recorder: None,
            class: None,
            is_given_up: false,
        }
    }

    pub fn start(kit: &Kit, lineup: Lineup, start: Start, is_saved: bool) -> Result<Play, Problem> {
        let mut play = Play::of(kit.start(lineup.terms(kit), start)?, kit, lineup);
        if is_saved {
            play.record_with(Recorder::begin(kit, play.played.began().clone()), kit);
        }
        Ok(play)
    }

    pub fn record_with(&mut self, recorder: Recorder, kit: &Kit) {
        self.recorder.insert(recorder).terms(SavedTerms::new(kit, &self.lineup, self.played.terms()));
        self.class = self.lineup.class.as_deref().map(|class| LessonWriter::new(class, kit));
    }

    /// Hands what has happened to the save. Returns why that has been failing, if it has.
    pub fn save(&mut self) -> Option<Problem> {
        for entry in self.played.take_journal() {
            self.recorder.iter_mut().for_each(|recorder| recorder.record(&entry, self.played.is_real_time()));
            self.timeline.add(entry);
        }
        self.take_log();
        self.visited.take_if(|step| self.timeline.steps().get(*step).is_none_or(|step| step.moment().is_none()));
        let recorder = self.recorder.as_mut()?;
        recorder.has_ended = self.is_given_up || self.played.outcome().is_some();
        let in_the_record = self.class.as_mut().and_then(|writer| writer.follow(&self.played));
        recorder.failure().cloned().or(in_the_record)
    }

    /// Waits until the class's record has every answer.
    pub fn finish_the_lesson(&mut self) {
        self.class.iter_mut().for_each(LessonWriter::finish);
    }

    fn take_log(&mut self) {
        self.log.extend(self.played.game().take_log());
        self.log.drain(..self.log.len().saturating_sub(MOST_LOGGED));
    }

    /// The moment on screen.
    pub fn shown(&self) -> &Moment {
        self.visited.and_then(|step| self.timeline.steps().get(step)?.moment()).unwrap_or(self.played.now())
    }

    pub fn feed(&mut self, input: Input) -> Option<Problem> {
        self.is_revisiting |= input == Input::Revisit;
        let began = Instant::now();
        let failure = self.played.feed(input).err();
        self.costs[1] = began.elapsed();
        failure
    }

    pub fn give_up(&mut self) {
        self.is_given_up = true;
    }

    /// Whether leaving would lose it.
    pub fn is_unsaved(&self) -> bool {
        self.played.outcome().is_none() && self.recorder.as_ref().is_some_and(Recorder::is_failing)
    }

    pub fn fault(&self) -> Option<&Problem> {
        self.played.fault().or(self.view_failure.as_ref())
    }

    pub fn is_outdated(&self) -> bool {
        self.outdated
    }

    fn is_held(&self) -> bool {
        self.view_failure.is_some() || self.visited.is_some()
    }

    /// Returns whether anything changed. In a window, a game that cannot keep up runs slowly rather than freeze it.
    pub fn advance(&mut self, ticks: u64, is_live: bool) -> bool {
        let (began, stride, mut has_changed) = (Instant::now(), if is_live { 1 } else { ticks.max(1) }, false);
        for _ in (0..ticks / stride).take_while(|_| began.elapsed() < LONGEST_CATCH_UP || !is_live) {
            has_changed |= !self.is_held() && self.played.advance(stride);
        }
        self.costs[1] = if has_changed { began.elapsed() } else { self.costs[1] };
        has_changed
    }

    /// Until a reload or an undo.
    pub fn drop_the_view(&mut self) -> Problem {
        let problem = self.played.game().blame(TOO_HEAVY.into());
        self.played.halt(problem.clone());
        (self.last_view, self.is_too_heavy) = (None, true);
        problem
    }

    /// How long ago the match was due to start again by itself.
    pub fn ticks_past_restart(&self) -> Option<u64> {
        // Not once the teacher has asked for the quick round.
        let outcome = self.played.outcome().filter(|_| !self.is_revisiting)?;
        self.played.world().tick.checked_sub(outcome.tick + ticks(outcome.restart_after?))
    }

    pub fn draw_game(&mut self, canvas: &mut Canvas<Action>) {
        canvas.look.pictures = self.pictures.clone();
        self.is_too_heavy &= self.played.fault().is_some();
        if self.is_too_heavy {
            return;
        }
        let (began, earlier) = (Instant::now(), self.visited.map(|_| self.shown().clone()));
        let view = match &earlier {
            Some(earlier) => self.played.view_of(earlier, canvas.blank()),
            None => self.played.view(canvas.blank()),
        };
        self.costs[0] = began.elapsed();
        self.take_log();
        match view {
            Ok(scene) => (self.last_view, self.view_failure) = (Some(scene), None),
            Err(problem) => self.view_failure = Some(problem),
        }
        if let Some(mut view) = self.last_view.clone() {
            if self.is_held() {
                view.animated = false;
                view.controls.clear();
            }
            canvas.embed(view, Action::Game);
        }
    }

    pub fn draw_cards(&self, canvas: &mut Canvas<Action>, keyboard: Option<Keyboard>) {
        if let Some(question) = &self.shown().world.question {
            question_card::draw(canvas, question, &self.shown().world, self.played.terms(), keyboard);
        } else if let Some(outcome) = self.played.outcome().filter(|_| self.visited.is_none()) {
            end_card::draw(canvas, outcome, &self.played);
        }
    }
}

impl Drop for Play {
    fn drop(&mut self) {
        self.played.note_time();
        self.save();
    }
}
