//! Sentences to put in order. Each keeps its row, and a press gives it the next number.

use super::arranging::{Look, letter_of, tag, tile};
use super::{Message, QuestionCard};
use crate::presenter::Pieces;
use crate::scene::Rect;
use crate::ui::{View, font, gap, height};
use crate::words::Pick;

impl QuestionCard<'_> {
    pub(super) fn draw_a_passage(&self, canvas: &mut View<Message>, mut body: Rect, pieces: &Pieces) {
        if let Some(instruction) = self.view.instruction.as_ref().filter(|_| self.view.verdict.is_none()) {
            canvas.line_top(&mut body, instruction.get(canvas.look.lang), font::HEADING.centered(), "muted");
        }
        let rows = pieces.tiles.len() + usize::from(self.view.prompt.is_some());
        let mut rows = body.at_most(body.w, rows as f32 * 1.7 * height::TALL).grid(1, rows, gap::USUAL);
        if let Some((lead, row)) = self.view.prompt.as_ref().and_then(|lead| Some((lead, rows.next()?))) {
            canvas.text(&lead.text, row.inset(gap::TIGHT, 0.0), font::TITLE, "ink");
        }
        let mut order: Vec<usize> = (0..pieces.tiles.len()).collect();
        if self.view.verdict.is_some() {
            order.sort_by_key(|index| pieces.tiles[*index].place);
        }
        for (index, row) in order.into_iter().zip(rows) {
            let piece = &pieces.tiles[index];
            let look = if piece.place.is_some() { Look::of_a_placed(piece) } else { Look::Plain };
            tile(canvas, row, look, self.pick(Pick::Piece(index), &piece.face, Some(letter_of(index))));
            let mut inside = tag(canvas, row, &letter_of(index).to_uppercase(), look);
            let number = inside.cut_right(height::MEDIUM, gap::TIGHT);
            if let Some(place) = piece.place {
                canvas.text(&(place + 1).to_string(), number, font::LARGE.bold().centered(), "ink");
            }
            canvas.text(&piece.face.text, inside, font::TITLE.bold(), "ink");
        }
    }
}
