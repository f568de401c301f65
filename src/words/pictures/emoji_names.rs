//! The French and English names that Unicode gives to emoji, for the words that our own tables lack.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use super::art::is_emoji;
use super::library::senses;
use crate::words::french::French;
use crate::words::language::Language;
use crate::words::shorthand::variants;
use crate::words::text::folded;

/// A word list often means these names in another sense, or their drawing shows something narrower.
const MISLEADING: &str = "avocat pêche glace souris rose batterie pile pièce page règle feuille garde cage baguette \
    baguettes casque pique carreau fil stop ok plus moins croix boucle coche muet basket cœur chauve paresseux élan \
    génie sirène ampoule punaise trombone trombones dossier partition torche pendule bois vague siège pilote reçu \
    billet poussin monarque cafard chenille mandarine bourgeon galette marmite lunettes foulard éventail aimant crochet \
    ventouse consigne alternance éclat mariage travaux endormi chaînes pellicule bouquet marque-page étiquette";
const FRENCH_ARTICLES: &str = "le la l' les un une des du de d'";
const ENGLISH_ARTICLES: &str = "the a an some to";

struct Emoji {
    picture: &'static str,
    /// Each pair is French, then English. Names keep their accents, which tell « pêche » from « péché ».
    names: [String; 2],
    /// Keywords are [`folded`], each between bars.
    keywords: [String; 2],
}

struct Names {
    all: Vec<Emoji>,
    by_french_name: HashMap<String, usize>,
    /// French comes first here too.
    vocabularies: [HashSet<String>; 2],
}

static NAMES: LazyLock<Names> = LazyLock::new(|| {
    let mut all = Vec::new();
    let mut vocabularies = [HashSet::new(), HashSet::new()];
    for line in include_str!("../../../assets/emoji-names/names.tsv").lines() {
        let cells: Vec<&str> = line.split('\t').collect();
        let [picture, french, french_keywords, english, english_keywords] = cells[..] else { continue };
        for (vocabulary, texts) in vocabularies.iter_mut().zip(cells[1..].chunks(2)) {
            vocabulary.extend(French.words(&texts.join(" ").replace('|', " ")));
        }
        // « Lion » and « Poissons » are signs of the zodiac too.
        let is_a_sign = picture.starts_with(|first| ('♈'..='♓').contains(&first));
        if !is_a_sign && is_emoji(picture) {
            let keywords = [french_keywords, english_keywords].map(|keywords| format!("|{}|", folded(keywords)));
            all.push(Emoji { picture, names: [french, english].map(|name| French.words(name).join(" ")), keywords });
        }
    }
    for sense in senses() {
        vocabularies[0].extend(sense.french().flat_map(|text| French.words(text)));
        vocabularies[1].extend(sense.english().flat_map(|text| French.words(text)));
    }
    let by_french_name = all.iter().enumerate().rev().map(|(index, emoji)| (emoji.names[0].clone(), index)).collect();
    Names { all, by_french_name, vocabularies }
});

/// Tells whether a lower-case word is in the French of the names and the tables, and whether it is in their English.
pub fn in_vocabularies(word: &str) -> [bool; 2] {
    NAMES.vocabularies.each_ref().map(|vocabulary| vocabulary.contains(word))
}

fn without_article(text: &str, articles: &str) -> String {
    let words = French.words(&variants(text)[0]);
    let most = 2.min(words.len().saturating_sub(1));
    let start = words[..most].iter().take_while(|word| articles.split(' ').any(|it| it == *word)).count();
    words[start..].join(" ")
}

impl Emoji {
    fn means(&self, english: &str) -> bool {
        let says = |word: &str| self.names[1] == word || self.keywords[1].contains(&format!("|{word}|"));
        let mut senses = english.split([',', ';']).map(|sense| without_article(sense, ENGLISH_ARTICLES));
        senses.any(|word| says(&word) || word.strip_suffix('s').is_some_and(says))
    }
}

/// Gives the emoji whose whole name this is, if there is no doubt of its sense.
pub fn emoji_named(french: &str, english: Option<&str>) -> Option<&'static str> {
    let name = without_article(french, FRENCH_ARTICLES);
    let emoji = &NAMES.all[*NAMES.by_french_name.get(&name)?];
    let is_sure = match english {
        Some(english) => emoji.means(english),
        None => MISLEADING.split(' ').all(|word| French.words(word).join(" ") != name),
    };
    is_sure.then_some(emoji.picture)
}

/// The emoji are in Unicode's order, which goes by topic.
pub fn all_emoji() -> impl Iterator<Item = &'static str> {
    NAMES.all.iter().map(|emoji| emoji.picture)
}

/// Returns the emoji that may suit this text, in French or English, the likeliest first.
pub fn search_emoji(text: &str) -> Vec<&'static str> {
    let text = folded(&without_article(text, &format!("{FRENCH_ARTICLES} {ENGLISH_ARTICLES}")));
    let singular = text.strip_suffix(['s', 'x']).unwrap_or(&text);
    let ranked = |emoji: &'static Emoji| {
        let names = emoji.names.each_ref().map(|name| format!(" {} ", folded(name)));
        let in_a = |texts: &[String; 2], part: String| texts.iter().any(|text| text.contains(&part));
        let tests = [
            names.iter().any(|name| name.trim() == text || name.trim() == singular),
            in_a(&names, format!(" {text} ")) && in_a(&emoji.keywords, format!("|{text}|")),
            in_a(&emoji.keywords, format!("|{text}|")) || in_a(&emoji.keywords, format!("|{singular}|")),
            in_a(&names, format!(" {text}")) || in_a(&emoji.keywords, format!("|{text}")),
        ];
        Some((tests.iter().position(|holds| *holds)?, emoji.names[0].len(), emoji.picture))
    };
    let mut found: Vec<_> = NAMES.all.iter().filter(|_| !text.is_empty()).filter_map(ranked).collect();
    found.sort_unstable();
    found.into_iter().map(|(.., picture)| picture).collect()
}
