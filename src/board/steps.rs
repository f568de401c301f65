//! A board's `[[steps]]`: the games that make a lesson of it.

use serde::{Deserialize, Serialize};

use super::{Board, Scalar, Values};
use crate::document::{Document, Fields, Value};
use crate::i18n::{Phrase, phrase};
use crate::problem::Problem;

pub const STEPS: &str = "steps";
const MOST_STEPS: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// This is a game's id, or one of the host's own steps.
    pub game: String,
    pub minutes: u32,
    pub options: Values,
}

impl Step {
    pub const DISCOVER: &str = "discover";
    pub const REVISIT: &str = "revisit";
    pub const MOST_MINUTES: u32 = 240;

    pub fn new(game: &str, minutes: u32) -> Step {
        Step { game: game.into(), minutes, options: Values::new() }
    }

    pub fn is_the_hosts(&self) -> bool {
        [Step::DISCOVER, Step::REVISIT].contains(&&*self.game)
    }

    /// Shares these minutes out in proportion to those that the steps have. Each keeps one at least.
    pub fn fit_in(steps: &mut [Step], minutes: u32) {
        let mut weight_left: u32 = steps.iter().map(|step| step.minutes).sum();
        let mut left = minutes;
        for step in steps {
            let share = (2 * left * step.minutes + weight_left) / (2 * weight_left).max(1);
            weight_left -= step.minutes;
            step.minutes = share.max(1);
            left = left.saturating_sub(step.minutes);
        }
    }

    fn read(fields: Fields) -> Option<Step> {
        let fields = fields.allow(&["game", "minutes", "options"]);
        fields.require("game", "\"discover\"");
        fields.require("minutes", "10");
        let (at, minutes) = fields.spanned("minutes", Document::integer)?;
        if !(1..=i64::from(Step::MOST_MINUTES)).contains(&minutes) {
            fields.document.report(at, phrase!("step-minutes", most = Step::MOST_MINUTES));
            return None;
        }
        let mut options = Values::new();
        for entry in fields.table("options").entries {
            let value = match &entry.node.value {
                Value::Text(text) => Scalar::Text(text.clone()),
                Value::Integer(number) => Scalar::Integer(*number),
                Value::Number(number) => Scalar::Number(*number),
                Value::Boolean(is_on) => Scalar::Boolean(*is_on),
                _ => {
                    fields.document.report(entry.node.at, phrase!("step-option-shape", name = entry.key));
                    continue;
                }
            };
            options.insert(entry.key.to_lowercase(), value);
        }
        Some(Step { game: fields.get("game", Document::words)?.to_lowercase(), minutes: minutes as u32, options })
    }
}

impl Board {
    pub(super) fn read_steps(&mut self, entries: &[Fields]) {
        if let Some(excess) = entries.get(MOST_STEPS) {
            return excess.document.report(excess.at, phrase!("step-too-many", most = MOST_STEPS));
        }
        let place_of = |fields: &Fields| fields.entry("game").map_or(fields.at, |entry| entry.node.at);
        self.steps = entries.iter().filter_map(|fields| Some((place_of(fields), Step::read(*fields)?))).collect();
    }

    /// `at` is the byte at which the step names its game.
    pub fn problem_of_a_step(&self, at: usize, message: Phrase) -> Option<Problem> {
        Some(self.source.as_ref()?.problem(at, message))
    }
}
