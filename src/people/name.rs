//! A pupil's given and family names, and how to find them in a whole name.

use serde::{Deserialize, Serialize};

use crate::words::{WordSet, folded};

const LONGEST_PART: usize = 40;
const PARTICLES: WordSet = WordSet("van von de du des da di del della der den dos le la el al ben ter ten y");
/// This model-written list only tips the balance where nothing else says which name comes first.
const COMMON_GIVEN_NAMES: WordSet = WordSet(
    "adam adele ahmed aicha alessandro alex alexander alexandre ali alice ambre amelia amelie amine amir amy ana anais \
    anna anne antoine ava aya baptiste ben camille carlos charlie charlotte chloe clara daniel david eden elena elias \
    elise ella emil emilia emily emma enzo ethan eva evie fatima felix finn freya gabriel george giulia grace hannah \
    harry hugo ibrahim ines isabella isla jack jacob jade james jean jeanne jessica john jonas jose juan jules julia \
    julie juliette karim laura lea lena leo leon leonie liam lily lina lola lou louis louise luc luca lucas lucia lucie \
    lucy luis lukas luna mael manon maria marie mathis max maya mehdi mia mila mohamed muhammad nathan nina noah noe \
    nora oliver olivia omar oscar pablo paul pierre raphael romy rose sacha sam sara sarah sofia sophia sophie theo \
    tom william yanis yasmine youssef zoe",
);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Name {
    pub given: String,
    pub family: String,
}

/// The order holds where neither a comma nor capitals show which is the family name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NameOrder {
    GivenFirst,
    FamilyFirst,
}

/// Returns a name's words in alphabetical order, without accents, capitals or hyphens.
pub fn words_of(name: &str) -> Vec<String> {
    let name = folded(name);
    let words = name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let mut words: Vec<String> = words.map(String::from).collect();
    words.sort();
    words
}

pub fn is_a_common_given_name(name: &str) -> bool {
    folded(name).split([' ', '-']).next().is_some_and(|first| COMMON_GIVEN_NAMES.has(first))
}

/// An initial is not enough: « Lucas B. » has no word in capitals.
fn is_in_capitals(word: &str) -> bool {
    let capitals = word.chars().filter(|letter| letter.is_uppercase()).count();
    let small = word.chars().filter(|letter| letter.is_lowercase()).count();
    // « McDONALD » and « d’ARC » count too.
    capitals > 1 && capitals > small && word.ends_with(char::is_uppercase)
}

fn is_a_particle(word: &str) -> bool {
    word.starts_with(char::is_lowercase) && PARTICLES.has(word)
}

impl Name {
    /// A pupil who has only one name has it as their given name.
    pub fn new(given: &str, family: &str) -> Name {
        let tidy = |part: &str| {
            let words: Vec<&str> = part.split(|sign: char| sign.is_whitespace() || sign.is_control()).collect();
            let words: Vec<&str> = words.into_iter().filter(|word| !word.is_empty()).collect();
            words.join(" ").chars().take(LONGEST_PART).collect::<String>()
        };
        match (tidy(given), tidy(family)) {
            (given, family) if given.is_empty() => Name { given: family, family: given },
            (given, family) => Name { given, family },
        }
    }

    pub fn split(whole: &str, order: NameOrder) -> Name {
        if let Some((family, given)) = whole.split_once(',') {
            return Name::new(given, family);
        }
        let words: Vec<&str> = whole.split_whitespace().collect();
        let is_given = |word: &&str| word.contains(char::is_lowercase) && !is_in_capitals(word) && !is_a_particle(word);
        let Some(first_given) = words.iter().position(is_given) else { return Name::in_order(&words, order) };
        if !words.iter().any(|word| is_in_capitals(word)) {
            let opens_on_a_particle = is_a_particle(words[0]) && words.len() > 2 && words[0] != "ben";
            return Name::in_order(&words, if opens_on_a_particle { NameOrder::FamilyFirst } else { order });
        }
        let length = words[first_given..].iter().take_while(|word| is_given(word)).count();
        let (before, rest) = words.split_at(first_given);
        let (given, after) = rest.split_at(length);
        Name::new(&given.join(" "), &[before, after].concat().join(" "))
    }

    fn in_order(words: &[&str], order: NameOrder) -> Name {
        let split = if order == NameOrder::GivenFirst { words.split_first() } else { words.split_last() };
        split.map_or_else(Name::default, |(given, family)| Name::new(given, &family.join(" ")))
    }

    pub fn whole(&self) -> String {
        format!("{} {}", self.given, self.family).trim_end().to_owned()
    }

    /// Two spellings with the same words are one name, whatever their order, accents and capitals.
    pub fn words(&self) -> Vec<String> {
        words_of(&self.whole())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_name_splits_as_schools_write_it() {
        for (whole, given, family) in [
            ("ROUX Inès", "Inès", "ROUX"),
            ("Inès ROUX", "Inès", "ROUX"),
            ("Brown, Amy", "Amy", "Brown"),
            ("van DAMME Luc", "Luc", "van DAMME"),
            ("Luc van DAMME", "Luc", "van DAMME"),
            ("de la Tour Anne", "Anne", "de la Tour"),
            ("Anne de la Tour", "Anne", "de la Tour"),
            ("LE GOFF Marie Anne", "Marie Anne", "LE GOFF"),
            ("N’DIAYE Jean-Luc", "Jean-Luc", "N’DIAYE"),
            ("McDONALD Amy", "Amy", "McDONALD"),
            ("Amy McDonald", "Amy", "McDonald"),
            ("Lucas B.", "Lucas", "B."),
            ("JO LI", "JO", "LI"),
            ("王芳", "王芳", ""),
        ] {
            assert_eq!(Name::split(whole, NameOrder::GivenFirst), Name::new(given, family), "{whole}");
        }
    }
}
