//! A text file by name, and the line and column of any place in it.

#[cfg(feature = "desktop")]
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::i18n::Phrase;
use crate::problem::Problem;

/// Reads text in whatever encoding the editor chose. Without the French hint, « fenêtre » reads as Polish.
#[cfg(feature = "desktop")]
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"fr"), Utf8Detection::Allow).decode(bytes).0.into_owned()
}

/// A page's files were made UTF-8 as it was published, which spares it the tables of every encoding.
#[cfg(not(feature = "desktop"))]
pub fn decode(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// Finds a word whose accents were saved in the code page of an old Mac or of DOS, and its line. Those pages keep
/// their accents where Windows' has control characters and rare signs.
pub fn garbled_word_in(text: &str) -> Option<(usize, String)> {
    let is_garbled = |word: &&str| {
        let letters = || word.chars().zip(word.chars().skip(1));
        let is_a_stray = |(before, letter): (char, char)| {
            (before.is_ascii_lowercase() && "ŽŠÕÏƒˆ‰‡‚Œ".contains(letter)) || (before, letter) == ('\'', 'Ž')
        };
        let is_inside = |(letter, after): (char, char)| "ƒˆ‰‡™³¹".contains(letter) && after.is_ascii_lowercase();
        word.contains(|letter| ('\u{80}'..='\u{9f}').contains(&letter))
            || letters().any(|pair| is_a_stray(pair) || is_inside(pair))
    };
    let lines = text.split(if text.contains('\n') { '\n' } else { '\r' });
    let garbled = |(number, line): (usize, &str)| {
        let word = line.split([' ', ',', ';', '\t', '\n', '\r']).filter(|word| !word.is_ascii()).find(is_garbled)?;
        Some((number, word.chars().take(30).map(|letter| if letter.is_control() { '?' } else { letter }).collect()))
    };
    (1..).zip(lines).find_map(garbled)
}

#[derive(Debug)]
pub struct Source {
    pub name: String,
    pub text: String,
    line_starts: Vec<usize>,
}

impl Source {
    pub fn new(name: &str, text: String) -> Source {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let line_starts = std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        Source { name: name.to_owned(), text, line_starts }
    }

    /// Lines count from 1, and `at` is in bytes.
    pub fn line_number(&self, at: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= at)
    }

    pub fn line_start(&self, number: usize) -> usize {
        self.line_starts.get(number.wrapping_sub(1)).copied().unwrap_or(self.text.len())
    }

    pub fn line(&self, number: usize) -> &str {
        self.text[self.line_start(number)..].lines().next().unwrap_or_default()
    }

    pub fn problem(&self, at: usize, message: Phrase) -> Problem {
        let at = self.text.floor_char_boundary(at);
        let number = self.line_number(at);
        let column = self.text[self.line_start(number)..at].chars().count() + 1;
        Problem::in_file(&self.name, message).at(number, column, self.line(number))
    }

    pub fn problem_on_line(&self, number: usize, message: Phrase) -> Problem {
        let line = self.line(number);
        self.problem(self.line_start(number) + line.len() - line.trim_start().len(), message)
    }
}
