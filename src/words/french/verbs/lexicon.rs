//! The simple forms of each verb, from the patterns in `assets/verbs`.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::words::folded;

const PATTERNS: &str = include_str!("../../../../assets/verbs/patterns.txt");
/// Infinitives whose spelling of 1990 is more than a dropped circumflex.
const RESPELT: [(&str, &str); 2] = [("assoir", "asseoir"), ("rassoir", "rasseoir")];

static LEXICON: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    let mut lines = PATTERNS.lines().filter(|line| !line.starts_with('#'));
    let mut lexicon = HashMap::new();
    while let Some((pattern, verbs)) = lines.next().zip(lines.next()) {
        lexicon.extend(verbs.split(' ').map(|verb| (verb, pattern)));
    }
    lexicon
});

/// In the order of a pattern.
#[derive(Clone, Copy)]
pub enum Column {
    Present = 1,
    Imperfect,
    Future,
    Conditional,
    Subjunctive,
    Imperative,
    /// Masculine, masculine plural, feminine, feminine plural.
    Participle,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub infinitive: &'static str,
    pattern: &'static str,
}

impl Entry {
    /// In lower case, in either spelling.
    pub fn find(infinitive: &str) -> Option<Entry> {
        let respelt = RESPELT.iter().find(|(new, _)| *new == infinitive).map(|(_, old)| old.to_string());
        let circumflexed = infinitive.match_indices(['i', 'u']).take(10).map(|(at, vowel)| {
            [&infinitive[..at], if vowel == "i" { "î" } else { "û" }, &infinitive[at + 1..]].concat()
        });
        let mut spellings = [infinitive.replace("oeu", "œu")].into_iter().chain(respelt).chain(circumflexed);
        let (infinitive, pattern) = spellings.find_map(|spelling| LEXICON.get_key_value(&*spelling))?;
        Some(Entry { infinitive, pattern })
    }

    /// Each spelling. None for a form that does not exist.
    pub fn forms(self, column: Column, place: usize) -> Vec<String> {
        let part = |index: usize| self.pattern.split('|').nth(index).unwrap_or_default();
        let stem = self.infinitive.strip_suffix(part(0)).unwrap_or_default();
        let endings = part(column as usize).split(',').nth(place).filter(|endings| *endings != "-");
        endings.into_iter().flat_map(|endings| endings.split('/')).map(|ending| [stem, ending].concat()).collect()
    }
}

/// The verb that this is most likely a slip for, or a form of.
pub fn nearest(word: &str) -> Option<&'static str> {
    let plain = folded(word);
    let is_its_form =
        |entry: Entry| (0..6).any(|person| entry.forms(Column::Present, person).iter().any(|form| form == word));
    let mut near: Vec<(usize, &str)> = Vec::new();
    for (verb, pattern) in LEXICON.iter().filter(|(verb, _)| verb.len().abs_diff(word.len()) <= 4) {
        let slips = strsim::osa_distance(verb, word);
        if slips <= 4 {
            let rank =
                if folded(verb) == plain || is_its_form(Entry { infinitive: verb, pattern }) { 0 } else { slips };
            near.push((rank, verb));
        }
    }
    near.into_iter().filter(|(slips, _)| *slips <= 2).min().map(|(_, verb)| verb)
}

#[cfg(test)]
pub fn all() -> impl Iterator<Item = &'static str> {
    LEXICON.keys().copied()
}
