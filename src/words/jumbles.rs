//! A card whose prompt is its own answer in pieces, such as « lis. / Je ». It suits any game, and becomes tiles.

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::{Card, Random};

const BETWEEN_PARTS: &str = " / ";
/// More tiles than these cannot be read from the back row.
pub const MOST_PARTS: usize = 14;

/// A sign that French sets off with a space stays with its word.
pub fn words_with_their_signs(sentence: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for word in sentence.split_whitespace() {
        match words.last_mut() {
            Some(last) if !word.contains(char::is_alphanumeric) || !last.contains(char::is_alphanumeric) => {
                *last = format!("{last}\u{a0}{word}");
            }
            _ => words.push(word.into()),
        }
    }
    words
}

impl Card {
    /// The same parts always come in the same wrong order.
    pub fn jumble_of(parts: &[String]) -> Card {
        let answer = parts.join(" ");
        let mut shuffled = parts.to_vec();
        shuffled.shuffle(&mut Random::seed_from_u64(crc32fast::hash(answer.as_bytes()).into()));
        if shuffled == parts {
            shuffled.rotate_left(parts.len().min(1));
        }
        Card { prompt: Some(shuffled.join(BETWEEN_PARTS)), answers: vec![answer], ..Card::default() }
    }

    /// The words of a long sentence go in twos or threes.
    pub fn jumble_of_words(sentence: &str) -> Card {
        let words = words_with_their_signs(sentence);
        let groups = words.chunks(words.len().div_ceil(MOST_PARTS).max(1));
        Card::jumble_of(&groups.map(|group| group.join(" ")).collect::<Vec<_>>())
    }

    /// Returns the parts of the prompt in the order of the answer, if they make up the whole of it.
    pub fn jumbled_parts(&self) -> Option<Vec<&str>> {
        let mut left: Vec<&str> = self.prompt.as_ref()?.splitn(MOST_PARTS + 1, BETWEEN_PARTS).collect();
        let mut rest = self.answers.first().filter(|_| left.len() > 1)?.as_str();
        left.sort_by_key(|part| std::cmp::Reverse(part.len()));
        let mut parts = Vec::new();
        while !left.is_empty() {
            let is_next = |part: &&str| rest.strip_prefix(part).is_some_and(|it| it.is_empty() || it.starts_with(' '));
            let part = left.remove(left.iter().position(is_next)?);
            rest = rest[part.len()..].trim_start();
            parts.push(part);
        }
        rest.is_empty().then_some(parts)
    }

    pub fn is_jumbled(&self) -> bool {
        self.jumbled_parts().is_some()
    }

    /// Tells whether its parts are whole sentences.
    pub fn is_a_passage(&self) -> bool {
        let is_a_sentence = |part: &&str| part.ends_with(['.', '?', '!', '…', '»', '”', '"', ')']);
        self.jumbled_parts().is_some_and(|parts| parts.iter().all(is_a_sentence))
    }
}
