//! Pictures for words, from the French and English names that Unicode gives to emoji.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use super::french::shorthand::variants;
use super::french::spelling::words;
use super::{folded, is_emoji};
use crate::i18n::{Phrase, phrase};

/// Names that a word list often means in another sense, or whose drawing shows something narrower.
const MISLEADING: &str = "avocat pêche glace souris rose batterie pile pièce page règle feuille garde cage baguette \
    baguettes casque pique carreau fil stop ok plus moins croix boucle coche muet basket cœur chauve paresseux élan \
    génie sirène ampoule punaise trombone trombones dossier partition torche pendule bois vague siège pilote reçu \
    billet poussin monarque cafard chenille mandarine bourgeon galette marmite lunettes foulard éventail aimant crochet \
    ventouse consigne alternance éclat mariage travaux endormi chaînes pellicule bouquet marque-page étiquette";
const FRENCH_LEADS: &str = "le la l' les un une des du de d'";
const ENGLISH_LEADS: &str = "the a an some to";

pub struct PictureTopic {
    pub name: fn() -> Phrase,
    pub sign: &'static str,
    /// Unicode lists emoji by topic, so one runs from here to the next one's.
    first: &'static str,
}

pub const PICTURE_TOPICS: [PictureTopic; 13] = [
    PictureTopic { name: || phrase!("topic-faces"), sign: "😀", first: "😀" },
    PictureTopic { name: || phrase!("topic-people"), sign: "🧑", first: "👋" },
    PictureTopic { name: || phrase!("topic-animals"), sign: "🐶", first: "🐵" },
    PictureTopic { name: || phrase!("topic-plants"), sign: "🌳", first: "💐" },
    PictureTopic { name: || phrase!("topic-food"), sign: "🍎", first: "🍇" },
    PictureTopic { name: || phrase!("topic-places"), sign: "🏠", first: "🌍" },
    PictureTopic { name: || phrase!("topic-transport"), sign: "🚌", first: "🚂" },
    PictureTopic { name: || phrase!("topic-weather"), sign: "⛅", first: "⌛" },
    PictureTopic { name: || phrase!("topic-leisure"), sign: "⚽", first: "🎃" },
    PictureTopic { name: || phrase!("topic-clothes"), sign: "👕", first: "👓" },
    PictureTopic { name: || phrase!("topic-things"), sign: "📚", first: "🔇" },
    PictureTopic { name: || phrase!("topic-home"), sign: "🛋️", first: "🚪" },
    PictureTopic { name: || phrase!("topic-signs"), sign: "🚻", first: "🏧" },
];

struct Emoji {
    picture: &'static str,
    /// French, then English. Names keep their accents, which tell « pêche » from « péché ».
    names: [String; 2],
    /// [`folded`], each between bars.
    keywords: [String; 2],
}

struct Names {
    all: Vec<Emoji>,
    by_french_name: HashMap<String, usize>,
    /// Every word of the names and keywords, French then English.
    vocabularies: [HashSet<String>; 2],
}

static NAMES: LazyLock<Names> = LazyLock::new(|| {
    let mut all = Vec::new();
    let mut vocabularies = [HashSet::new(), HashSet::new()];
    for line in include_str!("../../assets/emoji-names/names.tsv").lines() {
        let [picture, french, french_keywords, english, english_keywords] = line.split('\t').collect::<Vec<_>>()[..]
        else {
            continue;
        };
        for (vocabulary, text) in vocabularies.iter_mut().zip([[french, french_keywords], [english, english_keywords]])
        {
            vocabulary.extend(words(&text.join(" ").replace('|', " ")));
        }
        // « Lion » and « Poissons » are signs of the zodiac too.
        let is_a_sign = picture.starts_with(|first| ('♈'..='♓').contains(&first));
        if !is_a_sign && is_emoji(picture) {
            let keywords = [french_keywords, english_keywords].map(|keywords| format!("|{}|", folded(keywords)));
            all.push(Emoji { picture, names: [french, english].map(|name| words(name).join(" ")), keywords });
        }
    }
    let by_french_name = all.iter().enumerate().rev().map(|(index, emoji)| (emoji.names[0].clone(), index)).collect();
    Names { all, by_french_name, vocabularies }
});

/// Whether a lower-case word is among the French names, and among the English ones.
pub(super) fn is_known(word: &str) -> [bool; 2] {
    NAMES.vocabularies.each_ref().map(|vocabulary| vocabulary.contains(word))
}

/// The first form of a text, less its article.
fn bare(text: &str, leads: &str) -> String {
    let words = words(&variants(text)[0]);
    let articles = words
        .iter()
        .take(2.min(words.len().saturating_sub(1)))
        .take_while(|word| leads.split(' ').any(|lead| lead == *word));
    words[articles.count()..].join(" ")
}

impl Emoji {
    fn means(&self, english: &str) -> bool {
        let says = |word: &str| self.names[1] == word || self.keywords[1].contains(&format!("|{word}|"));
        english
            .split([',', ';'])
            .map(|sense| bare(sense, ENGLISH_LEADS))
            .any(|word| says(&word) || word.strip_suffix('s').is_some_and(says))
    }
}

/// A picture only when there is no doubt, since a wrong one is worse than none.
pub fn sure_picture(french: &str, english: Option<&str>) -> Option<&'static str> {
    let name = bare(french, FRENCH_LEADS);
    let emoji = &NAMES.all[*NAMES.by_french_name.get(&name)?];
    let is_misleading = || MISLEADING.split(' ').any(|word| words(word).join(" ") == name);
    english.map_or_else(|| !is_misleading(), |english| emoji.means(english)).then_some(emoji.picture)
}

/// Those of the topic at this place in [`PICTURE_TOPICS`].
pub fn pictures_about(topic: usize) -> Vec<&'static str> {
    let next = PICTURE_TOPICS.get(topic + 1).map(|next| next.first);
    let pictures = NAMES.all.iter().map(|emoji| emoji.picture);
    pictures
        .skip_while(|picture| *picture != PICTURE_TOPICS[topic].first)
        .take_while(|picture| Some(*picture) != next)
        .collect()
}

/// The pictures that may suit any of these texts, in French or English, the likeliest first.
pub fn search_pictures(texts: &[&str], most: usize) -> Vec<&'static str> {
    let leads = format!("{FRENCH_LEADS} {ENGLISH_LEADS}");
    let sought: Vec<String> =
        texts.iter().map(|text| folded(&bare(text, &leads))).filter(|text| !text.is_empty()).collect();
    let remoteness = |emoji: &Emoji, text: &str| {
        let names = emoji.names.each_ref().map(|name| format!(" {} ", folded(name)));
        let singular = text.strip_suffix(['s', 'x']).unwrap_or(text);
        let in_a = |texts: &[String; 2], part: String| texts.iter().any(|text| text.contains(&part));
        let tests = [
            names.iter().any(|name| name.trim() == text || name.trim() == singular),
            in_a(&names, format!(" {text} ")) && in_a(&emoji.keywords, format!("|{text}|")),
            in_a(&emoji.keywords, format!("|{text}|")) || in_a(&emoji.keywords, format!("|{singular}|")),
            in_a(&names, format!(" {text}")) || in_a(&emoji.keywords, format!("|{text}")),
        ];
        tests.iter().position(|holds| *holds)
    };
    let ranked = |emoji: &'static Emoji| {
        Some((sought.iter().filter_map(|text| remoteness(emoji, text)).min()?, emoji.names[0].len(), emoji.picture))
    };
    let mut found: Vec<_> = NAMES.all.iter().filter_map(ranked).collect();
    // « feu rouge » has no picture, but its first word has.
    if found.is_empty() && sought.iter().any(|text| text.contains(' ')) {
        return search_pictures(&sought.iter().filter_map(|text| text.split(' ').next()).collect::<Vec<_>>(), most);
    }
    found.sort_unstable();
    found.into_iter().take(most).map(|(.., picture)| picture).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_is_taken_only_for_its_whole_name_and_an_english_prompt_that_agrees() {
        for (french, english, picture) in [
            ("La Voiture", Some("the car"), Some("🚗")),
            ("l'abeille (f)", None, Some("🐝")),
            ("de la pizza", None, Some("🍕")),
            ("un arc-en-ciel", Some("a rainbow"), Some("🌈")),
            ("l’avocat", Some("the avocado"), Some("🥑")),
            ("l’avocat", Some("the lawyer"), None),
            ("l’avocat", None, None),
            ("la pêche", Some("fishing"), None),
            ("le péché", Some("peach"), None),
            ("le lion", None, None),
            ("le chien de garde", None, None),
            ("la liberté", None, None),
        ] {
            assert_eq!(sure_picture(french, english), picture, "{french}");
        }
    }

    #[test]
    fn each_picture_is_under_one_topic_and_each_topic_holds_its_sign() {
        let topics: Vec<_> = (0..PICTURE_TOPICS.len()).map(pictures_about).collect();
        assert_eq!(topics.concat().len(), NAMES.all.len());
        for (topic, pictures) in PICTURE_TOPICS.iter().zip(topics) {
            assert!(pictures.contains(&topic.sign.trim_end_matches('\u{fe0f}')), "{}", topic.sign);
        }
    }

    #[test]
    fn a_search_works_in_both_languages_and_without_accents() {
        for (text, picture) in [
            ("ELEPHANT", "🐘"),
            ("the dog", "🐕"),
            ("des bananes", "🍌"),
            ("parapl", "☂"),
            ("une girafe immense", "🦒"),
        ] {
            assert!(search_pictures(&[text], 2).contains(&picture), "{text}");
        }
        assert!(search_pictures(&["le lion"], 1) == ["🦁"] && search_pictures(&["", "qqq"], 9).is_empty());
    }
}
