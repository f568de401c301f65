//! A class's homework: who has handed it in, who got each result, and the results that wait for their pupil.

use super::{Dialog, Message, Report};
use crate::app::parts::DOT;
use crate::app::parts::pupil_page::{short_date, tally};
use crate::i18n::phrase;
use crate::people::{Id, PupilId};
use crate::scene::{Align, Button, Rect};
use crate::store::{Assignment, Candidate, HandIn, Pupil, Score, candidates_for};
use crate::ui::{Pages, View, control, font, gap, height, icon, radius};
use crate::words::folded;

const ROW: f32 = 52.0;
const MOST_CANDIDATES_SHOWN: usize = 2;
const HARDEST_SHOWN: usize = 5;
const MOST_LETTERS_MISSING: usize = 200;

pub struct ResultRow {
    /// Homework from a class in format 1 has no sender, and cannot be given to another pupil.
    sender: Option<Id>,
    typed: String,
    /// There is no pupil while the result waits.
    pupil: Option<String>,
    score: Score,
    /// A homework with a goal has this many words done, of this many.
    words_done: Option<(usize, usize)>,
    candidates: Vec<(Candidate, String)>,
}

fn is_missing(pupil: &Pupil, assignment: &Assignment) -> bool {
    pupil.owes_homework_of(assignment.date) && !assignment.handed_in.contains(&pupil.id)
}

impl Report {
    /// With no homework named, that of a result that waits is shown, or else that of the last one to come in.
    pub(super) fn show_the_homework(&mut self, wanted: Option<Id>) {
        let hand_ins = &self.history.hand_ins;
        let latest = hand_ins.iter().find(|hand_in| hand_in.pupil.is_none()).or(hand_ins.first());
        let assignments = &self.figures.assignments;
        let find = |id: Option<Id>| assignments.iter().find(|assignment| Some(assignment.id) == id);
        let shown = find(wanted).or(find(latest.map(|it| it.sender.homework))).or(assignments.first());
        self.homework = shown.map(|assignment| assignment.id);
        self.figures.hardest = self.homework.map(|id| self.history.hardest_of(id)).unwrap_or_default();
        self.figures.results = shown.map(|assignment| self.results_of(assignment)).unwrap_or_default();
    }

    fn results_of(&self, assignment: &Assignment) -> Vec<ResultRow> {
        let names = self.class.shown();
        let name_of = |id: PupilId| names.iter().find(|(it, _)| it.id == id).map(|(_, name)| name.whole.clone());
        let mut unsent = assignment.handed_in.clone();
        let mut rows = Vec::new();
        for hand_in in self.history.hand_ins.iter().filter(|hand_in| hand_in.sender.homework == assignment.id) {
            unsent.retain(|pupil| Some(*pupil) != hand_in.pupil);
            let (right, asked) = hand_in.tally();
            let pupil = hand_in.pupil.and_then(name_of);
            let candidates = if pupil.is_none() { self.named_candidates(&hand_in.sender.name) } else { Vec::new() };
            let (sender, typed) = (Some(hand_in.sender.id), hand_in.sender.name.clone());
            let words_done = hand_in.pupil.and_then(|pupil| self.history.words_done(assignment.id, pupil));
            rows.push(ResultRow { sender, typed, pupil, score: Score { asked, right }, words_done, candidates });
        }
        for id in unsent {
            let homework = self.history.report_on(id).homework;
            let score = homework.iter().find(|(own, ..)| *own == assignment.id).map(|(.., score)| *score);
            if let (Some(pupil), Some(score)) = (name_of(id), score) {
                rows.push(ResultRow {
                    sender: None,
                    typed: String::new(),
                    pupil: Some(pupil),
                    score,
                    words_done: None,
                    candidates: Vec::new(),
                });
            }
        }
        rows.sort_by_cached_key(|row| (row.pupil.as_deref().map(folded), row.sender));
        rows
    }

    fn named_candidates(&self, typed: &str) -> Vec<(Candidate, String)> {
        let named = |candidate: Candidate| {
            let class = self.classes.iter().find(|class| class.id == candidate.class)?;
            let name = class.whole_name(candidate.pupil);
            Some((candidate, if class.id == self.class.id { name } else { format!("{name} ({})", class.name) }))
        };
        let mut candidates = candidates_for(typed, &self.classes);
        candidates.sort_by_key(|candidate| candidate.class != self.class.id);
        candidates.into_iter().filter_map(named).take(MOST_CANDIDATES_SHOWN).collect()
    }

    pub(super) fn draw_the_homework(&self, canvas: &mut View<Message>, mut area: Rect) {
        let assignments = &self.figures.assignments;
        let Some(shown) = assignments.iter().find(|assignment| Some(assignment.id) == self.homework) else {
            canvas.panel(area);
            canvas.text(canvas.tr("homework-none"), area.at_most(760.0, 200.0), font::BODY.centered(), "muted");
            return;
        };
        if assignments.len() > 1 {
            self.draw_the_assignments(canvas, area.cut_left(320.0, gap::WIDE));
        }
        self.draw_the_results(canvas, area, shown);
    }

    fn count_handed_in(&self, assignment: &Assignment) -> (usize, usize) {
        let done = self.class.present().filter(|pupil| assignment.handed_in.contains(&pupil.id)).count();
        (done, done + self.class.pupils.iter().filter(|pupil| is_missing(pupil, assignment)).count())
    }

    fn draw_the_assignments(&self, canvas: &mut View<Message>, panel: Rect) {
        let lang = canvas.look.lang;
        canvas.panel(panel);
        let mut inside = panel.inset(gap::USUAL, gap::USUAL);
        let mut footer = inside.cut_bottom(height::LOW, gap::HAIR);
        let rows = (inside.h / (height::TALL + gap::TIGHT)) as usize;
        let pages = Pages { has_the_wheel: false, ..Pages::new("homework", self.homework_page, rows) };
        let numbered: Vec<_> = (1..).zip(&self.figures.assignments).collect();
        let shown = pages.draw(canvas, &mut footer, &numbered, Message::HomeworkPage);
        for (&(number, assignment), cell) in shown.iter().zip(inside.grid(1, rows, gap::HAIR)) {
            let is_pointed_at =
                canvas.area(cell, control(format!("homework-{number}"), Message::Homework(assignment.id)));
            let is_shown = Some(assignment.id) == self.homework;
            canvas.rect(cell, radius::SMALL, if is_shown { "selected" } else { "background" });
            if is_shown || is_pointed_at {
                canvas.frame(cell, radius::SMALL, "ink", 2.0);
            }
            let mut inside = cell.inset(gap::TIGHT, gap::HAIR);
            let waits = |it: &HandIn| it.pupil.is_none() && it.sender.homework == assignment.id;
            if self.history.hand_ins.iter().any(waits) {
                canvas.icon("warning", inside.cut_right(icon::SMALL, gap::HAIR).center(), icon::SMALL, "warning");
            }
            let (done, all) = self.count_handed_in(assignment);
            let details =
                format!("{}{DOT}{}", short_date(assignment.date, lang), phrase!("homework-count", done, all).get(lang));
            canvas.line_bottom(&mut inside, &details, font::for_a_name(font::SMALL), "muted");
            canvas.text(&assignment.title, inside, font::for_a_name(font::BODY.bold()), "ink");
        }
    }

    fn draw_the_results(&self, canvas: &mut View<Message>, panel: Rect, assignment: &Assignment) {
        let lang = canvas.look.lang;
        canvas.panel(panel);
        let mut inside = panel.inset(gap::WIDE, gap::USUAL);
        let mut heading = inside.cut_top(height::LOW, gap::TIGHT);
        self.draw_who_is_missing(canvas, &mut inside, assignment);
        let hardest =
            self.figures.hardest.iter().take(HARDEST_SHOWN).map(|(word, pupils)| format!("{word:.30} ({pupils})"));
        if let Some(words) = hardest.reduce(|all, word| all + DOT + &word) {
            let style = font::for_a_name(font::BODY.bold());
            canvas.text(
                phrase!("homework-hardest", words).get(lang),
                inside.cut_bottom(height::LOW, gap::HAIR),
                style,
                "ink",
            );
        } else if self.figures.results.is_empty() {
            canvas.text(lang.tr("homework-paste"), inside, font::BODY.centered(), "muted");
        }
        let rows = (inside.h / ROW) as usize;
        let numbered: Vec<_> = (1..).zip(&self.figures.results).collect();
        let shown = Pages::new("results", self.page, rows).draw(canvas, &mut heading, &numbered, Message::Page);
        let (done, all) = self.count_handed_in(assignment);
        let count = phrase!("homework-count", done, all);
        canvas.text(count.get(lang), heading.cut_right(200.0, gap::TIGHT), font::BODY.aligned(Align::End), "muted");
        if let Some(due) = assignment.due {
            let words = phrase!("homework-due-on", date = short_date(due, lang));
            canvas.text(
                words.get(lang),
                heading.cut_right(170.0, gap::TIGHT),
                font::SMALL.aligned(Align::End),
                "muted",
            );
        }
        canvas.text(&assignment.title, heading, font::for_a_name(font::HEADING.bold()), "ink");
        for (&(number, result), row) in shown.iter().zip(inside.grid(1, rows, gap::HAIR)) {
            self.draw_a_result(canvas, row, number, result);
        }
    }

    fn draw_who_is_missing(&self, canvas: &mut View<Message>, area: &mut Rect, assignment: &Assignment) {
        let mut missing = self.class.shown();
        missing.retain(|(pupil, _)| is_missing(pupil, assignment));
        let mut names: Vec<String> = missing.into_iter().map(|(_, name)| name.called).collect();
        names.sort_by_cached_key(|name| folded(name));
        let mut letters = 0;
        let is_too_far = |name: &String| {
            letters += name.chars().count() + 2;
            letters > MOST_LETTERS_MISSING
        };
        if let Some(first_left_out) = names.iter().position(is_too_far) {
            let more = names.drain(first_left_out..).count();
            names.push(format!("+{more}"));
        }
        if !names.is_empty() {
            let words = phrase!("homework-missing", names = names.join(", "));
            let place = area.cut_bottom(height::MEDIUM, gap::HAIR);
            canvas.text(words.get(canvas.look.lang), place, font::for_a_name(font::SMALL), "ink");
        }
    }

    fn draw_a_result(&self, canvas: &mut View<Message>, cell: Rect, number: usize, result: &ResultRow) {
        let lang = canvas.look.lang;
        canvas.rect(cell, radius::SMALL, if result.pupil.is_some() { "background" } else { "warning-tint" });
        let mut row = cell.inset(gap::TIGHT, gap::HAIR);
        if let Some(sender) = result.sender {
            let ask = Dialog::WhoseResult { sender, class: self.class.id.clone(), page: 0 };
            let words = match result {
                ResultRow { pupil: Some(_), .. } => lang.tr("result-change"),
                _ if result.candidates.is_empty() => lang.tr("result-choose"),
                _ => lang.tr("result-other"),
            };
            canvas.button_right(
                &mut row,
                Button::quiet(words),
                control(format!("whose-{number}"), Message::Dialog(Some(ask))),
            );
            for (place, (candidate, name)) in result.candidates.iter().enumerate().rev() {
                let give = Message::Give(sender, Some((candidate.class.clone(), candidate.pupil)));
                let give = control(format!("give-{number}-{}", place + 1), give).single();
                let button = Button::plain(name);
                canvas.button_in(row.cut_right(button.width_in(row).min(220.0), gap::TIGHT), button, give);
            }
        }
        let small = font::for_a_name(font::SMALL);
        canvas.text(
            &tally(result.score, lang),
            row.cut_left(84.0, gap::TIGHT),
            small.bold().one_line().centered(),
            "ink",
        );
        let Some(pupil) = &result.pupil else {
            let question = phrase!("result-whose", name = result.typed);
            canvas.text(question.get(lang), row, font::for_a_name(font::BODY.bold()), "ink");
            return;
        };
        if let Some((done, all)) = result.words_done {
            let mut place = row.cut_right(200.0, gap::TIGHT);
            let (sign, ink) = if done == all { ("check", "right") } else { ("clock", "muted") };
            canvas.icon_left(&mut place, sign, icon::SMALL, ink);
            canvas.text(phrase!("homework-words-done", done, all).get(lang), place, small, ink);
        }
        if !result.typed.is_empty() && (result.words_done.is_none() || folded(&result.typed) != folded(pupil)) {
            let signed = phrase!("result-signed", name = result.typed);
            canvas.text(signed.get(lang), row.cut_right(row.w * 0.5, gap::TIGHT), small, "muted");
        }
        canvas.text(pupil, row, font::for_a_name(font::BODY.bold()), "ink");
    }
}
