//! The command line. Exit status: 0 fine, 1 a problem in the user's files, 2 wrong arguments.

mod check;
mod import;
mod list;
mod match_args;
mod new;
mod pack;
mod play;
mod print;
mod replay;
mod shot;
mod simulate;
mod test;

use std::fmt::Display;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::LazyLock;

use clap::{Parser, Subcommand};
use serde_json::{Value, json};

use crate::lang::{Lang, Phrase, phrase};
use crate::library::{log_panics, set_up_the_editor, write_board};
use crate::problem::Problem;
use crate::script;
use crate::window::attach_to_the_terminal;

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
    #[command(about = help("Fait un plateau d’une liste de mots", "Make a board from a word list"))]
    Import(import::Arguments),
    #[command(about = help("Écrit un PDF : plateau, règles, cartes et corrigé", "Write a PDF: board, rules, cards and answer key"))]
    Print(print::Arguments),
    #[command(about = help("Réunit un plateau ou un jeu en un fichier à partager", "Put a board or a game in one file to share"))]
    Pack(pack::Arguments),
    #[command(about = help("Rejoue une partie enregistrée, et dit où elle diffère", "Play a saved match again, and say where it differs"))]
    Replay(replay::Arguments),
    #[command(subcommand, about = help("Écrit un point de départ", "Write a working start"))]
    New(new::Kind),
    #[command(about = help("Écrit l’API Lua, en annotations LuaCATS pour votre éditeur", "Print the Lua API, as LuaCATS stubs for your editor"))]
    Api {
        #[arg(long, help = help("Plutôt en page de référence", "As a reference page instead"))]
        markdown: bool,
        #[arg(long, value_name = "FOLDER", conflicts_with = "markdown", help = help("Plutôt dans le dossier de ce jeu, avec les réglages de l’éditeur", "Into this game's folder instead, with editor settings"))]
        editor: Option<PathBuf>,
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
    attach_to_the_terminal();
    log_panics();
    let arguments = Arguments::parse();
    let (output, result) = match arguments.command {
        None => (Output { json: false }, play::run(arguments.play)),
        Some(Command::List(output)) => (output, list::run(output)),
        Some(Command::Check(arguments)) => (arguments.output, check::run(&arguments)),
        Some(Command::Simulate(arguments)) => (arguments.output, simulate::run(&arguments)),
        Some(Command::Shot(arguments)) => (arguments.output, shot::run(&arguments)),
        Some(Command::Test(arguments)) => (arguments.output, test::run(&arguments)),
        Some(Command::Import(arguments)) => (arguments.output, import::run(&arguments)),
        Some(Command::Print(arguments)) => (arguments.output, print::run(&arguments)),
        Some(Command::Pack(arguments)) => (arguments.output, pack::run(&arguments)),
        Some(Command::Replay(arguments)) => (arguments.output, replay::run(&arguments)),
        Some(Command::New(kind)) => (kind.output(), new::run(&kind)),
        Some(Command::Api { editor: Some(folder), .. }) => {
            (Output { json: false }, set_up_the_editor(&folder).map_err(Failure::from))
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

/// So that a slip in the arguments cannot overwrite a board or a list.
fn require_extension(file: &Path, extension: &str) -> Result<(), Failure> {
    match file.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension)) {
        true => Ok(()),
        false => Err(Failure::Usage(phrase!(
            "Le nom du fichier doit finir par .{extension}",
            "The file's name must end in .{extension}"
        ))),
    }
}

/// A board that is there may hold hours of work.
fn write_new(file: &Path, board: &str, may_replace: bool) -> Result<(), Failure> {
    require_extension(file, "toml")?;
    if !may_replace && std::fs::read(file).is_ok_and(|old| !old.is_empty() && old != board.as_bytes()) {
        let message = phrase!(
            "Ce fichier existe déjà, et n’a pas été touché. Choisissez un autre nom, ou ajoutez --force à « import ».",
            "This file already exists, and has not been touched. Choose another name, or add --force to `import`."
        );
        return Err(Problem::in_file(file.display().to_string(), message).into());
    }
    Ok(write_board(file, board)?)
}

fn say_written(file: &Path, output: Output) {
    if output.json {
        say(json!({ "file": file.to_string_lossy() }));
    } else {
        let file = file.display();
        say(phrase!("C’est prêt : {file}", "Written: {file}").get(*LANG));
    }
}

fn warn(problems: &[Problem]) {
    problems.iter().for_each(|problem| eprintln!("{}\n", problem.render(*LANG)));
}

fn problems_json<'a>(problems: impl IntoIterator<Item = &'a Problem>) -> Vec<Value> {
    let one = |problem: &Problem| {
        let (severity, message) = (problem.severity.name(), problem.message.get(*LANG));
        json!({ "severity": severity, "file": problem.file, "line": problem.line, "column": problem.column, "message": message, "traceback": problem.traceback, "seed": problem.seed })
    };
    problems.into_iter().map(one).collect()
}
