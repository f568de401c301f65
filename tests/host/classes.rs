//! `marelle class` and `marelle backup`.

use serde_json::{Value, json};

use crate::support::{Desk, project};

fn column(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|entry| entry[key].clone()).collect()
}

#[test]
fn a_roster_makes_a_class_and_a_later_one_keeps_every_id_and_removes_nobody() {
    let desk = Desk::new();
    assert_eq!(desk.line("class --json").json()["classes"], json!([]));
    desk.write(
        "a.csv",
        b"\xc9l\xe8ves;R\xe9gime\r\nROUX Ines;Externe\r\nMARTIN L\xe9a;Externe\r\nDUPONT L\xe9a;Interne\r\n",
    );
    let first = desk.line("class 5e --roster a.csv --json").json();
    assert_eq!(column(&first["pupils"], "called"), json!(["Ines", "Léa M.", "Léa D."]));
    desk.write("b.csv", "firstname,lastname\nTom,Petit\nInès,Roux\nLéa,Martin");
    let second = desk.line("class 5E --roster b.csv --json").json();
    assert_eq!(column(&second["pupils"], "given"), json!(["Inès", "Léa", "Léa", "Tom"]));
    assert_eq!(
        column(&second["pupils"], "id").as_array().unwrap()[..3],
        column(&first["pupils"], "id").as_array().unwrap()[..]
    );
    desk.write("c.csv", "Okafor;Chidi");
    assert!(desk.line("class 6e --roster c.csv --role 1=family").stdout.contains("Chidi Okafor"));
    assert_eq!(column(&desk.line("class --json").json()["classes"], "pupils"), json!([4, 1]));
}

#[test]
fn a_bad_list_or_name_makes_no_class_and_says_why() {
    let desk = Desk::new();
    desk.write("empty.csv", "1;2\n");
    for (line, cause) in [
        ("class 5e --roster empty.csv", "no name"),
        ("class 5e --roster gone.csv", "gone.csv"),
        ("class 5e", "--roster"),
    ] {
        let ran = desk.line(line);
        assert!(ran.status == 1 && ran.stderr.contains(cause), "{line}: {}", ran.stderr);
    }
    assert!(!desk.path("home/classes").exists());
}

#[test]
fn results_join_their_pupil_or_wait_and_a_backup_carries_it_all_to_another_computer() {
    let desk = Desk::new();
    let result = std::fs::read_to_string(project("tests/formats/result-1.json")).unwrap();
    desk.write("list.txt", "Léa Martin\nLéa Dupont").write("a.json", &result).write("bad.json", "{}");
    desk.write("b.json", result.replace("Léa Martin", "Léa"));
    let ran = desk.line("class 5e --roster list.txt --results a.json a.json b.json bad.json --markbook --json");
    let report = ran.json();
    let ids = column(&report["pupils"], "id");
    assert_eq!((ran.status, ran.problems().len()), (1, 1));
    assert_eq!(
        [column(&report["pupils"], "asked"), column(&report["pupils"], "due")],
        [json!([3, 0]), json!([["le chien"], []])]
    );
    assert_eq!([&report["lessons"], &report["due"]], [&json!([]); 2]);
    assert_eq!(
        [&report["homework"][0]["handed_in"], &report["homework"][0]["missing"]],
        [&json!([ids[0]]), &json!([ids[1]])]
    );
    assert_eq!(report["unmatched"], json!([{ "file": "b.json", "name": "Léa", "candidates": ids }]));
    assert!(desk.path(report["markbook"].as_str().unwrap()).is_file());

    let before = desk.line("class 5e --json").json();
    assert_eq!(["backup -o all.zip", "backup -o all.zip"].map(|line| desk.line(line).status), [0, 1]);
    let other = Desk::new();
    for _ in 0..2 {
        assert_eq!(other.run(&["backup", "--merge", desk.path("all.zip").to_str().unwrap()]).status, 0);
        assert_eq!(other.line("class 5e --json").json(), before);
    }
}

#[test]
fn a_plan_fills_its_minutes_and_is_written_in_the_board_where_check_names_a_bad_step() {
    let desk = Desk::new();
    let cards: String = (1..=12).map(|n| format!("[[cards]]\nprompt = 'p{n}'\nanswer = 'le mot {n}'\n")).collect();
    desk.write("b.toml", format!("# Mine\ntitle = 'Mots'\n{cards}"));
    let steps = desk.line("plan b.toml --minutes 45 --write --json").json()["steps"].as_array().unwrap().clone();
    assert_eq!(steps.iter().map(|step| step["minutes"].as_u64().unwrap()).sum::<u64>(), 45);
    assert!(steps.len() == 4 && steps[0]["game"] == "discover" && steps[1]["options"].is_object(), "{steps:?}");
    let written = std::fs::read_to_string(desk.path("b.toml")).unwrap();
    assert!(written.starts_with("# Mine") && written.matches("[[steps]]").count() == 4);
    assert_eq!(desk.line("check b.toml --json").problems(), [""; 0]);

    let bad = ["gose", "hidden-text", "simon"].map(|game| format!("[[steps]]\ngame = '{game}'\nminutes = 5\n"));
    desk.write("b.toml", format!("title = 'Mots'\n{}{cards}", bad.concat()));
    let problems = desk.line("check b.toml --json").problems();
    assert_eq!(problems.len(), 3, "{problems:?}");
    for (problem, (line, cause)) in problems.iter().zip([(3, "goose"), (6, "text"), (9, "words")]) {
        assert!(problem.starts_with(&format!("b.toml:{line}:")) && problem.contains(cause), "{problem}");
    }
}
