//! The `[[builders]]` and `[[texts]]` of a draft.

use toml_edit::{Array, InlineTable, Value};

use super::{Draft, set};
use crate::board::{BUILDERS, Board, Prose, TEXTS};
use crate::document::Document;
use crate::words::{Band, Chunk};

fn value_of(chunk: &Chunk) -> Value {
    if chunk.meaning.is_none() && chunk.picture.is_none() {
        return Value::from(&chunk.text);
    }
    let fields =
        [("text", Some(&chunk.text)), ("meaning", chunk.meaning.as_ref()), ("picture", chunk.picture.as_ref())];
    InlineTable::from_iter(fields.into_iter().filter_map(|(key, value)| Some((key, value?)))).into()
}

/// Each column has a line of its own.
fn columns_of(band: &Band) -> Value {
    let mut columns = Array::new();
    for column in &band.columns {
        columns.push_formatted(column.iter().map(value_of).collect::<Value>().decorated("\n  ", ""));
    }
    columns.set_trailing_comma(true);
    columns.set_trailing("\n");
    columns.into()
}

impl Prose {
    pub fn in_a_draft(draft: &Draft) -> Prose {
        if draft.count(BUILDERS) + draft.count(TEXTS) == 0 {
            return Prose::default();
        }
        let mut board = Board::default();
        board.read_prose(Document::parse("", draft.text().as_bytes()).top(), &[]);
        board.prose
    }
}

impl Draft {
    pub fn add_prose(&mut self, prose: &Prose) {
        for band in &prose.builders {
            let Some(index) = self.add_entry(BUILDERS) else { return };
            self.edit_entry(BUILDERS, index, |entry| set(entry, "columns", Some(columns_of(band))));
        }
        for text in &prose.texts {
            let Some(index) = self.add_entry(TEXTS) else { return };
            self.edit_entry(TEXTS, index, |entry| {
                set(entry, "title", text.title.as_ref().map(Value::from));
                set(entry, "text", Some(Value::from(&text.written)));
                set(entry, "meaning", text.meaning.as_ref().map(Value::from));
            });
        }
    }

    /// A band that is as it was keeps its layout and its comments.
    pub fn replace_builders(&mut self, old: &[Band], new: &[Band]) {
        for index in (new.len()..self.count(BUILDERS)).rev() {
            self.remove_entry(BUILDERS, index);
        }
        for (index, band) in new.iter().enumerate().filter(|(index, band)| old.get(*index) != Some(band)) {
            if index == self.count(BUILDERS) {
                self.add_entry(BUILDERS);
            }
            self.edit_entry(BUILDERS, index, |entry| set(entry, "columns", Some(columns_of(band))));
        }
    }
}
