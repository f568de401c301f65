//! What a question asks for, and how a response to it is marked.

use serde::{Deserialize, Serialize};

use crate::words::{Card, Choices, Mark, QuizRules, mark};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// Aloud, or on a slate. The teacher marks it.
    Say,
    Type,
    Choose(Choices),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Response {
    Said,
    Typed(String),
    /// None when time ran out.
    Chosen(Option<usize>),
}

impl Task {
    pub fn choices(&self) -> Option<&Choices> {
        if let Task::Choose(choices) = self { Some(choices) } else { None }
    }

    pub fn accepts(&self, response: &Response) -> bool {
        match (self, response) {
            (Task::Say, Response::Said) | (Task::Type, Response::Typed(_)) => true,
            (Task::Choose(choices), Response::Chosen(choice)) => choice.is_none_or(|at| at < choices.answers.len()),
            _ => false,
        }
    }

    /// What stands for a response when time runs out.
    pub fn silence(&self) -> Response {
        match self {
            Task::Say => Response::Said,
            Task::Type => Response::Typed(String::new()),
            Task::Choose(_) => Response::Chosen(None),
        }
    }

    /// None where only the teacher can tell.
    pub fn is_met_by(&self, response: &Response, card: &Card, rules: QuizRules) -> Option<bool> {
        match response {
            Response::Said => None,
            Response::Typed(_) => response.mark(card, rules).map(|mark| mark.correct),
            Response::Chosen(choice) => self.choices().map(|choices| *choice == Some(choices.right)),
        }
    }
}

impl Response {
    /// With its remark, for one that was typed.
    pub fn mark(&self, card: &Card, rules: QuizRules) -> Option<Mark> {
        let Response::Typed(text) = self else { return None };
        Some(mark(card, text, card.rules(rules)))
    }
}
