//! Reads a moment from a save of any format.
//!
//! A save's steps are patches, so an old one cannot be rewritten line by line. Each moment is brought up to date once
//! it has been put together, and a match that is resumed goes on with patches towards the new shape.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::engine::Moment;

pub fn upgraded_moment(document: &Value) -> Option<Moment> {
    let question = &document["world"]["question"];
    if question["stage"].is_null() {
        return Moment::deserialize(document).ok();
    }
    let mut upgraded = document.clone();
    upgraded["world"]["question"] = question_from_old_flags(question);
    Moment::deserialize(upgraded).ok()
}

/// Formats 1 and 2 had a stage and flags. They did not say whether an open question was typed, or on slates: the match
/// works that out from its options, as it does after a reload.
fn question_from_old_flags(old: &Value) -> Value {
    let stage = &old["stage"];
    let thief = &old["thief"][0];
    let has_ticks = old["ticked"].as_array().is_some_and(|ticked| !ticked.is_empty());
    let protocol = match stage.get("open") {
        Some(missed) => json!({ "missed": response_in(missed) }),
        None if stage == "asking" && thief.is_null() => json!("asking"),
        None if stage == "asking" => json!({ "stealing": { "thief": thief, "ruled_out": choice(&old["thief"][1]) } }),
        None if has_ticks => json!({ "ticking": { "right": old["ticked"] } }),
        None => json!({ "answered": { "response": response_in(stage), "thief": thief } }),
    };
    let task = match stage.get("open").unwrap_or(stage).get("typed") {
        Some(_) => json!("type"),
        None if old["choices"].is_null() => json!("say"),
        None => json!({ "choose": old["choices"] }),
    };
    let help = match old["help"].as_u64() {
        None | Some(0) => None,
        Some(1) => Some("first_letter"),
        Some(_) => Some("choices"),
    };
    json!({
        "ask": old["ask"],
        "card": old["card"],
        "task": task,
        "protocol": protocol,
        "help": help,
        "is_late": old["is_late"] == true,
        "shuffle": old["shuffle"],
        "since": old["since"].as_u64().unwrap_or(0),
    })
}

fn response_in(stage: &Value) -> Value {
    match stage.get("chosen") {
        Some(index) => json!({ "chosen": choice(index) }),
        None if stage == "revealed" => json!("said"),
        None => stage.clone(),
    }
}

/// When time ran out, those formats wrote a choice past the last of the four.
fn choice(index: &Value) -> Option<u64> {
    index.as_u64().filter(|index| *index < 4)
}
