//! Erasing a pupil or a class from the user's folder, and keeping them erased when an older copy comes back.

use super::classes::{Class, Presence, Pupil};
use super::exports::{markbook, places};
use super::history::History;
use super::ledger::files;
use super::ledger::line::{Answer, Line, Owner, Who};
use crate::i18n::phrase;
use crate::people::{Id, PupilId, words_of};
use crate::platform::{Location, Platform};
use crate::problem::Problem;

fn remove(file: &Location) -> Result<(), Problem> {
    file.remove().map_err(|error| file.problem(phrase!("class-cannot-delete", error)))
}

impl Class {
    /// Reads the ledger, once what was waiting for the disk is in it.
    pub fn history(&self, platform: &Platform) -> History {
        platform.backlog.write();
        let history = History::read(self, platform);
        if history.has_lines_to_erase {
            // The history leaves those lines out whether or not this works, and the next reading tries again.
            _ = self.erase_from_the_ledger(&history, platform);
        }
        history
    }

    fn erase_from_the_ledger(&self, history: &History, platform: &Platform) -> Result<(), Problem> {
        let is_gone = |sender: Id| history.gone_senders.iter().any(|(gone, _)| *gone == sender);
        let folder = self.folder(platform);
        let _lock = folder.lock_folder();
        files::rewrite(&folder, |line| match line {
            Line::HandIn(sender) if is_gone(sender.id) => None,
            Line::Answer(Answer { who: Who::Sender(sender), .. }) if is_gone(sender) => None,
            Line::Answer(answer @ Answer { who: Who::Pupil(pupil), .. }) if self.erased.contains(&pupil) => {
                let outlasts = Line::outlasts_its_pupil(answer.source, answer.apart);
                outlasts.then_some(Line::Answer(Answer { who: Who::Class, typed: None, ..answer }))
            }
            line => Some(line),
        })
    }

    /// Throws these senders' results away, with their names.
    pub(super) fn erase_senders(&self, senders: &[Id], platform: &Platform) -> Result<(), Problem> {
        let history = History::read(self, platform);
        let at = history.time_of_a_new_owner();
        let lines: Vec<Line> = senders.iter().map(|&sender| Line::Owner { sender, is: Owner::Nobody, at }).collect();
        files::add(&self.folder(platform), "homework", &lines)?;
        self.erase_from_the_ledger(&History::read(self, platform), platform)
    }

    /// The pupils' names and all their answers go too. Exports and backups stay.
    pub fn delete(&self, platform: &Platform) -> Result<(), Problem> {
        _ = places::revisit_folder(self, platform).remove();
        super::saves::Course::forget(Some(&self.id), platform);
        remove(&self.folder(platform))
    }
}

/// Erases a pupil from every class that they have been in, and from its exports. The name on the list goes last, so
/// that what fails can be tried again.
pub fn erase_from_the_folder(id: PupilId, platform: &Platform) -> Result<(), Problem> {
    platform.backlog.write();
    let classes = Class::all(platform).0;
    for (class, pupil) in classes.iter().filter_map(|class| Some((class, class.pupil(id)?))) {
        markbook::erase_from_each(class, pupil, platform)?;
        places::sheets_of(id, platform).iter().try_for_each(remove)?;
        erase_what_waits_under_the_name(pupil, &classes, platform)?;
        let mut without = class.clone();
        without.set_presence(id, Presence::Erased);
        without.tidy();
        without.erase_from_the_ledger(&History::read(&without, platform), platform)?;
        without.change(platform, |class| class.set_presence(id, Presence::Erased))?;
        // What could be read of these is in the class already.
        let folder = class.folder(platform);
        folder.all_children().iter().filter(|file| file.extension() == "damaged").try_for_each(remove)?;
    }
    Ok(())
}

/// A result that waits under a name which only this pupil has is theirs.
fn erase_what_waits_under_the_name(pupil: &Pupil, classes: &[Class], platform: &Platform) -> Result<(), Problem> {
    let has_the_name = |pupil: &Pupil, typed: &str| pupil.names().any(|name| name.words() == words_of(typed));
    let others = || classes.iter().flat_map(|class| &class.pupils).filter(|other| other.id != pupil.id);
    let is_theirs = |typed: &str| has_the_name(pupil, typed) && !others().any(|other| has_the_name(other, typed));
    for class in classes {
        let waiting = History::read(class, platform).hand_ins.into_iter().filter(|hand_in| hand_in.pupil.is_none());
        let senders: Vec<Id> = waiting.filter(|it| is_theirs(&it.sender.name)).map(|it| it.sender.id).collect();
        if !senders.is_empty() {
            class.erase_senders(&senders, platform)?;
        }
    }
    Ok(())
}
