//! A `.marelle` file: a ZIP archive of a board with its pictures and word list, or of a game, and `marelle.toml`.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::game_files::MOST_FILES;
use super::reader::read;
use super::{Kit, Location, Reader, Target, games, home, numbered, write_folder};
use crate::document::{Document, Fields};
use crate::lang::{Phrase, phrase};
use crate::problem::Problem;

pub const EXTENSION: &str = "marelle";
const LABEL: &str = "marelle.toml";
const FORMAT: i64 = 1;
const MOST_MB: u64 = 200;

fn too_large() -> Phrase {
    phrase!(
        "Ce paquet dépasse {MOST_MB} Mo ou {MOST_FILES} fichiers, une fois ouvert. Il faut l’alléger.",
        "This pack is over {MOST_MB} MB or {MOST_FILES} files, once unpacked. It must be made smaller."
    )
}

/// The kit's board if it has one, or else its game.
pub fn make(kit: &Kit) -> Result<Vec<u8>, Problem> {
    let packed = kit.board_file.as_ref().unwrap_or(&kit.folder);
    let refuse = |message| Problem::in_file(packed.name(), message);
    let (kind, files): (&str, BTreeMap<String, Location>) = match (&kit.board_file, packed.parent()) {
        (Some(board), Some(folder)) => (
            "board",
            [board]
                .into_iter()
                .chain(&kit.named_files)
                .filter_map(|file| Some((file.path_from(&folder)?, file.clone())))
                .collect(),
        ),
        _ => (
            "game",
            Reader::default()
                .files_below(packed, "")
                .ok_or_else(|| refuse(too_large()))?
                .into_iter()
                .filter(|(_, file)| file.extension() != EXTENSION)
                .collect(),
        ),
    };
    let label = toml::Table::from_iter([("format".into(), FORMAT.into()), (kind.into(), packed.file_name().into())])
        .to_string();
    let (mut archive, mut size) = (ZipWriter::new(Cursor::new(Vec::new())), 0);
    let mut add = |name: &str, bytes: &[u8]| {
        archive
            .start_file(name, SimpleFileOptions::default())
            .map_err(std::io::Error::from)
            .and_then(|()| archive.write_all(bytes))
            .map_err(|error| refuse(error.to_string().into()))
    };
    add(LABEL, label.as_bytes())?;
    for (name, file) in &files {
        let bytes = read(file, MOST_MB).map_err(|message| Problem::in_file(file.name(), message))?;
        size += bytes.len() as u64;
        if size > MOST_MB << 20 || files.len() > MOST_FILES {
            return Err(refuse(too_large()));
        }
        add(&format!("files/{name}"), &bytes)?;
    }
    archive.finish().map(Cursor::into_inner).map_err(|error| refuse(error.to_string().into()))
}

struct Pack {
    /// Of the folder that it unpacks to.
    name: String,
    /// None for a game.
    board: Option<String>,
    files: BTreeMap<String, Vec<u8>>,
}

/// No way out of a folder on any system, and nothing that Windows would take for a device.
fn is_a_plain_name(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim().to_lowercase();
    let is_a_device = ["con", "prn", "aux", "nul"].contains(&&*stem)
        || (stem.len() == 4
            && (stem.starts_with("com") || stem.starts_with("lpt"))
            && stem.ends_with(char::is_numeric));
    !(name.trim_matches(['.', ' ']).is_empty()
        || is_a_device
        || name.contains(|letter: char| "/\\:".contains(letter) || letter.is_control()))
}

impl Pack {
    fn read(file: &Path) -> Result<Pack, Problem> {
        let refuse = |message| Problem::in_file(file.display().to_string(), message);
        let damaged = || {
            refuse(phrase!(
                "Ce fichier est abîmé, ou n’est pas un paquet Marelle. Demandez qu’on vous le renvoie.",
                "This file is damaged, or is not a Marelle pack. Ask for it to be sent again."
            ))
        };
        let outside = |name: &str| {
            refuse(phrase!(
                "Ce paquet sort de son dossier, avec « {name:.80} ». Il n’a pas été ouvert.",
                "This pack reaches outside its folder, with `{name:.80}`. It has not been opened."
            ))
        };
        let mut archive = ZipArchive::new(Cursor::new(read(&Location::Disk(file.into()), MOST_MB).map_err(refuse)?))
            .map_err(|_| damaged())?;
        if archive.len() > 2 * MOST_FILES || archive.decompressed_size() > Some(u128::from(MOST_MB) << 20) {
            return Err(refuse(too_large()));
        }
        let (mut entries, mut room) = (BTreeMap::new(), MOST_MB << 20);
        for index in 0..archive.len() {
            let mut entry = archive.by_index(index).map_err(|_| damaged())?;
            let (name, mut bytes) = (String::from_utf8_lossy(entry.name_raw()).into_owned(), Vec::new());
            if entry.is_symlink() || !name.trim_end_matches('/').split('/').all(is_a_plain_name) {
                return Err(outside(&name));
            }
            // The sizes that it declares may be lies.
            let size = entry.by_ref().take(room + 1).read_to_end(&mut bytes).map_err(|_| damaged())?;
            room = room.checked_sub(size as u64).ok_or_else(|| refuse(too_large()))?;
            entries.extend((!entry.is_dir()).then_some((name, bytes)));
        }
        let label = Document::parse(&file.display().to_string(), entries.get(LABEL).ok_or_else(damaged)?);
        label.is_readable_version("format", FORMAT);
        let fields = Fields::unchecked(&label, &label.root);
        let (board, game) = (fields.get("board", Document::words), fields.get("game", Document::words));
        label.problems().into_iter().next().map_or(Ok(()), Err)?;
        let files: BTreeMap<String, Vec<u8>> = entries
            .into_iter()
            .filter_map(|(name, bytes)| Some((name.strip_prefix("files/")?.to_owned(), bytes)))
            .collect();
        let main = board
            .clone()
            .or(game)
            .filter(|_| files.contains_key(board.as_deref().unwrap_or("game.toml")))
            .ok_or_else(damaged)?;
        let name = if board.is_some() { Location::Disk(main.as_str().into()).stem() } else { main.clone() };
        match is_a_plain_name(&main) && is_a_plain_name(&name) && !name.starts_with('.') {
            true => Ok(Pack { name, board, files }),
            false => Err(outside(&main)),
        }
    }

    fn is_in(&self, folder: &Path) -> bool {
        self.files.iter().all(|(name, bytes)| std::fs::read(folder.join(name)).is_ok_and(|there| there == *bytes))
    }

    fn unpack_to(&self, folder: &Path) -> Result<Target, Problem> {
        if !self.is_in(folder) {
            write_folder(folder, &self.files)?;
        }
        let folder = Location::Disk(folder.into());
        Ok(self
            .board
            .as_ref()
            .map_or_else(|| Target::of_game(folder.clone()), |board| Target::of_board(folder.join(board))))
    }

    /// The first folder that is free, or that holds this very pack.
    fn place_in(&self, parent: &Path, is_taken: impl Fn(&Path) -> bool) -> PathBuf {
        numbered(parent, &self.name, "")
            .find(|folder| self.is_in(folder) || !(folder.exists() || is_taken(folder)))
            .unwrap_or_default()
    }
}

/// For the command line: it plays from a hidden folder, and is not added to the user's library.
pub fn open(file: &Path) -> Result<Target, Problem> {
    let pack = Pack::read(file)?;
    let mut hasher = crc32fast::Hasher::new();
    pack.files.values().for_each(|bytes| hasher.update(bytes));
    pack.unpack_to(&pack.place_in(&home().join(format!(".packs/{:08x}", hasher.finalize())), |_| false))
}

/// Adds it to the user's library. With a note, if another of that name was there: it is never replaced.
pub fn install(file: &Path) -> Result<(Target, Option<Phrase>), Problem> {
    let pack = Pack::read(file)?;
    let hides_a_game =
        |folder: &Path| pack.board.is_none() && games().iter().any(|game| folder.ends_with(game.file_name()));
    let folder = pack.place_in(&home().join(if pack.board.is_some() { "boards" } else { "games" }), hides_a_game);
    let (old, new) = (&pack.name, Location::Disk(folder.clone()).file_name());
    let note = (*old != new).then(|| {
        phrase!(
            "Vous aviez déjà « {old} », qui n’a pas changé. Celui-ci est installé à côté, dans « {new} ».",
            "You already had `{old}`, which is unchanged. This one is installed beside it, in `{new}`."
        )
    });
    Ok((pack.unpack_to(&folder)?, note))
}
