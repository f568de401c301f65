//! Line icons, as SVG paths on a grid of 24.

use resvg::tiny_skia::{Path, PathBuilder};
use svgtypes::{SimplePathSegment, SimplifyingPathParser};

const ICONS: [(&str, &str); 44] = [
    ("microphone", "M9 6A3 3 0 0 1 15 6V11A3 3 0 0 1 9 11ZM5.5 11A6.5 6.5 0 0 0 18.5 11M12 17.5V21.5"),
    ("table", "M3 5H21V19H3ZM9 5V19M15 5V19M3 12H21"),
    ("arrow-right", "M4 12H20M13 5L20 12L13 19"),
    ("arrow-left", "M20 12H4M11 5L4 12L11 19"),
    ("arrow-up", "M12 20V4M5 11L12 4L19 11"),
    ("arrow-down", "M12 4V20M5 13L12 20L19 13"),
    ("previous", "M15 5L8 12L15 19"),
    ("next", "M9 5L16 12L9 19"),
    ("undo", "M9 3L4 8L9 13M4 8H14A6 6 0 0 1 14 20H8"),
    ("again", "M20 3V9H14M20 9A8.5 8.5 0 1 0 19.5 16"),
    ("pause", "M8 5V19M16 5V19"),
    ("play", "M7 4L20 12L7 20Z"),
    ("check", "M4.5 12.5L10 18L19.5 6.5"),
    ("cross", "M6 6L18 18M18 6L6 18"),
    ("plus", "M12 5V19M5 12H19"),
    ("minus", "M5 12H19"),
    ("warning", "M12 3L22 20.5H2ZM12 10V13.5M12 17.2V17.3"),
    ("lock", "M5 11H19V21H5ZM8 11V7A4 4 0 0 1 16 7V11"),
    ("eye", "M2 12Q12 -1 22 12Q12 25 2 12ZM12 10A2 2 0 0 0 12 14A2 2 0 0 0 12 10"),
    ("clock", "M12 3A9 9 0 0 0 12 21A9 9 0 0 0 12 3M12 7.5V12L15 14"),
    ("full-screen", "M4 9V4H9M15 4H20V9M20 15V20H15M9 20H4V15"),
    ("menu", "M4 6H20M4 12H20M4 18H20"),
    ("home", "M3 11L12 3L21 11M6 9V20H18V9"),
    ("sound", "M3 9H7L12 4.5V19.5L7 15H3ZM16 9Q18 12 16 15M19 6Q23.5 12 19 18"),
    ("help", "M8 8.5A4 4 0 1 1 13.8 12Q12 13 12 15M12 19.7V19.8"),
    ("search", "M10.5 4A6.5 6.5 0 0 0 10.5 17A6.5 6.5 0 0 0 10.5 4M15.5 15.5L21 21"),
    ("settings", "M4 6H20M4 12H20M4 18H20M9 3.5V8.5M15.5 9.5V14.5M8 15.5V20.5"),
    ("folder", "M3 5H9.5L12 8H21V19H3Z"),
    ("keyboard", "M1.5 5H22.5V19H1.5ZM6.5 10V10.1M12 10V10.1M17.5 10V10.1M8 14.7H16"),
    ("backspace", "M8 5H22V19H8L2 12ZM12 9.5L17 14.5M17 9.5L12 14.5"),
    ("shift", "M12 3.5L21 13H16V20H8V13H3Z"),
    ("enter", "M20 5V14H4M9 9L4 14L9 19"),
    ("star", "M12 3L14.8 9L21 9.7L16.4 14.2L17.6 20.5L12 17.4L6.4 20.5L7.6 14.2L3 9.7L9.2 9Z"),
    ("redo", "M15 3L20 8L15 13M20 8H10A6 6 0 0 0 10 20H16"),
    ("pencil", "M4 20L5 15L16 4L20 8L9 19Z"),
    ("bin", "M4 7H20M9 3.5H15M6.5 7L7.5 20.5H16.5L17.5 7"),
    ("printer", "M7 8V3H17V8M7 17H3V8H21V17H17M7 13H17V21H7Z"),
    ("share", "M12 15V3M7.5 7.5L12 3L16.5 7.5M5 12V21H19V12"),
    ("paste", "M8 5H5V21H19V5H16M8.5 3H15.5V7.5H8.5Z"),
    ("swap", "M4 8H20L16 4M20 16H4L8 20"),
    ("pin", "M12 21V15M6 15H18L15 10V4H9V10Z"),
    ("picture", "M3 4H21V20H3ZM3 17L9 11L17 19M16 9V9.1"),
    ("phone", "M7 2.5H17V21.5H7ZM11.9 18H12.1"),
    ("mute", "M3 9H7L12 4.5V19.5L7 15H3ZM16.5 9.5L21.5 14.5M21.5 9.5L16.5 14.5"),
];

pub fn icon_names() -> Vec<&'static str> {
    ICONS.iter().map(|(name, _)| *name).collect()
}

pub fn icon(name: &str) -> Option<Path> {
    svg_path(ICONS.iter().find(|(known, _)| *known == name)?.1)
}

pub fn svg_path(data: &str) -> Option<Path> {
    let mut path = PathBuilder::new();
    for segment in SimplifyingPathParser::from(data) {
        match segment.ok()? {
            SimplePathSegment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
            SimplePathSegment::LineTo { x, y } => path.line_to(x as f32, y as f32),
            SimplePathSegment::Quadratic { x1, y1, x, y } => path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32),
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                path.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32);
            }
            SimplePathSegment::ClosePath => path.close(),
        }
    }
    path.finish()
}
