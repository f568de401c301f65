//! A sound file's samples. The library that drives the audio device reads them too.

use maudio::audio::sample_rate::SampleRate;
use maudio::data_source::sources::decoder::{DecoderBuilder, DecoderOps};

use crate::i18n::{Phrase, phrase};
use crate::sound::{Clip, LONGEST_SECONDS, RATE};

pub fn decode(bytes: &[u8]) -> Result<Clip, Phrase> {
    let unreadable = || phrase!("sound-damaged");
    let mut builder = DecoderBuilder::new_f32();
    let mut decoder =
        builder.channels(1).sample_rate(SampleRate::Sr44100).from_memory(bytes).map_err(|_| unreadable())?;
    let mut samples = Vec::new();
    let mut block = [0.0; 4096];
    while let Ok(count @ 1..) = decoder.read_pcm_frames_into(&mut block) {
        samples.extend(block[..count].iter().map(|sample: &f32| if sample.is_finite() { *sample } else { 0.0 }));
        if samples.len() > LONGEST_SECONDS * RATE as usize {
            return Err(phrase!("sound-too-long", longest_seconds = LONGEST_SECONDS));
        }
    }
    if samples.is_empty() { Err(unreadable()) } else { Ok(samples.into()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The file has eight bits, one channel, 8,000 samples a second.
    fn wav(samples: u32) -> Vec<u8> {
        let format = b"WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data";
        [b"RIFF", &(samples + 36).to_le_bytes()[..], format, &samples.to_le_bytes(), &vec![192; samples as usize]]
            .concat()
    }

    #[test]
    fn a_file_keeps_its_length_and_level_at_our_rate() {
        let clip = decode(&wav(4000)).unwrap();
        assert!(clip.len().abs_diff(22_050) < 20 && (clip[10_000] - 0.5).abs() < 0.02);
    }

    #[test]
    fn a_bad_or_endless_file_is_refused() {
        for bad in [&b""[..], b"hello", &wav(4000)[..30]] {
            assert!(decode(bad).unwrap_err().english().contains("damaged"));
        }
        assert!(decode(&wav(8000 * 181)).unwrap_err().english().contains("over 180 seconds"));
    }
}
