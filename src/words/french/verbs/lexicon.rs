//! The simple forms of each verb, from the patterns in `assets/verbs`.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::words::text::{add_missing, folded};

/// The Lefff's verbs and the dictionary's are under different licences, so each has its own file.
const PATTERNS: [&str; 2] = [
    include_str!("../../../../assets/verbs/patterns.txt"),
    include_str!("../../../../assets/verbs/grammalecte/patterns.txt"),
];
const RESPELLINGS: &str = include_str!("../../../../assets/verbs/grammalecte/respellings.txt");
/// These spellings of 1990 have no entry of their own, as the old one's has both.
const RESPELT: [(&str, &str); 2] = [("assoir", "asseoir"), ("rassoir", "rasseoir")];

static LEXICON: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    let mut lines = PATTERNS.into_iter().flat_map(data_lines);
    let mut lexicon = HashMap::new();
    while let Some((pattern, verbs)) = lines.next().zip(lines.next()) {
        lexicon.extend(verbs.split(' ').map(|verb| (verb, pattern)));
    }
    lexicon
});

/// « interpeller » and « interpeler » each lead to the other.
static OTHER_SPELLING: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    let pairs = data_lines(RESPELLINGS).filter_map(|line| line.split_once(' '));
    pairs.flat_map(|(old, new)| [(old, new), (new, old)]).collect()
});

/// Every form of a verb starts with its stem, which is empty for « être ».
static BY_STEM: LazyLock<HashMap<&str, Vec<Entry>>> = LazyLock::new(|| {
    let mut by_stem: HashMap<&str, Vec<Entry>> = HashMap::new();
    for (&infinitive, &pattern) in LEXICON.iter() {
        let entry = Entry { infinitive, pattern };
        by_stem.entry(entry.stem()).or_default().push(entry);
    }
    by_stem
});

pub fn data_lines(file: &'static str) -> impl Iterator<Item = &'static str> {
    file.lines().filter(|line| !line.starts_with('#'))
}

/// The columns are in the order of a pattern.
#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    Present = 1,
    Imperfect,
    Future,
    Conditional,
    Subjunctive,
    Imperative,
    /// Its forms are masculine, masculine plural, feminine and feminine plural.
    Participle,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub infinitive: &'static str,
    pattern: &'static str,
}

impl Entry {
    /// The infinitive is in lower case, in either spelling.
    pub fn find(infinitive: &str) -> Option<Entry> {
        let respelt = RESPELT.iter().find(|(new, _)| *new == infinitive).map(|(_, old)| old.to_string());
        let circumflexed = infinitive.match_indices(['i', 'u']).take(10).map(|(at, vowel)| {
            [&infinitive[..at], if vowel == "i" { "î" } else { "û" }, &infinitive[at + 1..]].concat()
        });
        // « entr’ouvrir » comes here as two words.
        let joined = infinitive.replace("oeu", "œu").replace("entr' ", "entr");
        let mut spellings = [joined].into_iter().chain(respelt).chain(circumflexed);
        let (infinitive, pattern) = spellings.find_map(|spelling| LEXICON.get_key_value(&*spelling))?;
        Some(Entry { infinitive, pattern })
    }

    /// Returns each spelling, the infinitive's own first. There may be none.
    pub fn forms(self, column: Column, place: usize) -> Vec<String> {
        let mut forms = self.own_forms(column, place);
        if !forms.is_empty()
            && let Some(infinitive) = OTHER_SPELLING.get(self.infinitive)
            && let Some(pattern) = LEXICON.get(infinitive)
        {
            add_missing(&mut forms, Entry { infinitive, pattern }.own_forms(column, place));
        }
        forms
    }

    fn stem(self) -> &'static str {
        self.infinitive.strip_suffix(self.pattern.split('|').next().unwrap_or_default()).unwrap_or_default()
    }

    /// Returns the verbs that have this form, each with the column and the place where it stands.
    pub fn with_the_form(word: &str) -> Vec<(Entry, Column, usize)> {
        use Column::*;
        let mut found = Vec::new();
        for cut in (0..=word.len()).filter(|cut| word.is_char_boundary(*cut)) {
            for &entry in BY_STEM.get(&word[..cut]).into_iter().flatten() {
                let columns = [Present, Imperfect, Future, Conditional, Subjunctive, Imperative, Participle];
                for (column, cells) in columns.into_iter().zip(entry.pattern.split('|').skip(1)) {
                    let has_it = |(_, cell): &(usize, &str)| cell.split('/').any(|ending| ending == &word[cut..]);
                    found.extend(cells.split(',').enumerate().filter(has_it).map(|(place, _)| (entry, column, place)));
                }
            }
        }
        found
    }

    fn own_forms(self, column: Column, place: usize) -> Vec<String> {
        let part = |index: usize| self.pattern.split('|').nth(index).unwrap_or_default();
        let stem = self.stem();
        let endings = part(column as usize).split(',').nth(place).filter(|endings| *endings != "-");
        endings.into_iter().flat_map(|endings| endings.split('/')).map(|ending| [stem, ending].concat()).collect()
    }
}

pub fn present_forms(infinitive: &str) -> Vec<String> {
    let Some(entry) = Entry::find(infinitive) else { return Vec::new() };
    (0..6).flat_map(|person| entry.forms(Column::Present, person)).collect()
}

/// Returns the verb that this word most likely misspells, or is a form of.
pub fn nearest(word: &str) -> Option<&'static str> {
    let plain = folded(word);
    let is_its_form =
        |entry: Entry| (0..6).any(|person| entry.forms(Column::Present, person).iter().any(|form| form == word));
    let mut near: Vec<(usize, &str)> = Vec::new();
    for (verb, pattern) in LEXICON.iter().filter(|(verb, _)| verb.len().abs_diff(word.len()) <= 4) {
        let edits = strsim::osa_distance(verb, word);
        if edits <= 4 {
            let is_meant = folded(verb) == plain || is_its_form(Entry { infinitive: verb, pattern });
            near.push((if is_meant { 0 } else { edits }, verb));
        }
    }
    near.into_iter().filter(|(edits, _)| *edits <= 2).min().map(|(_, verb)| verb)
}

#[cfg(test)]
pub fn all() -> impl Iterator<Item = &'static str> {
    LEXICON.keys().copied()
}
