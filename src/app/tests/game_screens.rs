//! A game's own screen on each device.

use serde_json::json;

use super::devices::{Device, catch_up};
use super::*;

const GAME: &str = "local game = { moves = {} }
function game.setup() return { round = 1 } end
function game.moves.buzz(state, press) state.press = press end
function game.moves.next(state) state.press, state.round = nil, state.round + 1 end
function game.device(state, device)
  if state.round == 3 then error('no third round') end
  if state.press then return state.press.device == device and { text = '<b>secret</b>', picture = '🐈' } or nil end
  return { buttons = { { id = 'buzz', text = 'Moi', arg = state.round } } }
end
function game.view() ui.button { id = 'next', x = 0, y = 0, w = 99, h = 99 } end
return game";

fn a_room(home: &Home) -> (App, [Device; 2]) {
    home.write("games/buzzer/game.toml", "api = 1\nplayers = 2");
    home.write("games/buzzer/main.lua", GAME);
    let mut app = home.launch(Some("buzzer"), Some("2"));
    app.open_the_room(None).unwrap();
    app.poll();
    let devices = [0, 1].map(|number| Device::join(&app, number, number, None));
    catch_up(&mut app);
    (app, devices)
}

fn button_of(device: &Device) -> serde_json::Value {
    json!({ "press": { "id": device.screen()["view"]["buttons"][0]["id"] } })
}

#[test]
fn the_first_to_press_has_the_secret_and_undo_takes_it_back() {
    let home = Home::new();
    let (mut app, [first, second]) = a_room(&home);
    second.message(button_of(&second));
    first.message(button_of(&first));
    catch_up(&mut app);
    let numbers = ["device", "seat", "arg"].map(|name| state(&app).field("press").field(name));
    assert_eq!(numbers, [2, 2, 1].map(Data::Integer));
    assert_eq!(second.screen()["view"]["text"]["fr"], "<b>secret</b>");
    assert!(first.screen()["stage"] == "watch" && !second.screen().to_string().contains('🐈'));
    press_all(&mut app, &["host-undo"]);
    catch_up(&mut app);
    assert_eq!(first.screen()["view"]["buttons"][0]["text"]["fr"], "Moi");
}

#[test]
fn a_press_that_is_forged_borrowed_or_late_is_dropped() {
    let home = Home::new();
    let (mut app, [first, second]) = a_room(&home);
    let late = button_of(&first);
    first.message(json!({ "press": { "id": "buzz" } }));
    first.message(button_of(&second));
    catch_up(&mut app);
    press_all(&mut app, &["next"]);
    catch_up(&mut app);
    first.message(late);
    catch_up(&mut app);
    assert_eq!(state(&app).field("press"), Data::Nil);
    assert_eq!(played(&app).world().devices.ids.len(), 2);
}

#[test]
fn a_failure_shows_with_its_line_and_goes_with_its_cause() {
    let home = Home::new();
    let (mut app, [first, _second]) = a_room(&home);
    press_all(&mut app, &["next", "next"]);
    catch_up(&mut app);
    assert_eq!(app.errors().iter().map(|problem| problem.line).collect::<Vec<_>>(), [6]);
    assert_eq!(first.screen()["stage"], "watch");
    press_all(&mut app, &["host-undo"]);
    catch_up(&mut app);
    assert!(app.errors().is_empty());
}

#[test]
fn check_plays_the_devices_too() {
    let home = Home::new();
    let each = "return { setup = function() quiz.ask_each('answered') return {} end,
        moves = { answered = function(state) state.x = state.y + 1 end, wait = function() end },
        view = function() ui.button { id = 'wait', x = 0, y = 0, w = 99, h = 99 } end }";
    for (code, line) in [(GAME, 6), (each, 2)] {
        home.write("games/tried/game.toml", "api = 1\nplayers = 2");
        home.write("games/tried/main.lua", code);
        home.write("boards/b.toml", format!("game = 'tried'\n{BOARD}"));
        let game = load("b").game.unwrap();
        let lineup = crate::content::Lineup::given(&game, None, &[], Lang::FR).unwrap();
        let errors_with = |pupils| {
            let found =
                crate::analysis::Trial { game: &game, lineup: &lineup, keeps_the_players: true, pupils }.run(&[1, 2]);
            found.iter().filter(|problem| problem.is_error()).map(|problem| problem.line).collect::<Vec<_>>()
        };
        assert_eq!((errors_with(None), errors_with(Some(0))), (vec![line], vec![]));
    }
}
