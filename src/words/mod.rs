//! Cards, the marking of French answers, and what to ask next.

mod article;
mod card;
mod choices;
mod deck;
mod emoji_names;
mod gap;
mod language;
#[cfg(test)]
mod learners;
mod likeness;
mod marking;
mod reform;
mod review;
mod schedule;
mod shorthand;
mod small_words;
mod spelling;

pub use card::{Answering, Card, QuizRules, renumber};
pub use choices::{Choices, choices};
pub use deck::Deck;
pub use emoji_names::{emoji_asset, is_emoji, search_pictures, sure_picture};
pub use gap::GAP;
pub use language::{frenchness, looks_english};
pub use marking::{Mark, Remark, mark};
pub use review::Review;
pub use schedule::{Recall, is_a_miss, priorities};
pub use shorthand::guessed_forms;
pub use spelling::{folded, is_a_number, with_plain_typography, without_invisibles};

/// Named rather than `StdRng`, whose stream may change between versions: a seed must give the same match for good.
pub type Random = rand::rngs::Xoshiro256PlusPlus;
