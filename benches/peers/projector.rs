//! Frames at a projector's size and a whiteboard's, beside LÖVE and beside an empty macroquad window.

use macroquad::prelude::{Color, Conf, clear_background, draw_rectangle, next_frame};

use crate::desk::{Desk, TABLE};
use crate::peers::{copy_the_scenes, frames_of};
use crate::table::{compare, heading};

pub const EMPTY_WINDOW: &str = "empty-window";

pub fn run() {
    let tiny = Desk::open(0.25);
    copy_the_scenes(&tiny);
    for (name, zoom) in [("1080p", 1.5), ("4K", 3.0)] {
        let desk = Desk::open(zoom);
        copy_the_scenes(&desk);
        let frames = |line: &str| frames_of(&desk, &desk.launch(line).0);
        let window = format!("--window {}x{}", desk.size.0, desk.size.1);
        let scenes = [
            ("a pawn walking", "words.toml --game walk --players 2", "walk", "0.5"),
            ("a veil fading over it", "words.toml --game veil --players 2", "veil", "0.7"),
            ("10,000 moving rectangles", "rectangles --players 1", "rectangles", "0.7"),
        ];
        heading("Marelle", "LÖVE");
        for (scene, marelle, love, target) in scenes {
            let works = ["processor ms a frame", "ms between frames"].map(|work| format!("{name}, {scene}: {work}"));
            compare(
                Some(3),
                [(&works[0], target), (&works[1], "")],
                || frames(&format!("marelle {marelle} {window}")),
                || frames(&format!("love love {love}")),
            );
        }
        let floor = format!("{name}, an empty macroquad window against LÖVE's walk: processor ms a frame");
        compare(Some(1), [(&floor, "")], || [frames(&empty_window(zoom))[0]], || [frames("love love walk")[0]]);

        // The game's view costs the same at any size, so the difference is painting and handing over the pixels.
        heading(name, "320×180");
        for (scene, marelle, ..) in &scenes[..2] {
            compare(
                Some(3),
                [(&format!("{scene}: processor ms a frame"), "")],
                || [frames(&format!("marelle {marelle} {window}"))[0]],
                || [frames_of(&tiny, &tiny.launch(&format!("marelle {marelle} --window 320x180")).0)[0]],
            );
        }
    }
}

/// The command that opens one.
pub fn empty_window(zoom: f64) -> String {
    format!("{} {EMPTY_WINDOW} {zoom}", std::env::current_exe().unwrap().display())
}

/// It draws only its frame's number.
pub fn show_an_empty_window(zoom: f64) {
    let size = Conf { window_width: (1280.0 * zoom) as i32, window_height: (720.0 * zoom) as i32, ..Conf::default() };
    macroquad::Window::from_config(size, async {
        for frame in 0..u16::MAX {
            let [low, high] = frame.to_le_bytes();
            clear_background(Color::from_rgba(TABLE[0], TABLE[1], TABLE[2], 255));
            draw_rectangle(0.0, 0.0, 8.0, 8.0, Color::from_rgba(low, high, 0, 255));
            next_frame().await;
        }
    });
}
