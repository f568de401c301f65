//! `ui` and `input`: what players can press.

use super::arguments::Record;
use super::draw::{area_in, icon, text_size};
use super::{Arg, Call, Function, Module, Place, Reply};
use crate::engine::{Data, Input, LocalInput, Move};
use crate::scene::{
    Button, ButtonStyle, Control, ControlKind, DoubleTap, Field, Point, Purpose, Rect, Sending, TextStyle,
};
use crate::script::audit::running_line;
use crate::script::convert::to_lua;

const MOST_CONTROLS: usize = 2000;
/// The ids of a preview's spots begin with this.
pub const SPOT: &str = "spot-";
/// A preview's map has this id. Its move's argument lists each place as its key, its x and its y.
pub const MAP: &str = "map";

pub const NAMED_KEYS: [&str; 11] =
    ["space", "enter", "backspace", "delete", "left", "right", "up", "down", "home", "end", "any"];

const STYLES: [(&str, ButtonStyle); 5] = [
    ("plain", ButtonStyle::Plain),
    ("accent", ButtonStyle::Accent),
    ("right", ButtonStyle::Right),
    ("wrong", ButtonStyle::Wrong),
    ("quiet", ButtonStyle::Quiet),
];

pub static UI: Module = Module {
    name: "ui",
    doc: "Controls. Each plays a move, named by its `move` or else its `id`, and works by mouse, touch and keyboard.",
    functions: &[
        Function {
            signature: "button(button: Button): boolean",
            place: Place::View,
            doc: "Draws a button. Returns true under the pointer or the keyboard's focus.",
            example: r#"ui.button { id = "roll", text = "Lancer", main = true, x = 540, y = 500, w = 200, h = 80 }"#,
            call: |call| {
                let (spec, area, control) = read_control(call)?;
                let text = control.text.clone();
                let icon = spec.get("icon").optional(icon)?;
                let usual = if control.main { ButtonStyle::Accent } else { ButtonStyle::Plain };
                let style = spec.get("style").optional(|style| style.one_of(&STYLES))?.unwrap_or(usual);
                let size = spec.get("size").optional(text_size)?;
                let color = call.color(spec.get("color"))?;
                let button = Button { text: &text, icon: icon.as_deref(), style, size, color };
                let is_pointed_at = call.canvas(40)?.button(area, button, control);
                call.give(is_pointed_at)
            },
        },
        Function {
            signature: "area(area: Area): boolean",
            place: Place::View,
            doc: "An invisible control over something that you draw yourself. Returns true under the pointer or the keyboard's focus.",
            example: "local is_pointed_at = ui.area { id = \"box-2\", move = \"open\", arg = 2, x = 40, y = 40, w = 120, h = 120 }\ndraw.rect(40, 40, 120, 120, is_pointed_at and \"accent\" or \"surface\")",
            call: |call| {
                let (_, area, control) = read_control(call)?;
                offer(call, area, control)
            },
        },
        Function {
            signature: "field(field: Field)",
            place: Place::View,
            doc: "A line of text to type in. Its move gets the text, on Enter or when the player leaves the field.",
            example: r#"ui.field { id = "guess", placeholder = "un mot", x = 400, y = 300, w = 480, h = 64 }"#,
            call: |call| {
                let (spec, area, control) = read_control(call)?;
                let value = spec.get("value").optional(Arg::string)?;
                let placeholder = spec.get("placeholder").optional(|text| call.shown(text))?.unwrap_or_default();
                let style = spec.get("size").optional(text_size)?.map(TextStyle::sized);
                let sending = if spec.get("enter_only").is_true() { Sending::OnEnter } else { Sending::OnLeaving };
                let is_numeric = spec.get("numeric").is_true();
                let look = Field { value: value.as_deref(), placeholder: &placeholder, style, sending, is_numeric };
                let text = if control.text.is_empty() { placeholder.clone() } else { control.text.clone() };
                call.canvas(40)?.field(area, look, Control { text, ..control });
                call.give(())
            },
        },
        Function {
            signature: "drag(piece: Piece): boolean",
            place: Place::View,
            doc: "An invisible handle on something that can be carried to a `ui.drop`: by dragging, or by pressing one then the other. Returns true under the pointer or the keyboard's focus.",
            example: r#"ui.drag { id = "apple", x = 40, y = 40, w = 120, h = 120 }"#,
            call: |call| {
                let (_, area, mut control) = read_control(call)?;
                control.kind = ControlKind::Drag;
                // A second tap would put the piece down again.
                control.double = DoubleTap::Ignored;
                control.action.arg = arg_or_id(&control);
                offer(call, area, control)
            },
        },
        Function {
            signature: "drop(target: Target): boolean",
            place: Place::View,
            doc: "An invisible place that takes the piece being carried. Its move gets `{ from, to }`: the `arg` of each, or else its id. Returns true while the piece is over it.",
            example: "local is_over = ui.drop { id = \"crate\", move = \"place\", x = 500, y = 300, w = 240, h = 200 }\ndraw.rect(500, 300, 240, 200, is_over and \"accent\" or \"surface\")",
            call: |call| {
                let (_, area, mut control) = read_control(call)?;
                let Some(held) = &call.host.world.local_input.held else { return call.give(false) };
                control.action.arg = Data::record([("from", held.from.clone()), ("to", arg_or_id(&control))]);
                offer(call, area, Control { kind: ControlKind::Drop, ..control })
            },
        },
        Function {
            signature: "dragged(): any, number, number",
            place: Place::View,
            doc: "The piece being carried, as its `arg` or else its id, and where on the screen to draw its centre. Nil when there is none.",
            example: "local piece, x, y = ui.dragged()\nif piece ~= \"apple\" then\n  x, y = 100, 100\nend\ndraw.picture(\"🍎\", x - 60, y - 60, 120, 120)",
            call: |call| match &call.host.world.local_input.held {
                Some(held) => call.give((to_lua(call.lua, &held.from)?, held.at.x, held.at.y)),
                None => call.give((mlua::Nil, 0, 0)),
            },
        },
        Function {
            signature: "spot(spot: Spot)",
            place: Place::View,
            doc: "A place that stands for an entry of a list. In the workshop's preview a click there edits that entry, or pins a card. In a match it does nothing.",
            example: r#"ui.spot { list = "squares", key = 7, x = 40, y = 40, w = 100, h = 100 }"#,
            call: |call| {
                let spec = call.record(0)?;
                let area = area_in(&spec)?;
                let key = spec.get("key").integer()?;
                let entry = Move { name: spec.get("list").string()?, arg: Data::Integer(key) };
                if call.canvas(4)?.purpose == Purpose::Preview {
                    let text = spec.get("text").optional(|text| call.shown(text))?.unwrap_or(key.to_string());
                    call.canvas(4)?.area(area, Control { text, ..Control::new(format!("{SPOT}{key}"), entry) });
                }
                call.give(())
            },
        },
        Function {
            signature: "map(map: Map)",
            place: Place::View,
            doc: "Where the picture lies that a list names as its `map`. The workshop then lets that list's spots be dragged over it. In a match it does nothing.",
            example: r#"ui.map { list = "squares", x = 0, y = 0, w = 900, h = 600, places = { { key = 0, x = 0.1, y = 0.9 } } }"#,
            call: |call| {
                let spec = call.record(0)?;
                let area = area_in(&spec)?;
                let place = |place: Arg| {
                    let place = place.record("MapPlace")?;
                    let share = |name| place.get(name).number().map(Data::Number);
                    Ok(Data::list([Data::Integer(place.get("key").integer()?), share("x")?, share("y")?]))
                };
                let places = spec.get("places").optional(|places| places.list_of(place))?.unwrap_or_default();
                let cost = 4 * (1 + places.len());
                let map = Move { name: spec.get("list").string()?, arg: Data::list(places) };
                if call.canvas(cost)?.purpose == Purpose::Preview {
                    call.canvas(0)?.area(area, Control::new(MAP, map));
                }
                call.give(())
            },
        },
    ],
};

pub static INPUT: Module = Module {
    name: "input",
    doc: "The keyboard, the pointer and undo. The host keeps Esc, Tab, Page Up, Page Down and the F keys.",
    functions: &[
        Function {
            signature: "key(name: Key, move: string, arg?: any, options?: KeyOptions)",
            place: Place::View,
            doc: "Binds a key to a move. Presses come in order, and repeat only if asked to. The move of `any` gets the key's name.",
            example: "input.key(\"r\", \"roll\")\ninput.key(\"any\", \"guess\")\ninput.key(\"backspace\", \"erase\", nil, { repeats = true })",
            call: |call| {
                let key = key_name(call.arg(0))?;
                let played = Move { name: call.arg(1).string()?, arg: call.arg(2).data()? };
                let repeats = call.record(3)?.get("repeats").is_true();
                let control = Control { repeats, ..Control::new(format!("key-{key}"), played).key(&key) };
                register(call, &control)?;
                call.canvas(4)?.scene.controls.push(control);
                call.give(())
            },
        },
        Function {
            signature: "join_undo()",
            place: Place::Move,
            doc: "Undo takes this move back together with the one before it, as for the letters of one word.",
            example: "if state.x > 0 then\n  input.join_undo()\nend",
            call: |call| {
                call.host.world.joins_undo = true;
                call.give(())
            },
        },
        Function {
            signature: "bar_undo()",
            place: Place::Move,
            doc: "Undo stops after this move, as when a team has just hidden its pieces.",
            example: "input.bar_undo()",
            call: |call| {
                call.host.world.undo_bars = call.host.world.undo_bars.wrapping_add(1);
                call.give(())
            },
        },
        Function {
            signature: "down(name: Key): boolean",
            place: Place::Move,
            doc: "Whether a key is held. Only for a game that has an `update`.",
            example: "if input.down(\"left\") then\n  state.x = state.x - 8\nend",
            call: |call| {
                let key = key_name(call.arg(0))?;
                call.give(local_input(call)?.keys.iter().any(|held| *held == key || key == "any"))
            },
        },
        Function {
            signature: "pointer(): number, number, boolean",
            place: Place::Move,
            doc: "Where the pointer is, on a stage of 1280 by 720 centred on the screen, and whether it is pressed. Upright, the table of `layout.stage` takes the screen's width. Only for a game that has an `update`.",
            example: "local x, y, is_pressed = input.pointer()\nstate.x = is_pressed and x or state.x",
            call: |call| {
                let input = local_input(call)?;
                call.give((input.pointer.x, input.pointer.y, input.is_pressing))
            },
        },
    ],
};

/// Only a real-time game's save records this input, so no other game could be replayed.
fn local_input<'a>(call: &'a Call) -> mlua::Result<&'a LocalInput> {
    if !call.host.is_real_time {
        bail!(
            "Only a game with `game.update` can watch held keys and the pointer. Add one, or use `input.key` and `ui.area` in `view`."
        );
    }
    Ok(&call.host.world.local_input)
}

/// Returns the inputs that take the keys and the pointer from where they are to where a bot wants them.
pub fn steering(wanted: Arg, now: &LocalInput) -> mlua::Result<Vec<Input>> {
    let wanted = wanted.record("Steering")?;
    let hold = wanted.get("hold");
    let keys: Vec<String> = if hold.value.is_table() {
        hold.list()?.into_iter().take(20).map(key_name).collect::<mlua::Result<_>>()?
    } else {
        hold.optional(key_name)?.into_iter().collect()
    };
    let x = wanted.get("x").pixels_or(now.pointer.x)?;
    let y = wanted.get("y").pixels_or(now.pointer.y)?;
    let changed = now.keys.iter().chain(&keys).filter(|key| now.keys.contains(key) != keys.contains(key));
    let presses = changed.map(|name| Input::Key { name: name.clone(), down: keys.contains(name) });
    Ok(presses.chain([Input::Pointer(Point { x, y }), Input::Button(wanted.get("pressed").is_true())]).collect())
}

fn offer(call: &mut Call, area: Rect, control: Control<Move>) -> Reply {
    let is_pointed_at = call.canvas(4)?.area(area, control);
    call.give(is_pointed_at)
}

fn arg_or_id(control: &Control<Move>) -> Data {
    if control.action.arg == Data::Nil { control.id.as_str().into() } else { control.action.arg.clone() }
}

fn key_name(name: Arg) -> mlua::Result<String> {
    let key = name.clone().string()?;
    let is_a_letter = key.chars().count() == 1 && key == key.to_lowercase() && key != " ";
    if is_a_letter || NAMED_KEYS.contains(&key.as_str()) {
        return Ok(key);
    }
    name.refuse(&format!("one lower-case character, or one of {}", NAMED_KEYS.join(", ")))
}

fn read_control(call: &mut Call) -> mlua::Result<(Record, Rect, Control<Move>)> {
    let spec = call.record(0)?;
    let area = area_in(&spec)?;
    let id = spec.get("id").string()?;
    let name = spec.get("move").optional(Arg::string)?.unwrap_or(id.clone());
    let arg = spec.get("arg").data()?;
    let double = match spec.get("double").optional(Arg::string)? {
        Some(name) => DoubleTap::Plays(Move { name, arg: arg.clone() }),
        None if spec.get("double").is_not_false() => DoubleTap::PressesAgain,
        None => DoubleTap::Ignored,
    };
    let control = Control {
        double,
        text: spec.get("text").optional(|text| call.shown(text))?.unwrap_or_default(),
        key: spec.get("key").optional(key_name)?,
        // `enabled = state.die` with no die yet cannot be told from no `enabled` at all.
        enabled: spec.get("enabled").is_not_false(),
        main: spec.get("main").is_true(),
        ..Control::new(id, Move { name, arg })
    };
    register(call, &control)?;
    Ok((spec, area, control))
}

/// Checks a new control, and notes its line for later messages.
fn register(call: &mut Call, control: &Control<Move>) -> mlua::Result<()> {
    let Control { id, action, .. } = control;
    let offered = &call.canvas(action.arg.weight() / 64)?.scene.controls;
    if offered.iter().any(|other| other.id == *id) {
        bail!("Two controls have the id `{id}`. Give each its own; they may share a `move`, with a different `arg`.");
    } else if offered.len() == MOST_CONTROLS {
        bail!("This view has more than {MOST_CONTROLS} controls. Look for a loop that runs too far.");
    }
    // A game being written may offer a move before it has it: that is an error only once pressed.
    if call.host.require_move(&action.name).is_err()
        && call.host.missing_moves.len() < MOST_CONTROLS
        && let Some(line) = running_line(call.lua)
    {
        call.host.missing_moves.insert(action.name.clone(), line);
    }
    if let Some(audit) = &mut call.host.audit
        && audit.controls.len() < 10 * MOST_CONTROLS
        && let Some(line) = running_line(call.lua)
    {
        audit.controls.insert(id.clone(), line);
    }
    Ok(())
}
