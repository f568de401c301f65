//! Finds a table's header, and what each column holds: words in some language, numbers, phonetics, topics or notes.

use std::collections::HashSet;

use super::Row;
use super::headings::{Role, has_a_gap, is_a_label, name_one_language, role};
use crate::words::{folded, frenchness, is_a_number, looks_english};

const SAMPLE: usize = 300;
const PHONETIC_LETTERS: &str = "ɑɛɔəɥʁʃʒɲŋɡøˈː\u{303}";

pub struct Column {
    pub index: usize,
    /// Its heading, or else its first cell.
    pub name: String,
    pub has_a_heading: bool,
    pub role: Option<Role>,
    pub is_english: bool,
    /// From -1 to 1 by its words, or 2 where its heading says so.
    pub frenchness: f32,
    /// In letters, on average.
    pub length: f32,
    pub filled: usize,
    /// The shares of its cells that have a gap, and that end in a question mark.
    pub gaps: f32,
    pub questions: f32,
    pub is_numeric: bool,
    /// 1, 2, 3, and so on.
    pub counts_rows: bool,
    pub spells_numbers: bool,
    pub repeats: bool,
}

/// It can only be the first full row: above it there are titles and labels, never a pair.
pub fn find_header(rows: &[Row]) -> Option<usize> {
    let mut widths: Vec<usize> = rows.iter().take(SAMPLE).map(Row::width).filter(|width| *width > 1).collect();
    widths.sort_unstable();
    let usual = widths.get(widths.len() / 2).copied().unwrap_or(1);
    for (index, row) in rows.iter().enumerate().take(10) {
        if row.width() >= usual.min(2) && is_a_header(row) {
            return Some(index);
        }
        let is_a_pair = row.width() >= usual.min(2) && !row.filled().next().is_some_and(is_a_label);
        if is_a_pair && (usual > 1 || index > 2) && row.width() * 3 >= usual * 2 {
            return None;
        }
    }
    None
}

/// Most of its cells are headings, or one says « français ».
fn is_a_header(row: &Row) -> bool {
    let cells: Vec<&str> = row.filled().map(str::trim).collect();
    let roles: Vec<Option<Role>> = cells.iter().map(|cell| role(cell)).collect();
    let known = roles.iter().flatten().count();
    let is_headed =
        known * 2 > roles.len() || (known > 1 && known * 2 == roles.len()) || roles.contains(&Some(Role::French));
    // « level ; niveau » would leave no column for the words.
    let has_a_side = roles.iter().any(|role| role.is_none_or(Role::is_a_side));
    let is_a_translation = match (&cells[..], &roles[..]) {
        ([first, second], [one, other]) => {
            name_one_language(first, second) || (one == other && matches!(one, Some(Role::Prompt | Role::Answer)))
        }
        _ => false,
    };
    is_headed && has_a_side && !is_a_translation
}

/// The header again, in any order, over a later table.
pub fn repeats_header(row: &Row, header: &[String]) -> bool {
    let sorted = |cells: &[String]| {
        let mut names: Vec<String> = cells.iter().filter(|cell| !cell.is_empty()).map(|cell| folded(cell)).collect();
        names.sort();
        names
    };
    row.width() > 1 && !header.is_empty() && sorted(&row.cells) == sorted(header)
}

/// « 12 », « 2,50 € », « 07:15 », « 3/4 ».
fn is_in_digits(cell: &str) -> bool {
    cell.contains(|digit: char| digit.is_ascii_digit())
        && !cell.contains(|letter: char| letter.is_alphabetic() && letter != 'h')
}

fn is_phonetic(cell: &str) -> bool {
    cell.contains(|letter| PHONETIC_LETTERS.contains(letter))
        || (cell.starts_with(['/', '[']) && cell.ends_with(['/', ']']))
}

fn is_grammar(cell: &str) -> bool {
    let letters = folded(cell).replace(['.', '(', ')', ' '], "");
    "m f mf n nm nf v adj adv masc fem pl nom verbe".split(' ').any(|word| word == letters)
}

fn counts_rows(cells: &[&str]) -> bool {
    let numbers: Vec<Option<u64>> = cells.iter().map(|cell| cell.trim_end_matches(['.', ')']).parse().ok()).collect();
    let steps = numbers
        .windows(2)
        .filter(|pair| matches!(pair, [Some(this), Some(next)] if next.checked_sub(*this) == Some(1)));
    steps.count() * 2 >= cells.len() - 1
}

impl Column {
    /// Those that hold anything, judged by their first cells.
    pub fn all(rows: &[Row], header: &[String]) -> Vec<Column> {
        let is_a_table = rows.iter().any(|row| row.width() > 1);
        let mut rows: Vec<&Row> =
            rows.iter().filter(|row| (!is_a_table || row.width() > 1) && !row.is_all_zeros()).collect();
        // A row that was cut in the wrong places says nothing of the columns.
        let is_sure = |row: &&Row| row.doubts.len() < row.cells.len();
        if rows.iter().any(is_sure) {
            rows.retain(is_sure);
        }
        let length = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let heading = |index: usize| header.get(index).map(String::as_str).filter(|name| !name.is_empty());
        (0..length).filter_map(|index| Column::of(index, &rows, heading(index))).collect()
    }

    fn of(index: usize, rows: &[&Row], heading: Option<&str>) -> Option<Column> {
        let filled = || rows.iter().map(|row| row.cell(index)).filter(|cell| !cell.is_empty());
        let cells: Vec<&str> = filled().take(SAMPLE).collect();
        let first = *cells.first()?;
        let mean =
            |measure: &dyn Fn(&str) -> f32| cells.iter().map(|cell| measure(cell)).sum::<f32>() / cells.len() as f32;
        let share = |holds: &dyn Fn(&str) -> bool| mean(&|cell| f32::from(holds(cell)));
        let by_content = if index == super::MOST_COLUMNS || share(&is_phonetic) > 0.3 || share(&is_grammar) > 0.7 {
            Some(Role::Aside)
        } else {
            (share(&|cell| !cell.contains(char::is_alphanumeric) && !cell.is_ascii()) > 0.7).then_some(Role::Picture)
        };
        let role = heading.filter(|_| index < super::MOST_COLUMNS).and_then(role).or(by_content);
        Some(Column {
            index,
            name: heading.unwrap_or(first).replace('\n', " "),
            has_a_heading: heading.is_some(),
            role,
            is_english: role == Some(Role::English) || (role != Some(Role::French) && share(&looks_english) > 0.4),
            frenchness: match role {
                Some(Role::French) => 2.0,
                Some(Role::English) => -1.0,
                // A column headed « traduction » may be the French one.
                Some(Role::Foreign) if !heading.is_some_and(|heading| folded(heading).starts_with("tra")) => {
                    mean(&frenchness) - 0.5
                }
                _ => mean(&frenchness),
            },
            length: mean(&|cell| cell.chars().count() as f32),
            filled: filled().count(),
            gaps: share(&has_a_gap),
            questions: share(&|cell| cell.ends_with('?')),
            is_numeric: share(&is_in_digits) > 0.9,
            counts_rows: counts_rows(&cells),
            spells_numbers: share(&is_a_number) > 0.6,
            repeats: cells.len() > 2 && cells.iter().collect::<HashSet<_>>().len() * 2 <= cells.len() + 1,
        })
    }

    pub fn is_french(&self) -> bool {
        self.frenchness > 0.2
    }

    pub fn asks(&self) -> bool {
        self.gaps + self.questions >= 0.5
    }
}
