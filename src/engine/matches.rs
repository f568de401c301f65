//! A match in progress. Clicks, timers, bots and tests all change it through one transaction.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::timers::LATEST_TICK;
use super::world::{Dice, Hands, Held};
use super::{
    Cause, Data, Entry, Game, Moment, Move, Outcome, Page, Question, Reply, Speed, Standing, TICKS_A_SECOND, Terms,
    World,
};
use crate::problem::Problem;
use crate::scene::{Canvas, Point, Scene};
use crate::sound::{Cue, Source};
use crate::words::Review;

/// The oldest steps of undo are forgotten past this many bytes.
const HISTORY_WEIGHT: usize = 32 << 20;
/// Questions with no card answer themselves, and each answer may ask again.
const LONGEST_CHAIN: usize = 100;
/// A game that needs more than this for each tick falls behind, and is paused once it is that far behind.
const TICK_ALLOWANCE: Duration = Duration::from_millis(100);
const MOST_BEHIND: Duration = Duration::from_millis(900);
/// No one step counts for more, since the computer may have slept through it.
const LONGEST_STEP: Duration = Duration::from_millis(800);
/// An entry of the journal names no more timers than this.
const MOST_RUNG: usize = 4;
/// Between two frames. Older sounds are dropped.
const MOST_CUES: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    Move(Move),
    Reply(Reply),
    Undo,
    /// After the match, a quick round on the cards that were missed.
    Revisit,
    Key {
        name: String,
        down: bool,
    },
    Pointer(Point),
    /// The pointer's button goes down or up.
    Button(bool),
    Speed(Speed),
    /// What the next rolls are to give.
    Dice(Vec<i64>),
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Start {
    pub seed: u64,
    /// The last match's `state.kept`.
    pub kept: Data,
    /// It follows the last match, with no set-up screen between them.
    pub is_restart: bool,
    pub speed: Speed,
    /// In milliseconds since 1970.
    #[serde(default)]
    pub began: i64,
    /// The cards that the class should see first, and those that can wait.
    #[serde(default)]
    pub due: Vec<usize>,
    #[serde(default)]
    pub resting: Vec<usize>,
    #[serde(skip)]
    pub scripted_dice: Vec<i64>,
    /// Fields that a test puts in the first state.
    #[serde(skip)]
    pub scripted_state: Data,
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
    rung: Vec<String>,
    /// The tick of the last moment in the journal.
    noted: u64,
    behind: Duration,
}

impl Match {
    fn at(now: Moment, game: Box<dyn Game>, terms: Terms, start: Start) -> Match {
        let (history, journal, cues, rung, behind) = Default::default();
        let mut made = Match {
            game,
            terms,
            start,
            now,
            history,
            history_weight: 0,
            fault: None,
            journal,
            cues,
            rung,
            noted: 0,
            behind,
        };
        made.now.world.hands.speed = made.start.speed;
        made
    }

    pub fn start(mut game: Box<dyn Game>, terms: Terms, start: Start) -> Result<Match, Problem> {
        if start.lean {
            game.trust();
        }
        let mut world = World::seeded(start.seed);
        world.dice.scripted = start.scripted_dice.iter().copied().collect();
        if !(start.due.is_empty() && start.resting.is_empty()) {
            world.deck.stack(terms.board.cards.len(), &start.due, &start.resting);
            world.review = Review::with_due(&start.due);
        }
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
        resumed.move_hands(Input::Speed(resumed.start.speed));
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
            let (moment, rung) = (Some(self.now.clone()), std::mem::take(&mut self.rung));
            self.journal.push(Entry { tick: self.noted, cause, moment, rung });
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
            scripted_state: Data::Nil,
            ..self.start.clone()
        }
    }

    pub fn into_game(self) -> Box<dyn Game> {
        self.game
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    pub fn now(&self) -> &Moment {
        &self.now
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

    /// Stops time, as a failing timer does.
    pub fn halt(&mut self, fault: Problem) {
        self.fault = Some(fault);
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    /// Whether the game is getting its input, timers and updates.
    pub fn is_running(&self) -> bool {
        self.question().is_none() && self.outcome().is_none() && self.fault.is_none()
    }

    /// The game's, in bytes.
    pub fn memory(&self) -> usize {
        self.game.memory()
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
            Input::Revisit if self.outcome().is_some() && self.question().is_none() => {
                self.undoable(|_, world, terms| {
                    world.round = world.to_revisit(&terms.board.cards).into();
                    Question::go_on_with_the_round(world, 0);
                    Ok(())
                })?
            }
            Input::Undo if self.can_undo() => self.undo()?,
            Input::Dice(rolls) => self.now.world.dice.scripted = rolls.iter().copied().collect(),
            Input::Move(_) | Input::Reply(_) | Input::Undo | Input::Revisit => return Ok(()),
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
            Input::Button(is_down) => hands.is_pressing = *is_down,
            Input::Speed(speed) => hands.speed = *speed,
            _ => {}
        }
        if self.is_real_time() || matches!(input, Input::Speed(_)) {
            let entry = Entry { tick: self.now.world.tick, cause: Cause::Input(input), moment: None, rung: Vec::new() };
            self.journal.extend((!self.start.lean).then_some(entry));
        }
    }

    /// Picks a piece up, carries it, or lets it go.
    pub fn hold(&mut self, held: Option<Held>) {
        self.now.world.hands.held = held;
    }

    /// Does again what an entry of a journal did. Reloading and rewinding are left to the caller.
    pub fn follow(&mut self, tick: u64, cause: &Cause) -> Result<(), Problem> {
        let ticks = tick.saturating_sub(self.now.world.tick);
        if cause.undoes().is_none() && (ticks > 0 || *cause == Cause::Time) {
            // No sound journal is silent for longer, and a damaged one must not run for days.
            let longest = if self.is_real_time() { 60 } else { 24 * 3600 } * TICKS_A_SECOND;
            self.advance(if self.is_running() { ticks.min(longest) } else { ticks });
        }
        match cause {
            Cause::Input(input) => self.feed(input.clone())?,
            Cause::Resume => self.now.world.hands = Hands { speed: self.now.world.hands.speed, ..Hands::default() },
            _ => {}
        }
        Ok(())
    }

    /// Lets time pass. Returns whether a timer or an update ran.
    pub fn advance(&mut self, mut ticks: u64) -> bool {
        let mut changed = false;
        while self.is_running() {
            let next = self.now.world.timers.ticks_to_next().unwrap_or(u64::MAX);
            if next == 0 {
                let mut due = None;
                self.fault = self
                    .transact(|game, world, _| {
                        due = world.timers.ring();
                        due.as_ref().map_or(Ok(()), |due| game.apply(world, due))
                    })
                    .err();
                self.rung.extend(due.filter(|_| !self.start.lean && self.rung.len() < MOST_RUNG).map(|due| due.name));
                changed = true;
                continue;
            } else if ticks == 0 {
                break;
            }
            let step = if self.is_real_time() { 1 } else { next.min(ticks) };
            self.behind = self.behind.saturating_sub(TICK_ALLOWANCE * step.min(100) as u32);
            self.now.world.tick += step;
            self.now.world.timers.pass(step);
            ticks -= step;
            if self.is_real_time() {
                self.fault = self.transact(|game, world, _| game.update(world)).err();
                changed = true;
            }
        }
        let countdown = |played: &Match| played.question()?.countdown(&played.terms, played.now.world.tick);
        let before = countdown(self);
        if self.fault.is_none() {
            self.now.world.tick = self.now.world.tick.saturating_add(ticks).min(LATEST_TICK - 1);
        }
        let has_counted = countdown(self) != before;
        if countdown(self).is_some_and(|(left, _)| left == 0) {
            self.now.world.question.iter_mut().for_each(|question| question.run_out_of_time(&self.terms));
            self.cues.push(Cue::mark(false));
            changed = true;
        }
        let is_due =
            !self.is_real_time() || !self.is_running() || self.now.world.tick >= self.noted + TICKS_A_SECOND / 2;
        if changed && is_due {
            self.note(Cause::Time);
        }
        changed || has_counted
    }

    pub fn view(&mut self, canvas: Canvas<Move>) -> Result<Scene<Move>, Problem> {
        let mut scene = self.game.view(&mut self.now.world, canvas)?;
        if !self.is_running() {
            scene.animated &= self.outcome().is_some();
            scene.controls.clear();
        }
        Ok(scene)
    }

    /// How an earlier moment looked, with nothing to press.
    pub fn view_of(&mut self, earlier: &Moment, canvas: Canvas<Move>) -> Result<Scene<Move>, Problem> {
        let scene = self.game.restore(&earlier.state).and_then(|()| self.game.view(&mut earlier.world.clone(), canvas));
        self.game.restore(&self.now.state)?;
        Ok(Scene { controls: Vec::new(), animated: false, ..scene? })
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

    pub fn game(&mut self) -> &mut dyn Game {
        &mut *self.game
    }

    /// The game's bot rolls its own dice, so that its choices change no throw.
    pub(super) fn ask_bot(&mut self, dice: &mut Dice, accuracy: f64) -> Result<Vec<Input>, Problem> {
        std::mem::swap(&mut self.now.world.dice, dice);
        let chosen = self.game.bot(&mut self.now.world, accuracy);
        std::mem::swap(&mut self.now.world.dice, dice);
        chosen
    }

    fn undo(&mut self) -> Result<(), Problem> {
        self.history.back().cloned().map_or(Ok(()), |(earlier, _)| self.go_back(earlier, 1))
    }

    /// Returns to an earlier moment, since which players have done `undone` things.
    pub fn rewind(&mut self, earlier: Moment, undone: usize) -> Result<(), Problem> {
        self.go_back(earlier, undone)?;
        self.note(Cause::Rewind(undone));
        Ok(())
    }

    fn go_back(&mut self, mut earlier: Moment, undone: usize) -> Result<(), Problem> {
        self.game.restore(&earlier.state)?;
        let forgotten = self.history.drain(self.history.len().saturating_sub(undone)..);
        self.history_weight -= forgotten.map(|(_, weight)| weight).sum::<usize>();
        earlier.world.hands = Hands { held: None, ..self.now.world.hands.clone() };
        (self.now, self.fault) = (earlier, None);
        self.rung.clear();
        self.prepare_question();
        Ok(())
    }

    fn undoable(&mut self, step: impl Change) -> Result<(), Problem> {
        // A save finds each step of undo in the entry before the input.
        self.note_time();
        let before = self.start.undo.then(|| self.now.clone());
        (self.now.world.hands.held, self.behind) = (None, Duration::ZERO);
        self.transact(step)?;
        before.into_iter().for_each(|before| self.remember(before));
        Ok(())
    }

    fn remember(&mut self, moment: Moment) {
        let weight = moment.weight();
        self.history.push_back((moment, weight));
        self.history_weight += weight;
        while self.history_weight > HISTORY_WEIGHT && self.history.len() > 1 {
            self.history_weight -= self.history.pop_front().map_or(0, |(_, weight)| weight);
        }
    }

    fn transact(&mut self, step: impl Change) -> Result<(), Problem> {
        let before = (!self.start.lean).then(|| self.now.world.clone());
        let result = self.attempt(step);
        if let (Err(_), Some(before)) = (&result, before) {
            self.now.world = before;
            self.game.restore(&self.now.state)?;
        }
        result
    }

    fn attempt(&mut self, step: impl Change) -> Result<(), Problem> {
        let (game, world, behind) = (&mut *self.game, &mut self.now.world, &mut self.behind);
        let mut since = Instant::now();
        let mut keep_up = |game: &dyn Game| {
            let began = std::mem::replace(&mut since, Instant::now());
            *behind += (since - began).min(LONGEST_STEP);
            if *behind > MOST_BEHIND {
                *behind = Duration::ZERO;
                return Err(game.blame("This game ran for too long between two frames, and was stopped. Do less at each step, or set fewer timers.".into()));
            }
            Ok(())
        };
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
                game.apply(world, &ask.walkover())?;
                keep_up(game)?;
            } else {
                let message = "With no card, `quiz.ask` answers at once, and this move then asks again without end. Ask only when `quiz.draw()` gives a card.";
                return Err(game.blame(message.into()));
            }
        }
        let state = if self.start.lean { Data::Nil } else { game.snapshot()? };
        let is_over = self.now.outcome.is_some();
        let outcome = if is_over || world.question.is_some() { None } else { game.outcome(world)? };
        let standing = if self.start.lean { Standing::default() } else { game.standing(world)? };
        keep_up(game)?;
        if let Some(outcome) = &outcome {
            world.timers.cancel_all();
            world.cues.extend((!outcome.winners.is_empty()).then_some(Cue::once(Source::Effect("victory"))));
        }
        if self.start.lean {
            world.cues.clear();
        } else {
            self.cues.append(&mut world.cues);
            self.cues.drain(..self.cues.len().saturating_sub(MOST_CUES));
        }
        (self.now.state, self.now.outcome, self.now.standing) = (state, self.now.outcome.take().or(outcome), standing);
        Ok(())
    }

    fn prepare_question(&mut self) {
        if let Some(question) = &mut self.now.world.question {
            question.prepare(&self.terms);
        }
    }
}

trait Change: FnOnce(&mut dyn Game, &mut World, &Terms) -> Result<(), Problem> {}
impl<F: FnOnce(&mut dyn Game, &mut World, &Terms) -> Result<(), Problem>> Change for F {}
