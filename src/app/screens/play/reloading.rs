//! A match under files that have changed: while it runs, or since it was saved.

use std::sync::Arc;

use super::running::RunningMatch;
use crate::app::context::Context;
use crate::board::{Board, Values};
use crate::content::{Kit, Lineup};
use crate::engine::{Entry, Match, Start, Terms};
use crate::i18n::phrase;
use crate::problem::{Kind, Problem};
use crate::store::{Class, Saved};
use crate::words::{Card, renumber};

/// A kit as a match under way can take it: with that match's own options, and its cards under their old numbers.
struct Carried {
    terms: Terms,
    is_outdated: bool,
    errors: Vec<Problem>,
}

impl Carried {
    fn over(kit: &Kit, lineup: &Lineup, old_options: &Values, old_cards: &[Card]) -> Carried {
        let wanted = lineup.terms(kit);
        let mut options = old_options.clone();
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
        let mut terms = Terms::new(wanted.board, options, wanted.players);
        let errors = kit.check(&terms).into_iter().filter(Problem::is_error).collect();
        Arc::<Board>::make_mut(&mut terms.board).cards = renumber(old_cards, &terms.board.cards);
        Carried { terms, is_outdated, errors }
    }
}

impl RunningMatch {
    /// A saved match under the files as they now are. It is not being saved yet.
    pub fn restore(kit: &Kit, saved: &Saved, context: &Context) -> Result<RunningMatch, Problem> {
        let mut lineup = saved.terms.lineup.clone();
        // The class may have been deleted since.
        if let Some(class) = lineup.class.take().and_then(|id| Class::find(&id, &context.platform)) {
            lineup.join(&class);
        }
        let Carried { mut terms, errors, .. } = Carried::over(kit, &lineup, &saved.terms.options, &saved.terms.cards);
        errors.into_iter().next().map_or(Ok(()), Err)?;
        kit.mend_pictures(&mut Arc::make_mut(&mut terms.board).cards);
        let start = Start { speed: context.preferences.settings.speed, ..saved.header.start.clone() };
        let mut played = Match::resume(kit.script(&terms)?, terms, start, saved.now.clone(), saved.earlier.clone())?;
        let has_changed = saved.terms.fingerprints() != kit.fingerprints();
        if has_changed && played.game().can_mend() {
            played.reload(kit.script(played.terms())?, played.terms().clone(), context.blank(kit))?;
        }
        played.view(context.blank(kit))?;
        let mut running = RunningMatch::of(played, kit, lineup);
        for (tick, cause) in saved.causes.iter().cloned() {
            running.timeline.add(Entry { tick, cause, moment: None, timer_moves: Vec::new() });
        }
        running.timeline.add_moments(&saved.earlier);
        Ok(running)
    }

    /// Takes in what it can of the new kit without moving a pawn. Returns why it could not.
    pub fn reload(&mut self, kit: &Kit, context: &Context) -> Vec<Problem> {
        self.is_outdated = kit.folder != self.folder;
        if self.is_outdated {
            return Vec::new();
        }
        let old = self.played.terms();
        let Carried { mut terms, is_outdated, errors } =
            Carried::over(kit, &self.lineup, &old.options, &old.board.cards);
        self.is_outdated = is_outdated;
        match (errors.is_empty(), is_outdated) {
            (true, _) => {}
            (false, false) => return errors,
            // The new lists suit only the new options, but a corrected card need not wait for them.
            (false, true) => Arc::make_mut(&mut terms.board).lists.extend(old.board.lists.clone()),
        }
        let mut pictures = self.pictures.clone();
        Arc::make_mut(&mut pictures).extend((*kit.pictures).clone());
        let mut trial = context.blank(kit);
        trial.look.pictures = pictures.clone();
        if let Err(problem) = kit.script(&terms).and_then(|script| self.played.reload(script, terms, trial)) {
            self.is_outdated = true;
            let lacks_a_field = problem.kind == Kind::NilValue;
            return vec![if lacks_a_field { problem.followed_by(phrase!("play-setup-changed")) } else { problem }];
        }
        self.pictures = pictures;
        if let Some(recorder) = self.recorder.take() {
            self.record_with(recorder, kit, &context.platform);
        }
        Vec::new()
    }
}
