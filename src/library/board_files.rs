//! A board's files on disk: its word list, and its own text as the workshop changes it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::game_files::MOST_SOUND_MB;
use super::home::write_readable;
use super::named_files::Wanted;
use super::pictures::MOST_PICTURE_MB;
use super::reader::{MOST_TEXT_MB, read};
use super::{Kit, Location, Reader, free_path, home, slug, write_file};
use crate::board::import::{self, Picks, WordList};
use crate::board::{Board, Draft};
use crate::document::{Document, Source, decode};
use crate::i18n::phrase;
use crate::problem::Problem;
use crate::scene::Picture;
use crate::script::Code;
use crate::sound::{self, Clip};

pub fn read_list(file: &Location) -> Result<WordList, Problem> {
    read(file, import::MOST_MB)
        .and_then(|bytes| WordList::read(&bytes))
        .map_err(|message| Problem::in_file(file.name(), message))
}

pub fn write_board(path: &Path, text: &str) -> Result<(), Problem> {
    write_readable(path, text.as_bytes(), MOST_TEXT_MB)
}

pub fn read_sound(file: &Location) -> Result<Clip, Problem> {
    let clip = read(file, MOST_SOUND_MB).and_then(|bytes| sound::decode(&bytes));
    clip.map_err(|message| Problem::in_file(file.name(), message))
}

impl Reader {
    /// By the name that a card gives. Problems are reported to the board's document.
    pub(super) fn board_sounds(
        &mut self,
        board: &Board,
        document: &Document,
        folder: &Location,
    ) -> HashMap<String, Location> {
        let find = |(at, name): &(usize, String)| {
            let is_a_sound = |file: Location| match sound::EXTENSIONS.contains(&&*file.extension()) {
                true => Ok(file),
                false => Err(phrase!("board-sound-extension")),
            };
            let found = self.find_file(Wanted::Sound, name, folder).and_then(is_a_sound);
            Some((name.clone(), found.map_err(|message| document.report(*at, message)).ok()?))
        };
        board.sounds.iter().filter_map(find).collect()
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
        let read = self.find_file(Wanted::Script, &name, folder).and_then(|file| {
            if file.extension() != "lua" {
                return Err(phrase!("board-script-extension"));
            }
            Ok((self.text_bytes(&file).map_err(|problem| problem.with_its_file())?, file))
        });
        let (bytes, file) =
            read.map_err(|message| document.report(at, message)).inspect_err(|()| board.script = None).ok()?;
        code.add_board_script(Source::new(&file.name(), decode(&bytes)));
        Some(file)
    }

    /// Adds the cards of the list that `words` names. Returns its file, and a warning for each card that it lacks.
    pub(super) fn add_word_list(
        &mut self,
        board: &mut Board,
        document: &Document,
        folder: &Location,
    ) -> Option<(Location, Vec<Problem>)> {
        let (at, name) = board.words.clone()?;
        let file =
            self.find_file(Wanted::WordList, &name, folder).map_err(|message| document.report(at, message)).ok()?;
        self.watch(&file);
        let imported = read_list(&file)
            .and_then(|list| list.cards(Picks::default()).map_err(|message| Problem::in_file(file.name(), message)));
        let imported = match imported {
            Ok(imported) => imported,
            Err(problem) => return Some((file, vec![problem])),
        };
        if !board.add_words(imported.cards.into_iter().map(|(_, card)| card)) {
            document.report(at, import::too_long());
        }
        let left_out = imported.skipped.iter().filter(|skip| !skip.is_a_heading).take(100);
        let warning = |skip: &import::Skip| {
            Problem::in_file(file.name(), phrase!("board-line-without-card") + skip.reason.clone())
                .at(skip.line, 1, &skip.text)
                .as_warning()
        };
        let warnings = left_out.map(warning).collect();
        Some((file, warnings))
    }
}

/// A board being edited. The file is the truth: each change is written at once, over the text last seen and no other.
pub struct BoardOnDisk {
    pub file: Location,
    pub text: String,
}

impl BoardOnDisk {
    pub fn open(file: Location) -> Result<BoardOnDisk, Problem> {
        let text = read(&file, MOST_TEXT_MB).map_err(|message| Problem::in_file(file.name(), message))?;
        Ok(BoardOnDisk { text: decode(&text), file })
    }

    /// In a folder of its own among the user's boards, where its pictures will go too.
    pub fn create(name: &str, text: String) -> Result<BoardOnDisk, Problem> {
        let name = slug(name);
        let path = free_path(&free_path(&home().join("boards"), &name, ""), &name, ".toml");
        write_board(&path, &text)?;
        Ok(BoardOnDisk { file: Location::Disk(path), text })
    }

    /// Returns whether someone else has changed it. One that cannot be read just now is left as it was.
    pub fn refresh(&mut self) -> bool {
        let fresh = BoardOnDisk::open(self.file.clone()).ok().filter(|fresh| fresh.text != self.text);
        fresh.map(|fresh| *self = fresh).is_some()
    }

    /// A bundled board is first copied among the user's, with the files that it names.
    fn own_path(&mut self, kit: Option<&Kit>) -> Result<PathBuf, Problem> {
        if self.file.on_disk().is_none() {
            let title = Draft::parse(&self.text).and_then(|draft| draft.get("title")).unwrap_or(self.file.stem());
            let (copy, from) = (BoardOnDisk::create(&title, self.text.clone())?, self.file.parent());
            let folder = copy.file.on_disk().and_then(Path::parent).unwrap_or(Path::new(""));
            for (name, file) in kit
                .into_iter()
                .flat_map(|kit| &kit.named_files)
                .filter_map(|file| Some((file.path_from(from.as_ref()?)?, file)))
            {
                let path = folder.join(name);
                _ = path.parent().map(std::fs::create_dir_all);
                write_file(&path, &file.read(u64::MAX).unwrap_or_default())?;
            }
            *self = copy;
        }
        Ok(self.file.on_disk().map(Path::to_path_buf).unwrap_or_default())
    }

    pub fn write(&mut self, text: String, kit: Option<&Kit>) -> Result<(), Problem> {
        write_board(&self.own_path(kit)?, &text)?;
        self.text = text;
        Ok(())
    }

    /// Copies a picture or a sound beside the board, unless it is there already. Returns the name to give in a card.
    pub fn take_file(&mut self, source: &Path, kit: Option<&Kit>) -> Result<String, Problem> {
        let source = Location::Disk(source.into());
        let bytes = match sound::EXTENSIONS.contains(&&*source.extension()) {
            true => read(&source, MOST_SOUND_MB).and_then(|bytes| sound::decode(&bytes).map(|_| bytes)),
            false => read(&source, MOST_PICTURE_MB).and_then(|bytes| Picture::decode(&bytes).map(|_| bytes)),
        };
        let bytes = bytes.map_err(|message| Problem::in_file(source.name(), message))?;
        let folder = Location::Disk(self.own_path(kit)?).parent().unwrap_or(Location::Disk(".".into()));
        if let Some(name) = source.absolute().path_from(&folder.absolute()) {
            return Ok(name);
        }
        let path = free_path(
            folder.on_disk().unwrap_or(Path::new(".")),
            &slug(&source.stem()),
            &format!(".{}", source.extension()),
        );
        write_file(&path, &bytes)?;
        Ok(Location::Disk(path).file_name())
    }
}
