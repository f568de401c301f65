//! What `marelle check` notes while a game runs: texts that lack a language, and the line that offers each control.

use std::collections::{BTreeSet, HashMap};

use mlua::{Lua, Value};

use super::convert::contents;

/// One of the game's files, and a line in it.
pub type Line = (String, usize);

#[derive(Default)]
pub struct Audit {
    pub controls: HashMap<String, Line>,
    /// With no line, it was returned by the function that ran last.
    pub untranslated: BTreeSet<(Option<Line>, String)>,
}

impl Audit {
    pub fn look_for_untranslated(&mut self, value: &Value, line: &impl Fn() -> Option<Line>, depth: usize) {
        let Some(table) = value.as_table().filter(|_| depth < 3 && self.untranslated.len() < 100).map(contents) else {
            return;
        };
        let entries: Vec<(Value, Value)> = table.pairs().flatten().take(100).collect();
        let said = |code: &str| {
            let (_, text) = entries.iter().find(|(key, _)| key.as_string().is_some_and(|key| *key == code))?;
            text.to_string().ok().filter(|_| text.is_string() || text.is_number() || text.is_integer())
        };
        let (text, language, code) = match (said("fr"), said("en")) {
            (Some(text), None) => (text, "English", "en"),
            (None, Some(text)) => (text, "French", "fr"),
            _ => {
                for (_, part) in &entries {
                    self.look_for_untranslated(part, line, depth + 1);
                }
                return;
            }
        };
        let message =
            format!("The text `{text:.60}` has no {language} translation. Add `{code} = \"…\"` to its table.");
        self.untranslated.insert((line(), message));
    }
}

/// The innermost line of the game's own files that is running.
pub fn running_line(lua: &Lua) -> Option<Line> {
    (1..20).find_map(|level| {
        lua.inspect_stack(level, |frame| {
            Some((frame.source().source?.strip_prefix('@')?.to_owned(), frame.current_line()?))
        })?
    })
}
