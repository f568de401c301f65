//! Saying a card's French aloud.

use crate::app::context::Context;
use crate::app::screen::{Done, Effect, Effects};
use crate::content::{LoadedGame, read_sound};
use crate::live::LiveMatch;
use crate::platform::Pace;
use crate::scene::Button;
use crate::words::Card;

/// A pupil who hammers the button starts no more voices than this.
const MOST_JOBS: usize = 4;

pub fn button(words: &str) -> Button<'_> {
    Button::quiet(words).icon("sound")
}

/// Speaks with the card's own recording, or else the system's voice. Only that voice can slow down.
pub fn say(card: &Card, pace: Pace, game: &LoadedGame, context: &Context) -> Effects {
    if pace == Pace::Usual
        && let Some(effects) = play_a_recording(card.audio.as_ref(), game, context)
    {
        return effects;
    }
    card.french().or(card.prompt.clone()).map(|french| say_a_text(french, pace, context)).unwrap_or_default()
}

/// A text or an answer that the teacher has recorded is heard in that voice.
pub fn say_for_a_game(french: &str, game: &LoadedGame, context: &Context) -> Effects {
    let board = &game.board;
    let of_a_text = board.prose.texts.iter().filter(|text| text.plain() == french).find_map(|text| text.audio.as_ref());
    let recorded = board.cards.iter().filter(|card| card.audio.is_some());
    let of_a_card =
        || recorded.filter(|card| card.french().as_deref() == Some(french)).find_map(|it| it.audio.as_ref());
    play_a_recording(of_a_text.or_else(of_a_card), game, context)
        .unwrap_or_else(|| say_a_text(french.into(), Pace::Usual, context))
}

pub fn play_a_recording(name: Option<&String>, game: &LoadedGame, context: &Context) -> Option<Effects> {
    let file = game.recordings.get(name?).filter(|_| context.running_jobs < MOST_JOBS)?.clone();
    let platform = context.platform.clone();
    Some(vec![Effect::run(move || read_sound(&file, &platform).map(Done::Spoken))])
}

pub fn say_the_asked_card(live: &LiveMatch, pace: Pace, context: &Context) -> Effects {
    live.asked_card().map(|card| say(card, pace, &live.game, context)).unwrap_or_default()
}

pub fn say_a_text(french: String, pace: Pace, context: &Context) -> Effects {
    if context.running_jobs >= MOST_JOBS {
        return Vec::new();
    }
    let speak = context.platform.speak;
    vec![Effect::run(move || Ok(speak(&french, pace).map_or_else(Done::Advice, Done::Spoken)))]
}
