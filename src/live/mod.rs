//! A match that real people are playing, with all that follows it: its save, its class's record, pupils' devices, the
//! rival and its changing files. It has no widget: the play screen, a web page and a game's Lua tests all drive it.

mod devices;
mod drawing;
mod last_answer;
mod open_room;
mod reloading;
mod remote;
mod rival;
mod starting;
mod time;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

pub use devices::seating;
pub use last_answer::LastAnswer;
pub use open_room::{OpenRoom, RoomCommand};

use crate::content::{Lineup, LoadedGame};
use crate::engine::{Input, Match, Reply, Timeline};
use crate::i18n::Phrase;
use crate::platform::{Location, Platform};
use crate::problem::Problem;
use crate::scene::Pictures;
use crate::sound::Cue;
use crate::store::{Class, LessonWriter, Recorder, SavedSettings};
use crate::words::Card;

const MOST_LINES_LOGGED: usize = 500;

pub struct LiveMatch {
    pub played: Match,
    /// These are the last files that had no error. The match may still be playing with older ones.
    pub game: LoadedGame,
    pub lineup: Lineup,
    pub timeline: Timeline,
    /// The log holds what the game has printed.
    pub log: VecDeque<String>,
    /// The last moves or updates took this long.
    pub moves_cost: Duration,
    last_answer: Option<LastAnswer>,
    /// Time stands still during a pause, and devices show only the open question.
    pub is_paused: bool,
    /// The files hold something that only a new match can take in.
    pub needs_a_new_match: bool,
    /// A match that is given up is not offered again.
    pub is_given_up: bool,
    /// The pictures of cards that were deleted during the match are kept.
    pub pictures: Arc<Pictures>,
    platform: Platform,
    /// The match began with the game in this folder.
    folder: Location,
    recorder: Option<Recorder>,
    lesson: Option<LessonWriter>,
    drawing: drawing::Drawing,
    link: devices::Link,
    rivals_next_tick: Option<u64>,
    is_revisiting: bool,
    /// The question with this key has been said aloud.
    last_said: Option<u64>,
    events: Vec<Event>,
}

/// What a match asks of whoever is showing it.
pub enum Event {
    Changed,
    /// The last input failed with this problem, or else went through.
    Failure(Option<Problem>),
    /// The save or the class's record cannot be written.
    Unsaved(Phrase),
    Say(Box<Card>),
    Play(Cue),
    Hush,
}

impl LiveMatch {
    /// The match is not being saved yet.
    fn new(played: Match, game: &LoadedGame, lineup: Lineup, platform: &Platform) -> LiveMatch {
        LiveMatch {
            played,
            game: game.clone(),
            lineup,
            timeline: Timeline::default(),
            log: VecDeque::new(),
            moves_cost: Duration::ZERO,
            last_answer: None,
            is_paused: false,
            needs_a_new_match: false,
            is_given_up: false,
            pictures: game.pictures.clone(),
            platform: platform.clone(),
            folder: game.folder.clone(),
            recorder: None,
            lesson: None,
            drawing: Default::default(),
            link: Default::default(),
            rivals_next_tick: None,
            is_revisiting: false,
            last_said: None,
            events: Vec::new(),
        }
    }

    /// Takes something that the teacher, a pupil at the screen or the rival does.
    pub fn feed(&mut self, input: Input) {
        self.follow_the_last_answer(&input);
        self.is_revisiting |= input == Input::Revisit;
        if matches!(input, Input::Undo | Input::Bell | Input::Reply(Reply::Skip)) {
            self.events.push(Event::Hush);
        }
        let failure = self.play(input);
        self.events.push(Event::Failure(failure));
    }

    fn play(&mut self, input: Input) -> Option<Problem> {
        self.tell_the_time(1);
        let began = Instant::now();
        let times = if input == Input::Undo { self.played.length_of_the_last_step() } else { 1 };
        let failure = (0..times).find_map(|_| self.played.feed(input.clone()).err());
        self.moves_cost = began.elapsed();
        failure
    }

    pub fn asked_card(&self) -> Option<&Card> {
        Some(self.played.question()?.card(self.played.settings()))
    }

    /// Saves what has happened since the last call, and returns what there is to show or play of it.
    pub fn take_events(&mut self) -> Vec<Event> {
        self.say_a_new_card();
        let failure = self.save();
        self.events.extend(failure.map(Event::Unsaved));
        self.events.extend(self.played.take_cues().into_iter().map(Event::Play));
        std::mem::take(&mut self.events)
    }

    fn say_a_new_card(&mut self) {
        let settings = self.played.settings();
        let heard = self.played.question().filter(|question| {
            question.stage.awaits_a_response() && question.is_heard(settings) && !self.played.is_the_rivals_turn()
        });
        let said = std::mem::replace(&mut self.last_said, heard.map(|question| question.key()));
        if let Some(question) = heard
            && said != self.last_said
        {
            self.events.push(Event::Say(question.card(settings).clone().into()));
        }
    }

    fn record_with(&mut self, recorder: Recorder) {
        self.recorder.insert(recorder).settings(SavedSettings::new(&self.game, &self.lineup, self.played.settings()));
        if let (Some(class), None) = (self.lineup.class.clone(), &self.lesson) {
            self.tell_the_time(1);
            let folder = Class::folder_of(&class, &self.platform);
            self.lesson
                .insert(LessonWriter::new(folder, &self.game, &self.played, &self.platform))
                .follow(&self.played);
        }
    }

    /// A match that has a class is told the time of its answers. That goes on by at least `step` milliseconds, so that
    /// no two presses have the same.
    fn tell_the_time(&mut self, step: i64) {
        if self.lineup.class.is_some() {
            let earliest = self.played.world().local_input.now.map_or(0, |last| last + step);
            self.played.set_the_time(self.platform.clock.now().timestamp_millis().max(earliest));
        }
    }

    /// Hands the journal to the save and the timeline, and the answers to the class's record. Returns why writing has
    /// been failing, if it has.
    fn save(&mut self) -> Option<Phrase> {
        for entry in self.played.take_journal() {
            if let Some(recorder) = &mut self.recorder {
                recorder.record(&entry, self.played.is_real_time());
            }
            self.timeline.add(entry);
        }
        self.take_log();
        if self.visited_step().is_some_and(|step| self.moment_at(step).is_none()) {
            self.visit(None);
        }
        let recorder = self.recorder.as_mut()?;
        recorder.has_ended = self.is_given_up || self.played.outcome().is_some();
        let lessons_failure = self.lesson.as_mut().and_then(|lesson| lesson.follow(&self.played));
        recorder.failure().or(lessons_failure)
    }

    /// Whether leaving would lose the match.
    pub fn is_unsaved(&self) -> bool {
        self.played.outcome().is_none() && self.recorder.as_ref().is_some_and(|recorder| recorder.failure().is_some())
    }

    fn take_log(&mut self) {
        self.log.extend(self.played.game().take_log());
        self.log.drain(..self.log.len().saturating_sub(MOST_LINES_LOGGED));
    }
}

impl Drop for LiveMatch {
    fn drop(&mut self) {
        self.played.note_time();
        self.save();
    }
}
