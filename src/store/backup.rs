//! The whole of the user's folder in one zip file, and merging such a file into another folder.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::classes::Class;
use super::erasing::erase_from_the_folder;
use crate::content::pack::{stays_inside, zipped};
use crate::document::Document;
use crate::i18n::{Phrase, phrase};
use crate::people::PupilId;
use crate::platform::{Location, Platform};
use crate::problem::Problem;

pub const EXTENSION: &str = "zip";
const LABEL: &str = "marelle-backup.toml";
const FORMAT: i64 = 1;
const MOST_MB: u64 = 1000;
const MOST_FILES: usize = 100_000;
const MOST_NAMED: usize = 3;
/// A link may lead round in a circle.
const DEEPEST: usize = 20;
/// These hold nothing of the user's own.
const LEFT_OUT: [&str; 2] = ["backups", "marelle-player"];

/// Each file goes by its path from the user's folder.
type Files = BTreeMap<String, Vec<u8>>;

/// Counts the files of a backup by what became of them.
#[derive(Debug, Default, PartialEq)]
pub struct Merged {
    pub added: usize,
    pub known: usize,
    /// These differ from the user's own, and are now beside them under these paths.
    pub beside: Vec<String>,
}

fn too_large() -> Phrase {
    phrase!("backup-too-large", most_mb = MOST_MB, most_files = MOST_FILES)
}

fn gather(home: &Location) -> Result<Files, Problem> {
    let mut files = Files::new();
    let mut space = MOST_MB << 20;
    let is_wanted = |child: &Location| !LEFT_OUT.contains(&&*child.file_name());
    let mut waiting: Vec<Location> = home.children().into_iter().filter(is_wanted).collect();
    while let Some(next) = waiting.pop() {
        let Some(path) = next.path_from(home).filter(|path| path.split('/').count() <= DEEPEST) else { continue };
        let Some(size) = next.size() else {
            waiting.extend(next.children());
            continue;
        };
        space =
            space.checked_sub(size).filter(|_| files.len() < MOST_FILES).ok_or_else(|| home.problem(too_large()))?;
        files.insert(path, next.read(MOST_MB).map_err(|message| next.problem(message))?);
    }
    Ok(files)
}

fn write(files: &Files, to: &Location) -> Result<(), Problem> {
    let label = format!("format = {FORMAT}\n");
    let entries = files.iter().filter(|(path, _)| *path != LABEL).map(|(path, bytes)| (path.clone(), &bytes[..]));
    let entries = [(LABEL.to_owned(), label.as_bytes())].into_iter().chain(entries);
    to.put(&zipped(entries).map_err(|message| to.problem(message))?)
}

fn read(file: &Location) -> Result<Files, Problem> {
    let refuse = |message| file.problem(message);
    let damaged = || refuse(phrase!("backup-damaged"));
    let mut archive = ZipArchive::new(Cursor::new(file.read(MOST_MB).map_err(refuse)?)).map_err(|_| damaged())?;
    if archive.index_for_name(LABEL).is_none() {
        return Err(refuse(phrase!("backup-foreign")));
    } else if archive.len() > MOST_FILES + 1 || archive.decompressed_size() > Some(u128::from(MOST_MB + 1) << 20) {
        return Err(refuse(too_large()));
    }
    let mut files = Files::new();
    let mut space = (MOST_MB + 1) << 20;
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index).map_err(|_| damaged())?;
        let path = String::from_utf8_lossy(entry.name_raw()).into_owned();
        let names_a_drive = cfg!(windows) && path.contains(':');
        if entry.is_symlink() || names_a_drive || !path.trim_end_matches('/').split('/').all(stays_inside) {
            return Err(damaged());
        }
        let mut bytes = Vec::new();
        // The sizes that the archive declares may be lies.
        let size = entry.by_ref().take(space + 1).read_to_end(&mut bytes).map_err(|_| damaged())?;
        space = space.checked_sub(size as u64).ok_or_else(|| refuse(too_large()))?;
        if !entry.is_dir() {
            files.insert(path, bytes);
        }
    }
    let label = Document::parse(&file.name(), &files.remove(LABEL).unwrap_or_default());
    label.is_readable_version("format", FORMAT);
    label.problems().into_iter().next().map_or(Ok(files), Err)
}

/// With no file named, the backup goes among the user's own, under today's date.
pub fn make(to: Option<Location>, platform: &Platform) -> Result<Location, Problem> {
    platform.backlog.write();
    let name = format!("marelle-{}", platform.clock.today());
    let to = to.unwrap_or_else(|| platform.home.join("backups").free_name(&name, &format!(".{EXTENSION}")));
    let mut files = gather(&platform.home)?;
    if let Some(own_path) = to.absolute().path_from(&platform.home.absolute()) {
        files.remove(&own_path);
    }
    write(&files, &to)?;
    Ok(to)
}

/// Lets `change` work on the classes and reports among these files, as on a user's folder.
fn in_memory<T>(
    files: &mut Files,
    platform: &Platform,
    change: impl FnOnce(&Platform) -> Result<T, Problem>,
) -> Result<T, Problem> {
    let mut copy = platform.in_memory();
    copy.home = copy.records.clone();
    for (path, bytes) in files.extract_if(.., |path, _| path.starts_with("classes/") || path.starts_with("reports/")) {
        copy.home.join(&path).put(&bytes)?;
    }
    let result = change(&copy)?;
    files.extend(gather(&copy.home)?);
    Ok(result)
}

/// Returns the ids of the pupils of every class, and those of the erased.
fn pupils_in(platform: &Platform) -> (BTreeSet<PupilId>, BTreeSet<PupilId>) {
    let classes = Class::all(platform).0;
    let listed = classes.iter().flat_map(|class| &class.pupils).map(|pupil| pupil.id).collect();
    (listed, classes.iter().flat_map(|class| class.erased.clone()).collect())
}

/// Erases a pupil from the user's folder, and from the backups in it.
pub fn erase_everywhere(id: PupilId, platform: &Platform) -> Result<(), Problem> {
    for file in platform.home.join("backups").children().iter().filter(|file| file.extension() == EXTENSION) {
        // A file that Marelle cannot open is none of its own.
        let Ok(mut files) = read(file) else { continue };
        let erase = |copy: &Platform| {
            let is_there = pupils_in(copy).0.contains(&id);
            erase_from_the_folder(id, copy).map(|()| is_there)
        };
        if in_memory(&mut files, platform, erase)? {
            write(&files, file)?;
        }
    }
    erase_from_the_folder(id, platform)
}

/// Adds what the backup has and the user's folder lacks. A pupil who was erased in either is erased in both.
pub fn merge(file: &Location, platform: &Platform) -> Result<Merged, Problem> {
    let mut files = read(file)?;
    let (listed_here, erased_here) = pupils_in(platform);
    let erased_there = in_memory(&mut files, platform, |copy| {
        for theirs in Class::all(copy).0 {
            Class::find(&theirs.id, platform).map_or(Ok(()), |ours| theirs.take_the_ids_of(&ours, copy))?;
        }
        let (listed_there, erased_there) = pupils_in(copy);
        erased_here.intersection(&listed_there).try_for_each(|id| erase_from_the_folder(*id, copy))?;
        Ok(erased_there)
    })?;
    erased_there.intersection(&listed_here).try_for_each(|id| erase_everywhere(*id, platform))?;
    let before = Class::all(platform).0;
    let mut merged = Merged::default();
    let mut lists = 0;
    for (unit, parts) in by_unit(files) {
        let is_a_list = unit.starts_with("classes/") && unit.split('/').count() == 3;
        let added_before = merged.added;
        merged.take(&unit, parts, &platform.home)?;
        lists += if is_a_list { merged.added - added_before } else { 0 };
    }
    // A class's list is a new file after each change, though it may say nothing new.
    if Class::all(platform).0 == before {
        merged.added -= lists;
        merged.known += lists;
    }
    Ok(merged)
}

/// The folder of a board or a game is one thing, whose files go together. Any other file stands alone, under no path.
fn by_unit(files: Files) -> BTreeMap<String, Files> {
    let mut units: BTreeMap<String, Files> = BTreeMap::new();
    for (path, bytes) in files {
        let (unit, part) = match path.splitn(3, '/').collect::<Vec<_>>()[..] {
            [kind @ ("boards" | "games"), name, part] => (format!("{kind}/{name}"), part.to_owned()),
            _ => (path, String::new()),
        };
        units.entry(unit).or_default().insert(part, bytes);
    }
    units
}

/// After a merge, each computer has the other's `NAME` as `NAME-2`. Returns all of those that are here.
fn versions_of(place: &Location) -> Vec<Location> {
    let first_name = |place: &Location| {
        let stem = place.stem();
        let unnumbered = stem.rsplit_once('-').filter(|(_, number)| number.parse::<u8>().is_ok());
        (unnumbered.map_or(&*stem, |(name, _)| name).to_owned(), place.extension())
    };
    let mut versions = place.parent().map(|folder| folder.children()).unwrap_or_default();
    versions.retain(|other| first_name(other) == first_name(place));
    versions
}

impl Merged {
    pub fn summary(&self) -> Phrase {
        let summary = phrase!("backup-merged", added = self.added, known = self.known);
        let named = &self.beside[..self.beside.len().min(MOST_NAMED)];
        if named.is_empty() {
            summary
        } else {
            summary + phrase!("backup-beside", count = self.beside.len(), names = named.join(", "))
        }
    }

    fn take(&mut self, unit: &str, parts: Files, home: &Location) -> Result<(), Problem> {
        let place = home.join(unit);
        match parts.get("") {
            Some(bytes) => self.take_a_file(&place, bytes, unit, home),
            None => self.take_a_folder(&place, parts, home),
        }
    }

    fn take_a_folder(&mut self, place: &Location, mut parts: Files, home: &Location) -> Result<(), Problem> {
        let agrees = |folder: &Location| {
            let suits =
                |(path, bytes): (&String, &Vec<u8>)| !folder.join(path).exists() || folder.join(path).holds(bytes);
            !folder.is_file() && parts.iter().all(suits)
        };
        let is_the_same = |folder: &Location| parts.iter().all(|(path, bytes)| folder.join(path).holds(bytes));
        let parent = place.parent().unwrap_or(home.clone());
        let same = versions_of(place).into_iter().find(is_the_same);
        let folder = same.unwrap_or_else(|| parent.first_name(&place.file_name(), "", agrees));
        if folder != *place && !folder.exists() {
            self.beside.extend(folder.path_from(home));
        }
        self.known += parts.extract_if(.., |path, _| folder.join(path).exists()).count();
        self.added += parts.len();
        folder.put_folder(&parts)
    }

    fn take_a_file(&mut self, place: &Location, bytes: &[u8], path: &str, home: &Location) -> Result<(), Problem> {
        let is_of_a_class = path.starts_with("classes/");
        let is_a_save = path.starts_with("saves/");
        let is_a_log = (is_of_a_class || is_a_save) && path.ends_with(".jsonl");
        let own = |file: &Location| file.bytes(MOST_MB << 20).ok();
        let has_it =
            |file: &Location| file.holds(bytes) || (is_a_log && own(file).is_some_and(|it| it.starts_with(bytes)));
        // The other computer went on with the same log, so nothing of this one's is lost.
        let is_its_start =
            |file: &Location| is_a_log && !file.is_an_open_log() && own(file).is_some_and(|it| bytes.starts_with(&it));
        // A save's name starts with its time. An older one must not be offered in place of this computer's last match.
        let time_of = |file: &Location| file.file_name().split('.').next()?.parse::<u64>().ok();
        let is_later = |other: &Location| other != place && time_of(other) >= time_of(place);
        let is_outdated = is_a_save && place.parent().is_some_and(|folder| folder.children().iter().any(is_later));
        // There is one of these for a computer, or for a match.
        let stays_as_it_is = (is_a_save || path == "settings.toml") && place.exists() && !is_its_start(place);
        let ending = place.file_name().strip_prefix(&place.stem()).unwrap_or_default().to_owned();
        let suits = |file: &Location| !file.exists() || has_it(file) || is_its_start(file);
        let file = place.parent().unwrap_or(home.clone()).first_name(&place.stem(), &ending, suits);
        let is_beside = !is_a_log && !is_of_a_class && versions_of(place).iter().any(has_it);
        if is_outdated || stays_as_it_is || is_beside || has_it(&file) {
            self.known += 1;
            return Ok(());
        }
        self.added += 1;
        if file != *place && !is_of_a_class {
            self.beside.extend(file.path_from(home));
        }
        file.put(bytes)
    }
}
