//! A board being edited. The file is the truth: each change is written at once, over the text last seen and no other.

use super::game_files::MOST_SOUND_MB;
use super::kit::Kit;
use super::pictures::MOST_PICTURE_MB;
use super::reader::MOST_TEXT_MB;
use crate::board::Draft;
use crate::document::decode;
use crate::platform::{Location, Platform, slug};
use crate::problem::Problem;
use crate::scene::Picture;
use crate::sound;

pub fn write_board(file: &Location, text: &str) -> Result<(), Problem> {
    file.check_size(text.as_bytes(), MOST_TEXT_MB)?;
    file.write(text.as_bytes())
}

pub struct EditedBoard {
    pub file: Location,
    pub text: String,
    platform: Platform,
}

impl EditedBoard {
    pub fn open(file: Location, platform: &Platform) -> Result<EditedBoard, Problem> {
        let bytes = file.read(MOST_TEXT_MB).map_err(|message| file.problem(message))?;
        Ok(EditedBoard { text: decode(&bytes), file, platform: platform.clone() })
    }

    /// In a folder of its own among the user's boards, where its pictures will go too.
    pub fn create(title: &str, text: String, platform: &Platform) -> Result<EditedBoard, Problem> {
        let name = slug(title);
        let file = platform.home.join("boards").free_name(&name, "").join(&format!("{name}.toml"));
        file.check_size(text.as_bytes(), MOST_TEXT_MB)?;
        file.put(text.as_bytes())?;
        Ok(EditedBoard { file, text, platform: platform.clone() })
    }

    /// Returns whether someone else has changed it. One that cannot be read just now is left as it was.
    pub fn refresh(&mut self) -> bool {
        let Ok(bytes) = self.file.read(MOST_TEXT_MB) else { return false };
        bytes != self.text.as_bytes() && std::mem::replace(&mut self.text, decode(&bytes)) != self.text
    }

    fn make_it_the_users(&mut self, kit: Option<&Kit>) -> Result<(), Problem> {
        if self.file.is_bundled() {
            let title = Draft::parse(&self.text).and_then(|draft| draft.get("title")).unwrap_or(self.file.stem());
            *self = self.copy(&title, self.text.clone(), kit)?;
        }
        Ok(())
    }

    /// Among the user's boards, with the files that it names.
    pub(super) fn copy(&self, title: &str, text: String, kit: Option<&Kit>) -> Result<EditedBoard, Problem> {
        let copy = EditedBoard::create(title, text, &self.platform)?;
        for file in kit.into_iter().flat_map(|kit| &kit.named_files) {
            if let Some(name) = file.path_from(&self.folder()) {
                copy.folder().join(&name).put(&file.read(MOST_PICTURE_MB).map_err(|message| file.problem(message))?)?;
            }
        }
        Ok(copy)
    }

    fn folder(&self) -> Location {
        self.file.parent().unwrap_or(self.file.at("."))
    }

    /// Returns the text that it has replaced.
    pub fn write(&mut self, text: String, kit: Option<&Kit>) -> Result<String, Problem> {
        self.make_it_the_users(kit)?;
        write_board(&self.file, &text)?;
        Ok(std::mem::replace(&mut self.text, text))
    }

    /// Copies a picture or a sound beside the board, unless it is there already. Returns the name to give in a card.
    pub fn take_file(&mut self, source: &Location, kit: Option<&Kit>) -> Result<String, Problem> {
        let bytes = match sound::EXTENSIONS.contains(&&*source.extension()) {
            true => source.read(MOST_SOUND_MB).and_then(|bytes| (self.platform.decode_sound)(&bytes).map(|_| bytes)),
            false => source.read(MOST_PICTURE_MB).and_then(|bytes| Picture::decode(&bytes).map(|_| bytes)),
        };
        let bytes = bytes.map_err(|message| source.problem(message))?;
        self.make_it_the_users(kit)?;
        if let Some(name) = source.absolute().path_from(&self.folder().absolute()) {
            return Ok(name);
        }
        let copy = self.folder().free_name(&slug(&source.stem()), &format!(".{}", source.extension()));
        copy.write(&bytes)?;
        Ok(copy.file_name())
    }
}
