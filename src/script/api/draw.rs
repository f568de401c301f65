//! `draw`.

use std::f32::consts::TAU;
use std::rc::Rc;

use mlua::{Error, Value};
use resvg::tiny_skia::{Path, PathBuilder, Transform};

use super::arguments::Record;
use super::{Arg, Call, Function, Module, Place, Reply};
use crate::engine::Move;
use crate::i18n::Lang;
use crate::problem::closest;
use crate::scene::{
    Align, Canvas, Color, Layout, Pen, Point, Rect, TextStyle, Theme, icon_names, path_through, typeset,
};
use crate::script::errors::cause;

/// Shapes, corners, controls and letters all count.
const MOST_DRAWN: usize = 200_000;
/// Painting one shape cannot be interrupted.
const MOST_POINTS: usize = 1000;

/// An arc is this many straight lines for a whole circle, which no screen tells from a curve.
const STEPS_A_TURN: f32 = 120.0;
pub const SIZES: [(&str, f32); 5] =
    [("caption", 17.0), ("body", 24.0), ("large", 30.0), ("title", 36.0), ("huge", 56.0)];

pub struct Drawing {
    pub canvas: Canvas<Move>,
    pens: Vec<Pen>,
    drawn: usize,
}

impl Drawing {
    pub fn on(canvas: Canvas<Move>) -> Drawing {
        Drawing { canvas, pens: Vec::new(), drawn: 0 }
    }
}

impl Call<'_> {
    /// Returns the view under way, and charges `cost` to its limit.
    fn drawing(&mut self, cost: usize) -> mlua::Result<&mut Drawing> {
        let Some(drawing) = &mut self.host.drawing else { bail!("Only `view` can draw.") };
        drawing.drawn += cost;
        if drawing.drawn > MOST_DRAWN {
            bail!("This view draws too much: the limit is about 50,000 shapes. Look for a loop that runs too far.");
        }
        Ok(drawing)
    }

    pub fn canvas(&mut self, cost: usize) -> mlua::Result<&mut Canvas<Move>> {
        Ok(&mut self.drawing(cost)?.canvas)
    }

    pub fn shown(&mut self, text: Arg) -> mlua::Result<String> {
        let text = text.phrase()?;
        Ok(text.get(self.canvas(text.get(Lang::FR).len())?.look.lang).to_owned())
    }

    pub fn color(&mut self, color: Arg) -> mlua::Result<Option<Color>> {
        let theme = &self.canvas(0)?.look.theme;
        color.optional(|color| {
            let name = color.value.as_string().and_then(|name| name.to_str().ok());
            name.as_ref().and_then(|name| theme.color(name)).map_or_else(|| not_a_color(&color, theme), Ok)
        })
    }

    fn point(&self, first: usize) -> mlua::Result<Point> {
        Ok(Point { x: self.arg(first).pixels()?, y: self.arg(first + 1).pixels()? })
    }

    fn area(&self, first: usize) -> mlua::Result<Rect> {
        let corner = self.point(first)?;
        let size = self.point(first + 2)?;
        Ok(Rect::new(corner.x, corner.y, size.x, size.y))
    }

    fn paint(&mut self, options: &Record, cost: usize, draw: impl FnOnce(&mut Canvas<Move>)) -> Reply {
        let opacity = options.get("opacity").optional(Arg::fraction)?.unwrap_or(1.0);
        self.canvas(cost)?.scoped(|canvas| {
            canvas.pen.opacity *= opacity;
            draw(canvas);
        });
        self.give(())
    }
}

pub static DRAW: Module = Module {
    name: "draw",
    doc: "Draws on the screen, whose origin is the top left. Later calls go on top.",
    functions: &[
        Function {
            signature: "background(color: Color)",
            place: Place::View,
            doc: "The colour behind everything.",
            example: r#"draw.background("table")"#,
            call: |call| {
                let color = call.color(call.arg(0))?.map_or_else(|| call.arg(0).refuse("a colour"), Ok)?;
                call.canvas(0)?.scene.background = color;
                call.give(())
            },
        },
        Function {
            signature: "rect(x: number, y: number, w: number, h: number, color?: Color, options?: ShapeOptions)",
            place: Place::View,
            doc: "A rectangle. With no colour it has only its outline.",
            example: r#"draw.rect(40, 40, 300, 120, "surface", { radius = 16, outline = "ink" })"#,
            call: |call| {
                let area = call.area(0)?;
                if !call.arg(5).is_true()
                    && let Some(color) = call.color(call.arg(4))?
                {
                    call.canvas(4)?.rect(area, 0.0, color);
                    return call.give(());
                }
                let options = call.record(5)?;
                let radii = radii(&options, 4)?;
                let path = if area.is_empty() { None } else { path_through(&area.corners(), &radii, true) };
                shape(call, path, call.arg(4), &options)
            },
        },
        Function {
            signature: "circle(x: number, y: number, r: number, color?: Color, options?: ShapeOptions)",
            place: Place::View,
            doc: "A disc around this centre.",
            example: "draw.circle(640, 360, 50, players[1].color)",
            call: |call| {
                let center = call.point(0)?;
                let radius = call.arg(2).pixels()?;
                shape(call, PathBuilder::from_circle(center.x, center.y, radius), call.arg(3), &call.record(4)?)
            },
        },
        Function {
            signature: "polygon(points: number[], color?: Color, options?: ShapeOptions)",
            place: Place::View,
            doc: "A closed shape through `{ x1, y1, x2, y2, … }`.",
            example: r#"draw.polygon({ 600, 400, 640, 330, 680, 400 }, "accent")"#,
            call: |call| {
                let corners = points(call.arg(0))?;
                let options = call.record(2)?;
                shape(call, path_through(&corners, &radii(&options, corners.len())?, true), call.arg(1), &options)
            },
        },
        Function {
            signature: "line(x1: number, y1: number, x2: number, y2: number, color?: Color, options?: LineOptions)",
            place: Place::View,
            doc: "A straight line with round ends.",
            example: r#"draw.line(100, 600, 900, 600, "ink", { thickness = 6 })"#,
            call: |call| line(call, &[call.point(0)?, call.point(2)?], 4),
        },
        Function {
            signature: "polyline(points: number[], color?: Color, options?: LineOptions)",
            place: Place::View,
            doc: "An open line through `{ x1, y1, x2, y2, … }`.",
            example: r#"draw.polyline({ 100, 600, 300, 450, 500, 520 }, "right")"#,
            call: |call| line(call, &points(call.arg(0))?, 1),
        },
        Function {
            signature: "arc(x: number, y: number, r: number, from: number, to: number, color?: Color, options?: LineOptions)",
            place: Place::View,
            doc: "Part of a circle around this centre. Angles are in radians, clockwise from the right.",
            example: r#"draw.arc(640, 360, 80, -math.pi / 2, math.pi, "accent", { thickness = 12 })"#,
            call: |call| {
                let center = call.point(0)?;
                let radius = call.arg(2).pixels()?;
                let from = call.arg(3).pixels()?;
                let sweep = (call.arg(4).pixels()? - from).clamp(-TAU, TAU);
                let steps = (sweep.abs() / TAU * STEPS_A_TURN).ceil().max(1.0);
                let at = |step: usize| {
                    let (sin, cos) = (from + sweep * step as f32 / steps).sin_cos();
                    center + Point { x: radius * cos, y: radius * sin }
                };
                line(call, &(0..=steps as usize).map(at).collect::<Vec<_>>(), 5)
            },
        },
        Function {
            signature: "text(text: Text, x: number, y: number, options?: TextOptions)",
            place: Place::View,
            doc: "Text, aligned on the point or, given `w` and `h`, fitted in that box: it wraps, shrinks, then ends in an ellipsis.",
            example: r#"draw.text({ fr = "À vous !", en = "Your turn!" }, 40, 40, { w = 400, h = 80, size = "huge" })"#,
            call: |call| {
                let at = call.point(1)?;
                let options = call.record(3)?;
                let (layout, style, size) = laid_out(call, &options)?;
                let color = call.color(options.get("color"))?;
                let area = Rect::new(at.x, at.y, size.x, size.y);
                call.paint(&options, 4, |canvas| {
                    canvas.place_text(&layout, area, style, color.unwrap_or(canvas.color("ink")));
                })
            },
        },
        Function {
            signature: "measure(text: Text, options?: TextOptions): number, number",
            place: Place::View,
            doc: "The width and height that `draw.text` would take.",
            example: r#"local w, h = draw.measure("Bravo", { size = "title" })"#,
            call: |call| {
                let (layout, ..) = laid_out(call, &call.record(1)?)?;
                call.give((layout.width, layout.height))
            },
        },
        Function {
            signature: "picture(source?: string, x: number, y: number, w: number, h: number, options?: PictureOptions): number?, number?, number?, number?",
            place: Place::View,
            doc: "An emoji, one of Marelle's own pictures such as `@frigo`, a card's picture, or a PNG, JPEG, WebP or SVG file in the game's folder, fitted and centred in the box. Returns the x, y, w and h that it takes there.",
            example: "draw.picture(\"🐕\", 40, 40, 120, 120, { rotation = 0.2 })\ndraw.picture(\"walk.png\", 200, 40, 120, 120, { columns = 4, frame = 1 + timer.now() * 8 })",
            call: picture,
        },
        Function {
            signature: "measure_picture(source?: string): number?, number?",
            place: Place::View,
            doc: "A picture's own width and height. Nil when there is no such picture.",
            example: r#"local w, h = draw.measure_picture("@frigo")"#,
            call: |call| {
                let source = call.arg(0).optional(Arg::string)?.unwrap_or_default();
                let size = call.canvas(4)?.find_picture(&source).map(|picture| picture.art.size());
                call.give((size.map(|size| size.x), size.map(|size| size.y)))
            },
        },
        Function {
            signature: "mix(from: Color, to: Color, share: number): string",
            place: Place::View,
            doc: "The colour that lies this share of the way between two others, from 0 to 1. A role that is tinted so still follows the theme.",
            example: r##"draw.rect(40, 40, 300, 120, draw.mix("surface", "#3b88c3", 0.2))"##,
            call: |call| {
                let share = call.arg(2).fraction()?;
                let mut color =
                    |place| call.color(call.arg(place))?.map_or_else(|| call.arg(place).refuse("a colour"), Ok);
                let mixed = color(0)?.mixed(color(1)?, share);
                call.give(mixed.hex())
            },
        },
        Function {
            signature: "icon(name: Icon, x: number, y: number, size: number, color?: Color)",
            place: Place::View,
            doc: "A line icon around this centre.",
            example: r#"draw.icon("check", 640, 360, 48, "right")"#,
            call: |call| {
                let name = icon(call.arg(0))?;
                let center = call.point(1)?;
                let size = call.arg(3).pixels()?;
                let color = call.color(call.arg(4))?;
                let canvas = call.canvas(16)?;
                canvas.icon(&name, center, size, color.unwrap_or(canvas.color("ink")));
                call.give(())
            },
        },
        Function {
            signature: "die(x: number, y: number, size: number, value?: integer, options?: DieOptions)",
            place: Place::View,
            doc: "A die with its top left corner here. With no value it is blank.",
            example: "draw.die(580, 240, 120, state.die, { rolling = timer.progress(state.rolling) })",
            call: |call| {
                let corner = call.point(0)?;
                let size = call.arg(2).pixels()?;
                let options = call.record(4)?;
                let value = call.arg(3).optional(Arg::integer)?;
                let rolling = options.get("rolling").optional(Arg::fraction)?;
                call.paint(&options, 40, |canvas| canvas.die(Rect::new(corner.x, corner.y, size, size), value, rolling))
            },
        },
        Function {
            signature: "pawn(x: number, y: number, size: number, seat: integer, options?: PawnOptions)",
            place: Place::View,
            doc: "A seat's pawn, `size` high around this centre, in its colour and with its initial or picture.",
            example: "draw.pawn(200, 400, 90, state.turn)",
            call: |call| {
                let center = call.point(0)?;
                let size = call.arg(2).pixels()?;
                let players = &call.host.settings.players;
                let pawn = players[call.arg(3).ordinal(players.len())?].clone();
                call.paint(&call.record(4)?, 40, |canvas| canvas.pawn(&pawn, center, size))
            },
        },
        Function {
            signature: "push(options?: PushOptions)",
            place: Place::View,
            doc: "Moves, turns, scales, fades or clips all that is drawn, controls included, until `draw.pop()`.",
            example: "draw.push { x = 640, y = 360, rotation = math.pi / 4 }\ndraw.rect(-50, -50, 100, 100, \"accent\")\ndraw.pop()",
            call: push,
        },
        Function {
            signature: "pop()",
            place: Place::View,
            doc: "Undoes the last `draw.push`.",
            example: "draw.push { opacity = 0.5 }\ndraw.circle(640, 360, 50, \"ink\")\ndraw.pop()",
            call: |call| {
                let drawing = call.drawing(0)?;
                let Some(pen) = drawing.pens.pop() else { bail!("This `draw.pop` has no `draw.push` before it.") };
                drawing.canvas.pen = pen;
                call.give(())
            },
        },
    ],
};

fn not_a_color(color: &Arg, theme: &Theme) -> mlua::Result<Color> {
    let roles = theme.roles();
    let name = color.value.as_string().map(|name| name.to_string_lossy());
    let likely = name.as_ref().and_then(|name| closest(name, &roles));
    let by_its_name = name.and_then(|name| name.parse::<svgtypes::Color>().ok());
    let in_hex = by_its_name.map(|named| format!("#{:02x}{:02x}{:02x}", named.red, named.green, named.blue));
    let likely = in_hex.as_deref().or(likely).map(|color| format!(" Did you mean `{color}`?")).unwrap_or_default();
    let listed: Vec<&str> = roles.iter().copied().filter(|role| !role.contains("seat-")).collect();
    color.refuse("a theme's role or \"#rrggbb\"").map_err(|error| {
        let cause = cause(&error);
        let listed = listed.join(", ");
        Error::runtime(format!("{cause}{likely} The roles are {listed}, and seat-N and on-seat-N from 1 to 8."))
    })
}

pub fn icon(name: Arg) -> mlua::Result<String> {
    let word = name.clone().string()?;
    if icon_names().contains(&word.as_str()) { Ok(word) } else { name.unknown("icon", &word, &icon_names()) }
}

pub fn text_size(size: Arg) -> mlua::Result<f32> {
    if size.value.is_string() { size.one_of(&SIZES) } else { Ok(size.pixels()?.clamp(1.0, 2000.0)) }
}

pub fn area_in(record: &Record) -> mlua::Result<Rect> {
    let pixels = |name| record.get(name).pixels();
    Ok(Rect::new(pixels("x")?, pixels("y")?, pixels("w")?, pixels("h")?))
}

fn points(list: Arg) -> mlua::Result<Vec<Point>> {
    let numbers = list.clone().list_of(Arg::pixels)?;
    match numbers.as_chunks() {
        (pairs, _) if pairs.len() > MOST_POINTS => list.refuse(&format!("a list of {MOST_POINTS} points at most")),
        (pairs, []) => Ok(pairs.iter().map(|&[x, y]| Point { x, y }).collect()),
        _ => list.refuse("an x and a y for each point"),
    }
}

fn radii(options: &Record, corners: usize) -> mlua::Result<Vec<f32>> {
    let radius = options.get("radius");
    match radius.value {
        Value::Table(_) => radius.list_of(Arg::pixels),
        _ => Ok(radius.optional(Arg::pixels)?.map(|radius| vec![radius; corners]).unwrap_or_default()),
    }
}

fn shape(call: &mut Call, path: Option<Path>, color: Arg, options: &Record) -> Reply {
    let fill = call.color(color)?;
    let outline = call.color(options.get("outline"))?;
    let thickness = options.get("thickness").pixels_or(3.0)?;
    let cost = path.as_ref().map_or(1, |path| path.len().max(5) - 1);
    call.paint(options, cost, |canvas| match (fill, outline) {
        (Some(fill), Some(outline)) => {
            canvas.fill(path.clone(), fill);
            canvas.stroke(path, outline, thickness);
        }
        (Some(fill), None) => canvas.fill(path, fill),
        (None, Some(outline)) => canvas.stroke(path, outline, thickness),
        (None, None) => canvas.stroke(path, "ink", thickness),
    })
}

/// The colour is argument `next`, and the options follow it.
fn line(call: &mut Call, through: &[Point], next: usize) -> Reply {
    let color = call.color(call.arg(next))?;
    let options = call.record(next + 1)?;
    let thickness = options.get("thickness").pixels_or(3.0)?;
    call.paint(&options, through.len().max(4), |canvas| {
        canvas.stroke(path_through(through, &[], false), color.unwrap_or(canvas.color("ink")), thickness);
    })
}

/// Lays out the first argument. Returns its layout, its style and the size of its box.
fn laid_out(call: &mut Call, options: &Record) -> mlua::Result<(Rc<Layout>, TextStyle, Point)> {
    let across = [("left", Align::Start), ("center", Align::Center), ("right", Align::End)];
    let down = [("top", Align::Start), ("middle", Align::Center), ("bottom", Align::End)];
    let usual = call.canvas(0)?.text_style(24.0);
    let style = TextStyle {
        size: options.get("size").optional(text_size)?.unwrap_or(usual.size),
        min_size: options.get("min_size").optional(text_size)?.unwrap_or(usual.min_size),
        bold: options.get("bold").is_true(),
        wrap: options.get("wrap").is_not_false(),
        align: options.get("align").optional(|align| align.one_of(&across))?.unwrap_or_default(),
        valign: options.get("valign").optional(|valign| valign.one_of(&down))?.unwrap_or_default(),
    };
    let width = options.get("w").optional(Arg::pixels)?;
    let height = options.get("h").optional(Arg::pixels)?;
    let layout = typeset(&call.shown(call.arg(0))?, style, width, height);
    Ok((layout, style, Point { x: width.unwrap_or(0.0), y: height.unwrap_or(0.0) }))
}

fn picture(call: &mut Call) -> Reply {
    let area = call.area(1)?;
    let options = call.record(5)?;
    let Some(source) = call.arg(0).optional(Arg::string)? else { return call.give(()) };
    let Some(mut picture) = call.canvas(0)?.find_picture(&source) else {
        let pictures = call.canvas(0)?.look.pictures.clone();
        let mut known: Vec<&str> = pictures.keys().map(String::as_str).collect();
        known.sort_unstable();
        return call.arg(0).unknown("emoji or file", &source, &known);
    };
    let count = |name| options.get(name).optional(|count| count.count(1, 256));
    let sheet = (count("columns")?.unwrap_or(1), count("rows")?.unwrap_or(1));
    let is_smooth = options.get("smooth").is_not_false();
    if sheet != (1, 1) || !is_smooth {
        let frame = options.get("frame").optional(Arg::number)?.unwrap_or(1.0).floor() - 1.0;
        picture = picture.frame(sheet, frame.rem_euclid((sheet.0 * sheet.1) as f64) as usize, is_smooth).into();
    }
    let center = area.center();
    let rotation = options.get("rotation").pixels_or(0.0)?;
    let turn = Transform::from_translate(center.x, center.y)
        .pre_rotate(rotation.to_degrees())
        .pre_scale(if options.get("flip").is_true() { -1.0 } else { 1.0 }, 1.0)
        .pre_translate(-center.x, -center.y);
    let taken = picture.fitted_in(area);
    call.paint(&options, 4, |canvas| {
        canvas.transform(turn);
        canvas.place_picture(picture, area);
    })?;
    call.give((taken.x, taken.y, taken.w, taken.h))
}

fn push(call: &mut Call) -> Reply {
    let options = call.record(0)?;
    let number = |name, usual| options.get(name).pixels_or(usual);
    let scale = number("scale", 1.0)?;
    let transform = Transform::from_translate(number("x", 0.0)?, number("y", 0.0)?)
        .pre_rotate(number("rotation", 0.0)?.to_degrees())
        .pre_scale(scale * number("scale_x", 1.0)?, scale * number("scale_y", 1.0)?);
    let clip = options.get("clip").optional(|clip| area_in(&clip.record("Box")?))?;
    let opacity = options.get("opacity").optional(Arg::fraction)?.unwrap_or(1.0);
    let Drawing { canvas, pens, .. } = call.drawing(1)?;
    pens.push(canvas.pen);
    canvas.transform(transform);
    canvas.pen.opacity *= opacity;
    if let Some(clip) = clip {
        canvas.clip(clip);
    }
    call.give(())
}
