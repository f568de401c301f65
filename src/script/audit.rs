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
        let said = |code: &str| table.raw_get::<Option<String>>(code).ok().flatten();
        let (text, language, code) = match (said("fr"), said("en")) {
            (Some(text), None) => (text, "English", "en"),
            (None, Some(text)) => (text, "French", "fr"),
            _ => {
                let parts = table.pairs::<Value, Value>().flatten().take(100);
                for (_, part) in parts {
                    self.look_for_untranslated(&part, line, depth + 1);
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
