//! The read-only globals: `board`, `players` and `screen`.

use std::cell::RefCell;
use std::rc::Rc;

use mlua::{Error, Lua, Table, Value};

use super::{Host, Place};
use crate::board::{Scalar, Values};
use crate::engine::{Data, MatchSettings};
use crate::problem::suggestion;
use crate::scene::{Pawn, Purpose};
use crate::script::convert::to_lua;
use crate::words::{Card, Text};

pub fn install(lua: &Lua, sandbox: &Table, host: &Rc<RefCell<Host>>) -> mlua::Result<()> {
    let globals: Table = sandbox.get("globals")?;
    let freeze: mlua::Function = sandbox.get("freeze")?;
    let settings = host.borrow().settings.clone();
    // None of a long list of cards is garbage.
    lua.gc_stop();
    for (name, data) in [("board", board(&settings)), ("players", Data::list(settings.players.iter().map(player)))] {
        let refusal = format!("`{name}` is read-only. Keep what changes in `state`.");
        globals.raw_set(name, freeze.call::<Value>((to_lua(lua, &data)?, refusal, true))?)?;
    }
    lua.gc_restart();
    host.borrow_mut().board = globals.raw_get("board")?;

    let host = Rc::downgrade(host);
    let measure = lua.create_function(move |lua, (_, name): (Value, String)| {
        let host = host.upgrade().ok_or(Error::CallbackDestructed)?;
        let host = host.borrow();
        Place::View.check(host.phase, "screen")?;
        let canvas = host.drawing.as_ref().map(|drawing| &drawing.canvas);
        let (size, purpose) = canvas.map(|canvas| (canvas.scene.size, canvas.purpose)).unwrap_or_default();
        let bar = canvas.map(|canvas| canvas.bar_area()).unwrap_or_default();
        let whole = |number: f32| Data::Integer(number as i64);
        let value = match name.as_str() {
            "x" | "y" => whole(0.0),
            "w" => whole(size.x),
            "h" => whole(size.y),
            "purpose" => match purpose {
                Purpose::Play => "play".into(),
                Purpose::Preview => "preview".into(),
                Purpose::Print => "print".into(),
            },
            "plain" => Data::Boolean(canvas.is_some_and(|canvas| canvas.look.theme.is_plain)),
            "upright" => Data::Boolean(canvas.is_some_and(|canvas| canvas.is_upright())),
            "bar" => Data::record([("x", whole(bar.x)), ("y", whole(bar.y)), ("w", whole(bar.w)), ("h", whole(bar.h))]),
            _ => bail!(
                "There is no `screen.{name}`. {}",
                suggestion(&name, &["w", "h", "bar", "purpose", "plain", "upright"]).english()
            ),
        };
        to_lua(lua, &value)
    })?;
    let screen = lua.create_table()?;
    let refuse = lua.create_function(|_, ()| -> mlua::Result<()> {
        bail!("`screen` is read-only. Make a box of your own with `layout.inset(screen, 0)`.")
    })?;
    screen.set_metatable(Some(lua.create_table_from([("__index", measure), ("__newindex", refuse)])?))?;
    globals.raw_set("screen", screen)
}

pub fn board(settings: &MatchSettings) -> Data {
    let board = &settings.board;
    let lists = board.lists.iter().map(|(name, entries)| (name.as_str(), Data::list(entries.iter().map(values))));
    let own = [
        ("title", board.title.as_str().into()),
        ("level", board.level.as_deref().into()),
        ("icon", board.icon.as_deref().into()),
        ("instruction", board.instruction.as_deref().into()),
        ("script", board.script.as_ref().map(|_| crate::script::BOARD_SCRIPT).into()),
        ("options", values(&settings.options)),
        ("cards", Data::list(board.cards.iter().map(|own| card(own, &board.field_defaults)))),
    ];
    let topics = board.topics.iter().map(|(topic, count)| (topic.as_str(), Data::Integer(*count as i64)));
    let newer = [("topics", Data::record(topics)), ("texts", Data::list(board.prose.texts.iter().map(text)))];
    // A game may have a list of its own by either name.
    Data::record(lists.chain(own).chain(newer.into_iter().filter(|(name, _)| !board.lists.contains_key(*name))))
}

fn text(text: &Text) -> Data {
    Data::record([
        ("title", text.title.as_deref().into()),
        ("text", Data::Text(text.plain())),
        ("meaning", text.meaning.as_deref().into()),
        ("sentences", Data::list(text.sentences().into_iter().map(Data::Text))),
    ])
}

fn values(values: &Values) -> Data {
    let data = |value: &Scalar| match value {
        Scalar::Integer(number) => Data::Integer(*number),
        Scalar::Number(number) => Data::Number(*number),
        Scalar::Boolean(truth) => Data::Boolean(*truth),
        Scalar::Text(text) => text.as_str().into(),
    };
    Data::record(values.iter().map(|(name, value)| (name.as_str(), data(value))))
}

fn card(card: &Card, field_defaults: &Values) -> Data {
    let mut fields = field_defaults.clone();
    fields.extend(card.fields.clone());
    let spelling = card.spelling();
    let texts = |texts: &[String]| Data::list(texts.iter().map(|text| text.as_str().into()));
    Data::record([
        ("prompt", card.prompt.as_deref().into()),
        ("picture", card.picture.as_deref().into()),
        ("answer", card.answers.first().map(String::as_str).into()),
        ("spelling", spelling.as_deref().into()),
        ("word", spelling.as_deref().map(|spelling| card.bare(spelling)).into()),
        ("answers", texts(&card.answers)),
        ("choices", texts(&card.choices)),
        ("gaps", (!card.gaps.is_empty()).then(|| texts(&card.gaps)).into()),
        ("verb", card.verb.as_deref().into()),
        ("fields", values(&fields)),
        ("instruction", card.instruction.as_deref().into()),
        ("note", card.note.as_deref().into()),
        ("square", card.square.map(Data::Integer).into()),
        ("tags", texts(&card.tags)),
        ("removed", card.removed.then_some(Data::Boolean(true)).into()),
    ])
}

fn player(pawn: &Pawn) -> Data {
    Data::record([
        ("name", pawn.name.as_str().into()),
        ("initial", Data::Text(pawn.initial())),
        ("color", Data::Text(pawn.color())),
        ("text_color", Data::Text(pawn.text_color())),
        ("picture", pawn.picture.as_deref().into()),
    ])
}
