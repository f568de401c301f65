//! Paragraphs or a dialogue, with a title above and a translation below, as one text.

use std::collections::HashSet;

use super::markup::tidy;
use super::sheet::{Block, Reading};
use super::{Row, Shape, Sheet};
use crate::board::Prose;
use crate::i18n::phrase;
use crate::words::{GAP, LONGEST_PROSE, Text, frenchness, is_a_word, sentence_places, spoken_in, words_as_written};

const LONGEST_TITLE_WORDS: usize = 10;
/// A line that a page's margin has cut is at least this long.
const SHORTEST_CUT_LINE: usize = 45;
/// These signs part a word from its meaning.
const SIGNS_OF_A_LIST: [&str; 6] = ["\t", " = ", "→", "|", "->", GAP];

fn ends_a_sentence(line: &str) -> bool {
    line.trim_end_matches(|sign: char| "»”\")*".contains(sign) || sign.is_whitespace()).ends_with(['.', '?', '!', '…'])
}

fn sentences_of(line: &str) -> Vec<&str> {
    sentence_places(line).into_iter().map(|place| &line[place]).collect()
}

fn is_foreign(line: &str) -> bool {
    sentences_of(line).into_iter().map(frenchness).sum::<f32>() < 0.0
}

/// Tells whether a single line is to be pasted as a text.
pub fn is_a_text(line: &str) -> bool {
    let page = vec![Block::Paragraph { line: 1, text: line.into(), is_a_heading: false }];
    read(&[Sheet { page, ..Sheet::default() }]).is_some_and(|reading| reading.is_likely)
}

/// Joins again the lines that a PDF or a mail has cut at its margin.
fn unwrapped(rows: Vec<Row>) -> Vec<String> {
    let goes_on = |above: &Row, below: &Row| {
        let (first, second) = (above.cell(0), below.cell(0));
        let is_long = first.chars().count() >= SHORTEST_CUT_LINE && !first.ends_with(':');
        let ends_there = || sentence_places(&format!("{first} {second}")).iter().any(|place| place.end == first.len());
        is_long && below.line == above.line + 1 && spoken_in(second) == second && !ends_there()
    };
    let paragraph = |lines: &[Row]| {
        let mut text = String::new();
        for line in lines {
            if is_hyphenated(&text, line.cell(0)) {
                text.pop();
                text += line.cell(0);
                continue;
            }
            let is_within_a_word = text.is_empty() || text.ends_with(['-', '’']);
            text.extend([if is_within_a_word { "" } else { " " }, line.cell(0)]);
        }
        text
    };
    rows.chunk_by(goes_on).map(paragraph).collect()
}

/// « déve- » and « loppement » are one word, while « peut- » and « être » keep their hyphen.
fn is_hyphenated(above: &str, below: &str) -> bool {
    let start = above.strip_suffix('-').and_then(|above| words_as_written(above).pop());
    start.zip(words_as_written(below).first()).is_some_and(|(start, end)| is_a_word(&format!("{start}{end}")))
}

/// The share is of the letters, so that the greeting and the signature of a letter weigh little.
fn share_in(lines: &[String], holds: impl Fn(&str) -> bool) -> f32 {
    let part: usize = lines.iter().filter(|line| holds(line)).map(String::len).sum();
    part as f32 / lines.iter().map(String::len).sum::<usize>() as f32
}

/// A list has one sentence a line, or a question beside its answer.
fn is_likely(lines: &[String], text: &Text) -> bool {
    let most = |holds: &dyn Fn(&String) -> bool| 4 * lines.iter().filter(|line| holds(line)).count() >= 3 * lines.len();
    let opener = |line: &String| line[..line.len() - spoken_in(line).len()].trim().to_owned();
    let openers: HashSet<String> = lines.iter().map(opener).collect();
    let is_a_dialogue = most(&|line| spoken_in(line) != line) && openers.len() * 2 <= lines.len();
    let are_questions = lines.len() > 1 && most(&|line| sentences_of(line)[0].ends_with('?'));
    let has_a_paragraph = lines.len() == 1 || lines.iter().any(|line| sentences_of(line).len() > 2);
    let is_in_paragraphs = has_a_paragraph && share_in(lines, |line| sentences_of(line).len() > 1) > 0.6;
    !text.unstarred().1.is_empty() || (!are_questions && (is_a_dialogue || is_in_paragraphs))
}

pub fn read(sheets: &[Sheet]) -> Option<Reading> {
    let mut rows = Vec::new();
    for block in sheets.iter().flat_map(|sheet| &sheet.page) {
        let Block::Paragraph { line, text, .. } = block else { return None };
        if SIGNS_OF_A_LIST.iter().any(|sign| text.trim().contains(sign)) {
            return None;
        }
        rows.push(Row::new(*line, [tidy(text)]));
    }
    rows.retain(|row| row.cell(0).contains(char::is_alphanumeric));
    let is_a_title = |row: &&Row| {
        let is_short =
            words_as_written(row.cell(0)).len() <= LONGEST_TITLE_WORDS && row.cell(0).len() < SHORTEST_CUT_LINE;
        row.cell(0).starts_with('#') || (is_short && !ends_a_sentence(row.cell(0)) && !row.cell(0).ends_with(','))
    };
    let title = rows.first().filter(is_a_title).and_then(Row::as_title);
    let mut lines = unwrapped(rows.split_off(usize::from(title.is_some())));
    let translation = lines.split_off(lines.iter().rposition(|line| !is_foreign(line))? + 1);
    let sentences: Vec<&str> = lines.iter().flat_map(|line| sentences_of(line)).collect();
    let is_french = 5 * sentences.iter().filter(|sentence| frenchness(sentence) < 0.0).count() <= sentences.len();
    let has_cells = 2 * lines.iter().filter(|line| has_a_bare_separator(line)).count() > lines.len();
    let are_whole = share_in(&lines, ends_a_sentence) >= 0.75;
    let is_one_line_of_sentences = lines.len() == 1 && sentences.len() > 2;
    if sentences.len() < 2 || !is_french || has_cells || !(are_whole || is_one_line_of_sentences) {
        return None;
    }
    let meaning = (!translation.is_empty()).then(|| translation.join("\n"));
    let text = Text { title: title.clone(), written: lines.join("\n"), meaning, audio: None };
    let length = text.meaning.iter().chain([&text.written]).map(|it| it.chars().count()).max().unwrap_or(0);
    Some(Reading {
        shape: Shape::Text,
        title,
        is_likely: is_likely(&lines, &text),
        refusal: (length > LONGEST_PROSE).then(|| phrase!("text-too-long", length, most = LONGEST_PROSE)),
        prose: Prose { texts: vec![text], ..Prose::default() },
        skipped: Vec::new(),
    })
}

/// In prose a space follows a comma, unless it is a number's.
fn has_a_bare_separator(line: &str) -> bool {
    line.match_indices([',', ';'])
        .any(|(at, _)| line[at + 1..].starts_with(|next: char| next.is_alphabetic() || next == '"'))
}
