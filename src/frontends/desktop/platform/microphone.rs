//! The system's microphone, on a thread of its own, and the small file that a recording is kept in.

use std::sync::{Arc, Weak};
use std::time::Duration;

use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use rusty_mp3::{Mp3Encoder, Mp3EncoderConfig};

use crate::i18n::{Phrase, phrase};
use crate::sound::{RATE, Take};

const KILOBITS_A_SECOND: u32 = 48;
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

/// The sound file that `MARELLE_MICROPHONE` names is heard in place of the device.
pub fn listen() -> Arc<Take> {
    let take = Arc::<Take>::default();
    if let Some(file) = std::env::var_os("MARELLE_MICROPHONE") {
        match std::fs::read(file).ok().and_then(|bytes| super::decoder::decode(&bytes).ok()) {
            Some(clip) => take.add(&clip),
            None => take.fail(phrase!("voice-no-microphone")),
        }
        return take;
    }
    let shared = Arc::downgrade(&take);
    let serve = move || {
        if fill(&shared).is_err()
            && let Some(take) = shared.upgrade()
        {
            take.fail(phrase!("voice-no-microphone"));
        }
    };
    if std::thread::Builder::new().spawn(serve).is_err() {
        take.fail(phrase!("voice-no-microphone"));
    }
    take
}

fn fill(take: &Weak<Take>) -> maudio::MaResult<()> {
    // The default list ends with a backend that always works, and hears nothing.
    let backends = [Backend::Wasapi, Backend::DSound, Backend::CoreAudio, Backend::PulseAudio, Backend::Alsa];
    let filled = take.clone();
    let mut device = DeviceBuilder::capture()
        .f32()
        .backends(&backends)
        .capture_channels(1)
        .sample_rate(SampleRate::Sr44100)
        .with_callback(move |_, samples| filled.upgrade().into_iter().for_each(|take| take.add(samples)))?;
    device.device_start()?;
    while take.strong_count() > 0 {
        std::thread::sleep(BETWEEN_LOOKS);
    }
    Ok(())
}

pub fn encode(samples: &[f32]) -> Result<Vec<u8>, Phrase> {
    let mut encoder = Mp3Encoder::new(Mp3EncoderConfig { bitrate_kbps: KILOBITS_A_SECOND, vbr_quality: None });
    encoder.push_pcm_f32(samples, 1, RATE as u32).map_err(|error| Phrase::from(error.to_string()))?;
    encoder.finish();
    Ok(std::iter::from_fn(|| encoder.next_packet().ok()).flatten().collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_recording_is_small_and_plays_back_at_its_length_and_level() {
        let tone: Vec<f32> = (0..2 * RATE as usize).map(|at| 0.5 * (at as f32 * 0.05).sin()).collect();
        let file = encode(&tone).unwrap();
        let played = super::super::decoder::decode(&file).unwrap();
        let peak = played[20_000..60_000].iter().copied().fold(0.0, f32::max);
        assert!(file.len() < 13_000 && played.len().abs_diff(tone.len()) < 5000, "{} {}", file.len(), played.len());
        assert!((peak - 0.5).abs() < 0.05, "{peak}");
    }
}
