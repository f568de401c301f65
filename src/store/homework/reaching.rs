//! How far one pupil has come towards a homework's goal, on their own page.

use super::code::{Code, Marks};
use super::result::DAY_MS;
use crate::content::web::Goal;
use crate::people::Id;
use crate::store::history::History;

pub struct Reached {
    /// Each of the goal's words has these.
    marks: Vec<Marks>,
    target: u32,
    /// The first answer and the last came at these times.
    times: Option<(i64, i64)>,
}

impl Reached {
    /// Every answer to a word counts, in the homework or in the game beside it.
    pub fn of(goal: &Goal, history: &History) -> Reached {
        let items = goal.items();
        let mut reached =
            Reached { marks: vec![Marks::default(); items.len()], target: goal.target as u32, times: None };
        for (_, row) in history.rows_of_the_class() {
            reached.times = Some((reached.times.map_or(row.at, |(first, _)| first), row.at));
            if let Some(word) = items.iter().position(|item| item == history.key_of(row.item)) {
                reached.marks[word].right += u32::from(row.right);
                reached.marks[word].wrong += u32::from(!row.right);
            }
        }
        reached
    }

    /// Returns how many more times each word must be right.
    pub fn lacking(&self) -> Vec<u32> {
        self.marks.iter().map(|marks| self.target.saturating_sub(marks.right)).collect()
    }

    /// Returns None until one of the words has been answered.
    pub fn line(&self, pupil: &str, homework: Id) -> Option<String> {
        let (first, last) = self.times.filter(|_| self.marks.iter().any(|marks| *marks != Marks::default()))?;
        Some(Code::line(pupil, homework, first, last / DAY_MS, &self.marks))
    }
}
