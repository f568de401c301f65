//! A game's state, or a move's argument, as plain data that the host can copy and compare.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Integer(i64),
    Text(String),
}

impl Key {
    /// Returns the Lua that reaches this key in the table at `path`.
    pub fn under(&self, path: &str) -> String {
        let key = self.to_string();
        format!("{path}{}{key}", if key.starts_with('[') { "" } else { "." })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "Value", try_from = "Value")]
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

    /// Games count seats and cards from 1.
    pub fn ordinal(index: usize) -> Data {
        Data::Integer(index as i64 + 1)
    }

    pub fn items(&self) -> impl Iterator<Item = &Data> {
        let entries = if let Data::Table(entries) = self { Some(entries.iter()) } else { None };
        entries.into_iter().flatten().map(|(_, item)| item)
    }

    pub fn field(&self, name: &str) -> Data {
        let Data::Table(entries) = self else { return Data::Nil };
        entries.get(&Key::Text(name.to_owned())).cloned().unwrap_or_default()
    }

    /// Finds the first place under `path` where the two differ, and what each has there.
    pub fn difference(&self, other: &Data, path: &str) -> Option<(String, Data, Data)> {
        let (Data::Table(own), Data::Table(others)) = (self, other) else {
            let are_alike = match (self, other) {
                (Data::Integer(whole), Data::Number(number)) | (Data::Number(number), Data::Integer(whole)) => {
                    *whole as f64 == *number
                }
                (Data::Number(first), Data::Number(second)) if first.is_nan() => second.is_nan(),
                _ => self == other,
            };
            return (!are_alike).then(|| (path.to_owned(), self.clone(), other.clone()));
        };
        own.keys().chain(others.keys().filter(|key| !own.contains_key(key))).find_map(|key| {
            let [first, second] = [own, others].map(|entries| entries.get(key).unwrap_or(&Data::Nil));
            if first == second { None } else { first.difference(second, &key.under(path)) }
        })
    }

    /// Estimates the bytes that the data takes.
    pub fn weight(&self) -> usize {
        64 + match self {
            Data::Text(text) => text.len(),
            Data::Table(entries) => {
                let of_key = |key: &Key| if let Key::Text(name) = key { name.len() } else { 0 };
                entries.iter().map(|(key, value)| of_key(key) + value.weight()).sum()
            }
            _ => 0,
        }
    }
}

impl std::fmt::Display for Key {
    /// Writes the key as in a Lua table's constructor.
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        const KEYWORDS: &str = "and break do else elseif end false for function goto if in local nil not or repeat return then true until while";
        let is_a_name = |name: &str| {
            name.starts_with(|first: char| !first.is_ascii_digit())
                && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
                && KEYWORDS.split(' ').all(|keyword| keyword != name)
        };
        match self {
            Key::Text(name) if is_a_name(name) => out.write_str(name),
            Key::Text(name) => write!(out, "[{}]", Data::from(name.as_str())),
            Key::Integer(index) => write!(out, "[{index}]"),
        }
    }
}

impl std::fmt::Display for Data {
    /// Writes Lua that gives the data back.
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Data::Nil => out.write_str("nil"),
            Data::Boolean(truth) => truth.fmt(out),
            Data::Integer(i64::MIN) => out.write_str("math.mininteger"),
            Data::Integer(number) => number.fmt(out),
            Data::Number(number) if number.is_nan() => out.write_str("0 / 0"),
            Data::Number(number) if number.is_infinite() => write!(out, "{} / 0", number.signum()),
            Data::Number(number) => write!(out, "{number:?}"),
            Data::Text(text) => {
                let escape = |letter: char| match letter {
                    '"' | '\\' => format!("\\{letter}"),
                    _ if letter.is_control() => letter.escape_unicode().to_string(),
                    _ => letter.into(),
                };
                write!(out, "\"{}\"", text.chars().map(escape).collect::<String>())
            }
            Data::Table(entries) if entries.is_empty() => out.write_str("{}"),
            Data::Table(entries) => {
                let is_a_list = is_a_list(entries);
                let entry = |(key, value): (&Key, &Data)| {
                    if is_a_list { value.to_string() } else { format!("{key} = {value}") }
                };
                write!(out, "{{ {} }}", entries.iter().map(entry).collect::<Vec<_>>().join(", "))
            }
        }
    }
}

fn is_a_list(entries: &BTreeMap<Key, Data>) -> bool {
    entries.keys().zip(1..).all(|(key, index)| *key == Key::Integer(index))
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

/// In a save, a list is a JSON array. In any other table `#7` is the integer key 7, and a key's own `#` is doubled.
/// JSON has no infinity, which becomes `{"#": "inf"}`.
impl From<Data> for Value {
    fn from(data: Data) -> Value {
        let name = |key: &Key| match key {
            Key::Integer(index) => format!("#{index}"),
            Key::Text(name) if name.starts_with('#') => format!("#{name}"),
            Key::Text(name) => name.clone(),
        };
        match data {
            Data::Nil => Value::Null,
            Data::Boolean(truth) => truth.into(),
            Data::Integer(number) => number.into(),
            Data::Number(number) if number.is_finite() => number.into(),
            Data::Number(number) => json!({ "#": number.to_string() }),
            Data::Text(text) => text.into(),
            Data::Table(entries) if is_a_list(&entries) => entries.values().cloned().collect(),
            Data::Table(entries) => entries.iter().map(|(key, value)| (name(key), value.clone())).collect(),
        }
    }
}

impl TryFrom<Value> for Data {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Data, Self::Error> {
        let entry = |(name, value): (String, Value)| {
            let key = match name.strip_prefix('#') {
                None => Key::Text(name),
                Some(rest) if rest.starts_with('#') => Key::Text(rest.to_owned()),
                Some(index) => Key::Integer(index.parse().map_err(|_| "not a key")?),
            };
            Ok((key, Data::try_from(value)?))
        };
        Ok(match value {
            Value::Null => Data::Nil,
            Value::Bool(truth) => Data::Boolean(truth),
            Value::Number(number) => {
                number.as_i64().map(Data::Integer).or(number.as_f64().map(Data::Number)).ok_or("not a number")?
            }
            Value::String(text) => Data::Text(text),
            Value::Array(items) => Data::list(items.into_iter().map(Data::try_from).collect::<Result<Vec<_>, _>>()?),
            Value::Object(entries) => match entries.get("#") {
                Some(word) => Data::Number(word.as_str().and_then(|word| word.parse().ok()).ok_or("not a number")?),
                None => Data::Table(Rc::new(entries.into_iter().map(entry).collect::<Result<_, Self::Error>>()?)),
            },
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_data_comes_back_from_json_as_it_was() {
        let numbers = [3.0, 0.1 + 0.2, 1e300, f64::NEG_INFINITY].map(Data::Number);
        let keys =
            [Key::Integer(2), Key::Integer(-1), Key::Text("2".into()), Key::Text("#2".into()), Key::Text("#".into())];
        let data = Data::record([
            ("numbers", Data::list(numbers.into_iter().chain([Data::Integer(3), Data::Integer(i64::MIN)]))),
            ("keys", Data::Table(Rc::new(keys.into_iter().zip((1..).map(Data::Integer)).collect()))),
            ("empty", Data::record([])),
            ("text", "l’été\n\"".into()),
        ]);
        assert_eq!(serde_json::from_str::<Data>(&serde_json::to_string(&data).unwrap()).unwrap(), data);
    }
}
