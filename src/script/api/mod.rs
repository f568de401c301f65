//! The Lua API, defined once. The bindings, the editor's stubs and the reference page all come from these tables.

mod arguments;
mod classes;
mod controls;
mod dice;
mod draw;
mod globals;
mod quiz;
mod sound;
mod testing;
mod text;
mod timer;

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use mlua::{Error, IntoLuaMulti, Lua, MultiValue, Table, Value};

pub use arguments::Arg;
pub use classes::{CLASSES, GLOBALS};
pub use controls::{MAP, NAMED_KEYS, SPOT, steering};
pub use draw::{Drawing, SIZES};

use super::audit::{Audit, FileAndLine, running_line};
use super::budget;
use super::moves::Moves;
use super::testing::Suite;
use crate::engine::{MatchSettings, World};

/// The reference page lists the modules in this order.
pub static MODULES: [&Module; 10] = [
    &dice::DICE,
    &timer::TIMER,
    &draw::DRAW,
    &controls::UI,
    &controls::INPUT,
    &quiz::QUIZ,
    &sound::SOUND,
    &text::TEXT,
    &testing::TESTS,
    &testing::MATCH,
];

pub struct Module {
    /// The name is that of a global table, or empty when the functions are globals themselves.
    pub name: &'static str,
    pub doc: &'static str,
    pub functions: &'static [Function],
}

pub struct Function {
    /// A signature has LuaCATS types, as in `roll(sides?: integer): integer`.
    pub signature: &'static str,
    pub place: Place,
    pub doc: &'static str,
    /// The tests run this Lua code from the function's place.
    pub example: &'static str,
    pub call: fn(&mut Call) -> Reply,
}

pub type Reply = mlua::Result<MultiValue>;

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Anywhere,
    View,
    Move,
    MoveOrBot,
    Test,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Load,
    Move,
    View,
    Bot,
    /// A hook that only answers is running. The text names it in messages.
    Query(&'static str),
}

impl Place {
    pub fn description(self) -> &'static str {
        match self {
            Place::Anywhere => "anywhere",
            Place::View => "in `view`",
            Place::Move => "in `setup`, a move or `update`",
            Place::MoveOrBot => "in `setup`, a move, `update` or `bot`",
            Place::Test => "in a test",
        }
    }

    fn check(self, phase: Phase, name: &str) -> mlua::Result<()> {
        let here = match (self, phase) {
            (Place::Anywhere | Place::Test, _)
            | (Place::View, Phase::View)
            | (Place::Move | Place::MoveOrBot, Phase::Move)
            | (Place::MoveOrBot, Phase::Bot) => return Ok(()),
            (_, Phase::Load) => "outside the game's functions",
            (_, Phase::Move) => Place::Move.description(),
            (_, Phase::View) => "in `view`",
            (_, Phase::Query(hook)) => hook,
            (_, Phase::Bot) => "in `bot`",
        };
        let remedy = match (self, phase) {
            (Place::View, Phase::Move) => " Keep what is to be shown in `state`, and draw it from there.",
            (_, Phase::View) => " A view runs again and again: do this in a move, and keep the result in `state`.",
            _ => "",
        };
        bail!("`{name}` cannot be used {here}. It belongs {}.{remedy}", self.description())
    }
}

impl Module {
    pub fn qualified(&self, name: &str) -> String {
        if self.name.is_empty() { name.to_owned() } else { format!("{}.{name}", self.name) }
    }
}

impl Function {
    pub fn name(&self) -> &'static str {
        self.signature.split('(').next().unwrap_or_default()
    }

    /// Returns each parameter's name, with its `?` if it is optional, and its type.
    pub fn parameters(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let list = self.signature.split(['(', ')']).nth(1).unwrap_or_default();
        list.split(", ").filter_map(|parameter| parameter.split_once(": "))
    }
}

pub struct Host {
    pub settings: MatchSettings,
    pub phase: Phase,
    /// The match lends its world for the length of a call.
    pub world: World,
    pub drawing: Option<Drawing>,
    pub board: Value,
    pub moves: Option<Rc<Moves>>,
    /// When a control's move does not exist, its file and line are kept here for when it is pressed.
    pub missing_moves: HashMap<String, FileAndLine>,
    pub suite: Option<Suite>,
    pub audit: Option<Audit>,
    pub is_real_time: bool,
}

impl Host {
    pub fn new(settings: MatchSettings) -> Host {
        Host {
            settings,
            phase: Phase::Load,
            world: World::seeded(0),
            drawing: None,
            board: Value::Nil,
            moves: None,
            missing_moves: HashMap::new(),
            suite: None,
            audit: None,
            is_real_time: false,
        }
    }

    /// Borrows the match's world, or gives it back.
    pub fn swap_world(&mut self, phase: Phase, world: &mut World) {
        self.phase = phase;
        std::mem::swap(&mut self.world, world);
    }

    fn require_move(&self, name: &str) -> mlua::Result<()> {
        match &self.moves {
            Some(moves) if moves.get(name).is_none() => Err(Error::runtime(moves.no_such(name))),
            _ => Ok(()),
        }
    }
}

pub struct Call<'a> {
    pub lua: &'a Lua,
    pub host: &'a mut Host,
    binding: &'a Binding,
    values: MultiValue,
}

struct Binding {
    qualified_name: Rc<str>,
    parameters: Vec<(&'static str, &'static str)>,
}

impl Call<'_> {
    pub fn arg(&self, index: usize) -> Arg {
        let name = self.binding.parameters[index].0;
        Arg::given(self.values.get(index).cloned().unwrap_or_default(), name, self.binding.qualified_name.clone())
    }

    /// Checks a table argument against the class that the signature gives it. Nil is an empty table.
    pub fn record(&self, index: usize) -> mlua::Result<arguments::Record> {
        self.arg(index).record(self.binding.parameters[index].1)
    }

    /// Lua drops extra arguments, which hides some mistakes.
    pub fn refuse_more(&self, remedy: &str) -> mlua::Result<()> {
        if self.values.get(self.binding.parameters.len()).is_some_and(|value| !value.is_nil()) {
            bail!("`{}` got an argument too many. {remedy}", self.binding.qualified_name);
        }
        Ok(())
    }

    pub fn give(&self, values: impl IntoLuaMulti) -> Reply {
        values.into_lua_multi(self.lua)
    }
}

pub fn install(lua: &Lua, sandbox: &Table, host: &Rc<RefCell<Host>>, for_tests: bool) -> mlua::Result<()> {
    let globals: Table = sandbox.get("globals")?;
    let guard: mlua::Function = sandbox.get("guard")?;
    for module in MODULES.iter().filter(|module| for_tests || module.functions[0].place != Place::Test) {
        let table = if module.name.is_empty() { globals.clone() } else { lua.create_table()? };
        for function in module.functions {
            table.raw_set(function.name(), bind(lua, module, function, host)?)?;
        }
        if !module.name.is_empty() {
            guard.call::<()>((&table, module.name))?;
            globals.raw_set(module.name, table)?;
        }
    }
    let math: Table = globals.raw_get("math")?;
    math.raw_set("random", bind(lua, &dice::MATH, &dice::MATH.functions[0], host)?)?;
    math.raw_set("randomseed", lua.create_function(|_, ()| Ok(()))?)?;
    globals::install(lua, sandbox, host)
}

fn bind(
    lua: &Lua,
    module: &Module,
    function: &'static Function,
    host: &Rc<RefCell<Host>>,
) -> mlua::Result<mlua::Function> {
    let parameters = function.parameters().map(|(name, class)| (name.trim_end_matches('?'), class)).collect();
    let binding = Binding { qualified_name: module.qualified(function.name()).into(), parameters };
    // The reference is weak, since the host holds Lua values and would otherwise keep its own interpreter alive.
    let host = Rc::downgrade(host);
    lua.create_function(move |lua, values: MultiValue| {
        let host = host.upgrade().ok_or(Error::CallbackDestructed)?;
        let host = &mut *host.try_borrow_mut().map_err(|_| Error::RecursiveMutCallback)?;
        function.place.check(host.phase, &binding.qualified_name)?;
        // One call here may take as long as a million instructions.
        if budget::is_spent(0) {
            bail!("stopped");
        }
        if let Some(audit) = &mut host.audit {
            for value in values.iter() {
                audit.look_for_untranslated(value, &|| running_line(lua), 0);
            }
        }
        (function.call)(&mut Call { lua, host, binding: &binding, values })
    })
}
