//! The mark of a typed answer. The card's language decides it: see `french/marking.rs` and `language/plain.rs`.

pub mod nearest;

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Card, QuizRules};
use crate::i18n::{Phrase, phrase};

/// A card that is one of a board's should first go through [`Card::asked_among`].
pub fn mark(card: &Card, typed: &str, rules: QuizRules) -> Mark {
    card.language().mark(card, typed, rules)
}

/// Remarks are ordered from the nearest miss to the farthest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Remark {
    Hyphen,
    Accents,
    Elision,
    Gender,
    OtherArticle,
    MissingArticle,
    Agreement,
    Auxiliary,
    Pronoun,
    Person,
    Tense,
    Negation,
    Spelling,
    Different,
}

impl Remark {
    pub fn name(self) -> &'static str {
        self.name_and_message().0
    }

    pub fn message(self) -> Phrase {
        self.name_and_message().1
    }

    /// Names the kind of mistake, as a report counts it.
    pub fn kind(self) -> Phrase {
        match self {
            Remark::Hyphen => phrase!("mistake-hyphen"),
            Remark::Accents => phrase!("mistake-accents"),
            Remark::Elision => phrase!("mistake-elision"),
            Remark::Gender => phrase!("mistake-gender"),
            Remark::OtherArticle => phrase!("mistake-article"),
            Remark::MissingArticle => phrase!("mistake-no-article"),
            Remark::Agreement => phrase!("mistake-agreement"),
            Remark::Auxiliary => phrase!("mistake-auxiliary"),
            Remark::Pronoun => phrase!("mistake-pronoun"),
            Remark::Person => phrase!("mistake-person"),
            Remark::Tense => phrase!("mistake-tense"),
            Remark::Negation => phrase!("mistake-negation"),
            Remark::Spelling => phrase!("mistake-spelling"),
            Remark::Different => self.message(),
        }
    }

    fn name_and_message(self) -> (&'static str, Phrase) {
        match self {
            Remark::Hyphen => ("hyphen", phrase!("mark-hyphen")),
            Remark::Accents => ("accents", phrase!("mark-accents")),
            Remark::Elision => ("elision", phrase!("mark-elision")),
            Remark::Gender => ("gender", phrase!("mark-gender")),
            Remark::OtherArticle => ("other-article", phrase!("mark-article")),
            Remark::MissingArticle => ("missing-article", phrase!("mark-no-article")),
            Remark::Agreement => ("agreement", phrase!("mark-agreement")),
            Remark::Auxiliary => ("auxiliary", phrase!("mark-auxiliary")),
            Remark::Pronoun => ("pronoun", phrase!("mark-pronoun")),
            Remark::Person => ("person", phrase!("mark-person")),
            Remark::Tense => ("tense", phrase!("mark-tense")),
            Remark::Negation => ("negation", phrase!("mark-negation")),
            Remark::Spelling => ("spelling", phrase!("mark-spelling")),
            Remark::Different => ("different", phrase!("mark-different")),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mark {
    pub correct: bool,
    pub remark: Option<Remark>,
    /// This is the accepted answer nearest to what was typed.
    pub expected: String,
    /// These two ranges are the bytes to point at, in `expected` and in the typed text.
    pub in_expected: Range<usize>,
    pub in_typed: Range<usize>,
    pub(super) grammar_rule: Option<Phrase>,
}

impl Mark {
    /// Returns the rule behind the remark, in a sentence.
    pub fn advice(&self) -> Option<Phrase> {
        match self.remark? {
            Remark::MissingArticle => Some(phrase!("mark-learn-the-article")),
            Remark::Spelling => Some(phrase!("mark-compare")),
            _ => self.grammar_rule.clone(),
        }
    }
}

#[cfg(test)]
mod tests;
