//! The modder's inspector, beside a match: its state, its past, its log, and tools to steer it.

mod rows;

use std::collections::HashSet;

use resvg::tiny_skia::Transform;

use super::banner::Banner;
use super::{Action, App, Play, Screen, scroller};
use crate::engine::Input;
use crate::i18n::phrase;
use crate::library::save_as_test;
use crate::scene::{Button, ButtonStyle, Canvas, Control, Field, Point, Rect, TextStyle, typeset};
use rows::Row;

const WIDTH: f32 = 430.0;
const ROW: f32 = 26.0;
const SLIDER_STOPS: usize = 150;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tab {
    #[default]
    State,
    Moves,
    Log,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Inspect {
    Toggle,
    Tab(Tab),
    Scroll(usize),
    /// A table of the state, by its path.
    Fold(String),
    Outlines,
    /// A step of the timeline, or the present.
    Visit(Option<usize>),
    PlayFromHere,
    Dice(String),
    SaveTest,
}

#[derive(Default)]
pub struct Inspector {
    tab: Tab,
    /// None shows the top of the state, and the end of the other lists.
    first_row: Option<usize>,
    /// The tables that are not as they first show.
    toggled: HashSet<String>,
    hides_outlines: bool,
}

pub fn toggle(id: &str) -> Control<Action> {
    control(id, Inspect::Toggle)
}

fn control(id: impl Into<String>, inspect: Inspect) -> Control<Action> {
    Control::new(id, Action::Inspect(inspect))
}

impl App {
    pub(super) fn inspect(&mut self, inspect: Inspect) {
        let Screen::Play(play) = &mut self.screen else { return };
        let Some(inspector) = &mut self.inspector else { return self.inspector = Some(Inspector::default()) };
        match inspect {
            Inspect::Toggle => (self.inspector, play.visited) = (None, None),
            Inspect::Tab(tab) => (inspector.tab, inspector.first_row) = (tab, None),
            Inspect::Scroll(row) => inspector.first_row = Some(row),
            Inspect::Fold(path) => _ = inspector.toggled.remove(&path) || inspector.toggled.insert(path),
            Inspect::Outlines => inspector.hides_outlines ^= true,
            Inspect::Visit(step) => play.visited = step,
            Inspect::PlayFromHere => {
                let (earlier, undone) =
                    (play.shown().clone(), play.visited.take().map(|step| play.timeline.done_since(step)));
                self.failure = undone.and_then(|undone| play.played.rewind(earlier, undone).err());
            }
            Inspect::Dice(text) => {
                let rolls =
                    text.split(|letter: char| !letter.is_ascii_digit()).filter_map(|number| number.parse().ok());
                self.failure = play.feed(Input::Dice(rolls.collect()));
            }
            Inspect::SaveTest => {
                let Some(kit) = &self.kit else { return };
                let steps = play.timeline.steps();
                let steps = &steps[..play.visited.map_or(steps.len(), |step| step + 1)];
                match save_as_test(kit, &play.lineup, play.played.began(), steps, play.shown().world.tick) {
                    Ok(file) => {
                        let file = file.display();
                        self.good_news(phrase!("inspector-test-written", file));
                    }
                    Err(problem) => self.note_problem(&problem),
                }
            }
        }
    }
}

impl Inspector {
    /// The screen shrinks to fit on the left. Returns how, too.
    pub fn beside(&self, screen: Canvas<Action>, play: &Play, banner: &Banner) -> (Canvas<Action>, Transform) {
        let (mut canvas, mut room) = (screen.blank(), screen.stage());
        canvas.look.lang = banner.lang;
        let panel = room.cut_right(WIDTH, 0.0);
        let scale = room.w / screen.scene.size.x;
        let margin = room.h * (1.0 - scale) / 2.0;
        let fit = Transform::from_row(scale, 0.0, 0.0, scale, 0.0, margin);
        canvas.scoped(|canvas| {
            canvas.transform(fit);
            canvas.embed(screen.scene, |action| action);
        });
        canvas.rect(room.cut_top(margin, 0.0), 0.0, "bar");
        let below = room.cut_bottom(margin, 0.0);
        canvas.rect(below, 0.0, "bar");
        if !self.hides_outlines {
            draw_outlines(&mut canvas);
        }
        // The log's last lines show whatever the tab.
        for (line, cell) in play.log.iter().rev().take(4).rev().zip(below.inset(14.0, 8.0).grid(1, 4, 0.0)) {
            canvas.text(&rows::on_one_line(line), cell, TextStyle::sized(18.0).one_line(), "soft");
        }
        canvas.scene.animated |=
            play.visited.is_none() && play.played.is_running() && play.shown().world.timers.count() > 0;
        self.draw_panel(&mut canvas, panel, play, banner);
        (canvas, fit)
    }

    fn draw_panel(&self, canvas: &mut Canvas<Action>, panel: Rect, play: &Play, banner: &Banner) {
        canvas.rect(panel, 0.0, "surface");
        let (lang, mut inside) = (canvas.look.lang, panel.inset(14.0, 10.0));
        let mut heading = inside.cut_top(40.0, 2.0);
        let quiet = |words| Button::new(words, ButtonStyle::Quiet).size(18.0);
        canvas.button(heading.cut_right(40.0, 8.0), quiet("").icon("cross"), toggle("inspect-close"));
        let outlines = control("inspect-outlines", Inspect::Outlines);
        canvas.toggle(heading.cut_right(132.0, 8.0), lang.tr("inspector-outlines"), !self.hides_outlines, outlines);
        canvas.text(lang.tr("inspector-title"), heading, TextStyle::sized(26.0).bold(), "ink");
        let [view, moves] = play.costs.map(|cost| cost.as_secs_f64() * 1000.0);
        let megabytes = play.played.memory() as f64 / f64::from(1 << 20);
        let costs = phrase!(
            "inspector-costs",
            view = format!("{view:.1}"),
            moves = format!("{moves:.1}"),
            megabytes = format!("{megabytes:.1}")
        );
        canvas.text(costs.get(lang), inside.cut_top(28.0, 4.0), TextStyle::sized(17.0).one_line(), "muted");
        let tabs = [
            ("state", lang.tr("inspector-state"), Tab::State),
            ("moves", lang.tr("inspector-moves"), Tab::Moves),
            ("log", lang.tr("inspector-log"), Tab::Log),
        ];
        for ((id, words, tab), cell) in tabs.into_iter().zip(inside.cut_top(40.0, 8.0).grid(3, 1, 6.0)) {
            canvas.toggle(cell, words, tab == self.tab, control(format!("inspect-{id}"), Inspect::Tab(tab)));
        }

        let mut buttons = inside.cut_bottom(42.0, 8.0).grid(2, 1, 8.0);
        let from_here = control("inspect-rewind", Inspect::PlayFromHere).enabled(play.visited.is_some());
        let both = [
            (lang.tr("inspector-rewind"), from_here),
            (lang.tr("inspector-save-test"), control("inspect-test", Inspect::SaveTest).single()),
        ];
        both.into_iter()
            .zip(&mut buttons)
            .for_each(|((words, control), cell)| _ = canvas.button(cell, quiet(words), control));
        draw_slider(canvas, inside.cut_bottom(38.0, 8.0), play);
        let mut row = inside.cut_bottom(38.0, 8.0);
        canvas.text(lang.tr("inspector-dice"), row.cut_left(140.0, 6.0), TextStyle::sized(18.0).bold(), "muted");
        let forced: Vec<String> = play.shown().world.dice.scripted.iter().map(i64::to_string).collect();
        let placeholder = lang.tr("inspector-dice-hint");
        let dice = control("inspect-dice", Inspect::Dice(String::new())).enabled(play.visited.is_none());
        canvas.field(row, Field { value: Some(&forced.join(" ")), placeholder, ..Field::default() }, dice);

        let rows = match self.tab {
            Tab::State => rows::of_the_state(play.shown(), &self.toggled, lang),
            Tab::Moves => rows::of_the_moves(play),
            Tab::Log => rows::of_the_log(play, &banner.problems, lang),
        };
        self.draw_rows(canvas, inside, &rows);
    }

    fn draw_rows(&self, canvas: &mut Canvas<Action>, mut area: Rect, rows: &[Row]) {
        let shown = (area.h / ROW) as usize;
        let last = rows.len().saturating_sub(shown);
        let chosen = rows.iter().position(|row| row.is_chosen).map(|row| row.saturating_sub(shown / 2));
        let first = self.first_row.or(chosen).unwrap_or(if self.tab == Tab::State { 0 } else { last }).min(last);
        let scroll = |row| Action::Inspect(Inspect::Scroll(row));
        scroller::draw(canvas, area.cut_right(22.0, 0.0), (first, shown, rows.len()), scroll);
        for (number, row) in rows.iter().enumerate().skip(first).take(shown) {
            let mut cell = area.cut_top(ROW, 0.0);
            let press = row.press.clone().map(|press| control(format!("inspect-row-{}", number + 1), press));
            if press.is_some_and(|press| canvas.area(cell, Control { text: row.name.clone(), ..press }))
                || row.is_chosen
            {
                canvas.rect(cell, 6.0, "selected");
            }
            cell.cut_left(row.depth as f32 * 16.0, 0.0);
            if let Some(is_open) = row.is_open {
                let (center, turn) = (cell.cut_left(16.0, 2.0).center(), if is_open { 90.0 } else { 0.0 });
                canvas.scoped(|canvas| {
                    canvas.transform(Transform::from_rotate_at(turn, center.x, center.y));
                    canvas.icon("next", center, 13.0, "muted");
                });
            } else if self.tab == Tab::State {
                cell.cut_left(16.0, 2.0);
            }
            let style = TextStyle::sized(17.0).one_line();
            if !row.name.is_empty() {
                let (name, _) = canvas.text(&row.name, cell, style.bold(), row.ink);
                cell.cut_left(name.width, 10.0);
            }
            if cell.w > 20.0 {
                canvas.text(&row.value, cell, style, row.ink);
            }
        }
    }
}

fn draw_outlines(canvas: &mut Canvas<Action>) {
    let of_the_game = canvas.scene.controls.iter().filter(|control| matches!(control.action, Action::Game(_)));
    let outlined: Vec<_> =
        of_the_game.filter_map(|control| Some((control.id.clone(), control.area?, control.enabled))).collect();
    for (id, area, is_enabled) in outlined {
        let color = if is_enabled { "seat-3" } else { "outline" };
        let style = TextStyle { min_size: 10.0, ..TextStyle::sized(13.0).bold().one_line() };
        let label = typeset(&id, style, Some((area.w - 4.0).max(30.0)), None);
        let tag = Rect::new(area.x, area.y - 8.0, label.width + 6.0, 16.0);
        canvas.frame(area, 0.0, color, 2.0);
        canvas.rect(tag, 3.0, color);
        canvas.place_text(&label, tag, style.centered(), "on-seat-3");
    }
}

/// Its far end is the present.
fn draw_slider(canvas: &mut Canvas<Action>, mut area: Rect, play: &Play) {
    let mut stops: Vec<Option<usize>> = rows::listed_steps(play)
        .filter(|(_, step, _)| step.moment().is_some())
        .map(|(index, ..)| Some(index))
        .collect();
    stops.pop();
    stops.push(None);
    let (last, at) = (stops.len() - 1, stops.iter().position(|stop| *stop == play.visited));
    let at = at.unwrap_or(last);
    let visit = |id: String, stop: usize| control(id, Inspect::Visit(stops[stop.min(last)]));
    let ends = [
        visit("inspect-earlier".into(), at.saturating_sub(1)).enabled(at > 0),
        visit("inspect-later".into(), at + 1).enabled(play.visited.is_some()),
    ];
    area = super::stepper::stepper(canvas, area, ["previous", "next"], ends).inset(10.0, 0.0);
    let cells = stops.len().min(SLIDER_STOPS);
    let width = area.w / (cells - 1).max(1) as f32;
    for cell in 0..cells {
        let center = Point { x: area.x + cell as f32 * width, y: area.center().y };
        let place = Rect::around(center, width, area.h).intersection(area.inset(-10.0, 0.0));
        canvas.area(place, visit(format!("scroll-step-{cell}"), cell * last / (cells - 1).max(1)));
    }
    let share = if last == 0 { 1.0 } else { at as f32 / last as f32 };
    canvas.rect(area.inset(0.0, area.h / 2.0 - 4.0), 4.0, "card-outline");
    canvas.circle(Point { x: area.x + area.w * share, y: area.center().y }, 12.0, "ink");
}
