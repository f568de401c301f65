//! Paints items on the processor, which every computer has and which gives the same picture on all of them.
//!
//! The rasteriser smooths a shape differently where it has to cut it. So each shape is rasterised whole, in a frame of
//! its own, whichever part of the window is being painted.

use std::sync::Arc;

use image::imageops::{self, FilterType};
use resvg::tiny_skia::{
    FillRule, FilterQuality, IntRect, IntSize, LineCap, LineJoin, Mask, PathStroker, Pixmap, PixmapPaint, Stroke,
    Transform,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::layers::{Ink, Layer};
use crate::scene::{Art, Item, Mark, Picture, Rect, painted};

const MOST_PICTURE_PIXELS: usize = 8 << 20;
/// A board's shapes cover a 4K screen a few times over.
const MOST_MASK_PIXELS: usize = 48 << 20;
/// The rasteriser's fixed-point arithmetic is not to be trusted much further out.
const FARTHEST_PIXEL: f32 = 1e6;

pub struct Placed<'a> {
    pub item: &'a Item,
    /// The transform goes from the item's own units to the window's pixels.
    pub transform: Transform,
    /// The item touches no pixel outside its frame.
    pub frame: IntRect,
    /// Items that look the same have the same identity.
    pub identity: u64,
}

pub fn frame_of(item: &Item, scale: f32, window: IntRect) -> Option<IntRect> {
    let pixels = item.bounds().transformed(Transform::from_scale(scale, scale)).inset(-2.0, -2.0);
    if ![pixels.x, pixels.y, pixels.w, pixels.h].iter().all(|number| number.abs() < FARTHEST_PIXEL) {
        return None;
    }
    let frame = whole_pixels(pixels, 1.0)?.intersect(&window)?;
    item.clip.map_or(Some(frame), |clip| frame.intersect(&whole_pixels(clip, scale)?))
}

fn whole_pixels(area: Rect, scale: f32) -> Option<IntRect> {
    let edges = [area.x, area.y, area.right(), area.bottom()];
    let [left, top, right, bottom] =
        edges.map(|edge| (edge * scale).clamp(-FARTHEST_PIXEL, FARTHEST_PIXEL).round() as i32);
    IntRect::from_ltrb(left, top, right, bottom)
}

impl Placed<'_> {
    fn to_its_frame(&self) -> Transform {
        self.transform.post_translate(-self.frame.x() as f32, -self.frame.y() as f32)
    }

    fn mask(&self) -> Option<Mask> {
        let outline;
        let path = match &self.item.mark {
            Mark::Fill(path, _) => path,
            Mark::Text(layout, _) => layout.outline.as_ref()?,
            Mark::Block(block, _) => {
                outline = block.outline([0.0; 4])?;
                &outline
            }
            Mark::Stroke(path, _, width) => {
                let stroke =
                    Stroke { width: *width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
                outline = path.stroke(&stroke, PathStroker::compute_resolution_scale(&self.transform))?;
                &outline
            }
            Mark::Picture(..) => return None,
        };
        let mut mask = Mask::new(self.frame.width(), self.frame.height())?;
        mask.fill_path(path, FillRule::Winding, true, self.to_its_frame());
        Some(mask)
    }
}

/// The cache forgets everything when it is full.
struct Cache<T, const MOST_PIXELS: usize> {
    entries: FxHashMap<(u64, u32, u32), Arc<T>>,
    pixels: usize,
}

impl<T, const MOST_PIXELS: usize> Default for Cache<T, MOST_PIXELS> {
    fn default() -> Self {
        Cache { entries: FxHashMap::default(), pixels: 0 }
    }
}

impl<T, const MOST_PIXELS: usize> Cache<T, MOST_PIXELS> {
    fn get_or_make(&mut self, identity: u64, size: IntSize, make: impl FnOnce() -> Option<T>) -> Option<Arc<T>> {
        let key = (identity, size.width(), size.height());
        if let Some(known) = self.entries.get(&key) {
            return Some(known.clone());
        }
        let pixels = size.width() as usize * size.height() as usize;
        if self.pixels + pixels > MOST_PIXELS {
            *self = Cache::default();
        }
        self.pixels += pixels;
        Some(self.entries.entry(key).or_insert(Arc::new(make()?)).clone())
    }

    fn keep_only(&mut self, identities: &FxHashSet<u64>) {
        self.entries.retain(|(identity, ..), _| identities.contains(identity));
        self.pixels = self.entries.keys().map(|(_, width, height)| *width as usize * *height as usize).sum();
    }
}

#[derive(Default)]
pub struct Painter {
    pictures: Cache<Pixmap, MOST_PICTURE_PIXELS>,
    /// Masks are kept for shapes that have not moved, such as the board under a walking pawn or an opening card.
    masks: Cache<Mask, MOST_MASK_PIXELS>,
    last_shapes: FxHashSet<u64>,
}

fn needs_a_mask(placed: &Placed) -> bool {
    match placed.item.mark {
        Mark::Block(..) => placed.transform.has_skew(),
        Mark::Picture(..) => false,
        _ => true,
    }
}

impl Painter {
    pub fn forget_shapes(&mut self) {
        self.masks = Cache::default();
        self.last_shapes.clear();
    }

    pub fn end_scene(&mut self, items: &[Placed]) {
        self.last_shapes.clear();
        self.last_shapes.extend(items.iter().filter(|placed| needs_a_mask(placed)).map(|placed| placed.identity));
        self.masks.keep_only(&self.last_shapes);
    }

    /// Returns None if nothing of the item shows in that area.
    pub fn layer_of(&mut self, placed: &Placed, area: IntRect) -> Option<Layer> {
        let Placed { item, transform, frame, identity } = *placed;
        let shown = frame.intersect(&area)?;
        let ink = match &item.mark {
            Mark::Block(block, color) if !transform.has_skew() => Ink::Block(block.transformed(transform), *color),
            Mark::Block(_, color) | Mark::Fill(_, color) | Mark::Stroke(_, color, _) | Mark::Text(_, color) => {
                let mask = if self.last_shapes.contains(&identity) {
                    self.masks.get_or_make(identity, frame.size(), || placed.mask())?
                } else {
                    Arc::new(placed.mask()?)
                };
                Ink::Mask(mask, frame, *color)
            }
            Mark::Picture(picture, area, opacity) => {
                let (pixels, covered) = self.picture(placed, picture, picture.fitted_in(*area))?;
                Ink::Picture(pixels, covered, *opacity)
            }
        };
        Some(Layer { shown, ink })
    }

    /// Returns the picture's pixels, and the part of the window that they cover.
    fn picture(&mut self, placed: &Placed, picture: &Picture, place: Rect) -> Option<(Arc<Pixmap>, IntRect)> {
        let transform = placed.transform;
        let (zoom_x, zoom_y) = transform.get_scale();
        let wanted = [place.w * zoom_x, place.h * zoom_y].map(f32::round);
        let [width, height] = wanted.map(|side| side.min(picture.longest_side) as u32);
        let size = IntSize::from_wh(width, height)?;
        let image = self.pictures.get_or_make(picture.identity, size, || rasterised(picture, size))?;
        let is_upright = !transform.has_skew() && transform.sx > 0.0 && transform.sy > 0.0;
        if is_upright && wanted.iter().all(|side| *side <= picture.longest_side) {
            // A picture stays sharp on whole pixels.
            let corner = place.transformed(transform);
            return Some((image, IntRect::from_xywh(corner.x.round() as i32, corner.y.round() as i32, width, height)?));
        }
        let at_its_corner = placed.to_its_frame().pre_translate(place.x, place.y);
        let fit = at_its_corner.pre_scale(place.w / width as f32, place.h / height as f32);
        let smooth = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        let mut turned = Pixmap::new(placed.frame.width(), placed.frame.height())?;
        turned.draw_pixmap(0, 0, Pixmap::as_ref(&image), &smooth, fit, None);
        Some((Arc::new(turned), placed.frame))
    }
}

fn rasterised(picture: &Picture, size: IntSize) -> Option<Pixmap> {
    let (width, height) = size.dimensions();
    match &*picture.art {
        Art::Raster(image) => {
            let filter = if picture.is_smooth { FilterType::Triangle } else { FilterType::Nearest };
            let image = if picture.is_whole() { image.enough_for(width, height) } else { image.whole() };
            Pixmap::from_vec(imageops::resize(&*picture.cut_from(image), width, height, filter).into_raw(), size)
        }
        Art::Vector(tree) => {
            let whole = picture.art.size();
            let part = picture.part;
            let fit = Transform::from_scale(width as f32 / (whole.x * part.w), height as f32 / (whole.y * part.h))
                .pre_translate(-whole.x * part.x, -whole.y * part.y);
            painted(tree, width, height, fit)
        }
    }
}
