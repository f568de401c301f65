//! A sentence builder as a table, on the projector, on paper and where it is edited.

use crate::scene::{Canvas, Rect, TextStyle};
use crate::ui::{font, gap, radius};
use crate::words::{Band, Chunk};

/// A short column is as wide as if it had this many letters.
const FEWEST_LETTERS: usize = 8;
const MOST_LETTERS: usize = 36;

fn rows_of(band: &Band) -> usize {
    band.columns.iter().map(Vec::len).max().unwrap_or(1)
}

/// Cuts the bands into pages of at most `rows` chunks down. A band that is too tall goes on over the next page.
pub fn pages_of(bands: &[Band], rows: usize) -> Vec<Vec<Band>> {
    let rows = rows.max(1);
    let mut pages: Vec<Vec<Band>> = Vec::new();
    for band in bands {
        for slice in 0..rows_of(band).div_ceil(rows) {
            let part_of = |column: &Vec<Chunk>| column.chunks(rows).cycle().nth(slice).unwrap_or_default().to_vec();
            let part = Band { columns: band.columns.iter().map(part_of).collect() };
            match pages.last_mut() {
                Some(page) if page.iter().chain([&part]).map(rows_of).sum::<usize>() <= rows => page.push(part),
                _ => pages.push(vec![part]),
            }
        }
    }
    pages
}

/// Bands with as many columns line up.
fn widths(band: &Band, bands: &[Band], space: f32) -> Vec<f32> {
    let letters_in = |place: usize| {
        let alike = bands.iter().filter(|other| other.columns.len() == band.columns.len());
        let texts = alike.flat_map(|other| &other.columns[place]).flat_map(|it| it.meaning.iter().chain([&it.text]));
        texts.map(|text| text.chars().count()).max().unwrap_or(0).clamp(FEWEST_LETTERS, MOST_LETTERS) as f32
    };
    let letters: Vec<f32> = (0..band.columns.len()).map(letters_in).collect();
    letters.iter().map(|own| space * own / letters.iter().sum::<f32>()).collect()
}

/// Draws one page, with rows no taller than `tallest`. `mark` is given each chunk's place before its words are drawn.
pub fn draw<A>(
    canvas: &mut Canvas<A>,
    mut area: Rect,
    bands: &[Band],
    tallest: f32,
    mut mark: impl FnMut(&mut Canvas<A>, Rect, &Chunk),
) {
    let rows: usize = bands.iter().map(rows_of).sum();
    let row = ((area.h - gap::TIGHT * bands.len() as f32) / rows.max(1) as f32).min(tallest);
    for band in bands {
        let whole = area.cut_top(row * rows_of(band) as f32, gap::TIGHT);
        let mut rest = whole;
        canvas.rect(whole, radius::SMALL, "surface");
        for (place, (column, width)) in band.columns.iter().zip(widths(band, bands, whole.w)).enumerate() {
            let space = rest.cut_left(width, 0.0);
            if place % 2 == 1 {
                canvas.rect(space.inset(1.0, 1.0), 0.0, "selected");
            }
            if place > 0 {
                canvas.rect(Rect { w: 1.0, ..space }, 0.0, "outline");
            }
            let mut cells = space.at_most(width, row * column.len() as f32);
            for chunk in column {
                let cell = cells.cut_top(row, 0.0);
                mark(canvas, cell.inset(2.0, 1.0), chunk);
                draw_a_chunk(canvas, cell.inset(gap::TIGHT, 1.0), chunk);
            }
        }
        canvas.frame(whole, radius::SMALL, "ink", 2.0);
    }
}

fn draw_a_chunk<A>(canvas: &mut Canvas<A>, mut cell: Rect, chunk: &Chunk) {
    let style = |size: f32| font::for_a_name(TextStyle { size, ..font::BODY }).centered();
    let size = cell.h * 0.46;
    if let Some(picture) = &chunk.picture {
        canvas.picture(picture, cell.cut_left(cell.h.min(cell.w / 4.0), 0.0).inset(gap::HAIR, gap::HAIR));
    }
    if let Some(meaning) = &chunk.meaning {
        canvas.text(meaning, cell.cut_bottom(cell.h * 0.42, 0.0).moved(0.0, -2.0), style(size * 0.7), "muted");
    }
    canvas.text(&chunk.text, cell, style(size).bold(), "ink");
}
