//! What each column of a table holds: words in some language, numbers, articles, persons, phonetics, topics or notes.

use std::collections::HashSet;

use super::blanks::{has_a_gap, is_filled_by};
use super::grammar::{is_a_french_article, is_a_person, is_an_article, tense_in, tense_named_by};
use super::headings::{Heading, headings};
use super::tokens::is_among;
use super::{MOST_COLUMNS, Role, Row, SAMPLE};
use crate::words::{folded, frenchness, is_a_digit, is_a_number};

const PHONETIC_LETTERS: &str = "ɑɛɔəɥʁʃʒɲŋɡøˈː\u{303}";

pub struct Column {
    pub index: usize,
    /// The name is the column's heading, or else its first cell.
    pub name: String,
    pub has_a_heading: bool,
    /// The heading says this, where the cells bear it out. Otherwise the cells say it themselves.
    pub holds: Option<Heading>,
    pub role: Role,
    /// The column had this role before the teacher picked any.
    pub found_role: Role,
    pub sample: Vec<String>,
    /// The words give a score from -1 to 1, and a heading that says "French" gives 2.
    pub frenchness: f32,
    /// This is the mean length of a cell, in letters.
    pub length: f32,
    pub filled: usize,
    /// These are the shares of the cells that have a gap, and that end in a question mark.
    pub gaps: f32,
    pub questions: f32,
    pub is_numeric: bool,
    /// The cells go 1, 2, 3, and so on.
    pub counts_rows: bool,
    pub spells_numbers: bool,
    pub repeats: bool,
}

/// « 12 », « 2,50 € », « 07:15 » and « 3/4 » are in digits.
pub fn is_in_digits(cell: &str) -> bool {
    cell.contains(is_a_digit) && !cell.contains(|letter: char| letter.is_alphabetic() && letter != 'h')
}

fn is_phonetic(cell: &str) -> bool {
    cell.contains(|letter| PHONETIC_LETTERS.contains(letter))
        || (cell.starts_with(['/', '[']) && cell.ends_with(['/', ']']))
}

fn is_grammar(cell: &str) -> bool {
    is_among(&folded(cell).replace(['.', '(', ')', ' '], ""), "m f mf n nm nf v adj adv masc fem pl nom verbe")
}

fn counts_rows(cells: &[String]) -> bool {
    let numbers: Vec<Option<u64>> = cells.iter().map(|cell| cell.trim_end_matches(['.', ')']).parse().ok()).collect();
    let is_a_step = |pair: &&[_]| matches!(pair, [Some(this), Some(next)] if u64::checked_sub(*next, *this) == Some(1));
    numbers.windows(2).filter(is_a_step).count() * 2 >= cells.len() - 1
}

fn mean(cells: &[String], measure: impl Fn(&str) -> f32) -> f32 {
    cells.iter().map(|cell| measure(cell)).sum::<f32>() / cells.len() as f32
}

fn share(cells: &[String], holds: impl Fn(&str) -> bool) -> f32 {
    mean(cells, |cell| f32::from(holds(cell)))
}

/// « Sujet » may head topics to debate, « Article » things to buy, and « Temps » a number of seconds.
fn what_it_holds(heading: Option<Heading>, cells: &[String]) -> Option<Heading> {
    let are_persons = share(cells, is_a_person) >= 0.6;
    let are_articles = share(cells, is_an_article) >= 0.8;
    match heading {
        Some(Heading::Person) if share(cells, is_a_person) >= 0.3 => heading,
        Some(Heading::Tense) if share(cells, |cell| tense_in(cell).is_some()) >= 0.5 => heading,
        Some(Heading::Tense) if share(cells, is_in_digits) > 0.5 => Some(Heading::Aside),
        Some(Heading::Person | Heading::Tense) => None,
        Some(Heading::Article) if share(cells, is_an_article) < 0.5 => None,
        // One heading may span an article and its word.
        Some(Heading::Aside | Heading::French | Heading::Side) | None if are_articles && !are_persons => {
            Some(Heading::Article)
        }
        Some(_) => heading,
        None if are_persons => Some(Heading::Person),
        None if share(cells, |cell| tense_named_by(cell).is_some()) > 0.9 => Some(Heading::Tense),
        None if share(cells, is_phonetic) > 0.3 || share(cells, is_grammar) > 0.7 => Some(Heading::Aside),
        None if share(cells, |cell| !cell.contains(char::is_alphanumeric) && !cell.is_ascii()) > 0.7 => {
            Some(Heading::Picture)
        }
        None => None,
    }
}

pub fn telling_rows(rows: &[Row]) -> Vec<&Row> {
    let is_a_table = rows.iter().any(|row| row.width() > 1);
    let mut rows: Vec<&Row> =
        rows.iter().filter(|row| (!is_a_table || row.width() > 1) && !row.is_all_zeros()).collect();
    // A row that was cut in the wrong places says nothing of the columns.
    let is_sure = |row: &&Row| row.doubts.len() < row.cells.len();
    if rows.iter().any(is_sure) {
        rows.retain(is_sure);
    }
    rows
}

impl Column {
    /// Returns the columns that hold anything, with no role yet.
    pub fn all(rows: &[Row], header: &[String]) -> Vec<Column> {
        let rows = telling_rows(rows);
        let length = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let said = headings(header);
        let column = |index: usize| {
            let name = header.get(index).map(String::as_str).filter(|name| !name.is_empty());
            Column::of(index, &rows, name, said.get(index).copied().flatten())
        };
        let mut columns: Vec<Column> = (0..length).filter_map(column).collect();
        let is_translated = columns.iter().any(Column::is_foreign);
        for column in &mut columns {
            column.count_gaps(&rows, is_translated);
        }
        columns
    }

    fn of(index: usize, rows: &[&Row], name: Option<&str>, heading: Option<Heading>) -> Option<Column> {
        let filled = || rows.iter().map(|row| row.cell(index)).filter(|cell| !cell.is_empty());
        let cells: Vec<String> = filled().take(SAMPLE).map(str::to_owned).collect();
        let first = cells.first()?;
        let holds = if index == MOST_COLUMNS { Some(Heading::Aside) } else { what_it_holds(heading, &cells) };
        Some(Column {
            index,
            name: name.unwrap_or(first).replace('\n', " "),
            has_a_heading: name.is_some(),
            holds,
            role: Role::None,
            found_role: Role::None,
            frenchness: match holds {
                Some(Heading::French) => 2.0,
                Some(Heading::English) => -1.0,
                // A column headed « traduction » may be the French one.
                Some(Heading::Foreign) if !name.is_some_and(|name| folded(name).starts_with("tra")) => {
                    mean(&cells, frenchness) - 0.5
                }
                _ => mean(&cells, frenchness),
            },
            length: mean(&cells, |cell| cell.chars().count() as f32),
            filled: filled().count(),
            gaps: 0.0,
            questions: share(&cells, |cell| cell.ends_with('?')),
            is_numeric: share(&cells, is_in_digits) > 0.9,
            counts_rows: counts_rows(&cells),
            spells_numbers: share(&cells, is_a_number) > 0.6,
            repeats: cells.len() > 2 && cells.iter().collect::<HashSet<_>>().len() * 2 <= cells.len() + 1,
            sample: cells,
        })
    }

    fn count_gaps(&mut self, rows: &[&Row], is_translated: bool) {
        let has_one = |row: &&&Row| {
            let cell = row.cell(self.index);
            let others =
                row.cells.iter().enumerate().filter(|(index, other)| *index != self.index && !other.is_empty());
            let mut partners = others.map(|(_, other)| other).filter(|other| !is_in_digits(other));
            has_a_gap(cell) || partners.next().is_some_and(|partner| is_filled_by(cell, partner, is_translated))
        };
        let filled = rows.iter().filter(|row| !row.cell(self.index).is_empty()).take(SAMPLE);
        self.gaps = filled.filter(has_one).count() as f32 / self.sample.len() as f32;
    }

    pub fn share(&self, holds: impl Fn(&str) -> bool) -> f32 {
        share(&self.sample, holds)
    }

    pub fn is_french(&self) -> bool {
        self.frenchness > 0.2
    }

    /// Spanish has « la » too, so nearly all its articles must be French ones.
    pub fn has_french_articles(&self) -> bool {
        self.share(is_a_french_article) > 0.9 * self.share(is_an_article)
    }

    pub fn is_foreign(&self) -> bool {
        self.frenchness < -0.2 && self.holds.is_none_or(Heading::is_a_side)
    }

    pub fn asks(&self) -> bool {
        self.gaps + self.questions >= 0.5
    }

    pub fn is_about_as_long_as(&self, other: &Column) -> bool {
        self.length.max(other.length) <= 1.6 * self.length.min(other.length) + 3.0
    }
}

pub fn with_role(columns: &[Column], role: Role) -> impl Iterator<Item = &Column> + Clone {
    columns.iter().filter(move |column| column.role == role)
}

pub fn cells_for<'a>(role: Role, columns: &'a [Column], row: &'a Row) -> impl Iterator<Item = &'a str> {
    with_role(columns, role).map(|column| row.cell(column.index)).filter(|cell| !cell.is_empty())
}
