//! Gathers a document's paragraphs and tables as its reader meets them, and all that the page does not show as text.

use super::Allowance;
use super::grid::{Grid, Merge};
use super::look::Look;
use super::paragraph::Paragraph;
use crate::board::import::sheet::Block;
use crate::board::import::{Row, Sheet, Unused};
use crate::i18n::{Phrase, phrase};

#[derive(Default)]
pub struct Outline {
    pub blocks: Vec<Block>,
    pub is_a_heading: bool,
    pub look: Look,
    pub line: usize,
    paragraph: Paragraph,
    /// The innermost table comes last.
    tables: Vec<Grid>,
    /// Each open text box has interrupted one of these.
    interrupted: Vec<Interrupted>,
    left_out: LeftOut,
    allowance: Allowance,
}

struct Interrupted {
    paragraph: Paragraph,
    tables: Vec<Grid>,
    look: Look,
    is_a_heading: bool,
    line: usize,
    blocks: usize,
}

/// A line end parts two pieces of each text.
#[derive(Default)]
struct LeftOut {
    hidden: String,
    struck: String,
    in_boxes: String,
    lines_of_pictures: String,
}

impl Outline {
    pub fn add_text(&mut self, text: &str) -> Result<(), Phrase> {
        if self.look.is_hidden == Some(true) {
            self.left_out.hidden += text;
        } else if self.look.is_struck == Some(true) {
            self.left_out.struck += text;
        } else {
            self.end_what_is_left_out();
            self.paragraph.add_text(text, &self.look);
        }
        self.allowance.spend(0, text.len())
    }

    fn end_what_is_left_out(&mut self) {
        for text in [&mut self.left_out.hidden, &mut self.left_out.struck] {
            if !text.ends_with('\n') {
                text.push('\n');
            }
        }
    }

    pub fn add_tab(&mut self) -> Result<(), Phrase> {
        if self.look.is_hidden == Some(true) || self.look.is_struck == Some(true) {
            return self.add_text(" ");
        }
        self.paragraph.add_tab(&self.look);
        self.allowance.spend(0, 1)
    }

    pub fn add_picture(&mut self) -> Result<(), Phrase> {
        self.left_out.lines_of_pictures += &format!("{}\n", self.line + 1);
        self.allowance.spend(0, 8)
    }

    /// A line ends at a line break, and with its paragraph.
    pub fn end_line(&mut self) -> Result<(), Phrase> {
        self.end_what_is_left_out();
        let text = std::mem::take(&mut self.paragraph).into_text(!self.tables.is_empty());
        if let Some(table) = self.tables.last_mut() {
            table.text.extend([&text, "\n"]);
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

    /// A box floats over the page, and is no part of the line that it is anchored in.
    pub fn open_box(&mut self) {
        self.interrupted.push(Interrupted {
            paragraph: std::mem::take(&mut self.paragraph),
            tables: std::mem::take(&mut self.tables),
            look: std::mem::take(&mut self.look),
            is_a_heading: self.is_a_heading,
            line: self.line,
            blocks: self.blocks.len(),
        });
    }

    /// A box that is anchored in a table or in a line of words is a remark beside them. Any other is part of the page.
    pub fn close_box(&mut self) {
        let Some(outside) = self.interrupted.pop() else { return };
        if !outside.tables.is_empty() || outside.paragraph.has_words() {
            for block in self.blocks.split_off(outside.blocks.min(self.blocks.len())) {
                let texts = match &block {
                    Block::Paragraph { text, .. } => vec![text.as_str()],
                    Block::Table(rows) => rows.iter().flat_map(Row::filled).collect(),
                };
                self.left_out.in_boxes.extend(texts.into_iter().flat_map(|text| [text, "\n"]));
            }
            self.line = outside.line;
        }
        self.paragraph = outside.paragraph;
        self.tables = outside.tables;
        self.look = outside.look;
        self.is_a_heading = outside.is_a_heading;
    }

    pub fn open_table(&mut self) {
        self.tables.push(Grid::default());
    }

    pub fn end_cell(&mut self, repeats: usize, merge: Merge) -> Result<(), Phrase> {
        let copied = self.tables.last_mut().map_or(0, |table| table.end_cell(repeats, merge));
        self.allowance.spend(0, copied)
    }

    pub fn end_row(&mut self, repeats: usize) -> Result<(), Phrase> {
        let Some(table) = self.tables.last_mut() else { return Ok(()) };
        let kept = table.end_row(self.line + 1, repeats);
        self.line += repeats.min(1 << 24);
        self.allowance.spend(kept, 0)
    }

    /// A spreadsheet's columns never move, but those of a table on a page may.
    pub fn close_table(&mut self, is_on_a_page: bool) {
        let rows = self.tables.pop().map(|table| table.into_rows(is_on_a_page)).unwrap_or_default();
        if !rows.is_empty() {
            self.blocks.push(Block::Table(rows));
        }
    }

    pub fn report(&self) -> Sheet {
        let kinds = [
            (phrase!("list-hidden-text"), &self.left_out.hidden),
            (phrase!("list-struck-text"), &self.left_out.struck),
            (phrase!("list-text-box"), &self.left_out.in_boxes),
            (phrase!("list-pictures-on-lines"), &self.left_out.lines_of_pictures),
        ];
        let mut sheet = Sheet::default();
        for (name, text) in kinds.into_iter().filter(|(_, text)| !text.trim().is_empty()) {
            sheet.unused.push(Unused::new(name, text.lines().map(str::trim).filter(|piece| !piece.is_empty())));
        }
        sheet
    }
}
