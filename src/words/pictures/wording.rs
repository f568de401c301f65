//! A French word or phrase, without what changes from one list to the next: articles, possessives and hyphens.

use crate::words::french::article::Gender;
use crate::words::french::numbers::words;
use crate::words::text::{WordSet, replacements, without_accents};

const MASCULINES: WordSet = WordSet("le un du ce cet");
const FEMININES: WordSet = WordSet("la une ma ta sa cette");
const OTHER_DETERMINERS: WordSet = WordSet("l' les des mon mes ton tes son ses notre nos votre vos leur leurs ces");
const PLAIN_FORMS: &str = "du>de des>de d'>de au>à aux>à s'>se me>se m'>se te>se t'>se";

#[derive(Clone, Default)]
pub struct Wording {
    pub words: Vec<String>,
    pub has_an_article: bool,
    pub gender: Option<Gender>,
}

fn is_a_determiner(word: &str) -> bool {
    MASCULINES.has(word) || FEMININES.has(word) || OTHER_DETERMINERS.has(word)
}

impl Wording {
    pub fn of(text: &str) -> Wording {
        Wording::of_words(&words(text))
    }

    pub fn of_words(all: &[String]) -> Wording {
        let all = match all {
            [first, second, _, ..] if first == "de" && ["la", "l'"].contains(&&**second) => &all[1..],
            _ => all,
        };
        let article = all.first().filter(|first| all.len() > 1 && is_a_determiner(first));
        let gender = article.and_then(|article| match () {
            () if MASCULINES.has(article) => Some(Gender::Masculine),
            () if FEMININES.has(article) => Some(Gender::Feminine),
            () => None,
        });
        let mut words = Vec::new();
        for (place, word) in all.iter().enumerate().skip(usize::from(article.is_some())) {
            let is_the_last = place + 1 == all.len();
            match replacements(PLAIN_FORMS).find(|(form, _)| form == word) {
                Some((_, plain)) if !is_the_last => words.push(plain.to_owned()),
                _ if is_the_last || !is_a_determiner(word) => words.push(word.trim_end_matches('-').to_owned()),
                _ => {}
            }
        }
        Wording { words, has_an_article: article.is_some(), gender }
    }

    /// Wordings that differ only by accents and plurals have one key.
    pub fn key(&self) -> String {
        self.words.iter().map(|word| singular(&without_accents(word))).collect::<Vec<_>>().join(" ")
    }

    /// Tells whether each of its words is that one's, or is alike in this way.
    pub fn is_like(&self, other: &Wording, is_alike: impl Fn(&str, &str) -> bool) -> bool {
        self.words.iter().zip(&other.words).all(|(own, theirs)| own == theirs || is_alike(own, theirs))
    }
}

pub fn singular(word: &str) -> String {
    match word.strip_suffix("aux") {
        Some(stem) if !stem.ends_with('e') && stem.len() > 2 => format!("{stem}al"),
        _ => word.strip_suffix(['s', 'x']).filter(|stem| stem.len() > 1).unwrap_or(word).to_owned(),
    }
}
