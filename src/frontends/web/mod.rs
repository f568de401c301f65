//! The browser: a page sends requests in JSON, and gets back pixels, sounds and what to show around them.
//! `assets/page/engine.js` is the other side.

pub mod bridge;
mod goal;
mod lending;
mod messages;
pub mod page_state;
mod platform;
mod player;
mod records;

#[cfg(test)]
mod tests;
