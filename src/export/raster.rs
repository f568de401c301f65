//! Paints items on the processor, which every computer has and which gives the same picture on all of them.

use std::collections::HashMap;

use image::imageops::{self, FilterType};
use resvg::tiny_skia::{
    self, BlendMode, FillRule, FilterQuality, IntRect, IntSize, LineCap, LineJoin, Paint, Pixmap, PixmapPaint, Stroke,
    Transform,
};

use crate::scene::{Art, Color, Item, Mark, Picture, Rect};

const MOST_CACHED_BYTES: usize = 48 << 20;
const LONGEST_PICTURE_SIDE: f32 = 2048.0;
/// In pixels. The rasteriser's fixed-point arithmetic is not to be trusted much further out.
const FARTHEST: f32 = 1e6;

#[derive(Default)]
pub struct Painter {
    /// By picture and size in pixels.
    pictures: HashMap<(u64, u32, u32), Pixmap>,
    cached_bytes: usize,
}

/// The pixels that an item may touch.
pub fn bounds(item: &Item, scale: f32) -> Rect {
    let own = match &item.mark {
        Mark::Fill(path, _) => Rect::bounding(path),
        Mark::Stroke(path, _, thickness) => Rect::bounding(path).inset(-thickness / 2.0, -thickness / 2.0),
        Mark::Text(layout, _) => layout.outline.as_ref().map(Rect::bounding).unwrap_or_default(),
        Mark::Picture(_, area, _) => *area,
    };
    let pixels = own.transformed(item.transform.post_scale(scale, scale)).inset(-2.0, -2.0);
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

impl Painter {
    /// Paints `area` of the window, whose edges are whole pixels.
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
                run.iter().for_each(|item| self.paint_item(item, &mut pixels, scale, area));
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
            run.iter().for_each(|item| self.paint_item(item, &mut part, scale, clip));
            let copy = PixmapPaint { blend_mode: BlendMode::Source, ..PixmapPaint::default() };
            pixels.draw_pixmap(x, y, part.as_ref(), &copy, Transform::identity(), None);
        }
        Some(pixels)
    }

    fn paint_item(&mut self, item: &Item, pixels: &mut Pixmap, scale: f32, area: Rect) {
        let to_window = item.transform.post_scale(scale, scale);
        let transform = to_window.post_translate(-area.x, -area.y);
        match &item.mark {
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
                    width.min(LONGEST_PICTURE_SIDE) as u32,
                    height.min(LONGEST_PICTURE_SIDE) as u32,
                ) else {
                    return;
                };
                let mut paint = PixmapPaint { opacity: *opacity, ..PixmapPaint::default() };
                if !to_window.has_skew()
                    && to_window.sx > 0.0
                    && to_window.sy > 0.0
                    && width.max(height) <= LONGEST_PICTURE_SIDE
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
