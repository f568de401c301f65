//! A match in progress. Clicks, timers, bots and tests all change it through one transaction.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::world::Dice;
use super::{
    Cause, Data, Entry, Game, Moment, Move, Outcome, Page, Question, Reply, Speed, Standing, TICKS_A_SECOND, Terms,
    World,
};
use crate::problem::Problem;
use crate::scene::{Canvas, Point, Scene};
use crate::sound::{Cue, Source};

/// The oldest steps of undo are forgotten past this many bytes.
const HISTORY_WEIGHT: usize = 32 << 20;
/// Questions with no card answer themselves, and each answer may ask again.
const LONGEST_CHAIN: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    Move(Move),
    Reply(Reply),
    Undo,
    Key { name: String, down: bool },
    Pointer(Point),
    Speed(Speed),
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Start {
    pub seed: u64,
    /// The last match's `state.kept`.
    pub kept: Data,
    /// It follows the last match, with no set-up screen between them.
    pub is_restart: bool,
    pub speed: Speed,
    #[serde(skip)]
    pub scripted_dice: Vec<i64>,
    pub undo: bool,
    /// For bots: no copies are kept, so a move that fails leaves the match unfit to go on.
    #[serde(skip)]
    pub lean: bool,
}

pub struct Match {
    game: Box<dyn Game>,
    terms: Terms,
    start: Start,
    now: Moment,
    history: VecDeque<(Moment, usize)>,
    history_weight: usize,
    /// A timer or an update failed: time stands still until a reload or an undo.
    fault: Option<Problem>,
    /// Not yet taken. A lean match has neither.
    journal: Vec<Entry>,
    cues: Vec<Cue>,
    /// The tick of the last moment in the journal.
    noted: u64,
}

impl Match {
    fn at(now: Moment, game: Box<dyn Game>, terms: Terms, start: Start) -> Match {
        let (history, journal, cues) = Default::default();
        let mut made =
            Match { game, terms, start, now, history, history_weight: 0, fault: None, journal, cues, noted: 0 };
        made.now.world.hands.speed = made.start.speed;
        made
    }

    pub fn start(mut game: Box<dyn Game>, terms: Terms, start: Start) -> Result<Match, Problem> {
        if start.lean {
            game.trust();
        }
        let mut world = World::seeded(start.seed);
        world.dice.scripted = start.scripted_dice.iter().copied().collect();
        let now = Moment { world, state: Data::Nil, outcome: None, standing: Standing::default() };
        let mut started = Match::at(now, game, terms, start.clone());
        started.attempt(|game, world, _| game.setup(world, &start))?;
        started.note(Cause::Start);
        Ok(started)
    }

    /// Goes on from a save. `earlier` are its steps of undo, oldest first.
    pub fn resume(
        mut game: Box<dyn Game>,
        terms: Terms,
        start: Start,
        now: Moment,
        earlier: Vec<Moment>,
    ) -> Result<Match, Problem> {
        game.restore(&now.state)?;
        let mut resumed = Match::at(now, game, terms, start);
        earlier.into_iter().for_each(|moment| resumed.remember(moment));
        resumed.prepare_question();
        resumed.note(Cause::Resume);
        Ok(resumed)
    }

    pub fn take_journal(&mut self) -> Vec<Entry> {
        std::mem::take(&mut self.journal)
    }

    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }

    /// Brings the journal up to this very tick.
    pub fn note_time(&mut self) {
        if self.noted != self.now.world.tick {
            self.note(Cause::Time);
        }
    }

    fn note(&mut self, cause: Cause) {
        if !self.start.lean {
            self.noted = self.now.world.tick;
            self.journal.push(Entry { tick: self.noted, cause, moment: Some(self.now.clone()) });
        }
    }

    pub fn began(&self) -> &Start {
        &self.start
    }

    /// How the next match starts: another seed, and what this one keeps.
    pub fn sequel(&self) -> Start {
        let scripted_dice = self.now.world.dice.scripted.iter().copied().collect();
        Start {
            seed: self.start.seed.wrapping_add(1),
            kept: self.now.state.field("kept"),
            is_restart: true,
            speed: self.now.world.hands.speed,
            scripted_dice,
            ..self.start.clone()
        }
    }

    pub fn into_game(self) -> Box<dyn Game> {
        self.game
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    pub fn world(&self) -> &World {
        &self.now.world
    }

    pub fn state(&self) -> &Data {
        &self.now.state
    }

    pub fn question(&self) -> Option<&Question> {
        self.now.world.question.as_ref()
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.now.outcome.as_ref()
    }

    pub fn fault(&self) -> Option<&Problem> {
        self.fault.as_ref()
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    /// Whether the game is getting its input, timers and updates.
    pub fn is_running(&self) -> bool {
        self.question().is_none() && self.outcome().is_none() && self.fault.is_none()
    }

    pub fn is_real_time(&self) -> bool {
        self.game.is_real_time()
    }

    /// An input that means nothing at this point is ignored.
    pub fn feed(&mut self, input: Input) -> Result<(), Problem> {
        match &input {
            Input::Move(played) if self.is_running() => self.undoable(|game, world, _| game.apply(world, played))?,
            Input::Reply(reply) if self.question().is_some() => self.undoable(|game, world, terms| {
                let result = world.question.take().and_then(|question| question.reply(reply.clone(), world, terms));
                result.map_or(Ok(()), |result| game.apply(world, &result))
            })?,
            Input::Undo if self.can_undo() => self.undo()?,
            Input::Move(_) | Input::Reply(_) | Input::Undo => return Ok(()),
            _ => {
                self.move_hands(input);
                return Ok(());
            }
        }
        self.note(Cause::Input(input));
        Ok(())
    }

    fn move_hands(&mut self, input: Input) {
        let hands = &mut self.now.world.hands;
        match &input {
            Input::Key { name, down } => {
                hands.keys.retain(|held| held != name);
                hands.keys.extend(down.then(|| name.clone()));
            }
            Input::Pointer(point) => hands.pointer = *point,
            Input::Speed(speed) => hands.speed = *speed,
            _ => {}
        }
        if self.is_real_time() || matches!(input, Input::Speed(_)) {
            self.journal.push(Entry { tick: self.now.world.tick, cause: Cause::Input(input), moment: None });
        }
    }

    /// Lets time pass. Returns whether a timer or an update ran.
    pub fn advance(&mut self, mut ticks: u64) -> bool {
        let mut changed = false;
        while self.is_running() {
            let next = self.now.world.timers.ticks_to_next().unwrap_or(u64::MAX);
            if next == 0 {
                self.fault = self
                    .transact(|game, world, _| world.timers.ring().map_or(Ok(()), |due| game.apply(world, &due)))
                    .err();
                changed = true;
                continue;
            } else if ticks == 0 {
                break;
            }
            let step = if self.is_real_time() { 1 } else { next.min(ticks) };
            self.now.world.tick += step;
            self.now.world.timers.pass(step);
            ticks -= step;
            if self.is_real_time() {
                self.fault = self.transact(|game, world, _| game.update(world)).err();
                changed = true;
            }
        }
        if self.fault.is_none() {
            self.now.world.tick += ticks;
        }
        let is_due = !self.is_real_time() || !self.is_running() || self.now.world.tick >= self.noted + TICKS_A_SECOND;
        if changed && is_due {
            self.note(Cause::Time);
        }
        changed
    }

    pub fn view(&mut self, canvas: Canvas<Move>) -> Result<Scene<Move>, Problem> {
        let mut scene = self.game.view(&mut self.now.world, canvas)?;
        if !self.is_running() {
            scene.animated &= self.outcome().is_some();
            scene.controls.clear();
        }
        Ok(scene)
    }

    pub fn pages(&mut self, paper: &dyn Fn(bool) -> Canvas<Move>) -> Result<Vec<Page>, Problem> {
        self.game.pages(&mut self.now.world, paper)
    }

    /// Goes on with a newly loaded game and board, unless that game cannot draw this state.
    pub fn reload(&mut self, mut game: Box<dyn Game>, terms: Terms, trial: Canvas<Move>) -> Result<(), Problem> {
        game.restore(&self.now.state)?;
        game.view(&mut self.now.world, trial)?;
        (self.game, self.terms, self.fault) = (game, terms, None);
        self.prepare_question();
        self.note(Cause::Reload);
        Ok(())
    }

    pub(super) fn game(&mut self) -> &mut dyn Game {
        &mut *self.game
    }

    /// The game's bot rolls its own dice, so that its choices change no throw.
    pub(super) fn ask_bot(&mut self, dice: &mut Dice) -> Result<Option<Move>, Problem> {
        std::mem::swap(&mut self.now.world.dice, dice);
        let chosen = self.game.bot(&mut self.now.world);
        std::mem::swap(&mut self.now.world.dice, dice);
        chosen
    }

    fn undo(&mut self) -> Result<(), Problem> {
        let Some((earlier, _)) = self.history.back() else { return Ok(()) };
        self.game.restore(&earlier.state)?;
        if let Some((mut earlier, weight)) = self.history.pop_back() {
            earlier.world.hands = self.now.world.hands.clone();
            (self.now, self.fault, self.history_weight) = (earlier, None, self.history_weight - weight);
        }
        self.prepare_question();
        Ok(())
    }

    fn undoable(&mut self, step: impl Step) -> Result<(), Problem> {
        // A save finds each step of undo in the entry before the input.
        self.note_time();
        let before = self.start.undo.then(|| self.now.clone());
        self.transact(step)?;
        before.into_iter().for_each(|before| self.remember(before));
        Ok(())
    }

    fn remember(&mut self, moment: Moment) {
        let weight = moment.state.weight() + size_of_val(&moment.world.answers[..]) + size_of::<Moment>();
        self.history.push_back((moment, weight));
        self.history_weight += weight;
        while self.history_weight > HISTORY_WEIGHT && self.history.len() > 1 {
            self.history_weight -= self.history.pop_front().map_or(0, |(_, weight)| weight);
        }
    }

    fn transact(&mut self, step: impl Step) -> Result<(), Problem> {
        let before = (!self.start.lean).then(|| self.now.world.clone());
        let result = self.attempt(step);
        if let (Err(_), Some(before)) = (&result, before) {
            self.now.world = before;
            self.game.restore(&self.now.state)?;
        }
        result
    }

    fn attempt(&mut self, step: impl Step) -> Result<(), Problem> {
        let (game, world) = (&mut *self.game, &mut self.now.world);
        step(game, world, &self.terms)?;
        let mut chain = 0..LONGEST_CHAIN;
        while let Some(ask) = world.ask.take() {
            if let Some(card) = ask.card {
                let mut question = Question::open(ask, card, world);
                if !self.start.lean {
                    question.prepare(&self.terms);
                }
                world.question = Some(question);
            } else if chain.next().is_some() {
                game.apply(world, &ask.result(None, true))?;
            } else {
                let message = "With no card, `quiz.ask` answers at once, and this move then asks again without end. Ask only when `quiz.draw()` gives a card.";
                return Err(game.blame(message.into()));
            }
        }
        let state = if self.start.lean { Data::Nil } else { game.snapshot()? };
        let outcome = if world.question.is_some() { None } else { game.outcome(world)? };
        if let Some(outcome) = &outcome {
            world.timers.cancel_all();
            world.cues.extend((!outcome.winners.is_empty()).then_some(Cue::once(Source::Effect("victory"))));
        }
        if self.start.lean {
            world.cues.clear();
        } else {
            self.now.standing = game.standing(world)?;
            self.cues.append(&mut world.cues);
        }
        (self.now.state, self.now.outcome) = (state, outcome);
        Ok(())
    }

    fn prepare_question(&mut self) {
        if let Some(question) = &mut self.now.world.question {
            question.prepare(&self.terms);
        }
    }
}

trait Step: FnOnce(&mut dyn Game, &mut World, &Terms) -> Result<(), Problem> {}
impl<F: FnOnce(&mut dyn Game, &mut World, &Terms) -> Result<(), Problem>> Step for F {}
