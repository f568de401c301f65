//! Spreadsheets: every visible sheet of an Excel or OpenDocument workbook.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, Ods, OdsError, Reader, SheetVisible, Xls, XlsError, Xlsx, XlsxError};

use super::text::{self, tidy};
use super::{MOST_COLUMNS, MOST_ROWS, Row, Sheet, refuse, too_long};
use crate::lang::{Phrase, phrase};

const MOST_UNPACKED_MB: u128 = 200;

/// The text of each cell, by row and column.
type Cells = BTreeMap<u32, BTreeMap<u32, String>>;

fn protected() -> Phrase {
    phrase!(
        "Ce classeur est protégé par un mot de passe. Enregistrez-en une copie sans mot de passe, ou copiez ses cellules et collez-les dans Marelle.",
        "This workbook is protected by a password. Save a copy without one, or copy its cells and paste them into Marelle."
    )
}

fn damaged() -> Phrase {
    refuse("abîmé, ou n’est pas un classeur", "damaged, or is not a workbook")
}

pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, Phrase> {
    // The reader indexes by what the file says, and so may panic on a damaged one.
    let sheets = std::panic::catch_unwind(|| sheets_of(bytes)).unwrap_or_else(|_| Err(damaged()))?;
    sheets.into_iter().filter(|cells| !cells.is_empty()).map(sheet).collect()
}

fn sheets_of(bytes: &[u8]) -> Result<Vec<Cells>, Phrase> {
    let file = || Cursor::new(bytes);
    if let Ok(archive) = zip::ZipArchive::new(file()) {
        if archive.index_for_name("word/document.xml").is_some()
            || bytes.get(38..77) == Some(b"application/vnd.oasis.opendocument.text")
        {
            return Err(refuse("un document de traitement de texte", "a word processor's document"));
        } else if archive.decompressed_size().is_some_and(|size| size > MOST_UNPACKED_MB << 20) {
            return Err(too_long());
        }
    }
    match Xlsx::new(file()) {
        Ok(workbook) => return streamed(workbook),
        Err(XlsxError::Password) => return Err(protected()),
        Err(_) => {}
    }
    match (Ods::new(file()), Xls::new(file())) {
        (Ok(workbook), _) => whole(workbook),
        (_, Ok(workbook)) => whole(workbook),
        (Err(OdsError::Password), _) | (_, Err(XlsError::Password)) => Err(protected()),
        _ => Err(damaged()),
    }
}

fn visible<'a>(workbook: &impl Reader<Cursor<&'a [u8]>>) -> Vec<String> {
    workbook
        .sheets_metadata()
        .iter()
        .filter(|sheet| sheet.visible == SheetVisible::Visible)
        .map(|sheet| sheet.name.clone())
        .collect()
}

/// Cell by cell, since one stray cell far down would make a whole range enormous.
fn streamed(mut workbook: Xlsx<Cursor<&[u8]>>) -> Result<Vec<Cells>, Phrase> {
    let mut sheets = Vec::new();
    for name in visible(&workbook) {
        // A chart has no cells.
        let Ok(mut reader) = workbook.worksheet_cells_reader(&name) else { continue };
        let mut cells = Cells::new();
        while let Some(cell) = reader.next_cell().map_err(|_| damaged())? {
            keep(&mut cells, cell.get_position(), &cell.get_value().clone().into())?;
        }
        sheets.push(cells);
    }
    Ok(sheets)
}

fn whole<'a>(mut workbook: impl Reader<Cursor<&'a [u8]>>) -> Result<Vec<Cells>, Phrase> {
    let names = visible(&workbook);
    let read = |name: String| {
        let (range, mut cells) = (workbook.worksheet_range(&name).map_err(|_| damaged())?, Cells::new());
        let (top, left) = range.start().unwrap_or_default();
        range
            .used_cells()
            .try_for_each(|(row, column, value)| keep(&mut cells, (top + row as u32, left + column as u32), value))?;
        Ok(cells)
    };
    names.into_iter().map(read).collect()
}

fn keep(cells: &mut Cells, (row, column): (u32, u32), value: &Data) -> Result<(), Phrase> {
    let text = match value {
        Data::DateTime(when) => match when.to_ymd_hms_milli() {
            (.., hour, minute, _, _) if when.as_f64() < 1.0 => format!("{hour}:{minute:02}"),
            (year, month, day, ..) => format!("{day:02}/{month:02}/{year}"),
        },
        Data::Error(_) => String::new(),
        other => tidy(&other.to_string()),
    };
    if !text.is_empty() && (column as usize) < MOST_COLUMNS {
        cells.entry(row).or_default().insert(column, text);
    }
    if cells.len() > MOST_ROWS { Err(too_long()) } else { Ok(()) }
}

fn sheet(cells: Cells) -> Result<Sheet, Phrase> {
    // A single column may hold a typed list, as in « chien = dog ».
    if cells.values().all(|row| row.len() == 1) {
        let mut lines = vec![""; cells.keys().last().map_or(0, |last| *last as usize + 1).min(1 << 21)];
        for (row, text) in cells.iter().filter_map(|(row, cells)| Some((*row as usize, cells.values().next()?))) {
            lines.get_mut(row).into_iter().for_each(|line| *line = text);
        }
        return text::read(&lines.join("\n"));
    }
    let row = |(row, mut cells): (u32, BTreeMap<u32, String>)| {
        let width = cells.keys().last().map_or(0, |last| last + 1);
        Row {
            line: row as usize + 1,
            cells: (0..width).map(|column| cells.remove(&column).unwrap_or_default()).collect(),
        }
    };
    Ok(Sheet { rows: cells.into_iter().map(row).collect(), ..Sheet::default() })
}
