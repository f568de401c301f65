//! Frames at a projector's size and a whiteboard's, beside LÖVE and beside a bare macroquad window.

use macroquad::prelude::{Color, Conf, FilterMode, Texture2D, WHITE, clear_background};
use macroquad::prelude::{draw_rectangle, draw_texture, next_frame};

use crate::desk::{Desk, TABLE};
use crate::peers::{copy_the_scenes, frames_counting};
use crate::table::{compare, heading};

pub const BARE_WINDOW: &str = "bare-window";
/// Each scene has its words, Marelle's arguments, LÖVE's, and what a bare window does for as many pixels.
const SCENES: [(&str, &str, &str, &str); 3] = [
    ("a pawn walking", "words.toml --game walk --players 2", "walk", "shown"),
    ("a veil fading over it", "words.toml --game veil --players 2", "veil", "uploaded"),
    ("10,000 moving rectangles", "rectangles --players 1", "rectangles", "uploaded"),
];
/// Under another name for its driver, Marelle takes it for a graphics card.
const THROUGH_OPENGL: &str = concat!("env force_gl_renderer=Other ", env!("CARGO_BIN_EXE_marelle"));

pub fn run() {
    for (name, zoom) in [("1080p", 1.5), ("4K", 3.0)] {
        let desk = Desk::open(zoom);
        copy_the_scenes(&desk);
        let frames = |line: &str| {
            let running = desk.launch(line).0;
            frames_counting(&desk, || running.processor_ms() + desk.server.processor_ms())
        };
        let window = format!("--window {}x{}", desk.size.0, desk.size.1);
        for (path, program) in [("straight to X11", "marelle"), ("through OpenGL", THROUGH_OPENGL)] {
            heading(&format!("Marelle, {path}"), "LÖVE");
            for (scene, marelle, love, _) in SCENES {
                let works =
                    ["processor ms a frame", "ms between frames"].map(|work| format!("{name}, {scene}: {work}"));
                compare(
                    Some(3),
                    [(&works[0], if program == "marelle" { "0.2" } else { "" }), (&works[1], "")],
                    || frames(&format!("{program} {marelle} {window}")),
                    || frames(&format!("love love {love}")),
                );
            }
        }
        heading("Marelle, straight to X11", "kept to one core");
        let afresh = format!("{} words.toml --game veil-under --players 2 {window}", env!("CARGO_BIN_EXE_marelle"));
        compare(
            Some(3),
            [(&format!("{name}, the whole board painted afresh: ms between frames"), "")],
            || [frames(&afresh)[1]],
            || [frames(&format!("taskset --cpu-list 0 {afresh}"))[1]],
        );
        heading("Marelle, through OpenGL", "a bare window");
        for (scene, marelle, _, texture) in &SCENES[..2] {
            compare(
                Some(3),
                [(&format!("{name}, {scene}: processor ms a frame"), "1.2")],
                || [frames(&format!("{THROUGH_OPENGL} {marelle} {window}"))[0]],
                || [frames(&bare_window(zoom, texture))[0]],
            );
        }
    }
}

/// The command that opens one. Its texture is `none`, `shown`, or `uploaded` again at each frame.
pub fn bare_window(zoom: f64, texture: &str) -> String {
    format!("{} {BARE_WINDOW} {zoom} {texture}", std::env::current_exe().unwrap().display())
}

pub fn show_a_bare_window(zoom: f64, manner: String) {
    let (width, height) = ((1280.0 * zoom) as u16, (720.0 * zoom) as u16);
    let size = Conf { window_width: width.into(), window_height: height.into(), ..Conf::default() };
    macroquad::Window::from_config(size, async move {
        let pixels =
            (manner != "none").then(|| [TABLE[0], TABLE[1], TABLE[2], 255].repeat(width as usize * height as usize));
        let texture = pixels.map(|pixels| (Texture2D::from_rgba8(width, height, &pixels), pixels));
        texture.iter().for_each(|(texture, _)| texture.set_filter(FilterMode::Nearest));
        for frame in 0..u16::MAX {
            match &texture {
                Some((texture, pixels)) => {
                    if manner == "uploaded" {
                        texture.update_from_bytes(width.into(), height.into(), pixels);
                    }
                    draw_texture(texture, 0.0, 0.0, WHITE);
                }
                None => clear_background(Color::from_rgba(TABLE[0], TABLE[1], TABLE[2], 255)),
            }
            let [low, high] = frame.to_le_bytes();
            draw_rectangle(0.0, 0.0, 8.0, 8.0, Color::from_rgba(low, high, 0, 255));
            next_frame().await;
        }
    });
}
