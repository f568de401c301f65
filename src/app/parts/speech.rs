//! Saying a card's French aloud.

use crate::app::context::Context;
use crate::app::screen::{Done, Effect, Effects};
use crate::content::{Kit, read_sound};
use crate::scene::Button;
use crate::words::Card;

/// A pupil who hammers the button starts no more voices than this.
const MOST_JOBS: usize = 4;

pub fn button(words: &str) -> Button<'_> {
    Button::quiet(words).icon("sound")
}

/// With the card's own recording, or else the system's voice.
pub fn say(card: &Card, kit: &Kit, context: &Context) -> Effects {
    let Some(french) = card.french().or(card.prompt.clone()).filter(|_| context.running_jobs < MOST_JOBS) else {
        return Vec::new();
    };
    let recording = card.audio.as_ref().and_then(|name| kit.recordings.get(name).cloned());
    let platform = context.platform.clone();
    vec![Effect::run(move || match recording {
        Some(file) => read_sound(&file, &platform).map(Done::Spoken),
        None => Ok((platform.speak)(&french).map_or_else(Done::Advice, Done::Spoken)),
    })]
}
