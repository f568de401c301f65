//! Gets a lesson's step ready to be played, for the class as it now is and in the time that is now left.

use super::forecast::Forecast;
use super::planning::size;
use crate::board::{Scalar, Step};
use crate::content::{Lineup, LoadedGame, Target};
use crate::i18n::{Lang, Phrase, phrase};
use crate::platform::Platform;
use crate::store::{Class, Course};

/// A step keeps the length that its plan gives, unless its time has changed by more than this share.
const SLACK: f64 = 0.2;
const MOST_DISCOVERED: usize = 60;

fn class_of(course: &Course, platform: &Platform) -> Option<Class> {
    Class::find(course.lineup.class.as_ref()?, platform)
}

/// Returns None for a step that has nothing to do, as when no word is due.
pub fn target_of(step: &Step, course: &Course, lang: Lang, platform: &Platform) -> Result<Option<Target>, Phrase> {
    let mut board = course.board(platform);
    if step.game == Step::REVISIT {
        let Some(class) = class_of(course, platform) else { return Ok(None) };
        // A step that is resumed goes on with the board that it began with.
        let kept = class.last_board_to_revisit(platform).filter(|_| course.step_began.is_some());
        let made = || class.board_to_revisit(&class.history(platform).words_to_revisit(), lang, platform);
        let found = kept.map_or_else(made, |kept| Ok(Some(kept))).map_err(|problem| problem.with_its_file())?;
        let Some(due) = found else { return Ok(None) };
        board = due;
    }
    Target::of_a_step(step, board, platform).map(Some)
}

pub fn lineup_for(
    step: &Step,
    course: &Course,
    game: &LoadedGame,
    minutes: f64,
    has_devices: bool,
    platform: &Platform,
) -> Result<Lineup, Phrase> {
    if game.needs_devices() && !has_devices {
        return Err(phrase!("step-needs-devices"));
    }
    let mut teams = course.lineup.clone();
    let class = class_of(course, platform);
    if teams.class.is_some() {
        teams.seat_again(class.as_ref().unwrap_or(&Class::default()));
        teams.class = class.as_ref().map(|class| class.id.clone());
    }
    if step.game == Step::REVISIT {
        // Its board is not the lesson's, whose tags and tenses would leave its words out.
        teams.options = [("brisk".into(), Scalar::Boolean(true))].into();
    }
    let mut lineup = teams.for_a_step(step, game)?;
    let history = class.map(|class| class.history(platform));
    if step.game == Step::DISCOVER {
        let new = history.map(|history| history.new_among(&lineup.settings(game))).unwrap_or_default();
        let numbers = new.iter().take(MOST_DISCOVERED).map(|card| format!("{} ", card + 1));
        lineup.options.insert("new".into(), Scalar::Text(numbers.collect::<String>().trim().into()));
        return Ok(lineup);
    }
    let has_a_length =
        game.manifest.length_option.as_ref().is_some_and(|option| step.options.contains_key(&option.name));
    if !has_a_length || (minutes / f64::from(step.minutes) - 1.0).abs() > SLACK {
        let accuracy = history.and_then(|history| history.recent_accuracy()).unwrap_or(Forecast::USUAL_ACCURACY);
        size(game, &mut lineup, minutes, accuracy);
    }
    Ok(lineup)
}
