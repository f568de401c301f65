//! What goes on a worksheet: which cards, in which tasks. No card is there twice, or one exercise would give another away.

use std::ops::Range;

use rand::SeedableRng;
use rand::seq::SliceRandom;

use crate::engine::MatchSettings;
use crate::i18n::Phrase;
use crate::presenter::{QuestionView, heading_on_paper};
use crate::words::{Answering, Card, Conjugation, GAP, Material, Random, Task, TaskMaker};

const MOST_CARDS: usize = 40;
/// This many cards of a long list are tried, so that a task which few cards suit still finds some.
const MOST_TRIED: usize = 400;
/// A mixed sheet has these tasks, from the easiest to the hardest. Each comes with how many words it gets, and
/// how many the list must have for that.
const SHARES: [(Answering, usize, usize); 5] = [
    (Answering::Pairs, 4, 8),
    (Answering::Pairs, 4, 24),
    (Answering::Sort, 4, 16),
    (Answering::Order, 4, 12),
    (Answering::Dictation, 4, 20),
];
const WRITTEN_SHARE: usize = 12;

pub struct Exercise {
    pub heading: Phrase,
    /// The teacher's own instruction goes here when the heading is the task's.
    pub instruction: Option<String>,
    pub items: Vec<Item>,
}

pub struct Item {
    pub sheet: QuestionView,
    pub key: QuestionView,
}

type Asked = (Card, Task);

struct Author<'a> {
    settings: &'a MatchSettings,
    /// The cards are shuffled. A verb is there once for each of several forms. A card on the sheet is `removed`.
    cards: Vec<Card>,
    random: Random,
}

/// Uses the board's own task if it has one, and otherwise a little of each.
pub fn exercises(settings: &MatchSettings, seed: u64) -> Vec<Exercise> {
    let mut author = Author::of(settings, seed);
    let own = match settings.quiz.rules.answering {
        way @ (Answering::Build | Answering::Order | Answering::Sort | Answering::Pairs | Answering::Dictation) => {
            author.items(way, MOST_CARDS, |card| !is_an_open_question(card))
        }
        _ => Vec::new(),
    };
    let items = if own.is_empty() { a_little_of_each(&mut author) } else { own };
    author.under_their_instructions(items)
}

fn sentences_of(card: &Card) -> Option<&Range<usize>> {
    if let Some(Material::Sentences(shown)) = &card.made_of { Some(shown) } else { None }
}

/// Each sentence of a text is in one exercise, and the gaps come in the order of the text.
fn of_the_texts(author: &mut Author) -> Vec<Asked> {
    let is_a_sentence = |card: &Card| sentences_of(card).is_some() && card.is_jumbled() && !card.is_a_passage();
    let sentences = author.cards.iter().filter(|card| is_a_sentence(card)).count().min(MOST_CARDS / 2);
    let passages =
        author.items(Answering::Order, sentences / 8, |card| sentences_of(card).is_some() && card.is_a_passage());
    let has_gaps = |card: &Card| sentences_of(card).is_some() && !card.is_jumbled();
    let mut items = author.items(Answering::Typed, sentences.div_ceil(2), has_gaps);
    let dictated = author.items(Answering::Dictation, sentences / 6, is_a_sentence);
    let ordered = author.items(Answering::Order, sentences.div_ceil(2), is_a_sentence);
    // What is left is all that there is, where `tags` keeps one kind.
    items.extend(author.items(Answering::Typed, MOST_CARDS - items.len(), has_gaps));
    items.sort_by_key(|(card, _)| sentences_of(card).map(|shown| shown.start));
    items.extend(ordered);
    items.extend(author.items(Answering::Order, MOST_CARDS.saturating_sub(items.len()), |card| {
        sentences_of(card).is_some() && card.is_jumbled()
    }));
    for card in author.cards.iter_mut().filter(|card| sentences_of(card).is_some()) {
        card.removed = true;
    }
    [items, passages, dictated].concat()
}

fn a_little_of_each(author: &mut Author) -> Vec<Asked> {
    let settings = author.settings;
    let mut items = of_the_texts(author);
    // A sentence to complete, or a card with its own choices or instruction, is already an exercise of the teacher's.
    let is_a_word = |card: &Card| {
        let is_a_question = card.prompt.as_ref().is_some_and(|prompt| prompt.contains(GAP) || prompt.ends_with('?'))
            || is_an_open_question(card);
        card.verb.is_some()
            || !(is_a_question || is_a_quiz(card, settings) || (card.instruction.is_some() && !card.is_reversed))
    };
    let words = author.cards.iter().filter(|card| !card.removed && is_a_word(card)).count();
    items.extend(author.items(Answering::Choice, MOST_CARDS, |card| is_a_quiz(card, settings)));
    for (way, count, _) in SHARES.into_iter().filter(|(.., fewest)| words >= *fewest) {
        items.extend(author.items(way, count, is_a_word));
    }
    let dictated: Vec<Asked> = items.extract_if(.., |(_, task)| task.is_dictated()).collect();
    items.extend(author.items(Answering::Typed, MOST_CARDS, |card| !is_a_word(card) && !is_a_quiz(card, settings)));
    items.extend(author.items(Answering::Typed, WRITTEN_SHARE, is_a_word));
    items.extend(dictated);
    items
}

/// A quiz card has its own choices, and the teacher has not asked for typing.
pub fn is_a_quiz(card: &Card, settings: &MatchSettings) -> bool {
    card.verb.is_none()
        && card.made_of.is_none()
        && !card.choices.is_empty()
        && card.rules(settings.quiz.rules).answering != Answering::Typed
}

/// « Qu’as-tu fait hier ? » is an open question, but a lone word to talk about is not.
fn is_an_open_question(card: &Card) -> bool {
    card.answers.is_empty() && card.prompt.as_ref().is_some_and(|prompt| prompt.ends_with(['?', '.']))
}

/// A question that two cards share is asked once, and the key has both answers.
fn is_the_same_question(one: &Card, other: &Card) -> bool {
    let is_plain = |card: &Card| card.verb.is_none() && card.gaps.is_empty() && card.choices.is_empty();
    (&one.prompt, &one.picture, &one.instruction) == (&other.prompt, &other.picture, &other.instruction)
        && is_plain(one)
        && is_plain(other)
}

impl<'a> Author<'a> {
    fn of(settings: &'a MatchSettings, seed: u64) -> Author<'a> {
        let mut random = Random::seed_from_u64(seed);
        let can_be_asked = |card: &&Card| !card.removed && (!card.answers.is_empty() || is_an_open_question(card));
        let mut asked: Vec<&Card> = settings.board.cards.iter().filter(can_be_asked).collect();
        asked.shuffle(&mut random);
        asked.truncate(MOST_TRIED);
        let forms_a_verb = MOST_CARDS.div_ceil(asked.len().max(1));
        let mut cards: Vec<Card> = Vec::new();
        for card in asked {
            let cells_in =
                |&tense: &_| card.persons_in(tense).into_iter().map(move |person| Conjugation { tense, person });
            let mut cells: Vec<Conjugation> = settings.quiz.tenses.iter().flat_map(cells_in).collect();
            cells.shuffle(&mut random);
            cards.extend(cells.into_iter().take(forms_a_verb).filter_map(|cell| card.conjugated(cell)));
            // Asked both ways round, a card's prompt would be the answer to its twin.
            let is_its_twin = |other: &Card| other.is_reversed != card.is_reversed && other.french() == card.french();
            if let Some(alike) = cards.iter_mut().find(|other| is_the_same_question(other, card)) {
                alike.answers.extend_from_slice(&card.answers);
            } else if card.verb.is_none() && !cards.iter().any(is_its_twin) {
                cards.push(card.clone());
            }
        }
        cards.shuffle(&mut random);
        Author { settings, cards, random }
    }

    /// Asks about `count` words, from the cards that suit and are not on the sheet yet.
    fn items(&mut self, way: Answering, count: usize, suits: impl Fn(&Card) -> bool) -> Vec<Asked> {
        let mut items = Vec::new();
        let mut words = 0;
        for place in 0..self.cards.len() {
            if words >= count || self.cards[place].removed || !suits(&self.cards[place]) {
                continue;
            }
            let Some(task) = self.task(way, place, &suits) else { continue };
            let card = self.cards[place].clone();
            let places = match &task {
                Task::Arrange(puzzle) if task.has_several_words() => puzzle.pieces.iter().map(|it| it.card).collect(),
                _ => vec![place],
            };
            words += places.len();
            for place in places {
                self.take(place, way);
            }
            items.push((card, task));
        }
        items
    }

    /// A verb's pairs show a whole tense of it.
    fn take(&mut self, place: usize, way: Answering) {
        let tense_of = |card: &Card| card.verb.clone().zip(card.conjugation.map(|cell| cell.tense));
        let tense = if way == Answering::Pairs { tense_of(&self.cards[place]) } else { None };
        let shown = sentences_of(&self.cards[place]).cloned().unwrap_or_default();
        for (other, card) in self.cards.iter_mut().enumerate() {
            let shares_a_sentence =
                sentences_of(card).is_some_and(|own| own.start < shown.end && shown.start < own.end);
            card.removed |= other == place || shares_a_sentence || (tense.is_some() && tense_of(card) == tense);
        }
    }

    fn task(&mut self, way: Answering, place: usize, suits: impl Fn(&Card) -> bool) -> Option<Task> {
        let card = &self.cards[place];
        if way == Answering::Typed && !card.can_be_typed() && !is_an_open_question(card) {
            return None;
        }
        let goes_with_it = |other: &Card| !other.removed && suits(other) && other.instruction == card.instruction;
        let mut others = Vec::new();
        if matches!(way, Answering::Pairs | Answering::Sort) {
            others.extend(self.cards.iter().map(|other| Card { removed: !goes_with_it(other), ..other.clone() }));
        }
        TaskMaker::new(&others, self.settings.quiz.rules).make(way, place, card, &mut self.random)
    }

    /// Makes one exercise for each task and instruction.
    fn under_their_instructions(&self, asked: Vec<Asked>) -> Vec<Exercise> {
        let mut exercises: Vec<Exercise> = Vec::new();
        for (card, task) in asked {
            let (heading, instruction) = heading_on_paper(&card, &task, &self.settings.board);
            let view = |is_the_key| QuestionView::on_paper(&card, &task, is_the_key, self.settings);
            let item = Item { sheet: view(false), key: view(true) };
            match exercises.iter_mut().find(|other| other.heading == heading && other.instruction == instruction) {
                Some(exercise) => exercise.items.push(item),
                None => exercises.push(Exercise { heading, instruction, items: vec![item] }),
            }
        }
        exercises
    }
}
