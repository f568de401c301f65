//! A table whose columns have their roles: its cards, and all of it that is on none.

use super::casting::cast;
use super::columns::{Column, cells_for, is_in_digits, with_role};
use super::headings::Heading;
use super::markup::{non_empty, on_one_line};
use super::pairs::{Pairs, texts};
use super::{MOST_COLUMNS, Picks, Role, Row, Sheet, Unused, conjugations, layout, quiz};
use crate::i18n::{Phrase, phrase};
use crate::words::{Card, is_built_in};

pub struct Table<'a> {
    pub columns: Vec<Column>,
    /// Each doubt says that a role is only a guess. There is none once the teacher has picked a role.
    pub doubts: Vec<Phrase>,
    has_picks: bool,
    picks: &'a Picks,
}

impl<'a> Table<'a> {
    /// `above` has the titles and the header, and `number` is the table's place in the list.
    pub fn of(
        mut columns: Vec<Column>,
        above: &[Row],
        rows: &[Row],
        picks: &'a Picks,
        number: usize,
    ) -> Result<Self, Phrase> {
        let doubts = cast(&mut columns, above, rows);
        let has_picks = apply_picks(picks, &mut columns, number)?;
        Ok(Table { columns, doubts: if has_picks { Vec::new() } else { doubts }, has_picks, picks })
    }

    /// Returns whether a row needs two cells to make a card.
    pub fn has_two_sides(&self) -> bool {
        let is_asked = |column: &Column| matches!(column.role, Role::Prompt | Role::Person | Role::Tense);
        self.columns.iter().any(is_asked) && self.columns.len() > 1
    }

    pub fn read(&mut self, above: &[Row], rows: &[Row]) -> Sheet {
        let mut rows = rows.to_vec();
        rows.retain(|row| !row.is_all_zeros() && !self.is_only_numbered(row));
        let mut read = Sheet::default();
        if conjugations::is_made_by(&self.columns) {
            let mut reader = conjugations::Reader::new(&self.columns, above, &rows);
            read_rows(&self.columns, &rows, &mut read, |row, extras| reader.cards(row, &extras));
            return read;
        }
        let lists = layout::lists_in(&self.columns);
        for &columns in &lists {
            let own_part = |row: &Row| if lists.len() > 1 { part_of(row, columns) } else { row.clone() };
            let parts: Vec<Row> = rows.iter().map(own_part).filter(|row| row.width() > 0).collect();
            let pairs = Pairs { columns, key: quiz::key_in(columns, &parts), picks: self.picks };
            if !self.has_picks && self.doubts.is_empty() && parts.iter().any(|row| pairs.is_reversed(row)) {
                self.doubts.push(phrase!("list-guess-direction"));
            }
            read_rows(columns, &parts, &mut read, |row, extras| Ok(vec![pairs.card(row, extras)?]));
        }
        read
    }

    /// A template numbers a hundred rows, of which the teacher fills a few.
    fn is_only_numbered(&self, row: &Row) -> bool {
        let is_its_number = |column: &Column| column.is_numeric && is_in_digits(row.cell(column.index));
        row.width() == 1 && with_role(&self.columns, Role::None).any(is_its_number)
    }
}

/// Gives that table's columns the roles that were picked. Returns whether there were any.
fn apply_picks(picks: &Picks, columns: &mut [Column], table: usize) -> Result<bool, Phrase> {
    let mut picked = Vec::new();
    for pick in picks.roles.iter().filter(|pick| pick.table.is_none_or(|wanted| wanted == table)) {
        let Some(place) = columns.iter().position(|column| column.index == pick.column) else {
            let named = |column: &Column| format!("{} ({:.20})", column.index + 1, column.name);
            let all = columns.iter().map(named).collect::<Vec<_>>().join(", ");
            return Err(phrase!("list-empty-column", number = pick.column + 1, all));
        };
        let holders: Vec<usize> = (0..columns.len()).filter(|other| columns[*other].role == pick.role).collect();
        let former = columns[place].role;
        // Most tables have one such column, so giving the role to another takes it from that one.
        if let [holder] = holders[..]
            && matches!(pick.role, Role::Prompt | Role::Answer | Role::RightChoice | Role::Person | Role::Tense)
            && !picked.contains(&holder)
        {
            columns[holder].role = match (former, pick.role) {
                (Role::Prompt | Role::Answer, Role::Prompt | Role::Answer) | (Role::Choice, Role::Answer) => former,
                _ => Role::None,
            };
        }
        columns[place].role = pick.role;
        picked.push(place);
    }
    Ok(!picked.is_empty())
}

fn part_of(row: &Row, columns: &[Column]) -> Row {
    let is_its_own = |index: usize| columns.iter().any(|column| column.index == index);
    let cells = (0..row.cells.len()).map(|index| if is_its_own(index) { row.cell(index) } else { "" });
    Row { doubts: row.doubts.clone(), ..Row::new(row.line, cells) }
}

fn read_rows(
    columns: &[Column],
    rows: &[Row],
    read: &mut Sheet,
    mut cards_of: impl FnMut(&Row, Card) -> Result<Vec<Card>, Phrase>,
) {
    let makes_the_card = |index: usize| {
        let is_needed = |role| !matches!(role, Role::Topic | Role::Note | Role::Picture | Role::None);
        columns.iter().any(|column| column.index == index && is_needed(column.role))
    };
    let mut with_cards = Vec::new();
    for row in rows {
        let cards = match row.doubts.iter().find(|(index, _)| makes_the_card(*index)) {
            Some((_, doubt)) => Err(doubt.clone()),
            None => cards_of(row, extras_in(row, columns)),
        };
        match cards {
            Ok(cards) if cards.is_empty() => {}
            Ok(cards) => {
                read.add_cards(row.line, cards);
                with_cards.push(row);
            }
            Err(reason) => read.skipped.push(row.skip(reason)),
        }
    }
    read.unused.extend(columns.iter().filter_map(|column| unused_in(column, &with_cards)));
}

fn extras_in(row: &Row, columns: &[Column]) -> Card {
    let joined = |role| non_empty(on_one_line(&cells_for(role, columns, row).collect::<Vec<_>>().join(" · ")));
    let tags_in = |column: &Column| {
        let signs: &[char] =
            if column.holds == Some(Heading::Tags) { &[' ', ',', ';', '\n'] } else { &[',', ';', '\n'] };
        texts(row.cell(column.index).split(signs))
    };
    Card {
        note: joined(Role::Note),
        instruction: joined(Role::Instruction),
        tags: with_role(columns, Role::Topic).flat_map(tags_in).collect(),
        ..Card::default()
    }
}

fn unused_in(column: &Column, rows: &[&Row]) -> Option<Unused> {
    let is_unused = |cell: &&str| match column.role {
        Role::None => !cell.is_empty(),
        Role::Picture => !cell.is_empty() && !is_built_in(cell),
        _ => false,
    };
    let mut cells = rows.iter().map(|row| row.cell(column.index)).filter(is_unused).peekable();
    cells.peek()?;
    let number = column.index + 1;
    let name = if column.index == MOST_COLUMNS {
        phrase!("list-columns-beyond", number)
    } else {
        phrase!("list-column", number)
    };
    Some(Unused::new(name, cells))
}
