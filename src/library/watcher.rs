//! Loads something again whenever one of its files changes, on a thread of its own so that no frame waits for it.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};
use std::time::Duration;

use notify::{Config, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};

use super::Reader;

/// Network shares send no events, so the files are also looked at this often.
const RESCAN: Duration = Duration::from_millis(250);
/// An editor saves in several steps.
const QUIET: Duration = Duration::from_millis(12);
/// A file that looks broken may only be half written: it gets this long before a banner says so.
const GRACE: Duration = Duration::from_millis(120);

pub struct Watcher<T> {
    loads: Receiver<T>,
    /// The thread ends when this goes.
    _alive: Arc<()>,
}

impl<T: Send + 'static> Watcher<T> {
    /// `reader` has just done what `load` does. With a new one, the first load comes at once.
    pub fn start(
        reader: Reader,
        load: impl FnMut(&mut Reader) -> T + Send + 'static,
        is_sound: fn(&T) -> bool,
    ) -> Watcher<T> {
        let ((sender, loads), alive) = (mpsc::channel(), Arc::new(()));
        let wanted = Arc::downgrade(&alive);
        // As much stack as the main thread, since loading runs the game's Lua.
        _ = std::thread::Builder::new()
            .stack_size(8 << 20)
            .spawn(move || watch(reader, load, is_sound, &sender, &wanted));
        Watcher { loads, _alive: alive }
    }

    pub fn wait(&self) -> Option<T> {
        self.latest().or_else(|| self.loads.recv().ok())
    }

    pub fn latest(&self) -> Option<T> {
        self.loads.try_iter().last()
    }
}

fn watch<T>(
    mut reader: Reader,
    mut load: impl FnMut(&mut Reader) -> T,
    is_sound: fn(&T) -> bool,
    loads: &Sender<T>,
    wanted: &Weak<()>,
) {
    let (hint, hints) = mpsc::channel();
    // Without opens and reads, or a load would set off the next.
    let config = Config::default().with_event_kinds(EventKindMask::CORE);
    let mut notifier = RecommendedWatcher::new(hint.clone(), config).ok();
    let mut watched: HashSet<PathBuf> = HashSet::new();
    while wanted.strong_count() > 0 {
        // Folders, since saving by rename ends a watch on the file itself.
        for folder in reader.folders() {
            if !watched.contains(folder) && watched.insert(folder.to_owned()) {
                _ = notifier.as_mut().map(|notifier| notifier.watch(folder, RecursiveMode::NonRecursive));
            }
        }
        if reader.is_current && hints.recv_timeout(RESCAN).is_ok() {
            std::thread::sleep(QUIET);
            hints.try_iter().for_each(drop);
        }
        if reader.has_changes() {
            reader.forget();
            let mut loaded = load(&mut reader);
            if !is_sound(&loaded) {
                std::thread::sleep(GRACE);
                if reader.has_changes() {
                    reader.forget();
                    loaded = load(&mut reader);
                }
            }
            _ = loads.send(loaded);
        }
    }
}
