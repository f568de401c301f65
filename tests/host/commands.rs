//! The commands, their JSON and their exit status.

use serde_json::Value;

use crate::support::{Desk, assert_each_starts_with, count_of, project};

#[test]
fn every_game_passes_its_lua_tests_and_its_check() {
    let desk = Desk::new();
    let games = ["games", "tests/games"].into_iter().flat_map(|folder| std::fs::read_dir(project(folder)).unwrap());
    for game in games.map(|entry| entry.unwrap().path().display().to_string()) {
        let tested = desk.run(&["test", &game]);
        assert_eq!(tested.status, 0, "{game}\n{}{}", tested.stdout, tested.stderr);
        // That one fails on purpose.
        if !game.ends_with("controls") {
            assert_eq!(desk.run(&["check", &game, "--json"]).problems(), [""; 0]);
        }
    }
}

#[test]
fn bots_finish_every_game_with_and_without_a_board() {
    let desk = Desk::new();
    for game in desk.line("list --json").json()["games"].as_array().unwrap() {
        let id = game["id"].as_str().unwrap();
        let board = if id == "hidden-text" { "journee" } else { "animaux" };
        for target in [id.to_owned(), format!("{board} --game {id}")] {
            let result = desk.line(&format!("simulate {target} --games 30 --accuracy 0.7 --json")).json();
            assert!(result["games"] == 30 && result["unfinished"] == 0, "{target}: {result}");
        }
        assert_eq!(desk.line(&format!("check {board} --game {id} --json")).problems(), [""; 0]);
    }
}

#[test]
fn a_theme_builds_on_another_but_not_in_a_circle() {
    let desk = Desk::new();
    desk.write("home/themes/night.toml", "base = 'Dark'\n[colors]\naccent = '#ff00aa'");
    let picture = desk.shot("goose --theme night");
    assert!(
        count_of([255, 0, 170], &picture) > 3000
            && picture.get_pixel(2, 2) == desk.shot("goose --theme dark").get_pixel(2, 2)
    );
    desk.write("a.toml", "base = 'b'\n[colors]")
        .write("b.toml", "base = 'a'\n[colors]")
        .write("c.toml", "base = 'drak'\n[colors]");
    let expected = [
        "a.toml:1: error: These themes are each other's base.",
        "c.toml:1: error: There is no theme `drak`. Did you mean `dark`?",
    ];
    assert_each_starts_with(&desk.line("check a.toml c.toml --json").problems(), &expected);
}

#[test]
fn a_failing_lua_test_gives_its_line_and_status_1() {
    let desk = Desk::new();
    for file in ["game.toml", "main.lua"] {
        desk.write(&format!("pig/{file}"), std::fs::read(project(&format!("tests/games/pig/{file}"))).unwrap());
    }
    assert_eq!(desk.line("test pig").status, 1);
    desk.write(
        "pig/tests/a.lua",
        "test('fine', function() play {} end)\ntest('not', function()\n  play {}:press('bank')\nend)",
    );
    let ran = desk.line("test pig --json");
    assert_eq!((ran.status, &ran.json()["passed"], &ran.json()["failed"]), (1, &1.into(), &1.into()));
    assert_each_starts_with(&ran.problems(), &["pig/tests/a.lua:3: error: No enabled control is called `bank`."]);
}

#[test]
fn bots_finish_a_game_that_has_no_bot_of_its_own() {
    let result =
        Desk::new().run(&["simulate", &project("tests/games/pig"), "--games", "20", "--players", "3", "--json"]).json();
    assert_eq!(result["wins"].as_array().unwrap().iter().filter_map(Value::as_u64).sum::<u64>(), 20);
}

#[test]
fn list_finds_bundled_files_and_the_users_own() {
    let desk = Desk::new();
    desk.write("home/boards/fruits/b.toml", "title = 'Fruits'\n[[cards]]\npicture = '🍎'")
        .write("home/themes/mine.toml", "[colors]");
    desk.write("home/games/mine/game.toml", "broken");
    let listed = desk.line("list --json").json();
    let find = |list: &str, key: &str, value: &str| {
        listed[list].as_array().unwrap().iter().find(|entry| entry[key] == value).cloned()
    };
    assert!(find("games", "id", "goose").and(find("games", "id", "mine")).is_some());
    assert!(find("themes", "id", "default").and(find("themes", "id", "mine")).is_some());
    assert!(find("boards", "title", "Les animaux").unwrap()["cards"].as_u64() >= Some(40));
    assert_eq!(
        find("boards", "title", "Fruits").map(|board| (board["game"].clone(), board["cards"].clone())),
        Some(("goose".into(), 1.into()))
    );
}

#[test]
fn wrong_arguments_give_status_2_and_a_remedy() {
    let desk = Desk::new();
    for (line, words) in [
        ("simulate goose --set lenght=40", "Did you mean `length`?"),
        ("simulate goose --set length=5", "from 10 to 120"),
        ("simulate goose --set length", "OPTION=VALUE"),
        ("simulate goose --players 9", "1 to 8 players"),
        ("simulate goose --accuracy 70", "from 0 to 1"),
        ("simulate goose --game gose", "Did you mean `goose`?"),
        ("shot goose -o a.png --theme defualt", "Did you mean `default`?"),
        ("shot goose -o a.png --window 0x0", "like 1024x768"),
        ("shot goose -o a.png --press rol", "Did you mean `roll`?"),
        ("shot goose -o board.toml", "must end in .png"),
        ("goose --players 0", "1 to 8 players"),
    ] {
        let ran = desk.line(line);
        assert!(ran.status == 2 && ran.stderr.contains(words), "{line}: {} {}", ran.status, ran.stderr);
    }
}

#[test]
fn a_file_that_is_missing_or_cannot_be_written_gives_status_1() {
    let desk = Desk::new();
    for (line, words) in
        [("simulate animeaux", "Did you mean `animaux`?"), ("shot goose -o no/a.png", "cannot be written")]
    {
        let ran = desk.line(line);
        assert!(ran.status == 1 && ran.stderr.contains(words), "{line}: {} {}", ran.status, ran.stderr);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_names_the_commands_that_need_none() {
    let ran = Desk::new().run(&[]);
    assert!(
        ran.status == 1 && ran.stderr.contains("no display") && ran.stderr.contains("check, simulate, shot"),
        "{}",
        ran.stderr
    );
    assert!(!ran.stderr.contains("panicked"));
}

#[test]
fn a_theme_may_set_a_few_roles_and_is_checked() {
    let desk = Desk::new();
    desk.write("home/themes/pink.toml", "[colors]\ntable = '#ff00aa'");
    let picture = desk.shot("goose --theme pink --window 1024x768");
    assert!(picture.dimensions() == (1024, 768) && count_of([255, 0, 170], &picture) > 50_000);
    desk.write("t.toml", "[colors]\ntabel = '#ff00aa'\nink = 'blue'");
    let expected =
        ["t.toml:2: error: Unknown key `tabel`. Did you mean `table`?", "t.toml:3: error: `blue` is not a colour."];
    assert_each_starts_with(&desk.line("check t.toml --json").problems(), &expected);
}

#[test]
fn the_set_up_screen_starts_the_same_match_as_the_command_line() {
    let desk = Desk::new();
    let by_hand = desk
        .shot("animaux --setup --press more --press preset-next --press length-previous --press start --press roll");
    assert!(
        by_hand == desk.shot("animaux --players Beagle,Goldie,Moka --set preset=simple --set length=62 --press roll")
    );
    assert!(by_hand != desk.shot("animaux --press roll"));
}

#[test]
fn the_set_up_screen_refuses_options_that_break_the_board() {
    let desk = Desk::new();
    desk.write("b.toml", "[[squares]]\nat = 62\neffect = 'wait'");
    assert_eq!(desk.line("shot b.toml -o a.png --setup --press length-next --press start").status, 0);
    assert_eq!(desk.line("shot b.toml -o a.png --setup --press length-previous --press start").status, 2);
}

#[test]
fn a_game_that_needs_a_board_lays_out_twenty_thousand_cards_within_its_budget() {
    let word = |number: usize| {
        (0..6).map(|place| b"aeilnorstu"[number / 10_usize.pow(place) % 10] as char).collect::<String>()
    };
    let card = |number: usize| {
        format!("[[cards]]\nprompt = 'p{number}'\nanswer = 'le {}'\ntags = ['t{}']\n", word(number * 37), number % 50)
    };
    let desk = Desk::new();
    desk.write("b.toml", (0..20_000).map(card).collect::<String>());
    for game in ["crossword", "word-search", "quiz-grid", "bingo"] {
        let ran = desk.line(&format!("shot b.toml --game {game} -o a.png"));
        assert_eq!(ran.status, 0, "{game}: {}{}", ran.stdout, ran.stderr);
    }
}
