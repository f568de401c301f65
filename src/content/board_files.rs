//! The files that a board names, besides its pictures: its word list, its sounds and its script.

use std::collections::HashMap;

use super::named_files::FileKind;
use super::pictures::EXTENSIONS;
use super::reader::Reader;
use crate::board::Board;
use crate::board::import::{self, Picks, WordList};
use crate::document::{Document, Source, decode};
use crate::i18n::{Phrase, phrase};
use crate::platform::Location;
use crate::problem::Problem;
use crate::script::Code;
use crate::sound;
use crate::words::Card;

pub fn read_list(file: &Location) -> Result<WordList, Problem> {
    file.read(import::MOST_MB).and_then(|bytes| WordList::read(&bytes)).map_err(|message| file.problem(message))
}

impl Reader {
    /// Returns the files by the names that cards give. Problems are reported to the board's document.
    pub(super) fn board_sounds(
        &mut self,
        board: &Board,
        document: &Document,
        folder: &Location,
    ) -> HashMap<String, Location> {
        let mut sounds = HashMap::new();
        for (at, name) in &board.sounds {
            match self.find_file(FileKind::Sound, name, folder) {
                Ok(file) if sound::EXTENSIONS.contains(&&*file.extension()) => _ = sounds.insert(name.clone(), file),
                Ok(_) => document.report(*at, phrase!("board-sound-extension")),
                Err(message) => document.report(*at, message),
            }
        }
        sounds
    }

    /// Adds the Lua file that `script` names to the game's own. Returns that file.
    pub(super) fn add_script(
        &mut self,
        board: &mut Board,
        document: &Document,
        folder: &Location,
        code: &mut Code,
    ) -> Option<Location> {
        let (at, name) = board.script.clone()?;
        let read = self.find_file(FileKind::Script, &name, folder).and_then(|file| {
            if file.extension() != "lua" {
                return Err(phrase!("board-script-extension"));
            }
            Ok((self.text_bytes(&file).map_err(|problem| problem.with_its_file())?, file))
        });
        let Ok((bytes, file)) = read.map_err(|message| document.report(at, message)) else {
            board.script = None;
            return None;
        };
        let text = decode(&bytes);
        // A name that is not beside the board may be one of the game's own pictures.
        for quoted in text.split(['"', '\'']).filter(|quoted| names_a_picture(quoted)) {
            if self.find_file(FileKind::Picture, quoted, folder).is_ok() {
                board.pictures.push((at, quoted.to_owned()));
            }
        }
        code.add_board_script(Source::new(&file.name(), text));
        Some(file)
    }

    /// Adds the cards of the list that `words` names. Returns its file, and a warning for each card that it lacks.
    pub(super) fn add_word_list(
        &mut self,
        board: &mut Board,
        document: &Document,
        folder: &Location,
    ) -> Option<(Location, Vec<Problem>)> {
        let read_word_list = self.platform.read_word_list?;
        let (at, name) = board.words.clone()?;
        let file =
            self.find_file(FileKind::WordList, &name, folder).map_err(|message| document.report(at, message)).ok()?;
        self.watch(&file);
        let problems = read_word_list(&file, board, &|message| document.report(at, message));
        Some((file, problems))
    }
}

fn names_a_picture(text: &str) -> bool {
    text.rsplit_once('.').is_some_and(|(_, extension)| EXTENSIONS.contains(&&*extension.to_lowercase()))
}

/// Loading a board reaches this only through `Platform::read_word_list`, so that a front end can leave it out.
pub fn read_word_list(file: &Location, board: &mut Board, report: &dyn Fn(Phrase)) -> Vec<Problem> {
    let pictures_in_use = board.cards.iter().filter_map(|card| card.picture.clone()).collect();
    let picks = Picks { pictures_in_use, ..Picks::default() };
    let read = read_list(file).and_then(|list| list.cards(&picks).map_err(|message| file.problem(message)));
    let imported = match read {
        Ok(imported) => imported,
        Err(problem) => return vec![problem],
    };
    // The board's own instruction outweighs one that the whole list has.
    let has_its_own = board.instruction.is_some() && imported.instruction().is_some();
    let as_played = |(_, card): (usize, Card)| if has_its_own { Card { instruction: None, ..card } } else { card };
    if !board.add_words(imported.cards.into_iter().map(as_played)) {
        report(import::too_long());
    }
    board.listed_prose = imported.prose.clone();
    board.prose.add(imported.prose);
    let mut warnings = Vec::new();
    for skip in imported.skipped.iter().filter(|skip| !skip.is_a_heading).take(100) {
        let problem = file.problem(phrase!("board-line-without-card") + skip.reason.clone());
        warnings.push(problem.at(skip.line, 1, &skip.text).as_warning());
    }
    for doubt in imported.doubts.iter().filter(|doubt| doubt.id() != Some("list-guess-direction")) {
        warnings.push(file.problem(doubt.clone() + phrase!("board-head-the-columns")).as_warning());
    }
    warnings
}
