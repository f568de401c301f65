//! Plays a match with no one at the table.

use std::collections::BTreeMap;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::world::Dice;
use super::{Data, Input, Match, Move, Outcome, Reply, TICKS_A_SECOND, ticks};
use crate::problem::Problem;
use crate::scene::{Attention, Canvas, Control, ControlKind, Look, STAGE};

/// The seconds from one press to the next, where the manifest's `pace` does not say.
const QUICK_PRESS: f64 = 0.25;

pub enum Ending {
    Over(Outcome),
    /// Out of steps, or nothing was left to press or to wait for.
    Unfinished,
}

pub struct Bots<'a> {
    /// The share of questions that they get right.
    pub accuracy: f64,
    pub pace: &'a BTreeMap<String, f64>,
    pub look: Look,
    pub most_steps: usize,
    /// Draw the view at each step, and refuse a bot's move that no enabled control offers.
    pub watchful: bool,
}

impl Bots<'_> {
    pub fn play(&self, played: &mut Match, seed: u64) -> Result<Ending, Problem> {
        let mut dice = Dice::seeded(seed.rotate_left(32) ^ 0xb075);
        for _ in 0..self.most_steps {
            if let Some(fault) = played.fault() {
                return Err(fault.clone());
            } else if played.outcome().is_some() {
                break;
            } else if played.question().is_some() {
                played.feed(Input::Reply(Reply::Judge(dice.random.random_bool(self.accuracy))))?;
            } else if let Some(chosen) = self.choose(played, &mut dice)? {
                let pause = self.pace.get(&chosen.name).copied().unwrap_or(QUICK_PRESS);
                played.feed(Input::Move(chosen))?;
                played.advance(ticks(pause));
            } else if played.is_real_time() {
                played.advance(TICKS_A_SECOND / 10);
            } else if let Some(wait) = played.world().timers.ticks_to_next() {
                played.advance(wait);
            } else {
                break;
            }
        }
        // A lean match has not had the shape of its state checked yet.
        played.game().snapshot()?;
        Ok(played.outcome().cloned().map_or(Ending::Unfinished, Ending::Over))
    }

    fn choose(&self, played: &mut Match, dice: &mut Dice) -> Result<Option<Move>, Problem> {
        let has_bot = played.game().has_bot();
        if has_bot && !self.watchful {
            return played.ask_bot(dice);
        }
        let scene = played.view(Canvas::new(STAGE, self.look.clone(), Attention::default()))?;
        let offered: Vec<&Control<Move>> = scene.enabled_controls().collect();
        if !has_bot {
            return Ok(offered.choose(&mut dice.random).map(|control| pressed(control)));
        }
        let Some(chosen) = played.ask_bot(dice)? else { return Ok(None) };
        let offers_it = |control: &&Control<Move>| {
            let takes_any_text = control.kind != ControlKind::Press || control.key.as_deref() == Some("any");
            control.action.name == chosen.name && (takes_any_text || control.action.arg == chosen.arg)
        };
        if !offered.iter().any(offers_it) {
            let name = &chosen.name;
            return Err(played.game().blame(format!(
                "The bot chose `{name}`, which no enabled control offers with that argument. Return nil to wait, or offer the move in `view`."
            )));
        }
        Ok(Some(chosen))
    }
}

fn pressed(control: &Control<Move>) -> Move {
    let arg = match &control.kind {
        ControlKind::Field { value, .. } => Data::from(value.as_deref().unwrap_or_default()),
        ControlKind::Press if control.key.as_deref() == Some("any") => Data::from("a"),
        ControlKind::Press => control.action.arg.clone(),
    };
    Move { name: control.action.name.clone(), arg }
}
