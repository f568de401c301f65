//! A match under files that have changed: while it runs, or since it was saved.

use std::sync::Arc;

use super::{LiveMatch, OpenRoom, RoomCommand, seating};
use crate::board::{Board, RETIRED_OPTION, Values};
use crate::content::{Lineup, LoadedGame};
use crate::engine::{Entry, Match, MatchSettings, Move, Speed, Start};
use crate::i18n::phrase;
use crate::platform::Platform;
use crate::problem::{Kind, Problem};
use crate::scene::{Canvas, Look};
use crate::store::{Class, Recorder, Saved};
use crate::words::{Card, renumber};

/// New files as a match under way can take them: with its own options, and its cards under their old numbers.
struct AdaptedFiles {
    settings: MatchSettings,
    needs_a_new_match: bool,
    errors: Vec<Problem>,
}

impl AdaptedFiles {
    fn of(game: &LoadedGame, lineup: &Lineup, old_options: &Values, old_cards: &[Card]) -> AdaptedFiles {
        let wanted = lineup.settings(game);
        let mut options = old_options.clone();
        // The game's options are fixed for a match, but one that it has only just declared needs its default.
        let is_new = |name: &str| {
            !old_options.contains_key(name)
                && game.manifest.options.iter().any(|new| new.name == name && new.default.is_some())
        };
        let is_retired = |name: &str| name == RETIRED_OPTION && !wanted.options.contains_key(name);
        options.retain(|name, _| !game.board.is_the_hosts(name) && !is_retired(name));
        options.extend(
            wanted.options.clone().into_iter().filter(|(name, _)| game.board.is_the_hosts(name) || is_new(name)),
        );
        let needs_a_new_match = options != wanted.options;
        let mut settings = MatchSettings::new(wanted.board, options, wanted.players);
        let errors = game.check(&settings).into_iter().filter(Problem::is_error).collect();
        Arc::<Board>::make_mut(&mut settings.board).cards = renumber(old_cards, &settings.board.cards);
        AdaptedFiles { settings, needs_a_new_match, errors }
    }
}

impl LiveMatch {
    /// Opens a saved match under the files as they now are, and draws it once on `trial`. It is saved again only once it
    /// is resumed.
    pub fn restore(
        game: &LoadedGame,
        saved: &Saved,
        speed: Speed,
        trial: Canvas<Move>,
        platform: &Platform,
    ) -> Result<LiveMatch, Problem> {
        let mut lineup = saved.settings.lineup.clone();
        lineup.options.retain(|name, _| game.manifest.options.iter().any(|option| option.name == *name));
        // The class may have been deleted since.
        if let Some(id) = lineup.class.take() {
            let class = Class::find(&id, platform);
            lineup.seat_again(class.as_ref().unwrap_or(&Class::default()));
            lineup.class = class.map(|class| class.id);
        }
        let AdaptedFiles { mut settings, errors, .. } =
            AdaptedFiles::of(game, &lineup, &saved.settings.options, &saved.settings.cards);
        if let Some(error) = errors.into_iter().next() {
            return Err(error);
        }
        game.replace_missing_pictures(&mut Arc::make_mut(&mut settings.board).cards);
        let start = Start { speed, ..saved.header.start.clone() };
        let mut played =
            Match::resume(game.script(&settings)?, settings, start, saved.now.clone(), saved.earlier.clone())?;
        if saved.settings.fingerprints() != game.fingerprints() && played.game().can_mend() {
            played.reload(game.script(played.settings())?, played.settings().clone(), trial.blank())?;
        }
        played.view(trial)?;
        let mut live = LiveMatch::new(played, game, lineup, platform);
        for (tick, cause) in saved.causes.iter().cloned() {
            live.timeline.add(Entry { tick, cause, moment: None, timer_moves: Vec::new() });
        }
        live.timeline.add_moments(&saved.earlier);
        Ok(live)
    }

    /// Goes on in the save that the match was restored from. Returns what opens its room again, if it had one.
    pub fn resume(&mut self, saved: &Saved, look: &Look) -> Option<RoomCommand> {
        self.record_with(Recorder::resume(&self.game, saved, &self.platform));
        let mut room = OpenRoom::saved_in(&self.played.world().devices.attendance)?;
        // Up to format 3 a save had no pupils' ids, and the class's teams may have changed since.
        if saved.settings.lineup.class.is_some() && saved.settings.lineup.teams().concat().is_empty() {
            room.forget_the_pupils();
        }
        Some(RoomCommand::Reopen(room, seating(&self.lineup, &self.game, look)))
    }

    /// The game is not told of files that only bring the photos that it was waiting for. Returns whether these are such.
    pub fn take_the_photos(&mut self, game: &LoadedGame) -> bool {
        let brings_only_photos = self.game.awaits_photos && self.game.fingerprints() == game.fingerprints();
        if brings_only_photos {
            Arc::make_mut(&mut self.pictures).extend((*game.pictures).clone());
            self.game = game.clone();
        }
        brings_only_photos
    }

    /// Takes in what it can of a board or a game that was saved in mid-match, without moving a pawn: its rules, its cards
    /// and the host's options. The game's own options wait for the next match. Files that cannot be drawn on `trial` change
    /// nothing, and their problems are returned.
    pub fn reload(&mut self, game: LoadedGame, mut trial: Canvas<Move>) -> Vec<Problem> {
        self.tell_the_time(1);
        self.game = game;
        self.needs_a_new_match = self.game.folder != self.folder;
        if self.needs_a_new_match {
            return Vec::new();
        }
        let old = self.played.settings();
        let AdaptedFiles { mut settings, needs_a_new_match, errors } =
            AdaptedFiles::of(&self.game, &self.lineup, &old.options, &old.board.cards);
        self.needs_a_new_match = needs_a_new_match;
        if !errors.is_empty() {
            if !needs_a_new_match {
                return errors;
            }
            // The new lists suit only the new options, but a corrected card need not wait for them.
            Arc::make_mut(&mut settings.board).lists.extend(old.board.lists.clone());
        }
        let mut pictures = self.pictures.clone();
        Arc::make_mut(&mut pictures).extend((*self.game.pictures).clone());
        trial.look.pictures = pictures.clone();
        if let Err(problem) = self.game.script(&settings).and_then(|script| self.played.reload(script, settings, trial))
        {
            self.needs_a_new_match = true;
            let lacks_a_field = problem.kind == Kind::NilValue;
            return vec![if lacks_a_field { problem.followed_by(phrase!("play-setup-changed")) } else { problem }];
        }
        self.pictures = pictures;
        if let Some(recorder) = self.recorder.take() {
            self.record_with(recorder);
        }
        Vec::new()
    }
}
