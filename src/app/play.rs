//! The screen of a match: the game's view, the host's cards over it, and reloading under it.

use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::keyboard::Keyboard;
use super::{Action, end_card, question_card};
use crate::board::{Board, Values};
use crate::engine::{Answer, Entry, Input, Match, Moment, Move, Speed, Start, Terms, Timeline, ticks};
use crate::export::TOO_HEAVY;
use crate::lang::phrase;
use crate::library::{Class, Kit, Lesson, LessonWriter, Lineup, Location, Recorder, Saved, SavedTerms};
use crate::problem::Problem;
use crate::scene::{Canvas, Pictures, Scene};
use crate::words::{Card, renumber};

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
    /// With the answers that it was last sent.
    class: Option<(LessonWriter, Kit, Rc<Vec<Answer>>)>,
    is_given_up: bool,
}

/// A kit as a match under way can take it: with that match's own options, and its cards under their old numbers.
struct Carried {
    terms: Terms,
    is_outdated: bool,
    errors: Vec<Problem>,
}

impl Carried {
    fn over(kit: &Kit, lineup: &Lineup, old_options: &Values, old_cards: &[Card]) -> Carried {
        let (wanted, mut options) = (lineup.terms(kit), old_options.clone());
        // The game's options are fixed for a match, but one that it has only just declared needs its default.
        let is_new = |name: &str| {
            !old_options.contains_key(name)
                && kit.manifest.options.iter().any(|new| new.name == name && new.default.is_some())
        };
        options.retain(|name, _| !kit.board.is_the_hosts(name));
        options.extend(
            wanted.options.clone().into_iter().filter(|(name, _)| kit.board.is_the_hosts(name) || is_new(name)),
        );
        let is_outdated = options != wanted.options;
        let mut terms = Terms { options, ..wanted };
        let errors = kit.check(&terms).into_iter().filter(Problem::is_error).collect();
        Arc::<Board>::make_mut(&mut terms.board).cards = renumber(old_cards, &terms.board.cards);
        Carried { terms, is_outdated, errors }
    }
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

    /// A saved match under the files as they now are. It is not being saved yet.
    pub fn restore(kit: &Kit, saved: &Saved, speed: Speed, trial: Canvas<Move>) -> Result<Play, Problem> {
        let (SavedTerms { options, cards, .. }, mut lineup) = (&saved.terms, saved.terms.lineup.clone());
        // The class may have been deleted since.
        let class = lineup.class.take().and_then(|id| Class::find(&id));
        if let Some(Class { id, teams, .. }) = class {
            lineup.players.iter_mut().zip(teams).for_each(|(player, members)| player.members = members);
            lineup.class = Some(id);
        }
        let lineup = &lineup;
        let Carried { mut terms, errors, .. } = Carried::over(kit, lineup, options, cards);
        errors.into_iter().next().map_or(Ok(()), Err)?;
        kit.mend_pictures(&mut Arc::make_mut(&mut terms.board).cards);
        let start = Start { speed, ..saved.header.start.clone() };
        let mut played = Match::resume(kit.script(&terms)?, terms, start, saved.now.clone(), saved.earlier.clone())?;
        played.view(trial)?;
        let mut play = Play::of(played, kit, lineup.clone());
        for (tick, cause) in saved.causes.iter().cloned() {
            play.timeline.add(Entry { tick, cause, moment: None, rung: Vec::new() });
        }
        play.timeline.add_moments(&saved.earlier);
        Ok(play)
    }

    pub fn record_with(&mut self, recorder: Recorder, kit: &Kit) {
        self.recorder.insert(recorder).terms(SavedTerms::new(kit, &self.lineup, self.played.terms()));
        let writer = self
            .class
            .take()
            .map(|(writer, ..)| writer)
            .or_else(|| self.lineup.class.as_deref().map(LessonWriter::start));
        self.class = writer.map(|writer| (writer, kit.clone(), Rc::default()));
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
        if let Some((writer, kit, sent)) = &mut self.class
            && !Rc::ptr_eq(sent, &self.played.world().answers)
        {
            let is_new = *sent != self.played.world().answers;
            *sent = self.played.world().answers.clone();
            is_new.then(|| writer.send(Lesson::of(&self.played, kit)));
        }
        recorder.failure().cloned().or_else(|| self.class.as_ref()?.0.failure())
    }

    /// Waits until the class's record has every answer.
    pub fn finish_the_lesson(&mut self) {
        let restarted = |(writer, kit, sent)| {
            drop(writer);
            Some((LessonWriter::start(self.lineup.class.as_ref()?), kit, sent))
        };
        self.class = self.class.take().and_then(restarted);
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

    /// Takes in what it can of the new kit without moving a pawn. Returns why it could not.
    pub fn reload(&mut self, kit: &Kit, mut trial: Canvas<Move>) -> Vec<Problem> {
        self.outdated = kit.folder != self.folder;
        if self.outdated {
            return Vec::new();
        }
        let old = self.played.terms();
        let Carried { mut terms, is_outdated, errors } =
            Carried::over(kit, &self.lineup, &old.options, &old.board.cards);
        self.outdated = is_outdated;
        match (errors.is_empty(), is_outdated) {
            (true, _) => {}
            (false, false) => return errors,
            // The new lists suit only the new options, but a corrected card need not wait for them.
            (false, true) => Arc::make_mut(&mut terms.board).lists.extend(old.board.lists.clone()),
        }
        let pictures: Arc<Pictures> = Arc::new(
            self.pictures.iter().chain(&*kit.pictures).map(|(name, picture)| (name.clone(), picture.clone())).collect(),
        );
        trial.look.pictures = pictures.clone();
        match kit.script(&terms).and_then(|script| self.played.reload(script, terms, trial)) {
            Ok(()) => {
                self.pictures = pictures;
                self.recorder.take().into_iter().for_each(|recorder| self.record_with(recorder, kit));
            }
            Err(problem) => {
                self.outdated = true;
                let is_a_missing_field = problem.message.en.contains("nil");
                return vec![if is_a_missing_field {
                    problem.followed_by(phrase!(
                        "Si « setup » vient de changer, recommencez la partie.",
                        "If `setup` has just changed, restart the match."
                    ))
                } else {
                    problem
                }];
            }
        }
        Vec::new()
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
