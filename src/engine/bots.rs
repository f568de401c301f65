//! Plays a match with no one at the table.

use std::collections::BTreeMap;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::world::Dice;
use super::{Attendance, Data, DeviceEvent, Input, Match, Move, Outcome, Reply, TICKS_A_SECOND, ticks};
use crate::problem::Problem;
use crate::scene::{Attention, Canvas, Control, ControlKind, Look, Point, STAGE};

/// A press takes this long, unless the manifest has a `pace` for it.
const QUICK_PRESS_SECONDS: f64 = 0.25;

pub enum Ending {
    Over(Outcome),
    OutOfSteps,
    /// The bots had nothing to press, and nothing to wait for.
    Stalled,
}

/// The manner matters only in a game that has a `bot` of its own. In any other, bots press at random.
#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    /// The bot's moves are taken on trust, so the view is never drawn.
    Quick,
    /// A move that no enabled control offers is an error.
    Watchful,
    Random,
}

pub struct Bots<'a> {
    /// The bots get this share of their questions right.
    pub accuracy: f64,
    pub pace: &'a BTreeMap<String, f64>,
    pub look: Look,
    pub most_steps: usize,
    pub manner: Manner,
    /// This many devices join, and bots answer and press on them too.
    pub pupils: usize,
}

impl Bots<'_> {
    /// `watch` sees the match before each step, and says whether to go on.
    pub fn play(
        &self,
        played: &mut Match,
        seed: u64,
        mut watch: impl FnMut(&mut Match) -> Result<bool, Problem>,
    ) -> Result<Ending, Problem> {
        let mut dice = Dice::seeded(seed.rotate_left(32) ^ 0xb075);
        let mut ending = Ending::OutOfSteps;
        let is_random = self.manner == Manner::Random || !played.game().has_bot();
        if self.pupils > 0 {
            let attendance = Attendance::pretended(self.pupils, played.settings().players.len());
            played.feed(Input::Device(DeviceEvent::Attendance(attendance)))?;
        }
        for _ in 0..self.most_steps {
            if !watch(played)? {
                break;
            }
            if is_random && played.is_real_time() {
                played.feed(random_key_or_pointer(&mut dice))?;
            }
            if let Some(fault) = played.fault() {
                return Err(fault.clone());
            } else if played.outcome().is_some() {
                break;
            } else if played.question().is_some() {
                played.feed(Input::Reply(Reply::Judge(dice.random.random_bool(self.accuracy))))?;
                // A brisk game leads to its question by itself, so no move's pace counts that time.
                if let Some(pause) = self.pace.get("brisk")
                    && played.settings().quiz.brisk
                {
                    played.advance(ticks(*pause));
                }
            } else if let Some(input) = self.next_input(played, is_random, &mut dice)? {
                let pace = if let Input::Move(chosen) = &input { self.pace.get(&chosen.name) } else { None };
                played.feed(input)?;
                played.advance(ticks(pace.copied().unwrap_or(QUICK_PRESS_SECONDS)));
            } else if played.is_real_time() {
                played.advance(TICKS_A_SECOND / 10);
            } else if let Some(wait) = played.world().timers.ticks_to_next() {
                played.advance(wait);
            } else {
                ending = Ending::Stalled;
                break;
            }
        }
        // A lean match has not had the shape of its state checked yet.
        played.game().snapshot()?;
        Ok(played.outcome().cloned().map_or(ending, Ending::Over))
    }

    /// Returns what the rival of a match with no teacher does next, or None while it waits.
    pub fn rivals_input(&self, played: &mut Match) -> Result<Option<Input>, Problem> {
        let mut dice = Dice::seeded(played.began().seed.rotate_left(32) ^ played.world().tick);
        if played.question().is_some() {
            return Ok(Some(Input::Reply(Reply::Judge(dice.random.random_bool(self.accuracy)))));
        }
        let is_random = !played.game().has_bot();
        Ok(self.next_move(played, is_random, &mut dice)?.map(Input::Move))
    }

    fn blank(&self) -> Canvas<Move> {
        Canvas::new(STAGE, self.look.clone(), Attention::default())
    }

    /// Where both could act, the devices and the teacher each do half of the time.
    fn next_input(&self, played: &mut Match, is_random: bool, dice: &mut Dice) -> Result<Option<Input>, Problem> {
        let from_a_device = if self.pupils > 0 { self.on_a_device(played, dice)? } else { None };
        if from_a_device.is_some() && dice.random.random() {
            return Ok(from_a_device);
        }
        Ok(self.next_move(played, is_random, dice)?.map(Input::Move).or(from_a_device))
    }

    fn on_a_device(&self, played: &mut Match, dice: &mut Dice) -> Result<Option<Input>, Problem> {
        let mut inputs = Vec::new();
        for &who in &played.world().devices.attendance.clone().present {
            inputs.extend(played.pretended_answer(who, dice.random.random_bool(self.accuracy)));
            let buttons = played.device_view(who)?.map(|view| view.buttons).unwrap_or_default();
            inputs.extend(buttons.into_iter().map(|button| Input::Move(button.action)));
        }
        Ok(inputs.choose(&mut dice.random).cloned())
    }

    fn next_move(&self, played: &mut Match, is_random: bool, dice: &mut Dice) -> Result<Option<Move>, Problem> {
        if is_random { self.pick(played, dice) } else { self.ask_the_game(played, dice) }
    }

    fn ask_the_game(&self, played: &mut Match, dice: &mut Dice) -> Result<Option<Move>, Problem> {
        let mut inputs = played.ask_bot(dice, self.accuracy)?;
        let Some(Input::Move(chosen)) = inputs.pop_if(|input| matches!(input, Input::Move(_))) else {
            inputs.into_iter().try_for_each(|input| played.feed(input))?;
            return Ok(None);
        };
        let name = &chosen.name;
        let refusal = (self.manner == Manner::Watchful).then(|| played.game().blame(format!(
            "The bot chose `{name}`, which no enabled control offers with that argument. Return nil to wait, or offer the move in `view`."
        )));
        match refusal {
            Some(refusal) if played.gesture_for(&chosen, || self.blank())?.is_none() => Err(refusal),
            _ => Ok(Some(chosen)),
        }
    }

    /// Picks an enabled control at random. A piece that can be dropped nowhere does not count.
    fn pick(&self, played: &mut Match, dice: &mut Dice) -> Result<Option<Move>, Problem> {
        let scene = played.view(self.blank())?;
        let mut offered: Vec<&Control<Move>> = scene.enabled_controls().collect();
        while !offered.is_empty() {
            let control = offered.swap_remove(dice.random.random_range(..offered.len()));
            let arg = match &control.kind {
                ControlKind::Drag => match played.places_for(control, self.blank())?.choose(&mut dice.random) {
                    Some(place) => return Ok(Some(place.action.clone())),
                    None => continue,
                },
                ControlKind::Field { value, .. } => {
                    let as_it_stands = control.typed_in(value.as_deref().unwrap_or_default());
                    return Ok(as_it_stands.or_else(|| control.typed_in("1")));
                }
                _ if control.key.as_deref() == Some("any") => Data::Text(dice.random.random_range('a'..='z').into()),
                _ => control.action.arg.clone(),
            };
            return Ok(Some(Move { name: control.action.name.clone(), arg }));
        }
        Ok(None)
    }
}

fn random_key_or_pointer(dice: &mut Dice) -> Input {
    let random = &mut dice.random;
    match ["left", "right", "up", "down", "space"].get(random.random_range(..8_usize)) {
        Some(&name) => Input::Key { name: name.into(), down: random.random() },
        None if random.random() => Input::Button(random.random()),
        None => Input::Pointer(Point { x: random.random_range(0.0..STAGE.x), y: random.random_range(0.0..STAGE.y) }),
    }
}
