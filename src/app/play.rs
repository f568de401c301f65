//! The screen of a match: the game's view, the host's cards over it, and reloading under it.

use std::sync::Arc;

use super::{Action, Lineup, bar, end_card, pause_menu, question_card};
use crate::board::{Board, is_quiz_option};
use crate::engine::{Match, Move, Start, Terms, ticks};
use crate::library::{Kit, Location};
use crate::problem::Problem;
use crate::scene::{Canvas, Pictures, Scene};
use crate::words::renumber;

/// A timer due within this many ticks keeps frames coming, so that it fires on time.
const SOON: u64 = 6;

#[derive(Clone, Debug, PartialEq)]
pub enum Menu {
    Paused,
    /// Before an action that gives up the match.
    Confirm(Box<Action>),
}

pub struct Play {
    pub played: Match,
    pub lineup: Lineup,
    pub menu: Option<Menu>,
    folder: Location,
    /// Those of cards deleted during the match too.
    pictures: Arc<Pictures>,
    /// The files hold something that only a new match can take in.
    outdated: bool,
    /// Stays on screen while the view fails.
    last_view: Option<Scene<Move>>,
    view_failure: Option<Problem>,
}

impl Play {
    pub fn start(kit: &Kit, lineup: Lineup, start: Start) -> Result<Play, Problem> {
        let played = kit.start(lineup.terms(kit), start)?;
        let (folder, pictures) = (kit.folder.clone(), kit.pictures.clone());
        Ok(Play { played, lineup, menu: None, folder, pictures, outdated: false, last_view: None, view_failure: None })
    }

    pub fn fault(&self) -> Option<&Problem> {
        self.played.fault().or(self.view_failure.as_ref())
    }

    pub fn is_outdated(&self) -> bool {
        self.outdated
    }

    fn is_held(&self) -> bool {
        self.menu.is_some() || self.view_failure.is_some()
    }

    pub fn is_busy(&self) -> bool {
        let is_due = self.played.world().timers.ticks_to_next().is_some_and(|ticks| ticks <= SOON);
        !self.is_held() && self.played.is_running() && (is_due || self.played.is_real_time())
    }

    /// Returns whether anything changed.
    pub fn advance(&mut self, ticks: u64) -> bool {
        !self.is_held() && self.played.advance(ticks)
    }

    /// How long ago the match was due to start again by itself.
    pub fn ticks_past_restart(&self) -> Option<u64> {
        let outcome = self.played.outcome()?;
        self.played.world().tick.checked_sub(outcome.tick + ticks(outcome.restart_after?))
    }

    /// Takes in what it can of the new kit without moving a pawn. Returns why it could not.
    pub fn reload(&mut self, kit: &Kit, mut trial: Canvas<Move>) -> Vec<Problem> {
        self.outdated = kit.folder != self.folder;
        if self.outdated {
            return Vec::new();
        }
        let (old, wanted) = (self.played.terms().clone(), self.lineup.terms(kit));
        let mut options = old.options.clone();
        // The game's options are fixed for a match, but one that it has only just declared needs its default.
        let is_new = |name: &str| {
            !old.options.contains_key(name)
                && kit.manifest.options.iter().any(|new| new.name == name && new.default.is_some())
        };
        options.extend(wanted.options.clone().into_iter().filter(|(name, _)| is_quiz_option(name) || is_new(name)));
        self.outdated = options != wanted.options;

        let mut board = Board::clone(&kit.board);
        board.cards = renumber(&old.board.cards, &kit.board.cards);
        let errors: Vec<Problem> = kit
            .check(&Terms { options: options.clone(), ..wanted.clone() })
            .into_iter()
            .filter(Problem::is_error)
            .collect();
        match (errors.is_empty(), self.outdated) {
            (true, _) => {}
            (false, false) => return errors,
            // The new lists suit only the new options, but a corrected card need not wait for them.
            (false, true) => board.lists.extend(old.board.lists.clone()),
        }
        let terms = Terms { board: Arc::new(board), options, players: wanted.players };
        let pictures: Arc<Pictures> = Arc::new(
            self.pictures.iter().chain(&*kit.pictures).map(|(name, picture)| (name.clone(), picture.clone())).collect(),
        );
        trial.look.pictures = pictures.clone();
        match kit.script(&terms).and_then(|script| self.played.reload(script, terms, trial)) {
            Ok(()) => self.pictures = pictures,
            Err(problem) => {
                self.outdated = true;
                return vec![problem];
            }
        }
        Vec::new()
    }

    pub fn draw(&mut self, canvas: &mut Canvas<Action>) {
        canvas.look.pictures = self.pictures.clone();
        match self.played.view(canvas.blank()) {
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
        if let Some(menu) = &self.menu {
            return pause_menu::draw(canvas, menu);
        }
        if let Some(question) = self.played.question() {
            question_card::draw(canvas, question, self.played.terms());
        } else if let Some(outcome) = self.played.outcome() {
            end_card::draw(canvas, outcome, &self.played);
        }
        bar::draw(canvas, &self.played);
    }
}
