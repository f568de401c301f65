//! One value of an option, or of a field.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Scalar {
    Integer(i64),
    Number(f64),
    Boolean(bool),
    Text(String),
}

pub type Values = BTreeMap<String, Scalar>;

impl Scalar {
    pub fn as_number(&self) -> Option<f64> {
        match *self {
            Scalar::Integer(number) => Some(number as f64),
            Scalar::Number(number) => Some(number),
            _ => None,
        }
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Scalar::Text(text) = self { Some(text) } else { None }
    }
}

impl fmt::Display for Scalar {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Scalar::Integer(number) => number.fmt(out),
            Scalar::Number(number) => number.fmt(out),
            Scalar::Boolean(truth) => truth.fmt(out),
            Scalar::Text(text) => text.fmt(out),
        }
    }
}
