//! What shows of a task: its fields, choices or pieces, where they stand, and the mark on each.

use super::view::{Face, Field, Pieces, TaskView, Tile};
use super::{Audience, Presenter, Progress};
use crate::i18n::phrase;
use crate::words::{Arrangement, Choices, Mark, Pick, Piece, Puzzle, PuzzleKind, Remark, Response, Task, is_built_in};

impl Face {
    pub(super) fn of_a_text(text: &str) -> Face {
        let label = text.to_owned();
        if is_built_in(text) {
            Face { text: String::new(), picture: Some(label.clone()), label }
        } else {
            Face { text: label.clone(), picture: None, label }
        }
    }

    fn of_a_piece(Piece { text, picture, meaning, .. }: &Piece) -> Face {
        let label = if text.is_empty() { picture.clone().unwrap_or_default() } else { text.clone() };
        let text = match meaning {
            Some(meaning) if !text.is_empty() => format!("{text} ({meaning})"),
            _ => text.clone(),
        };
        Face { text, picture: picture.clone(), label }
    }
}

impl Presenter<'_> {
    /// `marks` are those of the response's texts.
    pub(super) fn task_view(&self, marks: &[Mark]) -> TaskView {
        match self.task {
            Task::Say => TaskView::Say,
            Task::Write { .. } if self.audience == Audience::Paper && !self.is_open() => self.model_answers(),
            Task::Write { .. } => self.fields(marks),
            Task::Choose(choices) => TaskView::Choose { choices: self.choices(choices) },
            Task::Arrange(puzzle) => match puzzle.kind {
                PuzzleKind::Letters => TaskView::Letters(self.pieces(puzzle)),
                PuzzleKind::Words => TaskView::Words(self.pieces(puzzle)),
                PuzzleKind::Sentences => TaskView::Sentences(self.pieces(puzzle)),
                PuzzleKind::Columns => self.columns(puzzle),
                PuzzleKind::Sort => TaskView::Sort(self.pieces(puzzle)),
                PuzzleKind::Pairs => TaskView::Pairs(self.pieces(puzzle)),
            },
        }
    }

    fn fields(&self, marks: &[Mark]) -> TaskView {
        let texts = self.response().and_then(Response::texts).unwrap_or_default();
        let field = |place: usize| {
            let text = texts.get(place).cloned().unwrap_or_default();
            let Some(mark) = marks.get(place) else { return Field::default() };
            let remark = if text.trim().is_empty() { None } else { mark.remark.map(Remark::message) };
            Field { text, mark: Some(mark.correct), remark, fault: mark.in_typed.clone() }
        };
        if self.card.gaps.is_empty() || matches!(self.response(), Some(Response::Typed(_))) {
            TaskView::Type { field: field(0) }
        } else {
            TaskView::Fill { fields: (0..self.card.gaps.len()).map(field).collect() }
        }
    }

    /// A worksheet's key has every right answer written in.
    fn model_answers(&self) -> TaskView {
        let field = |text: String| Field { text, ..Field::default() };
        if self.task.is_dictated() {
            TaskView::Type { field: field(self.card.french().unwrap_or_default()) }
        } else if self.card.gaps.is_empty() {
            TaskView::Type { field: field(self.card.answers.join(" / ")) }
        } else {
            TaskView::Fill { fields: self.card.gaps.iter().cloned().map(field).collect() }
        }
    }

    /// The right choice gets a tick, and the one that was chosen instead a cross.
    fn choices(&self, choices: &Choices) -> Vec<Tile> {
        let tile = |(index, answer): (usize, &String)| {
            let is_chosen = self.response() == Some(&Response::Chosen(Some(index)));
            let is_marked = !self.is_open() && (is_chosen || index == choices.right);
            let mark = is_marked.then_some(index == choices.right);
            Tile { face: Face::of_a_text(answer), place: None, mark, correction: None }
        };
        choices.answers.iter().enumerate().map(tile).collect()
    }

    /// The right chunks get a tick, and those that were picked instead a cross.
    fn columns(&self, puzzle: &Puzzle) -> TaskView {
        let mut pieces = self.pieces(puzzle);
        let is_right = pieces.tiles.iter().all(|tile| tile.mark == Some(true));
        for (tile, piece) in pieces.tiles.iter_mut().zip(&puzzle.pieces) {
            let is_marked = !self.is_open() && (tile.place.is_some() || (!is_right && !piece.is_a_decoy));
            tile.mark = is_marked.then_some(is_right || !piece.is_a_decoy);
        }
        let tiles_of = |column| (0..puzzle.pieces.len()).filter(|tile| puzzle.pieces[*tile].place == column).collect();
        TaskView::Build { pieces, columns: (0..puzzle.places.len()).map(tiles_of).collect() }
    }

    /// A marked order stays as it was given. A word that was sorted or paired wrongly moves to its right place, and its
    /// correction says what the pupil did. The cross goes there, since on the word it would seem to deny that place.
    fn pieces(&self, puzzle: &Puzzle) -> Pieces {
        let solution = puzzle.solution();
        let nothing = Arrangement::default();
        let (shown, given) = match self.progress {
            Progress::Open(so_far) => (so_far.unwrap_or(&nothing), None),
            Progress::Marked(Response::Arranged(given)) if puzzle.kind == PuzzleKind::Sentences => {
                (&solution, Some(given))
            }
            Progress::Marked(Response::Arranged(given)) if puzzle.is_an_order() => (given, Some(given)),
            Progress::Marked(Response::Arranged(given)) => (&solution, Some(given)),
            Progress::Marked(_) | Progress::Solved => (&solution, None),
        };
        let marks = given.map(|given| puzzle.marks(given)).unwrap_or_default();
        let tile = |(index, piece): (usize, &Piece)| {
            let place = shown.place_of(index);
            let had_been_put = given
                .and_then(|given| given.place_of(index))
                .filter(|put| Some(*put) != place && !puzzle.is_an_order());
            let correction =
                had_been_put.and_then(|put| puzzle.places.get(put)).map(|text| phrase!("question-and-not", text));
            let is_left_out = !puzzle.is_an_order() && given.is_some_and(|given| given.place_of(index).is_none());
            let correction = correction.or(is_left_out.then(|| phrase!("question-left-out")));
            Tile { face: Face::of_a_piece(piece), place, mark: marks.get(index).copied(), correction }
        };
        let held = match self.progress {
            Progress::Open(Some(so_far)) if puzzle.kind == PuzzleKind::Sort => {
                so_far.next_to_sort(puzzle).map(Pick::Piece)
            }
            Progress::Open(Some(so_far)) => so_far.held,
            _ => None,
        };
        let places = puzzle.places.iter().map(|place| Face::of_a_text(place)).collect();
        Pieces { tiles: puzzle.pieces.iter().enumerate().map(tile).collect(), places, held }
    }
}
