//! Plays a save's inputs again under the game as it now is, and compares each step with what was saved.

use std::sync::Arc;

use serde_json::json;

use crate::board::MOST_SEATS;
use crate::content::Kit;
use crate::engine::{Answer, Cause, Data, Match, Moment, Start, Terms, World};
use crate::i18n::{Phrase, phrase};
use crate::problem::Problem;
use crate::scene::{Attention, Canvas, STAGE};
use crate::store::{Saved, SavedStep, SavedTerms};

pub struct Replay {
    /// Those that went as they did, timers' included.
    pub moves: usize,
    pub difference: Option<Difference>,
}

/// Of the move that follows them.
pub struct Difference {
    pub name: String,
    pub tick: u64,
    /// In the save.
    pub line: usize,
    pub what: Phrase,
}

struct Replayer<'a> {
    kit: &'a Kit,
    start: &'a Start,
    played: Option<Match>,
}

pub fn replay(saved: &Saved, kit: &Kit) -> Replay {
    let mut replayer = Replayer { kit, start: &saved.header.start, played: None };
    let mut terms = None;
    let mut moves = 0;
    for mut step in saved.steps() {
        if let Some(new_terms) = step.new_terms.take() {
            terms = new_terms.and_then(|new_terms| terms_of(new_terms, kit));
        }
        let what = replayer.difference_at(&step, terms.as_ref());
        let journal = replayer.played.as_mut().map(Match::take_journal).unwrap_or_default();
        let timers: Vec<String> = journal.into_iter().flat_map(|entry| entry.timer_moves).collect();
        let name = step.cause.name(&timers);
        if let Some(what) = what {
            let name = name.unwrap_or("update".into());
            return Replay { moves, difference: Some(Difference { name, tick: step.tick, line: step.line, what }) };
        }
        moves += usize::from(name.is_some() && (step.cause.is_undoable() || step.cause == Cause::Time));
    }
    Replay { moves, difference: None }
}

impl Replayer<'_> {
    fn difference_at(&mut self, step: &SavedStep, terms: Option<&Terms>) -> Option<Phrase> {
        let both = step.moment.as_ref().zip(terms);
        let Some((expected, terms)) = both.filter(|(moment, terms)| is_sound(moment, terms)) else {
            return Some(phrase!("replay-damaged"));
        };
        match self.follow(step, terms, expected) {
            Ok(now) if step.has_changes => compare(expected, now, terms),
            Ok(_) => None,
            Err(problem) => {
                let place = format!("({}:{})", problem.file, problem.line);
                Some(phrase!("replay-fails") + problem.message.clone() + place.into())
            }
        }
    }

    fn follow(&mut self, step: &SavedStep, terms: &Terms, expected: &Moment) -> Result<&Moment, Problem> {
        let played = match &mut self.played {
            Some(played) => played,
            none => none.insert(Match::start(self.kit.script(terms)?, terms.clone(), self.start.clone())?),
        };
        played.follow(step.tick, &step.cause)?;
        match step.cause {
            Cause::Rewind(undone) => played.rewind(expected.clone(), undone)?,
            Cause::Reload | Cause::Resume if is_sound(played.now(), terms) => {
                let trial = Canvas::new(STAGE, self.kit.plain_look(), Attention::default());
                let take_up = if step.cause == Cause::Reload { Match::reload } else { Match::renew };
                take_up(played, self.kit.script(terms)?, terms.clone(), trial)?;
            }
            _ => {}
        }
        played.take_cues();
        played.fault().cloned().map_or(Ok(played.now()), Err)
    }
}

fn is_sound(moment: &Moment, terms: &Terms) -> bool {
    moment.is_sound(terms.players.len(), terms.board.cards.len())
}

/// The save has its own cards and options. The board's lists come from the file as it now is.
fn terms_of(SavedTerms { lineup, options, mut cards, .. }: SavedTerms, kit: &Kit) -> Option<Terms> {
    let Terms { mut board, players, .. } = lineup.terms(kit);
    kit.mend_pictures(&mut cards);
    Arc::make_mut(&mut board).cards = cards;
    (1..=MOST_SEATS).contains(&players.len()).then(|| Terms::new(board, options, players))
}

/// The rest of the host's book-keeping follows from these, and an older save may lack some of it.
fn compared_parts(moment: &Moment, terms: &Terms) -> [(&'static str, Data); 3] {
    let World { tick, dice, timers, deck, answers, question, .. } = &moment.world;
    let question = question.clone().filter(|open| open.card < terms.board.cards.len()).map(|mut open| {
        open.prepare(terms);
        json!({ "ask": open.ask, "card": open.card, "stage": open.protocol })
    });
    let answers: Vec<Answer> = answers.iter().map(|answer| Answer { turn: None, ..*answer }).collect();
    let host =
        json!({ "tick": tick, "dice": dice, "timers": timers, "deck": deck, "answers": answers, "question": question });
    let as_data = |part| Data::try_from(part).unwrap_or_default();
    [("state", moment.state.clone()), ("outcome", as_data(json!(moment.outcome))), ("host", as_data(host))]
}

fn compare(saved: &Moment, now: &Moment, terms: &Terms) -> Option<Phrase> {
    let mut pairs = compared_parts(saved, terms).into_iter().zip(compared_parts(now, terms));
    let (path, before, after) = pairs.find_map(|((name, saved), (_, now))| saved.difference(&now, name))?;
    let shortened = |value: Data| format!("{:.200}", value.to_string());
    Some(match path.starts_with("host.dice") {
        true => phrase!("replay-other-dice"),
        false => phrase!("replay-other-value", path, before = shortened(before), after = shortened(after)),
    })
}
