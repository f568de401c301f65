//! Words to sort: those that are left, over their groups.

use super::arranging::{Look, draw_correction, draw_face, letter_of, tag, tile};
use super::{Message, QuestionCard};
use crate::presenter::{Pieces, Tile};
use crate::scene::{Control, Rect};
use crate::ui::{View, font, gap, height, radius};
use crate::words::Pick;

const WORDS_A_ROW: usize = 3;

impl QuestionCard<'_> {
    pub(super) fn draw_groups(&self, canvas: &mut View<Message>, mut body: Rect, pieces: &Pieces) {
        let above =
            self.view.verdict.is_none().then(|| body.cut_top((body.h * 0.36).min(2.5 * height::TALL), gap::USUAL));
        let count = pieces.places.len();
        let mut sorted = Vec::new();
        for (group, (name, mut area)) in pieces.places.iter().zip(body.grid(count, 1, gap::USUAL)).enumerate() {
            let control = self.pick(Pick::Place(group), name, Some(letter_of(group)));
            let is_pointed_at =
                control.is_some_and(|control| canvas.area(area, Control { ends_a_slide: true, ..control }));
            canvas.rect(area, radius::BOX, if is_pointed_at { "selected" } else { "background" });
            canvas.frame(area, radius::BOX, "outline", 3.0);
            let heading = area.cut_top((area.h / 4.0).clamp(height::LOW, height::MEDIUM), 0.0);
            let heading = tag(canvas, heading, &letter_of(group), Look::Plain);
            canvas.text(&name.label, heading, font::TITLE.bold().one_line(), "ink");

            let words: Vec<usize> = pieces.tiles_in(group).collect();
            let inside = area.inset(gap::TIGHT, 0.0);
            let columns = if words.len() as f32 * height::LOW > inside.h && count == 2 { 2 } else { 1 };
            let rows = words.len().div_ceil(columns).max(1);
            let h = (inside.h - gap::TIGHT).min(rows as f32 * (height::TOUCH + gap::HAIR));
            sorted.extend(words.into_iter().zip(Rect { h, ..inside }.grid(columns, rows, gap::HAIR + 2.0)));
        }
        let cells = above.into_iter().flat_map(|area| area.grid(WORDS_A_ROW, 2, gap::TIGHT + 2.0));
        for (index, (word, cell)) in pieces.tiles.iter().zip(cells).enumerate() {
            if word.place.is_some() {
                canvas.rect(cell, radius::SMALL, "disabled");
            } else {
                let look = if pieces.held == Some(Pick::Piece(index)) { Look::Held } else { Look::Plain };
                self.draw_word(canvas, cell, index, word, look);
            }
        }
        for (index, cell) in sorted {
            self.draw_word(canvas, cell, index, &pieces.tiles[index], Look::of_a_placed(&pieces.tiles[index]));
        }
    }

    fn draw_word(&self, canvas: &mut View<Message>, cell: Rect, index: usize, word: &Tile, look: Look) {
        let number = (index + 1).to_string();
        tile(canvas, cell, look, self.pick(Pick::Piece(index), &word.face, Some(number.clone())));
        let mut inside = tag(canvas, cell, &number, look);
        if let Some(correction) = &word.correction {
            let aside = inside.cut_right(inside.w * 0.48, gap::HAIR);
            draw_correction(canvas, aside, correction);
        }
        draw_face(canvas, inside, &word.face);
    }
}
