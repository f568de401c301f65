//! A match in progress. Clicks, timers, bots and tests all change it through one transaction.

mod bell;
mod devices;
mod history;
mod time;
mod transaction;

use std::borrow::Cow;
use std::collections::VecDeque;
use std::time::Duration;

use super::world::{Dice, Held};
use super::{
    Cause, Data, Entry, Game, Input, MatchSettings, Moment, Move, Outcome, Page, Question, Seat, Standing, Start, World,
};
use crate::people::PupilId;
use crate::problem::Problem;
use crate::scene::{Canvas, Scene};
use crate::sound::Cue;
use crate::words::Review;

pub struct Match {
    game: Box<dyn Game>,
    settings: MatchSettings,
    start: Start,
    now: Moment,
    history: VecDeque<(Moment, usize)>,
    history_weight: usize,
    /// This many steps of undo came after the last reload. None means that all did.
    steps_since_the_reload: Option<usize>,
    /// A timer or an update failed: time stands still until a reload or an undo.
    fault: Option<Problem>,
    /// The journal and the cues wait here to be taken. A lean match has neither.
    journal: Vec<Entry>,
    cues: Vec<Cue>,
    timer_moves: Vec<String>,
    noted_tick: u64,
    version: u64,
    behind: Duration,
}

impl Match {
    fn at(now: Moment, game: Box<dyn Game>, settings: MatchSettings, start: Start) -> Match {
        let mut made = Match {
            game,
            settings: MatchSettings { is_unattended: start.alone.is_some(), ..settings },
            start,
            now,
            history: VecDeque::new(),
            history_weight: 0,
            steps_since_the_reload: None,
            fault: None,
            journal: Vec::new(),
            cues: Vec::new(),
            timer_moves: Vec::new(),
            noted_tick: 0,
            version: 0,
            behind: Duration::ZERO,
        };
        made.now.world.local_input.speed = made.start.speed;
        made
    }

    pub fn start(mut game: Box<dyn Game>, settings: MatchSettings, start: Start) -> Result<Match, Problem> {
        if start.lean {
            game.trust();
        }
        let mut world = World { alone: start.alone, ..World::seeded(start.seed) };
        // The first turn varies, so that short matches do not always call the same pupils.
        world.turns.fill(start.began as usize % 720_720);
        for (turn, first) in world.turns.iter_mut().zip(&start.first_called) {
            *turn = first.unwrap_or(*turn);
        }
        world.dice.scripted = start.scripted_dice.iter().copied().collect();
        if !(start.due.is_empty() && start.resting.is_empty()) {
            world.deck.stack(settings.board.cards.len(), &start.due, &start.resting);
            world.review = Review::for_a_class(&start.due, &start.resting);
        }
        world.review.start_from(&start.levels);
        world.forms_to_revisit.clone_from(&start.missed_forms);
        let now = Moment { world, state: Data::Nil, outcome: None, standing: Standing::default() };
        let mut started = Match::at(now, game, settings, start.clone());
        started.attempt(|game, world, _| game.setup(world, &start))?;
        started.note(Cause::Start);
        Ok(started)
    }

    /// Goes on from a save. `earlier` are its steps of undo, oldest first.
    pub fn resume(
        mut game: Box<dyn Game>,
        settings: MatchSettings,
        start: Start,
        now: Moment,
        earlier: Vec<Moment>,
    ) -> Result<Match, Problem> {
        game.restore(&now.state)?;
        let mut resumed = Match::at(now, game, settings, start);
        for moment in earlier {
            resumed.remember(moment);
        }
        std::rc::Rc::make_mut(&mut resumed.now.world.devices).give_out_ids();
        resumed.now.world.prepare_every_question(&resumed.settings);
        resumed.note(Cause::Resume);
        resumed.take_local_input(Input::Speed(resumed.start.speed));
        Ok(resumed)
    }

    /// Who is absent is no part of the match, and only decides who is called next.
    pub fn welcome(&mut self, latecomers: &[PupilId]) {
        for member in self.settings.players.iter_mut().flat_map(|player| &mut player.members) {
            member.is_absent &= !latecomers.contains(&member.id);
        }
    }

    pub fn take_journal(&mut self) -> Vec<Entry> {
        std::mem::take(&mut self.journal)
    }

    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }

    /// Brings the journal up to this very tick.
    pub fn note_time(&mut self) {
        if self.noted_tick != self.now.world.tick {
            self.note(Cause::Time);
        }
    }

    fn note(&mut self, cause: Cause) {
        self.version += 1;
        if !self.start.lean {
            self.noted_tick = self.now.world.tick;
            let timer_moves = std::mem::take(&mut self.timer_moves);
            self.journal.push(Entry { tick: self.noted_tick, cause, moment: Some(self.now.clone()), timer_moves });
        }
    }

    /// The version grows with each entry of the journal.
    pub fn version(&self) -> u64 {
        self.version
    }

    pub fn began(&self) -> &Start {
        &self.start
    }

    /// The next match starts with another seed, and with what this one keeps.
    pub fn sequel(&self) -> Start {
        let scripted_dice = self.now.world.dice.scripted.iter().copied().collect();
        Start {
            seed: self.start.seed.wrapping_add(1),
            kept: self.now.state.field("kept"),
            is_restart: true,
            speed: self.now.world.local_input.speed,
            scripted_dice,
            scripted_state: Data::Nil,
            ..self.start.clone()
        }
    }

    pub fn into_game(self) -> Box<dyn Game> {
        self.game
    }

    pub fn settings(&self) -> &MatchSettings {
        &self.settings
    }

    pub fn now(&self) -> &Moment {
        &self.now
    }

    pub fn world(&self) -> &World {
        &self.now.world
    }

    /// Returns the world with the mark that its open question shows, which holds whether or not the match goes on.
    pub fn world_as_marked(&self) -> Cow<'_, World> {
        self.world().with_its_marks_so_far(&self.settings).map_or(Cow::Borrowed(self.world()), Cow::Owned)
    }

    pub fn state(&self) -> &Data {
        &self.now.state
    }

    pub fn question(&self) -> Option<&Question> {
        self.now.world.question.as_deref()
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

    /// Whether the game is getting its input, timers and updates.
    pub fn is_running(&self) -> bool {
        self.question().is_none() && self.outcome().is_none() && self.fault.is_none()
    }

    pub fn memory(&self) -> usize {
        self.game.memory()
    }

    /// A game with no `standing` most often keeps the turn in `state.turn`, as the starter game does.
    pub fn turn(&self) -> Option<Seat> {
        self.now.standing.turn.or_else(|| {
            let Data::Integer(turn @ 1..) = self.state().field("turn") else { return None };
            usize::try_from(turn - 1).ok().filter(|seat| *seat < self.settings.players.len())
        })
    }

    pub fn is_the_rivals_turn(&self) -> bool {
        let Some(rival) = self.world().alone.and_then(|alone| alone.rival) else { return false };
        match self.question() {
            Some(question) => question.seat() == rival,
            None => self.is_running() && self.turn() == Some(rival),
        }
    }

    pub fn is_real_time(&self) -> bool {
        self.game.is_real_time()
    }

    /// An input that means nothing at this point is ignored.
    pub fn feed(&mut self, input: Input) -> Result<(), Problem> {
        match &input {
            Input::Move(played) if self.is_running() => self.undoable(|game, world, _| game.apply(world, played))?,
            Input::Reply(reply) if self.question().is_some_and(|open| open.takes(reply, &self.settings)) => self
                .undoable(|game, world, settings| match world.take_a_reply(reply, settings) {
                    Some(result) => game.apply(world, &result),
                    None => Ok(()),
                })?,
            Input::Revisit if self.outcome().is_some() && self.question().is_none() => {
                self.undoable(|_, world, settings| {
                    world.round = world.to_revisit(&settings.board.cards).into();
                    world.go_on_with_the_round(0, settings);
                    Ok(())
                })?
            }
            Input::Bell if self.outcome().is_none() => {
                self.note_time();
                let before = self.start.undo.then(|| self.now.clone());
                self.ring_the_bell()?;
                if let Some(before) = before {
                    self.remember(before);
                }
            }
            Input::Undo if self.can_undo() => self.undo()?,
            Input::Device(event) => self.take_device_event(event),
            Input::Dice(rolls) => self.now.world.dice.scripted = rolls.iter().copied().collect(),
            Input::Move(_) | Input::Reply(_) | Input::Undo | Input::Revisit | Input::Bell => return Ok(()),
            _ => {
                self.take_local_input(input);
                return Ok(());
            }
        }
        self.note(Cause::Input(input));
        Ok(())
    }

    fn take_local_input(&mut self, input: Input) {
        let local = &mut self.now.world.local_input;
        match &input {
            Input::Key { name, down } => {
                local.keys.retain(|held| held != name);
                if *down {
                    local.keys.push(name.clone());
                }
            }
            Input::Pointer(point) => local.pointer = *point,
            Input::Button(is_down) => local.is_pressing = *is_down,
            Input::Speed(speed) => local.speed = *speed,
            _ => {}
        }
        if !self.start.lean && (self.is_real_time() || matches!(input, Input::Speed(_))) {
            let tick = self.now.world.tick;
            self.journal.push(Entry { tick, cause: Cause::Input(input), moment: None, timer_moves: Vec::new() });
        }
    }

    /// Answers from now on are given at this time, in milliseconds after 1970.
    pub fn set_the_time(&mut self, now: i64) {
        self.now.world.local_input.now = Some(now);
    }

    /// Picks a piece up, carries it, or lets it go.
    pub fn hold(&mut self, held: Option<Held>) {
        self.now.world.local_input.held = held;
    }

    pub fn view(&mut self, canvas: Canvas<Move>) -> Result<Scene<Move>, Problem> {
        let mut scene = self.game.view(&mut self.now.world, canvas)?;
        if !self.is_running() {
            scene.animated &= self.outcome().is_some();
            scene.controls.clear();
        }
        Ok(scene)
    }

    /// Draws an earlier moment, with nothing to press.
    pub fn view_of(&mut self, earlier: &Moment, canvas: Canvas<Move>) -> Result<Scene<Move>, Problem> {
        let scene = self.game.restore(&earlier.state).and_then(|()| self.game.view(&mut earlier.world.clone(), canvas));
        self.game.restore(&self.now.state)?;
        Ok(Scene { controls: Vec::new(), animated: false, ..scene? })
    }

    pub fn pages(&mut self, paper: &dyn Fn(bool) -> Canvas<Move>) -> Result<Vec<Page>, Problem> {
        self.game.pages(&mut self.now.world, paper)
    }

    /// Goes on with a newly loaded game and board, unless that game cannot mend or draw this state.
    pub fn reload(&mut self, game: Box<dyn Game>, settings: MatchSettings, trial: Canvas<Move>) -> Result<(), Problem> {
        let can_mend = game.can_mend() && self.outcome().is_none();
        self.replace(game, settings, trial, can_mend)
    }

    /// Goes on with a fresh interpreter where no file has changed, so the game is not told.
    pub fn renew(&mut self, game: Box<dyn Game>, settings: MatchSettings, trial: Canvas<Move>) -> Result<(), Problem> {
        self.replace(game, settings, trial, false)
    }

    fn replace(
        &mut self,
        mut game: Box<dyn Game>,
        settings: MatchSettings,
        trial: Canvas<Move>,
        mends: bool,
    ) -> Result<(), Problem> {
        game.restore(&self.now.state)?;
        let before = self.now.clone();
        let old_game = std::mem::replace(&mut self.game, game);
        let settings = MatchSettings { is_unattended: self.start.alone.is_some(), ..settings };
        let old_settings = std::mem::replace(&mut self.settings, settings);
        let mended = if mends { self.attempt(|game, world, _| game.mend(world)) } else { Ok(()) };
        if let Err(problem) = mended.and_then(|()| self.game.view(&mut self.now.world, trial)) {
            self.now = before;
            self.game = old_game;
            self.settings = old_settings;
            return Err(problem);
        }
        if mends {
            self.steps_since_the_reload = Some(0);
        }
        self.fault = None;
        self.now.world.replace_deleted_cards(&self.settings);
        self.now.world.deal_own_questions(&self.settings, &self.start);
        self.now.world.prepare_every_question(&self.settings);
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
}
