//! What pupils' devices do to a match, and what its game shows them. Only a press of a game's button is a step of undo.

use std::rc::Rc;

use super::Match;
use crate::engine::{Data, DeviceEvent, DeviceInput, DeviceView, Input, Move, Practice, Question, Who, World};
use crate::problem::Problem;

impl Match {
    pub(super) fn take_device_event(&mut self, event: &DeviceEvent) {
        match event {
            DeviceEvent::Attendance(attendance) => {
                let mut attendance = attendance.clone();
                attendance.present.retain(|who| who.seat() < self.settings.players.len());
                let devices = Rc::make_mut(&mut self.now.world.devices);
                devices.attendance = attendance.into();
                devices.give_out_ids();
                self.now.world.deal_own_questions(&self.settings, &self.start);
                self.now.world.prepare_the_question(&self.settings);
            }
            DeviceEvent::Inputs(inputs) => self.take_device_inputs(inputs),
        }
    }

    /// An input for a past question is dropped.
    fn take_device_inputs(&mut self, inputs: &[DeviceInput]) {
        let attendance = self.now.world.devices.attendance.clone();
        let inputs = inputs.iter().filter(|input| attendance.present.contains(&input.who));
        if let Some(question) = &mut self.now.world.question {
            let key = question.key();
            for input in inputs.filter(|input| input.question == key) {
                if let Some(response) = &input.response {
                    question.add_to_the_poll(input.who, response, &self.settings);
                }
            }
        } else if self.is_running() && self.now.world.devices.practice.is_some() {
            let result = self.transact(|game, world, settings| {
                for input in inputs {
                    if let Some(answer) = world.take_an_own_input(input, settings) {
                        game.apply(world, &answer)?;
                    }
                }
                Ok(())
            });
            // The match halts, as for a timer, since the move would fail again at once.
            self.fault = result.err();
        }
    }

    /// Returns the whole class's question, or else the pupil's own.
    pub fn question_for(&self, who: Who) -> Option<&Question> {
        self.question().or_else(|| Some(self.own_questions().find(|(pupil, _)| *pupil == who)?.1))
    }

    pub fn own_questions(&self) -> impl Iterator<Item = (Who, &Question)> {
        let practice = if self.is_running() { self.now.world.devices.practice.as_ref() } else { None };
        practice.into_iter().flat_map(Practice::questions)
    }

    /// Returns the game's own screen for that device. Each button's move says who pressed it, and none is offered
    /// while the game takes no input.
    pub fn device_view(&mut self, who: Who) -> Result<Option<DeviceView>, Problem> {
        let devices = &self.now.world.devices;
        let Some(id) = devices.id_of(who).filter(|_| devices.attendance.present.contains(&who)) else {
            return Ok(None);
        };
        if self.question_for(who).is_some_and(|open| open.task_on_devices(&self.settings).is_some()) {
            return Ok(None);
        }
        let Some(mut view) = self.game.device(&mut self.now.world, id)? else { return Ok(None) };
        if !self.is_running() {
            view.buttons.clear();
        }
        for button in &mut view.buttons {
            let arg = std::mem::take(&mut button.action.arg);
            button.action.arg =
                Data::record([("device", Data::ordinal(id)), ("seat", Data::ordinal(who.seat())), ("arg", arg)]);
        }
        Ok(Some(view))
    }

    /// Returns what a pretended device sends to answer its question and to ask for the next, if it has one.
    pub fn pretended_answer(&self, who: Who, correct: bool) -> Option<Input> {
        let question = self.question_for(who).filter(|question| question.stage.awaits_a_response())?;
        let task = question.task_on_devices(&self.settings)?;
        let card = question.card(&self.settings);
        let response = if correct { task.solution(card) } else { task.silence(card, &Default::default()) };
        let inputs = [Some(response), None].map(|response| DeviceInput { who, question: question.key(), response });
        Some(Input::Device(DeviceEvent::Inputs(inputs.into())))
    }

    /// Plays the move on trial. This tells a game's throw from its other buttons, which stay the teacher's.
    pub fn would_throw_dice(&mut self, played: &Move) -> bool {
        let mut world = self.now.world.clone();
        let has_played = self.game.apply(&mut world, played).is_ok();
        self.fault = self.fault.take().or(self.game.restore(&self.now.state).err());
        has_played && world.dice != self.now.world.dice
    }
}

impl World {
    /// Undo sends nobody out of the room, and takes no pupil's response away.
    pub(super) fn keep_the_devices_of(&mut self, later: &World) {
        if let Some((question, later)) = self.question.as_mut().zip(later.question.as_ref()) {
            question.keep_the_responses_of(later);
        }
        let devices = Rc::make_mut(&mut self.devices);
        devices.attendance = later.devices.attendance.clone();
        devices.ids = later.devices.ids.clone();
        devices.give_out_ids();
    }
}
