//! The offer to resume a saved match, over that match's own screen.

use super::{Action, Play, menu};
use crate::engine::{Move, Speed};
use crate::i18n::{Lang, Phrase, phrase};
use crate::library::{Kit, Recorder, Saved};
use crate::problem::Problem;
use crate::scene::{Button, ButtonStyle, Canvas, Control, Point, Rect, TextStyle};

pub struct Offer {
    saved: Option<Box<Saved>>,
    /// None when it cannot be resumed.
    play: Option<Play>,
    remark: Option<Phrase>,
}

impl Offer {
    pub fn new(saved: Result<Saved, Problem>, kit: &Kit, speed: Speed, trial: Canvas<Move>) -> Offer {
        let saved = match saved {
            Ok(saved) => Box::new(saved),
            Err(problem) => return Offer { saved: None, play: None, remark: Some(problem.with_its_file()) },
        };
        let (play, changes) = (Play::restore(kit, &saved, speed, trial), saved.changes_in(kit));
        let remarks = match &play {
            Ok(_) => [changes.map(|changes| changes + phrase!("resume-where-it-stood")), saved.loss.clone()],
            Err(problem) => {
                let remedy = phrase!("resume-remedy");
                [changes, Some(remedy + problem.message.clone())]
            }
        };
        Offer { saved: Some(saved), play: play.ok(), remark: remarks.into_iter().flatten().reduce(std::ops::Add::add) }
    }

    /// There is nothing to tell the teacher first.
    pub fn is_plain(&self) -> bool {
        self.remark.is_none()
    }

    pub fn accept(&mut self, kit: &Kit) -> Option<Play> {
        let mut play = self.play.take()?;
        play.record_with(Recorder::resume(kit, self.saved.as_ref()?), kit);
        Some(play)
    }

    /// The save to give up. One that could not be resumed is kept, since its files may come back.
    pub fn decline(&mut self) -> Option<Box<Saved>> {
        self.play.take().and(self.saved.take())
    }

    pub fn draw(&mut self, canvas: &mut Canvas<Action>) {
        self.play.iter_mut().for_each(|play| play.draw_game(canvas));
        let (lang, can_resume) = (canvas.look.lang, self.play.is_some());
        let title = if can_resume { lang.tr("resume-title") } else { lang.tr("resume-impossible") };
        let height =
            200.0 + if self.saved.is_some() { 150.0 } else { 0.0 } + if self.remark.is_some() { 146.0 } else { 0.0 };
        let mut inside = menu::card(canvas, 920.0, height, title);
        if let Some(saved) = &self.saved {
            canvas.text(&summary(saved, lang), inside.cut_top(40.0, 12.0), TextStyle::sized(26.0).one_line(), "muted");
            draw_standing(canvas, inside.cut_top(76.0, 22.0), saved, "ink");
        }
        if let Some(remark) = &self.remark {
            let mut area = inside.cut_top(128.0, 0.0);
            canvas.rect(area, 16.0, "warning-tint");
            area = area.inset(18.0, 6.0);
            canvas.icon("warning", area.cut_left(40.0, 14.0).center(), 36.0, "warning");
            canvas.text(remark.get(lang), area, TextStyle::sized(23.0), "ink");
        }

        let mut buttons = inside.cut_bottom(72.0, 4.0);
        if can_resume {
            let resume = Button::new(lang.tr("resume"), ButtonStyle::Accent).icon("play");
            canvas.button(buttons.cut_right(270.0, 16.0), resume, Control::new("host-resume", Action::Resume).main());
        }
        let new = Button::new(lang.tr("resume-new"), if can_resume { ButtonStyle::Plain } else { ButtonStyle::Accent });
        canvas.button(
            buttons.cut_right(270.0, 0.0),
            new.size(26.0),
            Control {
                main: !can_resume,
                ..Control::new("host-new", if can_resume { Action::OpenSetup.confirmed() } else { Action::OpenSetup })
            },
        );
        super::launcher::home_button(canvas, buttons.cut_left(180.0, 0.0).inset(0.0, 4.0));
    }
}

/// The class, the game, the board, and whose turn it is.
pub fn summary(saved: &Saved, lang: Lang) -> String {
    let turn = saved.now.standing.turn.map(|seat| &saved.terms.lineup.players[seat].name);
    let turn = turn.map(|name| phrase!("your-turn", name));
    let parts = [
        saved.class_name.as_deref(),
        Some(saved.header.game_name.get(lang)),
        saved.header.title.as_deref(),
        turn.as_ref().map(|turn| turn.get(lang)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("  ·  ")
}

/// Each pawn, with its score.
pub fn draw_standing(canvas: &mut Canvas<Action>, area: Rect, saved: &Saved, ink: &str) {
    let players = &saved.terms.lineup.players;
    let width = (area.w / players.len() as f32).min(area.h * 2.0);
    let size = area.h.min(width * 0.62);
    for (seat, mut cell) in (Rect { w: width * players.len() as f32, ..area }).grid(players.len(), 1, 0.0).enumerate() {
        canvas.pawn(
            &players[seat],
            Point { x: cell.cut_left(size * 0.76, size * 0.1).center().x, y: cell.center().y },
            size,
        );
        if let Some(score) = saved.now.standing.scores.get(seat) {
            canvas.text(
                &super::end_card::score_text(*score),
                cell,
                TextStyle::sized(size * 0.5).bold().one_line(),
                ink,
            );
        }
    }
}
