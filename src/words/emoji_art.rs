//! The drawing of each emoji. A program has all 4,000, and a web page only those that it was given.

#[cfg(feature = "desktop")]
fn drawing_of(text: &str) -> Option<&'static str> {
    twemoji_assets::svg::SvgTwemojiAsset::from_emoji(text).map(|asset| &***asset)
}

#[cfg(feature = "web")]
pub static GIVEN_EMOJI: std::sync::OnceLock<std::collections::BTreeMap<String, String>> = std::sync::OnceLock::new();

#[cfg(feature = "web")]
fn drawing_of(text: &str) -> Option<&'static str> {
    GIVEN_EMOJI.get()?.get(text).map(String::as_str)
}

/// As SVG.
pub fn emoji_asset(text: &str) -> Option<&'static str> {
    drawing_of(text).or_else(|| drawing_of(&text.replace('\u{fe0f}', "")))
}

pub fn is_emoji(text: &str) -> bool {
    emoji_asset(text).is_some()
}
