//! Each pupil with their own words, at their own pace, while the game goes on.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::rc::Rc;

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use serde::{Deserialize, Serialize};

use super::question::{Reaction, Subject};
use super::{CardId, MatchSettings, Origin, Question, Reply, Who};
use crate::words::{Conjugation, Level, Needs, Random, Response};

const CARDS_IN_A_HAND: usize = 12;
/// A missed card comes back after this many others.
const GAP: usize = 4;

#[derive(Clone, Serialize, Deserialize)]
pub struct Practice {
    /// This move gets each answer.
    pub then: String,
    /// Devices show the time that this timer has left.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<i64>,
    needs: Rc<Needs>,
    /// The pupils are in the order that they joined.
    #[serde(rename = "desks")]
    pupils: Vec<Rc<Pupil>>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Pupil {
    who: Who,
    hand: VecDeque<CardId>,
    /// Only the cards that this pupil has met have a level.
    levels: BTreeMap<CardId, Level>,
    /// A question stays, with its mark, until the pupil asks for the next.
    question: Option<Question>,
}

impl Practice {
    pub fn new(then: String, needs: Needs, clock: Option<i64>) -> Practice {
        Practice { then, clock, needs: needs.into(), pupils: Vec::new() }
    }

    pub fn questions(&self) -> impl Iterator<Item = (Who, &Question)> {
        self.pupils.iter().filter_map(|pupil| Some((pupil.who, pupil.question.as_ref()?)))
    }

    pub(super) fn pupils(&self) -> impl Iterator<Item = Who> {
        self.pupils.iter().map(|pupil| pupil.who)
    }

    pub(super) fn place_of(&self, who: Who) -> Option<usize> {
        self.pupils.iter().position(|pupil| pupil.who == who)
    }

    /// Returns the new pupil's place.
    pub(super) fn add(&mut self, who: Who, due: &[CardId], levels: &[(CardId, Level)]) -> usize {
        let hand = due.iter().copied().take(2 * CARDS_IN_A_HAND).collect();
        self.pupils.push(Rc::new(Pupil { who, hand, levels: levels.iter().copied().collect(), question: None }));
        self.pupils.len() - 1
    }

    /// Gives the pupil a question, unless they have one.
    pub(super) fn deal(&mut self, place: usize, settings: &MatchSettings, random: &mut Random) {
        if self.pupils[place].question.is_some() {
            return;
        }
        let pupil = Rc::make_mut(&mut self.pupils[place]);
        let Some(card) = pupil.next_card(&self.needs, settings, random) else { return };
        let verb = &settings.board.cards[card];
        let tense = verb.tenses_among(&settings.quiz.tenses).choose(random).copied();
        let conjugation =
            tense.and_then(|tense| Some(Conjugation { tense, person: *verb.persons_in(tense).choose(random)? }));
        let subject = Subject { card, conjugation, level: pupil.levels.get(&card).copied(), seed: random.next_u64() };
        let question = pupil.question.insert(Question::new(Origin::Practice, pupil.who.seat(), subject, 0));
        question.prepare(settings, &BTreeSet::new());
    }

    /// Takes the first response to the question with this key, and returns that question and each word's mark.
    /// With no response, the pupil asks for the next question.
    pub(super) fn take(
        &mut self,
        place: usize,
        key: u64,
        response: Option<&Response>,
        settings: &MatchSettings,
    ) -> Option<(Question, Vec<(CardId, bool)>)> {
        let pupil = Rc::make_mut(&mut self.pupils[place]);
        let question = pupil.question.as_mut().filter(|question| question.key() == key)?;
        let Some(response) = response else {
            pupil.question.take_if(|question| question.stage.shows_the_answer());
            return None;
        };
        let Reaction::GoesOn(stage) = question.reaction_to(&Reply::Give(response.clone()), settings)? else {
            return None;
        };
        question.enter(stage, 0, settings);
        let marks = question.marks_by_card(question.is_correct(settings)?, settings);
        for &(card, correct) in &marks {
            let level = pupil.levels.entry(card).or_default();
            *level = level.after(correct);
            if !correct && !pupil.hand.contains(&card) {
                pupil.hand.insert(GAP.min(pupil.hand.len()), card);
            }
        }
        Some((question.clone(), marks))
    }

    pub(super) fn prepare(&mut self, settings: &MatchSettings) {
        for question in self.pupils.iter_mut().filter_map(|pupil| Rc::make_mut(pupil).question.as_mut()) {
            question.prepare(settings, &BTreeSet::new());
        }
    }

    pub(super) fn drop_questions_on(&mut self, is_deleted: impl Fn(CardId) -> bool) {
        for pupil in &mut self.pupils {
            Rc::make_mut(pupil).question.take_if(|question| is_deleted(question.subject.card));
        }
    }

    pub(super) fn is_sound(&self, seats: usize, cards: usize) -> bool {
        self.pupils.iter().all(|pupil| pupil.who.seat() < seats)
            && self.questions().all(|(_, question)| question.is_sound(seats, cards))
    }
}

impl Pupil {
    /// When the hand is empty, the least known cards make the next.
    fn next_card(&mut self, needs: &Needs, settings: &MatchSettings, random: &mut Random) -> Option<CardId> {
        let cards = &settings.board.cards;
        let meets = |card: CardId, needs: &Needs| needs.are_met_by(card, cards, settings.quiz.rules);
        let choices = Needs { choices: true, ..Needs::default() };
        let suits = |&card: &CardId| meets(card, needs) && (cards[card].can_be_typed() || meets(card, &choices));
        self.hand.retain(suits);
        if self.hand.is_empty() {
            let mut all: Vec<CardId> = (0..cards.len()).collect();
            all.shuffle(random);
            all.sort_by_cached_key(|card| self.levels.get(card).map(|level| level.0));
            self.hand = all.into_iter().filter(suits).take(CARDS_IN_A_HAND).collect();
        }
        self.hand.pop_front()
    }
}
