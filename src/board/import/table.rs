//! A table whose sides are known: the card that each row gives, or why it gives none.

use super::columns::Column;
use super::headings::{Role, has_a_gap};
use super::markup::on_one_line;
use super::sides::{Sides, find_sides};
use super::{Picks, Row, Unused};
use crate::i18n::{Phrase, phrase};
use crate::words::{Card, frenchness, is_emoji, sure_picture};

/// More columns than this with no heading are other languages, too many for a note.
const MOST_NOTE_COLUMNS: usize = 2;

pub struct Table {
    pub columns: Vec<Column>,
    pub sides: Sides,
    /// As they were found, whatever the teacher has picked.
    found: Sides,
    picks: Picks,
}

impl Table {
    /// None when the rows are empty.
    pub fn of(rows: &[Row], header: &[String], picks: Picks) -> Result<Option<Table>, Phrase> {
        let mut columns = Column::all(rows, header);
        let Some(found) = find_sides(&mut columns) else { return Ok(None) };
        let sides = picked_sides(&columns, found, picks)?;
        let is_spare = |column: &Column| {
            column.role.is_none() && !column.has_a_heading && !column.is_numeric && !sides.has(column.index)
        };
        if columns.iter().filter(|column| is_spare(column)).count() <= MOST_NOTE_COLUMNS {
            for column in columns.iter_mut().filter(|column| is_spare(column)) {
                column.role = Some(Role::Note);
            }
        }
        Ok(Some(Table { columns, sides, found, picks }))
    }

    fn column(&self, index: Option<usize>) -> Option<&Column> {
        self.columns.iter().find(|column| Some(column.index) == index)
    }

    /// The cells of these rows that are on no card, by column.
    pub fn unused(&self, rows: &[&Row]) -> Vec<Unused> {
        let mut unused = Vec::new();
        for column in self.columns.iter().filter(|column| !self.sides.has(column.index)) {
            let is_used = |cell: &str| match column.role {
                Some(Role::Note | Role::Topic | Role::Tags) => true,
                Some(Role::Picture) => is_emoji(cell),
                _ => false,
            };
            let mut cells = rows
                .iter()
                .map(|row| row.cell(column.index))
                .filter(|cell| !cell.is_empty() && !is_used(cell))
                .peekable();
            if cells.peek().is_some() {
                let number = column.index + 1;
                let name = match column.index {
                    super::MOST_COLUMNS => phrase!("list-columns-beyond", number),
                    _ => phrase!("list-column", number),
                };
                unused.push(Unused::new(name, cells));
            }
        }
        unused
    }

    /// Whether this row is plainly the other way round from its table.
    pub fn is_reversed(&self, row: &Row) -> bool {
        let (Some(prompts), Some(answers)) = (self.column(self.found.prompt), self.column(Some(self.found.answer)))
        else {
            return false;
        };
        let prompt = row.cell(prompts.index);
        let answer = row.cell(answers.index);
        let is_french_first = || frenchness(prompt) > 0.9 && frenchness(answer) < -0.5;
        let translates =
            !prompts.asks() && prompts.role != Some(Role::Prompt) && prompts.frenchness < answers.frenchness;
        let are_the_sides = self.sides.has(prompts.index) && self.sides.has(answers.index);
        are_the_sides
            && !has_a_gap(prompt)
            && ((has_a_gap(answer) && prompts.gaps > 0.0) || (translates && is_french_first()))
    }

    pub fn card(&self, row: &Row) -> Result<Card, Phrase> {
        let Table { sides, picks, .. } = self;
        if let Some((_, doubt)) = row.doubts.iter().find(|(column, _)| sides.has(*column)) {
            return Err(doubt.clone());
        }
        let extra = |role: Role| {
            let columns =
                self.columns.iter().filter(move |column| column.role == Some(role) && !sides.has(column.index));
            columns.map(|column| row.cell(column.index)).filter(|cell| !cell.is_empty())
        };
        let mut prompt = sides.prompt.map_or("", |column| row.cell(column));
        let mut answer = row.cell(sides.answer);
        if self.is_reversed(row) {
            std::mem::swap(&mut prompt, &mut answer);
        }
        let own_picture = extra(Role::Picture).chain([prompt]).find(|cell| is_emoji(cell));
        let picture = own_picture.or_else(|| self.picture_for(prompt, answer.lines().next()?));
        let between_answers: &[char] = if picks.splits_on_commas { &['\n', ',', ';'] } else { &['\n'] };
        let topics = extra(Role::Topic).flat_map(|topics| topics.split([',', ';', '\n']));
        let tags = extra(Role::Tags).flat_map(|tags| tags.split([' ', ',', ';', '\n']));
        let card = Card {
            prompt: Some(on_one_line(prompt)).filter(|_| !prompt.is_empty() && own_picture != Some(prompt)),
            picture: picture.map(str::to_owned),
            answers: texts(answer.split(between_answers)),
            note: Some(on_one_line(&extra(Role::Note).collect::<Vec<_>>().join(" · "))).filter(|note| !note.is_empty()),
            tags: texts(topics.chain(tags)),
            ..Card::default()
        };
        let needs_a_prompt = sides.prompt.is_some() && own_picture.is_none();
        if needs_a_prompt && row.width() == 1 {
            Err(phrase!("list-alone") + add_the_other_side())
        } else if card.answers.is_empty() {
            Err(phrase!("list-no-answer") + add_the_other_side())
        } else if prompt.is_empty() && needs_a_prompt {
            Err(phrase!("list-no-prompt") + add_the_other_side())
        } else if prompt.is_empty() && picture.is_none() {
            // French alone, with no picture, is a word to talk about.
            Ok(Card { prompt: Some(on_one_line(answer)), answers: Vec::new(), ..card })
        } else {
            Ok(card)
        }
    }

    /// Beside a French question, a picture would give the answer away.
    fn picture_for(&self, prompt: &str, answer: &str) -> Option<&'static str> {
        let prompts = self.column(self.sides.prompt);
        if self.picks.leaves_out_pictures || prompts.is_some_and(Column::is_french) {
            return None;
        }
        sure_picture(answer, prompts.filter(|prompts| prompts.is_english).map(|_| prompt))
    }
}

fn add_the_other_side() -> Phrase {
    phrase!("list-complete-the-line")
}

fn texts<'a>(pieces: impl Iterator<Item = &'a str>) -> Vec<String> {
    pieces.map(str::trim).filter(|piece| !piece.is_empty()).map(str::to_owned).collect()
}

/// Picking one side of those found gives the other its place.
fn picked_sides(columns: &[Column], found: Sides, picks: Picks) -> Result<Sides, Phrase> {
    let is_missing = |pick: &usize| columns.iter().all(|column| column.index != *pick);
    if let Some(missing) = [picks.prompt, picks.answer].into_iter().flatten().find(is_missing) {
        let number = missing + 1;
        let named = |column: &Column| format!("{} ({:.20})", column.index + 1, column.name);
        let all = columns.iter().map(named).collect::<Vec<_>>().join(", ");
        return Err(phrase!("list-empty-column", number, all));
    }
    let answer = picks.answer.or(found.prompt.filter(|_| picks.prompt == Some(found.answer))).unwrap_or(found.answer);
    let prompt = picks.prompt.or(if found.prompt == Some(answer) { Some(found.answer) } else { found.prompt });
    Ok(Sides {
        prompt: prompt.filter(|&prompt| prompt != answer),
        answer,
        is_a_guess: found.is_a_guess && !picks.has_a_side(),
    })
}
