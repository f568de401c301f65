//! A word list, however it was saved or typed, to cards. Each reader gives sheets of rows; `columns` and `sides` say
//! what the columns hold. No word is dropped without a report: a line is a [`Skip`], and anything less is [`Unused`].

mod anki;
mod cards;
mod columns;
mod cuts;
mod delimited;
mod gaps;
mod gift;
mod headings;
mod layout;
mod lone_lines;
mod markup;
mod office;
mod page;
mod quizlet;
mod sheet;
mod sides;
mod table;
mod text;
mod verbs;

pub use cards::{Imported, Picks};
pub use sheet::{Skip, Unused};

use crate::document::decode;
use crate::lang::{Phrase, phrase};
use sheet::{Row, Sheet};

pub const EXTENSIONS: [&str; 11] = ["csv", "tsv", "txt", "xlsx", "xlsm", "xls", "ods", "docx", "odt", "md", "gift"];
pub const MOST_MB: u64 = 20;
/// A file of the greatest size may double as UTF-8.
const MOST_TEXT_BYTES: usize = (MOST_MB as usize) << 21;
/// Room for the most cards on alternate lines, with headings. Past it a list is refused before it is understood.
const MOST_ROWS: usize = 3 * super::MOST_CARDS;
const MOST_COLUMNS: usize = 64;

pub struct WordList {
    sheets: Vec<Sheet>,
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
        "Ce fichier est {french}. Copiez-y les mots et collez-les dans Marelle, ou enregistrez-les en DOCX, ODT, XLSX, ODS, CSV ou texte.",
        "This file is {english}. Copy its words and paste them into Marelle, or save them as DOCX, ODT, XLSX, ODS, CSV or text."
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
            [b'{', b'\\', b'r', b't', b'f', ..] => Err(refuse("un document RTF", "an RTF document")),
            [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => Ok(WordList { sheets: office::read(bytes)? }),
            _ => WordList::of_text(&decode(bytes)),
        }
    }

    pub fn of_text(text: &str) -> Result<WordList, Phrase> {
        let start: String = text.trim_start().chars().take(20).collect::<String>().to_lowercase();
        if text.contains('\0') {
            Err(refuse("d’un format inconnu", "in an unknown format"))
        } else if ["<!doctype", "<html", "<?xml", "<table"].iter().any(|mark| start.starts_with(mark)) {
            Err(refuse("une page web ou du XML", "a web page or XML"))
        } else if text.len() > MOST_TEXT_BYTES {
            Err(too_long())
        } else {
            Ok(WordList { sheets: text::read(text)? })
        }
    }
}

#[cfg(test)]
mod tests;
