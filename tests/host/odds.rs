//! The real Lua Goose, played by bots, against exact results for two players and no questions.

use crate::support::{Desk, finish};

const GAMES: f64 = 20_000.0;

fn agrees_with(preset: &str, exact: [f64; 3]) {
    let result = Desk::new().line(&format!("simulate goose --set preset={preset} --games {GAMES} --json")).json();
    assert_eq!((result["games"].as_f64(), result["unfinished"].as_f64()), (Some(GAMES), Some(0.0)));
    for (count, exact) in [&result["wins"][0], &result["wins"][1], &result["no_winner"]].into_iter().zip(exact) {
        let (share, standard_error) = (count.as_f64().unwrap() / GAMES, (exact * (1.0 - exact) / GAMES).sqrt());
        assert!((share - exact).abs() <= 3.0 * standard_error, "{preset}: {share} against {exact}");
    }
}

#[test]
fn simple() {
    agrees_with("simple", [0.567770, 0.432230, 0.0]);
}

#[test]
fn french() {
    agrees_with("french", [0.415415, 0.407926, 0.176659]);
}

/// From the model of Groote, Wiedijk and Zantema, SIAM Review 58(1), 2016.
#[test]
fn dutch() {
    agrees_with("dutch", [0.393625, 0.379985, 0.226390]);
}

#[test]
fn four_teams_fit_the_classroom_board_in_a_lesson() {
    let result = Desk::new().line("simulate animaux --players 4 --accuracy 0.7 --games 2000 --json").json();
    let minutes = |key: &str| result["minutes"][key].as_f64().unwrap();
    assert!((minutes("median") - 19.0).abs() < 1.0 && (minutes("p90") - 24.0).abs() < 1.0, "{result}");
}

#[test]
fn the_forecast_fits_a_lesson_and_counts_cards_and_deadlocks() {
    let desk = Desk::new();
    let fitted = desk.line("simulate animaux --players 4 --accuracy 0.7 --games 250 --fit 15 --json").json();
    let (number, spans) =
        (|value: &serde_json::Value| value.as_f64().unwrap(), fitted["histogram"].as_array().unwrap());
    assert!(
        (13.0..=15.0).contains(&number(&fitted["minutes"]["p90"])) && number(&fitted["fit"]["value"]) < 63.0,
        "{fitted}"
    );
    assert!((10.0..30.0).contains(&number(&fitted["cards"]["mean_seen"])) && fitted["deadlocks"] == 0, "{fitted}");
    assert_eq!(spans.iter().map(|span| number(&span["games"])).sum::<f64>(), 250.0);
    assert!(desk.line("simulate classique --games 250").stdout.contains("% of matches draw, or deadlock"));
}

#[test]
fn a_seed_gives_the_same_result_on_any_number_of_cores() {
    let desk = Desk::new();
    let on = |cores: &str, seed: &str| {
        let arguments = ["simulate", "animaux", "--games", "900", "--accuracy", "0.8", "--json", "--seed", seed];
        let result = finish(desk.command(&arguments).env("RAYON_NUM_THREADS", cores)).json();
        [result["wins"].clone(), result["mean_scores"].clone(), result["minutes"].clone()]
    };
    assert_eq!(on("1", "3"), on("5", "3"));
    assert_ne!(on("5", "4"), on("5", "3"));
}
