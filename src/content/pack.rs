//! A `.marelle` file: a ZIP archive of a board with its pictures and sounds, or of a game, and `marelle.toml`.

use std::collections::{BTreeMap, HashMap};
use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::game_files::MOST_FILES;
use super::loaded_game::LoadedGame;
use super::named_files::folded;
use super::reader::Reader;
use super::sharing::{Contents, MOST_MB, too_large};
use super::target::Target;
use crate::document::{Document, portable_name};
use crate::i18n::{Phrase, phrase};
use crate::platform::{Location, Platform};
use crate::problem::Problem;

pub const EXTENSION: &str = "marelle";
pub(super) const LABEL: &str = "marelle.toml";
const FORMAT: i64 = 1;

fn packed(game: &LoadedGame) -> &Location {
    game.board_file.as_ref().unwrap_or(&game.folder)
}

pub fn contents(game: &LoadedGame, platform: &Platform) -> Result<Contents, Problem> {
    let contents = match game.board_file {
        Some(_) => Contents::of_the_board(game, u32::MAX),
        None => Contents::of_the_game(game, platform)?.with_its_boards(game, platform)?,
    };
    check_the_limits(game, &contents)?;
    Ok(contents)
}

/// Returns why there can be no pack. A game's boards are not looked at, since they are checked by themselves.
pub fn obstacle(game: &LoadedGame, platform: &Platform) -> Option<Problem> {
    match game.board_file {
        Some(_) => contents(game, platform).err(),
        None => Contents::of_the_game(game, platform).and_then(|own| check_the_limits(game, &own)).err(),
    }
}

fn check_the_limits(game: &LoadedGame, contents: &Contents) -> Result<(), Problem> {
    let mut by_folded_path = HashMap::new();
    for path in contents.items.keys() {
        if let Some(twin) = by_folded_path.insert(folded(&portable_path(path)), path) {
            return Err(packed(game).problem(phrase!("pack-case-twins", twin, path)));
        }
    }
    let bytes: u64 = contents.known_sizes().map(|(_, size)| size as u64).sum();
    if contents.items.len() > MOST_FILES || bytes > MOST_MB << 20 {
        return Err(packed(game).problem(too_large()));
    }
    Ok(())
}

fn portable_path(path: &str) -> String {
    path.split('/').map(portable_name).collect::<Vec<_>>().join("/")
}

pub fn zipped<'a>(files: impl Iterator<Item = (String, &'a [u8])>) -> Result<Vec<u8>, Phrase> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(name, SimpleFileOptions::default()).map_err(|error| error.to_string())?;
        archive.write_all(bytes).map_err(|error| error.to_string())?;
    }
    Ok(archive.finish().map_err(|error| error.to_string())?.into_inner())
}

pub fn make(game: &LoadedGame, contents: &Contents, platform: &Platform) -> Result<Vec<u8>, Problem> {
    let refuse = |message| packed(game).problem(message);
    let kind = if game.board_file.is_some() { "board" } else { "game" };
    let name = portable_name(&packed(game).file_name());
    let label = toml::Table::from_iter([("format".into(), FORMAT.into()), (kind.into(), name.into())]).to_string();
    let files = contents.written(platform)?;
    let entries = files.iter().map(|(path, bytes)| (format!("files/{}", portable_path(path)), &bytes[..]));
    let bytes = zipped([(LABEL.to_owned(), label.as_bytes())].into_iter().chain(entries)).map_err(refuse)?;
    // With its label, the pack must still be within what `Pack::read` takes.
    let unpacked = ZipArchive::new(Cursor::new(&bytes)).ok().and_then(|archive| archive.decompressed_size());
    if unpacked.max(Some(bytes.len() as u128)) > Some(u128::from(MOST_MB) << 20) {
        return Err(refuse(too_large()));
    }
    Ok(bytes)
}

struct Pack {
    name: String,
    board: Option<String>,
    files: BTreeMap<String, Vec<u8>>,
}

/// Tells whether one part of a path, once made portable, stays in its folder on every system.
pub fn stays_inside(name: &str) -> bool {
    !name.trim_matches(['.', ' ']).is_empty() && !name.contains(['/', '\\'])
}

impl Pack {
    fn read(file: &Location) -> Result<Pack, Problem> {
        let refuse = |message| file.problem(message);
        let damaged = || refuse(phrase!("pack-damaged"));
        let outside = |name: &str| refuse(phrase!("pack-outside", name = format!("{name:.80}")));
        let mut archive = ZipArchive::new(Cursor::new(file.read(MOST_MB).map_err(refuse)?)).map_err(|_| damaged())?;
        if archive.len() > 2 * MOST_FILES || archive.decompressed_size() > Some(u128::from(MOST_MB) << 20) {
            return Err(refuse(too_large()));
        }
        let mut entries = BTreeMap::new();
        let mut space = MOST_MB << 20;
        for index in 0..archive.len() {
            let mut entry = archive.by_index(index).map_err(|_| damaged())?;
            let name = String::from_utf8_lossy(entry.name_raw()).into_owned();
            let mut bytes = Vec::new();
            if entry.is_symlink() || !name.trim_end_matches('/').split('/').all(stays_inside) {
                return Err(outside(&name));
            }
            // The sizes that the archive declares may be lies.
            let size = entry.by_ref().take(space + 1).read_to_end(&mut bytes).map_err(|_| damaged())?;
            space = space.checked_sub(size as u64).ok_or_else(|| refuse(too_large()))?;
            if !entry.is_dir() {
                entries.insert(portable_path(&name), bytes);
            }
        }
        let label = Document::parse(&file.name(), entries.get(LABEL).ok_or_else(damaged)?);
        label.is_readable_version("format", FORMAT);
        let board = label.top().get("board", Document::words);
        let game = label.top().get("game", Document::words);
        if let Some(problem) = label.problems().into_iter().next() {
            return Err(problem);
        }
        let packed_file = |(name, bytes): (String, _)| Some((name.strip_prefix("files/")?.to_owned(), bytes));
        let files: BTreeMap<String, Vec<u8>> = entries.into_iter().filter_map(packed_file).collect();
        let main = board.clone().or(game).ok_or_else(damaged)?;
        if !stays_inside(&main) {
            return Err(outside(&main));
        }
        // An earlier Marelle packed names as they were.
        let board = board.map(|board| portable_name(&board));
        if !files.contains_key(board.as_deref().unwrap_or("game.toml")) {
            return Err(damaged());
        }
        let name = if board.is_some() { main.rsplit_once('.').map_or(&*main, |(stem, _)| stem) } else { &main };
        let name = Some(portable_name(name.trim_start_matches(['.', '~', '#']))).filter(|name| stays_inside(name));
        Ok(Pack { name: name.unwrap_or(EXTENSION.into()), board, files })
    }

    fn is_in(&self, folder: &Location) -> bool {
        self.files.iter().all(|(name, bytes)| folder.join(name).holds(bytes))
    }

    fn unpack_to(&self, folder: &Location) -> Result<Target, Problem> {
        if !self.is_in(folder) {
            folder.put_folder(&self.files)?;
        }
        Ok(match &self.board {
            Some(board) => Target::of_board(folder.join(board)),
            None => Target::of_game(folder.clone()),
        })
    }

    fn place_in(&self, parent: &Location, is_taken: impl Fn(&Location) -> bool) -> Location {
        parent.first_name(&self.name, "", |folder| self.is_in(folder) || !(folder.exists() || is_taken(folder)))
    }
}

/// Unpacks to a hidden folder for the command line, and adds nothing to the user's library.
pub fn open(file: &Location, platform: &Platform) -> Result<Target, Problem> {
    let pack = Pack::read(file)?;
    let mut hasher = crc32fast::Hasher::new();
    for bytes in pack.files.values() {
        hasher.update(bytes);
    }
    pack.unpack_to(&pack.place_in(&platform.home.join(&format!(".packs/{:08x}", hasher.finalize())), |_| false))
}

/// Warns of a pack that opens, but has more files than a pack may.
pub fn excess(file: &Location) -> Option<Problem> {
    let is_over = Pack::read(file).ok()?.files.len() > MOST_FILES;
    is_over.then(|| file.problem(too_large()).as_warning())
}

/// Adds the pack to the user's library. Another of that name is never replaced, and a note then says so.
pub fn install(file: &Location, platform: &Platform) -> Result<(Target, Option<Phrase>), Problem> {
    let pack = Pack::read(file)?;
    let games = Reader::new(platform).games();
    let hides_a_game =
        |folder: &Location| pack.board.is_none() && games.iter().any(|game| game.file_name() == folder.file_name());
    let folder =
        pack.place_in(&platform.home.join(if pack.board.is_some() { "boards" } else { "games" }), hides_a_game);
    let new = folder.file_name();
    let note = (pack.name != new).then(|| phrase!("pack-installed-beside", old = pack.name, new));
    Ok((pack.unpack_to(&folder)?, note))
}
