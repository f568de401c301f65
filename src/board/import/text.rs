//! Cuts a text into rows of cells: CSV and its kin, Anki and Quizlet exports, Markdown tables, and typed lists.

use unicode_normalization::UnicodeNormalization;

use super::headings::is_a_title;
use super::{MOST_COLUMNS, MOST_ROWS, Row, Sheet, gift, lone_lines, too_long};
use crate::lang::Phrase;

/// What parts a word from its partner in a typed list, the surest first.
const SIGNS: [&[&str]; 3] = [
    &["<=>", "<->", "==>", "-->", "=>", "->", "→", "⇒", "↔", " = ", "="],
    &[" – ", " — ", " - ", " -- ", "–", "—", "- ", " -"],
    &[":", "："],
];
/// These part cells only where nearly every line has one.
const WEAK_SIGNS: [&[&str]; 3] = [&["...", "…"], &["  "], &[" / "]];
const BULLETS: &str = "-*•◦▪‣·–—●○■□➢➤✓\u{f0b7}";

#[derive(Clone, Copy, PartialEq)]
enum Cut {
    Delimiter(u8),
    Signs(&'static [&'static str]),
    /// chien (dog)
    Brackets,
}

/// What the first lines of an Anki export, or Excel's `sep=`, declare.
#[derive(Default)]
struct Declared {
    delimiter: Option<u8>,
    is_html: bool,
    header: Vec<String>,
}

/// A no-break space between two words comes from a web page; one beside a sign or a digit is French typography.
pub fn tidy(cell: &str) -> String {
    let is_stray = |at: usize| {
        cell[..at].ends_with(char::is_alphabetic) && cell[at..].chars().nth(1).is_some_and(char::is_alphabetic)
    };
    let cell: String =
        cell.char_indices().map(|(at, letter)| if letter == '\u{a0}' && is_stray(at) { ' ' } else { letter }).collect();
    cell.split([' ', '\t', '\n', '\r'])
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
        .trim()
        .nfc()
        .collect()
}

pub fn read(text: &str) -> Result<Sheet, Phrase> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{feff}', '\u{200b}'], "");
    if text.lines().filter(|line| line.contains(char::is_alphanumeric)).nth(MOST_ROWS).is_some() {
        return Err(too_long());
    } else if let Some(sheet) = gift::read(&text) {
        return Ok(sheet);
    }
    let mut lines: Vec<&str> = text.lines().collect();
    if lines.iter().any(|line| is_a_rule(line) && line.contains('|')) {
        return Ok(markdown(&lines));
    }
    let declared = Declared::take_from(&mut lines);
    let quizlet = on_one_line(&lines);
    let mut lines = quizlet.clone().unwrap_or(lines);
    strip_markers(&mut lines);
    let mut sheet = match declared.delimiter.map(Cut::Delimiter).or_else(|| best_cut(&lines)) {
        Some(Cut::Delimiter(delimiter)) => delimited(&lines, delimiter),
        Some(cut) => typed(&lines, cut),
        None => lone_lines::read(lines.iter().map(|line| without_csv_dress(line))),
    };
    for row in &mut sheet.rows {
        row.cells = row
            .cells
            .iter()
            .take(MOST_COLUMNS)
            .map(|cell| if declared.is_html { without_html(cell) } else { tidy(cell) })
            .collect();
        row.line = if quizlet.is_some() { 1 } else { row.line };
    }
    sheet.header = Some(declared.header).filter(|header| !header.is_empty());
    Ok(sheet)
}

impl Declared {
    /// Those lines are left blank, so that the others keep their numbers.
    fn take_from(lines: &mut [&str]) -> Declared {
        let mut declared = Declared::default();
        let named =
            [("tab", b'\t'), ("comma", b','), ("semicolon", b';'), ("pipe", b'|'), ("colon", b':'), ("space", b' ')];
        for line in lines.iter_mut().take(12) {
            let lower = line.trim_matches('"').to_lowercase();
            let Some((key, value)) = lower
                .strip_prefix('#')
                .and_then(|rest| rest.split_once(':'))
                .or(lower.strip_prefix("sep=").map(|value| ("separator", value)))
            else {
                continue;
            };
            let column = value.trim().parse::<usize>().ok().filter(|column| (1..=MOST_COLUMNS).contains(column));
            match (key, key.strip_suffix(" column").zip(column)) {
                ("separator", _) => {
                    declared.delimiter = named
                        .iter()
                        .find(|(name, _)| value.starts_with(name))
                        .map(|(_, byte)| *byte)
                        .or(value.bytes().next().filter(u8::is_ascii))
                }
                ("html", _) => declared.is_html = value.starts_with("true"),
                ("columns" | "tags" | "deck" | "notetype", _) => {}
                (_, Some((name, column))) => {
                    declared.header.resize(declared.header.len().max(column), String::new());
                    declared.header[column - 1] = name.to_owned();
                }
                _ => continue,
            }
            *line = "";
        }
        // The file may have been saved again with another separator.
        declared.delimiter =
            declared.delimiter.filter(|&byte| lines.iter().any(|line| line.as_bytes().contains(&byte)));
        declared
    }
}

/// Quizlet can part its cards with semicolons instead of line ends.
fn on_one_line<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let [only] = lines.iter().filter(|line| !line.trim().is_empty()).take(2).collect::<Vec<_>>()[..] else {
        return None;
    };
    let cards: Vec<&str> = only.split_terminator(';').take(MOST_ROWS).collect();
    (cards.len() > 1 && [",", "\t", " - "].iter().any(|sign| cards.iter().all(|card| card.contains(sign))))
        .then_some(cards)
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
    let (marked, written) = (
        lines.iter().filter_map(|line| unmarked(line)).count(),
        lines.iter().filter(|line| !line.trim().is_empty()).count(),
    );
    if marked * 3 >= written {
        lines.iter_mut().for_each(|line| *line = unmarked(line).unwrap_or(line));
    }
}

impl Cut {
    fn split(self, line: &str) -> Option<Vec<&str>> {
        match self {
            Cut::Delimiter(byte) => Some(line.split(char::from(byte)).take(MOST_COLUMNS).collect()),
            Cut::Brackets => line
                .trim_end()
                .strip_suffix(')')?
                .rsplit_once(" (")
                .filter(|(_, inside)| inside.len() > 2 && !inside.ends_with('.'))
                .map(|(a, b)| vec![a, b]),
            Cut::Signs(signs) => signs.iter().find_map(|&sign| {
                // Not in « 8:30 », « 1–2 » or an address, and not at the very start, as in « =1+1 ».
                let is_a_cut = |&(at, _): &(usize, &str)| {
                    let (before, after) = (&line[..at], &line[at + sign.len()..]);
                    let is_digit = |letter: char| letter.is_ascii_digit();
                    !(before.trim().is_empty()
                        || after.starts_with("//")
                        || (!sign.contains(' ') && before.ends_with(is_digit) && after.starts_with(is_digit)))
                };
                let (at, _) = line.match_indices(sign).find(is_a_cut)?;
                let rest =
                    line[at + sign.len()..].trim_start_matches(|letter| sign.contains(letter) && ".…".contains(letter));
                // A third part is a note or phonetics, but a second colon is likelier the text's own.
                let parts = if sign.len() > 2 && sign.contains(' ') { MOST_COLUMNS } else { 1 };
                Some(std::iter::once(&line[..at]).chain(rest.splitn(parts, sign)).collect())
            }),
        }
    }

    fn parts(self, line: &str) -> bool {
        let count = |cells: Vec<&str>| {
            cells
                .iter()
                .filter(|cell| cell.contains(|letter: char| !letter.is_whitespace() && !"\";,".contains(letter)))
                .count()
        };
        // A delimiter between quotes is the text's own.
        let unquoted: String =
            line.split('"').enumerate().map(|(index, part)| if index % 2 == 0 { part } else { "x" }).collect();
        self.split(if matches!(self, Cut::Delimiter(_)) && line.matches('"').count().is_multiple_of(2) {
            &unquoted
        } else {
            line
        })
        .map_or(0, count)
            > 1
    }
}

/// The cut that parts the most lines. One further down the list must do clearly better than those above it.
fn best_cut(lines: &[&str]) -> Option<Cut> {
    let sample: Vec<&str> = lines
        .iter()
        .copied()
        .filter(|line| line.contains(char::is_alphanumeric) && !is_a_title(line))
        .take(500)
        .collect();
    let share = |cuts: &[Cut]| {
        sample.iter().filter(|line| cuts.iter().any(|cut| cut.parts(line))).count() as f32 / sample.len().max(1) as f32
    };
    let signs = SIGNS.map(Cut::Signs);
    let most_used = signs.into_iter().rev().max_by(|a, b| share(&[*a]).total_cmp(&share(&[*b])))?;
    let delimiter = |byte, least| (Cut::Delimiter(byte), share(&[Cut::Delimiter(byte)]), least);
    let strong = [
        delimiter(b'\t', 0.25),
        delimiter(b'|', 0.25),
        delimiter(b';', 0.3),
        (most_used, share(&signs), 0.4),
        delimiter(b',', 0.5),
    ];
    let weak = WEAK_SIGNS.map(Cut::Signs).into_iter().chain([Cut::Brackets]).map(|cut| (cut, share(&[cut]), 0.75));
    let candidates = strong.into_iter().chain(weak).filter(|(_, share, least)| share >= least);
    candidates.reduce(|best, next| if next.1 > best.1 + 0.2 { next } else { best }).map(|(cut, ..)| cut)
}

fn delimited(lines: &[&str], delimiter: u8) -> Sheet {
    // A spreadsheet closes each quote just before a delimiter. Any other quote was typed, and stays in the text.
    let text = lines.join("\n");
    let (edge, pieces) =
        (|letter: char| letter == char::from(delimiter) || letter == '\n', text.split('"').collect::<Vec<_>>());
    let is_closed_well = |pair: &[&str]| {
        !pair[0].ends_with(edge) && !pair[0].is_empty()
            || pair.get(2).is_some_and(|after| after.is_empty() || after.trim_start_matches(' ').starts_with(edge))
    };
    let has_quoting =
        (0..pieces.len() - 1).step_by(2).all(|index| is_closed_well(&pieces[index..pieces.len().min(index + 3)]));
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .quoting(has_quoting)
        .from_reader(text.as_bytes());
    let row = |record: csv::StringRecord| {
        // The reader's position is that of the blank lines before a record.
        let (line, byte) =
            record.position().map_or((1, 0), |position| (position.line() as usize, position.byte() as usize));
        let line = line + text.as_bytes()[byte..].iter().take_while(|byte| **byte == b'\n').count();
        Row { line, cells: record.iter().take(MOST_COLUMNS).map(str::to_owned).collect() }
    };
    Sheet {
        rows: reader
            .records()
            .flatten()
            .map(row)
            .filter(|row| row.cells.iter().any(|cell| !cell.trim().is_empty()))
            .collect(),
        ..Sheet::default()
    }
}

fn typed(lines: &[&str], cut: Cut) -> Sheet {
    let mut sheet = Sheet::default();
    for (line, text) in (1..)
        .zip(lines)
        .map(|(line, text)| (line, without_csv_dress(text)))
        .filter(|(_, text)| !text.is_empty() && !is_a_rule(text))
    {
        // People change their sign in the middle of a list, but the line above the list is its title.
        let is_above = sheet.rows.is_empty() && lines.get(line).is_some_and(|next| next.trim().is_empty());
        let others = SIGNS.map(Cut::Signs).into_iter().filter(|_| !is_above);
        let cells = std::iter::once(cut).chain(others).find_map(|cut| cut.split(&text)).filter(|_| !is_a_title(&text));
        match cells {
            Some(cells) => sheet.rows.push(Row { line, cells: cells.into_iter().map(without_bold).collect() }),
            None if sheet.rows.is_empty() || is_a_title(&text) => sheet.skip_heading(&Row { line, cells: vec![text] }),
            None => sheet.rows.push(Row { line, cells: vec![text] }),
        }
    }
    sheet
}

fn markdown(lines: &[&str]) -> Sheet {
    let mut sheet = Sheet::default();
    for (index, text) in lines.iter().enumerate().filter(|(_, text)| !text.trim().is_empty() && !is_a_rule(text)) {
        let inside = text.trim().replace("\\|", "\0");
        let cells = inside.strip_prefix('|').unwrap_or(&inside).split_terminator('|').take(MOST_COLUMNS);
        let row =
            Row { line: index + 1, cells: cells.map(|cell| tidy(&without_bold(&cell.replace('\0', "|")))).collect() };
        if text.contains('|') { sheet.rows.push(row) } else { sheet.skip_heading(&row) }
    }
    sheet
}

/// `|---|:-:|`, or a line drawn under a title.
fn is_a_rule(line: &str) -> bool {
    line.contains(['-', '=', '_']) && line.trim().len() > 2 && line.chars().all(|letter| "|:-=_ \t".contains(letter))
}

fn without_bold(cell: &str) -> String {
    let cell = cell.trim();
    let inside = |mark: &str| {
        cell.strip_prefix(mark)?
            .strip_suffix(mark)
            .filter(|inside| inside.contains(char::is_alphanumeric) && !inside.starts_with('_'))
    };
    ["*", "`", "_"]
        .into_iter()
        .find_map(inside)
        .unwrap_or(cell)
        .replace("**", "")
        .trim_matches(|letter| letter == '*' && cell.starts_with("**"))
        .to_owned()
}

/// A single column saved by a spreadsheet has trailing delimiters, and quotes around a cell with a comma.
fn without_csv_dress(line: &str) -> String {
    let line = line.trim_matches([';', ',', '\t', ' ', '|']);
    let inside = line
        .strip_prefix('"')
        .and_then(|line| line.strip_suffix('"'))
        .filter(|inside| !inside.replace("\"\"", "").contains('"'));
    inside.map_or(line.to_owned(), |inside| inside.replace("\"\"", "\""))
}

/// Only for a format that declares HTML: anywhere else `<b>` is the teacher's own text.
pub fn without_html(cell: &str) -> String {
    let (mut plain, mut rest) = (String::new(), cell);
    while let Some(open) = rest.find(['<', '[']) {
        let (before, from) = rest.split_at(open);
        let is_a_tag = from.starts_with("[sound:")
            || (from.starts_with('<')
                && from[1..].starts_with(|letter: char| letter.is_ascii_alphabetic() || letter == '/'));
        let close = from
            .bytes()
            .take(2000)
            .position(|byte| byte == if from.starts_with('<') { b'>' } else { b']' })
            .filter(|_| is_a_tag);
        let parts_words = ["<br", "<div", "<p", "<li"]
            .iter()
            .any(|tag| from.get(..tag.len()).is_some_and(|start| start.eq_ignore_ascii_case(tag)));
        plain.extend([before, close.map_or(&from[..1], |_| if parts_words { " " } else { "" })]);
        rest = &from[close.unwrap_or(0) + 1..];
    }
    tidy(&html_escape::decode_html_entities(&(plain + rest).replace("&nbsp;", " ").replace("&NBSP;", " ")))
}
