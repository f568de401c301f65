//! Games' manifests and teachers' boards: what they may say, and reading them.

mod cards;
mod draft;
pub mod import;
mod manifest;
mod prose;
mod quiz_options;
mod reading;
mod setting;
mod shared;
mod steps;
mod unfit;
mod warnings;

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

pub use draft::Draft;
pub use manifest::{Company, GoodFor, List, MOST_SEATS, Manifest, PLACE_KEYS};
pub use prose::{BUILDERS, Prose, TEXTS};
pub use quiz_options::{QuizOptions, RETIRED_OPTION, VERB_OPTIONS, options_of_a_card};
pub use reading::{Author, FOLDER, named_game};
pub use setting::{Kind, Setting};
pub use shared::without_comments;
pub use steps::{STEPS, Step};

pub use crate::document::{Scalar, Values};

use crate::document::{Fields, Source};
use crate::i18n::{Lang, Phrase, phrase};
use crate::problem::Problem;
use crate::words::{Card, Topics};

const MOST_CARDS: usize = 20_000;
const BOARD_KEYS: [&str; 11] =
    ["format", "game", "title", "level", "icon", "instruction", "words", "script", "spelling", "options", "cards"];

#[derive(Clone, Debug, Default)]
pub struct Board {
    pub title: String,
    pub level: Option<String>,
    /// The launcher keeps the board in the folder of this name.
    pub folder: Option<String>,
    pub icon: Option<String>,
    pub instruction: Option<String>,
    /// The board has `spelling = false`.
    pub is_spelt_as_meant: bool,
    pub topics: Topics,
    /// These are only the options that the file sets: see [`Manifest::resolve`].
    pub options: Values,
    /// The board's own cards come before those of its word list, and those of its prose come last.
    pub cards: Vec<Card>,
    pub prose: Prose,
    /// This part of the prose is from the word list.
    pub listed_prose: Prose,
    /// Each file that the board names, here and below, comes with the byte at which it is named.
    pub words: Option<(usize, String)>,
    pub script: Option<(usize, String)>,
    pub steps: Vec<(usize, Step)>,
    pub lists: BTreeMap<String, Vec<Values>>,
    pub pictures: Vec<(usize, String)>,
    pub sounds: Vec<(usize, String)>,
    /// A card's `fields` have these values where it gives none.
    pub field_defaults: Values,
    /// A borrowed board was written for another game.
    is_borrowed: bool,
    game_options: Vec<String>,
    /// There is no source for a game played without a board.
    source: Option<Arc<Source>>,
    /// Each entry of `cards`, of `options` (a single entry) and of the game's lists was written at one of these.
    places: BTreeMap<String, Vec<Place>>,
}

#[derive(Clone, Debug)]
struct Place {
    at: usize,
    keys: Vec<(String, usize)>,
}

impl Place {
    fn of(fields: Fields) -> Place {
        Place { at: fields.at, keys: fields.entries.iter().map(|entry| (entry.key.clone(), entry.node.at)).collect() }
    }
}

/// A finding is what a game's `check` has to say about a board.
pub struct Finding {
    pub list: Option<String>,
    /// Entries count from 0.
    pub index: usize,
    pub key: Option<String>,
    pub message: Phrase,
    pub warning: bool,
}

impl Board {
    /// Returns the cards that come from `words`.
    pub fn listed_cards(&self) -> &[Card] {
        self.written_cards().get(self.own_cards()..).unwrap_or_default()
    }

    /// A picture alone needs some question, even where the board gives none.
    pub fn instruction_for(&self, card: &Card) -> Option<Phrase> {
        match card.instruction.as_ref().or(self.instruction.as_ref()) {
            Some(instruction) => Some(instruction.into()),
            None if card.is_jumbled() => Some(phrase!("question-order-words")),
            None if card.prompt.is_some() => None,
            None if card.answers.is_empty() => Some(phrase!("question-what-do-you-see")),
            None => Some(phrase!("question-what-is-this")),
        }
    }

    /// Stands in for the board of a game that is played without one.
    pub fn absent(manifest: &Manifest) -> Board {
        let lists = manifest.lists.iter().map(|list| (list.name.clone(), Vec::new())).collect();
        let game_options =
            manifest.options.iter().filter(|option| !option.is_the_hosts).map(|option| option.name.clone()).collect();
        let field_defaults = setting::defaults(&manifest.card_fields);
        Board { title: manifest.name.get(Lang::FR).to_owned(), lists, field_defaults, game_options, ..Board::default() }
    }

    /// Keeps the first cards and the pinned ones, for a preview. Returns None if there are no more than `count`.
    pub fn sample(&self, count: usize) -> Option<Board> {
        let (first, rest) = self.cards.split_at_checked(count).filter(|(_, rest)| !rest.is_empty())?;
        Some(Board {
            title: self.title.clone(),
            level: self.level.clone(),
            folder: None,
            steps: Vec::new(),
            icon: self.icon.clone(),
            instruction: self.instruction.clone(),
            topics: self.topics.clone(),
            options: self.options.clone(),
            cards: first.iter().chain(rest.iter().filter(|card| card.square.is_some())).cloned().collect(),
            script: self.script.clone(),
            lists: self.lists.clone(),
            prose: self.prose.clone(),
            field_defaults: self.field_defaults.clone(),
            game_options: self.game_options.clone(),
            ..Board::default()
        })
    }

    pub fn is_from_a_file(&self) -> bool {
        self.source.is_some()
    }

    /// The fingerprint changes whenever the board's file or its word list does.
    pub fn fingerprint(&self) -> u32 {
        let listed = self.cards.iter().skip(self.own_cards()).flat_map(|card| card.prompt.iter().chain(&card.answers));
        let text: String = self.source.iter().map(|source| &source.text).chain(listed).map(String::as_str).collect();
        crc32fast::hash(text.as_bytes())
    }

    pub fn own_cards(&self) -> usize {
        self.places.get("cards").map_or(0, Vec::len)
    }

    /// Returns the list, such as `cards`, and the entry in it that a problem with this board points at.
    pub fn entry_at(&self, problem: &Problem) -> Option<(&str, usize)> {
        let source = self.source.as_ref().filter(|source| source.name == problem.file)?;
        let holder = |places: &[Place]| {
            let index = places.partition_point(|place| source.line_number(place.at) <= problem.line).checked_sub(1)?;
            let end = places[index].keys.iter().map(|(_, at)| *at).max().unwrap_or(places[index].at);
            (problem.line <= source.line_number(end)).then_some(index)
        };
        let mut lists = self.places.iter().filter(|(name, _)| *name != "options");
        lists.find_map(|(name, places)| Some((name.as_str(), holder(places)?)))
    }

    /// Takes in the cards of its word list, but for those that it has itself. Returns false if they are too many.
    pub fn add_words(&mut self, cards: impl Iterator<Item = Card>) -> bool {
        let own: HashSet<_> = self.cards.iter().map(Card::identity).collect();
        self.cards.extend(cards.filter(|card| !own.contains(&card.identity())));
        self.cards.len() <= MOST_CARDS
    }

    pub fn has_verbs(&self) -> bool {
        self.cards.iter().any(|card| card.verb.is_some())
    }

    pub fn card_count(&self) -> usize {
        self.cards.iter().filter(|card| !card.removed).count()
    }

    /// With no board file, the blame falls on `otherwise`.
    pub fn locate(&self, finding: Finding, otherwise: &str) -> Problem {
        let entries = self.places.get(finding.list.as_deref().unwrap_or("options"));
        let at = entries.and_then(|entries| entries.get(finding.index)).map(|place| {
            let is_the_key =
                |(key, _): &&(String, usize)| finding.key.as_ref().is_some_and(|name| name.eq_ignore_ascii_case(key));
            place.keys.iter().find(is_the_key).map_or(place.at, |(_, at)| *at)
        });
        let problem = match &self.source {
            Some(source) => source.problem(at.unwrap_or(0), finding.message),
            None => Problem::in_file(otherwise, finding.message),
        };
        if finding.warning { problem.as_warning() } else { problem }
    }
}
