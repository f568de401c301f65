//! An article, or a note such as « (m) », that gives a noun the wrong gender.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::{Answer, words_in};
use crate::i18n::{Phrase, phrase};
use crate::words::french::article::{Gender, elides};
use crate::words::french::nouns::{has_both_genders, without_article};
use crate::words::pictures::{Sense, senses};
use crate::words::text::WordSet;

/// Each has its masculine, then its feminine.
const ARTICLES: [[&str; 2]; 5] = [["du", "de la"], ["au", "à la"], ["le", "la"], ["un", "une"], ["mon", "ma"]];
/// Before a noun, these are most often adjectives or the start of a set phrase.
const NO_NOUNS: WordSet = WordSet(
    "beau bel belle bon bonne petit petite grand grande gros grosse vieux vieille nouveau nouvelle premier première \
    dernier dernière demi super chouette plus moins mieux même autre meilleur meilleure vrai faux drôle rose orange",
);
/// The Lefff has only one of the two genders of these.
const BOTH_GENDERS: WordSet = WordSet(
    "auteur basket capitaine coach comique détective diplomate docteur gendarme jeune mannequin militaire notaire \
    reporter star tennis vigile",
);
/// After these, « le » and « la » are pronouns: « je la porte ».
const BEFORE_A_PRONOUN: WordSet =
    WordSet("je tu il elle on nous vous ils elles ne me te se qui ça de pour sans à va vais veux peux");

/// These tables name no people, who may be of either gender.
const THINGS: WordSet = WordSet("body clothes food home table technology");

fn nouns_of(sense: Sense) -> impl Iterator<Item = (&'static str, Gender)> {
    sense.french().filter_map(|text| match text.split_once(' ')? {
        ("le" | "un", noun) => Some((noun, Gender::Masculine)),
        ("la" | "une", noun) => Some((noun, Gender::Feminine)),
        _ => None,
    })
}

static GENDERS: LazyLock<HashMap<&str, Gender>> = LazyLock::new(|| {
    let mut lines =
        include_str!("../../../assets/dictionary/genders/nouns.txt").lines().filter(|it| !it.starts_with('#'));
    let mut genders = HashMap::new();
    for gender in [Gender::Masculine, Gender::Feminine] {
        genders.extend(lines.next().unwrap_or_default().split(' ').map(|noun| (noun, gender)));
    }
    // The Lefff leaves out a noun that has another gender, however rare: « la légume ».
    for (noun, gender) in senses().filter(|sense| THINGS.has(sense.topic)).flat_map(nouns_of) {
        genders.entry(noun).or_insert(gender);
    }
    // A noun to which our own tables give the other gender has both: « le moule », « la moule ».
    for (noun, gender) in senses().flat_map(nouns_of) {
        if genders.get(noun).is_some_and(|known| *known != gender) {
            genders.remove(noun);
        }
    }
    genders
});

fn gender_of(noun: &str) -> Option<Gender> {
    let is_sure = noun.len() > 2 && !NO_NOUNS.has(noun) && !BOTH_GENDERS.has(noun) && !has_both_genders(noun);
    GENDERS.get(&*noun.replace("oe", "œ")).or(GENDERS.get(noun)).copied().filter(|_| is_sure)
}

fn saying(noun: &str, gender: Gender, likely: &str) -> Phrase {
    let fact = match gender {
        Gender::Masculine => phrase!("spelling-masculine", noun),
        Gender::Feminine => phrase!("spelling-feminine", noun),
    };
    fact + phrase!("suggest-likely", likely)
}

fn before_its_noun(article: &str, noun: &str) -> String {
    match article {
        "le" | "la" if elides(noun) => format!("l’{noun}"),
        "du" | "de la" if elides(noun) => format!("de l’{noun}"),
        "au" | "à la" if elides(noun) => format!("à l’{noun}"),
        "ma" if elides(noun) => format!("mon {noun}"),
        _ => format!("{article} {noun}"),
    }
}

/// Only a vowel is sure to elide, since an h may not.
fn missing_elision_in(words: &[&str], answer: &Answer) -> Option<(Phrase, Option<String>)> {
    let [article, noun, ..] = words else { return None };
    let must_elide = elides(noun) && !noun.starts_with('h') && gender_of(noun).is_some();
    let likely = format!("l’{noun}");
    let mended =
        answer.with(&format!("{article} {noun}"), &likely).filter(|_| must_elide && WordSet("le la").has(article))?;
    Some((phrase!("spelling-elision", noun) + phrase!("suggest-likely", likely), Some(mended)))
}

fn wrong_article_in(words: &[&str], answer: &Answer) -> Option<(Phrase, Option<String>)> {
    (1..words.len()).find_map(|place| {
        let (before, noun, next) = (&words[..place], words[place], words.get(place + 1));
        let gender = gender_of(noun)?;
        // « le porte monnaie » lacks a hyphen, and in « une idée cadeau » either word may be the noun.
        if next.is_some_and(|next| next.len() > 3 && (GENDERS.contains_key(next) || is_a_compound(noun, next))) {
            return None;
        }
        ARTICLES.iter().find_map(|[masculine, feminine]| {
            let (wrong, right) =
                if gender == Gender::Masculine { (feminine, masculine) } else { (masculine, feminine) };
            let start = place.checked_sub(wrong.split(' ').count())?;
            let article = before[start..].join(" ");
            let is_a_pronoun = ["le", "la"].contains(wrong) && start > 0 && BEFORE_A_PRONOUN.has(before[start - 1]);
            let is_for_the_ear = *wrong == "mon" && elides(noun);
            let likely = before_its_noun(right, noun);
            let is_there_too = answer.forms.iter().any(|form| form.text.to_lowercase().contains(&likely));
            if article.to_lowercase() != *wrong || is_a_pronoun || is_for_the_ear || is_there_too {
                return None;
            }
            Some((saying(noun, gender, &likely), Some(answer.with(&format!("{article} {noun}"), &likely)?)))
        })
    })
}

fn is_a_compound(first: &str, second: &str) -> bool {
    GENDERS.contains_key(&*format!("{first}-{second}"))
}

fn wrong_note_in(answer: &Answer) -> Option<(Phrase, Option<String>)> {
    let [form] = &answer.forms[..] else { return None };
    let noun = without_article(&form.text);
    let gender = gender_of(noun).filter(|gender| form.gender.is_some_and(|noted| noted != *gender))?;
    let [wrong, right] = if gender == Gender::Masculine { ["(f", "(m"] } else { ["(m", "(f"] };
    let mended = answer.with(wrong, right)?;
    Some((saying(noun, gender, &mended), Some(mended)))
}

/// Returns what to say, and the answer as it should be.
pub fn wrong_gender_in(answer: &Answer) -> Option<(Phrase, Option<String>)> {
    let mut forms = answer.forms.iter().map(|form| words_in(&form.text).collect::<Vec<_>>());
    forms
        .find_map(|words| missing_elision_in(&words, answer).or_else(|| wrong_article_in(&words, answer)))
        .or_else(|| wrong_note_in(answer))
}
