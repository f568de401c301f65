//! Marks a typed answer as a teacher of French would, and says why.

use std::ops::Range;

use super::article::{Article, Gender, elides, noted_gender};
use super::spelling::{Likeness, compare, with_plain_typography, words};
use super::variants::variants;
use super::{Card, QuizRules};
use crate::lang::{Phrase, phrase};

/// What to point out, from the nearest miss to the farthest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Remark {
    Accents,
    Elision,
    Gender,
    OtherArticle,
    MissingArticle,
    Spelling,
    Different,
}

impl Remark {
    pub fn name(self) -> &'static str {
        match self {
            Remark::Accents => "accents",
            Remark::Elision => "elision",
            Remark::Gender => "gender",
            Remark::OtherArticle => "other-article",
            Remark::MissingArticle => "missing-article",
            Remark::Spelling => "spelling",
            Remark::Different => "different",
        }
    }

    pub fn message(self) -> Phrase {
        match self {
            Remark::Accents => phrase!("Attention aux accents", "Mind the accents"),
            Remark::Elision => phrase!("Attention à l’élision", "Mind the elision"),
            Remark::Gender => phrase!("Attention au genre", "Mind the gender"),
            Remark::OtherArticle => phrase!("Attention à l’article", "Mind the article"),
            Remark::MissingArticle => phrase!("Il manque l’article", "The article is missing"),
            Remark::Spelling => phrase!("Attention à l’orthographe", "Mind the spelling"),
            Remark::Different => phrase!("Ce n’est pas ça", "That is not it"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub correct: bool,
    pub remark: Option<Remark>,
    /// The accepted answer nearest to what was typed.
    pub expected: String,
    /// The bytes to point at, in `expected` and in the typed text.
    pub in_expected: Range<usize>,
    pub in_typed: Range<usize>,
}

impl Mark {
    /// The rule behind the remark, in a sentence.
    pub fn advice(&self) -> Option<Phrase> {
        let article = words(&self.expected).first().and_then(|word| Article::parse(word));
        Some(match self.remark? {
            Remark::Gender => match article.and_then(Article::gender)? {
                Gender::Feminine => phrase!("C’est un nom féminin.", "This noun is feminine."),
                Gender::Masculine => phrase!("C’est un nom masculin.", "This noun is masculine."),
            },
            Remark::Elision if matches!(article, Some(Article::Definite(_))) => {
                phrase!("Pas d’élision devant ce mot.", "There is no elision before this word.")
            }
            Remark::Elision => {
                phrase!("Devant une voyelle ou un h muet, on écrit « l’ ».", "Before a vowel or a silent h, write l’.")
            }
            Remark::MissingArticle => {
                phrase!("Un nom s’apprend avec son article.", "Learn each noun with its article.")
            }
            Remark::Spelling => phrase!("Comparez lettre par lettre.", "Compare letter by letter."),
            Remark::Accents | Remark::OtherArticle | Remark::Different => return None,
        })
    }
}

pub fn mark(card: &Card, typed: &str, rules: QuizRules) -> Mark {
    let typed_words = words(typed);
    let mut nearest = None;
    for answer in &card.answers {
        for variant in variants(answer) {
            let expected_words = words(&variant);
            let (correct, remark) = judge(&expected_words, &typed_words, noted_gender(answer), rules);
            let distance = if remark == Some(Remark::Different) { 0 } else { slips(&expected_words, &typed_words) };
            let rank = (!correct, remark, distance);
            if nearest.as_ref().is_none_or(|(best, _)| rank < *best) {
                nearest = Some((rank, if remark == Some(Remark::Different) { answer.clone() } else { variant }));
            }
        }
    }
    let ((wrong, remark, _), expected) = nearest.unwrap_or(((true, Some(Remark::Different), 0), String::new()));
    let (in_expected, in_typed) = match remark {
        None | Some(Remark::Different) => (0..0, 0..0),
        Some(Remark::Accents | Remark::Spelling) => difference(&expected, typed),
        Some(Remark::MissingArticle) => (first_word(&expected), 0..0),
        Some(_) => (first_word(&expected), first_word(typed)),
    };
    Mark { correct: !wrong, remark, expected, in_expected, in_typed }
}

fn slips(expected: &[String], typed: &[String]) -> usize {
    strsim::osa_distance(&expected.join(" "), &typed.join(" "))
}

fn judge(expected: &[String], typed: &[String], noted: Option<Gender>, rules: QuizRules) -> (bool, Option<Remark>) {
    let by_accents = |likeness| match likeness {
        Likeness::Same => (true, None),
        Likeness::AccentsDiffer => (!rules.strict_accents, Some(Remark::Accents)),
        _ => (false, Some(Remark::Accents)),
    };
    let whole = compare(expected, typed);
    if whole != Likeness::Different && !typed.is_empty() {
        return by_accents(whole);
    }
    let ((wanted, noun), (given, typed_noun)) = (Article::split(expected), Article::split(typed));
    match (wanted, given, compare(noun, typed_noun)) {
        (Some(_), None, likeness) if likeness != Likeness::Different => (false, Some(Remark::MissingArticle)),
        (Some(wanted), Some(given), likeness) if likeness != Likeness::Different => {
            match article_fault(wanted, given, &noun[0], noted, rules) {
                Some(remark) => (false, Some(remark)),
                None => by_accents(likeness),
            }
        }
        _ if !typed.is_empty() && slips(noun, typed_noun) <= (noun.concat().chars().count() / 3).max(1) => {
            (false, Some(Remark::Spelling))
        }
        _ => (false, Some(Remark::Different)),
    }
}

/// What is wrong with `given` in place of another article, `wanted`.
fn article_fault(
    wanted: Article,
    given: Article,
    noun: &str,
    noted: Option<Gender>,
    rules: QuizRules,
) -> Option<Remark> {
    let must_elide = match wanted {
        Article::Elided => true,
        Article::Definite(_) => false,
        _ => elides(noun),
    };
    match (given, wanted.gender().or(noted)) {
        _ if wanted.is_plural() != given.is_plural() => Some(Remark::OtherArticle),
        (Article::Definite(_), _) if must_elide => Some(Remark::Elision),
        (Article::Elided, _) if !must_elide => Some(Remark::Elision),
        (Article::Definite(given) | Article::Indefinite(given), Some(gender)) if given != gender => {
            Some(Remark::Gender)
        }
        // « l’ » hides the gender, so « un » or « une » cannot be checked: the teacher decides.
        (Article::Indefinite(_), None) => Some(Remark::OtherArticle),
        _ => rules.exact_articles.then_some(Remark::OtherArticle),
    }
}

fn first_word(text: &str) -> Range<usize> {
    let start = text.len() - text.trim_start().len();
    let word = text[start..].split_inclusive(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
    start..start + word.trim_end().len()
}

/// What is left of each text once their common start and end are taken off.
fn difference(expected: &str, typed: &str) -> (Range<usize>, Range<usize>) {
    let letters = |text: &str| -> Vec<(Range<usize>, String)> {
        let text = text.trim_end_matches(|letter: char| !letter.is_alphanumeric());
        let all = unicode_segmentation::UnicodeSegmentation::grapheme_indices(text, true);
        let fold = |(at, letter): (usize, &str)| (at..at + letter.len(), with_plain_typography(letter).to_lowercase());
        all.map(fold).skip_while(|(_, letter)| letter == " ").collect()
    };
    let (expected, typed) = (letters(expected), letters(typed));
    let start = expected.iter().zip(&typed).take_while(|(a, b)| a.1 == b.1).count();
    let end = expected[start..].iter().rev().zip(typed[start..].iter().rev()).take_while(|(a, b)| a.1 == b.1).count();
    let middle = |letters: &[(Range<usize>, String)]| match &letters[start..letters.len() - end] {
        [] => 0..0,
        middle => middle[0].0.start..middle[middle.len() - 1].0.end,
    };
    (middle(&expected), middle(&typed))
}

#[cfg(test)]
mod tests;
