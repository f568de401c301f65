//! What a card teaches, under a key that is the same on any board.

use super::french::article::Gender;
use super::french::nouns::{gender_of, headword};
use super::text::split_words;
use super::{Card, Tense, Verb};

const CONJUGATED: &str = "conjugated";

/// « Le chien » and « un chien » are one item. « le tour » and « la tour » are two, as are « aller » the word and
/// « aller » in each tense.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Item {
    /// This is the French without its article, with a tag if it is an infinitive, a verb to conjugate or a chunk.
    pub stem: String,
    /// This is the noun's gender or the verb's tense. « l’école » and « les chiens » do not say.
    pub variant: Option<String>,
}

impl Item {
    /// A ledger writes an item as `tour|f`, or as `aller:conjugated|présent`.
    pub fn key(&self) -> String {
        self.variant.as_ref().map_or_else(|| self.stem.clone(), |variant| format!("{}|{variant}", self.stem))
    }

    pub fn from_key(key: &str) -> Item {
        match key.rsplit_once('|') {
            Some((stem, variant)) => Item { stem: stem.into(), variant: Some(variant.into()) },
            None => Item { stem: key.into(), variant: None },
        }
    }

    pub fn of_a_verb(infinitive: &str, tense: Option<Tense>) -> Item {
        Item { stem: format!("{}:{CONJUGATED}", headword(infinitive)), variant: tense.map(|it| it.name().into()) }
    }

    pub fn is_conjugated(&self) -> bool {
        self.stem.ends_with(CONJUGATED) && self.stem.contains(':')
    }

    /// Returns the French alone.
    pub fn word(&self) -> &str {
        self.stem.split(':').next().unwrap_or_default()
    }
}

impl Card {
    /// An open task teaches no item.
    pub fn item(&self) -> Option<Item> {
        if let Some(verb) = self.known_verb() {
            let tense = self.conjugation.map(|conjugation| conjugation.tense).or(self.own_tense);
            return Some(Item::of_a_verb(&verb.infinitive(), tense));
        }
        if let Some(chunk) = &self.teaches {
            return Some(Item {
                stem: format!("{}:chunk", split_words(chunk).join(" ").replace(['|', ':'], " ")),
                variant: None,
            });
        }
        let french = self.french()?;
        let stem = Some(headword(&french)).filter(|stem| !stem.is_empty()).unwrap_or(french.replace(['|', ':'], " "));
        let variant = gender_of(&french, &self.forwards().answers).map(|gender| match gender {
            Gender::Masculine => "m".to_owned(),
            Gender::Feminine => "f".to_owned(),
        });
        // « déjeuner » is not « le déjeuner ».
        let is_an_infinitive = variant.is_none() && french.ends_with(['r', 'e']) && Verb::is_an_infinitive(&french);
        Some(Item { stem: if is_an_infinitive { format!("{stem}:infinitive") } else { stem }, variant })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_item_has_its_gender_and_its_tense() {
        let key = |answer: &str| Card::of("", answer).item().unwrap().key();
        for (answer, expected) in [
            ("Le chien", "chien|m"),
            ("un chien", "chien|m"),
            ("les chiens", "chiens"),
            ("la tour", "tour|f"),
            ("tour (m)", "tour|m"),
            ("l’école", "école"),
            ("un(e) élève", "élève"),
            ("aller", "aller:infinitive"),
            ("le déjeuner", "déjeuner|m"),
        ] {
            assert_eq!(key(answer), expected);
        }
        let verb = Card { verb: Some("aller".into()), ..Card::default() }.in_tenses(&[Tense::Perfect]);
        assert_eq!(verb.item().unwrap().key(), "aller:conjugated|passé composé");
        assert_eq!(Card::of("tower", "la tour").reversed().unwrap().item().unwrap().key(), "tour|f");
    }
}
