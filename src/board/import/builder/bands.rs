//! Which of a builder's chunks combine. Where the table leaves a doubt, the narrower reading is taken.

use super::cells::Line;
use crate::words::{Band, Chunk, add_missing};

pub fn bands_of(lines: &[Line], shows_its_merges: bool) -> Vec<Band> {
    let has_a_band_a_row = lines.iter().any(|line| line.cells.iter().any(|cell| cell.len() > 1));
    let mut bands: Vec<Band> = Vec::new();
    for block in lines.chunk_by(|_, next| !next.follows_a_blank) {
        let mut above: Vec<Vec<Chunk>> = vec![Vec::new(); block[0].cells.len()];
        let starts: Vec<usize> =
            (0..block.len()).filter(|row| has_a_band_a_row || starts_a_band(block, *row)).collect();
        for (place, &start) in starts.iter().enumerate() {
            let rows = &block[start..starts.get(place + 1).copied().unwrap_or(block.len())];
            for (column, chunks) in above.iter_mut().enumerate() {
                let mut own = Vec::new();
                add_missing(&mut own, rows.iter().flat_map(|line| line.cells[column].clone()));
                if !own.is_empty() || (has_a_band_a_row && shows_its_merges) {
                    *chunks = own;
                }
            }
            let band = Band { columns: above.iter().filter(|column| !column.is_empty()).cloned().collect() };
            if !band.columns.is_empty() && !bands.last_mut().is_some_and(|last| takes_in(last, &band)) {
                bands.push(band);
            }
        }
    }
    bands.into_iter().flat_map(Band::in_agreement).collect()
}

/// With one chunk a cell, a band starts where a merged cell does. That is under a blank, or in a column that repeats.
fn starts_a_band(block: &[Line], row: usize) -> bool {
    let starts_in = |column: usize| {
        let cell = |row: usize| &block[row].cells[column];
        let has_merges = || (1..block.len()).any(|row| !cell(row).is_empty() && cell(row) == cell(row - 1));
        !cell(row).is_empty() && cell(row) != cell(row - 1) && (cell(row - 1).is_empty() || has_merges())
    };
    row == 0 || (0..block[row].cells.len()).any(starts_in)
}

/// Two bands that differ in one column alone are one band.
fn takes_in(band: &mut Band, next: &Band) -> bool {
    if band.columns.len() != next.columns.len() {
        return false;
    }
    let different: Vec<usize> = (0..band.columns.len()).filter(|it| band.columns[*it] != next.columns[*it]).collect();
    if let [column] = different[..] {
        add_missing(&mut band.columns[column], next.columns[column].clone());
    }
    different.len() <= 1
}
