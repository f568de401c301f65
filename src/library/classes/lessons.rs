//! What a class answered in one match. It is made anew from the match at each change, so undo corrects it too.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, Sender};

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::{folder_of, read_record, wait_for_a_turn, write_record};
use crate::engine::{Answer, Match};
use crate::library::home::portable;
use crate::library::{Job, Kit, Location};
use crate::problem::Problem;
use crate::words::is_emoji;

#[derive(Default, Serialize, Deserialize)]
pub struct Month {
    pub lessons: Vec<Lesson>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Lesson {
    /// When the match began, in milliseconds since 1970. It tells the match from any other.
    pub began: i64,
    pub title: String,
    pub words: Vec<Marks>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Marks {
    /// What it is known by, on any board.
    pub word: String,
    pub right: u32,
    pub wrong: u32,
    /// With the next three, enough to ask it again.
    pub answers: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prompt: Option<String>,
    /// An emoji, or a file's path.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub instruction: Option<String>,
}

impl Lesson {
    /// Open tasks are left out, having no word.
    fn of(played: &Match, folder: Option<&Location>) -> Lesson {
        let (board, mut words, mut places) = (&played.terms().board, Vec::<Marks>::new(), HashMap::new());

        let path = |name: String| {
            if is_emoji(&name) { Some(name) } else { Some(portable(&folder?.join(&name)).name()) }
        };
        for answer in played.world().answers.iter() {
            let place = *places.entry(answer.card).or_insert_with(|| {
                let card = board.cards[answer.card].forwards();
                let word = card.word()?;
                words.iter().position(|known| known.word == word).or_else(|| {
                    let (instruction, picture) =
                        (card.instruction.or(board.instruction.clone()), card.picture.and_then(path));
                    words.push(Marks {
                        word,
                        answers: card.answers,
                        prompt: card.prompt,
                        picture,
                        instruction,
                        ..Marks::default()
                    });
                    Some(words.len() - 1)
                })
            });
            place
                .into_iter()
                .for_each(|place| if answer.correct { words[place].right += 1 } else { words[place].wrong += 1 });
        }
        Lesson { began: played.began().began, title: board.title.clone(), words }
    }

    pub fn time(&self) -> DateTime<Utc> {
        // Within the years that the scheduler's sums are safe for, whatever a file says.
        DateTime::from_timestamp_millis(self.began.clamp(0, 1 << 46)).unwrap_or_default()
    }

    /// Over its earlier version, among the other lessons of its month.
    pub fn write(self, folder: &Path) -> Result<(), Problem> {
        _ = std::fs::create_dir_all(folder);
        let _turn = wait_for_a_turn(folder);
        let file = folder.join(self.time().format("%Y-%m.json").to_string());
        let (mut month, damage) = match read_record::<Month>(&file) {
            Ok(month) => (month, Ok(())),
            Err(problem) if file.exists() => return Err(problem),
            Err(problem) => (Month::default(), Err(problem)),
        };
        let before = month.lessons.len();
        month.lessons.retain(|lesson| lesson.began != self.began);
        if self.words.is_empty() && month.lessons.len() == before {
            return damage;
        }
        month.lessons.extend((!self.words.is_empty()).then_some(self));
        write_record(&file, month).and(damage)
    }
}

/// Keeps a class's record up with a match. It writes on another thread, and finishes before it is dropped.
pub struct LessonWriter {
    class: PathBuf,
    /// Where the board's pictures are.
    board: Option<Location>,
    /// Those last sent. None makes the first look write, for a match that was killed before its record was written.
    sent: Option<Rc<Vec<Answer>>>,
    thread: Option<(Sender<Lesson>, Receiver<Problem>, Job<()>)>,
}

impl LessonWriter {
    pub fn new(class: &str, kit: &Kit) -> LessonWriter {
        let board = kit.board_file.as_ref().and_then(Location::parent);
        LessonWriter { class: folder_of(class), board, sent: None, thread: None }
    }

    /// Returns why an earlier write failed, if one did.
    pub fn follow(&mut self, played: &Match) -> Option<Problem> {
        let answers = &played.world().answers;
        if self.sent.replace(answers.clone()).is_none_or(|sent| !Rc::ptr_eq(&sent, answers) && sent != *answers) {
            let (lessons, ..) = self.thread.get_or_insert_with(|| {
                let ((lessons, taken), (report, failures)) = (mpsc::channel::<Lesson>(), mpsc::channel());
                let folder = self.class.clone();
                let write = move || {
                    while let Ok(lesson) = taken.recv() {
                        _ = taken
                            .try_iter()
                            .last()
                            .unwrap_or(lesson)
                            .write(&folder)
                            .map_err(|problem| report.send(problem));
                    }
                };
                (lessons, failures, Job::start(write))
            });
            _ = lessons.send(Lesson::of(played, self.board.as_ref()));
        }
        self.thread.as_ref()?.1.try_iter().last()
    }

    pub fn finish(&mut self) {
        if let Some((lessons, _, mut job)) = self.thread.take() {
            drop(lessons);
            job.wait();
        }
    }
}

impl Drop for LessonWriter {
    fn drop(&mut self) {
        self.finish();
    }
}
