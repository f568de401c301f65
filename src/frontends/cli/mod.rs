//! The command line. Exit status: 0 fine, 1 a problem in the user's files, 2 wrong arguments.

mod backup;
mod check;
mod class;
mod import;
mod list;
mod match_args;
mod new;
mod pack;
mod plan;
mod play;
mod print;
mod replay;
mod shot;
mod simulate;
mod test;
mod web;

use std::fmt::Display;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::LazyLock;

use clap::{Parser, Subcommand};
use serde_json::{Value, json};

use crate::content::{Inventory, LoadedGame, Target, check_replaceable, set_up_the_editor, write_board};
use crate::frontends::desktop::{self, attach_to_the_terminal, log_panics};
use crate::i18n::{Lang, Phrase, phrase};
use crate::platform::{Location, Platform};
use crate::problem::Problem;
use crate::script;

static LANG: LazyLock<Lang> = LazyLock::new(desktop::system_language);
static PLATFORM: LazyLock<Platform> = LazyLock::new(desktop::platform);

#[derive(Parser)]
#[command(name = "marelle", version, args_conflicts_with_subcommands = true)]
#[command(about = LANG.tr("help-marelle"))]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Arguments,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = LANG.tr("help-list"))]
    List(Output),
    #[command(about = LANG.tr("help-check"))]
    Check(check::Arguments),
    #[command(about = LANG.tr("help-simulate"))]
    Simulate(simulate::Arguments),
    #[command(about = LANG.tr("help-plan"))]
    Plan(plan::Arguments),
    #[command(about = LANG.tr("help-shot"))]
    Shot(shot::Arguments),
    #[command(about = LANG.tr("help-test"))]
    Test(test::Arguments),
    #[command(about = LANG.tr("help-import"))]
    Import(import::Arguments),
    #[command(about = LANG.tr("help-print"))]
    Print(print::Arguments),
    #[command(about = LANG.tr("help-pack"))]
    Pack(pack::Arguments),
    #[command(about = LANG.tr("help-web"))]
    Web(web::Arguments),
    #[command(about = LANG.tr("help-class"))]
    Class(class::Arguments),
    #[command(about = LANG.tr("help-backup"))]
    Backup(backup::Arguments),
    #[command(about = LANG.tr("help-replay"))]
    Replay(replay::Arguments),
    #[command(subcommand, about = LANG.tr("help-new"))]
    New(new::Kind),
    #[command(about = LANG.tr("help-api"))]
    Api {
        #[arg(long, help = LANG.tr("help-api-markdown"))]
        markdown: bool,
        #[arg(long, value_name = "FOLDER", conflicts_with = "markdown", help = LANG.tr("help-api-editor"))]
        editor: Option<PathBuf>,
    },
}

#[derive(clap::Args, Clone, Copy)]
struct Output {
    #[arg(long, help = LANG.tr("help-json"))]
    json: bool,
}

#[derive(clap::Args, Clone, Copy)]
struct Replacing {
    #[arg(long, help = LANG.tr("help-force"))]
    force: bool,
}

impl Replacing {
    /// Returns the file, if it may be written. `game` is that of the command's target.
    fn allowed(self, file: &Path, game: Option<&LoadedGame>) -> Result<Location, Problem> {
        let file = PLATFORM.file(file);
        if !self.force {
            check_replaceable(&file, game)?;
        }
        Ok(file)
    }
}

enum Failure {
    Files(Vec<Problem>),
    Usage(Phrase),
    /// The command has already said why it stops.
    Reported,
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Failure {
        Failure::Files(vec![problem])
    }
}

pub fn run() -> ExitCode {
    attach_to_the_terminal();
    log_panics(PLATFORM.clone());
    let arguments = Arguments::parse();
    let (output, result) = match arguments.command {
        None => (Output { json: false }, play::run(arguments.play)),
        Some(Command::List(output)) => (output, list::run(output)),
        Some(Command::Check(arguments)) => (arguments.output, check::run(&arguments)),
        Some(Command::Simulate(arguments)) => (arguments.output, simulate::run(&arguments)),
        Some(Command::Plan(arguments)) => (arguments.output, plan::run(&arguments)),
        Some(Command::Shot(arguments)) => (arguments.output, shot::run(&arguments)),
        Some(Command::Test(arguments)) => (arguments.output, test::run(&arguments)),
        Some(Command::Import(arguments)) => (arguments.output, import::run(&arguments)),
        Some(Command::Print(arguments)) => (arguments.output, print::run(&arguments)),
        Some(Command::Pack(arguments)) => (arguments.output, pack::run(&arguments)),
        Some(Command::Web(arguments)) => (arguments.output, web::run(&arguments)),
        Some(Command::Class(arguments)) => (arguments.output, class::run(&arguments)),
        Some(Command::Backup(arguments)) => (arguments.output, backup::run(&arguments)),
        Some(Command::Replay(arguments)) => (arguments.output, replay::run(&arguments)),
        Some(Command::New(kind)) => (kind.output(), new::run(&kind)),
        Some(Command::Api { editor: Some(folder), .. }) => {
            (Output { json: false }, set_up_the_editor(&PLATFORM.file(folder)).map_err(Failure::from))
        }
        Some(Command::Api { markdown, .. }) => {
            say(if markdown { script::markdown() } else { script::stubs() }.trim_end());
            return ExitCode::SUCCESS;
        }
    };
    conclude(result, output)
}

/// Says why a command stopped, if it has not said so itself.
fn conclude(result: Result<(), Failure>, output: Output) -> ExitCode {
    match result {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Reported) => {}
        Err(Failure::Files(problems)) if output.json => say(json!({ "problems": problems_json(&problems) })),
        Err(Failure::Files(problems)) => warn(&problems),
        Err(Failure::Usage(message)) => {
            eprintln!("{} {}", LANG.tr("problem-error"), message.get(*LANG));
            return ExitCode::from(2);
        }
    }
    ExitCode::FAILURE
}

/// Unlike `println!`, it does not panic when the reader has gone, as `head` does.
fn say(line: impl Display) {
    _ = writeln!(std::io::stdout(), "{line}");
}

fn find_game(name: Option<&str>) -> Result<Option<Location>, Failure> {
    name.map(|name| Target::find_game(name, &PLATFORM)).transpose().map_err(Failure::Usage)
}

/// This check keeps a slip in the arguments from overwriting a board or a list.
fn require_extension(file: &Path, extension: &str) -> Result<(), Failure> {
    if file.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension)) {
        return Ok(());
    }
    Err(Failure::Usage(phrase!("cli-wrong-extension", extension)))
}

/// A board that is there may hold hours of work.
fn write_new(file: &Path, board: &str, replacing: Replacing) -> Result<(), Failure> {
    require_extension(file, "toml")?;
    if !replacing.force && std::fs::read(file).is_ok_and(|old| !old.is_empty() && old != board.as_bytes()) {
        let message = phrase!("cli-file-exists") + phrase!("file-force");
        return Err(Problem::in_file(file.display().to_string(), message).into());
    }
    Ok(write_board(&PLATFORM.file(file), board)?)
}

fn say_written(file: &Path, output: Output) {
    if output.json {
        say(json!({ "file": file.to_string_lossy() }));
    } else {
        say(phrase!("cli-written", file = file.display()).get(*LANG));
    }
}

/// Says what has gone into a file that is to be shared, beside the line that names it.
fn say_inventory(inventory: &Inventory) {
    let lines: String = inventory.going.iter().map(|line| format!("  {}\n", line.get(*LANG))).collect();
    let staying = phrase!("share-staying", what = inventory.staying());
    _ = writeln!(std::io::stderr(), "{}\n{lines}{}", LANG.tr("share-going"), staying.get(*LANG));
}

fn warn(problems: &[Problem]) {
    for problem in problems {
        eprintln!("{}\n", problem.render(*LANG));
    }
}

fn problems_json<'a>(problems: impl IntoIterator<Item = &'a Problem>) -> Vec<Value> {
    let one = |problem: &Problem| {
        let severity = problem.severity.name();
        let message = problem.message.get(*LANG);
        json!({ "severity": severity, "file": problem.file, "line": problem.line, "column": problem.column, "message": message, "traceback": problem.traceback, "seed": problem.seed })
    };
    problems.into_iter().map(one).collect()
}
