//! Tells what kind of list a text is, and reads the typed ones.

use super::cuts::{Cut, SIGNS, best_cut};
use super::markup::{is_a_rule, tidy, without_bold, without_csv_marks};
use super::sheet::{Block, LONGEST_PAGE};
use super::titles::{is_a_section_title, is_a_title};
use super::{Row, Sheet, anki, delimited, gift, infinitives, lettered, lone_lines, quizlet};

const BULLETS: &str = "-*•◦▪‣·–—●○■□➢➤✓\u{f0b7}";

pub fn read_lines(lines: Vec<&str>) -> Sheet {
    let paragraph = |(line, text): (usize, &&str)| Block::Paragraph {
        line,
        text: text.to_string(),
        is_a_heading: text.starts_with('#'),
    };
    let page = if lines.len() <= LONGEST_PAGE { (1..).zip(&lines).map(paragraph).collect() } else { Vec::new() };
    Sheet { page, ..read_as_a_list(lines) }
}

fn read_as_a_list(lines: Vec<&str>) -> Sheet {
    let whole_lines: Vec<Row> = (1..).zip(&lines).map(|(line, text)| Row::new(line, [*text])).collect();
    if let Some(sheet) =
        infinitives::read(&whole_lines).or_else(|| gift::read(&lines.join("\n"))).or_else(|| lettered::read(&lines))
    {
        return sheet;
    }
    let Some((line, cards)) = quizlet::on_one_line(&lines) else { return one_card_a_line(lines) };
    let mut sheet = one_card_a_line([&lines[..line - 1], &cards].concat());
    sheet.renumber(|number| number.min(line));
    sheet
}

fn one_card_a_line(mut lines: Vec<&str>) -> Sheet {
    let declared = anki::Declared::take_from(&mut lines);
    strip_markers(&mut lines);
    let mut sheet = match declared.delimiter.map(Cut::Delimiter).or_else(|| best_cut(&lines)) {
        Some(Cut::Delimiter(delimiter)) => Sheet::of(delimited::rows(&lines, delimiter)),
        Some(cut) => typed(&lines, cut),
        None => lone_lines::read(lines.iter().map(|line| without_csv_marks(line))),
    };
    for cell in sheet.rows.iter_mut().flat_map(|row| &mut row.cells) {
        *cell = tidy(cell);
    }
    declared.apply_to(&mut sheet);
    sheet
}

/// Bullets and numbering go only where the list uses them, so that a lone « 1. Mai » stays whole.
fn strip_markers(lines: &mut [&str]) {
    fn unmarked(line: &str) -> Option<&str> {
        let line = line.trim_start();
        let label = line.find(|letter: char| !letter.is_ascii_digit()).filter(|&digits| digits > 0);
        let label = label.or(line.starts_with(|letter: char| letter.is_ascii_alphabetic()).then_some(1));
        let numbered = label.and_then(|length| line[length..].strip_prefix(['.', ')']));
        let rest = numbered.or(line.strip_prefix(|letter| BULLETS.contains(letter)))?;
        let is_set_off = rest.starts_with(char::is_whitespace)
            || (rest.starts_with(char::is_alphabetic) && !line.starts_with(char::is_alphabetic));
        is_set_off.then(|| rest.trim_start())
    }
    let marked = lines.iter().filter_map(|line| unmarked(line)).count();
    let written = lines.iter().filter(|line| !line.trim().is_empty()).count();
    if marked * 3 >= written {
        for line in lines.iter_mut() {
            *line = unmarked(line).unwrap_or(line);
        }
    }
}

fn typed(lines: &[&str], cut: Cut) -> Sheet {
    let mut sheet = Sheet::default();
    for (line, text) in (1..).zip(lines) {
        let text = without_csv_marks(text);
        if text.is_empty() || is_a_rule(&text) {
            continue;
        }
        let is_above_the_list = sheet.rows.is_empty();
        let looks_like_a_title = if is_above_the_list { is_a_title(&text) } else { is_a_section_title(&text) };
        // People change their sign in the middle of a list, but a line set apart above it is its title.
        let is_set_apart = is_above_the_list && lines.get(line).is_some_and(|next| next.trim().is_empty());
        let other_cuts = if is_set_apart { &[][..] } else { &SIGNS.map(Cut::Signs) };
        match [cut].iter().chain(other_cuts).find_map(|cut| cut.split(&text)) {
            Some(cells) if !looks_like_a_title => sheet.rows.push(Row::new(line, cells.into_iter().map(without_bold))),
            None if !looks_like_a_title && !is_above_the_list => sheet.rows.push(Row::new(line, [text])),
            _ => sheet.skip_heading(&Row::new(line, [text])),
        }
    }
    sheet
}
