//! `marelle check`.

use serde_json::json;

use super::match_args::{MatchArguments, target_help};
use super::{Failure, LANG, Output, problems_json, say};
use crate::document::Fields;
use crate::lang::phrase;
use crate::library::{DEFAULTS, Location, Reader, Target, try_out};
use crate::problem::{Problem, has_errors};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(required = true, value_name = "TARGET", help = target_help())]
    targets: Vec<String>,
    #[command(flatten)]
    start: MatchArguments,
    #[command(flatten)]
    pub output: Output,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let mut problems: Vec<Problem> = Vec::new();
    for name in &arguments.targets {
        let found = match arguments.start.target(name, None).map(as_theme).and_then(|target| check(&target, arguments))
        {
            Ok(found) | Err(Failure::Files(found)) => found,
            Err(failure) => return Err(failure),
        };
        // Two boards share their game's problems.
        let found: Vec<Problem> = found.into_iter().filter(|problem| !problems.contains(problem)).collect();
        problems.extend(found);
    }
    if arguments.output.json {
        say(json!({ "problems": problems_json(&problems) }));
    } else {
        problems.iter().for_each(|problem| say(format!("{}\n", problem.render(*LANG))));
        let errors = problems.iter().filter(|problem| problem.is_error()).count();
        let summary = match (errors, problems.len() - errors) {
            (0, 0) => phrase!("Tout est en ordre.", "No problems."),
            (errors, warnings) => {
                phrase!("Erreurs : {errors}. Avertissements : {warnings}.", "Errors: {errors}. Warnings: {warnings}.")
            }
        };
        say(summary.get(*LANG));
    }
    if has_errors(&problems) { Err(Failure::Reported) } else { Ok(()) }
}

/// A file with a `[colors]` section and no cards is a theme, not a board.
fn as_theme(target: Target) -> Target {
    let is_a_theme = |file: &Location| {
        Reader::default().document(file).is_ok_and(|document| {
            let top = Fields::unchecked(&document, &document.root);
            top.entry("colors").is_some() && top.entry("cards").is_none()
        })
    };
    match target.board.as_ref().map(|board| board.location.clone()).filter(is_a_theme) {
        Some(file) => Target { board: None, game: Target::find_game(&DEFAULTS.game).ok(), theme: Some(file), ..target },
        None => target,
    }
}

fn check(target: &Target, arguments: &Arguments) -> Result<Vec<Problem>, Failure> {
    let loaded = Reader::default().load(target);
    let (kit, lineup) = arguments.start.ready(&loaded)?;
    let mut problems = loaded.problems;
    problems.extend(try_out(&kit, &lineup.terms(&kit)));
    // A game is checked with the boards that come with it.
    if target.board.is_none() && target.theme.is_none() {
        let boards = kit.folder.join("boards").children().into_iter().filter(|file| file.extension() == "toml");
        problems.extend(boards.flat_map(|board| Reader::default().load(&Target::of_board(board)).problems));
    }
    Ok(problems)
}
