//! Pictures for a whole list. A word gets one only where there is no doubt, since a wrong one is worse than none.

use std::collections::{HashMap, HashSet};

use super::amounts::picture_of_an_amount;
use super::emoji_names::emoji_named;
use super::english::Gloss;
use super::meanings::{Likeness, Meaning, meanings_of};
use super::wording::Wording;
use crate::words::language::detection::looks_english;

/// With no English, a topic settles a word's sense if it has this many of the list's words, and a quarter of them.
const FEWEST_OF_A_TOPIC: usize = 3;
const AMOUNTS: &str = "numbers";

pub(super) struct Word<'a> {
    french: &'a str,
    prompt: Option<&'a str>,
    wording: Wording,
    pub meanings: Vec<Meaning>,
    /// The prompt gives these meanings in English.
    pub agreeing: Vec<Meaning>,
}

/// The list as a whole tells this about each of its words.
struct Clues {
    is_english: bool,
    has_articles: bool,
    words_by_topic: HashMap<&'static str, usize>,
}

fn narrow(meanings: &mut Vec<Meaning>, is_better: impl Fn(&Meaning) -> bool) {
    if meanings.iter().any(&is_better) {
        meanings.retain(is_better);
    }
}

impl<'a> Word<'a> {
    pub fn of(french: &'a str, prompt: Option<&'a str>) -> Word<'a> {
        let (wording, meanings) = meanings_of(french);
        let said = prompt.filter(|_| !meanings.is_empty()).map(Gloss::all_in).unwrap_or_default();
        let mut agreeing: Vec<Meaning> = meanings.iter().copied().filter(|it| it.is_said_by(&said)).collect();
        // A word with one sense may be put in other terms: « the baker’s shop ».
        if let ([], [only]) = (&agreeing[..], &meanings[..])
            && only.likeness <= Likeness::Unaccented
            && only.glosses().any(|own| said.iter().any(|said| own.is_put_in_other_terms_by(said)))
        {
            agreeing.push(*only);
        }
        if let Some(hint) = prompt.and_then(Gloss::hint_in) {
            let is_meant = |meaning: &Meaning| {
                hint.points_to(meaning.entry.sense.topic) || meaning.glosses().any(|own| hint.is_within(&own))
            };
            agreeing.retain(is_meant);
        }
        Word { french, prompt, wording, meanings, agreeing }
    }

    pub fn amount(&self) -> Option<String> {
        picture_of_an_amount(self.french, self.prompt.unwrap_or_default())
    }

    fn suits_its_article(&self, meaning: &Meaning) -> bool {
        let known = &meaning.entry.wording;
        let has_another_gender = self.wording.gender.zip(known.gender).is_some_and(|(own, theirs)| own != theirs);
        !self.wording.has_an_article || (known.has_an_article && !has_another_gender)
    }

    /// The French alone allows these.
    fn likely_meanings(&self) -> Vec<Meaning> {
        let least = if self.wording.has_an_article { Likeness::Unaccented } else { Likeness::Plural };
        let mut likely = self.meanings.clone();
        likely.retain(|meaning| meaning.likeness <= least && self.suits_its_article(meaning));
        // « mais » is not the plural of « mai ».
        likely.retain(|meaning| meaning.likeness == Likeness::Same || meaning.entry.wording.has_an_article);
        narrow(&mut likely, |meaning| meaning.likeness <= Likeness::Plural);
        // « les pâtes » has a row of its own, and is not the plural of « la pâte ».
        narrow(&mut likely, |meaning| meaning.likeness == Likeness::Same && meaning.entry.is_a_plural);
        likely
    }

    fn topic(&self) -> Option<&'static str> {
        let meanings = if self.agreeing.is_empty() { self.likely_meanings() } else { self.agreeing.clone() };
        match &meanings[..] {
            [only] => Some(only.entry.sense.topic),
            [] => self.amount().map(|_| AMOUNTS),
            _ => None,
        }
    }

    fn meaning(&self, clues: &Clues) -> Option<Meaning> {
        let is_sure = !self.agreeing.is_empty();
        if !is_sure && self.prompt.is_some_and(|prompt| clues.is_english || Gloss::hint_in(prompt).is_some()) {
            return None;
        }
        let mut meanings = if is_sure { self.agreeing.clone() } else { self.likely_meanings() };
        narrow(&mut meanings, |meaning| self.suits_its_article(meaning));
        if clues.has_articles && !self.wording.has_an_article {
            narrow(&mut meanings, |meaning| !meaning.entry.wording.has_an_article);
        }
        let support = |meaning: &Meaning| {
            let sense = meaning.entry.sense;
            sense.pictures().next().map(|_| clues.words_by_topic.get(sense.topic).copied().unwrap_or(0))
        };
        meanings.sort_by_key(|meaning| std::cmp::Reverse(support(meaning)));
        let (best, others) = meanings.split_first()?;
        let count = support(best)?;
        let is_alone = others.iter().all(|other| other.entry.sense.pictures().eq(best.entry.sense.pictures()));
        let is_the_lists_topic = count >= FEWEST_OF_A_TOPIC
            && 4 * count >= clues.words_by_topic.values().sum()
            && others.iter().all(|other| 2 * support(other).unwrap_or(0) < count);
        (is_sure || is_alone || is_the_lists_topic).then_some(*best)
    }

    fn pictures(&self, clues: &Clues) -> Vec<String> {
        if let Some(meaning) = self.meaning(clues) {
            return meaning.entry.sense.pictures().map(String::from).collect();
        } else if self.meanings.iter().any(|meaning| meaning.likeness < Likeness::Inflected) {
            return Vec::new();
        }
        let emoji = || emoji_named(self.french, self.prompt.filter(|_| clues.is_english)).map(String::from);
        self.amount().or_else(emoji).into_iter().collect()
    }
}

impl Clues {
    fn of(words: &[Word]) -> Clues {
        let count = |has_it: fn(&Word) -> bool| words.iter().filter(|word| has_it(word)).count();
        let known = count(|word| word.prompt.is_some() && !word.meanings.is_empty());
        let mut words_by_topic = HashMap::new();
        for topic in words.iter().filter_map(Word::topic) {
            *words_by_topic.entry(topic).or_default() += 1;
        }
        Clues {
            is_english: 3 * count(|word| !word.agreeing.is_empty()) > known
                || 2 * count(|word| word.prompt.is_some_and(looks_english)) > count(|word| word.prompt.is_some()),
            has_articles: 3 * count(|word| word.wording.has_an_article) > words.len(),
            words_by_topic,
        }
    }
}

/// Each word is its French and its prompt, in any language. No picture is given twice, or if it is `in_use`.
pub fn pictures_for<'a>(
    words: &[(&str, Option<&str>)],
    in_use: impl Iterator<Item = &'a String>,
) -> Vec<Option<String>> {
    let words: Vec<Word> = words.iter().map(|(french, prompt)| Word::of(french, *prompt)).collect();
    let clues = Clues::of(&words);
    let mut choices: Vec<(usize, Vec<String>)> = words.iter().map(|word| word.pictures(&clues)).enumerate().collect();
    // A word that has only one picture chooses before a word that has others.
    choices.sort_by_key(|(_, pictures)| pictures.len());
    let plain = |picture: &String| picture.replace('\u{fe0f}', "");
    let mut taken: HashSet<String> = in_use.map(plain).collect();
    let mut given = vec![None; words.len()];
    for (place, pictures) in choices {
        given[place] = pictures.into_iter().find(|picture| taken.insert(plain(picture)));
    }
    given
}

pub fn are_known_to_translate(french: &str, english: &str) -> bool {
    !Word::of(french, Some(english)).agreeing.is_empty() || emoji_named(french, Some(english)).is_some()
}
