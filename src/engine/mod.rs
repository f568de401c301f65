//! A match: its state, dice, clock, history and open question. It sees a game only through [`Game`].

mod asking;
mod attempt;
mod bots;
mod data;
mod devices;
mod gestures;
mod input;
mod journal;
mod matches;
mod practice;
mod question;
mod shared_list;
mod timeline;
mod timers;
mod world;

use std::sync::Arc;

pub use attempt::{Answerer, Attempt, Given, Source};
pub use bots::{Bots, Ending, Manner};
pub use data::{Data, Key};
pub use devices::{Attendance, DeviceEvent, DeviceInput, DeviceResult, Devices, OwnWords};
pub use gestures::Gesture;
pub use input::{Input, Start};
pub use journal::{Cause, Entry, Moment};
pub use matches::Match;
pub use practice::Practice;
pub use question::{GameRequest, Group, Origin, Poll, Question, Reply, Skipping, Stage};
pub use shared_list::SharedList;
pub use timeline::{Step, Timeline};
pub use timers::{Speed, TICKS_A_SECOND, seconds, ticks};
pub use world::{Answer, Ask, Held, LocalInput, World};

use serde::{Deserialize, Serialize};

use crate::board::{Board, QuizOptions, Values};
use crate::i18n::Phrase;
use crate::problem::Problem;
use crate::scene::{Canvas, Pawn, Scene};
use crate::words::{Answering, Card, Choice, Presentation};

/// Seats count from 0 here, and from 1 in games.
pub type Seat = usize;
/// A card keeps its index among the board's cards for the whole match.
pub type CardId = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Who {
    /// A pupil is known by their place in their team, which they keep for the whole match.
    Pupil(Seat, usize),
    /// A device that answers for a team is known by its number in the room.
    Team(Seat, usize),
}

impl Who {
    pub fn seat(self) -> Seat {
        let (Who::Pupil(seat, _) | Who::Team(seat, _)) = self;
        seat
    }
}

/// In a match with no teacher, every question marks itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Alone {
    /// A bot holds this seat. Its answers are nobody's, so they move no word in the review or in a record.
    pub rival: Option<Seat>,
}

#[derive(Clone)]
pub struct MatchSettings {
    pub board: Arc<Board>,
    pub options: Values,
    pub players: Vec<Pawn>,
    /// The host's own options are read from `options`.
    pub quiz: QuizOptions,
    /// A match sets this when it is played [`Alone`].
    pub is_unattended: bool,
}

impl MatchSettings {
    pub fn new(board: Arc<Board>, options: Values, players: Vec<Pawn>) -> MatchSettings {
        MatchSettings { quiz: board.quiz_options(&options), board, options, players, is_unattended: false }
    }

    /// Returns the card to mark against, where a game asks it on a screen of its own.
    pub fn card_as_asked(&self, card: CardId) -> Card {
        let card = &self.board.cards[card];
        let presentation = match card.rules(self.quiz.rules).answering {
            _ if self.quiz.listen => Presentation::Heard,
            Answering::Dictation => Presentation::Dictated,
            _ => Presentation::Shown,
        };
        card.asked_among(&self.board.cards, presentation)
    }

    /// A device that answers for a team is no pupil.
    pub fn answerer(&self, who: Who) -> Answerer {
        let Who::Pupil(seat, member) = who else { return Answerer::Team(who.seat()) };
        let member = self.players.get(seat).and_then(|player| player.members.get(member));
        member.map_or(Answerer::Team(seat), |member| Answerer::Pupil(member.id))
    }

    pub fn choice<'a>(&'a self, suits: &'a dyn Fn(CardId) -> bool) -> Choice<'a> {
        Choice { cards: &self.board.cards, suits }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Move {
    pub name: String,
    pub arg: Data,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub winners: Vec<Seat>,
    /// There is one score for each seat, or none at all.
    pub scores: Vec<f64>,
    pub message: Option<Phrase>,
    pub restart_after: Option<f64>,
    /// The match ended at this tick.
    pub tick: u64,
}

/// The offer to resume a match shows its standing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub turn: Option<Seat>,
    pub scores: Vec<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    pub picture: Option<String>,
    pub text: Phrase,
}

/// What a game shows on one pupil's device.
#[derive(Clone, Debug, Default)]
pub struct DeviceView {
    pub text: Option<Phrase>,
    pub picture: Option<String>,
    pub buttons: Vec<DeviceButton>,
}

#[derive(Clone, Debug)]
pub struct DeviceButton {
    pub id: String,
    pub text: Phrase,
    pub action: Move,
}

/// A game draws a page itself, or names a kind that the host draws on as many pages as it takes.
pub enum Page {
    Drawn {
        scene: Scene<Move>,
        name: Option<Phrase>,
        may_be_a_poster: bool,
    },
    Rules,
    Cards,
    /// These cards come first, each beside its label.
    Answers(Vec<(Phrase, CardId)>),
    /// The worksheet is followed by its answer key.
    Worksheet,
}

/// A game is loaded for one set of [`MatchSettings`]. It holds the live state, and the match holds copies.
pub trait Game {
    fn setup(&mut self, world: &mut World, start: &Start) -> Result<(), Problem>;
    fn apply(&mut self, world: &mut World, played: &Move) -> Result<(), Problem>;
    /// Whether the game has a `reloaded` function, which `mend` calls.
    fn can_mend(&self) -> bool;
    /// Lets the game fit its state to cards that have changed.
    fn mend(&mut self, world: &mut World) -> Result<(), Problem>;
    fn is_real_time(&self) -> bool;
    /// Runs one tick of a real-time game.
    fn update(&mut self, world: &mut World) -> Result<(), Problem>;
    fn outcome(&mut self, world: &mut World) -> Result<Option<Outcome>, Problem>;
    fn view(&mut self, world: &mut World, canvas: Canvas<Move>) -> Result<Scene<Move>, Problem>;
    /// The device goes by its id, from 0.
    fn device(&mut self, world: &mut World, device: usize) -> Result<Option<DeviceView>, Problem>;
    fn standing(&mut self, world: &mut World) -> Result<Standing, Problem>;
    /// `paper` gives a blank page, upright or not.
    fn pages(&mut self, world: &mut World, paper: &dyn Fn(bool) -> Canvas<Move>) -> Result<Vec<Page>, Problem>;
    fn has_bot(&self) -> bool;
    /// Returns one move, or keys and pointer inputs, or nothing. `accuracy` is the share of questions to get right.
    fn bot(&mut self, world: &mut World, accuracy: f64) -> Result<Vec<Input>, Problem>;
    fn snapshot(&mut self) -> Result<Data, Problem>;
    fn restore(&mut self, state: &Data) -> Result<(), Problem>;
    /// Gives the view and the bot the live state, unguarded, which is much faster.
    fn trust(&mut self);
    /// Returns what the game has printed since the last call.
    fn take_log(&mut self) -> Vec<String>;
    /// Returns the bytes that the game uses.
    fn memory(&self) -> usize;
    /// Starts noting the texts that lack a language, and where each control is offered.
    fn audit(&mut self);
    fn take_warnings(&mut self) -> Vec<Problem>;
    /// Places a problem on the line that last offered this control, in a game being audited.
    fn blame_control(&self, id: &str, message: String) -> Problem;
    /// Places a problem in whichever of the game's functions ran last.
    fn blame(&self, message: String) -> Problem;
}
