//! Cards to cut out, and their backs.

use rand::SeedableRng;

use super::exercises;
use super::key::key_to;
use super::printer::Printer;
use crate::engine::{MatchSettings, Move};
use crate::scene::{Align, Scene, TextStyle, path_through};
use crate::ui::{font, gap, height};
use crate::words::{Answering, Card, Random, Task, TaskMaker};

const CARDS_ACROSS: usize = 3;
const CARDS_DOWN: usize = 4;
pub const CARDS_A_PAGE: usize = CARDS_ACROSS * CARDS_DOWN;

impl Printer<'_> {
    /// Each card comes with its number.
    pub fn cards(&self, cards: &[(usize, &Card)], settings: &MatchSettings) -> Scene<Move> {
        let mut canvas = self.blank(true);
        for (&(number, card), cell) in cards.iter().zip(canvas.stage().grid(CARDS_ACROSS, CARDS_DOWN, 0.0)) {
            canvas.stroke(path_through(&cell.corners(), &[], true), "outline", 1.0);
            let mut inside = cell.inset(gap::USUAL, gap::TIGHT);
            let mut top = inside.cut_top(gap::WIDE, gap::HAIR);
            canvas.text(&number.to_string(), top.cut_left(height::MEDIUM, 0.0), font::SMALL.bold(), "ink");
            canvas.text(&self.game.board.title, top, font::SMALL.aligned(Align::End).one_line(), "muted");
            if let Some(instruction) = self.game.board.instruction_for(card) {
                let style = TextStyle { min_size: 8.0, ..font::SMALL.centered() };
                canvas.text(instruction.get(self.look.lang), inside.cut_top(height::MEDIUM, 0.0), style, "muted");
            }
            let random = &mut Random::seed_from_u64(number as u64);
            if exercises::is_a_quiz(card, settings)
                && let Some(Task::Choose(choices)) =
                    TaskMaker::new(&[], settings.quiz.rules).make(Answering::Choice, 0, card, random)
            {
                let lines: Vec<String> =
                    ('a'..).zip(&choices.answers).map(|(label, text)| format!("{label})  {text}")).collect();
                let space = inside.cut_bottom(lines.len() as f32 * gap::WIDE, gap::HAIR);
                for (line, row) in lines.iter().zip(space.grid(1, lines.len(), 0.0)) {
                    canvas.text(line, row, TextStyle { min_size: 9.0, ..font::SMALL }, "ink");
                }
            }
            // On paper, the table throws its own die for a verb.
            if let Some(prompt) = card.verb.as_ref().or(card.prompt.as_ref()) {
                let space = if card.picture.is_some() { inside.cut_bottom(inside.h * 0.42, gap::HAIR) } else { inside };
                canvas.text(prompt, space, TextStyle { min_size: 10.0, ..font::HEADING.bold().centered() }, "ink");
            }
            if let Some(picture) = &card.picture {
                canvas.picture(picture, inside.inset(gap::TIGHT, gap::TIGHT));
            }
        }
        canvas.scene
    }

    /// The sheet is turned on its long edge, so each row runs the other way. A back has no line to cut along, since
    /// no printer lays it exactly over the front's.
    pub fn backs(&self, cards: &[(usize, &Card)], settings: &MatchSettings) -> Scene<Move> {
        let mut canvas = self.blank(true);
        let width = canvas.stage().w;
        for (&(number, card), mut cell) in cards.iter().zip(canvas.stage().grid(CARDS_ACROSS, CARDS_DOWN, 0.0)) {
            cell.x = width - cell.right();
            let mut inside = cell.inset(gap::WIDE, gap::WIDE);
            canvas.line_top(&mut inside, &number.to_string(), font::SMALL.centered(), "muted");
            let note = inside.cut_bottom(if card.note.is_some() { height::MEDIUM } else { gap::WIDE }, 0.0);
            let small = TextStyle { min_size: 9.0, ..font::SMALL.centered() };
            canvas.text(card.note.as_deref().unwrap_or_default(), note, small, "muted");
            let lines: Vec<String> = key_to(card, settings).iter().map(|line| line.answers.join(" / ")).collect();
            canvas.text(&lines.join("\n"), inside, TextStyle { min_size: 7.0, ..font::TITLE.bold().centered() }, "ink");
        }
        canvas.scene
    }
}
