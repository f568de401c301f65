//! Scenes to the pages of a PDF file: shapes stay shapes, and text stays text.

use std::collections::HashMap;

use image::imageops;
use krilla::color::rgb;
use krilla::geom::{Path, PathBuilder, Point, Size, Transform};
use krilla::graphic::Graphic;
use krilla::image::Image;
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, LineCap, LineJoin, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::tiny_skia::{self, PathSegment};

use crate::scene::{self, Art, Color, FontId, Item, Layout, Mark, Picture, Rect, Scene, font_file};

/// In points. Most printers cannot reach the last centimetre.
const MARGIN: f32 = 28.0;
/// The long side of a page's stage.
const LONG_SIDE: f32 = 1280.0;
/// A photo on a card needs no more.
const PHOTO_SIDE: u32 = 640;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
    A3,
}

impl Paper {
    pub const NAMED: [(&str, Paper); 3] = [("A4", Paper::A4), ("Letter", Paper::Letter), ("A3", Paper::A3)];

    /// Its short side and its long one, in points.
    fn sides(self) -> (f32, f32) {
        match self {
            Paper::A4 => (595.28, 841.89),
            Paper::Letter => (612.0, 792.0),
            Paper::A3 => (841.89, 1190.55),
        }
    }

    /// The stage that fills a page, within its margins.
    pub fn stage(self, is_upright: bool) -> scene::Point {
        let (short, long) = self.sides();
        let short = (LONG_SIDE * (short - 2.0 * MARGIN) / (long - 2.0 * MARGIN)).floor();
        if is_upright { scene::Point { x: short, y: LONG_SIDE } } else { scene::Point { x: LONG_SIDE, y: short } }
    }
}

/// One page for each scene, which is of the size that [`Paper::stage`] gives.
pub fn pdf<A>(pages: impl Iterator<Item = Scene<A>>, paper: Paper, title: &str) -> Option<Vec<u8>> {
    let mut document = krilla::Document::new();
    let mut writer = Writer::default();
    let (short, long) = paper.sides();
    document.set_metadata(Metadata::new().title(title.to_owned()).creator("Marelle".into()));
    for scene in pages {
        let (width, height) = if scene.size.x < scene.size.y { (short, long) } else { (long, short) };
        let mut page = document.start_page_with(PageSettings::from_wh(width, height)?);
        let mut surface = page.surface();
        let scale = (long - 2.0 * MARGIN) / LONG_SIDE;
        let stage = Rect::of_size(scene.size);
        surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, MARGIN, MARGIN));
        let ground = stage.outline([24.0; 4]).filter(|_| scene.background != Color([255; 4]));
        let ground = ground.map(|path| Item {
            mark: Mark::Fill(path, scene.background),
            transform: Default::default(),
            clip: None,
        });
        for item in ground.iter().chain(&scene.items) {
            writer.item(&mut surface, item);
        }
        surface.pop();
    }
    document.finish().ok()
}

/// Each font and picture goes in the file once.
#[derive(Default)]
struct Writer {
    fonts: HashMap<FontId, Option<Font>>,
    pictures: HashMap<u64, Graphic>,
}

fn path(shape: &tiny_skia::Path) -> Option<Path> {
    let mut path = PathBuilder::new();
    for segment in shape.segments() {
        match segment {
            PathSegment::MoveTo(to) => path.move_to(to.x, to.y),
            PathSegment::LineTo(to) => path.line_to(to.x, to.y),
            PathSegment::QuadTo(a, to) => path.quad_to(a.x, a.y, to.x, to.y),
            PathSegment::CubicTo(a, b, to) => path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            PathSegment::Close => path.close(),
        }
    }
    path.finish()
}

fn fill(Color([red, green, blue, alpha]): Color) -> Fill {
    Fill {
        paint: rgb::Color::new(red, green, blue).into(),
        opacity: share(f32::from(alpha) / 255.0),
        rule: FillRule::NonZero,
    }
}

fn share(share: f32) -> NormalizedF32 {
    NormalizedF32::new(share).unwrap_or(NormalizedF32::ONE)
}

impl Writer {
    fn item(&mut self, surface: &mut Surface, item: &Item) {
        let tiny_skia::Transform { sx, ky, kx, sy, tx, ty } = item.transform;
        let clip = item.clip.map(|clip| path(&clip.outline([0.0; 4])?));
        match &clip {
            _ if item.transform.invert().is_none() => return,
            Some(Some(clip)) => surface.push_clip_path(clip, &FillRule::NonZero),
            Some(None) => return,
            None => {}
        }
        surface.push_transform(&Transform::from_row(sx, ky, kx, sy, tx, ty));
        surface.set_stroke(None);
        match &item.mark {
            Mark::Block(area, color) => {
                surface.set_fill(Some(fill(*color)));
                if let Some(path) = &area.outline([0.0; 4]).as_ref().and_then(path) {
                    surface.draw_path(path);
                }
            }
            Mark::Fill(shape, color) => {
                surface.set_fill(Some(fill(*color)));
                if let Some(path) = &path(shape) {
                    surface.draw_path(path);
                }
            }
            Mark::Stroke(shape, color, width) => {
                let Fill { paint, opacity, .. } = fill(*color);
                surface.set_fill(None);
                surface.set_stroke(Some(Stroke {
                    paint,
                    opacity,
                    width: *width,
                    line_cap: LineCap::Round,
                    line_join: LineJoin::Round,
                    ..Stroke::default()
                }));
                if let Some(path) = &path(shape) {
                    surface.draw_path(path);
                }
            }
            Mark::Text(layout, color) => {
                surface.set_fill(Some(fill(*color)));
                self.text(surface, layout);
            }
            Mark::Picture(picture, area, opacity) => self.picture(surface, picture, picture.fitted_in(*area), *opacity),
        }
        for _ in 0..=usize::from(clip.is_some()) {
            surface.pop();
        }
    }

    fn text(&mut self, surface: &mut Surface, layout: &Layout) {
        for run in layout.glyphs.chunk_by(|a, b| a.font == b.font && a.at.y == b.at.y) {
            let load = || font_file(run[0].font).and_then(|(bytes, index)| Font::new(bytes.into(), index));
            let Some(font) = self.fonts.entry(run[0].font).or_insert_with(load).clone() else { continue };
            let mut run: Vec<_> = run.iter().collect();
            run.sort_by(|a, b| a.at.x.total_cmp(&b.at.x));
            let ends = run.iter().skip(1).map(|next| Some(next.at.x)).chain([None]);
            // An ellipsis stands for no bytes of its own, and gets the one put after the text.
            let text = format!("{}…", layout.text);
            let ellipsis = layout.text.len()..layout.text.len() + "…".len();
            let glyphs = run.iter().zip(ends).map(|(glyph, end)| {
                let bytes = layout
                    .text
                    .get(glyph.bytes.clone())
                    .filter(|letters| !letters.is_empty())
                    .map_or(ellipsis.clone(), |_| glyph.bytes.clone());
                KrillaGlyph::new(
                    GlyphId::new(glyph.id.into()),
                    end.map_or(glyph.width, |end| end - glyph.at.x) / glyph.size,
                    0.0,
                    0.0,
                    0.0,
                    bytes,
                    None,
                )
            });
            surface.draw_glyphs(
                Point::from_xy(run[0].at.x, run[0].at.y),
                &glyphs.collect::<Vec<_>>(),
                font,
                &text,
                run[0].size,
                false,
            );
        }
    }

    /// Each is drawn once in a square of 100, which is then stretched to its place.
    fn picture(&mut self, surface: &mut Surface, picture: &Picture, place: Rect, opacity: f32) {
        let Some(square) = Size::from_wh(100.0, 100.0) else { return };
        let graphic = self.pictures.entry(picture.identity).or_insert_with(|| {
            let mut stream = surface.stream_builder();
            match &*picture.art {
                Art::Vector(tree) => {
                    let mut surface = stream.surface();
                    let part = picture.part;
                    let window = Rect::new(0.0, 0.0, 100.0, 100.0).outline([0.0; 4]).as_ref().and_then(path);
                    if let Some(window) = &window {
                        surface.push_clip_path(window, &FillRule::NonZero);
                    }
                    let x = 1.0 / part.w;
                    let y = 1.0 / part.h;
                    surface.push_transform(&Transform::from_row(
                        x,
                        0.0,
                        0.0,
                        y,
                        -100.0 * part.x * x,
                        -100.0 * part.y * y,
                    ));
                    surface.draw_svg(tree, square, SvgSettings::default());
                    surface.pop();
                    if window.is_some() {
                        surface.pop();
                    }
                }
                Art::Raster(image) => stream.surface().draw_image(photo(&picture.cut_from(image)), square),
            }
            Graphic::new(stream.finish(), false)
        });
        surface.push_transform(&Transform::from_row(place.w / 100.0, 0.0, 0.0, place.h / 100.0, place.x, place.y));
        surface.push_opacity(share(opacity));
        surface.draw_graphic(graphic.clone());
        surface.pop();
        surface.pop();
    }
}

fn photo(image: &image::RgbaImage) -> Image {
    let mut small = imageops::thumbnail(image, image.width().min(PHOTO_SIDE), image.height().min(PHOTO_SIDE));
    // PDF's alpha is not premultiplied.
    for image::Rgba([red, green, blue, alpha]) in small.pixels_mut() {
        for channel in [red, green, blue] {
            *channel = (u16::from(*channel) * 255 / u16::from(*alpha).max(1)).min(255) as u8;
        }
    }
    let (width, height) = small.dimensions();
    Image::from_rgba8(small.into_raw(), width, height)
}
