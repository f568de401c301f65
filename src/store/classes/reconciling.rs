//! One pupil may have two ids, where two computers were given lists with other spellings or in another order.

use std::collections::BTreeMap;

use super::class::Class;
use super::list::List;
use super::pupil::Pupil;
use crate::people::PupilId;
use crate::platform::Platform;
use crate::problem::Problem;
use crate::store::ledger::files;
use crate::store::ledger::line::{Answer, Line, Owner, Who};

fn are_one(theirs: &Pupil, ours: &Pupil) -> bool {
    if theirs.school_key.is_some() && ours.school_key.is_some() {
        return ours.has_the_key(theirs.school_key, &theirs.name);
    }
    theirs.names().any(|name| ours.names().any(|own| own.words() == name.words()))
}

impl Class {
    /// Each of its pupils who is surely one of that class's, under another id, leads to that id.
    fn ids_in(&self, ours: &Class) -> BTreeMap<PupilId, PupilId> {
        let mut ids = BTreeMap::new();
        for pupil in &self.pupils {
            let same: Vec<&Pupil> = ours.pupils.iter().filter(|own| are_one(pupil, own)).collect();
            let [own] = same[..] else { continue };
            let is_by_key = pupil.school_key.is_some() && pupil.school_key == own.school_key;
            let is_new_to_each = ours.pupil(pupil.id).is_none() && self.pupil(own.id).is_none();
            let is_the_only_one = self.pupils.iter().filter(|other| are_one(other, own)).count() == 1;
            if own.id != pupil.id && is_the_only_one && (is_by_key || is_new_to_each) {
                ids.insert(pupil.id, own.id);
            }
        }
        // No id may go to one pupil while another keeps it.
        while let Some((&id, _)) = ids.iter().find(|(_, new)| self.pupil(**new).is_some() && !ids.contains_key(new)) {
            ids.remove(&id);
        }
        ids
    }

    /// Rewrites this class, which is a backup's copy, with the ids that its pupils have in `ours`.
    pub fn take_the_ids_of(&self, ours: &Class, copy: &Platform) -> Result<(), Problem> {
        let ids = self.ids_in(ours);
        if ids.is_empty() {
            return Ok(());
        }
        let new = |id: PupilId| ids.get(&id).copied().unwrap_or(id);
        let folder = self.folder(copy);
        let mut list = List::read(&folder)?;
        let pupils = std::mem::take(&mut list.pupils).into_values();
        list.pupils = pupils.map(|pupil| (new(pupil.id), Pupil { id: new(pupil.id), ..pupil })).collect();
        for id in list.teams.members.iter_mut().flatten().chain(&mut list.absent.pupils) {
            *id = new(*id);
        }
        list.write(&folder)?;
        files::rewrite(&folder, |line| {
            Some(match line {
                Line::Answer(answer @ Answer { who: Who::Pupil(id), .. }) => {
                    Line::Answer(Answer { who: Who::Pupil(new(id)), ..answer })
                }
                Line::Owner { sender, is: Owner::Pupil(id), at } => {
                    Line::Owner { sender, is: Owner::Pupil(new(id)), at }
                }
                other => other,
            })
        })
    }
}
