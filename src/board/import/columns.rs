//! Finds a table's header, its French column and that column's partner, among numbers, topics, phonetics and notes.

use std::collections::HashSet;

use super::Row;
use super::headings::{Role, role};
use crate::words::{folded, frenchness, is_a_number, looks_english};

const SAMPLE: usize = 300;
const PHONETIC_LETTERS: &str = "ɑɛɔəɥʁʃʒɲŋɡøˈː\u{303}";

pub struct Column {
    pub index: usize,
    /// Its heading, or else its first cell.
    pub name: String,
    pub role: Option<Role>,
    pub is_english: bool,
    frenchness: f32,
    /// In letters, on average.
    length: f32,
    filled: usize,
    is_numeric: bool,
    spells_numbers: bool,
    repeats: bool,
}

pub struct Sides {
    /// None for French alone.
    pub prompt: Option<usize>,
    pub answer: usize,
}

/// How many of its cells are headings, when those are most of them or one says « français ».
fn headings_in(row: &Row) -> Option<usize> {
    let roles: Vec<Option<Role>> = row.filled().map(role).collect();
    let known = roles.iter().flatten().count();
    (known * 2 > roles.len()
        || (known > 0 && roles.contains(&Some(Role::French)))
        || (known > 1 && known * 2 == roles.len()))
    .then_some(known)
}

/// Among the first rows, unless the list's own words are such as head columns: languages, say.
pub fn find_header(rows: &[Row]) -> Option<usize> {
    let width = |row: &Row| row.filled().count();
    let widest = rows.iter().take(SAMPLE).map(width).max()?;
    let mut candidates = (0..rows.len().min(10))
        .filter(|&index| width(&rows[index]) >= widest.min(2) && headings_in(&rows[index]).is_some());
    let found = candidates.next()?;
    let (above, below) = rows.split_at(found);
    let look_alikes = below[1..]
        .iter()
        .take(4)
        .filter(|row| {
            row.filled()
                .any(|cell| matches!(role(cell), Some(Role::French | Role::English | Role::Foreign)) && cell.len() > 2)
        })
        .count();
    let full_rows_above = above.iter().filter(|row| width(row) >= widest).count();
    // « French ; français » is a card, however much it looks like a header.
    let french = below[0].filled().filter(|cell| role(cell) == Some(Role::French)).count();
    let is_plain = french == 1 || (french == 0 && headings_in(&below[0]) == Some(width(&below[0])));
    (look_alikes < 2 && (full_rows_above == 0 || (is_plain && full_rows_above < 3))).then_some(found)
}

/// The header again, over a later table.
pub fn repeats_header(row: &Row, header: &[String]) -> bool {
    row.filled().count() > 1
        && row.filled().map(folded).eq(header.iter().filter(|cell| !cell.is_empty()).map(|cell| folded(cell)))
}

impl Column {
    /// Those that hold anything.
    pub fn all(rows: &[Row], header: &[String]) -> Vec<Column> {
        let is_a_table = rows.iter().any(|row| row.filled().count() > 1);
        let sample: Vec<&Row> =
            rows.iter().filter(|row| !is_a_table || row.filled().count() > 1).take(SAMPLE).collect();
        let width = sample.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        (0..width)
            .filter_map(|index| Column::of(index, &sample, header.get(index).filter(|name| !name.is_empty())))
            .collect()
    }

    fn of(index: usize, rows: &[&Row], heading: Option<&String>) -> Option<Column> {
        let cells: Vec<&str> = rows.iter().map(|row| row.cell(index)).filter(|cell| !cell.is_empty()).collect();
        let mean =
            |measure: &dyn Fn(&str) -> f32| cells.iter().map(|cell| measure(cell)).sum::<f32>() / cells.len() as f32;
        let share = |holds: &dyn Fn(&str) -> bool| mean(&|cell| f32::from(holds(cell)));
        let is_phonetic = |cell: &str| {
            cell.contains(|letter| PHONETIC_LETTERS.contains(letter))
                || (cell.starts_with(['/', '[']) && cell.ends_with(['/', ']']))
        };
        let is_grammar = |cell: &str| {
            "m f mf n nm nf v adj adv masc fem pl nom verbe"
                .split(' ')
                .any(|word| word == folded(cell).replace(['.', '(', ')', ' '], ""))
        };
        let by_content = match () {
            () if share(&is_phonetic) > 0.3 || share(&is_grammar) > 0.7 => Some(Role::Aside),
            () if share(&|cell| !cell.contains(char::is_alphanumeric) && !cell.is_ascii()) > 0.7 => Some(Role::Picture),
            () => None,
        };
        let role = heading.and_then(|heading| role(heading)).or(by_content);
        Some(Column {
            index,
            name: heading.map_or(*cells.first()?, String::as_str).to_owned(),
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
            filled: cells.len(),
            is_numeric: share(&|cell| {
                cell.trim_end_matches(['.', ')']).replace(',', ".").parse::<f64>().is_ok_and(f64::is_finite)
            }) > 0.9,
            spells_numbers: share(&is_a_number) > 0.6,
            repeats: cells.len() > 2 && cells.iter().collect::<HashSet<_>>().len() * 2 <= cells.len() + 1,
        })
    }

    pub fn is_french(&self) -> bool {
        self.frenchness > 0.2
    }
}

/// Where both are French, or neither is, the first is the prompt.
pub fn find_sides(columns: &mut [Column]) -> Option<Sides> {
    let most = columns.iter().filter(|column| column.role != Some(Role::Aside)).map(|column| column.filled).max()?;
    let could_be_a_side = |column: &&Column| {
        matches!(column.role, None | Some(Role::French | Role::English | Role::Foreign | Role::Side))
    };
    let mut sides: Vec<&Column> =
        columns.iter().filter(could_be_a_side).filter(|column| column.filled * 5 >= most * 2).collect();
    // Numbers are a side only opposite the same numbers in words.
    let has_number_words = sides.iter().any(|column| column.spells_numbers && !column.is_numeric);
    let worded = sides.iter().filter(|column| !column.is_numeric).count();
    sides.retain(|column| !column.is_numeric || (has_number_words && worded == 1));
    let topic = sides
        .iter()
        .position(|column| column.repeats && column.role.is_none())
        .filter(|_| sides.len() > 2)
        .map(|place| sides.remove(place).index);
    if sides.is_empty() {
        sides = columns.iter().take(2).collect();
    }

    // Of two French columns beside a foreign one, the longer holds examples.
    let top = sides.iter().map(|column| column.frenchness).fold(f32::MIN, f32::max);
    let is_french = |column: &&&Column| {
        column.frenchness >= top - 0.15 || (top <= 1.0 && column.is_french() && column.frenchness >= top * 0.45)
    };
    let (french, foreign): (Vec<&&Column>, Vec<&&Column>) = sides.iter().partition(is_french);
    let is_wordy = |column: &&&Column| {
        column.role.is_none() && column.length > 2.0 * french.iter().map(|other| other.length).fold(f32::MAX, f32::min)
    };
    let named = foreign.iter().find(|column| matches!(column.role, Some(Role::English | Role::Foreign)));
    let found = match (named.or(foreign.last().filter(|last| last.is_numeric)).or(foreign.first()), &french[..]) {
        (Some(partner), _) => {
            Sides { prompt: Some(partner.index), answer: french.iter().find(|column| !is_wordy(column))?.index }
        }
        (None, [first, second, ..]) => Sides { prompt: Some(first.index), answer: second.index },
        (None, _) => Sides { prompt: None, answer: french.first()?.index },
    };
    columns.iter_mut().filter(|column| Some(column.index) == topic).for_each(|column| column.role = Some(Role::Topic));
    Some(found)
}
