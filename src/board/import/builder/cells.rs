//! The chunks in a builder's cells. A meaning may be in brackets, on the next line, in the next column or in the next row.

use crate::board::import::Row;
use crate::board::import::markup::{tidy, without_bold};
use crate::words::{Chunk, WordSet, frenchness, is_a_word, is_small, words_as_written};

const BEFORE_A_MEANING: [&str; 5] = [" = ", " – ", " - ", " → ", " / "];
/// In brackets, these belong to the French.
const ENDINGS: WordSet = WordSet("e s es ne le se x m f pl");
/// A name may follow these, and keeps its capital.
const BEFORE_A_NAME: WordSet = WordSet("à au aux de d' du en chez avec pour appelle appelles appellent");

const SMALL_IN_ENGLISH: WordSet =
    WordSet("to in at by with on for a an the some my your his her our we he she they you it and but because is are");

/// A line is a row of French, with its meanings taken in.
pub struct Line {
    pub cells: Vec<Vec<Chunk>>,
    pub follows_a_blank: bool,
}

/// A blank row parts two bands only if the next starts at the left, like the table's first row.
pub fn opens_a_block(row: &Row, last_line: usize, first: &Row) -> bool {
    let start_of = |row: &Row| row.cells.iter().position(|cell| !cell.trim().is_empty());
    row.line > last_line + 1 && start_of(row) <= start_of(first)
}

fn in_brackets(text: &str) -> Option<&str> {
    text.strip_prefix(['(', '['])?
        .strip_suffix([')', ']'])
        .filter(|inside| !ENDINGS.has(inside) && !inside.ends_with(['’', '\'']))
}

fn chunk_in(line: &str) -> Chunk {
    let line = line.trim_start_matches(['•', '\u{f0b7}']).trim();
    let bracketed = line.match_indices([' ', '\u{a0}']).find_map(|(at, space)| {
        let meaning = in_brackets(&line[at + space.len()..])?;
        (!meaning.contains(") (")).then_some((&line[..at], meaning))
    });
    let after_a_sign = || {
        BEFORE_A_MEANING
            .iter()
            .find_map(|sign| line.split_once(sign).filter(|(_, it)| *sign != " / " || frenchness(it) < 0.0))
    };
    match bracketed.or_else(after_a_sign) {
        Some((text, meaning)) => {
            Chunk { text: text.trim().into(), meaning: Some(meaning.trim().into()), picture: None }
        }
        None => Chunk { text: line.into(), meaning: None, picture: None },
    }
}

fn chunks_in(cell: &str, lines_alternate: bool) -> Vec<Chunk> {
    let cell = tidy(&without_bold(cell));
    let lines: Vec<&str> = cell.lines().collect();
    let mut chunks: Vec<Chunk> = Vec::new();
    for (place, line) in lines.iter().enumerate() {
        let is_in_step = lines.len().is_multiple_of(2) && place % 2 == 1;
        let is_a_meaning = in_brackets(line).is_some() || (lines_alternate && (is_in_step || frenchness(line) < 0.0));
        match chunks.last_mut() {
            Some(Chunk { meaning: meaning @ None, .. }) if is_a_meaning => {
                *meaning = Some(in_brackets(line).unwrap_or(line).into())
            }
            _ => chunks.push(chunk_in(line)),
        }
    }
    chunks
}

fn is_foreign<'a>(chunks: impl Iterator<Item = &'a Chunk>) -> bool {
    chunks.map(|chunk| frenchness(&chunk.text)).sum::<f32>() < 0.0
}

/// Meanings that are not in step with their chunks are left out, rather than given to the wrong ones.
fn give_meanings(chunks: &mut [Chunk], meanings: &[Chunk]) {
    if chunks.len() == meanings.len() {
        for (chunk, meaning) in chunks.iter_mut().zip(meanings) {
            chunk.meaning.get_or_insert(in_brackets(&meaning.text).unwrap_or(&meaning.text).into());
        }
    }
}

/// Returns nothing if a column of another language translates none.
pub fn lines_of(rows: &[&Row]) -> Vec<Line> {
    let all_cells = || rows.iter().flat_map(|row| row.filled());
    let score_of = |skipped| {
        all_cells()
            .flat_map(|cell| cell.lines().filter(|it| !it.is_empty()).skip(skipped).step_by(2))
            .map(frenchness)
            .sum::<f32>()
    };
    let lines_alternate = score_of(0) > 0.0 && score_of(1) < 0.0;
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let mut lines: Vec<Line> = Vec::new();
    let mut last_line = 0;
    for row in rows {
        let cells: Vec<Vec<Chunk>> = (0..width).map(|column| chunks_in(row.cell(column), lines_alternate)).collect();
        let is_all_foreign =
            is_foreign(cells.iter().flatten()) && cells.iter().flatten().all(|it| frenchness(&it.text) < 1.0);
        match lines.last_mut() {
            Some(above) if is_all_foreign && above.cells.iter().flatten().any(|it| it.meaning.is_none()) => {
                above.cells.iter_mut().zip(&cells).for_each(|(chunks, meanings)| give_meanings(chunks, meanings));
            }
            _ => lines.push(Line { cells, follows_a_blank: opens_a_block(row, last_line, rows[0]) }),
        }
        last_line = row.line;
    }
    if !take_in_the_foreign_columns(&mut lines, width) {
        return Vec::new();
    }
    drop_the_automatic_capitals(&mut lines);
    lines
}

fn column_of(lines: &[Line], column: usize) -> impl Iterator<Item = &Chunk> {
    lines.iter().flat_map(move |line| &line.cells[column])
}

fn take_in_the_foreign_columns(lines: &mut [Line], width: usize) -> bool {
    let filled: Vec<usize> = (0..width).filter(|column| column_of(lines, *column).next().is_some()).collect();
    let (foreign, french): (Vec<usize>, Vec<usize>) = filled.iter().partition(|it| is_foreign(column_of(lines, **it)));
    let comes_first = foreign.first() < french.first();
    for &column in &foreign {
        let partner = if comes_first { column + 1 } else { column.wrapping_sub(1) };
        if !french.contains(&partner) {
            return false;
        }
        for line in lines.iter_mut() {
            let meanings = std::mem::take(&mut line.cells[column]);
            give_meanings(&mut line.cells[partner], &meanings);
        }
    }
    for line in lines {
        line.cells = french.iter().map(|column| std::mem::take(&mut line.cells[*column])).collect();
    }
    true
}

/// Word puts a capital at the start of every cell.
fn drop_the_automatic_capitals(lines: &mut [Line]) {
    let first_word = |text: &str| words_as_written(text).first().map(|word| word.to_string()).unwrap_or_default();
    let asks_for_a_name = |chunk: &Chunk| words_as_written(&chunk.text).last().is_some_and(|it| BEFORE_A_NAME.has(it));
    for column in 1..lines.first().map_or(0, |line| line.cells.len()) {
        let may_be_names = column_of(lines, column - 1).any(asks_for_a_name);
        let cells = || lines.iter().filter_map(|line| line.cells[column].first());
        let are_automatic = cells().all(|chunk| first_word(&chunk.text).starts_with(char::is_uppercase));
        for chunk in lines.iter_mut().flat_map(|line| &mut line.cells[column]).filter(|_| are_automatic) {
            let word = first_word(&chunk.text);
            let lower = word.to_lowercase();
            let is_a_name = chunk.meaning.as_ref() == Some(&chunk.text);
            if !is_a_name && (is_small(&word) || word.ends_with(['’', '\'']) || (!may_be_names && is_a_word(&lower)))
            {
                chunk.text = chunk.text.replacen(&word, &lower, 1);
            }
            if let Some(meaning) = chunk.meaning.as_mut().filter(|it| SMALL_IN_ENGLISH.has(&first_word(it))) {
                *meaning = meaning.replacen(&first_word(meaning), &first_word(meaning).to_lowercase(), 1);
            }
        }
    }
}
