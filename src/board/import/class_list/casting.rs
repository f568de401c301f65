//! Finds the role of each column of a class list.

use std::collections::HashSet;

use super::role::{NameHeading, NameRole, name_heading};
use super::rows::{is_a_category, name_in};
use crate::board::import::Row;
use crate::board::import::header::MOST_ROWS_ABOVE;
use crate::board::import::roster::is_a_roster;
use crate::people::{Name, NameOrder, is_a_common_given_name};

/// Returns the place of the row that heads the names. One pupil may be called Nom, but not in a row of headings.
pub fn find_the_header(rows: &[Row]) -> Option<usize> {
    let heads_names = |cell: &str| match name_heading(cell) {
        Some(NameHeading::Sure(role)) => role.is_a_name(),
        heading => heading == Some(NameHeading::Name),
    };
    let top = &rows[..rows.len().min(MOST_ROWS_ABOVE)];
    let first = top.iter().position(|row| row.filled().any(heads_names))?;
    // « Élèves » may be a title above the true headings.
    let is_fuller = |row: &Row| row.width() > top[first].width() && row.filled().any(heads_names);
    Some(top.iter().position(is_fuller).unwrap_or(first))
}

/// Whether headings give both a given and a family name, over cells with capitals. A word list has no such pair.
pub fn is_headed_as_a_class(rows: &[Row]) -> bool {
    let Some(top) = find_the_header(rows) else { return false };
    let below = &rows[top + 1..];
    let roles = roles_by_heading(&rows[top], below);
    let has_names = |wanted: NameRole| {
        let column = roles.iter().position(|role| *role == wanted);
        column.is_some_and(|column| is_mostly(&cells_of(below, column), |cell| cell.starts_with(char::is_uppercase)))
    };
    has_names(NameRole::Given) && has_names(NameRole::Family) && is_a_roster(rows)
}

fn cells_of(rows: &[Row], column: usize) -> Vec<&str> {
    rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect()
}

fn is_mostly(cells: &[&str], suits: impl Fn(&str) -> bool) -> bool {
    2 * cells.iter().filter(|cell| suits(cell)).count() > cells.len()
}

fn count_of_given_names<'a>(names: impl Iterator<Item = &'a str>) -> usize {
    names.filter(|name| is_a_common_given_name(name)).count()
}

/// A list has one order throughout, so its common given names tell that of all the others.
fn order_of(cells: &[&str]) -> NameRole {
    let mut names: Vec<String> = cells.iter().filter_map(|cell| name_in(cell)).collect();
    // A name whose capitals show its own order says nothing of one that was typed in another way.
    let shows_its_order =
        |name: &String| Name::split(name, NameOrder::GivenFirst) == Name::split(name, NameOrder::FamilyFirst);
    if names.iter().any(|name| !shows_its_order(name) && name.split(' ').any(is_a_common_given_name)) {
        names.retain(|name| !shows_its_order(name));
    }
    let ends = || names.iter().filter_map(|name| Some((name.split_once(' ')?.0, name.rsplit_once(' ')?.1)));
    let first = count_of_given_names(ends().map(|(first, _)| first));
    let last = count_of_given_names(ends().map(|(_, last)| last));
    if last > first { NameRole::FamilyThenGiven } else { NameRole::GivenThenFamily }
}

pub fn roles_by_heading(header: &Row, rows: &[Row]) -> Vec<NameRole> {
    let headings: Vec<Option<NameHeading>> = header.cells.iter().map(|cell| name_heading(cell)).collect();
    let has = |role: NameRole| headings.contains(&Some(NameHeading::Sure(role)));
    let has_a_given_name = has(NameRole::Given) || has(NameRole::Called);
    let mut roles = Vec::new();
    for (column, heading) in headings.iter().enumerate() {
        let cells = cells_of(rows, column);
        let role = match heading {
            _ if cells.is_empty() => NameRole::None,
            Some(NameHeading::Sure(NameRole::Called)) if !has(NameRole::Given) && has(NameRole::Family) => {
                NameRole::Given
            }
            Some(NameHeading::Sure(role)) => *role,
            Some(NameHeading::Name) if has(NameRole::Family) && has_a_given_name => NameRole::None,
            Some(NameHeading::Name) if has(NameRole::Family) => NameRole::Given,
            Some(NameHeading::Name) if has(NameRole::Given) => NameRole::Family,
            Some(NameHeading::Name) => order_of(&cells),
            Some(NameHeading::Other) | None => NameRole::None,
        };
        // A parent's name may follow the pupil's, under the same heading.
        let is_taken =
            roles.iter().any(|it: &NameRole| *it == role || (it.is_a_whole_name() && role.is_a_whole_name()));
        roles.push(if is_taken { NameRole::None } else { role });
    }
    roles
}

pub fn roles_by_content(rows: &[Row]) -> Vec<NameRole> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let columns: Vec<Vec<&str>> = (0..width).map(|column| cells_of(rows, column)).collect();
    let has_names = |cells: &[&str]| is_mostly(cells, |cell| name_in(cell).is_some() && !is_a_category(cell));
    let has_capitals = |cells: &[&str]| is_mostly(cells, |cell| cell.contains(char::is_uppercase));
    let mut named: Vec<usize> = (0..width).filter(|column| has_names(&columns[*column])).collect();
    // A login is in lower case, beside names that are not.
    if named.iter().any(|column| has_capitals(&columns[*column])) {
        named.retain(|column| has_capitals(&columns[*column]));
    }
    let mut roles = vec![NameRole::None; width];
    if let Some(addresses) = columns.iter().position(|cells| is_mostly(cells, |cell| cell.contains('@'))) {
        roles[addresses] = NameRole::Identifier;
    }
    let Some(&first) = named.first() else { return roles };
    let is_in_capitals = |cells: &[&str]| is_mostly(cells, |cell| !cell.contains(char::is_lowercase));
    let has_several_words = is_mostly(&columns[first], |cell| name_in(cell).is_some_and(|name| name.contains(' ')));
    let given_names_in = |column: usize| count_of_given_names(columns[column].iter().copied());
    // A column that says the same for most pupils is no name of theirs.
    let varies = |cells: &[&str]| cells.len() < 4 || 2 * cells.iter().collect::<HashSet<_>>().len() > cells.len();
    let is_its_partner = |next: &usize| {
        varies(&columns[*next]) && (!has_several_words || is_in_capitals(&columns[first]) || given_names_in(*next) > 0)
    };
    let Some(second) = named.get(1).copied().filter(is_its_partner) else {
        roles[first] = order_of(&columns[first]);
        return roles;
    };
    let is_family_first = match (is_in_capitals(&columns[first]), is_in_capitals(&columns[second])) {
        (true, false) => true,
        (false, true) => false,
        _ => given_names_in(second) > given_names_in(first),
    };
    roles[first] = if is_family_first { NameRole::Family } else { NameRole::Given };
    roles[second] = if is_family_first { NameRole::Given } else { NameRole::Family };
    roles
}
