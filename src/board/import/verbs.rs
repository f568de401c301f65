//! A table of conjugations, with the verbs down and the persons across or the other way round: one card a cell.

use super::Row;
use crate::words::{Card, folded};

type Cards = Vec<(usize, Card)>;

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
    Card { prompt: Some(prompt), answers: vec![form.into()], tags: vec![verb.into()], ..Card::default() }
}

/// The cards with their lines, and the rows that gave none. None when this is no such table.
pub fn read(rows: &[Row]) -> Option<(Cards, Vec<&Row>)> {
    let mut cards = Vec::new();
    if let Some(top) = rows.iter().take(10).position(|row| row.filled().filter(|cell| is_a_person(cell)).count() >= 3) {
        let persons = &rows[top];
        // A header typed without its empty corner is one cell short.
        let shift = usize::from(is_a_person(persons.cell(0)));
        let verbs = (0..persons.cells.len())
            .take_while(|&column| !is_a_person(persons.cell(column)))
            .find(|&column| rows.get(top + 1).is_some_and(|row| row.cell(column).contains(char::is_alphabetic)))
            .unwrap_or(0);
        for row in rows[top + 1..].iter().filter(|row| !row.cell(verbs).is_empty()) {
            let forms = persons
                .cells
                .iter()
                .zip(row.cells.iter().skip(shift))
                .filter(|(person, form)| is_a_person(person) && !form.is_empty() && person != form);
            cards.extend(forms.map(|(person, form)| (row.line, card(row.cell(verbs), person, form))));
        }
    } else {
        let first = rows.iter().take(10).position(|row| is_a_person(row.cell(0))).filter(|&first| first > 0)?;
        let (mut verbs, persons) = (&rows[first - 1], rows.iter().filter(|row| is_a_person(row.cell(0))).count());
        let is_an_infinitive = |cell: &String| ["er", "ir", "re"].iter().any(|ending| folded(cell).ends_with(ending));
        (persons >= 3 && verbs.cells.iter().skip(1).any(is_an_infinitive)).then_some(())?;
        for row in &rows[first..] {
            if !is_a_person(row.cell(0)) {
                verbs = row;
                continue;
            }
            let forms =
                verbs.cells.iter().zip(&row.cells).skip(1).filter(|(verb, form)| !verb.is_empty() && !form.is_empty());
            cards.extend(forms.map(|(verb, form)| (row.line, card(verb, row.cell(0), form))));
        }
    }
    let unused = rows.iter().filter(|row| cards.binary_search_by_key(&row.line, |(line, _)| *line).is_err()).collect();
    Some((cards, unused))
}
