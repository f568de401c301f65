//! A vocabulary card, the rules it is asked under, and how it keeps its number when its board is edited.

use std::collections::{HashMap, VecDeque};
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::shorthand::variants;
use super::{Answering, Conjugation, GAP, Tense, is_built_in};
use crate::document::Values;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct QuizRules {
    pub answering: Answering,
    pub strict_accents: bool,
    pub exact_articles: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Presentation {
    #[default]
    Shown,
    /// The card is said, and its meaning shows.
    Dictated,
    /// The card is said, and nothing of it shows.
    Heard,
}

/// Marking needs these facts beyond the card itself. [`Card::asked_among`] works them out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Circumstances {
    pub presentation: Presentation,
    /// These answers belong to cards that the pupil cannot tell from this one.
    pub also_right: Vec<String>,
    /// This is None where only the card itself can tell.
    pub(super) is_in_french: Option<bool>,
}

/// The host has made a card of this part of a builder or of a text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Material {
    /// See [`Card::columns`].
    Chunks(Vec<Vec<String>>),
    /// The card shows these sentences, counted through all the board's texts.
    Sentences(Range<usize>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Card {
    pub prompt: Option<String>,
    pub picture: Option<String>,
    /// An open task has no answers.
    pub answers: Vec<String>,
    pub choices: Vec<String>,
    pub note: Option<String>,
    pub square: Option<i64>,
    pub tags: Vec<String>,
    pub instruction: Option<String>,
    pub answering: Option<Answering>,
    pub strict_accents: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub audio: Option<String>,
    /// Each gap of the prompt has one answer here. `answers` then has them all in one text.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub gaps: Vec<String>,
    /// With this infinitive, the prompt and the answers are those of its `conjugation`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verb: Option<String>,
    /// The board gives this as the `prompt` of a verb.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub meaning: Option<String>,
    /// The verb is asked only in these persons, if there are any.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub persons: Vec<usize>,
    /// The verb is asked only in this tense, whatever the board's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub own_tense: Option<Tense>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conjugation: Option<Conjugation>,
    /// A class's record follows this part of the answer, in whatever sentence.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub teaches: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub made_of: Option<Material>,
    /// The game declares these fields.
    #[serde(skip_serializing_if = "Values::is_empty")]
    pub fields: Values,
    /// A reversed card shows the French, and its answer is the teacher's prompt.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_reversed: bool,
    /// The card has `spelling = false`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_spelt_as_meant: bool,
    /// A card that `tags` leaves out, or that is deleted during the match, keeps its number and is never drawn.
    pub removed: bool,
    #[serde(skip)]
    pub circumstances: Circumstances,
}

impl Card {
    pub fn rules(&self, board: QuizRules) -> QuizRules {
        let answering =
            if self.answers.is_empty() { Answering::Oral } else { self.answering.unwrap_or(board.answering) };
        QuizRules { answering, strict_accents: self.strict_accents.unwrap_or(board.strict_accents), ..board }
    }

    /// Returns None where there is nothing to turn round: a photo alone, a gap to fill, a jumble, or an open task.
    pub fn reversed(&self) -> Option<Card> {
        let drawn = self.picture.clone().filter(|picture| is_built_in(picture) && self.prompt.is_none());
        let front =
            self.prompt.clone().filter(|prompt| !prompt.contains(GAP) && !self.is_jumbled()).or(drawn.clone())?;
        Some(Card {
            prompt: Some(self.answers.first()?.clone()),
            answers: vec![front],
            // The picture would give the answer away.
            picture: None,
            choices: Vec::new(),
            instruction: Some(if drawn.is_some() { "Trouvez l’image." } else { "Que veut dire… ?" }.into()),
            answering: if drawn.is_some() { Some(Answering::Choice) } else { self.answering },
            is_reversed: true,
            ..self.clone()
        })
    }

    /// Returns the card as the teacher wrote it, as far as a reversed one still tells.
    pub fn forwards(&self) -> Card {
        if !self.is_reversed {
            return self.clone();
        }
        let Some(mut card) = self.reversed() else { return self.clone() };
        let picture = card.prompt.take_if(|prompt| is_built_in(prompt));
        Card { picture, instruction: None, is_reversed: false, ..card }
    }

    /// Leaves out what the host fills in for a verb or for gaps.
    pub fn as_written(&self) -> Card {
        let mut card = self.clone();
        if card.verb.is_some() {
            card = Card { prompt: card.meaning.take(), choices: Vec::new(), conjugation: None, ..card };
        }
        if card.verb.is_some() || !card.gaps.is_empty() {
            card.answers.clear();
        }
        card
    }

    /// The identity tells a card from the others of its board, however it has been filled in.
    pub fn identity(&self) -> (Option<String>, Vec<String>) {
        let Card { verb, prompt, picture, answers, gaps, .. } = self.as_written();
        (verb.or(prompt).or(picture), [answers, gaps].concat())
    }

    /// A reversed card asks for no French.
    pub fn can_be_dictated(&self) -> bool {
        !self.is_reversed && self.can_be_typed()
    }

    /// A verb is said in another form each time.
    pub fn can_be_recorded(&self) -> bool {
        self.verb.is_none() && self.french().or(self.prompt.clone()).is_some_and(|said| !is_built_in(&said))
    }

    pub fn can_be_typed(&self) -> bool {
        self.answers.first().is_some_and(|answer| !is_built_in(answer))
    }

    /// Returns the first answer, without the variants that a teacher's shorthand adds.
    pub fn spelling(&self) -> Option<String> {
        variants(self.answers.first()?).into_iter().next()
    }
}

/// Gives the edited cards the numbers that they had in `old`. New ones come last; deleted ones stay, `removed`.
pub fn renumber(old: &[Card], edited: &[Card]) -> Vec<Card> {
    let keys: [fn(&Card) -> Option<String>; 6] = [
        |card| Some(format!("{:?}", (&card.prompt, &card.picture, &card.answers))),
        |card| card.verb.clone(),
        |card| Some(format!("{:?}", (&card.prompt, &card.picture))),
        |card| card.answers.first().cloned(),
        |card| card.picture.clone(),
        |card| card.prompt.clone(),
    ];
    let mut slots: Vec<Option<usize>> = vec![None; edited.len()];
    let mut taken = vec![false; old.len()];
    for key_of in keys {
        let mut free: HashMap<String, VecDeque<usize>> = HashMap::new();
        for (slot, card) in old.iter().enumerate().filter(|(slot, _)| !taken[*slot]) {
            if let Some(key) = key_of(card) {
                free.entry(key).or_default().push_back(slot);
            }
        }
        for (slot, card) in slots.iter_mut().zip(edited).filter(|(slot, _)| slot.is_none()) {
            if let Some(found) = key_of(card).and_then(|key| free.get_mut(&key)?.pop_front()) {
                *slot = Some(found);
                taken[found] = true;
            }
        }
    }
    let mut cards: Vec<Card> = old.iter().map(|card| Card { removed: true, ..card.clone() }).collect();
    let mut next = 0;
    for (slot, card) in slots.into_iter().zip(edited) {
        // A card rewritten whole is still the card that stood at its place.
        let is_next_free = next < old.len() && !taken[next] && !old[next].removed;
        if slot.is_none() && !is_next_free {
            cards.push(card.clone());
            continue;
        }
        let slot = slot.unwrap_or(next);
        cards[slot] = card.clone();
        taken[slot] = true;
        next = slot + 1;
    }
    cards
}

#[cfg(test)]
impl Card {
    pub fn of(prompt: &str, answer: &str) -> Card {
        Card { prompt: Some(prompt.into()), answers: vec![answer.into()], ..Card::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cards(pairs: &str) -> Vec<Card> {
        pairs.split(' ').map(|pair| pair.split_once('=').unwrap()).map(|(p, a)| Card::of(p, a)).collect()
    }

    fn summary(cards: &[Card]) -> String {
        let one =
            |c: &Card| format!("{}{}={}", if c.removed { "-" } else { "" }, c.prompt.as_ref().unwrap(), c.answers[0]);
        cards.iter().map(one).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn cards_keep_their_numbers_through_any_edit() {
        let old = cards("a=1 b=2 c=3");
        for (edited, expected) in [
            ("a=1 b=9 c=3", "a=1 b=9 c=3"),
            ("a=1 x=2 c=3", "a=1 x=2 c=3"),
            ("a=1 x=9 c=3", "a=1 x=9 c=3"),
            ("x=9 a=1 b=2 c=3", "a=1 b=2 c=3 x=9"),
            ("c=3 b=2 a=1", "a=1 b=2 c=3"),
            ("a=1 c=3", "a=1 -b=2 c=3"),
            ("b=2 c=3 x=9", "-a=1 b=2 c=3 x=9"),
        ] {
            assert_eq!(summary(&renumber(&old, &cards(edited))), expected, "{edited}");
        }
    }

    #[test]
    fn cards_lost_to_a_half_written_file_come_back_in_place() {
        let whole = cards("a=1 b=2 c=3");
        assert_eq!(renumber(&renumber(&whole, &whole[..1]), &whole), whole);
    }
}
