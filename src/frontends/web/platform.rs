//! A browser as a platform. It decodes sounds and speaks by itself, so a clip here is only the number of what to play.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicI32, Ordering};

use chrono::{DateTime, NaiveDate, TimeDelta, Utc};

use super::lending::lend;
use super::messages::Sound;
use crate::i18n::{Lang, Phrase};
use crate::platform::{Clock, Location, Pace, Platform};
use crate::sound::{Clip, Cue, Source, synth};

#[derive(PartialEq)]
enum Recording {
    File(Vec<u8>),
    Speech(String, Pace),
}

thread_local!(static RECORDINGS: RefCell<Vec<Recording>> = RefCell::default());

fn numbered(recording: Recording) -> Result<Clip, Phrase> {
    RECORDINGS.with_borrow_mut(|known| {
        let number = known.iter().position(|other| *other == recording).unwrap_or(known.len());
        if number == known.len() {
            known.push(recording);
        }
        Ok([number as f32].into())
    })
}

pub fn sound_of(cue: &Cue, clip: Option<&Clip>) -> Option<Sound> {
    let (times, gap) = cue.repeats();
    let made = match cue.source {
        Source::Effect(name) => synth::effect(name),
        Source::Tone { hertz, seconds } => synth::tone(hertz, seconds),
        _ => {
            let number = *clip?.first()? as usize;
            return RECORDINGS.with_borrow(|known| match known.get(number)? {
                Recording::File(bytes) => Some(Sound::File { number, file: lend(bytes.clone()), times, gap }),
                Recording::Speech(text, pace) => {
                    Some(Sound::Speech { text: text.clone(), is_slow: *pace == Pace::Slow })
                }
            });
        }
    };
    Some(Sound::Samples { samples: lend(made.iter().flat_map(|sample| sample.to_le_bytes()).collect()), times, gap })
}

/// The browser's time zone is this many minutes behind UTC.
pub static MINUTES_WEST: AtomicI32 = AtomicI32::new(0);

struct BrowserClock;

impl Clock for BrowserClock {
    fn now(&self) -> DateTime<Utc> {
        Utc::now()
    }

    fn local_date(&self, time: DateTime<Utc>) -> NaiveDate {
        (time - TimeDelta::minutes(MINUTES_WEST.load(Ordering::Relaxed).into())).date_naive()
    }
}

pub fn platform(lang: Lang) -> Platform {
    let home = Location::in_memory(".");
    Platform {
        records: home.join("records"),
        home,
        cache: None,
        backlog: Arc::default(),
        clock: Arc::new(BrowserClock),
        workers: crate::platform::on_the_spot(),
        new_notifier: None,
        decode_sound: |bytes| numbered(Recording::File(bytes.into())),
        speak: |text, pace| numbered(Recording::Speech(text.into(), pace)),
        microphone: None,
        network: None,
        player_folders: Vec::new(),
        read_word_list: None,
        lang,
    }
}
