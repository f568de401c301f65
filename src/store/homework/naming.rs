//! Which pupil a typed name stands for, if that is sure, and otherwise who it might be.

use crate::people::{PupilId, words_of};
use crate::store::classes::{Class, Pupil};

const MOST_CANDIDATES: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub class: String,
    pub pupil: PupilId,
    likeness: Likeness,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    /// The name is the pupil's given and family names.
    Whole,
    /// The name is their first name, with or without an initial.
    FirstName,
    /// One name is part of the other.
    Part,
    /// The names have a word in common, or nearly.
    Near,
}

fn likeness(pupil: &Pupil, typed: &[String]) -> Option<Likeness> {
    let is_within = |part: &[String], whole: &[String]| !part.is_empty() && part.iter().all(|it| whole.contains(it));
    let is_near =
        |a: &String, b: &String| a.len() > 2 && (a == b || (a.len() > 3 && strsim::damerau_levenshtein(a, b) == 1));
    let mut found = Vec::new();
    for name in pupil.names() {
        let initial: String = name.family.chars().take(1).collect();
        for first in [&name.given].into_iter().chain(&pupil.called) {
            let whole = words_of(&format!("{first} {}", name.family));
            if whole == typed && !name.family.is_empty() {
                found.push(Likeness::Whole);
            } else if [words_of(first), words_of(&format!("{first} {initial}"))].iter().any(|it| it == typed) {
                found.push(Likeness::FirstName);
            } else if is_within(typed, &whole) || is_within(&whole, typed) {
                found.push(Likeness::Part);
            } else if typed.iter().any(|word| whole.iter().any(|own| is_near(word, own))) {
                found.push(Likeness::Near);
            }
        }
    }
    if typed.is_empty() { None } else { found.into_iter().min() }
}

/// The likeliest pupil is first. One who has left is a candidate only by their whole name, and if in no other class.
pub fn candidates_for(name: &str, classes: &[Class]) -> Vec<Candidate> {
    let typed = words_of(name);
    let is_in_a_class = |id| classes.iter().any(|class| class.pupil(id).is_some_and(Pupil::is_in_the_class));
    let mut candidates = Vec::new();
    for class in classes {
        for pupil in &class.pupils {
            let Some(likeness) = likeness(pupil, &typed) else { continue };
            if pupil.is_in_the_class() || (likeness == Likeness::Whole && !is_in_a_class(pupil.id)) {
                candidates.push(Candidate { class: class.id.clone(), pupil: pupil.id, likeness });
            }
        }
    }
    candidates.sort_by_key(|candidate| candidate.likeness);
    if candidates.first().is_some_and(|best| best.likeness < Likeness::Near) {
        candidates.retain(|candidate| candidate.likeness < Likeness::Near);
    }
    candidates.truncate(MOST_CANDIDATES);
    candidates
}

/// A whole name is sure if only one pupil has it, and a first name if it could be nobody else's at all.
pub fn sure_one(candidates: &[Candidate]) -> Option<&Candidate> {
    match candidates {
        [only] if only.likeness <= Likeness::FirstName => Some(only),
        [best, next, ..] if best.likeness == Likeness::Whole && next.likeness != Likeness::Whole => Some(best),
        _ => None,
    }
}
