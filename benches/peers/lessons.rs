//! Planned lessons: how long a plan takes to propose, and how many end at their bell.

use std::process::Stdio;

use serde_json::Value;

use crate::desk::{Desk, source};
use crate::record::{LESSONS_A_YEAR, write_a_home};
use crate::table::{compare, heading};

const LISTS: [&str; 5] = ["vetements", "ville", "maison", "plage", "corps"];
/// Each list is planned for these minutes and this many teams.
const LESSONS: [(u32, u32); 3] = [(30, 2), (45, 4), (55, 6)];
const REHEARSALS: u32 = 20;

pub fn run(desk: &Desk) {
    desk.write_board("words.toml", "", 40);
    write_a_home(desk, "planned", LESSONS_A_YEAR);
    std::fs::rename(desk.path("planned"), desk.path("home")).unwrap();
    heading("a plan", "one forecast");
    compare(
        None,
        [("40 cards and a year's record, ms", "10 at most")],
        || [desk.cost("marelle plan words.toml --class class-a --players 4")[0]],
        || [desk.cost("marelle simulate words.toml --games 250 --players 4")[0]],
    );
    desk.empty_the_home();

    println!("\n| lesson | within two minutes of the bell | matches stopped by the clock |\n|---|---|---|");
    for (minutes, teams) in LESSONS {
        let rehearse = |list: &&str| -> Value {
            desk.write("list.txt", std::fs::read(source(&format!("docs/pictures/lists/{list}.txt"))).unwrap());
            _ = std::fs::remove_file(desk.path("list.toml"));
            desk.run("marelle import list.txt -o list.toml");
            let line = format!("marelle plan list.toml --minutes {minutes} --players {teams} --rehearse {REHEARSALS}");
            let output = desk.command(&(line + " --json")).stdout(Stdio::piped()).output().unwrap();
            serde_json::from_slice(&output.stdout).unwrap()
        };
        let plans: Vec<Value> = LISTS.iter().map(rehearse).collect();
        let [on_time, lessons, stopped, matches] = ["on_time", "lessons", "stopped", "matches"]
            .map(|key| plans.iter().map(|plan| plan["rehearsals"][key].as_u64().unwrap()).sum::<u64>());
        println!("| {minutes} minutes, {teams} teams | {on_time} of {lessons} | {stopped} of {matches} |");
    }
}
