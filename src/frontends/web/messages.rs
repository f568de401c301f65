//! What a page and its player say to each other.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::lending::Span;
use super::page_state::PageState;
use crate::engine::Reply;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum PageRequest {
    /// The player forgets whoever was playing, and takes up what the browser has kept of another, or of a class.
    Restore {
        files: BTreeMap<String, String>,
        minutes_west: i32,
    },
    /// The browser now has these files, to which another tab may have added.
    CatchUp(BTreeMap<String, String>),
    /// A learning platform has kept this progress since the last visit.
    TakeUp(String),
    /// The answer is the pupil's progress, for a learning platform to keep.
    Progress,
    Begin {
        choice: PlayChoice,
        seed: u64,
    },
    Leave,
    Pointer {
        x: f32,
        y: f32,
        is_down: Option<bool>,
    },
    Key {
        name: String,
        text: Option<String>,
        repeat: bool,
    },
    KeyUp(String),
    Paste(String),
    Press(String),
    /// The page's own field, which lies over the game's, now holds this text.
    Type {
        field: String,
        text: String,
    },
    Reply(Reply),
    Say {
        is_slow: bool,
    },
    AdvanceSeconds(f64),
    Frame {
        width: u32,
        height: u32,
    },
    Result {
        pupil: String,
    },
    /// The answer says how far the pupil has come, if the page is a homework with a goal.
    Goal {
        pupil: String,
    },
    /// A test compares the game's own state with the desktop's, and finds where to tap.
    State,
}

/// The browser keeps this choice from one visit to the next.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayChoice {
    #[serde(alias = "company")]
    pub mode: PlayMode,
    pub revises: bool,
}

/// Says who is at the screen.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum PlayMode {
    Class,
    /// Teams sit around a screen that is too small for the teacher's card.
    Friends,
    Alone,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Frame {
    /// There is no page once the match has been left.
    pub page: Option<PageState>,
    /// Each file that has changed gives its new text, or None if it has gone.
    pub records: BTreeMap<String, Option<String>>,
    /// Each patch of pixels comes with its left, its top and its width.
    pub patches: Vec<(i32, i32, u32, Span)>,
    pub sounds: Vec<Sound>,
    pub seconds_to_the_next_change: Option<f64>,
    pub toggles_full_screen: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Sound {
    Hush,
    Speech { text: String, is_slow: bool },
    Samples { samples: Span, times: usize, gap: f32 },
    File { number: usize, file: Span, times: usize, gap: f32 },
}
