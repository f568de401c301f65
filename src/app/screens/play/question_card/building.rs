//! A sentence to build: its meaning, over a column of chunks for each of its parts.

use super::arranging::{Look, tile};
use super::{Message, QuestionCard, STRIP, feedback};
use crate::presenter::Pieces;
use crate::scene::{Point, Rect, TextStyle};
use crate::ui::{View, font, gap, height, icon};
use crate::words::Pick;

/// A short column is as wide as if it had this many letters.
const FEWEST_LETTERS: usize = 7;
const MOST_LETTERS: usize = 24;
const PROMPT: f32 = 124.0;

impl QuestionCard<'_> {
    pub(super) fn draw_the_columns(
        &self,
        canvas: &mut View<Message>,
        mut body: Rect,
        pieces: &Pieces,
        columns: &[Vec<usize>],
    ) {
        let mut rows = columns.iter().map(Vec::len).max().unwrap_or(1);
        let is_shown = |index: &usize| self.view.verdict.is_none() || pieces.tiles[*index].mark.is_some();
        if self.view.verdict.is_some() {
            feedback::answer(canvas, body.cut_bottom(STRIP, gap::USUAL), self.view, false);
            rows = columns.iter().map(|column| column.iter().copied().filter(is_shown).count()).max().unwrap_or(1);
        }
        let row = ((body.h - PROMPT) / rows.max(1) as f32).clamp(height::LOW, height::TALL + gap::USUAL);
        let mut area = body.cut_bottom(row * rows as f32, gap::TIGHT);
        if let Some(picture) = &self.view.picture {
            canvas.picture(picture, body.cut_left(body.h.min(PROMPT), gap::USUAL).inset(gap::HAIR, gap::HAIR));
        }
        if self.view.is_by_ear {
            self.picture_and_prompt(canvas, body)
        } else {
            self.prompt(canvas, body)
        }
        let letters_in = |column: &Vec<usize>| {
            let longest = column.iter().map(|index| pieces.tiles[*index].face.text.chars().count()).max();
            longest.unwrap_or(0).clamp(FEWEST_LETTERS, MOST_LETTERS) as f32
        };
        let letter = (area.w + gap::USUAL) / columns.iter().map(letters_in).sum::<f32>();
        let style = TextStyle { size: (letter * 1.6).clamp(font::BODY.size, font::TITLE.size), ..font::TITLE };
        for column in columns {
            let shown: Vec<usize> = column.iter().copied().filter(is_shown).collect();
            let space = area.cut_left(letter * letters_in(column) - gap::USUAL, gap::USUAL);
            let mut cells = space.at_most(space.w, row * shown.len() as f32);
            for index in shown {
                let piece = &pieces.tiles[index];
                let cell = cells.cut_top(row, 0.0).inset(0.0, gap::HAIR + 1.0);
                let look =
                    if piece.place.is_some() || piece.mark.is_some() { Look::of_a_placed(piece) } else { Look::Plain };
                tile(canvas, cell, look, self.pick(Pick::Piece(index), &piece.face, None));
                canvas.text(
                    &piece.face.text,
                    cell.inset(gap::TIGHT, 2.0),
                    font::for_a_name(style).bold().centered(),
                    "ink",
                );
                if let Some(correct) = piece.mark {
                    feedback::badge(
                        canvas,
                        Point { x: cell.right() - gap::HAIR, y: cell.y + gap::HAIR },
                        correct,
                        icon::MEDIUM,
                    );
                }
            }
        }
    }
}
