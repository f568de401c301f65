//! Pictures, decoded from the bytes of their files.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::Arc;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, RgbaImage};
use resvg::tiny_skia::{IntSize, Pixmap, Transform};
use resvg::usvg;

use super::{Pixels, Point, Raster, Rect, drawing, hash_of};
use crate::i18n::{Phrase, phrase};

const WHOLE: Rect = Rect::new(0.0, 0.0, 1.0, 1.0);
/// A photo is kept at this many pixels: more would not show on a projector. A long strip of sprites stays whole.
const KEPT_PIXELS: f64 = 1024.0 * 1024.0;
const KEPT_PIXELS_IN_ALL: f64 = 40.0 * KEPT_PIXELS;

pub enum Art {
    Vector(Box<usvg::Tree>),
    Raster(Pixels),
}

pub struct Picture {
    /// Pictures that look the same have the same identity.
    pub identity: u64,
    pub art: Arc<Art>,
    /// Only this part of the art shows, in fractions of its width and height.
    pub part: Rect,
    /// False keeps a raster's pixels square as it grows.
    pub is_smooth: bool,
    /// The picture is painted at no more than this many pixels a side, then stretched.
    pub longest_side: f32,
}

impl Art {
    pub fn size(&self) -> Point {
        match self {
            Art::Vector(tree) => Point { x: tree.size().width(), y: tree.size().height() },
            Art::Raster(image) => Point { x: image.size.0 as f32, y: image.size.1 as f32 },
        }
    }
}

pub type Pictures = HashMap<String, Arc<Picture>>;

impl Picture {
    pub const JPEG_QUALITY: u8 = 82;

    /// The format is told by the content, since a download often has the wrong extension.
    pub fn decode(bytes: &[u8]) -> Result<Picture, Phrase> {
        Picture::decode_among(bytes, 1)
    }

    /// Decodes one of `count` pictures, which share the memory that pictures may take.
    pub fn decode_among(bytes: &[u8], count: usize) -> Result<Picture, Phrase> {
        if bytes.get(4..8) == Some(b"ftyp") {
            return Err(phrase!("picture-is-heic"));
        } else if image::guess_format(bytes).is_ok() {
            let raster = Raster::decode(bytes, Picture::kept_pixels_among(count))?;
            return Ok(Picture::of(bytes, Art::Raster(raster.premultiplied().into())));
        }
        let (tree, longest_side) = drawing::read_on_trial(bytes)?;
        Ok(Picture { longest_side, ..Picture::of(bytes, Art::Vector(tree)) })
    }

    pub fn kept_pixels_among(count: usize) -> f64 {
        KEPT_PIXELS.min(KEPT_PIXELS_IN_ALL / count as f64)
    }

    pub(super) fn of(bytes: &[u8], art: Art) -> Picture {
        Picture::known_as(hash_of(bytes), art)
    }

    pub fn known_as(identity: u64, art: Art) -> Picture {
        Picture { identity, art: art.into(), part: WHOLE, is_smooth: true, longest_side: drawing::LONGEST_SIDE }
    }

    pub fn is_costly(&self) -> bool {
        self.longest_side < drawing::LONGEST_SIDE
    }

    /// Returns one cell of a sprite sheet, counted row by row from 0.
    pub fn frame(&self, (columns, rows): (usize, usize), index: usize, is_smooth: bool) -> Picture {
        let identity = hash_of((self.identity, columns, rows, index, is_smooth));
        let w = 1.0 / columns as f32;
        let h = 1.0 / rows as f32;
        let part = Rect::new((index % columns) as f32 * w, (index / columns) as f32 * h, w, h);
        Picture { identity, art: self.art.clone(), part, is_smooth, longest_side: self.longest_side }
    }

    pub fn is_whole(&self) -> bool {
        self.part == WHOLE
    }

    pub fn cut_from<'a>(&self, image: &'a RgbaImage) -> Cow<'a, RgbaImage> {
        if self.is_whole() {
            return Cow::Borrowed(image);
        }
        let size = self.art.size();
        let Rect { x, y, w, h } = self.part;
        let [x, y, w, h] = [x * size.x, y * size.y, w * size.x, h * size.y].map(|at| at.round() as u32);
        let x = x.min(image.width() - 1);
        let y = y.min(image.height() - 1);
        Cow::Owned(image::imageops::crop_imm(image, x, y, w.max(1), h.max(1)).to_image())
    }

    /// Returns a photo as a small PNG file, or None for a drawing, whose own file is small already.
    pub fn thumbnail(&self, side: u32) -> Option<Vec<u8>> {
        let Art::Raster(image) = &*self.art else { return None };
        let small = shrunk(image.whole(), side).into_rgba8();
        let size = IntSize::from_wh(small.width(), small.height())?;
        Pixmap::from_vec(small.into_raw(), size)?.encode_png().ok()
    }

    /// Returns a MIME type and a file that keeps nothing of the original but its look. A photo is never enlarged.
    pub fn as_a_file(&self, side: u32) -> Option<(&'static str, Vec<u8>)> {
        match &*self.art {
            Art::Raster(image) if image.whole().pixels().all(|pixel| pixel[3] == 255) => {
                let small = shrunk(image.whole(), side).into_rgb8();
                let mut file = Vec::new();
                JpegEncoder::new_with_quality(&mut file, Picture::JPEG_QUALITY).encode_image(&small).ok()?;
                Some(("image/jpeg", file))
            }
            Art::Raster(_) => Some(("image/png", self.thumbnail(side)?)),
            Art::Vector(tree) => {
                let scale = (side as f32).min(self.longest_side) / tree.size().width().max(tree.size().height());
                let size = tree.size().to_int_size().scale_by(scale)?;
                let sheet = drawing::painted(tree, size.width(), size.height(), Transform::from_scale(scale, scale))?;
                Some(("image/png", sheet.encode_png().ok()?))
            }
        }
    }

    pub fn fitted_in(&self, area: Rect) -> Rect {
        let size = Point { x: self.art.size().x * self.part.w, y: self.art.size().y * self.part.h };
        let scale = (area.w / size.x).min(area.h / size.y);
        Rect::around(area.center(), size.x * scale, size.y * scale)
    }
}

fn shrunk(image: &RgbaImage, side: u32) -> DynamicImage {
    DynamicImage::from(image.clone()).thumbnail(side.min(image.width()), side.min(image.height()))
}

#[cfg(test)]
mod tests {
    use image::{ExtendedColorType, ImageEncoder};

    use super::*;

    #[test]
    fn a_phone_photo_is_turned_the_right_way_up() {
        let turned_a_quarter = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
        let left_half_white: Vec<u8> = (0..32 * 16).map(|at| if at % 32 < 16 { 255 } else { 0 }).collect();
        let mut file = Vec::new();
        let mut encoder = JpegEncoder::new(&mut file);
        encoder.set_exif_metadata(turned_a_quarter.to_vec()).unwrap();
        encoder.write_image(&left_half_white, 32, 16, ExtendedColorType::L8).unwrap();
        let Art::Raster(image) = &*Picture::decode(&file).unwrap().art else { panic!("a raster expected") };
        let image = image.whole();
        assert_eq!(image.dimensions(), (16, 32));
        assert!(image.get_pixel(8, 4)[0] > 200 && image.get_pixel(8, 28)[0] < 50);
    }
}
