//! Result files on their way to a class's record.

use super::*;

/// What a page would save after one match in which this pupil had that many right answers, then a wrong one.
fn result_of(pupil: &str, right: usize) -> String {
    let home = Home::new();
    let class = Class::named("Marelle", &platform()).unwrap();
    let marks = serde_json::json!({ "word": "chien", "answers": ["le chien"], "prompt": "dog", "picture": "../secret.png", "right": right, "wrong": 1 });
    let month = serde_json::json!({ "format": 1, "lessons": [{ "began": 1_790_000_000_000_i64, "title": "Mots", "words": [marks] }] });
    home.write(&format!("classes/{}/2026-09.json", class.id), month.to_string());
    History::of(&class, &platform()).result_file(pupil).unwrap()
}

fn tallies() -> Vec<String> {
    let class = &classes()[0];
    let pupils = History::of(class, &platform()).pupils(class).into_iter().filter(|pupil| pupil.wrong > 0);
    pupils.map(|pupil| format!("{} {}/{}", pupil.name, pupil.right, pupil.wrong)).collect()
}

#[test]
fn each_result_goes_once_to_its_pupil_and_any_other_file_is_named() {
    let lea = result_of(" MARTIN  léa", 2);
    let files = [
        ("a.json", include_str!("../../../tests/formats/result-1.json").into()),
        ("copy.JSON", format!("\u{feff}{:#}", serde_json::from_str::<serde_json::Value>(&lea).unwrap())),
        ("b.json", result_of("noe", 3)),
        ("earlier.json", result_of("Noé Petit", 1)),
        ("Léa Dupont.json", result_of("Léa", 4)),
        ("which.json", result_of("Léa", 5)),
        ("stranger.json", result_of("Zoé", 1)),
        ("torn.json", lea[..lea.len() / 2].into()),
        ("altered.json", lea.replace("\"right\":2", "\"right\":9")),
        ("newer.json", lea.replace("\"marelle_result\":1", "\"marelle_result\":2")),
        ("other.json", "{}".into()),
    ];
    let home = Home::new();
    let pupils = ["Léa Martin", "Léa Dupont", "Noé Petit"].map(String::from);
    Class::named("5e", &platform()).unwrap().change_teams(vec![pupils.into()], &platform()).unwrap();
    let mut app = home.launch(None, None);
    for (name, text) in &files {
        app.handle(Event::File(home.write(&format!("inbox/{name}"), text)));
    }
    wait_for(&mut app, "ajoutés\u{a0}: 3. Déjà connus\u{a0}: 2");
    for (name, cause) in [
        ("which", "un seul élève"),
        ("stranger", "Zoé"),
        ("torn", "abîmé"),
        ("altered", "abîmé"),
        ("newer", "récente"),
        ("other", "pas un résultat"),
    ] {
        press_all(&mut app, &["host-dismiss"]);
        assert!(shows(&mut app, name) && shows(&mut app, cause), "{name}");
    }
    assert_eq!(tallies(), ["Léa Martin 2/1", "Noé Petit 3/1", "Léa Dupont 4/1"]);
    let words = History::of(&classes()[0], &platform()).words(platform().clock.now());
    assert_eq!((words[0].marks.right, &words[0].marks.picture), (9, &None));
}
