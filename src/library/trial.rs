//! Has bots play a little, views included, to find the faults that only show in a match.

use super::Kit;
use crate::engine::{Bots, Start, Terms};

use crate::problem::Problem;

const SEEDS: [u64; 2] = [1, 2];
const STEPS: usize = 150;

pub fn try_out(kit: &Kit, terms: &Terms) -> Option<Problem> {
    let bots =
        Bots { accuracy: 0.7, pace: &kit.manifest.pace, look: kit.plain_look(), most_steps: STEPS, watchful: true };
    if let Err(problem) = kit.script(terms).and_then(|mut script| script.rules_page()) {
        return Some(problem);
    }
    SEEDS.into_iter().find_map(|seed| {
        let started = kit.start(terms.clone(), Start { seed, ..Start::default() });
        started.and_then(|mut played| bots.play(&mut played, seed)).err()
    })
}
