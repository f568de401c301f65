//! Looks for slips in the French in the background, and offers to mend each with one click.

use crate::platform::{Job, Workers};
use crate::scene::{Button, Rect};
use crate::ui::{Tone, View, control, font, gap, icon, radius};
use crate::words::Slip;

#[derive(Default)]
pub struct Proofreader {
    pub slips: Vec<Slip>,
    pub is_stale: bool,
    reading: Job<Vec<Slip>>,
}

impl Proofreader {
    /// `prepare` makes the job, once the cards have changed and the last job has ended. Returns whether there is news.
    pub fn poll<F>(&mut self, workers: &dyn Workers, prepare: impl FnOnce() -> F) -> bool
    where
        F: FnOnce() -> Vec<Slip> + Send + 'static,
    {
        if self.is_stale && !self.reading.is_running() {
            self.is_stale = false;
            self.reading = Job::start(workers, prepare()).unwrap_or_default();
        }
        let Some(slips) = self.reading.finished() else { return false };
        std::mem::replace(&mut self.slips, slips) != self.slips
    }

    pub fn is_working(&self) -> bool {
        self.is_stale || self.reading.is_running()
    }
}

/// `settle` is told whether the slip is to be mended, rather than kept as it is.
pub fn draw_slip<M>(canvas: &mut View<M>, strip: Rect, slip: &Slip, settle: impl Fn(Slip, bool) -> M) {
    let lang = canvas.look.lang;
    canvas.rect(strip, radius::SMALL, Tone::Warning.tint());
    let mut row = strip.inset(gap::TIGHT, gap::HAIR);
    let number = slip.card + 1;
    let keep = control(format!("keep-{number}"), settle(slip.clone(), false)).single();
    canvas.button_right(&mut row, Button::quiet(lang.tr("spelling-keep")), keep);
    if slip.mended.is_some() {
        let mend = control(format!("mend-{number}"), settle(slip.clone(), true)).single();
        canvas.button_right(&mut row, Button::plain(lang.tr("spelling-mend")), mend);
    }
    canvas.icon_left(&mut row, Tone::Warning.icon(), icon::SMALL, Tone::Warning.ink());
    canvas.text(&slip.message.on_screen(lang), row.inset(0.0, -gap::HAIR), font::SMALL, "ink");
}
