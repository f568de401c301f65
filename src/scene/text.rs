//! Lays text out in a box: it wraps, then shrinks, then breaks words, then ends in an ellipsis. It never spills.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use cosmic_text::{
    Attrs, Buffer, CacheKey, CacheKeyFlags, Command, Ellipsize, EllipsizeHeightLimit, Family, FontSystem, LayoutGlyph,
    Metrics, Shaping, SwashCache, Weight, Wrap,
};
use resvg::tiny_skia::{Path, PathBuilder};
use unicode_segmentation::UnicodeSegmentation;

use super::borrowed_text::{Traced, trace};
use super::text_style::{Align, LINE_HEIGHT, TextStyle};
use super::{Picture, Point, Rect, built_in, fonts, hash_of};

/// A baseline lies this far below the middle of its line, so that capitals look centred.
const BASELINE: f32 = 0.35;
/// Outlines are kept at this one size, and scaled.
const OUTLINE_SIZE: f32 = 256.0;
/// This dash keeps an emoji's place: it is as wide as it is high, and a line may break on either side.
const PLACEHOLDER: &str = "—";
/// The cache forgets what has not been used for about this many bytes of text.
const CACHE_SIZE: usize = 60_000;

/// A layout's origin is the top left of its own lines, wherever they sit in the box.
#[derive(Default)]
pub struct Layout {
    pub text: String,
    /// Layouts that look the same have the same identity.
    pub identity: u64,
    pub width: f32,
    pub height: f32,
    /// The text did not fit even at its smallest, and some of it is missing.
    #[cfg_attr(not(test), allow(dead_code))]
    pub is_cut: bool,
    pub outline: Option<Path>,
    pub emoji: Vec<(Arc<Picture>, Rect)>,
    /// The glyphs are for a format that keeps text as text.
    pub glyphs: Vec<Glyph>,
    /// Each letter has its first byte and its place.
    letters: Vec<(usize, Rect)>,
}

pub struct Glyph {
    pub font: fonts::Id,
    pub id: u16,
    pub size: f32,
    /// The glyph's origin is on the baseline.
    pub at: Point,
    pub width: f32,
    /// The glyph stands for these bytes of the layout's text.
    pub bytes: Range<usize>,
}

impl Layout {
    /// Returns the size that fitting has left it, unless it has no letter.
    pub fn size(&self) -> Option<f32> {
        self.glyphs.first().map(|glyph| glyph.size)
    }

    /// Returns one rectangle for each line that these bytes touch.
    pub fn areas_of(&self, bytes: &Range<usize>) -> Vec<Rect> {
        let inside: Vec<Rect> =
            self.letters.iter().filter(|(at, _)| bytes.contains(at)).map(|(_, area)| *area).collect();
        inside.chunk_by(|a, b| a.y == b.y).filter_map(|line| line.iter().copied().reduce(Rect::union)).collect()
    }

    /// Returns where a caret before this byte stands, on a single line.
    pub fn caret_x(&self, byte: usize) -> f32 {
        let later = self.letters.iter().filter(|(at, _)| *at >= byte);
        later.min_by_key(|(at, _)| *at).map_or(self.width, |(_, area)| area.x)
    }
}

pub fn typeset(text: &str, style: TextStyle, width: Option<f32>, height: Option<f32>) -> Rc<Layout> {
    thread_local!(static TYPESETTER: RefCell<Typesetter> = RefCell::new(Typesetter::new()));
    let look = (style.bold, style.wrap, style.align, style.size.to_bits(), style.min_size.to_bits());
    let identity = hash_of((text, look, width.map(f32::to_bits), height.map(f32::to_bits)));
    TYPESETTER.with_borrow_mut(|typesetter| {
        if let Some(layout) = typesetter.recent.get(&identity) {
            return layout.clone();
        }
        let older = typesetter.older.remove(&identity);
        let layout = older.unwrap_or_else(|| Rc::new(typesetter.lay_out(text, identity, style, width, height)));
        typesetter.remember(layout.clone());
        layout
    })
}

struct Typesetter {
    fonts: FontSystem,
    has_system_fonts: bool,
    outlines: SwashCache,
    recent: HashMap<u64, Rc<Layout>>,
    older: HashMap<u64, Rc<Layout>>,
    recent_size: usize,
}

impl Typesetter {
    fn new() -> Typesetter {
        Typesetter {
            fonts: FontSystem::new_with_locale_and_db("fr".into(), (**fonts::EMBEDDED).clone()),
            has_system_fonts: false,
            outlines: SwashCache::new(),
            recent: HashMap::new(),
            older: HashMap::new(),
            recent_size: 0,
        }
    }

    fn remember(&mut self, layout: Rc<Layout>) {
        self.recent_size += layout.text.len() + 50;
        if self.recent_size > CACHE_SIZE {
            self.older = std::mem::take(&mut self.recent);
            self.recent_size = 0;
            self.outlines = SwashCache::new();
        }
        self.recent.insert(layout.identity, layout);
    }

    fn lay_out(
        &mut self,
        text: &str,
        identity: u64,
        style: TextStyle,
        width: Option<f32>,
        height: Option<f32>,
    ) -> Layout {
        let (shaped, emoji) = with_placeholders(text);
        let (buffer, is_cut) = self.fit(&shaped, style, width, height);
        let lacks_a_letter = buffer.layout_runs().flat_map(|run| run.glyphs).any(|glyph| glyph.glyph_id == 0);
        let traced = if lacks_a_letter { trace(text, style, width, height) } else { None };
        if lacks_a_letter && traced.is_none() && !self.has_system_fonts {
            *self.fonts.db_mut() = fonts::WITH_SYSTEM_FONTS.clone();
            self.has_system_fonts = true;
            return self.lay_out(text, identity, style, width, height);
        }
        let (width, height) = extent(&buffer);
        let mut layout = Layout { text: text.to_owned(), identity, width, height, is_cut, ..Layout::default() };
        if let Some(Traced { width, height, outline }) = traced {
            return Layout { width, height, outline, ..layout };
        }
        let mut outline = PathBuilder::new();
        for (line, run) in buffer.layout_runs().enumerate() {
            let line_start: usize = buffer.lines[..run.line_i].iter().map(|line| line.text().len() + 1).sum();
            // Lines that read from the right start there.
            let share = if run.rtl && style.align == Align::Start { 1.0 } else { style.align.share() };
            let first_x = run.glyphs.iter().map(|glyph| glyph.x).reduce(f32::min).unwrap_or(0.0);
            let left = (width - run.line_w) * share - first_x;
            for glyph in run.glyphs {
                let at = line_start + glyph.start;
                let area = Rect::new(left + glyph.x, line as f32 * run.line_height, glyph.w, run.line_height);
                let earlier = emoji.partition_point(|inline| inline.at < at);
                let start = at + emoji[..earlier].last().map_or(0, |inline| inline.bytes_dropped);
                layout.letters.push((start, area));
                if let Some(inline) = emoji.get(earlier).filter(|inline| inline.at == at) {
                    layout.emoji.push((inline.picture.clone(), area));
                    continue;
                }
                let size = glyph.font_size;
                let bytes = start..start + glyph.end - glyph.start;
                let baseline = area.center().y + size * (BASELINE - glyph.y_offset);
                let at = Point { x: area.x + glyph.x_offset * size, y: baseline };
                self.trace(glyph, at, &mut outline);
                layout.glyphs.push(Glyph { font: glyph.font_id, id: glyph.glyph_id, size, at, width: glyph.w, bytes });
            }
        }
        Layout { outline: outline.finish(), ..layout }
    }

    /// The second result says whether the text had to be cut.
    fn fit(&mut self, text: &str, style: TextStyle, width: Option<f32>, height: Option<f32>) -> (Buffer, bool) {
        let mut size = style.size.max(1.0);
        // A box lower than one line wins over the smallest size.
        let smallest = style.min_size.min(height.map_or(size, |height| height / LINE_HEIGHT)).clamp(1.0, size);
        let mut buffer = Buffer::new_empty(Metrics::relative(size, LINE_HEIGHT));
        let weight = if style.bold { Weight::BOLD } else { Weight::NORMAL };
        let attributes = Attrs::new().family(Family::Name(fonts::FAMILY)).weight(weight);
        buffer.set_text(text, &attributes, Shaping::Advanced, None);
        buffer.set_size(width.map(|width| width.max(1.0)), None);
        buffer.set_wrap(if style.wrap { Wrap::Word } else { Wrap::None });
        loop {
            buffer.shape_until_scroll(&mut self.fonts, false);
            let (used_width, used_height) = extent(&buffer);
            let fits_across = width.is_none_or(|width| used_width <= width + 0.5);
            if fits_across && height.is_none_or(|height| used_height <= height + 0.5) {
                return (buffer, false);
            } else if size <= smallest {
                break;
            }
            size = (size * 0.94).max(smallest);
            buffer.set_metrics(Metrics::relative(size, LINE_HEIGHT));
        }
        let lines = height.map_or(usize::MAX, |height| (((height + 0.5) / (size * LINE_HEIGHT)) as usize).max(1));
        let loses_lines = buffer.lines.len() > lines;
        buffer.lines.truncate(lines);
        let lines_each = if style.wrap { lines / buffer.lines.len().max(1) } else { 1 };
        buffer.set_wrap(if lines_each > 1 { Wrap::WordOrGlyph } else { Wrap::Glyph });
        buffer.set_ellipsize(Ellipsize::End(EllipsizeHeightLimit::Lines(lines_each)));
        buffer.shape_until_scroll(&mut self.fonts, false);
        // An ellipsis stands for no bytes of the text.
        let has_an_ellipsis = buffer.layout_runs().flat_map(|run| run.glyphs).any(|glyph| glyph.start == glyph.end);
        (buffer, loses_lines || has_an_ellipsis)
    }

    fn trace(&mut self, glyph: &LayoutGlyph, at: Point, path: &mut PathBuilder) {
        let flags = glyph.cache_key_flags | CacheKeyFlags::DISABLE_HINTING;
        let (key, ..) =
            CacheKey::new(glyph.font_id, glyph.glyph_id, OUTLINE_SIZE, (0.0, 0.0), glyph.font_weight, flags);
        let scale = glyph.font_size / OUTLINE_SIZE;
        let x = |x: f32| at.x + x * scale;
        let y = |y: f32| at.y - y * scale;
        for command in self.outlines.get_outline_commands(&mut self.fonts, key).unwrap_or_default() {
            match command {
                Command::MoveTo(to) => path.move_to(x(to.x), y(to.y)),
                Command::LineTo(to) => path.line_to(x(to.x), y(to.y)),
                Command::QuadTo(a, to) => path.quad_to(x(a.x), y(a.y), x(to.x), y(to.y)),
                Command::CurveTo(a, b, to) => path.cubic_to(x(a.x), y(a.y), x(b.x), y(b.y), x(to.x), y(to.y)),
                Command::Close => path.close(),
            }
        }
    }
}

fn extent(buffer: &Buffer) -> (f32, f32) {
    buffer.layout_runs().fold((0.0, 0.0), |(width, height), run| (run.line_w.max(width), height + run.line_height))
}

struct InlineEmoji {
    /// This offset is in the text with placeholders.
    at: usize,
    /// That text is this much shorter than the original, up to and including this emoji.
    bytes_dropped: usize,
    picture: Arc<Picture>,
}

fn with_placeholders(text: &str) -> (String, Vec<InlineEmoji>) {
    // An answer may be a picture's name, which then shows as an emoji would.
    if let Some(picture) = text.starts_with('@').then(|| built_in(text)).flatten() {
        let bytes_dropped = text.len().saturating_sub(PLACEHOLDER.len());
        return (PLACEHOLDER.into(), vec![InlineEmoji { at: 0, bytes_dropped, picture }]);
    }
    let mut shaped = String::with_capacity(text.len());
    let mut found = Vec::new();
    for (at, letter) in text.grapheme_indices(true) {
        let may_be_emoji = letter.len() >= PLACEHOLDER.len() && letter != "™";
        if may_be_emoji && let Some(picture) = built_in(letter) {
            let bytes_dropped = at + letter.len() - shaped.len() - PLACEHOLDER.len();
            found.push(InlineEmoji { at: shaped.len(), bytes_dropped, picture });
            shaped += PLACEHOLDER;
            continue;
        }
        for c in letter.chars() {
            // The shaper takes some control characters for the end of a paragraph, and draws the others as boxes.
            let is_control = c != '\n' && (c.is_control() || c == '\u{2029}');
            if is_control { shaped.extend(std::iter::repeat_n(' ', c.len_utf8())) } else { shaped.push(c) }
        }
    }
    (shaped, found)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_text_spills_out_of_its_box() {
        let texts = [
            "anticonstitutionnellement".repeat(9),
            "un mot de plus ".repeat(130),
            "a\nb\r\nc\u{1c}d\n".repeat(30),
            "🐕".repeat(99),
        ];
        for text in texts.iter().map(String::as_str).chain(["le chien", "مرحبا بالعالم abc\u{2029}def", ""])
        {
            for (width, height) in [(600.0, 200.0), (70.0, 44.0), (200.0, 12.0)] {
                for style in [TextStyle::sized(48.0), TextStyle::sized(48.0).one_line().centered()] {
                    let layout = typeset(text, style, Some(width), Some(height));
                    assert!(
                        layout.width <= width + 1.0 && layout.height <= height + 1.0,
                        "{text:.20} in {width}x{height}"
                    );
                }
            }
        }
    }

    #[test]
    fn a_layout_knows_whether_it_is_cut() {
        let is_cut = |text: &str, height| typeset(text, TextStyle::sized(20.0), Some(80.0), Some(height)).is_cut;
        assert!(is_cut("anticonstitutionnellement", 22.0) && is_cut("a\nb\nc", 22.0));
        assert!(!is_cut("anticonstitutionnellement", 99.0) && !is_cut("chat", 22.0));
    }

    #[test]
    fn text_shrinks_before_it_breaks_a_word() {
        let layout = typeset("hippopotame", TextStyle::sized(48.0), Some(150.0), Some(200.0));
        assert_eq!(layout.areas_of(&(0..11)).len(), 1);
    }

    #[test]
    fn an_emoji_in_a_sentence_is_a_picture_and_later_letters_keep_their_bytes() {
        let text = "un 👩‍🏫 ici";
        let layout = typeset(text, TextStyle::sized(20.0), None, None);
        let [(_, picture)] = layout.emoji[..] else { panic!("one emoji expected") };
        let word = layout.areas_of(&(text.len() - 3..text.len()))[0];
        assert!(word.x > picture.right() && (word.right() - layout.width).abs() < 0.01);
    }
}
