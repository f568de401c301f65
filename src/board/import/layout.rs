//! Tables that are laid out for the page rather than one card a row.

use super::Row;
use super::columns::{Column, find_header};
use crate::words::{folded, frenchness};

/// The same words with one card a row, if they were not so.
pub fn rearranged(rows: &[Row]) -> Option<Vec<Row>> {
    across(rows).or_else(|| side_by_side(rows))
}

/// The words in one row, alone or over their partners.
fn across(rows: &[Row]) -> Option<Vec<Row>> {
    let mean = |row: &Row| row.filled().map(frenchness).sum::<f32>() / row.width() as f32;
    let is_french = |row: &Row| mean(row) > 0.4 && row.filled().all(|cell| frenchness(cell) >= 0.0);
    let is_across = match rows {
        [only] => only.width() >= 3 && is_french(only),
        [upper, lower] if upper.width() >= 3 && upper.width() == lower.width() => {
            (is_french(upper) && mean(lower) < -0.3) || (is_french(lower) && mean(upper) < -0.3)
        }
        _ => false,
    };
    let column = |index: usize| Row::new(rows[0].line, rows.iter().map(|row| row.cell(index)));
    (is_across && find_header(rows).is_none())
        .then(|| (0..rows[0].cells.len()).map(column).filter(|row| row.width() > 0).collect())
}

/// Two or three lists next to each other, to fill the page.
fn side_by_side(rows: &[Row]) -> Option<Vec<Row>> {
    let top = find_header(rows);
    let header = top.map_or(&[][..], |top| &rows[top].cells);
    let columns = Column::all(&rows[top.map_or(0, |top| top + 1)..], header);
    let is_like = |column: &Column, model: &Column| match top {
        Some(_) => folded(&column.name) == folded(&model.name),
        // Longer ones would be an example and its translation.
        None => {
            let is_words = column.role.is_none() && !column.is_numeric && !column.repeats;
            is_words && column.is_french() == model.is_french() && column.length < 1.6 * model.length
        }
    };
    let [first, second, _, _, ..] = &columns[..] else { return None };
    let repeats_the_first_two =
        |pair: &[Column]| matches!(pair, [left, right] if is_like(left, first) && is_like(right, second));
    if !columns.chunks(2).all(repeats_the_first_two) || (top.is_none() && first.is_french() == second.is_french()) {
        return None;
    }
    let mut stacked = rows[..top.unwrap_or(0)].to_vec();
    for pair in columns.chunks(2) {
        let halves = rows[top.unwrap_or(0)..]
            .iter()
            .map(|row| Row::new(row.line, pair.iter().map(|column| row.cell(column.index))));
        stacked.extend(halves.filter(|row| row.width() > 0));
    }
    Some(stacked)
}
