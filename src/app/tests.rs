//! What only a pointer can do: Lua tests press controls by name.

use super::*;
use crate::export::Renderer;
use crate::library::{DEFAULTS, Reader, Target};

fn app(players: Option<&str>) -> App {
    let loaded = Reader::default().load(&Target::find(&DEFAULTS.board).unwrap());
    let mut app = App::new(Launch { players: players.map(Into::into), ..Launch::default() });
    app.take(loaded);
    app
}

fn center_of(app: &mut App, id: &str) -> Point {
    app.find(|control| control.id == id).unwrap_or_else(|| panic!("no {id}")).area.unwrap().center()
}

fn press_all(app: &mut App, controls: &[&str]) {
    for control in controls {
        app.press_named(control).unwrap();
        app.settle();
    }
}

fn shows(app: &mut App, text: &str) -> bool {
    app.scene().texts().any(|shown| shown.contains(text))
}

#[test]
fn a_stray_double_tap_does_not_press_what_has_just_appeared() {
    let mut app = app(Some("2"));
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
    assert!(Rc::ptr_eq(&before, &app.scene()) && !app.is_busy());
}

#[test]
fn rolling_dice_repaint_only_their_corner() {
    let (mut app, mut renderer) = (app(Some("2")), Renderer::default());
    app.press_named("roll").unwrap();
    renderer.render(&app.scene(), 1280, 720);
    app.advance(0.1);
    let repainted: u32 =
        renderer.render(&app.scene(), 1280, 720).iter().map(|patch| patch.pixels.width() * patch.pixels.height()).sum();
    assert!((1..1280 * 720 / 10).contains(&repainted), "{repainted}");
}
