//! Beside the cards: the game's own view as a preview, the forecast, and the ways out.

use resvg::tiny_skia::Transform;

use super::{Dialog, Work, Workshop, work};
use crate::app::stepper::stepper;
use crate::app::{Action, PrintOptions};
use crate::board::Values;
use crate::engine::{Data, Move, Start};
use crate::i18n::phrase;
use crate::scene::{Attention, Button, ButtonStyle, Canvas, Control, Point, Purpose, Rect, STAGE, Scene, TextStyle};
use crate::script::SPOT;

impl Workshop {
    pub(super) fn draw_side(&mut self, canvas: &mut Canvas<Action>, mut side: Rect) {
        let (lang, is_sound) = (canvas.look.lang, self.sound_kit().is_some());
        let (mut ways_out, forecast) = (side.cut_bottom(60.0, 14.0).moved(0.0, -2.0), side.cut_bottom(150.0, 10.0));
        let mut hint = side.cut_bottom(42.0, 10.0);
        self.draw_preview(canvas, side);
        let options =
            work("options", Work::Dialog(Some(Dialog::Options(0)))).enabled(self.kit.is_some() && self.draft.is_some());
        canvas.button(
            hint.cut_right(150.0, 10.0),
            Button::new("Options", ButtonStyle::Quiet).icon("settings").size(20.0),
            options,
        );
        if canvas.scene.controls.iter().any(|control| control.id.starts_with(SPOT)) {
            canvas.text(lang.tr("workshop-square-hint"), hint, TextStyle::sized(17.0), "muted");
        }
        self.draw_forecast(canvas, forecast);
        let plain =
            |french, english, icon| Button::new(lang.pick(french, english), ButtonStyle::Plain).icon(icon).size(21.0);
        canvas.button(
            ways_out.cut_left(156.0, 12.0),
            plain("Imprimer", "Print", "printer"),
            work("print", Work::Dialog(Some(Dialog::Print(PrintOptions::default())))).enabled(is_sound),
        );
        canvas.button(
            ways_out.cut_left(152.0, 12.0),
            plain("Partager", "Share", "share"),
            Control::new("share", Action::Share).enabled(is_sound).single(),
        );
        canvas.button(
            ways_out,
            Button::new(lang.tr("play"), ButtonStyle::Accent).icon("play"),
            Control::new("play", Action::PlayTheDraft).enabled(is_sound),
        );
    }

    fn new_preview(&self, canvas: &Canvas<Action>, size: Point) -> Option<Scene<Move>> {
        let kit = self.sound_kit()?;
        let blank =
            Canvas { purpose: Purpose::Preview, ..Canvas::new(size, canvas.look.clone(), Attention::default()) };
        let mut scene = kit
            .start(kit.usual_terms(&Values::new()), Start { seed: 1, ..Start::default() })
            .and_then(|mut played| played.view(blank))
            .ok()?;
        scene.controls.retain(|control| control.id.starts_with(SPOT));
        Some(Scene { animated: false, ..scene })
    }

    /// While the board has an error, it stays as it last was.
    fn draw_preview(&mut self, canvas: &mut Canvas<Action>, area: Rect) {
        let size = Point { x: STAGE.x, y: (STAGE.x * area.h / area.w).round() };
        if self.preview.as_ref().is_none_or(|preview| preview.size != size) {
            self.preview = self.new_preview(canvas, size).or(self.preview.take());
        }
        canvas.rect(area, 16.0, self.preview.as_ref().map_or(canvas.color("disabled"), |preview| preview.background));
        let Some(mut preview) = self.preview.clone() else { return };
        let (spots, scale) = (std::mem::take(&mut preview.controls), area.w / size.x);
        preview.background = canvas.scene.background;
        canvas.scoped(|canvas| {
            canvas.transform(Transform::from_row(scale, 0.0, 0.0, scale, area.x, area.y));
            canvas.embed(preview, Action::Game);
            for Control { id, text: name, area, action, .. } in spots {
                let (Some(area), Data::Integer(key)) = (area, action.arg) else { continue };
                let is_pointed_at =
                    canvas.area(area, work(id, Work::Dialog(Some(Dialog::Spot { list: action.name, key, name }))));
                if is_pointed_at || self.card().is_some_and(|card| card.square == Some(key)) {
                    canvas.frame(area, 12.0, "accent", 12.0);
                }
            }
        });
    }

    fn draw_forecast(&self, canvas: &mut Canvas<Action>, area: Rect) {
        canvas.rect(area, 16.0, "selected");
        let (Some(kit), lang, outlook) = (self.sound_kit(), canvas.look.lang, &self.outlook) else {
            let words = canvas.tr("workshop-no-forecast");
            canvas.text(words, area.inset(24.0, 8.0), TextStyle::sized(20.0).centered(), "muted");
            return;
        };
        let (mut inside, seats, teams, minutes) =
            (area.inset(14.0, 10.0), &kit.manifest.seats, outlook.teams, outlook.minutes);
        let mut controls = inside.cut_bottom(42.0, 4.0);
        let steps = [
            work("fewer", Work::Teams(teams.saturating_sub(1))).enabled(teams > seats.min),
            work("more", Work::Teams(teams + 1)).enabled(teams < seats.max),
        ];
        let middle = stepper(canvas, controls.cut_left(200.0, 8.0), ["minus", "plus"], steps);
        let counted = if teams == 1 {
            crate::i18n::pair!("1 équipe", "1 team")
        } else {
            crate::i18n::pair!("{teams} équipes", "{teams} teams")
        };
        canvas.text(counted.get(lang), middle, TextStyle::sized(19.0).bold().centered().one_line(), "ink");
        if kit.manifest.length_option.is_some() {
            let steps = [
                work("sooner", Work::Minutes(minutes - 5)).enabled(minutes > 5),
                work("later", Work::Minutes(minutes + 5)).enabled(minutes < 120),
            ];
            let (middle, fit) = (stepper(canvas, controls, ["minus", "plus"], steps), phrase!("workshop-fit", minutes));
            canvas.button(middle, Button::new(fit.get(lang), ButtonStyle::Plain).size(18.0), work("fit", Work::Fit));
        }
        let tally = outlook.tally.as_ref().filter(|_| !outlook.is_working());
        let length = match tally {
            Some(tally) => tally
                .failure
                .as_ref()
                .map(|(_, problem)| problem.message.clone())
                .or(tally.length_in_words())
                .unwrap_or_default(),
            None => phrase!("workshop-forecasting"),
        };
        canvas.text(length.get(lang), inside.cut_top(34.0, 0.0), TextStyle::sized(21.0).bold().one_line(), "ink");
        if let Some(tally) = tally {
            let assumed = phrase!("workshop-assumed");
            let details = tally
                .cards_in_words(kit.board.card_count())
                .map_or(tally.deadlocks_in_words(), |cards| assumed + cards + tally.deadlocks_in_words());
            canvas.text(details.get(lang), inside, TextStyle::sized(18.0), "ink");
        }
    }
}
