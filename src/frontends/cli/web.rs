//! `marelle web`.

use std::path::PathBuf;

use chrono::{Datelike, NaiveDate};
use serde_json::json;

use super::match_args::{MatchArguments, StyleArguments};
use super::{Failure, LANG, Output, PLATFORM, Replacing, problems_json, say, say_inventory, say_written, warn};
use crate::content::web::{Goal, Published, WebSettings, caution_for, publish};
use crate::content::{Lineup, LoadedGame, Reader};
use crate::i18n::{Lang, phrase};
use crate::scene::Theme;
use crate::store::{Class, HomeworkWords};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = LANG.tr("help-target"))]
    target: String,
    #[arg(short = 'o', long = "output", value_name = "PATH", help = LANG.tr("help-web-output"))]
    path: PathBuf,
    #[arg(long, value_name = "NAME", help = LANG.tr("help-web-class"))]
    class: Option<String>,
    #[arg(long, value_name = "DATE", value_parser = day_in, help = LANG.tr("help-web-due"))]
    due: Option<NaiveDate>,
    #[arg(long = "target", value_name = "N", value_parser = 1..=Goal::HIGHEST_TARGET as i64, help = LANG.tr("help-web-target"))]
    times: Option<i64>,
    #[command(flatten)]
    style: StyleArguments,
    #[command(flatten)]
    start: MatchArguments,
    #[command(flatten)]
    replacing: Replacing,
    #[command(flatten)]
    pub output: Output,
}

fn day_in(text: &str) -> Result<NaiveDate, String> {
    let mut days =
        ["%Y-%m-%d", "%d/%m/%Y"].into_iter().filter_map(|form| NaiveDate::parse_from_str(text.trim(), form).ok());
    days.find(|day| day.year() >= 2000).ok_or_else(|| LANG.tr("cli-bad-date").into())
}

impl Arguments {
    fn goal(&self, game: &LoadedGame, lineup: &Lineup, class: Option<&Class>) -> Result<Option<Goal>, Failure> {
        if class.is_none() && self.due.is_none() && self.times.is_none() {
            return Ok(None);
        } else if self.start.players.is_some() {
            return Err(Failure::Usage(phrase!("cli-no-goal-for-teams")));
        }
        let history = class.map(|class| class.history(&PLATFORM));
        let words = HomeworkWords::of(&lineup.settings(game), history.as_ref(), PLATFORM.clock.today());
        if words.listed.is_empty() {
            return Err(Failure::Usage(phrase!("homework-no-words")));
        }
        Ok(Some(words.goal(false, self.times.map_or(Goal::USUAL_TARGET, |times| times as usize), self.due, class)))
    }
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
    let class = arguments.class.as_deref().map(super::class::called).transpose()?;
    let goal = arguments.goal(&game, &lineup, class.as_ref())?;
    let settings = WebSettings {
        goal: goal.clone(),
        players: arguments.start.players.clone(),
        set: target.set,
        seed: arguments.start.seed,
        lang: overrides.lang.unwrap_or(Lang::FR),
    };
    let to = PLATFORM.file(&arguments.path);
    let caution = caution_for(&game, &settings).map(|caution| to.problem(caution).as_warning());
    let Published { bytes, inventory, homework } =
        publish(&game, settings, &theme, &to, arguments.replacing.force, &PLATFORM)?;
    if let Some((class, goal)) = class.zip(goal) {
        class.set_a_homework(homework, &goal, &game, &PLATFORM)?;
    }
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
