//! Plays a save's inputs again under the game as it now is, and compares each step with what was saved.

use std::sync::Arc;

use serde_json::json;

use crate::board::MOST_SEATS;
use crate::content::LoadedGame;
use crate::engine::{Answer, Cause, Data, Match, MatchSettings, Moment, Start, World};
use crate::i18n::{Phrase, phrase};
use crate::problem::Problem;
use crate::store::{Saved, SavedSettings, SavedStep};

pub struct Replay {
    /// This many moves went as they did before, timers' included.
    pub moves: usize,
    pub difference: Option<Difference>,
}

pub struct Difference {
    pub name: String,
    pub tick: u64,
    pub line_in_save: usize,
    pub what: Phrase,
}

struct Replayer<'a> {
    game: &'a LoadedGame,
    start: &'a Start,
    played: Option<Match>,
}

pub fn replay(saved: &Saved, game: &LoadedGame) -> Replay {
    let mut replayer = Replayer { game, start: &saved.header.start, played: None };
    let mut settings = None;
    let mut moves = 0;
    for mut step in saved.steps() {
        if let Some(new_settings) = step.new_settings.take() {
            settings = new_settings.and_then(|new_settings| settings_of(new_settings, game));
        }
        let what = replayer.difference_at(&step, settings.as_ref());
        let journal = replayer.played.as_mut().map(Match::take_journal).unwrap_or_default();
        let timers: Vec<String> = journal.into_iter().flat_map(|entry| entry.timer_moves).collect();
        let name = step.cause.name(&timers);
        if let Some(what) = what {
            let name = name.unwrap_or("update".into());
            let difference = Difference { name, tick: step.tick, line_in_save: step.line, what };
            return Replay { moves, difference: Some(difference) };
        }
        moves += usize::from(name.is_some() && (step.cause.is_undoable() || step.cause == Cause::Time));
    }
    Replay { moves, difference: None }
}

impl Replayer<'_> {
    fn difference_at(&mut self, step: &SavedStep, settings: Option<&MatchSettings>) -> Option<Phrase> {
        let both = step.moment.as_ref().zip(settings);
        let Some((expected, settings)) = both.filter(|(moment, settings)| is_sound(moment, settings)) else {
            return Some(phrase!("replay-damaged"));
        };
        match self.follow(step, settings, expected) {
            Ok(now) if step.has_changes => compare(expected, now, settings),
            Ok(_) => None,
            Err(problem) => {
                let place = format!("({}:{})", problem.file, problem.line);
                Some(phrase!("replay-fails") + problem.message.clone() + place.into())
            }
        }
    }

    fn follow(&mut self, step: &SavedStep, settings: &MatchSettings, expected: &Moment) -> Result<&Moment, Problem> {
        let played = match &mut self.played {
            Some(played) => played,
            none => none.insert(Match::start(self.game.script(settings)?, settings.clone(), self.start.clone())?),
        };
        played.follow(step.tick, &step.cause)?;
        match step.cause {
            Cause::Rewind(undone) => played.rewind(expected.clone(), undone)?,
            Cause::Reload | Cause::Resume if is_sound(played.now(), settings) => {
                let take_up = if step.cause == Cause::Reload { Match::reload } else { Match::renew };
                take_up(played, self.game.script(settings)?, settings.clone(), self.game.blank_canvas())?;
            }
            _ => {}
        }
        played.take_cues();
        played.fault().cloned().map_or(Ok(played.now()), Err)
    }
}

fn is_sound(moment: &Moment, settings: &MatchSettings) -> bool {
    moment.is_sound(settings.players.len(), settings.board.cards.len())
}

/// The save has its own cards and options. The board's lists come from the file as it now is.
fn settings_of(saved: SavedSettings, game: &LoadedGame) -> Option<MatchSettings> {
    let SavedSettings { lineup, options, mut cards, .. } = saved;
    let MatchSettings { mut board, players, .. } = lineup.settings(game);
    game.replace_missing_pictures(&mut cards);
    Arc::make_mut(&mut board).cards = cards;
    (1..=MOST_SEATS).contains(&players.len()).then(|| MatchSettings::new(board, options, players))
}

/// The rest of the host's book-keeping follows from these, and an older save may lack some of it.
fn compared_parts(moment: &Moment, settings: &MatchSettings) -> [(&'static str, Data); 3] {
    let World { tick, dice, timers, deck, answers, question, .. } = &moment.world;
    let question = question.clone().filter(|open| open.subject.card < settings.board.cards.len()).map(|mut open| {
        open.prepare(settings, &moment.world.devices.attendance.present);
        json!({ "origin": open.origin, "seat": open.asked, "card": open.subject.card, "stage": open.stage })
    });
    let answers: Vec<Answer> = answers.iter().map(|answer| Answer { conjugation: None, ..*answer }).collect();
    let host =
        json!({ "tick": tick, "dice": dice, "timers": timers, "deck": deck, "answers": answers, "question": question });
    let as_data = |part| Data::try_from(part).unwrap_or_default();
    [("state", moment.state.clone()), ("outcome", as_data(json!(moment.outcome))), ("host", as_data(host))]
}

fn compare(saved: &Moment, now: &Moment, settings: &MatchSettings) -> Option<Phrase> {
    let mut pairs = compared_parts(saved, settings).into_iter().zip(compared_parts(now, settings));
    let (path, before, after) = pairs.find_map(|((name, saved), (_, now))| saved.difference(&now, name))?;
    let shortened = |value: Data| format!("{:.200}", value.to_string());
    if path.starts_with("host.dice") {
        return Some(phrase!("replay-other-dice"));
    }
    Some(phrase!("replay-other-value", path, before = shortened(before), after = shortened(after)))
}
