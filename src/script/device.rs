//! Reads what `game.device` returns.

use mlua::Error;

use super::api::Arg;
use super::moves::Moves;
use crate::engine::{DeviceButton, DeviceView, Move};

/// More buttons than these would not fit on a phone.
const MOST_BUTTONS: usize = 12;

pub fn read_a_view(view: Arg, moves: &Moves) -> mlua::Result<DeviceView> {
    let view = view.record("DeviceView")?;
    let listed = view.get("buttons").optional(Arg::list)?.unwrap_or_default();
    if listed.len() > MOST_BUTTONS {
        return view.get("buttons").refuse(&format!("a list of {MOST_BUTTONS} at most"));
    }
    let mut buttons: Vec<DeviceButton> = Vec::new();
    for button in listed {
        let button = button.record("DeviceButton")?;
        let id = button.get("id").string()?;
        let name = button.get("move").optional(Arg::string)?.unwrap_or(id.clone());
        if moves.get(&name).is_none() {
            return Err(Error::runtime(moves.no_such(&name)));
        } else if buttons.iter().any(|other| other.id == id) {
            return Err(Error::runtime(format!("Two buttons of a device have the id `{id}`. Give each its own.")));
        }
        buttons.push(DeviceButton {
            id,
            text: button.get("text").phrase()?,
            action: Move { name, arg: button.get("arg").data()? },
        });
    }
    Ok(DeviceView {
        text: view.get("text").optional(Arg::phrase)?,
        picture: view.get("picture").optional(Arg::string)?,
        buttons,
    })
}
