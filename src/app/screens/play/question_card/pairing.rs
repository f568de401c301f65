//! Pairs to match: the prompts on the left, their answers on the right, and a line for each pair that is made.

use super::Message;
use super::arranging::{Look, Stage, Table, draw_piece, letter_of, tag, tile};
use crate::i18n::phrase;
use crate::scene::{Control, Point, Rect, path_through};
use crate::ui::{View, font, gap, height};
use crate::words::{Pick, is_emoji};

/// Between the two columns.
const LINES: f32 = 110.0;

impl Table<'_> {
    pub(super) fn draw_pairs(&self, canvas: &mut View<Message>, mut body: Rect) {
        let count = self.puzzle.pieces.len();
        let spacing = if body.h > 4.0 * height::TALL { gap::USUAL - gap::HAIR } else { gap::HAIR + 2.0 };
        let prompts: Vec<Rect> = body.cut_left((body.w - LINES) / 2.0, LINES).grid(1, count, spacing).collect();
        let answers: Vec<Rect> = body.grid(1, self.puzzle.places.len(), spacing).collect();

        if matches!(self.stage, Stage::Marked | Stage::Solved) {
            return self.draw_side_by_side(canvas, &prompts, &answers);
        }
        for (piece, prompt) in prompts.iter().enumerate() {
            if let Some(answer) = self.given.place_of(piece).and_then(|place| answers.get(place)) {
                link(canvas, *prompt, *answer, "ink");
            }
        }
        let mut picks: Vec<(Pick, Rect)> =
            (0..).map(Pick::Piece).zip(prompts).chain((0..).map(Pick::Place).zip(answers)).collect();
        // Where both sides read alike, a press by text goes to the side that is wanted next.
        if matches!(self.given.held, Some(Pick::Piece(_))) {
            picks.rotate_left(count);
        }
        for (pick, cell) in picks {
            let (name, is_paired) = match pick {
                Pick::Piece(piece) => ((piece + 1).to_string(), self.given.place_of(piece).is_some()),
                Pick::Place(place) => (letter_of(place), self.given.pieces_in(place).next().is_some()),
            };
            let look = match is_paired {
                _ if self.given.held == Some(pick) => Look::Held,
                true => Look::Placed,
                false => Look::Plain,
            };
            let control =
                self.control(pick, Some(name.clone())).map(|control| Control { ends_a_slide: true, ..control });
            tile(canvas, cell, look, control);
            let inside = tag(canvas, cell, &name, look);
            self.draw_side(canvas, inside, pick);
        }
    }

    fn draw_side(&self, canvas: &mut View<Message>, area: Rect, pick: Pick) {
        let style = font::for_a_name(font::TITLE.bold());

        match pick {
            Pick::Piece(piece) => draw_piece(canvas, area, &self.puzzle.pieces[piece], style),
            Pick::Place(place) if is_emoji(&self.puzzle.places[place]) => {
                canvas.picture(&self.puzzle.places[place], area.inset(0.0, gap::HAIR));
            }
            Pick::Place(place) => _ = canvas.text(&self.puzzle.places[place], area, style, "ink"),
        }
    }

    /// Each prompt beside its right answer, over what it was wrongly given.
    fn draw_side_by_side(&self, canvas: &mut View<Message>, prompts: &[Rect], answers: &[Rect]) {
        let marks = self.puzzle.marks(self.given);

        for (index, (piece, (&prompt, &answer))) in
            self.puzzle.pieces.iter().zip(prompts.iter().zip(answers)).enumerate()
        {
            let look = if self.stage == Stage::Marked { Look::Marked { correct: marks[index] } } else { Look::Placed };
            link(canvas, prompt, answer, "outline");
            tile(canvas, prompt, look, None);
            let inside = tag(canvas, prompt, &(index + 1).to_string(), look);
            self.draw_side(canvas, inside, Pick::Piece(index));

            tile(canvas, answer, Look::Placed, None);
            let mut inside = tag(canvas, answer, &letter_of(piece.place), Look::Placed);
            let mistaken = self.given.place_of(index).filter(|_| !marks[index]);
            if let Some(text) = mistaken.and_then(|place| self.puzzle.places.get(place)) {
                let words = phrase!("question-and-not", text);
                let line = inside.cut_bottom(gap::MARGIN, -gap::HAIR);
                canvas.text(words.get(canvas.look.lang), line, font::for_a_name(font::BODY), "wrong");
            }
            self.draw_side(canvas, inside, Pick::Place(piece.place));
        }
    }
}

fn link(canvas: &mut View<Message>, from: Rect, to: Rect, ink: &str) {
    let ends = [Point { x: from.right(), y: from.center().y }, Point { x: to.x, y: to.center().y }];
    canvas.stroke(path_through(&ends, &[], false), ink, 6.0);
}
