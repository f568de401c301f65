//! A word list, however it was saved or typed, to cards. Each reader gives sheets of rows, `casting` gives each column a
//! role, and `table` makes cards from the roles. No word is dropped without a report: a line is a [`Skip`], and anything less is [`Unused`].

mod anki;
mod blanks;
mod builder;
mod cards;
mod casting;
mod class_list;
mod columns;
mod conjugations;
mod cuts;
mod delimited;
mod gaps;
mod gift;
mod grammar;
mod header;
mod headings;
mod infinitives;
mod layout;
mod lettered;
mod lone_lines;
mod markup;
mod office;
mod page;
mod pairs;
mod parallel_lines;
mod pictures;
mod prose_text;
mod quiz;
mod quizlet;
mod role;
mod roster;
mod shape;
mod sheet;
mod sides;
mod table;
mod text;
mod ticks;
mod titles;
mod tokens;
mod verb_layouts;

pub use cards::{ColumnRole, Imported};
pub use class_list::{ClassList, ListedPupil, NameRole};
pub use prose_text::is_a_text;
pub use role::{Picks, Role, RolePick, Shape};
pub use sheet::{Skip, Unused};

use crate::document::{decode, garbled_word_in};
use crate::i18n::{Phrase, phrase};
use sheet::{Row, Sheet};

pub const EXTENSIONS: [&str; 11] = ["csv", "tsv", "txt", "xlsx", "xlsm", "xls", "ods", "docx", "odt", "md", "gift"];
pub const MOST_MB: u64 = 20;
/// A file of the greatest size may double as UTF-8.
const MOST_TEXT_BYTES: usize = (MOST_MB as usize) << 21;
/// The most cards fit on alternate lines, with headings. A longer list is refused before it is understood.
const MOST_ROWS: usize = 3 * super::MOST_CARDS;
const MOST_COLUMNS: usize = 64;
/// A column is judged by this many of its first cells.
const SAMPLE: usize = 300;

pub struct WordList {
    /// A file has its name only where there are several.
    files: Vec<(Option<String>, Vec<Sheet>)>,
}

pub fn too_long() -> Phrase {
    phrase!("list-too-long", most = super::MOST_CARDS)
}

/// `kind` says what the file is, since it holds no list that can be read.
fn refuse(kind: Phrase) -> Phrase {
    phrase!("list-unreadable", kind)
}

pub fn is_a_list_of_verbs(line: &str) -> bool {
    infinitives::read(&[Row::new(1, [line])]).is_some_and(|sheet| sheet.cards.len() > 1)
}

fn sheets_of_text(text: &str) -> Result<Vec<Sheet>, Phrase> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{feff}', '\u{200b}'], "");
    if text.lines().filter(|line| line.contains(char::is_alphanumeric)).nth(MOST_ROWS).is_some() {
        return Err(too_long());
    }
    let lines: Vec<&str> = text.lines().collect();
    if lines.iter().any(|line| markup::is_a_rule(line) && line.contains('|')) {
        Ok(page::sheets(page::markdown(&lines)))
    } else {
        Ok(vec![text::read_lines(lines)])
    }
}

impl WordList {
    /// The format is told by the content, whatever the file's name.
    pub fn read(bytes: &[u8]) -> Result<WordList, Phrase> {
        let is_a_picture = [&b"\x89PNG"[..], b"\xff\xd8\xff", b"GIF8"].iter().any(|start| bytes.starts_with(start))
            || bytes.get(8..12) == Some(b"WEBP")
            || bytes.get(4..8) == Some(b"ftyp");
        match bytes {
            _ if is_a_picture => Err(phrase!("list-is-a-picture")),
            [b'%', b'P', b'D', b'F', ..] => Err(refuse(phrase!("list-kind-pdf"))),
            [b'{', b'\\', b'r', b't', b'f', ..] => Err(refuse(phrase!("list-kind-rtf"))),
            [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => office::read(bytes).map(WordList::of_sheets),
            _ => WordList::of_text(&decode(bytes)),
        }
    }

    pub fn of_text(text: &str) -> Result<WordList, Phrase> {
        let start: String = text.trim_start().chars().take(20).collect::<String>().to_lowercase();
        if text.contains('\0') {
            Err(refuse(phrase!("list-kind-unknown")))
        } else if ["<!doctype", "<html", "<?xml", "<table"].iter().any(|mark| start.starts_with(mark)) {
            Err(refuse(phrase!("list-kind-web")))
        } else if text.len() > MOST_TEXT_BYTES {
            Err(too_long())
        } else if let Some((line, word)) = garbled_word_in(text) {
            Err(phrase!("list-garbled", line, word))
        } else {
            sheets_of_text(text).map(WordList::of_sheets)
        }
    }

    fn of_sheets(sheets: Vec<Sheet>) -> WordList {
        WordList { files: vec![(None, sheets)] }
    }

    /// Joins several files, each given with its name. A file that cannot be read is reported, on no line.
    pub fn of_several(files: impl Iterator<Item = (String, Result<WordList, Phrase>)>) -> WordList {
        let sheets_of = |(name, list): (String, Result<WordList, Phrase>)| {
            let readable = list.and_then(|list| list.cards(&Picks::default()).map(|_| list));
            let sheets = match readable {
                Ok(list) => list.files.into_iter().flat_map(|(_, sheets)| sheets).collect(),
                Err(reason) => vec![Sheet { skipped: vec![Row::default().skip(reason)], ..Sheet::default() }],
            };
            (Some(name), sheets)
        };
        WordList { files: files.map(sheets_of).collect() }
    }
}

#[cfg(test)]
mod tests;
