//! What a question asks for: how a card makes a task, which responses that task takes, and how they are marked.

use serde::{Deserialize, Serialize};

use super::{
    Answering, Arrangement, Card, Choices, Mark, Pick, Puzzle, PuzzleKind, Puzzles, QuizRules, Random, choices, mark,
};

const CHOICES: usize = 4;
const MOST_LETTERS_IN_A_RESPONSE: usize = 500;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// The answer is said aloud, and the teacher marks it.
    Say,
    /// The answer is written in one field, or in one for each of the card's gaps.
    Write {
        is_dictated: bool,
    },
    Choose(Choices),
    Arrange(Puzzle),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Answer"))]
#[serde(rename_all = "snake_case")]
pub enum Response {
    Said,
    Typed(String),
    /// Nothing is chosen when the pupil passes, or time runs out.
    Chosen(Option<usize>),
    Filled(Vec<String>),
    Arranged(Arrangement),
}

/// Makes tasks from the cards of one list.
pub struct TaskMaker<'a> {
    cards: &'a [Card],
    puzzles: Puzzles<'a>,
    rules: QuizRules,
}

impl<'a> TaskMaker<'a> {
    pub fn new(cards: &'a [Card], rules: QuizRules) -> TaskMaker<'a> {
        TaskMaker { cards, puzzles: Puzzles::of(cards), rules }
    }

    /// Returns None if the card does not suit that way of answering, which does not depend on chance.
    pub fn make(&self, way: Answering, number: usize, card: &Card, random: &mut Random) -> Option<Task> {
        match way {
            Answering::Oral | Answering::Mixed => Some(Task::Say),
            Answering::Typed => Some(Task::TYPE),
            Answering::Dictation => card.can_be_dictated().then_some(Task::Write { is_dictated: true }),
            Answering::Choice => choices(self.cards, card, CHOICES, card.rules(self.rules), random).map(Task::Choose),
            Answering::Order => self.puzzles.order(number, card, random).map(Task::Arrange),
            Answering::Build => self.puzzles.columns(number, card, random).map(Task::Arrange),
            Answering::Sort => self.puzzles.sort(number, card, random).map(Task::Arrange),
            Answering::Pairs if card.is_jumbled() => None,
            Answering::Pairs => self.puzzles.pairs(number, card, random).map(Task::Arrange),
        }
    }
}

impl Task {
    pub const TYPE: Task = Task::Write { is_dictated: false };

    pub fn is_dictated(&self) -> bool {
        *self == Task::Write { is_dictated: true }
    }

    /// Whether this response, if wrong, leaves only the right one.
    pub fn is_given_away_by(&self, response: &Response) -> bool {
        matches!((self, response), (Task::Choose(choices), Response::Chosen(Some(_))) if choices.answers.len() == 2)
    }

    pub fn kind(&self) -> Answering {
        match self {
            Task::Say => Answering::Oral,
            Task::Write { is_dictated: true } => Answering::Dictation,
            Task::Write { is_dictated: false } => Answering::Typed,
            Task::Choose(_) => Answering::Choice,
            Task::Arrange(puzzle) => match puzzle.kind {
                PuzzleKind::Letters | PuzzleKind::Words | PuzzleKind::Sentences => Answering::Order,
                PuzzleKind::Columns => Answering::Build,
                PuzzleKind::Sort => Answering::Sort,
                PuzzleKind::Pairs => Answering::Pairs,
            },
        }
    }

    /// Returns what was typed or chosen, unless that is nothing.
    pub fn text_of(&self, response: &Response) -> Option<String> {
        match (self, response) {
            _ if response.is_blank() => None,
            (Task::Choose(choices), Response::Chosen(Some(choice))) => choices.answers.get(*choice).cloned(),
            (Task::Arrange(puzzle), Response::Arranged(given)) if puzzle.kind == PuzzleKind::Columns => {
                Some(puzzle.spelt(given))
            }
            _ => Some(response.texts()?.iter().map(|text| text.trim()).collect::<Vec<_>>().join(", ")),
        }
    }

    /// Whether the task asks other cards beside its own.
    pub fn has_several_words(&self) -> bool {
        matches!(self, Task::Arrange(puzzle) if !puzzle.is_an_order())
    }

    /// Whether the answer's first letter would help.
    pub fn takes_a_hint(&self) -> bool {
        match self {
            Task::Say | Task::Write { .. } => true,
            Task::Choose(_) => false,
            Task::Arrange(puzzle) => matches!(puzzle.kind, PuzzleKind::Letters | PuzzleKind::Words),
        }
    }

    /// On a pupil's device, what would be said aloud is typed. Returns None for an answer that cannot be.
    pub fn on_a_device(&self, card: &Card) -> Option<&Task> {
        match self {
            Task::Say | Task::Write { .. } if !card.can_be_typed() => None,
            Task::Say => Some(&Task::TYPE),
            task => Some(task),
        }
    }

    pub fn accepts(&self, response: &Response) -> bool {
        match (self, response) {
            (Task::Say, Response::Said) | (Task::Write { .. }, Response::Typed(_) | Response::Filled(_)) => true,
            (Task::Choose(choices), Response::Chosen(choice)) => choice.is_none_or(|at| at < choices.answers.len()),
            (Task::Arrange(puzzle), Response::Arranged(given)) => given.fits(puzzle),
            (Task::Say | Task::Write { .. } | Task::Choose(_) | Task::Arrange(_), _) => false,
        }
    }

    /// Returns where the pieces stand after a press, unless that press means nothing.
    pub fn after_a_pick(&self, so_far: &Arrangement, pick: Pick) -> Option<Arrangement> {
        let Task::Arrange(puzzle) = self else { return None };
        so_far.after(pick, puzzle)
    }

    /// Returns what stands for a response when time runs out.
    pub fn silence(&self, card: &Card, so_far: &Arrangement) -> Response {
        match self {
            Task::Say => Response::Said,
            Task::Write { .. } if card.gaps.is_empty() => Response::Typed(String::new()),
            Task::Write { .. } => Response::Filled(Vec::new()),
            Task::Choose(_) => Response::Chosen(None),
            Task::Arrange(_) => Response::Arranged(so_far.clone()),
        }
    }

    pub fn solution(&self, card: &Card) -> Response {
        match self {
            Task::Say => Response::Said,
            Task::Write { .. } if card.gaps.is_empty() => Response::Typed(card.spelling().unwrap_or_default()),
            Task::Write { .. } => Response::Filled(card.one_card_a_gap().iter().filter_map(Card::spelling).collect()),
            Task::Choose(choices) => Response::Chosen(Some(choices.right)),
            Task::Arrange(puzzle) => Response::Arranged(puzzle.solution()),
        }
    }

    /// Marks each text of a response. A verb's form that was chosen counts as typed, which names its mistake.
    pub fn marks_of(&self, response: &Response, card: &Card, rules: QuizRules) -> Vec<Mark> {
        let rules = card.rules(rules);
        match (self, response) {
            (_, Response::Typed(text)) => vec![mark(card, text, rules)],
            (_, Response::Filled(texts)) => {
                let of_a_gap = |(place, gap)| mark(gap, texts.get(place).map_or("", String::as_str), rules);
                card.one_card_a_gap().iter().enumerate().map(of_a_gap).collect()
            }
            (Task::Choose(choices), Response::Chosen(Some(choice))) if card.verb.is_some() => {
                choices.answers.get(*choice).map(|form| mark(card, form, rules)).into_iter().collect()
            }
            _ => Vec::new(),
        }
    }

    /// Returns None where only the teacher can tell.
    pub fn is_met_by(&self, response: &Response, card: &Card, rules: QuizRules) -> Option<bool> {
        match (self, response) {
            (_, Response::Typed(_) | Response::Filled(_)) => {
                let marks = self.marks_of(response, card, rules);
                Some(!marks.is_empty() && marks.iter().all(|mark| mark.correct))
            }
            (Task::Choose(choices), Response::Chosen(choice)) => Some(*choice == Some(choices.right)),
            (Task::Arrange(puzzle), Response::Arranged(given)) => Some(!puzzle.marks(given).contains(&false)),
            (Task::Say | Task::Write { .. } | Task::Choose(_) | Task::Arrange(_), _) => None,
        }
    }

    /// Marks each card that a puzzle asks. Any other task has only the mark of its own card, and returns None.
    pub fn marks_by_card(&self, response: &Response) -> Option<Vec<(usize, bool)>> {
        let (Task::Arrange(puzzle), Response::Arranged(given)) = (self, response) else { return None };
        Some(puzzle.marks_by_card(given))
    }

    /// A task that was read from a damaged save may point past its choices, or past the board's cards.
    pub fn is_sound(&self, cards: usize) -> bool {
        match self {
            Task::Say | Task::Write { .. } => true,
            Task::Choose(choices) => choices.right < choices.answers.len(),
            Task::Arrange(puzzle) => puzzle.is_sound(cards),
        }
    }
}

impl Response {
    /// « Je ne sais pas » gives a blank response.
    pub fn is_blank(&self) -> bool {
        match self {
            Response::Chosen(choice) => choice.is_none(),
            Response::Arranged(given) => given.count() == 0,
            Response::Typed(text) => text.trim().is_empty(),
            Response::Filled(texts) => texts.iter().all(|text| text.trim().is_empty()),
            Response::Said => false,
        }
    }

    pub fn texts(&self) -> Option<&[String]> {
        match self {
            Response::Typed(text) => Some(std::slice::from_ref(text)),
            Response::Filled(texts) => Some(texts),
            _ => None,
        }
    }

    /// No page lets a pupil write this much.
    pub fn is_too_long(&self) -> bool {
        let letters: usize = self.texts().unwrap_or_default().iter().map(|text| text.chars().count() + 1).sum();
        letters > MOST_LETTERS_IN_A_RESPONSE
    }
}
