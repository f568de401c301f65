//! LibreOffice's texts and spreadsheets. Each cell holds its text just as the sheet shows it.

use std::collections::HashSet;
use std::io::Read;

use quick_xml::events::BytesStart;

use super::outline::Outline;
use super::xml::{self, Visitor, attribute, number};
use super::{Archive, Sheet, hidden_sheet, page, protected, sheet_of, slides};
use crate::board::import::page::Block;
use crate::i18n::Phrase;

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
    let mut content = Content::new(kind.contains("spreadsheet"));
    xml::visit(archive, "content.xml", &mut content)?;
    if !content.is_a_workbook {
        return Ok(page::sheets(content.outline.blocks));
    }
    let tables = content.outline.blocks.into_iter().filter_map(|block| match block {
        Block::Table(rows) => Some(sheet_of(rows)),
        Block::Paragraph { .. } => None,
    });
    Ok(tables.chain(content.hidden_sheets.iter().map(|name| hidden_sheet(name))).collect())
}

struct Content {
    outline: Outline,
    is_a_workbook: bool,
    open_paragraphs: usize,
    /// The style being defined, and those that make a title or hide a sheet.
    style: String,
    title_styles: HashSet<String>,
    hiding_styles: HashSet<String>,
    hidden_sheets: Vec<String>,
    row_repeats: usize,
    cell_repeats: usize,
    /// For a cell that some other program wrote without its text.
    value: Option<String>,
}

impl Content {
    fn new(is_a_workbook: bool) -> Content {
        Content {
            outline: Outline::new(),
            is_a_workbook,
            open_paragraphs: 0,
            style: String::new(),
            title_styles: ["Title", "Subtitle"].map(String::from).into(),
            hiding_styles: HashSet::new(),
            hidden_sheets: Vec::new(),
            row_repeats: 1,
            cell_repeats: 1,
            value: None,
        }
    }

    /// Returns whether it is to be read.
    fn open_table(&mut self, element: &BytesStart) -> bool {
        if attribute(element, "style-name").is_some_and(|style| self.hiding_styles.contains(&style)) {
            self.hidden_sheets.extend(attribute(element, "name").filter(|_| self.hidden_sheets.len() < 100));
            return false;
        }
        if self.is_a_workbook {
            self.outline.line = 0;
        }
        self.outline.open_table();
        true
    }
}

impl Visitor for Content {
    fn open(&mut self, name: &str, element: &BytesStart) -> Result<bool, Phrase> {
        match name {
            // Comments, footnotes, what tracked changes took out, and what describes a picture.
            "annotation" | "note" | "tracked-changes" | "image" | "title" | "desc" => return Ok(false),
            "frame" | "shapes" | "custom-shape" if self.is_a_workbook => return Ok(false),
            "style" => {
                self.style = attribute(element, "name").unwrap_or_default();
                if attribute(element, "parent-style-name").is_some_and(|parent| self.title_styles.contains(&parent)) {
                    self.title_styles.insert(self.style.clone());
                }
            }
            "table-properties" if attribute(element, "display").is_some_and(|shown| shown == "false") => {
                self.hiding_styles.insert(self.style.clone());
            }
            "p" | "h" => {
                self.open_paragraphs += 1;
                let style = attribute(element, "style-name").unwrap_or_default();
                self.outline.is_a_heading = name == "h" || self.title_styles.contains(&style);
            }
            // Wide spaces may part a pair, and two tell as much as many.
            "s" => self.outline.add_text(&" ".repeat(number(element, "c").unwrap_or(1).min(2)))?,
            "tab" => self.outline.add_text("\t")?,
            "line-break" => self.outline.end_line()?,
            "table" => return Ok(self.open_table(element)),
            "table-row" => self.row_repeats = number(element, "number-rows-repeated").unwrap_or(1),
            "table-cell" | "covered-table-cell" => {
                self.cell_repeats = number(element, "number-columns-repeated").unwrap_or(1);
                let keys = ["string-value", "value", "date-value", "time-value", "boolean-value"];
                self.value = keys.into_iter().find_map(|key| attribute(element, key));
                // A formula that fails shows its error, which is no word.
                if element.contains("value-type=\"error\"") {
                    self.outline.end_cell(self.cell_repeats, 0)?;
                    return Ok(false);
                }
            }
            _ => {}
        }
        Ok(true)
    }

    fn text(&mut self, text: &str) -> Result<(), Phrase> {
        if self.open_paragraphs > 0 { self.outline.add_text(text) } else { Ok(()) }
    }

    fn close(&mut self, name: &str) -> Result<(), Phrase> {
        match name {
            "p" | "h" => {
                self.open_paragraphs -= 1;
                self.outline.end_line()?;
            }
            "table-cell" | "covered-table-cell" => {
                if let Some(value) = self.value.take().filter(|_| self.outline.is_cell_empty()) {
                    self.outline.add_text(&value)?;
                    self.outline.end_line()?;
                }
                self.outline.end_cell(self.cell_repeats, 0)?;
            }
            "table-row" => self.outline.end_row(self.row_repeats)?,
            "table" => self.outline.close_table(),
            _ => {}
        }
        Ok(())
    }
}
