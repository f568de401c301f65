//! Tests of the program as its users run it.

mod boards;
mod commands;
mod faulty_games;
mod odds;
mod project;
mod support;
#[cfg(target_os = "linux")]
mod window;
