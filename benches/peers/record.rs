//! A class's record after one lesson, a year, and ten.

use std::process::Stdio;
use std::time::{Instant, SystemTime, UNIX_EPOCH};

use serde_json::{Value, json};

use crate::desk::{Desk, milliseconds, pause};
use crate::growth::{LOSING_TURN, play};
use crate::table::{compare, heading};

const PUPILS: usize = 30;
const QUESTIONS: u64 = 40;
pub const LESSONS_A_YEAR: u64 = 120;
const DAY_MS: u64 = 86_400_000;
const CLICK_ON_CLASSES: &str = "mousemove 1050 46 click 1";
const IN_THE_REPORTS_BUTTON: (usize, usize) = (1236, 664);

pub fn report_of(desk: &Desk, line: &str) -> Value {
    let output = desk.command(&format!("marelle class {line} --json")).stdout(Stdio::piped()).output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap()
}

fn line_of(value: Value) -> String {
    format!("[{value},\"{:08x}\"]\n", crc32fast::hash(value.to_string().as_bytes()))
}

/// Each lesson asks five new words and 35 earlier ones. A quarter of the answers are wrong, at random.
fn ledger_of(lesson: u64, began: u64, pupils: &[Value]) -> String {
    let activity = format!("{lesson:016x}");
    let mut text = "{\"format\":2}
"
    .to_owned()
        + &line_of(json!({ "activity": { "id": activity, "title": "Les mots" } }));
    for question in 0..QUESTIONS {
        let (word, at) = (5 * lesson + question, began + 60_000 * question);
        let item = format!("mot {word}|m");
        let card =
            json!({ "item": item, "at": at, "answers": [format!("le mot {word}")], "prompt": format!("word {word}") });
        text += &line_of(json!({ "card": card }));
        for (number, pupil) in (0..).zip(pupils) {
            let id = (lesson << 20 | question << 10 | number).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let is_right = !crc32fast::hash(&id.to_le_bytes()).is_multiple_of(4);
            let answer = json!({
                "id": format!("{id:016x}"), "at": at, "who": { "pupil": pupil["id"] }, "item": item, "right": is_right,
                "typed": format!("{} mot {word}", if is_right { "le" } else { "la" }),
                "mistake": (!is_right).then_some("gender"), "source": "device", "task": "typed", "in": activity,
            });
            text += &line_of(json!({ "answer": answer }));
        }
    }
    text
}

/// Leaves a user's folder under this name, whose one class has had a lesson every three days.
pub fn write_a_home(desk: &Desk, name: &str, lessons: u64) {
    desk.empty_the_home();
    desk.write("list.txt", (0..PUPILS).map(|number| format!("Pupil{number} Name\n")).collect::<String>());
    let pupils = report_of(desk, "class-a --roster list.txt")["pupils"].as_array().unwrap().clone();
    desk.write("home/settings.toml", "class = 'class-a'\nspeed = 'none'");
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis() as u64;
    for lesson in 0..lessons {
        let began = now - 3 * DAY_MS * (lessons - lesson);
        desk.write(&format!("home/classes/class-a/answers/{lesson:04}.jsonl"), ledger_of(lesson, began, &pupils));
    }
    let report = report_of(desk, "class-a");
    assert!(report["pupils"].as_array().unwrap().iter().all(|pupil| pupil["asked"] == lessons * QUESTIONS));
    std::fs::rename(desk.path("home"), desk.path(name)).unwrap();
}

/// Returns the milliseconds from a key to the next screen.
fn time_to_the_next_screen(desk: &Desk, input: &str, (x, y): (usize, usize)) -> f64 {
    pause(0.5);
    let (before, began) = (desk.pixel(x, y), Instant::now());
    desk.run(&format!("xdotool {input}"));
    desk.until("the next screen", || desk.pixel(x, y) != before);
    milliseconds(began)
}

fn measure(desk: &Desk, name: &str) -> [f64; 7] {
    std::fs::rename(desk.path(name), desk.path("home")).unwrap();
    let [command, commands_peak] = desk.cost("marelle class class-a --json");
    let (running, _) = desk.launch("marelle --lang en");
    let report = time_to_the_next_screen(desk, CLICK_ON_CLASSES, IN_THE_REPORTS_BUTTON);
    let with_the_report = running.peak_mb();
    drop(running);
    let (running, _) = desk.launch("marelle words.toml --seed 1");
    let start = time_to_the_next_screen(desk, "key Return", (640, 40));
    let with_the_match = running.peak_mb();
    pause(0.3);
    let press = play(desk, &running, LOSING_TURN, 12);
    drop(running);
    std::fs::remove_dir_all(desk.path("home/saves")).unwrap();
    std::fs::rename(desk.path("home"), desk.path(name)).unwrap();
    [report, with_the_report, start, with_the_match, command, commands_peak, press]
}

pub fn run(desk: &Desk) {
    desk.write_board("words.toml", "", 63);
    for (name, lessons) in [("lesson", 1), ("year", LESSONS_A_YEAR), ("ten-years", 10 * LESSONS_A_YEAR)] {
        write_a_home(desk, name, lessons);
    }
    let rows = |time, memory| {
        [
            ("the report opens, ms", time),
            ("then, peak memory, MB", memory),
            ("a match starts, ms", time),
            ("then, peak memory, MB", memory),
            ("`marelle class --json`, ms", time),
            ("its peak memory, MB", memory),
            ("a press in that match, processor ms", "1"),
        ]
    };
    heading("a year: 144,000 answers", "one lesson");
    compare(Some(5), rows("twice, and 200 ms", "50 MB more"), || measure(desk, "year"), || measure(desk, "lesson"));
    heading("ten years", "a year");
    compare(Some(3), rows("10 at most", "10 at most"), || measure(desk, "ten-years"), || measure(desk, "year"));
}
