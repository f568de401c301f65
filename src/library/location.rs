//! A file or a folder, on disk or embedded in the program.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry, include_dir};
use serde::{Deserialize, Serialize};

static GAMES: Dir = include_dir!("$CARGO_MANIFEST_DIR/games");
static THEMES: Dir = include_dir!("$CARGO_MANIFEST_DIR/themes");
static NEW_GAME: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/new-game");

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Location {
    /// Starts with `games`, `themes` or `new-game`, and has forward slashes.
    Bundled(String),
    Disk(PathBuf),
}

impl Location {
    pub fn join(&self, name: &str) -> Location {
        match self {
            Location::Bundled(path) => Location::Bundled(format!("{path}/{name}")),
            Location::Disk(path) if path == Path::new(".") => Location::Disk(name.into()),
            Location::Disk(path) => Location::Disk(path.join(name)),
        }
    }

    pub fn parent(&self) -> Option<Location> {
        Some(match self {
            Location::Bundled(path) => Location::Bundled(path.rsplit_once('/')?.0.to_owned()),
            Location::Disk(path) => match path.file_name().and(path.parent()) {
                Some(parent) if parent == Path::new("") => Location::Disk(".".into()),
                Some(parent) => Location::Disk(parent.into()),
                None => Location::Disk(path.canonicalize().ok()?.parent()?.into()),
            },
        })
    }

    /// The last part of its path. For a game's folder, that is the game's id.
    pub fn file_name(&self) -> String {
        let path = match self {
            Location::Disk(path) if path.file_name().is_none() => path.canonicalize().unwrap_or_default(),
            Location::Disk(path) => path.clone(),
            Location::Bundled(path) => path.into(),
        };
        path.file_name().unwrap_or_default().to_string_lossy().into()
    }

    pub fn stem(&self) -> String {
        Path::new(&self.file_name()).file_stem().unwrap_or_default().to_string_lossy().into()
    }

    /// In lower case.
    pub fn extension(&self) -> String {
        Path::new(&self.file_name()).extension().unwrap_or_default().to_string_lossy().to_lowercase()
    }

    /// As messages give it.
    pub fn name(&self) -> String {
        match self {
            Location::Bundled(path) => format!("(marelle)/{path}"),
            Location::Disk(path) => path.display().to_string(),
        }
    }

    /// The same from any working folder.
    pub fn absolute(&self) -> Location {
        self.on_disk().and_then(|path| path.canonicalize().ok()).map_or_else(|| self.clone(), Location::Disk)
    }

    /// With forward slashes. None when it is not in or below that folder.
    pub fn path_from(&self, folder: &Location) -> Option<String> {
        let (own, folder) = (PathBuf::from(self.name()), PathBuf::from(folder.name()));
        let path = if folder == Path::new(".") { &own } else { own.strip_prefix(folder).ok()? };
        Some(path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/"))
    }

    pub fn is_toml(&self) -> bool {
        self.extension() == "toml" && self.is_file()
    }

    pub fn on_disk(&self) -> Option<&Path> {
        if let Location::Disk(path) = self { Some(path) } else { None }
    }

    pub fn is_file(&self) -> bool {
        match self {
            Location::Bundled(path) => embedded(path).is_some_and(|entry| entry.as_file().is_some()),
            Location::Disk(path) => path.is_file(),
        }
    }

    pub fn is_a_game(&self) -> bool {
        self.join("game.toml").is_file() || self.join("main.lua").is_file()
    }

    /// In order, without hidden files, which include editors' scratch copies.
    pub fn children(&self) -> Vec<Location> {
        let mut names: Vec<String> = match self {
            Location::Bundled(path) => {
                let entries =
                    root(path).map(Dir::entries).or_else(|| Some(embedded(path)?.children())).unwrap_or_default();
                entries.iter().filter_map(|entry| Some(entry.path().file_name()?.to_str()?.to_owned())).collect()
            }
            Location::Disk(path) => path
                .read_dir()
                .into_iter()
                .flatten()
                .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
                .collect(),
        };
        names.sort();
        names.iter().filter(|name| !name.starts_with(['.', '~', '#'])).map(|name| self.join(name)).collect()
    }

    pub fn read(&self, most_bytes: u64) -> io::Result<Vec<u8>> {
        let path = match self {
            Location::Disk(path) => path,
            Location::Bundled(path) => {
                return Ok(embedded(path)
                    .and_then(DirEntry::as_file)
                    .ok_or(io::ErrorKind::NotFound)?
                    .contents()
                    .to_vec());
            }
        };
        let metadata = path.metadata()?;
        // Opening a pipe or a device could wait for ever.
        if !metadata.is_file() {
            return Err(io::ErrorKind::NotFound.into());
        } else if metadata.len() > most_bytes {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let mut bytes = Vec::new();
        std::fs::File::open(path)?.take(most_bytes).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// False when a link leads out of `folder`.
    pub fn is_within(&self, folder: &Location) -> bool {
        let real = |location: &Location| location.on_disk()?.canonicalize().ok();
        real(self).zip(real(folder)).is_none_or(|(path, folder)| path.starts_with(folder))
    }
}

fn root(name: &str) -> Option<&'static Dir<'static>> {
    [("games", &GAMES), ("themes", &THEMES), ("new-game", &NEW_GAME)]
        .into_iter()
        .find(|(known, _)| *known == name)
        .map(|(_, root)| root)
}

fn embedded(path: &str) -> Option<&'static DirEntry<'static>> {
    let (first, rest) = path.split_once('/')?;
    root(first)?.get_entry(rest)
}
