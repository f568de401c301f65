//! All that the player is given: a line of JSON, then each file's bytes in turn.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Goal;
use crate::i18n::Lang;
use crate::people::Id;
use crate::words::Topics;

#[derive(Clone, Serialize, Deserialize)]
pub struct WebSettings {
    /// The players are as `--players` takes them.
    pub players: Option<String>,
    pub set: Vec<(String, String)>,
    pub seed: Option<u64>,
    pub lang: Lang,
    pub goal: Option<Goal>,
}

#[derive(Serialize, Deserialize)]
pub struct PageBundle {
    pub settings: WebSettings,
    /// `game` and `board` are paths among the files.
    pub game: String,
    pub board: Option<String>,
    /// The player has no picture library, so it is given the drawings and the topics that would come from one.
    pub art: BTreeMap<String, String>,
    pub topics: Topics,
    #[serde(skip)]
    pub files: BTreeMap<String, Vec<u8>>,
}

impl PageBundle {
    /// The page's theme has this id among the user's themes.
    pub const THEME: &str = "page";

    /// Two pages are one homework only if they have the same game, cards, options and goal. Their look does not count.
    pub fn homework_id(&self) -> Id {
        let mut parts = format!("{:?}", (&self.settings.players, &self.settings.set, self.settings.seed, &self.game));
        parts.extend(self.settings.goal.iter().filter_map(|goal| serde_json::to_string(goal).ok()));
        for (path, bytes) in self.files.iter().filter(|(path, _)| !path.starts_with("themes/")) {
            parts += &format!("{path} {}\n", Id::of_bytes(bytes));
        }
        Id::of_bytes(parts.as_bytes())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let sizes: Vec<(&String, usize)> = self.files.iter().map(|(path, bytes)| (path, bytes.len())).collect();
        let mut bytes = serde_json::to_vec(&(self, sizes)).unwrap_or_default();
        bytes.push(b'\n');
        bytes.extend(self.files.values().flatten());
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<PageBundle> {
        let (head, mut rest) = bytes.split_at(bytes.iter().position(|byte| *byte == b'\n')? + 1);
        let (mut bundle, sizes): (PageBundle, Vec<(String, usize)>) = serde_json::from_slice(head).ok()?;
        for (path, size) in sizes {
            bundle.files.insert(path, rest.split_off(..size)?.to_vec());
        }
        Some(bundle)
    }
}
