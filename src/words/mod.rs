//! Cards, the marking of answers, and what to ask next.

mod answering;
mod asking;
mod builders;
mod card;
mod choices;
mod deck;
mod french;
mod gaps;
mod item;
mod jumbles;
mod language;
#[cfg(test)]
mod learners;
mod marking;
mod needs;
mod pictures;
mod puzzles;
mod review;
mod rude;
mod schedule;
mod sentences;
mod shorthand;
mod spelling;
mod task;
mod text;
mod texts;

pub use answering::Answering;
pub use builders::{
    Band, Chunk, LONGEST_CHUNK, MOST_BANDS, MOST_CHUNKS_A_COLUMN, MOST_COLUMNS, cards_of_builders, reads_as_a_sentence,
    sentence_along,
};
pub use card::{Card, Material, Presentation, QuizRules, renumber};
pub use choices::{Choices, choices};
pub use deck::Deck;
pub use french::article::elides;
pub use french::numbers::is_a_number;
pub use french::small_words::{ends_like_an_infinitive, is_small};
pub use french::splitting::{sentence_places, spoken_in};
pub use french::verbs::{
    Conjugation, PERSONS, SUBJECT_NAMES, Tense, Verb, VerbPhrase, face_of, name_of, persons_named,
};
pub use gaps::{GAP, MOST_GAPS, around_gaps, filled};
pub use item::Item;
pub use language::detection::frenchness;
pub use marking::{Mark, Remark, mark};
pub use needs::Needs;
pub use pictures::{
    GIVEN_ART, PICTURE_TOPICS, Topics, are_known_to_translate, built_in_art, drawing_names, is_built_in, is_emoji,
    pictures_about, pictures_for, search_pictures, suggested_pictures, title_of_the_topic, topics_of,
};
pub use puzzles::{Arrangement, Pick, Piece, Puzzle, PuzzleKind, Puzzles};
pub use review::{Choice, Review};
pub use rude::rude_words_in;
pub use schedule::{Level, Recall, due_words, is_a_miss, priorities};
pub use shorthand::guessed_forms;
pub use spelling::{Slip, is_a_word, slips_in};
pub use task::{Response, Task, TaskMaker};
pub use text::{WordSet, add_missing, folded, is_a_digit, with_plain_typography, without_invisibles, words_as_written};
pub use texts::{LONGEST_PROSE, MOST_TEXTS, Text, cards_of_texts};

/// The stream of `StdRng` may change between versions, and a seed must give the same match for good.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

#[cfg(test)]
mod tests;
