//! A pupil's sheet of exercises, then the same with its answers. Nothing on it depends on a colour or a tint.

use super::exercises::{Exercise, Item};
use super::printer::Printer;
use crate::engine::Move;
use crate::presenter::{Face, Pieces, QuestionView, TaskView, Tile};
use crate::scene::{Canvas, Point, Rect, Scene, TextStyle, path_through};
use crate::ui::{font, gap, height, radius};
use crate::words::{GAP, filled};

const INK: &str = "ink";
const TEXT: TextStyle = TextStyle { min_size: 9.0, ..font::BODY };
/// A line of this height takes a pupil's handwriting.
const LINE: f32 = 46.0;
const LETTERS_A_LINE: usize = 60;
const HANDWRITTEN_LETTERS_A_LINE: usize = 50;
const LINES_FOR_AN_OPEN_QUESTION: usize = 3;
const BLANK: &str = "______________";

impl Printer<'_> {
    pub(super) fn worksheet(&self, exercises: &[Exercise]) -> Vec<Scene<Move>> {
        [false, true].into_iter().flat_map(|is_the_key| self.sheets(exercises, is_the_key)).collect()
    }

    fn sheets(&self, exercises: &[Exercise], is_the_key: bool) -> Vec<Scene<Move>> {
        let lang = self.look.lang;
        let new_page = || self.titled(if is_the_key { lang.tr("print-answers") } else { lang.tr("print-worksheet") });
        let mut pages = Vec::new();
        let (mut canvas, mut space) = new_page();
        let top = space.cut_top(LINE, 0.0);
        if !is_the_key {
            let labels = [lang.tr("worksheet-name"), lang.tr("worksheet-date")];
            for (label, mut cell) in labels.into_iter().zip(top.grid(2, 1, gap::MARGIN)) {
                canvas.text_left(&mut cell, label, font::BODY, INK);
                line_to_write_on(&mut canvas, cell, "");
            }
        }
        for (number, exercise) in (1..).zip(exercises) {
            for (rank, item) in (1..).zip(&exercise.items) {
                let heading = if rank == 1 { exercise.height_of_its_heading() } else { 0.0 };
                if heading + item.height() > space.h {
                    let (next, next_space) = new_page();
                    pages.push(std::mem::replace(&mut canvas, next).scene);
                    space = next_space;
                }
                if rank == 1 {
                    exercise.draw_its_heading(&mut canvas, space.cut_top(heading, 0.0), number);
                }
                item.draw(&mut canvas, space.cut_top(item.height(), gap::HAIR), rank, is_the_key);
            }
        }
        if !exercises.is_empty() {
            pages.push(canvas.scene);
        }
        pages
    }
}

impl Exercise {
    fn height_of_its_heading(&self) -> f32 {
        let is_long = self.heading.english().chars().count() > LETTERS_A_LINE;
        height::MEDIUM + (usize::from(is_long) + usize::from(self.instruction.is_some())) as f32 * gap::MARGIN
    }

    fn draw_its_heading(&self, canvas: &mut Canvas<Move>, mut area: Rect, number: usize) {
        area.cut_top(gap::USUAL, 0.0);
        if let Some(instruction) = &self.instruction {
            canvas.text(instruction, area.cut_bottom(gap::MARGIN, 0.0), TEXT, INK);
        }
        canvas.text(&format!("{number}.  {}", self.heading.get(canvas.look.lang)), area, TEXT.bold(), INK);
    }
}

impl Item {
    fn height(&self) -> f32 {
        match &self.sheet.task {
            TaskView::Pairs(pieces) => pieces.tiles.len() as f32 * height::LOW + gap::MARGIN,
            TaskView::Sort(_) => 5.0 * LINE,
            TaskView::Letters(_) => LINE + gap::USUAL,
            TaskView::Words(_) => 2.5 * LINE,
            TaskView::Build { columns, .. } => {
                (1 + columns.iter().map(Vec::len).max().unwrap_or(0)) as f32 * LINE * 0.8
            }
            TaskView::Sentences(pieces) => (1 + pieces.tiles.len()) as f32 * height::MEDIUM,
            TaskView::Choose { choices } => LINE + rows_of(choices) as f32 * gap::MARGIN + gap::TIGHT,
            _ if self.lines_below() > 0 => (1.2 + self.lines_below() as f32) * LINE,
            _ if prompt_of(&self.sheet).len() > 50 => (1.5 + (prompt_of(&self.sheet).len() / 100) as f32 * 0.7) * LINE,
            _ => LINE,
        }
    }

    /// An answer that fits in its gap, or beside its prompt, needs no line below.
    fn lines_below(&self) -> usize {
        let Some(answer) = self.key.answer() else { return LINES_FOR_AN_OPEN_QUESTION };
        let letters = answer.face.text.chars().count();
        let fits = letters * 2 <= HANDWRITTEN_LETTERS_A_LINE || prompt_of(&self.sheet).contains(GAP);
        if fits || self.sheet.is_dictated { 0 } else { letters.div_ceil(HANDWRITTEN_LETTERS_A_LINE).min(6) }
    }

    fn draw(&self, canvas: &mut Canvas<Move>, mut area: Rect, rank: usize, is_the_key: bool) {
        let view = if is_the_key { &self.key } else { &self.sheet };
        let mut number_over = |height: f32| {
            let margin = area.cut_left(height::LOW, 0.0);
            canvas.text(&format!("{rank})"), Rect { h: height, ..margin }, font::SMALL, INK);
            area
        };
        match &view.task {
            TaskView::Pairs(pieces) => draw_pairs(canvas, area, pieces, view.cue.as_deref()),
            TaskView::Sort(pieces) => draw_groups(canvas, area, pieces),
            TaskView::Letters(pieces) | TaskView::Words(pieces) => {
                let beside = number_over(self.height());
                draw_an_order(canvas, beside, view, pieces);
            }
            TaskView::Sentences(pieces) => {
                let beside = number_over(height::MEDIUM);
                draw_a_passage(canvas, beside, view, pieces);
            }
            TaskView::Build { pieces, columns } => {
                let beside = number_over(LINE);
                draw_columns(canvas, beside, view, pieces, columns);
            }
            TaskView::Choose { choices } => {
                let beside = number_over(LINE);
                draw_a_choice(canvas, beside, view, choices);
            }
            TaskView::Say | TaskView::Type { .. } | TaskView::Fill { .. } => {
                let beside = number_over(self.height() - self.lines_below() as f32 * LINE);
                self.draw_a_question(canvas, beside, is_the_key);
            }
        }
    }

    fn draw_a_question(&self, canvas: &mut Canvas<Move>, mut area: Rect, is_the_key: bool) {
        let answers: Vec<&str> = match &self.key.task {
            TaskView::Type { field } => vec![&field.text],
            TaskView::Fill { fields } => fields.iter().map(|field| field.text.as_str()).collect(),
            _ => Vec::new(),
        };
        let written = if is_the_key { answers.concat() } else { String::new() };
        let mut prompt = prompt_of(&self.sheet).to_owned();
        if self.sheet.is_dictated {
            return line_to_write_on(canvas, area, &written);
        } else if let lines @ 1.. = self.lines_below() {
            let below = area.cut_bottom(lines as f32 * LINE, 0.0);
            if written.is_empty() {
                below.grid(1, lines, 0.0).for_each(|line| line_to_write_on(canvas, line, ""));
            } else {
                canvas.text(&written, below, TEXT.bold().at_the_top(), INK);
            }
        } else if prompt.contains(GAP) {
            let blank = |answer: &str| {
                if is_the_key { format!("[ {answer} ]") } else { BLANK.repeat(1 + answer.len().min(28) / 14) }
            };
            prompt = filled(&prompt, &answers.into_iter().map(blank).collect::<Vec<_>>()).0;
        } else {
            line_to_write_on(canvas, area.cut_right(area.w / 2.0, gap::USUAL), &written);
        }
        draw_a_prompt(canvas, area, self.sheet.picture.as_ref(), &prompt);
    }
}

fn prompt_of(view: &QuestionView) -> &str {
    view.prompt.as_ref().map_or("", |prompt| &prompt.text)
}

fn line_to_write_on(canvas: &mut Canvas<Move>, mut area: Rect, written: &str) {
    area.cut_bottom(gap::HAIR, 0.0);
    canvas.rect(area.cut_bottom(1.0, 0.0), 0.0, INK);
    canvas.text(written, area, TEXT.bold(), INK);
}

fn draw_a_prompt(canvas: &mut Canvas<Move>, mut area: Rect, picture: Option<&String>, text: &str) {
    if let Some(picture) = picture {
        canvas.picture(picture, area.cut_left(height::LOW, gap::TIGHT).inset(0.0, 2.0));
    }
    canvas.text(text, area, TEXT, INK);
}

fn draw_a_face(canvas: &mut Canvas<Move>, area: Rect, face: &Face) {
    draw_a_prompt(canvas, area, face.picture.as_ref(), &face.text);
}

/// Short choices stand in one row, longer ones in two, and sentences in one each.
fn rows_of(choices: &[Tile]) -> usize {
    match choices.iter().map(|choice| choice.face.label.chars().count()).max().unwrap_or(0) {
        longest if longest * 2 > LETTERS_A_LINE => choices.len(),
        longest if longest * choices.len() > LETTERS_A_LINE => 2,
        _ => 1,
    }
}

fn draw_a_choice(canvas: &mut Canvas<Move>, mut area: Rect, view: &QuestionView, choices: &[Tile]) {
    draw_a_prompt(canvas, area.cut_top(LINE, 0.0), view.picture.as_ref(), prompt_of(view));
    area.cut_bottom(gap::TIGHT, 0.0);
    let rows = rows_of(choices);
    for (choice, mut cell) in choices.iter().zip(area.grid(choices.len().div_ceil(rows), rows, 0.0)) {
        let square = cell.cut_left(gap::WIDE, gap::HAIR).at_most(gap::USUAL, gap::USUAL);
        let is_ticked = choice.mark == Some(true);
        canvas.frame(square, 0.0, INK, 1.0);
        if is_ticked {
            canvas.icon("check", square.center(), gap::WIDE, INK);
        }
        canvas.text(&choice.face.label, cell, if is_ticked { TEXT.bold() } else { TEXT }, INK);
    }
}

fn draw_an_order(canvas: &mut Canvas<Move>, mut area: Rect, view: &QuestionView, pieces: &Pieces) {
    let tiles: Vec<&str> = pieces.tiles.iter().map(|tile| tile.face.text.as_str()).collect();
    let slot = |(place, joint): (usize, &Face)| {
        pieces.tiles_in(place).next().map_or("_", |tile| tiles[tile]).to_owned() + &joint.text
    };
    let spelt: String = pieces.places.iter().enumerate().map(slot).collect();
    let spelt = spelt.trim_end();
    let is_the_key = view.verdict.is_some();
    if matches!(view.task, TaskView::Words(_)) {
        line_to_write_on(canvas, area.cut_bottom(LINE, 0.0), if is_the_key { spelt } else { "" });
        let share = if view.prompt.is_some() || view.picture.is_some() { 0.55 } else { 1.0 };
        canvas.text(&tiles.join("  /  "), area.cut_bottom(area.h * share, 0.0), TEXT.bold(), INK);
        return draw_a_prompt(canvas, area, view.picture.as_ref(), prompt_of(view));
    }
    draw_a_prompt(canvas, area.cut_left(area.w * 0.3, gap::TIGHT), view.picture.as_ref(), prompt_of(view));
    // A dash for each letter shows where the words part, as on the screen.
    let dashes = spelt.chars().map(String::from).collect::<Vec<_>>().join(" ");
    canvas.text(if is_the_key { spelt } else { &dashes }, area.cut_right(area.w * 0.45, gap::USUAL), TEXT.bold(), INK);
    canvas.text(&tiles.join("  "), area, TEXT.bold(), INK);
}

fn draw_a_passage(canvas: &mut Canvas<Move>, mut area: Rect, view: &QuestionView, pieces: &Pieces) {
    draw_a_prompt(canvas, area.cut_top(height::MEDIUM, 0.0), None, prompt_of(view));
    for (tile, mut row) in pieces.tiles.iter().zip(area.grid(1, pieces.tiles.len(), 0.0)) {
        let square = row.cut_left(gap::MARGIN, gap::USUAL).at_most(gap::MARGIN, gap::MARGIN);
        canvas.frame(square, 0.0, INK, 1.0);
        if let Some(place) = tile.place {
            canvas.text(&(place + 1).to_string(), square, TEXT.bold().centered(), INK);
        }
        canvas.text(&tile.face.text, row, TEXT, INK);
    }
}

fn draw_columns(
    canvas: &mut Canvas<Move>,
    mut area: Rect,
    view: &QuestionView,
    pieces: &Pieces,
    columns: &[Vec<usize>],
) {
    draw_a_prompt(canvas, area.cut_top(LINE, 0.0), None, prompt_of(view));
    let rows = columns.iter().map(Vec::len).max().unwrap_or(1);
    for (column, space) in columns.iter().zip(area.grid(columns.len(), 1, gap::TIGHT)) {
        for (tile, cell) in column.iter().map(|index| &pieces.tiles[*index]).zip(space.grid(1, rows, 0.0)) {
            if tile.place.is_some() {
                canvas.frame(cell, radius::SMALL, INK, 1.5);
            }
            canvas.text(&tile.face.text, cell, TEXT.centered(), INK);
        }
    }
}

fn draw_pairs(canvas: &mut Canvas<Move>, mut area: Rect, pieces: &Pieces, cue: Option<&str>) {
    area.cut_bottom(gap::HAIR, 0.0);
    canvas.frame(area, radius::SMALL, INK, 1.0);
    area = area.inset(gap::USUAL, gap::TIGHT);
    if let Some(cue) = cue {
        canvas.text(cue, area.cut_left(area.w / 4.0, gap::TIGHT), TEXT.bold(), INK);
    }
    let rows = pieces.tiles.len();
    let prompts: Vec<Rect> = area.cut_left(area.w * 0.4, area.w * 0.2).grid(1, rows, 0.0).collect();
    let answers: Vec<Rect> = area.grid(1, rows, 0.0).collect();
    let start = |cell: Rect| Point { x: cell.right() + gap::USUAL, y: cell.center().y };
    let end = |cell: Rect| Point { x: cell.x - gap::USUAL, y: cell.center().y };
    for (row, tile) in pieces.tiles.iter().enumerate() {
        draw_a_face(canvas, prompts[row], &tile.face);
        canvas.text(&pieces.places[row].label, answers[row], TEXT, INK);
        for dot in [start(prompts[row]), end(answers[row])] {
            canvas.circle(dot, gap::HAIR, INK);
        }
        if let Some(place) = tile.place {
            canvas.stroke(path_through(&[start(prompts[row]), end(answers[place])], &[], false), INK, 2.0);
        }
    }
}

fn draw_groups(canvas: &mut Canvas<Move>, mut area: Rect, pieces: &Pieces) {
    for (tile, cell) in pieces.tiles.iter().zip(area.cut_top(2.0 * height::LOW, gap::HAIR).grid(3, 2, 0.0)) {
        draw_a_face(canvas, cell, &tile.face);
    }
    area.cut_bottom(gap::HAIR, 0.0);
    let cells = area.grid(pieces.places.len(), 1, gap::USUAL);
    for (group, (name, mut cell)) in pieces.places.iter().zip(cells).enumerate() {
        canvas.frame(cell, radius::SMALL, INK, 1.0);
        canvas.text(&name.label, cell.cut_top(gap::MARGIN, 0.0), TEXT.bold().centered(), INK);
        canvas.rect(cell.cut_top(1.0, 0.0), 0.0, INK);
        let words: Vec<&str> = pieces.tiles_in(group).map(|tile| pieces.tiles[tile].face.label.as_str()).collect();
        canvas.text(&words.join(", "), cell.inset(gap::TIGHT, gap::HAIR), TEXT.bold().centered(), INK);
    }
}
