//! A new list against a class: who stays, who is spelt another way, who comes and who goes.

use super::class::Class;
use super::pupil::{Presence, Pupil};
use crate::board::import::ListedPupil;
use crate::people::{Id, Name, PupilId};
use crate::words::folded;

/// Two names that differ by more letters than this are not offered as one.
const MOST_SLIPS: usize = 2;

#[derive(Clone, Default)]
pub struct RosterChange {
    staying: Vec<(PupilId, ListedPupil)>,
    pub renamings: Vec<Renaming>,
    newcomers: Vec<ListedPupil>,
    unlisted: Vec<PupilId>,
    /// These pupils had left, and are on the list again.
    returning: Vec<Name>,
}

/// A name that is not on the list is much like one that is new there.
#[derive(Clone)]
pub struct Renaming {
    pub pupil: PupilId,
    pub to: ListedPupil,
    /// Only the teacher can say that Léa has become Léo, so that starts as false.
    pub is_the_same_pupil: bool,
}

impl RosterChange {
    pub fn coming(&self) -> Vec<&Name> {
        let others = self.renamings.iter().filter(|renaming| !renaming.is_the_same_pupil).map(|it| &it.to);
        self.newcomers.iter().chain(others).map(|listed| &listed.name).chain(&self.returning).collect()
    }

    pub fn going(&self) -> Vec<PupilId> {
        let others = self.renamings.iter().filter(|renaming| !renaming.is_the_same_pupil).map(|it| it.pupil);
        self.unlisted.iter().copied().chain(others).collect()
    }
}

/// Spells alike what sounds alike: « Mathieu » and « Matthieu », « Inez » and « Inès ».
fn by_ear(name: &str) -> Vec<char> {
    let name = folded(name).replace("ph", "f").replace("th", "t").replace('y', "i").replace('z', "s");
    let mut letters: Vec<char> = name.trim_end_matches('h').chars().filter(|it| it.is_alphanumeric()).collect();
    // « Danielle » is not « Daniel », but a doubled letter alone makes no other name.
    letters.dedup();
    letters
}

/// Returns None for two names that are not alike, and otherwise whether they are surely one pupil's.
fn likeness(old: &Name, new: &Name) -> Option<bool> {
    let slips = |old: &str, new: &str| strsim::damerau_levenshtein(&folded(old), &folded(new));
    let has_the_given_name = by_ear(&old.given) == by_ear(&new.given);
    let lacks_a_family = old.family.is_empty() || new.family.is_empty();
    let is_an_initial = |short: &Name, long: &Name| {
        short.family.ends_with('.') && folded(&long.family).starts_with(folded(&short.family).trim_end_matches('.'))
    };
    let has_the_family = by_ear(&old.family) == by_ear(&new.family)
        || (old.family.chars().count() > 4 && slips(&old.family, &new.family) == 1);
    if has_the_given_name && (has_the_family || lacks_a_family || is_an_initial(old, new) || is_an_initial(new, old)) {
        return Some(true);
    }
    let is_near = old.whole().chars().count() > 2 * MOST_SLIPS && slips(&old.whole(), &new.whole()) <= MOST_SLIPS;
    (is_near || has_the_given_name || (has_the_family && !lacks_a_family)).then_some(false)
}

impl Class {
    pub fn compare_with(&self, list: &[ListedPupil]) -> RosterChange {
        let mut change = RosterChange { newcomers: list.to_vec(), ..RosterChange::default() };
        let mut unmatched: Vec<&Pupil> = self.pupils.iter().collect();
        unmatched.sort_by_key(|pupil| !pupil.is_in_the_class());
        let is_another = |pupil: &Pupil, listed: &ListedPupil| {
            pupil.school_key.is_some() && list.iter().any(|it| it.school_key == pupil.school_key && it != listed)
        };
        let ways: [fn(&Pupil, &ListedPupil) -> bool; 4] = [
            |pupil, listed| pupil.has_the_key(listed.school_key, &listed.name),
            |pupil, listed| pupil.name == listed.name,
            |pupil, listed| pupil.name.words() == listed.name.words(),
            |pupil, listed| pupil.former_names.iter().any(|name| name.words() == listed.name.words()),
        ];
        for is_the_same in ways {
            change.newcomers.retain(|listed| {
                let place = unmatched.iter().position(|pupil| is_the_same(pupil, listed) && !is_another(pupil, listed));
                let Some(pupil) = place.map(|place| unmatched.remove(place)) else { return true };
                change.staying.push((pupil.id, listed.clone()));
                if !pupil.is_in_the_class() {
                    change.returning.push(listed.name.clone());
                }
                false
            });
        }
        unmatched.retain(|pupil| pupil.is_in_the_class());
        // In a few names that are added to a class, one that is like a pupil's is more likely another pupil.
        let is_a_whole_list = 2 * list.len() >= self.present().count();
        for is_sure in [true, false] {
            let are_alike = |pupil: &Pupil, listed: &ListedPupil| {
                let has_another_key =
                    pupil.school_key.zip(listed.school_key).is_some_and(|(own, theirs)| own != theirs);
                likeness(&pupil.name, &listed.name).map(|is_alike| is_alike && !has_another_key) == Some(is_sure)
            };
            for pupil in unmatched.clone() {
                let alike: Vec<usize> =
                    (0..change.newcomers.len()).filter(|it| are_alike(pupil, &change.newcomers[*it])).collect();
                if let [only] = alike[..]
                    && unmatched.iter().filter(|other| are_alike(other, &change.newcomers[only])).count() == 1
                {
                    let to = change.newcomers.remove(only);
                    change.renamings.push(Renaming {
                        pupil: pupil.id,
                        to,
                        is_the_same_pupil: is_sure && is_a_whole_list,
                    });
                    unmatched.retain(|other| other.id != pupil.id);
                }
            }
        }
        RosterChange { unlisted: unmatched.iter().map(|pupil| pupil.id).collect(), ..change }
    }

    /// Newcomers are in no team yet. With `replaces`, whoever is not on the list has left.
    pub fn take_the_list(&mut self, change: &RosterChange, replaces: bool) {
        let (renamed, others): (Vec<_>, Vec<_>) = change.renamings.iter().partition(|it| it.is_the_same_pupil);
        let staying = change.staying.iter().map(|(id, listed)| (*id, listed));
        for (id, listed) in staying.chain(renamed.iter().map(|renaming| (renaming.pupil, &renaming.to))) {
            if let Some(pupil) = self.pupil_mut(id) {
                pupil.follow(listed);
            }
        }
        for listed in change.newcomers.iter().chain(others.iter().map(|renaming| &renaming.to)) {
            self.add(listed.name.clone()).follow(listed);
        }
        if replaces {
            for id in change.going() {
                self.set_presence(id, Presence::Left);
            }
        }
    }

    /// Each name is one more pupil, even if the class has that name, unless a pupil of that name has left.
    pub fn add_all(&mut self, list: &[ListedPupil]) {
        for listed in list {
            let is_back = |pupil: &&mut Pupil| !pupil.is_in_the_class() && pupil.name.words() == listed.name.words();
            match self.pupils.iter_mut().find(is_back) {
                Some(pupil) => pupil.follow(listed),
                None => self.add(listed.name.clone()).follow(listed),
            }
        }
    }
}

impl Pupil {
    /// A brother or a sister may be listed with the same parent's address, so one who has the family name must have
    /// the given name too.
    pub(super) fn has_the_key(&self, key: Option<Id>, name: &Name) -> bool {
        let is_a_sibling =
            |own: &Name| by_ear(&own.family) == by_ear(&name.family) && by_ear(&own.given) != by_ear(&name.given);
        key.is_some() && self.school_key == key && !self.names().all(is_a_sibling)
    }

    /// A list undoes no correction of the teacher's, and takes no accent or family name away.
    fn follow(&mut self, listed: &ListedPupil) {
        let accents = |name: &Name| name.whole().chars().filter(|letter| !letter.is_ascii()).count();
        let is_poorer = (self.name.words() == listed.name.words() && accents(&listed.name) < accents(&self.name))
            || (listed.name.family.is_empty()
                && folded(&listed.name.given) == folded(&self.name.given)
                && !self.name.family.is_empty());
        if !is_poorer && !self.former_names.contains(&listed.name) {
            self.rename(listed.name.clone());
        }
        self.called = self.called.take().or(listed.called.clone());
        self.school_key = listed.school_key.or(self.school_key);
        self.presence = Presence::InTheClass;
    }
}
