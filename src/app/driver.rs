//! Drives the app with no window, for a game's Lua tests and for `marelle shot`.

use std::path::{Component, Path};

use super::{Action, App, Event, Launch, Request, Screen};
use crate::engine::{Data, Input, Outcome, Start, TICKS_A_SECOND, seconds};
use crate::i18n::{Lang, Phrase, phrase};
use crate::library::{BoardFile, Lineup, Loaded, Location, Reader, Target, ThemeSources, boards, write_file};
use crate::problem::{Problem, suggestion};
use crate::render::{TOO_HEAVY, png};
use crate::scene::{Control, ControlKind, Point, stage_for};
use crate::script::{BoardChoice, Driver, PlayRequest, Stagehand};
use crate::sound::Source;
use crate::words::with_plain_typography;

/// A game that always has a timer coming never settles, so the wait ends after this many of them.
const MOST_SETTLED_TIMERS: usize = 2000;

pub fn parse_window(text: &str) -> Result<(u32, u32), Phrase> {
    let side = |side: &str| side.trim().parse().ok().filter(|side| (160..=8192).contains(side));
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| side(width).zip(side(height)))
        .ok_or_else(|| phrase!("window-size"))
}

impl App {
    /// The enabled control with this id, or else this text.
    fn named(&mut self, name: &str) -> Option<Control<Action>> {
        self.named_among(name, |_| true)
    }

    fn named_among(&mut self, name: &str, counts: fn(&Control<Action>) -> bool) -> Option<Control<Action>> {
        let plain = with_plain_typography(name);
        let says_it = |control: &Control<Action>| !name.is_empty() && with_plain_typography(&control.text) == plain;
        self.find(|control| counts(control) && control.id == name)
            .or_else(|| self.find(|control| counts(control) && says_it(control)))
    }

    fn require(&mut self, name: &str) -> Result<Control<Action>, Phrase> {
        self.named(name).ok_or_else(|| {
            if self.scene().controls.iter().any(|control| control.id == name) {
                return phrase!("control-disabled", name);
            }
            let ids: Vec<String> = self.scene().enabled_controls().map(|control| control.id.clone()).collect();
            phrase!("control-unknown", name) + suggestion(name, &ids)
        })
    }

    pub fn press_named(&mut self, name: &str) -> Result<(), Phrase> {
        let types = self.named(name).is_some_and(|control| matches!(control.action, Action::Keyboard(_)));
        self.leave_field(|field| types || field.id == name);
        let control = self.require(name)?;
        self.press(control);
        Ok(())
    }

    /// Lets time pass until no one-shot timer is due within five seconds, or until the workshop has its forecast.
    pub fn settle(&mut self) {
        while !self.launch.is_live && matches!(&self.screen, Screen::Workshop(workshop) if workshop.is_forecasting()) {
            self.poll();
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        for _ in 0..MOST_SETTLED_TIMERS {
            let Screen::Play(play) = &self.screen else { return };
            let next = play
                .played
                .world()
                .timers
                .ticks_to_next_one_shot()
                .filter(|_| play.played.is_running() && self.menu.is_none());
            let Some(ticks) = next.filter(|&ticks| ticks <= 5 * TICKS_A_SECOND) else { return };
            self.advance(seconds(ticks));
        }
    }

    pub fn save_png(&mut self, path: &Path, (width, height): (u32, u32)) -> Result<(), Problem> {
        self.resize(stage_for(width, height).0);
        let file = png(&self.scene(), width, height).ok_or_else(|| {
            self.drop_the_heavy_view().unwrap_or(Problem::in_file(path.display().to_string(), TOO_HEAVY))
        })?;
        write_file(path, &file)
    }
}

/// Finds what a test in this game's folder asks to play.
pub struct TestStage {
    pub folder: Location,
}

impl TestStage {
    fn board(&self, choice: &BoardChoice) -> BoardFile {
        match choice {
            BoardChoice::Path(path) => {
                let listed = || boards().into_iter().find(|board| board.stem() == *path);
                let file = Some(self.folder.join(path)).filter(Location::is_file).or_else(listed);
                BoardFile { location: file.unwrap_or(self.folder.join(path)), text: None }
            }
            BoardChoice::Text(text) => {
                BoardFile { location: self.folder.join("test-board.toml"), text: Some(text.clone()) }
            }
        }
    }

    fn target(&self, request: &PlayRequest) -> Result<Target, String> {
        let game = match (&request.game, &request.board) {
            (Some(name), _) if *name == self.folder.file_name() || name == "." => Some(self.folder.clone()),
            (Some(name), _) if self.folder.join(name).is_a_game() => Some(self.folder.join(name)),
            (Some(name), _) => Some(Target::find_game(name).map_err(|message| message.english())?),
            (None, None) => Some(self.folder.clone()),
            (None, Some(_)) => None,
        };
        Ok(Target { game, board: request.board.as_ref().map(|board| self.board(board)), set: request.options.clone() })
    }
}

impl Stagehand for TestStage {
    fn play(&self, request: &PlayRequest) -> Result<Box<dyn Driver>, String> {
        let (target, mut reader) = (self.target(request)?, Reader::default());
        let window =
            parse_window(request.window.as_deref().unwrap_or("1280x720")).map_err(|message| message.english())?;
        let loaded = reader.load(&target);
        let mut players = request.players.clone();
        if let Some(kit) = &loaded.kit {
            let lineup = Lineup::given(kit, players.as_deref(), &request.options, request.lang)
                .map_err(|message| message.english())?;
            lineup.obstacle(kit).map_or(Ok(()), |obstacle| Err(obstacle.english()))?;
            players.get_or_insert(lineup.players.len().to_string());
        }
        let start = Start {
            seed: request.seed,
            speed: request.speed,
            scripted_dice: request.dice.clone(),
            scripted_state: request.state.clone(),
            kept: request.kept.clone(),
            is_restart: request.is_restart,
            ..Start::default()
        };
        let mut themes = ThemeSources::default();
        let theme =
            request.theme.as_deref().map(|name| themes.find(name)).transpose().map_err(|message| message.english())?;
        let mut app = App::new(Launch {
            players,
            set: request.options.clone(),
            start,
            lang: Some(request.lang),
            theme,
            themes,
            is_live: false,
        });
        app.take(loaded);
        app.resize(stage_for(window.0, window.1).0);
        let mut driven = Driven { app, target, reader, window, stage: TestStage { folder: self.folder.clone() } };
        driven.outcome_of(|_| Ok(()))?;
        Ok(Box::new(driven))
    }

    fn check(&self, request: &PlayRequest) -> Result<Vec<Problem>, String> {
        Ok(Reader::default().load(&self.target(request)?).problems)
    }
}

struct Driven {
    app: App,
    target: Target,
    reader: Reader,
    window: (u32, u32),
    stage: TestStage,
}

impl Driven {
    /// Anything that would raise the banner fails the test, once: the test may catch that and go on.
    fn outcome_of<T>(&mut self, act: impl FnOnce(&mut App) -> Result<T, Phrase>) -> Result<T, String> {
        let earlier: Vec<Problem> = self.app.errors().into_iter().cloned().collect();
        let is_first = matches!(self.app.screen, Screen::Waiting);
        self.app.failure.take_if(|_| !is_first).inspect(|_| self.app.scene = None);
        let failed_before = |problem: &Problem| !is_first && earlier.contains(problem);
        let result = act(&mut self.app);
        self.app.scene();
        let new =
            self.app.failure.as_ref().or_else(|| self.app.errors().into_iter().find(|problem| !failed_before(problem)));
        match new {
            Some(problem) => {
                Err(format!("The game failed at {}:{}. {}", problem.file, problem.line, problem.message.english()))
            }
            None => result.map_err(|message| message.english()),
        }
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
        Ok(self.app.named(control).is_some())
    }

    fn hover(&mut self, control: &str) -> Result<(), String> {
        let scene = self.app.scene();
        let disabled = || scene.controls.iter().find(|found| found.id == control).cloned();
        let found = self.app.require(control).or_else(|message| disabled().ok_or(message.english()))?;
        self.send(found.area.map(|area| Event::PointerMoved(area.center())))
    }

    fn tap(&mut self, control: &str) -> Result<(), String> {
        let found = self.app.require(control).map_err(|message| message.english())?;
        self.send(
            found.area.into_iter().flat_map(|area| [Event::PointerPressed(area.center()), Event::PointerReleased]),
        )
    }

    fn sounds(&mut self) -> Vec<String> {
        let name = |request| match request {
            Request::Sound(cue, _) => Some(vec![
                match cue.source {
                    Source::Effect(name) => name.to_owned(),
                    Source::File(name) => name,
                    Source::Tone { hertz, .. } => format!("{hertz} Hz"),
                };
                cue.times
            ]),
            _ => None,
        };
        self.app.requests.drain(..).filter_map(name).flatten().collect()
    }

    fn key(&mut self, name: &str, down: bool) -> Result<(), String> {
        if !down {
            return self.send([Event::KeyUp(name.to_lowercase())]);
        }
        let text = if name == "space" { Some(" ") } else { Some(name).filter(|name| name.chars().count() == 1) };
        self.send(
            text.map(|text| Event::Text(text.into()))
                .into_iter()
                .chain([Event::KeyDown { name: name.to_lowercase(), repeat: false }]),
        )
    }

    fn point(&mut self, x: f32, y: f32, is_pressed: bool) -> Result<(), String> {
        self.step(|app| {
            app.handle(Event::PointerMoved(Point { x, y }));
            app.feed_hands(Input::Button(is_pressed));
        })
    }

    fn drag(&mut self, piece: &str, target: &str) -> Result<(), String> {
        self.outcome_of(|app| {
            app.hold(None);
            let found = app.named_among(piece, |control| control.kind == ControlKind::Drag);
            app.pick_up(&found.ok_or(format!("No enabled `ui.drag` is called `{piece}`."))?);
            let place = app.named_among(target, |control| control.kind == ControlKind::Drop);
            app.hold(None);
            app.press(place.ok_or(format!("No `ui.drop` called `{target}` takes `{piece}`."))?);
            Ok(())
        })
    }

    fn force_dice(&mut self, rolls: Vec<i64>) -> Result<(), String> {
        self.step(|app| app.feed_hands(Input::Dice(rolls)))
    }

    fn type_text(&mut self, text: &str) -> Result<(), String> {
        self.outcome_of(|app| {
            if app.attention.editing.is_none() {
                let field = app
                    .first_field()
                    .ok_or("There is no field on screen to type in. For a game's own keys, use `match:key`.")?;
                app.press(field);
            }
            app.type_text(text);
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
        self.step(|app| app.act(Action::Undo))
    }

    fn reload(&mut self, board: Option<BoardChoice>) -> Result<(), String> {
        self.target.board = board.map(|board| self.stage.board(&board)).or(self.target.board.take());
        self.reader.forget();
        let loaded: Loaded = self.reader.load(&self.target);
        self.step(|app| app.take(loaded))
    }

    fn state(&self) -> Data {
        if let Screen::Play(play) = &self.app.screen { play.played.state().clone() } else { Data::Nil }
    }

    fn outcome(&self) -> Option<(Outcome, Lang)> {
        let Screen::Play(play) = &self.app.screen else { return None };
        Some((play.played.outcome()?.clone(), self.app.preferences.lang()))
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
        self.app.save_png(path, self.window).map_err(|problem| problem.render(Lang::EN))
    }
}
