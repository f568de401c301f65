//! The two languages that Marelle speaks, and text that exists in both.

use std::ops::Add;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    Fr,
    En,
}

impl Lang {
    pub const CODES: [&str; 2] = ["fr", "en"];

    pub fn from_code(code: &str) -> Option<Lang> {
        [Lang::Fr, Lang::En].into_iter().find(|lang| lang.code().eq_ignore_ascii_case(code))
    }

    /// The system's language where it is French, else English.
    pub fn of_system() -> Lang {
        static FOUND: LazyLock<Option<Lang>> = LazyLock::new(|| Lang::from_code(sys_locale::get_locale()?.get(..2)?));
        FOUND.unwrap_or(Lang::En)
    }

    pub fn code(self) -> &'static str {
        self.pick("fr", "en")
    }

    pub fn pick<T>(self, french: T, english: T) -> T {
        match self {
            Lang::Fr => french,
            Lang::En => english,
        }
    }
}

/// Text in both languages, so that whoever makes it need not know who will read it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Phrase {
    pub fr: String,
    pub en: String,
}

impl Phrase {
    /// Where one language is missing the other stands in for it.
    pub fn from_either(fr: Option<String>, en: Option<String>) -> Option<Phrase> {
        let any = fr.clone().or(en.clone())?;
        Some(Phrase { fr: fr.unwrap_or(any.clone()), en: en.unwrap_or(any) })
    }

    pub fn get(&self, lang: Lang) -> &str {
        lang.pick(&self.fr, &self.en)
    }
}

impl<T: Into<String>> From<T> for Phrase {
    fn from(text: T) -> Phrase {
        let text = text.into();
        Phrase { fr: text.clone(), en: text }
    }
}

/// Joins two parts of a sentence with a space.
impl Add for Phrase {
    type Output = Phrase;

    fn add(self, next: Phrase) -> Phrase {
        Phrase { fr: format!("{} {}", self.fr, next.fr), en: format!("{} {}", self.en, next.en) }
    }
}

/// A [`Phrase`] from a French and an English format string.
macro_rules! phrase {
    ($fr:literal, $en:literal $(,)?) => {
        $crate::lang::Phrase { fr: format!($fr), en: format!($en) }
    };
}
pub(crate) use phrase;
