//! All that can be printed of a board, as parts that the teacher ticks. A page of the host's is drawn only when asked for.

use std::sync::Arc;

use super::cards::CARDS_A_PAGE;
use super::exercises::exercises;
use super::key::{KeyLine, LINES_A_PAGE, key_lines};
use super::printer::{CHUNKS_A_PAGE, Printer, RULES_A_PAGE};
use crate::app::parts::builder_table;
use crate::content::LoadedGame;
use crate::document::Document;
use crate::engine::{MatchSettings, Move, Page, Rule, Start};
use crate::i18n::{Lang, Phrase, phrase};
use crate::problem::Problem;
use crate::render::Paper;
use crate::scene::{Look, Scene, Theme};
use crate::words::{Band, Card};

const SHEETS_OF_A_POSTER: usize = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PrintOptions {
    pub paper: Paper,
    pub saves_ink: bool,
    /// A worksheet is printed in place of the game's pages.
    pub is_a_worksheet: bool,
    pub is_a_poster: bool,
    /// The file is for printing on both sides, with each card's answer behind it.
    pub has_backs: bool,
    /// Parts count from 0.
    pub left_out: Vec<usize>,
}

pub struct PartPreview {
    /// A page that the game has not named goes by its number.
    pub name: Option<Phrase>,
    pub sheets: usize,
    pub first: Scene<Move>,
    pub may_be_a_poster: bool,
    pub may_have_backs: bool,
}

enum Part {
    Drawn { scene: Scene<Move>, name: Option<Phrase>, may_be_a_poster: bool },
    Rules(Vec<Rule>),
    Table(Vec<Vec<Band>>),
    Cards,
    Key(Vec<KeyLine>),
}

pub struct Printout<'a> {
    printer: Printer<'a>,
    settings: &'a MatchSettings,
    options: &'a PrintOptions,
    /// Each card comes with its number.
    cards: Vec<(usize, &'a Card)>,
    parts: Vec<Part>,
}

fn theme_for(options: &PrintOptions) -> Arc<Theme> {
    if !options.saves_ink && !options.is_a_worksheet {
        return Theme::base();
    }
    let file = Document::parse("", include_bytes!("../../../assets/ink-saving.toml"));
    Arc::new(Theme::read(&file, "", Some(&Theme::base())))
}

fn page_of<T>(items: &[T], size: usize, page: usize) -> &[T] {
    items.chunks(size).nth(page).unwrap_or_default()
}

impl<'a> Printout<'a> {
    pub fn of(
        game: &'a LoadedGame,
        settings: &'a MatchSettings,
        seed: u64,
        lang: Lang,
        options: &'a PrintOptions,
    ) -> Result<Printout<'a>, Problem> {
        let look = Look { theme: theme_for(options), pictures: game.pictures.clone(), lang };
        let printer = Printer { game, look, paper: options.paper };
        let pages = if options.is_a_worksheet {
            vec![Page::Worksheet]
        } else {
            let mut played = game.start(settings.clone(), Start { seed, ..Start::default() })?;
            played.pages(&|is_upright| printer.blank(is_upright))?
        };
        let cards = (1..).zip(&settings.board.cards).filter(|(_, card)| game.takes_cards() && !card.removed);
        let cards: Vec<(usize, &Card)> = cards.collect();
        let mut parts = Vec::new();
        for page in pages {
            match page {
                Page::Drawn { scene, name, may_be_a_poster } => {
                    parts.push(Part::Drawn { scene, name, may_be_a_poster })
                }
                Page::Rules => parts.push(Part::Rules(game.script(settings)?.rules_page()?)),
                Page::Cards => parts.push(Part::Cards),
                Page::Answers(labelled) => parts.push(Part::Key(key_lines(labelled, &cards, settings))),
                Page::Worksheet => {
                    let pages = printer.worksheet(&exercises(settings, seed)).into_iter();
                    parts.extend(pages.map(|scene| Part::Drawn { scene, name: None, may_be_a_poster: false }));
                }
            }
        }
        if !options.is_a_worksheet && game.takes_cards() {
            parts.push(Part::Table(builder_table::pages_of(&settings.board.prose.builders, CHUNKS_A_PAGE)));
        }
        let mut printout = Printout { printer, settings, options, cards, parts: Vec::new() };
        parts.retain(|part| printout.sheets_of(part) > 0);
        printout.parts = parts;
        Ok(printout)
    }

    fn sheets_of(&self, part: &Part) -> usize {
        match part {
            Part::Drawn { may_be_a_poster: true, .. } if self.options.is_a_poster => SHEETS_OF_A_POSTER,
            Part::Drawn { .. } => 1,
            Part::Rules(rules) => rules.len().div_ceil(RULES_A_PAGE),
            Part::Table(pages) => pages.len(),
            Part::Cards => self.cards.len().div_ceil(CARDS_A_PAGE),
            Part::Key(lines) => lines.len().div_ceil(LINES_A_PAGE),
        }
    }

    fn front(&self, part: &Part, sheet: usize) -> Scene<Move> {
        let sheets = self.sheets_of(part);
        match part {
            Part::Drawn { scene, .. } if sheets > 1 => self.printer.quarter_of(scene, sheet),
            Part::Drawn { scene, .. } => scene.clone(),
            Part::Rules(rules) => self.printer.rules(page_of(rules, RULES_A_PAGE, sheet)),
            Part::Table(pages) => self.printer.table(&pages[sheet]),
            Part::Cards => self.printer.cards(page_of(&self.cards, CARDS_A_PAGE, sheet), self.settings),
            Part::Key(lines) => self.printer.key(page_of(lines, lines.len().div_ceil(sheets), sheet)),
        }
    }

    /// With backs, every sheet has two sides, so that the whole file can go through the printer at once.
    pub fn sides(&self) -> impl Iterator<Item = Scene<Move>> {
        let ticked = self.parts.iter().enumerate().filter(|(place, _)| !self.options.left_out.contains(place));
        let has_backs = self.options.has_backs && ticked.clone().any(|(_, part)| matches!(part, Part::Cards));
        let sheets = ticked.flat_map(|(_, part)| (0..self.sheets_of(part)).map(move |sheet| (part, sheet)));
        sheets.flat_map(move |(part, sheet)| {
            let front = self.front(part, sheet);
            let back = has_backs.then(|| match part {
                Part::Cards => self.printer.backs(page_of(&self.cards, CARDS_A_PAGE, sheet), self.settings),
                _ => self.printer.blank(front.size.x < front.size.y).scene,
            });
            [front].into_iter().chain(back)
        })
    }

    pub fn previews(&self) -> Vec<PartPreview> {
        let preview = |part: &Part| PartPreview {
            name: match part {
                Part::Drawn { name, .. } => name.clone(),
                Part::Rules(_) => Some(phrase!("rules")),
                Part::Table(_) => Some(phrase!("shape-builder")),
                Part::Cards => Some(phrase!("print-cards")),
                Part::Key(_) => Some(phrase!("print-answers")),
            },
            sheets: self.sheets_of(part),
            first: if let Part::Drawn { scene, .. } = part { scene.clone() } else { self.front(part, 0) },
            may_be_a_poster: matches!(part, Part::Drawn { may_be_a_poster: true, .. }),
            may_have_backs: matches!(part, Part::Cards),
        };
        self.parts.iter().map(preview).collect()
    }
}
