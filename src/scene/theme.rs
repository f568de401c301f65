//! Colours by role, read from a theme file.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use crate::document::{Document, Fields};
use crate::i18n::{Phrase, phrase};

const FORMAT: i64 = 1;

/// The channels are red, green, blue and opacity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Color(pub [u8; 4]);

impl Color {
    /// Reads `#rrggbb` or `#rrggbbaa`.
    fn from_hex(text: &str) -> Option<Color> {
        let digits = text.strip_prefix('#').filter(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()))?;
        let number = u32::from_str_radix(digits, 16).ok()?;
        match digits.len() {
            6 => Some(Color((number << 8 | 0xff).to_be_bytes())),
            8 => Some(Color(number.to_be_bytes())),
            _ => None,
        }
    }

    pub fn hex(self) -> String {
        format!("#{:08x}", u32::from_be_bytes(self.0))
    }

    pub fn faded(self, opacity: f32) -> Color {
        let [red, green, blue, alpha] = self.0;
        Color([red, green, blue, (f32::from(alpha) * opacity + 0.5) as u8])
    }

    pub fn most_readable(self, [first, second]: [Color; 2]) -> Color {
        let lightness =
            |Color([red, green, blue, _]): Color| 299 * i32::from(red) + 587 * i32::from(green) + 114 * i32::from(blue);
        let distance = |other| (lightness(other) - lightness(self)).abs();
        if distance(first) >= distance(second) { first } else { second }
    }

    pub fn mixed(self, other: Color, share: f32) -> Color {
        Color(std::array::from_fn(|at| {
            (f32::from(self.0[at]) * (1.0 - share) + f32::from(other.0[at]) * share).round() as u8
        }))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Theme {
    pub name: Phrase,
    /// Games leave out their decoration.
    pub is_plain: bool,
    colors: HashMap<String, Color>,
}

impl Theme {
    /// The base theme says which roles exist, and every other theme falls back on it.
    pub fn base() -> Arc<Theme> {
        static BASE: LazyLock<Arc<Theme>> = LazyLock::new(|| {
            let document = Document::parse("", include_bytes!("../../themes/default.toml"));
            Arc::new(Theme::read(&document, "", None))
        });
        BASE.clone()
    }

    /// Roles that the file leaves out are those of `base`.
    pub fn read(document: &Document, id: &str, base: Option<&Theme>) -> Theme {
        let mut theme = base.cloned().unwrap_or_default();
        if !document.is_readable_version("format", FORMAT) {
            return theme;
        }
        let fields = Fields::unchecked(document, &document.root).allow(&["format", "name", "base", "plain", "colors"]);
        theme.name = fields.get("name", Document::phrase).unwrap_or(id.into());
        theme.is_plain = fields.get("plain", Document::boolean).unwrap_or(theme.is_plain);
        let colors = base.map_or(fields.table("colors"), |base| fields.table("colors").allow(&base.roles()));
        for role in colors.entries.iter().map(|entry| entry.key.to_lowercase()) {
            let Some((at, text)) = colors.spanned(&role, Document::text) else { continue };
            match Color::from_hex(&text) {
                Some(color) => {
                    theme.colors.insert(role, color);
                }
                None => document.report(at, phrase!("theme-bad-color", text)),
            }
        }
        theme
    }

    /// `name` is a role, or a colour in hexadecimal.
    pub fn color(&self, name: &str) -> Option<Color> {
        Color::from_hex(name).or_else(|| self.colors.get(name).copied())
    }

    pub fn css(&self, role: &str) -> String {
        self.color(role).unwrap_or_default().hex()
    }

    pub fn roles(&self) -> Vec<&str> {
        let mut roles: Vec<&str> = self.colors.keys().map(String::as_str).collect();
        roles.sort_unstable();
        roles
    }
}
