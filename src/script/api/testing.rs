//! What a game's tests can call: `test`, `play`, `check`, and the methods of a match.

use mlua::{AnyUserData, Error, IntoLuaMulti, Table, Value};

use super::{Arg, Call, Function, Module, Place, Reply};
use crate::engine::{Data, Key, Outcome, Speed};
use crate::i18n::Lang;
use crate::problem::Problem;
use crate::script::convert::to_lua;
use crate::script::errors::cause;
use crate::script::testing::{BoardChoice, Driver, PlayRequest, Suite};

pub static TESTS: Module = Module {
    name: "",
    doc: "Files in a game's `tests` folder have these too. `marelle test FOLDER` runs them.",
    functions: &[
        Function {
            signature: "test(name: string, body: function)",
            place: Place::Test,
            doc: "Declares a test. It fails on any error, its own or the game's.",
            example: "test(\"the first seat starts\", function()\n  play():expect { turn = 1 }\nend)",
            call: |call| {
                let test = (call.arg(0).string()?, call.arg(1).function()?);
                suite(call)?.tests.push(test);
                call.give(())
            },
        },
        Function {
            signature: "play(options?: PlayOptions): Match",
            place: Place::Test,
            doc: "Starts a match, with no set-up screen.",
            example: "local match = play { players = 3, dice = { 6, 1 }, options = { goal = 10 } }",
            call: |call| {
                let request = request(call)?;
                let driver = suite(call)?.test_host.play(&request).map_err(Error::runtime)?;
                // A match holds a whole interpreter, of which Lua's collector sees only a pointer.
                call.lua.gc_collect()?;
                let played = call.lua.create_table_from([("driver", call.lua.create_any_userdata(driver)?)])?;
                let methods = suite(call)?.match_methods.clone();
                played.set_metatable(Some(call.lua.create_table_from([("__index", methods)])?))?;
                call.give(played)
            },
        },
        Function {
            signature: "expect(found: any, expected: any, name?: string)",
            place: Place::Test,
            doc: "An error, which shows both sides, unless they are equal. Tables are compared to any depth.",
            example: r#"expect(match:state().scores, { 0, 0 }, "scores")"#,
            call: |call| {
                let name = call.arg(2).optional(Arg::string)?.unwrap_or("value".into());
                match call.arg(0).data()?.difference(&call.arg(1).data()?, &name) {
                    Some((path, found, expected)) => Err(Error::runtime(mismatch(&path, &found, &expected))),
                    None => call.give(()),
                }
            },
        },
        Function {
            signature: "check(options?: PlayOptions): Problem[]",
            place: Place::Test,
            doc: "What is wrong with a board, as `marelle check` would say it.",
            example: r#"assert(#check { board = { cards = { { prompt = "dog", answer = "le chien" } } } } == 0)"#,
            call: |call| {
                let request = request(call)?;
                let problems = suite(call)?.test_host.check(&request).map_err(Error::runtime)?;
                call.give(to_lua(call.lua, &Data::list(problems.iter().map(|found| problem(found, request.lang))))?)
            },
        },
    ],
};

pub static MATCH: Module = Module {
    name: "Match",
    doc: "What `play` returns. It sees the host's screens too: the question card's controls are `reveal`, `right`, `wrong`, \
          `submit`, `choice-N`, `skip` and `continue`, with options `help`, `steal`, `steal-N`, `no-steal`, `tick-N` and `tick-all`. A gap's field is `gap-N`, and a tile, a word or a group is pressed by its text. The end screen's are `restart` and `revisit`.",
    functions: &[
        Function {
            signature: "press(self: Match, control: string)",
            place: Place::Test,
            doc: "Presses a control, by its id or its text. An error when no such control is enabled.",
            example: r#"match:press("roll")"#,
            call: |call| {
                call.refuse_more("A control has its own `arg`: press it by its id.")?;
                drive_with_text(call, |driver, control| driver.press(control))
            },
        },
        Function {
            signature: "enabled(self: Match, control: string): boolean",
            place: Place::Test,
            doc: "Whether that control is there and enabled.",
            example: r#"assert(match:enabled("roll"))"#,
            call: |call| drive_with_text(call, |driver, control| driver.is_enabled(control)),
        },
        Function {
            signature: "hover(self: Match, control: string)",
            place: Place::Test,
            doc: "Moves the pointer over a control.",
            example: r#"match:hover("roll")"#,
            call: |call| drive_with_text(call, |driver, control| driver.hover(control)),
        },
        Function {
            signature: "tap(self: Match, control: string)",
            place: Place::Test,
            doc: "Clicks on a control with the pointer. Two in a row are a double tap, which two of `press` never are.",
            example: r#"match:tap("roll")"#,
            call: |call| drive_with_text(call, |driver, control| driver.tap(control)),
        },
        Function {
            signature: "key(self: Match, name: string)",
            place: Place::Test,
            doc: "Presses a key and lets it go. The host's are `escape`, `tab`, `pageup` and `pagedown`.",
            example: r#"match:key("space")"#,
            call: |call| {
                drive_with_text(call, |driver, key| driver.key(key, true).and_then(|()| driver.key(key, false)))
            },
        },
        Function {
            signature: "hold(self: Match, name: string)",
            place: Place::Test,
            doc: "Presses a key and keeps it down.",
            example: r#"match:hold("left")"#,
            call: |call| drive_with_text(call, |driver, key| driver.key(key, true)),
        },
        Function {
            signature: "release(self: Match, name: string)",
            place: Place::Test,
            doc: "Lets a held key go.",
            example: r#"match:release("left")"#,
            call: |call| drive_with_text(call, |driver, key| driver.key(key, false)),
        },
        Function {
            signature: "point(self: Match, x: number, y: number, pressed?: boolean)",
            place: Place::Test,
            doc: "Moves the pointer on the screen. `pressed` is what `input.pointer` then says of its button, and presses no control.",
            example: "match:point(640, 360, true)",
            call: |call| {
                let x = call.arg(1).pixels()?;
                let y = call.arg(2).pixels()?;
                let pressed = call.arg(3).is_true();
                drive(call, |driver| driver.point(x, y, pressed))
            },
        },
        Function {
            signature: "drag(self: Match, piece: string, target: string)",
            place: Place::Test,
            doc: "Carries a `ui.drag` to a `ui.drop`, each by its id or its text. An error when that place does not take it.",
            example: r#"match:drag("apple", "crate")"#,
            call: |call| {
                let target = call.arg(2).string()?;
                drive_with_text(call, |driver, piece| driver.drag(piece, &target))
            },
        },
        Function {
            signature: "dice(self: Match, rolls: integer[])",
            place: Place::Test,
            doc: "Sets what the next `dice.roll` and `dice.rolls` give.",
            example: "match:dice { 6, 6 }",
            call: |call| {
                let rolls = call.arg(1).list_of(Arg::integer)?;
                drive(call, |driver| driver.force_dice(rolls))
            },
        },
        Function {
            signature: "type(self: Match, text: string)",
            place: Place::Test,
            doc: "Types into the field being edited, or else the first on screen.",
            example: "match:type(\"le chien\")\nmatch:key(\"enter\")",
            call: |call| drive_with_text(call, |driver, text| driver.type_text(text)),
        },
        Function {
            signature: "wait(self: Match, seconds: number)",
            place: Place::Test,
            doc: "Lets game time pass, without waiting.",
            example: "match:wait(1.5)",
            call: |call| {
                let seconds = call.arg(1).seconds()?;
                drive(call, |driver| driver.wait(seconds))
            },
        },
        Function {
            signature: "settle(self: Match)",
            place: Place::Test,
            doc: "Lets time pass until no one-shot timer is due within 5 seconds.",
            example: "match:settle()",
            call: |call| drive(call, |driver| driver.settle()),
        },
        Function {
            signature: "join(self: Match, seat: integer): integer",
            place: Place::Test,
            doc: "A pupil's device joins that seat. Returns its id.",
            example: "local device = match:join(1)",
            call: |call| {
                let seat = call.arg(1).ordinal(usize::MAX)?;
                drive(call, |driver| driver.join(seat).map(|device| device + 1))
            },
        },
        Function {
            signature: "leave(self: Match, device: integer)",
            place: Place::Test,
            doc: "That device leaves the room.",
            example: "match:leave(match:join(1))",
            call: |call| {
                let device = call.arg(1).ordinal(usize::MAX)?;
                drive(call, |driver| driver.leave(device))
            },
        },
        Function {
            signature: "answer(self: Match, device: integer, correct: boolean)",
            place: Place::Test,
            doc: "That device answers its question, rightly or not. An error when it has none.",
            example: "local device = match:join(1)\nif match:enabled(\"reveal\") then\n  match:answer(device, true)\nend",
            call: |call| {
                let device = call.arg(1).ordinal(usize::MAX)?;
                let correct = call.arg(2).is_true();
                drive(call, |driver| driver.answer(device, correct))
            },
        },
        Function {
            signature: "device(self: Match, device: integer): Device",
            place: Place::Test,
            doc: "What `game.device` shows on that device, whenever it is looked at.",
            example: "local phone = match:device(match:join(1))\nassert(not phone:shows(\"le chat\"))",
            call: |call| {
                drive(call, |_| Ok(()))?;
                let driver: AnyUserData = call.arg(0).table()?.raw_get("driver")?;
                let id = call.arg(1).ordinal(usize::MAX)?;
                let device = call.lua.create_table()?;
                device
                    .raw_set("shows", method_of_a_device(call, &driver, move |it, text| it.device_shows(id, text))?)?;
                device.raw_set(
                    "press",
                    method_of_a_device(call, &driver, move |it, name| it.press_on_a_device(id, name))?,
                )?;
                call.give(device)
            },
        },
        Function {
            signature: "undo(self: Match)",
            place: Place::Test,
            doc: "Returns to before the last thing that a player did.",
            example: "match:undo()",
            call: |call| drive(call, |driver| driver.undo()),
        },
        Function {
            signature: "reload(self: Match, board?: string|table)",
            place: Place::Test,
            doc: "Loads the files again as if they had changed. With a board, as if the board's file now held that.",
            example: r#"match:reload { title = "Corrigé" }"#,
            call: |call| {
                let board = call.arg(1).optional(board)?;
                drive(call, |driver| driver.reload(board))
            },
        },
        Function {
            signature: "state(self: Match): any",
            place: Place::Test,
            doc: "A copy of the state.",
            example: "assert(match:state().turn == 1)",
            call: |call| read_data(call, |driver| driver.state()),
        },
        Function {
            signature: "board(self: Match): Board",
            place: Place::Test,
            doc: "A copy of `board` as this match's game sees it, with its cards.",
            example: "local cards = match:board().cards",
            call: |call| read_data(call, |driver| driver.settings().as_ref().map(super::globals::board).into()),
        },
        Function {
            signature: "expect(self: Match, fields: table)",
            place: Place::Test,
            doc: "An error, which names the first difference, unless each of these fields of the state is just so, to any depth. For a field that must be nil, use `match:state()`.",
            example: "match:expect { turn = 1, scores = { 0, 0 } }",
            call: |call| {
                let Data::Table(fields) = call.arg(1).data()? else { return call.arg(1).refuse("a table") };
                drive(call, |driver| {
                    let Data::Table(state) = driver.state() else { return Err("No match is being played.".into()) };
                    for (key, expected) in fields.iter() {
                        let found = state.get(key).unwrap_or(&Data::Nil);
                        if let Some((path, found, expected)) = found.difference(expected, &key.under("state")) {
                            return Err(mismatch(&path, &found, &expected));
                        }
                    }
                    Ok(())
                })
            },
        },
        Function {
            signature: "outcome(self: Match): Outcome?",
            place: Place::Test,
            doc: "How the match ended, with its message in the test's language; nil while it goes on.",
            example: "assert(match:outcome() == nil)",
            call: |call| read_data(call, |driver| driver.outcome().map(|(ended, lang)| outcome(&ended, lang)).into()),
        },
        Function {
            signature: "shows(self: Match, text: string): boolean",
            place: Place::Test,
            doc: "Whether some text on screen contains this. All spaces are alike, and so are all apostrophes.",
            example: r#"assert(match:shows("Lancer"))"#,
            call: |call| drive_with_text(call, |driver, text| driver.shows(text)),
        },
        Function {
            signature: "sounds(self: Match): string[]",
            place: Place::Test,
            doc: "What has played since the last call: names, and tones as `440 Hz`.",
            example: "match:press(\"roll\")\nassert(match:sounds()[1] == \"dice\")",
            call: |call| drive(call, |driver| Ok(driver.sounds())),
        },
        Function {
            signature: "shot(self: Match, file: string)",
            place: Place::Test,
            doc: "Saves the screen as a PNG file, at a path in or below the current folder.",
            example: r#"match:shot("start.png")"#,
            call: |call| drive_with_text(call, |driver, file| driver.shot(file)),
        },
    ],
};

fn mismatch(path: &str, found: &Data, expected: &Data) -> String {
    format!("`{path}` is {:.200}, but the test expects {:.200}.", found.to_string(), expected.to_string())
}

fn suite<'a>(call: &'a mut Call) -> mlua::Result<&'a mut Suite> {
    call.host.suite.as_mut().ok_or_else(|| Error::runtime("This works only under `marelle test`."))
}

fn drive<R: IntoLuaMulti>(call: &Call, act: impl FnOnce(&mut dyn Driver) -> Result<R, String>) -> Reply {
    let driver = call.arg(0).table().and_then(|played: Table| played.raw_get::<AnyUserData>("driver"));
    let driver =
        driver.map_err(|_| Error::runtime("Call a match's methods with a colon, as in `match:press(\"roll\")`."))?;
    let result = act(&mut **driver.borrow_mut::<Box<dyn Driver>>()?);
    call.give(result.map_err(Error::runtime)?)
}

fn method_of_a_device<R: IntoLuaMulti>(
    call: &Call,
    driver: &AnyUserData,
    act: impl Fn(&mut dyn Driver, &str) -> Result<R, String> + 'static,
) -> mlua::Result<mlua::Function> {
    let driver = driver.clone();
    call.lua.create_function(move |_, (_, text): (Value, Option<String>)| {
        let text =
            text.ok_or_else(|| Error::runtime("Call a device's methods with a colon, as in `phone:press(\"buzz\")`."))?;
        act(&mut **driver.borrow_mut::<Box<dyn Driver>>()?, &text).map_err(Error::runtime)
    })
}

fn read_data(call: &Call, read: fn(&dyn Driver) -> Data) -> Reply {
    drive(call, |driver| to_lua(call.lua, &read(driver)).map_err(|error| error.to_string()))
}

fn drive_with_text<R: IntoLuaMulti>(
    call: &Call,
    act: impl FnOnce(&mut dyn Driver, &str) -> Result<R, String>,
) -> Reply {
    drive(call, |driver| act(driver, &call.arg(1).string().map_err(|error| cause(&error))?))
}

fn request(call: &Call) -> mlua::Result<PlayRequest> {
    let given = call.record(0)?;
    let players = |players: Arg| match players.value {
        Value::Table(_) => Ok(players.list_of(Arg::string)?.join(",") + ","),
        _ => players.string(),
    };
    let mut options = Vec::new();
    if let Some(table) = given.get("options").optional(|options| options.table())? {
        table.for_each(|name: String, value: Value| {
            let option = given.get("options").part(value);
            let text = match option.value {
                Value::Boolean(truth) => truth.to_string(),
                Value::Table(_) => option.list_of(Arg::string)?.join(", "),
                _ => option.string()?,
            };
            options.push((name, text));
            Ok(())
        })?;
    }
    let languages = [("fr", Lang::FR), ("en", Lang::EN)];
    Ok(PlayRequest {
        game: given.get("game").optional(Arg::string)?,
        board: given.get("board").optional(board)?,
        players: given.get("players").optional(players)?,
        options,
        seed: given.get("seed").optional(Arg::integer)?.unwrap_or(1) as u64,
        dice: given.get("dice").optional(|rolls| rolls.list_of(Arg::integer))?.unwrap_or_default(),
        state: given.get("state").optional(|state| state.table().and(state.data()))?.unwrap_or_default(),
        kept: given.get("kept").data()?,
        is_restart: given.get("is_restart").is_true(),
        lang: given.get("lang").optional(|lang| lang.one_of(&languages))?.unwrap_or(Lang::FR),
        window: given.get("window").optional(Arg::string)?,
        theme: given.get("theme").optional(Arg::string)?,
        speed: given.get("speed").optional(|speed| speed.one_of(&Speed::NAMED))?.unwrap_or_default(),
    })
}

fn board(board: Arg) -> mlua::Result<BoardChoice> {
    if board.value.is_string() {
        return board.string().map(BoardChoice::Path);
    }
    board.table()?;
    let written = match toml_value(&board.data()?) {
        toml::Value::Table(table) => table.to_string(),
        _ => String::new(),
    };
    Ok(BoardChoice::Text(if written.is_empty() { "format = 1".into() } else { written }))
}

fn toml_value(data: &Data) -> toml::Value {
    let name = |key: &Key| match key {
        Key::Text(name) => name.clone(),
        Key::Integer(index) => index.to_string(),
    };
    match data {
        Data::Nil => false.into(),
        Data::Boolean(truth) => (*truth).into(),
        Data::Integer(number) => (*number).into(),
        Data::Number(number) => (*number).into(),
        Data::Text(text) => text.as_str().into(),
        Data::Table(entries) if entries.keys().all(|key| matches!(key, Key::Integer(_))) => {
            entries.values().map(toml_value).collect::<Vec<_>>().into()
        }
        Data::Table(entries) => {
            toml::Value::Table(entries.iter().map(|(key, value)| (name(key), toml_value(value))).collect())
        }
    }
}

fn problem(problem: &Problem, lang: Lang) -> Data {
    Data::record([
        ("severity", problem.severity.name().into()),
        ("file", problem.file.as_str().into()),
        ("line", Data::Integer(problem.line as i64)),
        ("message", problem.message.get(lang).into()),
    ])
}

fn outcome(outcome: &Outcome, lang: Lang) -> Data {
    let score = |&score: &f64| if score.fract() == 0.0 { Data::Integer(score as i64) } else { Data::Number(score) };
    Data::record([
        ("winners", Data::list(outcome.winners.iter().copied().map(Data::ordinal))),
        ("scores", Data::list(outcome.scores.iter().map(score))),
        ("message", outcome.message.as_ref().map(|message| message.get(lang)).into()),
        ("restart_after", outcome.restart_after.map(Data::Number).into()),
    ])
}
