//! Keeps a class's ledger up with a match: each new attempt adds a line, and each one that is undone cancels its own.

use std::collections::HashSet;
use std::sync::Arc;

use super::lesson_file::{Command, LessonFile};
use super::line::{Activity, Answer, StoredCard, Who};
use crate::board::Board;
use crate::content::LoadedGame;
use crate::engine::{Answerer, Attempt, Match, SharedList};
use crate::i18n::Phrase;
use crate::people::Id;
use crate::platform::{Location, Platform, Queue};
use crate::words::{Card, is_built_in};

/// It writes in the background, and finishes before it is dropped.
pub struct LessonWriter {
    queue: Queue<LessonFile>,
    platform: Platform,
    activity: Id,
    board_folder: Option<Location>,
    version: Option<u64>,
    /// These attempts have been sent, with this board's cards.
    sent: Option<(SharedList<Attempt>, Arc<Board>)>,
    cancelled: HashSet<Id>,
    /// Attempts up to this time are from before the match was resumed.
    resumed_after: i64,
    last_try_second: i64,
}

pub fn activity_of(id: Id, game: &LoadedGame) -> Activity {
    let board = game.board_file.as_ref().map(Location::stem);
    Activity { id, title: game.board.title.clone(), board, game: Some(game.folder.file_name()) }
}

impl LessonWriter {
    pub fn new(class_folder: Location, game: &LoadedGame, played: &Match, platform: &Platform) -> LessonWriter {
        let activity = activity_of(Id::of(&[&played.began().began, &played.began().seed]), game);
        LessonWriter {
            activity: activity.id,
            queue: Queue::new(platform.workers.clone(), LessonFile::new(class_folder, activity, platform)),
            platform: platform.clone(),
            board_folder: game.board_file.as_ref().and_then(Location::parent),
            version: None,
            sent: None,
            cancelled: HashSet::new(),
            resumed_after: played.world().local_input.now.unwrap_or(0),
            last_try_second: 0,
        }
    }

    /// Returns why writing has been failing, if it has.
    pub fn follow(&mut self, played: &Match) -> Option<Phrase> {
        let failure = self.queue.failure();
        let mut commands = Vec::new();
        if self.version.replace(played.version()) != Some(played.version()) {
            commands = self.commands_for(played);
        }
        if failure.is_some() {
            let second = self.platform.clock.now().timestamp();
            if std::mem::replace(&mut self.last_try_second, second) != second {
                commands.push(Command::TryAgain);
            }
        }
        if let Some(last) = commands.pop() {
            commands.into_iter().for_each(|command| self.queue.defer(command));
            self.queue.send(last);
        }
        failure
    }

    fn commands_for(&mut self, played: &Match) -> Vec<Command> {
        let attempts = played.world_as_marked().attempts.clone();
        let board = &played.settings().board;
        let Some((sent, old_board)) = self.sent.replace((attempts.clone(), board.clone())) else {
            // The last window may have been killed before it wrote its last answers.
            let catch_up = |attempt| {
                let (answer, card) = self.line_of(attempt, board, None);
                Command::AddIfMissing(answer, card)
            };
            return attempts.iter().map(catch_up).collect();
        };
        let now = played.world().local_input.now.unwrap_or(0);
        let gone: Vec<Id> = sent.changes_since(&attempts).map(|(_, attempt)| attempt.id).collect();
        let mut new: Vec<&Attempt> = attempts.changes_since(&sent).map(|(_, attempt)| attempt).collect();
        let mut commands = Vec::new();
        for &id in gone.iter().filter(|id| new.iter().all(|attempt| attempt.id != **id)) {
            self.cancelled.insert(id);
            commands.push(Command::Cancel { id: self.id_in_the_ledger(id), at: now });
        }
        new.retain(|attempt| !gone.contains(&attempt.id));
        for attempt in new {
            let may_be_cancelled = self.cancelled.contains(&attempt.id) || attempt.given.at < self.resumed_after;
            let (answer, card) = self.line_of(attempt, board, may_be_cancelled.then_some(now));
            commands.push(Command::Add(answer, card));
        }
        if !Arc::ptr_eq(board, &old_board) {
            for attempt in attempts.iter().filter(|attempt| is_corrected(attempt, &old_board, board)) {
                let (answer, card) = self.line_of(attempt, board, Some(now));
                commands.push(Command::Add(answer, card));
            }
        }
        commands
    }

    fn line_of(&self, attempt: &Attempt, board: &Board, revised: Option<i64>) -> (Answer, Option<StoredCard>) {
        let card = &board.cards[attempt.card];
        let conjugated = attempt.conjugation.and_then(|conjugation| card.conjugated(conjugation));
        let blamed = attempt.given.chunk.as_deref().map(|chunk| Card { teaches: Some(chunk.into()), ..card.clone() });
        let asked = conjugated.or(blamed);
        let card = asked.as_ref().unwrap_or(card);
        let stored = StoredCard::of(card).map(|stored| StoredCard {
            picture: stored.picture.and_then(|picture| self.path_of(picture)),
            instruction: stored.instruction.or(board.instruction.clone()),
            ..stored
        });
        let answer = Answer {
            id: self.id_in_the_ledger(attempt.id),
            at: attempt.given.at,
            who: match attempt.by {
                Answerer::Pupil(pupil) => Who::Pupil(pupil),
                Answerer::Team(seat) => Who::Team(seat.saturating_add(1)),
            },
            item: stored.as_ref().map(|stored| stored.item.clone()).unwrap_or_default(),
            right: attempt.correct,
            typed: attempt.given.typed.as_deref().map(String::from),
            mistake: attempt.given.mistake,
            source: attempt.source,
            task: attempt.task,
            person: card.conjugation.and_then(|form| form.person.try_into().ok()),
            activity: self.activity,
            apart: false,
            revised,
        };
        (answer, stored)
    }

    fn id_in_the_ledger(&self, attempt: Id) -> Id {
        Id::of(&[&self.activity, &attempt])
    }

    fn path_of(&self, picture: String) -> Option<String> {
        if is_built_in(&picture) {
            return Some(picture);
        }
        Some(self.platform.portable(&self.board_folder.as_ref()?.join(&picture)).name())
    }

    pub fn finish(&self) {
        self.queue.finish();
    }
}

/// A card with only one side changed has had a slip mended. One that is rewritten whole is another word.
fn is_corrected(attempt: &Attempt, old: &Board, new: &Board) -> bool {
    let (Some(old), Some(new)) = (old.cards.get(attempt.card), new.cards.get(attempt.card)) else { return false };
    let has_the_same_front = (&old.prompt, &old.picture) == (&new.prompt, &new.picture);
    old.verb.is_none() && old.made_of.is_none() && has_the_same_front != (old.answers == new.answers)
}
