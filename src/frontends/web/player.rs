//! Carries out the page's requests.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::atomic::Ordering;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};

use super::goal::{GoalState, give_its_words, next_round};
use super::lending::Span;
use super::messages::{Frame, PageRequest, PlayChoice, PlayMode, Sound};
use super::page_state::{PageState, place_of};
use super::platform::{MINUTES_WEST, platform, sound_of};
use super::records::Records;
use crate::app::{Abilities, App, AppScene, Overrides, Plan};
use crate::content::web::{Goal, PageBundle};
use crate::content::{LoadResult, LoadedGame, Target};
use crate::engine::{Alone, Game, Input, seconds};
use crate::i18n::Lang;
use crate::people::Id;
use crate::platform::{Location, Pace, Platform, Request};
use crate::render::Renderer;
use crate::scene::{Point, built_in, stage_for};
use crate::store::{Class, Reached, Settings, Slot, activity_of, progress_of, result_file, take_up_the_progress};
use crate::ui::Event;

const PICTURE_SIDE: u32 = 480;

pub struct Player {
    bundle: PageBundle,
    platform: Platform,
    game: LoadedGame,
    homework: Id,
    /// The match on screen counts towards the pupil's result.
    is_graded: bool,
    is_a_round: bool,
    records: Records,
    app: Option<App>,
    renderer: Renderer,
    shown: Option<(Rc<AppScene>, (u32, u32))>,
    /// Each picture that the page has needed is kept as a URL.
    pictures: HashMap<String, Option<String>>,
}

fn load(game: Location, bundle: &PageBundle, platform: &Platform) -> Result<LoadedGame, String> {
    let board = bundle.board.as_ref().and_then(|path| Target::of_board(platform.file(path)).board);
    let loaded = Target { game: Some(game), board, set: bundle.settings.set.clone() }.load(platform);
    let mut game = loaded.into_game().map_err(|problem| problem.render(platform.lang))?;
    std::sync::Arc::make_mut(&mut game.board).topics.clone_from(&bundle.topics);
    Ok(game)
}

impl Player {
    pub fn new(bytes: &[u8]) -> Result<Player, String> {
        let mut bundle = PageBundle::from_bytes(bytes).ok_or("This page is damaged.")?;
        let homework = bundle.homework_id();
        _ = crate::words::GIVEN_ART.set(std::mem::take(&mut bundle.art));
        let platform = platform(bundle.settings.lang);
        for (path, bytes) in std::mem::take(&mut bundle.files) {
            _ = platform.file(path).put(&bytes);
        }
        let game = load(platform.file(&bundle.game), &bundle, &platform)?;
        Ok(Player {
            bundle,
            platform,
            game,
            homework,
            is_graded: false,
            is_a_round: false,
            records: Records::default(),
            app: None,
            renderer: Renderer::default(),
            shown: None,
            pictures: HashMap::new(),
        })
    }

    /// A pupil's own answers are kept apart from a class's.
    fn platform_for(&self, mode: PlayMode) -> Platform {
        let records = self.platform.records.join(if mode == PlayMode::Alone { "alone" } else { "class" });
        Platform { records, ..self.platform.clone() }
    }

    /// A pupil's answers go to a class of their own, which has no list.
    fn own_class(&self) -> Option<(Class, Platform)> {
        let platform = self.platform_for(PlayMode::Alone);
        Some((Class::named("Marelle", &platform).ok()?, platform))
    }

    fn result_of(&self, pupil: &str) -> Option<String> {
        let (own, platform) = self.own_class()?;
        let has_a_goal = self.bundle.settings.goal.is_some();
        result_file(&own.history(&platform), pupil, activity_of(self.homework, &self.game), has_a_goal)
    }

    fn reached(&self) -> Option<(&Goal, Reached)> {
        let goal = self.bundle.settings.goal.as_ref()?;
        let (own, platform) = self.own_class()?;
        Some((goal, Reached::of(goal, &own.history(&platform))))
    }

    /// Goes on with the match that was left unfinished, if there is one.
    fn begin(&mut self, PlayChoice { mode, revises }: PlayChoice, seed: u64) -> Result<(), String> {
        self.leave();
        let mut settings = self.bundle.settings.clone();
        let round = self.reached().filter(|_| revises).map(|(goal, reached)| (goal, next_round(&reached, seed)));
        let round = round.filter(|(_, round)| !round.is_empty());
        let is_a_round = round.is_some();
        let game = if let Some((goal, round)) = round {
            let mut game = load(Location::bundled("homework"), &self.bundle, &self.platform)?;
            give_its_words(&mut game, goal);
            settings.set.retain(|(name, _)| !Goal::OPTIONS_APPLIED.contains(&&**name));
            settings.set.push(("round".into(), round));
            game
        } else if revises {
            load(Location::bundled("revision"), &self.bundle, &self.platform)?
        } else {
            self.game.clone()
        };
        self.is_a_round = is_a_round;
        let platform = self.platform_for(mode);
        // What was chosen in the menu on an earlier visit wins.
        let own = Settings::read(&platform).unwrap_or_default();
        let lang = own.lang.unwrap_or(settings.lang);
        let overrides =
            Overrides { lang: Some(lang), theme: own.theme.or(Some(PageBundle::THEME.into())), ..Overrides::default() };
        let mut plan =
            Plan { players: settings.players, set: settings.set, ..Plan::seeded(settings.seed.unwrap_or(seed)) };
        plan.set.retain(|option| game.manifest.parse_options(std::slice::from_ref(option)).is_ok());
        plan.to_resume = Slot::of(&game, &platform).unfinished().and_then(Result::ok).map(|saved| saved.file);
        self.is_graded = mode == PlayMode::Alone && (revises || game.is_graded());
        if self.is_graded {
            plan.class = self.own_class().map(|(own, _)| own.id);
        }
        match mode {
            PlayMode::Class => {}
            PlayMode::Friends => plan.start.alone = Some(Alone::default()),
            PlayMode::Alone => seat_one_pupil(&mut plan, &game, lang),
        }
        let abilities = if self.is_graded { &Abilities::GRADED_PAGE } else { &Abilities::PAGE };
        let app = self.app.insert(App::new(platform, abilities, overrides, plan));
        app.take(LoadResult { game: Some(game), unsound: None, problems: Vec::new() });
        Ok(())
    }

    fn leave(&mut self) {
        if let Some(mut app) = self.app.take() {
            app.close();
        }
    }

    pub fn handle(&mut self, request: PageRequest) -> Result<Value, String> {
        let scale = self.shown.as_ref().map_or(1.0, |(_, (width, height))| stage_for(*width, *height).1);
        match (request, &mut self.app) {
            (PageRequest::Restore { files, minutes_west }, _) => {
                self.leave();
                MINUTES_WEST.store(minutes_west, Ordering::Relaxed);
                self.records.restore(&self.platform.records, files);
            }
            (PageRequest::CatchUp(files), _) => self.records.catch_up(&self.platform.records, files),
            (PageRequest::TakeUp(progress), _) => {
                if let Some((own, platform)) = self.own_class() {
                    _ = take_up_the_progress(&progress, self.homework, &self.game.board.cards, &own, &platform);
                }
            }
            (PageRequest::Progress, _) => {
                let history = self.own_class().map(|(own, platform)| own.history(&platform));
                return Ok(json!(history.map(|history| progress_of(&history, self.homework, &self.game.board.cards))));
            }
            (PageRequest::Begin { choice, seed }, _) => self.begin(choice, seed)?,
            (PageRequest::Leave, _) => self.leave(),
            (PageRequest::Result { pupil }, _) => return Ok(json!(self.result_of(&pupil))),
            (PageRequest::Goal { pupil }, _) => {
                let state = |(goal, reached)| GoalState::of(goal, &reached, &pupil, self.homework);
                return Ok(json!(self.reached().map(state)));
            }
            (PageRequest::Frame { width, height }, _) => return Ok(json!(self.frame((width, height)))),
            (_, None) => {}
            (PageRequest::Pointer { x, y, is_down }, Some(app)) => {
                let at = Point { x: x / scale, y: y / scale };
                app.handle(if is_down == Some(true) { Event::PointerPressed(at) } else { Event::PointerMoved(at) });
                if is_down == Some(false) {
                    app.handle(Event::PointerReleased);
                }
            }
            (PageRequest::Key { name, text, repeat }, Some(app)) => {
                if let Some(text) = text {
                    app.handle(Event::Text(text));
                }
                app.handle(Event::KeyDown { name, repeat });
            }
            (PageRequest::KeyUp(name), Some(app)) => app.handle(Event::KeyUp(name)),
            (PageRequest::Paste(text), Some(app)) => app.handle(Event::Paste(text)),
            (PageRequest::Press(id), Some(app)) => return Ok(app.press_named(&id).is_ok().into()),
            (PageRequest::Type { field, text }, Some(app)) => app.type_in(&field, &text),
            (PageRequest::Reply(reply), Some(app)) => app.feed(Input::Reply(reply)),
            (PageRequest::Say { is_slow }, Some(app)) => {
                app.say_the_asked_card(if is_slow { Pace::Slow } else { Pace::Usual })
            }
            (PageRequest::AdvanceSeconds(seconds), Some(app)) => app.advance(seconds),
            (PageRequest::State, Some(app)) => {
                let scene = app.scene();
                let (controls, places): (Vec<_>, Vec<_>) =
                    scene.enabled_controls().map(|control| (&control.id, place_of(control.area, &scene))).unzip();
                let state = app.live_match().map(|live| live.played.state().to_string());
                return Ok(json!({ "state": state, "controls": controls, "places": places }));
            }
        }
        Ok(Value::Null)
    }

    fn frame(&mut self, size: (u32, u32)) -> Frame {
        let mut frame = Frame::default();
        if let Some(app) = &mut self.app {
            app.resize(stage_for(size.0, size.1).0);
            app.poll();
            let scene = app.scene();
            if self.shown.as_ref().is_none_or(|(shown, shown_size)| !Rc::ptr_eq(shown, &scene) || *shown_size != size) {
                let patches = self.renderer.render(&scene, size.0, size.1);
                if patches.is_none() {
                    app.drop_the_heavy_view();
                }
                for patch in patches.into_iter().flatten() {
                    frame.patches.push((
                        patch.area.x(),
                        patch.area.y(),
                        patch.area.width(),
                        Span::of(patch.pixels.as_flattened()),
                    ));
                }
                self.shown = Some((scene, size));
            }
            frame.page.insert(page_of(app, self.is_graded, &mut self.pictures)).is_a_round = self.is_a_round;
            let next_change = app.live_match().and_then(|live| live.ticks_to_the_next_change());
            frame.seconds_to_the_next_change = if app.scene().animated { Some(0.0) } else { next_change.map(seconds) };
        }
        for request in self.app.as_mut().map(App::take_requests).unwrap_or_default() {
            match request {
                Request::Sound(cue, clip) => frame.sounds.extend(sound_of(&cue, clip.as_ref())),
                Request::Hush => frame.sounds.push(Sound::Hush),
                Request::ToggleFullScreen => frame.toggles_full_screen = true,
                Request::Leave => {
                    self.leave();
                    return self.frame(size);
                }
                Request::Paste | Request::Show(_) | Request::ChooseFile { .. } | Request::Announce(_) => {}
            }
        }
        Frame { records: self.records.changes(&self.platform.records), ..frame }
    }
}

/// In a game of turns, a pupil plays against the rival.
fn seat_one_pupil(plan: &mut Plan, game: &LoadedGame, lang: Lang) {
    let takes_turns = game.script(&game.usual_settings(&Default::default())).is_ok_and(|script| !script.is_real_time());
    let count = if takes_turns { 2 } else { 1 }.clamp(game.manifest.seats.min, game.manifest.seats.max);
    let names = [lang.tr("web-me"), lang.tr("web-rival"), "3", "4", "5", "6", "7", "8"];
    plan.players = Some(names[..count].join(",") + ",");
    plan.start.alone = Some(Alone { rival: (count == 2 && takes_turns).then_some(1) });
}

fn page_of(app: &mut App, is_graded: bool, urls: &mut HashMap<String, Option<String>>) -> PageState {
    let mut page = PageState::of(app, is_graded);
    if let (Some(question), Some(live)) = (&mut page.question, app.live_match()) {
        let url_of = |name: &str| {
            let (kind, bytes) = live.pictures.get(name).cloned().or_else(|| built_in(name))?.as_a_file(PICTURE_SIDE)?;
            Some(format!("data:{kind};base64,{}", BASE64_STANDARD.encode(bytes)))
        };
        question.view.locate_the_pictures(|name| urls.entry(name.into()).or_insert_with(|| url_of(name)).clone());
    }
    page
}
