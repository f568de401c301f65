//! A board's text as it is handed on: what plays, and nothing else.

use super::{BOARD_KEYS, BUILDERS, Board, Draft, FOLDER, TEXTS};

/// Writes the values of a text afresh. Returns None when it is not TOML.
pub fn without_comments(text: &str) -> Option<String> {
    Some(text.parse::<toml::Table>().ok()?.to_string())
}

impl Board {
    /// The text has no comments, and the cards of `words` in place of that list. A file that is not TOML gives None.
    pub fn as_shared(&self) -> Option<String> {
        let mut values: toml::Table = self.source.as_ref()?.text.parse().ok()?;
        if self.is_borrowed {
            self.keep_what_any_game_reads(&mut values);
        }
        // A folder is often named after a class.
        values.retain(|key, _| self.folder.is_none() || !key.eq_ignore_ascii_case(FOLDER));
        let mut draft = Draft::parse(&values.to_string())?;
        draft.adopt(self);
        Some(draft.text())
    }

    /// What a board has for its own game is never read by another, and so has not been checked.
    fn keep_what_any_game_reads(&self, values: &mut toml::Table) {
        let is_read = |key: &str| match key {
            BUILDERS => !self.prose.builders.is_empty(),
            TEXTS => !self.prose.texts.is_empty(),
            _ => BOARD_KEYS.contains(&key) && key != "script",
        };
        values.retain(|key, _| is_read(&key.to_lowercase()));
        let tables = values.iter_mut().filter(|(key, _)| key.eq_ignore_ascii_case("options"));
        for options in tables.filter_map(|(_, value)| value.as_table_mut()) {
            options.retain(|name, _| self.options.contains_key(&name.to_lowercase()));
        }
    }
}
