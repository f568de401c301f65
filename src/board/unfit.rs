//! The cards that cannot be asked as the options say, and are asked the nearest other way.

use rand::SeedableRng;

use super::{Board, Finding, QuizOptions};
use crate::i18n::phrase;
use crate::words::{Answering, Card, Random, TaskMaker, VerbPhrase};

fn is_refused(verb: &str) -> bool {
    matches!(VerbPhrase::read(verb), Err(Some(_)))
}

impl Board {
    /// The board's cards must be as they will be played.
    pub fn unfit_cards(&self, quiz: &QuizOptions) -> Vec<Finding> {
        let maker = TaskMaker::new(&self.cards, quiz.rules);
        let mut random = Random::seed_from_u64(0);
        let warn = |key: &str, message| Finding { list: None, index: 0, key: Some(key.into()), message, warning: true };
        let mut findings = Vec::new();
        for (_, way) in Answering::NAMED {
            let Some(reason) = way.requirement() else { continue };
            let wants_it = |card: &Card| !card.removed && card.answering.unwrap_or(quiz.rules.answering) == way;
            let cards: Vec<_> = self.cards.iter().enumerate().filter(|(_, card)| wants_it(card)).collect();
            let count =
                cards.iter().filter(|(number, card)| maker.make(way, *number, card, &mut random).is_none()).count();
            if count > 0 {
                findings.push(warn("answering", phrase!("unfit-cards", count, total = cards.len()) + reason));
            }
        }
        let lacks_the_tenses = |card: &&Card| card.known_verb().is_some() && card.tenses_among(&quiz.tenses).is_empty();
        if let Some(verb) = self.cards.iter().find(lacks_the_tenses).and_then(|card| card.verb.as_ref()) {
            let count = self.cards.iter().filter(lacks_the_tenses).count();
            findings.push(warn("tenses", phrase!("unfit-verbs", count, verb)));
        }
        findings
    }

    /// Finds the phrases that `conjugate` has left as words, and that `negative` has left out.
    pub fn refused_verbs(&self, quiz: &QuizOptions) -> Option<Finding> {
        let verb_of = |card: &Card| card.verb.clone().or_else(|| quiz.conjugates.then(|| card.answer_as_a_verb())?);
        let refused: Vec<String> = self.cards.iter().filter_map(verb_of).filter(|it| is_refused(it)).collect();
        let message = phrase!("verbs-refused", count = refused.len()) + VerbPhrase::complaint(refused.first()?, false);
        let key = if quiz.conjugates { "conjugate" } else { "negative" };
        Some(Finding { list: None, index: 0, key: Some(key.into()), message, warning: true })
    }
}
