//! When a game is drawn for an upright phone, and where a pointer then lies on its stage.

use super::{Dialog, Play};
use crate::scene::{Point, STAGE, upright};

/// A teacher's window is taken for a phone only from this shape on, since half a screen is upright too.
const PHONE_SHAPE: f32 = 1.5;
/// The table of `layout.stage` has this width with its margins.
const TABLE_WIDTH: f32 = 954.0;

impl Play {
    pub(super) fn upright_stage_for(&self, usual: Point) -> Option<Point> {
        let played = &self.live.played;
        let is_tall = if played.settings().is_unattended {
            usual.y > usual.x
        } else {
            // The teacher's own cards are only made for the usual stage.
            let is_the_teachers = matches!(self.dialog, Some(Dialog::Table(_) | Dialog::Correct(_)));
            usual.y >= PHONE_SHAPE * usual.x && played.question().is_none() && !is_the_teachers && self.lesson.is_none()
        };
        (self.live.game.manifest.is_upright && is_tall).then(|| upright::stage_like(usual))
    }

    /// An upright stage fills the usual one, whose width is then the least.
    pub(super) fn on_the_games_stage(&self, at: Point) -> Point {
        let scale = self.upright_stage.map_or(1.0, |size| size.x / STAGE.x);
        Point { x: at.x * scale, y: at.y * scale }
    }

    /// Upright, no panel stands beside the table, so the pointer's whole reach is the table's.
    pub(super) fn on_the_pointers_stage(&self, at: Point) -> Point {
        if self.upright_stage.is_some() { Point { x: at.x * TABLE_WIDTH / STAGE.x, ..at } } else { at }
    }
}
