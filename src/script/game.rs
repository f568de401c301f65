//! A game's `main.lua`, as the engine's [`Game`].

use std::rc::Rc;
use std::sync::Arc;

use mlua::state::{GcIncParams, GcMode};
use mlua::{FromLuaMulti, Function, IntoLua, Table, Value};

use super::api::{Arg, Drawing, Phase, steering};
use super::audit::Audit;
use super::convert::{from_lua, state_from_lua, to_lua};
use super::device::read_a_view;
use super::errors::cause;
use super::moves::Moves;
use super::vm::Vm;
use super::{Code, advice};
use crate::board::Finding;
use crate::engine::{
    Data, DeviceView, Game, Input, MatchSettings, Move, Outcome, Page, Rule, Standing, Start, TICKS_A_SECOND, World,
};
use crate::i18n::Phrase;
use crate::problem::{Kind, Problem, closest};
use crate::scene::{Canvas, Scene};

const HOOKS: [&str; 11] =
    ["setup", "moves", "view", "outcome", "update", "bot", "check", "standing", "rules_page", "pages", "reloaded"];
const MOST_PAGES: usize = 5000;

type MakePage = fn() -> Page;
const HOST_PAGES: [(&str, MakePage); 4] = [
    ("rules", || Page::Rules),
    ("cards", || Page::Cards),
    ("answers", || Page::Answers(Vec::new())),
    ("worksheet", || Page::Worksheet),
];

struct Hooks {
    setup: Function,
    view: Function,
    device: Option<Function>,
    outcome: Option<Function>,
    update: Option<Function>,
    bot: Option<Function>,
    check: Option<Function>,
    standing: Option<Function>,
    rules_page: Option<Function>,
    pages: Option<Function>,
    reloaded: Option<Function>,
}

pub struct Script {
    vm: Vm,
    moves: Rc<Moves>,
    hooks: Hooks,
    state: Value,
    /// This read-only copy of the state is made when first needed after each change.
    frozen: Option<Value>,
    trusted: bool,
    last_called: Option<Function>,
    warnings: Vec<Problem>,
}

impl Script {
    pub fn load(code: Arc<Code>, settings: &MatchSettings) -> Result<Script, Problem> {
        let mut vm = Vm::new(code, settings, false)?;
        let returned = vm.run_file("main.lua")?;
        let last_line = vm.code.files.get("main.lua").map_or(1, |source| source.text.trim_end().lines().count());
        let refuse = |message: String| vm.problem(Some(("main.lua".into(), last_line)), &message);
        let Value::Table(game) = returned else {
            return Err(refuse(
                "main.lua must end with `return game`, a table that has `setup`, `moves` and `view`.".into(),
            ));
        };
        refuse_misnamed_hooks(&vm, &game)?;
        let optional = |name: &str| {
            game.raw_get::<Option<Function>>(name).map_err(|_| refuse(format!("`game.{name}` must be a function.")))
        };
        let required = |name: &str| {
            optional(name)?.ok_or_else(|| refuse(format!("The game has no `{name}`. Add `function game.{name}(…)`.")))
        };
        let moves: Table = game
            .raw_get("moves")
            .map_err(|_| refuse("The game has no moves. Start with `local game = { moves = {} }`.".into()))?;
        let hooks = Hooks {
            setup: required("setup")?,
            view: required("view")?,
            // A game may keep something else under this name.
            device: optional("device").unwrap_or_default(),
            outcome: optional("outcome")?,
            update: optional("update")?,
            bot: optional("bot")?,
            check: optional("check")?,
            standing: optional("standing")?,
            rules_page: optional("rules_page")?,
            pages: optional("pages")?,
            reloaded: optional("reloaded")?,
        };
        vm.service::<()>("seal", ()).map_err(|error| refuse(cause(&error)))?;
        let moves = Rc::new(Moves::of(moves));
        vm.host.borrow_mut().moves = Some(moves.clone());
        vm.host.borrow_mut().is_real_time = hooks.update.is_some();
        Ok(Script {
            vm,
            moves,
            hooks,
            state: Value::Nil,
            frozen: None,
            trusted: false,
            last_called: None,
            warnings: Vec::new(),
        })
    }

    pub fn check(&mut self) -> Result<Vec<Finding>, Problem> {
        let Some(check) = self.hooks.check.clone() else { return Ok(Vec::new()) };
        let board = self.vm.host.borrow().board.clone();
        let findings = self.call(Phase::Query("in `check`"), &mut World::seeded(0), check, board, Value::Nil)?;
        self.read(findings, "check", |findings| {
            let read = |finding: Arg| {
                let finding = finding.record("Finding")?;
                Ok(Finding {
                    list: finding.get("list").optional(Arg::string)?,
                    index: finding.get("index").optional(|index| index.ordinal(usize::MAX))?.unwrap_or(0),
                    key: finding.get("key").optional(Arg::string)?,
                    message: finding.get("message").phrase()?,
                    warning: finding.get("warning").is_true(),
                })
            };
            findings.optional(Arg::list)?.unwrap_or_default().into_iter().take(100).map(read).collect()
        })
    }

    /// The names come from the manifest's `pace`.
    pub fn unknown_moves<'a>(&self, names: impl Iterator<Item = &'a String>) -> Vec<Problem> {
        let problem = |name: &String| self.blame(format!("In the manifest's `pace`: {}", self.moves.no_such(name)));
        names.filter(|name| self.moves.get(name).is_none()).map(problem).collect()
    }

    pub fn rules_page(&mut self) -> Result<Vec<Rule>, Problem> {
        let Some(page) = self.hooks.rules_page.clone() else { return Ok(Vec::new()) };
        let rules = self.call(Phase::Query("in `rules_page`"), &mut World::seeded(0), page, Value::Nil, Value::Nil)?;
        self.read(rules, "rules_page", |rules| {
            let read = |rule: Arg| {
                let rule = rule.record("Rule")?;
                Ok(Rule { picture: rule.get("picture").optional(Arg::string)?, text: rule.get("text").phrase()? })
            };
            rules.list()?.into_iter().take(100).map(read).collect()
        })
    }

    fn call<R: FromLuaMulti>(
        &mut self,
        phase: Phase,
        world: &mut World,
        function: Function,
        first: impl IntoLua,
        second: impl IntoLua,
    ) -> Result<R, Problem> {
        self.vm.host.borrow_mut().swap_world(phase, world);
        let result = self.vm.call(&function, first, second);
        self.vm.host.borrow_mut().swap_world(Phase::Load, world);
        self.last_called = Some(function);
        result
    }

    /// Reads what the function called last has returned.
    fn read<T>(
        &mut self,
        value: Value,
        name: &'static str,
        reader: impl FnOnce(Arg) -> mlua::Result<T>,
    ) -> Result<T, Problem> {
        if let Some(audit) = &mut self.vm.host.borrow_mut().audit {
            audit.look_for_untranslated(&value, &|| None, 0);
        }
        self.collect_warnings();
        self.or_blame(reader(Arg::given(value, "result", name.into())))
    }

    fn collect_warnings(&mut self) {
        let found = self.vm.host.borrow_mut().audit.as_mut().map(|audit| std::mem::take(&mut audit.untranslated));
        for (line, message) in found.into_iter().flatten() {
            let problem = if line.is_some() { self.vm.problem(line, &message) } else { self.blame(message) };
            self.warn(problem.of_kind(Kind::Untranslated));
        }
    }

    /// Warns once for each line, since a line may show many texts made from one template.
    fn warn(&mut self, problem: Problem) {
        if self.warnings.iter().all(|known| (&known.file, known.line) != (&problem.file, problem.line)) {
            self.warnings.push(problem.as_warning());
        }
    }

    fn or_blame<T>(&self, result: mlua::Result<T>) -> Result<T, Problem> {
        result.map_err(|error| self.blame(cause(&error)))
    }

    fn change(&mut self, world: &mut World, function: Function, argument: Value) -> Result<(), Problem> {
        self.frozen = None;
        let returned: Value = self.call(Phase::Move, world, function, self.state.clone(), argument)?;
        if returned.is_table() && returned != self.state && self.vm.host.borrow().audit.is_some() {
            let message = "The host ignores the table that this returns. Change the fields of `state` instead.";
            self.warn(self.blame(message.into()).of_kind(Kind::IgnoredResult));
        }
        Ok(())
    }

    fn draw_with(
        &mut self,
        function: Function,
        world: &mut World,
        canvas: Canvas<Move>,
    ) -> Result<Scene<Move>, Problem> {
        let state = self.read_only_state()?;
        self.vm.host.borrow_mut().drawing = Some(Drawing::on(canvas));
        let result = self.call::<()>(Phase::View, world, function, state, Value::Nil);
        let drawing = self.vm.host.borrow_mut().drawing.take();
        result?;
        drawing.map(|drawing| drawing.canvas.scene).ok_or_else(|| self.blame("The view lost its canvas.".into()))
    }

    fn query(&mut self, place: &'static str, world: &mut World, hook: Function) -> Result<Value, Problem> {
        let state = self.read_only_state()?;
        self.call(Phase::Query(place), world, hook, state, Value::Nil)
    }

    fn read_only_state(&mut self) -> Result<Value, Problem> {
        if self.frozen.is_none() && !self.trusted {
            let refusal = "Only `setup`, moves and `update` may change the state. Make this change in a move. A bot may try it on a copy, from `marelle.copy`.";
            self.frozen = Some(self.or_blame(self.vm.service("freeze", (&self.state, refusal)))?);
        }
        Ok(self.frozen.clone().unwrap_or_else(|| self.state.clone()))
    }
}

/// Helpers may live in the game's table too, so a name is refused only if it stands for a missing hook.
fn refuse_misnamed_hooks(vm: &Vm, game: &Table) -> Result<(), Problem> {
    for (name, value) in game.pairs::<String, Value>().flatten() {
        let likely = closest(&name, &HOOKS).filter(|hook| strsim::damerau_levenshtein(hook, &name) <= 1);
        let typo = likely.map(|hook| (hook, format!("Did you mean `game.{hook}`?")));
        let foreign = advice::for_foreign_hook(&name).map(|(hook, remedy)| (hook, remedy.to_owned()));
        let Some((hook, remedy)) = typo.or(foreign) else { continue };
        if game.raw_get::<Value>(hook).is_ok_and(|hook| hook.is_nil()) {
            return Err(vm.problem_in(value.as_function(), &format!("The host never calls `game.{name}`. {remedy}")));
        }
    }
    Ok(())
}

fn scores(list: Arg, seats: usize) -> mlua::Result<Vec<f64>> {
    list.optional(Arg::list)?.into_iter().flatten().take(seats).map(Arg::number).collect()
}

fn key_line(line: Arg, cards: usize) -> mlua::Result<(Phrase, usize)> {
    let line = line.record("KeyLine")?;
    Ok((line.get("label").phrase()?, line.get("card").ordinal(cards)?))
}

impl Game for Script {
    fn setup(&mut self, world: &mut World, start: &Start) -> Result<(), Problem> {
        let kept = if matches!(start.kept, Data::Table(_)) { &start.kept } else { &Data::record([]) };
        let kept = self.or_blame(to_lua(&self.vm.lua, kept))?;
        self.state = self.call(Phase::Move, world, self.hooks.setup.clone(), kept, start.is_restart)?;
        self.frozen = None;
        let Some(state) = self.state.as_table() else {
            return Err(self.blame("`setup` must return the state, a table such as `{ turn = 1 }`.".into()));
        };
        let Value::Table(scripted) = self.or_blame(to_lua(&self.vm.lua, &start.scripted_state))? else { return Ok(()) };
        self.or_blame(scripted.for_each(|key: Value, value: Value| state.raw_set(key, value)))
    }

    fn apply(&mut self, world: &mut World, played: &Move) -> Result<(), Problem> {
        let Some(function) = self.moves.get(&played.name) else {
            let offered_at = self.vm.host.borrow().missing_moves.get(&played.name).cloned();
            return Err(self.vm.problem(offered_at, &self.moves.no_such(&played.name)));
        };
        let argument = self.or_blame(to_lua(&self.vm.lua, &played.arg))?;
        self.change(world, function, argument)
    }

    fn can_mend(&self) -> bool {
        self.hooks.reloaded.is_some()
    }

    fn mend(&mut self, world: &mut World) -> Result<(), Problem> {
        let Some(reloaded) = self.hooks.reloaded.clone() else { return Ok(()) };
        self.change(world, reloaded, Value::Nil)
    }

    fn is_real_time(&self) -> bool {
        self.hooks.update.is_some()
    }

    fn update(&mut self, world: &mut World) -> Result<(), Problem> {
        let Some(update) = self.hooks.update.clone() else { return Ok(()) };
        self.change(world, update, Value::Number(1.0 / TICKS_A_SECOND as f64))
    }

    fn outcome(&mut self, world: &mut World) -> Result<Option<Outcome>, Problem> {
        let Some(outcome) = self.hooks.outcome.clone() else { return Ok(None) };
        let returned = self.query("in `outcome`", world, outcome)?;
        if matches!(returned, Value::Nil | Value::Boolean(false)) {
            return Ok(None);
        }
        let seats = self.vm.host.borrow().settings.players.len();
        self.read(returned, "outcome", |outcome| {
            let outcome = outcome.record("Outcome")?;
            let winners = outcome.get("winners").optional(|list| list.list_of(|seat| seat.ordinal(seats)))?;
            let mut winners = winners.unwrap_or_default();
            winners.sort_unstable();
            winners.dedup();
            Ok(Some(Outcome {
                winners,
                scores: scores(outcome.get("scores"), seats)?,
                message: outcome.get("message").optional(Arg::phrase)?,
                restart_after: outcome.get("restart_after").optional(Arg::seconds)?,
                tick: world.tick,
            }))
        })
    }

    fn view(&mut self, world: &mut World, canvas: Canvas<Move>) -> Result<Scene<Move>, Problem> {
        self.draw_with(self.hooks.view.clone(), world, canvas)
    }

    fn pages(&mut self, world: &mut World, paper: &dyn Fn(bool) -> Canvas<Move>) -> Result<Vec<Page>, Problem> {
        let Some(pages) = self.hooks.pages.clone() else {
            return Ok(vec![Page::Rules, Page::Cards, Page::Answers(Vec::new())]);
        };
        let listed = self.query("in `pages`", world, pages)?;
        let listed = self.read(listed, "pages", Arg::list)?;
        if listed.len() > MOST_PAGES {
            return Err(self.blame(format!("This is more than {MOST_PAGES} pages. Print fewer.")));
        }
        let page = |page: Arg| {
            if page.value.is_string() {
                return Ok(self.or_blame(page.one_of(&HOST_PAGES))?());
            }
            let page = self.or_blame(page.record("Page"))?;
            if page.get("answers").is_true() {
                let cards = self.vm.host.borrow().settings.board.cards.len();
                return self.or_blame(page.get("answers").list_of(|line| key_line(line, cards))).map(Page::Answers);
            }
            let draw = self.or_blame(page.get("draw").function())?;
            Ok(Page::Drawn {
                name: self.or_blame(page.get("name").optional(Arg::phrase))?,
                may_be_a_poster: page.get("poster").is_true(),
                scene: self.draw_with(draw, world, paper(page.get("upright").is_true()))?,
            })
        };
        listed.into_iter().map(page).collect()
    }

    fn device(&mut self, world: &mut World, device: usize) -> Result<Option<DeviceView>, Problem> {
        let Some(hook) = self.hooks.device.clone() else { return Ok(None) };
        let state = self.read_only_state()?;
        let returned: Value = self.call(Phase::Query("in `device`"), world, hook, state, device + 1)?;
        let moves = self.moves.clone();
        self.read(
            returned,
            "device",
            |view| if view.is_true() { read_a_view(view, &moves).map(Some) } else { Ok(None) },
        )
    }

    fn standing(&mut self, world: &mut World) -> Result<Standing, Problem> {
        let Some(standing) = self.hooks.standing.clone() else { return Ok(Standing::default()) };
        let seats = self.vm.host.borrow().settings.players.len();
        let returned = self.query("in `standing`", world, standing)?;
        self.read(returned, "standing", |standing| {
            let standing = standing.record("Standing")?;
            Ok(Standing {
                turn: standing.get("turn").optional(|seat| seat.ordinal(seats))?,
                scores: scores(standing.get("scores"), seats)?,
            })
        })
    }

    fn has_bot(&self) -> bool {
        self.hooks.bot.is_some()
    }

    fn bot(&mut self, world: &mut World, accuracy: f64) -> Result<Vec<Input>, Problem> {
        let Some(bot) = self.hooks.bot.clone() else { return Ok(Vec::new()) };
        let state = self.read_only_state()?;
        let is_real_time = self.is_real_time();
        let (chosen, arg): (Value, Value) = self.call(Phase::Bot, world, bot, state, accuracy)?;
        self.read(chosen, "bot", |chosen| match chosen.value {
            Value::Nil | Value::Boolean(false) => Ok(Vec::new()),
            Value::Table(_) if is_real_time => steering(chosen, &world.local_input),
            _ => Ok(vec![Input::Move(Move { name: chosen.string()?, arg: from_lua(&arg, "arg")? })]),
        })
    }

    fn snapshot(&mut self) -> Result<Data, Problem> {
        self.or_blame(state_from_lua(&self.state))
    }

    fn restore(&mut self, state: &Data) -> Result<(), Problem> {
        // What a failed move has piled up in the state must go first, or there may be no space.
        if std::mem::take(&mut self.state).is_table() {
            self.frozen = None;
            self.or_blame(self.vm.lua.gc_collect())?;
        }
        self.state = self.or_blame(to_lua(&self.vm.lua, state))?;
        Ok(())
    }

    fn trust(&mut self) {
        self.trusted = true;
        self.vm.log.borrow_mut().is_for_bots = true;
        // No frame waits for bots, so garbage may pile up for longer.
        self.vm.lua.gc_set_mode(GcMode::Incremental(GcIncParams::default().pause(500)));
    }

    fn take_log(&mut self) -> Vec<String> {
        self.vm.log.borrow_mut().take()
    }

    fn memory(&self) -> usize {
        self.vm.lua.used_memory()
    }

    fn audit(&mut self) {
        self.vm.host.borrow_mut().audit = Some(Audit::default());
        self.vm.log.borrow_mut().is_for_bots = true;
    }

    fn take_warnings(&mut self) -> Vec<Problem> {
        self.collect_warnings();
        std::mem::take(&mut self.warnings)
    }

    fn blame_control(&self, id: &str, message: String) -> Problem {
        let line = self.vm.host.borrow().audit.as_ref().and_then(|audit| audit.controls.get(id).cloned());
        self.vm.problem(line, &message)
    }

    fn blame(&self, message: String) -> Problem {
        self.vm.problem_in(self.last_called.as_ref(), &message)
    }
}
