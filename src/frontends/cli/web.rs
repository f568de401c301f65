//! `marelle web`.

use std::path::PathBuf;

use serde_json::json;

use super::match_args::{MatchArguments, StyleArguments};
use super::{Failure, LANG, Output, PLATFORM, Replacing, problems_json, say, say_inventory, say_written, warn};
use crate::content::Reader;
use crate::content::web::{WebSettings, caution_for, publish};
use crate::i18n::Lang;
use crate::scene::Theme;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = LANG.tr("help-target"))]
    target: String,
    #[arg(short = 'o', long = "output", value_name = "PATH", help = LANG.tr("help-web-output"))]
    path: PathBuf,
    #[command(flatten)]
    style: StyleArguments,
    #[command(flatten)]
    start: MatchArguments,
    #[command(flatten)]
    replacing: Replacing,
    #[command(flatten)]
    pub output: Output,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let target = arguments.start.target(&arguments.target)?;
    let overrides = arguments.style.overrides(Some(&target))?;
    let mut reader = Reader::new(&PLATFORM);
    let (game, lineup) = arguments.start.ready(&reader.load(&target))?;
    if let Some(obstacle) = lineup.obstacle(&game) {
        return Err(Failure::Usage(obstacle));
    }
    let chosen = reader.themes(&overrides.themes).into_iter().find(|entry| Some(&entry.id) == overrides.theme.as_ref());
    let theme = match chosen {
        Some(entry) if !entry.problems.is_empty() => return Err(Failure::Files(entry.problems)),
        entry => entry.map_or_else(Theme::base, |entry| entry.theme),
    };
    let settings = WebSettings {
        players: arguments.start.players.clone(),
        set: target.set,
        seed: arguments.start.seed,
        lang: overrides.lang.unwrap_or(Lang::FR),
    };
    let to = PLATFORM.file(&arguments.path);
    let caution = caution_for(&game, &settings).map(|caution| to.problem(caution).as_warning());
    let (bytes, inventory) = publish(&game, settings, &theme, &to, arguments.replacing.force, &PLATFORM)?;
    if arguments.output.json {
        say(
            json!({ "file": to.name(), "bytes": bytes, "contents": inventory.paths, "left_out": inventory.left_out, "problems": problems_json(&caution) }),
        );
    } else {
        say_inventory(&inventory);
        warn(caution.as_slice());
        say_written(&arguments.path, arguments.output);
    }
    Ok(())
}
