//! The user's folder, and writing files safely.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Location;
use crate::i18n::phrase;
use crate::problem::Problem;

/// The one visible folder that holds the user's own files.
pub fn home() -> PathBuf {
    if cfg!(test) {
        // Unit tests must never touch the real one.
        let owner = std::env::var("MARELLE_TEST_PARENT").unwrap_or(std::process::id().to_string());
        return std::env::temp_dir().join(format!("marelle-tests-{owner}"));
    }
    let beside_the_program = || portable_homes(&std::env::current_exe().ok()?).find(|folder| folder.is_dir());
    std::env::var_os("MARELLE_HOME")
        .filter(|path| !path.is_empty())
        .map(PathBuf::from)
        .or_else(beside_the_program)
        .unwrap_or_else(|| {
            let user = directories::UserDirs::new();
            user.as_ref().map_or(Path::new("."), |user| user.document_dir().unwrap_or(user.home_dir())).join("Marelle")
        })
}

/// Where a USB stick may hold the user's folder. On a Mac, the program that one sees is the bundle around it.
fn portable_homes(program: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let in_a_bundle = program.parent().filter(|folder| folder.ends_with("Contents/MacOS"));
    let bundle = in_a_bundle.and_then(|folder| folder.ancestors().nth(2));
    [Some(program), bundle].map(|place| Some(place?.with_file_name("marelle-home"))).into_iter().flatten()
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
    let message = phrase!("file-cannot-write", error);
    Problem::in_file(path.display().to_string(), message)
}

pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    write_atomically(path, bytes).map_err(|error| cannot_write(path, &error))
}

/// For a file that is read back only up to this size.
pub fn write_readable(path: &Path, bytes: &[u8], most_mb: u64) -> Result<(), Problem> {
    if bytes.len() as u64 > most_mb << 20 {
        let message = phrase!("file-would-be-too-large", most_mb);
        return Err(Problem::in_file(path.display().to_string(), message));
    }
    write_file(path, bytes)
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
    let result = fill(&scratch).and_then(|()| rename(&scratch, folder).map_err(|error| cannot_write(folder, &error)));
    result.inspect_err(|_| _ = std::fs::remove_dir_all(&scratch))
}

/// Writes a file at this path in the user's folder, which is made if need be.
pub fn write_at_home(name: &str, bytes: &[u8]) -> std::io::Result<()> {
    let path = home().join(name);
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    write_atomically(&path, bytes)
}

/// The file is either whole or as it was, and nothing else is left.
fn write_atomically(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    // The crate's own files are for their owner alone, and this one is to be like any other.
    let create = |scratch: &Path| File::create_new(scratch);
    let (mut file, scratch) = tempfile::Builder::new().prefix(".writing-").make_in(folder, create)?.into_parts();
    file.write_all(bytes)?;
    if let Some(old) = path.metadata().ok().filter(|old| cfg!(unix) && old.is_file()) {
        // A USB stick has no permissions to set.
        _ = file.set_permissions(old.permissions());
    }
    file.sync_all()?;
    drop(file);
    rename(&scratch, path)?;
    // So that the new name outlasts a power cut. Windows cannot open a folder, and has no need to.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Windows cannot rename a file, or its folder, while an antivirus or our own watcher is reading it.
pub fn rename(from: &Path, to: &Path) -> std::io::Result<()> {
    let retries = if cfg!(windows) { 100 } else { 0 };
    retrying(retries, || std::fs::rename(from, to))
}

fn retrying(mut retries: usize, mut attempt: impl FnMut() -> std::io::Result<()>) -> std::io::Result<()> {
    loop {
        match attempt() {
            Err(error) if retries > 0 && error.kind() != ErrorKind::NotFound => retries -= 1,
            result => return result,
        }
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_whose_rename_fails_leaves_nothing() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir_all(folder.path().join("b.pdf/inside")).unwrap();
        assert!(write_file(&folder.path().join("b.pdf"), b"%PDF").is_err());
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn a_file_keeps_its_permissions_and_a_new_one_has_the_usual() {
        use std::os::unix::fs::PermissionsExt;
        let folder = tempfile::tempdir().unwrap();
        let [usual, new] = ["usual", "new"].map(|name| folder.path().join(name));
        let mode = |file: &Path| file.metadata().unwrap().permissions().mode() & 0o777;
        std::fs::write(&usual, "").unwrap();
        write_file(&new, b"").unwrap();
        assert_eq!(mode(&new), mode(&usual));
        std::fs::set_permissions(&new, PermissionsExt::from_mode(0o640)).unwrap();
        write_file(&new, b"again").unwrap();
        assert_eq!(mode(&new), 0o640);
    }

    #[test]
    fn a_rename_is_tried_again_while_something_holds_it() {
        let mut refusals = 0..3;
        let mut held = || refusals.next().map_or(Ok(()), |_| Err(ErrorKind::PermissionDenied.into()));
        assert!(retrying(1, &mut held).is_err() && retrying(1, &mut held).is_ok());
    }

    #[test]
    fn a_stick_has_its_home_beside_the_program_or_its_bundle() {
        let homes = |program: &str| portable_homes(Path::new(program)).collect::<Vec<_>>();
        assert_eq!(homes("/stick/marelle.exe"), [Path::new("/stick/marelle-home")]);
        assert_eq!(homes("/stick/Marelle.app/Contents/MacOS/marelle")[1], Path::new("/stick/marelle-home"));
    }
}
