//! Turns a list's sheets into cards, and reports all that is on none.

use std::collections::HashMap;

use super::class_list::is_headed_as_a_class;
use super::columns::Column;
use super::header::{find_header, repeats_header};
use super::pictures::{give_pictures, give_pictures_to_chunks};
use super::roster::is_a_roster;
use super::sheet::Reading;
use super::table::Table;
use super::titles::is_a_form;
use super::{
    Picks, Role, Row, Shape, Sheet, Skip, Unused, WordList, conjugations, infinitives, layout, shape, ticks, too_long,
    verb_layouts,
};
use crate::board::{Draft, MOST_CARDS, Prose, Scalar, Values};
use crate::document::LONGEST_TEXT;
use crate::i18n::{Phrase, phrase};
use crate::words::{Card, add_missing, folded};

#[derive(Clone, Debug)]
pub struct ColumnRole {
    /// Tables and columns count from 0.
    pub table: usize,
    pub column: usize,
    pub name: String,
    pub role: Role,
}

#[derive(Default)]
pub struct Imported {
    pub title: Option<String>,
    /// Each card comes with its line, and has the instruction that stands above it.
    pub cards: Vec<(usize, Card)>,
    pub skipped: Vec<Skip>,
    pub unused: Vec<Unused>,
    /// Each doubt says what is only a guess, such as which way round the cards are.
    pub doubts: Vec<Phrase>,
    pub columns: Vec<ColumnRole>,
    pub prose: Prose,
    /// The file is taken for this, and could be any of `shapes`.
    pub shape: Shape,
    pub shapes: Vec<Shape>,
}

impl WordList {
    /// Returns at least one card, or else why there is none.
    pub fn cards(&self, picks: &Picks) -> Result<Imported, Phrase> {
        let imported = self.cards_if_any(picks)?;
        imported.why_none().map_or(Ok(imported), Err)
    }

    /// There may be no card while the teacher is still picking the roles.
    pub fn cards_if_any(&self, picks: &Picks) -> Result<Imported, Phrase> {
        let mut sheets = self.files.iter().flat_map(|(_, sheets)| sheets).peekable();
        if picks.roles.is_empty() && sheets.peek().is_some() && sheets.all(|sheet| is_headed_as_a_class(&sheet.rows)) {
            return Err(phrase!("list-is-a-class"));
        }
        let mut imported = Imported::default();
        for (name, sheets) in &self.files {
            let first_skip = imported.skipped.len();
            let (shapes, reading) = shape::choose(sheets, picks);
            add_missing(&mut imported.shapes, shapes);
            if let Some(reading) = reading {
                imported.add_a_reading(reading, sheets)?;
            } else {
                for (sheet, is_left_aside) in sheets.iter().zip(left_aside(sheets)) {
                    imported.add_sheet(sheet, is_left_aside, picks)?;
                }
            }
            imported.follow_the_proofreading(picks);
            imported.drop_bad_cards();
            imported.skipped[first_skip..].sort_by_key(|skip| skip.line);
            imported.skipped.dedup();
            for skip in &mut imported.skipped[first_skip..] {
                skip.file.clone_from(name);
            }
        }
        if imported.cards.len() > MOST_CARDS {
            return Err(too_long());
        }
        if let Some(shape) = picks.shape.filter(|shape| !imported.shapes.contains(shape)) {
            return Err(if shape == Shape::Text { phrase!("text-not-one") } else { phrase!("builder-not-sentences") });
        }
        give_pictures(&mut imported.cards, &picks.pictures_in_use);
        if !picks.leaves_out_pictures && !imported.prose.builders.is_empty() {
            give_pictures_to_chunks(&mut imported.prose.builders, &picks.pictures_in_use);
        }
        Ok(imported)
    }
}

/// Gives a column for each role to a table that was laid out in some other way.
fn rearranged(rows: &[Row]) -> Option<Vec<Row>> {
    verb_layouts::with_plain_persons(rows).or_else(|| layout::down_the_page(rows)).or_else(|| ticks::as_choices(rows))
}

/// A workbook often has a sheet of pupils, of instructions or of export details beside its words.
fn left_aside(sheets: &[Sheet]) -> Vec<bool> {
    if sheets.len() == 1 {
        return vec![false];
    }
    let rosters: Vec<bool> = sheets.iter().map(|sheet| is_a_roster(&sheet.rows)).collect();
    let others: Vec<bool> = sheets.iter().zip(&rosters).map(|(it, is_one)| *is_one || !holds_words(it)).collect();
    // Where no sheet is plainly a list, only the pupils are left aside.
    if others.contains(&false) { others } else { rosters }
}

fn holds_words(sheet: &Sheet) -> bool {
    let top = find_header(&sheet.rows);
    let columns = Column::all(&sheet.rows, top.map_or(&[], |top| &sheet.rows[top].cells));
    let is_french = columns.iter().any(Column::is_french) || conjugations::has_persons(&sheet.rows);
    columns.len() > 1 && (top.is_some() || is_french)
}

impl Imported {
    fn add_a_reading(&mut self, reading: Reading, sheets: &[Sheet]) -> Result<(), Phrase> {
        if let Some(refusal) = reading.refusal {
            return Err(refusal);
        }
        self.shape = reading.shape;
        self.title = self.title.take().or(reading.title);
        self.prose.add(reading.prose);
        self.skipped.extend(reading.skipped);
        self.unused.extend(sheets.iter().flat_map(|sheet| sheet.unused.clone()));
        Ok(())
    }

    /// Counts those that the builders and the texts will give too.
    pub fn card_count(&self) -> usize {
        self.cards.len() + if self.prose.is_empty() { 0 } else { self.prose.cards(&self.bare_cards()).len() }
    }

    fn add_sheet(&mut self, sheet: &Sheet, is_left_aside: bool, picks: &Picks) -> Result<(), Phrase> {
        let mut read = Sheet { rows: Vec::new(), ..sheet.clone() };
        let has_picks_for_all = picks.roles.iter().any(|pick| pick.table.is_none());
        if !has_picks_for_all && let Some(verbs) = infinitives::read(&sheet.rows) {
            read.take_in(verbs);
        } else if is_left_aside {
            let reason = phrase!("list-part-without-french");
            read.skipped.extend(sheet.rows.iter().map(|row| row.skip(reason.clone())));
        } else {
            let rearranged = if sheet.header.is_none() { rearranged(&sheet.rows) } else { None };
            self.add_rows(rearranged.as_ref().unwrap_or(&sheet.rows), picks, &mut read)?;
        }
        if !sheet.cards.is_empty() {
            read.cards.sort_by_key(|(line, _)| *line);
        }
        if self.title.is_none() && self.cards.is_empty() {
            self.title = read.title.take();
        }
        read.give_out_the_instructions();
        self.cards.extend(read.cards);
        self.skipped.extend(read.skipped);
        self.unused.extend(read.unused);
        Ok(())
    }

    fn add_rows(&mut self, rows: &[Row], picks: &Picks, read: &mut Sheet) -> Result<(), Phrase> {
        // « Nom : ……… » beside « Classe : ……… », and any title above them.
        let is_a_line_of_a_form = |row: &Row| row.width() > 1 && row.filled().all(is_a_form);
        let first_wide = rows.iter().position(|row| row.width() > 1).filter(|place| is_a_line_of_a_form(&rows[*place]));
        let (form, rows) = rows.split_at(first_wide.map_or(0, |place| place + 1));
        read.skip_headings(form.iter().filter(|row| row.width() > 0));
        let Some(top) = conjugations::find_header(rows).or_else(|| find_header(rows)) else {
            return self.add_table(&[], None, rows, picks, read);
        };
        let titles = &rows[..top];
        read.skip_headings(titles.iter().filter(|row| row.width() > 0));
        // Where the header comes again with its columns in another order, a new table starts.
        let mut header = &rows[top];
        let mut table = Vec::new();
        for row in &rows[top + 1..] {
            if !repeats_header(row, &header.cells) {
                table.push(row.clone());
            } else if row.cells.iter().map(|cell| folded(cell)).eq(header.cells.iter().map(|cell| folded(cell))) {
                read.skipped.push(row.heading());
            } else {
                self.add_table(titles, Some(header), &std::mem::take(&mut table), picks, read)?;
                header = row;
            }
        }
        self.add_table(titles, Some(header), &table, picks, read)
    }

    fn add_table(
        &mut self,
        titles: &[Row],
        header: Option<&Row>,
        rows: &[Row],
        picks: &Picks,
        read: &mut Sheet,
    ) -> Result<(), Phrase> {
        let names = header.map(|row| row.cells.clone()).or(read.header.clone()).unwrap_or_default();
        let columns = Column::all(rows, &names);
        if columns.is_empty() {
            read.skipped.extend(header.map(Row::heading));
            return Ok(());
        }
        let mut above: Vec<Row> = titles.iter().chain(header).cloned().collect();
        let number = self.columns.last().map_or(0, |column| column.table + 1);
        let mut table = Table::of(columns, &above, rows, picks, number)?;
        // The headings of a verb table are on its cards.
        if !conjugations::is_made_by(&table.columns) {
            read.skipped.extend(header.map(Row::heading));
        }
        let has_titles = table.has_two_sides() && names.is_empty();
        let (titles, rows) = rows.split_at(rows.iter().take_while(|row| has_titles && row.width() == 1).count());
        read.skip_headings(titles);
        above.extend_from_slice(titles);
        read.take_in(table.read(&above, rows));
        add_missing(&mut self.doubts, table.doubts);
        let shown = |it: Column| ColumnRole { table: number, column: it.index, name: it.name, role: it.role };
        self.columns.extend(table.columns.into_iter().map(shown));
        Ok(())
    }

    fn follow_the_proofreading(&mut self, picks: &Picks) {
        for (_, card) in &mut self.cards {
            picks.mended.iter().for_each(|slip| card.mend(slip));
            card.is_spelt_as_meant |= picks.meant.iter().any(|slip| card.has(slip));
        }
    }

    fn drop_bad_cards(&mut self) {
        let mut first_lines = HashMap::new();
        self.cards.retain(|(line, card)| {
            let key = (card.identity(), card.picture.clone(), card.choices.clone());
            let others = card.note.iter().chain(&card.choices).chain(&card.tags).chain(&card.instruction);
            let texts = || card.prompt.iter().chain(&card.answers).chain(others.clone());
            let reason = if let Some(first) = first_lines.get(&key) {
                phrase!("list-repeat", first)
            } else if texts().any(|text| text.chars().count() > LONGEST_TEXT) {
                phrase!("list-text-too-long", longest_text = LONGEST_TEXT)
            } else if card.prompt.is_none() && card.picture.is_none() && card.verb.is_none() {
                phrase!("list-card-without-prompt")
            } else {
                first_lines.insert(key, *line);
                return true;
            };
            let written = card.as_written();
            let words = written.verb.iter().chain(&written.prompt).chain(&written.answers).chain(&written.gaps);
            self.skipped.push(Row::new(*line, words.chain(&written.note).chain(&written.choices)).skip(reason));
            false
        });
    }

    pub fn why_none(&self) -> Option<Phrase> {
        if !self.cards.is_empty() || !self.prose.is_empty() {
            return None;
        }
        Some(match self.skipped.iter().find(|skip| !skip.is_a_heading) {
            Some(Skip { line, reason, .. }) => phrase!("list-no-card", line) + reason.clone(),
            None => phrase!("list-empty"),
        })
    }

    pub fn bare_cards(&self) -> Vec<Card> {
        self.cards.iter().map(|(_, card)| card.clone()).collect()
    }

    pub fn is_a_guess(&self) -> bool {
        !self.doubts.is_empty()
    }

    /// An instruction that all the cards have is the board's.
    pub fn instruction(&self) -> Option<&String> {
        let first = self.cards.first()?.1.instruction.as_ref()?;
        self.cards.iter().all(|(_, card)| card.instruction.as_ref() == Some(first)).then_some(first)
    }

    pub fn as_a_board(&self, title: &str, options: &Values) -> String {
        let instruction = self.instruction();
        let mut draft = Draft::new(title, []);
        for (name, value) in options {
            draft.set_option(name, Some(value));
        }
        for (_, card) in &self.cards {
            let own = if instruction.is_some() { None } else { card.instruction.clone() };
            draft.add_card(&Card { instruction: own, ..card.clone() });
        }
        draft.set("instruction", instruction.cloned().map(Scalar::Text).as_ref());
        let with_choices = self.cards.iter().filter(|(_, card)| card.verb.is_none() && !card.choices.is_empty());
        if with_choices.count() * 2 > self.cards.len() {
            draft.set_option("answering", Some(&Scalar::Text("choice".into())));
        }
        draft.add_prose(&self.prose);
        if self.cards.is_empty() && !self.prose.is_empty() {
            draft.set_option("answering", Some(&Scalar::Text("mixed".into())));
        }
        draft.text()
    }
}
