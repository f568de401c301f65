//! Marelle, a game host for the language classroom. Its public contracts are the command line, board files and the
//! Lua API; this library only starts the program.

// Each module imports only from those above it.
mod i18n;

mod problem;

mod document;

mod words;

mod board;

mod scene;

mod render;

mod sound;

mod engine;

mod script;

mod library;

mod app;

mod frontends;

#[cfg(test)]
mod testing;

pub use frontends::cli::run;
