//! `marelle check`.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde_json::json;

use super::match_args::{MatchArguments, PupilArguments};
use super::{Failure, LANG, Output, PLATFORM, problems_json, say};
use crate::analysis::Trial;
use crate::board::RETIRED_OPTION;
use crate::content::{Lineup, LoadedGame, Reader, Target, ThemeSources, pack, read_sound};
use crate::document::{Fields, Source};
use crate::i18n::{Lang, phrase};
use crate::platform::Location;
use crate::problem::{Problem, has_errors};

/// Only this many of a game's boards are played. The others are only read.
const MOST_BOARDS_PLAYED: usize = 3;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(required = true, value_name = "TARGET", help = LANG.tr("help-target"))]
    targets: Vec<String>,
    #[command(flatten)]
    start: MatchArguments,
    #[command(flatten)]
    pupils: PupilArguments,
    #[command(flatten)]
    pub output: Output,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let mut problems: Vec<Problem> = Vec::new();
    for name in &arguments.targets {
        let mut found = match check_theme(name).map_or_else(|| check(&arguments.start.target(name)?, arguments), Ok) {
            Ok(found) | Err(Failure::Files(found)) => found,
            Err(failure) => return Err(failure),
        };
        let file = PLATFORM.file(name);
        if file.extension() == pack::EXTENSION {
            found.extend(pack::excess(&file));
        }
        // Two boards share their game's problems.
        found.retain(|problem| !problems.contains(problem));
        problems.extend(found);
    }
    if arguments.output.json {
        say(json!({ "problems": problems_json(&problems) }));
    } else {
        for problem in &problems {
            say(format!("{}\n", problem.render(*LANG)));
        }
        let errors = problems.iter().filter(|problem| problem.is_error()).count();
        let summary = match (errors, problems.len() - errors) {
            (0, 0) => phrase!("cli-check-clean"),
            (errors, warnings) => phrase!("cli-check-totals", errors, warnings),
        };
        say(summary.get(*LANG));
    }
    if has_errors(&problems) { Err(Failure::Reported) } else { Ok(()) }
}

/// A file with a `[colors]` section and no cards is a theme, not a board.
fn check_theme(name: &str) -> Option<Vec<Problem>> {
    let mut reader = Reader::new(&PLATFORM);
    let file = PLATFORM.file(name);
    let document = reader.document(&file).ok()?;
    let top = Fields::unchecked(&document, &document.root);
    if top.entry("colors").is_none() || top.entry("cards").is_some() {
        return None;
    }
    let themes = reader.themes(&ThemeSources { file: Some(file.clone()), folder: file.parent() });
    themes.into_iter().find(|theme| theme.file == file).map(|theme| theme.problems)
}

fn check(target: &Target, arguments: &Arguments) -> Result<Vec<Problem>, Failure> {
    let loaded = target.load(&PLATFORM);
    let (game, lineup) = arguments.start.ready(&loaded)?;
    let mut problems = loaded.problems;
    let usual_seeds = 1..=if target.board.is_some() { 2 } else { 6 };
    let seeds = arguments.start.seed.map_or(usual_seeds.collect(), |seed| vec![seed]);
    let keeps_the_players = arguments.start.players.is_some();
    problems.extend(
        Trial { game: &game, lineup: &lineup, keeps_the_players, pupils: arguments.pupils.count() }.run(&seeds),
    );
    problems.extend(game.board.spelling_warnings());
    problems.extend(game.faults_of_its_steps(&PLATFORM));
    problems.extend(unplayable_sounds(&game));
    if let Some(problem) = pack::obstacle(&game, &PLATFORM) {
        let message = phrase!("cli-check-unshareable") + problem.message.clone();
        problems.push(Problem::in_file(&problem.file, message).as_warning());
    }
    // A game is checked with the boards that come with it.
    if target.board.is_none() {
        problems.extend(Reader::new(&PLATFORM).document(&game.folder.join("game.toml"))?.untranslated());
        if let Some(icon) = &game.manifest.icon
            && !game.can_draw(icon)
        {
            let message =
                format!("The icon `{icon}` is neither an emoji nor a picture in the game's folder. Correct it.");
            problems.push(game.folder.join("game.toml").problem(message).as_warning());
        }
        problems.extend(tests_that_set_the_retired_option(&game));
        let boards = game.folder.join("boards").children().into_iter().filter(|file| file.extension() == "toml");
        problems.extend(boards.flat_map(|board| Target::of_board(board).load(&PLATFORM).problems));
        if game.takes_cards() && !has_errors(&problems) {
            add_faults_with_cards(target, &game, &mut problems);
        }
    }
    Ok(problems)
}

fn tests_that_set_the_retired_option(game: &LoadedGame) -> Vec<Problem> {
    if game.manifest.options.iter().any(|option| option.name == RETIRED_OPTION) {
        return Vec::new();
    }
    let warning = |source: &Source| {
        let setting = |value| source.text.find(&format!("{RETIRED_OPTION} = \"{value}\""));
        let at = setting("soon").or(setting("spaced"))?;
        Some(source.problem(at, phrase!("option-retired")).as_warning())
    };
    let tests = game.code.files.iter().filter(|(path, _)| path.starts_with("tests/"));
    tests.filter_map(|(_, file)| warning(file)).collect()
}

/// A game may work with no board, and fail on its first card. These are warnings, since no board was asked for.
fn add_faults_with_cards(target: &Target, game: &LoadedGame, found: &mut Vec<Problem>) {
    let mut reader = Reader::new(&PLATFORM);
    let mut boards = reader.boards_of(&game.folder);
    boards.push(reader.default_board());
    boards.retain(|board| Some(board) != game.board_file.as_ref());
    let with_cards = |board: Location| {
        let loaded = Target { board: Target::of_board(board).board, ..target.clone() }.load(&PLATFORM);
        match (loaded.game, loaded.unsound) {
            (Some(game), _) => game.uses_cards().then_some(Ok(game)),
            // The game's own code may fail as soon as it is loaded with cards.
            (None, game) => Some(Err((game?.board_file, loaded.problems))),
        }
    };
    for loaded in boards.into_iter().filter_map(with_cards).take(MOST_BOARDS_PLAYED) {
        let (board, problems) = match loaded {
            Ok(game) => {
                let Ok(lineup) = Lineup::given(&game, None, &target.set, Lang::FR) else { continue };
                (
                    game.board_file.clone(),
                    Trial { game: &game, lineup: &lineup, keeps_the_players: true, pupils: None }.run(&[1]),
                )
            }
            Err((board, problems)) => {
                (board, problems.into_iter().filter(|problem| problem.file.ends_with(".lua")).collect())
            }
        };
        let board = board.map(|board| board.stem()).unwrap_or_default();
        for problem in problems {
            if found.iter().all(|old| (&old.file, old.line) != (&problem.file, problem.line)) {
                found.push(problem.followed_by(phrase!("cli-check-with-board", board = board.as_str())).as_warning());
            }
        }
    }
}

/// A match reads a card's recording only when it is asked for, which is too late to learn that it is silent.
fn unplayable_sounds(game: &LoadedGame) -> Vec<Problem> {
    let files: BTreeMap<String, &Location> = game.recordings.values().map(|file| (file.name(), file)).collect();
    files.into_par_iter().filter_map(|(_, file)| Some(read_sound(file, &PLATFORM).err()?.as_warning())).collect()
}
