//! Changes to the teams, each of which can be undone.

use super::roster_message::Roster;
use super::{Setup, as_a_name};
use crate::app::context::Context;
use crate::engine::Seat;
use crate::scene::Pawn;
use crate::store::Class;

const MOST_UNDONE: usize = 100;

#[derive(Clone)]
pub enum Edit {
    Count(usize),
    Rename(Seat, String),
    Hue(Seat, usize),
    Picture(Seat, Option<String>),
    Roster(Roster),
    Undo,
}

/// These are the teams at one moment. The class's own may be more than this game seats.
#[derive(PartialEq)]
pub struct Teams {
    players: Vec<Pawn>,
    class: Option<String>,
    pupils: Class,
}

impl Setup {
    fn teams(&self) -> Teams {
        Teams {
            players: self.lineup.players.iter().map(|it| Pawn { members: Vec::new(), ..it.clone() }).collect(),
            class: self.lineup.class.clone(),
            pupils: Class { absent: Vec::new(), ..self.pupils.clone() },
        }
    }

    pub(super) fn edit(&mut self, edit: Edit, context: &Context) {
        self.follow_the_class(context);
        let before = self.teams();
        let is_an_undo = matches!(edit, Edit::Undo);
        self.change(edit, context);
        self.refresh(context);
        if !is_an_undo && before != self.teams() {
            self.earlier_teams.push(before);
        }
        self.earlier_teams.drain(..self.earlier_teams.len().saturating_sub(MOST_UNDONE));
    }

    fn change(&mut self, edit: Edit, context: &Context) {
        let players = &mut self.lineup.players;
        let seated = players.len();
        match edit {
            // Another window has just taken that team away.
            Edit::Rename(seat, _) | Edit::Hue(seat, _) | Edit::Picture(seat, _) if seat >= seated => {}
            Edit::Rename(seat, typed) => players[seat].name = as_a_name(&typed).unwrap_or(players[seat].name.clone()),
            Edit::Hue(seat, hue) => self.lineup.give_hue(seat, hue),
            Edit::Picture(seat, picture) => players[seat].picture = picture,
            Edit::Count(count) => {
                self.lineup.resize(count, &self.game, context.class_lang());
                let seats = self.lineup.players.len();
                self.change_the_pupils(context, |class| class.teams = class.teams_for(seats));
            }
            Edit::Roster(change) => self.change_the_roster(change, context),
            Edit::Undo => return self.undo(context),
        }
        context.preferences.settings.name_from(seated, &mut self.lineup);
    }

    fn undo(&mut self, context: &Context) {
        let Some(Teams { players, class, pupils }) = self.earlier_teams.pop() else { return };
        if class.is_some() && class != self.lineup.class {
            self.pick(class.as_deref(), context);
        } else {
            self.lineup.class = class;
            self.change_the_pupils(context, |now| *now = Class { absent: now.absent.clone(), ..pupils });
        }
        self.lineup.players = players;
    }
}
