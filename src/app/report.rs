//! A class's report: its progress by lesson, its hardest words, and what can be made of them.

use super::stepper::stepper;
use super::{Action, launcher, menu};
use crate::i18n::phrase;
use crate::library::{Class, Day, Export, History, Word};
use crate::problem::Problem;
use crate::scene::{Align, Button, ButtonStyle, Canvas, Control, Rect, TextStyle};
use crate::words::Card;

const MOST_DAYS: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// That class, or else the one last used.
    Open(Option<String>),
    /// Makes a board of its due words.
    Revisit,
    Export(Export),
    AskToDelete(bool),
    Delete,
}

pub struct Report {
    classes: Vec<Class>,
    shown: usize,
    days: Vec<Day>,
    pub words: Vec<Word>,
    pub is_asking: bool,
}

pub fn control(id: &str, step: Step) -> Control<Action> {
    Control::new(id, Action::Report(step))
}

impl Report {
    /// None when there is no class.
    pub fn open(id: Option<String>) -> (Option<Report>, Vec<Problem>) {
        let (classes, mut problems) = Class::all();
        let shown = classes.iter().position(|class| Some(&class.id) == id.as_ref()).unwrap_or(0);
        let Some(history) = classes.get(shown).map(History::of) else { return (None, problems) };
        let report =
            Report { classes, shown, days: history.days(), words: history.words(chrono::Utc::now()), is_asking: false };
        problems.extend(history.problems);
        (Some(report), problems)
    }

    pub fn class(&self) -> &Class {
        &self.classes[self.shown]
    }

    pub fn draw(&self, canvas: &mut Canvas<Action>) {
        let (lang, stage) = (canvas.look.lang, canvas.stage());
        let mut area = stage.inset(((stage.w - 1500.0) / 2.0).max(32.0), 22.0);
        let mut header = area.cut_top(60.0, 18.0);
        launcher::home_button(canvas, header.cut_right(170.0, 16.0));
        let (count, mut name) = (self.classes.len(), header.cut_left(460.0, 20.0));
        if count > 1 {
            let other =
                |id, by: usize| control(id, Step::Open(Some(self.classes[(self.shown + by) % count].id.clone())));
            name = stepper(
                canvas,
                name,
                ["previous", "next"],
                [other("class-previous", count - 1), other("class-next", 1)],
            );
        }
        let align = if count > 1 { Align::Center } else { Align::Start };
        canvas.text(&self.class().name, name, TextStyle::sized(38.0).bold().one_line().aligned(align), "ink");
        let (lessons, words) = (self.days.len(), self.words.len());
        let totals = phrase!("report-totals", lessons, words);
        canvas.text(totals.get(lang), header, TextStyle::sized(22.0).aligned(Align::End), "muted");

        let mut footer = area.cut_bottom(64.0, 22.0);
        let due = self.words.iter().filter(|word| word.urgency.is_some()).count();
        let revisit = phrase!("report-revisit", due);
        let button = Button::new(revisit.get(lang), ButtonStyle::Accent).icon("play");
        canvas.button(footer.cut_right(300.0, 14.0), button, control("revisit", Step::Revisit).main().enabled(due > 0));
        let quiet = |words, icon| Button::new(words, ButtonStyle::Quiet).icon(icon).size(21.0);
        for (id, words, export) in
            [("export-anki", "Anki", Export::Anki), ("export-csv", lang.tr("report-spreadsheet"), Export::Spreadsheet)]
        {
            canvas.button(
                footer.cut_right(if export == Export::Anki { 140.0 } else { 240.0 }, 14.0),
                quiet(words, "share"),
                control(id, Step::Export(export)).single(),
            );
        }
        canvas.button(
            footer.cut_left(270.0, 0.0),
            quiet(lang.tr("report-delete"), "bin"),
            control("delete", Step::AskToDelete(true)),
        );

        let words = titled(canvas, area.cut_right(470.0, 20.0), lang.tr("report-hardest"));
        self.draw_hardest(canvas, words);
        let chart = titled(canvas, area, lang.tr("report-progress"));
        self.draw_progress(canvas, chart);
        if self.is_asking {
            self.draw_question(canvas);
        }
    }

    fn draw_progress(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (days, small) =
            (&self.days[self.days.len().saturating_sub(MOST_DAYS)..], TextStyle::sized(18.0).centered().one_line());
        if days.is_empty() {
            let words = canvas.tr("report-empty");
            canvas.text(words, area, TextStyle::sized(24.0).centered(), "muted");
        }
        for (day, mut cell) in days.iter().zip(area.grid(days.len().max(5), 1, 8.0)) {
            let asked = day.right.saturating_add(day.wrong);
            let share = day.right as f32 / asked.max(1) as f32;
            canvas.text(
                phrase!("report-out-of", asked).get(canvas.look.lang),
                cell.cut_bottom(24.0, 0.0),
                small,
                "muted",
            );
            canvas.text(
                &day.date.format(canvas.tr("report-date-format")).to_string(),
                cell.cut_bottom(28.0, 4.0),
                small.bold(),
                "ink",
            );
            let height = ((cell.h - 30.0) * share).max(4.0);
            canvas.rect(cell.cut_bottom(height, 0.0).inset(4.0, 0.0), 6.0, "right");
            canvas.text(
                &format!("{:.0}{}", share * 100.0, canvas.tr("report-percent-sign")),
                cell.cut_bottom(30.0, 0.0),
                small.bold(),
                "ink",
            );
        }
    }

    fn draw_hardest(&self, canvas: &mut Canvas<Action>, mut area: Rect) {
        for Word { marks, .. } in self.words.iter().filter(|word| word.marks.wrong > 0).take((area.h / 44.0) as usize) {
            let (mut row, style) = (area.cut_top(44.0, 0.0), TextStyle::sized(24.0).one_line());
            for (icon, ink, count) in [("check", "right", marks.right), ("cross", "wrong", marks.wrong)] {
                canvas.text(&count.to_string(), row.cut_right(44.0, 2.0), style, ink);
                canvas.icon(icon, row.cut_right(22.0, 6.0).center(), 20.0, ink);
            }
            let card = Card { prompt: marks.prompt.clone(), answers: marks.answers.clone(), ..Default::default() };
            canvas.text(&card.french().unwrap_or_default(), row, style.bold(), "ink");
        }
    }

    fn draw_question(&self, canvas: &mut Canvas<Action>) {
        let (lang, name) = (canvas.look.lang, &self.class().name);
        let mut inside = menu::card(canvas, 720.0, 370.0, phrase!("report-delete-title", name).get(lang));
        let loss = lang.tr("report-delete-loss");
        canvas.text(loss, inside.cut_top(60.0, 12.0), TextStyle::sized(23.0), "ink");
        let keep = Button::new(lang.tr("report-keep"), ButtonStyle::Accent);
        canvas.button(inside.cut_top(72.0, 18.0), keep, control("keep", Step::AskToDelete(false)).main().key("escape"));
        let delete = Button::new(lang.tr("report-delete-yes"), ButtonStyle::Plain).size(26.0);
        canvas.button(inside.cut_top(72.0, 0.0), delete, control("confirm", Step::Delete));
    }
}

/// Returns the room under the title.
fn titled(canvas: &mut Canvas<Action>, panel: Rect, title: &str) -> Rect {
    canvas.panel(panel, 22.0);
    let mut inside = panel.inset(22.0, 16.0);
    canvas.text(title, inside.cut_top(44.0, 10.0), TextStyle::sized(27.0).bold(), "ink");
    inside
}
