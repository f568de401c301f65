//! On the set-up screen, in place of the options: the steps of a lesson, which the teacher swaps, moves or drops.

use super::Message;
use crate::analysis::{Brief, OnOffer, Proposal};
use crate::app::context::Context;
use crate::board::{Scalar, Step};
use crate::content::{Lineup, LoadedGame};
use crate::i18n::{Lang, phrase};
use crate::platform::Job;
use crate::scene::{Align, Button, Rect};
use crate::ui::{Pages, View, control, font, gap, height, icon};
use crate::words::Answering;

const USUAL_MINUTES: u32 = 50;
const MINUTES_A_PRESS: u32 = 5;
const FEWEST_MINUTES: u32 = 10;
const STEPS_A_PAGE: usize = 5;

#[derive(Clone)]
pub enum PlanEdit {
    Minutes(u32),
    /// The step at this place gets the next game on offer.
    Swap(usize),
    MoveUp(usize),
    Drop(usize),
    ProposeAgain,
    Page(usize),
}

/// A proposal is for this class, this many teams, these minutes, and a room with or without devices.
type Circumstances = (Option<String>, usize, u32, bool);

pub struct Planner {
    pub minutes: u32,
    pub steps: Vec<Step>,
    games: Vec<OnOffer>,
    /// The steps are the teacher's or her board's, so no proposal replaces them.
    is_hers: bool,
    /// The board's own steps are here until she changes one.
    kept: Option<Vec<Step>>,
    proposing: Job<Proposal>,
    proposed_for: Option<Circumstances>,
    page: usize,
}

impl Planner {
    pub fn new(game: &LoadedGame, context: &Context) -> Planner {
        let steps: Vec<Step> = game.board.steps.iter().map(|(_, step)| step.clone()).collect();
        let usual = context.preferences.settings.lesson_minutes.unwrap_or(USUAL_MINUTES);
        let is_hers = !steps.is_empty();
        let minutes = if is_hers {
            steps.iter().map(|step| step.minutes).sum()
        } else {
            usual.clamp(FEWEST_MINUTES, Step::MOST_MINUTES)
        };
        let kept = is_hers.then(|| steps.clone());
        Planner {
            minutes,
            steps,
            kept,
            games: Vec::new(),
            is_hers,
            proposing: Job::default(),
            proposed_for: None,
            page: 0,
        }
    }

    pub fn is_working(&self) -> bool {
        self.proposing.is_running() || self.proposed_for.is_none()
    }

    pub fn is_ready(&self) -> bool {
        !self.steps.is_empty() && ((self.is_hers && self.kept.is_none()) || !self.is_working())
    }

    /// Asks for another proposal when the last no longer suits. Returns whether there is anything new to show.
    pub fn follow(&mut self, game: &LoadedGame, lineup: &Lineup, context: &Context) -> bool {
        let has_devices = context.room.is_some();
        let wanted = Some((lineup.class.clone(), lineup.players.len(), self.minutes, has_devices));
        let mut has_changed = false;
        if let Some(propose) = context.abilities.propose_a_lesson
            && self.proposed_for != wanted
        {
            let brief = Brief { game: game.clone(), lineup: lineup.clone(), minutes: self.minutes, has_devices };
            let platform = context.platform.clone();
            self.proposing =
                Job::start(&*context.platform.workers, move || propose(&brief, &platform)).unwrap_or_default();
            self.proposed_for = wanted;
            has_changed = true;
        }
        let Some(Proposal { steps, games }) = self.proposing.finished() else { return has_changed };
        self.games = games;
        if !self.is_hers {
            self.steps = steps;
        } else if let Some(kept) = &self.kept {
            self.steps = with_the_openings_of(&steps, kept);
            Step::fit_in(&mut self.steps, self.minutes);
        }
        true
    }

    pub fn edit(&mut self, edit: PlanEdit) {
        match edit {
            PlanEdit::Page(page) => self.page = page,
            PlanEdit::Minutes(minutes) => self.minutes = minutes,
            PlanEdit::ProposeAgain => self.proposed_for = None,
            PlanEdit::Swap(place) => {
                let Some(step) = self.steps.get_mut(place) else { return };
                let next = self.games.iter().position(|game| game.id == step.game).map_or(0, |at| at + 1);
                if let Some(game) = self.games.get(next).or(self.games.first()) {
                    *step = game.in_place_of(step);
                }
            }
            PlanEdit::MoveUp(place) if place < self.steps.len() => self.steps.swap(place.saturating_sub(1), place),
            PlanEdit::Drop(place) if place < self.steps.len() => _ = self.steps.remove(place),
            PlanEdit::MoveUp(_) | PlanEdit::Drop(_) => {}
        }
        if !matches!(edit, PlanEdit::Page(_) | PlanEdit::Minutes(_)) {
            self.is_hers = !matches!(edit, PlanEdit::ProposeAgain);
            self.kept = None;
        }
        Step::fit_in(&mut self.steps, self.minutes);
    }

    pub fn draw(&self, canvas: &mut View<Message>, panel: Rect) {
        let lang = canvas.look.lang;
        canvas.panel(panel);
        let mut inside = panel.inset(gap::WIDE, gap::USUAL);
        let mut heading = inside.cut_top(height::LOW, gap::TIGHT);
        let minutes = |id: &str, minutes: u32| control(id, Message::Plan(PlanEdit::Minutes(minutes)));
        let shorter =
            minutes("shorter", self.minutes.saturating_sub(MINUTES_A_PRESS)).enabled(self.minutes > FEWEST_MINUTES);
        let longer = minutes("longer", self.minutes + MINUTES_A_PRESS)
            .enabled(self.minutes + MINUTES_A_PRESS <= Step::MOST_MINUTES);
        let middle = canvas.stepper(heading.cut_right(240.0, gap::TIGHT), ["minus", "plus"], [shorter, longer]);
        canvas.chosen_value(middle, phrase!("play-minutes-left", minutes = self.minutes).get(lang));
        canvas.text(lang.tr("lesson-title"), heading, font::HEADING.bold(), "ink");

        let mut footer = inside.cut_bottom(height::LOW, gap::TIGHT);
        if !self.is_ready() {
            canvas.text(lang.tr("lesson-planning"), inside, font::BODY.centered(), "muted");
            return;
        }
        let keep = control("keep-the-plan", Message::KeepThePlan).single();
        canvas.button_left(&mut footer, Button::quiet(lang.tr("lesson-keep")).icon("pin"), keep);
        if self.is_hers {
            let again = control("propose", Message::Plan(PlanEdit::ProposeAgain));
            canvas.button_left(&mut footer, Button::quiet(lang.tr("lesson-propose")).icon("again"), again);
        }
        let places: Vec<usize> = (0..self.steps.len()).collect();
        let pages = Pages::new("steps", self.page, STEPS_A_PAGE);
        let shown = pages.draw(canvas, &mut footer, &places, |page| Message::Plan(PlanEdit::Page(page)));
        for (&place, row) in shown.iter().zip(inside.grid(1, STEPS_A_PAGE, gap::TIGHT)) {
            self.draw_a_step(canvas, row.at_most(f32::MAX, height::TALL), place);
        }
    }

    fn draw_a_step(&self, canvas: &mut View<Message>, mut row: Rect, place: usize) {
        let lang = canvas.look.lang;
        let step = &self.steps[place];
        let edit = |name: &str, edit: PlanEdit| control(format!("{name}-{}", place + 1), Message::Plan(edit));
        let drop = edit("drop", PlanEdit::Drop(place)).single().enabled(self.steps.len() > 1);
        let up = edit("up", PlanEdit::MoveUp(place)).single().enabled(place > 0);
        for (sign, control) in [("cross", drop), ("arrow-up", up)] {
            let place = row.cut_right(height::LOW, gap::TIGHT).at_most(f32::MAX, height::LOW);
            canvas.button_in(place, Button::quiet("").icon(sign), control);
        }
        let game = self.games.iter().find(|game| game.id == step.game);
        let name = game.map_or(&*step.game, |game| game.name.get(lang));
        canvas.button(row, Button::quiet(""), edit("swap", PlanEdit::Swap(place)).text(name));
        let mut inside = row.inset(gap::TIGHT, gap::HAIR);
        let badge = inside.cut_left(inside.h, gap::TIGHT).inset(gap::HAIR, gap::HAIR);
        if let Some(picture) = game.and_then(|game| game.icon.clone()) {
            canvas.place_picture(picture, badge);
        }
        canvas.icon("swap", inside.cut_right(icon::MEDIUM, gap::TIGHT).center(), icon::SMALL, "muted");
        let minutes = phrase!("play-minutes-left", minutes = step.minutes);
        canvas.text(minutes.get(lang), inside.cut_right(96.0, gap::TIGHT), font::BODY.aligned(Align::End), "ink");
        let is_missing = game.is_none() && !self.games.is_empty();
        if let Some(manner) =
            if is_missing { Some(lang.tr("lesson-not-on-offer").into()) } else { manner_of(step, lang) }
        {
            canvas.text(&manner, inside.cut_bottom(inside.h * 0.42, 0.0), font::SMALL.one_line(), "muted");
        }
        canvas.text(name, inside, font::BODY.bold().one_line(), "ink");
    }
}

/// A plan was kept for another day, or another class. This one revisits what is due, and discovers only what is new.
fn with_the_openings_of(proposed: &[Step], kept: &[Step]) -> Vec<Step> {
    let has = |steps: &[Step], game: &str| steps.iter().any(|step| step.game == game);
    let revisit = proposed.iter().filter(|step| step.game == Step::REVISIT && !has(kept, Step::REVISIT));
    let is_of_use = |step: &&Step| step.game != Step::DISCOVER || has(proposed, Step::DISCOVER) || kept.len() == 1;
    revisit.chain(kept.iter().filter(is_of_use)).cloned().collect()
}

fn manner_of(step: &Step, lang: Lang) -> Option<String> {
    if step.options.get("everyone") == Some(&Scalar::Boolean(true)) {
        return Some(lang.tr("option-everyone").into());
    }
    let name = step.options.get("answering")?.as_text()?;
    Answering::NAMED.iter().find(|(own, _)| *own == name).map(|(_, way)| way.label().get(lang).into())
}
