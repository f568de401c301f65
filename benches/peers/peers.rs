//! Against LÖVE, in a window.

use std::time::Instant;

use crate::desk::{Desk, Running, milliseconds, pause};
use crate::projector::bare_window;
use crate::table::{compare, heading};

const BOARD: &str = "marelle words.toml --players 2 --seed 1";

pub fn copy_the_scenes(desk: &Desk) {
    desk.write_board("words.toml", "", 63);
    desk.copy("benches/peers/love/main.lua", "love/main.lua");
    desk.copy("benches/peers/love/conf.lua", "love/conf.lua");
    desk.copy("assets/fonts/Andika-Bold.ttf", "love/font.ttf");
    copy_the_walk(desk);
    desk.copy("benches/peers/marelle/rectangles.lua", "rectangles/main.lua");
    desk.write("rectangles/game.toml", "api = 1");
    let walk = std::fs::read_to_string(desk.path("walk/main.lua")).unwrap();
    let veil = "draw.rect(0, 0, 1280, 720, ('#000000%02x'):format(20 + frame % 100))";
    for (game, view) in [("veil", format!("view(state) {veil}")), ("veil-under", format!("{veil} view(state)"))] {
        _ = std::fs::remove_dir_all(desk.path(game));
        desk.run(&format!("marelle new game {game} --from goose"));
        desk.write(&format!("{game}/main.lua"), walk.replace("  view(state)", &view));
    }
}

pub fn in_a_window(desk: &Desk) {
    copy_the_scenes(desk);
    heading("Marelle", "LÖVE");
    let still = |line: &str| {
        let (running, first_frame) = desk.launch(line);
        pause(1.0);
        let before = running.processor_ms();
        pause(4.0);
        [first_frame, running.resident_mb(), (running.processor_ms() - before) / 40.0]
    };
    // The first start of each fills the disk's and the driver's caches.
    [BOARD, "love love still"].into_iter().for_each(|line| drop(desk.launch(line)));
    let rows = [
        ("start to first frame, ms", "0.6"),
        ("resident memory, MB", "0.9"),
        ("processor on a still board, % of a core", "0.05"),
    ];
    compare(None, rows, || still(BOARD), || still("love love still"));
    let opened = |line: &str| {
        let (running, first_frame) = desk.launch(line);
        pause(1.0);
        [first_frame, running.resident_mb()]
    };
    let floors = [("an empty macroquad window: start, ms", ""), ("an empty macroquad window: memory, MB", "")];
    compare(None, floors, || opened(&bare_window(1.0, "none")), || opened("love love still"));

    let restart = || {
        let (running, _) = desk.launch("love love still");
        let began = Instant::now();
        drop(running);
        let (_running, _) = desk.launch("love love still");
        [milliseconds(began)]
    };
    compare(None, [("file saved to change on screen, against a restart, ms", "0.25")], || [reload(desk)], restart);
}

pub fn copy_the_walk(desk: &Desk) {
    _ = std::fs::remove_dir_all(desk.path("walk"));
    desk.run("marelle new game walk --from goose");
    desk.copy("benches/peers/marelle/walk.lua", "walk/main.lua");
}

pub fn frames_of(desk: &Desk, running: &Running) -> [f64; 2] {
    frames_counting(desk, || running.processor_ms())
}

/// Each scene writes the number of its frame in the colour of its top left corner.
pub fn frames_counting(desk: &Desk, processor_ms: impl Fn() -> f64) -> [f64; 2] {
    let look = || (desk.pixel(0, 0), processor_ms(), Instant::now());
    pause(0.5);
    let ([low, high, _], processor, began) = look();
    pause(3.0);
    let ([later_low, later_high, _], later_processor, _) = look();
    let count = f64::from(u16::from_le_bytes([later_low, later_high]) - u16::from_le_bytes([low, high]));
    [(later_processor - processor) / count, milliseconds(began) / count]
}

/// A colour in the game's own Lua, which reloads the game, its board and its pictures.
fn reload(desk: &Desk) -> f64 {
    _ = std::fs::remove_dir_all(desk.path("edited"));
    desk.run("marelle new game edited --from goose");
    let (_running, _) = desk.launch("marelle words.toml --game edited --players 2 --set scenery=plain");
    pause(0.7);
    let began = Instant::now();
    recolour_the_table(desk, "edited", [0x40, 0x20, 0x20]);
    milliseconds(began)
}

/// Edits that copy of the Goose, which must have no scenery, and waits until the window shows it.
pub fn recolour_the_table(desk: &Desk, game: &str, colour @ [red, green, blue]: [u8; 3]) {
    let view = include_str!("../../games/goose/view.lua");
    let edited = view.replace("background(\"table\")", &format!("background('#{red:02x}{green:02x}{blue:02x}')"));
    desk.write(&format!("{game}/view.lua"), edited);
    desk.until("the change", || desk.pixel(2, 700) == colour);
}
