//! The cards that a list gives, the choices that change them, and all that is on no card.

use super::{Importer, Message};
use crate::app::parts::proofreading::draw_slip;
use crate::app::parts::{DOT, card_table};
use crate::board::import::{Picks, Shape, Skip};
use crate::i18n::phrase;
use crate::scene::{Button, Rect};
use crate::ui::{Pages, Rows, Tone, View, control, field, font, gap, height, radius};
use crate::words::Slip;

impl Importer {
    pub(super) fn draw_preview(&self, canvas: &mut View<Message>, mut area: Rect) {
        let lang = canvas.look.lang;
        if !self.imported.columns.is_empty() {
            self.draw_columns(canvas, area.cut_top(height::TOUCH, gap::USUAL));
        }
        let mut side = area.cut_right(440.0, gap::WIDE);
        if self.imported.shape == Shape::Builder {
            canvas.panel(area);
            self.builder.draw(
                canvas,
                area.inset(gap::USUAL, gap::USUAL),
                &self.imported.prose.builders,
                Message::Builder,
            );
        } else {
            self.draw_cards(canvas, area);
        }

        let count = self.imported.cards.len() + self.made.len();
        let words = if self.adds { phrase!("import-add", count) } else { phrase!("import-make", count) };
        let accept = control("accept", Message::Accept).main().enabled(count > 0);
        let button = Button::accent(words.get(lang)).icon("check");
        canvas.button_in(side.cut_bottom(height::TOUCH, gap::USUAL), button, accept);
        if !self.adds {
            let title = self.title.as_deref().unwrap_or_default();
            let place = side.cut_top(height::MEDIUM, gap::TIGHT);
            canvas.field_in(
                place,
                title,
                self.topic.unwrap_or(lang.tr("import-title")),
                field("title", Message::Title),
            );
        }
        self.draw_shapes(canvas, &mut side);
        self.draw_picks(canvas, &mut side);
        if let Some(refusal) = &self.failure {
            canvas.notice(side.cut_top(height::TALL + gap::WIDE, gap::TIGHT), Tone::Wrong, &refusal.on_screen(lang));
        }
        if let Some(doubt) = self.imported.doubts.first() {
            let advice = doubt.clone() + phrase!("import-check-the-roles");
            canvas.notice(side.cut_top(height::TALL + gap::WIDE, gap::TIGHT), Tone::Warning, advice.get(lang));
        }
        self.draw_left_aside(canvas, side);
        if let Some(column) = &self.column {
            self.draw_the_roles(canvas, column);
        }
    }

    fn draw_cards(&self, canvas: &mut View<Message>, mut area: Rect) {
        if let Some(instruction) = self.imported.instruction() {
            let mut row = area.cut_top(height::LOW, gap::TIGHT);
            canvas.text_left(&mut row, canvas.tr("workshop-instruction"), font::SMALL.bold(), "muted");
            canvas.text(instruction, row, font::for_a_name(font::BODY), "ink");
        }
        self.draw_the_next_slip(canvas, &mut area);
        let (mut rows, track) = card_table::open(canvas, area);
        let total = self.imported.cards.len() + self.made.len();
        let shown = (rows.h / card_table::ROW) as usize;
        let first = self.first_row.min(total.saturating_sub(shown));
        for card in self.imported.cards.iter().map(|(_, card)| card).chain(&self.made).skip(first).take(shown) {
            let row = rows.cut_top(card_table::ROW, 0.0);
            if self.proofreader.slips.iter().any(|slip| card.has(slip)) {
                canvas.rect(row.inset(0.0, 2.0), radius::SMALL, Tone::Warning.tint());
            }
            card_table::draw_row_with_choices(canvas, row, card);
        }
        canvas.scroller(track, Rows { first, shown, total }, Message::Scroll);
    }

    /// One slip shows at a time, wherever its card is in the list.
    fn draw_the_next_slip(&self, canvas: &mut View<Message>, area: &mut Rect) {
        let is_still_there = |slip: &&Slip| self.imported.cards.get(slip.card).is_some_and(|(_, card)| card.has(slip));
        if let Some(slip) = self.proofreader.slips.iter().find(is_still_there) {
            draw_slip(canvas, area.cut_bottom(height::MEDIUM, gap::TIGHT), slip, Message::Settle);
        }
    }

    /// These show only where the file could be taken for something else.
    fn draw_shapes(&self, canvas: &mut View<Message>, side: &mut Rect) {
        let shapes = &self.imported.shapes;
        if shapes.len() < 2 {
            return;
        }
        for (&shape, cell) in shapes.iter().zip(side.cut_top(height::LOW, gap::TIGHT).grid(shapes.len(), 1, gap::TIGHT))
        {
            let picks = Picks { shape: Some(shape), ..self.picks.clone() };
            let choose = control(format!("as-{}", shape.name()), Message::Pick(picks));
            canvas.button_in(
                cell,
                Button::toggle(shape.label().get(canvas.look.lang), shape == self.imported.shape),
                choose,
            );
        }
    }

    fn draw_picks(&self, canvas: &mut View<Message>, side: &mut Rect) {
        if self.imported.columns.is_empty() {
            return;
        }
        let lang = canvas.look.lang;
        let picks = &self.picks;
        let commas = Message::Pick(Picks { splits_on_commas: !picks.splits_on_commas, ..picks.clone() });
        let pictures = Message::Pick(Picks { leaves_out_pictures: !picks.leaves_out_pictures, ..picks.clone() });
        let swaps = self.swaps();
        let swap = control("swap", self.picking(&swaps)).enabled(!swaps.is_empty());
        let buttons = [
            (Button::quiet(lang.tr("import-swap")).icon("swap"), swap),
            (Button::toggle("a, b → a / b", picks.splits_on_commas), control("commas", commas)),
            (Button::toggle(lang.tr("pictures"), !picks.leaves_out_pictures), control("pictures", pictures)),
        ];
        let cells = side.cut_top(height::LOW, gap::TIGHT).grid(3, 1, gap::TIGHT);
        for ((button, control), cell) in buttons.into_iter().zip(cells) {
            canvas.button_in(cell, button, control.single());
        }
    }

    fn draw_left_aside(&self, canvas: &mut View<Message>, side: Rect) {
        let lang = canvas.look.lang;
        let (headings, lost): (Vec<&Skip>, Vec<&Skip>) =
            self.imported.skipped.iter().partition(|skip| skip.is_a_heading);
        let joined =
            |parts: &[&str]| parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(DOT);
        let of_a_line = |skip: &&Skip| {
            let line = if skip.line > 0 { skip.line.to_string() } else { String::new() };
            (joined(&[skip.file.as_deref().unwrap_or_default(), &line, &skip.text]), skip.reason.on_screen(lang))
        };
        let mut entries: Vec<_> = lost.iter().map(of_a_line).collect();
        for part in &self.imported.unused {
            entries.push((joined(&[part.name.get(lang), &part.text]), lang.tr("import-unused").into()));
        }
        entries.extend(headings.iter().map(of_a_line));

        canvas.rect(side, radius::BOX, if lost.is_empty() { "selected" } else { "warning-tint" });
        let mut inside = side.inset(gap::USUAL, gap::TIGHT);
        let mut heading = inside.cut_top(height::LOW, 0.0);
        let size = (inside.h / height::TALL) as usize;
        let pages = Pages { name: "skipped", wanted: self.skipped_page, size, ink: "ink", has_the_wheel: false };
        let shown = pages.draw(canvas, &mut heading, &entries, Message::SkippedPage);
        let count = phrase!("import-left-aside", count = entries.len());
        canvas.text(count.get(lang), heading, font::SMALL.bold().one_line(), "ink");
        for (quote, reason) in shown {
            let mut row = inside.cut_top(height::TALL, 0.0);
            let top = row.cut_top(font::SMALL.line_height(), 0.0);
            canvas.text(quote, top, font::for_a_name(font::SMALL.bold()), "ink");
            canvas.text(reason, row, font::SMALL.at_the_top(), "ink");
        }
    }
}
