//! Tests of the program as its users run it.

mod boards;
mod commands;
mod faulty_games;
#[cfg(target_os = "linux")]
mod lesson;
mod lists;
mod odds;
mod packs;
mod paper;
mod project;
#[cfg(target_os = "linux")]
mod screen;
mod support;
#[cfg(target_os = "linux")]
mod window;
