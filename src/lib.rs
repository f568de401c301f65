//! Marelle, a game host for the language classroom. Its public contracts are the command line, board files and the
//! Lua API; this library only starts the program.

// A web page uses only a part of the core.
#![cfg_attr(not(feature = "desktop"), allow(dead_code, unused_imports))]

// Each module imports only from those above it.
mod i18n;

mod problem;

mod document;

mod words;

mod people;

mod board;

mod scene;

mod render;

mod sound;

mod engine;

mod script;

mod presenter;

mod remote;

mod platform;

mod content;

mod store;

mod live;

mod analysis;

mod ui;

mod app;

mod frontends;

#[cfg(test)]
mod testing;

#[cfg(feature = "desktop")]
pub use frontends::cli::run;
#[cfg(feature = "web")]
pub use frontends::web::bridge::run;
