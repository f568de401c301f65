//! A match in progress. Clicks, timers, bots and tests all change it through one transaction.

use std::collections::VecDeque;

use super::world::Dice;
use super::{Data, Game, Move, Outcome, Question, Reply, Terms, World};
use crate::problem::Problem;
use crate::scene::{Canvas, Point, Scene};

/// The oldest steps of undo are forgotten past this many bytes.
const HISTORY_WEIGHT: usize = 32 << 20;
/// Questions with no card answer themselves, and each answer may ask again.
const LONGEST_CHAIN: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Move(Move),
    Reply(Reply),
    Undo,
    Key { name: String, down: bool },
    Pointer(Point),
}

#[derive(Clone, Default)]
pub struct Start {
    pub seed: u64,
    /// The last match's `state.kept`.
    pub kept: Data,
    pub scripted_dice: Vec<i64>,
    pub undo: bool,
    /// For bots: no copies are kept, so a move that fails leaves the match unfit to go on.
    pub lean: bool,
}

#[derive(Clone)]
struct Moment {
    world: World,
    state: Data,
    outcome: Option<Outcome>,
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
}

impl Match {
    pub fn start(mut game: Box<dyn Game>, terms: Terms, start: Start) -> Result<Match, Problem> {
        if start.lean {
            game.trust();
        }
        let now = Moment { world: World::seeded(start.seed), state: Data::Nil, outcome: None };
        let mut started = Match { game, terms, start, now, history: VecDeque::new(), history_weight: 0, fault: None };
        started.now.world.dice.scripted = started.start.scripted_dice.iter().copied().collect();
        let kept = started.start.kept.clone();
        started.attempt(|game, world, _| game.setup(world, &kept))?;
        Ok(started)
    }

    /// How the next match starts: another seed, and what this one keeps.
    pub fn sequel(&self) -> Start {
        let scripted_dice = self.now.world.dice.scripted.iter().copied().collect();
        Start {
            seed: self.start.seed.wrapping_add(1),
            kept: self.now.state.field("kept"),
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
        match input {
            Input::Move(played) if self.is_running() => {
                return self.undoable(|game, world, _| game.apply(world, &played));
            }
            Input::Reply(reply) if self.question().is_some() => {
                return self.undoable(|game, world, terms| {
                    let result = world.question.take().and_then(|question| question.reply(reply, world, terms));
                    result.map_or(Ok(()), |result| game.apply(world, &result))
                });
            }
            Input::Undo => return self.undo(),
            Input::Key { name, down } => {
                self.now.world.hands.keys.retain(|held| *held != name);
                self.now.world.hands.keys.extend(down.then_some(name));
            }
            Input::Pointer(point) => self.now.world.hands.pointer = point,
            Input::Move(_) | Input::Reply(_) => {}
        }
        Ok(())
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

    /// Goes on with a newly loaded game and board, unless that game cannot draw this state.
    pub fn reload(&mut self, mut game: Box<dyn Game>, terms: Terms, trial: Canvas<Move>) -> Result<(), Problem> {
        game.restore(&self.now.state)?;
        game.view(&mut self.now.world, trial)?;
        (self.game, self.terms, self.fault) = (game, terms, None);
        self.prepare_question();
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
        let before = self.start.undo.then(|| self.now.clone());
        self.transact(step)?;
        if let Some(before) = before {
            let weight = before.state.weight() + size_of_val(&before.world.answers[..]) + size_of::<Moment>();
            self.history.push_back((before, weight));
            self.history_weight += weight;
            while self.history_weight > HISTORY_WEIGHT && self.history.len() > 1 {
                self.history_weight -= self.history.pop_front().map_or(0, |(_, weight)| weight);
            }
        }
        Ok(())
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
        if outcome.is_some() {
            world.timers.cancel_all();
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
