//! Sentence builders: tables in which any path across a band is a sentence.

mod agreement;
mod cards;

pub use agreement::reads_as_a_sentence;
pub use cards::cards_of_builders;

use super::french::joints::sentence_of;

pub const MOST_BANDS: usize = 200;
pub const MOST_COLUMNS: usize = 10;
pub const MOST_CHUNKS_A_COLUMN: usize = 200;
pub const LONGEST_CHUNK: usize = 150;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Chunk {
    pub text: String,
    pub meaning: Option<String>,
    pub picture: Option<String>,
}

/// A sentence takes one chunk from each column. No column is empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Band {
    pub columns: Vec<Vec<Chunk>>,
}

impl Band {
    pub fn combinations(&self) -> u64 {
        self.columns.iter().fold(1, |count, column| count.saturating_mul(column.len() as u64))
    }

    /// Returns one chunk of each column. The first rounds show every chunk, and later ones mix them anew.
    pub fn path(&self, round: usize) -> Vec<&Chunk> {
        let longest = self.columns.iter().map(Vec::len).max().unwrap_or(1);
        let columns = self.columns.iter().enumerate();
        columns.map(|(place, column)| &column[(round + round / longest * place) % column.len()]).collect()
    }

    /// Returns bands that give every sentence of this one, but for those that have all these chunks.
    pub fn without(&self, together: &[Chunk]) -> Vec<Band> {
        let mut narrowed = self.clone();
        let mut bands = Vec::new();
        let mut used = Vec::new();
        for chunk in together {
            let holds_it = |place: &usize| !used.contains(place) && self.columns[*place].contains(chunk);
            let Some(place) = (0..self.columns.len()).find(holds_it) else { return vec![self.clone()] };
            used.push(place);
            let mut others = narrowed.clone();
            others.columns[place].retain(|other| other != chunk);
            if !others.columns[place].is_empty() {
                bands.push(others);
            }
            narrowed.columns[place] = vec![chunk.clone()];
        }
        bands
    }
}

pub fn sentence_along(path: &[&Chunk]) -> String {
    sentence_of(&path.iter().map(|chunk| &chunk.text).collect::<Vec<_>>())
}

#[cfg(test)]
mod tests;
