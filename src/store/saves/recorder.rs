//! Writes a match's save in the background, so that no frame waits for the disk.

use std::time::Duration;

use super::changes::Differ;
use super::format::{Header, SavedSettings};
use super::log::{Command, Log};
use super::reading::Saved;
use super::slot::Slot;
use crate::board::Values;
use crate::content::LoadedGame;
use crate::engine::{Cause, Entry, Start};
use crate::i18n::Phrase;
use crate::people::PupilId;
use crate::platform::{Platform, Queue};

/// A move waits this long at most for the last one to be written.
const LONGEST_WAIT: Duration = Duration::from_millis(400);

/// The settings are written again when the files have changed, a pupil has joined, or the teacher has changed an option.
type Gist = ((u32, u32), Vec<Vec<PupilId>>, Values);

fn gist_of(settings: &SavedSettings) -> Gist {
    (settings.fingerprints(), settings.lineup.teams(), settings.lineup.options.clone())
}

pub struct Recorder {
    queue: Queue<Log>,
    differ: Differ,
    is_hanging: bool,
    written: Option<Gist>,
    /// The match is over or given up, and is not to be offered again.
    pub has_ended: bool,
}

impl Recorder {
    /// The file is made only once someone has played.
    pub fn begin(game: &LoadedGame, start: Start, platform: &Platform) -> Recorder {
        let log = Log::new(Slot::folder(game, platform), &Header::new(game, start, platform), platform.clock.clone());
        Recorder::of(log, None, platform)
    }

    pub fn resume(game: &LoadedGame, saved: &Saved, platform: &Platform) -> Recorder {
        let log = Log::resume(Slot::folder(game, platform), saved, platform.clock.clone());
        Recorder::of(log, Some(gist_of(&saved.settings)), platform)
    }

    fn of(log: Log, written: Option<Gist>, platform: &Platform) -> Recorder {
        let queue = Queue::new(platform.workers.clone(), log);
        Recorder { queue, differ: Differ::default(), is_hanging: false, written, has_ended: false }
    }

    pub fn settings(&mut self, settings: SavedSettings) {
        if self.written != Some(gist_of(&settings)) {
            self.written = Some(gist_of(&settings));
            // The log may now take back its last reload.
            self.differ = Differ::default();
            self.queue.send(Command::Settings(settings));
        }
    }

    pub fn record(&mut self, entry: &Entry, is_real_time: bool) {
        let is_play = entry.cause.is_undoable() || (entry.cause == Cause::Time && is_real_time);
        // The save is never two steps behind, unless the disk hangs. Players are too slow ever to wait here.
        if is_play {
            self.is_hanging = !self.queue.wait(if self.is_hanging { Duration::ZERO } else { LONGEST_WAIT });
        }
        let step = Command::Step {
            tick: entry.tick,
            cause: serde_json::to_value(&entry.cause).unwrap_or_default(),
            change: entry.moment.as_ref().map(|moment| self.differ.change_to(moment)),
            is_play,
        };
        // The pointer moves at every frame, and can wait for the next moment to be written.
        if entry.moment.is_some() { self.queue.send(step) } else { self.queue.defer(step) }
    }

    pub fn failure(&self) -> Option<Phrase> {
        self.queue.failure()
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        self.queue.defer(Command::Close { has_ended: self.has_ended });
    }
}
