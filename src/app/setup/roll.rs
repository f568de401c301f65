//! What the set-up screen can do to a class and its pupils. Each change to its teams is saved at once.

use super::{Dialog, LONGEST_NAME, Setup};
use crate::lang::{Lang, phrase};
use crate::library::{Class, Kit, Lineup, MOST_PUPILS, names_in};

#[derive(Clone, Debug, PartialEq)]
pub enum Roll {
    /// By its folder.
    Pick(Option<String>),
    NewClass(String),
    /// The whole class, as pasted.
    List(String),
    Add(String),
    /// By seat and place in it. `Move` sends to the next team.
    Move(usize, usize),
    Remove(usize, usize),
    Shuffle,
}

/// With as many teams as it had, where the game allows.
pub fn seat_the_class(lineup: &mut Lineup, class: &Class, kit: &Kit, lang: Lang) {
    if class.teams.iter().any(|team| !team.is_empty()) {
        lineup.resize(class.teams.len(), kit, lang);
    }
    lineup.join(class);
}

impl Setup {
    pub(super) fn class(&self) -> Option<&Class> {
        self.classes.iter().flatten().find(|class| self.lineup.class.as_ref() == Some(&class.id))
    }

    pub(super) fn change_the_roll(&mut self, change: Roll, kit: &Kit, lang: Lang) {
        let (seed, pupils) = (chrono::Utc::now().timestamp_micros() as u64, self.lineup.teams().concat());
        match change {
            Roll::Pick(id) => return self.pick(id.as_deref().and_then(Class::find), kit, lang),
            Roll::NewClass(name) if name.trim().is_empty() || self.classes.is_none() => return,
            Roll::NewClass(name) => match Class::named(&name.trim().chars().take(LONGEST_NAME).collect::<String>()) {
                Ok(class) => {
                    self.classes = Some(Class::all().0);
                    // The pupils on screen are its own, unless they are another class's.
                    if self.lineup.class.replace(class.id.clone()).is_some() || !class.teams.concat().is_empty() {
                        return self.pick(Some(class), kit, lang);
                    }
                }
                Err(problem) => return self.refusal = Some(problem.with_its_file()),
            },
            Roll::List(list) => self.take_pupils(names_in(&list), seed),
            Roll::Add(list) => self.take_pupils([pupils, names_in(&list)].concat(), seed),
            Roll::Move(seat, place) | Roll::Remove(seat, place) => {
                let players = &mut self.lineup.players;
                let Some(team) = players.get_mut(seat).filter(|team| place < team.members.len()) else { return };
                let (pupil, next) = (team.members.remove(place), (seat + 1) % players.len());
                players[next].members.extend(matches!(change, Roll::Move(..)).then_some(pupil));
            }
            Roll::Shuffle => self.lineup.shuffle(seed),
        }
        self.save_the_teams();
    }

    fn pick(&mut self, class: Option<Class>, kit: &Kit, lang: Lang) {
        self.lineup.class = None;
        self.lineup.seat(Vec::new());
        class.iter().for_each(|class| seat_the_class(&mut self.lineup, class, kit, lang));
    }

    fn take_pupils(&mut self, pupils: Vec<String>, seed: u64) {
        self.dialog = Some(Dialog::Class);
        match pupils.len() {
            0 => {}
            1..=MOST_PUPILS => self.lineup.take_roll(pupils, seed),
            _ => {
                self.refusal = Some(phrase!(
                    "Cette liste a plus de {MOST_PUPILS} noms. Collez-en moins.",
                    "This list has more than {MOST_PUPILS} names. Paste fewer."
                ))
            }
        }
    }

    pub(super) fn save_the_teams(&mut self) {
        let saved = self.class().map(|class| Class { teams: self.lineup.teams(), ..class.clone() }.save());
        self.refusal = self.refusal.take().or(saved.and_then(Result::err).map(|problem| problem.with_its_file()));
    }
}
