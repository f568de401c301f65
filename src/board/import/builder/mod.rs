//! A sentence builder as teachers draw it. `cells` finds the chunks and their meanings, and `bands` what combines.

mod bands;
mod cells;

use super::header::find_header;
use super::sheet::{Block, LONGEST_PAGE, Reading};
use super::{Row, Shape, Sheet, conjugations, delimited};
use crate::i18n::phrase;
use crate::words::{
    Band, GAP, LONGEST_CHUNK, MOST_BANDS, MOST_CHUNKS_A_COLUMN, MOST_COLUMNS, WordSet, reads_as_a_sentence,
    words_as_written,
};

/// The headings of a builder's columns are made of these words.
const HEADINGS: WordSet = WordSet(
    "quand qui quoi où comment pourquoi combien avec sujet pronom verbe complément activité lieu temps moment opinion \
    raison adjectif nom connecteur fréquence de expression français anglais traduction when who what where why how with \
    whom often subject pronoun verb object activity place time phrase marker reason adjective noun connective frequency \
    french english meaning sentence starter column colonne",
);

fn is_a_header(row: &Row) -> bool {
    let is_a_heading = |cell: &&str| {
        let words = words_as_written(cell);
        !cell.contains('\n') && words.iter().all(|word| HEADINGS.has(word) || word.parse::<u8>().is_ok())
    };
    let headings = row.filled().filter(is_a_heading).count();
    headings > 1 && 2 * headings >= row.width()
}

pub fn read(sheets: &[Sheet]) -> Option<Reading> {
    let mut reading = Reading { shape: Shape::Builder, is_likely: true, ..Reading::default() };
    let blocks: Vec<&Block> = sheets.iter().flat_map(|sheet| &sheet.page).collect();
    let is_a_document = blocks.iter().any(|block| matches!(block, Block::Table(_)));
    for block in blocks.into_iter().filter(|_| is_a_document) {
        match block {
            Block::Table(rows) => add_table(rows, true, &mut reading),
            Block::Paragraph { line, text, .. } => skip_a_heading(&Row::new(*line, [text.trim()]), &mut reading),
        }
    }
    for sheet in sheets.iter().filter(|sheet| !is_a_document && sheet.rows.len() <= LONGEST_PAGE) {
        if let Some(rows) = cut_at_the_tabs(sheet) {
            add_table(&rows, false, &mut reading);
            continue;
        }
        reading.title = reading.title.take().or(sheet.title.clone());
        reading.skipped.extend_from_slice(&sheet.skipped);
        add_table(&sheet.rows, false, &mut reading);
    }
    let bands = &reading.prose.builders;
    let columns = || bands.iter().flat_map(|band| &band.columns);
    let texts = || columns().flatten().flat_map(|chunk| chunk.meaning.iter().chain([&chunk.text]));
    if bands.is_empty() || texts().any(|text| text.chars().count() > LONGEST_CHUNK) {
        return None;
    }
    let is_too_wide = bands.iter().any(|band| band.columns.len() > MOST_COLUMNS);
    if bands.len() > MOST_BANDS || is_too_wide || columns().any(|column| column.len() > MOST_CHUNKS_A_COLUMN) {
        let limits =
            phrase!("builder-too-large", bands = MOST_BANDS, columns = MOST_COLUMNS, chunks = MOST_CHUNKS_A_COLUMN);
        reading.refusal = Some(limits);
    }
    Some(reading)
}

/// As a list, a pasted table may have been cut at its commas or its brackets.
fn cut_at_the_tabs(sheet: &Sheet) -> Option<Vec<Row>> {
    let mut lines = Vec::new();
    for block in &sheet.page {
        if let Block::Paragraph { text, .. } = block {
            lines.push(text.as_str());
        }
    }
    lines.iter().any(|line| line.contains('\t')).then(|| delimited::rows(&lines, b'\t'))
}

fn skip_a_heading(row: &Row, reading: &mut Reading) {
    if row.width() > 0 {
        if reading.title.is_none() && reading.prose.is_empty() && row.width() == 1 {
            reading.title = row.as_title();
        }
        reading.skipped.push(row.heading());
    }
}

/// `shows_its_merges` is false where a blank cell may lie under a merged one.
fn add_table(all: &[Row], shows_its_merges: bool, reading: &mut Reading) {
    let mut rows: Vec<&Row> = Vec::new();
    let mut headings = Vec::new();
    for row in all.iter().filter(|row| row.filled().any(|cell| cell.contains(char::is_alphanumeric))) {
        let opens_a_block = rows.last().is_none_or(|last| cells::opens_a_block(row, last.line, rows[0]));
        if opens_a_block && (row.width() == 1 || is_a_header(row)) { headings.push(row) } else { rows.push(row) }
    }
    let has_gaps = rows.iter().any(|row| row.filled().any(|cell| cell.contains(GAP)));
    let lines = if has_gaps { Vec::new() } else { cells::lines_of(&rows) };
    let bands = bands::bands_of(&lines, shows_its_merges);
    let samples: Vec<bool> =
        bands.iter().flat_map(|band| (0..3).map(|it| reads_as_a_sentence(&band.path(it)))).collect();
    let sentences = samples.iter().filter(|is_one| **is_one).count();
    if 2 * sentences <= samples.len() {
        reading.is_likely &= all.len() < 2;
        reading.skipped.extend(all.iter().map(|row| row.skip(phrase!("builder-not-sentences"))));
        return;
    }
    let width = bands.iter().map(|band| band.columns.len()).max().unwrap_or(0);
    let has_a_choice = |band: &Band| band.combinations() > 1;
    let repeats = |pair: &[cells::Line]| width > 2 && pair[0].cells[..2] == pair[1].cells[..2];
    let is_drawn_as_one =
        lines.iter().any(|line| line.cells.iter().any(|cell| cell.len() != 1)) || lines.windows(2).any(repeats);
    let ends_with_a_word =
        bands.iter().filter_map(|band| band.columns.last()).flatten().all(|it| !it.text.contains(' '));
    let is_headed_as_a_list = find_header(all).is_some() || (conjugations::has_persons(all) && ends_with_a_word);
    let has_meanings = bands.iter().flat_map(|band| band.columns.concat()).any(|chunk| chunk.meaning.is_some());
    let is_of_forms = |band: &Band| band.columns.len() == 2 && band.columns[1].iter().all(|it| !it.text.contains(' '));
    let is_wide = width > 2 && (has_meanings || !is_headed_as_a_list);
    reading.is_likely &=
        bands.iter().any(has_a_choice) && !bands.iter().all(is_of_forms) && (is_drawn_as_one || is_wide);
    for heading in headings {
        skip_a_heading(heading, reading);
    }
    reading.prose.builders.extend(bands);
}
