//! What a microphone hears while it is open, and the part of that worth keeping.

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use super::{LONGEST_SECONDS, RATE};
use crate::i18n::Phrase;

/// Loudness is measured over a fiftieth of a second.
const WINDOW: usize = RATE as usize / 50;
/// A click of the mouse is over sooner than this many windows, and a syllable is not.
const SHORTEST_SOUND: usize = 4;
/// This many windows stay on each side, for the soft start and end of a word.
const MARGIN: usize = 10;
const QUIETEST_VOICE: f32 = 0.004;
/// Below this share of the loudest sound, it is the room that is heard.
const SHARE_OF_THE_LOUDEST: f32 = 0.12;
const PEAK: f32 = 0.85;
const MOST_GAIN: f32 = 12.0;
/// An encoder adds a little, and the file must still be short enough to play.
const MOST_SAMPLES: usize = (LONGEST_SECONDS - 1) * RATE as usize;

/// The microphone closes once its take is dropped.
#[derive(Default)]
pub struct Take {
    samples: Mutex<Vec<f32>>,
    failure: OnceLock<Phrase>,
}

impl Take {
    fn heard(&self) -> MutexGuard<'_, Vec<f32>> {
        self.samples.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn add(&self, samples: &[f32]) {
        let mut heard = self.heard();
        let space = MOST_SAMPLES - heard.len();
        heard.extend(samples.iter().take(space).map(|sample| if sample.is_finite() { *sample } else { 0.0 }));
    }

    pub fn fail(&self, reason: Phrase) {
        _ = self.failure.set(reason);
    }

    pub fn failure(&self) -> Option<Phrase> {
        self.failure.get().cloned()
    }

    pub fn samples(&self) -> Vec<f32> {
        self.heard().clone()
    }

    pub fn seconds(&self) -> usize {
        self.heard().len() / RATE as usize
    }

    pub fn is_full(&self) -> bool {
        self.heard().len() == MOST_SAMPLES
    }

    /// Returns the latest peak, from 0 to 1.
    pub fn level(&self) -> f32 {
        peak_of(self.heard().rchunks(5 * WINDOW).next().unwrap_or_default()).min(1.0)
    }
}

fn peak_of(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// Cuts the silence off both ends, and brings the rest to a usual loudness. Returns None if nobody spoke.
pub fn trimmed(samples: &[f32]) -> Option<Vec<f32>> {
    let loudness = |window: &[f32]| (window.iter().map(|it| it * it).sum::<f32>() / window.len() as f32).sqrt();
    let windows: Vec<f32> = samples.chunks(WINDOW).map(loudness).collect();
    let lasting: Vec<f32> =
        windows.windows(SHORTEST_SOUND).map(|run| run.iter().copied().fold(1.0, f32::min)).collect();
    let threshold = (peak_of(&lasting) * SHARE_OF_THE_LOUDEST).max(QUIETEST_VOICE);
    let first = lasting.iter().position(|level| *level >= threshold)?;
    let end = lasting.iter().rposition(|level| *level >= threshold)? + SHORTEST_SOUND;
    let between = |first: usize, end: usize| &samples[first * WINDOW..(end * WINDOW).min(samples.len())];
    let gain = (PEAK / peak_of(between(first, end))).min(MOST_GAIN);
    let kept = between(first.saturating_sub(MARGIN), end + MARGIN);
    Some(kept.iter().map(|sample| (sample * gain).clamp(-1.0, 1.0)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tone(seconds: f32, level: f32) -> Vec<f32> {
        (0..(seconds * RATE) as usize).map(|at| level * (at as f32 * 0.05).sin()).collect()
    }

    #[test]
    fn silence_and_the_clicks_of_the_mouse_go_and_a_pause_stays() {
        let (click, room, word) = (tone(0.01, 0.9), tone(1.5, 0.002), tone(0.5, 0.2));
        let kept = trimmed(&[&click[..], &room, &word, &room, &word, &room, &click].concat()).unwrap();
        assert!((kept.len() as f32 / RATE - 2.9).abs() < 0.05, "{}", kept.len());
        assert!((peak_of(&kept) - PEAK).abs() < 0.01);
        assert_eq!(trimmed(&[click, room].concat()), None);
        assert_eq!(trimmed(&[]), None);
    }
}
