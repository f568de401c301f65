//! Gathers a document's paragraphs and tables as its reader meets them.

use super::Allowance;
use crate::board::import::markup::tidy;
use crate::board::import::page::Block;
use crate::board::import::{MOST_COLUMNS, Row};
use crate::i18n::Phrase;

/// Word turns a typed `-->` into a letter of the Wingdings font.
const WINGDINGS_ARROWS: [char; 4] = ['\u{f0e0}', '\u{f0e8}', '\u{f0f0}', '\u{f0f3}'];

pub struct Outline {
    pub blocks: Vec<Block>,
    /// The paragraph being read is in a heading's style.
    pub is_a_heading: bool,
    /// How many lines have been read.
    pub line: usize,
    paragraph: String,
    /// Innermost last.
    tables: Vec<OpenTable>,
    allowance: Allowance,
}

#[derive(Default)]
struct OpenTable {
    rows: Vec<Row>,
    cells: Vec<String>,
    cell: String,
}

impl Outline {
    pub fn new() -> Outline {
        Outline {
            blocks: Vec::new(),
            is_a_heading: false,
            line: 0,
            paragraph: String::new(),
            tables: Vec::new(),
            allowance: Allowance::new(),
        }
    }

    pub fn add_text(&mut self, text: &str) -> Result<(), Phrase> {
        self.allowance.spend(0, text.len())?;
        self.paragraph += &text.replace(WINGDINGS_ARROWS, "→").replace(['\n', '\r'], " ");
        Ok(())
    }

    /// At a line break, or the end of a paragraph.
    pub fn end_line(&mut self) -> Result<(), Phrase> {
        let text = std::mem::take(&mut self.paragraph);
        if let Some(table) = self.tables.last_mut() {
            table.cell.extend([&text, "\n"]);
            return self.allowance.spend(0, 1);
        }
        self.line += 1;
        let follows_a_blank =
            matches!(self.blocks.last(), Some(Block::Paragraph { text, .. }) if text.trim().is_empty());
        let is_blank = text.trim().is_empty();
        if !(is_blank && follows_a_blank) {
            self.blocks.push(Block::Paragraph { line: self.line, text, is_a_heading: self.is_a_heading });
        }
        self.allowance.spend(usize::from(!is_blank), 0)
    }

    pub fn open_table(&mut self) {
        self.tables.push(OpenTable::default());
    }

    pub fn is_cell_empty(&self) -> bool {
        self.tables.last().is_some_and(|table| table.cell.trim().is_empty())
    }

    /// The cell stands `repeats` times, and is followed by the empty cells that it spreads over.
    pub fn end_cell(&mut self, repeats: usize, covers: usize) -> Result<(), Phrase> {
        let Some(table) = self.tables.last_mut() else { return Ok(()) };
        let text = tidy(&std::mem::take(&mut table.cell));
        let room = MOST_COLUMNS.saturating_sub(table.cells.len());
        // Past the last column, one cell is kept for the report.
        if room == 0 && table.cells.len() == MOST_COLUMNS && !text.is_empty() {
            table.cells.push(text);
            return Ok(());
        }
        self.allowance.spend(0, text.len() * repeats.min(room).saturating_sub(1))?;
        let cells = std::iter::repeat_n(text, repeats).chain(std::iter::repeat_n(String::new(), covers));
        table.cells.extend(cells.take(room));
        Ok(())
    }

    /// A row that a spreadsheet repeats is kept twice at most, which is enough to report it.
    pub fn end_row(&mut self, repeats: usize) -> Result<(), Phrase> {
        let Some(table) = self.tables.last_mut() else { return Ok(()) };
        let mut cells = std::mem::take(&mut table.cells);
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        let kept = if cells.is_empty() { 0 } else { repeats.min(2) };
        table.rows.extend((1..=kept).map(|count| Row::new(self.line + count, cells.clone())));
        self.line += repeats.min(1 << 24);
        self.allowance.spend(kept, 0)
    }

    pub fn close_table(&mut self) {
        self.blocks.extend(self.tables.pop().map(|table| table.rows).filter(|rows| !rows.is_empty()).map(Block::Table));
    }
}
