//! Loads all that a target needs to be played, or finds every reason why it cannot be.

use std::sync::{Arc, LazyLock};

use super::pictures::EXTENSIONS;
use super::target::game_of;
use super::{DEFAULTS, Location, Reader, Target, home};
use crate::board::{Board, Manifest, Values};
use crate::document::{Document, Source, decode};
use crate::engine::{Match, Start, Terms};
use crate::lang::Lang;
use crate::problem::{Problem, has_errors};
use crate::scene::{Look, Pawn, Pictures, Theme};
use crate::script::{Code, Script};

const MOST_GAME_FILES: usize = 2000;

/// A game, a board and a theme that are known to be sound.
#[derive(Clone)]
pub struct Kit {
    pub folder: Location,
    pub manifest: Arc<Manifest>,
    pub code: Arc<Code>,
    pub board: Arc<Board>,
    pub pictures: Arc<Pictures>,
    pub theme: Arc<Theme>,
}

pub struct Loaded {
    /// None when any of the problems is an error.
    pub kit: Option<Kit>,
    pub problems: Vec<Problem>,
}

impl Kit {
    pub fn look(&self, lang: Lang) -> Look {
        Look { theme: self.theme.clone(), pictures: self.pictures.clone(), lang }
    }

    pub fn terms(&self, players: Vec<Pawn>, chosen: &Values) -> Terms {
        Terms { board: self.board.clone(), options: self.manifest.resolve(&self.board.options, chosen), players }
    }

    /// With the manifest's own players.
    pub fn usual_terms(&self, chosen: &Values) -> Terms {
        self.terms(self.players(self.manifest.seats.default, Lang::Fr), chosen)
    }

    pub fn players(&self, count: usize, lang: Lang) -> Vec<Pawn> {
        let name = |seat: usize| {
            self.manifest.seats.names.get(seat).cloned().unwrap_or(format!(
                "{} {}",
                lang.pick("Équipe", "Team"),
                seat + 1
            ))
        };
        (0..count).map(|seat| Pawn { name: name(seat), hue: seat + 1, picture: None }).collect()
    }

    pub fn script(&self, terms: &Terms) -> Result<Box<Script>, Problem> {
        Script::load(self.code.clone(), terms).map(Box::new)
    }

    /// Loads the game's Lua, and has it check the board.
    pub fn check(&self, terms: &Terms) -> Vec<Problem> {
        let manifest = self.folder.join("game.toml").name();
        match self.script(terms).and_then(|mut script| script.check()) {
            Ok(findings) => findings.into_iter().map(|finding| terms.board.locate(finding, &manifest)).collect(),
            Err(problem) => vec![problem],
        }
    }

    pub fn start(&self, terms: Terms, start: Start) -> Result<Match, Problem> {
        Match::start(self.script(&terms)?, terms, Start { undo: self.manifest.undo && !start.lean, ..start })
    }
}

/// The theme that every other builds on.
pub fn base_theme() -> Arc<Theme> {
    static BASE: LazyLock<Arc<Theme>> = LazyLock::new(|| {
        let file = Location::Bundled(format!("themes/{}.toml", DEFAULTS.theme));
        Arc::new(
            Reader::default()
                .document(&file)
                .map(|document| Theme::read(&document, &DEFAULTS.theme, None))
                .unwrap_or_default(),
        )
    });
    BASE.clone()
}

impl Reader {
    pub fn load(&mut self, target: &Target) -> Loaded {
        self.forget();
        let mut problems = Vec::new();
        let kit = self.assemble(target, &mut problems).map_err(|problem| problems.push(problem)).ok().flatten();
        problems.sort_by(|a, b| (&a.file, a.line, a.column).cmp(&(&b.file, b.line, b.column)));
        Loaded { kit: kit.filter(|_| !has_errors(&problems)), problems }
    }

    fn assemble(&mut self, target: &Target, problems: &mut Vec<Problem>) -> Result<Option<Kit>, Problem> {
        let mut board_file = None;
        if let Some(file) = &target.board {
            let given = file.text.as_ref().map(|text| Ok(Document::parse(&file.location.name(), text.as_bytes())));
            board_file = Some((&file.location, given.unwrap_or_else(|| self.document(&file.location))?));
        }
        let written_for = board_file.as_ref().map(|(location, document)| game_of(location, document));
        let folder = match (target.game.clone(), written_for.clone()) {
            (Some(folder), _) | (None, Some(Ok(folder))) => folder,
            (None, unknown) => {
                problems.extend(board_file.iter().flat_map(|(_, document)| document.problems()));
                return unknown.transpose().map(|_| None);
            }
        };

        let manifest_file = self.document(&folder.join("game.toml"))?;
        let manifest = Manifest::read(&manifest_file, &folder.file_name());
        if !manifest_file.is_clean() {
            problems.extend(manifest_file.problems());
            return Ok(None);
        }
        let (code, mut pictures) = self.game_files(&folder, problems);
        let mut board = Board::absent(&manifest);
        if let Some((location, document)) = &board_file {
            let borrowed = written_for.and_then(Result::ok).is_none_or(|own| own.file_name() != folder.file_name());
            board = Board::read(document, &manifest, borrowed);
            pictures.extend(self.board_pictures(&board, document, &location.parent().unwrap_or(folder.clone())));
            problems.extend(document.problems());
        }
        let theme = self.theme(target, &folder, problems);
        let kit = Kit {
            folder,
            manifest: manifest.into(),
            code: code.into(),
            board: board.into(),
            pictures: pictures.into(),
            theme,
        };
        // Whoever gave the options is told separately if they are wrong.
        problems.extend(kit.check(&kit.usual_terms(&kit.manifest.parse_options(&target.set).unwrap_or_default())));
        Ok(Some(kit))
    }

    /// The Lua files and pictures in a game's folder. Its boards have pictures of their own.
    fn game_files(&mut self, folder: &Location, problems: &mut Vec<Problem>) -> (Code, Pictures) {
        let mut code = Code { folder: folder.name(), ..Code::default() };
        let (mut picture_names, mut picture_files) = (Vec::new(), Vec::new());
        let (mut waiting, mut allowance) = (vec![(folder.clone(), String::new())], 0..MOST_GAME_FILES);
        while let Some((place, prefix)) = waiting.pop() {
            self.watch(&place);
            for child in place.children().into_iter().filter(|child| child.is_within(folder)) {
                let path = format!("{prefix}{}", child.file_name());
                if allowance.next().is_none() {
                    let message = format!(
                        "This game's folder holds more than {MOST_GAME_FILES} files. Give the game a folder of its own."
                    );
                    problems.push(Problem::in_file(folder.name(), message));
                    return (code, Pictures::new());
                } else if !child.is_file() {
                    waiting.extend((path != "boards").then(|| (child, path + "/")));
                } else if child.extension() == "lua" {
                    match self.text_bytes(&child) {
                        Ok(bytes) => _ = code.files.insert(path, Source::new(&child.name(), decode(&bytes))),
                        Err(problem) => problems.push(problem),
                    }
                } else if EXTENSIONS.contains(&&*child.extension()) {
                    picture_names.push(path);
                    picture_files.push(child);
                }
            }
        }
        let mut pictures = Pictures::new();
        for ((name, file), decoded) in picture_names.into_iter().zip(&picture_files).zip(self.decode(&picture_files)) {
            match decoded {
                Ok(picture) => _ = pictures.insert(name, picture),
                Err(cause) => problems.push(Problem::in_file(file.name(), cause)),
            }
        }
        (code, pictures)
    }

    /// A game at `X/games/id` takes the themes in `X/themes` over the bundled ones, so that a checkout's own reload too.
    fn theme(&mut self, target: &Target, game: &Location, problems: &mut Vec<Problem>) -> Arc<Theme> {
        let named = target.theme.clone().unwrap_or(Location::Bundled(format!("themes/{}.toml", DEFAULTS.theme)));
        let beside_games = game.parent().filter(|games| games.file_name() == "games").and_then(|games| games.parent());
        let copies = [Some(Location::Disk(home())), beside_games]
            .into_iter()
            .flatten()
            .map(|root| root.join("themes").join(&named.file_name()));
        let file =
            copies.filter(|_| named.on_disk().is_none()).find(|copy| self.is_file(copy)).unwrap_or(named.clone());
        let read = |document: Document| {
            let theme = Theme::read(&document, &file.stem(), Some(&base_theme()));
            problems.extend(document.problems());
            Arc::new(theme)
        };
        self.document(&file).map(read).unwrap_or_else(|problem| {
            problems.push(problem);
            base_theme()
        })
    }
}
