//! A class list's rows and columns, and the pupils that their roles make.

use super::casting::{find_the_header, roles_by_content, roles_by_heading};
use super::role::{NameRole, name_heading};
use super::rows::{name_in, one_pupil_a_cell, rows_of};
use crate::board::import::tokens::{opens_with, tokens};
use crate::board::import::{Row, office};
use crate::document::{decode, garbled_word_in};
use crate::i18n::{Phrase, phrase};
use crate::people::{Id, MOST_PUPILS, Name, NameOrder};

/// No list of that many pupils is longer.
const MOST_BYTES: usize = 1 << 20;
/// These open a title, or a row of totals.
const NOT_PUPILS: &str = "liste list classe class klasse groupe group effectif total moyenne average date points annee \
    professeur teacher eleves pupils students participants college lycee ecole school sep \
    males females garcons filles boys girls period";

#[derive(Clone, Debug, PartialEq)]
pub struct ListedPupil {
    pub name: Name,
    pub called: Option<String>,
    /// This is a hash of their address or number, if no other pupil of the list has it.
    pub school_key: Option<Id>,
}

#[derive(Clone)]
pub struct NameColumn {
    /// This is the column's heading, or else its first cell.
    pub title: String,
    pub role: NameRole,
}

#[derive(Clone)]
pub struct ClassList {
    rows: Vec<Row>,
    pub columns: Vec<NameColumn>,
}

fn too_many() -> Phrase {
    phrase!("class-too-many", most_pupils = MOST_PUPILS)
}

/// « Liste des élèves », « 24 élèves » and « Points » are no pupils. « Tom Points » is.
fn is_about_the_class(row: &Row) -> bool {
    let first = row.filled().next().unwrap_or_default();
    let has_a_second_name =
        row.filled().skip(1).take(1).any(|cell| name_in(cell).is_some_and(|it| tokens(&it).len() < 3));
    opens_with(first, NOT_PUPILS) && !(has_a_second_name && tokens(first).len() == 1 && !first.ends_with(':'))
}

/// A gradebook with no headings has its course and its assignments above the pupils, who each have an address.
fn leave_out_what_has_no_address(rows: &mut Vec<Row>) {
    let has_an_address = |row: &Row| row.filled().any(|cell| cell.contains('@') && cell.contains('.'));
    let Some(first) = rows.iter().position(has_an_address) else { return };
    let is_no_pupil = |row: &Row| row.cell(1).is_empty() && !rows[first].cell(1).is_empty() && row.width() > 1;
    if rows[first..].iter().all(has_an_address) && rows[..first].iter().all(is_no_pupil) {
        rows.drain(..first);
    }
}

impl ClassList {
    /// In a workbook, the first sheet with a heading over its names is taken.
    pub fn read(bytes: &[u8]) -> Result<ClassList, Phrase> {
        if !matches!(bytes, [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..]) {
            return ClassList::of_text(&decode(&bytes[..bytes.len().min(2 * MOST_BYTES + 8)]), false);
        }
        let mut sheets: Vec<Vec<Row>> = office::read(bytes)?.into_iter().map(|sheet| sheet.rows).collect();
        sheets.retain(|rows| !rows.is_empty());
        let place = sheets.iter().position(|rows| find_the_header(rows).is_some()).unwrap_or(0);
        ClassList::of_rows(sheets.into_iter().nth(place).unwrap_or_default())
    }

    /// What is typed on one line is names between commas.
    pub fn of_text(text: &str, is_typed: bool) -> Result<ClassList, Phrase> {
        if text.contains('\0') || text.starts_with("%PDF") {
            return Err(phrase!("class-list-unreadable"));
        } else if text.len() > MOST_BYTES
            || text.lines().filter(|line| line.contains(char::is_alphabetic)).count() > 2 * MOST_PUPILS
        {
            return Err(too_many());
        } else if let Some((line, word)) = garbled_word_in(text) {
            return Err(phrase!("list-garbled", line, word));
        }
        ClassList::of_rows(one_pupil_a_cell(text, is_typed).unwrap_or_else(|| rows_of(text)))
    }

    fn of_rows(mut rows: Vec<Row>) -> Result<ClassList, Phrase> {
        rows.retain(|row| row.width() > 0);
        if rows.len() > 2 * MOST_PUPILS {
            return Err(too_many());
        }
        let header = find_the_header(&rows).and_then(|top| rows.drain(..=top).next_back());
        let repeats_the_header = |row: &Row| row.filled().all(|cell| name_heading(cell).is_some());
        rows.retain(|row| !is_about_the_class(row) && !repeats_the_header(row));
        if header.is_none() {
            leave_out_what_has_no_address(&mut rows);
        }
        // With no headings, a lone cell above a table is its title.
        let titles = rows.iter().take_while(|row| row.width() == 1).count();
        let is_a_table = rows.len() > 2 * titles && rows[titles..].iter().all(|row| row.width() > 1);
        if header.is_none()
            && is_a_table
            && rows[..titles].iter().all(|row| row.filled().any(|it| it.contains(char::is_numeric)))
        {
            rows.drain(..titles);
        }
        let roles = header.as_ref().map_or_else(|| roles_by_content(&rows), |header| roles_by_heading(header, &rows));
        let title_of = |column: usize| {
            let mut cells = header.iter().chain(&rows).map(|row| row.cell(column));
            cells.find(|cell| !cell.is_empty()).unwrap_or_default().to_owned()
        };
        let columns =
            roles.into_iter().enumerate().map(|(at, role)| NameColumn { title: title_of(at), role }).collect();
        let list = ClassList { rows, columns };
        match list.pupils().len() {
            0 => Err(phrase!("class-list-empty")),
            1..=MOST_PUPILS => Ok(list),
            _ => Err(too_many()),
        }
    }

    /// The column that had this role loses it, or for a given and a family name, gets the other.
    pub fn give_the_role(&mut self, column: usize, role: NameRole) {
        let Some(old) = self.columns.get(column).map(|column| column.role) else { return };
        let is_a_part = |role: NameRole| matches!(role, NameRole::Given | NameRole::Family);
        for other in &mut self.columns {
            if other.role == role && is_a_part(role) && is_a_part(old) {
                other.role = old;
            } else if other.role == role || (role.is_a_whole_name() && other.role.is_a_name()) {
                other.role = NameRole::None;
            }
        }
        self.columns[column].role = role;
    }

    fn pupil_in(&self, row: &Row) -> Option<ListedPupil> {
        let cell = |role: NameRole| Some(row.cell(self.columns.iter().position(|column| column.role == role)?));
        let name_as = |role: NameRole| name_in(cell(role)?);
        let whole = name_as(NameRole::GivenThenFamily).map(|whole| Name::split(&whole, NameOrder::GivenFirst));
        let whole = whole.or_else(|| Some(Name::split(&name_as(NameRole::FamilyThenGiven)?, NameOrder::FamilyFirst)));
        let whole = whole.unwrap_or_default();
        // An initial will do for a family name.
        let family = cell(NameRole::Family).filter(|cell| cell.contains(char::is_alphabetic));
        let family = name_as(NameRole::Family).or(family.map(String::from)).unwrap_or(whole.family);
        let name = match name_as(NameRole::Given).unwrap_or(whole.given) {
            // The column of family names may hold the whole name.
            given if family.ends_with(&format!(" {given}")) => Name::new(&given, &family[..family.len() - given.len()]),
            given => Name::new(&given, &family),
        };
        let called =
            name_as(NameRole::Called).map(|called| Name::new(&called, "").given).filter(|it| *it != name.given);
        let key = cell(NameRole::Identifier).filter(|cell| !cell.is_empty());
        let school_key = key.map(|key| Id::of(&[&key.to_lowercase()]));
        (!name.given.is_empty()).then_some(ListedPupil { name, called, school_key })
    }

    pub fn pupils(&self) -> Vec<ListedPupil> {
        let mut pupils: Vec<ListedPupil> = Vec::new();
        for pupil in self.rows.iter().filter_map(|row| self.pupil_in(row)) {
            // An export has a row for each of a pupil's groups.
            if pupil.school_key.is_none() || !pupils.contains(&pupil) {
                pupils.push(pupil);
            }
        }
        // Twins may have one parent's address.
        let keys: Vec<Option<Id>> = pupils.iter().map(|pupil| pupil.school_key).collect();
        for pupil in &mut pupils {
            pupil.school_key.take_if(|own| keys.iter().filter(|key| **key == Some(*own)).count() > 1);
        }
        pupils
    }
}
