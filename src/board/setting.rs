//! A value that a manifest declares, as an option or as a field of a list, and what it accepts.

use crate::document::{Document, Fields, Node, Scalar, Values};
use crate::i18n::{Phrase, phrase};
use crate::problem::suggestion;
use crate::words::{SUBJECT_NAMES, Tense, persons_named};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Kind {
    Integer,
    Number,
    Boolean,
    #[default]
    Text,
    Choice,
    Picture,
}

const KINDS: [(&str, Kind); 6] = [
    ("integer", Kind::Integer),
    ("number", Kind::Number),
    ("boolean", Kind::Boolean),
    ("text", Kind::Text),
    ("choice", Kind::Choice),
    ("picture", Kind::Picture),
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setting {
    pub name: String,
    pub kind: Kind,
    pub label: Phrase,
    pub values: Vec<(String, Phrase)>,
    pub default: Option<Scalar>,
    pub min: Option<f64>,
    pub max: Option<f64>,
    pub step: Option<f64>,
    pub required: bool,
    /// The set-up screen shows the setting only with cards, or only without.
    pub with_cards: Option<bool>,
    /// This field of a list means something only where another field has this value.
    pub only_with: Option<String>,
    /// A board's script may add values to this choice.
    pub is_extensible: bool,
    pub is_the_hosts: bool,
}

impl Setting {
    pub fn choice(name: &str, label: Phrase, values: Vec<(&str, Phrase)>) -> Setting {
        let values: Vec<_> = values.into_iter().map(|(value, label)| (value.to_owned(), label)).collect();
        Setting { name: name.into(), kind: Kind::Choice, label, values, ..Setting::default() }
    }

    pub fn with_values<'a>(&self, values: impl IntoIterator<Item = &'a str>) -> Setting {
        let mut wider = self.clone();
        for value in values {
            if wider.values.iter().all(|(known, _)| !known.eq_ignore_ascii_case(value)) {
                wider.values.push((value.to_owned(), value.into()));
            }
        }
        wider
    }

    /// Reads a declaration such as `[options.goal]`.
    pub fn declared(name: &str, fields: Fields) -> Option<Setting> {
        let fields = fields.allow(&[
            "type",
            "label",
            "default",
            "min",
            "max",
            "step",
            "values",
            "labels",
            "required",
            "with_cards",
            "only_with",
            "extensible",
        ]);
        fields.require("type", "\"integer\"");
        let kinds = Setting::choice("type", Phrase::default(), KINDS.map(|(name, _)| (name, Phrase::default())).into());
        let kind = kinds.value_in(fields)?;
        let values = fields.get("values", Document::texts).unwrap_or_default();
        let labels = fields.table("labels").allow(&values.iter().map(String::as_str).collect::<Vec<_>>());
        let labelled = |value: &String| (value.clone(), labels.get(value, Document::phrase).unwrap_or(value.into()));
        let mut setting = Setting {
            name: name.to_owned(),
            kind: KINDS.iter().find(|(name, _)| kind.as_text() == Some(name))?.1,
            label: fields.get("label", Document::phrase).unwrap_or(name.into()),
            values: values.iter().map(labelled).collect(),
            default: None,
            min: fields.get("min", Document::number),
            max: fields.get("max", Document::number),
            step: fields.get("step", Document::number).filter(|step| *step > 0.0),
            required: fields.get("required", Document::boolean).unwrap_or(false),
            with_cards: fields.get("with_cards", Document::boolean),
            only_with: fields.get("only_with", Document::words),
            is_extensible: fields.get("extensible", Document::boolean).unwrap_or(false),
            is_the_hosts: false,
        };
        if setting.kind == Kind::Choice && values.is_empty() {
            let message = "A choice needs its values. Add a line like values = [\"easy\", \"hard\"]";
            fields.document.report(fields.at, message.into());
        }
        if setting.min.zip(setting.max).is_some_and(|(min, max)| min > max) {
            fields.document.report(fields.at, "`min` is above `max`. Swap them.".into());
        }
        setting.default =
            fields.get("default", |document: &Document, _: &str, node: &Node| setting.read(document, node));
        Some(setting)
    }

    pub fn value_in(&self, fields: Fields) -> Option<Scalar> {
        self.read(fields.document, &fields.entry(&self.name)?.node)
    }

    fn read(&self, document: &Document, node: &Node) -> Option<Scalar> {
        let value = match self.kind {
            Kind::Integer => Scalar::Integer(document.integer(&self.name, node)?),
            Kind::Number => Scalar::Number(document.number(&self.name, node)?),
            Kind::Boolean => Scalar::Boolean(document.boolean(&self.name, node)?),
            // `tags`, `tenses` and `persons` may be written as lists.
            Kind::Text if self.is_the_hosts => Scalar::Text(document.texts(&self.name, node)?.join(", ")),
            Kind::Text | Kind::Picture => Scalar::Text(document.words(&self.name, node)?),
            Kind::Choice => Scalar::Text(document.text(&self.name, node)?),
        };
        self.accept(value).map_err(|message| document.report(node.at, message)).ok()
    }

    /// Reads a value that was typed on the command line or on the set-up screen.
    pub fn parse(&self, text: &str) -> Result<Scalar, Phrase> {
        let name = &self.name;
        let text = text.trim();
        self.accept(match self.kind {
            Kind::Integer => Scalar::Integer(text.parse().map_err(|_| phrase!("option-needs-integer", name, text))?),
            Kind::Number => match text.replace(',', ".").parse() {
                Ok(number) if f64::is_finite(number) => Scalar::Number(number),
                _ => return Err(phrase!("option-needs-number", name, text)),
            },
            Kind::Boolean => {
                Scalar::Boolean(text.to_lowercase().parse().map_err(|_| phrase!("option-needs-boolean", name, text))?)
            }
            Kind::Text | Kind::Choice | Kind::Picture => Scalar::Text(text.to_owned()),
        })
    }

    fn accept(&self, value: Scalar) -> Result<Scalar, Phrase> {
        let name = &self.name;
        if let (Kind::Choice, Some(text)) = (self.kind, value.as_text()) {
            let known: Vec<&str> = self.values.iter().map(|(value, _)| value.as_str()).collect();
            return match known.iter().find(|known| known.to_lowercase() == text.to_lowercase()) {
                Some(&known) => Ok(Scalar::Text(known.to_owned())),
                None => Err(phrase!("option-bad-choice", name, text) + suggestion(text, &known)),
            };
        }
        if self.is_the_hosts
            && name == "tenses"
            && let Some(Err(text)) = value.as_text().map(Tense::list)
        {
            let known = Tense::NAMED.map(|(name, _)| name);
            return Err(phrase!("option-bad-choice", name, text) + suggestion(text, &known));
        }
        if self.is_the_hosts
            && name == "persons"
            && let Some(Err(text)) = value.as_text().map(persons_named)
        {
            return Err(phrase!("option-bad-choice", name, text) + suggestion(text, &SUBJECT_NAMES));
        }
        let Some(number) = value.as_number() else { return Ok(value) };
        let remedy = match (self.min, self.max) {
            (Some(min), Some(max)) if number < min || number > max => phrase!("option-between", min, max),
            (Some(min), _) if number < min => phrase!("option-at-least", min),
            (_, Some(max)) if number > max => phrase!("option-at-most", max),
            _ => return Ok(value),
        };
        Err(phrase!("option-out-of-range", name, value) + remedy)
    }

    /// Returns a value to show in advice, as TOML.
    pub fn example(&self) -> String {
        match self.kind {
            Kind::Integer | Kind::Number => self.min.unwrap_or(1.0).max(1.0).to_string(),
            Kind::Boolean => "true".into(),
            _ => format!("\"{}\"", self.values.first().map_or("…", |(value, _)| value)),
        }
    }
}

pub fn names(settings: &[Setting]) -> Vec<&str> {
    settings.iter().map(|setting| setting.name.as_str()).collect()
}

pub fn defaults(settings: &[Setting]) -> Values {
    settings.iter().filter_map(|setting| Some((setting.name.clone(), setting.default.clone()?))).collect()
}

pub fn values_in<'a>(settings: impl IntoIterator<Item = &'a Setting>, fields: Fields) -> Values {
    settings.into_iter().filter_map(|setting| Some((setting.name.clone(), setting.value_in(fields)?))).collect()
}
