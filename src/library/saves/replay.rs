//! Plays a save's inputs again under the game as it now is, and compares each step with what was saved.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};

use super::format::{Record, TermsSoFar};
use super::{Saved, SavedTerms};
use crate::board::{Board, MOST_SEATS};
use crate::engine::{Cause, Data, Match, Moment, Terms, World};
use crate::i18n::{Phrase, phrase};
use crate::library::Kit;
use crate::problem::Problem;
use crate::scene::{Attention, Canvas, STAGE};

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

impl Saved {
    pub fn replay(&self, kit: &Kit) -> Replay {
        let lines = (1..).zip(self.sound_part.bytes.split(|byte| *byte == b'\n')).skip(1);
        let (mut document, mut terms, mut played, mut moves) = (Value::Null, None, None, 0);
        let mut terms_so_far = TermsSoFar::default();
        for (line, record) in
            lines.map_while(|(line, bytes)| Some((line, serde_json::from_slice::<Record>(bytes).ok()?)))
        {
            terms_so_far.follow(&record);
            let Record::Step { tick, cause, changes } = record else {
                terms = terms_so_far.get().and_then(|saved| terms_of(saved, kit));
                continue;
            };
            _ = json_patch::patch(&mut document, &changes);
            let is_sound = |moment: &Moment| {
                terms
                    .as_ref()
                    .is_some_and(|terms: &Terms| moment.is_sound(terms.players.len(), terms.board.cards.len()))
            };
            let expected = Moment::deserialize(&document).ok().filter(is_sound).zip(terms.as_ref());
            let what = match &expected {
                Some((expected, terms)) => match self.step(&mut played, kit, terms, (tick, &cause), expected) {
                    Ok(now) => (!changes.is_empty()).then(|| compare(expected, now)).flatten(),
                    Err(problem) => Some(
                        phrase!("replay-fails")
                            + problem.message.clone()
                            + format!("({}:{})", problem.file, problem.line).into(),
                    ),
                },
                None => Some(phrase!("replay-damaged")),
            };
            let rung: Vec<String> =
                played.iter_mut().flat_map(Match::take_journal).flat_map(|entry| entry.rung).collect();
            let name = cause.name(&rung);
            if let Some(what) = what {
                return Replay {
                    moves,
                    difference: Some(Difference { name: name.unwrap_or("update".into()), tick, line, what }),
                };
            }
            moves += usize::from(name.is_some() && (cause.is_undoable() || cause == Cause::Time));
        }
        Replay { moves, difference: None }
    }

    fn step<'a>(
        &self,
        played: &'a mut Option<Match>,
        kit: &Kit,
        terms: &Terms,
        (tick, cause): (u64, &Cause),
        expected: &Moment,
    ) -> Result<&'a Moment, Problem> {
        let played = match played {
            Some(played) => played,
            None => played.insert(Match::start(kit.script(terms)?, terms.clone(), self.header.start.clone())?),
        };
        played.follow(tick, cause)?;
        match cause {
            Cause::Rewind(undone) => played.rewind(expected.clone(), *undone)?,
            Cause::Reload | Cause::Resume if played.now().is_sound(terms.players.len(), terms.board.cards.len()) => {
                let trial = Canvas::new(STAGE, kit.plain_look(), Attention::default());
                played.reload(kit.script(terms)?, terms.clone(), trial)?;
            }
            _ => {}
        }
        played.take_cues();
        played.fault().cloned().map_or(Ok(played.now()), Err)
    }
}

/// The save has its own cards and options. The board's lists come from the file as it now is.
fn terms_of(SavedTerms { lineup, options, mut cards, .. }: SavedTerms, kit: &Kit) -> Option<Terms> {
    let mut terms = Terms { options, ..lineup.terms(kit) };
    kit.mend_pictures(&mut cards);
    Arc::<Board>::make_mut(&mut terms.board).cards = cards;
    (1..=MOST_SEATS).contains(&terms.players.len()).then_some(terms)
}

fn compare(saved: &Moment, now: &Moment) -> Option<Phrase> {
    let as_data =
        |part: serde_json::Result<Value>| part.ok().and_then(|part| Data::try_from(part).ok()).unwrap_or_default();
    let parts = |moment: &Moment| {
        // The host's own book-keeping follows from these, and an older save may lack some of it.
        let World { tick, dice, timers, deck, answers, question, .. } = &moment.world;
        let question = question.as_ref().map(|open| json!({ "ask": open.ask, "card": open.card, "stage": open.stage }));
        let world = Ok(
            json!({ "tick": tick, "dice": dice, "timers": timers, "deck": deck, "answers": answers, "question": question }),
        );
        let outcome = serde_json::to_value(&moment.outcome);
        [("state", moment.state.clone()), ("outcome", as_data(outcome)), ("host", as_data(world))]
    };
    let (path, before, after) =
        parts(saved).into_iter().zip(parts(now)).find_map(|((name, saved), (_, now))| saved.difference(&now, name))?;
    let (before, after) = (before.to_string(), after.to_string());
    Some(if path.starts_with("host.dice") {
        phrase!("replay-other-dice")
    } else {
        phrase!("replay-other-value", path, before = format!("{before:.200}"), after = format!("{after:.200}"))
    })
}
