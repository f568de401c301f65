//! A match under files that have changed: while it runs, or since it was saved.

use std::sync::Arc;

use super::Play;
use crate::board::{Board, Values};
use crate::engine::{Entry, Match, Move, Speed, Start, Terms};
use crate::i18n::phrase;
use crate::library::{Class, Kit, Lineup, Saved, SavedTerms};
use crate::problem::Problem;
use crate::scene::{Canvas, Pictures};
use crate::words::{Card, renumber};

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
    /// A saved match under the files as they now are. It is not being saved yet.
    pub fn restore(kit: &Kit, saved: &Saved, speed: Speed, trial: Canvas<Move>) -> Result<Play, Problem> {
        let (SavedTerms { options, cards, .. }, mut lineup) = (&saved.terms, saved.terms.lineup.clone());
        // The class may have been deleted since.
        lineup.class.take().and_then(|id| Class::find(&id)).iter().for_each(|class| lineup.join(class));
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
                let is_a_missing_field = problem.kind == crate::problem::Kind::NilValue;
                return vec![if is_a_missing_field {
                    problem.followed_by(phrase!("play-setup-changed"))
                } else {
                    problem
                }];
            }
        }
        Vec::new()
    }
}
