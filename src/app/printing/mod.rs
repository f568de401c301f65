//! A board on paper: the game's own pages, then the host's rules, cards to cut out, answer key and worksheet.

mod exercises;
pub mod pupil_sheet;
mod worksheet;

use std::sync::Arc;

use rand::SeedableRng;

use super::parts::rules::draw_rule;
use super::screen::Done;
use crate::content::{Lineup, LoadedGame};
use crate::document::Document;
use crate::engine::{MatchSettings, Move, Page, Rule, Start};
use crate::i18n::Lang;
use crate::platform::Platform;
use crate::problem::Problem;
use crate::render::{Paper, pdf};
use crate::scene::{Align, Attention, Canvas, Color, Look, Purpose, Rect, Scene, TextStyle, Theme, path_through};
use crate::ui::{font, gap, height};
use crate::words::{Answering, Card, Conjugation, Random, Task, TaskMaker};

const CARDS_ACROSS: usize = 3;
const CARDS_DOWN: usize = 4;
const RULES_A_PAGE: usize = 10;
const ANSWERS_A_PAGE: usize = 25;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PrintOptions {
    pub paper: Paper,
    pub saves_ink: bool,
    /// A worksheet is printed in place of the game's pages.
    pub is_a_worksheet: bool,
}

struct Printer<'a> {
    game: &'a LoadedGame,
    look: Look,
    paper: Paper,
}

/// Writes the PDF among the user's prints.
pub fn print_to_a_file(
    game: &LoadedGame,
    lineup: &Lineup,
    seed: u64,
    lang: Lang,
    options: PrintOptions,
    platform: &Platform,
) -> Result<Done, Problem> {
    let pdf = print(&game.with_its_photos(platform)?, lineup, seed, lang, options)?;
    let file = game.write_under_its_title(&pdf, &platform.home.join("prints"), "pdf")?;
    Ok(Done::Written { shown: file.clone(), file })
}

/// `seed` lays the cards on the board.
pub fn print(
    game: &LoadedGame,
    lineup: &Lineup,
    seed: u64,
    lang: Lang,
    options: PrintOptions,
) -> Result<Vec<u8>, Problem> {
    let ink_saving = || {
        Theme::read(&Document::parse("", include_bytes!("../../../assets/ink-saving.toml")), "", Some(&Theme::base()))
    };
    let theme = if options.saves_ink || options.is_a_worksheet { Arc::new(ink_saving()) } else { Theme::base() };
    let printer = Printer { game, look: Look { theme, pictures: game.pictures.clone(), lang }, paper: options.paper };
    let settings = lineup.settings(game);
    let rules = game.script(&settings)?.rules_page()?;
    let pages = if options.is_a_worksheet {
        vec![Page::Worksheet]
    } else {
        let mut played = game.start(settings.clone(), Start { seed, ..Start::default() })?;
        played.pages(&|is_upright| printer.blank(is_upright))?
    };
    let cards: Vec<(usize, &Card)> =
        (1..).zip(&settings.board.cards).filter(|(_, card)| game.takes_cards() && !card.removed).collect();
    let mut answered = Vec::new();
    for &(number, card) in &cards {
        answered.extend(key_to(card, &settings).into_iter().map(|line| (number, line)));
    }
    // The host's pages are drawn one at a time, as the file takes them.
    let scenes_of = |page: Page| -> Box<dyn Iterator<Item = Scene<Move>>> {
        match page {
            Page::Drawn(scene) => Box::new(std::iter::once(scene)),
            Page::Rules => Box::new(rules.chunks(RULES_A_PAGE).map(|rules| printer.rules(rules))),
            Page::Cards => {
                Box::new(cards.chunks(CARDS_ACROSS * CARDS_DOWN).map(|cards| printer.cards(cards, &settings)))
            }
            Page::Worksheet => Box::new(printer.worksheet(&exercises::exercises(&settings, seed)).into_iter()),
            Page::Answers => Box::new(answered.chunks(ANSWERS_A_PAGE).map(|cards| printer.answers(cards))),
        }
    };
    let mut scenes = pages.into_iter().flat_map(scenes_of).peekable();
    let file = if scenes.peek().is_some() { pdf(scenes, options.paper, &game.board.title) } else { None };
    file.ok_or_else(|| {
        let message = if options.is_a_worksheet { lang.tr("worksheet-nothing") } else { lang.tr("print-nothing") };
        Problem::in_file(game.board_file.as_ref().unwrap_or(&game.folder).name(), message)
    })
}

/// Returns a card's lines of the answer key: one, or one for each tense of a verb.
fn key_to(card: &Card, settings: &MatchSettings) -> Vec<Card> {
    let line = |tense| {
        let form = |person| card.conjugated(Conjugation { tense, person });
        let forms: Vec<Card> = card.persons_in(tense).into_iter().filter_map(form).collect();
        let table: Vec<String> = forms.iter().filter_map(Card::french).collect();
        Card { prompt: forms.first().and_then(Card::verb_cue), answers: vec![table.join(", ")], ..card.clone() }
    };
    match card.verb {
        Some(_) => card.tenses_among(&settings.quiz.tenses).into_iter().map(line).collect(),
        None if card.answers.is_empty() => Vec::new(),
        None => vec![card.clone()],
    }
}

impl Printer<'_> {
    fn blank(&self, is_upright: bool) -> Canvas<Move> {
        let mut canvas = Canvas::new(self.paper.stage(is_upright), self.look.clone(), Attention::default());
        canvas.purpose = Purpose::Print;
        canvas.scene.background = Color([255; 4]);
        canvas
    }

    /// Returns an upright page under the board's title, and the space left on it.
    fn titled(&self, kind: &str) -> (Canvas<Move>, Rect) {
        let mut canvas = self.blank(true);
        let mut area = canvas.stage();
        let mut heading = area.cut_top(height::MEDIUM, gap::TIGHT);
        canvas.text(kind, heading.cut_right(200.0, gap::TIGHT), font::HEADING.aligned(Align::End), "muted");
        let LoadedGame { board, manifest, .. } = self.game;
        let title = if board.is_from_a_file() { &board.title } else { manifest.name.get(self.look.lang) };
        canvas.text(title, heading, font::TITLE.bold().one_line(), "ink");
        canvas.rect(area.cut_top(2.0, gap::USUAL), 0.0, "ink");
        (canvas, area)
    }

    fn rules(&self, rules: &[Rule]) -> Scene<Move> {
        let (mut canvas, area) = self.titled(self.look.lang.tr("rules"));
        for (rule, row) in rules.iter().zip(area.grid(1, RULES_A_PAGE, gap::TIGHT)) {
            draw_rule(&mut canvas, row, rule);
        }
        canvas.scene
    }

    fn cards(&self, cards: &[(usize, &Card)], settings: &MatchSettings) -> Scene<Move> {
        let mut canvas = self.blank(true);
        for (&(number, card), cell) in cards.iter().zip(canvas.stage().grid(CARDS_ACROSS, CARDS_DOWN, 0.0)) {
            canvas.stroke(path_through(&cell.corners(), &[], true), "outline", 1.0);
            let mut inside = cell.inset(gap::USUAL, gap::TIGHT);
            let mut top = inside.cut_top(gap::WIDE, gap::HAIR);
            canvas.text(&number.to_string(), top.cut_left(height::MEDIUM, 0.0), font::SMALL.bold(), "ink");
            canvas.text(&self.game.board.title, top, font::SMALL.aligned(Align::End).one_line(), "muted");
            if let Some(instruction) = self.game.board.instruction_for(card) {
                let style = TextStyle { min_size: 8.0, ..font::SMALL.centered() };
                canvas.text(instruction.get(self.look.lang), inside.cut_top(height::MEDIUM, 0.0), style, "muted");
            }
            let random = &mut Random::seed_from_u64(number as u64);
            if exercises::is_a_quiz(card, settings)
                && let Some(Task::Choose(choices)) =
                    TaskMaker::new(&[], settings.quiz.rules).make(Answering::Choice, 0, card, random)
            {
                let lines: Vec<String> =
                    ('a'..).zip(&choices.answers).map(|(label, text)| format!("{label})  {text}")).collect();
                let space = inside.cut_bottom(lines.len() as f32 * gap::WIDE, gap::HAIR);
                for (line, row) in lines.iter().zip(space.grid(1, lines.len(), 0.0)) {
                    canvas.text(line, row, TextStyle { min_size: 9.0, ..font::SMALL }, "ink");
                }
            }
            // On paper, the table throws its own die for a verb.
            if let Some(prompt) = card.verb.as_ref().or(card.prompt.as_ref()) {
                let space = if card.picture.is_some() { inside.cut_bottom(inside.h * 0.42, gap::HAIR) } else { inside };
                canvas.text(prompt, space, TextStyle { min_size: 10.0, ..font::HEADING.bold().centered() }, "ink");
            }
            if let Some(picture) = &card.picture {
                canvas.picture(picture, inside.inset(gap::TIGHT, gap::TIGHT));
            }
        }
        canvas.scene
    }

    fn answers(&self, cards: &[(usize, Card)]) -> Scene<Move> {
        let (mut canvas, area) = self.titled(self.look.lang.tr("print-answers"));
        let style = TextStyle { min_size: 9.0, ..font::BODY };
        for ((number, card), mut row) in cards.iter().zip(area.grid(1, ANSWERS_A_PAGE, 0.0)) {
            canvas.rect(row.cut_bottom(1.0, 0.0), 0.0, "card-outline");
            let margin = row.cut_left(height::MEDIUM, gap::TIGHT);
            canvas.text(&number.to_string(), margin, style.aligned(Align::End), "muted");
            let share = if card.verb.is_some() { 0.7 } else { 0.45 };
            canvas.text(&card.answers.join(" / "), row.cut_right(row.w * share, gap::USUAL), style.bold(), "ink");
            if let Some(picture) = &card.picture {
                canvas.picture(picture, row.cut_left(height::MEDIUM, 0.0).inset(gap::HAIR, gap::HAIR));
            }
            canvas.text(card.prompt.as_deref().unwrap_or_default(), row, style, "ink");
        }
        canvas.scene
    }
}
