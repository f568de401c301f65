//! The window: macroquad's events to the app's, and the app's scene to the screen.

mod events;
mod files;

use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{self, window};
use macroquad::prelude::{
    DrawTextureParams, FilterMode, Image, Texture2D, WHITE, draw_texture_ex, is_quit_requested, next_frame,
    prevent_quit, screen_height, screen_width, vec2,
};

use crate::app::{Action, App, Event, Request};
use crate::export::Renderer;
use crate::lang::{Phrase, phrase};

use crate::scene::{Scene, stage_for};
use crate::sound::Speaker;
use events::Collector;
use files::Files;

const BUSY_FRAME: Duration = Duration::from_millis(16);
/// macroquad cannot be woken from another thread, so a still screen is looked at this often instead.
const IDLE_FRAME: Duration = Duration::from_millis(60);
/// Frames stay quick for this long after the last event.
const ALERT: Duration = Duration::from_secs(2);
/// A longer gap means that the computer was asleep, and does not count as game time.
const LONGEST_STEP: f64 = 0.5;

static OPENED: AtomicBool = AtomicBool::new(false);

pub struct WindowOptions {
    pub size: (u32, u32),
    pub full_screen: bool,
}

/// Returns when the window is closed, or says why there can be none.
pub fn run(app: App, options: WindowOptions) -> Result<(), Phrase> {
    let configuration = miniquad::conf::Conf {
        window_title: "Marelle".into(),
        window_width: options.size.0 as i32,
        window_height: options.size.1 as i32,
        fullscreen: options.full_screen,
        high_dpi: true,
        icon: None,
        platform: miniquad::conf::Platform { linux_wm_class: "marelle", ..Default::default() },
        ..Default::default()
    };
    // macroquad reports a missing display or missing OpenGL only by panicking.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |report| {
        if OPENED.load(Ordering::Relaxed) {
            usual_hook(report);
        }
    }));
    let open = || macroquad::Window::from_config(configuration, frames(app, options.full_screen));
    match panic::catch_unwind(AssertUnwindSafe(open)) {
        Err(fault) if OPENED.load(Ordering::Relaxed) => panic::resume_unwind(fault),
        _ if OPENED.load(Ordering::Relaxed) => Ok(()),
        _ => Err(phrase!(
            "Marelle ne peut pas ouvrir de fenêtre : il n’y a pas d’écran, ou son pilote n’offre pas OpenGL. Ces commandes s’en passent : list, check, simulate, shot, test, import, print, pack, replay, new et api.",
            "Marelle cannot open a window: there is no display, or its driver has no OpenGL. These commands need none: list, check, simulate, shot, test, import, print, pack, replay, new and api."
        )),
    }
}

async fn frames(mut app: App, mut full_screen: bool) {
    OPENED.store(true, Ordering::Relaxed);
    let (subscriber, mut collector, mut surface) =
        (register_input_subscriber(), Collector::default(), Surface::default());
    let (mut last_frame, mut last_event) = (Instant::now(), Instant::now());
    let (speaker, mut files) = (Speaker::start(), Files::default());
    // The app must be dropped before the process ends, so that its save is finished.
    prevent_quit();
    while !is_quit_requested() {
        let began = Instant::now();
        let (width, height) = window::screen_size();
        let size = (width.max(1.0) as u32, height.max(1.0) as u32);
        let (stage, scale) = stage_for(size.0, size.1);
        app.resize(stage);
        app.advance((began - last_frame).as_secs_f64().min(LONGEST_STEP));
        last_frame = began;

        collector.scale = scale;
        repeat_all_miniquad_input(&mut collector, subscriber);
        for event in collector.drain() {
            app.handle(event);
            last_event = began;
        }
        files.deliver(&mut app);
        app.poll();
        app.set_speaker_missing(speaker.is_missing());
        for request in std::mem::take(&mut app.requests) {
            match request {
                Request::ToggleFullScreen => {
                    full_screen = !full_screen;
                    window::set_fullscreen(full_screen);
                }
                Request::Sound(cue, file) => speaker.play(cue, file),
                Request::Hush => speaker.hush(),
                Request::Paste => app.handle(Event::Paste(window::clipboard_get().unwrap_or_default())),
                // With no program for it, the note still says where the file is.
                Request::Show(path) => _ = open::that_detached(path),
                Request::ChooseFile { kind, extensions } => files.ask(kind, extensions),
            }
        }

        surface.show(app.scene(), size);
        next_frame().await;
        let frame = if app.is_busy() || last_event.elapsed() < ALERT { BUSY_FRAME } else { IDLE_FRAME };
        std::thread::sleep(frame.saturating_sub(began.elapsed()));
    }
    app.close();
}

/// One texture as large as the window, into which only what changes is copied.
#[derive(Default)]
struct Surface {
    renderer: Renderer,
    texture: Option<(Texture2D, (u32, u32))>,
    shown: Option<Rc<Scene<Action>>>,
}

impl Surface {
    fn show(&mut self, scene: Rc<Scene<Action>>, size: (u32, u32)) {
        let is_resized = self.texture.take_if(|(_, made_for)| *made_for != size).is_some();
        let (texture, _) = self.texture.get_or_insert_with(|| {
            let texture =
                Texture2D::from_rgba8(size.0 as u16, size.1 as u16, &vec![0; size.0 as usize * size.1 as usize * 4]);
            texture.set_filter(FilterMode::Nearest);
            (texture, size)
        });
        if is_resized || self.shown.as_ref().is_none_or(|shown| !Rc::ptr_eq(shown, &scene)) {
            for patch in self.renderer.render(&scene, size.0, size.1) {
                let (width, height) = (patch.pixels.width(), patch.pixels.height());
                let image = Image { bytes: patch.pixels.take(), width: width as u16, height: height as u16 };
                texture.update_part(&image, patch.x as i32, patch.y as i32, width as i32, height as i32);
            }
            self.shown = Some(scene);
        }
        let whole_window =
            DrawTextureParams { dest_size: Some(vec2(screen_width(), screen_height())), ..Default::default() };
        draw_texture_ex(texture, 0.0, 0.0, WHITE, whole_window);
    }
}
