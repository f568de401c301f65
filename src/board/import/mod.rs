//! A word list, however it was saved or typed, to cards. Each reader gives rows of cells; `columns` finds the French.

mod cards;
mod columns;
mod gift;
mod headings;
mod lone_lines;
mod text;
mod verbs;
mod workbook;

pub use cards::{Imported, Picks};

use crate::document::decode;
use crate::lang::{Phrase, phrase};
use crate::words::Card;

pub const EXTENSIONS: [&str; 9] = ["csv", "tsv", "txt", "xlsx", "xlsm", "xls", "ods", "md", "gift"];
pub const MOST_MB: u64 = 20;
/// Room for the most cards on alternate lines, with headings. Past it a list is refused before it is understood.
const MOST_ROWS: usize = 3 * super::MOST_CARDS;
const MOST_COLUMNS: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub struct Skip {
    pub line: usize,
    pub text: String,
    pub reason: Phrase,
}

#[derive(Clone, Debug)]
struct Row {
    line: usize,
    cells: Vec<String>,
}

/// A text file, or one sheet of a workbook.
#[derive(Default)]
struct Sheet {
    rows: Vec<Row>,
    /// Where the format itself says what its columns are.
    header: Option<Vec<String>>,
    /// Those of a format that has no columns, each with its line.
    cards: Vec<(usize, Card)>,
    skipped: Vec<Skip>,
    title: Option<String>,
}

pub struct WordList {
    sheets: Vec<Sheet>,
}

fn heading() -> Phrase {
    phrase!("C’est un titre.", "This is a heading.")
}

impl Skip {
    /// Nothing of the list is lost with it.
    pub fn is_a_heading(&self) -> bool {
        self.reason == heading()
    }
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    fn skip(&self, reason: Phrase) -> Skip {
        Skip {
            line: self.line,
            text: self.filled().collect::<Vec<_>>().join("  |  ").chars().take(200).collect(),
            reason,
        }
    }
}

impl Sheet {
    /// The first heading above the words is the list's title.
    fn skip_heading(&mut self, row: &Row) {
        if self.rows.first().is_none_or(|first| first.line > row.line) && self.title.is_none() {
            self.title = row
                .filled()
                .next()
                .map(|title| title.trim_matches(['#', '*', ':', ' ', '\u{a0}']).chars().take(80).collect());
        }
        self.skipped.push(row.skip(heading()));
    }
}

pub fn too_long() -> Phrase {
    let most = super::MOST_CARDS;
    phrase!(
        "Cette liste a plus de {most} cartes. Répartissez-les sur plusieurs listes.",
        "This list has more than {most} cards. Spread them over several lists."
    )
}

/// What the file is, when it is something that holds no list that we can read.
fn refuse(french: &str, english: &str) -> Phrase {
    phrase!(
        "Ce fichier est {french}. Copiez-y les mots et collez-les dans Marelle, ou enregistrez-les en XLSX, ODS, CSV ou texte.",
        "This file is {english}. Copy its words and paste them into Marelle, or save them as XLSX, ODS, CSV or text."
    )
}

impl WordList {
    /// The format is told by the content, whatever the file's name.
    pub fn read(bytes: &[u8]) -> Result<WordList, Phrase> {
        let is_a_picture = [&b"\x89PNG"[..], b"\xff\xd8\xff", b"GIF8"].iter().any(|start| bytes.starts_with(start))
            || bytes.get(8..12) == Some(b"WEBP");
        match bytes {
            _ if is_a_picture => Err(phrase!(
                "Ce fichier est une image : Marelle ne peut pas y lire de mots. Tapez-les, une carte par ligne, comme chien = dog",
                "This file is a picture, in which Marelle cannot read words. Type them, one card a line, like chien = dog"
            )),
            [b'%', b'P', b'D', b'F', ..] => Err(refuse("un PDF", "a PDF")),
            [b'{', b'\\', b'r', b't', b'f', ..] => {
                Err(refuse("un document de traitement de texte", "a word processor's document"))
            }
            [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => Ok(WordList { sheets: workbook::read(bytes)? }),
            _ => WordList::of_text(&decode(bytes)),
        }
    }

    pub fn of_text(text: &str) -> Result<WordList, Phrase> {
        if text.contains('\0') {
            return Err(refuse("d’un format inconnu", "in an unknown format"));
        } else if text.len() > (MOST_MB as usize) << 21 {
            return Err(too_long());
        }
        Ok(WordList { sheets: vec![text::read(text)?] })
    }
}

#[cfg(test)]
mod tests;
