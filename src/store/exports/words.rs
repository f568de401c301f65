//! A class's words, for a spreadsheet or for Anki.

use csv::{QuoteStyle, WriterBuilder};

use super::places::reports_folder;
use super::spreadsheet::{self, kept_as_text};
use crate::i18n::Lang;
use crate::platform::{Location, Platform, slug};
use crate::problem::Problem;
use crate::store::classes::Class;
use crate::store::history::Word;
use crate::words::is_emoji;

fn front(word: &Word) -> String {
    let parts = word.card.picture.iter().filter(|picture| is_emoji(picture)).chain(&word.card.prompt);
    parts.map(String::as_str).collect::<Vec<_>>().join(" ")
}

fn back(word: &Word) -> String {
    if word.card.is_a_verb || word.card.answers.is_empty() { word.label.clone() } else { word.card.answers.join(" / ") }
}

impl Class {
    pub fn export_the_words(&self, words: &[Word], lang: Lang, platform: &Platform) -> Result<Location, Problem> {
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
            let [right, wrong] = [word.score.right, word.score.wrong()].map(|count| count.to_string());
            let date = word.last_seen.to_string();
            vec![kept_as_text(&back(word)), kept_as_text(&front(word)), right, wrong, date, is_due.into()]
        };
        let mut rows = vec![headings.map(String::from).into()];
        rows.extend(words.iter().map(row));
        reports_folder(platform).put_new(&slug(&self.name), ".csv", &spreadsheet::file_of(rows, lang))
    }

    pub fn export_to_anki(&self, words: &[Word], platform: &Platform) -> Result<Location, Problem> {
        let mut builder = WriterBuilder::new();
        // Unquoted, a line that starts with `#` would be a comment.
        builder.delimiter(b'\t').quote_style(QuoteStyle::Always);
        let mut writer = builder.from_writer(b"#separator:tab\n#html:false\n".to_vec());
        for row in words.iter().map(|word| [front(word), back(word)]).filter(|[front, _]| !front.is_empty()) {
            _ = writer.write_record(row);
        }
        reports_folder(platform).put_new(&slug(&self.name), "-anki.txt", &writer.into_inner().unwrap_or_default())
    }
}
