//! `marelle plan`.

use rayon::prelude::*;
use serde_json::{Value, json};

use super::match_args::MatchArguments;
use super::{Failure, LANG, Output, PLATFORM, say, say_written};
use crate::analysis::{Brief, Rehearsal};
use crate::board::Step;
use crate::content::write_the_steps;
use crate::i18n::phrase;
use crate::store::Course;

/// A lesson is on time if it ends this near its bell.
const MINUTES_OFF: f64 = 2.0;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = LANG.tr("help-target"))]
    target: String,
    #[arg(long, default_value_t = 50, value_parser = clap::value_parser!(u32).range(5..=i64::from(Step::MOST_MINUTES)), help = LANG.tr("help-plan-minutes"))]
    minutes: u32,
    #[arg(long, value_name = "NAME", help = LANG.tr("help-plan-class"))]
    class: Option<String>,
    #[arg(long, help = LANG.tr("help-plan-devices"))]
    devices: bool,
    #[arg(long, help = LANG.tr("help-plan-write"))]
    write: bool,
    #[arg(long, value_name = "N", conflicts_with_all = ["devices", "class"], value_parser = clap::value_parser!(u64).range(1..=10_000), help = LANG.tr("help-plan-rehearse"))]
    rehearse: Option<u64>,
    #[command(flatten)]
    start: MatchArguments,
    #[command(flatten)]
    pub output: Output,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let (game, mut lineup) = arguments.start.ready(&arguments.start.target(&arguments.target)?.load(&PLATFORM))?;
    if !game.uses_cards() {
        return Err(Failure::Usage(phrase!("plan-needs-words")));
    }
    if let Some(class) = arguments.class.as_deref().map(super::class::called).transpose()? {
        if arguments.start.players.is_none() && !class.teams.is_empty() {
            lineup.resize(class.teams.len(), &game, *LANG);
        }
        lineup.class = Some(class.id);
    }
    let brief = Brief { game, lineup, minutes: arguments.minutes, has_devices: arguments.devices };
    let steps = brief.proposal(&PLATFORM).steps;
    let written = arguments.write.then(|| write_the_steps(&brief.game, &steps, &PLATFORM)).transpose()?;
    let rehearsals = arguments.rehearse.map(|count| rehearse(&brief, &steps, count));
    if arguments.output.json {
        say(json!({ "steps": steps, "file": written.map(|file| file.name()), "rehearsals": rehearsals }));
        return Ok(());
    }
    for step in &steps {
        let options: Vec<String> = step.options.iter().map(|(name, value)| format!("{name}={value}")).collect();
        say(format!("{:>4} min  {:<14} {}", step.minutes, step.game, options.join(" ")).trim_end());
    }
    if let Some(found) = rehearsals {
        say(phrase!("plan-rehearsed", on_time = found["on_time"], lessons = found["lessons"]).get(*LANG));
    }
    written.inspect(|file| say_written(file.path(), arguments.output));
    Ok(())
}

/// The classes answer from 50 to 90 % right, which the plan does not know.
fn rehearse(brief: &Brief, steps: &[Step], count: u64) -> Value {
    let play = |seed: u64| {
        let course = Course::begin(&brief.game, &brief.lineup, steps.to_vec(), &PLATFORM)?;
        Some(Rehearsal::of(course, 0.5 + 0.1 * (seed % 5) as f64, seed, &PLATFORM))
    };
    let all: Vec<Rehearsal> = (0..count).into_par_iter().filter_map(play).collect();
    json!({
        "lessons": all.len(),
        "on_time": all.iter().filter(|it| it.minutes_late.abs() <= MINUTES_OFF).count(),
        "matches": all.iter().map(|it| it.matches).sum::<usize>(),
        "stopped": all.iter().map(|it| it.stopped).sum::<usize>(),
    })
}
