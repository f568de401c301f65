//! A class on its devices, with no network: each connection speaks to the room directly.

use std::sync::Arc;

use serde_json::{Value, json};

use super::*;
use crate::engine::Who;
use crate::remote::{Connection, Hello, Room};

const TEAMS: [&[&str]; 2] = [&["Léa Martin", "Noé Petit", "Ana Silva"], &["Tom Roux", "Zoé Blanc"]];
const GAME: &str = "local game = { moves = {} }
function game.setup() return { turn = 1, throws = 0 } end
function game.moves.ask() quiz.ask(1, 1, 'marked') end
function game.moves.marked(state, result) state.result = result end
function game.moves.roll(state) state.throws = state.throws + 1 + 0 * dice.roll() end
function game.view(state)
  ui.button { id = 'ask', main = state.throws == 2, x = 0, y = 0, w = 99, h = 99 }
  ui.button { id = 'roll', main = state.throws < 2, x = 100, y = 0, w = 99, h = 99 }
end
return game";

pub struct Device(pub Connection);

impl Device {
    pub fn knock(app: &App, number: usize, has_the_code: bool) -> Device {
        let room = room(app);
        let hello = Hello { token: format!("{number:032}"), code: has_the_code.then(|| room.code.clone()) };
        Device(Connection::begin(&room, hello, true).unwrap())
    }

    pub fn join(app: &App, number: usize, seat: usize, member: Option<usize>) -> Device {
        let device = Device::knock(app, number, true);
        device.message(json!({ "join": { "seat": seat, "member": member } }));
        device
    }

    pub fn message(&self, message: Value) {
        self.0.take(serde_json::from_value(message).unwrap());
    }

    pub fn screen(&self) -> Value {
        serde_json::from_str(&self.0.screen()).unwrap()
    }

    pub fn answer(&self, response: Value) {
        self.message(json!({ "answer": { "question": self.screen()["id"], "response": response } }));
    }

    pub fn types(&self, text: &str) {
        self.answer(json!({ "typed": text }));
    }
}

pub fn room(app: &App) -> Arc<Room> {
    app.ui.host().context.room.as_ref().expect("no room").room.clone()
}

/// As a tenth of a second of the window's own loop would.
pub fn catch_up(app: &mut App) {
    app.scene();
    app.ui.change(|shell| shell.send(Message::Screen(screen::any_message(play::Message::Nothing))));
    app.scene();
    app.poll();
}

pub fn a_class_in(home: &Home, target: &str, options: &str) -> (App, Vec<Device>) {
    home.write("games/asker/game.toml", "api = 1\nplayers = 2");
    home.write("games/asker/main.lua", GAME);
    home.write("boards/b.toml", format!("game = '{target}'\n{BOARD}[options]\n{options}"));
    if classes().is_empty() {
        a_class("5e", &TEAMS, &platform());
    }
    let mut app = home.launch(Some("b"), None);
    assert!(app.ui.host().context.room.is_none());
    press_all(&mut app, &["devices"]);
    let places = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1)].into_iter().enumerate();
    let devices = places.map(|(number, (seat, member))| Device::join(&app, number, seat, Some(member))).collect();
    press_all(&mut app, &["done", "start"]);
    (app, devices)
}

fn result(app: &App) -> String {
    let result = state(app).field("result");
    format!("{} {}", result.field("correct"), result.field("right"))
}

pub fn pupil(name: &str) -> (usize, usize, Vec<String>) {
    let score = history().score_of(id_of(&classes()[0], name));
    (score.right, score.wrong(), hard_words(name))
}

#[test]
fn the_host_marks_each_pupil_and_the_projector_shows_no_name_nor_text_unasked() {
    let home = Home::new();
    let (mut app, devices) = a_class_in(&home, "asker", "");
    press_all(&mut app, &["ask"]);
    for (device, text) in devices.iter().zip(["le chien", "la chien", "Le chien", "<b>zut</b>", "le chien"]) {
        device.types("un premier essai");
        catch_up(&mut app);
        device.types(text);
        device.types(text);
    }
    catch_up(&mut app);
    assert!(shows(&mut app, "5 / 5") && devices.iter().all(|device| device.screen()["verdict"].is_null()));
    assert!(!devices[3].0.screen().contains("chien"));
    press_all(&mut app, &["reveal"]);
    assert_eq!(devices[1].screen()["verdict"]["title"]["fr"], "Attention au genre");
    assert_eq!(devices[0].screen()["verdict"]["correct"], true);
    assert!(
        shows(&mut app, "3 / 5")
            && shows(&mut app, "Attention au genre")
            && !shows(&mut app, "zut")
            && !shows(&mut app, "Noé")
    );
    devices[1].types("le chien");
    press_all(&mut app, &["show-texts"]);
    assert!(shows(&mut app, "<b>zut</b>") && shows(&mut app, "3 / 5"));
    press_all(&mut app, &["continue"]);
    assert_eq!(result(&app), "true { 1 }");
    drop(app);
    assert_eq!((pupil("Léa Martin"), pupil("Noé Petit")), ((1, 0, vec![]), (0, 1, vec!["le chien".into()])));
}

#[test]
fn a_long_lesson_on_devices_keeps_only_its_last_steps_of_undo() {
    let home = Home::new();
    let (mut app, _devices) = a_class_in(&home, "asker", "");
    press_all(&mut app, &["roll"; 230]);
    press_all(&mut app, &["host-undo"; 200]);
    assert!(!played(&app).can_undo());
    assert_eq!(played(&app).state().field("throws"), Data::Integer(30));
}

#[test]
fn undo_reopens_a_question_with_its_responses_and_a_late_one_is_dropped() {
    let home = Home::new();
    let (mut app, devices) = a_class_in(&home, "asker", "help = true");
    press_all(&mut app, &["ask", "help"]);
    let first = devices[3].screen()["id"].clone();
    devices[3].types("le chien");
    press_all(&mut app, &["host-undo", "reveal", "continue", "host-undo", "host-undo"]);
    assert_eq!(devices[3].screen()["given"]["typed"], "le chien");
    press_all(&mut app, &["reveal", "tick-1", "continue"]);
    assert_eq!(result(&app), "true { 1, 2 }");
    press_all(&mut app, &["ask"]);
    devices[3].message(json!({ "answer": { "question": first, "response": { "typed": "le chien" } } }));
    catch_up(&mut app);
    assert!(shows(&mut app, "0 / 5"));
}

#[test]
fn a_resumed_match_has_its_room_its_devices_and_their_responses_and_its_save_no_name() {
    let home = Home::new();
    let (mut app, devices) = a_class_in(&home, "asker", "");
    press_all(&mut app, &["ask"]);
    devices[4].types("le chien");
    catch_up(&mut app);
    let (link, game) = (app.ui.host().context.room.as_ref().unwrap().link(), game(&app).clone());
    drop(app);
    let file = Slot::of(&game, &platform()).newest().unwrap();
    let text = std::fs::read_to_string(file.path()).unwrap();
    assert!(["Léa", "Zoé", "Blanc"].iter().all(|name| !text.contains(name)));
    assert!(replay(&read_save(file.path()), &game).difference.is_none());

    let mut app = home.launch(None, None);
    press_all(&mut app, &["resume"]);
    wait_for(&mut app, "1 / 5");
    assert_eq!(app.ui.host().context.room.as_ref().unwrap().link(), link);
    let screen = Device::knock(&app, 4, false).screen();
    assert_eq!((&screen["me"]["name"], &screen["given"]["typed"]), (&json!("Zoé"), &json!("le chien")));
    press_all(&mut app, &["host-pause", "host-devices", "close-room", "host-resume"]);
    drop(app);
    let mut app = home.launch(Some("b"), None);
    press_all(&mut app, &["host-resume"]);
    assert!(app.ui.host().context.room.is_none() && shows(&mut app, "voix haute"));
}

#[test]
fn only_the_team_whose_turn_it_is_throws_once_and_no_other_button_is_offered() {
    let home = Home::new();
    let (mut app, devices) = a_class_in(&home, "asker", "");
    let throws = |app: &mut App, device: &Device, id: &Value| {
        device.message(json!({ "throw": { "id": id } }));
        catch_up(app);
        catch_up(app);
        state(app).field("throws")
    };
    catch_up(&mut app);
    let id = devices[0].screen()["throw"]["id"].clone();
    assert!(devices[3].screen()["throw"].is_null());
    assert_eq!(throws(&mut app, &devices[3], &id), Data::Integer(0));
    assert_eq!(throws(&mut app, &devices[0], &id), Data::Integer(1));
    assert_eq!(throws(&mut app, &devices[1], &id), Data::Integer(1));
    press_all(&mut app, &["host-pause"]);
    assert!(devices[0].screen()["throw"].is_null());
    press_all(&mut app, &["host-resume", "roll"]);
    catch_up(&mut app);
    assert!(devices[0].screen()["throw"].is_null());
}

#[test]
fn the_teacher_frees_a_name_removes_a_device_and_locks_the_room() {
    let home = Home::new();
    let (mut app, devices) = a_class_in(&home, "asker", "");
    let latecomer = Device::join(&app, 9, 0, Some(0));
    assert_eq!(latecomer.screen()["teams"][0]["pupils"][0], json!({ "member": 0, "name": "Léa", "is_taken": true }));
    press_all(&mut app, &["ask"]);
    devices[0].types("le chien");
    press_all(&mut app, &["host-pause", "host-devices", "Léa", "free", "Noé", "remove", "lock", "done", "host-resume"]);
    assert!(shows(&mut app, "0 / 3"));
    devices[1].message(json!({ "join": { "seat": 0, "member": 1 } }));
    devices[2].message(json!("leave"));
    assert_eq!(devices[0].screen()["stage"], "choose");
    assert_eq!(devices[1].screen(), json!({ "stage": "refused", "reason": "removed" }));
    assert_eq!(latecomer.screen(), json!({ "stage": "refused", "reason": "locked" }));
    assert_eq!(
        room(&app).joined_devices().iter().map(|joined| joined.who).collect::<Vec<_>>(),
        [Who::Pupil(0, 2), Who::Pupil(1, 0), Who::Pupil(1, 1)]
    );
}

#[test]
fn the_room_lasts_from_game_to_game_and_each_pupil_gets_their_own_missed_word_first() {
    let home = Home::new();
    let (mut app, devices) = a_class_in(&home, "asker", "");
    press_all(&mut app, &["ask"]);
    devices[0].types("le chien");
    devices[1].types("le chat");
    press_all(&mut app, &["reveal", "continue", "host-pause", "host-home"]);
    assert_eq!(devices[1].screen()["stage"], "watch");
    wait_for(&mut app, "Mots croisés");
    press_all(&mut app, &["next-games", "play-own-words"]);
    wait_for(&mut app, "Commencer");
    press_all(&mut app, &["start", "start"]);
    assert_eq!(
        ["cat", "dog"].map(Value::from),
        [0, 1].map(|device| devices[device].screen()["prompt"]["text"].clone())
    );
    for text in ["le chien", "le chat"] {
        devices[1].types(text);
        catch_up(&mut app);
    }
    assert_eq!(devices[1].screen()["verdict"]["correct"], true);
    devices[1].answer(Value::Null);
    catch_up(&mut app);
    assert_eq!(devices[1].screen()["prompt"]["text"], "cat");
    drop(app);
    assert_eq!(pupil("Noé Petit"), (1, 1, vec![]));
}

#[test]
fn a_response_that_no_page_could_send_is_dropped() {
    let home = Home::new();
    let (mut app, devices) = a_class_in(&home, "asker", "answering = 'order'");
    press_all(&mut app, &["ask"]);
    let placed = |places: Value| json!({ "arranged": { "placed": places } });
    let responses = [
        placed(json!([0, 0])),
        placed(json!([99])),
        placed(json!(vec![Value::Null; 50])),
        json!({ "typed": "le chien" }),
        json!("said"),
    ];
    for (device, response) in devices.iter().zip(responses) {
        device.answer(response);
    }
    catch_up(&mut app);
    assert!(shows(&mut app, "0 / 5"));
}

#[test]
fn an_open_task_stays_with_the_teacher_and_time_runs_out_for_everyone() {
    let home = Home::new();
    let (mut app, devices) = a_class_in(&home, "asker", "seconds = 5");
    press_all(&mut app, &["ask"]);
    devices[3].types("le chien");
    catch_up(&mut app);
    app.advance(5.0);
    assert_eq!(devices[3].screen()["verdict"]["correct"], true);
    press_all(&mut app, &["continue"]);
    assert_eq!(result(&app), "false { 2 }");
    home.write("boards/b.toml", "game = 'asker'\n[[cards]]\nprompt = 'dog'");
    app.take(load("b"));
    press_all(&mut app, &["ask"]);
    assert!(devices[0].screen()["stage"] == "watch" && shows(&mut app, "Réussi"));
}

#[test]
fn a_device_is_told_its_own_result_at_the_end_and_when_the_room_closes() {
    let home = Home::new();
    let (mut app, devices) = a_class_in(&home, "asker", "");
    for text in ["le chien", "le chat", "le chien"] {
        press_all(&mut app, &["ask"]);
        devices[0].types(text);
        devices[3].types("non");
        catch_up(&mut app);
        press_all(&mut app, &["reveal", "continue"]);
    }
    press_all(&mut app, &["host-undo", "continue", "host-pause", "host-end"]);
    catch_up(&mut app);
    let results = |stage: &str| {
        assert!(devices.iter().all(|device| device.screen()["title"]["en"] == stage));
        [0, 1, 3].map(|number| devices[number].screen()["result"]["en"].as_str().map(str::to_owned))
    };
    let expected = [Some("Your right answers: 2 of 3".into()), None, Some("Your right answers: 0 of 3".into())];
    assert_eq!(results("Game over"), expected);
    press_all(&mut app, &["host-pause", "host-devices", "close-room"]);
    assert_eq!(results("The room is closed. You may close this page."), expected);
}

#[test]
fn a_pupil_who_was_marked_absent_is_let_in_and_stays_in() {
    let home = Home::new();
    let mut class = a_class("5e", &TEAMS, &platform());
    let zoe = id_of(&class, "Zoé Blanc");
    class.change(&platform(), |class| class.absent.push(zoe)).unwrap();
    let (mut app, devices) = a_class_in(&home, "asker", "");
    assert_eq!(devices[4].screen()["stage"], "choose");
    press_all(&mut app, &["host-pause", "host-devices", "pupil-2-2", "let-in"]);
    devices[4].message(json!({ "join": { "seat": 1, "member": 1 } }));
    press_all(&mut app, &["done", "host-resume", "ask"]);
    devices[4].types("le chien");
    catch_up(&mut app);
    press_all(&mut app, &["reveal", "continue"]);
    assert!(classes()[0].absent.is_empty() && played(&app).settings().players[1].present_members().count() == 2);
    drop(app);
    assert_eq!(pupil("Zoé Blanc").0, 1);
}
