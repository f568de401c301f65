//! What to print, and on which paper, with a preview of each part to tick.

use std::rc::Rc;

use crate::app::context::Context;
use crate::app::printing::{PartPreview, PrintOptions};
use crate::content::{Lineup, LoadedGame};
use crate::i18n::phrase;
use crate::problem::Problem;
use crate::render::Paper;
use crate::scene::{Align, Button, Control, Rect};
use crate::ui::{Pages, Tone, View, control, font, gap, height, icon, radius};

const ACROSS: usize = 2;
const DOWN: usize = 2;

#[derive(Clone)]
pub enum Step {
    /// The pages are drawn again, with these options.
    Preview(PrintOptions),
    /// With None, the dialog closes.
    Show(Option<PrintDialog>),
    Print(PrintOptions),
}

#[derive(Clone)]
pub struct PrintDialog {
    options: PrintOptions,
    parts: Rc<Result<Vec<PartPreview>, Problem>>,
    page: usize,
}

impl PrintDialog {
    /// Returns None where the front end cannot print.
    pub fn of(
        game: &LoadedGame,
        lineup: &Lineup,
        seed: u64,
        options: PrintOptions,
        context: &Context,
    ) -> Option<PrintDialog> {
        let parts = context.abilities.preview_a_print?(game, lineup, seed, context.class_lang(), &options);
        Some(PrintDialog { options, parts: Rc::new(parts), page: 0 })
    }

    fn parts(&self) -> &[PartPreview] {
        self.parts.as_deref().unwrap_or_default()
    }

    pub fn draw<M: Clone + 'static>(&self, canvas: &mut View<M>, step: fn(Step) -> M) {
        let lang = canvas.look.lang;
        let mut inside = canvas.bare_dialog(1200.0, 690.0);
        let mut side = inside.cut_right(370.0, gap::WIDE);
        match &*self.parts {
            Ok(_) => self.draw_the_parts(canvas, inside, step),
            Err(problem) => {
                canvas.notice(inside.at_most(640.0, 120.0), Tone::Warning, &problem.message.on_screen(lang))
            }
        }
        canvas.text(lang.tr("print"), side.cut_top(height::LOW, gap::USUAL), font::TITLE.bold(), "ink");

        let ticked = self.parts().iter().enumerate().filter(|(place, _)| !self.options.left_out.contains(place));
        let count: usize = ticked.map(|(_, part)| part.sheets).sum();
        let cancel = control("cancel", step(Step::Show(None))).key("escape");
        canvas.button_in(side.cut_bottom(height::LOW, gap::TIGHT), Button::quiet(lang.tr("cancel")), cancel);
        let make_pdf = control("make-pdf", step(Step::Print(self.options.clone()))).main().enabled(count > 0);
        let button = Button::accent(lang.tr("print-make")).icon("printer");
        canvas.button_in(side.cut_bottom(height::TOUCH, gap::TIGHT), button, make_pdf);
        canvas.line_bottom(&mut side, phrase!("print-sheets", count).get(lang), font::SMALL.centered(), "muted");
        self.draw_the_options(canvas, side, step);
    }

    fn draw_the_options<M: 'static>(&self, canvas: &mut View<M>, mut side: Rect, step: fn(Step) -> M) {
        let (lang, options) = (canvas.look.lang, &self.options);
        let with = |id: &str, change: &dyn Fn(&mut PrintOptions)| {
            let mut options = options.clone();
            change(&mut options);
            control(id, step(Step::Preview(options)))
        };
        let kinds = [("the-game", lang.tr("print-the-game"), false), ("worksheet", lang.tr("print-a-worksheet"), true)];
        for (id, words, is_a_worksheet) in kinds {
            let choose = with(id, &|it| (it.is_a_worksheet, it.left_out) = (is_a_worksheet, Vec::new()));
            let button = Button::toggle(words, is_a_worksheet == options.is_a_worksheet);
            canvas.button_in(side.cut_top(height::LOW, gap::TIGHT), button, choose);
        }
        side.cut_top(gap::TIGHT, 0.0);
        let row = side.cut_top(height::LOW, gap::USUAL);
        for ((name, paper), cell) in Paper::NAMED.into_iter().zip(row.grid(Paper::NAMED.len(), 1, gap::TIGHT)) {
            canvas.button_in(cell, Button::toggle(name, paper == options.paper), with(name, &|it| it.paper = paper));
        }
        let mut offer = |words: &str, is_on: bool, control: Control<_>| {
            canvas.button_in(side.cut_top(height::LOW, gap::TIGHT), Button::toggle(words, is_on), control.single());
        };
        if !options.is_a_worksheet {
            offer(lang.tr("print-save-ink"), options.saves_ink, with("ink-saving", &|it| it.saves_ink ^= true));
        }
        if self.parts().iter().any(|part| part.may_be_a_poster) {
            offer(lang.tr("print-poster"), options.is_a_poster, with("poster", &|it| it.is_a_poster ^= true));
        }
        if self.parts().iter().any(|part| part.may_have_backs) {
            offer(lang.tr("print-backs"), options.has_backs, with("backs", &|it| it.has_backs ^= true));
            if options.has_backs {
                canvas.text(lang.tr("print-backs-advice"), side, font::SMALL.at_the_top(), "muted");
            }
        }
    }

    fn draw_the_parts<M: 'static>(&self, canvas: &mut View<M>, mut area: Rect, step: fn(Step) -> M) {
        let lang = canvas.look.lang;
        let show = |dialog| step(Step::Show(Some(dialog)));
        let parts: Vec<_> = self.parts().iter().enumerate().collect();
        let mut footer = area.cut_bottom(if parts.len() > ACROSS * DOWN { height::LOW } else { 0.0 }, 0.0);
        let pages = Pages::new("parts", self.page, ACROSS * DOWN);
        let shown = pages.draw(canvas, &mut footer, &parts, |page| show(PrintDialog { page, ..self.clone() }));
        let cells = area.grid(ACROSS.min(parts.len()), parts.len().div_ceil(ACROSS).min(DOWN), gap::TIGHT);
        for (&(place, part), cell) in shown.iter().zip(cells) {
            let mut toggled = self.clone();
            let is_ticked = toggled.options.left_out.extract_if(.., |other| *other == place).count() == 0;
            toggled.options.left_out.extend(is_ticked.then_some(place));
            let number = place + 1;
            let is_pointed_at = canvas.area(cell, control(format!("part-{number}"), show(toggled)).single());
            canvas.rect(cell, radius::BOX, if is_ticked { "selected" } else { "disabled" });
            if is_pointed_at {
                canvas.frame(cell, radius::BOX, "ink", 2.0);
            }
            let mut inside = cell.inset(gap::USUAL, gap::TIGHT);
            let mut caption = inside.cut_bottom(gap::MARGIN, gap::HAIR);
            let tick = caption.cut_left(caption.h, gap::TIGHT).inset(2.0, 2.0);
            canvas.rect(tick, gap::HAIR, if is_ticked { "right" } else { "surface" });
            canvas.frame(tick, gap::HAIR, "ink", 2.0);
            if is_ticked {
                canvas.icon("check", tick.center(), icon::SMALL, "on-right");
            }
            let sheets = phrase!("print-sheets", count = part.sheets);
            canvas.text(sheets.get(lang), caption.cut_right(110.0, 0.0), font::SMALL.aligned(Align::End), "muted");
            let name = part.name.clone().unwrap_or(phrase!("print-page", number));
            canvas.text(name.get(lang), caption, font::for_a_name(font::BODY.bold()).one_line(), "ink");
            draw_a_sheet(canvas, inside, part);
        }
    }
}

fn draw_a_sheet<M>(canvas: &mut View<M>, area: Rect, part: &PartPreview) {
    let mut fitted = canvas.blank();
    let fit = fitted.embed_in(area.inset(gap::TIGHT, gap::TIGHT), part.first.clone());
    let page = Rect::of_size(part.first.size).transformed(fit);
    canvas.rect(page.inset(-gap::TIGHT, -gap::TIGHT), 0.0, "#ffffff");
    canvas.rect(page, 0.0, part.first.background);
    fitted.scene.background = canvas.scene.background;
    canvas.embed_still(fitted.scene);
    if part.may_be_a_poster && part.sheets > 1 {
        canvas.rect(Rect::around(page.center(), page.w, gap::HAIR), 0.0, "#ffffff");
        canvas.rect(Rect::around(page.center(), gap::HAIR, page.h), 0.0, "#ffffff");
    }
}
