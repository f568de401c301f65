//! What a match has for the devices just now. Nothing else of it ever reaches the server's thread.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Room, Sheet, Verdict};
use crate::engine::{Match, Poll, Question, Response, Seat, Terms, Who};
use crate::i18n::Phrase;
use crate::scene::{Picture, Pictures, emoji};

#[derive(Default)]
pub struct Bulletin {
    /// The question that the whole class has.
    pub(super) common: Option<Paper>,
    own: HashMap<Who, Paper>,
    pub(super) throw: Option<Throw>,
    /// Under names that say nothing of them.
    pub(super) pictures: HashMap<String, Arc<Picture>>,
}

/// The dice that a team may throw.
#[derive(PartialEq)]
pub struct Throw {
    pub(super) id: String,
    pub(super) seat: Seat,
    pub(super) label: Phrase,
}

pub(super) struct Paper {
    /// It changes with the task. The key must stay here, since the order of the choices follows from it.
    pub id: String,
    pub key: u64,
    pub sheet: Sheet,
    responses: HashMap<Who, Response>,
    /// None until the answer is out. Then for each pupil, and for those who gave none.
    verdicts: Option<(HashMap<Who, Arc<Verdict>>, Verdict)>,
}

impl Throw {
    /// `moment` tells this throw from the next, which a second tap must not make.
    pub fn new(seat: Seat, label: Phrase, moment: (i64, u64), room: &Room) -> Throw {
        Throw { id: room.veil(moment), seat, label }
    }
}

impl Paper {
    pub fn outcome_for(&self, who: Who) -> (Option<&Response>, Option<&Verdict>) {
        let verdict = self.verdicts.as_ref().map(|(own, silence)| own.get(&who).map_or(silence, |verdict| verdict));
        (self.responses.get(&who), verdict)
    }
}

impl Bulletin {
    pub fn of(played: &Match, pictures: &Pictures, throw: Option<Throw>, room: &Room) -> Bulletin {
        let mut bulletin = Bulletin { throw, ..Bulletin::default() };
        let terms = played.terms();
        bulletin.common = played
            .question()
            .and_then(|question| bulletin.paper(question, question.is_heard(terms), terms, pictures, room));
        for (who, question) in played.own_questions() {
            // The projector cannot say each pupil's own word.
            let paper = bulletin.paper(question, false, terms, pictures, room);
            bulletin.own.extend(paper.map(|paper| (who, paper)));
        }
        bulletin
    }

    pub(super) fn paper_of(&self, who: Who) -> Option<&Paper> {
        self.common.as_ref().or(self.own.get(&who))
    }

    fn paper(
        &mut self,
        question: &Question,
        is_heard: bool,
        terms: &Terms,
        pictures: &Pictures,
        room: &Room,
    ) -> Option<Paper> {
        let task = question.task_on_devices(terms)?;
        let poll: &Poll = question.poll.as_ref()?;
        let card = question.card(terms);
        let sheet = Sheet::of(question, task, is_heard, terms, &mut |name| {
            let picture = pictures.get(name).cloned().or_else(|| emoji(name))?;
            let veiled = room.veil((question.key(), picture.identity));
            self.pictures.insert(veiled.clone(), picture);
            Some(format!("/pictures/{veiled}"))
        });
        let verdicts = question.protocol.shows_the_answer().then(|| {
            let mut own = HashMap::new();
            for group in poll.groups() {
                let verdict = Arc::new(Verdict::on(Some(&group.response), task, card, terms));
                own.extend(group.members.iter().map(|who| (*who, verdict.clone())));
            }
            (own, Verdict::on(None, task, card, terms))
        });
        Some(Paper {
            id: room.veil((question.key(), sheet.kind, &sheet.pieces, &sheet.places)),
            key: question.key(),
            sheet,
            responses: poll.responses().iter().cloned().collect(),
            verdicts,
        })
    }
}
