//! Linux and its kin.

use std::ffi::{c_int, c_void};
use std::path::PathBuf;

use libloading::Library;
use macroquad::miniquad::window;

use crate::frontends::desktop::WindowOptions;

pub fn attach_to_the_terminal() {}

pub fn choose_file(kind: &str, extensions: &[&str]) -> Option<PathBuf> {
    super::choose_file_with_rfd(kind, extensions)
}

pub struct Native {
    /// OpenGL and Xlib.
    libraries: Option<(Library, Library)>,
    is_full_screen: bool,
}

impl Native {
    pub const OPENS_IN_FULL_SCREEN: bool = true;

    pub fn adopt(options: &WindowOptions) -> Native {
        // SAFETY: macroquad has already loaded both libraries.
        let libraries = unsafe { Library::new("libGL.so.1").ok().zip(Library::new("libX11.so.6").ok()) };
        Native { libraries, is_full_screen: options.full_screen }
    }

    /// Here a quit can wait for the frames to end, so nothing need be called.
    pub fn before_quitting(_finish: impl Fn() + 'static) {
        macroquad::input::prevent_quit();
    }

    /// Whether the window has events waiting. None where that cannot be told.
    pub fn has_events(&self) -> Option<bool> {
        let (gl, x11) = self.libraries.as_ref()?;
        // SAFETY: these are the functions' signatures. The display is macroquad's, on this thread, which is not using it now.
        unsafe {
            let display = gl.get::<unsafe extern "C" fn() -> *mut c_void>(b"glXGetCurrentDisplay\0").ok()?();
            let pending = x11.get::<unsafe extern "C" fn(*mut c_void) -> c_int>(b"XPending\0").ok()?;
            (!display.is_null()).then(|| pending(display) > 0)
        }
    }

    pub fn toggle_full_screen(&mut self) {
        self.is_full_screen ^= true;
        window::set_fullscreen(self.is_full_screen);
    }

    pub fn dropped_files(&self) -> Vec<PathBuf> {
        super::files_dropped_on_macroquad()
    }

    pub fn clipboard(&self) -> Option<String> {
        window::clipboard_get()
    }
}
