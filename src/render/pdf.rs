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

use super::paper::{MARGIN_POINTS, Paper};
use crate::scene::{Art, Color, FontId, Item, Layout, Mark, Picture, Rect, STAGE, Scene, font_file};

/// A photo on a card needs no more.
const PHOTO_SIDE: u32 = 640;
/// A picture that is drawn wider than this keeps all its pixels.
const WIDTH_OF_A_CARD: f32 = 400.0;

/// Writes one page for each scene, which must have the size that [`Paper::stage`] gives.
pub fn pdf<A>(pages: impl Iterator<Item = Scene<A>>, paper: Paper, title: &str) -> Option<Vec<u8>> {
    let mut document = krilla::Document::new();
    let mut writer = Writer::default();
    let (short, long) = paper.sides();
    document.set_metadata(Metadata::new().title(title.to_owned()).creator("Marelle".into()));
    for scene in pages {
        let (width, height) = if scene.size.x < scene.size.y { (short, long) } else { (long, short) };
        let mut page = document.start_page_with(PageSettings::from_wh(width, height)?);
        let mut surface = page.surface();
        let scale = (long - 2.0 * MARGIN_POINTS) / STAGE.x;
        surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, MARGIN_POINTS, MARGIN_POINTS));
        if scene.background != Color([255; 4])
            && let Some(path) = Rect::of_size(scene.size).outline([24.0; 4])
        {
            let mark = Mark::Fill(path, scene.background);
            writer.item(&mut surface, &Item { mark, transform: Default::default(), clip: None });
        }
        for item in &scene.items {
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

fn rectangle(area: Rect) -> Option<Path> {
    path(&area.outline([0.0; 4])?)
}

fn draw(surface: &mut Surface, path: Option<Path>) {
    if let Some(path) = &path {
        surface.draw_path(path);
    }
}

fn fill(Color([red, green, blue, alpha]): Color) -> Fill {
    let paint = rgb::Color::new(red, green, blue).into();
    Fill { paint, opacity: share(f32::from(alpha) / 255.0), rule: FillRule::NonZero }
}

fn share(share: f32) -> NormalizedF32 {
    NormalizedF32::new(share).unwrap_or(NormalizedF32::ONE)
}

impl Writer {
    fn item(&mut self, surface: &mut Surface, item: &Item) {
        let tiny_skia::Transform { sx, ky, kx, sy, tx, ty } = item.transform;
        if item.transform.invert().is_none() {
            return;
        }
        if let Some(clip) = item.clip {
            let Some(clip) = rectangle(clip) else { return };
            surface.push_clip_path(&clip, &FillRule::NonZero);
        }
        surface.push_transform(&Transform::from_row(sx, ky, kx, sy, tx, ty));
        surface.set_stroke(None);
        match &item.mark {
            Mark::Block(area, color) => {
                surface.set_fill(Some(fill(*color)));
                draw(surface, rectangle(*area));
            }
            Mark::Fill(shape, color) => {
                surface.set_fill(Some(fill(*color)));
                draw(surface, path(shape));
            }
            Mark::Stroke(shape, color, width) => {
                let Fill { paint, opacity, .. } = fill(*color);
                surface.set_fill(None);
                let round = Stroke { line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
                surface.set_stroke(Some(Stroke { paint, opacity, width: *width, ..round }));
                draw(surface, path(shape));
            }
            Mark::Text(layout, color) => {
                surface.set_fill(Some(fill(*color)));
                self.text(surface, layout);
            }
            Mark::Picture(picture, area, opacity) => self.picture(surface, picture, picture.fitted_in(*area), *opacity),
        }
        surface.pop();
        if item.clip.is_some() {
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
            let ellipsis = layout.text.len()..text.len();
            let glyphs = run.iter().zip(ends).map(|(glyph, end)| {
                let has_letters = layout.text.get(glyph.bytes.clone()).is_some_and(|letters| !letters.is_empty());
                let bytes = if has_letters { glyph.bytes.clone() } else { ellipsis.clone() };
                let advance = end.map_or(glyph.width, |end| end - glyph.at.x) / glyph.size;
                KrillaGlyph::new(GlyphId::new(glyph.id.into()), advance, 0.0, 0.0, 0.0, bytes, None)
            });
            let start = Point::from_xy(run[0].at.x, run[0].at.y);
            surface.draw_glyphs(start, &glyphs.collect::<Vec<_>>(), font, &text, run[0].size, false);
        }
    }

    /// Each picture is drawn once in a square of 100, which is then stretched to its place.
    fn picture(&mut self, surface: &mut Surface, picture: &Picture, place: Rect, opacity: f32) {
        let Some(square) = Size::from_wh(100.0, 100.0) else { return };
        let Some(window) = rectangle(Rect::new(0.0, 0.0, 100.0, 100.0)) else { return };
        let graphic = self.pictures.entry(picture.identity).or_insert_with(|| {
            let mut stream = surface.stream_builder();
            match &*picture.art {
                Art::Vector(tree) => {
                    let mut surface = stream.surface();
                    let part = picture.part;
                    surface.push_clip_path(&window, &FillRule::NonZero);
                    let x = 1.0 / part.w;
                    let y = 1.0 / part.h;
                    let zoom = Transform::from_row(x, 0.0, 0.0, y, -100.0 * part.x * x, -100.0 * part.y * y);
                    surface.push_transform(&zoom);
                    surface.draw_svg(tree, square, SvgSettings::default());
                    surface.pop();
                    surface.pop();
                }
                Art::Raster(image) => {
                    let side = if place.w > WIDTH_OF_A_CARD { u32::MAX } else { PHOTO_SIDE };
                    stream.surface().draw_image(photo(&picture.cut_from(image.whole()), side), square)
                }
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

fn photo(image: &image::RgbaImage, side: u32) -> Image {
    let mut small = imageops::thumbnail(image, image.width().min(side), image.height().min(side));
    // PDF's alpha is not premultiplied.
    for image::Rgba([red, green, blue, alpha]) in small.pixels_mut() {
        for channel in [red, green, blue] {
            *channel = (u16::from(*channel) * 255 / u16::from(*alpha).max(1)).min(255) as u8;
        }
    }
    let (width, height) = small.dimensions();
    Image::from_rgba8(small.into_raw(), width, height)
}
