//! The workshop's cards. The selected one opens for editing, and each shows its own problems.

use super::{Dialog, Work, Workshop, work};
use crate::app::card_table::{self, ROW, draw_problem};
use crate::app::importer::Step;
use crate::app::{Action, scroller};
use crate::i18n::phrase;
use crate::problem::Problem;
use crate::scene::{Align, Button, ButtonStyle, Canvas, Control, Field, Rect, TextStyle};
use crate::words::Card;

const OPEN_ROW: f32 = 176.0;
const PROBLEM_ROW: f32 = 46.0;

/// None for a key that the table does not edit.
pub fn text_of(card: &Card, key: &str) -> Option<String> {
    match key {
        "prompt" => Some(card.prompt.clone().unwrap_or_default()),
        "picture" => Some(card.picture.clone().unwrap_or_default()),
        "note" => Some(card.note.clone().unwrap_or_default()),
        "audio" => Some(card.audio.clone().unwrap_or_default()),
        "answer" => Some(card.answers.join(" / ")),
        _ => None,
    }
}

impl Workshop {
    /// The list and the entry in it that a problem is about.
    pub(super) fn entry_of(&self, problem: &Problem) -> Option<(&str, usize)> {
        self.kit.as_ref()?.board.entry_at(problem).filter(|_| self.draft.is_some())
    }

    pub(super) fn draw_table(&mut self, canvas: &mut Canvas<Action>, panel: Rect) {
        let (mut rows, mut track) = card_table::open(canvas, panel);
        let footer = Rect { w: panel.w - 12.0, ..rows.cut_bottom(68.0, 0.0) }.inset(12.0, 11.0);
        track.cut_bottom(68.0, 0.0);
        let (on_cards, others): (Vec<_>, Vec<_>) = self
            .problems
            .iter()
            .map(|problem| {
                (self.entry_of(problem).filter(|(list, _)| *list == "cards").map(|(_, index)| index), problem.clone())
            })
            .partition(|(card, _)| card.is_some());
        for (_, problem) in others.iter().take(if self.draft.is_some() { 2 } else { 7 }) {
            let message = problem.place() + "·".into() + problem.message.clone();
            draw_problem(canvas, rows.cut_top(64.0, 4.0), message.get(canvas.look.lang), problem.is_error());
        }

        let total = self.cards.len() + usize::from(self.selected == Some(self.cards.len()) && self.draft.is_some());
        let problem_of =
            |index: usize| on_cards.iter().find(|(card, _)| *card == Some(index)).map(|(_, problem)| problem);
        let height = |index: usize| if self.selected == Some(index) { OPEN_ROW } else { ROW } + problem_of(index).map_or(0.0, |_| PROBLEM_ROW);
        // The first row from which this one is still wholly on screen.
        let first_for = |last: usize| {
            (0..=last)
                .rev()
                .scan(0.0, |used, index| {
                    *used += height(index);
                    (*used <= rows.h).then_some(index)
                })
                .last()
                .unwrap_or(last)
        };
        let (lowest, mut first) = (first_for(total.saturating_sub(1)), self.first);
        if let Some(selected) = self.selected.filter(|_| self.follows_selection) {
            first = first.clamp(first_for(selected), selected);
        }
        first = first.min(lowest);
        for index in first..total {
            if height(index) > rows.h {
                break;
            }
            let mut row = rows.cut_top(height(index), 0.0);
            if let Some(problem) = problem_of(index) {
                draw_problem(
                    canvas,
                    row.cut_bottom(PROBLEM_ROW, 0.0).inset(0.0, 1.0),
                    problem.message.get(canvas.look.lang),
                    problem.is_error(),
                );
            }
            if self.selected == Some(index) {
                self.draw_open_row(canvas, row.inset(0.0, 3.0), index);
                continue;
            } else if canvas.area(row, work(format!("card-{}", index + 1), Work::Select(index))) {
                canvas.rect(row, 10.0, "selected");
            }
            card_table::draw_row(canvas, row, &self.cards[index]);
        }
        scroller::draw(canvas, track, (first, total - lowest, total), |first| Action::Work(Work::Scroll(first)));
        (self.first, self.follows_selection) = (first, false);
        self.draw_footer(canvas, footer, on_cards.iter().filter_map(|(card, _)| *card).collect());
    }

    fn draw_footer(&self, canvas: &mut Canvas<Action>, mut footer: Rect, to_check: Vec<usize>) {
        let (lang, plain) = (canvas.look.lang, |text| Button::new(text, ButtonStyle::Plain).size(19.0));
        canvas.button(
            footer.cut_left(204.0, 10.0),
            plain(lang.tr("workshop-add-card")).icon("plus"),
            work("add", Work::Select(self.cards.len())).enabled(self.draft.is_some()),
        );
        canvas.button(
            footer.cut_left(160.0, 10.0),
            plain(lang.tr("workshop-add-list")),
            Control::new("add-list", Action::Import(Step::Open)).enabled(self.draft.is_some()),
        );
        if let Some(&next) = to_check.iter().find(|&&card| Some(card) > self.selected).or(to_check.first()) {
            let count = to_check.len();
            canvas.button(
                footer.cut_right(130.0, 8.0),
                Button::new(phrase!("workshop-to-check", count).get(lang), ButtonStyle::Quiet).size(18.0),
                work("next-problem", Work::Select(next)),
            );
        }
        let (own, list) = (
            self.cards.len(),
            self.kit
                .as_ref()
                .and_then(|kit| Some((kit.board.cards.len() - kit.board.own_cards(), &kit.board.words.as_ref()?.1))),
        );
        let count = list.map_or(phrase!("workshop-card-count", own), |(listed, name)| {
            phrase!("workshop-card-count-with-list", own, listed, name)
        });
        canvas.text(count.get(lang), footer, TextStyle::sized(19.0).aligned(Align::End), "muted");
    }

    fn draw_open_row(&self, canvas: &mut Canvas<Action>, row: Rect, index: usize) {
        let (card, lang, exists) =
            (self.card().cloned().unwrap_or_default(), canvas.look.lang, index < self.cards.len());
        canvas.rect(row, 14.0, "selected");
        canvas.frame(row, 14.0, "ink", 2.5);
        let mut inside = row.inset(0.0, 9.0);
        let ([picture, prompt, answer], quiet) =
            (card_table::columns(inside.cut_top(48.0, 6.0)), Button::new("", ButtonStyle::Quiet));
        let pictures = |id: &str| work(id, Work::Dialog(Some(Dialog::Pictures)));
        canvas.button(
            picture,
            Button { icon: card.picture.is_none().then_some("picture"), ..quiet },
            pictures("picture"),
        );
        card.picture.iter().for_each(|source| canvas.picture(source, picture.inset(6.0, 5.0)));
        let (mut second, mut third) = (inside.cut_top(44.0, 6.0).inset(12.0, 0.0), inside.inset(12.0, 0.0));
        let tools = [
            ("bin", work("remove", Work::Remove).single()),
            ("arrow-down", work("down", Work::Shift { is_down: true }).enabled(index + 1 < self.cards.len())),
            ("arrow-up", work("up", Work::Shift { is_down: false }).enabled(index > 0 && exists)),
        ]
        .map(|(icon, control)| (second.cut_right(48.0, 8.0), icon, control));
        for (key, place, placeholder) in [
            ("prompt", prompt, lang.tr("prompt")),
            ("answer", answer, lang.tr("workshop-answer-hint")),
            ("note", second, lang.tr("workshop-note-hint")),
        ] {
            let text = text_of(&card, key).unwrap_or_default();
            canvas.field(
                place,
                Field { value: Some(&text), placeholder, style: Some(TextStyle::sized(21.0)), sticky: false },
                work(key, Work::Type(key, String::new())),
            );
        }
        tools.into_iter().for_each(|(place, icon, control)| _ = canvas.button(place, quiet.icon(icon), control));

        if let Some(square) = card.square {
            canvas.button(
                third.cut_right(120.0, 8.0),
                Button::new(&format!("{square}  ×"), ButtonStyle::Quiet).icon("pin").size(20.0),
                work("unpin", Work::Pin(None)),
            );
        }
        if card.audio.is_some() {
            let button = Button::new("×", ButtonStyle::Quiet).icon("sound").size(20.0);
            canvas.button(third.cut_right(84.0, 8.0), button, work("remove-audio", Work::Type("audio", String::new())));
        }
        let room = ((third.w - 190.0) / 60.0) as usize;
        for (rank, suggestion) in (1..).zip(self.suggestions.iter().take(room)) {
            let cell = third.cut_left(54.0, 6.0);
            canvas.button(
                cell,
                quiet,
                work(format!("suggestion-{rank}"), Work::Type("picture", suggestion.to_string())),
            );
            canvas.picture(suggestion, cell.inset(5.0, 5.0));
        }
        canvas.button(
            third.cut_left(190.0, 0.0),
            Button::new(lang.tr("workshop-more-pictures"), ButtonStyle::Quiet).icon("search").size(18.0),
            pictures("more-pictures"),
        );
    }
}
