//! The window: macroquad's events to the app's, and the app's scene to the screen.

mod clipboard;
mod crash;
mod events;
mod files;
mod keys;
mod pasted_table;
mod platform;
mod speaker;
mod surface;
mod system;

use std::cell::RefCell;
use std::io::Write;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{self, window};
use macroquad::prelude::{is_quit_requested, next_frame};

pub use crash::log_panics;
#[cfg(test)]
pub use platform::platform_at;
pub use platform::{platform, system_language};
pub use system::{alert, attach_to_the_terminal};

use crate::app::App;
use crate::i18n::{Phrase, phrase};
use crate::platform::{Platform, Request};
use crate::scene::stage_for;
use crate::ui::Event;
use clipboard::PastedImages;
use crash::crash_notice;
use events::Collector;
use files::Files;
use keys::Stroke;
use speaker::Speaker;
use surface::Surface;
use system::Native;

/// A frame is a little under 1/60 s, so that a screen's own refresh sets the pace where there is one.
const FRAME: Duration = Duration::from_millis(15);
/// macroquad draws whenever it has control, and cannot be woken by another thread. So while the screen is still we keep
/// control, and look for work this often.
const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// Windows takes a program that leaves its queue unread for five seconds to be frozen.
const LONGEST_REST: Duration = Duration::from_secs(if cfg!(windows) { 3 } else { 120 });
/// This limit holds where only macroquad can tell that there are events.
const LONGEST_BLIND_REST: Duration = Duration::from_millis(50);
/// Past this many panics, starting afresh is not helping.
const MOST_PANICS: usize = 3;
/// A longer gap means that the computer was asleep, and does not count as game time.
const LONGEST_STEP: f64 = 0.5;

static OPENED: AtomicBool = AtomicBool::new(false);

pub struct WindowOptions {
    /// The size is in pixels. None picks what suits the screen.
    pub size: Option<(u32, u32)>,
    pub full_screen: bool,
}

impl WindowOptions {
    pub const USUAL_SIZE: (u32, u32) = (1280, 720);
}

/// Does `work` while the system gets ready for a window.
pub fn meanwhile<T>(work: impl FnOnce() -> T) -> T {
    std::thread::scope(|scope| {
        _ = std::thread::Builder::new().spawn_scoped(scope, Native::wake_the_driver);
        work()
    })
}

/// Returns when the window is closed, or says why there can be none.
pub fn run(app: App, platform: Platform, options: WindowOptions) -> Result<(), Phrase> {
    let (width, height) = options.size.unwrap_or(WindowOptions::USUAL_SIZE);
    let configuration = miniquad::conf::Conf {
        window_title: "Marelle".into(),
        window_width: width as i32,
        window_height: height as i32,
        fullscreen: options.full_screen && Native::OPENS_IN_FULL_SCREEN,
        high_dpi: true,
        icon: surface::icon(),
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
    let open = || macroquad::Window::from_config(configuration, frames(app, platform, options));
    match panic::catch_unwind(AssertUnwindSafe(open)) {
        Err(_) if OPENED.load(Ordering::Relaxed) => Err(crash_notice()),
        _ if OPENED.load(Ordering::Relaxed) => Ok(()),
        _ => Err(phrase!("window-impossible")),
    }
}

async fn frames(app: App, platform: Platform, options: WindowOptions) {
    OPENED.store(true, Ordering::Relaxed);
    // The window is dropped before the process ends, however it ends, so that the app finishes its save.
    let shared = Rc::new(RefCell::new(Some(Window {
        app,
        native: Native::adopt(&options),
        subscriber: register_input_subscriber(),
        collector: Collector::new(),
        surface: Surface::default(),
        speaker: Speaker::start(),
        pasted_images: PastedImages::default(),
        files: Files::new(platform),
        last_step: Instant::now(),
        needs_a_frame: false,
        panics: 0,
    })));
    let weak = Rc::downgrade(&shared);
    Native::before_quitting(move || drop(weak.upgrade().and_then(|shared| shared.try_borrow_mut().ok()?.take())));
    while !is_quit_requested() {
        let began = Instant::now();
        if let Some(window) = shared.borrow_mut().as_mut() {
            window.catch_panic(Window::draw);
        }
        next_frame().await;
        if !is_quit_requested()
            && let Some(window) = shared.borrow_mut().as_mut()
        {
            window.catch_panic(|window| window.rest(began));
        }
    }
}

fn window_size() -> (u32, u32) {
    let (width, height) = window::screen_size();
    (width.max(1.0) as u32, height.max(1.0) as u32)
}

struct Window {
    app: App,
    native: Native,
    subscriber: usize,
    collector: Collector,
    surface: Surface,
    speaker: Speaker,
    pasted_images: PastedImages,
    files: Files,
    last_step: Instant,
    /// macroquad acts on a request only once it has control again.
    needs_a_frame: bool,
    panics: usize,
}

impl Drop for Window {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.app.close();
        }
    }
}

impl Window {
    /// After a fault of our own, the match is in its save, and the launcher offers it.
    fn catch_panic(&mut self, work: impl FnOnce(&mut Window)) {
        let Err(fault) = panic::catch_unwind(AssertUnwindSafe(|| work(self))) else { return };
        self.panics += 1;
        if self.panics > MOST_PANICS {
            panic::resume_unwind(fault);
        }
        self.app.start_afresh(crash_notice());
        self.surface = Surface::default();
    }

    fn draw(&mut self) {
        let size = window_size();
        let (stage, scale) = stage_for(size.0, size.1);
        self.app.resize(stage);
        self.let_time_pass();
        self.collector.scale = scale;
        repeat_all_miniquad_input(&mut self.collector, self.subscriber);
        for stroke in self.collector.drain() {
            let event = match stroke {
                Stroke::Event(event) => Some(event),
                Stroke::Paste => self.pasted_images.event(|| self.native.clipboard()),
            };
            let Some(event) = event else { continue };
            // The tests ask for a panic, to see what it leaves.
            if cfg!(debug_assertions)
                && let Ok(text) = std::env::var("MARELLE_PANIC_ON")
            {
                assert!(event != Event::Text(text), "as asked");
            }
            self.app.handle(event);
        }
        self.needs_a_frame = false;
        self.poll();
        let is_the_first = self.surface.shown.is_none();
        match self.surface.paint(self.app.scene(), window_size()) {
            Some(patches) if is_the_first => self.native.blit(patches),
            Some(_) => {}
            None => self.app.drop_the_heavy_view(),
        }
        self.surface.draw();
    }

    /// Waits until there is something new for macroquad to do.
    fn rest(&mut self, mut frame_began: Instant) {
        self.let_time_pass();
        // Since the last frame, macroquad has taken from the system whatever was waiting.
        repeat_all_miniquad_input(&mut self.collector, self.subscriber);
        let has_work = !self.collector.is_empty() || !self.surface.fits(window_size());
        loop {
            let has_events = self.native.has_events();
            let rested = frame_began.elapsed();
            let is_rested = rested > if has_events.is_some() { LONGEST_REST } else { LONGEST_BLIND_REST };
            let needs_macroquad = has_events == Some(true) || is_rested || has_work || self.needs_a_frame;
            let has_changed = !self.app.is_still(self.surface.shown.as_ref());
            if needs_macroquad || (has_changed && !self.native.can_blit()) {
                return std::thread::sleep(FRAME.saturating_sub(rested));
            }
            std::thread::sleep(if has_changed { FRAME.saturating_sub(rested) } else { POLL_INTERVAL });
            self.let_time_pass();
            self.poll();
            if has_changed {
                frame_began = Instant::now();
                match self.surface.paint_aside(self.app.scene()) {
                    Some(patches) => self.native.blit(patches),
                    None => self.app.drop_the_heavy_view(),
                }
                // A frame that OpenGL showed late may have covered a patch. One whole frame at the end mends that.
                self.needs_a_frame |= self.app.is_still(self.surface.shown.as_ref());
            }
        }
    }

    fn let_time_pass(&mut self) {
        let last_step = std::mem::replace(&mut self.last_step, Instant::now());
        self.app.advance((self.last_step - last_step).as_secs_f64().min(LONGEST_STEP));
    }

    fn poll(&mut self) {
        let app = &mut self.app;
        self.files.deliver(&self.native, app);
        app.poll();
        app.set_speaker_missing(self.speaker.is_missing());
        for request in app.take_requests() {
            match request {
                Request::ToggleFullScreen => {
                    self.native.toggle_full_screen();
                    self.needs_a_frame = true;
                }
                Request::Sound(cue, file) => self.speaker.play(cue, file),
                Request::Hush => self.speaker.hush(),
                Request::Leave => app.go_home(),
                Request::Announce(link) => _ = writeln!(std::io::stdout(), "{link}"),
                Request::Paste => app.handle(Event::Paste(self.native.clipboard().unwrap_or_default())),
                // With no program for it, the note still says where the file is.
                Request::Show(place) => _ = open::that_detached(place.path()),
                Request::ChooseFile { kind, extensions } => self.files.ask(kind, extensions, app),
            }
        }
    }
}
