//! Drives the app with no window, for a game's Lua tests and for `marelle shot`.

mod driven;
mod test_stage;

use std::any::Any;

pub use test_stage::TestStage;

use super::App;
use super::screen::any_message;
use super::screens::play::Play;
use super::shell::Message;
use crate::engine::{TICKS_A_SECOND, seconds};
use crate::i18n::{Phrase, phrase};
use crate::platform::Location;
use crate::problem::{Problem, suggestion};
use crate::render::{TOO_HEAVY, png};
use crate::scene::{Control, stage_for};
use crate::ui::{Action, Host};
use crate::words::with_plain_typography;

/// A game that always has a timer coming never settles, so the wait ends after this many of them.
const MOST_SETTLED_TIMERS: usize = 2000;

type AppControl = Control<Action<Message>>;

pub fn parse_window(text: &str) -> Result<(u32, u32), Phrase> {
    let side = |side: &str| side.trim().parse().ok().filter(|side| (160..=8192).contains(side));
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| side(width).zip(side(height)))
        .ok_or_else(|| phrase!("window-size"))
}

impl App {
    /// The screen that shows, if it is that one.
    pub(super) fn screen<S: Any>(&self) -> Option<&S> {
        (self.ui.host().top() as &dyn Any).downcast_ref()
    }

    /// To the screen that shows, if it is one of its own.
    pub(super) fn send(&mut self, message: impl Any) {
        self.ui.change(|shell| shell.send(Message::Screen(any_message(message))));
    }

    /// The enabled control with this id, or else this text.
    fn named(&mut self, name: &str, counts: fn(&AppControl) -> bool) -> Option<AppControl> {
        let plain = with_plain_typography(name);
        let says_it = |control: &AppControl| !name.is_empty() && with_plain_typography(&control.text) == plain;
        self.ui
            .find(|control| counts(control) && control.id == name)
            .or_else(|| self.ui.find(|control| counts(control) && says_it(control)))
    }

    fn require(&mut self, name: &str) -> Result<AppControl, Phrase> {
        self.named(name, |_| true).ok_or_else(|| {
            if self.scene().controls.iter().any(|control| control.id == name) {
                return phrase!("control-disabled", name);
            }
            let ids: Vec<String> = self.scene().enabled_controls().map(|control| control.id.clone()).collect();
            phrase!("control-unknown", name) + suggestion(name, &ids)
        })
    }

    pub fn press_named(&mut self, name: &str) -> Result<(), Phrase> {
        let is_a_key = self.named(name, |_| true).is_some_and(|control| matches!(control.action, Action::Keyboard(_)));
        if !is_a_key && self.ui.edited_field().is_some_and(|field| field.id != name) {
            self.ui.leave_field();
        }
        let control = self.require(name)?;
        self.ui.press(control);
        Ok(())
    }

    /// Lets time pass until no one-shot timer is due within five seconds. A busy screen first takes in its work, which a
    /// platform in memory has done on the spot.
    pub fn settle(&mut self) {
        if self.ui.host().top().status().is_busy {
            // The first result may change a file, and so call for more work.
            self.poll();
            self.poll();
        }
        for _ in 0..MOST_SETTLED_TIMERS {
            let play = self.screen::<Play>().filter(|play| play.dialog.is_none());
            let world = play.map(|play| play.running.played.world());
            if world
                .is_some_and(|world| world.question.as_ref().is_some_and(|question| question.rolling(world).is_some()))
            {
                self.advance(0.1);
                continue;
            }
            let play = play.filter(|play| play.running.played.is_running());
            let next = play.and_then(|play| play.running.played.world().timers.ticks_to_next_one_shot());
            let Some(ticks) = next.filter(|&ticks| ticks <= 5 * TICKS_A_SECOND) else { return };
            self.advance(seconds(ticks));
        }
    }

    pub fn save_png(&mut self, file: &Location, (width, height): (u32, u32)) -> Result<(), Problem> {
        self.resize(stage_for(width, height).0);
        let Some(bytes) = png(&self.scene(), width, height) else {
            self.drop_the_heavy_view();
            return Err(self.ui.host().top().status().fault.cloned().unwrap_or(file.problem(TOO_HEAVY)));
        };
        file.write(&bytes)
    }
}
