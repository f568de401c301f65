//! What turns one moment of a save into the next, at a cost that does not grow with the match or the board.

use std::rc::Rc;

use json_patch::Patch;
use serde::Serialize;
use serde_json::{Value, json};

use crate::engine::{Moment, SharedList, World};

pub enum Change {
    Whole(Value),
    Patch(Patch),
}

#[derive(Default)]
pub struct Differ {
    last: Option<(World, Value)>,
}

/// Leaves out what is long. A list keeps its first item, since an empty one may be left out of the file.
fn abridged(moment: &Moment) -> Value {
    let mut moment = moment.clone();
    let world = &mut moment.world;
    world.answers = world.answers.only_the_first();
    world.attempts = world.attempts.only_the_first();
    world.deck.forget_the_pile();
    serde_json::to_value(moment).unwrap_or_default()
}

fn removals<T: Clone>(path: &str, old: &SharedList<T>, new: &SharedList<T>) -> impl Iterator<Item = Value> {
    (new.len().max(1)..old.len()).rev().map(move |at| json!({ "op": "remove", "path": format!("{path}/{at}") }))
}

fn additions<'a, T: Clone + PartialEq + Serialize>(
    path: &'a str,
    old: &'a SharedList<T>,
    new: &'a SharedList<T>,
) -> impl Iterator<Item = Value> {
    new.changes_since(old).filter(|(at, _)| *at > 0).map(move |(at, value)| {
        let operation = if at < old.len() { "replace" } else { "add" };
        json!({ "op": operation, "path": format!("{path}/{at}"), "value": value })
    })
}

fn patch_of(operations: impl Iterator<Item = Value>) -> Option<Patch> {
    serde_json::from_value(operations.collect()).ok()
}

fn patch_between((old, old_json): &(World, Value), (new, new_json): &(World, Value)) -> Option<Patch> {
    const ANSWERS: &str = "/world/answers";
    const ATTEMPTS: &str = "/world/attempts";
    let removed = removals(ANSWERS, &old.answers, &new.answers).chain(removals(ATTEMPTS, &old.attempts, &new.attempts));
    let added = additions(ANSWERS, &old.answers, &new.answers).chain(additions(ATTEMPTS, &old.attempts, &new.attempts));
    let pile = (!Rc::ptr_eq(old.deck.pile(), new.deck.pile()))
        .then(|| json!({ "op": "replace", "path": "/world/deck/pile", "value": new.deck.pile() }));
    let patches = [patch_of(removed)?, json_patch::diff(old_json, new_json), patch_of(added.chain(pile))?];
    Some(Patch(patches.into_iter().flat_map(|patch| patch.0).collect()))
}

impl Differ {
    pub fn change_to(&mut self, moment: &Moment) -> Change {
        let now = (moment.world.clone(), abridged(moment));
        let patch = self.last.take().and_then(|last| patch_between(&last, &now));
        self.last = Some(now);
        patch.map_or_else(|| Change::Whole(serde_json::to_value(moment).unwrap_or_default()), Change::Patch)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::{Data, Standing};
    use crate::words::Card;

    proptest! {
        #[test]
        fn the_changes_lead_to_each_moment_whatever_is_added_or_undone(
            steps in prop::collection::vec((0..4_u8, 0..80_usize), 1..12),
        ) {
            let world = World::seeded(1);
            let mut moments = vec![Moment { world, state: Data::Nil, outcome: None, standing: Standing::default() }];
            let mut differ = Differ::default();
            let Change::Whole(mut document) = differ.change_to(&moments[0]) else { panic!("the whole expected") };
            for (kind, count) in steps {
                let mut moment = moments[if kind == 0 { count % moments.len() } else { moments.len() - 1 }].clone();
                let world = &mut moment.world;
                world.local_input.now = (kind == 2).then_some(count as i64);
                match kind {
                    1 | 2 => (0..count).for_each(|place| world.record(count % 2, 0, place % 3 == 0)),
                    3 => _ = world.deck.draw(&vec![Card::default(); count % 4]),
                    _ => {}
                }
                let Change::Patch(patch) = differ.change_to(&moment) else { panic!("a patch expected") };
                json_patch::patch(&mut document, &patch).unwrap();
                prop_assert_eq!(&document, &serde_json::to_value(&moment).unwrap());
                moments.push(moment);
            }
        }
    }
}
