//! A result as a line of text: the pupil's name, then a code.
//!
//! The code is `MRL1`, whose digit is its format, and then digits in Crockford's base 32: 4 for the homework, 3 for the
//! name, 3 for the sender, 2 for the last day of work, 2 for the number of words, 1 for each word, and 6 for a CRC-32.

use crate::i18n::{Phrase, phrase};
use crate::people::{Id, words_of};

const START: &str = "MRL";
const FORMAT: char = '1';
const DIGITS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const HEAD: [usize; 5] = [4, 3, 3, 2, 2];
const CHECKSUM_DIGITS: usize = 6;
/// With 40 words, the line then has 120 characters at most.
const LONGEST_NAME: usize = 52;
const MOST_WORDS_A_NAME: usize = 10;
pub const DAYS_TOLD_APART: i64 = 1024;

/// A word's digit holds this many of its right and wrong answers, at most.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Marks {
    pub right: u32,
    pub wrong: u32,
}

#[derive(Debug, PartialEq)]
pub struct Code {
    /// These three are [`short`] hashes. The sender's tells two pupils of one name apart.
    pub homework: u32,
    pub name: u32,
    pub sender: u32,
    /// Days count from 1970, and go round.
    pub day: u32,
    pub marks: Vec<Marks>,
}

/// What was found in a text. The name is sure if it is the one that the code was made for.
pub struct Found {
    pub name: String,
    pub is_the_name_sure: bool,
    pub code: Result<Code, Phrase>,
}

fn short(id: Id, digits: usize) -> u32 {
    crc32fast::hash(id.to_string().as_bytes()) % (1 << (5 * digits))
}

fn in_digits(number: u32, count: usize) -> String {
    (0..count).rev().map(|place| char::from(DIGITS.as_bytes()[(number >> (5 * place)) as usize % 32])).collect()
}

fn number_in(digits: &[u32]) -> u32 {
    digits.iter().fold(0, |number, digit| number << 5 | digit)
}

fn checksum(body: &str) -> u32 {
    crc32fast::hash(body.as_bytes()) % (1 << (5 * CHECKSUM_DIGITS))
}

impl Code {
    pub fn of_a_homework(id: Id) -> u32 {
        short(id, HEAD[0])
    }

    fn of_a_name(name: &str) -> u32 {
        short(Id::of(&[&words_of(name).join(" ")]), HEAD[1])
    }

    /// A sender goes by the time of their first answer.
    pub fn of_a_sender(began: i64) -> u32 {
        short(Id::of(&[&began]), HEAD[2])
    }

    /// The nth right or wrong answer to a word has this id in a file too, so that sending both counts it once.
    pub fn id_of_an_answer(homework: Id, sender: u32, item: &str, is_right: bool, nth: u32) -> Id {
        Id::of(&[&homework, &sender, &item, &is_right, &nth])
    }

    pub fn line(pupil: &str, homework: Id, began: i64, day: i64, marks: &[Marks]) -> String {
        let words: Vec<&str> = pupil.split_whitespace().take(MOST_WORDS_A_NAME).collect();
        let name: String = words.join(" ").chars().take(LONGEST_NAME).collect();
        let day = day.rem_euclid(DAYS_TOLD_APART) as u32;
        let head =
            [Code::of_a_homework(homework), Code::of_a_name(&name), Code::of_a_sender(began), day, marks.len() as u32];
        let mut body: String = head.into_iter().zip(HEAD).map(|(number, count)| in_digits(number, count)).collect();
        body.extend(marks.iter().map(|marks| in_digits(marks.right.min(7) * 4 + marks.wrong.min(3), 1)));
        format!("{name} {START}{FORMAT}{body}{}", in_digits(checksum(&body), CHECKSUM_DIGITS))
    }

    /// Reads the code that these signs begin with. Also returns how many it has taken.
    fn read(signs: &[(usize, char)]) -> Option<(Code, usize)> {
        let digit = |&(_, sign): &(usize, char)| {
            let meant = match sign {
                'O' => '0',
                'I' | 'L' => '1',
                other => other,
            };
            DIGITS.find(meant).map(|digit| digit as u32)
        };
        let digits = |count: usize| signs.get(..count)?.iter().map(digit).collect::<Option<Vec<u32>>>();
        let head_length: usize = HEAD.iter().sum();
        let words = number_in(&digits(head_length)?[head_length - HEAD[4]..]) as usize;
        let all = digits(head_length + words + CHECKSUM_DIGITS)?;
        let (mut body, check) = all.split_at(head_length + words);
        let written: String = body.iter().map(|digit| in_digits(*digit, 1)).collect();
        let [homework, name, sender, day, _] = HEAD.map(|count| number_in(body.split_off(..count).unwrap_or_default()));
        let marks = body.iter().map(|digit| Marks { right: digit / 4, wrong: digit % 4 }).collect();
        (checksum(&written) == number_in(check)).then_some((Code { homework, name, sender, day, marks }, all.len()))
    }
}

/// A mail program may have cut the line anywhere, and put its own signs in: only letters and digits count.
fn signs_of(text: &str) -> Vec<(usize, char)> {
    text.char_indices()
        .filter(|(_, sign)| sign.is_alphanumeric())
        .map(|(at, it)| (at, it.to_ascii_uppercase()))
        .collect()
}

/// Returns the last few words of the text if they are the name, or else what its last line has.
fn name_before(text: &str, code: Option<&Code>) -> (String, bool) {
    let is_a_word = |word: &&str| word.contains(char::is_alphanumeric);
    let tidy = |words: &[&str]| words.join(" ").trim_matches(|sign: char| !sign.is_alphanumeric()).to_owned();
    let mut words: Vec<&str> = text
        .split([' ', '\t', '\r', '\n', '\u{a0}', '>', ':', ','])
        .rev()
        .filter(is_a_word)
        .take(MOST_WORDS_A_NAME)
        .collect();
    words.reverse();
    let mut names = (0..words.len()).rev().map(|first| tidy(&words[first..]));
    if let Some(name) = names.find(|name| code.is_some_and(|code| code.name == Code::of_a_name(name))) {
        return (name, true);
    }
    let line: Vec<&str> = text.lines().rfind(is_a_word).unwrap_or_default().split_whitespace().collect();
    (tidy(&line[line.len().saturating_sub(4)..]).chars().take(LONGEST_NAME).collect(), false)
}

pub fn codes_in(text: &str) -> Vec<Found> {
    let signs = signs_of(text);
    let (mut found, mut place, mut last_end) = (Vec::new(), 0, 0);
    while let Some([first, _, _, (_, format), rest @ ..]) = signs.get(place..) {
        let starts_a_code = signs[place..].iter().zip(START.chars()).all(|((_, sign), wanted)| *sign == wanted);
        if !starts_a_code || !format.is_ascii_digit() {
            place += 1;
            continue;
        }
        let read = if *format == FORMAT { Code::read(rest) } else { None };
        let (name, is_the_name_sure) = name_before(&text[last_end..first.0], read.as_ref().map(|(code, _)| code));
        place += START.len() + 1 + read.as_ref().map_or(0, |(_, length)| *length);
        last_end = signs[place - 1].0 + 1;
        let fault = if *format > FORMAT { phrase!("result-from-the-future") } else { phrase!("code-slip") };
        found.push(Found { name, is_the_name_sure, code: read.map(|(code, _)| code).ok_or(fault) });
    }
    found
}

/// Whether the text is a message with results, rather than a list that happens to have those letters.
pub fn has_a_code(text: &str) -> bool {
    let start = format!("{START}{FORMAT}");
    let is_long = |word: &str| word.contains(&start) && word.len() > HEAD.iter().sum();
    text.split_whitespace().any(is_long) || codes_in(text).iter().any(|found| found.code.is_ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marks() -> Vec<Marks> {
        (0..40).map(|word| Marks { right: word % 8, wrong: word % 4 }).collect()
    }

    fn line(name: &str) -> String {
        Code::line(name, Id::of(&[&"homework"]), 1_800_000_000_000, 20_820, &marks())
    }

    fn read(text: &str) -> Vec<(String, bool, Option<Vec<Marks>>)> {
        codes_in(text).into_iter().map(|it| (it.name, it.is_the_name_sure, it.code.ok().map(|it| it.marks))).collect()
    }

    #[test]
    fn a_line_is_found_whatever_a_mail_program_does_to_it() {
        assert!(line(&"Anne-Éléonore ".repeat(9)).chars().count() <= 120);
        let (lea, noe) = (line("Léa Martin"), line("Noé d’Arc"));
        let expected = [("Léa Martin".into(), true, Some(marks())), ("Noé d’Arc".into(), true, Some(marks()))];
        let thread = format!(
            "Bonjour Madame, voici: {lea}.\nMerci\n\nLe 3 janv., Noé a écrit\u{a0}:\n«{noe}»Envoyé de mon iPhone"
        );
        assert_eq!(read(&thread), expected);
        for (width, joint) in (5..40).zip(["\n> > ", "\r\n", "=\r\n", "-\n", "\u{200b}", " "].into_iter().cycle()) {
            let wrapped = |line: &str| {
                let (name, code) = line.rsplit_once(' ').unwrap();
                let parts: Vec<&str> = code.as_bytes().chunks(width).map(|it| str::from_utf8(it).unwrap()).collect();
                format!("{}\n> {}", name.replace(' ', "\n> "), parts.join(joint).to_lowercase())
            };
            assert_eq!(read(&format!("{}\n{}", wrapped(&lea), wrapped(&noe))), expected, "{width} {joint:?}");
        }
    }

    #[test]
    fn every_slip_of_one_sign_is_refused_and_a_changed_name_is_not_trusted() {
        let whole = line("Ana");
        let first = whole.find("MRL1").unwrap() + 4;
        for at in first..whole.len() {
            let changed = DIGITS.chars().map(|digit| format!("{}{digit}{}", &whole[..at], &whole[at + 1..]));
            let dropped = format!("{}{} merci", &whole[..at], &whole[at + 1..]);
            for slip in changed.chain([dropped]).filter(|slip| *slip != whole) {
                assert_eq!(read(&slip), [("Ana".into(), false, None)], "{slip}");
            }
        }
        assert_eq!(read(&whole.replace("Ana", "Tom")), [("Tom".into(), false, Some(marks()))]);
        assert!(has_a_code(&whole) && !has_a_code("Mr L1, le chien = dog"));
    }

    #[test]
    fn the_first_format_is_still_read() {
        let sample = include_str!("../../../tests/formats/code-1.txt");
        assert_eq!(sample.trim(), line("Léa Martin"));
        assert_eq!(read(sample), [("Léa Martin".into(), true, Some(marks()))]);
    }
}
