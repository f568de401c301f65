//! The cards that a list gives, the choices that change them, and all that is on no card.

use super::{Importer, Message};
use crate::app::parts::{DOT, card_table};
use crate::board::import::{Imported, Picks, Skip};
use crate::i18n::phrase;
use crate::scene::{Button, Rect};
use crate::ui::{Pages, Rows, Tone, View, control, field, font, gap, height, radius};

impl Importer {
    pub(super) fn draw_preview(&self, canvas: &mut View<Message>, mut area: Rect) {
        let lang = canvas.look.lang;
        let mut side = area.cut_right(440.0, gap::WIDE);
        let (mut rows, track) = card_table::open(canvas, area);
        let count = self.imported.cards.len();
        let shown = (rows.h / card_table::ROW) as usize;
        let first = self.first.min(count.saturating_sub(shown));
        for (_, card) in self.imported.cards.iter().skip(first).take(shown) {
            card_table::draw_row(canvas, rows.cut_top(card_table::ROW, 0.0), card);
        }
        canvas.scroller(track, Rows { first, shown, total: count }, Message::Scroll);

        let accept = if self.adds { phrase!("import-add", count) } else { phrase!("import-make", count) };
        let button = Button::accent(accept.get(lang)).icon("check");
        canvas.button_in(side.cut_bottom(height::TOUCH, gap::USUAL), button, control("accept", Message::Accept).main());
        if !self.adds {
            let title = self.title.as_deref().unwrap_or_default();
            canvas.field_in(
                side.cut_top(height::MEDIUM, gap::TIGHT),
                title,
                lang.tr("import-title"),
                field("title", Message::Title),
            );
        }
        self.draw_picks(canvas, &mut side);
        if self.imported.is_a_guess {
            canvas.notice(side.cut_top(height::MEDIUM, gap::TIGHT), Tone::Warning, lang.tr("import-guess"));
        }
        self.draw_left_aside(canvas, side);
    }

    fn draw_picks(&self, canvas: &mut View<Message>, side: &mut Rect) {
        let lang = canvas.look.lang;
        let picks = self.picks;
        let Imported { ref columns, prompt, answer, .. } = self.imported;
        let pick = |prompt, answer| Message::Pick(Picks { prompt, answer, ..picks });
        let numbers: Vec<Option<usize>> = columns.iter().map(|(number, _)| Some(*number)).collect();
        let mut column = |id, label, chosen: Option<usize>, choose: &dyn Fn(Option<usize>) -> Message| {
            let mut row = side.cut_top(height::LOW, gap::TIGHT);
            canvas.text(label, row.cut_left(96.0, gap::HAIR), font::SMALL.bold(), "muted");
            let middle = canvas.carousel(row, id, &numbers, &chosen, choose);
            canvas.chosen_value(
                middle,
                columns.iter().find(|(number, _)| Some(*number) == chosen).map_or("—", |(_, name)| name),
            );
        };
        if columns.is_empty() {
            return;
        } else if columns.len() > 1 {
            // Stepping on to the other side's column swaps the two.
            column("prompt", lang.tr("prompt"), prompt, &|next| {
                pick(next, if next == answer { prompt } else { answer })
            });
            column("answer", lang.tr("answer"), answer, &|next| {
                pick(if next == prompt { answer } else { prompt }, next)
            });
        }
        let commas = Message::Pick(Picks { splits_on_commas: !picks.splits_on_commas, ..picks });
        let pictures = Message::Pick(Picks { leaves_out_pictures: !picks.leaves_out_pictures, ..picks });
        let buttons = [
            (
                Button::quiet(lang.tr("import-swap")).icon("swap"),
                control("swap", pick(answer, prompt)).enabled(prompt.is_some()),
            ),
            (Button::toggle("a, b → a / b", picks.splits_on_commas), control("commas", commas)),
            (Button::toggle(lang.tr("pictures"), !picks.leaves_out_pictures), control("pictures", pictures)),
        ];
        for ((button, control), cell) in
            buttons.into_iter().zip(side.cut_top(height::LOW, gap::USUAL).grid(3, 1, gap::TIGHT))
        {
            canvas.button_in(cell, button, control.single());
        }
    }

    /// What is lost comes before the headings.
    fn draw_left_aside(&self, canvas: &mut View<Message>, side: Rect) {
        let lang = canvas.look.lang;
        let (headings, lost): (Vec<&Skip>, Vec<&Skip>) =
            self.imported.skipped.iter().partition(|skip| skip.is_a_heading);
        let of_a_line = |skip: &&Skip| (format!("{}{DOT}{}", skip.line, skip.text), skip.reason.get(lang).to_owned());
        let mut entries: Vec<(String, String)> = lost.iter().map(of_a_line).collect();
        for part in &self.imported.unused {
            entries.push((format!("{}{DOT}{}", part.name.get(lang), part.text), lang.tr("import-unused").into()));
        }
        entries.extend(headings.iter().map(of_a_line));

        canvas.rect(side, radius::BOX, if lost.is_empty() { "selected" } else { "warning-tint" });
        let mut inside = side.inset(gap::USUAL, gap::TIGHT);
        let mut heading = inside.cut_top(height::LOW, 0.0);
        let size = (inside.h / height::TALL) as usize;
        let pages = Pages { name: "skipped", wanted: self.skipped_page, size, ink: "ink", has_the_wheel: false };
        let shown = pages.draw(canvas, &mut heading, &entries, Message::SkippedPage);
        canvas.text(
            phrase!("import-left-aside", count = entries.len()).get(lang),
            heading,
            font::SMALL.bold().one_line(),
            "ink",
        );
        for (quote, reason) in shown {
            let mut row = inside.cut_top(height::TALL, 0.0);
            canvas.text(
                quote,
                row.cut_top(font::SMALL.line_height(), 0.0),
                font::for_a_name(font::SMALL.bold()),
                "ink",
            );
            canvas.text(reason, row, font::SMALL.at_the_top(), "ink");
        }
    }
}
