//! The files of the page that devices load, and its words.

use std::collections::BTreeMap;

use crate::i18n::{Phrase, phrase};
use crate::scene::FONT_FILES;

const SCRIPT: &str = "text/javascript; charset=utf-8";

/// Returns the file's type and its bytes.
pub fn file(name: &str) -> Option<(&'static str, &'static [u8])> {
    Some(match name {
        "index.html" => ("text/html; charset=utf-8", include_bytes!("../../assets/page/index.html")),
        "page.css" => ("text/css; charset=utf-8", include_bytes!("../../assets/page/page.css")),
        "fonts.css" => ("text/css; charset=utf-8", include_bytes!("../../assets/page/fonts.css")),
        "dom.js" => (SCRIPT, include_bytes!("../../assets/page/dom.js")),
        "buttons.js" => (SCRIPT, include_bytes!("../../assets/page/buttons.js")),
        "taps.js" => (SCRIPT, include_bytes!("../../assets/page/taps.js")),
        "typing.js" => (SCRIPT, include_bytes!("../../assets/page/typing.js")),
        "picking.js" => (SCRIPT, include_bytes!("../../assets/page/picking.js")),
        "question.js" => (SCRIPT, include_bytes!("../../assets/page/question.js")),
        "connection.js" => (SCRIPT, include_bytes!("../../assets/page/connection.js")),
        "device.js" => (SCRIPT, include_bytes!("../../assets/page/device.js")),
        "icon.svg" => ("image/svg+xml", include_bytes!("../../assets/icon.svg")),
        "regular.ttf" => ("font/ttf", FONT_FILES[0]),
        "bold.ttf" => ("font/ttf", FONT_FILES[1]),
        _ => return None,
    })
}

type Words = BTreeMap<&'static str, Phrase>;

/// Returns these words and those that every question needs, by their ids.
fn with_a_questions(own: &[Phrase]) -> Words {
    let shared = [
        phrase!("continue"),
        phrase!("question-submit"),
        phrase!("question-pass"),
        phrase!("question-right"),
        phrase!("question-wrong"),
        phrase!("question-right-answer"),
        phrase!("page-your-answer"),
        phrase!("page-gap"),
        phrase!("page-accents"),
        phrase!("page-picture"),
        phrase!("page-tiles"),
    ];
    shared.iter().chain(own).filter_map(|phrase| Some((phrase.id()?, phrase.clone()))).collect()
}

pub fn words() -> Words {
    with_a_questions(&[
        phrase!("language-name"),
        phrase!("page-sent"),
        phrase!("page-not-sent"),
        phrase!("page-too-late"),
        phrase!("page-really-change"),
        phrase!("page-stay"),
        phrase!("page-remote"),
        phrase!("page-remote-waits"),
        phrase!("page-awaited"),
        phrase!("page-sending"),
        phrase!("page-code"),
        phrase!("page-enter"),
        phrase!("page-wrong-code"),
        phrase!("page-too-many-tries"),
        phrase!("page-locked"),
        phrase!("page-full"),
        phrase!("page-removed"),
        phrase!("page-who"),
        phrase!("page-which-team"),
        phrase!("page-shared"),
        phrase!("page-watch"),
        phrase!("page-your-throw"),
        phrase!("page-not-me"),
        phrase!("page-offline"),
        phrase!("page-time-left"),
        phrase!("page-not-listed"),
    ])
}

pub fn player_words() -> Words {
    with_a_questions(&[
        phrase!("home"),
        phrase!("opening"),
        phrase!("listen"),
        phrase!("question-slowly"),
        phrase!("question-help"),
        phrase!("question-task-done"),
        phrase!("question-task-needs-work"),
        phrase!("web-play"),
        phrase!("web-play-why"),
        phrase!("web-revise"),
        phrase!("web-revise-why"),
        phrase!("web-class"),
        phrase!("web-class-why"),
        phrase!("web-play-ungraded"),
        phrase!("web-not-here"),
        phrase!("web-homework"),
        phrase!("web-homework-on"),
        phrase!("web-goal-due"),
        phrase!("web-goal-reached"),
        phrase!("web-line-why"),
        phrase!("web-copy"),
        phrase!("web-copied"),
        phrase!("web-who"),
        phrase!("web-go"),
        phrase!("web-or-new"),
        phrase!("web-not-me"),
        phrase!("web-saved"),
        phrase!("web-grade-sent"),
        phrase!("web-grade-not-sent"),
        phrase!("web-no-credit"),
        phrase!("web-no-platform"),
        phrase!("web-name"),
        phrase!("web-save"),
        phrase!("web-save-why"),
        phrase!("web-not-kept"),
        phrase!("web-no-voice"),
        phrase!("web-self-mark"),
        phrase!("web-crashed"),
        phrase!("web-board"),
    ])
}
