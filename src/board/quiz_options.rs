//! The options that the host adds to every game: how questions are answered and marked.

use std::sync::LazyLock;

use super::{Scalar, Setting, Values};
use crate::lang::phrase;
use crate::words::{Answering, QuizRules};

pub static QUIZ_OPTIONS: LazyLock<[Setting; 3]> = LazyLock::new(|| {
    let answering = vec![
        ("oral", phrase!("À l’oral", "Aloud")),
        ("typed", phrase!("Au clavier", "Typed")),
        ("choice", phrase!("Choix multiple", "Multiple choice")),
    ];
    let accents =
        vec![("lenient", phrase!("Oubli toléré", "Slips allowed")), ("strict", phrase!("Obligatoires", "Required"))];
    let articles = vec![
        ("lenient", phrase!("« le » ou « un »", "“le” or “un”")),
        ("exact", phrase!("Celui de la carte", "As on the card")),
    ];
    [
        Setting::choice("answering", phrase!("Réponses", "Answers"), answering),
        Setting::choice("accents", phrase!("Accents", "Accents"), accents),
        Setting::choice("articles", phrase!("Article", "Article"), articles),
    ]
    .map(|setting| Setting {
        with_cards: Some(true),
        default: Some(Scalar::Text(setting.values[0].0.clone())),
        ..setting
    })
});

pub fn is_quiz_option(name: &str) -> bool {
    QUIZ_OPTIONS.iter().any(|option| option.name == name)
}

pub fn quiz_rules(options: &Values) -> QuizRules {
    let chosen = |name: &str| options.get(name).and_then(Scalar::as_text);
    QuizRules {
        answering: match chosen("answering") {
            Some("typed") => Answering::Typed,
            Some("choice") => Answering::Choice,
            _ => Answering::Oral,
        },
        strict_accents: chosen("accents") == Some("strict"),
        exact_articles: chosen("articles") == Some("exact"),
    }
}
