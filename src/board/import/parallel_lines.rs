//! A whole list typed into one row of a document's table, a column to a cell.

use super::markup::tidy;
use super::{Row, Sheet};
use crate::i18n::phrase;
use crate::words::are_known_to_translate;

/// Takes such rows apart. The cells must still have their empty lines, which keep the columns in step.
pub fn one_row_a_line(rows: Vec<Row>) -> Sheet {
    let rows: Vec<Row> = rows.into_iter().filter(|row| row.width() > 0).collect();
    // In a table of many rows, a cell of two lines is more likely two answers.
    let fewest_lines = if rows.len() <= 2 { 2 } else { 3 };
    let mut sheet = Sheet::default();
    for row in rows {
        let columns: Vec<Vec<&str>> = row.cells.iter().map(|cell| cell.lines().collect()).collect();
        let counts = || columns.iter().map(|lines| written(lines).len()).filter(|count| *count > 0);
        if counts().filter(|count| *count > 1).count() > 1 && counts().any(|count| count >= fewest_lines) {
            take_apart(&columns, row.line, &mut sheet);
        } else {
            sheet.rows.push(Row::new(row.line, row.cells.iter().map(|cell| tidy(cell))));
        }
    }
    sheet
}

fn written<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    lines.iter().copied().filter(|line| !line.is_empty()).collect()
}

fn are_in_step(columns: &[Vec<&str>]) -> bool {
    let mut lengths = columns.iter().map(Vec::len).filter(|length| *length > 0);
    let first = lengths.next();
    lengths.all(|length| Some(length) == first)
}

fn take_apart(columns: &[Vec<&str>], line: usize, sheet: &mut Sheet) {
    let closed_up: Vec<Vec<&str>> = columns.iter().map(|lines| written(lines)).collect();
    let columns = if are_in_step(columns) && !are_in_step(&closed_up) { columns } else { &closed_up };
    let longest = columns.iter().map(Vec::len).max().unwrap_or(0);
    let from_the_top = |place: usize| Row::new(line, columns.iter().map(|lines| *lines.get(place).unwrap_or(&"")));
    if are_in_step(columns) {
        sheet.rows.extend((0..longest).map(from_the_top).filter(|row| row.width() > 0));
        return;
    }
    let from_the_bottom =
        |place: usize| Row::new(line, columns.iter().map(|lines| *lines.iter().rev().nth(place).unwrap_or(&"")));
    // A line is missing somewhere. Those before a pair that is known are in step, and so are those after one.
    let shortest = columns.iter().map(Vec::len).filter(|length| *length > 0).min().unwrap_or(0);
    let upper = (0..shortest).rfind(|place| is_a_known_pair(&from_the_top(*place))).map_or(0, |last| last + 1);
    let lower = (0..shortest - upper).rfind(|place| is_a_known_pair(&from_the_bottom(*place))).map_or(0, |it| it + 1);
    sheet.rows.extend((0..upper).map(from_the_top).chain((0..lower).rev().map(from_the_bottom)));
    let reason = phrase!("list-lines-out-of-step", longest, shortest);
    for place in upper..longest - lower {
        let unpaired = columns.iter().filter(|lines| place + lower < lines.len()).map(|lines| lines[place]);
        sheet.skipped.push(Row::new(line, unpaired).skip(reason.clone()));
    }
}

/// The names of pictures show that one cell translates another.
fn is_a_known_pair(row: &Row) -> bool {
    let cells: Vec<&str> = row.filled().collect();
    let [first, second] = cells[..] else { return false };
    are_known_to_translate(first, second) || are_known_to_translate(second, first)
}
