//! The file that one window adds a match's answers to.

use std::collections::{HashMap, HashSet};
use std::io::{self, ErrorKind};

use super::files;
use super::line::{Activity, Answer, Line, StoredCard};
use crate::i18n::{Phrase, phrase};
use crate::people::Id;
use crate::platform::{Location, LogFile, Platform, QueueHandler, WaitingFile};
use crate::store::lines;

pub enum Command {
    Add(Answer, Option<StoredCard>),
    /// A resumed match has this answer, which an earlier window has most likely written.
    AddIfMissing(Answer, Option<StoredCard>),
    Cancel {
        id: Id,
        at: i64,
    },
    TryAgain,
}

pub struct LessonFile {
    class_folder: Location,
    platform: Platform,
    activity: Activity,
    place: Option<Location>,
    log: Option<Box<dyn LogFile>>,
    /// The whole file is kept, so that it can be written again to a stick that was pulled out.
    bytes: Vec<u8>,
    written: usize,
    cards: HashMap<String, StoredCard>,
    written_earlier: Option<HashSet<Id>>,
}

impl LessonFile {
    /// The file is made only once there is an answer.
    pub fn new(class_folder: Location, activity: Activity, platform: &Platform) -> LessonFile {
        LessonFile {
            class_folder,
            platform: platform.clone(),
            activity,
            place: None,
            log: None,
            bytes: Vec::new(),
            written: 0,
            cards: HashMap::new(),
            written_earlier: None,
        }
    }

    fn add_line(&mut self, line: &Line) {
        if self.bytes.is_empty() {
            self.bytes = lines::file_of(&[Line::Activity(self.activity.clone())]);
        }
        self.bytes.extend(lines::line_of(line));
    }

    fn add_answer(&mut self, answer: Answer, card: Option<StoredCard>) {
        if let Some(card) = card.filter(|card| self.cards.get(&card.item) != Some(card)) {
            self.add_line(&Line::Card(StoredCard { at: answer.revised.unwrap_or(answer.at), ..card.clone() }));
            self.cards.insert(card.item.clone(), card);
        }
        self.add_line(&Line::Answer(answer));
    }

    /// A match's files have its id in their names, so no other is read.
    fn was_written_earlier(&mut self, id: Id) -> bool {
        let read = || {
            let mut ids = HashSet::new();
            let tag = self.activity.id.to_string();
            for file in files::all_in(&self.class_folder).iter().filter(|file| file.file_name().contains(&tag)) {
                _ = lines::read(file, |line| {
                    if let Line::Answer(answer) = line {
                        ids.insert(answer.id);
                    }
                });
            }
            ids
        };
        self.written_earlier.get_or_insert_with(read).contains(&id)
    }

    fn new_place(&self) -> Location {
        let clock = &self.platform.clock;
        let name = format!("{}-{}-{:.8}", clock.today(), self.activity.id, Id::random(clock.now()).to_string());
        files::folder_in(&self.class_folder).free_name(&name, &format!(".{}", lines::EXTENSION))
    }

    /// Goes on in the same file if that is a start of this one, and otherwise in another.
    fn open(&mut self) -> io::Result<Box<dyn LogFile>> {
        if !self.class_folder.is_folder() {
            return Err(ErrorKind::NotFound.into());
        }
        if let Some(place) = &self.place
            && let Ok(there) = place.bytes(self.bytes.len() as u64)
            && self.bytes.starts_with(&there)
        {
            self.written = there.len();
            return place.open_log(false);
        }
        let place = self.place.insert(self.new_place());
        self.written = 0;
        place.make_its_folder()?;
        place.open_log(true)
    }

    fn write(&mut self) -> io::Result<()> {
        if self.written == self.bytes.len() && self.log.is_some() == self.place.is_some() {
            return Ok(());
        }
        let is_as_it_was_left = self.place.as_ref().and_then(Location::size) == Some(self.written as u64);
        let mut log = match self.log.take().filter(|_| is_as_it_was_left) {
            Some(log) => log,
            None => self.open()?,
        };
        log.write_at(self.written as u64, &self.bytes[self.written..])?;
        self.written = self.bytes.len();
        self.log = Some(log);
        Ok(())
    }
}

impl QueueHandler for LessonFile {
    type Command = Command;

    fn handle(&mut self, commands: Vec<Command>) -> Result<(), Phrase> {
        for command in commands {
            match command {
                Command::AddIfMissing(answer, _) if self.was_written_earlier(answer.id) => {}
                Command::Add(answer, card) | Command::AddIfMissing(answer, card) => self.add_answer(answer, card),
                Command::Cancel { id, at } => self.add_line(&Line::Cancel { id, at }),
                Command::TryAgain => {}
            }
        }
        self.write().map_err(|error| self.class_folder.problem(phrase!("class-not-written", error)).with_its_file())
    }
}

impl Drop for LessonFile {
    /// The answers outlast their match, until the disk can take them.
    fn drop(&mut self) {
        if self.write().is_ok() {
            return;
        }
        let is_only_begun = |place: &Location| place.bytes(u64::MAX).is_ok_and(|there| self.bytes.starts_with(&there));
        let file = self.place.take().filter(is_only_begun).unwrap_or_else(|| self.new_place());
        let bytes = std::mem::take(&mut self.bytes);
        self.platform.backlog.add(WaitingFile { within: self.class_folder.clone(), file, bytes });
    }
}
