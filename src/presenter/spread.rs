//! What the projector shows of a class's responses on its devices. It never shows a name.

use crate::engine::{Group, MatchSettings, Question};
use crate::i18n::{Phrase, phrase};
use crate::words::{PuzzleKind, Remark, Response, Task};

const MOST_MISTAKES: usize = 3;
const MOST_LETTERS: usize = 40;

pub struct Spread {
    pub right: usize,
    pub answered: usize,
    /// The commonest mistakes come first, each with how many pupils made it.
    pub mistakes: Vec<(Phrase, usize)>,
    /// Pupils have written wrong texts, which the teacher may choose to show.
    pub has_texts: bool,
}

impl Spread {
    /// A text that a pupil wrote could be anything, so it is named by its kind of mistake unless `shows_texts`.
    pub fn of(question: &Question, shows_texts: bool, settings: &MatchSettings) -> Option<Spread> {
        let poll = question.stage.poll().filter(|poll| !poll.responses.is_empty())?;
        let mut spread = Spread { right: 0, answered: poll.responses.len(), mistakes: Vec::new(), has_texts: false };
        for Group { response, members, correct } in poll.groups.iter() {
            if *correct {
                spread.right += members.len();
                continue;
            }
            let text = written_in(response, &question.task);
            spread.has_texts |= text.is_some();
            let mistakes = match text {
                Some(text) if shows_texts => vec![text.into()],
                _ => mistakes_in(response, question, settings),
            };
            for mistake in mistakes {
                match spread.mistakes.iter_mut().find(|(known, _)| *known == mistake) {
                    Some((_, count)) => *count += members.len(),
                    None => spread.mistakes.push((mistake, members.len())),
                }
            }
        }
        spread.mistakes.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        spread.mistakes.truncate(MOST_MISTAKES);
        Some(spread)
    }
}

/// Returns what a pupil has typed, or spelt with tiles.
fn written_in(response: &Response, task: &Task) -> Option<String> {
    let text = match (task, response) {
        _ if response.is_blank() => return None,
        (Task::Arrange(puzzle), Response::Arranged(given))
            if matches!(puzzle.kind, PuzzleKind::Letters | PuzzleKind::Words) =>
        {
            puzzle.spelt(given)
        }
        _ => response.texts()?.join(" … "),
    };
    Some(text.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ").chars().take(MOST_LETTERS).collect())
}

fn mistakes_in(response: &Response, question: &Question, settings: &MatchSettings) -> Vec<Phrase> {
    match (&question.task, response) {
        _ if response.is_blank() => vec![phrase!("question-pass")],
        (Task::Arrange(puzzle), Response::Arranged(given)) if puzzle.kind == PuzzleKind::Columns => {
            let picked = puzzle.pieces.iter().enumerate().filter(|(index, _)| given.place_of(*index).is_some());
            picked.filter(|(_, piece)| piece.is_a_decoy).map(|(_, piece)| Phrase::from(&piece.text)).collect()
        }
        (Task::Arrange(puzzle), _) if puzzle.is_an_order() => vec![phrase!("question-wrong-order")],
        (Task::Arrange(puzzle), Response::Arranged(given)) => {
            let wrong = puzzle.pieces.iter().zip(puzzle.marks(given)).filter(|(_, is_right)| !is_right);
            let word_of = |card: usize| settings.board.cards[card].bare_word().unwrap_or_default();
            let names =
                wrong.map(|(piece, _)| if piece.text.is_empty() { word_of(piece.card) } else { piece.text.clone() });
            names.map(Phrase::from).collect()
        }
        (Task::Choose(choices), Response::Chosen(Some(choice))) => {
            choices.answers.get(*choice).map(Phrase::from).into_iter().collect()
        }
        (task @ (Task::Say | Task::Write { .. } | Task::Choose(_) | Task::Arrange(_)), _) => {
            let marks = task.marks_of(response, question.card(settings), settings.quiz.rules);
            let remark = marks.iter().find(|mark| !mark.correct).and_then(|mark| mark.remark);
            vec![remark.unwrap_or(Remark::Different).message()]
        }
    }
}
