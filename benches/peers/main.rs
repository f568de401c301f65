//! Marelle beside LÖVE and boardgame.io, in turn on the same work. docs/speed.md has the method and the figures.
//!
//! `cargo bench` runs it all, and `cargo bench -- WORD` one of the parts below.

#[cfg(target_os = "linux")]
mod browser;
#[cfg(target_os = "linux")]
mod classroom;
#[cfg(target_os = "linux")]
mod desk;
#[cfg(target_os = "linux")]
mod growth;
#[cfg(target_os = "linux")]
mod lessons;
#[cfg(target_os = "linux")]
mod long_lists;
#[cfg(target_os = "linux")]
mod looks;
#[cfg(target_os = "linux")]
mod peers;
#[cfg(target_os = "linux")]
mod phones;
#[cfg(target_os = "linux")]
mod photos;
#[cfg(target_os = "linux")]
mod projector;
#[cfg(target_os = "linux")]
mod record;
#[cfg(target_os = "linux")]
mod simulating;
#[cfg(target_os = "linux")]
mod table;

#[cfg(target_os = "linux")]
fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    let wants = |part: &str| words.first().is_none_or(|word| word == part);
    if words.first().is_some_and(|word| word == projector::BARE_WINDOW) {
        return projector::show_a_bare_window(words[1].parse().expect("a zoom"), words[2].clone());
    } else if words.first().is_some_and(|word| word == simulating::BARE_RULES) {
        return simulating::play_the_bare_rules(words[1] == "hooked", words[2].parse().expect("a number of matches"));
    }
    let desk = desk::Desk::open(1.0);
    if wants("window") {
        peers::in_a_window(&desk);
    }
    if wants("projector") {
        projector::run();
    }
    if wants("photos") {
        photos::run(&desk);
    }
    if wants("looks") {
        looks::run(&desk);
    }
    if wants("lists") {
        long_lists::run(&desk);
    }
    if wants("simulate") {
        simulating::run(&desk);
    }
    if wants("scale") {
        growth::ten_times_as_much(&desk);
    }
    if wants("record") {
        record::run(&desk);
    }
    if wants("lessons") {
        lessons::run(&desk);
    }
    if wants("devices") {
        classroom::run(&desk);
    }
    if wants("screens") {
        classroom::with_their_own_screens(&desk);
    }
    if wants("long-lesson") {
        classroom::endurance(&desk);
    }
    if wants("browser") {
        browser::run(&desk);
    }
    if wants("endurance") {
        growth::endurance(&desk, words.get(1).map_or(2, |minutes| minutes.parse().expect("a number of minutes")));
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("The benchmarks need Linux, Xvfb and /proc.");
}
