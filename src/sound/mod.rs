//! Sounds: what a match asks to hear, the effects that we synthesise, and their mixing.

mod mixer;
pub mod synth;

use std::sync::Arc;

pub use mixer::Mixer;
pub use synth::effect_names;

pub const EXTENSIONS: [&str; 4] = ["wav", "ogg", "mp3", "flac"];
pub const RATE: f32 = 44_100.0;

/// Repeats closer than this would be a buzz, so some are left out.
const SHORTEST_GAP: f32 = 0.07;

/// One channel of samples, at [`RATE`].
pub type Clip = Arc<[f32]>;

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// One of [`effect_names`].
    Effect(&'static str),
    /// By its path in the game's folder.
    File(String),
    /// In the host's voice.
    Speech(String),
    /// Its recording, or else its French in that voice.
    Card(usize),
    Tone {
        hertz: f32,
        seconds: f32,
    },
}

/// A sound to play `times` times, evenly over `seconds`.
#[derive(Clone, Debug, PartialEq)]
pub struct Cue {
    pub source: Source,
    pub times: usize,
    pub seconds: f32,
}

impl Cue {
    /// How many times it is heard, and the seconds from one to the next.
    pub fn repeats(&self) -> (usize, f32) {
        let times = self.times.min((self.seconds / SHORTEST_GAP) as usize).max(1);
        (times, self.seconds / times as f32)
    }

    pub fn once(source: Source) -> Cue {
        Cue { source, times: 1, seconds: 0.0 }
    }

    pub fn mark(correct: bool) -> Cue {
        Cue::once(Source::Effect(if correct { "right" } else { "wrong" }))
    }
}
