//! The ways of answering that a teacher chooses from, and what stands in for each where a card does not suit it.

use serde::{Deserialize, Serialize};

use super::Level;
use crate::i18n::{Phrase, phrase};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answering {
    #[default]
    Oral,
    Typed,
    Choice,
    Order,
    Sort,
    Pairs,
    Dictation,
    Build,
    Mixed,
}

use Answering::*;

impl Answering {
    pub const NAMED: [(&str, Answering); 9] = [
        ("oral", Oral),
        ("typed", Typed),
        ("choice", Choice),
        ("order", Order),
        ("sort", Sort),
        ("pairs", Pairs),
        ("dictation", Dictation),
        ("build", Build),
        ("mixed", Mixed),
    ];

    pub fn label(self) -> Phrase {
        match self {
            Oral => phrase!("option-answering-oral"),
            Typed => phrase!("option-answering-typed"),
            Choice => phrase!("option-answering-choice"),
            Order => phrase!("option-answering-order"),
            Sort => phrase!("option-answering-sort"),
            Pairs => phrase!("option-answering-pairs"),
            Dictation => phrase!("option-answering-dictation"),
            Build => phrase!("option-answering-build"),
            Mixed => phrase!("option-answering-mixed"),
        }
    }

    /// Tells the teacher what a card needs to be asked this way, if a card that lacks it is worth a warning.
    pub fn requirement(self) -> Option<Phrase> {
        match self {
            Order => Some(phrase!("unfit-for-order")),
            Sort => Some(phrase!("unfit-for-sort")),
            Pairs => Some(phrase!("unfit-for-pairs")),
            Dictation => Some(phrase!("unfit-for-dictation")),
            Build => Some(phrase!("unfit-for-build")),
            Oral | Typed | Choice | Mixed => None,
        }
    }

    /// Lists the ways to try, the best first. A word that is new to the pupils has no level.
    pub fn with_its_fallbacks(self, level: Option<Level>, seed: u64) -> &'static [Answering] {
        match (self, level) {
            (Oral, _) => &[Oral],
            (Typed, _) => &[Typed],
            (Choice, _) => &[Choice, Oral],
            (Order, _) => &[Order, Typed],
            (Sort, _) => &[Sort, Choice, Typed],
            (Pairs, _) => &[Pairs, Choice, Typed],
            (Dictation, _) => &[Dictation, Typed],
            (Build, _) => &[Build, Order, Typed],
            (Mixed, None) => &[Build, Choice, Pairs, Order, Typed],
            // A word that was missed is recognised in another way too, so that its place on the card is no clue.
            (Mixed, Some(Level(0))) => match seed % 3 {
                0 => &[Build, Choice, Order, Typed],
                1 => &[Build, Pairs, Choice, Order, Typed],
                _ => &[Build, Sort, Pairs, Choice, Order, Typed],
            },
            (Mixed, Some(Level(1))) => &[Order, Typed],
            (Mixed, Some(Level(3..))) if seed.is_multiple_of(2) => &[Dictation, Typed],
            (Mixed, _) => &[Typed],
        }
    }
}
