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
mod peers;
#[cfg(target_os = "linux")]
mod phones;
#[cfg(target_os = "linux")]
mod table;

#[cfg(target_os = "linux")]
fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    let wants = |part: &str| words.first().is_none_or(|word| word == part);
    let desk = desk::Desk::open();
    if wants("window") {
        peers::in_a_window(&desk);
    }
    if wants("simulate") {
        peers::simulating(&desk);
    }
    if wants("scale") {
        growth::ten_times_as_much(&desk);
    }
    if wants("devices") {
        classroom::run(&desk);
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
