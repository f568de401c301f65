//! Starting a game, watching its tests, replaying its saves, and scripting a board.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::support::{Desk, assert_each_starts_with, project};

#[test]
fn a_new_game_is_tested_checked_and_packed_at_once() {
    let desk = Desk::new();
    for line in ["new game mine", "test mine", "pack mine -o m.marelle", "shot m.marelle -o a.png --press chest-1"] {
        let ran = desk.line(line);
        assert_eq!(ran.status, 0, "{line}: {}{}", ran.stdout, ran.stderr);
    }
    for target in ["mine", "animaux --game mine"] {
        assert_eq!(desk.line(&format!("check {target} --json")).problems(), [""; 0]);
    }
    let read = |name: &str| std::fs::read_to_string(desk.path(name)).unwrap();
    assert_eq!(read("mine/.stubs/api.lua"), desk.line("api").stdout);
    assert!(read("mine/.luarc.json").contains(".stubs") && read("mine/game.toml").contains("name = \"mine\""));

    desk.write("mine/main.lua", "-- an hour of work");
    let again = desk.line("new game mine");
    assert!(again.status == 1 && again.stderr.contains("nothing has been touched"));
    assert_eq!(read("mine/main.lua"), "-- an hour of work");
    assert_eq!(desk.line("new game other --from gose").status, 2);
}

#[test]
fn a_copy_of_a_game_passes_its_tests_and_adds_no_board_until_one_is_changed() {
    let desk = Desk::new();
    let boards = || desk.line("list --json").json()["boards"].as_array().unwrap().len();
    let before = boards();
    for game in ["goose", "memory"] {
        assert_eq!(desk.line(&format!("new game home/games/my-{game} --from {game}")).status, 0);
        let ran = desk.line(&format!("test my-{game}"));
        assert_eq!(ran.status, 0, "{}", ran.stdout);
    }
    assert_eq!(boards(), before);
    desk.write("home/games/my-goose/boards/animaux.toml", "title = 'Zoo'");
    assert_eq!(boards(), before + 1);
}

#[test]
fn watched_tests_run_again_at_every_save() {
    let desk = Desk::new();
    desk.line("new game g");
    let mut child =
        desk.command(&["test", "g", "--watch"]).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut summaries = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap)
        .filter(|line| line.contains("passed,"));
    let first = summaries.next();
    desk.write("g/tests/more.lua", "test('not yet', function() assert(false) end)");
    let second = summaries.next();
    _ = (child.kill(), child.wait());
    assert_eq!([first.unwrap(), second.unwrap()], ["3 passed, 0 failed.", "3 passed, 1 failed."]);
}

#[test]
fn replay_names_the_first_move_that_a_change_of_rules_alters() {
    let (desk, save) = (Desk::new(), project("tests/formats/save-1.jsonl"));
    desk.line("new game g --from goose");
    let same = desk.run(&["replay", &save, "--game", "g", "--json"]);
    assert!(same.status == 0 && same.json()["moves"].as_u64() > Some(8), "{}", same.stdout);
    let rules = std::fs::read_to_string(desk.path("g/rules.lua")).unwrap();
    desk.write(
        "g/rules.lua",
        rules.replace("state.positions[state.turn] = at", "state.positions[state.turn] = at + 1"),
    );
    let changed = desk.run(&["replay", &save, "--game", "g", "--json"]);
    assert_eq!((changed.status, &changed.json()["difference"]["name"]), (1, &"timer: arrive".into()));
    assert!(changed.problems()[0].contains("Move 4, `timer: arrive`"), "{}", changed.stdout);
    desk.write("junk.jsonl", "{}\n");
    assert!(desk.line("replay junk.jsonl").stderr.contains("damaged"));
}

#[test]
fn a_boards_script_is_checked_forecast_and_packed_with_it() {
    let desk = Desk::new();
    let squares: String = (2..=12).map(|at| format!("[[squares]]\nat = {at}\neffect = 'leap'\n")).collect();
    desk.write("b/b.toml", format!("script = 'Mes effets.lua'\n{squares}"));
    let with = |land: &str| {
        desk.write("b/Mes effets.lua", format!("return {{ leap = {{ land = function(turn)\n{land}\nend }} }}"))
    };
    assert_each_starts_with(
        &desk.line("check b/b.toml --json").problems()[..1],
        &["b/b.toml:1: error: The script `Mes effets.lua` cannot be found."],
    );
    for (land, words) in [
        ("io.open('x')", "A game has no `io`"),
        ("while true do end", "This ran for too long"),
        ("turn:move(1, 2)", "A seat is a number from 1 to 2"),
    ] {
        let problems = with(land).line("check b/b.toml --json").problems();
        assert_each_starts_with(&problems, &[&format!("b/Mes effets.lua:2: error: {words}")]);
    }
    let minutes = |target: &str| {
        desk.line(&format!("simulate {target} --games 50 --json")).json()["minutes"]["median"].as_f64().unwrap()
    };
    with("");
    let plain = minutes("b/b.toml");
    assert_eq!(with("turn.move(turn.seat, 999)").line("pack b/b.toml -o b.marelle").status, 0);
    assert!(minutes("b.marelle") < plain / 2.0);
    assert_eq!(desk.line("check b/b.toml --game memory --json").problems(), [""; 0]);
    desk.write("m.toml", "game = 'simon'\nscript = 'a.lua'");
    assert_each_starts_with(
        &desk.line("check m.toml --json").problems(),
        &["m.toml:2: error: This game takes no script"],
    );
}

#[test]
fn check_draws_an_upright_game_on_a_phone() {
    let desk = Desk::new();
    let game = "return { setup = function() return {} end, moves = { go = function() end }, view = function()
        draw.text('petit', 0, 0, { size = 18 })
        ui.button { id = 'go', x = 0, y = 99, w = 99, h = 50 } end }";
    desk.write("g/game.toml", "api = 1").write("g/main.lua", game);
    assert_eq!(desk.line("check g --json").problems(), [""; 0]);
    desk.write("g/game.toml", "api = 1\nupright = true");
    let problems = desk.line("check g --json").problems().join("\n");
    assert!(problems.contains("`go` is 99 by 50 on an upright phone") && problems.contains("`petit` has a size of 18"));
    desk.write("g/game.toml", "api = 1\nneeds = 'phones'");
    assert!(desk.line("check g --json").problems()[0].contains("g/game.toml:2: error: `needs` is"));
}
