//! The cards that cannot be asked as the options say, and are asked the nearest other way.

use super::{Board, Finding, QuizOptions};
use crate::i18n::{Phrase, phrase};
use crate::words::{Answering, Card, Puzzles};

impl Board {
    /// Warnings, for a board whose cards are as they will be played.
    pub fn unfit_cards(&self, quiz: &QuizOptions) -> Vec<Finding> {
        let puzzles = Puzzles::of(&self.cards);
        let mut messages: Vec<(&str, Phrase)> = Vec::new();
        for way in [Answering::Order, Answering::Sort, Answering::Pairs, Answering::Dictation] {
            let wants_it = |card: &Card| !card.removed && card.answering.unwrap_or(quiz.rules.answering) == way;
            let numbers: Vec<usize> = (0..self.cards.len()).filter(|number| wants_it(&self.cards[*number])).collect();
            let (count, reason) = match way {
                Answering::Order => (puzzles.count_unfit(&numbers, Puzzles::order), phrase!("unfit-for-order")),
                Answering::Sort => (puzzles.count_unfit(&numbers, Puzzles::sort), phrase!("unfit-for-sort")),
                Answering::Pairs => (puzzles.count_unfit(&numbers, Puzzles::pairs), phrase!("unfit-for-pairs")),
                _ => {
                    let silent = numbers.iter().filter(|number| !self.cards[**number].can_be_dictated());
                    (silent.count(), phrase!("unfit-for-dictation"))
                }
            };
            if count > 0 {
                messages.push(("answering", phrase!("unfit-cards", count, total = numbers.len()) + reason));
            }
        }
        let lacks_the_tenses = |card: &&Card| card.known_verb().is_some() && card.tenses_among(&quiz.tenses).is_empty();
        if let Some(verb) = self.cards.iter().find(lacks_the_tenses).and_then(|card| card.verb.as_ref()) {
            let count = self.cards.iter().filter(lacks_the_tenses).count();
            messages.push(("tenses", phrase!("unfit-verbs", count, verb)));
        }
        let finding = |(key, message): (&str, Phrase)| Finding {
            list: None,
            index: 0,
            key: Some(key.into()),
            message,
            warning: true,
        };
        messages.into_iter().map(finding).collect()
    }
}
