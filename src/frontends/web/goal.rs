//! A homework's goal on its page: what the pupil is told of it, and the words of their next round.

use std::sync::Arc;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use serde::Serialize;

use crate::content::LoadedGame;
use crate::content::web::Goal;
use crate::i18n::{Phrase, phrase};
use crate::people::Id;
use crate::store::Reached;
use crate::words::Random;

/// A round takes about five minutes.
const QUESTIONS_A_ROUND: usize = 20;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GoalState {
    aim: Phrase,
    so_far: Phrase,
    /// The pupil has given that many of the right answers that are needed.
    right: usize,
    needed: usize,
    due: Option<String>,
    line: Option<String>,
}

impl GoalState {
    pub fn of(goal: &Goal, reached: &Reached, pupil: &str, homework: Id) -> GoalState {
        let lacking = reached.lacking();
        let (all, done) = (lacking.len(), lacking.iter().filter(|times| **times == 0).count());
        let needed = all * goal.target;
        GoalState {
            aim: phrase!("web-goal", all, target = goal.target),
            so_far: phrase!("web-goal-so-far", done, all),
            right: needed - lacking.iter().sum::<u32>() as usize,
            needed,
            due: goal.due.clone(),
            line: goal.class.and_then(|_| reached.line(pupil, homework)),
        }
    }
}

/// Lists the cards of the next round, from 1. A word comes twice only once all those as far behind have come once.
pub fn next_round(reached: &Reached, seed: u64) -> String {
    let lacking = reached.lacking();
    let mut random = Random::seed_from_u64(seed);
    let mut round: Vec<usize> = Vec::new();
    for times in (1..=lacking.iter().copied().max().unwrap_or(0)).rev() {
        let mut pass: Vec<usize> = (0..lacking.len()).filter(|word| lacking[*word] >= times).collect();
        pass.shuffle(&mut random);
        // A word that has just been answered would only be copied.
        if pass.first() == round.last() {
            pass.rotate_left(1);
        }
        round.extend(pass);
    }
    round.iter().take(QUESTIONS_A_ROUND).map(|word| format!("{} ", word + 1)).collect()
}

/// The game then plays the goal's words in place of its board's.
pub fn give_its_words(game: &mut LoadedGame, goal: &Goal) {
    let board = Arc::make_mut(&mut game.board);
    board.cards.clone_from(&goal.words);
    board.options.retain(|name, _| !Goal::OPTIONS_APPLIED.contains(&&**name));
}
