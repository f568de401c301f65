//! What reaches a match besides presses: time, held keys, the pointer and changed files.

use super::{Message, Play};
use crate::app::context::Context;
use crate::app::parts::speech;
use crate::app::screen::{Effect, Effects, Lifecycle, Loss, Screen, Status, any_message};
use crate::content::LoadedGame;
use crate::engine::Input;
use crate::i18n::phrase;
use crate::live::{Event, LiveMatch};
use crate::platform::{Pace, Request};
use crate::sound::{Cue, Source};
use crate::ui::{InputMode, Signal};

/// The end screen of a game of skill takes no press until the players have let go for this long.
const CALM_SECONDS: f64 = 0.7;

impl Lifecycle for Play {
    fn status(&self) -> Status<'_> {
        let played = &self.live.played;
        Status {
            fault: self.live.fault(),
            is_the_views_fault: played.fault().is_none(),
            restart: self.live.needs_a_new_match.then(|| any_message(Message::Restart.once_confirmed())),
            unsaved: self.live.is_unsaved().then_some(Loss::Match),
            input_mode: InputMode {
                is_put_down_anywhere: false,
                keeps_typing: self.dialog.is_some(),
                steers: played.is_real_time() && played.is_running() && self.dialog.is_none(),
                is_waiting: played.world().timers.ticks_to_next_one_shot().is_some(),
                held: played.world().local_input.held.as_ref().map(|held| held.id.clone()),
            },
            ..Status::default()
        }
    }

    fn live_match(&self) -> Option<&LiveMatch> {
        Some(&self.live)
    }

    fn feed(&mut self, input: Input, context: &Context) -> Effects {
        self.update(Message::Input(input), context)
    }

    fn enter(&mut self, context: &Context) -> Effects {
        self.poll(context)
    }

    fn poll(&mut self, context: &Context) -> Effects {
        self.listen_to_the_devices(false, context);
        let mut effects = self.follow_the_lesson(context);
        effects.splice(..0, self.pass_on(context));
        effects
    }

    fn reload(&mut self, game: LoadedGame, context: &Context) -> Effects {
        if self.live.take_the_photos(&game) {
            return vec![Effect::Redraw];
        }
        let trial = context.blank(&game);
        let mut effects = vec![Effect::Problems(self.live.reload(game, trial))];
        effects.extend(self.pass_on(context));
        effects
    }

    fn advance(&mut self, ticks: &mut u64, context: &Context) -> Effects {
        let given = std::mem::take(ticks);
        if self.live.is_paused {
            return Vec::new();
        }
        self.live.advance(given);
        let mut effects = self.pass_on(context);
        let overdue = self.live.tick_of_the_restart().and_then(|due| self.live.played.world().tick.checked_sub(due));
        if let (Some(overdue), None) = (overdue, &context.failure) {
            *ticks = overdue.min(given - 1);
            effects.extend(self.restart(context));
        }
        effects
    }

    fn signal(&mut self, signal: Signal) -> Effects {
        let input = match signal {
            Signal::Key { name, down } => Input::Key { name, down },
            Signal::Pointer(at) => Input::Pointer(self.on_the_pointers_stage(at)),
            Signal::Button(is_down) => Input::Button(is_down),
            Signal::Carry(id, at) => {
                self.live.carry(id, self.on_the_games_stage(at));
                return vec![Effect::Redraw];
            }
            Signal::LetGo if self.live.played.world().local_input.held.is_some() => {
                self.live.played.hold(None);
                return vec![Effect::Redraw];
            }
            Signal::LetGo | Signal::LostTyping(_) => return Vec::new(),
        };
        _ = self.live.played.feed(input);
        Vec::new()
    }

    fn swallows_a_press(&mut self, now: f64) -> bool {
        if self.dialog.is_some() {
            return false;
        }
        let is_over = self.live.played.outcome().is_some();
        let goes_on = self.last_rush.is_some_and(|last| now - last < CALM_SECONDS);
        self.last_rush = (!self.live.played.began().undo && (goes_on || !is_over)).then_some(now);
        is_over && goes_on
    }

    fn drop_the_heavy_view(&mut self) -> bool {
        self.live.drop_the_view();
        true
    }
}

impl Play {
    pub(super) fn listen_to_the_devices(&mut self, at_once: bool, context: &Context) {
        self.live.listen_to_the_devices(context.room.as_ref(), context.class_look(&self.live.game), at_once);
    }

    /// Sends what the match has just done to the devices, its save, the banner and the loudspeaker.
    pub(super) fn pass_on(&mut self, context: &Context) -> Effects {
        self.live.is_paused = self.dialog.is_some();
        if let Some(open) = &context.room {
            self.live.tell_the_devices(open);
        }
        let events = self.live.take_events();
        let effects_of = |event| match event {
            Event::Changed => vec![Effect::Redraw],
            Event::Failure(failure) => vec![Effect::Failure(failure)],
            Event::Unsaved(reason) => vec![Effect::NoteOnce(reason)],
            Event::Say(card) => speech::say(&card, Pace::Usual, &self.live.game, context),
            Event::Play(cue) => self.play(cue, context),
            Event::Hush => vec![Request::Hush.into()],
        };
        events.into_iter().flat_map(effects_of).collect()
    }

    /// Like the question card's own voice, speech is part of the question, and is heard with the effects off.
    fn play(&self, cue: Cue, context: &Context) -> Effects {
        let LiveMatch { played, game, .. } = &self.live;
        let mut effects = match &cue.source {
            Source::Speech(text) => speech::say_for_a_game(text, game, context),
            Source::Card(card) => speech::say(&played.settings().board.cards[*card], Pace::Usual, game, context),
            _ if !context.preferences.settings.sound => return Vec::new(),
            _ => Vec::new(),
        };
        let clip = if let Source::File(name) = &cue.source { game.sounds.get(name).cloned() } else { None };
        effects.push(match (&cue.source, &clip) {
            (Source::File(name), None) => Effect::NoteOnce(phrase!("play-sound-missing", name)),
            _ => Request::Sound(cue, clip).into(),
        });
        effects
    }
}
