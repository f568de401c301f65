//! Users' folders as earlier formats left them. That of format 2 has a save at each stage of each kind of question.

use std::collections::BTreeMap;

use super::*;

#[derive(serde::Deserialize)]
struct Expected {
    controls: String,
    presses: String,
    results: String,
}

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/home-2").join(name)
}

fn home_with(names: &[&str]) -> Home {
    let home = Home::new();
    for name in ["games/asker/game.toml", "games/asker/main.lua", "boards/words.toml"].iter().chain(names) {
        home.write(name, std::fs::read(sample(name)).unwrap());
    }
    home
}

#[track_caller]
fn assert_replays(file: &Path) {
    let saved = read_save(file);
    let game = Reader::new(&platform()).load(&saved.target(&platform()).unwrap()).game.unwrap();
    assert_eq!(replay(&saved, &game).difference.map(|found| found.what), None, "{file:?}");
}

#[test]
fn a_question_saved_at_any_stage_replays_resumes_ends_and_can_be_undone() {
    let all: BTreeMap<String, Expected> =
        toml::from_str(&std::fs::read_to_string(sample("saves.toml")).unwrap()).unwrap();
    assert_eq!(all.len(), 36);
    for (name, expected) in all {
        let save = format!("saves/samples/{name}.jsonl");
        let home = home_with(&[&save]);
        assert_replays(&sample(&save));
        if name.starts_with("round") {
            // A match that has its winner is not offered again.
            continue;
        }
        let mut app = home.launch(None, None);
        strike(&mut app, "enter");
        wait_for(&mut app, "À vous\u{a0}: Équipe");
        wait_for(&mut app, "Annuler");
        let is_the_cards = |id: &&str| !["host-", "accent-", "keyboard-"].iter().any(|start| id.starts_with(start));
        let scene = app.scene();
        let controls: Vec<&str> = scene.enabled_controls().map(|control| &*control.id).filter(is_the_cards).collect();
        assert_eq!(controls.join(" "), expected.controls, "{name}");
        press_all(&mut app, &expected.presses.split(' ').collect::<Vec<_>>());
        assert_eq!(state(&app).field("results").to_string(), expected.results, "{name}");
        while app.press_named("host-undo").is_ok() {}
        press_all(&mut app, &["ask"]);
        drop(app);
        assert_replays(Slot::all(&platform()).unfinished().unwrap().unwrap().file.path());
    }
}

#[test]
fn its_class_settings_and_pack_still_open() {
    let home = home_with(&["settings.toml", "classes/5e-a/class.json", "classes/5e-a/2026-12.json"]);
    let mut app = home.launch(Some("words"), None);
    assert!(shows(&mut app, "5e A") && shows(&mut app, "Les Rouges"));
    assert_eq!(classes::tallies().len(), 2);
    assert!(shows(&mut home.launch(sample("words.marelle").to_str(), None), "4 cartes"));
}

#[test]
fn a_brisk_and_spaced_match_of_format_3_resumes_with_its_pupils_answers() {
    let home = Home::new();
    for name in [
        "settings.toml",
        "boards/en-ville/en-ville.toml",
        "boards/en-ville/image-11.png",
        "classes/6e-b/class.json",
        "classes/6e-b/2026-12.json",
        "saves/goose-en-ville-f7bc80fe/1798375181300928.jsonl",
    ] {
        home.write(name, std::fs::read(sample("../home-3").join(name)).unwrap());
    }
    assert_eq!(hard_words("Pupil O"), ["le stade"]);
    let mut app = home.launch(None, None);
    strike(&mut app, "enter");
    wait_for(&mut app, "Le jeu a changé");
    press_all(&mut app, &["host-resume"]);
    assert!(shows(&mut app, "the church"));
    press_all(&mut app, &["wrong", "host-pause", "host-end"]);
    assert!(shows(&mut app, "À revoir (3)") && shows(&mut app, "Victoire\u{a0}: Goldie"));
}

/// The same presses made each pair of saves. Those of format 3 were made under `review = "soon"`.
#[test]
fn a_question_of_format_3_resumes_as_the_same_question_of_format_4() {
    for (name, text) in [
        ("arranging", "Associez"),
        ("stealing", "Deuxième chance"),
        ("verb", "Attention au temps"),
        ("polling", "1 / 2"),
        ("ticking", "1/1"),
        ("practice", "Annuler"),
    ] {
        let resumed = ["../questions-3", "../questions-4"].map(|folder| {
            let home = Home::new();
            let save = format!("saves/samples/{name}.jsonl");
            for file in ["games/asker/game.toml", "games/asker/main.lua", &format!("boards/{name}.toml"), &save] {
                home.write(file, std::fs::read(sample(folder).join(file)).unwrap());
            }
            assert_replays(&sample(folder).join(save));
            let mut app = home.launch(None, None);
            strike(&mut app, "enter");
            wait_for(&mut app, "Annuler");
            assert!(shows(&mut app, text) && !app.live_match().unwrap().needs_a_new_match, "{name}");
            let questions = played(&app).question().into_iter().chain(played(&app).own_questions().map(|(_, own)| own));
            let parts = |it: &crate::engine::Question| serde_json::json!([it.origin, it.subject, it.task, it.stage]);
            questions.map(parts).collect::<Vec<_>>()
        });
        assert!(!resumed[0].is_empty());
        assert_eq!(resumed[0], resumed[1], "{name}");
    }
}
