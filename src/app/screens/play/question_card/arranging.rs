//! What the puzzles share. Each kind's own layout is in a file of its own.

use super::{Message, QuestionCard, continue_button, feedback, reply, reveal_button};
use crate::engine::Reply;
use crate::i18n::Phrase;
use crate::presenter::{Face, Pieces, TaskView, Tile};
use crate::scene::{Button, Control, Rect};
use crate::ui::{Action, Tone, View, font, gap, height, icon, radius};
use crate::words::Pick;

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Plain,
    Held,
    Placed,
    Marked { correct: bool },
}

impl Look {
    pub fn of_a_placed(tile: &Tile) -> Look {
        tile.mark.filter(|_| tile.correction.is_none()).map_or(Look::Placed, |correct| Look::Marked { correct })
    }
}

impl QuestionCard<'_> {
    pub(super) fn arrange(&self, canvas: &mut View<Message>, mut body: Rect, actions: &mut Rect, pieces: &Pieces) {
        if self.question.stage.is_writing() {
            let line = self.where_to_answer(canvas.tr("question-on-slates"), canvas.look.lang);
            canvas.line_bottom(&mut body, line, font::BODY.centered(), "muted");
            self.draw_the_pieces(canvas, body, pieces);
            return reveal_button(canvas, actions);
        }
        self.draw_the_pieces(canvas, body, pieces);
        if let Some(verdict) = &self.view.verdict {
            continue_button(canvas, actions);
            return feedback::beside_the_buttons(canvas, actions, verdict, None);
        }
        let submit = Button::accent(canvas.tr("question-submit")).icon("check");
        let hand_in = reply(Reply::HandIn).single();
        let wanted =
            if let TaskView::Build { columns, .. } = &self.view.task { columns.len() } else { pieces.tiles.len() };
        match pieces.tiles.iter().filter(|tile| tile.place.is_some()).count() {
            0 => canvas.button_right(actions, Button::quiet(canvas.tr("question-pass")), hand_in),
            count if count == wanted => canvas.button_right(actions, submit, hand_in.main()),
            _ => canvas.button_right(actions, Button::plain(submit.text), hand_in),
        }
    }

    pub(super) fn draw_the_pieces(&self, canvas: &mut View<Message>, mut body: Rect, pieces: &Pieces) {
        match &self.view.task {
            TaskView::Build { columns, .. } => return self.draw_the_columns(canvas, body, pieces, columns),
            TaskView::Sentences(_) => return self.draw_a_passage(canvas, body, pieces),
            TaskView::Letters(_) | TaskView::Words(_) => return self.draw_an_order(canvas, body, pieces),
            _ => {}
        }
        // The teams' buttons take the instruction's space while they are being ticked.
        let is_being_ticked = self.view.verdict.is_some() && self.view.is_correct().is_none();
        if !is_being_ticked && let Some(instruction) = &self.view.instruction {
            let line = body.cut_top(height::LOW - gap::TIGHT, gap::TIGHT);
            canvas.text(instruction.get(canvas.look.lang), line, font::HEADING.centered(), "muted");
        }
        match self.view.task {
            TaskView::Sort(_) => self.draw_groups(canvas, body, pieces),
            _ => self.draw_pairs(canvas, body, pieces),
        }
    }

    pub(super) fn pieces_of_several_words(&self) -> Option<&Pieces> {
        if let TaskView::Sort(pieces) | TaskView::Pairs(pieces) | TaskView::Sentences(pieces) = &self.view.task {
            Some(pieces)
        } else {
            None
        }
    }

    pub(super) fn is_being_arranged(&self) -> bool {
        self.question.stage.arrangement().is_some()
    }

    pub(super) fn pick(&self, pick: Pick, face: &Face, key: Option<String>) -> Option<Control<Action<Message>>> {
        self.is_being_arranged().then(|| Control { key, ..reply(Reply::Pick(pick)).text(&face.label).single() })
    }
}

/// Pupils call a group or a partner by this letter, which is also its key.
pub fn letter_of(place: usize) -> String {
    ('a'..='z').nth(place).unwrap_or('?').into()
}

pub fn tile(canvas: &mut View<Message>, area: Rect, look: Look, control: Option<Control<Action<Message>>>) {
    let is_pointed_at = control.is_some_and(|control| canvas.area(area, control));
    let (fill, edge, thickness) = match look {
        Look::Plain => ("surface", "outline", 3.0),
        Look::Held => ("warning-tint", "ink", 5.0),
        Look::Placed => ("selected", "ink", 3.0),
        Look::Marked { correct } => (Tone::of_a_mark(correct).tint(), Tone::of_a_mark(correct).ink(), 4.0),
    };
    if look == Look::Plain {
        canvas.rect(area.inset(-1.5, -1.5).moved(0.0, gap::HAIR), radius::SMALL, edge);
    }
    let shade = if is_pointed_at { 0.08 } else { 0.0 };
    canvas.rect(area, radius::SMALL, canvas.color(fill).mixed(canvas.color("ink"), shade));
    canvas.frame(area, radius::SMALL, edge, thickness);
}

/// Draws a number, a letter or the mark at the left of a tile, and returns the space beside it.
pub fn tag(canvas: &mut View<Message>, tile: Rect, name: &str, look: Look) -> Rect {
    let mut inside = tile.inset(gap::TIGHT, 2.0);
    let corner = inside.cut_left(icon::MEDIUM + gap::HAIR, gap::TIGHT);

    if let Look::Marked { correct } = look {
        feedback::badge(canvas, corner.center(), correct, icon::MEDIUM);
    } else {
        canvas.circle(corner.center(), corner.w / 2.0, "disabled");
        canvas.text(name, corner, font::BODY.bold().centered(), "muted");
    }
    inside
}

/// Says what the class did with a piece that now stands in its right place.
pub fn draw_correction(canvas: &mut View<Message>, mut area: Rect, correction: &Phrase) {
    feedback::badge(canvas, area.cut_left(icon::SMALL, gap::TIGHT).center(), false, icon::SMALL);
    canvas.text(correction.get(canvas.look.lang), area, font::for_a_name(font::BODY), "wrong");
}

pub fn draw_face(canvas: &mut View<Message>, mut area: Rect, face: &Face) {
    if let Some(picture) = &face.picture {
        let side = if face.text.is_empty() { area.w } else { area.h.min(area.w / 3.0) };
        canvas.picture(picture, area.cut_left(side, gap::TIGHT).inset(0.0, gap::HAIR));
    }
    if !face.text.is_empty() {
        canvas.text(&face.text, area, font::for_a_name(font::TITLE.bold()), "ink");
    }
}
