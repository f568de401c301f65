//! Reads the values that a game hands over. A wrong one gets an error that says what would have worked.

use std::rc::Rc;

use mlua::{Function, LuaString, Table, Value};

use super::CLASSES;
use crate::engine::Data;
use crate::i18n::Phrase;
use crate::problem::suggestion;
use crate::script::convert::{contents, from_lua};

/// A board's longest text fits, with its accents.
const LONGEST_TEXT_BYTES: usize = 40_000;
const LONGEST_LIST: usize = 100_000;
/// A million pixels away is a mistake, and so is a timer of a year.
const FARTHEST: f64 = 1e6;

#[derive(Clone)]
pub struct Arg {
    pub value: Value,
    name: &'static str,
    function: Rc<str>,
}

pub struct Record {
    fields: Vec<(&'static str, Value)>,
    function: Rc<str>,
}

impl Record {
    pub fn get(&self, name: &'static str) -> Arg {
        let value = self.fields.iter().find(|(field, _)| *field == name).map(|(_, value)| value.clone());
        Arg::given(value.unwrap_or_default(), name, self.function.clone())
    }
}

impl Arg {
    pub fn given(value: Value, name: &'static str, function: Rc<str>) -> Arg {
        Arg { value, name, function }
    }

    pub fn refuse<T>(&self, expected: &str) -> mlua::Result<T> {
        let found = match &self.value {
            Value::Nil => "nil".to_owned(),
            Value::Boolean(truth) => truth.to_string(),
            Value::Integer(number) => number.to_string(),
            Value::Number(number) => number.to_string(),
            Value::String(text) => format!("\"{:.40}\"", text.to_string_lossy()),
            other => format!("a {}", other.type_name()),
        };
        bail!("In `{}`, `{}` must be {expected}, but it is {found}.", self.function, self.name)
    }

    pub fn unknown<T>(&self, kind: &str, word: &str, known: &[&str]) -> mlua::Result<T> {
        bail!("`{}` has no {kind} `{word:.60}`. {}", self.function, suggestion(word, known).english())
    }

    /// Nil is absent, and so is false, which `condition and value` gives.
    pub fn optional<T>(self, read: impl FnOnce(Arg) -> mlua::Result<T>) -> mlua::Result<Option<T>> {
        if self.is_true() { read(self).map(Some) } else { Ok(None) }
    }

    pub fn is_true(&self) -> bool {
        !matches!(self.value, Value::Nil | Value::Boolean(false))
    }

    pub fn is_not_false(&self) -> bool {
        self.value != Value::Boolean(false)
    }

    pub fn number(self) -> mlua::Result<f64> {
        match self.value {
            Value::Integer(number) => Ok(number as f64),
            Value::Number(number) if number.is_finite() => Ok(number),
            _ => self.refuse("a number"),
        }
    }

    pub fn within(self, low: f64, high: f64) -> mlua::Result<f64> {
        let number = self.clone().number()?;
        if (low..=high).contains(&number) { Ok(number) } else { self.refuse(&format!("from {low} to {high}")) }
    }

    pub fn pixels(self) -> mlua::Result<f32> {
        Ok(self.within(-FARTHEST, FARTHEST)? as f32)
    }

    pub fn pixels_or(self, default: f32) -> mlua::Result<f32> {
        if self.is_true() { self.pixels() } else { Ok(default) }
    }

    pub fn fraction(self) -> mlua::Result<f32> {
        Ok(self.number()?.clamp(0.0, 1.0) as f32)
    }

    pub fn seconds(self) -> mlua::Result<f64> {
        self.within(0.0, FARTHEST)
    }

    pub fn integer(self) -> mlua::Result<i64> {
        match self.value {
            Value::Integer(number) => Ok(number),
            Value::Number(number) if number.fract() == 0.0 => Ok(number as i64),
            _ => self.refuse("a whole number"),
        }
    }

    pub fn count(self, least: usize, most: usize) -> mlua::Result<usize> {
        match usize::try_from(self.clone().integer()?) {
            Ok(count) if (least..=most).contains(&count) => Ok(count),
            _ => self.refuse(&format!("from {least} to {most}")),
        }
    }

    /// A seat or a card counts from 1 in Lua, and from 0 here.
    pub fn ordinal(self, count: usize) -> mlua::Result<usize> {
        Ok(self.count(1, count)? - 1)
    }

    pub fn string(self) -> mlua::Result<String> {
        match &self.value {
            Value::String(text) if text.as_bytes().len() > LONGEST_TEXT_BYTES => {
                self.refuse(&format!("shorter than {LONGEST_TEXT_BYTES} bytes"))
            }
            Value::String(text) => Ok(text.to_string_lossy()),
            // Rust prints 3.0 as 3.
            Value::Integer(number) => Ok(number.to_string()),
            Value::Number(number) => Ok(number.to_string()),
            _ => self.refuse("a string"),
        }
    }

    pub fn one_of<T: Copy>(self, choices: &[(&str, T)]) -> mlua::Result<T> {
        let word = self.clone().string()?;
        match choices.iter().find(|(name, _)| *name == word) {
            Some(&(_, chosen)) => Ok(chosen),
            None => self.unknown(self.name, &word, &choices.iter().map(|(name, _)| *name).collect::<Vec<_>>()),
        }
    }

    pub fn phrase(self) -> mlua::Result<Phrase> {
        let expected = "a string, a number or { fr = …, en = … }";
        match self.value {
            Value::Table(ref table) if !contents(table).raw_get::<Value>("name")?.is_nil() => {
                self.refuse(&format!("{expected}, such as its `.name`"))
            }
            Value::Table(_) => {
                let languages = self.clone().record("Translations")?;
                let fr = languages.get("fr").optional(Arg::string)?;
                let en = languages.get("en").optional(Arg::string)?;
                Phrase::from_either(fr, en).map_or_else(|| self.refuse(expected), Ok)
            }
            Value::String(_) | Value::Integer(_) | Value::Number(_) => self.string().map(Phrase::from),
            _ => self.refuse(expected),
        }
    }

    pub fn data(self) -> mlua::Result<Data> {
        from_lua(&self.value, self.name)
    }

    pub fn function(self) -> mlua::Result<Function> {
        self.value.as_function().cloned().map_or_else(|| self.refuse("a function"), Ok)
    }

    /// The result is only for reading, since a read-only table gives its contents.
    pub fn table(&self) -> mlua::Result<Table> {
        self.value.as_table().map_or_else(|| self.refuse("a table"), |table| Ok(contents(table)))
    }

    pub fn part(&self, value: Value) -> Arg {
        Arg::given(value, self.name, self.function.clone())
    }

    pub fn list(self) -> mlua::Result<Vec<Arg>> {
        let table = self.table()?;
        if table.raw_len() > LONGEST_LIST {
            return self.refuse(&format!("a list of {LONGEST_LIST} items at most"));
        }
        (1..=table.raw_len()).map(|index| Ok(self.part(table.raw_get(index)?))).collect()
    }

    pub fn list_of<T>(self, read: impl FnMut(Arg) -> mlua::Result<T>) -> mlua::Result<Vec<T>> {
        self.list()?.into_iter().map(read).collect()
    }

    /// Reads a table whose keys are those of one of the API's classes. Nil is an empty table.
    pub fn record(self, class: &str) -> mlua::Result<Record> {
        let mut fields = Vec::new();
        if self.is_true() {
            let class = CLASSES.iter().find(|known| known.name == class);
            let known = || class.into_iter().flat_map(|class| class.field_names());
            self.table()?.for_each(|key: LuaString, value: Value| {
                let bytes = key.as_bytes();
                let Some(name) = known().find(|name| name.as_bytes() == &*bytes) else {
                    return self.unknown("field", &key.to_string_lossy(), &known().collect::<Vec<_>>());
                };
                fields.push((name, value));
                Ok(())
            })?;
        }
        Ok(Record { fields, function: self.function })
    }
}
