//! The pictures that players have brought for their pawns, kept in the user's `pawns` folder.

use super::pictures::{EXTENSIONS, MOST_PICTURE_MB};
use super::reader::Reader;
use crate::i18n::{Phrase, phrase};
use crate::platform::{Location, Platform};
use crate::scene::{Picture, Pictures};

/// No file of a game or a board has such a name.
const PREFIX: &str = "~/pawns/";
const MOST_PAWNS: usize = 100;
const SIDE: u32 = 384;

pub fn is_own_pawn(picture: &str) -> bool {
    picture.starts_with(PREFIX)
}

impl Reader {
    /// A file that cannot be read is simply not on offer.
    pub(super) fn own_pawns(&mut self) -> Pictures {
        let mut files = self.children(&self.platform.home.join("pawns"));
        files.retain(|file| EXTENSIONS.contains(&&*file.extension()));
        files.truncate(MOST_PAWNS);
        let decoded = self.decode(&files).into_iter().zip(files);
        decoded.filter_map(|(picture, file)| Some((format!("{PREFIX}{}", file.file_name()), picture.ok()?))).collect()
    }
}

/// Keeps a small copy, so that the original may go. Returns the copy's name and the picture.
pub fn import_pawn(file: &Location, platform: &Platform) -> Result<(String, Picture), Phrase> {
    let bytes = file.read(MOST_PICTURE_MB)?;
    let (extension, bytes) = Picture::decode(&bytes)?.thumbnail(SIDE).map_or(("svg", bytes), |small| ("png", small));
    let name = format!("{:08x}.{extension}", crc32fast::hash(&bytes));
    let folder = platform.home.join("pawns");
    folder.join(&name).try_put(&bytes).map_err(|error| phrase!("pawn-cannot-copy", folder = folder.name(), error))?;
    Ok((format!("{PREFIX}{name}"), Picture::decode(&bytes)?))
}
