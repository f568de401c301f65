//! The gaps of one sentence, each with the cue that leaves it one answer.

use std::collections::HashMap;
use std::ops::Range;

use crate::words::french::small_words::is_small;
use crate::words::french::verbs::{SpottedVerb, verbs_in};
use crate::words::text::{WordSet, add_missing, word_places, words_as_written};
use crate::words::{Card, GAP, Tense, Verb};

/// A sentence with more gaps than these is a riddle, unless the teacher has starred them.
const MOST_PICKED: usize = 2;
const LONGEST_LISTED_PHRASE: usize = 4;
const LONGEST_CUE: usize = 40;
/// The first letter of a shorter word would be most of it.
const FEWEST_LETTERS_FOR_A_HINT: usize = 4;
const REFLEXIVES: WordSet = WordSet("me m' te t' se s' nous vous");

pub struct Gap {
    pub place: Range<usize>,
    /// The text's own spelling comes first.
    pub answers: Vec<String>,
    pub cue: Option<String>,
    pub wrong_forms: Vec<String>,
}

/// The words of the board's own cards, in lower case, each with its prompt if that can be a cue.
pub struct ListedWords(HashMap<String, Option<String>>);

impl ListedWords {
    pub fn of(cards: &[Card]) -> ListedWords {
        let entry = |card: &Card| {
            let word = card.bare_word()?.to_lowercase().replace('\'', "’");
            let is_a_word = card.verb.is_none() && !is_small(&word);
            let is_of_a_sentence = card.prompt.as_ref().is_some_and(|prompt| prompt.contains(GAP));
            let cue = card.prompt.as_ref().filter(|prompt| prompt.len() <= LONGEST_CUE);
            (is_a_word && !is_of_a_sentence).then(|| (word, cue.map(|cue| cue.replace(['(', ')'], ""))))
        };
        ListedWords(cards.iter().filter_map(entry).collect())
    }

    /// A plural counts as its word.
    fn find(&self, words: &str) -> Option<&Option<String>> {
        let words = words.to_lowercase().replace('\'', "’");
        self.0.get(&words).or_else(|| self.0.get(words.strip_suffix(['s', 'x'])?))
    }
}

pub struct Sentence<'a> {
    text: &'a str,
    words: Vec<Range<usize>>,
    verbs: Vec<SpottedVerb>,
    listed: &'a ListedWords,
}

impl<'a> Sentence<'a> {
    pub fn new(text: &'a str, listed: &'a ListedWords) -> Sentence<'a> {
        let words = word_places(text);
        let verbs = verbs_in(&words.iter().map(|place| &text[place.clone()]).collect::<Vec<_>>());
        Sentence { text, words, verbs, listed }
    }

    fn place_of(&self, words: &Range<usize>) -> Range<usize> {
        self.words[words.start].start..self.words[words.end - 1].end
    }

    /// Picks the words of the board's list, or else the verbs.
    pub fn places_to_pick(&self) -> Vec<Range<usize>> {
        let mut places: Vec<Range<usize>> = Vec::new();
        for first in 0..self.words.len() {
            let ends = (first + 1..=self.words.len().min(first + LONGEST_LISTED_PHRASE)).rev();
            let mut phrases = ends.map(|end| self.place_of(&(first..end)));
            if places.last().is_none_or(|last| last.end <= self.words[first].start) {
                places.extend(phrases.find(|place| self.listed.find(&self.text[place.clone()]).is_some()));
            }
        }
        if places.is_empty() {
            places.extend(self.verbs.iter().map(|verb| self.place_of(&verb.words)));
        }
        places.truncate(MOST_PICKED);
        places
    }

    pub fn gap_at(&self, place: Range<usize>) -> Gap {
        let words = &self.text[place.clone()];
        let verb = self.verbs.iter().find(|verb| self.place_of(&verb.words).end == place.end);
        let mut wrong_forms = Vec::new();
        let cue = match (verb, self.listed.find(words)) {
            (_, Some(Some(prompt))) => Some(prompt.clone()),
            (Some(verb), _) if verb.infinitive != words => {
                let start = self.place_of(&verb.words).start;
                if start == place.start {
                    wrong_forms.clone_from(&verb.other_forms);
                }
                let has_its_pronoun =
                    place.start < start && REFLEXIVES.has(words_as_written(words).first().unwrap_or(&""));
                let pronominal = Verb::find(&format!("se {}", verb.infinitive)).filter(|_| has_its_pronoun);
                let infinitive = pronominal.map_or(verb.infinitive.to_owned(), Verb::infinitive);
                Some(match verb.tense {
                    Some(tense) if tense != Tense::Present && place.start <= start => {
                        format!("{infinitive}, {}", tense.name())
                    }
                    _ => infinitive,
                })
            }
            _ if words.chars().count() < FEWEST_LETTERS_FOR_A_HINT => None,
            _ => words.chars().next().map(|first| format!("{first}…")),
        };
        let mut answers = vec![words.to_owned()];
        if let Some(verb) = verb.filter(|verb| verb.spellings.contains(&answers[0])) {
            add_missing(&mut answers, verb.spellings.clone());
        }
        Gap { place, answers, cue, wrong_forms }
    }
}
