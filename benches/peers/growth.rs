//! Marelle against itself: with ten times as much to load, and after running for long.

use std::time::Instant;

use crate::desk::{Desk, Running, pause};
use crate::table::{compare, heading};

/// Roll, go, reveal and mark wrong, which sends the pawn back: the match never ends.
pub const LOSING_TURN: &str = "Return Return Return Prior";
const WINNING_TURN: &str = "Return Return Return Return";

fn without_animations(desk: &Desk) {
    desk.empty_the_home();
    desk.write("home/settings.toml", "speed = 'none'");
}

/// Real key presses. Returns the processor's milliseconds for each.
pub fn play(desk: &Desk, running: &Running, turn: &str, turns: usize) -> f64 {
    let before = running.processor_ms();
    for key in turn.split(' ').cycle().take(4 * turns) {
        desk.run(&format!("xdotool key {key} sleep 0.06"));
    }
    (running.processor_ms() - before) / (4 * turns) as f64
}

pub fn ten_times_as_much(desk: &Desk) {
    let load = |what: &str| [format!("{what}: load, ms"), format!("{what}: memory, MB")];
    heading("more", "less");

    let with_cards = |cards| {
        without_animations(desk);
        desk.write_board("words.toml", "", cards);
        let (running, first_frame) = desk.launch("marelle words.toml --players 2 --seed 1");
        let memory = running.resident_mb();
        [first_frame, memory, play(desk, &running, WINNING_TURN, 12)]
    };
    let [time, memory] = load("10,000 cards, and 1,000");
    let rows = [(&*time, "10 at most"), (&*memory, "10 at most"), ("then a move, processor ms", "1")];
    compare(Some(5), rows, || with_cards(10_000), || with_cards(1000));

    let with_boards = |boards| {
        desk.empty_the_home();
        (0..boards).for_each(|number| desk.write_board(&format!("home/boards/{number}.toml"), "", 40));
        desk.cost("marelle list")
    };
    let [time, memory] = load("1,000 boards, and 100");
    compare(Some(5), [(&time, "10 at most"), (&memory, "10 at most")], || with_boards(1000), || with_boards(100));

    desk.write_board("words.toml", "", 63);
    let saves = [500, 5].map(|turns| {
        without_animations(desk);
        let (running, _) = desk.launch("marelle words.toml --players 2 --seed 1");
        play(desk, &running, LOSING_TURN, turns);
        drop(running);
        std::fs::rename(desk.path("home"), desk.path(&format!("home-{turns}"))).unwrap();
        format!("home-{turns}")
    });
    let resumed = |save: &str| {
        desk.empty_the_home();
        desk.run(&format!("cp -r {save} home"));
        let (running, first_frame) = desk.launch("marelle words.toml");
        desk.run("xdotool key Return sleep 0.3");
        let memory = running.resident_mb();
        [first_frame, memory, play(desk, &running, LOSING_TURN, 12)]
    };
    let [time, memory] = load("a save of 2,000 moves, and 20");
    let rows = [(&*time, ""), (&*memory, ""), ("then a move, processor ms", "1")];
    compare(Some(5), rows, || resumed(&saves[0]), || resumed(&saves[1]));
}

pub fn endurance(desk: &Desk, minutes: u64) {
    without_animations(desk);
    desk.run("marelle new game lasting --from goose");
    let (running, _) = desk.launch("marelle lasting/boards/animaux.toml --players 2 --set scenery=plain");
    println!("\n| reloads | own memory, MB |\n|---|---|");
    for number in 1..=1000_u16 {
        let [low, high] = number.to_le_bytes();
        crate::peers::recolour_the_table(desk, "lasting", [low, high, 0x40]);
        if [1, 100, 250, 500, 750, 1000].contains(&number) {
            println!("| {number} | {:.1} |", running.own_mb());
        }
    }
    drop(running);

    // Enter plays every step of the Goose, and starts the next match.
    let (running, _) = desk.launch("marelle animaux --players 4");
    let (began, mut presses) = (Instant::now(), 0);
    println!("\n| minutes of play | presses | own memory, MB |\n|---|---|---|");
    for sixth in 1..=6 {
        while began.elapsed().as_secs() < minutes * 10 * sixth {
            desk.run("xdotool key --repeat 20 --repeat-delay 100 Return");
            presses += 20;
        }
        pause(0.2);
        println!("| {:.1} | {presses} | {:.1} |", began.elapsed().as_secs_f64() / 60.0, running.own_mb());
    }
}
