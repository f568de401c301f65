//! `sound`.

use super::{Arg, Call, Function, Module, Place, Reply};
use crate::engine::seconds;
use crate::sound::{Cue, EXTENSIONS, Source, effect_names};

const MOST_CUES: usize = 100;

pub static SOUND: Module = Module {
    name: "sound",
    doc: "Sounds play when their move commits. The host itself plays `right` and `wrong` on its question card, and `victory`.",
    functions: &[
        Function {
            signature: "play(name: Sound, options?: SoundOptions)",
            place: Place::Move,
            doc: "One of the host's effects, or a WAV, OGG, MP3 or FLAC file in the game's folder. A bad file is silent.",
            example: "sound.play(\"right\")\nsound.play(\"pop.wav\")",
            call: |call| {
                let options = call.record(1)?;
                let timer = options.get("during").optional(Arg::integer)?;
                let cue = Cue {
                    source: source(call.arg(0))?,
                    times: options.get("times").optional(|times| times.count(0, 1000))?.unwrap_or(1),
                    seconds: seconds(timer.and_then(|id| call.host.world.timers.ticks_left(id)).unwrap_or(0)) as f32,
                };
                if cue.times == 0 { call.give(()) } else { play(call, cue) }
            },
        },
        Function {
            signature: "say(text: string)",
            place: Place::Move,
            doc: "Says up to 400 letters of French with the host's voice, a moment later, in place of whatever is playing. The whole of a board's text is said whatever its length, in the teacher's voice if it is recorded.",
            example: "sound.say(\"Bonjour à tous\")",
            call: |call| {
                let text = call.arg(0).string()?;
                let is_the_boards = call.host.settings.board.prose.texts.iter().any(|own| own.plain() == text);
                play(call, Cue::once(Source::Speech(if is_the_boards { text } else { format!("{text:.400}") })))
            },
        },
        Function {
            signature: "tone(hertz: number, seconds: number)",
            place: Place::Move,
            doc: "A steady note, from 20 to 20,000 hertz and of 10 seconds at most.",
            example: "sound.tone(440, 0.3)",
            call: |call| {
                let hertz = call.arg(0).within(20.0, 20_000.0)? as f32;
                let seconds = call.arg(1).within(0.0, 10.0)? as f32;
                play(call, Cue::once(Source::Tone { hertz, seconds }))
            },
        },
    ],
};

fn source(given: Arg) -> mlua::Result<Source> {
    let name = given.clone().string()?;
    let is_a_file =
        name.rsplit_once('.').is_some_and(|(_, extension)| EXTENSIONS.contains(&&*extension.to_lowercase()));
    match effect_names().into_iter().find(|effect| *effect == name) {
        Some(effect) => Ok(Source::Effect(effect)),
        None if is_a_file => Ok(Source::File(name)),
        None => given.unknown("effect or sound file", &name, &effect_names()),
    }
}

pub fn play(call: &mut Call, cue: Cue) -> Reply {
    if call.host.world.cues.len() == MOST_CUES {
        bail!("This move plays more than {MOST_CUES} sounds. Look for a loop that runs too far.");
    }
    call.host.world.cues.push(cue);
    call.give(())
}
