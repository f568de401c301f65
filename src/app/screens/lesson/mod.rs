//! Between the steps of a lesson: the next one is loaded and sized in the background, or passed over with a word.

mod ending;

use super::{Plan, Route};
use crate::analysis::{lineup_for, target_of};
use crate::app::context::Context;
use crate::app::parts::home_button;
use crate::app::screen::{Effect, Effects, Lifecycle, Screen, Status};
use crate::content::{Lineup, LoadResult, LoadedGame, Target};
use crate::i18n::{Phrase, phrase};
use crate::live::RoomCommand;
use crate::platform::Job;
use crate::store::{Course, Slot};
use crate::ui::{View, control, font, gap, height};

struct NextStep {
    course: Box<Course>,
    finding: Job<Result<Option<Target>, Phrase>>,
    sizing: Job<Result<Lineup, Phrase>>,
    game: Option<LoadedGame>,
}

#[derive(Clone)]
struct GoHome;

pub fn open(mut course: Box<Course>, context: &Context) -> Effects {
    let mut effects =
        Vec::from_iter(course.keep(&context.platform).err().map(|it| Effect::NoteOnce(it.with_its_file())));
    effects.push(Effect::Watch(None));
    effects.push(match course.step() {
        Some(_) => Effect::show(NextStep { course, finding: Job::default(), sizing: Job::default(), game: None }),
        None => Effect::show(ending::Ending { course }),
    });
    effects
}

impl NextStep {
    fn pass_over(&mut self, reason: Option<Phrase>) -> Effects {
        let name = self.game.as_ref().map(|game| game.manifest.name.clone());
        let game = name.or(self.course.step().map(|step| step.game.as_str().into())).unwrap_or_default();
        let note = reason.map(|reason| Effect::Note(phrase!("step-passed-over", game) + reason));
        self.course.go_to(self.course.place + 1);
        note.into_iter().chain([Route::Lesson(self.course.clone()).go()]).collect()
    }

    fn plan(&self, context: &Context) -> Plan {
        Plan { lesson: Some(self.course.clone()), ..Plan::seeded(context.seed) }
    }

    /// A step that was left in mid-match goes on from its save.
    fn resume(&self, game: &LoadedGame, context: &Context) -> Option<Effect> {
        let (began, class) = (self.course.step_began?, self.course.lineup.class.as_deref());
        let saved = Slot::of(game, &context.platform).unfinished_for(class)?.ok()?;
        let is_its_own = saved.header.start.began >= began && saved.settings.lineup.class.as_deref() == class;
        is_its_own.then(|| Route::Offer(game.clone(), Plan { to_resume: Some(saved.file), ..self.plan(context) }).go())
    }

    fn play(&mut self, game: LoadedGame, lineup: Lineup, context: &Context) -> Effects {
        self.course.begin_the_step(context.platform.clock.now().timestamp_millis());
        _ = self.course.keep(&context.platform);
        let reopen = RoomCommand::reopening(&self.course.room, context.seating(&lineup, &game));
        let reopen = reopen.filter(|_| context.room.is_none()).map(Effect::Room);
        reopen.into_iter().chain([Route::Play(game, lineup, self.plan(context)).go()]).collect()
    }
}

impl Lifecycle for NextStep {
    fn enter(&mut self, context: &Context) -> Effects {
        let Some(step) = self.course.step().cloned() else { return Vec::new() };
        let (course, lang, platform) = (self.course.clone(), context.class_lang(), context.platform.clone());
        match Job::start(&*context.platform.workers, move || target_of(&step, &course, lang, &platform)) {
            Ok(job) => self.finding = job,
            Err(reason) => return self.pass_over(Some(reason)),
        }
        self.poll(context)
    }

    fn files_loaded(&mut self, loaded: LoadResult, context: &Context) -> Effects {
        let (Some(step), None) = (self.course.step().cloned(), &self.game) else { return Vec::new() };
        let game = match loaded.into_game() {
            Ok(game) => self.game.insert(game).clone(),
            Err(problem) => return self.pass_over(Some(problem.message.clone())),
        };
        if let Some(resume) = self.resume(&game, context) {
            return vec![resume];
        }
        let minutes = self.course.minutes_for_the_step(context.platform.clock.now().timestamp_millis());
        let has_devices = context.room.is_some() || !self.course.room.is_null();
        let (course, platform) = (self.course.clone(), context.platform.clone());
        let work = move || lineup_for(&step, &course, &game, minutes, has_devices, &platform);
        match Job::start(&*context.platform.workers, work) {
            Ok(job) => self.sizing = job,
            Err(reason) => return self.pass_over(Some(reason)),
        }
        self.poll(context)
    }

    fn poll(&mut self, context: &Context) -> Effects {
        match (self.finding.finished(), self.sizing.finished(), self.game.clone()) {
            (Some(Ok(Some(target))), ..) => vec![Effect::Watch(Some(target))],
            (Some(Ok(None)), ..) => self.pass_over(None),
            (Some(Err(reason)), ..) | (_, Some(Err(reason)), _) => self.pass_over(Some(reason)),
            (_, Some(Ok(lineup)), Some(game)) => self.play(game, lineup, context),
            _ => Vec::new(),
        }
    }

    fn status(&self) -> Status<'_> {
        Status { is_busy: true, ..Status::default() }
    }
}

impl Screen for NextStep {
    type Message = GoHome;

    fn update(&mut self, _: GoHome, _: &Context) -> Effects {
        vec![Route::Home().go()]
    }

    fn view(&mut self, canvas: &mut View<GoHome>, context: &Context) {
        canvas.look.lang = context.class_lang();
        canvas.scene.background = canvas.color("table");
        let mut area = canvas.stage().inset(gap::MARGIN, gap::MARGIN);
        let mut footer = area.cut_bottom(height::TOUCH, gap::USUAL);
        canvas.button_left(&mut footer, home_button(canvas), control("host-home", GoHome));
        let words = self.game.as_ref().map_or(&*self.course.title, |game| game.manifest.name.get(canvas.look.lang));
        canvas.text(words, area, font::HUGE.bold().centered(), "on-table");
    }
}
