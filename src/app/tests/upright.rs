//! Games on an upright phone, as a page plays them.

use super::*;
use crate::engine::Alone;
use crate::scene::upright::{SMALLEST_TARGET, SMALLEST_TEXT, STAGE_SIZE};
use crate::scene::{Item, Mark};

fn on_a_phone(target: &Target, players: usize) -> App {
    let mut plan = Plan { players: Some(players.to_string()), ..Plan::seeded(3) };
    plan.start.alone = Some(Alone::default());
    let mut app = App::new(platform().in_memory(), &Abilities::PAGE, Overrides::default(), plan);
    app.resize(stage_for(320, 568).0);
    app.take(Reader::new(&platform()).load(target));
    app
}

#[track_caller]
fn assert_it_suits_a_phone(app: &mut App, name: &str) {
    let scene = app.scene();
    let zoom = STAGE.x / STAGE_SIZE.x;
    for control in &scene.controls {
        let Some(area) = control.area else { continue };
        let is_on_screen = area.union(Rect::of_size(scene.size).inset(-1.0, -1.0)).w <= scene.size.x + 2.0
            && area.bottom() <= scene.size.y;
        assert!(is_on_screen && area.w.min(area.h) >= SMALLEST_TARGET * zoom, "{name}: {} at {area:?}", control.id);
    }
    for Item { mark, transform, .. } in &scene.items {
        let Mark::Text(layout, _) = mark else { continue };
        let size = layout.size().unwrap_or(f32::MAX) * transform.get_scale().1 / zoom;
        let is_readable = size > SMALLEST_TEXT - 0.1 || layout.text.chars().count() == 1;
        assert!(is_readable && !layout.is_cut, "{name}: {:?} at {size}", layout.text);
    }
}

#[test]
fn every_game_for_one_pupil_and_the_hosts_cards_over_it_suit_the_smallest_phone() {
    let _home = Home::new();
    for game in Location::bundled("games").children() {
        let board = if game.name().ends_with("hidden-text") { "journee" } else { "ville" };
        let target = Target { game: Some(game.clone()), ..Target::find(board, &platform()).unwrap() };
        let manifest = target.load(&platform()).game.unwrap().manifest;
        assert_eq!(manifest.is_upright, manifest.needs.is_none(), "{}", game.name());
        for players in [manifest.seats.min, manifest.seats.max].into_iter().filter(|_| manifest.is_upright) {
            let mut app = on_a_phone(&target, players);
            for controls in [&[][..], &["host-pause"], &["host-rules"], &["host-resume", "host-pause", "host-again"]] {
                press_all(&mut app, controls);
                assert_it_suits_a_phone(&mut app, &game.name());
            }
            press_all(&mut app, &["host-resume"]);
            app.feed(Input::Bell);
            app.advance(9.0);
            assert_it_suits_a_phone(&mut app, &game.name());
        }
    }
}

#[test]
fn a_pages_own_field_types_in_the_games_and_a_tap_on_a_button_sends_it() {
    let _home = Home::new();
    let mut app = on_a_phone(&Target::find("chuck-a-luck", &platform()).unwrap(), 1);
    tap_all(&mut app, "start square-2");
    for text in ["1", "12", "7"] {
        app.type_in("stake", text);
    }
    let field = app.ui.edited_field().unwrap();
    assert_eq!(app.text_in(&field), "7");
    tap_all(&mut app, "plus");
    let field = app.ui.find(|control| control.id == "stake").unwrap();
    assert_eq!(app.text_in(&field), "8");
}
