//! What the launcher and `marelle list` show of each game and board.

use super::DEFAULTS;
use super::named_files::FileKind;
use super::reader::Reader;
use super::target::{Target, game_of};
use super::watcher::Watcher;
use crate::board::{Author, Board, Manifest, named_game};
use crate::document::Document;
use crate::i18n::Phrase;
use crate::platform::{Location, Platform};
use crate::problem::Problem;
use crate::scene::Pictures;
use crate::words::{folded, is_built_in};

#[derive(Default)]
pub struct Catalogue {
    pub games: Vec<GameEntry>,
    pub boards: Vec<BoardEntry>,
    pub pictures: Pictures,
}

pub struct GameEntry {
    pub folder: Location,
    pub id: String,
    pub manifest: Manifest,
    pub icon: Option<String>,
    pub takes_cards: bool,
    pub problem: Option<Problem>,
}

pub struct BoardEntry {
    pub file: Location,
    pub title: String,
    pub level: Option<String>,
    pub folder: Option<String>,
    pub icon: Option<String>,
    pub game: String,
    pub cards: usize,
    /// These games need more cards with an answer than the board has.
    pub short_for: Vec<String>,
    /// A search looks in this text, which is [`folded`].
    pub keywords: String,
    pub problem: Option<Problem>,
}

impl Catalogue {
    /// In the background, a first catalogue comes quickly, then one with the faults that only running a game can find.
    pub fn watch(platform: &Platform) -> Result<Watcher<Catalogue>, Phrase> {
        let mut is_thorough = platform.new_notifier.is_none();
        let load = move |reader: &mut Reader| {
            let catalogue = reader.catalogue(is_thorough);
            reader.is_current = is_thorough;
            is_thorough = true;
            catalogue
        };
        Watcher::start(Reader::new(platform), load, |_| true)
    }
}

impl Reader {
    /// Only a thorough catalogue runs the user's games and decodes the boards' pictures.
    pub fn catalogue(&mut self, is_thorough: bool) -> Catalogue {
        let mut catalogue = Catalogue::default();
        for folder in self.games() {
            let game = self.game_entry(folder, is_thorough, &mut catalogue.pictures);
            catalogue.games.push(game);
        }
        catalogue.games.sort_by_key(|game| (game.manifest.rank, game.id.clone()));
        for file in self.boards() {
            let mut board = self.board_entry(file, &catalogue.games);
            let icon = board.icon.filter(|icon| is_thorough || is_built_in(icon)).zip(board.file.parent());
            board.icon = icon.and_then(|(icon, folder)| self.icon(&icon, &folder, &mut catalogue.pictures));
            catalogue.boards.push(board);
        }
        catalogue.boards.sort_by_cached_key(|BoardEntry { file, cards, level, title, .. }| {
            (
                file.is_bundled(),
                file.stem() != DEFAULTS.board,
                *cards == 0,
                level.is_none(),
                level.clone(),
                folded(title),
            )
        });
        catalogue
    }

    /// A file that cannot be read is listed all the same, with its problem.
    fn document_or_blank(&mut self, file: &Location) -> (Document, Option<Problem>) {
        match self.document(file) {
            Ok(document) => (document, None),
            Err(problem) => (Document::parse(&file.name(), b""), Some(problem)),
        }
    }

    fn game_entry(&mut self, folder: Location, is_thorough: bool, pictures: &mut Pictures) -> GameEntry {
        let id = folder.file_name();
        let (document, unread) = self.document_or_blank(&folder.join("game.toml"));
        let mut manifest = Manifest::read(&document, &id);
        if manifest.name == Phrase::default() {
            manifest.name = id.as_str().into();
        }
        let mut takes_cards = manifest.cards == Some(true);
        let mut problem = unread.or(document.problems().into_iter().next());
        if is_thorough && !folder.is_bundled() {
            let loaded = self.load(&Target::of_game(folder.clone()));
            takes_cards = loaded.game.is_some_and(|game| game.takes_cards());
            problem = loaded.problems.into_iter().find(Problem::is_error);
        }
        let icon = manifest.icon.as_ref().and_then(|icon| self.icon(icon, &folder, pictures));
        GameEntry { folder, id, manifest, icon, takes_cards, problem }
    }

    fn board_entry(&mut self, file: Location, games: &[GameEntry]) -> BoardEntry {
        let (document, unread) = self.document_or_blank(&file);
        let written_for = game_of(&file, &document, &self.platform);
        let game =
            written_for.as_ref().map_or_else(|_| named_game(&document).unwrap_or_default().1, Location::file_name);
        let mut board = match games.iter().find(|entry| entry.id == game && entry.problem.is_none()) {
            Some(entry) => Board::read(&document, &entry.manifest, Author::ThisGame),
            None => Board::read(&document, &Manifest::default(), Author::AnotherGame(&Manifest::default())),
        };
        let listed = file.parent().and_then(|folder| self.add_word_list(&mut board, &document, &folder));
        board.make_cards_of_the_prose();
        let words = board.cards.iter().flat_map(|card| card.prompt.iter().chain(&card.answers).chain(&card.tags));
        let title = if board.title.is_empty() { file.stem() } else { board.title.clone() };
        let keywords: Vec<&str> =
            [&title].into_iter().chain(&board.level).chain(&board.folder).chain(words).map(String::as_str).collect();
        let short_for = games.iter().filter(|game| game.manifest.shortage(&board).is_some());
        let problem = unread.or(document.problems().into_iter().next()).or(written_for.err());
        BoardEntry {
            keywords: folded(&keywords.join(" ")),
            short_for: short_for.map(|game| game.id.clone()).collect(),
            problem: problem.or_else(|| listed?.1.into_iter().find(Problem::is_error)),
            icon: board.icon.clone().or_else(|| board.cards.iter().find_map(|card| card.picture.clone())),
            cards: board.card_count(),
            level: board.level,
            folder: board.folder,
            title,
            game,
            file,
        }
    }

    /// Adds the icon to `pictures`, and returns the name under which it can be drawn.
    fn icon(&mut self, name: &str, folder: &Location, pictures: &mut Pictures) -> Option<String> {
        if is_built_in(name) {
            return Some(name.to_owned());
        }
        let file = self.find_file(FileKind::Picture, name, folder).ok()?;
        pictures.insert(file.name(), self.decode(std::slice::from_ref(&file)).pop()?.ok()?);
        Some(file.name())
    }
}
