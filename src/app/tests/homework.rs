//! Result files on their way to a class's record.

use serde_json::json;

use super::*;
use crate::app::parts::pupil_page::PupilPage;
use crate::people::{Id, Name};
use crate::store::{Activity, HandedIn, Word, progress_of, result_file, take_up_the_progress};
use crate::words::Card;

/// Noon on 21 September 2026.
const BEGAN: i64 = 1_789_992_000_000;

fn result_in_format_1(pupil: &str, began: i64, right: usize) -> String {
    let marks = json!({ "word": "chien", "answers": ["le chien"], "prompt": "dog", "picture": "../secret.png", "right": right, "wrong": 1 });
    let lessons = json!([{ "began": began, "title": "Mots", "words": [marks] }]);
    let checksum = crc32fast::hash(lessons.to_string().as_bytes());
    json!({ "marelle_result": 1, "pupil": pupil, "lessons": lessons, "checksum": checksum }).to_string()
}

/// A page of format 1 saved this after one match with that many right answers, and a wrong one.
pub fn result_of(pupil: &str, right: usize) -> String {
    result_in_format_1(pupil, BEGAN, right)
}

fn hand_in(home: &Home, files: &[(&str, String)]) -> HandedIn {
    let files: Vec<Location> =
        files.iter().map(|(name, text)| platform().file(home.write(&format!("../{name}"), text))).collect();
    HandedIn::to_any_class(&files, None, &platform())
}

fn due() -> Vec<String> {
    Word::due_among(&history().words()).iter().map(|word| word.label.clone()).collect()
}

#[test]
fn each_result_goes_once_to_its_pupil_and_any_other_file_is_named() {
    let lea = result_in_format_1(" MARTIN  léa", 1_790_000_000_000, 2);
    let files = [
        ("a.json", include_str!("../../../tests/formats/result-1.json").into()),
        ("copy.JSON", format!("\u{feff}{:#}", serde_json::from_str::<serde_json::Value>(&lea).unwrap())),
        ("b.json", result_of("noe", 3)),
        ("earlier.json", result_of("Noé Petit", 1)),
        ("Léa Dupont.json", result_of("Léa", 4)),
        ("torn.json", lea[..lea.len() - 5].into()),
        ("altered.json", lea.replace("\"right\":2", "\"right\":9")),
        ("newer.json", lea.replace("\"marelle_result\":1", "\"marelle_result\":9")),
        ("huge.json", result_of("Noé Petit", 4_000_000_000)),
        ("other.json", "{}".into()),
    ];
    let home = Home::new();
    a_class("5e", &[&["Léa Martin", "Léa Dupont", "Noé Petit"]], &platform());
    let mut app = home.launch(None, None);
    for (name, text) in &files {
        app.handle(Event::File(home.write(&format!("inbox/{name}"), text)));
    }
    wait_for(&mut app, "ajoutés\u{a0}: 3. Déjà connus\u{a0}: 2");
    assert!(shows(&mut app, "signé «\u{a0}noe") && shows(&mut app, "3 sur 3"));
    for (name, cause) in
        [("torn", "abîmé"), ("altered", "abîmé"), ("newer", "récente"), ("huge", "abîmé"), ("other", "pas un résultat")]
    {
        press_all(&mut app, &["host-dismiss"]);
        assert!(shows(&mut app, name) && shows(&mut app, cause), "{name}");
    }
    assert_eq!(pupils_tallies(&classes()[0]), ["Léa Martin 2/1", "Léa Dupont 4/1", "Noé Petit 3/1"]);
    let word = history().words().remove(0);
    assert!(word.score.right == 9 && word.card.picture.is_none() && history().lessons().is_empty());
}

#[test]
fn a_doubtful_result_waits_until_the_teacher_says_whose_it_is_and_can_be_moved() {
    let home = Home::new();
    a_class("6e", &[&["Léa Dupont"]], &platform());
    a_class("5e", &[&["Léa Martin", "Jean-Pierre Roux", "Marie"]], &platform());
    let names = ["Léa", "Jean", "Marie Blanc", "Zoé", "Jean-Piere Roux"];
    let handed_in = hand_in(&home, &[("r.json", result_of(names[0], 2))]);
    assert!(handed_in.receipts[0].pupil.is_none());
    for name in &names[1..] {
        assert!(hand_in(&home, &[("r.json", result_of(name, 1))]).receipts[0].pupil.is_none(), "{name}");
    }
    let all = || classes().iter().map(pupils_tallies).collect::<Vec<_>>().concat();
    assert!(all().is_empty());

    let mut app = home.launch(None, None);
    press_all(&mut app, &["classes", "homework", "Léa Dupont (6e)"]);
    assert_eq!(all(), ["Léa Dupont 2/1"]);
    assert!(hand_in(&home, &[("again.json", result_of("Léa", 2))]).receipts[0].is_repeated);
    press_all(&mut app, &["class-next", "whose-1", "its-class-next", "Léa Martin"]);
    assert_eq!(all(), ["Léa Martin 2/1"]);
    hand_in(&home, &[("Jean-Pierre Roux - Mots.json", result_of("Jean", 1))]);
    assert_eq!(all(), ["Léa Martin 2/1", "Jean-Pierre Roux 1/1"]);
    press_all(&mut app, &["class-next"]);
    while app.press_named("Choisir…").is_ok() {
        press_all(&mut app, &["nobody"]);
    }
    assert!(files_with("Zoé").is_empty() && shows(&mut app, "Devoirs (2)"));
}

#[test]
fn two_pupils_who_type_one_name_are_two_results() {
    let home = Home::new();
    a_class("5e", &[&["Léa Martin", "Léa Martin"]], &platform());
    hand_in(
        &home,
        &[("a.json", result_of("Léa Martin", 1)), ("b.json", result_in_format_1("Léa Martin", BEGAN + 1, 2))],
    );
    let mut app = home.launch(None, None);
    press_all(&mut app, &["classes", "homework", "give-1-1", "give-1-2"]);
    let mut scores: Vec<String> = pupils_tallies(&classes()[0]).iter().map(|it| it[it.len() - 3..].into()).collect();
    scores.sort();
    assert_eq!(scores, ["1/1", "2/1"]);
}

#[test]
fn homework_moves_its_pupils_review_and_the_classs_only_once_a_third_has_answered() {
    let home = Home::new();
    let names: Vec<String> = ('a'..='i').map(|letter| format!("Élève Nom{letter}")).collect();
    let class = a_class("5e", &[&names.iter().map(String::as_str).collect::<Vec<_>>()], &platform());
    let on_day = |pupil: usize| ("r.json", result_in_format_1(&names[pupil], BEGAN + pupil as i64 * 86_400_000, 0));
    for pupil in 0..2 {
        hand_in(&home, &[on_day(pupil)]);
    }
    let own = history().due_for(&class.teams[0][1..3]);
    assert!(due().is_empty() && own == [vec!["le chien".to_owned()], vec![]]);
    hand_in(&home, &[on_day(2)]);
    assert_eq!(due(), ["le chien"]);
}

#[test]
fn the_second_format_of_a_result_still_comes_in() {
    let home = Home::new();
    a_class("5e", &[&["Léa Martin"]], &platform());
    hand_in(&home, &[("r.json", include_str!("../../../tests/formats/result-2.json").into())]);
    assert_eq!(pupils_tallies(&classes()[0]), ["Léa Martin 2/1"]);
    assert_eq!(history().hard_words_of(classes()[0].pupils[0].id, 9)[0].written, ["le vache"]);
}

#[test]
fn a_long_lists_progress_fits_a_learning_platform_and_brings_the_missed_words_back() {
    let cards: Vec<Card> = (0..1500).map(|number| Card::of("", &format!("le mot{number}"))).collect();
    let [first, second] = [(); 2].map(|()| crate::testing::platform_in_memory());
    let [own, again] = [&first, &second].map(|platform| Class::named("Marelle", platform).unwrap());
    let homework = Id::of(&[&1]);
    let entry = |number: usize| format!(";{}+0+1{}2", radix(number), if number % 100 == 7 { '-' } else { '+' });
    let text = format!("{homework};fzk{}", (0..1500).map(entry).collect::<String>());
    take_up_the_progress(&text, homework, &cards, &own, &first).unwrap();
    let kept = progress_of(&own.history(&first), homework, &cards);
    assert!((3900..=4000).contains(&kept.len()));
    take_up_the_progress(&kept, Id::of(&[&2]), &cards, &again, &second).unwrap();
    assert!(again.history(&second).words().is_empty());
    for _ in 0..2 {
        take_up_the_progress(&kept, homework, &cards, &again, &second).unwrap();
    }
    let history = again.history(&second);
    assert_eq!(history.words().iter().map(|word| word.score.wrong()).sum::<usize>(), 15);
    assert_eq!(result_file(&history, "Léa", Activity::default(), false), None);
}

fn radix(number: usize) -> String {
    [number / 1296, number / 36 % 36, number % 36].map(|it| char::from_digit(it as u32, 36).unwrap()).iter().collect()
}

#[test]
fn a_pupil_who_came_later_owes_no_earlier_homework() {
    let home = Home::new();
    let mut class = a_class("5e", &[&["Léa Martin", "Tom Roux"]], &platform());
    hand_in(&home, &[("r.json", result_of("Léa Martin", 1))]);
    class.change(&platform(), |class| _ = class.add(Name { given: "Zoé".into(), family: "Blanc".into() })).unwrap();
    let owed = class.pupils.iter().map(|pupil| PupilPage::of(pupil.id, &class, &history()).homework.len());
    assert_eq!(owed.collect::<Vec<_>>(), [1, 1, 0]);
}
