//! What a board will be like in class, as bots find it: its length, the cards that come up, and whether it can stall.

use super::simulation::{Simulation, Tally};
use crate::board::Scalar;
use crate::content::{Lineup, LoadedGame};
use crate::i18n::{Phrase, phrase};

/// This many games give minutes to the nearest one or two, in about a second.
const GAMES: u64 = 250;

pub struct Forecast<'a> {
    pub game: &'a LoadedGame,
    pub lineup: Lineup,
    pub accuracy: f64,
}

impl Forecast<'_> {
    pub const USUAL_ACCURACY: f64 = 0.7;

    pub fn tally(&self) -> Tally {
        self.tally_of(GAMES)
    }

    pub(super) fn tally_of(&self, games: u64) -> Tally {
        let settings = self.lineup.settings(self.game);
        Simulation { game: self.game, settings, games, seed: 1, accuracy: self.accuracy, pupils: 0 }.run(|_| {})
    }

    /// Returns the game's length option, and its highest value with which nine matches in ten end in time.
    pub fn fit(mut self, minutes: f64) -> Result<(String, i64), Phrase> {
        self.longest(minutes, i64::MAX, |forecast| forecast.tally().minutes_within(0.9))
    }

    /// Returns the length option, and its highest value that the board allows and whose `length` is within the minutes.
    pub(super) fn longest(
        &mut self,
        minutes: f64,
        at_most: i64,
        length: impl Fn(&Self) -> Option<f64>,
    ) -> Result<(String, i64), Phrase> {
        let option = self.game.manifest.length_option.as_ref();
        let range = option.and_then(|option| Some((option.name.clone(), option.min? as i64, option.max? as i64)));
        let (name, mut low, mut high) = range.ok_or_else(|| phrase!("forecast-no-length-option"))?;
        high = high.min(at_most);
        let mut best = None;
        let mut obstacle = None;
        while low <= high {
            let middle = low + (high - low) / 2;
            self.lineup.options.insert(name.clone(), Scalar::Integer(middle));
            // A length that leaves one of the board's squares outside is too short, however quick.
            let unfit = self.lineup.obstacle(self.game);
            if unfit.is_none() {
                if !length(self).is_some_and(|needed| needed <= minutes) {
                    high = middle - 1;
                    continue;
                }
                best = Some(middle);
            }
            low = middle + 1;
            obstacle = unfit;
        }
        let too_long = phrase!("forecast-too-long", minutes);
        best.map(|length| (name, length)).ok_or_else(|| too_long + obstacle.unwrap_or(phrase!("forecast-fewer-teams")))
    }
}

impl Tally {
    pub fn length_in_words(&self) -> Option<Phrase> {
        let median = self.minutes_within(0.5)?.round().max(1.0);
        let most = self.minutes_within(0.9)?.ceil().max(1.0);
        Some(phrase!("forecast-length", median, most))
    }

    pub fn cards_in_words(&self, total: usize) -> Option<Phrase> {
        let seen = self.mean_cards_seen().round();
        (seen > 0.0).then(|| phrase!("forecast-cards", seen, total))
    }

    /// Counts the matches that came to a standstill, and those that nobody won in a game that has winners.
    pub fn deadlocks(&self) -> u64 {
        self.unfinished + if self.wins.len() > 1 { self.no_winner } else { 0 }
    }

    pub fn deadlocks_in_words(&self) -> Phrase {
        match (100 * self.deadlocks()).div_ceil(self.games.max(1)) {
            0 => phrase!("forecast-no-deadlock"),
            share => phrase!("forecast-deadlocks", share),
        }
    }
}
