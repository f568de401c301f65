//! Reads an SVG file. A few bytes of it can take hours to paint, and painting cannot be interrupted, so a stranger's is
//! first tried small, on a thread that can be left behind.

use std::io::Cursor;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use image::ImageReader;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Group, ImageHrefResolver, Node, Path, Size, Tree};

use super::fonts;
use super::raster::{is_within_the_limit, unreadable};
use crate::document::decode;
use crate::i18n::{Phrase, phrase};

pub const LONGEST_SIDE: f32 = 2048.0;
const TRIAL_SIDE: f32 = 256.0;
const LONGEST_TRIAL: Duration = Duration::from_millis(1200);
/// A costly drawing may take this long to paint, at the largest size allowed it.
const LONGEST_PAINT_SECONDS: f32 = 0.5;
const MOST_MB: usize = 8;
/// A drawing needs no trial if it is no more work than this many plain shapes that each cover it.
const FEW_SHAPES: f32 = 60.0;

pub fn read(text: &str) -> Result<Box<Tree>, Phrase> {
    read_with(text, Some)
}

pub fn read_with(
    text: &str,
    rewrite: impl Fn(Arc<Vec<u8>>) -> Option<Arc<Vec<u8>>> + Send + Sync,
) -> Result<Box<Tree>, Phrase> {
    let mut options = usvg::Options {
        font_family: fonts::FAMILY.into(),
        // The drawings of a page have their text as outlines.
        #[cfg(feature = "desktop")]
        fontdb: fonts::EMBEDDED.clone(),
        ..usvg::Options::default()
    };
    // A picture from a stranger must not show this computer's files.
    options.image_href_resolver.resolve_string = Box::new(|_, _| None);
    let embedded = ImageHrefResolver::default_data_resolver();
    options.image_href_resolver.resolve_data = Box::new(move |_, bytes, options| {
        let reader = ImageReader::new(Cursor::new(&**bytes)).with_guessed_format().ok()?;
        let (width, height) = reader.into_dimensions().ok()?;
        if !is_within_the_limit(width, height) {
            return None;
        }
        // With this type, the library tells the format by the content.
        embedded("text/plain", rewrite(bytes)?, options)
    });
    Tree::from_str(text, &options).map(Box::new).map_err(unreadable)
}

/// Returns the drawing, and the longest side at which it can be painted in time.
pub fn read_on_trial(bytes: &[u8]) -> Result<(Box<Tree>, f32), Phrase> {
    let too_heavy = || phrase!("picture-too-slow");
    if bytes.len() > MOST_MB << 20 {
        return Err(too_heavy());
    }
    let text = decode(bytes);
    if cfg!(target_family = "wasm") {
        // WebAssembly has no threads, and the program that made the page has already tried the drawing.
        let tree = read(&text)?;
        let side = longest_side(&tree).max(TRIAL_SIDE);
        return Ok((tree, side));
    }
    let (sender, results) = mpsc::channel();
    let trial = move || sender.send(read(&text).map(|tree| (longest_side(&tree), tree)));
    std::thread::Builder::new().stack_size(32 << 20).spawn(trial).map_err(unreadable)?;
    let (side, tree) = results.recv_timeout(LONGEST_TRIAL).map_err(|_| too_heavy())??;
    if side < TRIAL_SIDE { Err(too_heavy()) } else { Ok((tree, side)) }
}

pub fn painted(tree: &Tree, width: u32, height: u32, fit: Transform) -> Option<Pixmap> {
    let mut pixels = Pixmap::new(width, height)?;
    resvg::render(tree, fit, &mut pixels.as_mut());
    Some(pixels)
}

fn longest_side(tree: &Tree) -> f32 {
    let effects = tree.filters().len() + tree.masks().len() + tree.patterns().len() + tree.clip_paths().len();
    if effects == 0 && work_in(tree.root(), tree.size()) <= FEW_SHAPES {
        return LONGEST_SIDE;
    }
    let began = Instant::now();
    let size = tree.size();
    let fit = Transform::from_scale(TRIAL_SIDE / size.width(), TRIAL_SIDE / size.height());
    painted(tree, TRIAL_SIDE as u32, TRIAL_SIDE as u32, fit);
    // Some filters cost the square of their area.
    let power = if tree.filters().is_empty() { 0.5 } else { 0.25 };
    (TRIAL_SIDE * (LONGEST_PAINT_SECONDS / began.elapsed().as_secs_f32()).powf(power)).min(LONGEST_SIDE)
}

fn work_in(group: &Group, whole: Size) -> f32 {
    let work = |node: &Node| match node {
        Node::Group(group) => f32::from(group.should_isolate()) + work_in(group, whole),
        Node::Path(path) => {
            let bounds = path.abs_stroke_bounding_box();
            let share = (bounds.width() / whole.width()).min(1.0) * (bounds.height() / whole.height()).min(1.0);
            0.1 + share + pieces_in(path) / 100.0
        }
        _ => f32::INFINITY,
    };
    group.children().iter().map(work).sum()
}

/// Counts a path's segments, and about as many dashes as they could have.
fn pieces_in(path: &Path) -> f32 {
    let segments = path.data().len() as f32;
    let Some(dashes) = path.stroke().and_then(|stroke| stroke.dasharray()) else { return segments };
    let longest_segment = path.bounding_box().width() + path.bounding_box().height();
    segments * (1.0 + longest_segment * dashes.len() as f32 / dashes.iter().sum::<f32>())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn needs_a_trial(shapes: &str) -> bool {
        let tree =
            read(&format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>{shapes}</svg>")).unwrap();
        work_in(tree.root(), tree.size()) > FEW_SHAPES
    }

    #[test]
    fn many_small_shapes_need_no_trial_but_large_ones_and_tiny_dashes_do() {
        let dashed = |length: &str| format!("<path d='M0 0L99 99' stroke='red' stroke-dasharray='{length}'/>");
        assert!(!needs_a_trial(&"<circle r='5'/>".repeat(200)) && !needs_a_trial(&dashed("4")));
        assert!(needs_a_trial(&"<circle r='99'/>".repeat(70)) && needs_a_trial(&dashed("0.001")));
    }
}
