//! The import screen: it waits for a list, then shows its cards and its skipped lines before anything is written.

use super::card_table::{self, ROW, draw_problem};
use super::stepper::{Pages, stepper};
use super::{Action, Request, scroller};
use crate::board::import::{EXTENSIONS, Imported, Picks, Skip, Unused, WordList};
use crate::i18n::{Phrase, phrase};
use crate::scene::{Align, Button, ButtonStyle, Canvas, Control, Field, Rect, TextStyle};

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Open,
    Close,
    Pick(Picks),
    Title(String),
    Scroll(usize),
    SkippedPage(usize),
    /// With no list, an empty board.
    Accept,
}

#[derive(Default)]
pub struct Importer {
    list: Option<WordList>,
    picks: Picks,
    pub imported: Imported,
    pub title: Option<String>,
    failure: Option<Phrase>,
    first: usize,
    skipped_page: usize,
}

fn step(id: &str, step: Step) -> Control<Action> {
    Control::new(id, Action::Import(step))
}

impl Importer {
    /// `name` is the title of a list that has none.
    pub fn of(list: Result<WordList, Phrase>, name: Option<String>) -> Importer {
        match list.and_then(|list| Ok((list.cards(Picks::default())?, list))) {
            Ok((imported, list)) => {
                Importer { title: imported.title.clone().or(name), imported, list: Some(list), ..Importer::default() }
            }
            Err(failure) => Importer { failure: Some(failure), ..Importer::default() },
        }
    }

    pub fn take(&mut self, step: Step) {
        match step {
            Step::Pick(picks) => {
                if let Some(Ok(imported)) = self.list.as_ref().map(|list| list.cards(picks)) {
                    (self.imported, self.picks) = (imported, picks);
                }
            }
            Step::Title(title) => self.title = Some(title.trim().to_owned()).filter(|title| !title.is_empty()),
            Step::Scroll(first) => self.first = first,
            Step::SkippedPage(page) => self.skipped_page = page,
            Step::Open | Step::Close | Step::Accept => {}
        }
    }

    /// With `adds`, the cards are for the board in the workshop.
    pub fn draw(&self, canvas: &mut Canvas<Action>, adds: bool) {
        let mut area = canvas.stage().inset(24.0, 18.0);
        let mut header = area.cut_top(48.0, 16.0);
        let back = Button::new(canvas.tr("back"), ButtonStyle::Quiet).icon("arrow-left").size(20.0);
        canvas.button(header.cut_left(136.0, 22.0), back, step("back", Step::Close).key("escape"));
        let title = if adds { canvas.tr("import-add-title") } else { canvas.tr("new-board") };
        canvas.text(title, header, TextStyle::sized(34.0).bold(), "ink");
        if self.list.is_none() {
            return self.draw_invitation(canvas, area, adds);
        }

        let side = area.cut_right(440.0, 24.0);
        let (mut rows, track) = card_table::open(canvas, area);
        let (cards, shown) = (&self.imported.cards, (rows.h / ROW) as usize);
        let first = self.first.min(cards.len().saturating_sub(shown));
        cards
            .iter()
            .skip(first)
            .take(shown)
            .for_each(|(_, card)| card_table::draw_row(canvas, rows.cut_top(ROW, 0.0), card));
        scroller::draw(canvas, track, (first, shown, cards.len()), |first| Action::Import(Step::Scroll(first)));
        self.draw_choices(canvas, side, adds);
    }

    fn draw_invitation(&self, canvas: &mut Canvas<Action>, area: Rect, adds: bool) {
        let panel = Rect::around(area.center(), 900.0, 560.0);
        canvas.panel(panel, 22.0);
        let mut inside = panel.inset(36.0, 26.0);
        canvas.text(
            canvas.tr("import-invitation"),
            inside.cut_top(56.0, 4.0),
            TextStyle::sized(34.0).bold().centered(),
            "ink",
        );
        let sources = canvas.tr("import-sources");
        canvas.text(sources, inside.cut_top(40.0, 16.0), TextStyle::sized(22.0).centered(), "muted");
        let (buttons, middle) = (inside.cut_bottom(68.0, 24.0), inside);
        canvas.rect(middle, 16.0, if self.failure.is_some() { "wrong-tint" } else { "selected" });
        let example = "la pomme = apple\nle vélo = bike\nla lune = moon";
        canvas.text(
            self.failure.as_ref().map_or(example, |failure| failure.get(canvas.look.lang)),
            middle.inset(28.0, 12.0),
            TextStyle::sized(30.0).centered(),
            "ink",
        );
        let choose = Request::ChooseFile { kind: canvas.tr("import-file-kind"), extensions: &EXTENSIONS };
        let offers = [
            Some((
                Button::new(canvas.tr("paste"), ButtonStyle::Accent).icon("paste"),
                Control::new("paste", Action::Request(Request::Paste)).main(),
            )),
            Some((
                Button::new(canvas.tr("import-choose"), ButtonStyle::Plain).icon("folder").size(22.0),
                Control::new("choose", Action::Request(choose)).single(),
            )),
            (!adds).then(|| {
                (Button::new(canvas.tr("import-blank"), ButtonStyle::Quiet).size(22.0), step("blank", Step::Accept))
            }),
        ];
        for ((button, control), cell) in offers.into_iter().flatten().zip(buttons.grid(3 - usize::from(adds), 1, 16.0))
        {
            canvas.button(cell, button, control);
        }
    }

    fn draw_choices(&self, canvas: &mut Canvas<Action>, mut side: Rect, adds: bool) {
        let (Imported { cards, columns, prompt, answer, .. }, lang, picks) =
            (&self.imported, canvas.look.lang, self.picks);
        let count = cards.len();
        let accept = if adds { phrase!("import-add", count) } else { phrase!("import-make", count) };
        canvas.button(
            side.cut_bottom(64.0, 16.0),
            Button::new(accept.get(lang), ButtonStyle::Accent).icon("check").size(26.0),
            step("accept", Step::Accept).main(),
        );
        if !adds {
            let field = Field {
                value: Some(self.title.as_deref().unwrap_or_default()),
                placeholder: lang.tr("import-title"),
                ..Field::default()
            };
            canvas.field(side.cut_top(52.0, 10.0), field, step("title", Step::Title(String::new())));
        }
        let pick = |prompt, answer| Step::Pick(Picks { prompt, answer, ..picks });
        for (id, label, own) in [("prompt", lang.tr("prompt"), prompt), ("answer", lang.tr("answer"), answer)]
            .into_iter()
            .filter(|_| columns.len() > 1)
        {
            let (mut row, place) =
                (side.cut_top(44.0, 8.0), columns.iter().position(|(index, _)| Some(*index) == *own));
            canvas.text(label, row.cut_left(100.0, 4.0), TextStyle::sized(20.0).bold(), "muted");
            let control = |word: &str, by: usize| {
                let (next, other) = (
                    Some(columns[place.map_or(0, |place| (place + by) % columns.len())].0),
                    if id == "prompt" { *answer } else { *prompt },
                );
                let other = if other == next { *own } else { other };
                step(&format!("{id}-{word}"), if id == "prompt" { pick(next, other) } else { pick(other, next) })
            };
            let middle = stepper(
                canvas,
                row,
                ["previous", "next"],
                [control("previous", columns.len() - 1), control("next", 1)],
            );
            canvas.rect(middle, 10.0, "selected");
            canvas.text(
                place.map_or("—", |place| &columns[place].1),
                middle.inset(6.0, 0.0),
                TextStyle::sized(20.0).centered().one_line(),
                "ink",
            );
        }
        if let [swap, commas, pictures] = side.cut_top(48.0, 14.0).grid(3, 1, 8.0).collect::<Vec<_>>()[..]
            && !columns.is_empty()
        {
            canvas.button(
                swap,
                Button::new(lang.tr("import-swap"), ButtonStyle::Quiet).icon("swap").size(20.0),
                step("swap", pick(*answer, *prompt)).enabled(prompt.is_some()).single(),
            );
            canvas.toggle(
                commas,
                "a, b → a / b",
                picks.splits_on_commas,
                step("commas", Step::Pick(Picks { splits_on_commas: !picks.splits_on_commas, ..picks })).single(),
            );
            canvas.toggle(
                pictures,
                lang.tr("pictures"),
                !picks.leaves_out_pictures,
                step("pictures", Step::Pick(Picks { leaves_out_pictures: !picks.leaves_out_pictures, ..picks }))
                    .single(),
            );
        }

        if self.imported.is_a_guess {
            let warning = lang.tr("import-guess");
            draw_problem(canvas, side.cut_top(58.0, 10.0).moved(0.0, -4.0), warning, false);
        }
        self.draw_report(canvas, side);
    }

    /// All that is on no card: what is lost comes before the headings.
    fn draw_report(&self, canvas: &mut Canvas<Action>, side: Rect) {
        let (Imported { skipped, unused, .. }, lang) = (&self.imported, canvas.look.lang);
        let (headings, lost): (Vec<&Skip>, Vec<&Skip>) = skipped.iter().partition(|skip| skip.is_a_heading);
        let on_no_card = phrase!("import-unused");
        let of_a_line = |skip: &Skip| (format!("{}  ·  {}", skip.line, skip.text), skip.reason.get(lang).to_owned());
        let of_a_part =
            |part: &Unused| (format!("{}  ·  {}", part.name.get(lang), part.text), on_no_card.get(lang).to_owned());
        let mut entries: Vec<(String, String)> = lost.iter().map(|skip| of_a_line(skip)).collect();
        entries.extend(unused.iter().map(of_a_part).chain(headings.into_iter().map(of_a_line)));
        let count = entries.len();
        canvas.rect(side, 16.0, if lost.is_empty() { "selected" } else { "warning-tint" });
        let mut inside = side.inset(14.0, 8.0);
        let mut heading = inside.cut_top(40.0, 2.0);
        let pages = Pages {
            name: "skipped",
            wanted: self.skipped_page,
            size: (inside.h / 72.0) as usize,
            ink: "ink",
            has_the_wheel: false,
        };
        let shown = pages.draw(canvas, &mut heading, 140.0, &entries, |page| Action::Import(Step::SkippedPage(page)));
        canvas.text(
            phrase!("import-left-aside", count).get(lang),
            heading,
            TextStyle::sized(20.0).bold().one_line(),
            "ink",
        );
        for (quote, reason) in shown {
            let mut row = inside.cut_top(69.0, 3.0);
            canvas.text(quote, row.cut_top(25.0, 0.0), TextStyle::sized(18.0).bold().one_line(), "ink");
            canvas.text(reason, row, TextStyle { valign: Align::Start, ..TextStyle::sized(17.0) }, "ink");
        }
    }
}
