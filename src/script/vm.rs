//! One sandboxed Lua state: loads a game's files, runs them on a budget, and turns failures into problems.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use include_dir::{Dir, include_dir};
use mlua::chunk::ChunkMode;
use mlua::{
    Error, FromLuaMulti, Function, HookTriggers, IntoLua, IntoLuaMulti, Lua, LuaOptions, StdLib, Table, Thread, Value,
    VmState,
};

use super::Code;
use super::api::{self, Host};
use crate::engine::Terms;
use crate::problem::{Problem, closest, suggestion};

static BUNDLED: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/lua");

const MEMORY_MB: usize = 128;
/// Instructions between two looks at the budget.
const STRIDE: u32 = 1000;

/// What one call may spend. Instructions come first, being the same on every computer.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub instructions: u64,
    pub time: Duration,
}

impl Allowance {
    pub const GAME: Allowance = Allowance { instructions: 50_000_000, time: Duration::from_millis(1500) };
    pub const TEST: Allowance = Allowance { instructions: 2_000_000_000, time: Duration::from_secs(120) };
}

#[derive(Default)]
struct Spending {
    instructions: Cell<u64>,
    since: Cell<Option<Instant>>,
    spent: Cell<bool>,
}

pub struct Vm {
    pub lua: Lua,
    pub host: Rc<RefCell<Host>>,
    pub code: Arc<Code>,
    /// What sandbox.lua returns.
    sandbox: Table,
    worker: Thread,
    spending: Rc<Spending>,
}

impl Vm {
    pub fn new(code: Arc<Code>, terms: &Terms, allowance: Allowance, for_tests: bool) -> Result<Vm, Problem> {
        let folder = code.folder.clone();
        Vm::build(code, terms, allowance, for_tests).map_err(|error| Problem::in_file(folder, cause(&error)))
    }

    fn build(code: Arc<Code>, terms: &Terms, allowance: Allowance, for_tests: bool) -> mlua::Result<Vm> {
        let libraries =
            StdLib::COROUTINE | StdLib::TABLE | StdLib::STRING | StdLib::UTF8 | StdLib::MATH | StdLib::DEBUG;
        // SAFETY: only the debug library makes this unsafe. sandbox.lua keeps two of its readers, and games see none of it.
        let lua = unsafe { Lua::unsafe_new_with(libraries, LuaOptions::new()) };
        let spending = Rc::new(Spending::default());
        let source = BUNDLED.get_file("sandbox.lua").map_or(&[][..], |file| file.contents());
        let sandbox: Table = lua.load(source).set_name("=sandbox").call(services(&lua, &code, &spending)?)?;
        let host = Rc::new(RefCell::new(Host::new(terms.clone())));
        api::install(&lua, &sandbox, &host, for_tests)?;

        let meter = spending.clone();
        lua.set_global_hook(HookTriggers::new().every_nth_instruction(STRIDE), move |_, _| {
            meter.instructions.set(meter.instructions.get() + u64::from(STRIDE));
            let since = meter.since.get().unwrap_or_else(Instant::now);
            meter.since.set(Some(since));
            meter.spent.set(meter.instructions.get() > allowance.instructions || since.elapsed() > allowance.time);
            if meter.spent.get() { Err(Error::runtime("out of time")) } else { Ok(VmState::Continue) }
        })?;
        // The board is in by now, and however large it is not held against the game.
        let memory_limit = lua.used_memory() + (MEMORY_MB << 20);
        lua.set_memory_limit(memory_limit)?;
        let worker = sandbox.get::<Function>("new_worker")?.call(())?;
        Ok(Vm { lua, host, code, sandbox, worker, spending })
    }

    /// Calls one of sandbox.lua's own functions.
    pub fn service<R: FromLuaMulti>(&self, name: &str, arguments: impl IntoLuaMulti) -> mlua::Result<R> {
        self.spending.reset();
        self.sandbox.get::<Function>(name)?.call(arguments)
    }

    pub fn global(&self, name: &str) -> mlua::Result<Table> {
        self.sandbox.get::<Table>("globals")?.raw_get(name)
    }

    /// Runs one of the game's files, and returns what it returns.
    pub fn run_file(&mut self, path: &str) -> Result<Value, Problem> {
        let chunk = self.sandbox.get("globals").and_then(|globals| compile(&self.lua, &self.code, path, globals));
        let chunk = chunk.map_err(|error| self.problem(None, &cause(&error)))?;
        self.call(&chunk, Value::Nil, Value::Nil)
    }

    pub fn call<R: FromLuaMulti>(
        &mut self,
        function: &Function,
        first: impl IntoLua,
        second: impl IntoLua,
    ) -> Result<R, Problem> {
        self.spending.reset();
        self.worker.resume((function, first, second)).map_err(|error| self.recover(&error))
    }

    fn recover(&mut self, error: &Error) -> Problem {
        let message = if self.spending.spent.get() {
            "This ran for too long and was stopped. Look for a loop that never ends.".to_owned()
        } else {
            cause(error)
        };
        // The dead worker still holds the memory that it took.
        let limit = self.lua.set_memory_limit(0).unwrap_or(0);
        let place: (Option<String>, Option<usize>) = self.service("last_place", ()).unwrap_or_default();
        if let Ok(worker) = self.service("new_worker", ()) {
            self.worker = worker;
        }
        _ = self.lua.gc_collect().and(self.lua.set_memory_limit(limit));
        self.problem(place.0.zip(place.1), &message)
    }

    /// A place that the message itself names wins over `place`: it may come from `error(message, 2)`, or from the parser.
    pub fn problem(&self, place: Option<(String, usize)>, message: &str) -> Problem {
        let named = message.split_once(": ").and_then(|(prefix, rest)| {
            let (file, line) = prefix.rsplit_once(':')?;
            Some(((file.to_owned(), line.parse::<usize>().ok()?), rest))
        });
        let message: String = named.as_ref().map_or(message, |(_, rest)| rest).chars().take(2000).collect();
        let mut places = named.map(|(place, _)| place).into_iter().chain(place);
        match places.find_map(|(file, line)| Some((self.code.files.get(&file)?, line))) {
            Some((source, line)) => source.problem_on_line(line, message.into()),
            None => Problem::in_file(format!("{}/main.lua", self.code.folder), message),
        }
    }

    /// A problem on the line where this function starts.
    pub fn problem_in(&self, function: Option<&Function>, message: &str) -> Problem {
        let place = function
            .map(Function::info)
            .and_then(|info| Some((info.source?.strip_prefix('@')?.to_owned(), info.line_defined?)));
        self.problem(place, message)
    }
}

impl Spending {
    fn reset(&self) {
        self.instructions.set(0);
        self.since.set(None);
        self.spent.set(false);
    }
}

/// An error's own words, without mlua's wrapping or traceback.
pub fn cause(error: &Error) -> String {
    match error {
        Error::CallbackError { cause: inner, .. } | Error::BadArgument { cause: inner, .. } => cause(inner),
        Error::MemoryError(_) => {
            format!(
                "This took more than {MEMORY_MB} MB of memory and was stopped. Look for a table or a text that grows without end."
            )
        }
        Error::SyntaxError { message, .. } => {
            format!("{message}. Look on this line and just above it for a typo, or a missing `end`, bracket or quote.")
        }
        Error::RuntimeError(message) => message.split("\nstack traceback:").next().unwrap_or_default().to_owned(),
        other => other.to_string(),
    }
}

/// Text only: bytecode can corrupt the interpreter.
fn compile(lua: &Lua, code: &Code, path: &str, globals: Table) -> mlua::Result<Function> {
    let (name, text) = match (code.files.get(path), BUNDLED.get_file(path).filter(|_| path.starts_with("marelle/"))) {
        (Some(source), _) => (format!("@{path}"), source.text.as_bytes()),
        (None, Some(file)) => (format!("={path}"), file.contents()),
        (None, None) => {
            let bundled =
                BUNDLED.get_dir("marelle").into_iter().flat_map(Dir::files).filter_map(|file| file.path().to_str());
            let known: Vec<&str> = code
                .files
                .keys()
                .map(String::as_str)
                .filter(|path| !path.starts_with("tests/"))
                .chain(bundled)
                .collect();
            return Err(Error::runtime(format!(
                "There is no `{path}` in the game's folder. {}",
                suggestion(path, &known).en
            )));
        }
    };
    lua.load(text).set_name(name).set_mode(ChunkMode::Text).set_environment(globals).into_function()
}

/// What sandbox.lua needs from Rust.
fn services(lua: &Lua, code: &Arc<Code>, spending: &Rc<Spending>) -> mlua::Result<Table> {
    let (services, code, spending) = (lua.create_table()?, code.clone(), spending.clone());
    services.set("is_spent", lua.create_function(move |_, ()| Ok(spending.spent.get()))?)?;
    let compile_module = move |lua: &Lua, (name, globals): (String, Table)| {
        compile(lua, &code, &format!("{}.lua", name.trim_end_matches(".lua").replace('.', "/")), globals)
    };
    services.set("compile", lua.create_function(compile_module)?)?;
    // Standard output belongs to the command's own result.
    let print = |_: &Lua, line: mlua::LuaString| {
        eprintln!("{:.2000}", line.to_string_lossy());
        Ok(())
    };
    services.set("print", lua.create_function(print)?)?;
    let unknown =
        |_: &Lua, (owner, name, known): (String, String, Vec<String>)| Ok(unknown_name(&owner, &name, &known));
    services.set("unknown_name", lua.create_function(unknown)?)?;
    Ok(services)
}

fn unknown_name(owner: &str, name: &str, known: &[String]) -> String {
    let withheld = ["io", "os", "debug", "package", "load", "loadfile", "dofile", "collectgarbage"];
    match (owner, closest(name, known)) {
        ("", _) if withheld.contains(&name) => format!(
            "A game has no `{name}`: it cannot reach files, processes or the clock. Use `require`, `timer` and `dice`."
        ),
        ("", Some(likely)) => format!("`{name}` is not defined. Did you mean `{likely}`?"),
        ("", None) => {
            format!("`{name}` is not defined. Check its spelling, and that its `local` comes above this line.")
        }
        (_, Some(likely)) => format!("There is no `{owner}.{name}`. Did you mean `{owner}.{likely}`?"),
        (_, None) => format!("There is no `{owner}.{name}`. {}", suggestion(name, known).en),
    }
}
