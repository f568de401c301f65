//! The French on a card: what is said aloud, the word that is recorded, and the hint.

use super::French;
use super::nouns::{headword, without_article};
use super::sounds::sound_of;
use crate::words::gaps::without_cues;
use crate::words::language::Language;
use crate::words::{Card, GAP, filled};

impl Card {
    /// Returns the French that the card teaches, to be said aloud: its answer, within its sentence if it fills a gap.
    pub fn french(&self) -> Option<String> {
        if let Some((subject, form)) = self.clause() {
            return Some(subject.replace("/elles", "").replace("/elle", "") + form);
        }
        let card = self.forwards();
        let answers = if card.gaps.is_empty() { vec![card.spelling()?] } else { card.gap_spellings() };
        match card.prompt.filter(|prompt| prompt.contains(GAP)) {
            Some(prompt) => Some(without_cues(&filled(&prompt, &answers).0)),
            None => answers.into_iter().next(),
        }
    }

    pub(in crate::words) fn sound(&self) -> Option<String> {
        Some(sound_of(&self.french()?))
    }

    /// Returns the French without its article, or a verb's infinitive. [`Card::item`] tells more apart.
    pub fn word(&self) -> Option<String> {
        Some(headword(&self.known_verb().map(|verb| verb.infinitive()).or_else(|| self.french())?))
    }

    pub fn hint(&self) -> Option<String> {
        if self.gaps.len() > 1 {
            return Some(self.one_card_a_gap().iter().filter_map(Card::hint).collect::<Vec<_>>().join("   "));
        }
        let spelling = self.spelling()?;
        let start = match spelling.match_indices([' ', '\'', '’']).next() {
            Some((at, sign)) if French.has_an_article(&spelling) && !self.is_reversed => at + sign.len(),
            _ => 0,
        };
        Some(format!("{}{}…", &spelling[..start], spelling[start..].chars().next()?))
    }

    pub fn bare_word(&self) -> Option<String> {
        Some(self.bare(&self.spelling()?).into())
    }

    pub fn bare<'a>(&self, spelling: &'a str) -> &'a str {
        if self.verb.is_some() || self.gaps.len() > 1 { spelling } else { without_article(spelling) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bare_word_has_no_article_variant_or_remark() {
        for (answer, word) in [
            ("L’École (f)", "École"),
            ("un(e) ami(e)", "ami"),
            ("de la confiture / la gelée", "confiture"),
            ("la pomme de terre", "pomme de terre"),
            ("une", "une"),
            ("lever", "lever"),
            ("Le chat dort.", "Le chat dort."),
        ] {
            assert_eq!(Card::of("", answer).bare_word().unwrap(), word);
        }
    }
}
