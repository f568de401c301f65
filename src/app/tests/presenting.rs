//! The projector, a device, a page and paper agree on every task at every stage.

use serde_json::{Value, json};

use super::devices::{Device, catch_up};
use super::*;
use crate::engine::{Alone, Reply};
use crate::frontends::web::page_state::PageState;
use crate::presenter::QuestionView;
use crate::words::{Answering, Response, Task};

const GAME: &str = "local game = { moves = {} }
function game.setup() return {} end
function game.moves.ask() quiz.ask(1, 1, 'marked') end
function game.moves.marked() end
function game.view() ui.button { id = 'ask', x = 0, y = 0, w = 99, h = 99 } end
return game";
const OTHER_CARDS: &str = "{ prompt = 'cow', answer = 'la vache' }, { prompt = 'hen', answer = 'la poule' },
    { prompt = 'horse', answer = 'le cheval' }, { prompt = 'wolf', answer = 'le loup' }";
const NOUN: &str = "prompt = 'pupil', answer = ['un élève', 'un écolier'], note = 'À l’école'";
/// Each with the kind of task that it makes, and its first card.
const WAYS: [(&str, &str, &str); 12] = [
    ("typed", "type", NOUN),
    ("dictation", "type", NOUN),
    ("typed", "type", "verb = 'finir'"),
    ("typed", "fill", "prompt = 'Il ___ et elle ___.', gaps = ['tousse', 'dort']"),
    ("choice", "choose", NOUN),
    ("choice", "choose", "verb = 'finir'"),
    ("order", "letters", "prompt = 'wolf', answer = 'loup'"),
    ("order", "words", "prompt = 'I do not know', answer = 'je ne sais pas'"),
    ("order", "sentences", "prompt = 'Je pars. / Je mange. / Je dors.', answer = 'Je dors. Je mange. Je pars.'"),
    ("build", "build", "[{ text = 'Le soir,', meaning = 'Evenings' }, 'Le matin,'], ['je'], ['écoute', 'lis']"),
    ("sort", "sort", "prompt = 'cat', answer = 'le chat'"),
    ("pairs", "pairs", "prompt = 'cat', answer = 'le chat'"),
];
const VIEW: [&str; 8] = ["instruction", "prompt", "cue", "hint", "note", "can_be_said", "task", "verdict"];

fn asked(alone: Option<Alone>, devices: usize) -> (App, Vec<Device>) {
    let mut plan = Plan { players: Some("2".into()), ..Plan::seeded(7) };
    plan.start.alone = alone;
    let overrides = Overrides { lang: Some(Lang::FR), ..Overrides::default() };
    let mut app = App::new(platform().in_memory(), &Abilities::DESKTOP, overrides, plan);
    app.take(load("b"));
    app.open_the_room(None).unwrap();
    app.poll();
    let devices = (0..devices).map(|number| Device::join(&app, number, 0, None)).collect();
    press_all(&mut app, &["ask"]);
    (app, devices)
}

fn view_in(whole: &Value) -> Value {
    VIEW.into_iter().map(|key| (key, whole[key].clone())).collect()
}

fn on_the_page(app: &mut App) -> Value {
    view_in(&json!(PageState::of(app, true).question.unwrap()))
}

/// Every text of a view, in French.
fn texts_in(value: &Value) -> Vec<String> {
    match value {
        Value::Object(phrase) if phrase.contains_key("fr") => texts_in(&phrase["fr"]),
        Value::Object(fields) => {
            fields.iter().filter(|(key, _)| *key != "kind").flat_map(|(_, it)| texts_in(it)).collect()
        }
        Value::Array(items) => items.iter().flat_map(texts_in).collect(),
        Value::String(text) if !text.trim().is_empty() => vec![text.clone()],
        _ => Vec::new(),
    }
}

#[track_caller]
fn assert_projects(app: &mut App, parts: &[&Value]) {
    for text in parts.iter().flat_map(|part| texts_in(part)) {
        assert!(shows(app, &text), "no `{text}` in {:?}", app.scene().texts().collect::<Vec<_>>());
    }
}

/// A right response, a wrong one, one with a slip where there can be one, and a blank.
fn responses_to(app: &App) -> Vec<Response> {
    let task = &played(app).question().unwrap().task;
    let card = app.live_match().unwrap().asked_card().unwrap();
    let right = task.solution(card);
    let others = match (task, &right) {
        (_, Response::Typed(text)) => vec![json!({ "typed": "une élève" }), json!({ "typed": text.replace('é', "e") })],
        (_, Response::Filled(_)) => vec![json!({ "filled": ["tousse", "dors"] })],
        (Task::Choose(choices), _) => vec![json!({ "chosen": (choices.right + 1) % choices.answers.len() })],
        (Task::Arrange(puzzle), _) if task.kind() == Answering::Build => {
            let placed =
                puzzle.pieces.iter().map(|piece| (piece.is_a_decoy || piece.place == 1).then_some(piece.place));
            vec![json!({ "arranged": { "placed": placed.collect::<Vec<_>>() } })]
        }
        _ => {
            let mut wrong = json!(right);
            let placed = wrong["arranged"]["placed"].as_array_mut().unwrap();
            let other = placed.iter().position(|place| *place != placed[0]).unwrap();
            placed.swap(0, other);
            vec![wrong]
        }
    };
    let others = others.into_iter().map(|other| serde_json::from_value(other).unwrap());
    others.chain([right, task.silence(card, &Default::default())]).collect()
}

fn for_each_task(options: &str, check: impl Fn(&str)) {
    for (answering, kind, card) in WAYS {
        let home = Home::new();
        home.write("games/asker/game.toml", "api = 1\nplayers = 2");
        home.write("games/asker/main.lua", GAME);
        let options = format!("[options]\nanswering = '{answering}'\n{options}");
        let cards = match kind {
            "build" => format!("builders = [{{ columns = [{card}] }}]"),
            _ => format!("cards = [{{ {card} }}, {OTHER_CARDS}]"),
        };
        home.write("boards/b.toml", format!("game = 'asker'\n{cards}\n{options}"));
        check(kind);
    }
}

#[test]
fn every_way_of_answering_is_tried_here_and_is_in_the_manual() {
    for (name, way) in Answering::NAMED {
        assert!(matches!(way, Answering::Oral | Answering::Mixed) || WAYS.iter().any(|row| row.0 == name), "{name}");
        assert!(include_str!("../../../docs/boards.md").contains(&format!("`{name}`")), "{name}");
    }
}

#[test]
fn a_response_gets_the_same_marks_and_words_on_the_projector_a_device_and_a_page() {
    for_each_task("", |kind| {
        for response in responses_to(&asked(None, 0).0) {
            let (mut wall, _) = asked(None, 0);
            let (mut page, _) = asked(Some(Alone::default()), 0);
            let (mut class, devices) = asked(None, 1);
            let open = on_the_page(&mut page);
            assert_eq!((open["task"]["kind"].as_str(), &open), (Some(kind), &view_in(&devices[0].screen())));
            assert_projects(&mut wall, &[&open]);

            for app in [&mut wall, &mut page] {
                app.feed(Input::Reply(Reply::Give(response.clone())));
            }
            devices[0].answer(json!(response));
            press_all(&mut class, &["reveal"]);
            let marked = on_the_page(&mut page);
            assert_eq!(marked, view_in(&devices[0].screen()));
            assert_projects(&mut wall, &[&marked["prompt"], &marked["task"]["tiles"], &marked["verdict"]["title"]]);
            let correct = marked["verdict"]["correct"].as_bool();
            assert_eq!(played(&wall).question().unwrap().is_correct(played(&wall).settings()), correct);
            assert_eq!(Some(played(&class).question().unwrap().stage.is_ticked(0)), correct, "{response:?}");
            assert_eq!(
                Some(!marked["task"].to_string().contains("\"mark\":false")),
                correct.map(|it| it || marked_blank(&marked))
            );
        }
    });
}

/// Only the right choice has a mark when none was chosen.
fn marked_blank(view: &Value) -> bool {
    let is_unbuilt = view["task"]["kind"] == "build" && !view["task"].to_string().contains("\"place\":");
    is_unbuilt || view["task"]["kind"] == "choose" && view["verdict"]["title"]["fr"] == Lang::FR.tr("question-remember")
}

#[test]
fn the_solution_is_the_same_for_slates_a_silent_device_and_a_worksheets_key() {
    for_each_task("", |_| {
        let (mut class, devices) = asked(None, 1);
        let question = played(&class).question().unwrap().clone();
        let settings = played(&class).settings().clone();
        let on_paper =
            |is_the_key| json!(QuestionView::on_paper(question.card(&settings), &question.task, is_the_key, &settings));
        assert_eq!(on_paper(false)["task"], devices[0].screen()["task"]);
        press_all(&mut class, &["reveal"]);
        let (solved, key) = (devices[0].screen(), on_paper(true));
        for part in ["/task/tiles", "/task/choices", "/verdict/answer"] {
            assert_eq!(solved.pointer(part), key.pointer(part), "{part}");
        }
        assert_projects(&mut class, &[&solved["prompt"], &solved["verdict"]["answer"], &solved["note"]]);
    });
}

#[test]
fn nothing_of_the_solution_shows_with_a_hint_or_while_another_team_may_steal() {
    for_each_task("steal = true\nhelp = true", |kind| {
        let (mut class, devices) = asked(None, 1);
        let (mut wall, _) = asked(None, 0);
        let answer = class.live_match().unwrap().asked_card().unwrap().answers[0].clone();
        let is_hidden = ["type", "fill", "letters", "words"].contains(&kind);
        class.feed(Input::Reply(Reply::Help));
        catch_up(&mut class);
        let screen = devices[0].screen();
        assert_eq!(screen["hint"].is_string(), is_hidden);
        assert_projects(&mut class, &[&screen["hint"]]);
        let sent = screen.to_string();
        assert!(
            screen["verdict"].is_null()
                && !["\"place\"", "\"mark\":t", "\"mark\":f"].iter().any(|it| sent.contains(it)),
            "{sent}"
        );
        assert!(!(is_hidden && sent.contains(&answer) && kind != "words"), "{sent}");
        for reply in [Reply::Give(responses_to(&wall).remove(0)), Reply::Steal(Some(1))] {
            wall.feed(Input::Reply(reply));
            assert_projects(&mut wall, &[&screen["prompt"]]);
            assert!(
                !shows(&mut wall, "À l’école")
                    && !shows(&mut wall, "et non")
                    && (!is_hidden || !shows(&mut wall, &answer) || kind == "words")
            );
        }
    });
}

#[test]
fn a_pupils_own_word_is_marked_as_it_was_shown_and_not_by_ear() {
    let home = Home::new();
    home.write(
        "boards/b.toml",
        "game = 'own-words'\ncards = [{ prompt = 'dog', answer = 'le chien' }]\n[options]\nanswering = 'dictation'",
    );
    let mut app = home.launch(Some("b"), Some("2"));
    app.open_the_room(None).unwrap();
    app.poll();
    let device = Device::join(&app, 0, 0, None);
    catch_up(&mut app);
    press_all(&mut app, &["start"]);
    device.answer(json!({ "typed": "un chien" }));
    catch_up(&mut app);
    assert_eq!(device.screen()["verdict"]["correct"], true);
    assert_eq!(device.screen()["verdict"]["title"]["eo"], "Well done!");
}
