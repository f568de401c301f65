//! What the set-up screen can do to a class and its pupils. Each change is saved at once, and can be undone.

use super::{Dialog, LONGEST_NAME, Setup};
use crate::i18n::{Lang, phrase};
use crate::library::{Class, Kit, Lineup, MOST_PUPILS, names_in};
use crate::scene::Pawn;

const MOST_UNDONE: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub enum Roll {
    /// By its folder.
    Pick(Option<String>),
    NewClass(String),
    /// The whole class, as pasted. If anyone would go, the teacher is asked first.
    List(String),
    /// The teacher's answers to that question.
    Replace(Vec<String>),
    Join(Vec<String>),
    Add(String),
    /// `Move` sends to the next team.
    Move(Pupil),
    Remove(Pupil),
    Shuffle,
}

/// By name, since another window may have changed the teams. The seat tells two of one name apart.
#[derive(Clone, Debug, PartialEq)]
pub struct Pupil {
    pub name: String,
    pub seat: usize,
}

/// What a new list would do to the pupils on screen.
#[derive(Clone, Debug, PartialEq)]
pub struct RollChange {
    pub list: Vec<String>,
    pub coming: Vec<String>,
    pub going: Vec<String>,
}

impl RollChange {
    fn between(pupils: Vec<String>, list: Vec<String>) -> RollChange {
        let (mut going, mut coming) = (pupils, Vec::new());
        for name in &list {
            match going.iter().position(|pupil| pupil == name) {
                Some(place) => _ = going.remove(place),
                None => coming.push(name.clone()),
            }
        }
        RollChange { list, coming, going }
    }
}

/// The teams at one moment, for undo. The class's own may be more than this game seats.
#[derive(PartialEq)]
pub struct Teams {
    players: Vec<Pawn>,
    class: Option<Class>,
}

/// With as many teams as it had, where the game allows.
pub fn seat_the_class(lineup: &mut Lineup, class: &Class, kit: &Kit, lang: Lang) {
    if class.teams.iter().any(|team| !team.is_empty()) {
        lineup.resize(class.teams.len(), kit, lang);
    }
    lineup.join(class);
}

impl Setup {
    /// As it was last read or saved.
    pub(super) fn class(&self) -> Option<&Class> {
        self.classes.iter().flatten().find(|class| self.lineup.class.as_ref() == Some(&class.id))
    }

    /// Pupils with no class are kept nowhere.
    pub fn has_unsaved_pupils(&self) -> bool {
        self.lineup.class.is_none() && self.lineup.players.iter().any(|player| !player.members.is_empty())
    }

    pub(super) fn teams(&self) -> Teams {
        Teams { players: self.lineup.players.clone(), class: self.class().cloned() }
    }

    pub(super) fn remember_for_undo(&mut self, before: Teams) {
        if before != self.teams() {
            self.earlier_teams.push(before);
            self.earlier_teams.drain(..self.earlier_teams.len().saturating_sub(MOST_UNDONE));
        }
    }

    pub(super) fn undo(&mut self, kit: &Kit, lang: Lang) {
        let Some(Teams { players, class }) = self.earlier_teams.pop() else { return };
        self.lineup.players = players;
        match class {
            Some(class) if self.lineup.class.as_ref() == Some(&class.id) => self.save(class.teams),
            Some(class) => self.pick(Some(&class.id), kit, lang),
            None => self.lineup.class = None,
        }
    }

    /// Takes in what another window has done to the class, so that the next change comes on top of it.
    pub(super) fn follow_the_class(&mut self, kit: &Kit, lang: Lang) {
        let Some(known) = self.class().cloned() else { return };
        if Class::find(&known.id).is_none_or(|now| now.teams != known.teams) {
            self.pick(Some(&known.id), kit, lang);
            // Undoing now would overwrite their work.
            self.earlier_teams.clear();
            self.refusal = Some(phrase!("class-followed"));
        }
    }

    pub(super) fn change_the_roll(&mut self, change: Roll, kit: &Kit, lang: Lang) {
        let seed = chrono::Utc::now().timestamp_micros() as u64;
        let pupils = self.lineup.teams().concat();
        let teams_before = self.lineup.teams();
        match change {
            Roll::Pick(id) => return self.pick(id.as_deref(), kit, lang),
            Roll::NewClass(name) => return self.make_a_class(name.trim(), kit, lang),
            Roll::List(list) => {
                let change = RollChange::between(pupils, names_in(&list));
                if !change.going.is_empty() && (1..=MOST_PUPILS).contains(&change.list.len()) {
                    return self.dialog = Some(Dialog::RollChange(change));
                }
                self.take_pupils(change.list, seed);
            }
            Roll::Replace(list) => self.take_pupils(list, seed),
            Roll::Join(names) => self.take_pupils([pupils, names].concat(), seed),
            Roll::Add(list) => self.take_pupils([pupils, names_in(&list)].concat(), seed),
            Roll::Move(pupil) => {
                if let Some(seat) = self.unseat(&pupil) {
                    let next = (seat + 1) % self.lineup.players.len();
                    self.lineup.players[next].members.push(pupil.name);
                }
            }
            Roll::Remove(pupil) => _ = self.unseat(&pupil),
            Roll::Shuffle => self.lineup.shuffle(seed),
        }
        if self.lineup.teams() != teams_before {
            self.save(self.lineup.teams());
        }
    }

    /// Returns the seat that the pupil had.
    fn unseat(&mut self, pupil: &Pupil) -> Option<usize> {
        let players = &mut self.lineup.players;
        let place_in =
            |seat: usize| Some((seat, players.get(seat)?.members.iter().position(|name| *name == pupil.name)?));
        let (seat, place) = [pupil.seat].into_iter().chain(0..players.len()).find_map(place_in)?;
        players[seat].members.remove(place);
        Some(seat)
    }

    fn make_a_class(&mut self, name: &str, kit: &Kit, lang: Lang) {
        if name.is_empty() || self.classes.is_none() {
            return;
        }
        let class = match Class::named(&name.chars().take(LONGEST_NAME).collect::<String>()) {
            Ok(class) => class,
            Err(problem) => return self.refusal = Some(problem.with_its_file()),
        };
        // The pupils on screen are its own, unless they are another class's.
        if self.lineup.class.is_some() || !class.teams.concat().is_empty() {
            return self.pick(Some(&class.id), kit, lang);
        }
        (self.classes, self.lineup.class) = (Some(Class::all().0), Some(class.id));
        self.save(self.lineup.teams());
    }

    fn pick(&mut self, id: Option<&str>, kit: &Kit, lang: Lang) {
        if let Some(classes) = &mut self.classes {
            *classes = Class::all().0;
        }
        self.lineup.class = None;
        self.lineup.seat(Vec::new());
        if let Some(class) = self.classes.iter().flatten().find(|class| Some(class.id.as_str()) == id) {
            seat_the_class(&mut self.lineup, class, kit, lang);
        }
    }

    fn take_pupils(&mut self, pupils: Vec<String>, seed: u64) {
        self.dialog = Some(Dialog::Class);
        match pupils.len() {
            0 => {}
            1..=MOST_PUPILS => self.lineup.take_roll(pupils, seed),
            _ => self.refusal = Some(phrase!("class-too-many", most_pupils = MOST_PUPILS)),
        }
    }

    pub(super) fn save(&mut self, teams: Vec<Vec<String>>) {
        let picked = self.classes.iter_mut().flatten().find(|class| self.lineup.class.as_ref() == Some(&class.id));
        if let Some(Err(problem)) = picked.map(|class| class.change_teams(teams)) {
            self.refusal = Some(problem.with_its_file());
        }
    }
}
