//! `marelle shot`.

use std::path::PathBuf;

use serde_json::json;

use super::match_args::{LookArguments, MatchArguments, PupilArguments};
use super::{Failure, LANG, Output, PLATFORM, Replacing, require_extension, say};
use crate::app::{Abilities, App};
use crate::frontends::desktop::WindowOptions;
use crate::scene::stage_for;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = LANG.tr("help-target"))]
    target: Option<String>,
    #[arg(short = 'o', long = "output", value_name = "FILE.png", help = LANG.tr("help-shot-output"))]
    file: PathBuf,
    #[arg(long, value_name = "CONTROL", help = LANG.tr("help-shot-press"))]
    press: Vec<String>,
    #[arg(long, help = LANG.tr("help-shot-setup"))]
    setup: bool,
    #[command(flatten)]
    look: LookArguments,
    #[command(flatten)]
    start: MatchArguments,
    #[command(flatten)]
    pupils: PupilArguments,
    #[command(flatten)]
    replacing: Replacing,
    #[command(flatten)]
    pub output: Output,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    require_extension(&arguments.file, "png")?;
    let target = arguments.start.optional_target(arguments.target.as_ref())?;
    let overrides = arguments.look.style.overrides(target.as_ref())?;
    let mut plan = arguments.start.plan(1);
    let loaded = target.map(|target| target.load(&PLATFORM));
    if let Some(loaded) = &loaded {
        let (_, lineup) = arguments.start.ready(loaded)?;
        if !arguments.setup {
            plan.players.get_or_insert(lineup.players.len().to_string());
        }
    }
    let game = loaded.as_ref().and_then(|loaded| loaded.game.as_ref());
    let file = arguments.replacing.allowed(&arguments.file, game)?;
    let mut app = App::new(PLATFORM.in_memory(), &Abilities::DESKTOP, overrides, plan);
    let (width, height) = arguments.look.window.unwrap_or(WindowOptions::USUAL_SIZE);
    app.resize(stage_for(width, height).0);
    match loaded {
        Some(loaded) => app.take(loaded),
        None => app.go_home(),
    }
    let stop_on_error = |app: &mut App| {
        app.scene();
        if app.errors().is_empty() { Ok(()) } else { Err(Failure::Files(app.errors().into_iter().cloned().collect())) }
    };
    let pupils = arguments.pupils.count().unwrap_or(0);
    app.let_pretended_pupils_answer(pupils);
    stop_on_error(&mut app)?;
    for control in &arguments.press {
        app.press_named(control).map_err(Failure::Usage)?;
        app.settle();
        app.let_pretended_pupils_answer(pupils);
        stop_on_error(&mut app)?;
    }
    app.save_png(&file, (width, height))?;
    if arguments.output.json {
        say(json!({ "file": arguments.file.to_string_lossy(), "width": width, "height": height }));
    }
    Ok(())
}
