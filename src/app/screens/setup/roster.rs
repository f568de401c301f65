//! What the set-up screen can do to a class and its pupils. Each change is saved at once.

use std::collections::HashMap;

use super::list_preview::ListPreview;
use super::roster_message::Roster;
use super::{Dialog, Setup, as_a_name};
use crate::app::context::Context;
use crate::board::import::ClassList;
use crate::content::{Lineup, LoadedGame};
use crate::i18n::{Lang, Phrase, phrase};
use crate::people::{Id, MOST_PUPILS, Name, NameOrder, PupilId};
use crate::store::{Class, Presence, Pupil};

/// The class gets as many teams as it had, where the game allows.
pub fn seat_the_class(lineup: &mut Lineup, class: &Class, game: &LoadedGame, lang: Lang) {
    if class.teams.iter().any(|team| !team.is_empty()) {
        lineup.resize(class.teams.len(), game, lang);
    }
    lineup.class = Some(class.id.clone());
    lineup.seat(class);
}

/// Pupils who are in no class make one that is never saved. Its id is new, so that no device takes one of them for a
/// pupil of an earlier list.
pub fn loose_pupils(lineup: &Lineup, context: &Context) -> Class {
    let members = lineup.players.iter().flat_map(|player| &player.members);
    // The pupils of a class that was deleted have no names.
    let members = members.filter(|member| !member.called.is_empty());
    let pupils = members.enumerate().map(|(rank, member)| Pupil {
        id: member.id,
        name: Name::split(&member.called, NameOrder::GivenFirst),
        rank,
        ..Pupil::default()
    });
    let id = Id::random(context.platform.clock.now()).to_string();
    let mut class = Class { id, pupils: pupils.collect(), teams: lineup.teams(), ..Class::default() };
    class.tidy();
    class
}

impl Setup {
    /// Returns the class whose answers are kept, as it was last read or saved.
    pub(super) fn class(&self) -> Option<&Class> {
        self.lineup.class.as_ref().map(|_| &self.pupils)
    }

    /// Takes in what another window has done to the class, so that the next change comes on top of it.
    pub(super) fn follow_the_class(&mut self, context: &Context) {
        let Some(known) = self.class().cloned() else { return };
        let is_the_same = |now: Class| (now.teams, now.pupils) == (known.teams, known.pupils);
        if !Class::find(&known.id, &context.platform).is_some_and(is_the_same) {
            self.pick(Some(&known.id), context);
            // Undoing now would overwrite their work.
            self.earlier_teams.clear();
            self.refusal = Some(phrase!("class-followed"));
        }
    }

    pub(super) fn change_the_roster(&mut self, change: Roster, context: &Context) {
        let seed = context.platform.clock.now().timestamp_micros() as u64;
        let seats = self.lineup.players.len();
        match change {
            Roster::Pick(id) => self.pick(id.as_deref(), context),
            Roster::NewClass(name) => self.make_a_class(&name, context),
            Roster::List(Ok(list)) => {
                let preview = ListPreview::of(list, &self.pupils);
                let is_plain = preview.is_plain();
                self.dialog = Some(Dialog::List(Box::new(preview)));
                if is_plain {
                    self.change_the_roster(Roster::TakeTheList(false), context);
                }
            }
            Roster::List(Err(reason)) => self.refuse_a_list(reason),
            Roster::TakeTheList(replaces) => {
                if let Some(Dialog::List(preview)) = self.dialog.take() {
                    self.take_pupils(seed, context, |class| class.take_the_list(&preview.change, replaces));
                }
            }
            Roster::AddTyped(text) if text.trim().is_empty() => {}
            Roster::AddTyped(text) => match ClassList::of_text(&text, true) {
                Ok(list) => self.take_pupils(seed, context, |class| class.add_all(&list.pupils())),
                Err(reason) => self.refuse_a_list(reason),
            },
            Roster::Move(id) => self.change_the_pupils(context, |class| {
                class.teams = class.teams_for(seats);
                if let Some(seat) = class.teams.iter().position(|team| team.contains(&id)) {
                    class.teams[seat].retain(|other| *other != id);
                    class.teams[(seat + 1) % seats].push(id);
                }
            }),
            Roster::Rename(id, edit) => self.change_the_pupils(context, |class| {
                class.pupil_mut(id).into_iter().for_each(|pupil| edit.apply(pupil))
            }),
            Roster::Remove(id) => self.change_the_pupils(context, |class| {
                class.teams = class.teams_for(seats);
                class.set_presence(id, Presence::Left);
            }),
            Roster::Absent(id) => {
                self.change_the_pupils(context, |class| match class.absent.iter().position(|other| *other == id) {
                    Some(place) => _ = class.absent.remove(place),
                    None => class.absent.push(id),
                })
            }
            Roster::Shuffle => self.change_the_pupils(context, |class| class.shuffle(seats, seed)),
        }
    }

    fn refuse_a_list(&mut self, reason: Phrase) {
        self.dialog = Some(Dialog::Class);
        self.refusal = Some(reason);
    }

    fn make_a_class(&mut self, name: &str, context: &Context) {
        match as_a_name(name).map(|name| Class::named(&name, &context.platform)) {
            None => {}
            Some(Err(problem)) => self.refusal = Some(problem.with_its_file()),
            // The pupils on screen become the new class's, unless they are another class's.
            Some(Ok(class)) if self.lineup.class.is_none() && class.pupils.is_empty() => {
                self.classes = Class::all(&context.platform).0;
                self.lineup.class = Some(class.id.clone());
                let loose = std::mem::replace(&mut self.pupils, class);
                self.change_the_pupils(context, |class| adopt(class, &loose));
            }
            Some(Ok(class)) => self.pick(Some(&class.id), context),
        }
    }

    pub(super) fn pick(&mut self, id: Option<&str>, context: &Context) {
        self.classes = Class::all(&context.platform).0;
        self.lineup.class = None;
        self.lineup.seat(&Class::default());
        self.pupils = loose_pupils(&self.lineup, context);
        if let Some(class) = self.classes.iter().find(|class| Some(class.id.as_str()) == id) {
            seat_the_class(&mut self.lineup, class, &self.game, context.class_lang());
            self.pupils = class.clone();
        }
    }

    fn take_pupils(&mut self, seed: u64, context: &Context, add: impl Fn(&mut Class)) {
        self.dialog = Some(Dialog::Class);
        let mut trial = self.pupils.clone();
        add(&mut trial);
        if trial.present().count() > MOST_PUPILS {
            return self.refuse_a_list(phrase!("class-too-many", most_pupils = MOST_PUPILS));
        }
        let seats = self.lineup.players.len();
        self.change_the_pupils(context, |class| {
            add(class);
            class.seat_the_newcomers(seats, seed);
        });
    }

    pub(super) fn change_the_pupils(&mut self, context: &Context, edit: impl FnOnce(&mut Class)) {
        if self.lineup.class.is_none() {
            edit(&mut self.pupils);
            self.pupils.tidy();
        } else if let Err(problem) = self.pupils.change(&context.platform, edit) {
            self.refusal = Some(problem.with_its_file());
        }
        self.lineup.seat(&self.pupils);
    }
}

/// The pupils get the ids that this class would give them on any computer.
fn adopt(class: &mut Class, loose: &Class) {
    let mut new_ids = HashMap::new();
    for pupil in loose.present() {
        let new = class.add(pupil.name.clone());
        *new = Pupil { id: new.id, rank: new.rank, ..pupil.clone() };
        new_ids.insert(pupil.id, new.id);
    }
    let renamed = |ids: &Vec<PupilId>| ids.iter().filter_map(|id| new_ids.get(id)).copied().collect();
    class.teams = loose.teams.iter().map(renamed).collect();
    class.absent = renamed(&loose.absent);
}
