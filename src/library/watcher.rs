//! Loads a target again whenever one of its files changes, on a thread of its own so that no frame waits for it.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};
use std::time::Duration;

use notify::{Config, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};

use super::{Loaded, Reader, Target};

/// Network shares send no events, so the files are also looked at this often.
const RESCAN: Duration = Duration::from_millis(250);
/// An editor saves in several steps.
const QUIET: Duration = Duration::from_millis(30);
/// A file that looks broken may only be half written: it gets this long before a banner says so.
const GRACE: Duration = Duration::from_millis(120);

pub struct Watcher {
    loads: Receiver<Loaded>,
    /// The thread ends when this goes.
    _alive: Arc<()>,
}

impl Watcher {
    /// `reader` has just loaded the target.
    pub fn start(target: Target, reader: Reader) -> Watcher {
        let ((sender, loads), alive) = (mpsc::channel(), Arc::new(()));
        let wanted = Arc::downgrade(&alive);
        // As much stack as the main thread, since loading runs the game's Lua.
        _ = std::thread::Builder::new().stack_size(8 << 20).spawn(move || watch(&target, reader, &sender, &wanted));
        Watcher { loads, _alive: alive }
    }

    pub fn latest(&self) -> Option<Loaded> {
        self.loads.try_iter().last()
    }
}

fn watch(target: &Target, mut reader: Reader, loads: &Sender<Loaded>, wanted: &Weak<()>) {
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
        if hints.recv_timeout(RESCAN).is_ok() {
            std::thread::sleep(QUIET);
            hints.try_iter().for_each(drop);
        }
        if reader.has_changes() {
            let loaded = reader.load(target);
            if loaded.kit.is_none() {
                std::thread::sleep(GRACE);
            }
            _ = loads.send(if reader.has_changes() { reader.load(target) } else { loaded });
        }
    }
}
