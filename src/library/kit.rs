//! Loads all that a target needs to be played, or finds every reason why it cannot be.

use std::collections::HashMap;
use std::sync::Arc;

use super::target::game_of;
use super::{Location, Reader, Target, base_theme};
use crate::board::{Board, Finding, Manifest, Values};
use crate::document::Document;
use crate::engine::{Match, Start, Terms};
use crate::i18n::Lang;
use crate::problem::{Problem, has_errors};
use crate::scene::{Look, Pawn, Pictures};
use crate::script::{Code, Script};
use crate::sound::Clip;
use crate::words::{Card, is_emoji};

/// A game and a board that are known to be sound.
#[derive(Clone)]
pub struct Kit {
    pub folder: Location,
    pub board_file: Option<Location>,
    /// The pictures, the sounds, the word list and the script that the board names.
    pub named_files: Vec<Location>,
    pub manifest: Arc<Manifest>,
    pub code: Arc<Code>,
    pub board: Arc<Board>,
    pub pictures: Arc<Pictures>,
    pub sounds: Arc<HashMap<String, Clip>>,
    /// The file of each card's `audio`, which is read only when it is played.
    pub recordings: Arc<HashMap<String, Location>>,
}

pub struct Loaded {
    /// None when any of the problems is an error.
    pub kit: Option<Kit>,
    /// As much as could be read, when there is no kit: enough to show a board's problems on its cards.
    pub unsound: Option<Kit>,
    pub problems: Vec<Problem>,
}

impl Kit {
    /// For bots, who need no theme or language of their own.
    pub fn plain_look(&self) -> Look {
        Look { theme: base_theme(), pictures: self.pictures.clone(), lang: Lang::FR }
    }

    pub fn takes_cards(&self) -> bool {
        self.manifest.cards.unwrap_or_else(|| self.code.mentions("quiz.") || self.code.mentions("board.cards"))
    }

    pub fn uses_cards(&self) -> bool {
        self.board.card_count() > 0 && self.takes_cards()
    }

    pub fn terms(&self, players: Vec<Pawn>, chosen: &Values) -> Terms {
        self.terms_with(players, self.manifest.resolve(&self.board.options, chosen))
    }

    /// `options` has every option's value.
    pub fn terms_with(&self, players: Vec<Pawn>, options: Values) -> Terms {
        let mut board = self.board.clone();
        self.board.cards_as_played(&options).into_iter().for_each(|cards| Arc::make_mut(&mut board).cards = cards);
        Terms { board, options, players }
    }

    /// With the manifest's own players.
    pub fn usual_terms(&self, chosen: &Values) -> Terms {
        self.terms(self.players(self.manifest.seats.default, Lang::FR), chosen)
    }

    pub fn players(&self, count: usize, lang: Lang) -> Vec<Pawn> {
        let name = |seat: usize| {
            self.manifest.seats.names.get(seat).cloned().unwrap_or(format!("{} {}", lang.tr("team"), seat + 1))
        };
        let picture = |seat: usize| self.manifest.seats.pictures.get(seat).cloned();
        (0..count)
            .map(|seat| Pawn {
                name: name(seat),
                hue: seat + 1,
                picture: picture(seat),
                mark: None,
                members: Vec::new(),
            })
            .collect()
    }

    /// For cards from a save, whose pictures may have been deleted since.
    pub fn mend_pictures(&self, cards: &mut [Card]) {
        let is_gone = |picture: &&mut String| !is_emoji(picture) && !self.pictures.contains_key(*picture);
        cards
            .iter_mut()
            .filter_map(|card| card.picture.as_mut())
            .filter(is_gone)
            .for_each(|picture| *picture = "❓".into());
    }

    pub fn script(&self, terms: &Terms) -> Result<Box<Script>, Problem> {
        Script::load(self.code.clone(), terms).map(Box::new)
    }

    /// Loads the game's Lua, and has it check the board.
    pub fn check(&self, terms: &Terms) -> Vec<Problem> {
        let manifest = self.folder.join("game.toml").name();
        if let Some((option, message)) = self.board.idle_option(&terms.options) {
            let finding = Finding { list: None, index: 0, key: Some(option.into()), message, warning: false };
            return vec![terms.board.locate(finding, &manifest)];
        } else if let Some(message) = self.manifest.shortage(&terms.board) {
            let finding = Finding { list: Some("cards".into()), index: 0, key: None, message, warning: false };
            return vec![terms.board.locate(finding, &manifest)];
        }
        match self.script(terms).and_then(|mut script| script.check()) {
            Ok(findings) => findings.into_iter().map(|finding| terms.board.locate(finding, &manifest)).collect(),
            Err(problem) => vec![problem],
        }
    }

    pub fn start(&self, terms: Terms, start: Start) -> Result<Match, Problem> {
        Match::start(self.script(&terms)?, terms, Start { undo: self.manifest.undo && !start.lean, ..start })
    }
}

impl Reader {
    pub fn load(&mut self, target: &Target) -> Loaded {
        let mut problems = Vec::new();
        let kit = self.assemble(target, &mut problems).map_err(|problem| problems.push(problem)).ok().flatten();
        problems.sort_by(|a, b| (&a.file, a.line, a.column).cmp(&(&b.file, b.line, b.column)));
        let (kit, unsound) = if has_errors(&problems) { (None, kit) } else { (kit, None) };
        Loaded { kit, unsound, problems }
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
        let mut files = self.game_files(&folder, problems);
        files.pictures.extend(self.own_pawns());
        let (mut board, mut named_files, mut recordings) = (Board::absent(&manifest), Vec::new(), HashMap::new());
        if let Some((location, document)) = &board_file {
            let borrowed = written_for.and_then(Result::ok).is_none_or(|own| own.file_name() != folder.file_name());
            board = Board::read(document, &manifest, borrowed);
            let beside = location.parent().unwrap_or(folder.clone());
            let (pictures, picture_files) = self.board_pictures(&board, document, &beside);
            let (list, warnings) = self.add_word_list(&mut board, document, &beside).unzip();
            files.pictures.extend(pictures);
            let script = self.add_script(&mut board, document, &beside, &mut files.code);
            recordings = self.board_sounds(&board, document, &beside);
            named_files.extend(picture_files.into_iter().chain(list).chain(script).chain(recordings.values().cloned()));
            problems.extend(warnings.into_iter().flatten());
            problems.extend(document.problems());
            problems.extend(board.warnings());
        }

        let kit = Kit {
            folder,
            named_files,
            board_file: target.board.as_ref().map(|file| file.location.clone()),
            manifest: manifest.into(),
            code: files.code.into(),
            board: board.into(),
            pictures: files.pictures.into(),
            sounds: files.sounds.into(),
            recordings: recordings.into(),
        };
        // Whoever gave the options is told separately if they are wrong.
        problems.extend(kit.check(&kit.usual_terms(&kit.manifest.parse_options(&target.set).unwrap_or_default())));
        Ok(Some(kit))
    }
}
