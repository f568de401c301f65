//! Lays colours over opaque pixels. Each pixel's result depends on that pixel alone, so a part of the window comes out
//! the same whatever is painted with it.

use std::ops::Range;

use resvg::tiny_skia::{IntRect, Mask, Pixmap};

use crate::scene::{Color, Rect};

pub type Pixel = [u8; 4];

/// So many pixels are worth treating together.
const RUN: usize = 16;

/// The pixels of an area of the window, row after row.
pub struct Patch<'a> {
    pub area: IntRect,
    pub pixels: &'a mut [Pixel],
}

/// Converts 255ths to 256ths, which a shift can divide by.
fn share_of(byte: u8) -> u32 {
    u32::from(byte) + u32::from(byte >> 7)
}

/// Mixes two channels at a time. Both weights are in 256ths.
fn weighted(under: Pixel, under_weight: u32, over: Pixel, over_weight: u32) -> Pixel {
    let channels = |shift: u32| {
        let [under, over] = [under, over].map(|pixel| (u32::from_le_bytes(pixel) >> shift) & 0x00ff_00ff);
        (under * under_weight + over * over_weight + 0x0080_0080) & 0xff00_ff00
    };
    (channels(0) >> 8 | channels(8)).to_le_bytes()
}

fn blend(pixel: &mut Pixel, color: Pixel, share: u32) {
    *pixel = weighted(*pixel, 256 - share, color, share);
}

/// Blends each pixel. Sixteen channels of 16 bits at a time become vector instructions.
fn tint(pixels: &mut [Pixel], color: Pixel, share: u32) {
    let over: [u16; 16] = std::array::from_fn(|channel| u16::from(color[channel % 4]) * share as u16 + 128);
    let left = 256 - share as u16;
    let (fours, rest) = pixels.as_chunks_mut::<4>();
    for four in fours {
        for (channel, over) in four.as_flattened_mut().iter_mut().zip(over) {
            *channel = (u16::from(*channel).wrapping_mul(left).wrapping_add(over) >> 8) as u8;
        }
    }
    rest.iter_mut().for_each(|pixel| blend(pixel, color, share));
}

/// Returns where a row of `part` lies among the pixels of `whole`.
fn row_in(whole: IntRect, part: IntRect, y: i32) -> Range<usize> {
    let start = (y - whole.y()) as usize * whole.width() as usize + (part.x() - whole.x()) as usize;
    start..start + part.width() as usize
}

/// A span runs from one edge of a block to the other, in 256ths of a pixel.
struct Span(Range<i32>);

impl Span {
    fn between(start: f32, end: f32) -> Span {
        let start = (start * 256.0) as i32;
        Span(start..((end * 256.0) as i32).max(start.saturating_add(1)))
    }

    fn pixels_among(&self, shown: Range<i32>) -> Range<i32> {
        (self.0.start >> 8).max(shown.start)..(((self.0.end - 1) >> 8) + 1).min(shown.end)
    }

    fn share_of(&self, pixel: i32) -> u32 {
        (self.0.end.min(pixel * 256 + 256) - self.0.start.max(pixel * 256)) as u32
    }
}

impl Patch<'_> {
    pub fn fill(&mut self, Color([red, green, blue, _]): Color) {
        self.pixels.fill([red, green, blue, 255]);
    }

    /// The source covers `frame`, which holds this patch.
    pub fn copy_from(&mut self, source: &[Pixel], frame: IntRect) {
        let area = self.area;
        for y in area.top()..area.bottom() {
            self.row(area, y).copy_from_slice(&source[row_in(frame, area, y)]);
        }
    }

    /// Cuts it across, into bands of this many rows.
    pub fn bands(&mut self, rows: usize) -> impl Iterator<Item = Patch<'_>> + Send {
        let area = self.area;
        let width = area.width() as usize;
        self.pixels.chunks_mut(rows * width).zip((area.y()..).step_by(rows)).filter_map(move |(pixels, top)| {
            let area = IntRect::from_xywh(area.x(), top, area.width(), (pixels.len() / width) as u32)?;
            Some(Patch { area, pixels })
        })
    }

    fn row(&mut self, part: IntRect, y: i32) -> &mut [Pixel] {
        &mut self.pixels[row_in(self.area, part, y)]
    }

    /// Paints an upright rectangle with smooth edges, within `shown`. A mask would cost ten times as much.
    pub fn block(&mut self, shown: IntRect, block: Rect, Color([red, green, blue, alpha]): Color) {
        let across = Span::between(block.x, block.right());
        let down = Span::between(block.y, block.bottom());
        let columns = across.pixels_among(shown.left()..shown.right());
        let rows = down.pixels_among(shown.top()..shown.bottom());
        let Some(part) = IntRect::from_ltrb(columns.start, rows.start, columns.end, rows.end) else { return };
        let color = [red, green, blue, 255];
        let on_the_left = across.share_of(columns.start);
        let on_the_right = across.share_of(columns.end - 1);
        for y in rows {
            let share = (share_of(alpha) * down.share_of(y)) >> 8;
            let [first, rest @ ..] = self.row(part, y) else { return };
            blend(first, color, (share * on_the_left) >> 8);
            let [middle @ .., last] = rest else { continue };
            blend(last, color, (share * on_the_right) >> 8);
            if share == 256 {
                middle.fill(color);
            } else if middle.len() < RUN {
                middle.iter_mut().for_each(|pixel| blend(pixel, color, share));
            } else {
                tint(middle, color, share);
            }
        }
    }

    /// The mask covers `frame`.
    pub fn mask(&mut self, shown: IntRect, mask: &Mask, frame: IntRect, Color([red, green, blue, alpha]): Color) {
        let color = [red, green, blue, 255];
        for y in shown.top()..shown.bottom() {
            let coverage = &mask.data()[row_in(frame, shown, y)];
            for (pixels, coverage) in self.row(shown, y).chunks_mut(RUN).zip(coverage.chunks(RUN)) {
                // Most of a large shape is wholly in or wholly out.
                if coverage == [255; RUN] && alpha == 255 {
                    pixels.fill(color);
                } else if coverage == [255; RUN] {
                    tint(pixels, color, share_of(alpha));
                } else if coverage != [0; RUN] {
                    for (pixel, covered) in pixels.iter_mut().zip(coverage) {
                        blend(pixel, color, (share_of(alpha) * share_of(*covered)) >> 8);
                    }
                }
            }
        }
    }

    /// The picture covers `frame`, and its colours are premultiplied.
    pub fn picture(&mut self, shown: IntRect, picture: &Pixmap, frame: IntRect, opacity: f32) {
        let Some(shown) = shown.intersect(&frame) else { return };
        let opacity = (opacity.clamp(0.0, 1.0) * 256.0) as u32;
        for y in shown.top()..shown.bottom() {
            let source: &[Pixel] = &picture.data().as_chunks().0[row_in(frame, shown, y)];
            for (pixel, over) in self.row(shown, y).iter_mut().zip(source) {
                let hidden = (share_of(over[3]) * opacity).div_ceil(256);
                // Resizing can leave a channel above its alpha, which would overflow.
                let over = over.map(|channel| channel.min(over[3]));
                *pixel = weighted(*pixel, 256 - hidden, over, opacity);
                pixel[3] = 255;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tinting_a_row_is_blending_each_pixel() {
        let row: Vec<Pixel> = (0..=254).map(|level| [level, 255 - level, level / 3, 255]).collect();
        for share in 0..=256 {
            let (mut tinted, mut blended) = (row.clone(), row.clone());
            tint(&mut tinted, [255, 0, 77, 255], share);
            blended.iter_mut().for_each(|pixel| blend(pixel, [255, 0, 77, 255], share));
            assert_eq!(tinted, blended, "at {share}");
        }
    }

    #[test]
    fn a_white_picture_leaves_a_white_ground_white_at_any_alpha() {
        let area = IntRect::from_xywh(0, 0, 256, 1).unwrap();
        let mut picture = Pixmap::new(256, 1).unwrap();
        for (alpha, pixel) in (0..=255).zip(picture.data_mut().as_chunks_mut::<4>().0) {
            *pixel = [alpha; 4];
        }
        for opacity in 0..=256 {
            let mut patch = Patch { area, pixels: &mut [[255; 4]; 256] };
            patch.picture(area, &picture, area, opacity as f32 / 256.0);
            assert!(patch.pixels.as_flattened().iter().all(|channel| *channel >= 253), "at {opacity}");
        }
    }
}
