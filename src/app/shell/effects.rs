//! Carries out what screens ask for, and what their jobs bring back.

use super::Shell;
use crate::app::preferences::Preference;
use crate::app::screen::{AnyScreen, Done, Effect, Effects};
use crate::app::screens::Route;
use crate::content::{Reader, Target, Watcher};
use crate::i18n::{Phrase, phrase};
use crate::live::{OpenRoom, RoomCommand};
use crate::platform::{Job, Request};
use crate::sound::{Cue, Source};
use crate::store::HandedIn;

impl Shell {
    /// Returns whether any of the effects changes what is on screen.
    pub fn apply(&mut self, effects: Effects) -> bool {
        let mut has_changed = false;
        for effect in effects {
            let notes = self.notes.count();
            has_changed |= !matches!(effect, Effect::Request(_) | Effect::Run(_) | Effect::NoteOnce(_));
            self.carry_out(effect);
            has_changed |= self.notes.count() != notes;
        }
        has_changed
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Leave(opener) => match self.screen.status().unsaved {
                Some(loss) => self.leaving = Some((loss, opener)),
                None => self.carry_out(Effect::Go(opener)),
            },
            Effect::Go(opener) => _ = self.apply(opener(&self.context)),
            Effect::Show(screen) => self.show(screen),
            Effect::Cover(screen) => {
                self.cover = Some(screen);
                self.page += 1;
            }
            Effect::Uncover => self.cover = None,
            Effect::Watch(target) => {
                self.ask_for(Request::Hush);
                self.context.problems.clear();
                self.context.target = None;
                self.files = None;
                if let Some(target) = target {
                    self.watch(target, Reader::in_a_hurry(&self.context.platform));
                }
            }
            Effect::Problems(problems) => self.context.problems = problems,
            Effect::Failure(failure) => self.context.failure = failure,
            Effect::Note(text) => self.notes.warn(text),
            Effect::NoteOnce(text) => self.notes.warn_once(text),
            Effect::GoodNews(text) => self.notes.tell(text, None),
            Effect::FileReady(file) => self.notes.tell(phrase!("file-ready", file = file.name()), Some(file)),
            Effect::Started(seed) => {
                self.context.seed = seed.wrapping_add(1);
                self.notes.dismiss_good_news();
            }
            Effect::Prefer(preference) => self.prefer(preference),
            Effect::Room(command) => self.command_the_room(command).unwrap_or_else(|reason| self.notes.warn(reason)),
            Effect::Request(request) => self.ask_for(request),
            Effect::Run(work) => match Job::start(&*self.context.platform.workers, work) {
                Ok(job) => {
                    self.jobs.push((job, self.hushes));
                    self.context.running_jobs = self.jobs.len();
                }
                Err(reason) => self.notes.warn(reason),
            },
            Effect::Redraw => {}
        }
    }

    pub fn command_the_room(&mut self, command: RoomCommand) -> Result<(), Phrase> {
        let Some(network) = self.context.platform.network else { return Ok(()) };
        if OpenRoom::carry_out(&mut self.context.room, command, self.context.room_address, network)? {
            self.requests.extend(self.context.room.as_ref().map(|open| Request::Announce(open.link())));
        }
        Ok(())
    }

    fn show(&mut self, screen: Box<dyn AnyScreen>) {
        self.leave_the_screen();
        self.screen = screen;
        if let Some(open) = &self.context.room {
            open.room.publish(Default::default());
        }
        self.cover = None;
        self.leaving = None;
        self.context.failure = None;
        self.page += 1;
        self.on_top(|screen, context| screen.enter(context));
    }

    /// `reader` has just loaded the target, or is new.
    pub fn watch(&mut self, target: Target, reader: Reader) {
        self.context.target = Some(target.clone());
        let watcher = Watcher::start(reader, move |reader| reader.load(&target), |loaded| loaded.game.is_some());
        self.files = watcher.inspect_err(|reason| self.notes.warn(reason.clone())).ok();
        self.poll_files();
    }

    fn prefer(&mut self, preference: Preference) {
        // The teacher did not ask to keep teams or a class, and a match has its own note when nothing can be written.
        if let Err(problem) = self.context.preferences.set(&preference, &self.context.platform)
            && !matches!(preference, Preference::Teams { .. } | Preference::Class(_) | Preference::LessonMinutes(_))
        {
            self.notes.warn_once(problem.with_its_file());
        }
        if matches!(preference, Preference::Sound(false)) {
            self.ask_for(Request::Hush);
        }
    }

    fn ask_for(&mut self, request: Request) {
        if matches!(request, Request::Hush) {
            self.hushes += 1;
        }
        self.requests.push(request);
    }

    /// Returns whether the room has moved.
    pub(super) fn poll_the_network(&mut self) -> bool {
        let Some(open) = &mut self.context.room else { return false };
        let Some(address) = open.follow_the_network(&self.context.platform) else { return false };
        let has_devices = !open.room.joined_devices().is_empty();
        match self.command_the_room(RoomCommand::MoveTo(address)) {
            Ok(()) if has_devices => self.notes.warn(phrase!("room-has-moved")),
            Ok(()) => {}
            Err(reason) => self.notes.warn(reason),
        }
        true
    }

    /// Answers that the disk could not take are tried again, whatever the screen.
    pub(super) fn poll_the_backlog(&self) {
        let platform = &self.context.platform;
        if platform.backlog.is_due_a_try(platform.clock.now().timestamp()) {
            let backlog = platform.backlog.clone();
            _ = platform.workers.run(Box::new(move || backlog.write()));
        }
    }

    pub(super) fn poll_jobs(&mut self) -> bool {
        if let Some(hand_in) = self.context.abilities.take_in_homework
            && !self.homework_files.is_empty()
        {
            let files = std::mem::take(&mut self.homework_files);
            let platform = self.context.platform.clone();
            let class = self.context.preferences.settings.class.clone();
            self.carry_out(Effect::run(move || Ok(Done::HandedIn(hand_in(&files, class.as_deref(), &platform)))));
        }
        let finished = |(job, hushes): &mut (Job<_>, usize)| Some((job.finished()?, *hushes));
        let results: Vec<_> = self.jobs.iter_mut().filter_map(finished).collect();
        self.jobs.retain(|(job, _)| job.is_running());
        self.context.running_jobs = self.jobs.len();
        let mut effects = Vec::new();
        for (result, hushes) in results {
            match result {
                // The voice takes a moment to make its sound, and the card may have gone meanwhile.
                Ok(Done::Spoken(_)) if hushes != self.hushes => {}
                Ok(Done::Spoken(clip)) => {
                    let speech = Request::Sound(Cue::once(Source::File("speech".into())), Some(clip));
                    self.requests.extend([Request::Hush, speech]);
                }
                Ok(Done::Written { file, shown }) => {
                    effects.extend([Effect::FileReady(file), Request::Show(shown).into()])
                }
                Ok(Done::Installed(target, note)) => {
                    effects.extend(note.map(Effect::Note));
                    effects.push(Route::Open(target, None).leave());
                }
                Ok(Done::Advice(advice)) => effects.push(Effect::Note(advice)),
                Ok(Done::Shared { file, shown, caution }) => {
                    effects.extend([Effect::FileReady(file), Request::Show(shown).into()]);
                    effects.extend(caution.map(Effect::Note));
                }
                Ok(Done::HandedIn(handed_in)) => effects.extend(after_handing_in(handed_in)),
                Ok(Done::Merged(news)) => effects.extend([Route::Home().leave(), Effect::GoodNews(news)]),
                Err(problem) => effects.push(problem.into()),
            }
        }
        self.apply(effects)
    }
}

/// Shows the homework of a class in which a result waits, or else of the last that got one.
fn after_handing_in(handed_in: HandedIn) -> Effects {
    let receipts = &handed_in.receipts;
    let mut effects = Vec::new();
    if let Some(shown) = receipts.iter().find(|receipt| receipt.pupil.is_none()).or(receipts.last()) {
        effects.extend([Route::Homework(shown.class.clone()).leave(), Effect::GoodNews(handed_in.summary())]);
    }
    effects.extend(handed_in.left_out.into_iter().map(Effect::from));
    effects
}
