//! The forecast, kept up to date in the background.

use crate::analysis::{Forecast, Tally};
use crate::content::{Kit, Lineup};
use crate::i18n::{Lang, Phrase};
use crate::platform::{Job, Platform};

/// The game's length option, and its value.
type Fit = Result<(String, i64), Phrase>;

pub struct Forecaster {
    pub teams: usize,
    pub minutes: u32,
    pub tally: Option<Tally>,
    pub is_stale: bool,
    /// As the match will be.
    is_spaced: bool,
    playing: Job<Option<Tally>>,
    fitting: Job<Option<Fit>>,
}

fn forecast(kit: &Kit, teams: usize, is_spaced: bool) -> Option<Forecast<'_>> {
    let mut lineup = Lineup::given(kit, Some(&teams.to_string()), &[], Lang::FR).ok()?;
    if is_spaced {
        lineup.space_reviews(kit);
    }
    Some(Forecast { kit, lineup, accuracy: Forecast::USUAL_ACCURACY })
}

impl Forecaster {
    pub fn new(is_spaced: bool) -> Forecaster {
        Forecaster {
            teams: 4,
            minutes: 20,
            tally: None,
            is_stale: false,
            is_spaced,
            playing: Job::default(),
            fitting: Job::default(),
        }
    }

    pub fn set_teams(&mut self, teams: usize) {
        self.teams = teams;
        self.is_stale = true;
    }

    /// Bots play one board at a time, however fast it changes. Returns whether there is a new result.
    pub fn poll(&mut self, kit: Option<Kit>, platform: &Platform) -> Result<bool, Phrase> {
        if let Some(kit) = kit.filter(|_| self.is_stale && !self.playing.is_running()) {
            let teams = self.teams.clamp(kit.manifest.seats.min, kit.manifest.seats.max);
            let is_spaced = self.is_spaced;
            self.teams = teams;
            self.is_stale = false;
            self.playing = Job::start(&*platform.workers, move || Some(forecast(&kit, teams, is_spaced)?.tally()))?;
        }
        Ok(self.playing.finished().map(|tally| self.tally = tally).is_some())
    }

    pub fn is_working(&self) -> bool {
        self.is_stale || self.playing.is_running() || self.fitting.is_running()
    }

    pub fn fit(&mut self, kit: Kit, platform: &Platform) -> Result<(), Phrase> {
        let Forecaster { teams, minutes, is_spaced, .. } = *self;
        if !self.fitting.is_running() {
            self.fitting =
                Job::start(&*platform.workers, move || Some(forecast(&kit, teams, is_spaced)?.fit(minutes.into())))?;
        }
        Ok(())
    }

    pub fn fitted(&mut self) -> Option<Fit> {
        self.fitting.finished()?
    }
}
