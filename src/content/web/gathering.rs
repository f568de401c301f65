//! Picks what a page can use, and no more: no other board, no test, and nothing of a class.

use std::collections::BTreeMap;

use unicode_segmentation::UnicodeSegmentation;

use super::{Parcel, WebSettings};
use crate::board::Draft;
use crate::content::pictures::lightened;
use crate::content::target::game_of;
use crate::content::{Kit, MOST_PICTURE_MB, PICTURE_EXTENSIONS, Reader};
use crate::document::decode;
use crate::platform::{Location, Platform};
use crate::problem::Problem;
use crate::scene::Theme;
use crate::sound;
use crate::words::emoji_asset;

/// Those that the host's own screens draw in a match, and offer for a pawn.
const HOSTS_EMOJI: &str = "❓🎉🏁🏆🐶🐱🦊🐼🦁🐸🦄🐙⭐🚀⚽🎸🌈🍓🥐";
/// In pixels: a card's picture on a 1080p screen.
const PHOTO_SIDE: u32 = 720;

type Files = BTreeMap<String, Vec<u8>>;

fn read(file: &Location) -> Result<Vec<u8>, Problem> {
    file.read(MOST_PICTURE_MB).map_err(|message| file.problem(message))
}

impl Parcel {
    pub(super) fn of(kit: &Kit, settings: WebSettings, theme: &Theme, platform: &Platform) -> Result<Parcel, Problem> {
        let mut files = Files::from([(format!("themes/{}.toml", Parcel::THEME), theme_file(theme).into_bytes())]);
        let board = kit.board_file.as_ref().map(|file| add_the_board(file, kit, platform, &mut files)).transpose()?;
        let game = format!("games/{}", kit.folder.file_name());
        let mut own = Reader::new(platform).files_below(&kit.folder, "boards").unwrap_or_default();
        own.retain(|(path, _)| !path.starts_with("tests/"));
        for (path, file) in own.iter().filter(|(path, file)| path == "game.toml" || file.extension() == "lua") {
            files.insert(format!("{game}/{path}"), read(file)?);
        }
        let sources = files.iter().filter(|(path, _)| path.to_lowercase().ends_with(".lua") || path.ends_with(".toml"));
        let mut text: String = sources.map(|(_, bytes)| decode(bytes)).collect();
        text.extend(kit.board.cards.iter().flat_map(|card| {
            card.picture.iter().chain(&card.prompt).chain(&card.answers).flat_map(|text| [text, " "])
        }));
        text.extend(settings.players.iter().chain(settings.set.iter().map(|(_, value)| value)).map(String::as_str));
        let lower_case = text.to_lowercase();
        for (path, file) in own.iter().filter(|(path, _)| may_be_named(path, &lower_case)) {
            if PICTURE_EXTENSIONS.contains(&&*file.extension()) {
                // A sprite sheet keeps its size, unless the host would have shrunk it anyway.
                files.insert(format!("{game}/{path}"), lightened(read(file)?, u32::MAX));
            } else if sound::EXTENSIONS.contains(&&*file.extension()) {
                files.insert(format!("{game}/{path}"), read(file)?);
            }
        }
        Ok(Parcel { settings, game, board, emoji: emoji_in(&text), files })
    }
}

/// Among the boards of the game that it was written for, whose manifest says which keys it may have. Returns its path.
fn add_the_board(file: &Location, kit: &Kit, platform: &Platform, files: &mut Files) -> Result<String, Problem> {
    let document = Reader::new(platform).document(file)?;
    let mut folder = "boards".to_owned();
    if let Ok(own_game) = game_of(file, &document, platform) {
        files.insert(format!("games/{}/game.toml", own_game.file_name()), read(&own_game.join("game.toml"))?);
        folder = format!("games/{}/boards", own_game.file_name());
    }
    // The player reads no spreadsheet, and one may hold more than its words.
    let mut text = document.source.text.clone();
    if let Some(mut draft) = Draft::parse(&text).filter(|_| kit.board.words.is_some()) {
        draft.adopt(kit.board.listed_cards());
        text = draft.text();
    }
    for named in &kit.named_files {
        let Some(path) = file.parent().and_then(|beside| named.path_from(&beside)) else { continue };
        let is_a_picture = kit.board.pictures.iter().any(|(_, name)| crate::content::named_files::is_same(name, &path));
        if is_a_picture {
            files.insert(format!("{folder}/{path}"), lightened(read(named)?, PHOTO_SIDE));
        } else if named.extension() == "lua" || sound::EXTENSIONS.contains(&&*named.extension()) {
            files.insert(format!("{folder}/{path}"), read(named)?);
        }
    }
    let path = format!("{folder}/{}", file.file_name());
    files.insert(path.clone(), text.into_bytes());
    Ok(path)
}

/// A game may put a name together, as `"card-" .. n .. ".png"`, so its start or its folder is enough.
fn may_be_named(path: &str, text: &str) -> bool {
    let path = path.to_lowercase();
    let (folder, name) = path.rsplit_once('/').unwrap_or(("", &path));
    let start = name.split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
    text.contains(start)
        || (!folder.is_empty() && ["\"", "'", "%"].iter().any(|next| text.contains(&format!("{folder}/{next}"))))
}

fn emoji_in(text: &str) -> BTreeMap<String, String> {
    let mut wanted: Vec<String> = text
        .graphemes(true)
        .chain(HOSTS_EMOJI.graphemes(true))
        .filter(|letter| !letter.is_ascii())
        .map(String::from)
        .collect();
    // Lua can spell any of them by its number.
    if ["utf8.char", "\\u{1", "\\u{2", "\\240", "\\xF0", "\\xf0", "\\U0001"].iter().any(|sign| text.contains(sign)) {
        wanted.extend(('\u{2000}'..'\u{1faff}').map(String::from));
    }
    wanted
        .into_iter()
        .filter_map(|emoji| Some((emoji.replace('\u{fe0f}', ""), emoji_asset(&emoji)?.to_owned())))
        .collect()
}

fn theme_file(theme: &Theme) -> String {
    let colors: toml::Table = theme.roles().into_iter().map(|role| (role.to_owned(), theme.css(role).into())).collect();
    toml::Table::from_iter([("name".into(), "Marelle".into()), ("colors".into(), colors.into())]).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_emoji_of_the_screens_that_a_page_shows_is_taken_along() {
        let screens = include_dir::include_dir!("$CARGO_MANIFEST_DIR/src/app/screens");
        let mut folders = vec![screens.get_dir("play").unwrap(), screens.get_dir("setup").unwrap()];
        let mut text = include_str!("../kit.rs").to_owned();
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            text.extend(folder.files().filter_map(|file| file.contents_utf8()));
        }
        assert_eq!(emoji_in(&text).keys().collect::<Vec<_>>(), emoji_in("").keys().collect::<Vec<_>>());
    }
}
