//! The two functions that the page calls, and the one that calls the page.

use std::cell::RefCell;
use std::process::ExitCode;

use resvg::tiny_skia::{Path, PathBuilder, Rect};
use serde_json::{Value, json};

use super::lending::{Span, lend, take_everything_back};
use super::player::Player;

/// The browser writes a line at this size for it to be traced, in a picture of this height.
const TRACED_SIZE: usize = 96;
const TRACED_HEIGHT: usize = 160;
const MOST_TRACED_WIDTH: usize = 8192;

thread_local! {
    static REQUEST: RefCell<Vec<u8>> = RefCell::default();
    static PLAYER: RefCell<Option<Player>> = RefCell::default();
}

unsafe extern "C" {
    /// Returns the line's width. Unless `coverage` is null, it also fills that with a byte for each pixel.
    fn marelle_write(
        text: *const u8,
        length: usize,
        is_bold: bool,
        size: usize,
        coverage: *mut u8,
        width: usize,
        height: usize,
    ) -> f64;
}

/// Gets ready for the page's requests.
pub fn run() -> ExitCode {
    // There are no threads, and the pool would panic as it tried to start its own.
    _ = rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global();
    _ = crate::scene::TRACER.set(trace);
    ExitCode::SUCCESS
}

/// Returns where the page is to write its next request. The first is the bundle, which gets the fonts
/// in reply, and the others are JSON.
#[cfg_attr(feature = "web", unsafe(no_mangle))]
extern "C" fn marelle_request_buffer(length: usize) -> *mut u8 {
    REQUEST.with_borrow_mut(|request| {
        *request = vec![0; length];
        request.as_mut_ptr()
    })
}

/// Returns the reply, as JSON that ends with a zero.
#[cfg_attr(feature = "web", unsafe(no_mangle))]
extern "C" fn marelle_handle_request() -> usize {
    take_everything_back();
    let request = REQUEST.take();
    let reply: Result<Value, String> = PLAYER.with_borrow_mut(|player| match player {
        Some(player) => player.handle(serde_json::from_slice(&request).map_err(|error| error.to_string())?),
        None => {
            *player = Some(Player::new(&request)?);
            Ok(json!(crate::scene::FONT_FILES.map(Span::of)))
        }
    });
    let reply = reply.unwrap_or_else(|failure| json!({ "failure": failure }));
    lend(format!("{reply}\0").into_bytes()).0
}

/// Each run of pixels in a row becomes a rectangle.
fn trace(line: &str, is_bold: bool, wants_the_outline: bool) -> (f32, Option<Path>) {
    // SAFETY: the page reads the text, and writes no more than `width` times `height` bytes.
    let write = |coverage: *mut u8, width| unsafe {
        marelle_write(line.as_ptr(), line.len(), is_bold, TRACED_SIZE, coverage, width, TRACED_HEIGHT)
    };
    let advance = write(std::ptr::null_mut(), 0) as f32;
    let size = TRACED_SIZE as f32;
    if !wants_the_outline {
        return (advance / size, None);
    }
    let width = (advance as usize + TRACED_SIZE / 4).min(MOST_TRACED_WIDTH);
    let mut coverage = vec![0; width * TRACED_HEIGHT];
    write(coverage.as_mut_ptr(), width);
    let mut outline = PathBuilder::new();
    for (y, row) in coverage.chunks(width).enumerate() {
        let top = (y as f32 - TRACED_HEIGHT as f32 / 2.0) / size;
        let mut x = 0;
        for run in row.chunk_by(|left, right| (*left > 127) == (*right > 127)) {
            if run[0] > 127
                && let Some(inked) = Rect::from_xywh(x as f32 / size, top, run.len() as f32 / size, 1.0 / size)
            {
                outline.push_rect(inked);
            }
            x += run.len();
        }
    }
    (advance / size, outline.finish())
}
