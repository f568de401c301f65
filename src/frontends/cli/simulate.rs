//! `marelle simulate`.

use indicatif::ProgressBar;
use serde_json::json;

use super::match_args::{MatchArguments, PupilArguments};
use super::{Failure, LANG, Output, problems_json, say, warn};
use crate::analysis::{Forecast, Simulation, Tally};
use crate::board::Scalar;
use crate::i18n::phrase;
use crate::scene::Pawn;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = LANG.tr("help-target"))]
    target: String,
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=10_000_000))]
    #[arg(help = LANG.tr("help-simulate-games"))]
    games: u64,
    #[arg(long, value_name = "SHARE", default_value = "1", value_parser = share, help = LANG.tr("help-simulate-accuracy"))]
    accuracy: f64,
    #[arg(long, value_name = "MINUTES", value_parser = clap::value_parser!(u16).range(1..), help = LANG.tr("help-simulate-fit"))]
    fit: Option<u16>,
    #[command(flatten)]
    start: MatchArguments,
    #[command(flatten)]
    pupils: PupilArguments,
    #[command(flatten)]
    pub output: Output,
}

fn share(text: &str) -> Result<f64, &'static str> {
    let share = text.replace(',', ".").parse().ok().filter(|share| (0.0..=1.0).contains(share));
    share.ok_or(LANG.tr("cli-bad-share"))
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let (game, mut lineup) = arguments.start.load(&arguments.target)?;
    let Arguments { games, accuracy, .. } = *arguments;
    let seed = arguments.start.seed.unwrap_or(1);
    let mut fitted = None;
    if let Some(minutes) = arguments.fit {
        let forecast = Forecast { game: &game, lineup: lineup.clone(), accuracy };
        let (option, length) = forecast.fit(minutes.into()).map_err(Failure::Usage)?;
        lineup.options.insert(option.clone(), Scalar::Integer(length));
        fitted = Some((option, length));
    }
    let cards = game.board.card_count();
    // The bar hides itself when standard error is not a terminal.
    let bar = ProgressBar::new(games);
    let pupils = arguments.pupils.count().unwrap_or(0);
    let tally = Simulation { game: &game, settings: lineup.settings(&game), games, seed, accuracy, pupils }
        .run(|played| bar.inc(played));
    bar.finish_and_clear();

    let failure = tally.failure.as_ref();
    if arguments.output.json {
        say(json!({
            "games": tally.games,
            "seed": seed,
            "players": lineup.players.iter().map(|player| &player.name).collect::<Vec<_>>(),
            "wins": tally.wins,
            "ties": tally.ties,
            "no_winner": tally.no_winner,
            "unfinished": tally.unfinished,
            "mean_scores": tally.mean_scores(),
            "minutes": { "median": tally.minutes_within(0.5), "p90": tally.minutes_within(0.9) },
            "histogram": tally.histogram().iter().map(|(from, to, games)| json!({ "from": from, "to": to, "games": games })).collect::<Vec<_>>(),
            "cards": { "total": cards, "mean_seen": tally.mean_cards_seen() },
            "deadlocks": tally.deadlocks(),
            "fit": fitted.as_ref().map(|(option, value)| json!({ "option": option, "value": value })),
            "problems": problems_json(failure.map(|(_, problem)| problem)),
            "failed_seed": failure.map(|(seed, _)| seed.to_string()),
        }));
    } else {
        if let Some((option, length)) = &fitted {
            say(format!("{option} = {length}"));
        }
        report(&tally, &lineup.players, cards);
        if let Some((seed, problem)) = failure {
            warn(std::slice::from_ref(problem));
            eprintln!("{}", phrase!("cli-simulate-again", seed).get(*LANG));
        }
    }
    if failure.is_some() { Err(Failure::Reported) } else { Ok(()) }
}

fn report(tally: &Tally, players: &[Pawn], cards: usize) {
    let games = tally.games;
    say(phrase!("cli-simulate-games", games).get(*LANG));
    let row = |name: &str, count: u64| format!("  {name:<20} {:>5.1} %", 100.0 * count as f64 / games as f64);
    let has_scores = tally.mean_scores().iter().any(|score| *score != 0.0);
    for ((player, wins), score) in players.iter().zip(&tally.wins).zip(tally.mean_scores()) {
        let score = format!("   {} {score:.1}", LANG.tr("cli-simulate-mean-score"));
        say(row(&player.name, *wins) + if has_scores { &score } else { "" });
    }
    let others = [
        (LANG.tr("cli-simulate-ties"), tally.ties),
        (LANG.tr("cli-simulate-no-winner"), tally.no_winner),
        (LANG.tr("cli-simulate-unfinished"), tally.unfinished),
    ];
    for (name, count) in others.into_iter().filter(|(_, count)| *count > 0) {
        say(row(name, count));
    }
    let sentences = [tally.length_in_words(), tally.cards_in_words(cards), Some(tally.deadlocks_in_words())];
    for sentence in sentences.iter().flatten() {
        say(sentence.get(*LANG));
    }
    let histogram = tally.histogram();
    let highest = histogram.iter().map(|(.., count)| *count).max().unwrap_or(1);
    for (from, to, count) in histogram {
        let bar = "█".repeat((40 * count).div_ceil(highest));
        say(format!("  {:>11} min  {bar:<40} {count}", format!("{from}–{to}")));
    }
}
