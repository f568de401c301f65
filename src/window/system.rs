//! The little that macroquad does not offer, system by system.

pub use this_system::has_events;

#[cfg(target_os = "linux")]
mod this_system {
    use std::ffi::{c_int, c_void};
    use std::sync::LazyLock;

    use libloading::Library;

    /// Whether the window has events waiting. None where that cannot be told.
    pub fn has_events() -> Option<bool> {
        // SAFETY: macroquad has already loaded both libraries.
        static LIBRARIES: LazyLock<Option<(Library, Library)>> =
            LazyLock::new(|| unsafe { Library::new("libGL.so.1").ok().zip(Library::new("libX11.so.6").ok()) });
        let (gl, x11) = LIBRARIES.as_ref()?;
        // SAFETY: these are the functions' signatures. The display is macroquad's, on this thread, which is not using it now.
        unsafe {
            let display = gl.get::<unsafe extern "C" fn() -> *mut c_void>(b"glXGetCurrentDisplay\0").ok()?();
            let pending = x11.get::<unsafe extern "C" fn(*mut c_void) -> c_int>(b"XPending\0").ok()?;
            (!display.is_null()).then(|| pending(display) > 0)
        }
    }
}

#[cfg(windows)]
mod this_system {
    use windows_sys::Win32::UI::WindowsAndMessaging::{GetQueueStatus, QS_ALLINPUT};

    pub fn has_events() -> Option<bool> {
        // SAFETY: it only reads this thread's queue.
        Some(unsafe { GetQueueStatus(QS_ALLINPUT) } >> 16 != 0)
    }
}

#[cfg(not(any(target_os = "linux", windows)))]
mod this_system {
    pub fn has_events() -> Option<bool> {
        None
    }
}

/// A Windows program has either a console of its own or none. This one borrows its terminal's, if it has a terminal.
pub fn attach_to_the_terminal() {
    #[cfg(windows)]
    // SAFETY: it takes no pointer, and fails harmlessly when there is no terminal.
    unsafe {
        windows_sys::Win32::System::Console::AttachConsole(windows_sys::Win32::System::Console::ATTACH_PARENT_PROCESS);
    }
}

/// For when there can be no window of ours. Someone who double-clicked has no terminal to read.
pub fn alert(message: &str) {
    eprintln!("{message}");
    let has_a_desktop = cfg!(not(target_os = "linux")) || std::env::var_os("DISPLAY").is_some();
    if has_a_desktop && !std::io::IsTerminal::is_terminal(&std::io::stderr()) && std::env::args_os().len() == 1 {
        rfd::MessageDialog::new()
            .set_title("Marelle")
            .set_level(rfd::MessageLevel::Error)
            .set_description(message)
            .show();
    }
}
