//! What pupils who practise their own words do to a match.

use std::rc::Rc;

use crate::engine::{Data, DeviceInput, MatchSettings, Move, Start, World};

impl World {
    /// Gives a question to each pupil who has none. One with no record starts with what the class is due to see.
    pub(in crate::engine) fn deal_own_questions(&mut self, settings: &MatchSettings, start: &Start) {
        if self.devices.practice.is_none() {
            return;
        }
        let devices = Rc::make_mut(&mut self.devices);
        let Some(practice) = &mut devices.practice else { return };
        for &who in &devices.attendance.present {
            let place =
                practice.place_of(who).unwrap_or_else(|| match start.own_words.iter().find(|own| own.who == who) {
                    Some(own) => practice.add(who, &own.due, &own.levels),
                    None => practice.add(who, &start.due, &start.levels),
                });
            practice.deal(place, settings, &mut self.deck.random);
        }
    }

    /// If the input is an answer that counts, returns the move that tells the game of it.
    pub(in crate::engine) fn take_an_own_input(
        &mut self,
        input: &DeviceInput,
        settings: &MatchSettings,
    ) -> Option<Move> {
        let practice = self.practice_mut()?;
        let place = practice.place_of(input.who)?;
        let (question, marks) = practice.take(place, input.question, input.response.as_ref(), settings)?;
        let name = practice.then.clone();
        self.credit_a_pupil(input.who, &question, &marks, settings);
        let arg = Data::record([
            ("correct", Data::Boolean(marks.iter().all(|(_, correct)| *correct))),
            ("card", Data::ordinal(question.subject.card)),
            ("seat", Data::ordinal(input.who.seat())),
            ("device", self.devices.id_of(input.who).map(Data::ordinal).into()),
        ]);
        Some(Move { name, arg })
    }
}
