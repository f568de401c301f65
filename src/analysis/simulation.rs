//! Many matches between bots, on every core.

use std::collections::HashSet;

use rayon::prelude::*;

use crate::content::LoadedGame;
use crate::engine::{Bots, Ending, Game, Manner, Match, MatchSettings, Start, seconds};
use crate::problem::Problem;

/// This many matches share an interpreter. The number is fixed, so that the number of cores cannot change the result.
const BATCH: u64 = 250;
const MOST_STEPS: usize = 20_000;

#[derive(Default)]
pub struct Tally {
    pub games: u64,
    /// A shared win counts for every winner.
    pub wins: Vec<u64>,
    pub ties: u64,
    pub no_winner: u64,
    pub unfinished: u64,
    /// This is the first match that failed, with its seed. A failure ends its batch, so fewer games are played.
    pub failure: Option<(u64, Problem)>,
    score_sums: Vec<f64>,
    /// This adds up the different cards answered in each match.
    cards_seen: u64,
    /// The lengths of the finished matches are in ascending order.
    seconds: Vec<f32>,
}

impl Tally {
    pub fn mean_scores(&self) -> Vec<f64> {
        self.score_sums.iter().map(|sum| sum / self.seconds.len().max(1) as f64).collect()
    }

    pub fn mean_cards_seen(&self) -> f64 {
        self.cards_seen as f64 / self.games.max(1) as f64
    }

    /// Counts the finished matches in a dozen or so spans of minutes. Each span comes with its start and its end.
    pub fn histogram(&self) -> Vec<(f64, f64, usize)> {
        let Some((least, most)) = self.minutes_within(0.0).zip(self.minutes_within(1.0)) else { return Vec::new() };
        let steps = [0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 30.0];
        let step = steps.into_iter().find(|step| (most - least) / step <= 14.0).unwrap_or(most / 10.0);
        let below = |minutes: f64| self.seconds.partition_point(|seconds| f64::from(*seconds) / 60.0 < minutes);
        let edge = |span: u32| (f64::from(span) * step * 100.0).round() / 100.0;
        let spans = ((least / step) as u32).saturating_sub(1)..=(most / step) as u32 + 1;
        let mut all: Vec<_> = spans
            .map(|span| (edge(span), edge(span + 1), below(edge(span + 1)) - below(edge(span))))
            .skip_while(|(.., count)| *count == 0)
            .collect();
        while all.pop_if(|(.., count)| *count == 0).is_some() {}
        all
    }

    /// Returns the time in class within which this share of the finished matches end.
    pub fn minutes_within(&self, share: f64) -> Option<f64> {
        let index = (self.seconds.len().checked_sub(1)? as f64 * share).round() as usize;
        Some(f64::from(self.seconds[index]) / 60.0)
    }

    fn add(mut self, other: Tally) -> Tally {
        for (wins, more) in self.wins.iter_mut().zip(other.wins) {
            *wins += more;
        }
        for (sum, more) in self.score_sums.iter_mut().zip(other.score_sums) {
            *sum += more;
        }
        self.seconds.extend(other.seconds);
        self.cards_seen += other.cards_seen;
        self.ties += other.ties;
        self.games += other.games;
        self.no_winner += other.no_winner;
        self.unfinished += other.unfinished;
        self.failure = self.failure.or(other.failure);
        self
    }

    fn count(&mut self, ending: Ending) {
        let Ending::Over(outcome) = ending else {
            self.unfinished += 1;
            return;
        };
        self.no_winner += u64::from(outcome.winners.is_empty());
        self.ties += u64::from(outcome.winners.len() > 1);
        for &seat in &outcome.winners {
            self.wins[seat] += 1;
        }
        for (sum, score) in self.score_sums.iter_mut().zip(&outcome.scores) {
            *sum += score;
        }
        self.seconds.push(seconds(outcome.tick) as f32);
    }
}

pub struct Simulation<'a> {
    pub game: &'a LoadedGame,
    pub settings: MatchSettings,
    pub games: u64,
    pub seed: u64,
    pub accuracy: f64,
    pub pupils: usize,
}

impl Simulation<'_> {
    /// `progress` is told of each batch of matches played.
    pub fn run(&self, progress: impl Fn(u64) + Sync) -> Tally {
        let play = |batch: u64| {
            let tally = self.play(batch * BATCH..self.games.min((batch + 1) * BATCH));
            progress(tally.games);
            tally
        };
        // The first batch goes alone: a game that always loops would otherwise spend its budget in every batch.
        let first = play(0);
        let batches = if first.failure.is_some() { 0 } else { self.games.div_ceil(BATCH) };
        let others: Vec<Tally> = (1..batches).into_par_iter().map(play).collect();
        let mut tally = others.into_iter().fold(first, Tally::add);
        tally.seconds.sort_by(f32::total_cmp);
        tally
    }

    fn play(&self, numbers: std::ops::Range<u64>) -> Tally {
        let bots = Bots {
            accuracy: self.accuracy,
            pace: &self.game.manifest.pace,
            look: self.game.plain_look(),
            most_steps: MOST_STEPS,
            manner: Manner::Quick,
            pupils: self.pupils,
        };
        let seats = self.settings.players.len();
        let mut tally = Tally { wins: vec![0; seats], score_sums: vec![0.0; seats], ..Tally::default() };
        let mut loaded: Option<Box<dyn Game>> = None;
        for number in numbers {
            // Seeds are spread out, so that nearby runs share no match. Match 0 is the one that `--seed` plays.
            let seed = self.seed.wrapping_add(number.wrapping_mul(0x9e37_79b9_7f4a_7c15));
            let mut play = || {
                let game = match loaded.take() {
                    Some(game) => game,
                    None => self.game.script(&self.settings)?,
                };
                let mut played =
                    Match::start(game, self.settings.clone(), Start { seed, lean: true, ..Start::default() })?;
                let ending = bots.play(&mut played, seed, |_| Ok(true))?;
                let seen: HashSet<usize> = played.world().answers.iter().map(|answer| answer.card).collect();
                loaded = Some(played.into_game());
                Ok((ending, seen.len() as u64))
            };
            tally.games += 1;
            match play() {
                Ok((ending, seen)) => {
                    tally.count(ending);
                    tally.cards_seen += seen;
                }
                Err(problem) => {
                    return Tally { unfinished: tally.unfinished + 1, failure: Some((seed, problem)), ..tally };
                }
            }
        }
        tally
    }
}
