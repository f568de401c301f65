//! Classes in format 1 open with every figure that they had.

use serde_json::{Value, json};

use super::*;

fn word(answer: &str, right: u32, wrong: u32) -> Value {
    json!({ "word": answer.rsplit(' ').next(), "answers": [answer], "prompt": "?", "right": right, "wrong": wrong })
}

fn at(day: u32, hour: u32) -> i64 {
    chrono::TimeZone::with_ymd_and_hms(&chrono::Local, 2026, 3, day, hour, 0, 0).unwrap().timestamp_millis()
}

fn month(lessons: Value) -> String {
    json!({ "format": 1, "lessons": lessons }).to_string()
}

fn words() -> Vec<String> {
    history().words().iter().map(|it| format!("{} {}/{}", it.label, it.score.right, it.score.wrong())).collect()
}

fn write_a_class(home: &Home) -> String {
    home.write("classes/c/class.json", r#"{"format":1,"name":"5e","teams":[["MARTIN Léa","Noé"],["Tom"]]}"#);
    let call = |pupil: &str, word: &str, is_right: bool| json!({ "pupil": pupil, "word": word, "is_right": is_right });
    let text = month(json!([
        { "began": at(3, 9), "title": "Un", "words": [word("le tour", 2, 1), word("le chien", 3, 1)],
          "calls": [call("MARTIN Léa", "le tour", false), call("Parti", "la tour", true), call("", "le chien", true), call("Noé", "", true)],
          "alone": [{ "pupil": "Noé", "word": "le chien", "right": 2, "wrong": 1, "ended_right": false }] },
        { "began": at(4, 18), "title": "Deux", "words": [word("le chat", 1, 2)], "by": "Tom",
          "alone": [{ "pupil": "Tom", "word": "le chat", "right": 1, "wrong": 2, "ended_right": false }] },
    ]));
    home.write("classes/c/2026-03.json", &text);
    text
}

#[track_caller]
fn assert_it_is_whole() {
    assert_eq!(pupils_tallies(&classes()[0]), ["Léa MARTIN 0/1", "Noé 3/1", "Tom 1/2", "Parti 1/0"]);
    assert_eq!(words(), ["le chat 1/2", "le tour 0/1", "le chien 3/1", "tour 1/0", "la tour 1/0"]);
    let lessons: Vec<_> =
        history().lessons().into_iter().map(|it| (it.title, it.score.asked, it.score.right)).collect();
    assert_eq!((lessons, hard_words("Noé")), (vec![("Un".into(), 7, 5)], vec!["le chien".into()]));
    assert_eq!(
        (teams(), history().assignments()[0].handed_in.len()),
        (vec![vec!["Léa MARTIN".into(), "Noé".into()], vec!["Tom".to_owned()]], 1)
    );
}

#[test]
fn every_figure_stays_and_calls_tell_two_items_apart() {
    let home = Home::new();
    let text = write_a_class(&home);
    home.write("classes/c/2026-03 (conflicted copy).json", &text);
    assert_it_is_whole();
    assert_eq!(files_with("\"format\":1"), [] as [PathBuf; 0]);
    // A computer that was not updated sends its files again.
    write_a_class(&home);
    assert_it_is_whole();
    let again = json!({ "began": at(4, 18), "title": "Deux", "words": [word("le chat", 1, 2)] });
    let checksum = crc32fast::hash(json!([again]).to_string().as_bytes());
    let result = home.write(
        "r.json",
        json!({ "marelle_result": 1, "pupil": "tom", "lessons": [again], "checksum": checksum }).to_string(),
    );
    assert!(
        crate::store::HandedIn::to_any_class(&[platform().file(result)], None, &platform()).receipts[0].is_repeated
    );
    assert_it_is_whole();
}

#[test]
fn the_old_files_stay_until_the_new_ones_are_written_and_open_meanwhile() {
    let home = Home::new();
    let text = write_a_class(&home);
    let obstacle = home.write("classes/c/answers", "in the way");
    assert_it_is_whole();
    assert_eq!(std::fs::read_to_string(obstacle.with_file_name("2026-03.json")).unwrap(), text);
    std::fs::remove_file(&obstacle).unwrap();
    assert_it_is_whole();
    assert!(!obstacle.with_file_name("2026-03.json").exists());
}

#[test]
fn a_month_that_has_lost_its_end_is_read_as_far_as_it_goes_and_kept() {
    for name in ["2026-03.json", "2026-03.damaged"] {
        let home = Home::new();
        let text = write_a_class(&home);
        std::fs::remove_file(super::home().join("classes/c/2026-03.json")).unwrap();
        let file = home.write(&format!("classes/c/{name}"), &text[..text.len() - 3]);
        assert_eq!(Class::all(&platform()).1.len(), usize::from(name.ends_with("json")));
        assert!(words().len() == 5 && file.with_extension("damaged").exists() && Class::all(&platform()).1.is_empty());
    }
}

#[test]
fn the_schedule_and_the_report_both_go_by_the_calendar() {
    for (times, days) in [([(3, 14), (4, 9)], 2), ([(3, 23), (4, 7)], 2), ([(3, 8), (3, 20)], 1)] {
        let home = Home::new();
        let lesson = |place: usize| {
            let (day, hour) = times[place];
            json!({ "began": at(day, hour), "title": "", "words": [word("le chien", place as u32, 1 - place as u32)] })
        };
        home.write("classes/c/2026-03.json", month(json!([lesson(0), lesson(1)])));
        // A miss is more urgent than anything that was known.
        let was_missed = history().words()[0].urgency.is_some_and(|urgency| urgency < 0.0);
        assert_eq!((history().lessons().len(), was_missed), (days, days == 1), "{times:?}");
    }
}

#[test]
fn a_word_keeps_its_history_when_its_answer_is_now_read_another_way() {
    let home = Home::new();
    let marks = json!({ "word": "heureux - euse", "answers": ["heureux, -euse"], "wrong": 1 });
    home.write("classes/c/2026-03.json", month(json!([{ "began": at(3, 8), "title": "", "words": [marks] }])));
    home.write("settings.toml", "class = 'c'");
    home.write("boards/b.toml", format!("{BOARD}[[cards]]\nprompt = 'happy'\nanswer = 'heureux, -euse'"));
    let mut app = home.launch(Some("b"), None);
    press_all(&mut app, &["start"]);
    assert_eq!(played(&app).began().due, [2]);
}

fn copy_the_sample(home: &Home, sample: &str, to: &str) {
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats").join(sample);
    for file in files_below(&sample) {
        home.write(&format!("{to}/{}", file.strip_prefix(&sample).unwrap().display()), std::fs::read(&file).unwrap());
    }
}

/// These files were written by Marelle, and must never be edited to suit a change.
#[test]
fn the_first_format_of_a_class_still_opens() {
    let home = Home::new();
    copy_the_sample(&home, "class-1", "classes/6e-b");
    assert_eq!(teams().concat().len(), 6);
    assert_eq!(words(), ["un panda 0/1", "un serpent 0/1", "un perroquet 1/1"]);
}
