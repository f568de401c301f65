//! Picks what a page can use, and no more: no other board, no test, and nothing of a class.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::ImageFormat;
use unicode_segmentation::UnicodeSegmentation;

use super::{PageBundle, WebSettings};
use crate::content::sharing::{Contents, Kind};
use crate::content::target::game_of;
use crate::content::{LoadedGame, Reader};
use crate::document::decode;
use crate::engine::Start;
use crate::i18n::phrase;
use crate::platform::Platform;
use crate::problem::Problem;
use crate::scene::{Mark, Picture, Theme};
use crate::words::{built_in_art, drawing_names, folded};

/// The host's own screens draw these emoji in a match, or offer them for a pawn.
const HOSTS_EMOJI: &str = "❓🎉🏁🏆🐶🐱🦊🐼🦁🐸🦄🐙⭐🚀⚽🎸🌈🍓🥐🗣️⌨️☑️🧩🗂️🔗🎧🧱🪜✍️";
/// A card's picture is this many pixels wide on a 1080p screen.
const PHOTO_SIDE: u32 = 720;
/// This limits a page's own files before they are compressed. A phone has to hold them several times over.
const MOST_MB: usize = 30;
const HEAVIEST_NAMED: usize = 3;

impl PageBundle {
    pub(super) fn of(
        game: &LoadedGame,
        settings: WebSettings,
        theme: &Theme,
        platform: &Platform,
    ) -> Result<(PageBundle, Contents), Problem> {
        let mut contents = Contents::default();
        let board = add_the_board(game, platform, &mut contents)?;
        let folder = format!("games/{}", game.folder.file_name());
        let mut own = Contents::of_the_game(game, platform)?;
        own.left_out.clear();
        own.items.retain(|path, _| !path.starts_with("tests/"));
        own.add("game.toml".into(), &game.folder.join("game.toml"), Kind::Settings);

        let text = text_in_play(game, &settings);
        let lower_case = text.to_lowercase();
        own.items.retain(|path, item| {
            !matches!(item.kind, Kind::Picture(_) | Kind::Sound) || may_be_named(path, &lower_case)
        });
        let undrawn = undrawn_pictures(game, &settings, theme)?;
        own.items.retain(|path, _| !undrawn.contains(&path));
        contents.add_in(&folder, own);
        check_the_size(contents.known_sizes(), game)?;
        let mut files = contents.written(platform)?;
        for (path, file) in &mut files {
            if path.ends_with(".lua") {
                *file = decode(file).into_bytes();
            } else if let Some(plainer) = mp3_of_an_ogg(file, platform).or_else(|| as_png_or_jpeg(file)) {
                *file = plainer;
            }
        }
        check_the_size(files.iter().map(|(path, bytes)| (path, bytes.len())), game)?;
        files.insert(format!("themes/{}.toml", PageBundle::THEME), theme_file(theme).into_bytes());
        let topics = game.board.topics.clone();
        Ok((PageBundle { settings, game: folder, board, art: art_in(&text), topics, files }, contents))
    }
}

/// An iPhone plays Ogg only from iOS 18.4. The file keeps its name, since a browser goes by the content.
fn mp3_of_an_ogg(file: &[u8], platform: &Platform) -> Option<Vec<u8>> {
    let encode = platform.microphone.filter(|_| file.starts_with(b"OggS"))?.encode;
    encode(&(platform.decode_sound)(file).ok()?).ok()
}

/// The player reads no WebP, and no photo within a drawing. Such a drawing is by now nothing but its photo.
fn as_png_or_jpeg(file: &[u8]) -> Option<Vec<u8>> {
    if file.starts_with(b"<svg") {
        let photo = str::from_utf8(file).ok()?.split_once(";base64,")?.1.split('"').next()?;
        return BASE64_STANDARD.decode(photo).ok();
    }
    let pixels = image::load_from_memory_with_format(file, ImageFormat::WebP).ok()?;
    let mut png = Vec::new();
    pixels.write_to(Cursor::new(&mut png), ImageFormat::Png).ok()?;
    Some(png)
}

/// Returns the pictures of the manifest's `only_if_drawn` that are not in the page's first view.
fn undrawn_pictures<'a>(
    game: &'a LoadedGame,
    settings: &WebSettings,
    theme: &Theme,
) -> Result<Vec<&'a String>, Problem> {
    let Some(folder) = &game.manifest.only_if_drawn else { return Ok(Vec::new()) };
    let options = game.manifest.parse_options(&settings.set).unwrap_or_default();
    let mut canvas = game.blank_canvas();
    canvas.look.theme = theme.clone().into();
    let scene = game.start(game.usual_settings(&options), Start::default())?.view(canvas)?;
    let is_drawn = |picture: &Picture| {
        scene
            .items
            .iter()
            .any(|item| matches!(&item.mark, Mark::Picture(drawn, ..) if Arc::ptr_eq(&drawn.art, &picture.art)))
    };
    let in_the_folder = game.pictures.iter().filter(|(path, _)| Path::new(path).starts_with(folder));
    Ok(in_the_folder.filter(|(_, picture)| !is_drawn(picture)).map(|(path, _)| path).collect())
}

fn check_the_size<'a>(sizes: impl Iterator<Item = (&'a String, usize)>, game: &LoadedGame) -> Result<(), Problem> {
    let mut sizes: Vec<(&String, usize)> = sizes.collect();
    if sizes.iter().map(|(_, size)| size).sum::<usize>() <= MOST_MB << 20 {
        return Ok(());
    }
    sizes.sort_by_key(|(_, size)| std::cmp::Reverse(*size));
    let named =
        |(path, size): (&String, usize)| format!("{} ({} kB)", path.rsplit('/').next().unwrap_or(path), size / 1000);
    let heaviest = sizes.into_iter().take(HEAVIEST_NAMED).map(named).collect::<Vec<_>>().join(", ");
    Err(game.board_file.as_ref().unwrap_or(&game.folder).problem(phrase!("web-too-large", most_mb = MOST_MB, heaviest)))
}

/// Returns all that may name a picture or a sound.
fn text_in_play(game: &LoadedGame, settings: &WebSettings) -> String {
    let code = game.code.files.iter().filter(|(path, _)| !path.starts_with("tests/"));
    let mut text: String = code.map(|(_, source)| source.text.as_str()).collect();
    text += &decode(&game.folder.join("game.toml").bytes(u64::MAX).unwrap_or_default());
    text += &game.board.as_shared().unwrap_or_default();
    text.extend(settings.goal.iter().filter_map(|goal| serde_json::to_string(&goal.words).ok()));
    text.extend(settings.players.iter().chain(settings.set.iter().map(|(_, value)| value)).map(String::as_str));
    text
}

/// The board goes with the game that it was written for, whose manifest says which keys it may have. Returns its path.
fn add_the_board(game: &LoadedGame, platform: &Platform, contents: &mut Contents) -> Result<Option<String>, Problem> {
    let Some(file) = &game.board_file else { return Ok(None) };
    let mut folder = "boards".to_owned();
    if let Ok(own_game) = game_of(file, &Reader::new(platform).document(file)?, platform) {
        let game = format!("games/{}", own_game.file_name());
        contents.add(format!("{game}/game.toml"), &own_game.join("game.toml"), Kind::Settings);
        folder = format!("{game}/boards");
    }
    contents.add_in(&folder, Contents::of_the_board(game, PHOTO_SIDE));
    Ok(Some(format!("{folder}/{}", file.file_name())))
}

/// A game may put a name together, as `"card-" .. n .. ".png"`, so its start or its folder is enough.
fn may_be_named(path: &str, text: &str) -> bool {
    let path = path.to_lowercase();
    let (folder, name) = path.rsplit_once('/').unwrap_or(("", &path));
    let start = name.split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
    text.contains(start)
        || (!folder.is_empty() && ["\"", "'", "%"].iter().any(|next| text.contains(&format!("{folder}/{next}"))))
}

fn art_in(text: &str) -> BTreeMap<String, String> {
    let letters = text.graphemes(true).chain(HOSTS_EMOJI.graphemes(true));
    let mut wanted: Vec<String> = letters.filter(|letter| !letter.is_ascii()).map(String::from).collect();
    // Lua can spell any emoji by its number.
    if ["utf8.char", "\\u{1", "\\u{2", "\\240", "\\xF0", "\\xf0", "\\U0001"].iter().any(|sign| text.contains(sign)) {
        wanted.extend(('\u{2000}'..'\u{1faff}').map(String::from));
    }
    let ends_a_name = |sign: char| !sign.is_alphanumeric() && sign != '-';
    let names = text.split('@').skip(1).filter_map(|rest| rest.split(ends_a_name).next());
    wanted.extend(names.map(|name| format!("@{}", folded(name))));
    // Lua can also put a picture's name together.
    if ["\"@\" ..", "'@' ..", "\"@\"..", "'@'..", "@%s"].iter().any(|sign| text.contains(sign)) {
        wanted.extend(drawing_names().map(|(name, _)| name));
    }
    let with_its_art = |name: String| Some((name.replace('\u{fe0f}', ""), built_in_art(&name)?.into_owned()));
    wanted.into_iter().filter_map(with_its_art).collect()
}

fn theme_file(theme: &Theme) -> String {
    let colors: toml::Table = theme.roles().into_iter().map(|role| (role.to_owned(), theme.css(role).into())).collect();
    let values = [("name", "Marelle".into()), ("plain", theme.is_plain.into()), ("colors", colors.into())];
    toml::Table::from_iter(values.map(|(key, value)| (key.to_owned(), value))).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_webp_and_a_drawing_that_holds_a_photo_go_as_what_the_player_reads() {
        let photo = image::RgbaImage::from_pixel(3, 2, image::Rgba([9, 99, 200, 128]));
        let mut webp = Vec::new();
        photo.write_to(&mut Cursor::new(&mut webp), ImageFormat::WebP).unwrap();
        let png = as_png_or_jpeg(&webp).unwrap();
        assert_eq!(image::load_from_memory_with_format(&png, ImageFormat::Png).unwrap().into_rgba8(), photo);
        let source = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(&png));
        let svg =
            format!("<svg xmlns='http://www.w3.org/2000/svg' width='3' height='2'><image href='{source}'/></svg>");
        let shared = crate::scene::only_shapes(svg.as_bytes(), |photo| Some(photo.into())).unwrap();
        assert_eq!(image::guess_format(&as_png_or_jpeg(shared.as_bytes()).unwrap()).unwrap(), ImageFormat::Png);
        assert!(as_png_or_jpeg(&png).is_none() && as_png_or_jpeg(built_in_art("🐕").unwrap().as_bytes()).is_none());
    }

    #[test]
    fn every_emoji_of_the_screens_that_a_page_shows_is_taken_along() {
        let screens = include_dir::include_dir!("$CARGO_MANIFEST_DIR/src/app/screens");
        let mut folders = vec![screens.get_dir("play").unwrap(), screens.get_dir("setup").unwrap()];
        let mut text = [include_str!("../loaded_game.rs"), include_str!("../../app/parts/ways.rs")].concat();
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            text.extend(folder.files().filter_map(|file| file.contents_utf8()));
        }
        assert_eq!(art_in(&text).keys().collect::<Vec<_>>(), art_in("").keys().collect::<Vec<_>>());
    }
}
