//! Words to sort: those that are left, over their groups.

use super::Message;
use super::arranging::{Look, Stage, Table, draw_piece, letter_of, tag, tile};
use crate::i18n::phrase;
use crate::scene::{Control, Rect};
use crate::ui::{View, font, gap, height, radius};
use crate::words::Pick;

const WORDS_A_ROW: usize = 3;

impl Table<'_> {
    pub(super) fn draw_groups(&self, canvas: &mut View<Message>, mut body: Rect) {
        let is_over = matches!(self.stage, Stage::Marked | Stage::Solved);
        let left = (!is_over).then(|| body.cut_top((body.h * 0.36).min(2.5 * height::TALL), gap::USUAL));
        let count = self.puzzle.places.len();
        // Once it is marked, each word stands in its right group.
        let solution = self.puzzle.solution();
        let shown = if is_over { &solution } else { self.given };
        let mut sorted = Vec::new();

        for (group, (name, mut area)) in self.puzzle.places.iter().zip(body.grid(count, 1, gap::USUAL)).enumerate() {
            let control = self.control(Pick::Place(group), Some(letter_of(group)));
            let is_pointed_at =
                control.is_some_and(|control| canvas.area(area, Control { ends_a_slide: true, ..control }));

            canvas.rect(area, radius::BOX, if is_pointed_at { "selected" } else { "background" });
            canvas.frame(area, radius::BOX, "outline", 3.0);
            let heading = area.cut_top((area.h / 4.0).clamp(height::LOW, height::MEDIUM), 0.0);
            let heading = tag(canvas, heading, &letter_of(group), Look::Plain);
            canvas.text(name, heading, font::TITLE.bold().one_line(), "ink");

            let words: Vec<usize> = shown.pieces_in(group).filter(|piece| *piece < self.puzzle.pieces.len()).collect();
            let inside = area.inset(gap::TIGHT, 0.0);
            let columns = if words.len() as f32 * height::LOW > inside.h && count == 2 { 2 } else { 1 };
            let rows = words.len().div_ceil(columns).max(1);
            let h = (inside.h - gap::TIGHT).min(rows as f32 * (height::TOUCH + gap::HAIR));
            sorted.extend(words.into_iter().zip(Rect { h, ..inside }.grid(columns, rows, gap::HAIR + 2.0)));
        }
        let next = self.given.next_to_sort(self.puzzle).filter(|_| self.stage == Stage::Playing);

        for (piece, cell) in left
            .into_iter()
            .flat_map(|area| (0..self.puzzle.pieces.len()).zip(area.grid(WORDS_A_ROW, 2, gap::TIGHT + 2.0)))
        {
            match self.given.place_of(piece) {
                Some(_) => canvas.rect(cell, radius::SMALL, "disabled"),
                None => self.draw_word(canvas, cell, piece, if next == Some(piece) { Look::Held } else { Look::Plain }),
            }
        }
        let marks = self.puzzle.marks(self.given);
        for (piece, cell) in sorted {
            let look = if self.stage == Stage::Marked { Look::Marked { correct: marks[piece] } } else { Look::Placed };
            self.draw_word(canvas, cell, piece, look);
        }
    }

    fn draw_word(&self, canvas: &mut View<Message>, cell: Rect, piece: usize, look: Look) {
        let number = (piece + 1).to_string();

        tile(canvas, cell, look, self.control(Pick::Piece(piece), Some(number.clone())));
        let mut inside = tag(canvas, cell, &number, look);
        let mistaken = self.given.place_of(piece).filter(|_| look == Look::Marked { correct: false });
        // It stands in its right group, where a cross alone would seem to deny that.
        if let Some(text) = mistaken.and_then(|place| self.puzzle.places.get(place)) {
            let words = phrase!("question-and-not", text);
            let aside = inside.cut_right(inside.w * 0.42, gap::HAIR);
            canvas.text(words.get(canvas.look.lang), aside, font::for_a_name(font::SMALL), "wrong");
        }
        draw_piece(canvas, inside, &self.puzzle.pieces[piece], font::for_a_name(font::TITLE.bold()));
    }
}
