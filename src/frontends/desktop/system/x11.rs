//! Linux and its kin.

use std::ffi::{c_char, c_int, c_ulong, c_void};
use std::path::PathBuf;
use std::ptr::NonNull;

use libloading::Library;
use macroquad::miniquad::window;

use super::x11_blit::X11Blit;
use crate::frontends::desktop::WindowOptions;
use crate::render::Patch;

pub fn attach_to_the_terminal() {}

pub fn choose_file(kind: &str, extensions: &[&str]) -> Option<PathBuf> {
    super::choose_file_with_rfd(kind, extensions)
}

pub struct Native {
    /// The libraries are OpenGL and Xlib.
    libraries: Option<(Library, Library)>,
    is_full_screen: bool,
    x11_blit: Option<X11Blit>,
}

fn libraries() -> Option<(Library, Library)> {
    // SAFETY: macroquad loads the same two.
    unsafe { Library::new("libGL.so.1").ok().zip(Library::new("libX11.so.6").ok()) }
}

impl Native {
    pub const OPENS_IN_FULL_SCREEN: bool = true;

    /// The OpenGL driver is long to load, and does so at the first question. It stays until this connection closes.
    pub fn wake_the_driver() -> Option<()> {
        type OpenDisplay = unsafe extern "C" fn(*const c_char) -> *mut c_void;
        type QueryVersion = unsafe extern "C" fn(*mut c_void, *mut c_int, *mut c_int) -> c_int;
        // SAFETY: these are the functions' signatures, the libraries are never unloaded, and the display is our own.
        unsafe {
            let (gl, x11) = Box::leak(Box::new(libraries()?));
            let display = NonNull::new(x11.get::<OpenDisplay>(b"XOpenDisplay\0").ok()?(std::ptr::null()))?;
            gl.get::<QueryVersion>(b"glXQueryVersion\0").ok()?(display.as_ptr(), &mut 0, &mut 0);
        }
        Some(())
    }

    pub fn adopt(options: &WindowOptions) -> Native {
        let libraries = libraries();
        // SAFETY: this is the function's signature.
        let drawable = libraries.as_ref().and_then(|(gl, _)| unsafe {
            Some(gl.get::<unsafe extern "C" fn() -> c_ulong>(b"glXGetCurrentDrawable\0").ok()?())
        });
        let x11_blit = drawable.filter(|id| *id != 0).and_then(|id| X11Blit::open(id as u32));
        Native { libraries, is_full_screen: options.full_screen, x11_blit }
    }

    /// Tells whether changed pixels reach the screen faster without OpenGL.
    pub fn can_blit(&self) -> bool {
        self.x11_blit.is_some()
    }

    pub fn blit(&mut self, patches: Vec<Patch>) {
        if let Some(x11_blit) = &mut self.x11_blit
            && x11_blit.show(patches).is_none()
        {
            self.x11_blit = None;
        }
    }

    /// Here a quit can wait for the frames to end, so nothing need be called.
    pub fn before_quitting(_finish: impl Fn() + 'static) {
        macroquad::input::prevent_quit();
    }

    /// Tells whether the window has events waiting, or returns None where that cannot be told.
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
        self.is_full_screen = !self.is_full_screen;
        window::set_fullscreen(self.is_full_screen);
    }

    pub fn dropped_files(&self) -> Vec<PathBuf> {
        super::files_dropped_on_macroquad()
    }

    /// miniquad drops other events while it waits for the text. V would never come up, and the next Ctrl+V be a repeat.
    pub fn clipboard(&self) -> Option<String> {
        arboard::Clipboard::new().ok()?.get_text().ok()
    }
}
