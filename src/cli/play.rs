//! `marelle [TARGET]`: opens the window.

use super::match_args::{LookArguments, MatchArguments, target_help};
use super::{Failure, LANG, help, warn};
use crate::app::App;
use crate::library::{DEFAULTS, Reader, Watcher};
use crate::window::{self, WindowOptions};

#[derive(clap::Args)]
#[group(id = "play")]
pub struct Arguments {
    #[arg(help = target_help())]
    target: Option<String>,
    #[arg(long, help = help("En plein écran", "Fill the screen"))]
    fullscreen: bool,
    #[command(flatten)]
    look: LookArguments,
    #[command(flatten)]
    start: MatchArguments,
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let target = arguments.start.target(arguments.target.as_ref().unwrap_or(&DEFAULTS.board), Some(&arguments.look))?;
    let mut reader = Reader::default();
    let loaded = reader.load(&target);
    loaded.kit.as_ref().map(|kit| arguments.start.lineup(kit)).transpose()?;
    // A broken board opens all the same: the window lists its problems and waits for it to be mended.
    warn(&loaded.problems);
    let app = App::new(arguments.start.launch(&arguments.look), loaded);
    let options = WindowOptions { size: arguments.look.window, full_screen: arguments.fullscreen };
    window::run(app, Watcher::start(target, reader), options).map_err(|message| {
        eprintln!("{}", message.get(*LANG));
        Failure::Reported
    })
}
