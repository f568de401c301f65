//! Ids that are the same on every computer, so that what is met twice is known for one thing.

use std::fmt::{self, Display};
use std::hash::Hasher;

use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use siphasher::sip::SipHasher13;

/// An id is written as sixteen hexadecimal digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(u64);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PupilId(pub Id);

impl Id {
    pub const ZERO: Id = Id(0);

    /// Stored files hold these ids, so the same parts must give the same id for good.
    pub fn of(parts: &[&dyn Display]) -> Id {
        let text: String = parts.iter().map(|part| format!("{part}\n")).collect();
        Id::of_bytes(text.as_bytes())
    }

    pub fn of_bytes(bytes: &[u8]) -> Id {
        let mut hasher = SipHasher13::new();
        hasher.write(bytes);
        Id(hasher.finish())
    }

    /// `fallback` is something that seldom comes twice, such as the time, for a system that has no random source.
    pub fn random(fallback: impl Display) -> Id {
        getrandom::u64().map_or_else(|_| Id::of(&[&fallback]), Id)
    }
}

impl Display for Id {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

impl Display for PupilId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

struct Digits;

impl Visitor<'_> for Digits {
    type Value = Id;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("sixteen hexadecimal digits")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Id, E> {
        match u64::from_str_radix(text, 16) {
            Ok(number) if text.len() == 16 => Ok(Id(number)),
            _ => Err(E::custom("this is no id")),
        }
    }
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Id, D::Error> {
        deserializer.deserialize_str(Digits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// This is SipHash-1-3 of no bytes under a key of zeros.
    #[test]
    fn the_hash_is_pinned() {
        assert_eq!(Id::of(&[]).to_string(), "d1fba762150c532c");
    }
}
