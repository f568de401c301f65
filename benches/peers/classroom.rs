//! A class on its devices.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::sync::mpsc::{Receiver, channel};
use std::time::Instant;

use serde_json::{Value, json};

use crate::desk::{Desk, Running, pause};
use crate::peers::{copy_the_walk, frames_of};
use crate::phones::{BareServer, News, Phones, TEAMS};
use crate::table::{compare, heading};

const QUESTIONS: usize = 500;
const QUESTIONS_BETWEEN_LOOKS: usize = 250;

fn write_the_asker(desk: &Desk) {
    desk.write_board("words.toml", "", 63);
    desk.copy("benches/peers/marelle/asker.lua", "asker/main.lua");
    desk.write("asker/game.toml", format!("api = 1\nplayers = {TEAMS}"));
}

pub fn endurance(desk: &Desk) {
    write_the_asker(desk);
    println!("\n| questions to 200 devices | own memory, MB |\n|---|---|");
    for (look, memory) in (1..).zip(Lesson::play(desk, 200, 4 * QUESTIONS).memory) {
        println!("| {} | {memory:.1} |", look * QUESTIONS_BETWEEN_LOOKS);
    }
}

pub fn run(desk: &Desk) {
    write_the_asker(desk);
    copy_the_walk(desk);
    let walk = std::fs::read_to_string(desk.path("walk/main.lua")).unwrap();
    let asking = walk.replace("return state", "quiz.ask_each('counted') return state");
    desk.write("walk/main.lua", asking.replace("rules.moves", "{ counted = function() end }"));
    heading("Marelle", "compared with");
    for count in [40, 200] {
        let lesson = Lesson::play(desk, count, QUESTIONS);
        let delay = format!("{count} devices: question to device, 99th percentile, ms; the bare server");
        compare(
            Some(1),
            [(&delay, "5 at most")],
            || [percentile_99(lesson.delays.clone())],
            || [percentile_99(bare_delays(count, &lesson.screen))],
        );
        let memory = format!("{count} devices: memory after {QUESTIONS} questions, MB; after half as many");
        compare(Some(1), [(&memory, "1")], || [lesson.memory[1]], || [lesson.memory[0]]);
        let frames = |count| {
            let (running, link) = open(desk, &format!("words.toml --game walk --players {TEAMS}"));
            let _phones = Phones::join(&link, count, false);
            pause(3.0);
            frames_of(desk, &running)
        };
        let works = ["processor ms a frame", "ms between frames"]
            .map(|work| format!("{count} devices on their own words: {work}; none"));
        compare(Some(3), [(&works[0], ""), (&works[1], "1.2 at most")], || frames(count), || frames(0));
    }
}

/// Each of 40 devices has a screen of its own, from `game.device`.
pub fn with_their_own_screens(desk: &Desk) {
    const COUNT: usize = 40;
    desk.empty_the_home();
    desk.copy("benches/peers/marelle/screens.lua", "screens/main.lua");
    desk.write("screens/game.toml", format!("api = 1\nplayers = {TEAMS}"));
    let (mut running, link) = open(desk, &format!("screens --players {TEAMS}"));
    let changes = times_of_the_lines(&mut running);
    let phones = Phones::join(&link, COUNT, false);
    desk.run("xdotool mousemove 640 4 sleep 0.5");
    let (mut delays, mut screen) = (Vec::new(), String::new());
    for _ in 0..QUESTIONS {
        desk.run("xdotool key --delay 0 Return");
        let changed = changes.recv().unwrap();
        delays.extend(phones.all(|news| {
            let News::Asked(arrival, sent) = news else { return None };
            screen = sent;
            Some(arrival.saturating_duration_since(changed).as_secs_f64() * 1000.0)
        }));
        pause(0.1);
    }
    drop((phones, running));
    heading("Marelle", "compared with");
    let delay = "40 screens of their own: change to device, 99th percentile, ms; the bare server";
    let bare = || [percentile_99(bare_delays(COUNT, &screen))];
    compare(Some(1), [(delay, "5 at most")], || [percentile_99(delays.clone())], bare);

    desk.write_board("words.toml", "", 63);
    copy_the_walk(desk);
    let walk = std::fs::read_to_string(desk.path("walk/main.lua")).unwrap();
    let ticking = "{ tick = function(state) state.n = (state.n or 0) + 1 end }, \
        device = function(state, device) return { text = device .. ' ' .. (state.n or 0) } end";
    let walk = walk.replace("return state", "timer.every(1, 'tick') return state").replace("rules.moves", ticking);
    desk.write("walk/main.lua", walk);
    let frames = |count| {
        let (running, link) = open(desk, &format!("words.toml --game walk --players {TEAMS}"));
        let _phones = Phones::join(&link, count, false);
        pause(3.0);
        frames_of(desk, &running)
    };
    let works = ["processor ms a frame", "ms between frames"]
        .map(|it| format!("40 screens that change each second: {it}; none"));
    compare(Some(3), [(&works[0], "1.2 at most"), (&works[1], "1.2 at most")], || frames(COUNT), || frames(0));
}

fn open(desk: &Desk, line: &str) -> (Running, String) {
    desk.until("a blank screen", || desk.pixel(2, 700) == [0; 3]);
    let mut command = desk.command(&format!("marelle {line} --devices 127.0.0.1:0"));
    let mut running = Running(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
    let link = BufReader::new(running.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    desk.until("the window", || desk.pixel(2, 700) != [0; 3]);
    (running, link)
}

struct Lesson {
    delays: Vec<f64>,
    memory: Vec<f64>,
    /// One that a device was sent.
    screen: String,
}

impl Lesson {
    fn play(desk: &Desk, count: usize, questions: usize) -> Lesson {
        desk.empty_the_home();
        let teams: Vec<Vec<String>> =
            (0..TEAMS).map(|team| (0..count / TEAMS).map(|pupil| format!("Pupil{team}x{pupil}")).collect()).collect();
        desk.write("home/classes/a/class.json", json!({ "format": 1, "name": "A", "teams": teams }).to_string());
        desk.write("home/settings.toml", "class = 'a'\nsound = false");
        let (mut running, link) = open(desk, "words.toml --game asker");
        let askings = times_of_the_lines(&mut running);
        let phones = Phones::join(&link, count, true);
        desk.run("xdotool mousemove 640 4 key Return sleep 0.5");
        let mut lesson = Lesson { delays: Vec::new(), memory: Vec::new(), screen: String::new() };
        for number in 1..=questions {
            desk.run("xdotool key --delay 0 Return");
            let asked = askings.recv().unwrap();
            // A quick device's answer may be counted before a slow one has the question.
            let mut arrivals = 0;
            phones.all(|news| match news {
                News::Asked(arrival, screen) => {
                    lesson.delays.push(arrival.saturating_duration_since(asked).as_secs_f64() * 1000.0);
                    lesson.screen = screen;
                    arrivals += 1;
                    None
                }
                news => matches!(news, News::Counted).then_some(()),
            });
            assert_eq!(arrivals, count);
            desk.run("xdotool key --delay 0 Return");
            phones.all(|news| matches!(news, News::Marked).then_some(()));
            lesson.memory.extend(number.is_multiple_of(QUESTIONS_BETWEEN_LOOKS).then(|| running.own_mb()));
        }
        desk.run("xdotool key Return sleep 2");
        assert_every_answer_counts_once(desk, teams.concat(), questions);
        lesson
    }
}

fn times_of_the_lines(running: &mut Running) -> Receiver<Instant> {
    let (sender, times) = channel();
    let lines = BufReader::new(running.0.stderr.take().unwrap()).lines().map_while(Result::ok);
    std::thread::spawn(move || {
        lines.filter(|line| line.contains("asked")).try_for_each(|_| sender.send(Instant::now()))
    });
    times
}

fn assert_every_answer_counts_once(desk: &Desk, pupils: Vec<String>, questions: usize) {
    let report = crate::record::report_of(desk, "a");
    let asked: Vec<&Value> = report["pupils"].as_array().unwrap().iter().map(|pupil| &pupil["asked"]).collect();
    assert_eq!(json!(asked), json!(vec![questions; pupils.len()]));
}

fn bare_delays(count: usize, screen: &str) -> Vec<f64> {
    let server = BareServer::start();
    let phones = Phones::join(&server.link, count, false);
    let mut screen: Value = serde_json::from_str(screen).unwrap();
    let mut delays = Vec::new();
    for number in 0..QUESTIONS {
        let changing = if screen["view"].is_null() { &mut screen["id"] } else { &mut screen["view"]["text"]["fr"] };
        *changing = format!("{number:016}").into();
        let (text, asked) = (screen.to_string(), Instant::now());
        server.screen.send(text).unwrap();
        delays.extend(phones.all(|news| match news {
            News::Asked(arrival, _) => Some((arrival - asked).as_secs_f64() * 1000.0),
            _ => None,
        }));
        pause(0.1);
    }
    delays
}

fn percentile_99(mut delays: Vec<f64>) -> f64 {
    delays.sort_by(f64::total_cmp);
    delays[delays.len() * 99 / 100]
}
