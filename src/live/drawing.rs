//! The game's own view of a live match: of its present, or of an earlier moment that the inspector visits.

use std::time::{Duration, Instant};

use super::{Event, LiveMatch};
use crate::engine::{Held, Moment, Move};
use crate::problem::Problem;
use crate::render::TOO_HEAVY;
use crate::scene::{Canvas, Point, Scene};

#[derive(Default)]
pub(super) struct Drawing {
    /// The last view stays on screen while the game's `view` fails.
    last: Option<Scene<Move>>,
    /// That view shows this version of the match.
    version: Option<u64>,
    cost: Duration,
    failure: Option<Problem>,
    is_too_heavy: bool,
    /// The inspector is showing this step of the timeline.
    visited: Option<(usize, Moment)>,
}

impl LiveMatch {
    /// Draws the game. The canvas is also given the match's own pictures.
    pub fn view<A>(&mut self, canvas: &mut Canvas<A>) -> Option<Scene<Move>> {
        canvas.look.pictures = self.pictures.clone();
        self.drawing.is_too_heavy &= self.played.fault().is_some();
        if self.drawing.is_too_heavy {
            return None;
        }
        let began = Instant::now();
        let drawn = match &self.drawing.visited {
            Some((_, earlier)) => self.played.view_of(earlier, canvas.blank()),
            None => self.played.view(canvas.blank()),
        };
        self.drawing.cost = began.elapsed();
        self.take_log();
        self.drawing.failure = drawn.as_ref().err().cloned();
        self.drawing.last = drawn.ok().or(self.drawing.last.take());
        self.drawing.version = (!self.stands_still()).then(|| self.played.version());
        let view = self.drawing.last.clone()?;
        Some(if self.stands_still() { Scene { animated: false, controls: Vec::new(), ..view } } else { view })
    }

    pub fn view_cost(&self) -> Duration {
        self.drawing.cost
    }

    pub fn fault(&self) -> Option<&Problem> {
        self.played.fault().or(self.drawing.failure.as_ref()).or(self.link.failure.as_ref())
    }

    pub(super) fn stands_still(&self) -> bool {
        self.drawing.failure.is_some() || self.drawing.visited.is_some()
    }

    /// Returns the last view, unless the match has changed since it was drawn.
    pub(super) fn fresh_view(&self) -> Option<&Scene<Move>> {
        if self.drawing.version == Some(self.played.version()) { self.drawing.last.as_ref() } else { None }
    }

    /// A view that takes too long to paint is not drawn again until a reload or an undo.
    pub fn drop_the_view(&mut self) {
        let problem = self.played.game().blame(TOO_HEAVY.into());
        self.played.halt(problem);
        self.drawing.last = None;
        self.drawing.is_too_heavy = true;
    }

    /// Picks up the piece with this id, or carries it on.
    pub fn carry(&mut self, id: String, at: Point) {
        let in_hand = self.played.world().local_input.held.as_ref().filter(|held| held.id == id).map(|held| &held.from);
        let on_screen = || Some(&self.drawing.last.as_ref()?.controls.iter().find(|piece| piece.id == id)?.action.arg);
        let from = in_hand.or_else(on_screen).cloned();
        self.played.hold(from.map(|from| Held { id, from, at }));
    }

    /// Returns the moment that is on screen.
    pub fn shown(&self) -> &Moment {
        self.drawing.visited.as_ref().map_or(self.played.now(), |(_, moment)| moment)
    }

    pub fn visited_step(&self) -> Option<usize> {
        self.drawing.visited.as_ref().map(|(step, _)| *step)
    }

    pub(super) fn moment_at(&self, step: usize) -> Option<&Moment> {
        self.timeline.steps().get(step)?.moment()
    }

    /// Shows this step of the timeline, or else the present.
    pub fn visit(&mut self, step: Option<usize>) {
        self.drawing.visited = step.and_then(|step| Some((step, self.moment_at(step)?.clone())));
        if let Some((_, moment)) = &mut self.drawing.visited {
            moment.world.prepare_the_question(self.played.settings());
        }
    }

    pub fn play_on_from_the_visited_step(&mut self) {
        if let Some((step, earlier)) = self.drawing.visited.take() {
            let failure = self.played.rewind(earlier, self.timeline.done_since(step)).err();
            self.events.push(Event::Failure(failure));
        }
    }
}
