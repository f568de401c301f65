//! French articles: their gender, their number, and when they elide.

use crate::words::text::without_accents;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gender {
    Masculine,
    Feminine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Article {
    Definite(Gender),
    Elided,
    Indefinite(Gender),
    DefinitePlural,
    IndefinitePlural,
}

impl Article {
    pub fn parse(word: &str) -> Option<Article> {
        Some(match word {
            "le" => Article::Definite(Gender::Masculine),
            "la" => Article::Definite(Gender::Feminine),
            "l'" => Article::Elided,
            "un" => Article::Indefinite(Gender::Masculine),
            "une" => Article::Indefinite(Gender::Feminine),
            "les" => Article::DefinitePlural,
            "des" => Article::IndefinitePlural,
            _ => return None,
        })
    }

    pub fn split(words: &[String]) -> (Option<Article>, &[String]) {
        let article = if words.len() > 1 { Article::parse(&words[0]) } else { None };
        (article, if article.is_some() { &words[1..] } else { words })
    }

    pub fn gender(self) -> Option<Gender> {
        match self {
            Article::Definite(gender) | Article::Indefinite(gender) => Some(gender),
            _ => None,
        }
    }

    pub fn is_plural(self) -> bool {
        matches!(self, Article::DefinitePlural | Article::IndefinitePlural)
    }
}

/// Common words that start so refuse elision, although they open on a vowel or an h.
const NO_ELISION: &str = "hach haie haine hall halte hamac hamburger hameau hamster hanche hand hangar harcel hareng \
    haricot harpe hasard hate hausse haut heriss heron heros hetre hibou hier havre hobby hockey holland homard hondur hongr honte hoquet hors \
    hot- hotte housse houx hublot huit hurl hutte onz oui ouistiti";

/// Tells whether « le » and « la » become « l’ » before this word.
pub fn elides(noun: &str) -> bool {
    let noun = without_accents(noun);
    noun.starts_with(['a', 'e', 'i', 'o', 'u', 'h'])
        && !NO_ELISION.split(' ').any(|start| noun.starts_with(start) && noun != "huitre")
}
