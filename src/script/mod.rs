//! Games in Lua: the sandbox, the API's bindings, and the runner of a game's tests.

mod advice;
mod api;
mod audit;
mod budget;
mod convert;
mod game;
mod log;
mod moves;
mod patterns;
mod reference;
mod testing;
mod vm;

use std::collections::BTreeMap;

pub use api::SPOT;
pub use game::Script;
pub use reference::{markdown, stubs};
pub use testing::{BoardChoice, Driver, PlayRequest, TestHost, TestResult, run_tests};
pub use vm::library_files;

use crate::document::Source;

/// A game's Lua files.
#[derive(Debug, Default)]
pub struct Code {
    /// The folder, as messages name it.
    pub folder: String,
    /// By their path in the folder, with forward slashes.
    pub files: BTreeMap<String, Source>,
}

/// The name under which a game requires its board's own script.
const BOARD_SCRIPT: &str = "~board";

impl Code {
    pub fn add_board_script(&mut self, source: Source) {
        self.files.insert(format!("{BOARD_SCRIPT}.lua"), source);
    }

    /// Its tests aside.
    fn texts(&self) -> impl Iterator<Item = &str> {
        self.files.iter().filter(|(path, _)| !path.starts_with("tests/")).map(|(_, source)| source.text.as_str())
    }

    /// Changes whenever the game does.
    pub fn fingerprint(&self) -> u32 {
        crc32fast::hash(self.texts().collect::<String>().as_bytes())
    }

    pub fn mentions(&self, words: &str) -> bool {
        self.texts().any(|text| text.contains(words))
    }
}
