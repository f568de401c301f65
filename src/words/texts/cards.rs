//! A text as ordinary cards: its gaps, its sentences, which are put in order or dictated, and its passages.

use std::ops::Range;

use super::Text;
use super::gaps::{Gap, ListedWords, Sentence};
use crate::words::card::Material;
use crate::words::french::splitting::{sentence_places, spoken_in};
use crate::words::jumbles::words_with_their_signs;
use crate::words::text::word_places;
use crate::words::{Answering, Card, GAP, MOST_GAPS};

/// The `tags` option picks among these.
const TAGS: [&str; 3] = ["trous", "phrases", "passages"];
/// These limits are in characters, and keep a card readable from the back row.
const LONGEST_WITH_GAPS: usize = 300;
const LONGEST_TO_ORDER: usize = 160;
const LONGEST_IN_A_PASSAGE: usize = 130;
const FEWEST_WORDS_TO_ORDER: usize = 3;
/// With fewer words around its gaps, a sentence shows its neighbour too.
const FEWEST_WORDS_AROUND: usize = 4;
const SENTENCES_A_PASSAGE: usize = 3;

struct Cutter<'a> {
    sentences: Vec<String>,
    /// Each sentence has the places of its starred words.
    starred: Vec<Vec<Range<usize>>>,
    /// There are meanings only where there is one for each sentence.
    meanings: Vec<&'a str>,
    /// The board's earlier texts have this many sentences.
    before: usize,
}

/// `listed` are the board's other cards, whose words are the gaps of a text that has no stars.
pub fn cards_of_texts(texts: &[Text], listed: &[Card]) -> Vec<Card> {
    if texts.is_empty() {
        return Vec::new();
    }
    let listed = ListedWords::of(listed);
    let mut cards: Vec<Card> = Vec::new();
    let mut before = 0;
    for text in texts {
        let cutter = Cutter::of(text, before);
        before += cutter.sentences.len();
        cards.extend(cutter.gap_cards(&listed));
        cards.extend((0..cutter.sentences.len()).filter_map(|number| cutter.sentence_card(number)));
        cards.extend(cutter.passage_cards());
    }
    let mut seen = std::collections::HashSet::new();
    cards.retain(|card| seen.insert(card.identity()));
    cards
}

fn length(text: &str) -> usize {
    text.chars().count()
}

impl<'a> Cutter<'a> {
    fn of(text: &'a Text, before: usize) -> Cutter<'a> {
        let (plain, gaps) = text.unstarred();
        let places = sentence_places(&plain);
        let starred_in = |sentence: &Range<usize>| {
            let inside = gaps.iter().filter(|gap| sentence.start <= gap.start && gap.end <= sentence.end);
            inside.map(|gap| gap.start - sentence.start..gap.end - sentence.start).collect()
        };
        let meaning = text.meaning.as_deref().unwrap_or_default();
        let meanings: Vec<&str> = sentence_places(meaning).into_iter().map(|place| &meaning[place]).collect();
        Cutter {
            starred: places.iter().map(starred_in).collect(),
            meanings: if meanings.len() == places.len() { meanings } else { Vec::new() },
            sentences: places.into_iter().map(|place| plain[place].replace('\n', " ")).collect(),
            before,
        }
    }

    fn finished(&self, card: Card, tag: &str, shown: Range<usize>) -> Card {
        let made_of = Material::Sentences(self.before + shown.start..self.before + shown.end);
        Card { tags: vec![tag.into()], made_of: Some(made_of), ..card }
    }

    fn gap_cards(&self, listed: &ListedWords) -> Vec<Card> {
        let has_stars = self.starred.iter().any(|places| !places.is_empty());
        let mut cards = Vec::new();
        for (number, text) in self.sentences.iter().enumerate().filter(|(_, text)| !text.contains(GAP)) {
            if has_stars && self.starred[number].is_empty() {
                continue;
            }
            let sentence = Sentence::new(text, listed);
            let places = if has_stars { self.starred[number].clone() } else { sentence.places_to_pick() };
            let gaps: Vec<Gap> = places.into_iter().map(|place| sentence.gap_at(place)).collect();
            let gaps_a_card = if length(text) > LONGEST_WITH_GAPS { 1 } else { MOST_GAPS };
            cards.extend(gaps.chunks(gaps_a_card).map(|gaps| self.gap_card(number, gaps)));
        }
        cards
    }

    fn gap_card(&self, number: usize, gaps: &[Gap]) -> Card {
        let sentence = &self.sentences[number];
        let mut prompt = sentence.clone();
        for gap in gaps.iter().rev() {
            let is_elided = prompt[gap.place.end..].starts_with(char::is_alphabetic)
                && prompt[..gap.place.end].ends_with(['\'', '’']);
            prompt.replace_range(gap.place.clone(), &format!("{GAP}{}", if is_elided { " " } else { "" }));
        }
        let mut prompt = around_its_gap(&prompt);
        let mut shown = number..number + 1;
        let is_bare = word_places(&prompt).len() < FEWEST_WORDS_AROUND || gaps.iter().any(|gap| gap.cue.is_none());
        let is_short = |other: &&String| length(other) <= LONGEST_IN_A_PASSAGE && !other.contains(GAP);
        if is_bare && let Some(previous) = self.sentences[..number].last().filter(is_short) {
            prompt = format!("{previous} {prompt}");
            shown.start -= 1;
        } else if is_bare && let Some(next) = self.sentences.get(number + 1).filter(is_short) {
            prompt = format!("{prompt} {next}");
            shown.end += 1;
        }
        if gaps.iter().any(|gap| gap.cue.is_some()) {
            let cues: Vec<&str> = gaps.iter().map(|gap| gap.cue.as_deref().unwrap_or("…")).collect();
            prompt = format!("{prompt} ({})", cues.join(" · "));
        }
        let instruction = self.meanings.get(number).map(|meaning| meaning.to_string());
        let card = Card { prompt: Some(prompt), instruction, ..Card::default() };
        let card = match gaps {
            [only] => Card { answers: only.answers.clone(), choices: only.wrong_forms.clone(), ..card },
            _ => card.with_gaps(gaps.iter().map(|gap| gap.answers.join(" / ")).collect()),
        };
        self.finished(card, TAGS[0], shown)
    }

    fn sentence_card(&self, number: usize) -> Option<Card> {
        let sentence = spoken_in(&self.sentences[number]);
        let is_long_enough = words_with_their_signs(sentence).len() >= FEWEST_WORDS_TO_ORDER;
        let card = Card::jumble_of_words(sentence);
        let note = self.meanings.get(number).map(|meaning| spoken_in(meaning).to_owned());
        let suits =
            is_long_enough && length(sentence) <= LONGEST_TO_ORDER && card.is_jumbled() && !sentence.contains(GAP);
        suits.then(|| self.finished(Card { note, ..card }, TAGS[1], number..number + 1))
    }

    /// A passage follows the sentence that its card shows, which gives the order its start.
    fn passage_cards(&self) -> Vec<Card> {
        let mut cards = Vec::new();
        let mut start = usize::from(self.sentences.len() > SENTENCES_A_PASSAGE);
        while let Some(passage) = self.sentences.get(start..start + SENTENCES_A_PASSAGE) {
            let shown = start.saturating_sub(1)..start + SENTENCES_A_PASSAGE;
            let suits = |sentence: &String| length(sentence) <= LONGEST_IN_A_PASSAGE && !sentence.contains(GAP);
            let card = Card::jumble_of(passage);
            if self.sentences[shown.clone()].iter().all(suits) && card.is_a_passage() {
                let instruction = self.sentences[..start].last().cloned();
                let card = Card { instruction, answering: Some(Answering::Order), ..card };
                cards.push(self.finished(card, TAGS[2], shown));
                start += SENTENCES_A_PASSAGE;
            } else {
                start += 1;
            }
        }
        cards
    }
}

/// A very long sentence is cut to the words on each side of its first gap.
fn around_its_gap(prompt: &str) -> String {
    let Some((before, after)) = prompt.split_once(GAP).filter(|_| length(prompt) > LONGEST_WITH_GAPS) else {
        return prompt.into();
    };
    let reach = LONGEST_WITH_GAPS / 3;
    let start = before.match_indices(' ').map(|(at, _)| at).find(|at| before.len() - at <= reach);
    let end = after.match_indices(' ').map(|(at, _)| at).find(|at| *at >= reach);
    let before = start.filter(|_| before.len() > reach).map_or(before.into(), |at| format!("…{}", &before[at..]));
    let after = end.map_or(after.into(), |at| format!("{}…", &after[..at]));
    format!("{before}{GAP}{after}")
}
