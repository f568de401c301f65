//! French speech, from the system's own voice. The text goes in on standard input, so it is never a command or an option.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::{Clip, decode};
use crate::lang::{Phrase, phrase};

const LONGEST_TEXT: usize = 400;
const LONGEST_WAIT: Duration = Duration::from_secs(15);

const WINDOWS_SCRIPT: &str = "$ErrorActionPreference = 'Stop'; Add-Type -AssemblyName System.Speech; \
    $voice = New-Object System.Speech.Synthesis.SpeechSynthesizer; \
    $french = $voice.GetInstalledVoices() | Where-Object { $_.VoiceInfo.Culture.Name -like 'fr*' }; \
    $voice.SelectVoice(@($french)[0].VoiceInfo.Name); $voice.SetOutputToWaveFile($env:MARELLE_SPEECH); \
    $voice.Speak((New-Object IO.StreamReader([Console]::OpenStandardInput())).ReadToEnd()); $voice.Dispose()";

/// It reads UTF-8, and writes this WAV file.
fn synthesiser(file: &Path) -> Command {
    let (program, arguments): (&str, &[&str]) = match std::env::consts::OS {
        "windows" => ("powershell", &["-NoProfile", "-NonInteractive", "-Command", WINDOWS_SCRIPT]),
        "macos" => ("say", &["-v", "Thomas", "--data-format=LEI16@22050", "-o"]),
        _ => ("espeak-ng", &["-v", "fr", "-s", "140", "-b", "1", "--stdin", "-w"]),
    };
    let mut command = Command::new(program);
    command.args(arguments).args((!cfg!(windows)).then_some(file)).env("MARELLE_SPEECH", file);
    // CREATE_NO_WINDOW
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(&mut command, 0x0800_0000);
    command
}

fn how_to_get_one() -> Phrase {
    phrase!("Cet ordinateur n’a pas de voix française.", "This computer has no French voice.")
        + match std::env::consts::OS {
            "windows" => phrase!(
                "Ajoutez-en une dans Paramètres, Heure et langue, Voix.",
                "Add one in Settings, Time & language, Speech."
            ),
            "macos" => phrase!(
                "Ajoutez « Thomas » dans Réglages Système, Accessibilité, Contenu énoncé.",
                "Add “Thomas” in System Settings, Accessibility, Spoken Content."
            ),
            _ => phrase!("Installez le paquet espeak-ng.", "Install the espeak-ng package."),
        }
}

/// It takes a while, so call it on a thread.
pub fn speak(text: &str) -> Result<Clip, Phrase> {
    // Double square brackets are orders to the voice.
    let text: String = text
        .chars()
        .take(LONGEST_TEXT)
        .map(|letter| if "[]_".contains(letter) || letter.is_control() { ' ' } else { letter })
        .collect();
    let said = || {
        let folder = tempfile::tempdir().ok()?;
        let (file, began) = (folder.path().join("speech.wav"), Instant::now());
        let mut child =
            synthesiser(&file).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()?;
        _ = child.stdin.take().map(|mut input| writeln!(input, "{text}"));
        while child.try_wait().is_ok_and(|status| status.is_none()) && began.elapsed() < LONGEST_WAIT {
            std::thread::sleep(Duration::from_millis(5));
        }
        _ = (child.kill(), child.wait());
        decode(&std::fs::read(file).ok()?).ok()
    };
    said().ok_or_else(how_to_get_one)
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::super::RATE;
    use super::*;

    #[test]
    fn speech_is_audible_grows_with_its_text_and_takes_no_orders_from_it() {
        let short = match speak("le chien") {
            Ok(clip) => clip,
            Err(advice) => {
                return assert!(
                    advice.en.contains("espeak-ng") && std::env::var_os("MARELLE_REQUIRE_WINDOW").is_none()
                );
            }
        };
        let loudness = (short.iter().map(|sample| sample * sample).sum::<f32>() / short.len() as f32).sqrt();
        assert!(
            (0.3..1.5).contains(&(short.len() as f32 / RATE)) && loudness > 0.02,
            "{} samples at {loudness}",
            short.len()
        );
        assert!(speak("Où est l’école de ma sœur, s’il vous plaît ?").unwrap().len() > 2 * short.len());
        let folder = tempfile::tempdir().unwrap();
        let trap = folder.path().join("made");
        for text in [format!("-w {}", trap.display()), format!("$(touch {0}); touch {0}", trap.display())] {
            assert!(speak(&text).unwrap().len() > short.len() && !trap.exists());
        }
    }
}
