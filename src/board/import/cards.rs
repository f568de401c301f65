//! Turns a list's sheets into cards, and reports all that is on none.

use std::collections::HashMap;

use super::columns::{Column, find_header, repeats_header};
use super::table::Table;
use super::{Row, Sheet, Skip, Unused, WordList, infinitives, layout, too_long, verbs};
use crate::board::MOST_CARDS;
use crate::document::LONGEST_TEXT;
use crate::i18n::{Phrase, phrase};
use crate::words::{Card, folded};

/// What the teacher may choose over what was found. Columns count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Picks {
    pub prompt: Option<usize>,
    pub answer: Option<usize>,
    pub splits_on_commas: bool,
    pub leaves_out_pictures: bool,
}

impl Picks {
    pub(super) fn has_a_side(self) -> bool {
        self.prompt.or(self.answer).is_some()
    }
}

#[derive(Default)]
pub struct Imported {
    pub title: Option<String>,
    /// Each with its line.
    pub cards: Vec<(usize, Card)>,
    pub skipped: Vec<Skip>,
    pub unused: Vec<Unused>,
    /// The prompts and answers may be the wrong way round.
    pub is_a_guess: bool,
    /// Those of the first table: each one's number and name, and the two that were taken.
    pub columns: Vec<(usize, String)>,
    pub prompt: Option<usize>,
    pub answer: Option<usize>,
}

impl WordList {
    pub fn cards(&self, picks: Picks) -> Result<Imported, Phrase> {
        let mut imported = Imported::default();
        // A workbook often has a sheet of instructions or of export details beside its words.
        let has_a_plain_list = self.sheets.len() > 1 && self.sheets.iter().any(holds_words);
        for sheet in &self.sheets {
            let first_card = imported.cards.len();
            imported.add_what_was_read(sheet);
            if let Some(conjugations) =
                verbs::read(&sheet.rows).or_else(|| infinitives::read(&sheet.rows)).filter(|_| !picks.has_a_side())
            {
                imported.add_what_was_read(&conjugations);
            } else if has_a_plain_list && !holds_words(sheet) {
                let reason = phrase!("list-part-without-french");
                imported.skipped.extend(sheet.rows.iter().map(|row| row.skip(reason.clone())));
            } else {
                let rearranged = layout::rearranged(&sheet.rows);
                imported.add_rows(rearranged.as_ref().unwrap_or(&sheet.rows), sheet.header.as_deref(), picks)?;
            }
            if !sheet.cards.is_empty() {
                imported.cards[first_card..].sort_by_key(|(line, _)| *line);
            }
        }
        imported.weed();
        match imported.cards.len() {
            0 => Err(imported.why_none()),
            count if count > MOST_CARDS => Err(too_long()),
            _ => Ok(imported),
        }
    }
}

fn holds_words(sheet: &Sheet) -> bool {
    let top = find_header(&sheet.rows);
    let columns = Column::all(&sheet.rows, top.map_or(&[], |top| &sheet.rows[top].cells));
    columns.len() > 1 && (top.is_some() || columns.iter().any(Column::is_french))
}

impl Imported {
    fn add_what_was_read(&mut self, sheet: &Sheet) {
        self.take_title(sheet.title.clone());
        self.skipped.extend(sheet.skipped.iter().cloned());
        self.unused.extend(sheet.unused.iter().cloned());
        self.cards.extend(sheet.cards.iter().cloned());
    }

    fn take_title(&mut self, title: Option<String>) {
        if self.title.is_none() && self.cards.is_empty() {
            self.title = title;
        }
    }

    fn add_titles(&mut self, titles: &[Row]) {
        self.take_title(titles.iter().find_map(Row::as_title));
        self.skipped.extend(titles.iter().filter(|row| row.width() > 0).map(Row::heading));
    }

    fn add_rows(&mut self, rows: &[Row], declared: Option<&[String]>, picks: Picks) -> Result<(), Phrase> {
        let Some(top) = find_header(rows) else { return self.add_table(rows, declared.unwrap_or_default(), picks) };
        self.add_titles(&rows[..top]);
        // Where the header comes again with its columns in another order, a new table starts.
        let mut header = &rows[top];
        let mut table = Vec::new();
        self.skipped.push(header.heading());
        for row in &rows[top + 1..] {
            if !repeats_header(row, &header.cells) {
                table.push(row.clone());
                continue;
            }
            self.skipped.push(row.heading());
            if !row.cells.iter().map(|cell| folded(cell)).eq(header.cells.iter().map(|cell| folded(cell))) {
                self.add_table(&std::mem::take(&mut table), &header.cells, picks)?;
                header = row;
            }
        }
        self.add_table(&table, &header.cells, picks)
    }

    fn add_table(&mut self, rows: &[Row], header: &[String], picks: Picks) -> Result<(), Phrase> {
        let Some(table) = Table::of(rows, header, picks)? else { return Ok(()) };
        let has_titles = table.sides.prompt.is_some() && header.is_empty();
        let (titles, rows) = rows.split_at(rows.iter().take_while(|row| has_titles && row.width() == 1).count());
        self.add_titles(titles);
        if self.columns.is_empty() {
            self.columns = table.columns.iter().map(|column| (column.index, column.name.clone())).collect();
            self.prompt = table.sides.prompt;
            self.answer = Some(table.sides.answer);
        }
        let mut with_a_card = Vec::new();
        for row in rows.iter().filter(|row| !row.is_all_zeros()) {
            match table.card(row) {
                Ok(card) => {
                    self.cards.push((row.line, card));
                    with_a_card.push(row);
                }
                Err(reason) => self.skipped.push(row.skip(reason)),
            }
        }
        let is_mixed = !picks.has_a_side() && with_a_card.iter().any(|row| table.is_reversed(row));
        self.is_a_guess |= table.sides.is_a_guess || is_mixed;
        self.unused.extend(table.unused(&with_a_card));
        Ok(())
    }

    /// Takes out repeats, and cards that a board would refuse.
    fn weed(&mut self) {
        let mut first_lines = HashMap::new();
        self.cards.retain(|(line, card)| {
            let key = (card.prompt.clone(), card.picture.clone(), card.answers.clone());
            let others = card.note.iter().chain(&card.choices).chain(&card.tags).chain(&card.instruction);
            let texts = || card.prompt.iter().chain(&card.answers).chain(others.clone());
            let reason = if let Some(first) = first_lines.get(&key) {
                phrase!("list-repeat", first)
            } else if texts().any(|text| text.chars().count() > LONGEST_TEXT) {
                phrase!("list-text-too-long", longest_text = LONGEST_TEXT)
            } else if card.prompt.is_none() && card.picture.is_none() {
                phrase!("list-card-without-prompt")
            } else {
                first_lines.insert(key, *line);
                return true;
            };
            self.skipped.push(Row::new(*line, texts()).skip(reason));
            false
        });
        self.skipped.sort_by_key(|skip| skip.line);
    }

    fn why_none(&self) -> Phrase {
        match self.skipped.iter().find(|skip| !skip.is_a_heading) {
            Some(Skip { line, reason, .. }) => phrase!("list-no-card", line) + reason.clone(),
            None => phrase!("list-empty"),
        }
    }
}
