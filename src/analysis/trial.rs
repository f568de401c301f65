//! Has bots play, views included, to find the faults that only show in a match. A seed says all about its match.

use std::collections::HashSet;
use std::iter::repeat;
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::screen_checker::{ScreenChecker, unreadable_text};
use crate::content::{Lineup, LoadedGame};
use crate::engine::{Bots, Ending, Game, Manner, Match, MatchSettings, Move, Start};
use crate::i18n::Lang;
use crate::problem::{Kind, Problem, has_errors};
use crate::render::{Paper, Renderer, TOO_HEAVY, is_heavy};
use crate::scene::{Canvas, Purpose, Scene};
use crate::script::Script;

const STEPS: usize = 200;
const USUAL_PUPILS: usize = 6;
/// Further matches, with no view, find faults that are rare. They share this many steps for each seed.
const QUICK_STEPS: usize = 10_000;
/// A game whose every view is slow is not played to the end.
const LONGEST_TRIAL: Duration = Duration::from_secs(4);

pub struct Trial<'a> {
    pub game: &'a LoadedGame,
    pub lineup: &'a Lineup,
    /// Unless the players are kept, the seed picks the usual, the least or the greatest number of them.
    pub keeps_the_players: bool,
    /// Unless this is given, a game that has a use for devices is played both with some and with none.
    pub pupils: Option<usize>,
}

impl Trial<'_> {
    /// Returns each fault once, with the first of the seeds that shows it.
    pub fn run(&self, seeds: &[u64]) -> Vec<Problem> {
        let play = |seeds: &[u64]| seeds.par_iter().map(|&seed| self.play(seed)).collect::<Vec<_>>();
        // The other seeds wait for the first, so that a game that always loops spends its budget only a few times.
        let (first, others) = seeds.split_at(seeds.len().min(rayon::current_num_threads()));
        let mut by_seed = play(first);
        if has_errors(&by_seed[0]) {
            by_seed.truncate(1);
        } else {
            by_seed.extend(play(others));
        }
        let mut places = HashSet::new();
        let problems = seeds.iter().zip(by_seed).flat_map(|(&seed, problems)| repeat(seed).zip(problems));
        problems
            .filter(|(_, problem)| places.insert((problem.file.clone(), problem.line, problem.kind)))
            .map(|(seed, problem)| problem.with_seed(seed))
            .collect()
    }

    fn settings(&self, seed: u64) -> MatchSettings {
        let seats = &self.game.manifest.seats;
        let mut lineup = self.lineup.clone();
        let count = [seats.max, seats.default, seats.min][(seed % 3) as usize];
        lineup.resize(count, self.game, Lang::FR);
        let is_kept = self.keeps_the_players
            || !seats.are_declared
            || count == self.lineup.players.len()
            || lineup.obstacle(self.game).is_some();
        if is_kept { self.lineup.settings(self.game) } else { lineup.settings(self.game) }
    }

    fn bots(&self, most_steps: usize, manner: Manner, seed: u64) -> Bots<'_> {
        let has_devices = self.game.talks_to_devices() && [0, 1].contains(&(seed % 4));
        let pupils = self.pupils.unwrap_or(if has_devices { USUAL_PUPILS } else { 0 });
        Bots { accuracy: 0.7, pace: &self.game.manifest.pace, look: self.game.plain_look(), most_steps, manner, pupils }
    }

    fn script(&self, settings: &MatchSettings) -> Result<Box<Script>, Problem> {
        let mut script = self.game.script(settings)?;
        script.audit();
        Ok(script)
    }

    fn play(&self, seed: u64) -> Vec<Problem> {
        let mut found = Vec::new();
        let settings = self.settings(seed);
        let (watched, quick) = rayon::join(
            || self.watch_a_match(seed, settings.clone(), &mut found),
            || self.play_quickly(seed, settings.clone()),
        );
        let failure = watched.and(quick).err();
        found.iter().map(Problem::as_warning).chain(failure).collect()
    }

    fn play_quickly(&self, seed: u64, settings: MatchSettings) -> Result<(), Problem> {
        let began = Instant::now();
        let mut script: Box<dyn Game> = self.game.script(&settings)?;
        let mut steps_left = if script.has_bot() && !script.is_real_time() { QUICK_STEPS } else { 0 };
        for number in 1..100 {
            let start = Start { seed: seed.wrapping_add(number << 32), lean: true, ..Start::default() };
            let mut played = Match::start(script, settings.clone(), start.clone())?;
            self.bots(steps_left, Manner::Quick, seed).play(&mut played, start.seed, |_| {
                steps_left -= 1;
                Ok(began.elapsed() < LONGEST_TRIAL)
            })?;
            script = played.into_game();
            if steps_left == 0 || began.elapsed() > LONGEST_TRIAL {
                break;
            }
        }
        Ok(())
    }

    fn watch_a_match(&self, seed: u64, settings: MatchSettings, warnings: &mut Vec<Problem>) -> Result<(), Problem> {
        let game = self.game;
        let mut script = self.script(&settings)?;
        script.rules_page()?;
        let mut played = Match::start(script, settings, Start { seed, ..Start::default() })?;
        if seed == 1 {
            warnings.extend(self.faults_outside_play(played.settings()));
        }
        let manner = if seed % 2 == 1 { Manner::Watchful } else { Manner::Random };
        let mut screen_checker = ScreenChecker::new(game.plain_look(), warnings);
        let screen_count = if game.manifest.is_upright { 3 } else { 2 };
        let mut screens: Vec<usize> = (0..screen_count).collect();
        let began = Instant::now();
        let ending = self.bots(STEPS, manner, seed).play(&mut played, seed, |played| {
            for &screen in &screens {
                screen_checker.look_at(played, screen)?;
            }
            // The choice of screen is out of step with games whose turn takes two or four steps.
            screens = vec![played.world().tick.count_ones() as usize % screen_count];
            Ok(began.elapsed() < LONGEST_TRIAL)
        })?;
        for screen in 1..screen_count {
            screen_checker.look_at(&mut played, screen)?;
        }
        let last = screen_checker.look_at(&mut played, 0)?;
        warnings.extend(played.game().take_warnings());
        if let Some(message) = unreadable_text(&last, &game.plain_look()) {
            warnings.push(played.game().blame(message).of_kind(Kind::UnreadableText));
        }
        if is_heavy(&last) && Renderer::default().render(&last, 1280, 720).is_none() {
            return Err(played.game().blame(TOO_HEAVY.into()));
        }
        match ending {
            Ending::Stalled if manner == Manner::Watchful && last.enabled_controls().next().is_some() => {
                let message =
                    "The bot waits for ever: it returns nil while no timer is pending. Have it choose a move here.";
                warnings.push(played.game().blame(message.into()).of_kind(Kind::IdleBot));
            }
            Ending::Stalled => {
                let state = played.state().to_string();
                let message = format!(
                    "This match reaches a dead end, with no enabled control, no timer and no outcome. Offer a control, or have `outcome` end it. The state is {state:.300}"
                );
                let dead_end = played.game().blame(message).of_kind(Kind::DeadEnd);
                // A game that only draws is most likely just begun.
                if played.world().tick > 0 {
                    return Err(dead_end);
                }
                warnings.push(dead_end);
            }
            _ => {}
        }
        if began.elapsed() < LONGEST_TRIAL {
            warnings.extend(self.hidden_state(&mut played, &last));
        }
        Ok(())
    }

    /// Finds faults in what no match calls: the pages, the mending after a reload, and the names in `pace`.
    fn faults_outside_play(&self, settings: &MatchSettings) -> Vec<Problem> {
        let paper = |is_upright| {
            let mut page = Canvas::new(Paper::default().stage(is_upright), self.game.plain_look(), Default::default());
            page.purpose = Purpose::Print;
            page
        };
        let Ok(script) = self.script(settings) else { return Vec::new() };
        let mut faults = script.unknown_moves(self.game.manifest.pace.keys().filter(|name| *name != "brisk"));
        let Ok(mut played) = Match::start(script, settings.clone(), Start::default()) else { return faults };
        faults.extend(played.pages(&paper).err());
        if played.game().can_mend() {
            let blank = self.game.blank_canvas();
            let reloaded = self.script(settings).and_then(|script| played.reload(script, settings.clone(), blank));
            faults.extend(reloaded.err());
        }
        faults
    }

    /// Plays the same inputs again with reloads between them, which wipe whatever is kept outside the state.
    fn hidden_state(&self, played: &mut Match, last: &Scene<Move>) -> Option<Problem> {
        played.note_time();
        let journal = played.take_journal();
        let settings = played.settings().clone();
        let reload = |twin: &mut Match| twin.renew(self.script(&settings)?, settings.clone(), self.game.blank_canvas());
        let shown = |scene: &Scene<Move>| (scene.items.len(), scene.texts().collect::<String>());
        let again = || {
            let mut twin = Match::start(self.script(&settings)?, settings.clone(), played.began().clone())?;
            for part in journal.chunks(journal.len().div_ceil(4).max(1)) {
                part.iter().try_for_each(|entry| twin.follow(entry.tick, &entry.cause))?;
                reload(&mut twin)?;
            }
            let difference = twin.state().difference(played.state(), "state").map(|(path, ..)| format!("`{path}`"));
            Ok(difference
                .or((shown(&twin.view(self.game.blank_canvas())?) != shown(last)).then(|| "the screen".into())))
        };
        let changed = again().unwrap_or_else(|_: Problem| Some("whether it fails".into()))?;
        let message = format!(
            "Reloading changes {changed}, so something that changes is kept outside `state`, where undo and saving miss it. Move that variable into `state`."
        );
        Some(played.game().blame(message).of_kind(Kind::HiddenState))
    }
}
