//! Turns a list's rows into cards, and says why of each line that gives none.

use std::collections::HashMap;

use super::columns::{Column, Sides, find_header, find_sides, repeats_header};
use super::headings::Role;
use super::{Row, Sheet, Skip, WordList, too_long, verbs};
use crate::board::MOST_CARDS;
use crate::document::LONGEST_TEXT;
use crate::lang::{Phrase, phrase};
use crate::words::{Card, is_emoji, sure_picture};

/// What the teacher may choose over what was found. Columns count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Picks {
    pub prompt: Option<usize>,
    pub answer: Option<usize>,
    pub splits_on_commas: bool,
    pub leaves_out_pictures: bool,
}

#[derive(Default)]
pub struct Imported {
    pub title: Option<String>,
    /// Each with its line.
    pub cards: Vec<(usize, Card)>,
    pub skipped: Vec<Skip>,
    /// Those of the first table: each one's number and name, and the two that were taken.
    pub columns: Vec<(usize, String)>,
    pub prompt: Option<usize>,
    pub answer: Option<usize>,
}

impl WordList {
    pub fn cards(&self, picks: Picks) -> Result<Imported, Phrase> {
        let mut imported = Imported::default();
        // A workbook often has a sheet of instructions or of export details beside its words.
        let holds_words = |sheet: &Sheet| {
            let columns = Column::all(&sheet.rows, &[]);
            columns.len() > 1 && columns.iter().any(Column::is_french)
        };
        let has_a_plain_list = self.sheets.len() > 1 && self.sheets.iter().any(holds_words);
        for sheet in &self.sheets {
            imported.title = imported.title.or(sheet.title.clone());
            imported.skipped.extend(sheet.skipped.iter().cloned());
            imported.cards.extend(sheet.cards.iter().cloned());
            if has_a_plain_list && !holds_words(sheet) {
                let reason = || {
                    phrase!(
                        "Cette feuille n’a pas de colonne en français à côté d’une autre.",
                        "This sheet has no French column beside another."
                    )
                };
                imported.skipped.extend(sheet.rows.iter().map(|row| row.skip(reason())));
            } else if let Some((cards, unused)) =
                verbs::read(&sheet.rows).filter(|_| picks.prompt.or(picks.answer).is_none())
            {
                imported.cards.extend(cards);
                imported.skipped.extend(unused.iter().map(|row| {
                    row.skip(phrase!("Cette ligne n’a pas de forme conjuguée.", "This line has no verb form."))
                }));
            } else {
                imported.add_table(sheet, picks)?;
            }
        }
        imported.weed();
        match imported.cards.len() {
            0 => Err(phrase!(
                "Cette liste ne contient aucun mot. Écrivez une carte par ligne, comme le chien = the dog, ou remplissez deux colonnes.",
                "This list has no words. Write one card a line, like le chien = the dog, or fill in two columns."
            )),
            count if count > MOST_CARDS => Err(too_long()),
            _ => Ok(imported),
        }
    }
}

impl Imported {
    fn add_table(&mut self, sheet: &Sheet, picks: Picks) -> Result<(), Phrase> {
        let top = find_header(&sheet.rows);
        let header = top.map(|top| sheet.rows[top].cells.clone()).or(sheet.header.clone()).unwrap_or_default();
        let mut rows = &sheet.rows[top.map_or(0, |top| top + 1)..];
        let mut columns = Column::all(rows, &header);
        let sides = choose_sides(&mut columns, picks)?;
        let is_a_lone_line =
            |row: &&Row| sides.as_ref().is_some_and(|sides| sides.prompt.is_some()) && row.filled().count() == 1;
        let titles = top.unwrap_or_else(|| rows.iter().take_while(is_a_lone_line).count());
        rows = &sheet.rows[titles + usize::from(top.is_some())..];
        self.title = self
            .title
            .take()
            .or_else(|| sheet.rows[..titles].first()?.filled().next().map(|title| title.chars().take(80).collect()));
        let heading = |row: &Row| row.skip(super::heading());
        self.skipped.extend(
            sheet.rows[..sheet.rows.len() - rows.len()].iter().filter(|row| row.filled().next().is_some()).map(heading),
        );
        let Some(sides) = sides else { return Ok(()) };
        if self.columns.is_empty() {
            self.columns = columns.iter().map(|column| (column.index, column.name.clone())).collect();
            (self.prompt, self.answer) = (sides.prompt, Some(sides.answer));
        }
        // Formulas filled far down a sheet leave rows of zeros.
        for row in rows.iter().filter(|row| row.filled().any(|cell| cell != "0")) {
            match card_of(row, &columns, &sides, picks) {
                _ if repeats_header(row, &header) => self.skipped.push(heading(row)),
                Ok(card) => self.cards.push((row.line, card)),
                Err(reason) => self.skipped.push(row.skip(reason)),
            }
        }
        Ok(())
    }

    /// Takes out repeats, and cards that a board would refuse.
    fn weed(&mut self) {
        let mut first_lines = HashMap::new();
        self.cards.retain(|(line, card)| {
            let texts = || card.prompt.iter().chain(&card.answers);
            let reason = match first_lines.get(&(card.prompt.clone(), card.picture.clone(), card.answers.clone())) {
                Some(first) => {
                    phrase!("C’est la même carte qu’à la ligne {first}.", "This is the same card as on line {first}.")
                }
                None if texts()
                    .chain(&card.note)
                    .chain(&card.choices)
                    .chain(&card.tags)
                    .chain(&card.instruction)
                    .any(|text| text.chars().count() > LONGEST_TEXT) =>
                {
                    phrase!(
                        "Ce texte dépasse {LONGEST_TEXT} caractères.",
                        "This text is longer than {LONGEST_TEXT} characters."
                    )
                }
                None if card.prompt.is_none() && card.picture.is_none() => {
                    phrase!("Il manque la question.", "The prompt is missing.")
                }
                None => {
                    return first_lines
                        .insert((card.prompt.clone(), card.picture.clone(), card.answers.clone()), *line)
                        .is_none();
                }
            };
            self.skipped.push(Row { line: *line, cells: texts().cloned().collect() }.skip(reason));
            false
        });
        self.skipped.sort_by_key(|skip| skip.line);
    }
}

/// Picking one side of those found gives the other its place.
fn choose_sides(columns: &mut [Column], picks: Picks) -> Result<Option<Sides>, Phrase> {
    let Some(found) = find_sides(columns) else { return Ok(None) };
    if let Some(missing) = [picks.prompt, picks.answer]
        .into_iter()
        .flatten()
        .find(|&pick| columns.iter().all(|column| column.index != pick))
    {
        let (number, all) = (
            missing + 1,
            columns
                .iter()
                .map(|column| format!("{} ({:.20})", column.index + 1, column.name))
                .collect::<Vec<_>>()
                .join(", "),
        );
        return Err(phrase!(
            "La colonne {number} est vide. Choisissez parmi : {all}.",
            "Column {number} is empty. Choose from: {all}."
        ));
    }
    let answer = picks.answer.or(found.prompt.filter(|_| picks.prompt == Some(found.answer))).unwrap_or(found.answer);
    let prompt = picks.prompt.or(if found.prompt == Some(answer) { Some(found.answer) } else { found.prompt });
    Ok(Some(Sides { prompt: prompt.filter(|&prompt| prompt != answer), answer }))
}

fn card_of(row: &Row, columns: &[Column], sides: &Sides, picks: Picks) -> Result<Card, Phrase> {
    let is_a_side = |index: usize| index == sides.answer || Some(index) == sides.prompt;
    let extra = |role: Role| {
        columns
            .iter()
            .filter(move |column| column.role == Some(role) && !is_a_side(column.index))
            .map(|column| row.cell(column.index))
            .filter(|cell| !cell.is_empty())
    };
    let (prompt, answer) = (sides.prompt.map_or("", |column| row.cell(column)), row.cell(sides.answer));
    let partner = columns.iter().find(|column| Some(column.index) == sides.prompt);
    // Beside a French question, a picture would give the answer away.
    let may_suggest = !picks.leaves_out_pictures && partner.is_none_or(|partner| !partner.is_french());
    let own = extra(Role::Picture).chain([prompt]).find(|cell| is_emoji(cell));
    let picture = own.or_else(|| {
        may_suggest.then(|| sure_picture(answer, partner.filter(|partner| partner.is_english).map(|_| prompt)))?
    });
    let answers = if picks.splits_on_commas {
        answer.split([',', ';']).map(str::trim).filter(|answer| !answer.is_empty()).collect()
    } else {
        vec![answer]
    };
    let card = Card {
        prompt: Some(prompt.to_owned()).filter(|prompt| !prompt.is_empty() && own != Some(prompt)),
        picture: picture.map(str::to_owned),
        answers: answers.into_iter().map(str::to_owned).collect(),
        note: extra(Role::Note).next().map(str::to_owned),
        tags: extra(Role::Topic).map(str::to_owned).collect(),
        ..Card::default()
    };
    match (prompt, answer) {
        _ if sides.prompt.is_some() && own.is_none() && row.filled().count() == 1 => {
            Err(phrase!("Ce texte est seul sur sa ligne.", "This text is alone on its line."))
        }
        (_, "") => Err(phrase!("Il manque la réponse.", "The answer is missing.")),
        ("", _) if sides.prompt.is_some() && own.is_none() => {
            Err(phrase!("Il manque la question.", "The prompt is missing."))
        }
        // French alone, with no picture, is a word to talk about.
        ("", _) if picture.is_none() => Ok(Card { prompt: Some(answer.to_owned()), answers: Vec::new(), ..card }),
        _ => Ok(card),
    }
}
