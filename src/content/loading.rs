//! Loads all that a target needs to be played, or finds every reason why it cannot be.

use std::collections::HashMap;

use super::loaded_game::LoadedGame;
use super::reader::Reader;
use super::target::{Target, game_of};
use crate::board::{Author, Board, Manifest};
use crate::document::Document;
use crate::platform::Platform;
use crate::problem::{Problem, has_errors};
use crate::words::topics_of;

pub struct LoadResult {
    /// There is no game when any of the problems is an error.
    pub game: Option<LoadedGame>,
    /// When there is no game, this is as much as could be read: enough to show a board's problems on its cards.
    pub unsound: Option<LoadedGame>,
    pub problems: Vec<Problem>,
}

impl LoadResult {
    pub fn into_game(self) -> Result<LoadedGame, Problem> {
        self.game.ok_or_else(|| self.problems.into_iter().find(Problem::is_error).unwrap_or(Problem::in_file("", "")))
    }
}

impl Target {
    pub fn load(&self, platform: &Platform) -> LoadResult {
        Reader::new(platform).load(self)
    }
}

impl Reader {
    pub fn load(&mut self, target: &Target) -> LoadResult {
        let mut problems = Vec::new();
        let game = self.assemble(target, &mut problems).map_err(|problem| problems.push(problem)).ok().flatten();
        problems.sort_by(|a, b| (&a.file, a.line, a.column).cmp(&(&b.file, b.line, b.column)));
        let (game, unsound) = if has_errors(&problems) { (None, game) } else { (game, None) };
        LoadResult { game, unsound, problems }
    }

    fn assemble(&mut self, target: &Target, problems: &mut Vec<Problem>) -> Result<Option<LoadedGame>, Problem> {
        let mut board_file = None;
        if let Some(file) = &target.board {
            let document = match &file.text {
                Some(text) => Document::parse(&file.location.name(), text.as_bytes()),
                None => self.document(&file.location)?,
            };
            board_file = Some((&file.location, document));
        }
        let written_for = board_file.as_ref().map(|(location, document)| game_of(location, document, &self.platform));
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
        if target.board.is_none() && manifest.needs_a_board {
            let board = Target::of_board(self.board_to_try(&folder)).board;
            return self.assemble(&Target { board, game: Some(folder), ..target.clone() }, problems);
        }
        let mut files = self.game_files(&folder, problems);
        files.pictures.extend(self.own_pawns());
        let mut board = Board::absent(&manifest);
        let mut named_files = Vec::new();
        let mut word_list = None;
        let mut recordings = HashMap::new();
        if let Some((location, document)) = &board_file {
            let mut is_ours = false;
            let mut theirs = Manifest::default();
            if let Some(Ok(own)) = written_for {
                is_ours = own.file_name() == folder.file_name();
                if !is_ours && let Ok(file) = self.document(&own.join("game.toml")) {
                    theirs = Manifest::read(&file, "");
                }
            }
            let author = if is_ours { Author::ThisGame } else { Author::AnotherGame(&theirs) };
            board = Board::read(document, &manifest, author);
            let beside = location.parent().unwrap_or(folder.clone());
            let script = self.add_script(&mut board, document, &beside, &mut files.code);
            let (pictures, picture_files) = self.board_pictures(&board, document, &beside);
            let (list, warnings) = self.add_word_list(&mut board, document, &beside).unzip();
            board.make_cards_of_the_prose();
            board.topics = topics_of(&board.title, &board.cards);
            files.pictures.extend(pictures);
            recordings = self.board_sounds(&board, document, &beside);
            word_list.clone_from(&list);
            named_files.extend(picture_files.into_iter().chain(list).chain(script).chain(recordings.values().cloned()));
            problems.extend(warnings.into_iter().flatten());
            problems.extend(document.problems());
            problems.extend(board.warnings());
        }

        let game = LoadedGame {
            folder,
            named_files,
            word_list,
            board_file: target.board.as_ref().map(|file| file.location.clone()),
            manifest: manifest.into(),
            code: files.code.into(),
            board: board.into(),
            pictures: files.pictures.into(),
            awaits_photos: self.has_photos_to_come,
            sounds: files.sounds.into(),
            recordings: recordings.into(),
        };
        // Whoever gave the options is told separately if they are wrong.
        let options = game.manifest.parse_options(&target.set).unwrap_or_default();
        problems.extend(game.check(&game.usual_settings(&options)));
        Ok(Some(game))
    }
}
