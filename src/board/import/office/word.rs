//! A Word document's body. Its page headers, footnotes and comments are in other files, and are not read.

use quick_xml::events::BytesStart;

use super::Archive;
use super::outline::Outline;
use super::xml::{self, Visitor, attribute, number};
use crate::board::import::page::Block;
use crate::i18n::Phrase;

/// How the ids of heading styles start, in the languages of Word that our teachers have.
const HEADING_STYLES: [&str; 8] =
    ["title", "subtitle", "heading", "titre", "sous-titre", "berschrift", "ttulo", "titolo"];

struct Body {
    outline: Outline,
    is_in_a_text: bool,
    /// How many columns the cell being read takes up.
    span: usize,
}

pub fn read(archive: &mut Archive, file: &str) -> Result<Vec<Block>, Phrase> {
    let mut body = Body { outline: Outline::new(), is_in_a_text: false, span: 1 };
    xml::visit(archive, file, &mut body)?;
    Ok(body.outline.blocks)
}

impl Visitor for Body {
    fn open(&mut self, name: &str, element: &BytesStart) -> Result<bool, Phrase> {
        match name {
            // Tab stops, what tracked changes took out, and the twin of a text box for older Words.
            "tabs" | "del" | "moveFrom" | "pPrChange" | "Fallback" => return Ok(false),
            "t" => self.is_in_a_text = true,
            "tab" => self.outline.add_text("\t")?,
            "noBreakHyphen" => self.outline.add_text("-")?,
            "br" | "cr" => self.outline.end_line()?,
            "sym" => {
                let code = attribute(element, "char").and_then(|code| u32::from_str_radix(&code, 16).ok());
                self.outline.add_text(&code.and_then(char::from_u32).map(String::from).unwrap_or_default())?;
            }
            "pStyle" => {
                let style = attribute(element, "val").unwrap_or_default().to_lowercase();
                self.outline.is_a_heading = HEADING_STYLES.iter().any(|start| style.starts_with(start));
            }
            "tbl" => self.outline.open_table(),
            "gridSpan" => self.span = number(element, "val").unwrap_or(1),
            _ => {}
        }
        Ok(true)
    }

    fn text(&mut self, text: &str) -> Result<(), Phrase> {
        if self.is_in_a_text { self.outline.add_text(text) } else { Ok(()) }
    }

    fn close(&mut self, name: &str) -> Result<(), Phrase> {
        match name {
            "t" => self.is_in_a_text = false,
            "p" => {
                self.outline.end_line()?;
                self.outline.is_a_heading = false;
            }
            "tc" => self.outline.end_cell(1, std::mem::replace(&mut self.span, 1).saturating_sub(1))?,
            "tr" => self.outline.end_row(1)?,
            "tbl" => self.outline.close_table(),
            _ => {}
        }
        Ok(())
    }
}
