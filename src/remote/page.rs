//! The files of the page that devices load, and its words.

use std::collections::BTreeMap;

use crate::i18n::{Phrase, phrase};
use crate::scene::FONT_FILES;

const SCRIPT: &str = "text/javascript; charset=utf-8";

/// Its type and its bytes.
pub fn file(name: &str) -> Option<(&'static str, &'static [u8])> {
    Some(match name {
        "index.html" => ("text/html; charset=utf-8", include_bytes!("../../assets/page/index.html")),
        "page.css" => ("text/css; charset=utf-8", include_bytes!("../../assets/page/page.css")),
        "dom.js" => (SCRIPT, include_bytes!("../../assets/page/dom.js")),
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

/// By their ids, in every language.
pub fn words() -> BTreeMap<&'static str, Phrase> {
    let all = [
        phrase!("language-name"),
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
        phrase!("page-sent"),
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
    ];
    all.into_iter().filter_map(|phrase| Some((phrase.id()?, phrase))).collect()
}
