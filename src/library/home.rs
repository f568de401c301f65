//! The user's folder, and writing files safely.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Location;
use crate::lang::phrase;
use crate::problem::Problem;

/// The one visible folder that holds the user's own files.
pub fn home() -> PathBuf {
    if cfg!(test) {
        // Unit tests must never touch the real one.
        let owner = std::env::var("MARELLE_TEST_PARENT").unwrap_or(std::process::id().to_string());
        return std::env::temp_dir().join(format!("marelle-tests-{owner}"));
    }
    let beside_the_program =
        || Some(std::env::current_exe().ok()?.with_file_name("marelle-home")).filter(|folder| folder.is_dir());
    std::env::var_os("MARELLE_HOME")
        .filter(|path| !path.is_empty())
        .map(PathBuf::from)
        .or_else(beside_the_program)
        .unwrap_or_else(|| {
            let user = directories::UserDirs::new();
            user.as_ref().map_or(Path::new("."), |user| user.document_dir().unwrap_or(user.home_dir())).join("Marelle")
        })
}

/// As a save names it: from the user's folder if it is in there, since a USB stick changes its letter.
pub fn portable(location: &Location) -> Location {
    let absolute = location.absolute();
    absolute.path_from(&Location::Disk(home()).absolute()).map_or(absolute, |path| Location::Disk(path.into()))
}

pub fn from_portable(location: &Location) -> Location {
    location.on_disk().map_or(location.clone(), |path| Location::Disk(home().join(path)))
}

pub fn own(folder: &str) -> Location {
    Location::Disk(home().join(folder))
}

/// A name for a file, made of a title.
pub fn slug(title: &str) -> String {
    let folded = crate::words::folded(title);
    let slug: String = folded
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("-")
        .chars()
        .take(40)
        .collect();
    // Windows keeps a few short names, such as `con`, for devices.
    if slug.chars().count() < 5 && !slug.contains('-') {
        format!("marelle-{slug}").trim_end_matches('-').to_owned()
    } else {
        slug
    }
}

/// `name`, `name-2`, `name-3` and so on, with this ending.
pub fn numbered<'a>(folder: &'a Path, name: &'a str, ending: &'a str) -> impl Iterator<Item = PathBuf> + 'a {
    (1..).map(move |count| {
        folder.join(if count == 1 { format!("{name}{ending}") } else { format!("{name}-{count}{ending}") })
    })
}

/// A path in this folder that nothing has yet. The folder is made if need be.
pub fn free_path(folder: &Path, name: &str, ending: &str) -> PathBuf {
    // If this fails, so will the write, with its reason.
    _ = std::fs::create_dir_all(folder);
    numbered(folder, name, ending).find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}

pub fn cannot_write(path: &Path, error: &std::io::Error) -> Problem {
    let message = phrase!(
        "Impossible d’écrire ce fichier ({error}). Vérifiez que son dossier existe et que vous pouvez y écrire.",
        "This file cannot be written ({error}). Check that its folder exists and that you may write there."
    );
    Problem::in_file(path.display().to_string(), message)
}

pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    write_atomically(path, bytes).map_err(|error| cannot_write(path, &error))
}

/// A new folder appears whole or not at all. One that exists gains the files one by one.
pub fn write_folder(folder: &Path, files: &BTreeMap<String, Vec<u8>>) -> Result<(), Problem> {
    let fill = |folder: &Path| {
        files.iter().try_for_each(|(name, bytes)| {
            let path = folder.join(name);
            _ = path.parent().map(std::fs::create_dir_all);
            write_file(&path, bytes)
        })
    };
    if folder.is_dir() {
        return fill(folder);
    }
    let scratch = folder.with_file_name(format!(".writing-{}", std::process::id()));
    let result =
        fill(&scratch).and_then(|()| std::fs::rename(&scratch, folder).map_err(|error| cannot_write(folder, &error)));
    result.inspect_err(|_| _ = std::fs::remove_dir_all(&scratch))
}

/// Writes a file at this path in the user's folder, which is made if need be.
pub fn write_at_home(name: &str, bytes: &[u8]) -> std::io::Result<()> {
    let path = home().join(name);
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    write_atomically(&path, bytes)
}

/// The file is either whole or as it was.
fn write_atomically(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    let mut retries = 0..if cfg!(windows) { 30 } else { 0 };
    loop {
        let mut file = atomic_write_file::AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        match file.commit() {
            // Windows may not replace a file while an antivirus, or our own watcher, is reading it.
            Err(_) if retries.next().is_some() => std::thread::sleep(Duration::from_millis(10)),
            result => return result,
        }
    }
}
