//! Which pupil was called on for which word, and what that says of each pupil.

use serde::{Deserialize, Serialize};

use super::class::Class;
use super::history::History;
use super::lessons::Month;
use super::records::{folder_of, months_in, read_record, write_record};
use crate::platform::Platform;
use crate::problem::Problem;

#[derive(Clone, Serialize, Deserialize)]
pub struct Call {
    /// Empty once that pupil has been erased.
    pub pupil: String,
    /// Its French, as the card showed it. Empty for an open task.
    pub word: String,
    pub is_right: bool,
}

#[derive(Debug, PartialEq)]
pub struct Pupil {
    pub name: String,
    pub right: usize,
    pub wrong: usize,
    /// Those missed the last time that this pupil had them, the latest first.
    pub hard_words: Vec<String>,
}

impl History {
    /// The place of the least asked member, looking on from the last who was called. None if nobody has been.
    pub fn next_to_call(&self, members: &[String]) -> Option<usize> {
        let calls = self.lessons.iter().flat_map(|lesson| &lesson.calls);
        let called: Vec<usize> = calls.filter_map(|call| members.iter().position(|name| *name == call.pupil)).collect();
        let last = called.last()?;
        let in_turn = (1..=members.len()).map(|step| (last + step) % members.len());
        in_turn.min_by_key(|place| called.iter().filter(|called| *called == place).count())
    }

    /// Those least asked come first.
    pub fn pupils(&self, class: &Class) -> Vec<Pupil> {
        let pupil = |name: String| {
            let calls: Vec<&Call> =
                self.lessons.iter().flat_map(|lesson| &lesson.calls).filter(|call| call.pupil == name).collect();
            let mut met = std::collections::HashSet::new();
            let last_of_each = calls.iter().rev().filter(|call| !call.word.is_empty() && met.insert(&call.word));
            let hard_words = last_of_each.filter(|call| !call.is_right).map(|call| call.word.clone()).collect();
            let right = calls.iter().filter(|call| call.is_right).count();
            Pupil { name, right, wrong: calls.len() - right, hard_words }
        };
        let mut pupils: Vec<Pupil> = class.teams.concat().into_iter().map(pupil).collect();
        pupils.sort_by_key(|pupil| (pupil.right + pupil.wrong, pupil.name.clone()));
        pupils
    }
}

impl Class {
    /// From the teams and from every month. The class keeps its own marks for those words.
    pub fn erase_pupil(&mut self, name: &str, platform: &Platform) -> Result<(), Problem> {
        let folder = folder_of(&self.id, platform);
        for file in months_in(&folder) {
            let _turn = folder.wait_for_a_turn();
            let mut month: Month = read_record(&file)?;
            for call in month.lessons.iter_mut().flat_map(|lesson| &mut lesson.calls).filter(|call| call.pupil == name)
            {
                call.pupil.clear();
            }
            write_record(&file, month)?;
        }
        self.absent.retain(|absent| absent != name);
        let without = |team: &Vec<String>| team.iter().filter(|pupil| *pupil != name).cloned().collect();
        self.change_teams(self.teams.iter().map(without).collect(), platform)
    }
}
