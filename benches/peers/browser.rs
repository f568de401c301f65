//! A page in Chromium against the window. It needs the player, and the packages of `tests/browser`.

use std::process::Stdio;

use crate::desk::{Desk, source};
use crate::peers::{copy_the_walk, frames_of};
use crate::table::{compare, heading};

const WALK: &str = "words.toml --game walk --players 2";

pub fn run(desk: &Desk) {
    desk.write_board("words.toml", "", 25);
    copy_the_walk(desk);
    desk.run("marelle web words.toml -o goose.html");
    desk.run(&format!("marelle web {WALK} -o walk.html"));
    desk.run("marelle web words.toml -o goose.zip");
    let [file, package] =
        ["goose.html", "goose.zip"].map(|name| desk.path(name).metadata().unwrap().len() as f64 / 1e6);
    println!(
        "\nA Goose of 25 words is {file:.2} MB as one file, and {package:.2} MB for Moodle. The targets are 3 and 2."
    );

    let figures = |script: &str, file: &str, slowdown: u32| -> Vec<f64> {
        let mut command = desk.command("node --no-warnings");
        command.arg(source("benches/peers").join(script)).arg(file).arg(slowdown.to_string());
        serde_json::from_slice(&command.stdout(Stdio::piped()).stderr(Stdio::inherit()).output().unwrap().stdout)
            .unwrap()
    };
    let page = |slowdown: u32| -> [f64; 3] { figures("page.js", "walk.html", slowdown).try_into().unwrap() };
    let window = || {
        let (running, first_frame) = desk.launch(&format!("marelle {WALK}"));
        let [processor, between] = frames_of(desk, &running);
        [first_frame, processor, between]
    };
    heading("the page", "the window");
    let rows = [
        ("start to first frame, ms", ""),
        ("a pawn walking: processor ms a frame", "2 at most"),
        ("a pawn walking: ms between frames", "2 at most"),
    ];
    compare(Some(3), rows, || page(1), window);
    let slowed = [("slowed four times: start to first frame, ms", ""), ("slowed four times: ms between frames", "")];
    let times = |[first_frame, _, between]: [f64; 3]| [first_frame, between];
    compare(Some(3), slowed, || times(page(4)), || times(window()));
    heading("its first buttons", "its engine");
    let opening = |which: usize| [figures("opening.js", "goose.html", 4)[which]];
    compare(Some(3), [("slowed four times: start to ready, ms", "")], || opening(0), || opening(1));
}
