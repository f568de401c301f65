//! French as a [`Language`]: articles, elision, spelling and verbs.

mod accents;
pub mod article;
mod cards;
pub mod endings;
mod in_full;
pub mod joints;
mod marking;
pub mod nouns;
pub mod numbers;
mod reform;
pub mod small_words;
mod sounds;
pub mod splitting;
pub mod verbs;

use super::language::Language;
use super::{Card, Mark, QuizRules};

pub struct French;

impl Language for French {
    fn mark(&self, card: &Card, typed: &str, rules: QuizRules) -> Mark {
        marking::mark(card, typed, rules)
    }

    fn words(&self, text: &str) -> Vec<String> {
        numbers::words(text)
    }

    fn has_an_article(&self, text: &str) -> bool {
        article::Article::split(&self.words(text)).0.is_some()
    }
}
