//! The screens, and the routes between them. A screen names a route, and never opens another screen itself.

pub mod importer;
pub mod launcher;
pub mod opening;
pub mod play;
pub mod report;
pub mod room;
pub mod setup;
pub mod workshop;

use super::screen::{Effect, Opener};
use crate::content::{Kit, Lineup, Target};
use crate::engine::Start;
use crate::platform::Location;
use crate::remote::Roll;

/// Each line gives a route, what it carries, and the function that follows it.
macro_rules! routes {
    ($($route:ident($($value:ident: $type:ty),*) => $follow:path,)*) => {
        pub enum Route { $($route($($type),*),)* }

        impl Route {
            fn opener(self) -> Opener {
                match self { $(Route::$route($($value),*) => Box::new(move |context| $follow($($value,)* context)),)* }
            }
        }
    };
}

routes! {
    Home() => launcher::open,
    File(file: Location) => opening::open_file,
    Open(target: Target, plan: Option<Plan>) => opening::open,
    Offer(kit: Kit, plan: Plan) => play::offer,
    NewMatch(kit: Kit, plan: Plan) => setup::begin,
    Setup(kit: Kit, lineup: Lineup, plan: Plan) => setup::open,
    Play(kit: Kit, lineup: Lineup, plan: Plan) => play::open,
    Room(roll: Roll) => room::open,
    Import(list: importer::List) => importer::open,
    Workshop(board: Location) => workshop::open,
    Report(class: Option<String>) => report::open,
    Revisit(class: Option<String>) => report::revisit,
}

impl Route {
    pub fn go(self) -> Effect {
        Effect::Go(self.opener())
    }

    /// Asks first, if anything on the screen is not saved.
    pub fn leave(self) -> Effect {
        Effect::Leave(self.opener())
    }
}

/// How a target's next match is to begin. It is handed from screen to screen.
#[derive(Clone, Default)]
pub struct Plan {
    /// As `--players` takes them. With players there is no set-up screen.
    pub players: Option<String>,
    pub set: Vec<(String, String)>,
    pub start: Start,
    /// As many as the workshop was reckoning with.
    pub teams: Option<usize>,
    /// The save that the launcher has asked for.
    pub to_resume: Option<Location>,
    /// A save that was not resumed. It is given up only once another match starts.
    pub declined: Option<Location>,
}

impl Plan {
    pub fn seeded(seed: u64) -> Plan {
        Plan { start: Start { seed, ..Start::default() }, ..Plan::default() }
    }
}
