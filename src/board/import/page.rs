//! A page of headings, paragraphs and tables, from a word processor or Markdown, as sheets.

use super::cuts::{Cut, SIGNS, best_cut};
use super::header::find_header;
use super::markup::{is_a_rule, tidy, without_bold};
use super::parallel_lines::one_row_a_line;
use super::sheet::{Block, LONGEST_PAGE};
use super::titles::{is_a_form, is_a_title};
use super::{Row, Sheet, conjugations, text};
use crate::i18n::phrase;

pub fn markdown(lines: &[&str]) -> Vec<Block> {
    let mut blocks = Vec::new();
    for (line, text) in (1..).zip(lines).filter(|(_, text)| !is_a_rule(text)) {
        if !text.contains('|') {
            blocks.push(Block::Paragraph { line, text: text.to_string(), is_a_heading: text.starts_with('#') });
            continue;
        }
        let inside = text.trim().replace("\\|", "\0").replace("<br>", "\n");
        let cells = inside.strip_prefix('|').unwrap_or(&inside).split_terminator('|');
        let row = Row::new(line, cells.map(|cell| tidy(&without_bold(&cell.replace('\0', "|")))));
        match blocks.last_mut() {
            Some(Block::Table(rows)) => rows.push(row),
            _ => blocks.push(Block::Table(vec![row])),
        }
    }
    blocks
}

pub fn sheets(blocks: Vec<Block>) -> Vec<Sheet> {
    let length = |block: &Block| if let Block::Table(rows) = block { rows.len() } else { 1 };
    let page = if blocks.iter().map(length).sum::<usize>() <= LONGEST_PAGE { blocks.clone() } else { Vec::new() };
    let blocks: Vec<Block> = blocks.into_iter().flat_map(out_of_its_frame).collect();
    let has_a_table = blocks.iter().any(|block| matches!(block, Block::Table(_)));
    let mut sheets = Vec::new();
    let mut prose = Prose::default();
    let mut last_table: Option<usize> = None;
    let mut instruction = None;
    for block in blocks {
        match block {
            Block::Paragraph { line, text, is_a_heading } => prose.add(line, text, is_a_heading),
            Block::Table(rows) => {
                let mut table = one_row_a_line(rows);
                // « Le verbe être », above a table, is what its forms are of.
                if conjugations::has_persons(&table.rows)
                    && let Some(cue) = prose.last_cue()
                {
                    table.rows.insert(0, cue);
                }
                let above = std::mem::take(&mut prose).beside_a_table(true);
                instruction = above.instructions.iter().max().cloned().or(instruction);
                table.instructions.extend(instruction.clone());
                sheets.push(above);
                // A short table alone would not tell its languages apart.
                match last_table.filter(|&last| goes_on(&sheets[last], &table.rows)) {
                    Some(last) => {
                        sheets[last].rows.append(&mut table.rows);
                        sheets[last].take_in(table);
                    }
                    None => {
                        last_table = Some(sheets.len());
                        sheets.push(table);
                    }
                }
            }
        }
    }
    sheets.push(if has_a_table { prose.beside_a_table(false) } else { prose.into_a_list() });
    for sheet in &mut sheets {
        sheet.page.clear();
    }
    sheets[0].page = page;
    sheets
}

fn goes_on(table: &Sheet, rows: &[Row]) -> bool {
    let length = |rows: &[Row]| rows.iter().take(20).map(|row| row.cells.len()).max();
    length(&table.rows) == length(rows) && find_header(rows).is_none()
}

/// A table may only lay out the page: a frame around a list, columns of typed pairs, or a form.
fn out_of_its_frame(block: Block) -> Vec<Block> {
    let Block::Table(rows) = &block else { return vec![block] };
    let lines = || {
        let all = rows.iter().flat_map(|row| row.filled().flat_map(str::lines).map(|text| (row.line, text)));
        all.filter(|(_, text)| !text.is_empty())
    };
    let is_a_form = lines().all(|(_, text)| is_a_form(text));
    let holds_pairs = lines().filter(|(_, text)| Cut::Signs(SIGNS[0]).parts(text)).count() * 4 > lines().count() * 3;
    if rows.iter().all(|row| row.width() <= 1) || holds_pairs || is_a_form {
        return lines()
            .map(|(line, text)| Block::Paragraph { line, text: text.into(), is_a_heading: is_a_form })
            .collect();
    }
    vec![block]
}

/// Prose is the paragraphs between two tables.
#[derive(Default)]
struct Prose {
    /// A heading leaves an empty paragraph.
    paragraphs: Vec<Row>,
    headings: Vec<Row>,
}

impl Prose {
    fn add(&mut self, line: usize, text: String, is_a_heading: bool) {
        if is_a_heading && !text.trim().is_empty() {
            self.headings.push(Row::new(line, [tidy(&text)]));
        }
        self.paragraphs.push(Row::new(line, [if is_a_heading { String::new() } else { text }]));
    }

    fn last_cue(&self) -> Option<Row> {
        let written = self.paragraphs.iter().chain(&self.headings).filter(|row| !row.cell(0).trim().is_empty());
        let is_a_cue = |row: &&Row| conjugations::is_a_cue(row.cell(0));
        written.filter(is_a_cue).max_by_key(|row| row.line).map(|row| Row::new(row.line, [tidy(row.cell(0))]))
    }

    fn lines(&self) -> Vec<&str> {
        self.paragraphs.iter().map(|row| row.cell(0)).collect()
    }

    fn into_a_list(self) -> Sheet {
        let mut sheet = text::read_lines(self.lines());
        sheet.renumber(|number| self.paragraphs.get(number - 1).map_or(number, |row| row.line));
        // A heading in the document's own style makes the better title.
        let plain_title = sheet.title.take();
        sheet.skip_headings(&self.headings);
        Sheet { title: sheet.title.take().or(plain_title), ..sheet }
    }

    /// Such prose holds cards only if several of its lines are plainly pairs: an instruction has commas and colons too.
    fn beside_a_table(mut self, is_above: bool) -> Sheet {
        let lines: Vec<&str> = self.lines().into_iter().filter(|line| !is_a_title(line)).collect();
        let is_plain =
            |cut: &Cut| matches!(cut, Cut::Signs(signs) if SIGNS.contains(signs)) || *cut == Cut::Delimiter(b'\t');
        let cut = best_cut(&lines).filter(is_plain);
        if cut.is_some_and(|cut| lines.iter().filter(|line| cut.parts(line)).count() > 1) {
            return self.into_a_list();
        }
        let mut sheet = Sheet::default();
        sheet.skip_headings(&self.headings);
        self.paragraphs.retain(|row| row.cell(0).contains(char::is_alphanumeric));
        for row in self.paragraphs.iter().map(|row| Row::new(row.line, [tidy(row.cell(0))])) {
            if is_above && !Cut::Signs(SIGNS[0]).parts(row.cell(0)) {
                sheet.skip_heading(&row);
            } else {
                sheet.skipped.push(row.skip(phrase!("list-outside-the-table")));
            }
        }
        sheet
    }
}
