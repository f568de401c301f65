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

pub fn data_lines(file: &'static str) -> impl Iterator<Item = &'static str> {
    file.lines().filter(|line| !line.starts_with('#'))
}

/// The columns are in the order of a pattern.
#[derive(Clone, Copy)]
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

    fn own_forms(self, column: Column, place: usize) -> Vec<String> {
        let part = |index: usize| self.pattern.split('|').nth(index).unwrap_or_default();
        let stem = self.infinitive.strip_suffix(part(0)).unwrap_or_default();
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
