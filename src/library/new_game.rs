//! Makes a game's folder to start from: a small game, or a copy of another, with the settings that an editor needs.

use std::collections::BTreeMap;
use std::path::Path;

use super::reader::read;
use super::{Location, Reader, write_folder};
use crate::document::decode;
use crate::i18n::phrase;
use crate::problem::Problem;
use crate::script::{library_files, stubs};

const MOST_FILE_MB: u64 = 200;
const EDITOR_SETTINGS: &str = r#"{
  "runtime.version": "Lua 5.4",
  "workspace.library": [".stubs"],
  "workspace.checkThirdParty": false
}
"#;

pub fn new_game(folder: &Path, from: Option<&Location>) -> Result<(), Problem> {
    let place = Location::Disk(folder.into());
    if folder.is_file() || !place.children().is_empty() {
        let message = phrase!("new-game-folder-taken");
        return Err(Problem::in_file(place.name(), message));
    }
    let source = from.cloned().unwrap_or(Location::Bundled("new-game".into()));
    let too_many = || Problem::in_file(source.name(), "This folder holds too many files to be a game.");
    let mut files = BTreeMap::new();
    for (path, file) in Reader::default().files_below(&source, "").ok_or_else(too_many)? {
        files.insert(path, read(&file, MOST_FILE_MB).map_err(|message| Problem::in_file(file.name(), message))?);
    }
    let id = place.file_name();
    files.entry("game.toml".into()).and_modify(|manifest| *manifest = renamed(&decode(manifest), &id).into());
    files.extend(editor_files(folder));
    write_folder(folder, &files)
}

/// Brings the stubs up to date. Settings that are already there are the modder's own.
pub fn set_up_the_editor(folder: &Path) -> Result<(), Problem> {
    write_folder(folder, &editor_files(folder).collect())
}

fn editor_files(folder: &Path) -> impl Iterator<Item = (String, Vec<u8>)> {
    let settings = (!folder.join(".luarc.json").exists()).then(|| (".luarc.json".into(), EDITOR_SETTINGS.into()));
    let library = library_files().map(|(path, text)| (format!(".stubs/{path}"), text.into()));
    library.chain([(".stubs/api.lua".into(), stubs().into())]).chain(settings)
}

/// So that the launcher can tell the copy from its model.
fn renamed(manifest: &str, name: &str) -> String {
    let Ok(mut document) = manifest.parse::<toml_edit::DocumentMut>() else { return manifest.to_owned() };
    let mut value = toml_edit::Value::from(name);
    document
        .get("name")
        .and_then(|old| old.as_value())
        .into_iter()
        .for_each(|old| *value.decor_mut() = old.decor().clone());
    document["name"] = value.into();
    document.remove("rank");
    document.to_string()
}
