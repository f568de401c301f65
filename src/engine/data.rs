//! A game's state, or a move's argument, as plain data that the host can copy and compare.

use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Integer(i64),
    Text(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Data {
    #[default]
    Nil,
    Boolean(bool),
    Integer(i64),
    Number(f64),
    Text(String),
    Table(Rc<BTreeMap<Key, Data>>),
}

impl Data {
    pub fn record<'a>(fields: impl IntoIterator<Item = (&'a str, Data)>) -> Data {
        let present = fields.into_iter().filter(|(_, value)| *value != Data::Nil);
        Data::Table(Rc::new(present.map(|(name, value)| (Key::Text(name.to_owned()), value)).collect()))
    }

    pub fn list(items: impl IntoIterator<Item = Data>) -> Data {
        Data::Table(Rc::new((1..).map(Key::Integer).zip(items).collect()))
    }

    /// A seat or a card, which games count from 1.
    pub fn ordinal(index: usize) -> Data {
        Data::Integer(index as i64 + 1)
    }

    pub fn field(&self, name: &str) -> Data {
        let Data::Table(entries) = self else { return Data::Nil };
        entries.get(&Key::Text(name.to_owned())).cloned().unwrap_or_default()
    }

    /// Roughly the bytes that it takes.
    pub fn weight(&self) -> usize {
        64 + match self {
            Data::Text(text) => text.len(),
            Data::Table(entries) => entries.values().map(Data::weight).sum(),
            _ => 0,
        }
    }
}

impl From<&str> for Data {
    fn from(text: &str) -> Data {
        Data::Text(text.to_owned())
    }
}

impl<T: Into<Data>> From<Option<T>> for Data {
    fn from(value: Option<T>) -> Data {
        value.map_or(Data::Nil, Into::into)
    }
}
