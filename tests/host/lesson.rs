//! A lesson in the real window: each game from the launcher to its end, and a crash in the middle of a question.

use std::time::{Duration, Instant};

use crate::screen::Screen;
use crate::support::Desk;

const TABLE: [u8; 3] = [0x16, 0x45, 0x4f];

fn saves(desk: &Desk) -> String {
    let slots = desk.path("home/saves").read_dir().into_iter().flatten().flatten();
    let files = slots.flat_map(|slot| slot.path().read_dir().unwrap());
    files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap_or_default()).collect()
}

/// Clicks a game's tile in the launcher, then sends these xdotool commands over and over until its save has an outcome.
fn plays_to_the_end(game: &str, search: &str, tile: (u32, u32), commands: &[&str]) {
    let desk = Desk::new();
    let Some(mut screen) = Screen::open(&desk) else { return };
    desk.write("home/settings.toml", "speed = 'none'");
    desk.write("home/boards/b.toml", "title = 'Zoo'\ncards = [{ picture = '🐕', answer = 'un chien' }, { picture = '🐈', answer = 'un chat' }]\n[options]\nlength = 20");
    screen.play("--seed 1");
    screen.shows("--seed 1");
    screen.xdotool(search);
    screen.click(tile.0, tile.1);
    screen.until("the set-up screen", |seen| {
        seen.get_pixel(4, 4).0 == TABLE && seen.get_pixel(640, 400).0 != TABLE && seen.get_pixel(1000, 660).0 != TABLE
    });
    screen.xdotool("key Return");
    let began = Instant::now();
    for command in commands.iter().cycle().take_while(|_| !saves(&desk).contains(r#""path":"/outcome","value":{"#)) {
        assert!(began.elapsed() < Duration::from_secs(120), "{game} never ended");
        screen.xdotool(command);
    }
    assert!(saves(&desk).contains(&format!(r#""game":{{"bundled":"games/{game}"}}"#)));
}

const ZOO: &str = "type zoo";
const NO_BOARD: &str = "mousemove 130 560 click 1";

#[test]
fn the_goose_by_clicker() {
    plays_to_the_end("goose", ZOO, (985, 310), &["key Next sleep 0.1"]);
}

#[test]
fn memory_by_single_taps() {
    let (first, others) =
        ("mousemove 250 200 click 1 sleep 0.4", ["mousemove 700 200", "mousemove 250 500", "mousemove 700 500"]);
    let taps: Vec<String> =
        others.iter().flat_map(|other| [first.into(), format!("{other} click 1 sleep 2.5")]).collect();
    plays_to_the_end("memory", ZOO, (1155, 310), &taps.iter().map(String::as_str).collect::<Vec<_>>());
}

#[test]
fn the_race_on_claimed_keys() {
    plays_to_the_end("race", NO_BOARD, (985, 345), &["key --delay 40 a p a"]);
}

#[test]
fn yahtzee_by_keyboard() {
    plays_to_the_end("yahtzee", NO_BOARD, (1155, 410), &["key Return sleep 0.08"]);
}

#[test]
fn simon_until_a_mistake() {
    plays_to_the_end("simon", NO_BOARD, (975, 660), &["key 1 sleep 0.3"]);
}

#[test]
fn chuck_a_luck_until_the_purse_is_empty() {
    plays_to_the_end(
        "chuck-a-luck",
        NO_BOARD,
        (1160, 660),
        &["key Return sleep 0.2", "mousemove 90 480 click 1 sleep 0.1", "type 20", "key Return"],
    );
}

#[test]
fn a_match_killed_in_the_middle_of_a_question_resumes_with_its_undo() {
    let desk = Desk::new();
    let Some(mut screen) = Screen::open(&desk) else { return };
    let mut presses = "animaux --set brisk=false".to_owned();
    screen.play("animaux --set brisk=false --players 2 --seed 1");
    for control in ["roll", "go", "reveal", "right", "roll", "go", "reveal"] {
        screen.shows(&presses);
        screen.xdotool("key Return");
        presses += &format!(" --press {control}");
    }
    screen.until("both questions saved", |_| saves(&desk).matches(r#""reply":"reveal""#).count() == 2);
    screen.play("--seed 2");
    screen.until("the offer to resume", |seen| seen.get_pixel(640, 92).0 == TABLE && seen.get_pixel(4, 4).0 != TABLE);
    screen.xdotool("key Return");
    screen.shows(&presses);
    screen.xdotool("key ctrl+z ctrl+z ctrl+z ctrl+z");
    screen.shows("animaux --set brisk=false --press roll --press go --press reveal");
}
