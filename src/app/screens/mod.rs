//! The screens, and the routes between them. A screen names a route, and never opens another screen itself.

pub mod homework;
pub mod importer;
pub mod launcher;
pub mod lesson;
pub mod opening;
pub mod play;
pub mod report;
pub mod room;
pub mod setup;
pub mod workshop;

use super::context::Context;
use super::parts::sharing::{self, Sharing};
use super::screen::{Effect, Effects, Opener};
use crate::content::{Lineup, LoadedGame, Target};
use crate::engine::Start;
use crate::platform::{Location, Request};
use crate::remote::Seating;
use crate::store::{Course, Saved};

/// Each line gives a route, what it carries, and the function that follows it.
macro_rules! routes {
    (everywhere { $($route:ident($($value:ident: $type:ty),*) => $follow:path,)* }
     for_the_teacher { $($own_route:ident($($own_value:ident: $own_type:ty),*) => $own_follow:path,)* }) => {
        pub enum Route { $($route($($type),*),)* $($own_route($($own_type),*),)* }

        fn follow(route: Route, context: &Context) -> Effects {
            match (route, context.abilities.teachers_screens) {
                $((Route::$route($($value),*), _) => $follow($($value,)* context),)*
                (route, Some(follow)) => follow(route, context),
                (_, None) => vec![Request::Leave.into()],
            }
        }

        pub fn follow_to_a_teachers_screen(route: Route, context: &Context) -> Effects {
            match route {
                $(Route::$own_route($($own_value),*) => $own_follow($($own_value,)* context),)*
                route => follow(route, context),
            }
        }
    };
}

routes! {
    everywhere {
        Open(target: Target, plan: Option<Plan>) => opening::open,
        Offer(game: LoadedGame, plan: Plan) => play::offer,
        NewMatch(game: LoadedGame, plan: Plan) => setup::begin,
        Setup(game: LoadedGame, lineup: Lineup, plan: Plan) => setup::open,
        Play(game: LoadedGame, lineup: Lineup, plan: Plan) => play::open,
    }
    for_the_teacher {
        Home() => launcher::open,
        File(file: Location) => opening::open_file,
        Room(seating: Seating) => room::open,
        Import(list: importer::List) => importer::open,
        Workshop(board: Location) => workshop::open,
        Report(class: Option<String>) => report::open,
        Homework(class: String) => report::open_the_homework,
        SetHomework(target: Target, class: Option<String>) => homework::open,
        Lesson(course: Box<Course>) => lesson::open,
        Revisit(class: Option<String>) => report::revisit,
    }
}

impl Route {
    fn opener(self) -> Opener {
        Box::new(|context| follow(self, context))
    }

    pub fn go(self) -> Effect {
        Effect::Go(self.opener())
    }

    /// Asks first, if anything on the screen is not saved.
    pub fn leave(self) -> Effect {
        Effect::Leave(self.opener())
    }
}

pub fn share(target: Target, way: Sharing, context: &Context) -> Effect {
    sharing::share(target, way, |target| Route::SetHomework(target, None).leave(), context)
}

/// A plan says how the next match is to begin, and is handed from screen to screen.
#[derive(Clone, Default)]
pub struct Plan {
    /// The players are written as for `--players`. With them there is no set-up screen.
    pub players: Option<String>,
    pub set: Vec<(String, String)>,
    pub start: Start,
    /// The workshop was reckoning with this many teams.
    pub teams: Option<usize>,
    /// With `players`, the match goes to this class's record.
    pub class: Option<String>,
    /// The launcher has asked for this save.
    pub to_resume: Option<Location>,
    /// This save was not resumed. It is given up only once another match starts.
    pub declined: Option<Location>,
    /// The set-up screen is to propose a whole lesson.
    pub wants_a_lesson: bool,
    /// The match is a step of this lesson.
    pub lesson: Option<Box<Course>>,
}

impl Plan {
    /// Returns the save that starting with this lineup gives up. Another class's stays.
    pub fn match_given_up(&self, lineup: &Lineup) -> Option<&Location> {
        self.declined.as_ref().filter(|file| Saved::class_in(file).is_none_or(|own| Some(own) == lineup.class))
    }

    pub fn seeded(seed: u64) -> Plan {
        Plan { start: Start { seed, ..Start::default() }, ..Plan::default() }
    }
}
