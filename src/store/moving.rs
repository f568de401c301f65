//! Moving a pupil to another class, with their answers.

use super::classes::{Class, Presence, Pupil};
use super::ledger::files;
use super::ledger::merging::Row;
use crate::i18n::phrase;
use crate::people::{MOST_PUPILS, PupilId};
use crate::platform::Platform;
use crate::problem::Problem;

impl Class {
    /// The answers follow the pupil, and change no figure of either class. Here, the pupil has left.
    pub fn move_pupil(&mut self, id: PupilId, to: &mut Class, platform: &Platform) -> Result<(), Problem> {
        let Some(pupil) = self.pupil(id).cloned() else { return Ok(()) };
        if to.present().count() >= MOST_PUPILS {
            return Err(to.folder(platform).problem(phrase!("class-too-many", most_pupils = MOST_PUPILS)));
        }
        let history = self.history(platform);
        let mut rows: Vec<Row> = history.rows_of(id).map(|(_, row)| row.clone()).collect();
        for row in &mut rows {
            row.apart = true;
        }
        if !rows.is_empty() {
            files::add(&to.folder(platform), "moved", &history.lines_for(&rows))?;
        }
        to.change(platform, |class| {
            class.pupils.retain(|other| other.id != id);
            class.pupils.push(Pupil { presence: Presence::InTheClass, rank: class.next_rank(), ..pupil });
        })?;
        self.change(platform, |class| class.set_presence(id, Presence::Left))
    }
}
