//! What only a pointer can do: Lua tests press controls by name.

use super::*;
use crate::render::Renderer;

fn app_playing(board: &str, players: Option<&str>) -> App {
    let mut app = app_on(platform().in_memory(), players);
    app.take(load(board));
    app
}

fn app(players: Option<&str>) -> App {
    app_playing(&DEFAULTS.board, players)
}

#[test]
fn a_stray_double_tap_does_not_press_what_has_just_appeared() {
    let mut app = app_playing("simple", Some("2"));
    press_all(&mut app, &["roll", "go"]);
    let spot = Event::PointerPressed(center_of(&mut app, "reveal"));
    for pause in [0.0, 0.2] {
        app.advance(pause);
        app.handle(spot.clone());
    }
    assert!(shows(&mut app, "Juste"));
    app.advance(0.5);
    app.handle(spot);
    assert!(!shows(&mut app, "Juste"));
}

#[test]
fn a_name_is_typed_over_and_kept_when_start_is_clicked() {
    let mut app = app(None);
    for event in [
        Event::PointerPressed(center_of(&mut app, "name-1")),
        Event::Text("Les Bleus".into()),
        Event::PointerPressed(center_of(&mut app, "start")),
    ] {
        app.handle(event);
    }
    assert!(shows(&mut app, "vous\u{a0}: Les Bleus"));
}

#[test]
fn a_still_screen_is_not_drawn_again() {
    let mut app = app(Some("2"));
    let before = app.scene();
    app.advance(5.0);
    app.handle(Event::PointerMoved(Point { x: 100.0, y: 100.0 }));
    assert!(app.is_still(Some(&before)));
}

#[test]
fn rolling_dice_repaint_only_their_corner() {
    let (mut app, mut renderer) = (app(Some("2")), Renderer::default());
    app.press_named("roll").unwrap();
    renderer.render(&app.scene(), 1280, 720);
    app.advance(0.1);
    let repainted: u32 = renderer
        .render(&app.scene(), 1280, 720)
        .unwrap()
        .iter()
        .map(|patch| patch.area.width() * patch.area.height())
        .sum();
    assert!((1..1280 * 720 / 10).contains(&repainted), "{repainted}");
}

#[test]
fn single_taps_alone_name_a_team_and_type_an_answer() {
    let mut app = app(None);
    let keys = "name-1 keyboard-show keyboard-shift accent-é keyboard-l keyboard-l keyboard-backspace keyboard-space keyboard-digits keyboard-2 keyboard-digits keyboard-enter";
    tap_all(&mut app, keys);
    tap_all(&mut app, "answering-typed start roll keyboard-l keyboard-’ accent-œ keyboard-enter");
    assert!(shows(&mut app, "vous\u{a0}: Él 2") && shows(&mut app, "l’œ") && shows(&mut app, "Continuer"));
}

#[test]
fn a_second_tap_in_a_field_places_the_caret() {
    let mut app = app(None);
    tap_all(&mut app, "name-1");
    let field = app.ui.find(|control| control.id == "name-1").unwrap().area.unwrap();
    app.handle(Event::PointerPressed(Point { x: field.x + 34.0, y: field.center().y }));
    app.handle(Event::Text("-".into()));
    assert!(shows(&mut app, "B-eagle"));
}

#[test]
fn the_menu_changes_language_theme_and_speed_in_the_middle_of_a_match() {
    let mut app = app(Some("2"));
    let background = app.scene().background;
    tap_all(&mut app, "host-pause host-en host-next-theme host-none host-resume");
    app.press_named("roll").unwrap();
    app.advance(0.02);
    assert!(shows(&mut app, "Off to square") && app.scene().background != background);
}

#[test]
fn muting_stops_what_is_playing_and_what_would() {
    let mut app = app_playing("simple", Some("2"));
    press_all(&mut app, &["roll", "host-sound", "go"]);
    assert!(matches!(&app.ui.host().requests[..], [Request::Sound(..), Request::Hush]));
}

#[test]
fn every_control_of_every_game_is_large_and_on_the_screen() {
    for game in Location::bundled("games").children() {
        let board = if game.name().ends_with("hidden-text") { "journee" } else { &DEFAULTS.board };
        for (board, size) in [(None, STAGE), (Some(board), STAGE), (Some(board), Point { x: 1280.0, y: 960.0 })] {
            let target = Target {
                game: Some(game.clone()),
                ..board.map(|board| Target::find(board, &platform()).unwrap()).unwrap_or_default()
            };
            let loaded = Reader::new(&platform()).load(&target);
            let players = Some(loaded.game.as_ref().unwrap().manifest.seats.max.to_string());
            let mut app = app_on(platform().in_memory(), players.as_deref());
            app.resize(size);
            app.take(loaded);
            for key in ["enter", "enter", "enter", "escape", "escape", "f1"] {
                for control in &app.scene().controls {
                    // A grid of letters or a text cannot have squares as large as buttons.
                    let is_a_letter = super::game(&app).manifest.needs_a_board
                        && ["square-", "from-", "type-", "blank-"].iter().any(|name| control.id.starts_with(name));
                    let fits = |area: Rect| {
                        area.w.min(area.h) >= if is_a_letter { 36.0 } else { 63.9 }
                            && area.union(Rect::of_size(size)) == Rect::of_size(size)
                    };
                    assert!(control.area.is_none_or(fits), "{}: {} at {:?}", game.name(), control.id, control.area);
                }
                strike(&mut app, key);
                app.settle();
            }
        }
    }
}
