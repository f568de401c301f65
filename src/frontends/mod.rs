//! The ways in. Each supplies a platform and runs the app on it.

pub mod cli;
pub mod desktop;
