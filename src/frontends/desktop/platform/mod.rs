//! The desktop as a platform: its disk, its threads, its clock and its voice.

mod decoder;
mod disk;
mod log_file;
mod microphone;
mod notifier;
mod voice;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use chrono::{DateTime, Local, NaiveDate, Utc};

use crate::i18n::Lang;
use crate::platform::{Clock, Listening, Location, Microphone, Network, Platform, Workers};
use crate::remote::server::{Server, addresses};

pub fn platform() -> Platform {
    let serve = |address, room| {
        Server::start(address, room).map(|server| Listening { address: server.address, _server: Box::new(server) })
    };
    let own_home = own_home();
    // Documents are often copied to a cloud, which a cache should be spared.
    let system_cache = if own_home.is_none() { directories::BaseDirs::new() } else { None };
    let platform = platform_at(own_home.unwrap_or_else(usual_home));
    let cache = system_cache.map(|folders| platform.file(folders.cache_dir().join("marelle")));
    Platform { network: Some(Network { addresses, serve }), cache: cache.or(platform.cache), ..platform }
}

/// This platform opens no socket.
pub fn platform_at(home: PathBuf) -> Platform {
    let home = Location::new(Arc::new(disk::Disk), home);
    Platform {
        records: home.clone(),
        cache: Some(home.join(".cache")),
        player_folders: player_folders(&home),
        home,
        backlog: Arc::default(),
        clock: Arc::new(SystemClock),
        workers: Arc::new(Threads),
        new_notifier: Some(notifier::new),
        decode_sound: decoder::decode,
        speak: voice::speak,
        microphone: Some(Microphone { listen: microphone::listen, encode: microphone::encode }),
        network: Some(Network::FAKE),
        read_word_list: Some(crate::content::read_word_list),
        lang: system_language(),
    }
}

/// The player may be beside the program, where each kind of package puts it, in the user's folder, or where
/// `packaging/web.sh` leaves it.
fn player_folders(home: &Location) -> Vec<Location> {
    if let Some(given) = std::env::var_os("MARELLE_PLAYER") {
        return vec![home.at(given)];
    }
    let program = std::env::current_exe().unwrap_or_default();
    let packaged = [".", "../share/marelle", "../Resources"].map(|folder| program.with_file_name(folder));
    let others = [home.path().into(), Path::new(env!("CARGO_MANIFEST_DIR")).join("target")];
    packaged.into_iter().chain(others).map(|folder| home.at(folder.join("marelle-player"))).collect()
}

pub fn system_language() -> Lang {
    sys_locale::get_locale().and_then(|locale| Lang::from_code(locale.get(..2)?)).unwrap_or(Lang::EN)
}

fn own_home() -> Option<PathBuf> {
    let given = std::env::var_os("MARELLE_HOME").filter(|path| !path.is_empty());
    let beside_the_program = || portable_homes(&std::env::current_exe().ok()?).find(|folder| folder.is_dir());
    given.map(PathBuf::from).or_else(beside_the_program)
}

fn usual_home() -> PathBuf {
    let user = directories::UserDirs::new();
    user.as_ref().map_or(Path::new("."), |user| user.document_dir().unwrap_or(user.home_dir())).join("Marelle")
}

/// Returns where a USB stick may hold the user's folder. On a Mac, the program that one sees is the bundle around it.
fn portable_homes(program: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let in_a_bundle = program.parent().filter(|folder| folder.ends_with("Contents/MacOS"));
    let bundle = in_a_bundle.and_then(|folder| folder.ancestors().nth(2));
    [Some(program), bundle].map(|place| Some(place?.with_file_name("marelle-home"))).into_iter().flatten()
}

struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> DateTime<Utc> {
        Utc::now()
    }

    fn local_date(&self, time: DateTime<Utc>) -> NaiveDate {
        time.with_timezone(&Local).date_naive()
    }
}

struct Threads;

impl Workers for Threads {
    fn run(&self, work: Box<dyn FnOnce() + Send>) -> io::Result<()> {
        // A thread gets as much stack as the main thread, since the work may run a game's Lua.
        std::thread::Builder::new().stack_size(8 << 20).spawn(work).map(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_has_its_home_beside_the_program_or_its_bundle() {
        let homes = |program: &str| portable_homes(Path::new(program)).collect::<Vec<_>>();
        assert_eq!(homes("/stick/marelle.exe"), [Path::new("/stick/marelle-home")]);
        assert_eq!(homes("/stick/Marelle.app/Contents/MacOS/marelle")[1], Path::new("/stick/marelle-home"));
    }
}
