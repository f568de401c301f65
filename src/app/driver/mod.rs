//! Drives the app with no window, for a game's Lua tests and for `marelle shot`.

mod driven;
mod test_stage;

use super::App;
use super::shell::Message;
use crate::content::{BoardFile, Reader};
use crate::engine::{Attendance, DeviceEvent, Input, seconds};
use crate::i18n::{Phrase, phrase};
use crate::live::LiveMatch;
use crate::platform::{Location, Platform};
use crate::problem::{Problem, suggestion};
use crate::render::{TOO_HEAVY, png};
use crate::scene::{Control, stage_for};
use crate::script::BoardChoice;
use crate::ui::Action;
use crate::words::with_plain_typography;

/// A game that always has a timer coming never settles, so the wait ends after this many of them.
const MOST_SETTLED_TIMERS: usize = 2000;

type AppControl = Control<Action<Message>>;

#[derive(Clone)]
pub struct TestStage {
    /// The tests are those of the game in this folder.
    pub folder: Location,
    pub platform: Platform,
}

impl TestStage {
    fn board(&self, choice: &BoardChoice) -> BoardFile {
        match choice {
            BoardChoice::Path(path) => {
                let listed = || Reader::new(&self.platform).board_named(path);
                let file = Some(self.folder.join(path)).filter(Location::is_file).or_else(listed);
                BoardFile { location: file.unwrap_or(self.folder.join(path)), text: None }
            }
            BoardChoice::Text(text) => {
                BoardFile { location: self.folder.join("test-board.toml"), text: Some(text.clone()) }
            }
        }
    }
}

pub fn parse_window(text: &str) -> Result<(u32, u32), Phrase> {
    let side = |side: &str| side.trim().parse().ok().filter(|side| (160..=8192).contains(side));
    let sides = text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    sides.ok_or_else(|| phrase!("window-size"))
}

impl App {
    /// Finds the enabled control with this id, or else with this text.
    fn named(&mut self, name: &str, counts: fn(&AppControl) -> bool) -> Option<AppControl> {
        let plain = with_plain_typography(name);
        let says_it = |control: &AppControl| !name.is_empty() && with_plain_typography(&control.text) == plain;
        let by_id = self.ui.find(|control| counts(control) && control.id == name);
        by_id.or_else(|| self.ui.find(|control| counts(control) && says_it(control)))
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
            let Some(ticks) = self.live_match().and_then(LiveMatch::ticks_to_settle) else { return };
            self.advance(seconds(ticks));
        }
    }

    /// That many devices join the match, and two in three of those that have a question get it right.
    pub fn let_pretended_pupils_answer(&mut self, count: usize) {
        let Some(live) = self.live_match().filter(|_| count > 0) else { return };
        let attendance = Attendance::pretended(count, live.played.settings().players.len());
        self.feed(Input::Device(DeviceEvent::Attendance(attendance.clone())));
        for (place, who) in attendance.present.into_iter().enumerate() {
            if let Some(answer) = self.live_match().and_then(|live| live.played.pretended_answer(who, place % 3 != 2)) {
                self.feed(answer);
            }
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
