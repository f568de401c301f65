//! The forecast, kept up to date in the background.

use crate::i18n::{Lang, Phrase};
use crate::library::{Forecast, Job, Kit, Lineup, Tally};

pub struct Outlook {
    pub teams: usize,
    pub minutes: u32,
    pub tally: Option<Tally>,
    pub is_stale: bool,
    playing: Job<Option<Tally>>,
    fitting: Job<Option<Result<(String, i64), Phrase>>>,
}

impl Default for Outlook {
    fn default() -> Outlook {
        Outlook {
            teams: 4,
            minutes: 20,
            tally: None,
            is_stale: false,
            playing: Job::default(),
            fitting: Job::default(),
        }
    }
}

fn forecast(kit: &Kit, teams: usize) -> Option<Forecast<'_>> {
    let lineup = Lineup::given(kit, Some(&teams.to_string()), &[], Lang::FR).ok()?;
    Some(Forecast { kit, lineup, accuracy: Forecast::USUAL_ACCURACY })
}

impl Outlook {
    /// Bots play one board at a time, however fast it changes. Returns whether there is a new result.
    pub fn poll(&mut self, kit: Option<&Kit>) -> bool {
        if let Some(kit) = kit.filter(|_| self.is_stale && !self.playing.is_running()).cloned() {
            let teams = self.teams.clamp(kit.manifest.seats.min, kit.manifest.seats.max);
            (self.teams, self.is_stale, self.playing) =
                (teams, false, Job::start(move || Some(forecast(&kit, teams)?.tally())));
        }
        self.playing.finished().map(|tally| self.tally = tally).is_some()
    }

    pub fn is_working(&self) -> bool {
        self.is_stale || self.playing.is_running() || self.fitting.is_running()
    }

    pub fn fit(&mut self, kit: Kit) {
        let (teams, minutes) = (self.teams, self.minutes.into());
        if !self.fitting.is_running() {
            self.fitting = Job::start(move || Some(forecast(&kit, teams)?.fit(minutes)));
        }
    }

    pub fn fitted(&mut self) -> Option<Result<(String, i64), Phrase>> {
        self.fitting.finished()?
    }
}
