//! Beside the cards: the game's own view as a preview, the forecast, and the ways out.

use super::{Dialog, Forecaster, Message, PRINTED_SEED, Spot, Workshop};
use crate::app::PrintOptions;
use crate::app::parts::print_dialog::Step;
use crate::board::Values;
use crate::content::LoadedGame;
use crate::engine::{Data, Move, Start};
use crate::i18n::phrase;
use crate::scene::{Attention, Button, Canvas, Control, Point, Purpose, Rect, STAGE, Scene};
use crate::script::{MAP, SPOT};
use crate::ui::{View, control, font, gap, height, radius};

/// More cards would not show, and would slow each edit.
const PREVIEWED_CARDS: usize = 200;
const PREVIEW: Point = Point { x: STAGE.x, y: 912.0 };

impl Workshop {
    pub(super) fn draw_side(&mut self, canvas: &mut View<Message>, mut side: Rect) {
        let lang = canvas.look.lang;
        side.cut_bottom(gap::HAIR, 0.0);
        let mut ways_out = side.cut_bottom(height::MEDIUM, gap::USUAL);
        let forecast = side.cut_bottom(150.0, gap::TIGHT);
        let mut hint = side.cut_bottom(height::LOW, gap::TIGHT);
        self.draw_preview(canvas, side);
        let options = control("options", Message::Dialog(Some(Dialog::Options(0))))
            .enabled(self.board.game.is_some() && self.board.draft.is_some());
        canvas.button_right(&mut hint, Button::quiet(lang.tr("options")).icon("settings"), options);
        if self.has_a_map() {
            let open = control("map", Message::Dialog(Some(Dialog::Map))).text(lang.tr("map-title"));
            canvas.button_right(&mut hint, Button::quiet("").icon("picture"), open);
        }
        if canvas.scene.controls.iter().any(|control| control.id.starts_with(SPOT)) {
            canvas.text(lang.tr("workshop-square-hint"), hint, font::SMALL, "muted");
        }
        self.draw_forecast(canvas, forecast);

        let is_valid = self.valid_game().is_some();
        let print = control("print", Message::Printing(Step::Preview(PrintOptions::default())));
        canvas.button_left(
            &mut ways_out,
            Button::plain("").icon("printer"),
            print.text(lang.tr("print")).enabled(is_valid),
        );
        let share = control("share", Message::AskHowToShare).enabled(is_valid);
        canvas.button_left(&mut ways_out, Button::plain(lang.tr("share")).icon("share"), share);
        let can_plan = self.valid_game().is_some_and(LoadedGame::uses_cards);
        let lesson = control("lesson", Message::Play { as_a_lesson: true }).enabled(can_plan);
        canvas.button_left(&mut ways_out, Button::plain(lang.tr("lesson-short")), lesson);
        let play = control("play", Message::Play { as_a_lesson: false }).enabled(is_valid);
        canvas.button_in(ways_out, Button::accent(lang.tr("play")).icon("play"), play);
    }

    fn new_preview(&self, canvas: &View<Message>) -> Option<Scene<Move>> {
        let game = self.valid_game()?;
        let first_view = |game: &LoadedGame| {
            let blank = Canvas::new(PREVIEW, canvas.look.clone(), Attention::default());
            let mut played = game
                .start(game.usual_settings(&Values::new()), Start { seed: PRINTED_SEED, ..Start::default() })
                .ok()?;
            played.view(Canvas { purpose: Purpose::Preview, ..blank }).ok()
        };
        let sample = game.board.sample(PREVIEWED_CARDS).map(|board| LoadedGame { board: board.into(), ..game.clone() });
        let mut scene = sample.as_ref().and_then(first_view).or_else(|| first_view(game))?;
        scene.controls.retain(|control| control.id.starts_with(SPOT) || control.id == MAP);
        Some(scene)
    }

    /// While the board has an error, the preview stays as it last was.
    fn draw_preview(&mut self, canvas: &mut View<Message>, area: Rect) {
        if self.is_the_preview_stale {
            self.preview = self.new_preview(canvas).or(self.preview.take());
            self.is_the_preview_stale = false;
        }
        for Control { id, text: name, area, action, .. } in self.draw_the_game(canvas, area) {
            let (Some(area), Data::Integer(at)) = (area, action.arg) else { continue };
            let open = control(id, Message::Dialog(Some(Dialog::Spot(Spot { list: action.name, at, name }))));
            if canvas.area(area, open) || self.board.card().is_some_and(|card| card.square == Some(at)) {
                canvas.frame(area, gap::HAIR, "accent", gap::HAIR);
            }
        }
    }

    /// Draws the preview in the middle of `area`. Returns its spots and its map, as they lie there.
    pub(super) fn draw_the_game(&self, canvas: &mut View<Message>, area: Rect) -> Vec<Control<Move>> {
        let ground = self.preview.as_ref().map_or(canvas.color("disabled"), |preview| preview.background);
        canvas.rect(area, radius::BOX, ground);
        let Some(preview) = self.preview.clone() else { return Vec::new() };
        let mut fitted = canvas.blank();
        fitted.embed_in(area, preview);
        let spots = std::mem::take(&mut fitted.scene.controls);
        fitted.scene.background = canvas.scene.background;
        canvas.embed_still(fitted.scene);
        spots
    }

    fn draw_forecast(&self, canvas: &mut View<Message>, area: Rect) {
        let lang = canvas.look.lang;
        canvas.rect(area, radius::BOX, "selected");
        let mut inside = area.inset(gap::USUAL, gap::TIGHT);
        let Some(game) = self.valid_game() else {
            canvas.text(lang.tr("workshop-no-forecast"), inside, font::SMALL.centered(), "muted");
            return;
        };
        let Forecaster { teams, minutes, .. } = self.forecaster;
        let mut row = inside.cut_bottom(height::LOW, gap::HAIR);
        let fewer = control("fewer", Message::Teams(teams.saturating_sub(1))).enabled(teams > game.manifest.seats.min);
        let more = control("more", Message::Teams(teams + 1)).enabled(teams < game.manifest.seats.max);
        let middle = canvas.stepper(row.cut_left(196.0, gap::TIGHT), ["minus", "plus"], [fewer, more]);
        let count = phrase!("team-count", count = teams);
        canvas.text(count.get(lang), middle, font::SMALL.bold().centered().one_line(), "ink");
        if game.manifest.length_option.is_some() {
            let sooner = control("sooner", Message::Minutes(minutes - 5)).enabled(minutes > 5);
            let later = control("later", Message::Minutes(minutes + 5)).enabled(minutes < 120);
            let middle = canvas.stepper(row, ["minus", "plus"], [sooner, later]);
            let fit = control("fit", Message::Fit);
            canvas.button_in(middle, Button::plain(phrase!("workshop-fit", minutes).get(lang)), fit);
        }
        let (Some(tally), false) = (&self.forecaster.tally, self.forecaster.is_working()) else {
            return canvas.line_top(&mut inside, lang.tr("workshop-forecasting"), font::BODY.bold(), "ink");
        };
        let length = tally.failure.as_ref().map(|(_, problem)| problem.message.clone()).or(tally.length_in_words());
        canvas.line_top(&mut inside, length.unwrap_or_default().get(lang), font::BODY.bold(), "ink");
        let details = match tally.cards_in_words(game.board.card_count()) {
            Some(cards) => phrase!("workshop-assumed") + cards + tally.deadlocks_in_words(),
            None => tally.deadlocks_in_words(),
        };
        canvas.text(details.get(lang), inside, font::SMALL, "ink");
    }
}
