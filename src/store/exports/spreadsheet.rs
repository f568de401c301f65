//! CSV as Excel opens it, in which text stays text.

use csv::{Terminator, WriterBuilder};

use crate::i18n::Lang;
use crate::words::is_a_digit;

/// A spreadsheet would run `=…` as a formula, and read `3/4` as a date.
pub fn kept_as_text(text: &str) -> String {
    // In a spreadsheet that splits on another sign than ours, a cell starts after each of those too.
    let mut guarded = String::new();
    for letter in text.chars() {
        if "=+-@".contains(letter) && guarded.ends_with([',', ';', '\t', '\n']) {
            guarded.push('\'');
        }
        guarded.push(letter);
    }
    let start = guarded.trim_start();
    let is_a_plain_number = start.len() < 12 && !start.starts_with('0') && start.chars().all(is_a_digit);
    let looks_numeric = start.starts_with(is_a_digit) && !is_a_plain_number;
    if start.starts_with(['=', '+', '-', '@']) || guarded.starts_with(['\t', '\r']) || looks_numeric {
        guarded.insert(0, '\'');
    }
    guarded
}

/// A French Excel splits on semicolons and an English one on commas. Both take UTF-8 only with its mark.
pub fn file_of(rows: Vec<Vec<String>>, lang: Lang) -> Vec<u8> {
    let mut builder = WriterBuilder::new();
    builder.delimiter(lang.tr("export-separator").as_bytes()[0]).terminator(Terminator::CRLF);
    let mut writer = builder.from_writer("\u{feff}".as_bytes().to_vec());
    for row in rows {
        _ = writer.write_record(row);
    }
    writer.into_inner().unwrap_or_default()
}
