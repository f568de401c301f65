//! A match as a game's Lua test drives it.

use std::path::{Component, Path};

use super::TestStage;
use crate::app::App;
use crate::app::screen::Effect;
use crate::app::screens::play::DICE_FIELD;
use crate::content::{Reader, Target, check_replaceable};
use crate::engine::{Attendance, Data, DeviceEvent, DeviceView, Input, Match, MatchSettings, Outcome, Who};
use crate::i18n::{Lang, Phrase};
use crate::platform::Request;
use crate::problem::{Problem, suggestion};
use crate::scene::{ControlKind, Point};
use crate::script::{BoardChoice, Driver};
use crate::sound::Source;
use crate::ui::{Event, Signal, is_a_field};
use crate::words::with_plain_typography;

pub struct Driven {
    pub app: App,
    pub target: Target,
    pub reader: Reader,
    pub window: (u32, u32),
    pub stage: TestStage,
}

fn failure_of(problem: &Problem) -> String {
    format!("The game failed at {}:{}. {}", problem.file, problem.line, problem.message.english())
}

impl Driven {
    /// Anything that would raise the banner fails the test, once: the test may catch that and go on.
    pub fn outcome_of<T>(&mut self, act: impl FnOnce(&mut App) -> Result<T, Phrase>) -> Result<T, String> {
        let earlier: Vec<Problem> = self.app.errors().into_iter().cloned().collect();
        let is_first = self.app.ui.host().top().status().shows_the_errors;
        if !is_first && self.app.ui.host().context.failure.is_some() {
            self.app.apply(Effect::Failure(None));
        }
        let failed_before = |problem: &Problem| !is_first && earlier.contains(problem);
        let result = act(&mut self.app);
        self.app.scene();
        let failure = self.app.ui.host().context.failure.as_ref();
        let new = failure.or_else(|| self.app.errors().into_iter().find(|problem| !failed_before(problem)));
        match new {
            Some(problem) => Err(failure_of(problem)),
            None => result.map_err(|message| message.english()),
        }
    }

    fn played(&self) -> Result<&Match, String> {
        Ok(&self.app.live_match().ok_or("No match is under way.")?.played)
    }

    fn device(&self, id: usize) -> Result<Who, String> {
        Ok(*self.played()?.world().devices.ids.get(id).ok_or("No such device has joined.")?)
    }

    /// The test has a copy of the match's game draw it, since it can only look at the app's own.
    fn view_of(&self, device: usize) -> Result<DeviceView, String> {
        let who = self.device(device)?;
        let live = self.app.live_match().ok_or("No match is under way.")?;
        let (played, settings) = (&live.played, live.played.settings());
        let view = live.game.script(settings).and_then(|script| {
            Match::resume(script, settings.clone(), played.began().clone(), played.now().clone(), Vec::new())?
                .device_view(who)
        });
        Ok(view.map_err(|problem| failure_of(&problem))?.unwrap_or_default())
    }

    fn feed(&mut self, input: Input) -> Result<(), String> {
        self.step(|app| app.feed(input))
    }

    fn send(&mut self, events: impl IntoIterator<Item = Event>) -> Result<(), String> {
        self.step(|app| events.into_iter().for_each(|event| app.handle(event)))
    }

    fn step(&mut self, act: impl FnOnce(&mut App)) -> Result<(), String> {
        self.outcome_of(|app| {
            act(app);
            Ok(())
        })
    }
}

impl Driver for Driven {
    fn press(&mut self, control: &str) -> Result<(), String> {
        self.outcome_of(|app| app.press_named(control))
    }

    fn is_enabled(&mut self, control: &str) -> Result<bool, String> {
        Ok(self.app.named(control, |_| true).is_some())
    }

    fn hover(&mut self, control: &str) -> Result<(), String> {
        let scene = self.app.scene();
        let disabled = || scene.controls.iter().find(|found| found.id == control).cloned();
        let found = self.app.require(control).or_else(|message| disabled().ok_or(message.english()))?;
        self.send(found.area.map(|area| Event::PointerMoved(area.center())))
    }

    fn tap(&mut self, control: &str) -> Result<(), String> {
        let found = self.app.require(control).map_err(|message| message.english())?;
        let Some(area) = found.area else { return self.send([]) };
        self.send([Event::PointerPressed(area.center()), Event::PointerReleased])
    }

    fn sounds(&mut self) -> Vec<String> {
        let mut names = Vec::new();
        for request in self.app.take_requests() {
            let Request::Sound(cue, _) = request else { continue };
            let name = match cue.source {
                Source::Effect(name) => name.to_owned(),
                Source::File(name) => name,
                Source::Speech(text) => format!("say {text}"),
                Source::Card(card) => format!("say card {}", card + 1),
                Source::Tone { hertz, .. } => format!("{hertz} Hz"),
            };
            names.extend(vec![name; cue.times]);
        }
        names
    }

    fn key(&mut self, name: &str, down: bool) -> Result<(), String> {
        if !down {
            return self.send([Event::KeyUp(name.to_lowercase())]);
        }
        let text = if name == "space" { " " } else { name };
        let key = Event::KeyDown { name: name.to_lowercase(), repeat: false };
        if text.chars().count() == 1 { self.send([Event::Text(text.into()), key]) } else { self.send([key]) }
    }

    fn point(&mut self, x: f32, y: f32, is_pressed: bool) -> Result<(), String> {
        self.step(|app| {
            app.handle(Event::PointerMoved(Point { x, y }));
            app.ui.signal(Signal::Button(is_pressed));
        })
    }

    fn drag(&mut self, piece: &str, target: &str) -> Result<(), String> {
        self.outcome_of(|app| {
            app.ui.signal(Signal::LetGo);
            let found = app.named(piece, |control| control.kind == ControlKind::Drag);
            app.ui.press(found.ok_or(format!("No enabled `ui.drag` is called `{piece}`."))?);
            let place = app.named(target, |control| control.kind == ControlKind::Drop);
            app.ui.signal(Signal::LetGo);
            app.ui.press(place.ok_or(format!("No `ui.drop` called `{target}` takes `{piece}`."))?);
            Ok(())
        })
    }

    fn force_dice(&mut self, rolls: Vec<i64>) -> Result<(), String> {
        self.feed(Input::Dice(rolls))
    }

    fn type_text(&mut self, text: &str) -> Result<(), String> {
        self.outcome_of(|app| {
            if app.ui.edited_field().is_none() {
                let advice = "There is no field on screen to type in. For a game's own keys, use `match:key`.";
                let field = app.ui.find(|control| is_a_field(control) && control.id != DICE_FIELD).ok_or(advice)?;
                app.ui.press(field);
            }
            app.ui.type_text(text);
            Ok(())
        })
    }

    fn wait(&mut self, seconds: f64) -> Result<(), String> {
        self.step(|app| app.advance(seconds))
    }

    fn settle(&mut self) -> Result<(), String> {
        self.step(App::settle)
    }

    fn undo(&mut self) -> Result<(), String> {
        self.feed(Input::Undo)
    }

    fn join(&mut self, seat: usize) -> Result<usize, String> {
        let played = self.played()?;
        if seat >= played.settings().players.len() {
            return Err(format!("There is no seat {}.", seat + 1));
        }
        let mut attendance = Attendance::clone(&played.world().devices.attendance);
        let device = played.world().devices.ids.len();
        attendance.present.insert(Who::Team(seat, device));
        self.feed(Input::Device(DeviceEvent::Attendance(attendance)))?;
        Ok(device)
    }

    fn leave(&mut self, device: usize) -> Result<(), String> {
        let mut attendance = Attendance::clone(&self.played()?.world().devices.attendance);
        attendance.present.remove(&self.device(device)?);
        self.feed(Input::Device(DeviceEvent::Attendance(attendance)))
    }

    fn answer(&mut self, device: usize, correct: bool) -> Result<(), String> {
        let input = self.played()?.pretended_answer(self.device(device)?, correct);
        self.feed(input.ok_or("This device has no question.")?)
    }

    fn device_shows(&mut self, device: usize, text: &str) -> Result<bool, String> {
        let view = self.view_of(device)?;
        let (lang, wanted) = (self.app.class_lang(), with_plain_typography(text));
        let texts = view.text.iter().chain(view.buttons.iter().map(|button| &button.text)).map(|it| it.get(lang));
        Ok(texts.chain(view.picture.as_deref()).any(|shown| with_plain_typography(shown).contains(&wanted)))
    }

    fn press_on_a_device(&mut self, device: usize, name: &str) -> Result<(), String> {
        let buttons = self.view_of(device)?.buttons;
        let (lang, plain) = (self.app.class_lang(), with_plain_typography(name));
        let by_text = || buttons.iter().find(|button| with_plain_typography(button.text.get(lang)) == plain);
        let Some(button) = buttons.iter().find(|button| button.id == name).or_else(by_text) else {
            let ids: Vec<&String> = buttons.iter().map(|button| &button.id).collect();
            return Err(format!("This device has no button `{name}`. {}", suggestion(name, &ids).english()));
        };
        self.feed(Input::Move(button.action.clone()))
    }

    fn reload(&mut self, board: Option<BoardChoice>) -> Result<(), String> {
        self.target.board = board.map(|board| self.stage.board(&board)).or(self.target.board.take());
        self.reader.forget();
        let loaded = self.reader.load(&self.target);
        self.step(|app| app.take(loaded))
    }

    fn state(&self) -> Data {
        self.played().map(|played| played.state().clone()).unwrap_or_default()
    }

    fn settings(&self) -> Option<MatchSettings> {
        Some(self.played().ok()?.settings().clone())
    }

    fn outcome(&self) -> Option<(Outcome, Lang)> {
        Some((self.played().ok()?.outcome()?.clone(), self.app.class_lang()))
    }

    fn shows(&mut self, text: &str) -> Result<bool, String> {
        let wanted = with_plain_typography(text);
        Ok(self.app.scene().texts().any(|shown| with_plain_typography(shown).contains(&wanted)))
    }

    fn shot(&mut self, file: &str) -> Result<(), String> {
        let path = Path::new(file);
        // A stranger's test must not write wherever it likes.
        let stays_here = path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
        if !stays_here || path.extension().is_none_or(|extension| extension != "png") {
            return Err(format!("`{file}` must be a .png file in or below the current folder."));
        }
        let file = self.stage.platform.file(path);
        if check_replaceable(&file, None).is_err() {
            let path = path.display();
            return Err(format!("`{path}` is a picture that Marelle did not make. Delete it, or give another name."));
        }
        self.app.save_png(&file, self.window).map_err(|problem| problem.render(Lang::EN))
    }
}
