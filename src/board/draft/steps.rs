//! The `[[steps]]` of a draft.

use toml_edit::InlineTable;

use super::{Draft, set, value_of};
use crate::board::{STEPS, Step};

impl Draft {
    pub fn replace_the_steps(&mut self, steps: &[Step]) {
        for index in (steps.len()..self.count(STEPS)).rev() {
            self.remove_entry(STEPS, index);
        }
        for (index, step) in steps.iter().enumerate() {
            if index == self.count(STEPS) {
                self.add_entry(STEPS);
            }
            let options: InlineTable = step.options.iter().map(|(name, value)| (name, value_of(value))).collect();
            self.edit_entry(STEPS, index, |entry| {
                set(entry, "game", Some((&step.game).into()));
                set(entry, "minutes", Some(i64::from(step.minutes).into()));
                entry.remove("options");
                set(entry, "options", (!options.is_empty()).then(|| options.into()));
            });
        }
    }
}
