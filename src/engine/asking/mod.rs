//! What questions do to a match: opening one, taking a reply, and giving the game its result.

mod attempts;
mod crediting;
mod own_words;

use std::rc::Rc;

use rand::Rng;

use super::question::{Reaction, Stage, Subject};
use super::{CardId, Data, MatchSettings, Move, Origin, Question, Reply, Seat, World};
use crate::sound::{Cue, Source};
use crate::words::{Card, Conjugation, Level, PERSONS, face_of};
use crediting::Credit;

impl World {
    pub(super) fn open_question(&mut self, origin: Origin, seat: Seat, card: CardId, settings: &MatchSettings) {
        let seed = self.deck.random.next_u64();
        let mut conjugation = self.throw_for_a_verb(&settings.board.cards[card], seed, settings);
        if matches!(origin, Origin::Revision) {
            conjugation = self.missed_forms(card).last().or(conjugation);
        } else if let Some(place) = self.forms_to_revisit.iter().position(|(verb, _)| *verb == card) {
            let (_, form) = self.forms_to_revisit.remove(place);
            let verb = &settings.board.cards[card];
            let is_allowed = verb.persons.is_empty() || verb.persons.contains(&form.person);
            if is_allowed && verb.conjugated(form).is_some() {
                conjugation = Some(form);
            }
        }
        let level = self.review.level(card);
        let is_known = level != Level::default() || self.review.has_asked(card);
        let subject = Subject { card, conjugation, level: is_known.then_some(level), seed };
        self.question = Some(Box::new(Question::new(origin, seat, subject, self.tick)));
    }

    /// A person that the verb or the tense lacks is thrown again.
    fn throw_for_a_verb(&mut self, card: &Card, seed: u64, settings: &MatchSettings) -> Option<Conjugation> {
        card.verb.as_ref()?;
        let tenses = card.tenses_among(&settings.quiz.tenses);
        let tense = *tenses.get((seed >> 8).checked_rem(tenses.len() as u64)? as usize)?;
        let persons = card.persons_in(tense);
        self.cues.push(Cue::once(Source::Effect("dice")));
        loop {
            let face = self.dice.roll(PERSONS.len() as i64);
            let on_it: Vec<usize> = persons.iter().copied().filter(|it| face_of(*it) as i64 + 1 == face).collect();
            if let Some(place) = (seed >> 24).checked_rem(on_it.len() as u64) {
                return Some(Conjugation { tense, person: on_it[place as usize] });
            }
        }
    }

    /// While the die that gives the open question's verb its person is tumbling, returns how far it has gone, from 0 to 1.
    pub fn rolling(&self) -> Option<f32> {
        self.question.as_ref()?.rolling(self.tick, self.local_input.speed)
    }

    pub fn prepare_the_question(&mut self, settings: &MatchSettings) {
        if let Some(question) = &mut self.question {
            question.prepare(settings, &self.devices.attendance.present);
        }
    }

    pub(super) fn prepare_every_question(&mut self, settings: &MatchSettings) {
        self.prepare_the_question(settings);
        if let Some(practice) = self.practice_mut() {
            practice.prepare(settings);
        }
    }

    /// If the reply closes a question that the game asked, returns the move that gives the game its result.
    pub(super) fn take_a_reply(&mut self, reply: &Reply, settings: &MatchSettings) -> Option<Move> {
        let reaction = self.question.as_ref()?.reaction_to(reply, settings)?;
        let mut question = self.question.take()?;
        match reaction {
            Reaction::GoesOn(stage) => {
                let was_missed = matches!(question.stage, Stage::Missed(_));
                if let (Stage::Missed(response), Some(now)) = (&question.stage, self.local_input.now) {
                    question.first_try = Some(question.given(Some(response), false, now, settings));
                }
                question.enter(stage, self.tick, settings);
                question.note_the_response(self.local_input.now, &self.turns, settings);
                if reply.is_a_response() {
                    self.cues.push(Cue::mark(question.is_correct(settings) == Some(true)));
                }
                self.question = Some(question);
                // The task was kept for the team that missed, and its card may have been corrected since.
                if was_missed {
                    self.prepare_the_question(settings);
                }
            }
            Reaction::Helps(help) => {
                question.help = Some(help);
                self.question = Some(question);
                self.prepare_the_question(settings);
            }
            Reaction::Skips => {
                let other = self.draw_in_place_of(&question, settings).unwrap_or(question.subject.card);
                self.open_question(question.origin, question.asked, other, settings);
                self.prepare_the_question(settings);
            }
            Reaction::Closes { correct } => {
                if matches!(reply, Reply::Judge(_)) {
                    self.cues.push(Cue::mark(correct));
                }
                return self.close(&question, Credit::for_the_tries(&question, correct), settings);
            }
            Reaction::ClosesOnTheTicks => {
                self.cues.push(Cue::mark(question.stage.is_ticked(question.asked)));
                return self.close(&question, Credit::for_the_ticks(&question, settings), settings);
            }
            Reaction::EndsTheRound => self.round.clear(),
        }
        None
    }

    fn draw_in_place_of(&mut self, question: &Question, settings: &MatchSettings) -> Option<CardId> {
        let suits = |card| card != question.subject.card && question.origin.allows_instead(card, settings);
        self.review.draw(&mut self.deck, &settings.choice(&suits))
    }

    fn close(&mut self, question: &Question, credit: Credit, settings: &MatchSettings) -> Option<Move> {
        let Question { asked, subject: Subject { card, .. }, .. } = *question;
        let thief = question.stage.steal().map(|steal| steal.thief);
        self.credit(question, &credit, settings);
        for seat in thief.into_iter().chain([asked]) {
            self.turns[seat] = self.turns[seat].wrapping_add(1);
        }
        let Origin::Game(request) = &question.origin else {
            if !credit.is_known {
                self.round.push_back(card);
            }
            let next = (asked + 1) % settings.players.len();
            self.go_on_with_the_round(if self.is_the_rival(next) { asked } else { next }, settings);
            return None;
        };
        let right: Vec<Seat> = credit.seats.iter().filter(|(_, correct)| *correct).map(|(seat, _)| *seat).collect();
        let arg = Data::record([
            ("correct", Data::Boolean(right.contains(&asked))),
            ("card", Data::ordinal(card)),
            ("stolen_by", if credit.is_known { thief.map(Data::ordinal).into() } else { Data::Nil }),
            ("right", Data::list(right.into_iter().map(Data::ordinal))),
            ("help", question.help.map(|help| Data::Integer(help as i64)).into()),
            ("late", if question.is_late { Data::Boolean(true) } else { Data::Nil }),
        ]);
        Some(Move { name: request.then.clone(), arg })
    }

    /// Asks this seat the next card of the quick round, if one is left.
    pub(super) fn go_on_with_the_round(&mut self, seat: Seat, settings: &MatchSettings) {
        if let Some(card) = self.round.pop_front() {
            self.open_question(Origin::Revision, seat, card, settings);
            self.prepare_the_question(settings);
        }
    }

    /// A card that was deleted from the board before anyone answered gives way to another, if the game lets it.
    pub(super) fn replace_deleted_cards(&mut self, settings: &MatchSettings) {
        let is_deleted = |card: CardId| settings.board.cards[card].removed;
        self.round.retain(|card| !is_deleted(*card));
        if let Some(question) = self.question.clone()
            && is_deleted(question.subject.card)
            && question.stage.has_just_opened()
            && let Some(other) = self.draw_in_place_of(&question, settings)
        {
            self.open_question(question.origin, question.asked, other, settings);
        }
        if let Some(practice) = self.practice_mut() {
            practice.drop_questions_on(is_deleted);
        }
    }

    fn practice_mut(&mut self) -> Option<&mut super::Practice> {
        // Steps of undo share the devices, so they are copied only if there is something to change.
        self.devices.practice.as_ref()?;
        Rc::make_mut(&mut self.devices).practice.as_mut()
    }
}
