//! Editing and checking a board of 20,000 cards.

use crate::desk::{Desk, pause};
use crate::table::{compare, heading};

const EDITS: usize = 4;
/// In the workshop: the second card, then its buttons to move down and back up.
const CARD: &str = "300 200";
const MOVES: [&str; 2] = ["610 266", "558 318"];

/// The milliseconds of the window's thread for each edit and the new preview that follows it, then the memory in MB.
fn editing(desk: &Desk, cards: usize) -> [f64; 2] {
    desk.empty_the_home();
    desk.write("words.csv", (0..cards).map(|number| format!("word {number};le mot {number}\n")).collect::<String>());
    let (running, _) = desk.launch("marelle words.csv");
    let board = || std::fs::read(desk.path("home/boards/words/words.toml")).unwrap_or_default();
    desk.run("xdotool mousemove 640 4 key Return");
    desk.until("the board's file", || !board().is_empty());
    pause(3.0);
    desk.run(&format!("xdotool mousemove {CARD} click 1 sleep 1"));
    let before = running.window_thread_ms();
    for button in MOVES.iter().cycle().take(EDITS) {
        let text = board();
        desk.run(&format!("xdotool mousemove {button} click 1 sleep 2"));
        assert!(board() != text, "the click made no edit");
    }
    [(running.window_thread_ms() - before) / EDITS as f64, running.resident_mb()]
}

pub fn run(desk: &Desk) {
    heading("20,000 cards", "200 cards");
    let rows = [("a workshop edit: ms of the window's thread", "2"), ("then, memory, MB", "")];
    compare(Some(3), rows, || editing(desk, 20_000), || editing(desk, 200));

    heading("`check`", "`shot`, which loads the board and draws it once");
    for cards in [300, 20_000] {
        desk.write_board("words.toml", "", cards);
        let time = |line| [desk.cost(line)[0]];
        compare(
            Some(3),
            [(&format!("{cards} cards, ms"), "")],
            || time("marelle check words.toml"),
            || time("marelle shot words.toml -o shot.png"),
        );
    }
}
