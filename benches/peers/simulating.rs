//! Matches between bots, against boardgame.io.

use std::process::Stdio;
use std::time::Instant;

use crate::desk::Desk;
use crate::table::{compare, heading};

pub const BARE_RULES: &str = "bare-rules";

pub fn run(desk: &Desk) {
    for file in ["package.json", "goose.js"] {
        desk.copy(&format!("benches/peers/boardgame/{file}"), file);
    }
    desk.run("npm install --no-audit --no-fund");
    // Each is kept to one core, and its start is counted, over enough matches for that to be small.
    let rate = |line: &str, games: u32| {
        let mut command = desk.command(&format!("taskset --cpu-list 0 {line} {games}"));
        let began = Instant::now();
        let output = command.env("NODE_ENV", "production").stdout(Stdio::piped()).output().unwrap();
        let (seconds, result) =
            (began.elapsed().as_secs_f64(), serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap());
        let first_wins = result["wins"][0].as_f64().unwrap() / f64::from(games);
        assert!((first_wins - 0.568).abs() < 0.05, "{line} does not play the same game: {first_wins}");
        [f64::from(games) / seconds]
    };
    let marelle = format!("{} simulate goose --set preset=simple --json --games", env!("CARGO_BIN_EXE_marelle"));
    heading("Marelle", "boardgame.io");
    compare(
        None,
        [("`simple` matches a second, on one core", "15 at least")],
        || rate(&marelle, 30_000),
        || rate("node goose.js", 2000),
    );
    let bare = format!("{} {BARE_RULES}", std::env::current_exe().unwrap().display());
    for (work, hook) in [("with no sandbox and no host", "free"), ("with only the hook that stops a runaway", "hooked")]
    {
        let work = format!("the same rules in plain Lua, {work}");
        compare(Some(3), [(&work, "")], || rate(&format!("{bare} {hook}"), 30_000), || rate("node goose.js", 2000));
    }
}

pub fn play_the_bare_rules(is_hooked: bool, games: u32) {
    let lua = mlua::Lua::new();
    if is_hooked {
        let triggers = mlua::HookTriggers::new().every_nth_instruction(150);
        lua.set_hook(triggers, |_, _| Ok(mlua::VmState::Continue)).unwrap();
    }
    let wins: u32 = lua.load(include_str!("marelle/bare.lua")).call((env!("CARGO_MANIFEST_DIR"), games)).unwrap();
    println!("{}", serde_json::json!({ "wins": [wins] }));
}
