//! Typed access to a document's tables. Keys match in any letter case; a wrong one is reported, never ignored.

use unicode_normalization::UnicodeNormalization;

use super::{Document, Entry, Node, Value};
use crate::i18n::{Phrase, phrase};
use crate::problem::{closest, suggestion};

/// A question card still holds this many characters.
pub const LONGEST_TEXT: usize = 2000;

/// Reads one value, named by its key, and reports why if it cannot.
pub trait Reader<T>: Fn(&Document, &str, &Node) -> Option<T> {}
impl<T, F: Fn(&Document, &str, &Node) -> Option<T>> Reader<T> for F {}

#[derive(Clone, Copy)]
pub struct Fields<'a> {
    pub document: &'a Document,
    pub at: usize,
    pub entries: &'a [Entry],
}

impl<'a> Fields<'a> {
    pub fn unchecked(document: &'a Document, node: &'a Node) -> Fields<'a> {
        let entries = if let Value::Table(entries) = &node.value { entries.as_slice() } else { &[] };
        Fields { document, at: node.at, entries }
    }

    pub fn allow(self, known: &[&str]) -> Fields<'a> {
        self.allow_or_advise(known, |_| None)
    }

    /// Reports every key that is not `known`. `advice` may know where a key belongs instead.
    pub fn allow_or_advise(self, known: &[&str], advice: impl Fn(&str) -> Option<Phrase>) -> Fields<'a> {
        for entry in self.entries {
            let key = &entry.key;
            if !known.iter().any(|name| name.eq_ignore_ascii_case(key)) {
                let remedy = advice(&key.to_lowercase()).unwrap_or_else(|| suggestion(key, known));
                self.document.report(entry.at, phrase!("toml-unknown-key", key) + remedy);
            } else if self.entry(key).is_some_and(|first| first.at != entry.at) && !is_list_of_tables(&entry.node) {
                self.document.report(entry.at, phrase!("toml-key-twice", key));
            }
        }
        self
    }

    pub fn entry(&self, key: &str) -> Option<&'a Entry> {
        self.entries.iter().find(|entry| entry.key.eq_ignore_ascii_case(key))
    }

    /// A misspelt key counts, since it has its own message, and is not also missing.
    pub fn mentions(&self, key: &str) -> bool {
        self.entries.iter().any(|entry| closest(&entry.key, &[key]).is_some())
    }

    pub fn require(&self, key: &str, example: &str) {
        if !self.mentions(key) {
            self.document.report(self.at, phrase!("toml-key-missing", key, example));
        }
    }

    /// Returns whether anything has been reported on this table's lines.
    pub fn has_problems(&self) -> bool {
        let end = self.entries.iter().map(|entry| entry.node.at).max().unwrap_or(self.at);
        let lines = self.document.source.line_number(self.at)..=self.document.source.line_number(end);
        self.document.problems.borrow().iter().any(|problem| lines.contains(&problem.line))
    }

    pub fn get<T>(&self, key: &str, read: impl Reader<T>) -> Option<T> {
        self.spanned(key, read).map(|(_, value)| value)
    }

    pub fn spanned<T>(&self, key: &str, read: impl Reader<T>) -> Option<(usize, T)> {
        let node = &self.entry(key)?.node;
        Some((node.at, read(self.document, key, node)?))
    }

    /// Returns the `[key]` section, or an empty one.
    pub fn table(&self, key: &str) -> Fields<'a> {
        let Some(Entry { node, .. }) = self.entry(key) else { return Fields { entries: &[], ..*self } };
        if !matches!(node.value, Value::Table(_)) {
            self.document.mismatch(node, phrase!("toml-needs-section", key));
        }
        Fields::unchecked(self.document, node)
    }

    /// Returns every `[[key]]` entry, in the file's order.
    pub fn tables(&self, key: &str) -> Vec<Fields<'a>> {
        let mut tables = Vec::new();
        for Entry { node, .. } in self.entries.iter().filter(|entry| entry.key.eq_ignore_ascii_case(key)) {
            match &node.value {
                Value::List(items) if is_list_of_tables(node) => {
                    tables.extend(items.iter().map(|item| Fields::unchecked(self.document, item)));
                }
                _ => self.document.mismatch(node, phrase!("toml-needs-list", key)),
            }
        }
        tables.sort_by_key(|table| table.at);
        tables
    }
}

fn is_list_of_tables(node: &Node) -> bool {
    matches!(&node.value, Value::List(items) if items.iter().all(|item| matches!(item.value, Value::Table(_))))
}

/// These are the readers for [`Fields::get`].
impl Document {
    fn mismatch(&self, node: &Node, message: Phrase) {
        if !matches!(node.value, Value::Unreadable) {
            self.report(node.at, message);
        }
    }

    fn refuse<T>(&self, node: &Node, message: Phrase) -> Option<T> {
        self.mismatch(node, message);
        None
    }

    pub fn text(&self, key: &str, node: &Node) -> Option<String> {
        self.text_of_at_most(LONGEST_TEXT, key, node)
    }

    pub fn text_of_at_most(&self, longest_text: usize, key: &str, node: &Node) -> Option<String> {
        match &node.value {
            Value::Text(text) if text.chars().count() > longest_text => {
                self.refuse(node, phrase!("list-text-too-long", longest_text))
            }
            Value::Text(text) => Some(text.trim().nfc().collect()),
            // A board on numbers has `prompt = 12`.
            Value::Integer(number) => Some(number.to_string()),
            _ => self.refuse(node, phrase!("toml-needs-text", key)),
        }
    }

    /// A blank text counts as absent.
    pub fn words(&self, key: &str, node: &Node) -> Option<String> {
        self.text(key, node).filter(|text| !text.is_empty())
    }

    pub fn texts(&self, key: &str, node: &Node) -> Option<Vec<String>> {
        let items = if let Value::List(items) = &node.value { items.as_slice() } else { std::slice::from_ref(node) };
        Some(items.iter().filter_map(|item| self.words(key, item)).collect())
    }

    /// Reads one text, or one for each language.
    pub fn phrase(&self, key: &str, node: &Node) -> Option<Phrase> {
        if !matches!(node.value, Value::Table(_)) {
            return self.words(key, node).map(Phrase::from);
        }
        let languages = Fields::unchecked(self, node).allow(&["fr", "en"]);
        Phrase::from_either(languages.get("fr", Document::words), languages.get("en", Document::words))
    }

    pub fn integer(&self, key: &str, node: &Node) -> Option<i64> {
        match node.value {
            Value::Integer(number) => Some(number),
            _ => self.refuse(node, phrase!("toml-needs-integer", key)),
        }
    }

    pub fn number(&self, key: &str, node: &Node) -> Option<f64> {
        match node.value {
            Value::Integer(number) => Some(number as f64),
            Value::Number(number) => Some(number),
            _ => self.refuse(node, phrase!("toml-needs-number", key)),
        }
    }

    pub fn boolean(&self, key: &str, node: &Node) -> Option<bool> {
        match node.value {
            Value::Boolean(truth) => Some(truth),
            _ => self.refuse(node, phrase!("toml-needs-boolean", key)),
        }
    }
}
