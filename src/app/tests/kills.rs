//! The app runs in a process of its own, on real files, and is killed at a random moment, 220 times.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use rand::{RngExt, SeedableRng};

use super::*;
use crate::words::Random;

const COUNTER: &str = "local game = { moves = {} }
function game.setup() return { count = 0, padding = {} } end
function game.moves.go(state) state.count, state.padding[state.count % 50] = state.count + 1, ('x'):rep(dice.roll(3000)) end
function game.view() ui.button { id = 'go', x = 0, y = 0, w = 99, h = 99 } end
";

/// Goes on from where the last one stopped, and says after each step how far it has got.
#[test]
#[ignore = "the other tests here run it, and kill it"]
fn victim() {
    let Ok(activity) = std::env::var("MARELLE_TEST_ACTIVITY") else { return };
    HOME.set(std::env::var_os("MARELLE_HOME").unwrap().into());
    let mut app = app_on(platform(), None);
    let file = Target::find(&activity, &platform()).unwrap();
    let edited = file.board.as_ref().filter(|_| activity == "edited");
    if let Some(board) = edited {
        app.apply(Route::Workshop(board.location.clone()).go());
        wait_for(&mut app, "chat");
        press_all(&mut app, &["card-1"]);
    } else {
        app.take(Reader::new(&platform()).load(&file));
        strike(&mut app, "enter");
    }
    for step in 1.. {
        if edited.is_some() {
            press_all(&mut app, &["answer"]);
            app.handle(Event::Text(format!("le chien {step}")));
            strike(&mut app, "enter");
            app.poll();
            println!("\nreached {step}");
        } else {
            if activity == "real-time" {
                app.advance(0.1)
            } else {
                press_all(&mut app, &["go"])
            }
            println!("\nreached {}", state(&app).field("count"));
        }
    }
}

/// `check` is given the last step that the victim reported.
fn kill(activity: &str, times: usize, check: impl Fn(&LoadedGame, i64)) {
    let mut random = Random::seed_from_u64(1);
    for _ in 0..times {
        let mut child = Command::new(std::env::current_exe().unwrap())
            .args(["--exact", "app::tests::kills::victim", "--ignored", "--nocapture"])
            .env("MARELLE_TEST_ACTIVITY", activity)
            .env("MARELLE_HOME", home())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut steps = lines.filter_map(|line| line.strip_prefix("reached ")?.parse::<i64>().ok());
        let early = steps.nth(11).expect("the victim stopped by itself");
        std::thread::sleep(Duration::from_micros(random.random_range(0..20_000)));
        _ = (child.kill(), child.wait());
        let loaded = load(activity);
        check(&loaded.game.unwrap_or_else(|| panic!("{:?}", loaded.problems)), steps.last().unwrap_or(early));
    }
}

fn kill_a_match(id: &str, extra: &str, times: usize, most_lost: i64) {
    let home = Home::new();
    home.write(&format!("games/{id}/game.toml"), "api = 1");
    home.write(&format!("games/{id}/main.lua"), format!("{COUNTER}{extra}\nreturn game"));
    let before = std::cell::Cell::new(0);
    kill(id, times, |game, reached| {
        let Data::Integer(saved) = Slot::of(game, &platform()).unfinished().unwrap().unwrap().now.state.field("count")
        else {
            panic!()
        };
        assert!(saved >= reached - most_lost && saved > before.replace(saved), "{saved} saved of {reached}");
    });
}

#[test]
fn a_killed_match_resumes_at_most_one_move_back() {
    kill_a_match("turns", "", 90, 1);
}

#[test]
fn a_killed_real_time_match_resumes_at_most_one_second_back() {
    kill_a_match("real-time", "function game.update(state) state.count = state.count + 1 end", 50, 60);
}

#[test]
fn a_board_is_whole_whenever_its_workshop_is_killed() {
    let home = Home::new();
    home.write("boards/edited.toml", format!("# Mine\n{BOARD}{}", "[[cards]]\nprompt = 'more'\n".repeat(100)));
    kill("edited", 60, |game, reached| {
        let written: i64 = game.board.cards[0].answers[0].strip_prefix("le chien ").unwrap().parse().unwrap();
        assert!(written >= reached && game.board.cards.len() == 102);
    });
    assert_eq!(Reader::new(&platform()).boards().iter().filter(|board| !board.is_bundled()).count(), 1);
}

#[test]
fn a_class_record_is_whole_whenever_its_match_is_killed_and_catches_up_on_resuming() {
    let home = Home::new();
    let recording = "local go = game.moves.go function game.moves.go(state) go(state) quiz.record(1, 1, true) end";
    home.write("games/turns/game.toml", "api = 1");
    home.write("games/turns/main.lua", format!("{COUNTER}{recording}\nreturn game"));
    home.write("boards/lesson.toml", format!("game = 'turns'\n{BOARD}"));
    home.write("settings.toml", format!("class = '{}'", Class::named("c", &platform()).unwrap().id));
    kill("lesson", 20, |_, _| assert!(classes::tallies().len() <= 1));
    let mut app = home.launch(Some("lesson"), None);
    strike(&mut app, "enter");
    let count: usize = state(&app).field("count").to_string().parse().unwrap();
    drop(app);
    // An answer that reached the record and not the save was given all the same. A kill leaves one such at most.
    let recorded = history().words()[0].score.right;
    assert!((count..=count + 20).contains(&recorded), "{recorded} of {count}");
}
