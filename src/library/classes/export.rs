//! A class's words, written out: for a spreadsheet, for Anki, or as a board of those that are due.

use std::collections::BTreeMap;
use std::path::PathBuf;

use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::{Class, Word};
use crate::board::Draft;
use crate::i18n::{Lang, phrase};
use crate::library::home::from_portable;
use crate::library::pictures::MOST_PICTURE_MB;
use crate::library::{Location, free_path, home, numbered, slug, write_file, write_folder};
use crate::problem::Problem;
use crate::words::{Card, is_emoji};

/// About one lesson's worth.
const MOST_TO_REVISIT: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Export {
    Spreadsheet,
    Anki,
}

/// A spreadsheet would run `=…` as a formula, and read `3/4` as a date.
fn kept_as_text(text: &str) -> String {
    // In a spreadsheet that splits on another sign than ours, a cell starts after each of those too.
    let mut guarded = String::new();
    for letter in text.chars() {
        guarded.extend(("=+-@".contains(letter) && guarded.ends_with([',', ';', '\t', '\n'])).then_some('\''));
        guarded.push(letter);
    }
    let (text, start) = (&guarded, guarded.trim_start());
    let is_a_plain_number =
        start.len() < 12 && !start.starts_with('0') && start.chars().all(|digit| digit.is_ascii_digit());
    let looks_numeric = start.starts_with(|first: char| first.is_ascii_digit()) && !is_a_plain_number;
    if start.starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']) || looks_numeric {
        format!("'{text}")
    } else {
        text.into()
    }
}

/// Its prompt, with its picture where that is text.
fn front(word: &Word) -> String {
    let parts = word.marks.picture.iter().filter(|picture| is_emoji(picture)).chain(&word.marks.prompt);
    parts.map(String::as_str).collect::<Vec<_>>().join(" ")
}

impl Class {
    pub fn export(&self, words: &[Word], export: Export, lang: Lang) -> Result<PathBuf, Problem> {
        let (mut builder, answers) = (WriterBuilder::new(), |word: &Word| word.marks.answers.join(" / "));
        let (start, ending, rows): (&str, &str, Vec<Vec<String>>) = match export {
            // A French Excel splits on semicolons and an English one on commas. Both take UTF-8 only with its mark.
            Export::Spreadsheet => {
                builder.delimiter(lang.tr("export-separator").as_bytes()[0]).terminator(Terminator::CRLF);
                let headings = [
                    lang.tr("export-word"),
                    lang.tr("prompt"),
                    lang.tr("export-right"),
                    lang.tr("export-wrong"),
                    lang.tr("export-last-lesson"),
                    lang.tr("export-due"),
                ];
                let row = |word: &Word| {
                    let is_due = if word.urgency.is_some() { lang.tr("export-yes") } else { lang.tr("export-no") };
                    let counts = [
                        word.marks.right.to_string(),
                        word.marks.wrong.to_string(),
                        word.last_seen.to_string(),
                        is_due.into(),
                    ];
                    [kept_as_text(&answers(word)), kept_as_text(&front(word))].into_iter().chain(counts).collect()
                };
                (
                    "\u{feff}",
                    ".csv",
                    [headings.map(String::from).into()].into_iter().chain(words.iter().map(row)).collect(),
                )
            }
            // Unquoted, a line that starts with `#` would be a comment.
            Export::Anki => {
                builder.delimiter(b'\t').quote_style(QuoteStyle::Always);
                let rows = words.iter().map(|word| vec![front(word), answers(word)]).filter(|row| !row[0].is_empty());
                ("#separator:tab\n#html:false\n", "-anki.txt", rows.collect())
            }
        };
        let mut writer = builder.from_writer(start.as_bytes().to_vec());
        rows.iter().for_each(|row| _ = writer.write_record(row));
        let file = free_path(&home().join("reports"), &slug(&self.name), ending);
        write_file(&file, &writer.into_inner().unwrap_or_default()).map(|()| file)
    }

    /// None when no word is due. The same words give the same file again.
    pub fn board_to_revisit(&self, words: &[Word], lang: Lang) -> Result<Option<Location>, Problem> {
        let mut due: Vec<&Word> = words.iter().filter(|word| word.urgency.is_some()).collect();
        due.sort_by(|a, b| a.urgency.unwrap_or(0.0).total_cmp(&b.urgency.unwrap_or(0.0)));
        let mut files = BTreeMap::new();
        let card = |Word { marks, .. }: &Word| {
            let picture = marks.picture.as_ref().and_then(|picture| {
                if is_emoji(picture) {
                    return Some(picture.clone());
                }
                let file = from_portable(&Location::Disk(picture.into()));
                let name = format!("{}.{}", files.len() + 1, file.extension());
                files.insert(name.clone(), file.read(MOST_PICTURE_MB << 20).ok()?);
                Some(name)
            });
            let (prompt, answers, instruction) =
                (marks.prompt.clone(), marks.answers.clone(), marks.instruction.clone());
            (prompt.is_some() || picture.is_some()).then_some(Card {
                prompt,
                picture,
                answers,
                instruction,
                ..Card::default()
            })
        };
        let cards: Vec<Card> = due.into_iter().filter_map(card).take(MOST_TO_REVISIT).collect();
        if cards.is_empty() {
            return Ok(None);
        }
        let (class, today) = (&self.name, chrono::Local::now().format("%d/%m"));
        let title = phrase!("export-board-title", class, today);
        let (name, text) = (slug(title.get(lang)), Draft::new(title.get(lang), cards).text());
        let (boards, file) = (home().join("boards"), format!("{name}.toml"));
        let holds_it = |folder: &PathBuf| std::fs::read_to_string(folder.join(&file)).is_ok_and(|there| there == text);
        let folder =
            numbered(&boards, &name, "").find(|folder| holds_it(folder) || !folder.exists()).unwrap_or_default();
        files.insert(file.clone(), text.into());
        write_folder(&folder, &files).map(|()| Some(Location::Disk(folder.join(file))))
    }
}
