//! A table of conjugations, with the verbs down and the persons across or the other way round: one card a cell.

use super::markup::on_one_line;
use super::{Row, Sheet, Unused};
use crate::i18n::phrase;
use crate::words::{Card, folded, frenchness};

const PERSONS: &str = "je j tu il elle on nous vous ils elles";

fn opens_with_a_person(cell: &str) -> bool {
    folded(cell)
        .split(|letter: char| !letter.is_alphabetic())
        .next()
        .is_some_and(|first| PERSONS.split(' ').any(|person| person == first))
}

/// « il/elle/on », « je (j’) ».
fn is_a_person(cell: &str) -> bool {
    !cell.is_empty()
        && cell.len() < 24
        && folded(cell)
            .split(|letter: char| !letter.is_alphabetic())
            .filter(|word| !word.is_empty())
            .all(opens_with_a_person)
        && opens_with_a_person(cell)
}

fn card(verb: &str, person: &str, form: &str) -> Card {
    let subject = if person.to_lowercase().starts_with('j') && folded(form).starts_with(['a', 'e', 'i', 'o', 'u', 'h'])
    {
        "j’".to_owned()
    } else {
        format!("{person} ")
    };
    let prompt =
        if opens_with_a_person(form) { format!("{verb} ({person})") } else { format!("{subject}___ ({verb})") };
    // The verb's other forms make the best wrong choices.
    Card {
        prompt: Some(on_one_line(&prompt)),
        answers: form.lines().map(str::to_owned).collect(),
        tags: vec![verb.into()],
        ..Card::default()
    }
}

/// None when this is no such table.
pub fn read(rows: &[Row]) -> Option<Sheet> {
    let is_a_row_of_persons = |row: &Row| row.filled().filter(|cell| is_a_person(cell)).count() >= 3;
    let across = rows.iter().take(10).position(is_a_row_of_persons);
    let top = across.or_else(|| row_of_verbs(rows))?;
    let mut sheet = Sheet::default();
    for title in &rows[..top] {
        sheet.skip_heading(title);
    }
    let mut heading = &rows[top];
    let mut others = Vec::new();
    for row in &rows[top + 1..] {
        let is_a_heading = if across.is_some() { is_a_row_of_persons(row) } else { holds_verbs(row) };
        if is_a_heading {
            heading = row;
            continue;
        }
        let cards = if across.is_some() {
            of_a_verb(heading, row, &mut others)
        } else {
            of_a_person(heading, row, &mut others)
        };
        if cards.is_empty() {
            sheet.skipped.push(row.skip(phrase!("list-no-verb-form")));
        }
        sheet.cards.extend(cards.into_iter().map(|card| (row.line, card)));
    }
    if !others.is_empty() {
        sheet.unused.push(Unused::new(phrase!("list-beside-the-forms"), others.into_iter()));
    }
    Some(sheet)
}

fn holds_verbs(row: &Row) -> bool {
    let is_an_infinitive = |cell: &String| {
        folded(cell).split([' ', '(']).any(|word| ["er", "ir", "re"].iter().any(|ending| word.ends_with(ending)))
    };
    !is_a_person(row.cell(0)) && row.cells.iter().skip(1).any(is_an_infinitive)
}

/// The place of the heading, when the persons run down. « mère, mother » above « je, I » is none.
fn row_of_verbs(rows: &[Row]) -> Option<usize> {
    let top = rows.iter().take(10).position(|row| is_a_person(row.cell(0)))?.checked_sub(1)?;
    let persons: Vec<&Row> = rows.iter().filter(|row| is_a_person(row.cell(0))).collect();
    let foreign = persons.iter().filter(|row| frenchness(row.cell(1)) < -0.5).count();
    let is_a_table = persons.len() >= 3 && persons.len() * 2 >= rows.len() - top && foreign * 3 <= persons.len() * 2;
    (is_a_table && holds_verbs(&rows[top])).then_some(top)
}

/// `others` gains the cells that are neither the verb nor a form of it.
fn of_a_verb<'a>(persons: &Row, row: &'a Row, others: &mut Vec<&'a str>) -> Vec<Card> {
    // A heading typed without its empty corner is one cell short.
    let shift = usize::from(is_a_person(persons.cell(0)));
    let person_of = |column: usize| Some(persons.cell(column.checked_sub(shift)?)).filter(|cell| is_a_person(cell));
    let mut before_the_forms = (0..row.cells.len()).take_while(|&column| person_of(column).is_none());
    let Some(verb) = before_the_forms.find(|&column| row.cell(column).contains(char::is_alphabetic)) else {
        return Vec::new();
    };
    let mut cards = Vec::new();
    for (column, cell) in row.cells.iter().enumerate().filter(|(column, cell)| *column != verb && !cell.is_empty()) {
        match person_of(column) {
            Some(person) => cards.push(card(row.cell(verb), person, cell)),
            None => others.push(cell),
        }
    }
    cards
}

fn of_a_person<'a>(verbs: &Row, row: &'a Row, others: &mut Vec<&'a str>) -> Vec<Card> {
    let mut cards = Vec::new();
    let forms = row.cells.iter().enumerate().skip(1).filter(|(_, form)| !form.is_empty() && is_a_person(row.cell(0)));
    for (column, form) in forms {
        match verbs.cell(column) {
            "" => others.push(form),
            verb => cards.push(card(verb, row.cell(0), form)),
        }
    }
    cards
}
