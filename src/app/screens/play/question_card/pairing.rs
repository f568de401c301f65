//! Pairs to match: the prompts on the left, their answers on the right, and a line for each pair that is made.

use super::arranging::{Look, draw_correction, draw_face, letter_of, tag, tile};
use super::{Message, QuestionCard};
use crate::presenter::Pieces;
use crate::scene::{Control, Point, Rect, path_through};
use crate::ui::{View, gap, height};
use crate::words::Pick;

const BETWEEN_THE_COLUMNS: f32 = 110.0;

impl QuestionCard<'_> {
    pub(super) fn draw_pairs(&self, canvas: &mut View<Message>, mut body: Rect, pieces: &Pieces) {
        let count = pieces.tiles.len();
        let spacing = if body.h > 4.0 * height::TALL { gap::USUAL - gap::HAIR } else { gap::HAIR + 2.0 };
        let left = body.cut_left((body.w - BETWEEN_THE_COLUMNS) / 2.0, BETWEEN_THE_COLUMNS);
        let prompts: Vec<Rect> = left.grid(1, count, spacing).collect();
        let answers: Vec<Rect> = body.grid(1, pieces.places.len(), spacing).collect();
        if self.view.verdict.is_some() {
            return draw_side_by_side(canvas, pieces, &prompts, &answers);
        }
        for (piece, prompt) in pieces.tiles.iter().zip(&prompts) {
            if let Some(answer) = piece.place.and_then(|place| answers.get(place)) {
                link(canvas, *prompt, *answer, "ink");
            }
        }
        let mut picks: Vec<(Pick, Rect)> =
            (0..).map(Pick::Piece).zip(prompts).chain((0..).map(Pick::Place).zip(answers)).collect();
        // Where both sides read alike, a press by text goes to the side that is wanted next.
        if matches!(pieces.held, Some(Pick::Piece(_))) {
            picks.rotate_left(count);
        }
        for (pick, cell) in picks {
            let (name, face, is_paired) = match pick {
                Pick::Piece(at) => ((at + 1).to_string(), &pieces.tiles[at].face, pieces.tiles[at].place.is_some()),
                Pick::Place(at) => (letter_of(at), &pieces.places[at], pieces.tiles_in(at).next().is_some()),
            };
            let resting = if is_paired { Look::Placed } else { Look::Plain };
            let look = if pieces.held == Some(pick) { Look::Held } else { resting };
            let control = self.pick(pick, face, Some(name.clone()));
            tile(canvas, cell, look, control.map(|control| Control { ends_a_slide: true, ..control }));
            let inside = tag(canvas, cell, &name, look);
            draw_face(canvas, inside, face);
        }
    }
}

/// Draws each prompt beside its right answer, over what it was wrongly given.
fn draw_side_by_side(canvas: &mut View<Message>, pieces: &Pieces, prompts: &[Rect], answers: &[Rect]) {
    for (number, (piece, (&prompt, &answer))) in (1..).zip(pieces.tiles.iter().zip(prompts.iter().zip(answers))) {
        let Some(place) = piece.place else { continue };
        link(canvas, prompt, answer, "outline");
        tile(canvas, prompt, Look::of_a_placed(piece), None);
        let inside = tag(canvas, prompt, &format!("{number}"), Look::of_a_placed(piece));
        draw_face(canvas, inside, &piece.face);

        tile(canvas, answer, Look::Placed, None);
        let mut inside = tag(canvas, answer, &letter_of(place), Look::Placed);
        if let Some(correction) = &piece.correction {
            let line = inside.cut_bottom(gap::MARGIN, -gap::HAIR);
            draw_correction(canvas, line, correction);
        }
        draw_face(canvas, inside, &pieces.places[place]);
    }
}

fn link(canvas: &mut View<Message>, from: Rect, to: Rect, ink: &str) {
    let ends = [Point { x: from.right(), y: from.center().y }, Point { x: to.x, y: to.center().y }];
    canvas.stroke(path_through(&ends, &[], false), ink, 6.0);
}
