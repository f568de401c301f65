//! The command line. Exit status: 0 fine, 1 a problem in the user's files, 2 wrong arguments.

mod check;
mod list;
mod match_args;
mod play;
mod shot;
mod simulate;
mod test;

use std::fmt::Display;
use std::io::Write;
use std::process::ExitCode;
use std::sync::LazyLock;

use clap::{Parser, Subcommand};
use serde_json::{Value, json};

use crate::lang::{Lang, Phrase};
use crate::problem::Problem;
use crate::script;

static LANG: LazyLock<Lang> = LazyLock::new(Lang::of_system);

fn help(french: &'static str, english: &'static str) -> &'static str {
    LANG.pick(french, english)
}

#[derive(Parser)]
#[command(name = "marelle", version, args_conflicts_with_subcommands = true)]
#[command(about = help("Des jeux pour la classe de langue.", "Games for the language classroom."))]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Arguments,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = help("Liste les jeux, les plateaux et les thèmes", "List the games, boards and themes"))]
    List(Output),
    #[command(about = help("Signale tout ce qui ne va pas dans un plateau ou un jeu", "Report every problem in a board or a game"))]
    Check(check::Arguments),
    #[command(about = help("Fait jouer des robots : victoires et durée", "Have bots play: win shares and length"))]
    Simulate(simulate::Arguments),
    #[command(about = help("Enregistre une image de la partie", "Save a picture of a match"))]
    Shot(shot::Arguments),
    #[command(about = help("Lance les tests Lua d’un jeu", "Run a game's Lua tests"))]
    Test(test::Arguments),
    #[command(about = help("Écrit l’API Lua, en annotations LuaCATS pour votre éditeur", "Print the Lua API, as LuaCATS stubs for your editor"))]
    Api {
        #[arg(long, help = help("Plutôt en page de référence", "As a reference page instead"))]
        markdown: bool,
    },
}

#[derive(clap::Args, Clone, Copy)]
struct Output {
    #[arg(long, help = help("Écrit un objet JSON", "Print one JSON object"))]
    json: bool,
}

/// Why a command stops.
enum Failure {
    Files(Vec<Problem>),
    Usage(Phrase),
    /// It has said so itself.
    Reported,
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Failure {
        Failure::Files(vec![problem])
    }
}

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let (output, result) = match arguments.command {
        None => (Output { json: false }, play::run(arguments.play)),
        Some(Command::List(output)) => (output, list::run(output)),
        Some(Command::Check(arguments)) => (arguments.output, check::run(&arguments)),
        Some(Command::Simulate(arguments)) => (arguments.output, simulate::run(&arguments)),
        Some(Command::Shot(arguments)) => (arguments.output, shot::run(&arguments)),
        Some(Command::Test(arguments)) => (arguments.output, test::run(&arguments)),
        Some(Command::Api { markdown }) => {
            say(if markdown { script::markdown() } else { script::stubs() }.trim_end());
            return ExitCode::SUCCESS;
        }
    };
    match result {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Reported) => {}
        Err(Failure::Files(problems)) if output.json => say(json!({ "problems": problems_json(&problems) })),
        Err(Failure::Files(problems)) => warn(&problems),
        Err(Failure::Usage(message)) => {
            eprintln!("{} {}", help("erreur :", "error:"), message.get(*LANG));
            return ExitCode::from(2);
        }
    }
    ExitCode::FAILURE
}

/// Unlike `println!`, it does not panic when the reader has gone, as `head` does.
fn say(line: impl Display) {
    _ = writeln!(std::io::stdout(), "{line}");
}

fn warn(problems: &[Problem]) {
    problems.iter().for_each(|problem| eprintln!("{}\n", problem.render(*LANG)));
}

fn problems_json<'a>(problems: impl IntoIterator<Item = &'a Problem>) -> Vec<Value> {
    let one = |problem: &Problem| {
        let (severity, message) = (problem.severity.name(), problem.message.get(*LANG));
        json!({ "severity": severity, "file": problem.file, "line": problem.line, "column": problem.column, "message": message })
    };
    problems.into_iter().map(one).collect()
}
