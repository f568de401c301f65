//! The rows of a class list that is text, and the name that a cell holds.

use super::role::name_heading;
use crate::board::import::Row;
use crate::board::import::markup::tidy;
use crate::words::{WordSet, folded, is_a_digit};

const MOST_LINES_IN_A_CELL: usize = 5;
const DELIMITERS: [u8; 4] = *b"\t;|,";
/// School lists have these beside their names.
const NOT_NAMES: WordSet = WordSet(
    "externe interne demi-pensionnaire demi-pension dp ext male female masculin feminin homme femme garcon fille boy \
    girl mannlich weiblich oui non yes no true false student eleve etudiant active actif anglais allemand espagnol \
    latin french francais libre surveille au ticket forfait",
);

/// Leaves out row numbers, dates and addresses. A small number after a name tells two pupils apart: « Lucas 2 ».
pub fn name_in(cell: &str) -> Option<String> {
    let mut words: Vec<&str> = Vec::new();
    let is_an_address = |word: &str| word.find('@').is_some_and(|at| at > 0 && word[at..].contains('.'));
    for word in cell.split_whitespace().filter(|word| !is_an_address(word)) {
        let letters = word.trim_end_matches(|sign: char| sign.is_ascii_digit() || "()#°.".contains(sign));
        let digits = word.matches(is_a_digit).count();
        let is_a_word = letters.contains(char::is_alphabetic) && !letters.contains(is_a_digit);
        // « CM2 » and « A1 » are a class and a level.
        let is_a_name = is_a_word && (digits == 0 || letters.chars().count() > 2);
        let numbers_it = !words.is_empty() && (1..=2).contains(&digits) && ["", "n"].contains(&letters);
        // Whatever a name starts with, it is kept as it was written.
        if is_a_name || numbers_it || (word.starts_with('=') && word.len() > 1) {
            words.push(word);
        }
    }
    let name = words.join(" ");
    // A lone letter is no name: it may be « F », or what is left of « 6e B ».
    (name.len() > 1).then_some(name)
}

/// A column of such cells holds no names, though one pupil may well be called Male.
pub fn is_a_category(cell: &str) -> bool {
    folded(cell).split(' ').all(|word| NOT_NAMES.has(word))
}

/// Takes the first sign that most lines have. In « Brown, Amy » the comma is the name's own.
fn delimiter_of(lines: &[&str]) -> u8 {
    let is_in = |line: &str, sign: u8| match sign {
        b',' => line.matches(',').count() > 1 || line.replace(", ", "").contains(',') || heads_two_columns(line),
        _ => line.contains(char::from(sign)),
    };
    let count_of = |sign: &u8| lines.iter().filter(|line| is_in(line, *sign)).count();
    let is_usual = |sign: &u8| 2 * count_of(sign) >= lines.len() || (*sign != b',' && count_of(sign) > 0);
    let has_a_header = lines.first().is_some_and(|line| heads_two_columns(line));
    // A stray tab in one cell does not outweigh a sign that all but one line have.
    let is_everywhere = |sign: &u8| *sign != b',' && lines.len() > 2 && count_of(sign) + 1 >= lines.len();
    let everywhere = DELIMITERS.into_iter().find(is_everywhere);
    everywhere.or_else(|| DELIMITERS.into_iter().find(is_usual)).unwrap_or(if has_a_header { b',' } else { b'\t' })
}

fn heads_two_columns(line: &str) -> bool {
    line.contains(',') && line.split(',').all(|cell| name_heading(cell).is_some())
}

/// A cell between quotes may run over a few lines, but a stray quote swallows none. Each record has its first line.
fn records_in(text: &str, delimiter: u8) -> Vec<(usize, String)> {
    let lines: Vec<&str> = text.lines().collect();
    let is_open = |line: &str| line.matches('"').count() % 2 == 1;
    let closes = |line: &&str| line.ends_with('"') || line.contains(&format!("\"{}", char::from(delimiter)));
    let mut records = Vec::new();
    let mut first = 0;
    while first < lines.len() {
        let mut next = lines[first + 1..].iter().take(MOST_LINES_IN_A_CELL).enumerate();
        let end = next.find(|(_, line)| is_open(line)).filter(|(_, line)| is_open(lines[first]) && closes(line));
        let count = end.map_or(1, |(place, _)| place + 2);
        records.push((first + 1, lines[first..first + count].join(" ")));
        first += count;
    }
    records
}

pub fn rows_of(text: &str) -> Vec<Row> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{feff}', "");
    let lines: Vec<&str> = text.lines().filter(|line| line.contains(char::is_alphanumeric)).collect();
    let delimiter = delimiter_of(&lines);
    let row_of = |(number, line): (usize, String)| {
        let mut builder = csv::ReaderBuilder::new();
        let mut reader = builder.delimiter(delimiter).has_headers(false).from_reader(line.as_bytes());
        Some(Row::new(number, reader.records().next()?.ok()?.iter().map(tidy)))
    };
    records_in(&text, delimiter).into_iter().filter_map(row_of).filter(|row| row.width() > 0).collect()
}

/// One line holds several pupils, « Léa, Noé, Tom », unless it is plainly one pupil's row.
pub fn one_pupil_a_cell(text: &str, is_typed: bool) -> Option<Vec<Row>> {
    let line = text.trim();
    let cells: Vec<String> = line.split([',', ';', '\t', '|']).map(tidy).filter(|cell| !cell.is_empty()).collect();
    let starts_small = |cell: &&String| cell.starts_with(char::is_lowercase) && !cell.contains(' ');
    let is_of_one_style = [0, cells.len()].contains(&cells.iter().filter(starts_small).count());
    let are_all_names =
        cells.iter().all(|cell| name_in(cell).is_some() && !is_a_category(cell) && name_heading(cell).is_none());
    let is_a_series = is_typed || (cells.len() > 2 && is_of_one_style);
    let rows = || cells.iter().map(|cell| Row::new(1, [cell.trim_matches('"')])).collect();
    (!line.contains(['\n', '\r']) && are_all_names && is_a_series).then(rows)
}
