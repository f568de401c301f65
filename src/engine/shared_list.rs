//! A list whose copies share what they have in common, since a match keeps one for each step of undo.

use std::rc::Rc;

use serde::{Deserialize, Serialize, Serializer};

const CHUNK: usize = 32;

#[derive(Clone, Deserialize)]
#[serde(from = "Vec<T>")]
pub struct SharedList<T: Clone>(Rc<Vec<Rc<Vec<T>>>>);

impl<T: Clone> Default for SharedList<T> {
    fn default() -> Self {
        SharedList(Rc::default())
    }
}

impl<T: Clone> SharedList<T> {
    pub fn len(&self) -> usize {
        self.0.last().map_or(0, |last| (self.0.len() - 1) * CHUNK + last.len())
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter().flat_map(|chunk| chunk.iter())
    }

    pub fn push(&mut self, item: T) {
        let chunks = Rc::make_mut(&mut self.0);
        match chunks.last_mut().filter(|last| last.len() < CHUNK) {
            Some(last) => Rc::make_mut(last).push(item),
            None => chunks.push(Rc::new(vec![item])),
        }
    }

    /// Estimates the bytes that a copy comes to hold alone.
    pub fn weight(&self) -> usize {
        size_of_val(&self.0[..]) + CHUNK * size_of::<T>()
    }

    pub fn only_the_first(&self) -> Self {
        self.iter().take(1).cloned().collect::<Vec<_>>().into()
    }
}

impl<T: Clone + PartialEq> SharedList<T> {
    /// Yields the items that are new or different, with their indices. Shared chunks are not looked at.
    pub fn changes_since<'a>(&'a self, earlier: &'a Self) -> impl Iterator<Item = (usize, &'a T)> {
        self.0.iter().enumerate().flat_map(move |(number, chunk)| {
            let old = earlier.0.get(number);
            let unshared = if old.is_some_and(|old| Rc::ptr_eq(old, chunk)) { &[] } else { &chunk[..] };
            let has_changed = move |(at, item): &(usize, &T)| old.and_then(|old| old.get(*at)) != Some(*item);
            unshared.iter().enumerate().filter(has_changed).map(move |(at, item)| (number * CHUNK + at, item))
        })
    }
}

impl<T: Clone> From<Vec<T>> for SharedList<T> {
    fn from(items: Vec<T>) -> Self {
        SharedList(Rc::new(items.chunks(CHUNK).map(|chunk| Rc::new(chunk.to_vec())).collect()))
    }
}

impl<T: Clone + Serialize> Serialize for SharedList<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
