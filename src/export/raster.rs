//! Paints items on the processor, which every computer has and which gives the same picture on all of them.

use std::collections::HashMap;
use std::time::Instant;

use image::imageops::{self, FilterType};
use resvg::tiny_skia::{
    self, BlendMode, FillRule, FilterQuality, IntRect, IntSize, LineCap, LineJoin, Paint, Pixmap, PixmapPaint, Stroke,
    Transform,
};

use crate::scene::{Art, Color, Item, Mark, Picture, Rect};

const MOST_CACHED_BYTES: usize = 48 << 20;
/// In pixels. The rasteriser's fixed-point arithmetic is not to be trusted much further out.
const FARTHEST: f32 = 1e6;

#[derive(Default)]
pub struct Painter {
    /// By picture and size in pixels.
    pictures: HashMap<(u64, u32, u32), Pixmap>,
    cached_bytes: usize,
    pub deadline: Option<Instant>,
}

/// The pixels that an item may touch.
pub fn bounds(item: &Item, scale: f32) -> Rect {
    let pixels = item.bounds().transformed(Transform::from_scale(scale, scale)).inset(-2.0, -2.0);
    if ![pixels.x, pixels.y, pixels.w, pixels.h].iter().all(|number| number.abs() < FARTHEST) {
        return Rect::default();
    }
    item.clip.map_or(pixels, |clip| pixels.intersection(in_pixels(clip, scale)))
}

fn in_pixels(clip: Rect, scale: f32) -> Rect {
    let [x, y, right, bottom] = [clip.x, clip.y, clip.right(), clip.bottom()].map(|edge| (edge * scale).round());
    Rect::new(x, y, right - x, bottom - y)
}

fn solid(Color([red, green, blue, alpha]): Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

/// An upright rectangle with smooth edges, on opaque pixels. Setting up the rasteriser would cost ten times as much.
fn blend_block(pixels: &mut Pixmap, block: Rect, Color(color): Color) {
    let width = pixels.width() as usize;
    let block = block.intersection(Rect::new(0.0, 0.0, width as f32, pixels.height() as f32));
    if block.is_empty() {
        return;
    }
    // The first and last pixels that an edge to edge touches, and how much of each it covers, in 256ths.
    let span = |start: f32, end: f32| {
        let (start, end) = ((start * 256.0) as usize, ((end * 256.0) as usize).max((start * 256.0) as usize + 1));
        let (first, last) = (start / 256, (end - 1) / 256);
        (first, last, (end.min(first * 256 + 256) - start) as u32, (end - last * 256) as u32)
    };
    let ((left, right, on_left, on_right), (top, bottom, on_top, on_bottom)) =
        (span(block.x, block.right()), span(block.y, block.bottom()));
    let (opacity, solid) = (u32::from(color[3]) + u32::from(color[3] >> 7), [color[0], color[1], color[2], 255]);
    let blend = |pixel: &mut [u8; 4], share: u32| {
        let mix = |mask: u32, shift: u32| {
            let [under, over] = [*pixel, solid].map(|bytes| (u32::from_le_bytes(bytes) >> shift) & 0x00ff_00ff);
            (under * (256 - share) + over * share + 0x0080_0080) & mask
        };
        *pixel = (mix(0xff00_ff00, 0) >> 8 | mix(0xff00_ff00, 8)).to_le_bytes();
    };
    for (y, row) in
        pixels.data_mut().as_chunks_mut::<4>().0.chunks_exact_mut(width).enumerate().take(bottom + 1).skip(top)
    {
        let share = (opacity
            * if y == top {
                on_top
            } else if y == bottom {
                on_bottom
            } else {
                256
            })
            >> 8;
        let Some([first, rest @ ..]) = row.get_mut(left..=right.min(width - 1)) else { return };
        blend(first, (share * on_left) >> 8);
        if let [middle @ .., last] = rest {
            blend(last, (share * on_right) >> 8);
            if share == 256 { middle.fill(solid) } else { middle.iter_mut().for_each(|pixel| blend(pixel, share)) }
        }
    }
}

impl Painter {
    fn is_late(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() > deadline)
    }

    /// Paints `area` of the window, whose edges are whole pixels. None once past the deadline.
    pub fn paint<'a>(
        &mut self,
        items: impl Iterator<Item = &'a Item>,
        background: Color,
        scale: f32,
        area: Rect,
    ) -> Option<Pixmap> {
        let mut pixels = Pixmap::new(area.w as u32, area.h as u32)?;
        let Color([red, green, blue, _]) = background;
        pixels.fill(tiny_skia::Color::from_rgba8(red, green, blue, 255));
        let items: Vec<&Item> = items.collect();
        for run in items.chunk_by(|a, b| a.clip == b.clip) {
            let Some(clip) = run[0].clip else {
                self.paint_run(run, &mut pixels, scale, area)?;
                continue;
            };
            // Clipped items are painted on a copy of the pixels that they may touch.
            let clip = in_pixels(clip, scale).intersection(area);
            let (x, y) = ((clip.x - area.x) as i32, (clip.y - area.y) as i32);
            let Some(mut part) =
                IntRect::from_xywh(x, y, clip.w as u32, clip.h as u32).and_then(|part| pixels.clone_rect(part))
            else {
                continue;
            };
            self.paint_run(run, &mut part, scale, clip)?;
            let copy = PixmapPaint { blend_mode: BlendMode::Source, ..PixmapPaint::default() };
            pixels.draw_pixmap(x, y, part.as_ref(), &copy, Transform::identity(), None);
        }
        Some(pixels)
    }

    fn paint_run(&mut self, run: &[&Item], pixels: &mut Pixmap, scale: f32, area: Rect) -> Option<()> {
        for (index, item) in run.iter().enumerate() {
            if (index % 64 == 0 || !matches!(item.mark, Mark::Block(..))) && self.is_late() {
                return None;
            }
            self.paint_item(item, pixels, scale, area);
        }
        Some(())
    }

    fn paint_item(&mut self, item: &Item, pixels: &mut Pixmap, scale: f32, area: Rect) {
        let to_window = item.transform.post_scale(scale, scale);
        let transform = to_window.post_translate(-area.x, -area.y);
        match &item.mark {
            Mark::Block(block, color) if !transform.has_skew() => {
                blend_block(pixels, block.transformed(transform), *color)
            }
            Mark::Block(block, color) => {
                block
                    .outline([0.0; 4])
                    .iter()
                    .for_each(|path| pixels.fill_path(path, &solid(*color), FillRule::Winding, transform, None));
            }
            Mark::Fill(path, color) => pixels.fill_path(path, &solid(*color), FillRule::Winding, transform, None),
            Mark::Stroke(path, color, width) => {
                let stroke =
                    Stroke { width: *width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
                pixels.stroke_path(path, &solid(*color), &stroke, transform, None);
            }
            Mark::Text(layout, color) => {
                if let Some(outline) = &layout.outline {
                    pixels.fill_path(outline, &solid(*color), FillRule::Winding, transform, None);
                }
            }
            Mark::Picture(picture, place, opacity) => {
                let place = picture.fitted_in(*place);
                let (zoom_x, zoom_y) = to_window.get_scale();
                let (width, height) = ((place.w * zoom_x).round(), (place.h * zoom_y).round());
                let Some(image) = self.rasterised(
                    picture,
                    width.min(picture.longest_side) as u32,
                    height.min(picture.longest_side) as u32,
                ) else {
                    return;
                };
                let mut paint = PixmapPaint { opacity: *opacity, ..PixmapPaint::default() };
                if !to_window.has_skew()
                    && to_window.sx > 0.0
                    && to_window.sy > 0.0
                    && width.max(height) <= picture.longest_side
                {
                    // On whole pixels it stays sharp.
                    let corner = place.transformed(to_window);
                    let (x, y) = (corner.x.round() - area.x, corner.y.round() - area.y);
                    pixels.draw_pixmap(x as i32, y as i32, image.as_ref(), &paint, Transform::identity(), None);
                } else {
                    paint.quality = FilterQuality::Bilinear;
                    let fit = transform
                        .pre_translate(place.x, place.y)
                        .pre_scale(place.w / image.width() as f32, place.h / image.height() as f32);
                    pixels.draw_pixmap(0, 0, image.as_ref(), &paint, fit, None);
                }
            }
        }
    }

    fn rasterised(&mut self, picture: &Picture, width: u32, height: u32) -> Option<&Pixmap> {
        let key = (picture.identity, width, height);
        if !self.pictures.contains_key(&key) {
            let size = IntSize::from_wh(width, height)?;
            let image = match &*picture.art {
                Art::Raster(image) => {
                    let filter = if picture.is_smooth { FilterType::Triangle } else { FilterType::Nearest };
                    Pixmap::from_vec(
                        imageops::resize(&picture.cut_from(image), width, height, filter).into_raw(),
                        size,
                    )?
                }
                Art::Vector(tree) => {
                    let (mut image, whole, part) = (Pixmap::new(width, height)?, picture.art.size(), picture.part);
                    let fit =
                        Transform::from_scale(width as f32 / (whole.x * part.w), height as f32 / (whole.y * part.h))
                            .pre_translate(-whole.x * part.x, -whole.y * part.y);
                    resvg::render(tree, fit, &mut image.as_mut());
                    image
                }
            };
            self.cached_bytes += image.data().len();
            if self.cached_bytes > MOST_CACHED_BYTES {
                (self.pictures, self.cached_bytes) = (HashMap::new(), image.data().len());
            }
            self.pictures.insert(key, image);
        }
        self.pictures.get(&key)
    }
}
