//! LibreOffice's texts and spreadsheets. Each cell holds its text just as the sheet shows it.

use std::io::Read;

use quick_xml::events::BytesStart;

use super::concealed::{Concealed, hidden_sheet};
use super::grid::Merge;
use super::look::Look;
use super::open_document_styles::StyleSheet;
use super::outline::Outline;
use super::xml::{self, Visitor, attribute, number};
use super::{Archive, Sheet, page, protected, sheet_of, slides};
use crate::board::import::markup::tidy;
use crate::board::import::sheet::Block;
use crate::i18n::Phrase;

const STYLES: &str = "styles.xml";
const MOST_HIDDEN_SHEETS: usize = 100;
/// More spaces than this tell no more, whether they part a pair or draw a gap.
const MOST_SPACES: usize = 3;

pub fn read(archive: &mut Archive) -> Result<Vec<Sheet>, Phrase> {
    let mut text_of = |file: &str| {
        let mut text = String::new();
        _ = archive.by_name(file).map(|entry| entry.take(1 << 20).read_to_string(&mut text));
        text
    };
    let kind = text_of("mimetype");
    if text_of("META-INF/manifest.xml").contains("encryption-data") {
        return Err(protected());
    } else if kind.contains("presentation") {
        return Err(slides());
    }
    let mut content = Content { is_a_workbook: kind.contains("spreadsheet"), ..Content::default() };
    if archive.index_for_name(STYLES).is_some() {
        xml::visit(archive, STYLES, &mut content.styles)?;
    }
    xml::visit(archive, "content.xml", &mut content)?;
    let report = content.outline.report();
    let sheets = if content.is_a_workbook { content.sheets } else { page::sheets(content.outline.blocks) };
    Ok(sheets.into_iter().chain(content.hidden_sheets).chain([report]).collect())
}

#[derive(Default)]
struct Content {
    outline: Outline,
    styles: StyleSheet,
    is_a_workbook: bool,
    is_among_the_styles: bool,
    open_paragraphs: usize,
    /// Each open element that has its own look leaves the outer one here.
    outer_looks: Vec<Look>,
    /// Each open row and cell is repeated this many times.
    rows: Vec<usize>,
    cells: Vec<(usize, Merge)>,
    /// Some other programs write a cell with a value and no text.
    value: Option<String>,
    sheets: Vec<Sheet>,
    hidden_sheets: Vec<Sheet>,
    /// These two are of the sheet being read.
    concealed: Concealed,
    columns: usize,
}

fn is_collapsed(element: &BytesStart) -> bool {
    attribute(element, "visibility").is_some_and(|shown| shown != "visible")
}

impl Content {
    fn push_look(&mut self, element: &BytesStart) {
        let mut own = self.styles.looks.look_of(&attribute(element, "style-name").unwrap_or_default());
        let says = |name, value: &str| attribute(element, name).is_some_and(|said| said == value);
        if says("display", "none") || says("is-hidden", "true") {
            own.is_hidden = Some(true);
        }
        let look = own.over(&self.outline.look);
        self.outer_looks.push(std::mem::replace(&mut self.outline.look, look));
    }

    fn pop_look(&mut self) {
        self.outline.look = self.outer_looks.pop().unwrap_or_default();
    }

    /// Returns whether the table is to be read.
    fn open_table(&mut self, element: &BytesStart) -> bool {
        if attribute(element, "style-name").is_some_and(|style| self.styles.hides_its_sheet(&style)) {
            if self.hidden_sheets.len() < MOST_HIDDEN_SHEETS {
                self.hidden_sheets.extend(attribute(element, "name").as_deref().map(hidden_sheet));
            }
            return false;
        }
        if self.is_a_workbook {
            self.outline.line = 0;
            self.columns = 0;
        }
        self.outline.open_table();
        true
    }

    fn close_table(&mut self) {
        self.outline.close_table(!self.is_a_workbook);
        let concealed = std::mem::take(&mut self.concealed);
        if self.is_a_workbook
            && let Some(Block::Table(mut rows)) = self.outline.blocks.pop()
        {
            for cell in rows.iter_mut().flat_map(|row| &mut row.cells) {
                *cell = tidy(cell);
            }
            self.sheets.push(sheet_of(rows, &concealed));
        }
    }

    fn open_column(&mut self, element: &BytesStart) {
        let first = self.columns.saturating_add(1);
        self.columns = self.columns.saturating_add(number(element, "number-columns-repeated").unwrap_or(1));
        if is_collapsed(element) {
            self.concealed.columns.push(first..=self.columns);
        }
    }

    fn open_row(&mut self, element: &BytesStart) {
        let repeats = number(element, "number-rows-repeated").unwrap_or(1);
        if is_collapsed(element) {
            self.concealed.rows.push(self.outline.line + 1..=self.outline.line.saturating_add(repeats));
        }
        self.rows.push(repeats);
    }

    /// Returns whether the cell is to be read.
    fn open_cell(&mut self, name: &str, element: &BytesStart) -> Result<bool, Phrase> {
        let repeats = number(element, "number-columns-repeated").unwrap_or(1);
        if name == "covered-table-cell" {
            return self.outline.end_cell(repeats, Merge::Covered).map(|()| false);
        } else if element.contains("value-type=\"error\"") {
            // A formula that fails shows its error, which is no word.
            return self.outline.end_cell(repeats, Merge::NONE).map(|()| false);
        }
        self.cells.push((repeats, Merge::Spans { rows: number(element, "number-rows-spanned").unwrap_or(1) }));
        let keys = ["string-value", "value", "date-value", "time-value", "boolean-value"];
        self.value = keys.into_iter().find_map(|key| attribute(element, key));
        self.push_look(element);
        Ok(true)
    }

    fn close_cell(&mut self) -> Result<(), Phrase> {
        if let Some(value) = self.value.take() {
            self.outline.add_text(&value)?;
            self.outline.end_line()?;
        }
        self.pop_look();
        let (repeats, merge) = self.cells.pop().unwrap_or((1, Merge::NONE));
        self.outline.end_cell(repeats, merge)
    }
}

impl Visitor for Content {
    fn open(&mut self, name: &str, element: &BytesStart) -> Result<bool, Phrase> {
        match name {
            "automatic-styles" => self.is_among_the_styles = true,
            _ if self.is_among_the_styles => return self.styles.open(name, element),
            // Comments, footnotes, what tracked changes took out, and what describes a picture.
            "annotation" | "note" | "tracked-changes" | "title" | "desc" => return Ok(false),
            "frame" | "shapes" | "custom-shape" if self.is_a_workbook => {
                self.concealed.has_drawings = true;
                return Ok(false);
            }
            "image" => return self.outline.add_picture().map(|()| false),
            "text-box" | "custom-shape" | "rect" => self.outline.open_box(),
            "p" | "h" => {
                self.open_paragraphs += 1;
                self.value = None;
                let style = attribute(element, "style-name").unwrap_or_default();
                self.outline.is_a_heading = name == "h" || self.styles.makes_a_title(&style);
                self.push_look(element);
            }
            "span" | "section" | "hidden-text" => self.push_look(element),
            "s" => self.outline.add_text(&" ".repeat(number(element, "c").unwrap_or(1).min(MOST_SPACES)))?,
            "tab" => self.outline.add_tab()?,
            "line-break" => self.outline.end_line()?,
            "table" => return Ok(self.open_table(element)),
            "table-column" => self.open_column(element),
            "table-row" => self.open_row(element),
            "table-cell" | "covered-table-cell" => return self.open_cell(name, element),
            _ => {}
        }
        Ok(true)
    }

    fn text(&mut self, text: &str) -> Result<(), Phrase> {
        if self.open_paragraphs > 0 { self.outline.add_text(text) } else { Ok(()) }
    }

    fn close(&mut self, name: &str) -> Result<(), Phrase> {
        match name {
            "automatic-styles" => self.is_among_the_styles = false,
            _ if self.is_among_the_styles => self.styles.close(name)?,
            "text-box" | "custom-shape" | "rect" => self.outline.close_box(),
            "p" | "h" => {
                self.open_paragraphs = self.open_paragraphs.saturating_sub(1);
                self.outline.end_line()?;
                self.pop_look();
            }
            "span" | "section" | "hidden-text" => self.pop_look(),
            "table-cell" => self.close_cell()?,
            "table-row" => self.outline.end_row(self.rows.pop().unwrap_or(1))?,
            "table" => self.close_table(),
            _ => {}
        }
        Ok(())
    }
}
