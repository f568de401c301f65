//! The files of a class: under a line that gives their format, one value a line, as `[VALUE,"CRC"]`. A torn line loses
//! only itself, and one that has lost a digit is not taken for whole.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::i18n::phrase;
use crate::platform::Location;
use crate::problem::Problem;

pub const FORMAT: i64 = 2;
pub const EXTENSION: &str = "jsonl";
pub const MOST_MB: u64 = 200;
/// A line ends with a comma, eight digits in quotes, and a bracket.
const LENGTH_OF_THE_END: usize = 12;
/// A longer line that is damaged is not searched for whole values.
const LONGEST_MENDED_LINE: usize = 20_000;

#[derive(Deserialize)]
struct Header {
    format: i64,
}

/// Says which lines of a file could not be read.
#[derive(Clone, Debug, PartialEq)]
pub struct Damage {
    pub file: String,
    pub first_line: usize,
    pub lines: usize,
}

impl Damage {
    pub fn problem(&self) -> Problem {
        let message = phrase!("class-damaged-lines", count = self.lines);
        Problem::in_file(&self.file, message).at(self.first_line, 1, "").as_warning()
    }
}

pub fn header() -> Vec<u8> {
    format!("{{\"format\":{FORMAT}}}\n").into()
}

pub fn line_of(value: &impl Serialize) -> Vec<u8> {
    let json = serde_json::to_string(value).unwrap_or_default();
    format!("[{json},\"{:08x}\"]\n", crc32fast::hash(json.as_bytes())).into()
}

fn value_in<T: DeserializeOwned>(line: &str) -> Option<T> {
    let line = line.trim_start_matches('[');
    let (json, end) = line.split_at_checked(line.len().checked_sub(LENGTH_OF_THE_END)?)?;
    let checksum = u32::from_str_radix(end.strip_prefix(",\"")?.strip_suffix("\"]")?, 16).ok()?;
    if checksum == crc32fast::hash(json.as_bytes()) { serde_json::from_str(json).ok() } else { None }
}

pub fn file_of(values: &[impl Serialize]) -> Vec<u8> {
    header().into_iter().chain(values.iter().flat_map(line_of)).collect()
}

pub fn files_in(folder: &Location) -> Vec<Location> {
    folder.children().into_iter().filter(|file| file.extension() == EXTENSION).collect()
}

pub fn too_new(file: &Location) -> Problem {
    file.problem(phrase!("class-from-the-future"))
}

/// Gives each value to `take`. A file of a newer format is refused at its first line.
pub fn read<T: DeserializeOwned>(file: &Location, mut take: impl FnMut(T)) -> Result<Option<Damage>, Problem> {
    let bytes = file.read(MOST_MB).map_err(|message| file.problem(message))?;
    let text = String::from_utf8_lossy(&bytes);
    let mut damage = None;
    for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        if line.starts_with('{') {
            match serde_json::from_str(line) {
                Ok(Header { format }) if format > FORMAT => return Err(too_new(file)),
                Ok(_) => continue,
                Err(_) => {}
            }
        }
        match value_in(line) {
            Some(value) => take(value),
            None if line.trim().is_empty() => {}
            None => {
                whole_values_in(line).for_each(&mut take);
                damage.get_or_insert(Damage { file: file.name(), first_line: number, lines: 0 }).lines += 1;
            }
        }
    }
    Ok(damage)
}

/// Two lines that have lost the end between them are one, in which either may still be whole.
fn whole_values_in<T: DeserializeOwned>(line: &str) -> impl Iterator<Item = T> {
    let line = if line.len() > LONGEST_MENDED_LINE { "" } else { line };
    let starts = line.match_indices("{\"").map(|(at, _)| &line[at..]);
    let ends = line.match_indices("\"]").map(|(at, end)| &line[..at + end.len()]);
    starts.chain(ends).filter_map(value_in)
}
