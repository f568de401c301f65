//! `marelle [TARGET]`: opens the window, on the launcher or on a target.

use std::net::SocketAddr;

use super::match_args::{LookArguments, MatchArguments};
use super::{Failure, LANG, PLATFORM, warn};
use crate::app::{Abilities, App};
use crate::board::import;
use crate::content::Reader;
use crate::frontends::desktop::{self, WindowOptions};
use crate::store::{RESULT_EXTENSION, backup};
use crate::ui::Event;

#[derive(clap::Args)]
#[group(id = "play")]
pub struct Arguments {
    #[arg(help = LANG.tr("help-target"))]
    target: Option<String>,
    #[arg(long, help = LANG.tr("help-fullscreen"))]
    fullscreen: bool,
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = address, help = LANG.tr("help-devices"))]
    devices: Option<Option<SocketAddr>>,
    #[command(flatten)]
    look: LookArguments,
    #[command(flatten)]
    start: MatchArguments,
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    text.replacen("localhost", "127.0.0.1", 1).parse().map_err(|_| LANG.tr("cli-bad-address"))
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let app = desktop::meanwhile(|| open(&arguments))?;
    let options = WindowOptions { size: arguments.look.window, full_screen: arguments.fullscreen };
    desktop::run(app, PLATFORM.clone(), options).map_err(|message| {
        desktop::alert(message.get(*LANG));
        Failure::Reported
    })
}

fn open(arguments: &Arguments) -> Result<App, Failure> {
    // A word list, a result or a backup opens as if it had been dropped on the launcher.
    let is_dropped = |extension: String| {
        import::EXTENSIONS.contains(&&*extension) || [RESULT_EXTENSION, backup::EXTENSION].contains(&&*extension)
    };
    let list = arguments.target.as_ref().filter(|name| is_dropped(PLATFORM.file(name).extension()));
    let target = arguments.start.optional_target(if list.is_none() { arguments.target.as_ref() } else { None })?;
    let overrides = arguments.look.style.overrides(target.as_ref())?;
    let plan = arguments.start.plan(PLATFORM.clock.now().timestamp_micros() as u64);
    let mut app = App::new(PLATFORM.clone(), &Abilities::DESKTOP, overrides, plan);
    if let Some(address) = arguments.devices {
        app.open_the_room(address).map_err(Failure::Usage)?;
    }
    match target {
        Some(target) => {
            let mut reader = Reader::in_a_hurry(&PLATFORM);
            let loaded = reader.load(&target);
            if let Some(game) = &loaded.game {
                arguments.start.lineup(game)?;
            }
            // A broken board opens all the same: the window lists its problems and waits for it to be mended.
            warn(&loaded.problems);
            app.take(loaded);
            app.watch(target, reader);
        }
        None => {
            app.go_home();
            if let Some(list) = list {
                app.handle(Event::File(list.into()));
            }
        }
    }
    // The first view is the slowest, since it lays out every text.
    app.scene();
    Ok(app)
}
