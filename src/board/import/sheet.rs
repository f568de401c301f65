//! What every reader gives: rows of cells, and what it has already made cards of or set aside.

use super::markup::on_one_line;
use super::titles::{instruction_in, is_a_form};
use super::{MOST_COLUMNS, Shape};
use crate::board::Prose;
use crate::i18n::{Phrase, phrase};
use crate::words::Card;

const LONGEST_QUOTE: usize = 200;
const LONGEST_TITLE: usize = 80;
/// No builder and no text has more rows or lines.
pub const LONGEST_PAGE: usize = 2000;

/// A skip is a line that gives no card.
#[derive(Clone, Debug, PartialEq)]
pub struct Skip {
    /// The file is named only where several were read together.
    pub file: Option<String>,
    /// Line 0 stands for the whole file.
    pub line: usize,
    pub text: String,
    pub reason: Phrase,
    /// Nothing of the list is lost with a heading.
    pub is_a_heading: bool,
}

/// This text is on no card although its lines give some, such as a column of phonetics.
#[derive(Clone, Debug, PartialEq)]
pub struct Unused {
    pub name: Phrase,
    pub text: String,
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub line: usize,
    /// A cell of several lines keeps its line ends.
    pub cells: Vec<String>,
    /// Each doubt says why a column's cell cannot be trusted. A doubtful prompt or answer gives no card.
    pub doubts: Vec<(usize, Phrase)>,
}

/// A sheet is a text file, one sheet of a workbook, or one table of a document.
#[derive(Clone, Default)]
pub struct Sheet {
    pub rows: Vec<Row>,
    /// There is a header here if the format itself names its columns.
    pub header: Option<Vec<String>>,
    /// A format that has no columns gives its cards at once, each with its line.
    pub cards: Vec<(usize, Card)>,
    pub skipped: Vec<Skip>,
    pub unused: Vec<Unused>,
    pub title: Option<String>,
    /// An instruction is for the cards below its line.
    pub instructions: Vec<(usize, String)>,
    /// This is the file before it was read as a list, unless it is too long to be a builder or a text.
    pub page: Vec<Block>,
}

/// Lines count through the page, a row of a table being one.
#[derive(Clone)]
pub enum Block {
    Paragraph { line: usize, text: String, is_a_heading: bool },
    Table(Vec<Row>),
}

impl Row {
    /// One of the cells past the last column is kept, so that they are reported.
    pub fn new(line: usize, cells: impl IntoIterator<Item = impl Into<String>>) -> Row {
        let mut all = cells.into_iter().map(Into::into);
        let mut cells: Vec<String> = all.by_ref().take(MOST_COLUMNS).collect();
        cells.extend(all.find(|cell| !cell.trim().is_empty()));
        Row { line, cells, doubts: Vec::new() }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub fn width(&self) -> usize {
        self.filled().count()
    }

    /// Formulas filled far down a sheet leave such rows.
    pub fn is_all_zeros(&self) -> bool {
        self.filled().all(|cell| cell == "0")
    }

    pub fn skip(&self, reason: Phrase) -> Skip {
        Skip { file: None, line: self.line, text: quote(self.filled(), "  |  "), reason, is_a_heading: false }
    }

    pub fn heading(&self) -> Skip {
        Skip { is_a_heading: true, ..self.skip(phrase!("list-heading")) }
    }

    /// Returns None for a line of a form, such as « Nom : ……… ».
    pub fn as_title(&self) -> Option<String> {
        let text = self.filled().next().filter(|text| !is_a_form(text))?;
        Some(on_one_line(text).trim_matches(['#', '*', ':', ' ', '\u{a0}']).chars().take(LONGEST_TITLE).collect())
    }
}

impl Unused {
    pub fn new<'a>(name: Phrase, texts: impl Iterator<Item = &'a str>) -> Unused {
        Unused { name, text: quote(texts, ", ") }
    }
}

fn quote<'a>(texts: impl Iterator<Item = &'a str>, between: &str) -> String {
    let starts =
        texts.take(LONGEST_QUOTE).map(|text| on_one_line(&text[..text.floor_char_boundary(4 * LONGEST_QUOTE)]));
    starts.collect::<Vec<_>>().join(between).chars().take(LONGEST_QUOTE).collect()
}

impl Sheet {
    pub fn of(rows: Vec<Row>) -> Sheet {
        Sheet { rows, ..Sheet::default() }
    }

    /// The first heading above the words is the list's title, unless it is an instruction.
    pub fn skip_heading(&mut self, row: &Row) {
        let is_above_the_words = self.rows.first().is_none_or(|first| first.line > row.line)
            && self.cards.first().is_none_or(|(line, _)| *line > row.line);
        let text = row.filled().collect::<Vec<_>>().join(" ");
        if let Some(instruction) = instruction_in(&text, self.title.is_some()) {
            self.instructions.push((row.line, instruction));
        } else if is_above_the_words && self.title.is_none() {
            self.title = row.as_title();
        }
        self.skipped.push(row.heading());
    }

    pub fn skip_headings<'a>(&mut self, rows: impl IntoIterator<Item = &'a Row>) {
        for row in rows {
            self.skip_heading(row);
        }
    }

    pub fn add_cards(&mut self, line: usize, cards: Vec<Card>) {
        self.cards.extend(cards.into_iter().map(|card| (line, card)));
    }

    /// Adds all but the rows of what has been read from a part of it.
    pub fn take_in(&mut self, part: Sheet) {
        self.title = self.title.take().or(part.title);
        self.instructions.extend(part.instructions);
        self.cards.extend(part.cards);
        self.skipped.extend(part.skipped);
        self.unused.extend(part.unused);
    }

    /// Each card with no instruction of its own gets the last one above it.
    pub fn give_out_the_instructions(&mut self) {
        self.instructions.sort_by_key(|(line, _)| *line);
        for (line, card) in self.cards.iter_mut().filter(|(_, card)| card.instruction.is_none()) {
            let above = &self.instructions[..self.instructions.partition_point(|(own, _)| own <= line)];
            card.instruction = above.last().map(|(_, instruction)| instruction.clone());
        }
    }

    /// Corrects the lines of a sheet that was read from a part of a larger text.
    pub fn renumber(&mut self, line_of: impl Fn(usize) -> usize) {
        let rows = self.rows.iter_mut().map(|row| &mut row.line);
        let cards = self.cards.iter_mut().map(|(line, _)| line);
        let instructions = self.instructions.iter_mut().map(|(line, _)| line);
        for line in rows.chain(cards).chain(instructions).chain(self.skipped.iter_mut().map(|skip| &mut skip.line)) {
            *line = line_of(*line);
        }
    }
}

/// A file read as something other than a list.
#[derive(Default)]
pub struct Reading {
    pub shape: Shape,
    pub title: Option<String>,
    pub prose: Prose,
    pub skipped: Vec<Skip>,
    /// The file is taken for this unless the teacher says otherwise.
    pub is_likely: bool,
    /// It is past a limit.
    pub refusal: Option<Phrase>,
}
