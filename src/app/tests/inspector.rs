//! The inspector, dragging, and replaying what they did.

use super::*;
use crate::script::run_tests;

const GAME: &str = r#"
local game = { moves = {} }
function game.setup() return { total = 0, x = 0, pile = { deep = { word = "caché" } } } end
function game.moves.roll(state) state.total = state.total + dice.roll() timer.animate(1, "land") print("total", state.total) end
function game.moves.land(state) state.landed = state.total end
function game.moves.place(state, drop) state.drop = drop end
function game.moves.name(state, name) state.name = name end
function game.moves.ask(state) quiz.ask(quiz.draw(), 1, "place") end
function game.view(state)
  draw.text("Total " .. state.total, 0, 300)
  ui.button { id = "roll", key = "r", x = 0, y = 0, w = 200, h = 99 }
  ui.button { id = "ask", x = 0, y = 100, w = 200, h = 99 }
  ui.field { id = "name", x = 0, y = 400, w = 300, h = 60 }
  ui.drag { id = "apple", arg = 7, x = 300, y = 0, w = 100, h = 100 }
  local piece, x, y = ui.dragged()
  draw.text(piece and ("at %.0f %.0f"):format(x, y) or "at rest", 0, 500)
  ui.drop { id = "crate", move = "place", x = 600, y = 200, w = 200, h = 200 }
end
"#;

const UPDATE: &str = r#"
function game.update(state)
  local x, _, is_pressed = input.pointer()
  state.x = state.x + (input.down("r") and 1 or 0) + (is_pressed and x or 0)
end
"#;

fn launch(home: &Home, extra: &str) -> App {
    home.write("games/g/game.toml", "api = 1");
    home.write("games/g/main.lua", format!("{GAME}{extra}return game"));
    home.write("boards/b.toml", BOARD);
    let mut app = app_on(platform(), Some("2"));
    app.take(Reader::new(&platform()).load(&Target {
        game: Target::find("g", &platform()).unwrap().game,
        ..Target::find("b", &platform()).unwrap()
    }));
    app
}

fn total(app: &App) -> Data {
    state(app).field("total")
}

fn force_dice(app: &mut App, rolls: &str) {
    press_all(app, &["inspect-dice"]);
    app.handle(Event::Text(rolls.into()));
    strike(app, "enter");
}

fn slide(app: &mut App, from: Point, to: Point) {
    [Event::PointerPressed(from), Event::PointerMoved(to), Event::PointerReleased]
        .into_iter()
        .for_each(|event| app.handle(event));
    app.advance(0.5);
}

/// The only save, once the app has closed it, played again.
fn assert_it_replays(mut app: App) {
    let game = game(&app).clone();
    app.go_home();
    let file =
        home().join("saves").read_dir().unwrap().flat_map(|slot| slot.unwrap().path().read_dir().unwrap()).next();
    let replay = replay(&read_save(&file.unwrap().unwrap().path()), &game);
    assert_eq!(replay.difference.map(|found| (found.name, found.what.english())), None);
    assert!(replay.moves > 2);
}

#[test]
fn it_shows_the_state_the_timers_the_ids_and_the_log() {
    let home = Home::new();
    let mut app = launch(&home, "");
    strike(&mut app, "f12");
    force_dice(&mut app, "6, 2");
    strike(&mut app, "r");
    assert!(["1.0 s  land", "apple", "main.lua:4: total 6", "Lua 0."].iter().all(|text| shows(&mut app, text)));
    assert!(!app.scene().texts().any(|text| text == "deep"));
    press_all(&mut app, &["pile", "deep"]);
    assert!(app.scene().texts().any(|text| text == "\"caché\""));
    tap_all(&mut app, "roll");
    assert_eq!(total(&app), Data::Integer(8));
    strike(&mut app, "f12");
    assert!(!shows(&mut app, "apple"));
}

#[test]
fn the_slider_shows_an_earlier_move_and_play_goes_on_from_there() {
    let home = Home::new();
    let mut app = launch(&home, "");
    strike(&mut app, "f12");
    force_dice(&mut app, "1 2 4");
    press_all(&mut app, &["roll", "roll", "roll"]);
    let (end, second) = (center_of(&mut app, "scroll-step-5"), center_of(&mut app, "scroll-step-2"));
    slide(&mut app, end, second);
    assert!(
        shows(&mut app, "Total 1")
            && total(&app) == Data::Integer(7)
            && app.ui.find(|control| control.id == "roll").is_none()
    );
    press_all(&mut app, &["inspect-rewind", "roll"]);
    assert_eq!(total(&app), Data::Integer(3));
    press_all(&mut app, &["host-undo", "host-undo"]);
    assert!(total(&app) == Data::Integer(0) && app.ui.find(|control| control.id == "host-undo").is_none());
    assert_it_replays(app);
}

#[test]
fn a_piece_is_dragged_or_tapped_to_its_place_even_on_a_shrunken_screen() {
    let home = Home::new();
    let mut app = launch(&home, "");
    let dropped = Data::record([("from", Data::Integer(7)), ("to", "crate".into())]);
    slide(&mut app, Point { x: 310.0, y: 10.0 }, Point { x: 900.0, y: 10.0 });
    assert!(shows(&mut app, "at rest") && state(&app).field("drop") == Data::Nil);
    for (by_keys, by_taps) in [(true, false), (false, true)] {
        press_all(&mut app, if by_keys { &["apple", "crate"] } else { &[] });
        if by_taps {
            tap_all(&mut app, "apple crate");
        }
        assert_eq!(state(&app).field("drop"), dropped);
        press_all(&mut app, &["host-undo"]);
    }
    strike(&mut app, "f12");
    let apple = center_of(&mut app, "apple");
    app.handle(Event::PointerPressed(apple));
    let place = center_of(&mut app, "crate");
    app.handle(Event::PointerMoved(place));
    assert!(shows(&mut app, "at 700 300"));
    app.handle(Event::PointerReleased);
    assert!(state(&app).field("drop") == dropped && shows(&mut app, "at rest"));
}

#[test]
fn a_match_replays_and_becomes_a_test_that_passes_even_in_real_time_and_after_resuming() {
    for extra in ["", UPDATE] {
        let home = Home::new();
        let mut app = launch(&home, extra);
        press_all(
            &mut app,
            &["roll", "roll", "host-undo", "host-pause", "host-fast", "host-resume", "ask", "reveal", "right"],
        );
        strike(&mut app, "r");
        app.advance(0.37);
        let game = game(&app).clone();
        drop(app);
        let mut app = home.launch(None, None);
        press_all(&mut app, &["resume"]);
        wait_for(&mut app, "Total");
        slide(&mut app, Point { x: 310.0, y: 10.0 }, Point { x: 700.0, y: 300.0 });
        app.handle(Event::PointerPressed(Point { x: 33.5, y: 600.0 }));
        press_all(&mut app, &["name"]);
        app.handle(Event::Text("l’\"été\"".into()));
        strike(&mut app, "enter");
        app.advance(0.21);
        press_all(&mut app, &["host-inspect", "inspect-test"]);

        let text = std::fs::read_to_string(super::home().join("games/g/tests/recorded.lua")).unwrap();
        let x = state(&app).field("x");
        assert!(
            text.contains(&format!("    x = {x},\n")) && text.contains("match:drag(\"apple\", \"crate\")"),
            "{text}"
        );
        assert_eq!(x == Data::Integer(0), extra.is_empty());
        let folder: Location = game.folder.clone();
        let tested = Reader::new(&platform()).load(&Target::of_game(folder.clone())).game.unwrap();
        let results = run_tests(
            &tested.code,
            "tests/recorded.lua",
            &tested.usual_settings(&Default::default()),
            Rc::new(TestStage { folder, platform: platform() }),
        );
        assert_eq!(results.iter().map(|result| result.failure.clone()).collect::<Vec<_>>(), [None], "{text}");
        assert_it_replays(app);
    }
}

#[test]
fn the_launcher_makes_a_new_game_or_a_copy_and_opens_it() {
    let home = Home::new();
    for (control, folder) in [("new-small", "mon-jeu"), ("copy-simon", "simon-copie")] {
        let mut app = home.launch(None, None);
        press_all(&mut app, &["no-board", "new-game", control]);
        wait_for(&mut app, "Commencer");
        assert!(app.ui.host().requests.contains(&Request::Show(platform().home.join("games").join(folder))));
        press_all(&mut app, &["start"]);
        assert_eq!(game(&app).manifest.name.english(), folder);
    }
}
