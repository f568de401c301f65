//! The SVG drawing of each built-in picture. A program has them all, and a web page only those that it was given.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::library::{drawing, is_a_part};
use super::on_demand;
use crate::words::text::folded;

pub static GIVEN_ART: OnceLock<BTreeMap<String, String>> = OnceLock::new();

const LONGEST_NAME: usize = 80;

fn given(name: &str) -> Option<&'static str> {
    GIVEN_ART.get()?.get(name).map(String::as_str)
}

fn emoji_art(text: &str) -> Option<&'static str> {
    let exactly = |text: &str| {
        #[cfg(feature = "desktop")]
        if let Some(asset) = twemoji_assets::svg::SvgTwemojiAsset::from_emoji(text) {
            return Some(&***asset);
        }
        given(text).filter(|_| !text.starts_with('@'))
    };
    exactly(text).or_else(|| exactly(&text.replace('\u{fe0f}', "")))
}

/// Capitals and accents make no other name.
fn own_name(name: &str) -> Option<String> {
    name.strip_prefix('@').filter(|name| name.len() < LONGEST_NAME).map(folded).filter(|name| !is_a_part(name))
}

/// A drawing brings in an emoji or another drawing by `<use href="…" …/>`, which becomes a group of that one's shapes.
fn composed(svg: &str) -> String {
    let mut pieces = svg.trim().split("<use href=\"");
    let mut whole = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (name, rest) = piece.split_once('"').unwrap_or_default();
        let (attributes, rest) = rest.split_once("/>").unwrap_or_default();
        let used = name.strip_prefix('@').map_or_else(|| emoji_art(name), drawing).map(composed).unwrap_or_default();
        let shapes = used.split_once('>').and_then(|(_, shapes)| shapes.strip_suffix("</svg>")).unwrap_or_default();
        debug_assert!(!shapes.is_empty(), "no picture {name}");
        whole += &format!("<g{attributes}>{shapes}</g>{rest}");
    }
    whole
}

pub fn built_in_art(name: &str) -> Option<Cow<'static, str>> {
    let Some(own) = own_name(name) else { return emoji_art(name).map(Cow::from) };
    let drawn = drawing(&own).map(composed).or_else(|| on_demand::drawing(&own));
    drawn.map(Cow::from).or_else(|| given(&format!("@{own}")).map(Cow::from))
}

pub fn is_emoji(text: &str) -> bool {
    emoji_art(text).is_some()
}

pub fn is_built_in(name: &str) -> bool {
    own_name(name).is_some_and(|own| drawing(&own).is_some()) || built_in_art(name).is_some()
}
