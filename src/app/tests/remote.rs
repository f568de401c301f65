//! The teacher's phone as a remote.

use serde_json::json;

use super::devices::{Device, a_class_in, catch_up, room};
use super::*;
use crate::remote::{Connection, Hello};

fn knock_with(app: &App, number: usize, key: &str) -> Option<Device> {
    Connection::begin(&room(app), Hello { token: format!("{number:032}"), code: Some(key.into()) }, true)
        .ok()
        .map(Device)
}

fn ask_for_a_key(app: &mut App) -> String {
    press_all(app, &["host-pause", "host-devices", "remote"]);
    room(app).remote_key().unwrap()
}

fn id_of_the_button(remote: &Device, text: &str) -> serde_json::Value {
    let screen = remote.screen();
    let buttons = screen["view"]["buttons"].as_array().unwrap();
    buttons.iter().find(|it| it["text"]["fr"] == text).unwrap_or_else(|| panic!("no {text} in {screen}"))["id"].clone()
}

fn press_on(remote: &Device, text: &str, app: &mut App) {
    remote.message(json!({ "press": { "id": id_of_the_button(remote, text) } }));
    catch_up(app);
    app.settle();
    catch_up(app);
}

fn with_a_remote(home: &Home) -> (App, Vec<Device>, Device, String) {
    let (mut app, pupils) = a_class_in(home, "goose", "preset = 'simple'\nbrisk = true");
    let key = ask_for_a_key(&mut app);
    let remote = knock_with(&app, 90, &key).unwrap();
    app.poll();
    press_all(&mut app, &["done", "host-resume"]);
    catch_up(&mut app);
    (app, pupils, remote, key)
}

#[test]
fn the_teacher_throws_sees_the_answer_and_who_is_awaited_then_marks_and_undoes() {
    let home = Home::new();
    let (mut app, pupils, remote, _) = with_a_remote(&home);
    press_on(&remote, "Lancer", &mut app);
    let answer = app.live_match().unwrap().asked_card().unwrap().answers[0].clone();
    assert_eq!(remote.screen()["view"]["answer"], answer);
    assert!(!pupils[0].screen().to_string().contains(&answer));
    pupils[0].types(&answer);
    catch_up(&mut app);
    let awaited = remote.screen()["awaited"].as_array().unwrap().clone();
    assert!(awaited.len() == pupils.len() - 1 && !awaited.contains(&pupils[0].screen()["me"]["name"]));
    for text in ["Voir la réponse", "Continuer"] {
        press_on(&remote, text, &mut app);
    }
    assert!(played(&app).question().is_none() && played(&app).world().answers.iter().any(|it| it.correct));
    press_on(&remote, "Annuler", &mut app);
    assert!(played(&app).question().is_some());
}

#[test]
fn a_key_works_once_and_only_while_it_is_shown_and_no_pupil_presses_for_the_teacher() {
    let home = Home::new();
    let (mut app, pupils, remote, key) = with_a_remote(&home);
    assert!(knock_with(&app, 91, &key).is_none());
    let throw = json!({ "press": { "id": id_of_the_button(&remote, "Lancer") } });
    let before = state(&app);
    pupils[0].message(throw.clone());
    catch_up(&mut app);
    assert_eq!(state(&app), before);

    let unused = ask_for_a_key(&mut app);
    press_all(&mut app, &["cancel", "done", "host-resume"]);
    assert!(knock_with(&app, 92, &unused).is_none());
    remote.message(throw);
    catch_up(&mut app);
    assert!(state(&app) == before && remote.screen()["stage"] == "choose");
}

#[test]
fn the_remote_comes_back_with_a_resumed_match() {
    let home = Home::new();
    let (mut app, pupils, remote, _) = with_a_remote(&home);
    press_on(&remote, "Lancer", &mut app);
    drop((app, pupils, remote));
    let mut app = home.launch(Some("b"), None);
    press_all(&mut app, &["host-resume"]);
    catch_up(&mut app);
    assert!(Device::knock(&app, 90, false).screen()["view"]["answer"].is_string());
}
