//! Games in Lua: the sandbox, the API's bindings, and the runner of a game's tests.

/// Returns early with a Lua error, whose message is written as for `format!`.
macro_rules! bail {
    ($($message:tt)*) => { return Err(mlua::Error::runtime(format!($($message)*))) };
}

mod advice;
mod api;
mod audit;
mod budget;
mod convert;
mod device;
mod errors;
mod game;
mod log;
mod moves;
mod patterns;
mod reference;
mod test_runner;
mod testing;
mod vm;

use std::collections::BTreeMap;

use include_dir::{Dir, include_dir};

pub use api::{MAP, SPOT};
pub use game::Script;
pub use reference::{markdown, stubs};
pub use test_runner::{TestResult, run_tests};
pub use testing::{BoardChoice, Driver, PlayRequest, TestHost};

use crate::document::Source;

static BUNDLED: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/lua");

/// Returns each file of the bundled Lua library: its path, as `require` finds it, and its text.
pub fn library_files() -> impl Iterator<Item = (&'static str, &'static str)> {
    let mut files: Vec<_> = BUNDLED.get_dir("marelle").into_iter().flat_map(Dir::files).collect();
    files.sort_by_key(|file| file.path());
    files.into_iter().filter_map(|file| file.path().to_str().zip(file.contents_utf8()))
}
#[derive(Debug, Default)]
pub struct Code {
    /// Messages name the game's folder in this way.
    pub folder: String,
    /// Each Lua file goes by its path in the folder, with forward slashes.
    pub files: BTreeMap<String, Source>,
}

/// A game requires its board's own script by this name.
const BOARD_SCRIPT: &str = "~board";

impl Code {
    pub fn add_board_script(&mut self, source: Source) {
        self.files.insert(format!("{BOARD_SCRIPT}.lua"), source);
    }

    /// Leaves out the tests.
    fn texts(&self) -> impl Iterator<Item = &str> {
        self.files.iter().filter(|(path, _)| !path.starts_with("tests/")).map(|(_, source)| source.text.as_str())
    }

    pub fn fingerprint(&self) -> u32 {
        crc32fast::hash(self.texts().collect::<String>().as_bytes())
    }

    pub fn mentions(&self, words: &str) -> bool {
        self.texts().any(|text| text.contains(words))
    }
}
