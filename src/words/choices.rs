//! The answers offered for a multiple-choice question: the right one among plausible wrong ones.

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::french::French;
use super::language::Language;
use super::shorthand::variants;
use super::{Card, QuizRules, Random, ends_like_an_infinitive, is_a_digit, is_built_in, mark};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    pub answers: Vec<String>,
    pub right: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Picture,
    Noun,
    Number,
    Sentence,
    Infinitive,
    Word,
}

impl Kind {
    pub fn of(answer: &str) -> Kind {
        let spelling = &variants(answer)[0];
        match French.words(spelling).as_slice() {
            _ if is_built_in(answer) => Kind::Picture,
            [first, ..] if first.starts_with(is_a_digit) => Kind::Number,
            _ if answer.ends_with(['.', '?', '!']) => Kind::Sentence,
            _ if French.has_an_article(spelling) => Kind::Noun,
            [_, _, _, _, _, ..] => Kind::Sentence,
            [.., last] if ends_like_an_infinitive(last) => Kind::Infinitive,
            _ => Kind::Word,
        }
    }

    /// « noir » ends like a verb, so an ending alone is a preference, never a rule.
    fn passes_for(self, other: Kind) -> bool {
        self == other || [self, other].iter().all(|kind| matches!(kind, Kind::Infinitive | Kind::Word))
    }
}

/// Returns up to `count` answers, shuffled, or None if the card has no answer, or no plausible wrong one.
pub fn choices(cards: &[Card], card: &Card, count: usize, rules: QuizRules, random: &mut Random) -> Option<Choices> {
    let right = card.answers.first()?;
    if card.is_jumbled() && card.choices.is_empty() {
        return None;
    }
    let twins = cards.iter().filter(|other| !other.removed && card.looks_like(other));
    let accepted = [card.answers.clone(), card.answers_of(twins), card.circumstances.also_right.clone()].concat();
    let mut taken = Card { answers: accepted, is_reversed: card.is_reversed, ..Card::default() };
    let rules = QuizRules { strict_accents: false, ..rules };
    // A teacher's own wrong answers may differ from the right one by an accent, an article or a capital alone.
    let is_taken = |taken: &Card, candidate: &String| {
        if card.choices.is_empty() {
            variants(candidate).iter().any(|variant| mark(taken, variant, rules).correct)
        } else {
            taken.answers.iter().any(|answer| variants(answer).contains(candidate))
        }
    };
    let tiers =
        if card.choices.is_empty() { plausible_answers(cards, card) } else { vec![card.choices.iter().collect()] };
    let mut answers = vec![right.clone()];
    for mut candidates in tiers {
        candidates.shuffle(random);
        for candidate in candidates {
            if answers.len() < count && !is_taken(&taken, candidate) {
                taken.answers.push(candidate.clone());
                answers.push(candidate.clone());
            }
        }
        if answers.len() > 1 {
            answers.shuffle(random);
            return Some(Choices { right: answers.iter().position(|answer| answer == right)?, answers });
        }
    }
    None
}

/// Returns other cards' answers of the same kind, in groups from the most plausible down.
fn plausible_answers<'a>(cards: &'a [Card], card: &Card) -> Vec<Vec<&'a String>> {
    let kind = Kind::of(&card.answers[0]);
    let shares_a_tag = |other: &Card| other.tags.iter().any(|tag| card.tags.contains(tag)) || other.tags == card.tags;
    let mut groups = [Vec::new(), Vec::new()];
    for other in cards.iter().filter(|other| !other.removed && other.is_reversed == card.is_reversed) {
        let Some(answer) = other.answers.first().filter(|_| !other.is_a_passage()) else { continue };
        let other_kind = Kind::of(answer);
        if other.gaps.len().max(1) == card.gaps.len().max(1) && other_kind.passes_for(kind) {
            groups[if shares_a_tag(other) { 0 } else { 1 }].push((answer, other_kind));
        }
    }
    let answers_of = |alike: Vec<(&'a String, Kind)>| {
        // The card itself and three more fill a question.
        let enough_exact = alike.iter().filter(|(_, other)| *other == kind).count() > 3;
        alike.into_iter().filter(|(_, other)| *other == kind || !enough_exact).map(|(answer, _)| answer).collect()
    };
    groups.map(answers_of).into()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    fn offered(cards: &[Card]) -> Option<Vec<String>> {
        let Choices { mut answers, right } =
            choices(cards, &cards[0], 4, QuizRules::default(), &mut Random::seed_from_u64(3))?;
        assert_eq!(answers[right], cards[0].answers[0]);
        answers.sort();
        Some(answers)
    }

    #[test]
    fn no_wrong_choice_is_also_right_or_like_another() {
        let cards = [
            Card::of("bike", "le vélo"),
            Card::of("bike", "la bicyclette"),
            Card::of("cycle", "un vélo"),
            Card::of("ride", "la moto / le vélo"),
            Card::of("car", "la voiture"),
            Card::of("automobile", "La voiture"),
        ];
        let answers = offered(&cards).unwrap();
        assert_eq!(answers.iter().map(|answer| answer.to_lowercase()).collect::<Vec<_>>(), ["la voiture", "le vélo"]);
    }

    #[test]
    fn wrong_choices_share_the_tags_and_the_kind() {
        let tagged = |answer: &str, tag: &str| Card { tags: vec![tag.into()], ..Card::of(answer, answer) };
        let cards = [tagged("le chat", "a"), tagged("le rat", "a"), tagged("miauler", "a"), tagged("la pomme", "b")];
        assert_eq!(offered(&cards).unwrap(), ["le chat", "le rat"]);
    }

    #[test]
    fn with_nothing_plausible_there_are_no_choices() {
        assert_eq!(offered(&[Card::of("cat", "le chat"), Card::of("to eat", "manger"), Card::of("ten", "10")]), None);
    }

    #[test]
    fn a_cards_own_choices_come_alone_and_four_at_most() {
        let own = ["l’elève", "l’éléve", "l’élève", "l’elevé"].map(String::from).to_vec();
        let cards = [Card { choices: own, ..Card::of("pupil", "l’élève") }, Card::of("cat", "le chat")];
        assert_eq!(offered(&cards).unwrap(), ["l’elevé", "l’elève", "l’élève", "l’éléve"]);
    }
}
