//! What a question asks for, and how a response to it is marked.

use serde::{Deserialize, Serialize};

use crate::words::{Arrangement, Card, Choices, Mark, Puzzle, QuizRules, mark};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// Aloud, or on a slate. The teacher marks it.
    Say,
    Type,
    Choose(Choices),
    /// A field for each of the card's gaps.
    Fill,
    Arrange(Puzzle),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Response {
    Said,
    Typed(String),
    /// None when time ran out.
    Chosen(Option<usize>),
    Filled(Vec<String>),
    Arranged(Arrangement),
}

impl Task {
    pub fn choices(&self) -> Option<&Choices> {
        if let Task::Choose(choices) = self { Some(choices) } else { None }
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        if let Task::Arrange(puzzle) = self { Some(puzzle) } else { None }
    }

    /// Whether it asks other cards beside its own.
    pub fn has_several_words(&self) -> bool {
        self.puzzle().is_some_and(|puzzle| !puzzle.is_an_order())
    }

    pub fn accepts(&self, response: &Response) -> bool {
        match (self, response) {
            (Task::Say, Response::Said)
            | (Task::Type, Response::Typed(_))
            | (Task::Fill, Response::Filled(_))
            | (Task::Arrange(_), Response::Arranged(_)) => true,
            (Task::Choose(choices), Response::Chosen(choice)) => choice.is_none_or(|at| at < choices.answers.len()),
            _ => false,
        }
    }

    /// What stands for a response when time runs out.
    pub fn silence(&self, so_far: &Arrangement) -> Response {
        match self {
            Task::Say => Response::Said,
            Task::Type => Response::Typed(String::new()),
            Task::Choose(_) => Response::Chosen(None),
            Task::Fill => Response::Filled(Vec::new()),
            Task::Arrange(_) => Response::Arranged(so_far.clone()),
        }
    }

    /// Those of its texts. A verb's form that was chosen is marked as if it had been typed, which names its mistake.
    pub fn marks_of(&self, response: &Response, card: &Card, rules: QuizRules) -> Vec<Mark> {
        match (self.choices(), response) {
            (Some(choices), Response::Chosen(Some(choice))) if card.verb.is_some() => {
                choices.answers.get(*choice).map(|form| mark(card, form, card.rules(rules))).into_iter().collect()
            }
            _ => response.marks(card, rules),
        }
    }

    pub fn solution(&self, card: &Card) -> Response {
        match self {
            Task::Say => Response::Said,
            Task::Type => Response::Typed(card.spelling().unwrap_or_default()),
            Task::Choose(choices) => Response::Chosen(Some(choices.right)),
            Task::Fill => Response::Filled(card.one_card_a_gap().iter().filter_map(Card::spelling).collect()),
            Task::Arrange(puzzle) => Response::Arranged(puzzle.solution()),
        }
    }

    /// None where only the teacher can tell.
    pub fn is_met_by(&self, response: &Response, card: &Card, rules: QuizRules) -> Option<bool> {
        match response {
            Response::Said => None,
            Response::Typed(_) | Response::Filled(_) => {
                let marks = response.marks(card, rules);
                Some(!marks.is_empty() && marks.iter().all(|mark| mark.correct))
            }
            Response::Chosen(choice) => self.choices().map(|choices| *choice == Some(choices.right)),
            Response::Arranged(given) => self.puzzle().map(|puzzle| !puzzle.marks(given).contains(&false)),
        }
    }
}

impl Response {
    /// « Je ne sais pas ».
    pub fn is_blank(&self) -> bool {
        match self {
            Response::Said => false,
            Response::Typed(text) => text.trim().is_empty(),
            Response::Chosen(choice) => choice.is_none(),
            Response::Filled(texts) => texts.iter().all(|text| text.trim().is_empty()),
            Response::Arranged(given) => given.count() == 0,
        }
    }

    /// One for each text that was typed, with its remark.
    pub fn marks(&self, card: &Card, rules: QuizRules) -> Vec<Mark> {
        let rules = card.rules(rules);
        match self {
            Response::Typed(text) => vec![mark(card, text, rules)],
            Response::Filled(texts) => {
                let of_a_gap = |(place, gap)| mark(gap, texts.get(place).map_or("", String::as_str), rules);
                card.one_card_a_gap().iter().enumerate().map(of_a_gap).collect()
            }
            _ => Vec::new(),
        }
    }
}
