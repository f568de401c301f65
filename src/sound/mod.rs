//! Sounds: what a match asks to hear, the effects that we synthesise, and their mixing.

mod mixer;
pub mod synth;
mod take;

use std::sync::Arc;

pub use mixer::Mixer;
pub use synth::effect_names;
pub use take::{Take, trimmed};

pub const EXTENSIONS: [&str; 4] = ["wav", "ogg", "mp3", "flac"];
pub const RATE: f32 = 44_100.0;
pub const LONGEST_SECONDS: usize = 180;

/// Repeats closer than this would be a buzz, so some are left out.
const SHORTEST_GAP_SECONDS: f32 = 0.07;

/// A clip has one channel of samples, at [`RATE`].
pub type Clip = Arc<[f32]>;

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// The name is one of [`effect_names`].
    Effect(&'static str),
    /// The path is relative to the game's folder.
    File(String),
    Speech(String),
    /// Plays the card's recording, or else says its French.
    Card(usize),
    Tone {
        hertz: f32,
        seconds: f32,
    },
}

/// A cue plays a sound `times` times, evenly over `seconds`.
#[derive(Clone, Debug, PartialEq)]
pub struct Cue {
    pub source: Source,
    pub times: usize,
    pub seconds: f32,
}

impl Cue {
    /// Returns how many times the sound is heard, and the seconds from one to the next.
    pub fn repeats(&self) -> (usize, f32) {
        let times = self.times.min((self.seconds / SHORTEST_GAP_SECONDS) as usize).max(1);
        (times, self.seconds / times as f32)
    }

    pub fn once(source: Source) -> Cue {
        Cue { source, times: 1, seconds: 0.0 }
    }

    pub fn mark(correct: bool) -> Cue {
        Cue::once(Source::Effect(if correct { "right" } else { "wrong" }))
    }
}
