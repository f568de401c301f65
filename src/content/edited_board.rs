//! A board being edited. The file is the truth: each change is written at once, over the text last seen and no other.
//! While the file cannot be written, changes wait here.

use super::game_files::MOST_SOUND_MB;
use super::loaded_game::LoadedGame;
use super::pictures::MOST_PICTURE_MB;
use super::reader::MOST_TEXT_MB;
use crate::board::Draft;
use crate::document::decode;
use crate::platform::{Location, Platform, slug};
use crate::problem::Problem;
use crate::scene::Picture;
use crate::sound;

const RECORDINGS: &str = "voix";

pub fn write_board(file: &Location, text: &str) -> Result<(), Problem> {
    file.check_size(text.as_bytes(), MOST_TEXT_MB)?;
    file.write(text.as_bytes())
}

#[derive(Clone)]
pub struct EditedBoard {
    pub file: Location,
    pub text: String,
    /// The file holds this text for as long as `text` waits to be written.
    stale_text: Option<String>,
    platform: Platform,
}

impl EditedBoard {
    pub fn open(file: Location, platform: &Platform) -> Result<EditedBoard, Problem> {
        let bytes = file.read(MOST_TEXT_MB).map_err(|message| file.problem(message))?;
        Ok(EditedBoard { text: decode(&bytes), stale_text: None, file, platform: platform.clone() })
    }

    /// The new board gets a folder of its own among the user's boards, where its pictures will go too.
    pub fn create(title: &str, text: String, platform: &Platform) -> Result<EditedBoard, Problem> {
        let name = slug(title);
        let file = platform.home.join("boards").free_name(&name, "").join(&format!("{name}.toml"));
        file.check_size(text.as_bytes(), MOST_TEXT_MB)?;
        let board = EditedBoard { file, text, stale_text: None, platform: platform.clone() };
        board.file.put(board.text.as_bytes()).inspect_err(|_| board.remove_the_folder())?;
        Ok(board)
    }

    /// Adds a number to a title that has been used, so that the launcher tells the boards apart.
    pub fn free_title(title: &str, platform: &Platform) -> String {
        let name = slug(title);
        let folder = platform.home.join("boards").free_name(&name, "").file_name();
        format!("{title}{}", folder.strip_prefix(&name).unwrap_or_default().replace('-', " "))
    }

    /// Returns the file's text if it is not `expected`. A file that cannot be read just now counts as unchanged.
    fn text_other_than(&self, expected: &str) -> Option<String> {
        let bytes = self.file.read(MOST_TEXT_MB).ok().filter(|bytes| bytes != expected.as_bytes())?;
        Some(decode(&bytes)).filter(|text| text != expected)
    }

    /// Returns whether another program has changed the file.
    pub fn refresh(&mut self) -> bool {
        if self.is_waiting() {
            return false;
        }
        let Some(text) = self.text_other_than(&self.text) else { return false };
        self.text = text;
        true
    }

    pub fn go_on_in_a_copy(&mut self, game: Option<&LoadedGame>) -> Result<(), Problem> {
        let saved = self.stale_text.as_ref().unwrap_or(&self.text);
        let title = Draft::parse(saved).and_then(|draft| draft.get("title")).unwrap_or(self.file.stem());
        *self = self.copy(&title, self.text.clone(), game)?;
        Ok(())
    }

    /// The copy goes among the user's boards, with the files that the board names.
    pub(super) fn copy(&self, title: &str, text: String, game: Option<&LoadedGame>) -> Result<EditedBoard, Problem> {
        let copy = EditedBoard::create(title, text, &self.platform)?;
        for file in game.into_iter().flat_map(|game| &game.named_files) {
            if let Some(name) = file.path_from(&self.folder()) {
                let bytes = file.read(MOST_PICTURE_MB).map_err(|message| file.problem(message));
                let written = bytes.and_then(|bytes| copy.folder().join(&name).put(&bytes));
                written.inspect_err(|_| copy.remove_the_folder())?;
            }
        }
        Ok(copy)
    }

    fn folder(&self) -> Location {
        self.file.parent().unwrap_or(self.file.at("."))
    }

    fn remove_the_folder(&self) {
        _ = self.folder().remove();
    }

    /// No typed text can take such a board over the size limit, so its changes need no answer at once.
    pub fn is_far_from_the_limit(&self) -> bool {
        (self.text.len() as u64) < (MOST_TEXT_MB - 2) << 20
    }

    /// Returns the text that was replaced. The new one waits until it is saved.
    pub fn change(&mut self, text: String) -> Result<String, Problem> {
        self.file.check_size(text.as_bytes(), MOST_TEXT_MB)?;
        let before = std::mem::replace(&mut self.text, text);
        self.stale_text.get_or_insert_with(|| before.clone());
        Ok(before)
    }

    pub fn is_waiting(&self) -> bool {
        self.stale_text.is_some()
    }

    /// Writes what is waiting, in a copy if the file is bundled.
    pub fn save(&mut self, game: Option<&LoadedGame>) -> Result<(), Problem> {
        if self.file.is_bundled() {
            return self.go_on_in_a_copy(game);
        }
        write_board(&self.file, &self.text)?;
        self.stale_text = None;
        Ok(())
    }

    /// Another program has written the file while changes were waiting, so saving them there would undo its work.
    pub fn is_overtaken(&self) -> bool {
        self.stale_text.as_ref().is_some_and(|stale| self.text_other_than(stale).is_some())
    }

    pub fn write(&mut self, text: String, game: Option<&LoadedGame>) -> Result<(), Problem> {
        self.change(text)?;
        self.save(game)
    }

    /// Writes the file in a folder beside the board, and returns the name to give in a card. An earlier one stays, for undo.
    pub fn keep_a_recording(&mut self, words: &str, mp3: &[u8], game: Option<&LoadedGame>) -> Result<String, Problem> {
        if self.file.is_bundled() {
            self.go_on_in_a_copy(game)?;
        }
        let file = self.folder().join(RECORDINGS).put_new(&slug(&format!("{words:.30}")), ".mp3", mp3)?;
        Ok(format!("{RECORDINGS}/{}", file.file_name()))
    }

    /// Copies a picture or a sound beside the board, unless it is there already. Returns the name to give in a card.
    pub fn take_file(&mut self, source: &Location, game: Option<&LoadedGame>) -> Result<String, Problem> {
        let bytes = if sound::EXTENSIONS.contains(&&*source.extension()) {
            source.read(MOST_SOUND_MB).and_then(|bytes| (self.platform.decode_sound)(&bytes).map(|_| bytes))
        } else {
            source.read(MOST_PICTURE_MB).and_then(|bytes| Picture::decode(&bytes).map(|_| bytes))
        };
        let bytes = bytes.map_err(|message| source.problem(message))?;
        if self.file.is_bundled() {
            self.go_on_in_a_copy(game)?;
        }
        if let Some(name) = source.absolute().path_from(&self.folder().absolute()) {
            return Ok(name);
        }
        let copy = self.folder().free_name(&slug(&source.stem()), &format!(".{}", source.extension()));
        copy.write(&bytes)?;
        Ok(copy.file_name())
    }
}
