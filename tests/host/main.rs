//! Tests of the program as its users run it.

mod boards;
mod circles;
mod classes;
mod commands;
mod examples;
mod faulty_games;
#[cfg(target_os = "linux")]
mod lesson;
mod lists;
mod mistakes;
mod modding;
mod odds;
mod options;
mod packs;
mod paper;
mod project;
mod runaways;
#[cfg(target_os = "linux")]
mod screen;
mod shape;
mod sharing;
mod stored;
mod support;
mod trials;
mod web;
#[cfg(target_os = "linux")]
mod window;
